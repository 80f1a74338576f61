"""Queries for the API: a caller's tools, and pages of actions."""

import base64
from collections.abc import Sequence
from datetime import datetime
from typing import Any, TypeVar
from uuid import UUID

from django.db.models import Model, Q, QuerySet

from agents.callers import Caller
from approvals.lifecycle import statements
from approvals.lifecycle.chunking import CONTENT, chunks_to_read
from approvals.models import Action
from core import clock
from core.chunks import chunks
from core.strict_json import Malformed
from policies.engine.access import reachable_tools
from policies.engine.compiled import CompiledTool, Policy

_Row = TypeVar("_Row", bound=Model)

MOST_VALUES = 50_000
"""In a page of actions. Small values take up to 40 times their bytes in memory."""


def tools_of(policy: Policy, caller: Caller) -> list[CompiledTool]:
    """What this caller may propose now. A grant's condition can still refuse some arguments."""
    agent, token = caller.agent_name, caller.token
    tools = reachable_tools(policy, agent, clock.now())
    if token is None:
        return [] if agent in policy.per_token else tools
    is_used_up = token.max_uses is not None and (token.uses or 0) >= token.max_uses
    return [] if is_used_up else [tool for tool in tools if tool.name in token.tools]


def finished_among(action_ids: Sequence[str]) -> list[str]:
    return [action_id for some in chunks(action_ids) for action_id in statements.finished(some)]


def from_cursor(actions: QuerySet[_Row], cursor: str, *, key: str = "pk") -> QuerySet[_Row]:
    """The rows from the cursor's page onward. `key` is the column with the action's id."""
    if not cursor:
        return actions
    created_at, action_id = _position(cursor)
    return actions.filter(Q(created_at__lt=created_at) | Q((f"{key}__lt", action_id)), created_at__lte=created_at)


def newest_first(actions: QuerySet[Action], *, cursor: str, size: int) -> tuple[list[Action], str | None]:
    """One page of whole actions, and the cursor of the next. New actions do not shift later pages.

    A page ends early at `chunking.MOST_BYTES` of content or once it holds `MOST_VALUES`, but never before its first
    action.
    """
    ordered = from_cursor(actions, cursor).order_by("-created_at", "-pk")
    times = dict(ordered.values_list("pk", "created_at")[: size + 1])
    if not times:
        return [], None
    ids = next(chunks_to_read(list(times), size))
    last = Action(pk=ids[-1], created_at=times[ids[-1]])
    # The times do not change the result. They keep the query to a short stretch of an index.
    chosen = ordered.filter(pk__in=ids, created_at__range=(last.created_at, times[ids[0]]))
    page, values = [], 0
    for action in chosen.iterator():  # Each is parsed only as it is reached.
        page.append(action)
        values += _count_values([getattr(action, column) for column in CONTENT])
        if values >= MOST_VALUES and action != last:
            return page, cursor_after(action)
    return page, cursor_after(last) if len(ids) < len(times) else None


def _count_values(value: Any) -> int:
    count, unseen = 0, [value]
    while unseen:
        count += 1
        if isinstance(value := unseen.pop(), dict | list):
            unseen += value.values() if isinstance(value, dict) else value
    return count


def newest_in_brief(actions: QuerySet[Action], *, cursor: str, size: int) -> tuple[list[Action], str | None]:
    """The same for a query that leaves out the content, so that every page but the last is full."""
    page = list(from_cursor(actions, cursor).order_by("-created_at", "-pk")[: size + 1])
    if len(page) <= size:
        return page, None
    return page[:size], cursor_after(page[size - 1])


def cursor_after(last: Action) -> str:
    return base64.urlsafe_b64encode(f"{last.created_at.isoformat()} {last.pk}".encode()).decode().strip("=")


def _position(cursor: str) -> tuple[datetime, UUID]:
    try:
        created_at, action_id = base64.urlsafe_b64decode(cursor + "==").decode().split(" ")
        if not created_at.endswith("+00:00"):
            raise ValueError
        return datetime.fromisoformat(created_at), UUID(action_id)
    except ValueError:
        raise Malformed("This cursor is not one that Secondkey gave out. Start again without it.") from None
