"""Finding and counting actions through indexes, so that few rows are read."""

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
from approvals.lifecycle.chunking import chunks_to_read
from approvals.lifecycle.search_index import Term
from approvals.lifecycle.search_text import normalised, searchable_text, whole_line
from approvals.models import Action, Review, SearchEntry, Status
from approvals.privacy.masking import masked_all
from approvals.privacy.visibility import Visibility
from approvals.reports.queries import cursor_after, from_cursor, newest_in_brief
from approvals.reports.search.words import SearchTerms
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


class ResultCount(NamedTuple):
    number: int
    is_exact: bool = True
    """False if there are more than `number`."""


@dataclass(frozen=True)
class ActionSearch:
    """An action must match every field that is not empty. `subject` must be normalised."""

    words: SearchTerms = field(default_factory=SearchTerms)
    agent: str = ""
    tool: str = ""
    subject: str = ""
    reviewer: str = ""
    run: str = ""
    status: str = ""
    policy: str = ""
    """One of `POLICY_OUTCOMES`."""
    ids: Sequence[UUID] | None = None
    """Search only these actions. Keep the list short."""
    without_pending: bool = False
    start: datetime | None = None
    end: datetime | None = None
    """Exclusive."""
    visibility: Visibility | None = None
    """Who is searching. They find only visible actions, and never by a value that is masked for them."""

    def among(self, actions: QuerySet[Action]) -> QuerySet[Action]:
        """Every match, as one query. It scans all of `actions`, so use it on small sets such as the queue."""
        queries = (query.condition & _containing(query.terms) & query.reviewed for query in self._queries)
        found = actions.filter(reduce(or_, queries))
        if not self._masked_tools:
            return found
        unchecked = list(found.filter(tool__in=self._masked_tools)[:_MOST_CHECKED])
        confirmed = [it.pk for it in self._matching_when_masked(unchecked)]
        return found.filter(~Q(tool__in=self._masked_tools) | Q(pk__in=confirmed))

    def page(self, actions: QuerySet[Action], *, cursor: str, size: int) -> tuple[list[Action], str | None]:
        """One page of `among`, found through indexes. It may be short if many rows matched only by masked values."""
        if not self._masked_tools:
            return self._page(actions, cursor, size)
        found: list[Action] = []
        following: str | None = cursor
        for _ in range(0, _MOST_CHECKED, step := max(size + 1, _CHECKED_AT_ONCE)):
            if following is None or len(found) > size:
                break
            batch, following = self._page(actions, following, step)
            found += self._matching_when_masked(batch)
        return found[:size], cursor_after(found[size - 1]) if len(found) > size else following

    def _page(self, actions: QuerySet[Action], cursor: str, size: int) -> tuple[list[Action], str | None]:
        first, *others = self._queries
        if not (others or first.terms or self.reviewer):
            return newest_in_brief(actions.filter(first.condition), cursor=cursor, size=size)
        ids = [pk for query in self._queries for pk in query.newest(cursor, size + 1)]
        return newest_in_brief(actions.filter(pk__in=ids), cursor="", size=size)

    def count(self) -> ResultCount:
        limit = MOST_COUNTED_BY_WORDS if self.words.terms else MOST_COUNTED
        if self._masked_tools and any(query.count(1) for query in self._in_masked_tools):
            brief = Action.objects.only("tool", "created_at", "status", "expires_at", "requirements", "judged_at")
            found, following = self.page(brief, cursor="", size=MOST_COUNTED_BY_WORDS)
            return ResultCount(len(found), following is None)
        number = sum(query.count(limit + 1) for query in self._queries)
        return ResultCount(min(number, limit), number <= limit)

    def in_chunks(self, actions: QuerySet[Action], size: int) -> Iterator[list[Action]]:
        """Newest first. Each chunk has its own query, so a slow reader holds no database cursor or snapshot."""
        cursor: str | None = ""
        while cursor is not None:
            chunk, cursor = self.page(actions, cursor=cursor, size=size)
            yield chunk

    @cached_property
    def _masked_tools(self) -> list[str]:
        """The tools whose matches must be checked again after masking, since the index holds the real values."""
        asks_for_values = self.words.terms or self.words.date or self.subject
        return list(self.visibility.masks) if self.visibility and asks_for_values else []

    @property
    def _in_masked_tools(self) -> "list[_SearchQuery]":
        return [replace(query, filters=query.filters & Q(tool__in=self._masked_tools)) for query in self._queries]

    def _matching_when_masked(self, found: Sequence[Action]) -> list[Action]:
        """The actions that still match once they are masked for this person."""
        assert self.visibility
        hidden = [it.pk for it in found if it.tool in self.visibility.masks and not self.visibility.can_decide(it)]
        lost = set()
        for some in chunks_to_read(hidden):
            whole = Action.objects.select_related("agent").filter(pk__in=some)
            reviewers = search_index.reviewers_of([it.pk for it in whole if it.reviewed])
            masked = masked_all(list(whole), self.visibility.masks)
            lost |= {it.pk for it in masked if not self._matches(it, reviewers.get(it.pk, ()))}
        return [it for it in found if it.pk not in lost]

    def _matches(self, action: Action, reviewers: Sequence[str]) -> bool:
        text, words = searchable_text(action, reviewers), self.words
        terms = list(words.terms)
        if words.date and words.day and not words.day[0] <= action.created_at < words.day[1]:
            terms.append((words.date.text,))
        return self.subject in ("", action.subject) and all(any(piece in text for piece in term) for term in terms)

    @cached_property
    def _queries(self) -> "list[_SearchQuery]":
        """Queries with no match in common. Names are resolved to ids first, so that the planner knows what is rare."""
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
        query = _SearchQuery(
            filters=filters & ~Q(status=Status.PENDING) if self.without_pending else filters,
            span=Q(**{lookup: value for lookup, value in span.items() if value}),
            people=people_named(self.reviewer) if self.reviewer else None,
            terms=self.words.terms,
            names=[normalised(name) for name in (self.agent, self.tool, self.subject, self.reviewer) if name],
            recent=_RECENT_IF_FILTERED if filters or self.start or self.end else _RECENT,
        )
        if not (self.words.date and self.words.day):
            return [query]
        that_day = Q(created_at__gte=self.words.day[0], created_at__lt=self.words.day[1])
        return [
            replace(query, span=query.span & that_day, recent=_RECENT_IF_FILTERED),
            replace(query, span=query.span & ~that_day, terms=(*query.terms, (self.words.date.text,))),
        ]


@dataclass(frozen=True)
class _SearchQuery:
    """It scans the newest actions first, which is quick for a common word, then uses the index for a rare one."""

    filters: Q
    span: Q
    """The conditions on `created_at`, which search entries have too."""
    people: list[int] | None
    terms: Sequence[Term]
    names: list[str]
    """Filter values that search entries also hold, used to narrow the index lookup."""
    recent: int
    """How many of the newest actions are scanned."""

    @property
    def condition(self) -> Q:
        return self.filters & self.span

    @property
    def reviewed(self) -> Q:
        if self.people is None:
            return Q()
        return _exists(Review.objects.filter(reviewer__in=self.people, action=OuterRef("pk")))

    def newest(self, cursor: str, limit: int) -> list[UUID]:
        actions = from_cursor(Action.objects.filter(self.condition), cursor)
        if not self.terms:
            queries = [actions] if self.people is None else [_latest_reviewed(actions, it, limit) for it in self.people]
            return [pk for query in queries for pk in _newest_ids(query, limit)]
        recent, are_all = self._among_recent(actions)
        found = _newest_ids(recent, limit)
        if are_all or len(found) == limit:
            return found
        return search_index.read(
            lambda: _newest_ids(from_cursor(self._entries(), cursor, key="action_id"), limit, key="action_id")
        )

    def count(self, limit: int) -> int:
        actions = Action.objects.filter(self.condition)
        if not self.terms:
            return (actions if self.people is None else _first_reviews(actions, self.people))[:limit].count()
        recent, are_all = self._among_recent(actions)
        number = recent[:limit].count()
        return number if are_all or number == limit else search_index.read(lambda: self._entries()[:limit].count())

    def _among_recent(self, actions: QuerySet[Action]) -> tuple[QuerySet[Action], bool]:
        """The matches among the newest of these actions, and whether that covered all of them."""
        edge = actions.order_by("-created_at").values_list("created_at", flat=True)[self.recent : self.recent + 1]
        recent = actions.filter(created_at__gte=edge[0]) if edge else actions
        return recent.filter(_containing(self.terms), self.reviewed), not edge

    def _entries(self) -> QuerySet[SearchEntry]:
        entries = search_index.looked_up([*self.terms, *((whole_line(name),) for name in self.names)]).filter(self.span)
        if not (self.filters or self.reviewed):
            return entries
        return entries.filter(_exists(Action.objects.filter(self.filters, self.reviewed, pk=OuterRef("action_id"))))


def _first_reviews(actions: QuerySet[Action], people: list[int]) -> QuerySet[Review]:
    """One review for each of these actions that the people reviewed, so that counting can stop early."""
    reviews = Review.objects.filter(reviewer__in=people).order_by()
    earlier = reviews.filter(action=OuterRef("action"), pk__lt=OuterRef("pk"))
    return reviews.filter(_exists(actions.filter(pk=OuterRef("action"))), ~_exists(earlier))


def _newest_ids(rows: QuerySet[Any], limit: int, *, key: str = "pk") -> list[UUID]:
    return list(rows.order_by("-created_at", f"-{key}").values_list(key, flat=True)[:limit])


def _exists(rows: QuerySet[Any]) -> Q:
    """A subquery that runs for each row. The planner could turn EXISTS into a join from the wrong side."""
    return Q(IsNull(Subquery(rows.order_by().values("pk")[:1]), False))


def _containing(terms: Sequence[Term]) -> Q:
    return _exists(search_index.checked(terms).filter(action=OuterRef("pk"))) if terms else Q()


def people_named(name: str) -> list[int]:
    """The ids of the users with this name. Compared in Python, since SQLite folds the case of ASCII only."""
    return [pk for pk, username in User.objects.values_list("pk", "username") if fold(username) == fold(name)]


def _of_agent(name: str, tool: str) -> Q:
    """A busy agent may rarely use a busy tool. The planner's statistics cannot show that, so check it here."""
    own = Q(agent__in=list(Agent.objects.filter(name=name).values_list("pk", flat=True)))
    if not tool:
        return own
    uses = list(Action.objects.filter(own, tool=tool).order_by("ended_at").values_list("pk", flat=True)[:_SELDOM])
    return Q(pk__in=uses) if len(uses) < _SELDOM else own


def _latest_reviewed(actions: QuerySet[Action], person: int, size: int) -> QuerySet[Action]:
    """The newest `size + 1` of the actions that this person reviewed.

    A review is later than its action. So once that many are found, no earlier review can be of a newer action.
    """
    reviews = Review.objects.filter(reviewer=person, action__in=actions).order_by("-created_at")
    limit = size + size // 2 + 2
    while True:
        latest = list(reviews.values_list("action_id", "action__created_at", "created_at")[:limit])
        newest = sorted({(proposed_at, action_id) for action_id, proposed_at, _ in latest}, reverse=True)[: size + 1]
        if len(latest) < limit or (len(newest) > size and latest[-1][2] < newest[-1][0] - _CLOCKS_DIFFER):
            return Action.objects.filter(pk__in=[action_id for _, action_id in newest])
        limit *= 2
