"""Ways to stop an open action: by its agent, by revoking its key, or by a halt."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import islice
from uuid import UUID

from django.db import connection
from django.db.models import Q

from agents.callers import Caller
from agents.models import Agent, Halt, Key, Scope, Zone
from agents.queries import agent_named, live_halts
from approvals.lifecycle import recheck, states, stopping
from approvals.lifecycle.chunking import CONTENT, chunks_to_read
from approvals.lifecycle.remarks import clean_name, clean_remark
from approvals.lifecycle.supervising import checked_reason
from approvals.lifecycle.transaction import AgentTransaction, Conflict, agent_transaction
from approvals.models import Action, Status
from audit import actors
from audit.chains import record_administration
from core import changes, clock
from core.chunks import chunks
from core.errors import Refusal, did_you_mean
from core.locks import Busy, lock, retry_while_busy, write_transaction
from core.spec import DEFAULT_ZONE
from policies.models import Tool

logger = logging.getLogger(__name__)

REACHED = "halt.reached"
NO_REASON = "No reason was given."

_CHUNKS_CANCELLED = 4
"""How many chunks a halt cancels before it returns. A worker cancels the rest."""

_UNSTARTED = (Status.CHECKING, Status.PENDING, Status.APPROVED)


class InvalidHalt(Refusal):
    pass


def cancel(*, caller: Caller, action_id: UUID) -> Action:
    """At the agent's own request."""
    with agent_transaction(caller.agent_id) as tx:
        action = tx.action(action_id)
        if action.status not in _UNSTARTED or states.expire_if_due(tx, action):
            tx.commits_on_refusal = True
            raise Conflict(f"This action can no longer be cancelled: it is {action.status}.")
        states.cancel(tx, action, "cancelled", "The agent cancelled it.", actor=caller.actor)
        return action


def revoke_key(*, key: Key, actor: str) -> int:
    """Kill a key, commit, then cancel what it proposed. Returns how many actions that was.

    If it is interrupted, none of them can be approved or run, and a worker or another call cancels the rest.
    """
    retry_while_busy(lambda: _revoke(key, actor))
    return stopping.cancel_all(stopping.revoked_ids(key), recheck.KEY_REVOKED, actor=actor)


@write_transaction()
def _revoke(key: Key, actor: str) -> None:
    lock(agent=key.agent_id)
    if Key.objects.filter(pk=key.pk, revoked_at=None).update(revoked_at=clock.now()):
        record_administration("key.revoked", actor=actor, agent=key.agent_id, key=key.pk)


@dataclass
class HaltResult:
    halt: Halt
    is_new: bool
    stopped: list[Action] = field(default_factory=list)
    left_to_cancel: int = 0
    """How many more it stopped. They cannot run, and a worker cancels them."""
    in_flight: list[Action] = field(default_factory=list)
    unreached: list[str] = field(default_factory=list)
    """Agents whose lock could not be had, or whose actions could not be read. A call of each may be in flight."""


def halt(*, scope: Scope, name: str = "", reason: str, actor: str) -> HaltResult:
    """Commit first, then take each agent's lock. Claims read halts after locking, so none follows this."""
    if not reason.strip(" "):
        raise InvalidHalt("A halt needs a reason, for whoever decides to lift it. Nothing was halted.")
    name, reason = clean_name(name), clean_remark(reason) or NO_REASON
    # The query is lazy, so it also finds an agent that was added just before the halt committed.
    agents = [agent_named(name)] if scope == Scope.AGENT else Agent.objects.order_by("pk")
    known = {Scope.TOOL: Tool, Scope.ZONE: Zone}.get(scope)
    if known and (scope, name) != (Scope.ZONE, DEFAULT_ZONE):
        names = list(known._default_manager.values_list("name", flat=True))
        if name not in names:
            raise InvalidHalt(f"There is no {scope} named '{name}'.{did_you_mean(name, names)}")
    result = HaltResult(*retry_while_busy(lambda: _start(scope, name, reason, actor)))
    missed: set[int] = set()
    for agent in agents:
        with _noting_failure(agent.pk, missed):
            _reach(agent)
    covers = stopping.coverage([result.halt])
    for agent_id, action_ids in stopping.open_ids(stopping.IN_FLIGHT, covers).items():
        with _noting_failure(agent_id, missed):
            for some in chunks(action_ids):
                result.in_flight += Action.objects.filter(pk__in=some).defer(*CONTENT)
    _cancel_first(result, stopping.open_ids(stopping.QUEUED, covers), missed, actor)
    result.unreached = [agent.name for agent in agents if agent.pk in missed]
    if result.is_new:
        _wake_pending(result.halt, Q())
    # If this fails the halt holds all the same, and its page says that the record is missing.
    with suppress(Busy), write_transaction():
        _record_reach(result.halt, [action.pk for action in result.in_flight], sorted(missed), actor)
    return result


@contextmanager
def _noting_failure(agent_id: int, missed: set[int]) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if not isinstance(error, Busy):
            logger.exception("A halt could not go through the actions of agent %s.", agent_id)
        missed.add(agent_id)


def _reach(agent: Agent) -> None:
    """Wait for a claim that began before the halt. On SQLite the halt's own commit did, as there is one writer."""
    if connection.vendor != "sqlite":
        with write_transaction():
            lock(agent=agent.pk)


def _cancel_first(result: HaltResult, queued: stopping.IdsByAgent, missed: set[int], actor: str) -> None:
    """However long the queue is, the halt takes the same time."""
    result.left_to_cancel = sum(map(len, queued.values()))
    every = (
        (agent_id, some) for agent_id in queued if agent_id not in missed for some in chunks_to_read(queued[agent_id])
    )
    for agent_id, some in islice(every, _CHUNKS_CANCELLED):
        with _noting_failure(agent_id, missed):
            with agent_transaction(agent_id) as tx:
                ended = stopping.cancel_chunk(tx, some, recheck.HALTED, actor=actor)
            result.stopped += filter(None, ended)
            result.left_to_cancel -= len(some)
            if None in ended:
                missed.add(agent_id)


def _wake_pending(started: Halt, which: Q) -> None:
    """Pending actions stay as they are, for people to read and deny. Whoever waits for one is woken."""
    now, before = stopping.coverage([started]), stopping.coverage([it for it in live_halts() if it != started])
    pending = stopping.open_ids([which & Q(status=Status.PENDING)], lambda *its: now(*its) and not before(*its))
    changes.announce(finished=[action_id for own in pending.values() for action_id in own])


def _record_reach(reaching: Halt, in_flight: Iterable[UUID], unreached: list[int], actor: str) -> None:
    calls = [str(action_id) for action_id in in_flight]
    record_administration(REACHED, actor=actor, halt=reaching.pk, in_flight=calls, unreached=unreached)
    changes.announce()


@write_transaction()
def _start(scope: Scope, name: str, reason: str, actor: str, at: datetime | None = None) -> tuple[Halt, bool]:
    lock(administration=True)
    details = {"reason": reason, "actor": actor, "created_at": at or clock.now()}
    started, is_new = Halt.objects.get_or_create(scope=scope, name=name, lifted_at=None, defaults=details)
    if is_new:
        record_administration("halt.started", actor=actor, halt=started.pk, scope=str(scope), name=name)
        changes.announce()
    return started, is_new


def halt_by_rule(tx: AgentTransaction, action: Action, rules: list[str]) -> None:
    """Halt the transaction's agent. Its lock is held, so nothing can be claimed meanwhile."""
    reason = f"Rule {', '.join(rules)} matched action {action.pk}."
    started, _ = _start(Scope.AGENT, tx.agent.name, reason, actors.SYSTEM, tx.now)
    tx.halts.append(started)
    in_flight = Action.objects.filter(agent=tx.agent, status=Status.RUNNING, claim__isnull=False)
    _record_reach(started, in_flight.values_list("pk", flat=True), [], actors.SYSTEM)
    tx.now += timedelta(microseconds=len(tx.new_actions))  # Past the time of each action of a batch.
    tx.insert_new_actions()
    own = Q(agent=tx.agent)
    queued = stopping.open_ids([own & it for it in stopping.QUEUED], stopping.coverage([started]))
    for some in islice(chunks_to_read(queued.get(tx.agent.pk, [])), _CHUNKS_CANCELLED):
        stopping.cancel_chunk(tx, some, recheck.HALTED, actor=actors.SYSTEM)
    _wake_pending(started, own)


def resume(*, scope: Scope, name: str = "", actor: str, reason: str = "", shown: int | None = None) -> Halt:
    """Lift exactly this halt. Nothing that it stopped comes back. A detector's halt needs a reason.

    `shown` is the id of the halt that the person was looking at: a later one on the same thing is not lifted.
    """
    name = clean_name(name)
    stopping.cancel_halted(actor=actors.SYSTEM)  # What no worker has cancelled yet would run once the halt is lifted.
    with write_transaction():
        lock(policy=True, administration=True)
        stopping.cancel_halted(actor=actors.SYSTEM)  # No action moves now, so this leaves none.
        live = list(Halt.objects.filter(lifted_at=None))
        lifted = next((halt for halt in live if (halt.scope, halt.name) == (scope, name)), None)
        if shown is not None and (lifted is None or lifted.pk != shown):
            newer = f" A newer halt on {lifted} is in force: open that one to resume." if lifted else ""
            raise Conflict(f"This halt has already been lifted.{newer}")
        if lifted is None:
            others = f"These are halted: {', '.join(map(str, live))}." if live else "Nothing is halted."
            raise InvalidHalt(f"There is no halt on {Halt(scope=scope, name=name)}. {others}")
        if reason.strip() or lifted.actor == actors.MONITOR:
            lifted.lift_reason = checked_reason(reason)
        lifted.lifted_at, lifted.lifted_by = clock.now(), actor
        lifted.save(update_fields=["lifted_at", "lifted_by", "lift_reason"])
        record_administration("halt.lifted", actor=actor, halt=lifted.pk, scope=str(scope), name=name)
        changes.announce()
    return lifted
