"""Accepting what an agent proposes, and deciding it."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property, partial
from typing import Any, NamedTuple

from django.conf import settings
from django.db import connection

from agents.callers import Caller
from approvals.lifecycle import statements, states
from approvals.lifecycle.halting import halt_by_rule, stop_halted
from approvals.lifecycle.judging import Bench
from approvals.lifecycle.rate_limit import Gate, Halted
from approvals.lifecycle.tombstones import keyed_hash
from approvals.lifecycle.transaction import AgentTransaction, agent_transaction
from approvals.models import OPEN, Action, Status, identical_to
from audit import actors
from core import clock
from core.carpool import Carpool
from core.errors import Refusal
from core.locks import is_shut_out
from core.statements import insert
from core.strict_json import digest
from policies.engine.access import NotGranted, validate_proposal
from policies.engine.compiled import Policy
from policies.engine.headlines import headline
from policies.engine.proposals import Proposal
from policies.engine.verdicts import PROPOSED_AGAIN
from policies.versions import cached_policy

_QUEUE_FULL_RETRY = 30
_WAITING = (Status.CHECKING, Status.PENDING)


class IdempotencyMismatch(Refusal):
    code = "idempotency-mismatch"


class WouldBeDenied(Refusal):
    """For people alone, since it gives the verdicts."""


class QueueFull(Refusal):
    code = "queue-full"


@dataclass(frozen=True)
class Request:
    tool: str
    arguments: Mapping[str, Any]
    reason: str = ""
    run: str = ""
    idempotency_key: str = ""
    joins: bool = False
    """For callers that can keep no idempotency key: an identical action of theirs that is still open is the answer."""

    def digest(self) -> str:
        said = {"tool": self.tool, "arguments": self.arguments, "reason": self.reason, "run": self.run}
        return digest(said) if self.idempotency_key else ""

    def is_that_of(self, action: Action) -> bool:
        if action.erased_at:
            return action.request_digest == keyed_hash(action.agent_id, self.idempotency_key, self.digest())
        return action.request_digest == self.digest()


@dataclass(frozen=True)
class Accepted:
    action: Action
    is_new: bool


class _Screened(NamedTuple):
    request: Request
    policy: Policy
    frozen: Proposal | Refusal


_carpool: Carpool[_Screened, Accepted | Refusal] = Carpool()


def propose(*, caller: Caller, request: Request) -> Accepted:
    """What one key or token sends at the same moment shares a transaction, as a batch does."""
    screened = _screen(cached_policy(), caller, request)
    # A twin is looked for among stored actions, and nobody else's proposal may hang on the caller's own transaction.
    # While the file is locked each is refused at once, where a group would sit out the whole wait.
    if request.joins or connection.in_atomic_block or is_shut_out():
        (result,) = _take(caller, [screened])
    else:
        result = _carpool.ride((caller.key, caller.token), screened, partial(_take, caller))
    if isinstance(result, Refusal):
        raise result
    return result


def propose_all(*, caller: Caller, requests: Sequence[Request]) -> list[Accepted | Refusal]:
    """Judge each request as if it came alone, in order, in one transaction."""
    policy = cached_policy()
    return _take(caller, [_screen(policy, caller, request) for request in requests])


def _screen(policy: Policy, caller: Caller, request: Request) -> _Screened:
    """Validating is the slow part and its cost is the agent's to choose, so it is done before any lock is held."""
    return _Screened(request, policy, _freeze(policy, caller, request))


def _take(caller: Caller, items: Sequence[_Screened]) -> list[Accepted | Refusal]:
    with agent_transaction(caller.key.agent_id) as tx:
        current = [it if it.policy is tx.policy else _screen(tx.policy, caller, it.request) for it in items]
        return _Intake(tx, caller, [(it.request, it.frozen) for it in current]).take()


def repeat(tx: AgentTransaction, original: Action, *, actor: str) -> Action:
    """A person's new proposal of what an agent proposed before. It spends neither the agent's rate nor its token."""
    caller = Caller(original.key, tx.agent.name, original.token)
    request = Request(original.tool, original.arguments, original.reason, original.run)
    frozen = _freeze(tx.policy, caller, request)
    if isinstance(frozen, Refusal):
        raise frozen
    (result,) = _Intake(tx, caller, [(request, frozen)], retry_of=original, actor=actor).take()
    if isinstance(result, Refusal):
        raise result
    return result.action


def _freeze(policy: Policy, caller: Caller, request: Request) -> Proposal | Refusal:
    if not caller.covers(request.tool, request.arguments, request.run):
        return NotGranted()
    said: dict[str, Any] = {"tool": request.tool, "arguments": request.arguments, "reason": request.reason}
    try:
        return validate_proposal(policy, agent=caller.agent_name, now=clock.now(), by_key=caller.token is None, **said)
    except Refusal as refusal:
        return refusal


class _Intake:
    def __init__(
        self,
        tx: AgentTransaction,
        caller: Caller,
        items: list[tuple[Request, Proposal | Refusal]],
        retry_of: Action | None = None,
        actor: str = "",
    ) -> None:
        self.tx, self.caller, self.gate = tx, caller, Gate(tx, caller)
        self.retry_of, self.actor = retry_of, actor or caller.actor
        self.token_id = caller.token.pk if caller.token else None
        self.accepted: list[Action] = []
        self.by_idempotency_key: dict[str, Action] = {}
        if used := [request.idempotency_key for request, _ in items if request.idempotency_key]:
            # An erased action keeps its key only in masked form.
            keys = {keyed_hash(tx.agent.pk, key): key for key in used} | {key: key for key in used}
            earlier = statements.with_idempotency_keys(tx.agent.pk, list(keys))
            self.by_idempotency_key = {keys[action.idempotency_key]: action for action in earlier}
        self.items = items
        ready = [item for _, item in self.items if isinstance(item, Proposal) and not self._needs_facts(item)]
        self.bench = Bench(tx, self.token_id, ready)

    def take(self) -> list[Accepted | Refusal]:
        halts_before = len(self.tx.halts)
        results = [self._answer(request, frozen) for request, frozen in self.items]
        insert(self.accepted)
        self.gate.save()
        if len(self.tx.halts) == halts_before:
            return results
        self.tx.now += timedelta(microseconds=len(self.accepted))  # Past the time of each one just judged.
        stopped = {action.pk: action for action in stop_halted(self.tx, actor=actors.SYSTEM)}
        return [
            it if isinstance(it, Refusal) else Accepted(stopped.get(it.action.pk, it.action), it.is_new)
            for it in results
        ]

    def _needs_facts(self, proposal: Proposal) -> bool:
        return bool(self.tx.policy.tools[proposal.tool].spec.facts)

    def _answer(self, request: Request, frozen: Proposal | Refusal) -> Accepted | Refusal:
        if self.retry_of and isinstance(frozen, Proposal):
            return self._accept(request, frozen)
        earlier = self.by_idempotency_key.get(request.idempotency_key)
        # A token must not get hold of another's action by guessing its idempotency key.
        if earlier and request.is_that_of(earlier) and self.token_id in (None, earlier.token_id):
            return Accepted(earlier, is_new=False)
        if request.joins and isinstance(frozen, Proposal) and (twin := self._open_twin(frozen)):
            return Accepted(twin, is_new=False)
        if limited := self.gate.spend():
            return limited
        if earlier:
            frozen = IdempotencyMismatch("This idempotency key was used for another proposal. Use a new key.")
        elif self.tx.halt_on(request.tool):
            frozen = Halted()
        elif self._token_is_used_up():
            frozen = NotGranted()
        result = frozen if isinstance(frozen, Refusal) else self._accept(request, frozen)
        if isinstance(result, Refusal):
            self.gate.record("proposal.refused", result, request.tool)
        return result

    def _open_twin(self, proposal: Proposal) -> Action | None:
        own = Action.objects.filter(agent=self.tx.agent, token=self.token_id, status__in=OPEN)
        return own.filter(identical_to([proposal.fingerprint])).order_by("created_at").first()

    @cached_property
    def _uses_before(self) -> int:
        return Action.objects.filter(token=self.caller.token, retry_of=None).count()

    def _token_is_used_up(self) -> bool:
        most = self.caller.token.max_uses if self.caller.token else None
        return most is not None and self._uses_before + len(self.accepted) >= most

    @cached_property
    def _waiting_before(self) -> int:
        return statements.count_waiting(self.tx.agent.pk)

    def _queue_is_full(self) -> bool:
        added = sum(action.status in _WAITING for action in self.accepted)
        return bool(self._waiting_before + added >= settings.MAX_PENDING)

    def _accept(self, request: Request, proposal: Proposal) -> Accepted | Refusal:
        tx = self.tx
        hold = PROPOSED_AGAIN if self.retry_of else None
        decision = None if self._needs_facts(proposal) else self.bench.decide(proposal, hold=hold)
        if self.retry_of and decision and (decision.outcome == "deny" or decision.halting_rules):
            return WouldBeDenied(" ".join(verdict.explanation for verdict in decision.deciding))
        would_wait = decision is None or (decision.outcome == "review" and not decision.halting_rules)
        if would_wait and self._queue_is_full():
            message = "Too many of your actions are waiting for review. Try again once some are decided."
            return QueueFull(message, retry_after=_QUEUE_FULL_RETRY)
        position = len(self.accepted)
        fields = self.bench.conclude(proposal, decision, position=position) if decision else self._unjudged(proposal)
        action = self._action(request, proposal, fields)
        self.accepted.append(action)
        if request.idempotency_key:
            self.by_idempotency_key[request.idempotency_key] = action
        tx.run_soon(action)
        data = {"tool": action.tool, "policy": tx.policy_number, "requirements": action.requirements}
        tx.record("action.proposed", action, actor=self.actor, token=self.token_id, **data)
        if decision and decision.halting_rules:
            halt_by_rule(tx, action, decision.halting_rules)
        return Accepted(action, is_new=True)

    def _unjudged(self, proposal: Proposal) -> dict[str, Any]:
        tool = self.tx.policy.tools[proposal.tool]
        return {
            "status": Status.CHECKING,
            "headline": headline(tool, proposal),
            "loose_fingerprint": proposal.loose_fingerprint,
            "zone": proposal.zone,
            "policy_version_id": self.tx.policy_number,
            "reasons": states.reason("checking", "It is being checked. Wait for it."),
            **states.approved_fields(self.tx, tool.spec.expires_after, timedelta()),
        }

    def _action(self, request: Request, proposal: Proposal, fields: dict[str, Any]) -> Action:
        tx, tool, token = self.tx, self.tx.policy.tools[proposal.tool], self.caller.token
        action = Action(
            agent=tx.agent,
            key=self.caller.key,
            token=token,
            retry_of=self.retry_of,
            tool=tool.name,
            effect=tool.spec.effect,
            arguments=proposal.arguments,
            fingerprint=proposal.fingerprint,
            reason=request.reason,
            run=request.run or (token.run if token else ""),
            definition=tool.definition,
            salt=secrets.token_hex(16),
            idempotency_key=request.idempotency_key,
            request_digest=request.digest(),
            created_at=tx.now + timedelta(microseconds=len(self.accepted)),  # Keeps a batch in its order.
            **fields,
        )
        for name, value in states.implied_fields(action, fields["status"], tx.now).items():
            setattr(action, name, value)
        action.digest = action.computed_digest()
        return action
