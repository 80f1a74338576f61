"""Whether the recorded requirements were met: by whom, on what, and in time."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from approvals.models import Status
from audit.statements import LoggedEvent
from core.durations import parse_duration
from core.matching import matched
from core.text import plural
from monitoring.effects.records import CLAIM, ActionHistory, FailedCheck

_VOTES = ("action.endorsed", "action.approved")
_COUNTED = (Status.RUNNING, Status.SUCCEEDED, Status.UNKNOWN)


def check(history: ActionHistory) -> Iterator[FailedCheck]:
    yield from _content(history)
    since = history.before_first_claim[history.before_first_claim.index(history.judgement) :]
    approval = next((event for event in since if event.data["status"] == Status.APPROVED), None)
    before_claims = {event.data["status"] for event, following in pairwise(history.events) if following.kind == CLAIM}
    if approval is None or before_claims - {Status.APPROVED, Status.RUNNING}:
        yield FailedCheck("approvals", "It was claimed while it was not approved.")
        return
    votes = [event for event in since if event.kind in _VOTES and _is_valid(history, event)]
    yield from _approvals(history, votes, approval)
    yield from _timing(history, approval)


def _approvals(history: ActionHistory, votes: list[LoggedEvent], approval: LoggedEvent) -> Iterator[FailedCheck]:
    terms = history.terms_at(history.claims[0])
    slots: list[str] = []
    could_fill: dict[int, set[str]] = defaultdict(set)
    for needs in terms.data["requirements"]:
        groups = _groups(history, needs, max(approval, terms))
        people = {_person(vote) for vote in votes if _is_from(history, vote, groups)}
        if len(people) < needs["approvals"]:
            needed = f"{plural(needs['approvals'], 'approval')} from {needs['group']}"
            yield FailedCheck("approvals", f"It needed {needed}, and had {len(people)} that could count.")
            return
        slots += [needs["group"]] * (needs["approvals"] - slots.count(needs["group"]))
        for person in people:
            could_fill[person].add(needs["group"])
    choices = {it: [index for index, group in enumerate(slots) if group in own] for it, own in could_fill.items()}
    if history.claims[0].data.get("semantics", 1) > 1 and len(matched(choices)) < len(slots):
        yield FailedCheck("approvals", f"It needed {len(slots)} different people, and one counted for two groups.")


def _content(history: ActionHistory) -> Iterator[FailedCheck]:
    action, judged = history.action, history.judgement.data
    digests = {judged["digest"], action.digest, *(claim.data["digest"] for claim in history.claims)}
    if len(digests) > 1:
        yield FailedCheck("digest", "The digest that ran is not the one that was judged.")
    elif action.erased_at:
        return
    elif (
        action.computed_digest() != action.digest
        or action.terms_digest() != history.terms_at(history.claims[0]).data["terms"]
    ):
        yield FailedCheck("digest", "Its content is not what was judged.")
    if action.status in _COUNTED and action.counted_at is None and not action.erased_at:
        yield FailedCheck("limit", "It ran, and is left out of the running totals.")


def _person(vote: LoggedEvent) -> int:
    return int(vote.actor.removeprefix("user:")) if vote.actor.startswith("user:") else 0


def _is_valid(history: ActionHistory, vote: LoggedEvent) -> bool:
    action, person = history.action, _person(vote)
    agents = (history.admin.policy_at(event).agents.get(history.agent) for event in (vote, *history.claims))
    asked = history.terms_at(vote).data["requirements"]
    return (
        vote.data["digest"] == action.digest
        and (person, action.digest, action.revision) in history.approvals
        and person not in {history.admin.user_ids.get(agent.owner) for agent in agents if agent and agent.owner}
        and (vote.data.get("stepped_up") or not any(needs.get("step_up") for needs in asked))
    )


def _groups(history: ActionHistory, needs: dict[str, Any], approval: LoggedEvent) -> set[str]:
    has_escalated = "after" in needs and history.judgements[0].at + parse_duration(needs["after"]) <= approval.at
    return {needs["group"], needs["escalate_to"]} if has_escalated else {needs["group"]}


def _is_from(history: ActionHistory, vote: LoggedEvent, groups: set[str]) -> bool:
    claimed = groups & set(vote.data["groups"])
    return any(history.admin.may_have_been_in(_person(vote), group, vote) for group in claimed)


def _timing(history: ActionHistory, approval: LoggedEvent) -> Iterator[FailedCheck]:
    """Each deadline is compared with the clock that enforced it, so clocks that disagree cause no breach."""
    action, first = history.action, history.judgements[0]
    time_to_approve, time_to_claim = (
        history.admin.policy_at(it).tools[action.tool].spec.expires_after for it in (first, approval)
    )
    if approval.at >= first.at + time_to_approve:
        yield FailedCheck("expiry", "It was approved after it had expired.")
    due_at = approval.at + action.delay
    # One worker may find it due and hold it, and another, whose clock is behind, then claim it.
    if action.delay and all(event.at < due_at for event in (*history.before_first_claim, history.claims[0])):
        yield FailedCheck("delay", "It was claimed before its delay was over.")
    if any(claim.at >= due_at + time_to_claim for claim in history.claims):
        yield FailedCheck("expiry", "It was claimed after its approval had expired.")
