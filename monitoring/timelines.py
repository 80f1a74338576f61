"""Reading a run: its recorded actions, and the events that its agent reported."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cached_property
from itertools import accumulate
from typing import Any
from uuid import UUID

from django.db.models import BigIntegerField, Count, Exists, Max, Min, OuterRef, Q, QuerySet, Subquery, Sum

from agents.models import Agent
from approvals.lifecycle.chunking import CONTENT
from approvals.models import OPEN, Action, Status
from approvals.privacy.visibility import Visibility
from audit.models import Event
from core.aggregates import SafeSum
from monitoring.event_masking import EventMasking
from monitoring.models import RunEvent
from monitoring.runs import MODEL_CALL

RUNS_LISTED = 50
SMALL_BYTES, _BYTES_SHOWN = 600, 64 * 1024
_MAX_ROWS_READ = 10_000
_WITHOUT_EFFECT = (Status.FAILED, Status.DENIED, Status.EXPIRED, Status.CANCELLED)
_CONTRADICTED = (
    Q(recorded__isnull=True)
    | (Q(claimed_status=Status.SUCCEEDED) & ~Q(recorded=Status.SUCCEEDED))
    | Q(claimed_status__in=_WITHOUT_EFFECT, recorded=Status.SUCCEEDED)
)


@dataclass
class RunMoney:
    """In minor units. The first two are of actions that took effect, or may have."""

    currency: str
    unreviewed: int = 0
    reviewed: int = 0
    open: int = 0


class RunTimeline:
    def __init__(self, agent: Agent, label: str, now: datetime, visibility: Visibility) -> None:
        self.agent, self.label, self._now, self._visibility = agent, label, now, visibility
        self._actions = visibility.actions.filter(agent=agent, run=label)
        self._events = _events_of(agent, visibility).filter(run=label)

    @cached_property
    def claimed(self) -> dict[str, Any]:
        return self._events.aggregate(
            events=Count("*"),
            first=Min("created_at"),
            last=Max("created_at"),
            model_calls=Count("pk", filter=Q(type=MODEL_CALL)),
            tokens_in=Sum("input_tokens", default=0),
            tokens_out=Sum("output_tokens", default=0),
        )

    @cached_property
    def recorded(self) -> dict[str, Any]:
        return self._actions.aggregate(actions=Count("*"), first=Min("created_at"), last=Max("updated_at"))

    @property
    def length(self) -> int:
        return int(self.claimed["events"] + self.recorded["actions"])

    @property
    def span(self) -> tuple[datetime, datetime]:
        moments = [part[end] for part in (self.claimed, self.recorded) for end in ("first", "last") if part[end]]
        return min(moments), max(moments)

    @property
    def outcomes(self) -> list[tuple[str, int]]:
        counts = dict(self._actions.values_list("status").annotate(Count("pk")))
        return [(status, counts[status]) for status in Status.values if status in counts]

    @property
    def money(self) -> list[RunMoney]:
        found: dict[str, RunMoney] = {}
        counted = self._actions.exclude(status__in=_WITHOUT_EFFECT).filter(amount__isnull=False).order_by("currency")
        counted = counted.exclude(tool__in=self._visibility.masked_amounts)
        sums = counted.values_list("currency", "status", "reviewed").annotate(total=SafeSum("amount"))
        for currency, status, reviewed, total in sums:
            money = found.setdefault(currency, RunMoney(currency))
            if status in OPEN:
                money.open += int(total)
            elif reviewed:
                money.reviewed += int(total)
            else:
                money.unreviewed += int(total)
        return list(found.values())

    @property
    def waited(self) -> timedelta:
        """How long at least one of its actions was pending."""
        total, reached = timedelta(), None
        held = self._actions.filter(reviewed=True).order_by("judged_at")
        for began, decided_at, ended_at in held.values_list("judged_at", "decided_at", "ended_at"):
            if began:
                start, end = max(began, reached or began), decided_at or ended_at or self._now
                total, reached = total + max(end - start, timedelta()), max(start, end)
        return total

    def contradicted(self) -> QuerySet[RunEvent]:
        """Reported results that the record contradicts. `recorded` is the status, if the agent has the action."""
        named = self._visibility.actions.filter(pk=OuterRef("claimed_action"), agent=self.agent).values("status")
        claims = self._events.filter(claimed_action__isnull=False).annotate(recorded=Subquery(named))
        return claims.filter(_CONTRADICTED).defer("data").order_by("pk")

    def entries(self, start: int, stop: int, *, asked: str = "") -> list[Action | RunEvent]:
        """In the order of the agent's audit chain, which no clock and no agent can change.

        Once the large events fill a page, the data of the others is None, unless `asked` is the id of one.
        """
        proposal = Event.objects.filter(action_id=OuterRef("pk")).order_by("seq").values("seq")[:1]
        positioned = self._actions.annotate(position=Subquery(proposal, output_field=BigIntegerField()))
        of_actions = positioned.order_by("position").values_list("position", "pk")[:stop]
        of_events = self._events.order_by("pk").values_list("position", "pk")[:stop]
        keys = [key for _, key in sorted([*of_actions, *of_events], key=lambda it: it[0] or 0)[start:stop]]
        actions = self._actions.defer(*CONTENT)
        found: dict[Any, Action | RunEvent] = {
            it.pk: it for it in self._visibility.shown(actions.filter(pk__in=[k for k in keys if isinstance(k, UUID)]))
        }
        masking = EventMasking(self._actions, self._events, self._visibility.masks)
        events = self._events.filter(pk__in=[key for key in keys if isinstance(key, int)]).order_by("pk")
        listed = list(events.defer("data"))
        whole = events.exclude(pk__in=_left_out(listed, asked)).in_bulk()
        for event in listed:
            event.data = masking.data_of(whole[event.pk]) if event.pk in whole else None
            found[event.pk] = event
        return [found[key] for key in keys if key in found]


def _left_out(events: list[RunEvent], asked: str) -> list[int]:
    large = [it for it in events if it.size > SMALL_BYTES and str(it.pk) != asked]
    totals = accumulate(it.size for it in large)
    return [it.pk for it, total in zip(large, totals, strict=True) if total > _BYTES_SHOWN]


def _events_of(agent: Agent, visibility: Visibility) -> QuerySet[RunEvent]:
    """An agent's reports can mention anything that it does, so only those who may see all of that get them."""
    events = RunEvent.objects.filter(agent=agent)
    if visibility.sees_all:
        return events
    hidden = Action.objects.filter(agent=agent, run=OuterRef("run")).exclude(visibility.condition)
    return events.filter(~Exists(hidden)) if visibility.sees_all_of(agent.name) else events.none()


@dataclass
class RunSummary:
    label: str
    last_at: datetime
    events: int = 0
    outcomes: Counter[str] = field(default_factory=Counter)

    @property
    def by_outcome(self) -> Iterable[tuple[str, int]]:
        return [(status, self.outcomes[status]) for status in Status.values if self.outcomes[status]]


def recent_runs(agent: Agent, visibility: Visibility) -> list[RunSummary]:
    """Those named by the agent's latest actions and events, newest first."""
    actions, events = visibility.actions.filter(agent=agent), _events_of(agent, visibility)
    last: dict[str, datetime] = {}
    for rows in (actions, events):
        for label, at in rows.order_by("-created_at").values_list("run", "created_at")[:_MAX_ROWS_READ]:
            last[label] = max(at, last.get(label, at))
    last.pop("", None)
    runs = {it: RunSummary(it, last[it]) for it in sorted(last, key=last.__getitem__, reverse=True)[:RUNS_LISTED]}
    for label, status, count in actions.filter(run__in=runs).values_list("run", "status").annotate(Count("pk")):
        runs[label].outcomes[status] = count
    for label, count in events.filter(run__in=runs).values_list("run").annotate(Count("pk")):
        runs[label].events = count
    return list(runs.values())
