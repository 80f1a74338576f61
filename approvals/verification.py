"""Checking the audit chains, and that stored actions and policy versions are the ones that the chains describe."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any
from uuid import UUID

from django.db.models import Exists, OuterRef

from approvals.models import Action
from approvals.states import can_follow
from approvals.turns import JUDGEMENTS
from audit.chains import ADMINISTRATION
from audit.models import Event
from audit.verification import Fault, Report, verify_chains
from core.locks import lock, writing
from core.strict_json import digest
from policies.models import PolicyVersion

_CHUNK = 500

Story = list[tuple[str, Any]]


def verify() -> Report:
    report = verify_chains()
    remaining = Action.objects.order_by("pk")
    while actions := list(remaining[:_CHUNK]):
        stories = _stories([action.pk for action in actions])
        for action in actions:
            if _fault_in(action, stories[action.pk]) and (detail := _look_again(action)):
                report.faults.append(Fault(f"action {action.pk}", detail))
        report.actions += len(actions)
        remaining = Action.objects.order_by("pk").filter(pk__gt=actions[-1].pk)
    report.faults += [*_missing_actions(), *_changed_versions()]
    return report


def _stories(action_ids: Sequence[UUID]) -> dict[UUID | None, Story]:
    stories: dict[UUID | None, Story] = defaultdict(list)
    events = Event.objects.filter(action_id__in=action_ids).order_by("seq")
    for action_id, kind, data in events.values_list("action_id", "kind", "data"):
        stories[action_id].append((kind, data))
    return stories


def _look_again(action: Action) -> str:
    """Under the lock, in case it only moved on between the two reads."""
    with writing():
        lock(agent=action.agent_id)
        action.refresh_from_db()
        return _fault_in(action, _stories([action.pk])[action.pk])


def _fault_in(action: Action, story: Story) -> str:
    if not story or story[0][0] != "action.proposed":
        return "No event records its proposal."
    try:
        judgement, last = [data for kind, data in story if kind in JUDGEMENTS][-1], story[-1][1]
        if (
            not action.computed_digest() == action.digest == last["digest"]
            or action.terms_digest() != judgement["terms"]
        ):
            return "Its content is not what the log recorded."
        for status, following in pairwise(data["status"] for _, data in story):
            if status != following and not can_follow(status, following):
                return f"It went from {status} to {following}, with no event for the step between."
    except (ValueError, KeyError, TypeError):
        return "Its content, or that of its events, is not in a form that Secondkey writes."
    return "" if action.status == last["status"] else f"It is {action.status}, but the log leaves it {last['status']}."


def _missing_actions() -> Iterator[Fault]:
    proposed = Event.objects.filter(kind="action.proposed")
    for event in proposed.filter(~Exists(Action.objects.filter(pk=OuterRef("action_id")))):
        yield Fault(f"action {event.action_id}", f"It was deleted; {event} recorded it.")


def _changed_versions() -> Iterator[Fault]:
    for event in Event.objects.filter(chain=ADMINISTRATION, kind="policy.published").order_by("seq"):
        number = event.data.get("version")
        version = PolicyVersion.objects.filter(number=number).first()
        if version is None or digest(version.document) != event.data.get("digest"):
            yield Fault(f"policy version {number}", f"It is not the one that {event} recorded.")
