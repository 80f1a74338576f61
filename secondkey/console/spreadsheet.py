"""Actions as CSV that a spreadsheet can open without running anything."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from datetime import datetime
from zoneinfo import ZoneInfo

from django.db.models import Prefetch

from approvals.lifecycle.chunking import CONTENT
from approvals.models import Action, Review, ReviewDecision, Status
from approvals.privacy.masking import masked_all
from approvals.privacy.value_masker import MASK
from approvals.privacy.visibility import Visibility
from approvals.reports.search.finding import ActionSearch
from core.money import major
from core.text import visible

CHUNK = 500

_BYTE_ORDER_MARK = "\ufeff"  # Without it, Excel reads the file in a legacy encoding.
_HEADINGS = (
    *("id", "proposed", "ended", "status", "policy", "agent", "tool", "headline", "amount", "currency"),
    *("subject_kind", "subject", "revision", "approved_by", "denied_by", "comment", "agent_reason", "run"),
    "receipt",
)
# Where the list separator is a semicolon, Excel starts a cell after one, even inside these quotes.
_BEFORE_FORMULA = re.compile(r'(^|;)(?=[\s"]*[-=+@\uff0d\uff1d\uff0b\uff20])')


def export(search: ActionSearch, visibility: Visibility, time_zone: ZoneInfo) -> Iterator[str]:
    """A file is kept after the decision, so it is masked even for someone who can decide."""
    reviews = Prefetch("reviews", Review.objects.select_related("reviewer"))
    actions = visibility.actions.select_related("agent").defer(*set(CONTENT) - {"reason"}).prefetch_related(reviews)
    yield _BYTE_ORDER_MARK + _lines([_HEADINGS])
    for chunk in search.in_chunks(actions, CHUNK):
        pairs = zip(masked_all(chunk, visibility.masks), chunk, strict=True)
        yield _lines(_cells(shown, stored.reviews.all(), time_zone) for shown, stored in pairs)


def _lines(rows: Iterable[Iterable[str]]) -> str:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(map(_escaped, row) for row in rows)
    return text.getvalue()


def _escaped(text: str) -> str:
    """Leading blanks and control characters are made visible, so no formula can hide behind them."""
    return _BEFORE_FORMULA.sub(r"\1'", visible(text))


def _cells(action: Action, reviews: Iterable[Review], time_zone: ZoneInfo) -> list[str]:
    def local(moment: datetime | None) -> str:
        return moment.astimezone(time_zone).isoformat(" ", "seconds") if moment else ""

    def people(decision: ReviewDecision) -> str:
        given = (it for it in reviews if (it.decision, it.revision) == (decision, action.revision))
        return ", ".join(review.reviewer.username for review in given)

    return [
        str(action.pk),
        local(action.created_at),
        local(action.ended_at),
        action.status,
        _outcome(action),
        action.agent.name,
        action.tool,
        "".join(action.headline),
        (action.currency and MASK) if action.amount is None else format(major(action.amount, action.currency), "f"),
        action.currency,
        action.subject_kind,
        action.subject,
        str(action.revision),
        people(ReviewDecision.APPROVE),
        people(ReviewDecision.DENY),
        action.comment,
        action.reason,
        action.run,
        action.receipt or "",
    ]


def _outcome(action: Action) -> str:
    if action.reviewed:
        return "review"
    return "deny" if action.status == Status.DENIED else "allow" if action.judged_at else ""
