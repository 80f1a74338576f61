"""Whether a restore is why an action was settled with no claim on record."""

from itertools import pairwise

from monitoring.effects.records import Administration, Story


def explains(story: Story, administration: Administration) -> bool:
    """Only if it was open at a recorded restore. One that has a claim, before or after, is checked as any other."""
    if story.claims or any(step.kind == "action.succeeded" for step in story.steps):
        return False
    return any(
        before.id < restore.id < step.id
        for before, step in pairwise(story.steps)
        if step.kind == "action.unknown" and isinstance(step.data, dict) and step.data.get("cause") == "restored"
        for restore in administration.restores
    )
