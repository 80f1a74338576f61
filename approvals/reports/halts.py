"""What a halt stopped, and which actions it still blocks."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.db.models import Q, QuerySet

from agents.models import Agent, Halt, Mode, Scope
from agents.queries import live_halts
from approvals.lifecycle import states, stopping
from approvals.lifecycle.halting import REACHED
from approvals.lifecycle.recheck import HALTED
from approvals.models import Action, Status
from approvals.privacy.visibility import Visibility
from audit import actors
from audit.chains import ADMINISTRATION
from audit.models import Event
from core.chunks import chunks
from policies.versions import current_policy

MOST_LISTED = 50

_HELD = states.reason(
    HALTED.code, "A halt covers it. It stays pending, and cannot be approved until a person lifts the halt."
)


def says_halted(reasons: Sequence[dict[str, str]]) -> bool:
    return any(reason["code"] == HALTED.code for reason in reasons)


def halted_among(action_ids: Sequence[str]) -> list[str]:
    """The pending actions among these that a halt covers."""
    if not (halts := live_halts()):
        return []
    covers, wanted = stopping.coverage(halts), Action.objects.values_list("pk", "agent_id", "tool", "status")
    return [
        str(action_id)
        for batch in chunks(action_ids)
        for action_id, agent_id, tool, status in wanted.filter(pk__in=batch)
        if status == Status.PENDING and covers(agent_id, tool)
    ]


def show_halts(actions: Sequence[Action]) -> None:
    """Make the reasons of each pending action say whether a halt covers it. Do not save them afterwards.

    A halt writes to no pending action. Earlier releases stored this reason, so a stored one is dropped.
    """
    if pending := [action for action in actions if action.status == Status.PENDING]:
        covers = stopping.coverage(live_halts())
        for action in pending:
            own = [reason for reason in action.reasons if not says_halted([reason])]
            action.reasons = own + _HELD if covers(action.agent_id, action.tool) else own


def _tools_in(zone: str) -> list[str]:
    return [name for name, tool in current_policy().tools.items() if tool.connector.zone == zone]


def covered_by(halt: Halt) -> QuerySet[Action]:
    """The actions in the halt's scope, using the zones of the current policy."""
    if halt.scope == Scope.ZONE:
        return Action.objects.filter(Q(agent__zone=halt.name) | Q(tool__in=_tools_in(halt.name)))
    named: dict[str, Q] = {Scope.AGENT: Q(agent__name=halt.name), Scope.TOOL: Q(tool=halt.name), Scope.ALL: Q()}
    return Action.objects.filter(named[halt.scope])


@dataclass(frozen=True)
class ActionList:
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
    def _attempts(self) -> list[dict[str, Any]]:
        """The event data of each attempt to lock every agent. Repeating a halt makes another attempt."""
        events = Event.objects.filter(chain=ADMINISTRATION, kind=REACHED).order_by("seq")
        return [data for data in events.values_list("data", flat=True) if data["halt"] == self.halt.pk]

    @property
    def is_confirmed(self) -> bool:
        return bool(self._attempts) and not self._missed

    @cached_property
    def _missed(self) -> set[int]:
        """The agents that were busy in every attempt."""
        return set.intersection(*(set(it["unreached"]) for it in self._attempts)) if self._attempts else set()

    @cached_property
    def unreached(self) -> list[Agent]:
        return list(self.visibility.agents.filter(pk__in=self._missed))

    def _list(self, actions: QuerySet[Action]) -> ActionList:
        seen = actions.filter(self.visibility.condition).order_by("created_at", "pk")
        return ActionList(list(seen.values_list("pk", flat=True)), self.visibility)

    @cached_property
    def in_flight(self) -> ActionList:
        """The calls that had already started, with their current status."""
        return self._list(Action.objects.filter(pk__in={pk for it in self._attempts for pk in it["in_flight"]}))

    @cached_property
    def stopped(self) -> ActionList:
        """The actions that the halt ended, including those that a worker's recheck ended first."""
        endings = (Status.CANCELLED, Status.UNKNOWN)
        ended = covered_by(self.halt).filter(status__in=endings, ended_at__gte=self.halt.created_at)
        # These two conditions do not change the result. They let the query use an index.
        ended = ended.filter(agent__in=list(Agent.objects.all()), updated_at__gte=self.halt.created_at)
        if self.halt.lifted_at:
            ended = ended.filter(ended_at__lte=self.halt.lifted_at)
        rows = sorted(ended.filter(self.visibility.condition).values_list("created_at", "pk", "reasons"))
        return ActionList([action_id for _, action_id, reasons in rows if says_halted(reasons)], self.visibility)

    @cached_property
    def left_to_cancel(self) -> int:
        """How many more it stopped, which a worker has yet to cancel."""
        if self.halt.lifted_at:
            return 0
        queued = [condition & self.visibility.condition for condition in stopping.QUEUED]
        return sum(map(len, stopping.open_ids(queued, stopping.coverage([self.halt])).values()))

    @cached_property
    def pending(self) -> ActionList:
        return self._list(covered_by(self.halt).filter(status=Status.PENDING))

    @cached_property
    def others(self) -> list[Halt]:
        return [it for it in self.visibility.live_halts() if it.pk != self.halt.pk]

    @cached_property
    def supervised(self) -> list[Agent]:
        """The agents in its scope that are supervised, so that their writes need a review even after it is lifted."""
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
