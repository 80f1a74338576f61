"""From an agent's request to a stored action: validate, check, decide, create."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from typing import Any

from agents import budgets
from agents.callers import Caller
from approvals.lifecycle import statements, states
from approvals.lifecycle.admission import (
    Halted,
    check_queue_size,
    check_token_uses,
    refusal_audited,
    spend_token_use,
)
from approvals.lifecycle.chunking import with_sizes
from approvals.lifecycle.halting import halt_by_rule
from approvals.lifecycle.judging import STATUS_AFTER, assign_first_decision, judge, lock_and_load_inputs
from approvals.lifecycle.tombstones import keyed_hash
from approvals.lifecycle.transaction import AgentTransaction, agent_transaction
from approvals.models import Action, Status
from core import clock
from core.errors import Refusal
from core.fields import stored_size
from core.strict_json import digest
from policies.engine import schemas
from policies.engine.access import NotGranted, validate_proposal
from policies.engine.compiled import Policy
from policies.engine.headlines import headline
from policies.engine.proposals import Proposal
from policies.engine.verdicts import Decision
from policies.versions import cached_policy

MAX_REPLAYED_BYTES = 8 * 1024 * 1024


class ReplayTooLarge(Refusal):
    code = "too-large"

    def __init__(self) -> None:
        super().__init__(
            f"This batch's idempotency keys name earlier actions of over {MAX_REPLAYED_BYTES // 2**20} MiB in all. "
            "Send it again in smaller batches, with the same keys."
        )


class IdempotencyMismatch(Refusal):
    code = "idempotency-mismatch"


@dataclass(frozen=True)
class Request:
    tool: str
    arguments: Mapping[str, Any]
    reason: str = ""
    run: str = ""
    idempotency_key: str = ""
    joins: bool = False
    """For callers that can keep no idempotency key: an identical action of theirs that is still open is the answer."""

    @cached_property
    def size(self) -> int:
        return stored_size(self.tool, self.arguments, self.reason, self.run, self.idempotency_key)

    @cached_property
    def digest(self) -> str:
        sent = {"tool": self.tool, "arguments": self.arguments, "reason": self.reason, "run": self.run}
        return digest(sent) if self.idempotency_key else ""


@dataclass(frozen=True)
class Validated:
    request: Request
    policy: Policy
    proposal: Proposal | Refusal
    """A refusal waits for the transaction, because a replay, the budgets and a halt all come before it."""


@dataclass(frozen=True)
class Accepted:
    action: Action
    is_new: bool


def propose(*, caller: Caller, request: Request) -> Accepted:
    validated = validate_if_in_budget(cached_policy(), caller, request)
    with agent_transaction(caller.agent_id) as tx:
        validated = revalidate(tx, caller, validated)
        used_keys = load_used_keys(tx, [request])
        if earlier := find_replay(tx, caller, validated, used_keys):
            return Accepted(earlier, is_new=False)
        tx.spend(budgets.after_proposal(tx.agent.usage, request.size, tx.now))
        with refusal_audited(tx, caller, "proposal.refused", request.tool):
            proposal = admit(tx, caller, validated, used_keys)
            inputs = lock_and_load_inputs(tx, caller.token_id, [proposal])
            decision = judge(tx, proposal, inputs)
            check_room(tx, decision)
        spend_token_use(tx, caller)
        return Accepted(create_action(tx, caller, request, proposal, decision), is_new=True)


def propose_all(*, caller: Caller, requests: Sequence[Request]) -> list[Accepted | Refusal]:
    """The steps of `propose` for each request in order, in one transaction that reads and locks for all at once."""
    batch = [validate_if_in_budget(cached_policy(), caller, request) for request in requests]
    with agent_transaction(caller.agent_id) as tx:
        batch = [revalidate(tx, caller, validated) for validated in batch]
        used_keys = load_used_keys(tx, requests)
        inputs = lock_and_load_inputs(
            tx, caller.token_id, [it.proposal for it in batch if isinstance(it.proposal, Proposal)]
        )
        results: list[Accepted | Refusal] = []
        for validated in batch:
            request = validated.request
            if earlier := find_replay(tx, caller, validated, used_keys):
                results.append(Accepted(earlier, is_new=False))
                continue
            try:
                tx.spend(budgets.after_proposal(tx.agent.usage, request.size, tx.now))
                with refusal_audited(tx, caller, "proposal.refused", request.tool):
                    proposal = admit(tx, caller, validated, used_keys)
                    decision = judge(tx, proposal, inputs)
                    check_room(tx, decision)
            except Refusal as refusal:
                tx.commits_on_refusal = False  # It ends here, and a later one must undo the whole batch.
                results.append(refusal)
                continue
            spend_token_use(tx, caller)
            action = create_action(tx, caller, request, proposal, decision)
            results.append(Accepted(action, is_new=True))
            inputs.count_in(proposal, decision)
            if request.idempotency_key:
                used_keys[request.idempotency_key] = action
        return results


def validate_if_in_budget(policy: Policy, caller: Caller, request: Request) -> Validated:
    """What is sure to be refused is not worth validating. A replay by idempotency key needs no validation."""
    try:
        budgets.after_proposal(caller.usage, request.size, clock.now())
    except Refusal as refusal:
        if not (request.joins and _may_join(policy, caller, request)):
            return Validated(request, policy, refusal)
    return validate(policy, caller, request)


def _may_join(policy: Policy, caller: Caller, request: Request) -> bool:
    if (tool := policy.tools.get(request.tool)) is None:
        return False
    arguments = schemas.with_defaults(request.arguments, tool.spec.parameters, tool.spec.parameters)
    return statements.first_open_alike(caller.agent_id, caller.token_id, digest([tool.name, arguments])) is not None


def validate(policy: Policy, caller: Caller, request: Request) -> Validated:
    """The token's scope, the grant and the schema. The agent chooses what this costs, so no lock is held yet."""
    if not caller.covers(request.tool, request.arguments, request.run):
        return Validated(request, policy, NotGranted())
    try:
        proposal = validate_proposal(
            policy,
            agent=caller.agent_name,
            tool=request.tool,
            arguments=request.arguments,
            reason=request.reason,
            now=clock.now(),
            by_key=caller.token is None,
        )
    except Refusal as refusal:
        return Validated(request, policy, refusal)
    _ = request.digest  # Computed now, since it too takes longer for a larger request.
    return Validated(request, policy, proposal)


def revalidate(tx: AgentTransaction, caller: Caller, validated: Validated) -> Validated:
    """Only if the policy changed before the lock was taken."""
    return validated if validated.policy is tx.policy else validate(tx.policy, caller, validated.request)


def load_used_keys(tx: AgentTransaction, requests: Sequence[Request]) -> dict[str, Action]:
    """The stored actions that have these requests' idempotency keys, by key."""
    if not (keys := [request.idempotency_key for request in requests if request.idempotency_key]):
        return {}
    # An erased action keeps only a hash of its key.
    by_stored_form = {keyed_hash(tx.agent.pk, key): key for key in keys} | {key: key for key in keys}
    found = statements.ids_by_idempotency_key(tx.agent.pk, list(by_stored_form))
    action_ids = {by_stored_form[stored]: action_id for stored, action_id in found.items()}
    replayed = [action_ids[key] for key in keys if key in action_ids]
    if len(replayed) > 1 and sum(size for _, size in with_sizes(replayed)) > MAX_REPLAYED_BYTES:
        raise ReplayTooLarge
    return {key: tx.action(action_id) for key, action_id in action_ids.items()}


def find_replay(
    tx: AgentTransaction, caller: Caller, validated: Validated, used_keys: Mapping[str, Action]
) -> Action | None:
    """The action that this same request already made."""
    request, earlier = validated.request, used_keys.get(validated.request.idempotency_key)
    # A token must not get hold of another's action by guessing its idempotency key.
    if earlier and caller.token_id in (None, earlier.token_id):
        sent = request.digest
        if earlier.request_digest == (
            keyed_hash(tx.agent.pk, request.idempotency_key, sent) if earlier.erased_at else sent
        ):
            return earlier
    if request.joins and isinstance(validated.proposal, Proposal):
        action_id = statements.first_open_alike(tx.agent.pk, caller.token_id, validated.proposal.fingerprint)
        return tx.action(action_id) if action_id else None
    return None


def admit(tx: AgentTransaction, caller: Caller, validated: Validated, used_keys: Mapping[str, Action]) -> Proposal:
    """The proposal, or the first refusal that applies."""
    if validated.request.idempotency_key in used_keys:
        raise IdempotencyMismatch("This idempotency key was used for another proposal. Use a new key.")
    if tx.halt_on(validated.request.tool):
        raise Halted
    check_token_uses(tx, caller)
    if isinstance(validated.proposal, Refusal):
        raise validated.proposal
    return validated.proposal


def check_room(tx: AgentTransaction, decision: Decision | None) -> None:
    """A full queue refuses only what would wait in it, and never hides a rule that halts."""
    if decision is None or (decision.outcome == "review" and not decision.halting_rules):
        check_queue_size(tx)


def create_action(
    tx: AgentTransaction,
    caller: Caller,
    request: Request,
    proposal: Proposal,
    decision: Decision | None,
    *,
    retry_of: Action | None = None,
    actor: str = "",
) -> Action:
    """With no decision, the action is `checking` until a worker has fetched its facts."""
    tool = tx.policy.tools[proposal.tool]
    action = Action(
        agent=tx.agent,
        key=caller.key,
        token=caller.token,
        retry_of=retry_of,
        tool=tool.name,
        effect=tool.spec.effect,
        zone=proposal.zone,
        arguments=proposal.arguments,
        fingerprint=proposal.fingerprint,
        loose_fingerprint=proposal.loose_fingerprint,
        reason=request.reason,
        run=request.run or (caller.token.run if caller.token else ""),
        definition=tool.definition,
        salt=secrets.token_hex(16),
        idempotency_key=request.idempotency_key,
        request_digest=request.digest,
        policy_version_id=tx.policy_number,
        created_at=tx.now + timedelta(microseconds=len(tx.new_actions)),  # Keeps a batch in its order.
    )
    if decision:
        assign_first_decision(tx, action, proposal, decision, judged_at=action.created_at)
    else:
        action.headline = headline(tool, proposal)
        action.reasons = states.reason("checking", "It is being checked. Wait for it.")
        states.schedule(action, tx.now, expires_after=tool.spec.expires_after)
    states.create(
        tx, action, STATUS_AFTER[decision.outcome] if decision else Status.CHECKING, actor=actor or caller.actor
    )
    if decision and decision.halting_rules:
        halt_by_rule(tx, action, decision.halting_rules)
    return action
