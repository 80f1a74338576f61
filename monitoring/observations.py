"""Turning audit events into what the detectors observe."""

import hmac
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache
from uuid import UUID

from approvals.models import Action, Status
from audit.chains import agent_chain
from audit.models import Event
from core import keyring
from monitoring.detectors import observing
from monitoring.detectors.base import Activity, Observation
from monitoring.models import RunEvent
from policies.versions import policy_of

REFUSALS = ("proposal.refused", "token.refused")
OUTCOMES = {Status.APPROVED: "allow", Status.PENDING: "review", Status.DENIED: "deny"}
"""What policy decided, by the status that it gave the action."""

_MAX_TEXT_LENGTH = 1000
_UNUSED_COLUMNS = ("facts", "fact_report", "result", "whole_result", "headline")


def _mask(text: str) -> str:
    return hmac.digest(keyring.read(keyring.AUDIT), b"secondkey detectors\n" + text.encode(), "sha256")[:8].hex()


def is_judgement(event: Event) -> bool:
    return event.kind in ("action.proposed", "action.judged") and event.data["status"] in OUTCOMES


class ObservationReader:
    """For one pass. It keeps only what the detectors read, never arguments or a report's data."""

    def __init__(self, agent_names: Mapping[int, str]) -> None:
        self._agent_of_chain = {agent_chain(pk): name for pk, name in agent_names.items()}
        self._policy_of = cache(policy_of)

    def read(self, events: Iterable[Event]) -> list[tuple[Event, list[Observation]]]:
        events = list(events)
        judged = [event.action_id for event in events if event.action_id and is_judgement(event)]
        found = Action.objects.filter(pk__in=judged).select_related("agent").defer(*_UNUSED_COLUMNS)
        # With `retry_of=None` in the query, SQLite would use that column's index and read every action.
        actions: dict[UUID | None, Action] = {action.pk: action for action in found if action.retry_of_id is None}
        return [(event, list(self._observations(event, actions))) for event in events]

    def _observations(self, event: Event, actions: Mapping[UUID | None, Action]) -> Iterator[Observation]:
        agent, at = self._agent_of_chain.get(event.chain, ""), event.at.timestamp()
        if event.kind in REFUSALS:
            yield Observation(Activity.REFUSAL, at, agent, event.data.get("tool") or "", event.data["cause"])
        elif event.kind == "run.reported":
            reports = RunEvent.objects.filter(pk__in=event.data["events"]).order_by("pk")
            for code, data in reports.values_list("type", "data"):
                named = {"tool": data["tool"][:_MAX_TEXT_LENGTH]} if isinstance(data.get("tool"), str) else {}
                yield Observation(Activity.REPORT, at, agent, code=code, data=named)
        elif is_judgement(event) and (action := actions.get(event.action_id)) and not action.erased_at:
            tool = self._policy_of(action.policy_version_id).tools[action.tool]
            is_unchecked = any(verdict["code"] == "fact-unavailable" for verdict in action.trace)
            outcome = "unchecked" if is_unchecked else OUTCOMES[event.data["status"]]
            action.facts = {}  # No detector reads them, and they can be large.
            proposal = replace(action.proposal, reason=action.reason[:_MAX_TEXT_LENGTH])
            yield observing.of_action(tool, proposal, at=at, action=str(action.pk), outcome=outcome, mask=_mask)
