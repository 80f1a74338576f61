"""An agent's context: what it has been given back."""

from collections.abc import Collection
from datetime import datetime
from typing import Any

from django.db.models import Q

from agents.models import Agent
from approvals.models import Action, Status
from policies.engine.circumstances import (
    CONTEXT_ACTIONS,
    CONTEXT_SPAN,
    Context,
    remembered,
)
from policies.engine.compiled import Policy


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
    own = Action.objects.filter(agent=agent)
    if agent.name in policy.agents and policy.agents[agent.name].context == "token":
        own = own.filter(Q(token_id=token_id))
    labels: set[str] = set()
    if reads_labels:
        answered = own.filter(tool__in=policy.labels, attempts__gt=0, ended_at__gt=now - CONTEXT_SPAN)
        answered = answered.filter(ended_at__lte=now) if in_the_past else answered
        labels = {label for tool in answered.values_list("tool", flat=True).distinct() for label in policy.labels[tool]}
    latest: list[tuple[str, Any, datetime | None]] = []
    if "actions" in parts:
        succeeded = own.filter(status=Status.SUCCEEDED, updated_at__gt=now - CONTEXT_SPAN)
        succeeded = succeeded.filter(updated_at__lte=now) if in_the_past else succeeded
        latest = list(succeeded.order_by("-updated_at").values_list("tool", "arguments", "erased_at")[:CONTEXT_ACTIONS])
    # An erased action has no `args` at all, so that reading them is an error against the agent.
    entries = [
        {"tool": tool} if erased else remembered(tool, arguments) for tool, arguments, erased in reversed(latest)
    ]
    return Context(sorted(labels), entries)
