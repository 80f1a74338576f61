"""Putting proposals before the engine, whether they have just arrived or their facts have."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from typing import Any

from agents.models import Mode
from approvals import states
from approvals.circumstances import Past, locks_for
from approvals.models import Action, Status
from approvals.quorum import next_wake
from approvals.turns import Turn
from core import clock
from core.locks import lock
from policies.engine.decide import decide
from policies.engine.headlines import headline
from policies.engine.proposals import Proposal
from policies.engine.verdicts import Decision, Verdict

_STATUS = {"allow": Status.APPROVED, "review": Status.PENDING, "deny": Status.DENIED}


class Bench:
    def __init__(
        self, turn: Turn, token_id: int | None, proposals: Sequence[Proposal], replacing: Action | None = None
    ) -> None:
        # Everything is locked at once, in order, so that two batches cannot wait on each other.
        lock(**locks_for(turn.policy, proposals))
        turn.now = clock.now()  # Read again, so that actions which share a lock are timed in the order judged.
        self._turn, self._replacing = turn, replacing
        self._past = Past(turn.policy, turn.agent, token_id, proposals, turn.now, replacing)

    def decide(self, proposal: Proposal, *, hold: Verdict | None = None) -> Decision:
        return decide(self._turn.policy, proposal, replace(self._past.of(proposal), hold=hold), self._turn.now)

    def conclude(self, proposal: Proposal, decision: Decision, *, position: int = 0) -> dict[str, Any]:
        """The action's fields, `status` among them. From here on it counts for the proposals that follow."""
        turn, tool = self._turn, self._turn.policy.tools[proposal.tool]
        status, requirements = _STATUS[decision.outcome], decision.requirements
        judged_at, expires_at = turn.now + timedelta(microseconds=position), turn.now + tool.spec.expires_after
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
            "supervised": turn.agent.mode == Mode.SUPERVISED,
            "policy_version_id": turn.policy_number,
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
            return fields | states.approved_fields(turn, tool.spec.expires_after, decision.delay)
        return fields | {"wake_at": next_wake(requirements, judged_at, expires_at, turn.now)}
