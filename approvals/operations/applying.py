"""Applying a policy file."""

from approvals.operations.changing_policy import PolicyChange, Publication, editing_policy, forecast
from connectors.models import Credential
from policies import rows
from policies.file import leftovers, merging
from policies.file.loading import PolicyFile
from policies.items import ItemChange
from policies.models import Source


def apply_file(
    file: PolicyFile, *, actor: str, prune: bool = False, keep: bool = False, force: bool = False, dry_run: bool = False
) -> Publication:
    """Apply the whole file or none of it."""
    change = PolicyChange(actor=actor, source=Source.FILE)

    def refuse_surprises(changes: list[ItemChange]) -> None:
        if not (prune or keep):
            leftovers.refuse_to_leave_removed_items(file)
        if not force:
            merging.refuse_to_undo_admin_edits(changes)

    def apply() -> Publication:
        draft = merging.drafted(file, prune=prune)
        changes = [it for it in draft.changes if prune or it.key in file.items]
        if dry_run:
            refuse_surprises(changes)
            return forecast(draft)
        change.expect(draft)
        with editing_policy():
            credentials = Credential.objects.count()
            change.require_current(draft)
            refuse_surprises(changes)
            merging.forget_admin_edits(file, prune=prune)
            leftovers.remember_items(file)
            rows.write_changes(changes)
            publication = change.publish()
            publication.deleted_credentials = credentials - Credential.objects.count()
            return publication

    return change.run(apply)
