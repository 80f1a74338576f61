"""What the list beside the detail pane holds."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any
from urllib.parse import urlencode

from django.contrib.auth.models import User
from django.db.models import Count, QuerySet
from django.http import QueryDict
from django.urls import reverse
from django.utils import timezone

from agents.queries import live_halts
from approvals import queries
from approvals.models import Action, Decision, Review, Status
from approvals.quorum import deciding_groups
from core.strict_json import Malformed

PAGE_SIZE = 100
_MOST_ASIDE = 20
_HISTORY_STATUSES = [status for status in Status.values if status != Status.PENDING]


@dataclass(frozen=True)
class Row:
    action: Action
    note: str = ""
    """Why the viewer can do nothing about it, if so."""

    @property
    def is_repeat(self) -> bool:
        return any(verdict["code"] == "repeat" for verdict in self.action.trace)


def _listed() -> QuerySet[Action]:
    columns = ("headline", "tool", "status", "requirements", "created_at", "expires_at", "judged_at", "due_at", "trace")
    return Action.objects.select_related("agent").only(*columns, "agent__name", "agent__owner_id")


def _overview() -> dict[str, Any]:
    waiting = Action.objects.filter(status__in=(Status.PENDING, Status.UNKNOWN)).values_list("status")
    counts = dict(waiting.annotate(Count("pk")))
    return {"pending": counts.get("pending", 0), "unknown": counts.get("unknown", 0), "halts": live_halts()}


def queue(viewer: User, query: QueryDict) -> dict[str, Any]:
    """Oldest first, so that what arrives goes to the end and moves nothing."""
    overview = _overview()
    last_page = max(1, -(-overview["pending"] // PAGE_SIZE))
    asked = query.get("page", "")
    page = min(max(int(asked), 1), last_page) if asked.isdecimal() and len(asked) < 9 else 1
    oldest_first = _listed().order_by("created_at", "pk")
    actions = list(oldest_first.filter(status=Status.PENDING)[(page - 1) * PAGE_SIZE : page * PAGE_SIZE])
    groups, now = set(viewer.groups.values_list("name", flat=True)), timezone.now()
    approvals = Review.objects.filter(action__status=Status.PENDING, reviewer=viewer, decision=Decision.APPROVE)
    approved = set(approvals.values_list("action_id", flat=True))

    def note(action: Action) -> str:
        if action.pk in approved:
            return "you approved"
        asked = dict.fromkeys(group for either in deciding_groups(action, now) for group in either)
        if groups.isdisjoint(asked):
            return "for " + ", ".join(asked)
        return "your agent" if action.agent.owner_id == viewer.pk else ""

    unknown = oldest_first.filter(status=Status.UNKNOWN)[:_MOST_ASIDE] if overview["unknown"] else ()
    delayed = _listed().filter(status=Status.APPROVED, delay__gt=timedelta()).order_by("due_at")[:_MOST_ASIDE]
    place = f"?page={page}" if page > 1 else ""
    return overview | {
        "section": "queue",
        "list_url": reverse("queue") + place,
        "row_query": place,
        "rows": [Row(action, note(action)) for action in actions],
        "unknown_rows": [Row(action) for action in unknown],
        "delayed_rows": [Row(action) for action in delayed],
        "page": page,
        "last_page": last_page,
    }


def history(query: QueryDict) -> dict[str, Any]:
    status = query.get("status", "") if query.get("status") in _HISTORY_STATUSES else ""
    actions = _listed().filter(status=status) if status else _listed().exclude(status=Status.PENDING)
    cursor = query.get("cursor", "")
    try:
        page, older = queries.newest_first(actions, cursor=cursor, size=PAGE_SIZE)
    except Malformed:
        cursor = ""
        page, older = queries.newest_first(actions, cursor=cursor, size=PAGE_SIZE)
    place = {name: value for name, value in (("status", status), ("cursor", cursor)) if value}
    return _overview() | {
        "section": "history",
        "list_url": f"{reverse('history')}?{urlencode(place)}",
        "row_query": "?" + urlencode({"from": "history", **place}),
        "rows": [Row(action) for action in page],
        "statuses": _HISTORY_STATUSES,
        "status": status,
        "older_url": older and f"{reverse('history')}?{urlencode(place | {'cursor': older})}",
    }
