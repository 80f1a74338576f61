"""Whether a restore is why an action was settled with no claim on record."""

from itertools import pairwise

from monitoring.effects.records import ActionHistory, AdminHistory


def explains(history: ActionHistory, admin: AdminHistory) -> bool:
    """Only if it was open at a recorded restore. One that has a claim, before or after, is checked as any other."""
    if history.claims or any(event.kind == "action.succeeded" for event in history.events):
        return False
    return any(
        before.id < restore.id < event.id
        for before, event in pairwise(history.events)
        if event.kind == "action.unknown" and event.data.get("cause") == "restored"
        for restore in admin.restores
    )
