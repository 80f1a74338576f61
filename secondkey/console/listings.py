"""What the list beside the detail pane holds."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.contrib.auth.models import User
from django.db.models import Count, QuerySet
from django.http import QueryDict
from django.urls import reverse
from django.utils import timezone

from agents.queries import live_halts
from approvals.models import Action, Decision, Review, Status
from approvals.quorum import deciding_groups

PAGE_SIZE = 100
_MOST_ASIDE = 20


@dataclass(frozen=True)
class Row:
    action: Action
    note: str = ""
    """Why the viewer can do nothing about it, if so."""

    @property
    def is_repeat(self) -> bool:
        return any(verdict["code"] == "repeat" for verdict in self.action.trace)


def listed() -> QuerySet[Action]:
    columns = ("headline", "tool", "status", "requirements", "created_at", "expires_at", "judged_at", "due_at", "trace")
    return Action.objects.select_related("agent").only(*columns, "agent__name", "agent__owner_id")


def overview_counts() -> dict[str, Any]:
    waiting = Action.objects.filter(status__in=(Status.PENDING, Status.UNKNOWN)).values_list("status")
    counts = dict(waiting.annotate(Count("pk")))
    return {"pending": counts.get("pending", 0), "unknown": counts.get("unknown", 0), "halts": live_halts()}


def queue(viewer: User, query: QueryDict) -> dict[str, Any]:
    """Oldest first, so that what arrives goes to the end and moves nothing."""
    overview = overview_counts()
    last_page = max(1, -(-overview["pending"] // PAGE_SIZE))
    asked = query.get("page", "")
    page = min(max(int(asked), 1), last_page) if asked.isdecimal() and len(asked) < 9 else 1
    oldest_first = listed().order_by("created_at", "pk")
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
    delayed = listed().filter(status=Status.APPROVED, delay__gt=timedelta()).order_by("due_at")[:_MOST_ASIDE]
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
