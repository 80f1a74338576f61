"""The least that a running total can have been when an action was judged.

Whatever counts now, and was judged earlier, counted then. What has since failed, been cancelled, been edited or lost
its subject is left out, so a total here is never above the true one.
"""

from collections import defaultdict
from collections.abc import Collection
from datetime import datetime, timedelta
from typing import Any, Literal, NamedTuple

from django.db.models import Count, FloatField, OuterRef, Q, QuerySet, Subquery, Sum
from django.db.models.functions import Cast

from approvals.models import WHILE_OPEN, Action
from audit.corruption import readable_values
from audit.models import Event
from monitoring.effects.records import DOUBT, JUDGEMENTS, Story

_LONGEST_WAIT = timedelta(days=7)
"""An action that ran this long after the one being checked is not looked for, which bounds each query."""

Match = Literal["loose", "exact", "exact with kind"]
"""What two subjects must share. The last also tells kinds apart by their case, as the first semantics did."""


def _name_of(match: Match | None, key: str, kind: str, subject: str) -> tuple[str, ...]:
    return {None: (), "loose": (key,), "exact": (key, subject), "exact with kind": (kind, subject)}[match]


class Pot(NamedTuple):
    """Which actions add up. With a currency it sums their amounts, and without one it counts them."""

    window: timedelta
    currency: str = ""
    tools: tuple[str, ...] = ()
    agent_id: int = 0
    zone: str = ""
    match: Match | None = None
    """With one, there is a total for each subject."""
    only_unreviewed: bool = False


class _Entry(NamedTuple):
    judgement: int
    counted_at: datetime
    weight: int


class Totals:
    """For one page of stories, in a statement or two for each pot."""

    def __init__(self, stories: Collection[Story]) -> None:
        moments = [step.at for story in stories for step in story.steps if step.kind in JUDGEMENTS]
        self._first, self._last = min(moments, default=WHILE_OPEN), max(moments, default=WHILE_OPEN)
        self._subjects = {story.action.subject_key for story in stories} - {""}
        self._entries: dict[Pot, dict[tuple[str, ...], list[_Entry]]] = {}
        self._most: dict[Pot, float] = {}

    def least(self, story: Story, pot: Pot, *, matters_above: int = -1) -> int:
        """With the action itself. Where it is sure not to pass `matters_above`, the others are not added."""
        action, judgement = story.action, story.judgement
        own = (action.amount or 0) if pot.currency else 1
        if not pot.match and self._most_in(pot) + own <= matters_above:
            return own
        name = _name_of(pot.match, action.subject_key, action.subject_kind, action.subject)
        entries, since = self._entries_in(pot).get(name, []), judgement.at - pot.window
        return own + sum(it.weight for it in entries if it.judgement < judgement.id and it.counted_at > since)

    def _counting(self, pot: Pot) -> QuerySet[Action]:
        ran = Q(counted_at__gt=self._first - pot.window, counted_at__lt=self._last + _LONGEST_WAIT)
        wanted: dict[str, Any] = {
            "currency": pot.currency,
            "tool__in": pot.tools,
            "agent": pot.agent_id,
            "zone": pot.zone,
        }
        narrowing = {lookup: value for lookup, value in wanted.items() if value}
        narrowing |= {"subject_key__in": self._subjects} if pot.match else {}
        narrowing |= {"reviewed": False} if pot.only_unreviewed else {}
        return Action.objects.filter(ran | Q(counted_at=WHILE_OPEN), judged_at__lt=self._last + DOUBT, **narrowing)

    def _most_in(self, pot: Pot) -> float:
        if pot not in self._most:
            measure = Sum(Cast("amount", FloatField())) if pot.currency else Count("*")
            self._most[pot] = self._counting(pot).aggregate(most=measure)["most"] or 0
        return self._most[pot]

    def _entries_in(self, pot: Pot) -> dict[tuple[str, ...], list[_Entry]]:
        if pot not in self._entries:
            latest = Event.objects.filter(action_id=OuterRef("pk"), kind__in=JUDGEMENTS).order_by("-seq").values("id")
            rows = self._counting(pot).annotate(judgement=Subquery(latest[:1]))
            found: dict[tuple[str, ...], list[_Entry]] = defaultdict(list)
            columns = ("judgement", "counted_at", "amount", "subject_key", "subject_kind", "subject")
            for judgement, at, amount, *about in readable_values(rows, *columns):
                if judgement and at:
                    weight = (amount or 0) if pot.currency else 1
                    found[_name_of(pot.match, *about)].append(_Entry(judgement, at, weight))
            self._entries[pot] = found
        return self._entries[pot]
