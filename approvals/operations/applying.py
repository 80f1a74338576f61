"""Putting a whole document in force: a file, or an earlier version."""

from django.db import transaction

from approvals.operations.changing_policy import Publication, editing_policy, publish
from connectors.models import Credential
from policies import rows, versions
from policies.file import leftovers, merging
from policies.file.loading import PolicyFile
from policies.items import Change, changes_between, items_of
from policies.models import PolicyVersion, Source


def apply_file(
    file: PolicyFile, *, actor: str, prune: bool = False, keep: bool = False, force: bool = False, dry_run: bool = False
) -> Publication:
    """All or nothing. A dry run does all the same work and rolls it back, so what it reports is exact."""
    with editing_policy():
        wanted = changes_between(versions.current_items(), merging.merged(file, prune=prune))
        if not (prune or keep):
            leftovers.refuse_to_leave_removed_items(file)
        if not force:
            merging.refuse_to_undo_admin_edits(wanted)
        merging.forget_admin_edits(file, prune=prune)
        leftovers.remember_items(file)
        return _put_in_force(wanted, actor, Source.FILE, dry_run)


def _put_in_force(wanted: list[Change], actor: str, source: Source, dry_run: bool) -> Publication:
    credentials = Credential.objects.count()
    rows.write_changes(wanted)
    publication = publish(actor=actor, source=source)
    publication.deleted_credentials = credentials - Credential.objects.count()
    if dry_run:
        transaction.set_rollback(True)
    return publication


def roll_back(*, to: PolicyVersion, actor: str, dry_run: bool = False) -> Publication:
    """Put an earlier version's content in force, as a new version. It revives no action, key or credential."""
    with editing_policy():
        wanted = changes_between(versions.current_items(), items_of(to.document))
        return _put_in_force(wanted, actor, Source.ROLLBACK, dry_run)
