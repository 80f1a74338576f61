"""Accepting what an agent proposes, and deciding it."""

import math
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from typing import Any

from django.conf import settings

from agents.models import Agent, Key, Mode
from approvals import states
from approvals.models import Action, Status
from approvals.totals import Totals, subject_lock
from approvals.turns import Turn, agent_turn
from audit import actors
from core.errors import Refusal
from core.locks import lock
from core.strict_json import digest
from policies.engine.decide import Circumstances, decide
from policies.engine.proposals import Proposal, freeze, headline
from policies.engine.verdicts import Decision

_RATE_PERIOD = 60
_QUEUE_FULL_RETRY = 30
_FIRST_STATUS = {"allow": Status.APPROVED, "review": Status.PENDING, "deny": Status.DENIED}


class NotGranted(Refusal):
    code = "not-granted"

    def __init__(self) -> None:
        super().__init__("You may not propose this. GET /api/v1/tools lists the tools that you may.")


class Halted(Refusal):
    code = "halted"


class IdempotencyMismatch(Refusal):
    code = "idempotency-mismatch"


class RateLimited(Refusal):
    code = "rate-limited"


class QueueFull(Refusal):
    code = "queue-full"


@dataclass(frozen=True)
class Request:
    tool: str
    arguments: Mapping[str, Any]
    reason: str = ""
    run: str = ""
    idempotency_key: str = ""

    def digest(self) -> str:
        return digest({"tool": self.tool, "arguments": self.arguments, "reason": self.reason, "run": self.run})


@dataclass(frozen=True)
class Accepted:
    action: Action
    is_new: bool


def propose(*, key: Key, request: Request) -> Accepted:
    (result,) = propose_all(key=key, requests=[request])
    if isinstance(result, Refusal):
        raise result
    return result


def propose_all(*, key: Key, requests: Sequence[Request]) -> list[Accepted | Refusal]:
    """Judge each request as if it came alone, in order, in one transaction."""
    with agent_turn(key.agent_id) as turn:
        return _Intake(turn, key).take(requests)


class _Intake:
    def __init__(self, turn: Turn, key: Key) -> None:
        self.turn, self.key, self.actor = turn, key, actors.key(key.pk)
        self.totals = Totals(turn.now)
        self.by_idempotency_key: dict[str, Action] = {}
        self.accepted: list[Action] = []

    def take(self, requests: Sequence[Request]) -> list[Accepted | Refusal]:
        agent = self.turn.agent
        if used := [request.idempotency_key for request in requests if request.idempotency_key]:
            earlier = Action.objects.filter(agent=agent, idempotency_key__in=used).exclude(idempotency_key="")
            self.by_idempotency_key = {action.idempotency_key: action for action in earlier}
        # All subjects are locked at once, in order, so two batches cannot wait on each other.
        frozen = [self._freeze(request) for request in requests]
        subjects = [item for item in frozen if isinstance(item, Proposal) and item.subject]
        lock(subjects=[subject_lock(item.subject_kind, item.subject) for item in subjects])

        rate_before = (agent.rate_started, agent.rate_used)
        results = [self._answer(request, item) for request, item in zip(requests, frozen, strict=True)]
        Action.objects.bulk_create(self.accepted)
        if rate_before != (agent.rate_started, agent.rate_used):
            Agent.objects.filter(pk=agent.pk).update(rate_started=agent.rate_started, rate_used=agent.rate_used)
        return results

    def _freeze(self, request: Request) -> Proposal | Refusal:
        if self.turn.halt_on(request.tool):
            return Halted("This is halted. Nothing was accepted; stop, and wait for an admin to resume it.")
        tool = self.turn.policy.granted(self.turn.agent.name, request.tool)
        if tool is None:
            return NotGranted()
        try:
            return freeze(tool, agent=self.turn.agent.name, arguments=request.arguments, reason=request.reason)
        except Refusal as refusal:
            return refusal

    def _answer(self, request: Request, frozen: Proposal | Refusal) -> Accepted | Refusal:
        earlier = self.by_idempotency_key.get(request.idempotency_key)
        if earlier and earlier.request_digest == request.digest():
            return Accepted(earlier, is_new=False)
        # What is over the rate leaves no audit event, which is what bounds the log under a flood.
        if limited := self._spend_rate():
            return limited
        if earlier:
            frozen = IdempotencyMismatch("This idempotency key was used for another proposal. Use a new key.")
        result = frozen if isinstance(frozen, Refusal) else self._judge(request, frozen)
        if isinstance(result, Refusal):
            # The name of a tool that does not exist is the agent's own text, which the log must not hold.
            tool = request.tool if request.tool in self.turn.policy.tools else None
            self.turn.chain.append("proposal.refused", actor=self.actor, at=self.turn.now, cause=result.code, tool=tool)
        return result

    def _spend_rate(self) -> RateLimited | None:
        agent, now = self.turn.agent, self.turn.now.timestamp()
        if not settings.RATE_LIMIT:
            return None
        if abs(now - agent.rate_started) >= _RATE_PERIOD:
            agent.rate_started, agent.rate_used = now, 0
        if agent.rate_used >= settings.RATE_LIMIT:
            wait = min(_RATE_PERIOD, math.ceil(agent.rate_started + _RATE_PERIOD - now))
            return RateLimited(f"Too many proposals this minute. Try again in {wait} s.", retry_after=wait)
        agent.rate_used += 1
        return None

    @cached_property
    def _pending_before(self) -> int:
        return Action.objects.filter(agent=self.turn.agent, status=Status.PENDING).count()

    def _queue_is_full(self) -> bool:
        added = sum(action.status == Status.PENDING for action in self.accepted)
        return bool(self._pending_before + added >= settings.MAX_PENDING)

    def _judge(self, request: Request, proposal: Proposal) -> Accepted | Refusal:
        turn = self.turn
        spec = turn.policy.tools[proposal.tool].spec
        circumstances = Circumstances(
            subject_total=self.totals.of_subject(proposal, spec.subject.window) if spec.subject and spec.tiers else 0,
            supervised=turn.agent.mode == Mode.SUPERVISED,
        )
        decision = decide(turn.policy, proposal, circumstances, turn.now)
        if decision.outcome == "review" and self._queue_is_full():
            message = "Too many of your actions are waiting for review. Try again once some are decided."
            return QueueFull(message, retry_after=_QUEUE_FULL_RETRY)
        action = self._action(request, proposal, decision, spec.expires_after)
        self.accepted.append(action)
        if action.counted_at:
            self.totals.add(proposal)
        if request.idempotency_key:
            self.by_idempotency_key[request.idempotency_key] = action
        if action.status == Status.APPROVED:
            turn.to_run.append(action.pk)
        turn.record(
            "action.proposed",
            action,
            actor=self.actor,
            tool=action.tool,
            policy=turn.policy_number,
            requirements=action.requirements,
        )
        return Accepted(action, is_new=True)

    def _action(self, request: Request, proposal: Proposal, decision: Decision, expires_after: timedelta) -> Action:
        turn, tool, status = self.turn, self.turn.policy.tools[proposal.tool], _FIRST_STATUS[decision.outcome]
        expires_at = turn.now + expires_after
        timing: dict[str, Any] = {"expires_at": expires_at, "wake_at": expires_at if status == Status.PENDING else None}
        action = Action(
            agent=turn.agent,
            key=self.key,
            tool=tool.name,
            effect=tool.spec.effect,
            arguments=proposal.arguments,
            reason=request.reason,
            run=request.run,
            headline=headline(tool, proposal),
            amount=proposal.amount,
            currency=proposal.currency,
            subject_kind=proposal.subject_kind,
            subject=proposal.subject,
            definition=tool.definition,
            salt=secrets.token_hex(16),
            idempotency_key=request.idempotency_key,
            request_digest=request.digest() if request.idempotency_key else "",
            created_at=turn.now + timedelta(microseconds=len(self.accepted)),  # Keeps a batch in its order.
            updated_at=turn.now,
            policy_version_id=turn.policy_number,
            trace=decision.trace,
            requirements=decision.requirements,
            status=status,
            reasons=decision.reasons,
            counted_at=states.counted_at(status, None),
            **(states.approved_fields(turn, expires_after) if status == Status.APPROVED else timing),
        )
        action.digest = action.computed_digest()
        return action
