"""What each agent has been doing, in a few statements for the whole fleet."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from django.db.models import Count, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import TruncHour

from agents.models import Agent, Halt
from approvals.models import Action, Status
from approvals.privacy.visibility import Visibility
from core.aggregates import SafeSum
from monitoring.incidents import alerts_for
from monitoring.models import Alert, AlertState
from policies.exposure.bounds import PERIOD, Exposure
from policies.exposure.paths import OTHER_CURRENCIES
from policies.queries import exposure_under

HOURS = 24
DECIDED = Q(decided_at__isnull=False)
APPROVED = DECIDED & ~Q(status=Status.DENIED)


@dataclass(frozen=True)
class Spending:
    currency: str
    spent: int
    most: int | None
    """Its exposure. None is unbounded."""


@dataclass
class AgentStatus:
    agent: Agent
    since: datetime
    """The start of the first hour that is counted."""
    halt: Halt | None = None
    by_hour: list[int] = field(default_factory=lambda: [0] * HOURS)
    """Proposals, with the current hour last."""
    approved: int = 0
    decided: int = 0
    """By people."""
    pending: int = 0
    last_active_at: datetime | None = None
    spending: list[Spending] = field(default_factory=list)
    alerts: list[Alert] = field(default_factory=list)
    is_whole: bool = True
    """False if the reader sees only some of its tools, and so not its exposure."""

    @property
    def proposed(self) -> int:
        return sum(self.by_hour)

    @property
    def approval_rate(self) -> float | None:
        return self.approved / self.decided if self.decided else None


def first_hour_of(now: datetime) -> datetime:
    return now.replace(minute=0, second=0, microsecond=0) - timedelta(hours=HOURS - 1)


def unreviewed(actions: QuerySet[Action], now: datetime) -> QuerySet[Action]:
    """The actions with an amount that policy alone approved, and that count against the exposure."""
    return actions.filter(reviewed=False, counted_at__gt=now - PERIOD, amount__isnull=False)


def agent_statuses(visibility: Visibility, now: datetime, only: list[str] | None = None) -> list[AgentStatus]:
    """Over the last day. Agents with an open alert or a halt come first."""
    agents = visibility.agents.filter(Q(active=True) if only is None else Q(name__in=only))
    first_hour = first_hour_of(now)
    found = {agent.pk: AgentStatus(agent, first_hour) for agent in agents.select_related("owner")}
    actions = visibility.actions.filter(agent__in=list(found)).order_by()
    hours = actions.filter(created_at__gte=first_hour).values_list("agent", TruncHour("created_at", tzinfo=now.tzinfo))
    counts = (Count("pk"), Count("pk", filter=DECIDED), Count("pk", filter=APPROVED))
    for agent_id, hour, proposed, by_people, approved in hours.annotate(a=counts[0], b=counts[1], c=counts[2]):
        status = found[agent_id]
        status.by_hour[min((hour - first_hour) // timedelta(hours=1), HOURS - 1)] += proposed
        status.decided += by_people
        status.approved += approved
    for agent_id, count in actions.filter(status=Status.PENDING).values_list("agent").annotate(Count("pk")):
        found[agent_id].pending = count
    spent: dict[int, Counter[str]] = defaultdict(Counter)
    summed = unreviewed(actions, now).exclude(tool__in=visibility.masked_amounts)
    for agent_id, currency, total in summed.values_list("agent", "currency").annotate(SafeSum("amount")):
        spent[agent_id][currency] = int(total)
    links = Alert.agents.through.objects.filter(alert__in=alerts_for(visibility).filter(state=AlertState.OPEN))
    for link in links.filter(agent__in=list(found)).select_related("alert"):
        found[link.agent_id].alerts.append(link.alert)
    # As a range, so that only the agent's own index has this order. PostgreSQL might else walk all actions by time.
    own = visibility.actions.filter(agent__gte=OuterRef("pk"), agent__lte=OuterRef("pk"))
    latest = own.order_by("-agent_id", "-created_at").values("created_at")[:1]
    last_active = dict(agents.values_list("pk", Subquery(latest)))
    exposures, halts = {it.agent: it for it in exposure_under(visibility.policy)}, visibility.live_halts()
    for agent_id, status in found.items():
        agent = status.agent
        status.last_active_at = last_active.get(agent_id)
        status.halt = next((it for it in halts if it.covers(agent=agent.name, tool="", zones=[agent.zone])), None)
        status.is_whole = visibility.sees_all_of(agent.name)
        status.spending = _spending(spent[agent_id], exposures.get(agent.name) if status.is_whole else None)
    return sorted(found.values(), key=lambda it: (not it.alerts, not it.halt, it.agent.name))


def _spending(spent: Counter[str], exposure: Exposure | None) -> list[Spending]:
    bounds = {bound.currency: bound.most for bound in (exposure.money if exposure else ())}
    others = bounds.pop(OTHER_CURRENCIES, 0)
    return [Spending(code, spent[code], bounds.get(code, others)) for code in sorted({*spent, *bounds})]
