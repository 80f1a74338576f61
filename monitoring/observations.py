"""Turning audit events into what the detectors observe."""

import hmac
import json
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from uuid import UUID

from approvals.models import Status
from audit.chains import agent_chain
from audit.statements import LoggedEvent
from core import keyring
from monitoring import statements
from monitoring.detectors import observing
from monitoring.detectors.base import Activity, Observation
from monitoring.statements import JudgedAction
from policies.engine.proposals import Proposal
from policies.versions import policy_of

REFUSALS = ("proposal.refused", "token.refused")
OUTCOMES = {Status.APPROVED: "allow", Status.PENDING: "review", Status.DENIED: "deny"}
"""What policy decided, by the status that it gave the action."""

_JUDGEMENTS = ("action.proposed", "action.judged")
OBSERVED = (*_JUDGEMENTS, *REFUSALS, "run.reported")
_MAX_TEXT_LENGTH = 1000


def _mask(text: str) -> str:
    return hmac.digest(keyring.read(keyring.AUDIT), b"secondkey detectors\n" + text.encode(), "sha256")[:8].hex()


def is_judgement(event: LoggedEvent) -> bool:
    return event.kind in _JUDGEMENTS and event.data["status"] in OUTCOMES


def bytes_loaded() -> str:
    return f"COALESCE({statements.action_bytes(_JUDGEMENTS, 'arguments', 'reason')}, {statements.REPORT_BYTES})"


class ObservationReader:
    """For one pass. It keeps only what the detectors read, never arguments or a report's data."""

    def __init__(self, agent_names: Mapping[int, str]) -> None:
        self._agent_of_chain = {agent_chain(pk): name for pk, name in agent_names.items()}
        self._policy_of = cache(policy_of)

    def read(self, events: Sequence[LoggedEvent]) -> list[tuple[LoggedEvent, list[Observation]]]:
        actions = statements.judged_actions([it.action_id for it in events if it.action_id and is_judgement(it)])
        return [(event, list(self._observations(event, actions))) for event in events]

    def _observations(self, event: LoggedEvent, actions: Mapping[UUID, JudgedAction]) -> Iterator[Observation]:
        agent, at = self._agent_of_chain.get(event.chain, ""), event.at.timestamp()
        if event.kind in REFUSALS:
            yield Observation(Activity.REFUSAL, at, agent, event.data.get("tool") or "", event.data["cause"])
        elif event.kind == "run.reported":
            for code, data in statements.reports(event.data["events"]):
                named = {"tool": data["tool"][:_MAX_TEXT_LENGTH]} if isinstance(data.get("tool"), str) else {}
                yield Observation(Activity.REPORT, at, agent, code=code, data=named)
        elif event.action_id and is_judgement(event) and (action := actions.get(event.action_id)):
            tool = self._policy_of(action.policy_version_id).tools[action.tool]
            is_unchecked = any(verdict["code"] == "fact-unavailable" for verdict in json.loads(action.trace))
            outcome = "unchecked" if is_unchecked else OUTCOMES[event.data["status"]]
            proposal = _proposal(agent, action)
            yield observing.of_action(tool, proposal, at=at, action=str(event.action_id), outcome=outcome, mask=_mask)


def _proposal(agent: str, action: JudgedAction) -> Proposal:
    """No detector reads its zone or its facts."""
    return Proposal(
        agent=agent,
        zone="",
        tool=action.tool,
        arguments=json.loads(action.arguments),
        reason=action.reason[:_MAX_TEXT_LENGTH],
        fingerprint=action.fingerprint,
        amount=action.amount,
        currency=action.currency,
        subject_kind=action.subject_kind,
        subject=action.subject,
    )
