"""Whether the recorded requirements were met: by whom, on what, and in time."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from approvals.models import Status
from core.durations import parse_duration
from core.matching import matched
from core.text import plural
from monitoring.effects.records import CLAIM, Administration, Flaw, Step, Story

_VOTES = ("action.endorsed", "action.approved")
_COUNTED = (Status.RUNNING, Status.SUCCEEDED, Status.UNKNOWN)


def flaws(story: Story, administration: Administration) -> Iterator[Flaw]:
    yield from _content(story)
    since = story.lead_up[story.lead_up.index(story.judgement) :]
    approval = next((step for step in since if step.data["status"] == Status.APPROVED), None)
    before_claims = {step.data["status"] for step, following in pairwise(story.steps) if following.kind == CLAIM}
    if approval is None or before_claims - {Status.APPROVED, Status.RUNNING}:
        yield Flaw("approvals", "It was claimed while it was not approved.")
        return
    votes = [step for step in since if step.kind in _VOTES and _is_sound(story, step, administration)]
    yield from _approvals(story, votes, approval, administration)
    yield from _timing(story, approval, administration)


def _approvals(story: Story, votes: list[Step], approval: Step, administration: Administration) -> Iterator[Flaw]:
    terms = story.terms_at(story.claims[0])
    places: list[str] = []
    could_fill: dict[int, set[str]] = defaultdict(set)
    for needs in terms.data["requirements"]:
        groups = _groups(story, needs, max(approval, terms))
        people = {_person(vote) for vote in votes if _is_from(vote, groups, administration)}
        if len(people) < needs["approvals"]:
            needed = f"{plural(needs['approvals'], 'approval')} from {needs['group']}"
            yield Flaw("approvals", f"It needed {needed}, and had {len(people)} that could count.")
            return
        places += [needs["group"]] * (needs["approvals"] - places.count(needs["group"]))
        for person in people:
            could_fill[person].add(needs["group"])
    choices = {it: [index for index, group in enumerate(places) if group in own] for it, own in could_fill.items()}
    if story.claims[0].data.get("semantics", 1) > 1 and len(matched(choices)) < len(places):
        yield Flaw("approvals", f"It needed {len(places)} different people, and one counted for two groups.")


def _content(story: Story) -> Iterator[Flaw]:
    action, judged = story.action, story.judgement.data
    digests = {judged["digest"], action.digest, *(claim.data["digest"] for claim in story.claims)}
    if len(digests) > 1:
        yield Flaw("digest", "The digest that ran is not the one that was judged.")
    elif action.erased_at:
        return
    elif (
        action.computed_digest() != action.digest
        or action.terms_digest() != story.terms_at(story.claims[0]).data["terms"]
    ):
        yield Flaw("digest", "Its content is not what was judged.")
    if action.status in _COUNTED and action.counted_at is None and not action.erased_at:
        yield Flaw("limit", "It ran, and is left out of the running totals.")


def _person(vote: Step) -> int:
    return int(vote.actor.removeprefix("user:")) if vote.actor.startswith("user:") else 0


def _is_sound(story: Story, vote: Step, administration: Administration) -> bool:
    action, person = story.action, _person(vote)
    agents = (administration.policy_at(step).agents.get(story.agent) for step in (vote, *story.claims))
    asked = story.terms_at(vote).data["requirements"]
    return (
        vote.data["digest"] == action.digest
        and (person, action.digest, action.revision) in story.approvals
        and person not in {administration.user_ids.get(agent.owner) for agent in agents if agent and agent.owner}
        and (vote.data.get("stepped_up") or not any(needs.get("step_up") for needs in asked))
    )


def _groups(story: Story, needs: dict[str, Any], approval: Step) -> set[str]:
    has_escalated = "after" in needs and story.judgements[0].at + parse_duration(needs["after"]) <= approval.at
    return {needs["group"], needs["escalate_to"]} if has_escalated else {needs["group"]}


def _is_from(vote: Step, groups: set[str], administration: Administration) -> bool:
    return any(administration.may_have_been_in(_person(vote), it, vote) for it in groups & set(vote.data["groups"]))


def _timing(story: Story, approval: Step, administration: Administration) -> Iterator[Flaw]:
    """Each deadline is set against the clock that had to obey it, so clocks that disagree make no flaw."""
    action, first = story.action, story.judgements[0]
    patience, life = (administration.policy_at(it).tools[action.tool].spec.expires_after for it in (first, approval))
    if approval.at >= first.at + patience:
        yield Flaw("expiry", "It was approved after it had expired.")
    due_at = approval.at + action.delay
    # One worker may find it due and hold it, and another, whose clock is behind, then claim it.
    if action.delay and all(step.at < due_at for step in (*story.lead_up, story.claims[0])):
        yield Flaw("delay", "It was claimed before its delay was over.")
    if any(claim.at >= due_at + life for claim in story.claims):
        yield Flaw("expiry", "It was claimed after its approval had expired.")
