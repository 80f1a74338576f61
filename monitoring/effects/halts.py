"""Whether a halt covered a claim."""

from collections.abc import Iterator

from audit.statements import LoggedEvent
from monitoring.effects.records import CLOCK_MARGIN, ActionHistory, FailedCheck


def check(history: ActionHistory) -> Iterator[FailedCheck]:
    for claim in history.claims:
        for number, (start, *rest) in history.admin.halts.items():
            if _was_in_force(start, rest, claim, history.action.agent_id) and _covers(start, history, claim):
                yield FailedCheck("halt", f"It was claimed under halt {number}.")


def _was_in_force(start: LoggedEvent, rest: list[LoggedEvent], claim: LoggedEvent, agent_id: int) -> bool:
    """A claim that held its agent's lock as the halt committed is allowed. One after the halt took that lock is not."""
    if claim.id < start.id or any(event.kind == "halt.lifted" and event.id < claim.id for event in rest):
        return False
    reached = (event for event in rest if "unreached" in event.data and agent_id not in event.data["unreached"])
    return any(event.id < claim.id for event in reached) or claim.at > start.at + CLOCK_MARGIN


def _covers(start: LoggedEvent, history: ActionHistory, claim: LoggedEvent) -> bool:
    policy, scope, tool = history.admin.policy_at(claim), start.data["scope"], history.action.tool
    zones = [policy.agents[history.agent].zone] if history.agent in policy.agents else []
    zones += [policy.tools[tool].connector.zone] if tool in policy.tools else []
    return scope == "all" or start.data["name"] in {"agent": [history.agent], "tool": [tool], "zone": zones}[scope]
