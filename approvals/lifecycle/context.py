"""An agent's context: what it has been given back."""

from collections.abc import Collection, Iterable, Sequence
from datetime import datetime, timedelta
from typing import Any

from django.db.models import Case, F, Q, When

from agents.models import Agent
from approvals.lifecycle import statements
from approvals.models import Action, Rereading, Status
from core import clock
from core.locks import write_transaction
from core.statements import marks, rows
from policies.engine.compiled import Policy
from policies.engine.conditions.lists import Lists
from policies.engine.inputs import CONTEXT_ACTIONS, CONTEXT_SPAN, Context, context_entry
from policies.versions import current_policy

_JUST_NOW = timedelta(minutes=1)
"""A result that is read again this soon renews nothing, so that reading seldom writes."""
_SMALL_ARGUMENTS = Case(
    When(Q(has_large_arguments=True) | Q(erased_at__isnull=False), then=None), default=F("arguments")
)
_LIVE_ENTRIES = "FROM policies_listentry WHERE list_name = %s AND removed_at IS NULL"


class StoredLists(Lists):
    """With the console's entries as they are now. Nothing is read until a rule asks."""

    def has_added(self, name: str, entries: Sequence[str]) -> bool:
        return bool(rows(f"SELECT 1 {_LIVE_ENTRIES} AND value IN ({marks(entries)}) LIMIT 1", [name, *entries]))

    def added(self, name: str) -> list[str]:
        return [value for (value,) in rows(f"SELECT value {_LIVE_ENTRIES}", [name])]


def context_of(
    policy: Policy,
    agent: Agent,
    token_id: int | None,
    parts: Collection[str],
    now: datetime,
    *,
    in_the_past: bool = False,
) -> Context:
    """What the agent had been given back by `now`. Labels are those that the tools have in `policy`."""
    reads_labels, lists = "labels" in parts and bool(policy.labels), StoredLists(policy.lists)
    if not reads_labels and "actions" not in parts:
        return Context(lists=lists)
    owner = _caller(agent.pk, token_id) if agent.name in policy.per_token else {"agent_id": agent.pk}
    since, labels = now - CONTEXT_SPAN, set[str]()
    if reads_labels:
        tools = statements.answered_tools(policy.labels, owner, since=since, now=now, in_the_past=in_the_past)
        labels = {label for tool in tools for label in policy.labels[tool]}
    latest: list[tuple[str, Any]] = []
    if "actions" in parts:
        succeeded = Action.objects.filter(**owner, status=Status.SUCCEEDED, updated_at__gt=since)
        succeeded = succeeded.filter(updated_at__lte=now) if in_the_past else succeeded
        latest = list(succeeded.order_by("-updated_at").values_list("tool", _SMALL_ARGUMENTS)[:CONTEXT_ACTIONS])
    return Context(sorted(labels), [context_entry(tool, arguments) for tool, arguments in reversed(latest)], lists)


def _caller(agent_id: int, token_id: int | None) -> dict[str, int | None]:
    """A token is named alone, so that its own indexes are used rather than its agent's."""
    return {"token_id": token_id} if token_id else {"agent_id": agent_id, "token_id": None}


def note_delivery(actions: Iterable[Action]) -> None:
    """Before their results are handed to their agent, however old they are, so that their labels hold again."""
    answered = [action for action in actions if action.attempts and (action.done or action.result is not None)]
    if not answered:
        return
    now = clock.now()
    old = [action for action in answered if action.ended_at is None or now - action.ended_at > _JUST_NOW]
    labelled = current_policy().labels if old else {}
    for agent_id, token_id, tool in {(it.agent_id, it.token_id, it.tool) for it in old if it.tool in labelled}:
        unbroken = Rereading.objects.filter(**_caller(agent_id, token_id), tool=tool, last_at__gt=now - CONTEXT_SPAN)
        if not unbroken.filter(last_at__gt=now - _JUST_NOW).exists():
            with write_transaction():
                if not unbroken.update(last_at=now):
                    Rereading.objects.create(first_at=now, last_at=now, agent_id=agent_id, token_id=token_id, tool=tool)
