"""Putting claimed actions through every check, a page of audit events at a time."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from typing import Self
from uuid import UUID

from django.db.models import QuerySet

from agents.models import Agent
from approvals.models import Status
from audit.chains import agent_chain
from audit.following import isolate_errors
from audit.models import Event
from core import clock
from monitoring.effects import halts, restores, reviews, verdicts
from monitoring.effects.records import (
    CLAIM,
    ActionHistory,
    AdminHistory,
    FailedCheck,
    PolicyNotLoadable,
    read_admin_history,
    read_histories,
)
from monitoring.effects.totals import Totals

logger = logging.getLogger(__name__)

PAGE = 2000
"""In audit events. An action that runs has three or more."""

_CALL_EVENTS = (CLAIM, "action.succeeded", "action.settled")
"""The kinds of event that show that an action's call was made."""


@dataclass(frozen=True)
class Breach:
    action: UUID
    agent: str
    at: datetime
    """When it was first claimed."""
    flaws: tuple[FailedCheck, ...]


@dataclass(frozen=True)
class ActionResult:
    """An action that passed every check has only its id set."""

    action: UUID
    breach: Breach | None = None
    why_unchecked: str = ""
    is_lost: bool = False


@dataclass
class EffectsReport:
    checked: set[UUID] = field(default_factory=set)
    breaches: dict[UUID, Breach] = field(default_factory=dict)
    unchecked: dict[UUID, str] = field(default_factory=dict)
    lost: set[UUID] = field(default_factory=set)
    """These took effect in the period that a restore lost, so nothing can show whether they were entitled to."""

    @classmethod
    def of(cls, results: Iterable[ActionResult]) -> Self:
        report = cls()
        for result in results:
            if result.is_lost:
                report.lost.add(result.action)
            elif result.why_unchecked:
                report.unchecked[result.action] = result.why_unchecked
            else:
                report.checked.add(result.action)
            if result.breach:
                report.breaches[result.action] = result.breach
        return report


def chains() -> dict[str, str]:
    """Each agent's name, by its chain."""
    return {agent_chain(pk): name for pk, name in Agent.objects.order_by("pk").values_list("pk", "name")}


def check_all(since: datetime | None = None) -> EffectsReport:
    return EffectsReport.of(result for chain, agent in chains().items() for result in _check_chain(chain, agent, since))


def _check_chain(chain: str, agent: str, since: datetime | None) -> Iterator[ActionResult]:
    """Unlike a follower, this skips no event: one that cannot be read makes it raise."""
    events, cursor = Event.objects.filter(chain=chain).order_by("seq"), 0
    if since:
        events = events.filter(at__gte=since)
    while page := list(events.filter(seq__gt=cursor).values_list("seq", flat=True)[:PAGE]):
        yield from check_events(events.filter(seq__range=(page[0], page[-1])), agent)
        cursor = page[-1]


def check_events(events: QuerySet[Event], agent: str) -> list[ActionResult]:
    """Check each action that these events show to have been called. One whose check raises is a breach."""

    def breach_for_error(action_id: UUID) -> list[ActionResult]:
        logger.exception("The check of action %s raised an error, so it is reported as a breach.", action_id)
        failure = FailedCheck("record", "Its records are incomplete, or not in a form that Secondkey writes.")
        return [_result(action_id, agent, [failure])]

    called = events.filter(kind__in=_CALL_EVENTS).values_list("action_id", flat=True)
    if not (action_ids := [action_id for action_id in dict.fromkeys(called) if action_id]):
        return []
    return isolate_errors(action_ids, partial(_check_actions, agent=agent), on_error=breach_for_error)


def _check_actions(action_ids: Sequence[UUID], agent: str) -> Iterator[ActionResult]:
    histories = read_histories(action_ids)
    admin, totals = read_admin_history(), Totals(histories.values())
    for action_id in action_ids:
        history = histories.get(action_id)
        if history and restores.explains(history, admin):
            if history.action.status == Status.SUCCEEDED:
                yield ActionResult(action_id, is_lost=True)
            continue
        try:
            yield _result(action_id, agent, _failed_checks(history, admin, totals))
        except PolicyNotLoadable as error:
            yield ActionResult(action_id, why_unchecked=str(error))


def _failed_checks(history: ActionHistory | None, admin: AdminHistory, totals: Totals) -> list[FailedCheck]:
    if history is None:
        return [FailedCheck("record", "It was claimed, and its record is gone.")]
    if not history.claims or not history.judgements:
        return [FailedCheck("record", "It ran, and the log does not show it judged and then claimed.")]
    return [*halts.check(history, admin), *reviews.check(history, admin), *verdicts.check(history, admin, totals)]


def _result(action_id: UUID, agent: str, failures: list[FailedCheck]) -> ActionResult:
    if not failures:
        return ActionResult(action_id)
    calls = Event.objects.filter(action_id=action_id, kind__in=_CALL_EVENTS).order_by("seq")
    claimed_at = None
    with suppress(ValueError):  # The breach may be that this very time is corrupt.
        claimed_at = calls.values_list("at", flat=True).first()
    return ActionResult(action_id, Breach(action_id, agent, claimed_at or clock.now(), tuple(dict.fromkeys(failures))))
