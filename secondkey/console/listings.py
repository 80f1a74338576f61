"""The lists beside the detail pane: the queue, and what needs attention."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any
from urllib.parse import urlencode

from django.contrib.auth.models import User
from django.db.models import Q, QuerySet, TextField
from django.db.models.functions import Cast
from django.http import QueryDict
from django.urls import reverse

from agents.queries import live_halts
from approvals import presence
from approvals.floods import Flood, floods
from approvals.models import Action, Decision, Review, Status
from approvals.quorum import asked_groups, groups_of
from core import clock
from monitoring.models import Alert, AlertState
from policies.engine.proposals import fold
from policies.versions import current_policy
from secondkey.console.connector_health import troubles

PAGE_SIZE = 100
_MOST_ASIDE = 20


@dataclass
class Row:
    action: Action
    note: str = ""
    """Why the viewer can do nothing about it, if so."""
    viewers: str = ""
    markup: str = ""


def listed() -> QuerySet[Action]:
    columns = ("headline", "tool", "status", "requirements", "created_at", "expires_at", "judged_at", "trace", "digest")
    return Action.objects.select_related("agent").only(*columns, "amount", "currency", "agent__name", "agent__owner_id")


def overview_counts() -> dict[str, Any]:
    return {
        "pending": Action.objects.filter(status=Status.PENDING).count(),
        "attention": Action.objects.filter(needs_attention=True).count(),
        "open_alerts": Alert.objects.filter(state=AlertState.OPEN).count(),
        "halts": live_halts(),
        "troubles": troubles(),
    }


def _paged(
    actions: QuerySet[Action], query: QueryDict, url: str, kept: dict[str, str]
) -> tuple[list[Action], dict[str, Any]]:
    """One page, and the addresses around it."""
    count, asked = actions.count(), query.get("page", "")
    last = max(1, -(-count // PAGE_SIZE))
    page = min(max(int(asked), 1), last) if asked.isdecimal() and len(asked) < 9 else 1

    def place(number: int) -> str:
        return urlencode(kept | ({"page": number} if number > 1 else {}))

    paging = {
        "page": page,
        "last_page": last,
        "matching": count,
        "place": place(page),
        "list_url": f"{url}?{place(page)}",
    }
    paging |= {"earlier_url": f"{url}?{place(page - 1)}", "later_url": f"{url}?{place(page + 1)}"}
    return list(actions[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]), paging


def _searched(actions: QuerySet[Action], words: str) -> QuerySet[Action]:
    actions = actions.annotate(words=Cast("headline", TextField()))
    for word in words.split()[:10]:
        names = Q(agent__name__icontains=word) | Q(tool__icontains=word) | Q(run=word)
        actions = actions.filter(Q(words__icontains=word) | Q(subject__contains=fold(word)) | names)
    return actions


class Queue:
    """Oldest first, so that what arrives goes to the end and moves nothing. The same few statements at any length.

    It is read without regard to who is looking, so that many pages can share one reading.
    """

    def __init__(self, query: QueryDict) -> None:
        filters = {name: text.replace("\x00", "\ufffd") for name in ("q", "agent", "tool") if (text := query.get(name))}
        waiting, folded = _waiting(filters)
        actions, paging = _paged(waiting.order_by("created_at", "pk"), query, reverse("queue"), filters)
        now, policy = clock.now(), current_policy()
        self._asked = [(action, asked_groups(action, now)) for action in actions]
        self._present = presence.everyone_viewing()
        approvals = Review.objects.filter(action__in=[action.pk for action in actions], decision=Decision.APPROVE)
        self._approvals = set(approvals.order_by().values_list("reviewer_id", "digest"))
        self._rows: dict[tuple[int, str, str], Row] = {}
        delayed = listed().filter(status=Status.APPROVED, delay__gt=timedelta()).order_by("due_at")[:_MOST_ASIDE]
        self._context = overview_counts() | paging
        self._context |= {
            "section": "queue",
            "row_query": paging["place"] and f"?{paging['place']}",
            "filters": filters,
            "agent_names": list(policy.agents),
            "tool_names": list(policy.tools),
            "floods": folded,
            "delayed_rows": [Row(action) for action in delayed],
        }

    def as_seen_by(self, viewer: User) -> dict[str, Any]:
        groups, viewing, rows = groups_of(viewer), presence.others_among(self._present, viewer), []
        for number, (action, asked) in enumerate(self._asked):
            if (viewer.pk, action.digest) in self._approvals:
                note = "you approved"
            elif groups.isdisjoint(asked):
                note = "for " + ", ".join(asked)
            else:
                note = "your agent" if action.agent.owner_id == viewer.pk else ""
            row = Row(action, note, ", ".join(viewing.get(action.pk, ())))
            rows.append(self._rows.setdefault((number, row.note, row.viewers), row))
        return self._context | {"rows": rows}


def _waiting(filters: dict[str, str]) -> tuple[QuerySet[Action], list[Flood]]:
    waiting = _searched(listed().filter(status=Status.PENDING), filters.get("q", ""))
    waiting = waiting.filter(
        **{column: filters[name] for name, column in (("agent", "agent__name"), ("tool", "tool")) if name in filters}
    )
    # A search, or both an agent and a tool, asks for the actions themselves.
    unfolded = "q" in filters or {"agent", "tool"} <= filters.keys()
    folded = [] if unfolded else [it for it in floods() if all(getattr(it, name) == filters[name] for name in filters)]
    for flood in folded:
        waiting = waiting.exclude(flood.condition)
    return waiting, folded


def queue(viewer: User, query: QueryDict) -> dict[str, Any]:
    return Queue(query).as_seen_by(viewer)


def attention(query: QueryDict) -> dict[str, Any]:
    actions, paging = _paged(
        listed().filter(needs_attention=True).order_by("ended_at", "pk"), query, reverse("attention"), {}
    )
    row_query = "?" + "&".join(filter(None, ("from=attention", paging["place"])))
    return overview_counts() | paging | {"section": "attention", "row_query": row_query, "rows": [*map(Row, actions)]}
