"""Asking the engine for a decision, and copying it to an action: at proposal, once facts are in, and after an edit."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from agents.models import Mode
from approvals.lifecycle import states
from approvals.lifecycle.decision_inputs import StoredInputs, load_inputs, lock_totals
from approvals.lifecycle.quorum import next_wake
from approvals.lifecycle.transaction import AgentTransaction
from approvals.models import Action, Status
from core import clock
from policies.engine.decide import decide
from policies.engine.headlines import headline
from policies.engine.inputs import are_large
from policies.engine.proposals import Proposal
from policies.engine.verdicts import Decision, Verdict

STATUS_AFTER = {"allow": Status.APPROVED, "review": Status.PENDING, "deny": Status.DENIED}


def lock_and_load_inputs(
    tx: AgentTransaction, token_id: int | None, proposals: Sequence[Proposal], *, replacing: Action | None = None
) -> StoredInputs:
    """Everything is locked at once, in order, so that two batches cannot wait for each other."""
    ready = [proposal for proposal in proposals if not _needs_facts(tx, proposal)]
    lock_totals(tx.policy, ready)
    tx.now = clock.now()  # Read again, so that actions which share a lock are timed in the order judged.
    return load_inputs(tx.policy, tx.agent, token_id, ready, tx.now, replacing=replacing)


def judge(
    tx: AgentTransaction, proposal: Proposal, inputs: StoredInputs, *, hold: Verdict | None = None
) -> Decision | None:
    """None while its facts have not been fetched. `hold` is a verdict that sends it to a person in any case."""
    if _needs_facts(tx, proposal):
        return None
    return decide(tx.policy, proposal, replace(inputs.of(proposal), hold=hold), tx.now)


def _needs_facts(tx: AgentTransaction, proposal: Proposal) -> bool:
    return bool(tx.policy.tools[proposal.tool].spec.facts) and not proposal.facts


def assign_decision(tx: AgentTransaction, action: Action, proposal: Proposal, decision: Decision) -> None:
    """What was judged, and the verdict. The caller stores it with a change of status."""
    action.headline = headline(tx.policy.tools[proposal.tool], proposal)
    action.zone, action.facts = proposal.zone, proposal.facts
    action.has_large_arguments = are_large(proposal.arguments)
    action.amount, action.currency = proposal.amount, proposal.currency
    action.subject_kind, action.subject = proposal.subject_kind, proposal.subject
    action.subject_key, action.loose_fingerprint = proposal.subject_key, proposal.loose_fingerprint
    action.policy_version_id = tx.policy_number
    action.trace, action.reasons, action.delay = decision.trace, decision.reasons, decision.delay
    action.requirements, action.reviewed = decision.requirements, bool(decision.requirements)


def assign_first_decision(
    tx: AgentTransaction, action: Action, proposal: Proposal, decision: Decision, *, judged_at: datetime
) -> None:
    """Also what an edit leaves alone: the time of judgement, the agent's mode then, and the deadline."""
    assign_decision(tx, action, proposal, decision)
    expires_after = tx.policy.tools[proposal.tool].spec.expires_after
    action.judged_at, action.comment = judged_at, decision.comment
    action.supervised = tx.agent.mode == Mode.SUPERVISED
    if decision.outcome == "allow":
        states.schedule(action, tx.now + decision.delay, expires_after=expires_after)
    else:
        action.due_at, action.expires_at = None, tx.now + expires_after
        action.wake_at = next_wake(action, tx.now)
