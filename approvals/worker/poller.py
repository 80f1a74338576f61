"""The timer that makes the broker a mere hint: it expires, escalates, re-sends, and recovers dead claims."""

import logging
import threading
import time
from collections import defaultdict
from pathlib import Path
from uuid import UUID

from django.conf import settings
from django.db import connection
from django.db.models import F, QuerySet

from approvals.lifecycle import calling, confirming, dispatch, settling, states
from approvals.lifecycle.executing import record_failure
from approvals.lifecycle.quorum import deciding_groups, next_wake
from approvals.lifecycle.transaction import AgentTransaction, agent_transaction
from approvals.models import Action, Step
from audit import actors
from audit.corruption import CORRUPT_ROW_ERRORS, decoding
from connectors import jobs
from connectors.kinds.base import Ending, Outcome
from core import clock
from core.locks import Busy
from core.logs import about_action
from core.periodic import PeriodicTask

logger = logging.getLogger(__name__)

INTERVAL = 0.5
_BATCH = 500
_REST_AFTER_FAULT = 30


def sweep(resting: dict[int, float] | None = None) -> int:
    """Attend to the actions whose time has come, and say how many there were.

    An agent whose records cannot be read is put in `resting` for a while, so that it holds up no other.
    """
    resting = {} if resting is None else resting
    due = Action.objects.filter(wake_at__lte=clock.now()).order_by("wake_at").values_list("agent_id", "pk")
    if passed_over := [agent_id for agent_id, until in resting.items() if until > time.monotonic()]:
        due = due.exclude(agent_id__in=passed_over)
    by_agent: dict[int, list[UUID]] = defaultdict(list)
    for agent_id, action_id in due[:_BATCH]:
        by_agent[agent_id].append(action_id)
    attended = 0
    for agent_id, action_ids in by_agent.items():
        try:
            with decoding(), agent_transaction(agent_id) as tx:
                woken = Action.objects.filter(pk__in=action_ids, wake_at__lte=tx.now)
                attended += _send_unclaimed(tx, woken)
                for action in woken:
                    with about_action(action.pk):
                        _attend(tx, action)
                    attended += 1
        except Busy:
            logger.warning("The sweep could not lock agent %s, and will come back to it.", agent_id)
        except CORRUPT_ROW_ERRORS:
            logger.exception("The sweep cannot read an action of agent %s. Run: secondkey audit verify", agent_id)
            resting[agent_id] = time.monotonic() + _REST_AFTER_FAULT
    return attended


def _send_unclaimed(tx: AgentTransaction, woken: QuerySet[Action]) -> int:
    """Once only, so that a backlog costs the sweep nothing. If this task is lost too, `stand_in` finds the action."""
    unclaimed = woken.filter(due_at__isnull=False, claim=None, expires_at__gt=tx.now).exclude(step=Step.SETTLE)
    if action_ids := list(unclaimed.order_by("due_at").values_list("pk", flat=True)):
        Action.objects.filter(pk__in=action_ids).update(fetch_claim=None, wake_at=F("expires_at"))
        tx.to_run += action_ids
    return len(action_ids)


def _attend(tx: AgentTransaction, action: Action) -> None:
    if action.claim:
        lost = Outcome(Ending.UNCERTAIN, error="The worker stopped during the call.")
        record_failure(tx, action, lost, actor=actors.SYSTEM)
    elif action.step == Step.CONFIRM:
        confirming.give_up(tx, action)
    elif action.step == Step.SETTLE:
        settling.send(tx, action)
    elif states.expire_if_due(tx, action):
        return
    else:
        # Who may decide follows from the clock alone. This is for the record, and for open consoles.
        wake_at = next_wake(action.requirements, action.judged_at, action.expires_at, tx.now)
        states.amend(action, wake_at=wake_at, updated_at=tx.now)
        groups = sorted({group for groups in deciding_groups(action, tx.now) for group in groups[1:]})
        tx.record("action.escalated", action, actor=actors.SYSTEM, groups=groups)


def resend_waiting() -> None:
    """For a worker that has just started, so that work left from before need not wait for its timer."""
    now = clock.now()
    waiting = Action.objects.filter(wake_at__gt=now, due_at__lte=now, claim=None)
    dispatch.send(list(waiting.values_list("pk", flat=True)[:_BATCH]))


def _run_errand(errand_id: int) -> None:
    """In a thread of its own, so that a test still runs while every thread of the pool waits on a slow call."""
    try:
        jobs.run(errand_id)
    finally:
        connection.close()


class Sweeper(PeriodicTask):
    def __init__(self) -> None:
        super().__init__("sweep", self._pass, interval=INTERVAL, at_once=True)
        self._has_resent = False
        self._resting: dict[int, float] = {}

    def _pass(self) -> bool:
        if not self._has_resent:
            self._has_resent = True
            resend_waiting()
        attended = sweep(self._resting)
        calling.release_held()
        for errand_id in jobs.waiting():
            threading.Thread(target=_run_errand, args=[errand_id], name="errand", daemon=True).start()
        if settings.HEARTBEAT_FILE:
            Path(settings.HEARTBEAT_FILE).touch()
        return attended >= _BATCH
