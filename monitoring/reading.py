"""Turning audit events into what the detectors observe."""

import heapq
import hmac
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from uuid import UUID

from agents.models import Agent
from approvals.models import Action, Status
from audit import following
from audit.chains import agent_chain
from audit.corruption import readable
from audit.models import Event
from core import keyring
from monitoring.detectors import observing
from monitoring.detectors.base import Kind, Observation
from monitoring.models import RunEvent
from policies.versions import policy_of

PAGE = 500
REFUSALS = ("proposal.refused", "token.refused")
_SECONDS_A_CHAIN = 0.25
_LOADED_AT_ONCE = 8
"""Each event can refer to a megabyte."""
_TEXT_KEPT = 1000
_OUTCOMES = {Status.APPROVED: "allow", Status.PENDING: "review", Status.DENIED: "deny"}

Read = tuple[Event, list[Observation]]


passing_over = partial(following.passing_over, reader="detectors")


def _mask(text: str) -> str:
    return hmac.digest(keyring.read(keyring.AUDIT), b"secondkey detectors\n" + text.encode(), "sha256")[:8].hex()


def _is_judgement(event: Event) -> bool:
    return event.kind in ("action.proposed", "action.judged") and str(event.data.get("status")) in _OUTCOMES


class Reader:
    """Serves one pass. It keeps only what the detectors read, never arguments or a report's data."""

    def __init__(self, places: Mapping[str, int]) -> None:
        self._places = {chain: places.get(chain, 0) for chain in following.behind(places)}
        self.agents = dict(Agent.objects.values_list("pk", "name")) if self._places else {}
        self._by_chain = {agent_chain(pk): name for pk, name in self.agents.items()}
        self._policy_of = cache(policy_of)
        self.is_behind = False

    def read(self) -> list[Read]:
        """A share of each chain that has grown, so that a flood hides no other agent."""
        pages = [list(self._page(chain, place)) for chain, place in self._places.items()]
        return list(heapq.merge(*pages, key=lambda read: read[0].at))

    def _page(self, chain: str, place: int) -> Iterator[Read]:
        events = following.page(chain, place, PAGE)
        self.is_behind |= len(events) == PAGE
        until = time.monotonic() + _SECONDS_A_CHAIN
        for start in range(0, len(events), _LOADED_AT_ONCE):
            if start and time.monotonic() >= until:
                self.is_behind = True
                return
            yield from self._some(events[start : start + _LOADED_AT_ONCE])

    def _some(self, events: Sequence[Event]) -> Iterator[Read]:
        unread = ("facts", "fact_report", "result", "whole_result", "headline")
        own = Action.objects.select_related("agent").defer(*unread)
        judged = [event.action_id for event in events if _is_judgement(event)]
        # With `retry_of=None` in the query, SQLite would take that column's index, and read every action.
        found = zip(judged, readable(own, judged), strict=True)
        actions = {pk: action for pk, action in found if action and action.retry_of_id is None}
        for event in events:
            observations: list[Observation] = []
            with passing_over(event):
                observations.extend(self._observations(event, actions))
            yield event, observations

    def _observations(self, event: Event, actions: Mapping[UUID | None, Action]) -> Iterator[Observation]:
        agent, at = self._by_chain.get(event.chain, ""), event.at.timestamp()
        if event.kind in REFUSALS:
            yield Observation(Kind.REFUSAL, at, agent, event.data.get("tool") or "", event.data["cause"])
        elif event.kind == "run.reported":
            reports = RunEvent.objects.filter(pk__in=event.data["events"]).order_by("pk")
            for code, data in reports.values_list("type", "data"):
                named = {"tool": data["tool"][:_TEXT_KEPT]} if isinstance(data.get("tool"), str) else {}
                yield Observation(Kind.REPORT, at, agent, code=code, data=named)
        elif _is_judgement(event) and (action := actions.get(event.action_id)) and not action.erased_at:
            tool = self._policy_of(action.policy_version_id).tools[action.tool]
            is_unchecked = any(verdict["code"] == "fact-unavailable" for verdict in action.trace)
            outcome = "unchecked" if is_unchecked else _OUTCOMES[event.data["status"]]
            action.facts = {}  # No detector reads them, and they can be large.
            proposal = replace(action.proposal, reason=action.reason[:_TEXT_KEPT])
            yield observing.of_action(tool, proposal, at=at, action=str(action.pk), outcome=outcome, mask=_mask)
