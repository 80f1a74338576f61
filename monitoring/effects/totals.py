"""A lower bound on each running total at the time when an action was judged.

Whatever counts now, and was judged earlier, counted then. What has since failed, been cancelled, been edited or lost
its subject is left out, so a total here is never above the true one.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection
from datetime import datetime, timedelta
from functools import cached_property
from itertools import accumulate
from typing import Literal, NamedTuple
from uuid import UUID

from django.db.models import Count, FloatField, OuterRef, Q, QuerySet, Subquery, Sum
from django.db.models.functions import Cast

from approvals.models import WHILE_OPEN, Action, CountedValue
from audit.models import Event
from monitoring.effects.records import CLOCK_MARGIN, JUDGEMENTS, ActionHistory

_MAX_WAIT = timedelta(days=7)
"""An action that ran this long after the one being checked is not looked for, which bounds each query."""

SubjectMatch = Literal["loose", "exact", "exact with kind"]
"""What two subjects must share. The last also tells kinds apart by their case, as the first semantics did."""


def _subject_id(match: SubjectMatch | None, hashed: str, kind: str, subject: str) -> tuple[str, ...]:
    return {None: (), "loose": (hashed,), "exact": (hashed, subject), "exact with kind": (kind, subject)}[match]


class TotalKey(NamedTuple):
    """Which actions add up. With a currency it sums their amounts, and without one it counts them."""

    window: timedelta
    currency: str = ""
    tools: tuple[str, ...] = ()
    agent_id: int = 0
    zone: str = ""
    match: SubjectMatch | None = None
    """With one, there is a total for each subject."""
    only_unreviewed: bool = False
    value: int = 0
    """The key of a `CountedValue`."""


class _Entry(NamedTuple):
    judgement: int
    counted_at: datetime
    weight: int


class _Entries:
    """Those of one total. A sum reads only the ones near the start of its window."""

    def __init__(self, entries: list[_Entry], latest_start: datetime) -> None:
        inside = sorted(it for it in entries if it.counted_at > latest_start)
        self._judgements = [it.judgement for it in inside]
        self._sums = list(accumulate((it.weight for it in inside), initial=0))
        self._near_start = [it for it in entries if it.counted_at <= latest_start]

    def total(self, before: int, since: datetime) -> int:
        near_start = sum(it.weight for it in self._near_start if it.judgement < before and it.counted_at > since)
        return near_start + self._sums[bisect_left(self._judgements, before)]


class Totals:
    """For a batch of actions, in a statement or two for each key."""

    def __init__(self, histories: Collection[ActionHistory]) -> None:
        moments = [event.at for history in histories for event in history.events if event.kind in JUDGEMENTS]
        self._first, self._last = min(moments, default=WHILE_OPEN), max(moments, default=WHILE_OPEN)
        self._subjects = {history.action.subject_key for history in histories} - {""}
        self._action_ids = [history.action.pk for history in histories]
        self._entries: dict[TotalKey, dict[tuple[str, ...], _Entries]] = {}
        self._upper_bounds: dict[TotalKey, float] = {}

    def lower_bound(self, history: ActionHistory, key: TotalKey, *, matters_above: int = -1) -> int:
        """Includes the action itself. Where the total cannot exceed `matters_above`, the others are not added."""
        action, judgement = history.action, history.judgement
        own = (action.amount or 0) if key.currency else 1
        if not key.match and self._upper_bound(key) + own <= matters_above:
            return own
        name = _subject_id(key.match, action.subject_key, action.subject_kind, action.subject)
        entries = self._entries_in(key).get(name)
        return own + (entries.total(before=judgement.id, since=judgement.at - key.window) if entries else 0)

    def is_counted_under(self, action: Action, value: int) -> bool:
        return (action.pk, value) in self._counted_values

    @cached_property
    def _counted_values(self) -> set[tuple[UUID, int]]:
        return set(CountedValue.objects.filter(action__in=self._action_ids).values_list("action", "key"))

    def _counting(self, key: TotalKey) -> QuerySet[Action]:
        ran = Q(counted_at__gt=self._first - key.window, counted_at__lt=self._last + _MAX_WAIT)
        actions = Action.objects.filter(ran | Q(counted_at=WHILE_OPEN), judged_at__lt=self._last + CLOCK_MARGIN)
        if key.currency:
            actions = actions.filter(currency=key.currency)
        if key.tools:
            actions = actions.filter(tool__in=key.tools)
        if key.agent_id:
            actions = actions.filter(agent=key.agent_id)
        if key.zone:
            actions = actions.filter(zone=key.zone)
        if key.value:
            actions = actions.filter(pk__in=CountedValue.objects.filter(key=key.value).values("action"))
        if key.match:
            actions = actions.filter(subject_key__in=self._subjects)
        return actions.filter(reviewed=False) if key.only_unreviewed else actions

    def _upper_bound(self, key: TotalKey) -> float:
        if key not in self._upper_bounds:
            measure = Sum(Cast("amount", FloatField())) if key.currency else Count("*")
            self._upper_bounds[key] = self._counting(key).aggregate(most=measure)["most"] or 0
        return self._upper_bounds[key]

    def _entries_in(self, key: TotalKey) -> dict[tuple[str, ...], _Entries]:
        if key not in self._entries:
            latest = Event.objects.filter(action_id=OuterRef("pk"), kind__in=JUDGEMENTS).order_by("-seq").values("id")
            rows = self._counting(key).annotate(judgement=Subquery(latest[:1]))
            found: dict[tuple[str, ...], list[_Entry]] = defaultdict(list)
            columns = ("judgement", "counted_at", "amount", "subject_key", "subject_kind", "subject")
            for judgement, at, amount, *about in rows.values_list(*columns):
                if judgement:
                    weight = (amount or 0) if key.currency else 1
                    found[_subject_id(key.match, *about)].append(_Entry(judgement, at, weight))
            self._entries[key] = {name: _Entries(its, self._last - key.window) for name, its in found.items()}
        return self._entries[key]
