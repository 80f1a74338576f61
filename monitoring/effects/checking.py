"""Putting claimed actions through every check, a batch at a time."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from uuid import UUID

from django.db import DataError
from django.db.models import QuerySet

from agents.models import Agent
from approvals.models import Status
from audit.chains import agent_chain
from audit.following import isolate_errors
from audit.models import Event
from core import clock
from monitoring.effects import halts, reviews, verdicts
from monitoring.effects.records import CLAIM, ActionHistory, FailedCheck, PolicyNotLoadable, read_histories
from monitoring.effects.totals import Totals

logger = logging.getLogger(__name__)

PAGE_SIZE = 2000
"""In audit events. An action that runs has three or more."""
_CALL_EVENTS = (CLAIM, "action.succeeded", "action.settled")
"""The kinds of event that show that an action's call was made."""


@dataclass(frozen=True)
class Breach:
    action: UUID
    agent: str
    at: datetime
    """When it was first claimed."""
    failed_checks: tuple[FailedCheck, ...]


@dataclass
class EffectsReport:
    checked: set[UUID] = field(default_factory=set)
    breaches: dict[UUID, Breach] = field(default_factory=dict)
    unchecked: dict[UUID, str] = field(default_factory=dict)
    lost: set[UUID] = field(default_factory=set)
    """These took effect in the period that a restore lost, so nothing can show whether they were entitled to."""


def chains() -> dict[str, str]:
    """Each agent's name, by its chain."""
    return {agent_chain(pk): name for pk, name in Agent.objects.order_by("pk").values_list("pk", "name")}


def check_all(since: datetime | None = None) -> EffectsReport:
    """Unlike continuous verification, this skips no event. One that cannot be read makes it raise."""
    report, recent = EffectsReport(), Event.objects.filter(at__gte=since) if since else Event.objects.all()
    for chain, agent in chains().items():
        events, cursor = recent.filter(chain=chain).order_by("seq"), 0
        while page := list(events.filter(seq__gt=cursor).values_list("seq", flat=True)[:PAGE_SIZE]):
            check_actions(report, agent, called_actions(events.filter(seq__range=(page[0], page[-1]))))
            cursor = page[-1]
    return report


def called_actions(events: QuerySet[Event]) -> list[UUID]:
    called = events.filter(kind__in=_CALL_EVENTS).values_list("action_id", flat=True)
    return [action_id for action_id in dict.fromkeys(called) if action_id]


def check_actions(report: EffectsReport, agent: str, action_ids: Sequence[UUID]) -> None:
    """Add each action's result to the report. An action whose check raises is a breach."""

    def report_error(action_id: UUID) -> None:
        logger.exception("The check of action %s raised an error, so it is reported as a breach.", action_id)
        failure = FailedCheck("record", "Its records are incomplete, or not in a form that Secondkey writes.")
        _add_result(report, agent, action_id, [failure])

    if action_ids:
        isolate_errors(action_ids, partial(_check_batch, report, agent), on_error=report_error)


def _check_batch(report: EffectsReport, agent: str, action_ids: Sequence[UUID]) -> Sequence[UUID]:
    histories = read_histories(action_ids)
    totals = Totals(histories.values())
    for action_id in action_ids:
        if (history := histories.get(action_id)) and history.claim_was_lost:
            if history.action.status == Status.SUCCEEDED:
                report.lost.add(action_id)
            continue
        try:
            _add_result(report, agent, action_id, _failed_checks(history, totals))
        except PolicyNotLoadable as error:
            report.unchecked[action_id] = str(error)
    return action_ids


def _failed_checks(history: ActionHistory | None, totals: Totals) -> list[FailedCheck]:
    if history is None:
        return [FailedCheck("record", "It was claimed, and its record is gone.")]
    if not history.claims or not history.judgements:
        return [FailedCheck("record", "It ran, and the log does not show it judged and then claimed.")]
    return [*halts.check(history), *reviews.check(history), *verdicts.check(history, totals)]


def _add_result(report: EffectsReport, agent: str, action_id: UUID, failures: list[FailedCheck]) -> None:
    report.checked.add(action_id)
    if failures:
        calls, at = Event.objects.filter(action_id=action_id, kind__in=_CALL_EVENTS).order_by("seq"), None
        with suppress(ValueError, DataError):  # The breach may be that this very time is corrupt.
            at = calls.values_list("at", flat=True).first()
        report.breaches[action_id] = Breach(action_id, agent, at or clock.now(), tuple(dict.fromkeys(failures)))
