"""Why an action cannot be erased."""

from collections.abc import Sequence
from uuid import UUID

from approvals.models import Action, Status
from approvals.reports.verification import faults_in


def obstacles_to_erasing(actions: Sequence[Action]) -> dict[UUID, str]:
    """The reason for each action that cannot be erased, even with --force."""
    found = dict.fromkeys(faults_in(actions), "It does not match the audit log, and erasing it would hide that.")
    for action in actions:
        if action.status == Status.UNKNOWN:
            found[action.pk] = "Its outcome is unknown. Settle it first."
        elif not action.done:
            found[action.pk] = f"It is still {action.status}. Decide it, or wait until it ends."
    return found
