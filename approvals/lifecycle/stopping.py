"""Cancelling the open actions that a halt or a revoked key covers, a chunk in each transaction.

The halt or the revocation has committed first, so the recheck already keeps every one of them from running.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from uuid import UUID

from django.db.models import Q

from agents.models import Agent, Halt, Key
from agents.queries import live_halts
from approvals.lifecycle import recheck, states
from approvals.lifecycle.chunking import CONTENT, chunks_to_change
from approvals.lifecycle.transaction import AgentTransaction, agent_transaction, halt_covering
from approvals.models import OPEN, Action, Status, Step
from audit.corruption import AnyText, readable
from core.locks import retry_while_busy
from policies.versions import current_policy

IdsByAgent = Mapping[int, Sequence[UUID]]

_NOT_UNDER_WAY = Q(claim=None) & ~Q(step=Step.CONFIRM)
QUEUED = (Q(status__in=(Status.CHECKING, Status.APPROVED)), Q(_NOT_UNDER_WAY, status=Status.RUNNING))
"""Those that `can_be_stopped` and wait for a worker. Each condition is a query of its own, on the index of statuses."""
IN_FLIGHT = (Q(status=Status.RUNNING) & (Q(claim__isnull=False) | Q(step=Step.CONFIRM)),)


def coverage(halts: Sequence[Halt]) -> Callable[[int, str], bool]:
    """A test of whether one of these halts covers the agent with an id, using a tool."""
    if not halts:
        return lambda agent_id, tool: False
    policy, names = current_policy(), dict(Agent.objects.values_list("pk", "name"))
    return cache(lambda agent_id, tool: bool(halt_covering(halts, policy, agent=names.get(agent_id, ""), tool=tool)))


def open_ids(conditions: Sequence[Q], covers: Callable[[int, str], bool]) -> IdsByAgent:
    """The tool is compared here. Given it, SQLite might read the tool's whole history by its index."""
    found = defaultdict(list)
    for condition in conditions:
        for agent_id, tool, action_id in Action.objects.filter(condition).values_list(
            "agent_id", AnyText("tool"), "pk"
        ):
            if covers(agent_id, tool):
                found[agent_id].append(action_id)
    return found


def cancel_chunk(
    tx: AgentTransaction, action_ids: Sequence[UUID], cause: recheck.Cause, *, actor: str
) -> list[Action | None]:
    """Returns each that it cancels, and None for each that is corrupt, which must not save the others.

    One that is being called is left, and meets the recheck if it needs another attempt.
    """
    ended: list[Action | None] = []
    for stored in readable(Action.objects.defer(*CONTENT), action_ids):
        if stored is None:
            ended.append(None)
        elif (action := tx.track(stored)).can_be_stopped and (cause != recheck.HALTED or tx.halt_on(action.tool)):
            states.cancel(tx, action, cause.code, cause.message, actor=actor)
            ended.append(action)
    return ended


def cancel_all(action_ids: IdsByAgent, cause: recheck.Cause, *, actor: str) -> int:
    """Returns how many it cancelled."""

    def cancel(agent_id: int, some: Sequence[UUID]) -> int:
        with agent_transaction(agent_id) as tx:
            return sum(map(bool, cancel_chunk(tx, some, cause, actor=actor)))

    return sum(
        retry_while_busy(partial(cancel, agent_id, some))
        for agent_id, own in action_ids.items()
        for some in chunks_to_change(own)
    )


def halted_ids() -> IdsByAgent:
    halts = live_halts()
    return open_ids(QUEUED, coverage(halts)) if halts else {}


def cancel_halted(*, actor: str) -> int:
    return cancel_all(halted_ids(), recheck.HALTED, actor=actor)


def revoked_ids(key: Key | None = None) -> IdsByAgent:
    """What this revoked key proposed or, without one, what any did."""
    revoked = Key.objects.exclude(revoked_at=None)
    proposed = Action.objects.filter(
        _NOT_UNDER_WAY, status__in=OPEN, key__in=revoked.filter(pk=key.pk) if key else revoked
    )
    found = defaultdict(list)
    for agent_id, action_id in proposed.values_list("agent_id", "pk") if revoked.exists() else ():
        found[agent_id].append(action_id)
    return found
