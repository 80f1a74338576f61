"""Ways for an open action to be called off: by its agent, by revoking its key, or by a halt."""

from collections.abc import Callable
from dataclasses import dataclass, field
from uuid import UUID

from django.db.models import Q
from django.utils import timezone

from agents.models import Agent, Halt, Key, Scope
from agents.queries import agent_named
from approvals import recheck, states
from approvals.models import OPEN, Action, Status
from approvals.states import Conflict
from approvals.turns import Turn, agent_turn
from audit import actors
from audit.chains import record_administration
from core import changes
from core.errors import Refusal, did_you_mean
from core.locks import Busy, lock, writing
from core.strict_json import UNSTORABLE
from policies.models import Tool


class InvalidHalt(Refusal):
    pass


def cancel(*, key: Key, action_id: UUID) -> Action:
    """The agent's own withdrawal."""
    with agent_turn(key.agent_id) as turn:
        action = turn.action(action_id)
        if action.status in (Status.PENDING, Status.APPROVED) and not states.expire_if_due(turn, action):
            states.stop(turn, action, "cancelled", "The agent cancelled it.", actor=actors.key(key.pk))
            return action
    raise Conflict(f"This action can no longer be cancelled: it is {action.status}.")


def stop_open_actions(
    turn: Turn, which: Q, cause: recheck.Cause, *, actor: str, covers: Callable[[Action], bool] = lambda action: True
) -> list[Action]:
    """Stop those that no worker is calling. The others meet the recheck if they need another attempt."""
    actions = [a for a in Action.objects.filter(which, agent=turn.agent, status__in=OPEN, claim=None) if covers(a)]
    for action in actions:
        states.stop(turn, action, cause.code, cause.message, actor=actor)
    return actions


def revoke_key(*, key: Key, actor: str) -> int:
    """Kill a key and cancel what it proposed. Returns how many actions that was."""
    with writing():
        stopped = revoke_and_stop(key, actor=actor)
        if stopped is not None:
            record_administration("key.revoked", actor=actor, agent=key.agent_id, key=key.pk)
    return stopped or 0


def revoke_and_stop(key: Key, *, actor: str) -> int | None:
    """None if the key was already revoked."""
    with agent_turn(key.agent_id) as turn:
        if not Key.objects.filter(pk=key.pk, revoked_at=None).update(revoked_at=turn.now):
            return None
        return len(stop_open_actions(turn, Q(key=key), recheck.KEY_REVOKED, actor=actor))


@dataclass
class Halting:
    halt: Halt
    is_new: bool
    stopped: list[Action] = field(default_factory=list)
    in_flight: list[Action] = field(default_factory=list)
    unreached: list[str] = field(default_factory=list)
    """Agents whose lock could not be had. One claim of each may have begun before the halt and not yet be visible."""


def halt(*, scope: Scope, name: str = "", reason: str, actor: str) -> Halting:
    """Commit first, then take each agent's lock in turn. Claims read halts after locking, so none follows this."""
    if not reason.strip() or UNSTORABLE.search(reason):
        raise InvalidHalt("A halt needs a reason in plain text, for whoever decides to lift it.")
    # The query is lazy, so it also finds an agent that was added just before the halt committed.
    agents = [agent_named(name)] if scope == Scope.AGENT else Agent.objects.order_by("pk")
    if scope == Scope.TOOL and name not in (tools := list(Tool.objects.values_list("name", flat=True))):
        raise InvalidHalt(f"There is no tool named '{name}'.{did_you_mean(name, tools)}")
    with writing():
        lock(administration=True)
        details = {"reason": reason.strip(), "actor": actor, "created_at": timezone.now()}
        halting = Halting(*Halt.objects.get_or_create(scope=scope, name=name, lifted_at=None, defaults=details))
        if halting.is_new:
            record_administration("halt.started", actor=actor, halt=halting.halt.pk, scope=str(scope), name=name)
            changes.announce()
    for agent in agents:
        try:
            _stop_approved(agent, halting, actor)
        except Busy:
            halting.unreached.append(agent.name)
    return halting


def _stop_approved(agent: Agent, halting: Halting, actor: str) -> None:
    def covers(action: Action) -> bool:
        return halting.halt.covers(agent=agent.name, tool=action.tool)

    with agent_turn(agent.pk) as turn:
        past_review = Q(status__in=(Status.APPROVED, Status.RUNNING))
        halting.stopped += stop_open_actions(turn, past_review, recheck.HALTED, actor=actor, covers=covers)
        halting.in_flight += filter(covers, Action.objects.filter(agent=agent, status=Status.RUNNING))


def resume(*, scope: Scope, name: str = "", actor: str) -> Halt:
    """Lift exactly this halt. Nothing that it cancelled comes back."""
    with writing():
        lock(administration=True)
        live = list(Halt.objects.filter(lifted_at=None))
        lifted = next((halt for halt in live if (halt.scope, halt.name) == (scope, name)), None)
        if lifted is None:
            others = f"These are halted: {', '.join(map(str, live))}." if live else "Nothing is halted."
            raise InvalidHalt(f"There is no halt on {Halt(scope=scope, name=name)}. {others}")
        lifted.lifted_at = timezone.now()
        lifted.save(update_fields=["lifted_at"])
        record_administration("halt.lifted", actor=actor, halt=lifted.pk, scope=str(scope), name=name)
        changes.announce()
    return lifted
