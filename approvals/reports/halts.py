"""What a halt did, and what it still holds."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.db.models import Q, QuerySet

from agents.models import Agent, Halt, Mode, Scope
from approvals.lifecycle.halting import REACHED, says_halted
from approvals.models import Action, Status
from approvals.privacy.visibility import Visibility
from audit import actors
from audit.chains import ADMINISTRATION
from audit.models import Event
from core.chunks import chunks
from policies.versions import current_policy

MOST_LISTED = 50


def halted_among(action_ids: Sequence[str]) -> list[str]:
    """The pending ones that tell their agent of a halt."""
    if not Halt.objects.filter(lifted_at=None).exists():
        return []
    pending = Action.objects.filter(status=Status.PENDING).values_list("pk", "reasons")
    return [
        str(action_id)
        for some in chunks(action_ids)
        for action_id, reasons in pending.filter(pk__in=some)
        if says_halted(reasons)
    ]


def _tools_in(zone: str) -> list[str]:
    return [name for name, tool in current_policy().tools.items() if tool.connector.zone == zone]


def covered_by(halt: Halt) -> QuerySet[Action]:
    """By the zones of the policy in force."""
    if halt.scope == Scope.ZONE:
        return Action.objects.filter(Q(agent__zone=halt.name) | Q(tool__in=_tools_in(halt.name)))
    named: dict[str, Q] = {Scope.AGENT: Q(agent__name=halt.name), Scope.TOOL: Q(tool=halt.name), Scope.ALL: Q()}
    return Action.objects.filter(named[halt.scope])


@dataclass(frozen=True)
class Some:
    ids: Sequence[Any]
    visibility: Visibility

    @property
    def count(self) -> int:
        return len(self.ids)

    @cached_property
    def first(self) -> list[Action]:
        return self.visibility.lines(self.ids[:MOST_LISTED])

    @property
    def more(self) -> int:
        return self.count - len(self.first)


@dataclass
class HaltReport:
    halt: Halt
    visibility: Visibility

    @cached_property
    def _passes(self) -> list[dict[str, Any]]:
        """One for each time that it was asked for, and went round the agents."""
        events = Event.objects.filter(chain=ADMINISTRATION, kind=REACHED).order_by("seq")
        return [data for data in events.values_list("data", flat=True) if data["halt"] == self.halt.pk]

    @property
    def is_confirmed(self) -> bool:
        return bool(self._passes) and not self._missed

    @cached_property
    def _missed(self) -> set[int]:
        """The agents that every pass found busy."""
        return set.intersection(*(set(it["unreached"]) for it in self._passes)) if self._passes else set()

    @cached_property
    def unreached(self) -> list[Agent]:
        return list(self.visibility.agents.filter(pk__in=self._missed))

    def _some(self, actions: QuerySet[Action]) -> Some:
        seen = actions.filter(self.visibility.condition).order_by("created_at", "pk")
        return Some(list(seen.values_list("pk", flat=True)), self.visibility)

    @cached_property
    def in_flight(self) -> Some:
        """The calls that had started, as they stand now."""
        return self._some(Action.objects.filter(pk__in={pk for it in self._passes for pk in it["in_flight"]}))

    @cached_property
    def stopped(self) -> Some:
        """Also those that a worker met first, and stopped at its recheck."""
        endings = (Status.CANCELLED, Status.UNKNOWN)
        ended = covered_by(self.halt).filter(status__in=endings, ended_at__gte=self.halt.created_at)
        # These two change no result. With them, an index finds what ended since the halt.
        ended = ended.filter(agent__in=list(Agent.objects.all()), updated_at__gte=self.halt.created_at)
        if self.halt.lifted_at:
            ended = ended.filter(ended_at__lte=self.halt.lifted_at)
        rows = sorted(ended.filter(self.visibility.condition).values_list("created_at", "pk", "reasons"))
        return Some([action_id for _, action_id, reasons in rows if says_halted(reasons)], self.visibility)

    @cached_property
    def pending(self) -> Some:
        return self._some(covered_by(self.halt).filter(status=Status.PENDING))

    @cached_property
    def others(self) -> list[Halt]:
        return [it for it in self.visibility.live_halts() if it.pk != self.halt.pk]

    @cached_property
    def supervised(self) -> list[Agent]:
        """The agents that it covers whose writes wait for a person even without it."""
        agents, name = self.visibility.agents.filter(active=True, mode=Mode.SUPERVISED), self.halt.name
        named: dict[str, Q] = {
            Scope.AGENT: Q(name=name),
            Scope.TOOL: Q(grants__tool__name=name),
            Scope.ZONE: Q(zone=name) | Q(grants__tool__name__in=_tools_in(name)),
            Scope.ALL: Q(),
        }
        return list(agents.filter(named[self.halt.scope]).distinct().order_by("name"))

    @property
    def started_by(self) -> str:
        return actors.name(self.halt.actor)

    @property
    def lifted_by(self) -> str:
        return actors.name(self.halt.lifted_by)
