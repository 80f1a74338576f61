"""The lists beside the detail pane: the queue, and what needs attention."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Any
from urllib.parse import urlencode
from uuid import UUID

from django.db.models import QuerySet
from django.http import QueryDict
from django.urls import reverse
from django.utils.translation import gettext as _

from approvals.lifecycle.quorum import asked_groups, groups_of
from approvals.lifecycle.traced_values import lacks_origin
from approvals.models import Action, Review, ReviewDecision, Status
from approvals.operations import presence
from approvals.privacy.visibility import Visibility
from approvals.reports.connector_health import failing_connectors
from approvals.reports.floods import Flood, floods
from approvals.reports.search.finding import ActionSearch, ResultCount
from core import clock
from monitoring.incidents import alerts_for
from monitoring.models import AlertState
from secondkey.console.local_time import Locale
from secondkey.console.search_form import SearchForm

PAGE_SIZE = 100
_COOLING_SHOWN = 3
_OTHER_MATCHES_SHOWN = 20


@dataclass
class Row:
    action: Action
    note: str = ""
    """Why the viewer cannot approve it, if they cannot."""
    viewers: str = ""
    decision: str = ""
    """Who approved or denied it, if anyone has."""

    @property
    def lacks_origin(self) -> bool:
        return lacks_origin(self.action)

    @property
    def is_cooling_off(self) -> bool:
        return self.action.status == Status.APPROVED and bool(self.action.delay and self.action.due_at)


def listed(visibility: Visibility) -> QuerySet[Action]:
    columns = ("headline", "tool", "status", "requirements", "created_at", "expires_at", "judged_at", "trace", "digest")
    others = ("amount", "currency", "reviewed", "revision", "decided_at", "delay", "due_at")
    return visibility.actions.select_related("agent").only(*columns, *others, "agent__name", "agent__owner_id")


def rows_of(actions: Sequence[Action], visibility: Visibility) -> list[Row]:
    """With who decided each, in one query."""
    decided = {action.pk: action.revision for action in actions if action.decided_at}
    reviews = Review.objects.filter(action__in=decided)
    names = defaultdict(list)
    for action_id, revision, decision, name in reviews.values_list(
        "action", "revision", "decision", "reviewer__username"
    ):
        if revision == decided[action_id]:
            names[action_id, decision].append(name)
    return [
        Row(it, decision=_decision(it, names[it.pk, ReviewDecision.APPROVE], names[it.pk, ReviewDecision.DENY]))
        for it in visibility.shown(actions)
    ]


def rows_with_ids(action_ids: list[UUID], visibility: Visibility) -> list[Row]:
    """In the given order."""
    found = listed(visibility).in_bulk(action_ids)
    return rows_of([found[pk] for pk in action_ids if pk in found], visibility)


def _decision(action: Action, approvers: list[str], deniers: list[str]) -> str:
    if action.status == Status.DENIED:
        return _("denied by %(names)s") % {"names": ", ".join(deniers)} if deniers else _("denied by policy")
    if approvers:
        return _("approved by %(names)s") % {"names": ", ".join(approvers)}
    return _("approved by policy") if action.judged_at and not action.reviewed else ""


def overview_counts(visibility: Visibility) -> dict[str, Any]:
    return {
        "pending": visibility.actions.filter(status=Status.PENDING).count(),
        "attention": visibility.actions.filter(needs_attention=True).count(),
        "open_alerts": alerts_for(visibility).filter(state=AlertState.OPEN).count(),
        "halts": visibility.live_halts(),
        "failing_connectors": failing_connectors(visibility),
        "sees_nothing": not visibility.sees_any,
    }


def _paged(
    actions: QuerySet[Action], query: QueryDict, url: str, filters: dict[str, str]
) -> tuple[list[Action], dict[str, Any]]:
    """One page of actions, and the context for its pager."""
    count, asked = actions.count(), query.get("page", "")
    last = max(1, -(-count // PAGE_SIZE))
    page = min(max(int(asked), 1), last) if asked.isdecimal() and len(asked) < 9 else 1

    def query_of(number: int) -> str:
        return urlencode(filters | ({"page": number} if number > 1 else {}))

    paging = {
        "page": page,
        "last_page": last,
        "matching": count,
        "page_query": query_of(page),
        "list_url": f"{url}?{query_of(page)}",
    }
    paging |= {"earlier_url": f"{url}?{query_of(page - 1)}", "later_url": f"{url}?{query_of(page + 1)}"}
    return list(actions[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]), paging


def queue(query: QueryDict, locale: Locale, visibility: Visibility) -> dict[str, Any]:
    """Oldest first, so that a new action moves no row. The number of queries does not grow with the queue."""
    form = SearchForm(query, locale, visibility, only=("q", "agent", "tool"))
    filters, search = dict(form.given), form.search if form.is_valid() else None
    waiting, collapsed = _waiting(search, filters, visibility)
    cooling = listed(visibility).filter(status=Status.APPROVED, delay__gt=timedelta()).order_by("due_at", "pk")
    if lists_cooling := query.get("show") == "cooling":
        delayed, paging = _paged(cooling, query, reverse("queue"), {"show": "cooling"})
        actions: list[Action] = []
        collapsed, filters, cooling_count = [], {}, paging["matching"]
    else:
        actions, paging = _paged(waiting.order_by("created_at", "pk"), query, reverse("queue"), filters)
        delayed, cooling_count = list(cooling[:_COOLING_SHOWN]), cooling.count()
    context = overview_counts(visibility) | paging
    if search and "q" in filters:
        context |= _other_matches(search, visibility)
    return context | {
        "section": "queue",
        "rows": _pending_rows(actions, visibility),
        "row_query": paging["page_query"] and f"?{paging['page_query']}",
        "filters": filters,
        "search_form": form,
        "agent_names": _choices(filter(visibility.sees_agent, visibility.policy.agents), filters.get("agent")),
        "tool_names": _choices(filter(visibility.sees_tool, visibility.policy.tools), filters.get("tool")),
        "history_url": f"{reverse('history')}?{urlencode(filters)}",
        "floods": collapsed,
        "matching_pending": paging["matching"] + sum(flood.count for flood in collapsed),
        "lists_cooling": lists_cooling,
        "delayed_rows": rows_of(delayed, visibility),
        "cooling_count": cooling_count,
    }


def _pending_rows(actions: list[Action], visibility: Visibility) -> list[Row]:
    user, now, rows = visibility.user, clock.now(), []
    groups, viewers = groups_of(user), presence.others_among(presence.everyone_viewing(), user)
    approvals = Review.objects.filter(action__in=actions, reviewer=user, decision=ReviewDecision.APPROVE)
    approved = set(approvals.values_list("digest", flat=True))
    for action in visibility.shown(actions):
        asked = asked_groups(action, now)
        if action.digest in approved:
            note = "you approved"
        elif groups.isdisjoint(asked):
            note = "for " + ", ".join(asked)
        else:
            note = "your agent" if action.agent.owner_id == user.pk else ""
        rows.append(Row(action, note, ", ".join(viewers.get(action.pk, ()))))
    return rows


def _choices(names: Iterable[str], chosen: str | None) -> list[str]:
    """Includes the chosen name. Otherwise one that has left the policy would be an invisible filter."""
    return list(dict.fromkeys(filter(None, [*names, chosen])))


def _other_matches(search: ActionSearch, visibility: Visibility) -> dict[str, Any]:
    others = replace(search, without_pending=True)
    actions, older = others.page(listed(visibility), cursor="", size=_OTHER_MATCHES_SHOWN)
    return {
        "other_rows": rows_of(actions, visibility),
        "other_count": others.count() if older else ResultCount(len(actions)),
    }


def _waiting(
    search: ActionSearch | None, filters: dict[str, str], visibility: Visibility
) -> tuple[QuerySet[Action], list[Flood]]:
    if search is None:
        return listed(visibility).none(), []
    waiting = replace(search, status=Status.PENDING, without_pending=False).among(listed(visibility))
    # A search, or both an agent and a tool, asks for the actions themselves.
    is_expanded = "q" in filters or {"agent", "tool"} <= filters.keys()
    collapsed = [] if is_expanded else [it for it in floods(visibility) if search.agent in ("", it.agent)]
    collapsed = [it for it in collapsed if search.tool in ("", it.tool)]
    for flood in collapsed:
        waiting = waiting.exclude(flood.condition)
    return waiting, collapsed


def attention(query: QueryDict, visibility: Visibility) -> dict[str, Any]:
    actions, paging = _paged(
        listed(visibility).filter(needs_attention=True).order_by("ended_at", "pk"), query, reverse("attention"), {}
    )
    row_query = "?" + "&".join(filter(None, ("from=attention", paging["page_query"])))
    own = {"section": "attention", "row_query": row_query, "rows": rows_of(actions, visibility)}
    return overview_counts(visibility) | paging | own
