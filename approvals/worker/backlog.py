"""Work that waits for nothing but a worker's thread."""

from datetime import datetime
from itertools import zip_longest

from django.db.models import F, Min, QuerySet

from approvals.lifecycle import statements
from approvals.models import Action
from approvals.worker.run_queue import Due, RunQueue
from connectors import concurrency
from core import clock
from core.statements import moment, rows
from policies.versions import current_policy

_MOST_UNBLOCKED = 100


def has_work(now: datetime) -> bool:
    """Whether the poller has anything to look at. It is all that an idle worker asks."""
    statement = """SELECT 1 WHERE EXISTS (SELECT 1 FROM approvals_action WHERE wake_at <= %s)
        OR EXISTS (SELECT 1 FROM approvals_action WHERE held_by IS NOT NULL)
        OR EXISTS (
            SELECT 1 FROM approvals_action
            WHERE due_at <= %s AND claim IS NULL AND fetch_claim IS NULL AND held_by IS NULL
        )
        OR EXISTS (
            SELECT 1 FROM connectors_errand WHERE (started_at IS NULL AND gives_up_at > %s)
            OR candidate IS NOT NULL OR candidate_certificate IS NOT NULL
        )"""
    return bool(rows(statement, [moment(now)] * 3))


def due_by(moment: datetime) -> QuerySet[Action]:
    """Oldest first. It leaves out what a connector's concurrency limit or circuit breaker holds."""
    return Action.objects.filter(due_at__lte=moment, claim=None, fetch_claim=None, held_by=None).order_by("due_at")


def unblocked(queue: RunQueue) -> list[Due]:
    """Held actions for the free slots of each connector: each agent's oldest, in turn."""
    found: list[Due] = []
    for name in statements.connectors_holding():
        connector = current_policy().connectors.get(name)
        free = concurrency.free_slots(connector, clock.now()) if connector else None
        if most := _MOST_UNBLOCKED if free is None else min(free, _MOST_UNBLOCKED):
            held = Action.objects.filter(held_by=name)
            oldest = held.order_by("due_at").values_list("pk", "agent_id", "tool")
            by_agent = held.values_list("agent_id").annotate(first=Min("due_at")).order_by("first")
            agent_ids = queue.in_turn([agent_id for agent_id, _ in by_agent])[:most]
            turns = zip_longest(*(oldest.alias(own=F("agent_id") + 0).filter(own=it)[:most] for it in agent_ids))
            found += [Due(*row) for turn in turns for row in turn if row][:most]
    return found
