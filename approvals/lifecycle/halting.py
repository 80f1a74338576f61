"""Ways to stop an open action: by its agent, by revoking its key, or by a halt."""

import logging
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import Q

from agents.callers import Caller
from agents.models import Agent, Halt, Key, Scope, Zone
from agents.queries import agent_named
from approvals.lifecycle import recheck, states
from approvals.lifecycle.remarks import clean_name, clean_remark
from approvals.lifecycle.supervising import checked_reason
from approvals.lifecycle.transaction import AgentTransaction, Conflict, agent_transaction, halt_covering
from approvals.models import OPEN, Action, Status
from audit import actors
from audit.chains import record_administration
from core import changes, clock
from core.chunks import chunks
from core.errors import Refusal, did_you_mean
from core.locks import Busy, lock, retry_while_busy, write_transaction
from core.spec import DEFAULT_ZONE
from policies.models import Tool
from policies.versions import current_policy

logger = logging.getLogger(__name__)

REACHED = "halt.reached"
NO_REASON = "No reason was given."

_UNSTARTED = (Status.CHECKING, Status.PENDING, Status.APPROVED)
_HELD = states.reason(
    recheck.HALTED.code, "A halt covers it. It stays pending, and cannot be approved until a person lifts the halt."
)


class InvalidHalt(Refusal):
    pass


def says_halted(reasons: Sequence[dict[str, str]]) -> bool:
    return any(reason["code"] == recheck.HALTED.code for reason in reasons)


def cancel(*, caller: Caller, action_id: UUID) -> Action:
    """At the agent's own request."""
    with agent_transaction(caller.agent_id) as tx:
        action = tx.action(action_id)
        if action.status not in _UNSTARTED or states.expire_if_due(tx, action):
            tx.commits_on_refusal = True
            raise Conflict(f"This action can no longer be cancelled: it is {action.status}.")
        states.cancel(tx, action, "cancelled", "The agent cancelled it.", actor=caller.actor)
        return action


def stop_open_actions(
    tx: AgentTransaction,
    which: Q,
    cause: recheck.Cause,
    *,
    actor: str,
    covers: Callable[[Action], bool] = lambda action: True,
) -> list[Action]:
    """Stop those that still can be. One that is being called meets the recheck if it needs another attempt."""
    unended = tx.actions(Action.objects.filter(which, status__in=OPEN))
    actions = [action for action in unended if action.can_be_stopped and covers(action)]
    for action in actions:
        states.cancel(tx, action, cause.code, cause.message, actor=actor)
    return actions


def revoke_key(*, key: Key, actor: str) -> int:
    """Kill a key and cancel what it proposed. Returns how many actions that was."""
    return retry_while_busy(lambda: _revoke(key, actor))


def _revoke(key: Key, actor: str) -> int:
    with write_transaction():
        stopped = revoke_and_stop(key, actor=actor)
        if stopped is not None:
            record_administration("key.revoked", actor=actor, agent=key.agent_id, key=key.pk)
    return stopped or 0


def revoke_and_stop(key: Key, *, actor: str) -> int | None:
    """None if the key was already revoked."""
    with agent_transaction(key.agent_id) as tx:
        if not Key.objects.filter(pk=key.pk, revoked_at=None).update(revoked_at=tx.now):
            return None
        return len(stop_open_actions(tx, Q(key=key), recheck.KEY_REVOKED, actor=actor))


@dataclass
class HaltResult:
    halt: Halt
    is_new: bool
    stopped: list[Action] = field(default_factory=list)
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
    missed = []
    for agent in agents:
        try:
            _reach(agent, result, actor)
        except Exception as error:
            if not isinstance(error, Busy):
                logger.exception("A halt could not go through the actions of agent %s.", agent.pk)
            result.unreached.append(agent.name)
            missed.append(agent.pk)
    with (
        suppress(Busy),
        write_transaction(),
    ):  # The halt holds all the same, and its page says that this record is missing.
        _record_reach(result.halt, result.in_flight, missed, actor)
    return result


def _record_reach(reaching: Halt, in_flight: Iterable[Action], unreached: list[int], actor: str) -> None:
    calls = [str(action.pk) for action in in_flight]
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


def _reach(agent: Agent, result: HaltResult, actor: str) -> None:
    with agent_transaction(agent.pk) as tx:
        result.stopped += stop_halted(tx, actor=actor)
        running = Action.objects.filter(agent=agent, status=Status.RUNNING)
        result.in_flight += [
            it for it in running if halt_covering([result.halt], tx.policy, agent=agent.name, tool=it.tool)
        ]


def stop_halted(tx: AgentTransaction, *, actor: str) -> list[Action]:
    """Pending actions stay, for people to read and deny. Their agent is told, and woken."""
    held = [it for it in _pending(Q(agent=tx.agent)) if not says_halted(it.reasons) and tx.halt_on(it.tool)]
    for action in held:
        action.reasons = action.reasons + _HELD
    _save_reasons(held)
    changes.announce(finished=[action.pk for action in held])
    unattended = ~Q(status=Status.PENDING)
    return stop_open_actions(tx, unattended, recheck.HALTED, actor=actor, covers=lambda it: bool(tx.halt_on(it.tool)))


def _pending(which: Q) -> list[Action]:
    pending = Action.objects.filter(which, status=Status.PENDING)
    return list(pending.select_related("agent").only("tool", "reasons", "agent__name"))


def _save_reasons(actions: list[Action]) -> None:
    """A flood's actions have the same reasons, so this takes a few statements."""
    alike: dict[str, list[Action]] = {}
    for action in actions:
        alike.setdefault(repr(action.reasons), []).append(action)
    for same in alike.values():
        for some in chunks([it.pk for it in same]):
            Action.objects.filter(pk__in=some).update(reasons=same[0].reasons)


def halt_by_rule(tx: AgentTransaction, action: Action, rules: list[str]) -> None:
    """Halt the transaction's agent. Its lock is held, so nothing can be claimed meanwhile."""
    reason = f"Rule {', '.join(rules)} matched action {action.pk}."
    started, _ = _start(Scope.AGENT, tx.agent.name, reason, actors.SYSTEM, tx.now)
    tx.halts.append(started)
    in_flight = Action.objects.filter(agent=tx.agent, status=Status.RUNNING, claim__isnull=False)
    _record_reach(started, in_flight, [], actors.SYSTEM)
    tx.now += timedelta(microseconds=len(tx.new_actions))  # Past the time of each action of a batch.
    tx.insert_new_actions()
    stop_halted(tx, actor=actors.SYSTEM)


def resume(*, scope: Scope, name: str = "", actor: str, reason: str = "", shown: int | None = None) -> Halt:
    """Lift exactly this halt. Nothing that it cancelled comes back. A detector's halt needs a reason.

    `shown` is the id of the halt that the person was looking at: a later one on the same thing is not lifted.
    """
    name = clean_name(name)
    with write_transaction():
        lock(policy=True, administration=True)  # No action moves, so every agent's can be changed in this one step.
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
        _release([halt for halt in live if halt is not lifted])
        record_administration("halt.lifted", actor=actor, halt=lifted.pk, scope=str(scope), name=name)
        changes.announce()
    return lifted


def _release(remaining: list[Halt]) -> None:
    """Stop telling agents of a halt on the pending actions that none covers any longer."""
    policy, held = current_policy(), [it for it in _pending(Q()) if says_halted(it.reasons)]
    freed = [it for it in held if not halt_covering(remaining, policy, agent=it.agent.name, tool=it.tool)]
    for action in freed:
        action.reasons = [it for it in action.reasons if it["code"] != recheck.HALTED.code]
    _save_reasons(freed)
