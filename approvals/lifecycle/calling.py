"""What lies on both sides of a call to a connector: building it, waiting for room, and clearing up after it."""

import logging
from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any
from uuid import UUID

from django.conf import settings

from agents.models import Scope
from approvals.lifecycle import dispatch, statements, states
from approvals.lifecycle.halting import halt
from approvals.lifecycle.transaction import AgentTransaction
from approvals.models import Action
from audit import actors
from connectors import concurrency
from connectors.kinds.base import Call, Outcome, Preview
from core import clock
from policies.engine.compiled import CompiledTool
from policies.engine.results import for_agent
from policies.models import Effect
from policies.versions import cached_policy, current_policy

logger = logging.getLogger(__name__)

CHANGED_UPSTREAM = "Its definition changed on the upstream server."
_RELEASED_AT_ONCE = 100


def call_of(action: Action, tool: CompiledTool, deadline: float = 0) -> Call:
    return Call(
        tool.spec.request,
        action.arguments,
        str(action.pk),
        deadline,
        is_read=action.effect == Effect.READ,
        amount=action.amount,
        currency=action.currency,
        programs=settings.PROGRAMS,
        receipt=action.receipt or "",
    )


def preview_of(action: Action, tool: CompiledTool) -> Preview:
    return tool.connector.preview_call(call_of(action, tool))


def result_fields(outcome: Outcome, *tools: CompiledTool | None) -> dict[str, Any]:
    """What the agent may see of it by each of these versions of its tool, and the whole if that is more."""
    result = outcome.result
    for tool in filter(None, tools):
        result = for_agent(result, tool.spec.returns)
    receipt = {"receipt": outcome.receipt} if outcome.receipt else {}
    return {"result": result, "whole_result": None if result == outcome.result else outcome.result, **receipt}


def whole_result(action: Action) -> Any:
    return action.result if action.whole_result is None else action.whole_result


def await_place(tool: str) -> None:
    """Before the claim, with no lock held. Only a hint: `enter` decides."""
    policy = cached_policy()
    if concurrency.threads.share and len(policy.connectors) > 1 and tool in policy.tools:
        concurrency.threads.await_place(policy.tools[tool].connector.name)


def enter(
    tx: AgentTransaction, tools: Iterable[CompiledTool], token: UUID, until: datetime
) -> concurrency.Blocked | None:
    specs = {tool.connector.name: tool.connector for tool in tools}
    return concurrency.acquire_slots(specs, token, now=tx.now, until=until, has_rivals=len(tx.policy.connectors) > 1)


def hold(tx: AgentTransaction, action: Action, wait: concurrency.Blocked) -> None:
    """It keeps its status and spends no attempt. `release_held` sends it again."""
    is_news = wait.is_failing and action.held_by != wait.connector
    fetches = 0 if action.fetch_claim else action.fetches
    states.amend(action, held_by=wait.connector, wake_at=action.expires_at, fetch_claim=None, fetches=fetches)
    if is_news:
        tx.record("action.held", action, actor=actors.WORKER, connector=wait.connector)


def release_held() -> None:
    if action_ids := releasable():
        dispatch.send(action_ids)


def releasable() -> list[UUID]:
    """The oldest held actions of each connector that has room for them."""
    found: list[UUID] = []
    for name in statements.connectors_holding():
        connector = current_policy().connectors.get(name)
        room = concurrency.free_slots(connector, clock.now()) if connector else None
        if room != 0:
            oldest = Action.objects.filter(held_by=name).order_by("due_at").values_list("pk", flat=True)
            found += oldest[: min(room or _RELEASED_AT_ONCE, _RELEASED_AT_ONCE)]
    return found


def leave(
    tools: Iterable[CompiledTool], token: UUID, outcomes: Mapping[str, Outcome], *, of_facts: bool = False
) -> None:
    """After the calls of these tools, with the outcome of each that was made. It never raises."""
    by_name = {tool.name: tool.connector for tool in tools}
    try:
        for name, outcome in outcomes.items():
            if outcome.has_changed:
                halt_changed(name)
        specs = {connector.name: connector for connector in by_name.values()}
        fared = {by_name[name].name: outcome for name, outcome in outcomes.items()}
        concurrency.release_slots(specs, token, fared, of_facts=of_facts)
    except Exception:
        logger.exception("Could not clear up after a call. Its place is given back when its time runs out.")


def halt_changed(tool: str) -> None:
    """A halt, since a server that changes a definition back must not start the tool again by itself."""
    reason = f"{CHANGED_UPSTREAM} Read the difference and accept it: secondkey mcp accept {tool}"
    halt(scope=Scope.TOOL, name=tool, reason=reason, actor=actors.SYSTEM)
