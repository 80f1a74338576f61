"""Putting claimed actions through every check, a batch at a time."""

import logging
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from uuid import UUID

from django.db import DataError

from approvals.models import Status
from audit.chains import agent_chain
from audit.following import Backlog, isolate_errors, next_positions
from audit.models import Event
from audit.statements import IN_SPAN, Span, as_uuid
from core import clock
from core.statements import marks, moment, rows
from monitoring import statements
from monitoring.effects import halts, origins, reviews, verdicts
from monitoring.effects.records import CLAIM, ActionHistory, FailedCheck, PolicyNotLoadable, read_histories
from monitoring.effects.sources import Sources
from monitoring.effects.totals import Totals

logger = logging.getLogger(__name__)

PAGE_SIZE = 750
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
    return {agent_chain(pk): name for pk, name in statements.agent_names().items()}


def bytes_loaded() -> str:
    return statements.action_bytes(
        _CALL_EVENTS, "arguments", "facts", "reason", "trace", also=statements.source_bytes()
    )


def check_all(since: datetime | None = None) -> EffectsReport:
    """Unlike continuous verification, this skips no event. One that cannot be read makes it raise."""
    report, recent = EffectsReport(), Event.objects.filter(at__gte=since) if since else Event.objects.all()
    for chain, agent in chains().items():
        positions = recent.filter(chain=chain).order_by("seq").values_list("seq", flat=True)
        if (first := positions.first()) is None:
            continue
        if not isinstance(head := positions.reverse()[0], int):
            raise ValueError(f"In {chain}, expected a number as an event's position.")
        cursor = first - 1
        while page := next_positions(Backlog(chain, cursor, head), PAGE_SIZE, bytes_loaded())[0]:
            check_actions(report, dict.fromkeys(called_actions(Span(chain, page[0], page[-1]), since), agent))
            cursor = page[-1]
    return report


def called_actions(span: Span, since: datetime | None = None) -> list[UUID]:
    """It reads no other column, so that a call is checked even if its event is corrupt."""
    condition, values = f"{IN_SPAN} AND kind IN ({marks(_CALL_EVENTS)})", [*span, *_CALL_EVENTS]
    if since:
        condition, values = f"{condition} AND at >= %s", [*values, moment(since)]
    called = rows(f"SELECT action_id FROM audit_event WHERE {condition} ORDER BY seq", values)
    return [as_uuid(action_id) for (action_id,) in dict.fromkeys(called) if action_id]


def check_actions(report: EffectsReport, agents: Mapping[UUID, str]) -> None:
    """Add the result of each action, given with its agent, to the report. One whose check raises is a breach."""

    def report_error(action_id: UUID) -> None:
        logger.exception("The check of action %s raised an error, so it is reported as a breach.", action_id)
        failure = FailedCheck("record", "Its records are incomplete, or not in a form that Secondkey writes.")
        _add_result(report, agents[action_id], action_id, [failure])

    if agents:
        isolate_errors(list(agents), partial(_check_batch, report, agents), on_error=report_error)


def _check_batch(report: EffectsReport, agents: Mapping[UUID, str], action_ids: Sequence[UUID]) -> Sequence[UUID]:
    histories = read_histories(action_ids)
    totals, sources = Totals(histories.values()), Sources()
    for action_id in action_ids:
        if (history := histories.get(action_id)) and history.claim_was_lost:
            if history.action.status == Status.SUCCEEDED:
                report.lost.add(action_id)
            continue
        try:
            _add_result(report, agents[action_id], action_id, _failed_checks(history, totals, sources))
        except PolicyNotLoadable as error:
            report.unchecked[action_id] = str(error)
    return action_ids


def _failed_checks(history: ActionHistory | None, totals: Totals, sources: Sources) -> list[FailedCheck]:
    if history is None:
        return [FailedCheck("record", "It was claimed, and its record is gone.")]
    if not history.claims or not history.judgements:
        return [FailedCheck("record", "It ran, and the log does not show it judged and then claimed.")]
    failed = [*halts.check(history), *reviews.check(history), *verdicts.check(history, totals)]
    return [*failed, *origins.check(history, sources)]


def _add_result(report: EffectsReport, agent: str, action_id: UUID, failures: list[FailedCheck]) -> None:
    report.checked.add(action_id)
    if failures:
        calls, at = Event.objects.filter(action_id=action_id, kind__in=_CALL_EVENTS).order_by("seq"), None
        with suppress(ValueError, DataError):  # The breach may be that this very time is corrupt.
            at = calls.values_list("at", flat=True).first()
        report.breaches[action_id] = Breach(action_id, agent, at or clock.now(), tuple(dict.fromkeys(failures)))
