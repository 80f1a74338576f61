"""Applying a policy file."""

from django.db import transaction

from approvals.operations.changing_policy import Publication, editing_policy, publish
from connectors.models import Credential
from policies import rows, versions
from policies.file import leftovers, merging
from policies.file.loading import PolicyFile
from policies.items import changes_between
from policies.models import Source


def apply_file(
    file: PolicyFile, *, actor: str, prune: bool = False, keep: bool = False, force: bool = False, dry_run: bool = False
) -> Publication:
    """Apply the whole file or none of it. A dry run does the same work and rolls it back, so its report is exact."""
    with editing_policy():
        changes = changes_between(versions.current_items(), merging.merged(file, prune=prune))
        if not (prune or keep):
            leftovers.refuse_to_leave_removed_items(file)
        if not force:
            merging.refuse_to_undo_admin_edits(changes)
        merging.forget_admin_edits(file, prune=prune)
        leftovers.remember_items(file)
        credentials = Credential.objects.count()
        rows.write_changes(changes)
        publication = publish(actor=actor, source=Source.FILE)
        publication.deleted_credentials = credentials - Credential.objects.count()
        if dry_run:
            transaction.set_rollback(True)
        return publication
