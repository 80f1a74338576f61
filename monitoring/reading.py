"""Turning audit events into what the detectors observe."""

import heapq
import hmac
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from agents.models import Agent
from approvals.models import Action, Status
from audit import following
from audit.chains import agent_chain
from audit.models import Event
from core import keyring
from monitoring.detectors import observing
from monitoring.detectors.base import Kind, Observation
from monitoring.models import RunEvent
from policies.versions import policy_of

PAGE = 500
_OUTCOMES = {Status.APPROVED: "allow", Status.PENDING: "review", Status.DENIED: "deny"}


def next_events(places: Mapping[str, int]) -> tuple[list[Event], bool]:
    """A page of each chain that has grown, so that a flood hides no other agent, and whether more is left."""
    pages = [
        list(Event.objects.filter(chain=chain, seq__gt=places.get(chain, 0)).order_by("seq")[:PAGE])
        for chain in following.behind(places)
    ]
    return list(heapq.merge(*pages, key=lambda event: event.at)), PAGE in map(len, pages)


def _mask(text: str) -> str:
    return hmac.digest(keyring.read(keyring.AUDIT), b"secondkey detectors\n" + text.encode(), "sha256")[:8].hex()


def _is_judgement(event: Event) -> bool:
    return event.kind in ("action.proposed", "action.judged") and event.data.get("status") in _OUTCOMES


class Reader:
    """Loads what a page of events refers to, in a few statements."""

    def __init__(self, events: Sequence[Event]) -> None:
        self.agents = dict(Agent.objects.values_list("pk", "name"))
        self._by_chain = {agent_chain(pk): name for pk, name in self.agents.items()}
        unread = ("facts", "result", "whole_result", "headline")
        actions = Action.objects.select_related("agent").defer(*unread).filter(retry_of=None)
        self._actions = actions.in_bulk({event.action_id for event in events if _is_judgement(event)})
        reported = [pk for event in events if event.kind == "run.reported" for pk in event.data["events"]]
        self._reports = RunEvent.objects.in_bulk(reported)
        self._policy_of = cache(policy_of)

    def observations(self, event: Event) -> Iterator[Observation]:
        agent, at = self._by_chain.get(event.chain, ""), event.at.timestamp()
        if event.kind in ("proposal.refused", "token.refused"):
            yield Observation(Kind.REFUSAL, at, agent, event.data.get("tool") or "", event.data["cause"])
        elif event.kind == "run.reported":
            for report in filter(None, map(self._reports.get, event.data["events"])):
                yield Observation(Kind.REPORT, at, agent, code=report.type, data=report.data)
        elif _is_judgement(event) and (action := self._actions.get(event.action_id)) and not action.erased_at:
            tool = self._policy_of(action.policy_version_id).tools[action.tool]
            is_unchecked = any(verdict["code"] == "fact-unavailable" for verdict in action.trace)
            outcome = "unchecked" if is_unchecked else _OUTCOMES[event.data["status"]]
            action.facts = {}  # No detector reads them, and they can be large.
            yield observing.of_action(tool, action.proposal, at=at, action=str(action.pk), outcome=outcome, mask=_mask)
