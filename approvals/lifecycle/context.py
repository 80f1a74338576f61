"""An agent's context: what it has been given back."""

from collections.abc import Collection, Iterable
from datetime import datetime, timedelta
from typing import Any

from django.db.models import Q

from agents.models import Agent
from approvals.models import Action, Rereading, Status
from core import clock
from core.locks import write_transaction
from policies.engine.compiled import Policy
from policies.engine.inputs import CONTEXT_ACTIONS, CONTEXT_SPAN, Context, context_entry
from policies.versions import current_policy

_JUST_NOW = timedelta(minutes=1)
"""A result that is read again this soon renews nothing, so that reading seldom writes."""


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
    reads_labels = "labels" in parts and bool(policy.labels)
    if not reads_labels and "actions" not in parts:
        return Context()
    own = Q(agent=agent)
    if agent.name in policy.agents and policy.agents[agent.name].context == "token":
        own &= Q(token_id=token_id)
    labels: set[str] = set()
    if reads_labels:
        answered = Action.objects.filter(own, tool__in=policy.labels, attempts__gt=0, ended_at__gt=now - CONTEXT_SPAN)
        answered = answered.filter(ended_at__lte=now) if in_the_past else answered
        reread = Rereading.objects.filter(
            own, tool__in=policy.labels, first_at__lte=now, last_at__gt=now - CONTEXT_SPAN
        )
        tools = answered.values_list("tool", flat=True).union(reread.values_list("tool", flat=True))
        labels = {label for tool in tools for label in policy.labels[tool]}
    latest: list[tuple[str, Any, datetime | None]] = []
    if "actions" in parts:
        succeeded = Action.objects.filter(own, status=Status.SUCCEEDED, updated_at__gt=now - CONTEXT_SPAN)
        succeeded = succeeded.filter(updated_at__lte=now) if in_the_past else succeeded
        latest = list(succeeded.order_by("-updated_at").values_list("tool", "arguments", "erased_at")[:CONTEXT_ACTIONS])
    # An erased action has no `args` at all, so that reading them is an error against the agent.
    entries = [
        {"tool": tool} if erased else context_entry(tool, arguments) for tool, arguments, erased in reversed(latest)
    ]
    return Context(sorted(labels), entries)


def note_delivery(actions: Iterable[Action]) -> None:
    """Before their results are handed to their agent, however old they are, so that their labels hold again."""
    answered = [action for action in actions if action.attempts and (action.done or action.result is not None)]
    if not answered:
        return
    now = clock.now()
    old = [action for action in answered if action.ended_at is None or now - action.ended_at > _JUST_NOW]
    labelled = current_policy().labels if old else {}
    for agent_id, token_id, tool in {(it.agent_id, it.token_id, it.tool) for it in old if it.tool in labelled}:
        unbroken = Rereading.objects.filter(last_at__gt=now - CONTEXT_SPAN, agent=agent_id, token=token_id, tool=tool)
        if not unbroken.filter(last_at__gt=now - _JUST_NOW).exists():
            with write_transaction():
                if not unbroken.update(last_at=now):
                    Rereading.objects.create(first_at=now, last_at=now, agent_id=agent_id, token_id=token_id, tool=tool)
