"""Floods: pending actions of one agent on one tool that arrived in a burst. The queue shows each as one row."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from statistics import median_low
from typing import Any

from django.conf import settings
from django.db.models import Count, F, Max, Min, Q, QuerySet, RowRange, Window
from django.db.models.functions import Lag

from approvals.models import Action, Status
from approvals.privacy.visibility import Visibility, in_brief
from core.aggregates import SafeSum

_OUTLIER_FACTOR = 3
_MAX_OUTLIERS = 5


@dataclass
class Flood:
    agent: str
    tool: str
    visibility: Visibility
    count: int = 0
    totals: dict[str, int] = field(default_factory=dict)

    @property
    def actions(self) -> QuerySet[Action]:
        return self.visibility.actions.filter(self.condition, status=Status.PENDING)

    @property
    def shows_amounts(self) -> bool:
        return self.tool not in self.visibility.masked_amounts

    @property
    def condition(self) -> Q:
        return Q(agent__name=self.agent, tool=self.tool)


def floods(visibility: Visibility) -> list[Flood]:
    """A burst stays a flood, however old, until only one of its actions is pending. At most two queries."""
    groups = visibility.actions.filter(status=Status.PENDING).values_list("agent_id", "agent__name", "tool", "currency")
    sums = groups.annotate(count=Count("*"), total=SafeSum("amount"), first=Min("created_at"), last=Max("created_at"))
    found: dict[tuple[int, str], Flood] = {}
    arrivals: list[datetime] = []
    for agent_id, agent, tool, currency, count, total, *first_and_last in sums.order_by("first"):
        flood = found.setdefault((agent_id, tool), Flood(agent, tool, visibility))
        flood.count += count
        flood.totals |= {currency: int(total)} if currency and flood.shows_amounts else {}
        arrivals += first_and_last
    several = [key for key, flood in found.items() if flood.count > 1]
    bursting = _bursting({tool for _, tool in several}, arrivals) if several else set()
    return [found[key] for key in several if key in bursting]


def _bursting(tools: set[str], arrivals: list[datetime]) -> set[tuple[int, str]]:
    """Each (agent, tool) with a pending action from a burst. Decided actions count if they were pending with it."""
    first, last, window, count = min(arrivals), max(arrivals), settings.FLOOD_WINDOW, settings.FLOOD_COUNT
    is_pending = Q(status=Status.PENDING)
    was_pending = Q(tool__in=tools, decided_at__gte=first, created_at__range=(first - window, last + window))
    in_order: dict[str, Any] = {"partition_by": ["agent", "tool"], "order_by": "created_at"}
    burst = RowRange(start=-count, end=0)
    bursts = Action.objects.filter(is_pending | was_pending).annotate(
        span=F("created_at") - Window(Lag("created_at", count), **in_order),
        waiting=Window(Count("pk", filter=is_pending), frame=burst, **in_order),
        first_decided=Window(Min("decided_at"), frame=burst, **in_order),
    )
    waited_together = Q(first_decided=None) | Q(first_decided__gte=F("created_at"))
    found = bursts.filter(waited_together, span__lte=window, waiting__gt=0)
    return set(found.values_list("agent_id", "tool").distinct())


@dataclass(frozen=True)
class AmountDistribution:
    currency: str
    amounts: list[int]
    """In rising order."""

    @property
    def median(self) -> int:
        return median_low(self.amounts)

    @property
    def figures(self) -> list[tuple[str, int]]:
        amounts = self.amounts
        return [("Total", sum(amounts)), ("Smallest", amounts[0]), ("Median", self.median), ("Largest", amounts[-1])]


def amount_distributions(flood: Flood) -> list[AmountDistribution]:
    if not flood.shows_amounts:
        return []
    amounts: dict[str, list[int]] = defaultdict(list)
    for currency, amount in flood.actions.exclude(currency="").order_by("amount").values_list("currency", "amount"):
        amounts[currency].append(amount or 0)
    return [AmountDistribution(currency, amounts[currency]) for currency in sorted(amounts)]


def outliers_of(flood: Flood, distributions: list[AmountDistribution]) -> list[Action]:
    """The actions furthest from the median amount, among those over three times it or under a third of it."""
    medians, far = {distribution.currency: distribution.median for distribution in distributions}, Q(pk=None)
    for currency, median in medians.items():
        far |= Q(Q(amount__gt=median * _OUTLIER_FACTOR) | Q(amount__lt=median / _OUTLIER_FACTOR), currency=currency)
    odd = in_brief(flood.actions.filter(far))
    furthest = sorted(odd, key=lambda it: -abs((it.amount or 0) - medians[it.currency]))
    return flood.visibility.shown(furthest[:_MAX_OUTLIERS])
