"""Finding past actions."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from uuid import UUID

from django.contrib.auth.models import User
from django.db.models import Q, QuerySet

from agents.models import Agent
from approvals.models import Action, Review, Status
from approvals.queries import newest_first, past
from approvals.statements import stored_tools

_SELDOM = 300
_CLOCKS_DIFFER = timedelta(minutes=5)


@dataclass(frozen=True)
class Search:
    """All of these must hold, and one that is empty asks nothing. Subjects are given normalised."""

    anything: str = ""
    """An action's id, or the whole name of its subject, agent, tool or reviewer."""
    as_typed: str = ""
    """`anything` before it was normalised, which may also be a receipt."""
    agent: str = ""
    tool: str = ""
    subject: str = ""
    reviewer: str = ""
    run: str = ""
    status: str = ""
    without_pending: bool = False
    start: datetime | None = None
    end: datetime | None = None
    """The first instant that is left out."""

    def among(self, actions: QuerySet[Action]) -> QuerySet[Action]:
        """Every match, as one plain query. It may read the whole table."""
        asked = {
            "agent__name": self.agent,
            "tool": self.tool,
            "subject": self.subject,
            "run": self.run,
            "status": self.status,
            "created_at__gte": self.start,
            "created_at__lt": self.end,
        }
        actions = actions.filter(**{lookup: value for lookup, value in asked.items() if value})
        if self.reviewer:
            actions = actions.filter(_reviewed_by(self.reviewer))
        if self.anything:
            actions = actions.filter(_named(self.anything) | Q(receipt=self.as_typed))
        return actions.exclude(status=Status.PENDING) if self.without_pending else actions

    def page(self, actions: QuerySet[Action], *, cursor: str, size: int) -> tuple[list[Action], str | None]:
        """A page of `among`, found along indexes. Names are looked up first, so that the planner knows what is rare."""
        base = past(replace(self, anything="", agent="", reviewer="").among(Action.objects.all()), cursor)
        if self.agent:
            base = base.filter(_of_agent(self.agent, self.tool))
        # A way that is narrowed again must be whole: the matches may all lie past its first page.
        ways = [base]
        if self.anything:
            named = _ways_to_name(self.anything, base, None if self.reviewer else size)
            ways = [*named, base.filter(receipt=self.as_typed)]
        if self.reviewer:
            people = _people(self.reviewer)
            ways = [_latest_reviewed(way, person, size) for way in ways for person in people]
        if len(ways) == 1:
            return newest_first(actions & ways[0], cursor="", size=size)
        ids = [pk for way in ways for pk in way.order_by("-created_at", "-pk").values_list("pk", flat=True)[: size + 1]]
        return newest_first(actions.filter(pk__in=ids), cursor="", size=size)


def _of_agent(name: str, tool: str) -> Q:
    """A busy agent may seldom or never use a busy tool, which no statistics of the planner's would tell it."""
    own = Q(agent__in=list(Agent.objects.filter(name=name).values_list("pk", flat=True)))
    if not tool:
        return own
    uses = list(Action.objects.filter(own, tool=tool).order_by("ended_at").values_list("pk", flat=True)[:_SELDOM])
    return Q(pk__in=uses) if len(uses) < _SELDOM else own


def _people(name: str) -> list[int]:
    return list(User.objects.filter(username__iexact=name).values_list("pk", flat=True))


def _ways_to_name(text: str, base: QuerySet[Action], size: int | None) -> list[QuerySet[Action]]:
    """Apart, each has an index that suits it. Joined by OR they have none."""
    ways = [base.filter(subject=text)]
    ways += [base.filter(tool=tool) for tool in stored_tools() if tool.lower() == text.lower()]
    ways += [base.filter(agent=pk) for pk in Agent.objects.filter(name__iexact=text).values_list("pk", flat=True)]
    for person in _people(text):
        reviewed = Review.objects.filter(reviewer=person).values("action_id")
        ways.append(base.filter(pk__in=reviewed) if size is None else _latest_reviewed(base, person, size))
    with suppress(ValueError):
        ways.append(base.filter(pk=UUID(text)))
    return ways


def _latest_reviewed(actions: QuerySet[Action], person: int, size: int) -> QuerySet[Action]:
    """The newest page, and one more, of those that this person reviewed.

    A review comes after its action. So once that many are found, no earlier review can be of a newer action.
    """
    reviews = Review.objects.filter(reviewer=person, action__in=actions).order_by("-created_at")
    most = size + size // 2 + 2
    while True:
        latest = list(reviews.values_list("action_id", "action__created_at", "created_at")[:most])
        newest = sorted({(proposed_at, action_id) for action_id, proposed_at, _ in latest}, reverse=True)[: size + 1]
        if len(latest) < most or (len(newest) > size and latest[-1][2] < newest[-1][0] - _CLOCKS_DIFFER):
            return Action.objects.filter(pk__in=[action_id for _, action_id in newest])
        most *= 2


def _reviewed_by(name: str) -> Q:
    return Q(pk__in=Review.objects.filter(reviewer__username__iexact=name).values("action_id"))


def _named(text: str) -> Q:
    found = Q(subject=text) | Q(tool__iexact=text) | Q(agent__in=Agent.objects.filter(name__iexact=text))
    with suppress(ValueError):
        found |= Q(pk=UUID(text))
    return found | _reviewed_by(text)


def in_chunks(actions: QuerySet[Action], size: int) -> Iterator[list[Action]]:
    """Newest first. Each chunk is a query of its own, so a slow reader holds no cursor and no snapshot."""
    cursor: str | None = ""
    while cursor is not None:
        chunk, cursor = newest_first(actions, cursor=cursor, size=size)
        yield chunk
