"""Floods: one agent's pending actions on one tool, once they have come in a burst."""

from collections import defaultdict
from dataclasses import dataclass, field
from statistics import median_low

from django.conf import settings
from django.db.models import Count, F, Min, Q, QuerySet, Window
from django.db.models.functions import Lag

from approvals.circumstances import Total
from approvals.models import Action, Status

_OUTLIER_FACTOR = 3
_MOST_OUTLIERS = 5


@dataclass
class Flood:
    agent: str
    tool: str
    count: int = 0
    totals: dict[str, int] = field(default_factory=dict)

    @property
    def actions(self) -> QuerySet[Action]:
        return Action.objects.filter(self.condition, status=Status.PENDING)

    @property
    def condition(self) -> Q:
        return Q(agent__name=self.agent, tool=self.tool)


def floods() -> list[Flood]:
    """A burst stays folded however long it waits, until few enough are left. Always two statements."""
    pending = Action.objects.filter(status=Status.PENDING)
    earlier = Window(Lag("created_at", settings.FLOOD_COUNT), partition_by=["agent", "tool"], order_by="created_at")
    in_burst = pending.annotate(span=F("created_at") - earlier).filter(span__lte=settings.FLOOD_WINDOW)
    bursting = set(in_burst.values_list("agent_id", "tool").distinct())
    found: dict[tuple[int, str], Flood] = {}
    sums = pending.values_list("agent_id", "agent__name", "tool", "currency")
    for agent_id, agent, tool, currency, count, total, _ in sums.annotate(
        count=Count("*"), total=Total("amount"), first=Min("created_at")
    ).order_by("first"):
        if (agent_id, tool) in bursting:
            flood = found.setdefault((agent_id, tool), Flood(agent, tool))
            flood.count += count
            flood.totals |= {currency: int(total)} if currency else {}
    return list(found.values())


@dataclass(frozen=True)
class Spread:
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


def spreads_of(flood: Flood) -> list[Spread]:
    amounts: dict[str, list[int]] = defaultdict(list)
    for currency, amount in flood.actions.exclude(currency="").order_by("amount").values_list("currency", "amount"):
        amounts[currency].append(amount or 0)
    return [Spread(currency, amounts[currency]) for currency in sorted(amounts)]


def outliers_of(flood: Flood, spreads: list[Spread]) -> list[Action]:
    """The amounts furthest from the median, if more than three times it or less than a third."""
    medians, far = {spread.currency: spread.median for spread in spreads}, Q(pk=None)
    for currency, median in medians.items():
        far |= Q(Q(amount__gt=median * _OUTLIER_FACTOR) | Q(amount__lt=median / _OUTLIER_FACTOR), currency=currency)
    odd = flood.actions.filter(far).only("headline", "amount", "currency")
    return sorted(odd, key=lambda it: -abs((it.amount or 0) - medians[it.currency]))[:_MOST_OUTLIERS]
