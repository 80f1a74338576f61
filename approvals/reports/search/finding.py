"""Finding actions, and counting them, without reading many."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from functools import cached_property, reduce
from operator import or_
from typing import Any, NamedTuple
from uuid import UUID

from django.contrib.auth.models import User
from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.db.models.lookups import IsNull

from agents.models import Agent
from approvals.lifecycle import search_index
from approvals.lifecycle.search_index import Term
from approvals.lifecycle.search_text import normalised, searchable_text, whole_line
from approvals.models import Action, Review, SearchEntry, Status
from approvals.privacy.visibility import Visibility
from approvals.reports.queries import cursor_after, newest_first, past
from approvals.reports.search.words import Words
from policies.engine.proposals import fold

MOST_COUNTED, MOST_COUNTED_BY_WORDS = 10_000, 1000
_RECENT, _RECENT_IF_FILTERED = 2000, 10_000
_SELDOM = 300
_MOST_CHECKED, _CHECKED_AT_ONCE = 5000, 100
_CLOCKS_DIFFER = timedelta(minutes=5)

_ALLOWED = Q(reviewed=False, judged_at__isnull=False) & ~Q(status=Status.DENIED)
_DENIED = Q(reviewed=False, status=Status.DENIED)
POLICY_OUTCOMES = {
    "allow": _ALLOWED,
    "review": Q(reviewed=True),
    "decided": Q(reviewed=True, decided_at__isnull=False),
    "deny": _DENIED,
    "judged": _ALLOWED | _DENIED | Q(reviewed=True),
    "unjudged": Q(reviewed=False, judged_at=None) & ~Q(status=Status.DENIED),
}


class Count(NamedTuple):
    number: int
    is_exact: bool = True
    """If not, there are more."""


@dataclass(frozen=True)
class Search:
    """All of these must hold, and one that is empty asks nothing. A subject is given normalised."""

    words: Words = field(default_factory=Words)
    agent: str = ""
    tool: str = ""
    subject: str = ""
    reviewer: str = ""
    run: str = ""
    status: str = ""
    policy: str = ""
    """One of `POLICY_OUTCOMES`."""
    ids: Sequence[UUID] | None = None
    """Only among these few."""
    without_pending: bool = False
    start: datetime | None = None
    end: datetime | None = None
    """The first instant that is left out."""
    visibility: Visibility | None = None
    """Whose search it is. They find only what they see, and nothing by a value that is masked for them."""

    def among(self, actions: QuerySet[Action]) -> QuerySet[Action]:
        """Every match, as one plain query. It reads all of `actions`, so it is for a few, such as the queue."""
        ways = (way.condition & _holding(way.terms) & way.reviewed for way in self._ways)
        found = actions.filter(reduce(or_, ways))
        if not self._masked_tools:
            return found
        doubtful = list(found.filter(tool__in=self._masked_tools)[:_MOST_CHECKED])
        return found.filter(~Q(tool__in=self._masked_tools) | Q(pk__in=[it.pk for it in self._truly(doubtful)]))

    def page(self, actions: QuerySet[Action], *, cursor: str, size: int) -> tuple[list[Action], str | None]:
        """A page of `among`, found along indexes. It is short if too many matched only by masked values."""
        if not self._masked_tools:
            return self._page(actions, cursor, size)
        found: list[Action] = []
        following: str | None = cursor
        for _ in range(0, _MOST_CHECKED, step := max(size + 1, _CHECKED_AT_ONCE)):
            if following is None or len(found) > size:
                break
            some, following = self._page(actions, following, step)
            found += self._truly(some)
        return found[:size], cursor_after(found[size - 1]) if len(found) > size else following

    def _page(self, actions: QuerySet[Action], cursor: str, size: int) -> tuple[list[Action], str | None]:
        first, *others = self._ways
        if not (others or first.terms or self.reviewer):
            return newest_first(actions.filter(first.condition), cursor=cursor, size=size)
        ids = [pk for way in self._ways for pk in way.newest(cursor, size + 1)]
        return newest_first(actions.filter(pk__in=ids), cursor="", size=size)

    def count(self) -> Count:
        most = MOST_COUNTED_BY_WORDS if self.words.terms else MOST_COUNTED
        if self._masked_tools and any(way.count(1) for way in self._in_masked_tools):
            brief = Action.objects.only("tool", "created_at", "status", "expires_at", "requirements", "judged_at")
            found, following = self.page(brief, cursor="", size=MOST_COUNTED_BY_WORDS)
            return Count(len(found), following is None)
        number = sum(way.count(most + 1) for way in self._ways)
        return Count(min(number, most), number <= most)

    def in_chunks(self, actions: QuerySet[Action], size: int) -> Iterator[list[Action]]:
        """Newest first. Each chunk is read by itself, so a slow reader holds no cursor and no snapshot."""
        cursor: str | None = ""
        while cursor is not None:
            chunk, cursor = self.page(actions, cursor=cursor, size=size)
            yield chunk

    @cached_property
    def _masked_tools(self) -> list[str]:
        """Those whose matches must be checked. The index holds their real values, as their rows do."""
        asks_for_values = self.words.terms or self.words.date or self.subject
        return list(self.visibility.masks) if self.visibility and asks_for_values else []

    @property
    def _in_masked_tools(self) -> "list[_Way]":
        return [replace(way, filters=way.filters & Q(tool__in=self._masked_tools)) for way in self._ways]

    def _truly(self, found: Sequence[Action]) -> list[Action]:
        """Those that still match as the person would read them."""
        assert self.visibility
        masked = {
            it.pk: shown for it, shown in zip(found, self.visibility.shown(found), strict=True) if shown is not it
        }
        reviewers = search_index.reviewers_of([it.pk for it in masked.values() if it.reviewed])
        return [it for it in found if it.pk not in masked or self._holds(masked[it.pk], reviewers.get(it.pk, ()))]

    def _holds(self, action: Action, reviewers: Sequence[str]) -> bool:
        text, words = searchable_text(action, reviewers), self.words
        terms = list(words.terms)
        if words.date and words.day and not words.day[0] <= action.created_at < words.day[1]:
            terms.append((words.date.text,))
        return self.subject in ("", action.subject) and all(any(piece in text for piece in term) for term in terms)

    @cached_property
    def _ways(self) -> "list[_Way]":
        """No action is found by two of them. Names are looked up first, so that the planner knows what is rare."""
        asked = {"tool": self.tool, "subject": self.subject, "run": self.run, "status": self.status}
        filters = Q(**{column: value for column, value in asked.items() if value})
        filters &= POLICY_OUTCOMES[self.policy] if self.policy else Q()
        filters &= Q() if self.ids is None else Q(pk__in=self.ids)
        if self.agent:
            filters &= _of_agent(self.agent, self.tool)
        elif self.run:  # Its index starts with the agent.
            filters &= Q(agent__in=list(Agent.objects.values_list("pk", flat=True)))
        filters &= self.visibility.condition if self.visibility else Q()
        span = {"created_at__gte": self.start, "created_at__lt": self.end}
        way = _Way(
            filters=filters & ~Q(status=Status.PENDING) if self.without_pending else filters,
            span=Q(**{lookup: value for lookup, value in span.items() if value}),
            people=people_named(self.reviewer) if self.reviewer else None,
            terms=self.words.terms,
            names=[normalised(name) for name in (self.agent, self.tool, self.subject, self.reviewer) if name],
            recent=_RECENT_IF_FILTERED if filters or self.start or self.end else _RECENT,
        )
        if not (self.words.date and self.words.day):
            return [way]
        that_day = Q(created_at__gte=self.words.day[0], created_at__lt=self.words.day[1])
        return [
            replace(way, span=way.span & that_day, recent=_RECENT_IF_FILTERED),
            replace(way, span=way.span & ~that_day, terms=(*way.terms, (self.words.date.text,))),
        ]


@dataclass(frozen=True)
class _Way:
    """A common word is found soonest by reading the newest actions, and a rare one by the index. It tries both."""

    filters: Q
    span: Q
    """Of `created_at`, which entries have too."""
    people: list[int] | None
    terms: Sequence[Term]
    names: list[str]
    """What the filters ask for that is also in an entry, and so narrows a look-up."""
    recent: int
    """How many of the newest are read."""

    @property
    def condition(self) -> Q:
        return self.filters & self.span

    @property
    def reviewed(self) -> Q:
        if self.people is None:
            return Q()
        return _exists(Review.objects.filter(reviewer__in=self.people, action=OuterRef("pk")))

    def newest(self, cursor: str, most: int) -> list[UUID]:
        actions = past(Action.objects.filter(self.condition), cursor)
        if not self.terms:
            ways = [actions] if self.people is None else [_latest_reviewed(actions, it, most) for it in self.people]
            return [pk for way in ways for pk in _newest_ids(way, most)]
        recent, are_all = self._among_recent(actions)
        found = _newest_ids(recent, most)
        if are_all or len(found) == most:
            return found
        return search_index.read(
            lambda: _newest_ids(past(self._entries(), cursor, key="action_id"), most, key="action_id")
        )

    def count(self, most: int) -> int:
        actions = Action.objects.filter(self.condition)
        if not self.terms:
            return (actions if self.people is None else _first_reviews(actions, self.people))[:most].count()
        recent, are_all = self._among_recent(actions)
        number = recent[:most].count()
        return number if are_all or number == most else search_index.read(lambda: self._entries()[:most].count())

    def _among_recent(self, actions: QuerySet[Action]) -> tuple[QuerySet[Action], bool]:
        """The matches among the newest of these, and whether none is older."""
        edge = actions.order_by("-created_at").values_list("created_at", flat=True)[self.recent : self.recent + 1]
        recent = actions.filter(created_at__gte=edge[0]) if edge else actions
        return recent.filter(_holding(self.terms), self.reviewed), not edge

    def _entries(self) -> QuerySet[SearchEntry]:
        entries = search_index.looked_up([*self.terms, *((whole_line(name),) for name in self.names)]).filter(self.span)
        if not (self.filters or self.reviewed):
            return entries
        return entries.filter(_exists(Action.objects.filter(self.filters, self.reviewed, pk=OuterRef("action_id"))))


def _first_reviews(actions: QuerySet[Action], people: list[int]) -> QuerySet[Review]:
    """One for each of these actions that they reviewed, so that counting can stop early."""
    reviews = Review.objects.filter(reviewer__in=people).order_by()
    earlier = reviews.filter(action=OuterRef("action"), pk__lt=OuterRef("pk"))
    return reviews.filter(_exists(actions.filter(pk=OuterRef("action"))), ~_exists(earlier))


def _newest_ids(rows: QuerySet[Any], most: int, *, key: str = "pk") -> list[UUID]:
    return list(rows.order_by("-created_at", f"-{key}").values_list(key, flat=True)[:most])


def _exists(rows: QuerySet[Any]) -> Q:
    """Asked of one row at a time. The planner could turn an EXISTS into a join that starts from the wrong side."""
    return Q(IsNull(Subquery(rows.order_by().values("pk")[:1]), False))


def _holding(terms: Sequence[Term]) -> Q:
    return _exists(search_index.checked(terms).filter(action=OuterRef("pk"))) if terms else Q()


def people_named(name: str) -> list[int]:
    """Compared here, since SQLite knows the case of ASCII letters only."""
    return [pk for pk, username in User.objects.values_list("pk", "username") if fold(username) == fold(name)]


def _of_agent(name: str, tool: str) -> Q:
    """A busy agent may seldom or never use a busy tool, which no statistics of the planner's would tell it."""
    own = Q(agent__in=list(Agent.objects.filter(name=name).values_list("pk", flat=True)))
    if not tool:
        return own
    uses = list(Action.objects.filter(own, tool=tool).order_by("ended_at").values_list("pk", flat=True)[:_SELDOM])
    return Q(pk__in=uses) if len(uses) < _SELDOM else own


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
