"""Putting proposals before the engine, whether they have just arrived or their facts have."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from typing import Any

from agents.models import Mode
from approvals.lifecycle import states
from approvals.lifecycle.decision_inputs import Past, locks_for
from approvals.lifecycle.quorum import next_wake
from approvals.lifecycle.transaction import AgentTransaction
from approvals.models import Action, Status
from core import clock
from core.locks import lock
from policies.engine.decide import decide
from policies.engine.headlines import headline
from policies.engine.proposals import Proposal
from policies.engine.verdicts import Decision, Verdict

_STATUS = {"allow": Status.APPROVED, "review": Status.PENDING, "deny": Status.DENIED}


class Bench:
    def __init__(
        self, tx: AgentTransaction, token_id: int | None, proposals: Sequence[Proposal], replacing: Action | None = None
    ) -> None:
        # Everything is locked at once, in order, so that two batches cannot wait on each other.
        lock(**locks_for(tx.policy, proposals))
        tx.now = clock.now()  # Read again, so that actions which share a lock are timed in the order judged.
        self._tx, self._replacing = tx, replacing
        self._past = Past(tx.policy, tx.agent, token_id, proposals, tx.now, replacing)

    def decide(self, proposal: Proposal, *, hold: Verdict | None = None) -> Decision:
        return decide(self._tx.policy, proposal, replace(self._past.of(proposal), hold=hold), self._tx.now)

    def conclude(self, proposal: Proposal, decision: Decision, *, position: int = 0) -> dict[str, Any]:
        """The action's fields, `status` among them. From here on it counts for the proposals that follow."""
        tx, tool = self._tx, self._tx.policy.tools[proposal.tool]
        status, requirements = _STATUS[decision.outcome], decision.requirements
        judged_at, expires_at = tx.now + timedelta(microseconds=position), tx.now + tool.spec.expires_after
        fields: dict[str, Any] = {
            "status": status,
            "headline": headline(tool, proposal),
            "facts": proposal.facts,
            "amount": proposal.amount,
            "currency": proposal.currency,
            "subject_kind": proposal.subject_kind,
            "subject": proposal.subject,
            "subject_key": proposal.subject_key,
            "loose_fingerprint": proposal.loose_fingerprint,
            "zone": proposal.zone,
            "judged_at": judged_at,
            "supervised": tx.agent.mode == Mode.SUPERVISED,
            "policy_version_id": tx.policy_number,
            "trace": decision.trace,
            "requirements": requirements,
            "reviewed": bool(requirements),
            "delay": decision.delay,
            "reasons": decision.reasons,
            "comment": decision.comment,
            "expires_at": expires_at,
            "due_at": None,
        }
        if edited := self._replacing:
            fields["first_loose_fingerprint"] = edited.first_loose_fingerprint or edited.loose_fingerprint
        if status == Status.DENIED:
            return fields
        self._past.add(proposal, reviewed=bool(requirements))
        if status == Status.APPROVED:
            return fields | states.approved_fields(tx, tool.spec.expires_after, decision.delay)
        return fields | {"wake_at": next_wake(requirements, judged_at, expires_at, tx.now)}
