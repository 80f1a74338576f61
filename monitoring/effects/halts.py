"""Whether a halt covered a claim."""

from collections.abc import Iterator

from monitoring.effects.records import DOUBT, Administration, Flaw, Step, Story


def flaws(story: Story, administration: Administration) -> Iterator[Flaw]:
    for claim in story.claims:
        for number, (start, *rest) in administration.halts.items():
            if _was_binding(start, rest, claim, story.action.agent_id) and _covers(start, story, claim, administration):
                yield Flaw("halt", f"It was claimed under halt {number}.")


def _was_binding(start: Step, rest: list[Step], claim: Step, agent_id: int) -> bool:
    """A claim that held its agent's lock as the halt committed is in order. One after the halt had that lock is not."""
    if claim.id < start.id or any(step.kind == "halt.lifted" and step.id < claim.id for step in rest):
        return False
    reached = (step for step in rest if "unreached" in step.data and agent_id not in step.data["unreached"])
    return any(step.id < claim.id for step in reached) or claim.at > start.at + DOUBT


def _covers(start: Step, story: Story, claim: Step, administration: Administration) -> bool:
    policy, scope, tool = administration.policy_at(claim), start.data["scope"], story.action.tool
    zones = [policy.agents[story.agent].zone] if story.agent in policy.agents else []
    zones += [policy.tools[tool].connector.zone] if tool in policy.tools else []
    return scope == "all" or start.data["name"] in {"agent": [story.agent], "tool": [tool], "zone": zones}[scope]
