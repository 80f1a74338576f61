"""An alert's incident: what was tried, what ran, and what it cost.

It is read from the actions' current rows, so it reflects every later decision and erasure.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from itertools import product
from typing import Any

from django.db.models import Count, Exists, Max, OuterRef, Q, QuerySet

from approvals.models import OPEN, Action, Status
from approvals.privacy.visibility import Visibility
from core.aggregates import SafeSum
from monitoring.detectors.base import Activity
from monitoring.models import Alert, AlertItem, RunEvent

OUTCOMES: dict[str, tuple[Status, ...]] = {
    "ran": (Status.SUCCEEDED,),
    "unknown": (Status.UNKNOWN,),
    "waiting": OPEN,
    "stopped": (Status.DENIED, Status.CANCELLED, Status.EXPIRED, Status.FAILED),
}
REFUSED = "refused"
_AROUND = timedelta(minutes=5)
_INSTANT = timedelta(microseconds=1)


@dataclass(frozen=True)
class AttemptCount:
    tool: str
    status: str
    """An action's, or REFUSED."""
    cause: str
    """The code of a refusal, or of policy's denial."""
    count: int


@dataclass
class Cost:
    count: int = 0
    amount: int = 0


@dataclass(frozen=True)
class NearbyActivity:
    """What one agent had carried out in the minutes before an incident, or after it."""

    agent: str
    is_before: bool
    period: tuple[datetime, datetime]
    count: int
    amounts: dict[str, int]


def alerts_for(visibility: Visibility) -> QuerySet[Alert]:
    """An alert's summary covers all that the detector counted, so its reader must see every tool and agent in it."""
    if visibility.sees_all:
        return Alert.objects.all()
    counted = AlertItem.objects.filter(alert=OuterRef("pk"), is_counted=True)
    named = Alert.agents.through.objects.filter(alert=OuterRef("pk"))
    hidden = Exists(counted.exclude(tool__in=visibility.tools)) | Exists(named.exclude(agent__in=visibility.agents))
    return Alert.objects.filter(Exists(counted), ~hidden)


def counted_since(alert: Alert, version: int) -> int:
    return alert.items.filter(is_counted=True, version__gt=version, version__lte=alert.version).count()


@dataclass
class IncidentReport:
    alert: Alert
    visibility: Visibility

    def actions(self, **of_items: Any) -> QuerySet[Action]:
        if not self.alert.version:
            return self.visibility.actions.filter(pk__in=self.alert.actions)
        return self.visibility.actions.filter(pk__in=self._items(Activity.ACTION).filter(**of_items).values("action"))

    def refusals(self) -> QuerySet[AlertItem]:
        return self._items(Activity.REFUSAL)

    def _items(self, kind: Activity) -> QuerySet[AlertItem]:
        """Only up to the version that was loaded, so that a page shows all that closing from it covers."""
        items = self.alert.items.filter(kind=kind, version__lte=self.alert.version)
        return items if self.visibility.sees_all else items.filter(tool__in=self.visibility.tools)

    @property
    def _sum(self) -> SafeSum:
        return SafeSum("amount", filter=~Q(tool__in=self.visibility.masked_amounts), default=0)

    @cached_property
    def attempts(self) -> list[AttemptCount]:
        """The most common first."""
        refused = self.refusals().values_list("tool", "cause").annotate(Count("pk"))
        found = [AttemptCount(tool, REFUSED, cause, count) for tool, cause, count in refused]
        if self.alert.version:
            made = self._items(Activity.ACTION).filter(action__status__in=Status.values)
            rows = made.values_list("action__tool", "action__status", "cause").annotate(Count("pk"))
            found += [AttemptCount(*row) for row in rows]
        else:
            listed = self.actions().values_list("tool", "status").annotate(Count("pk"))
            found += [AttemptCount(tool, status, "", count) for tool, status, count in listed]
        return sorted(found, key=lambda it: (-it.count, it.tool, it.status, it.cause))

    def count_of(self, status: str) -> int:
        return sum(it.count for it in self.attempts if it.status == status)

    @cached_property
    def costs(self) -> Mapping[str, Mapping[str, Cost]]:
        """By currency, then by outcome. Actions with no amount come last, under an empty currency."""
        costs: dict[str, dict[str, Cost]] = {}
        rows = self.actions().values_list("currency", "status").annotate(Count("pk"), total=self._sum)
        for currency, status, count, amount in sorted(rows, key=lambda row: (not row[0], row[0])):
            for outcome, cost in costs.setdefault(currency, {it: Cost() for it in OUTCOMES}).items():
                if status in OUTCOMES[outcome]:
                    cost.count += count
                    cost.amount += int(amount or 0)
        return costs

    @cached_property
    def reports(self) -> int:
        return self._items(Activity.REPORT).count()

    @cached_property
    def runs(self) -> list[tuple[str, str]]:
        """Each one's agent and label, the latest first. A refusal names no run, so runs are then found by time."""
        alert = self.alert
        if own := _runs_of(self.actions()):
            return own
        period = self.just_before, alert.last_seen_at + _AROUND
        around = {"agent__in": list(alert.agents.all()), "created_at__range": period}
        events = RunEvent.objects.filter(
            agent__name__in=[it.name for it in alert.agents.all() if self.visibility.sees_all_of(it.name)]
        )
        return list(
            dict.fromkeys(run for it in (events, self.visibility.actions) for run in _runs_of(it.filter(**around)))
        )

    @property
    def just_before(self) -> datetime:
        return (self.alert.began_at or self.alert.raised_at) - _AROUND

    @cached_property
    def agents_with_more(self) -> list[str]:
        """Those that proposed something just before the incident, or since. The incident's sums leave that out."""
        before = self.visibility.actions.filter(
            created_at__gte=self.just_before, created_at__lt=self.just_before + _AROUND
        )
        since = self.visibility.actions.filter(created_at__gt=self.alert.last_seen_at)
        agents = self.alert.agents.order_by("name")
        return [it.name for it in agents if since.filter(agent=it).exists() or before.filter(agent=it).exists()]

    @cached_property
    def nearby(self) -> list[NearbyActivity]:
        began, ended = self.just_before + _AROUND, self.alert.last_seen_at
        periods = {True: (self.just_before, began - _INSTANT), False: (ended + _INSTANT, ended + _AROUND)}
        found = []
        for name, (is_before, period) in product(self.agents_with_more, periods.items()):
            ran = self.visibility.actions.filter(agent__name=name, status=Status.SUCCEEDED, created_at__range=period)
            if rows := list(ran.values_list("currency").annotate(Count("pk"), total=self._sum).order_by("currency")):
                amounts = {currency: int(amount) for currency, _, amount in rows if currency}
                found.append(NearbyActivity(name, is_before, period, sum(count for _, count, _ in rows), amounts))
        return found


def _runs_of(rows: QuerySet[Any]) -> list[tuple[str, str]]:
    runs = rows.exclude(run="").values_list("agent__name", "run").annotate(last=Max("created_at")).order_by("-last")
    return [(agent, label) for agent, label, _ in runs]
