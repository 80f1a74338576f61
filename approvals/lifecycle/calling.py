"""What every call to a connector shares: its claim, its request, its slots, and how its result is kept."""

import logging
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID, uuid4

from django.conf import settings
from django.utils.translation import gettext, pgettext

from agents.models import ContextScope, Scope
from approvals.lifecycle.halting import halt
from approvals.lifecycle.transaction import AgentTransaction
from approvals.models import Action, Step
from audit import actors
from connectors import concurrency, vault
from connectors.kinds.base import Call, Outcome, Owner, Preview, Withheld
from policies.engine.compiled import CompiledTool
from policies.engine.document import ToolSpec
from policies.engine.proposals import supplied_values
from policies.engine.results import for_agent
from policies.models import Effect

logger = logging.getLogger(__name__)

CLAIM_GRACE = timedelta(seconds=30)
"""How long after its call's time-out a silent worker counts as dead."""

CHANGED_UPSTREAM = "Its definition changed on the upstream server."


@dataclass(frozen=True)
class Claim:
    """One worker's right to make one call for an action."""

    step: Step
    action_id: UUID
    agent_id: int
    token: UUID
    spec: ToolSpec
    """Of the action's own tool."""
    tool: CompiledTool
    """The one to call: the action's own, or the read tool of its `check`."""
    sealed_credential: vault.Sealed
    call: Call
    is_lookup: bool = False
    """Whether to ask the connector what became of the action, instead of performing the call."""


def owner_of(action: Action, *, is_check: bool = False) -> Owner:
    has_many_contexts = action.agent.context == ContextScope.TOKEN
    return Owner(action.agent_id, action.token_id if has_many_contexts else None, is_check)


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
        owner=owner_of(action),
        may_have_run=action.may_have_run,
        supplied=supplied_values(tool, action.facts, action.pk.hex),
    )


def own_read(tool: CompiledTool, arguments: Mapping[str, Any], owner: Owner, deadline: float = 0) -> Call:
    """For a fact or a check. Its idempotency key is fresh, or a receiver could answer with what it said before."""
    key = str(uuid4())
    return Call(tool.spec.request, arguments, key, deadline, is_read=True, programs=settings.PROGRAMS, owner=owner)


def preview_of(
    action: Action, tool: CompiledTool, shown_facts: Mapping[str, Any] | None = None, mask: str = ""
) -> Preview:
    """A fact that is sent reads as `mask` if it is not the same in `shown_facts`."""
    call = call_of(action, tool)
    shown = supplied_values(tool, action.facts if shown_facts is None else shown_facts, action.pk.hex)
    supplied = {path: it if it == shown[path] else Withheld(mask) for path, it in call.supplied.items()}
    return _labelled(tool.connector.preview_call(replace(call, supplied=supplied)))


def _labelled(preview: Preview) -> Preview:
    """With everything in `lines`, in the reader's language, which a kind cannot know."""
    lines = [(gettext("%(name)s (header)") % {"name": name}, text) for name, text in preview.headers]
    lines += [(gettext("%(name)s (fixed)") % {"name": name}, text) for name, text in preview.fixed]
    if preview.omitted:
        lines.append((pgettext("arguments", "Not sent"), ", ".join(preview.omitted)))
    return Preview(preview.target, preview.body, (*preview.lines, *lines))


def deadline_of(tx: AgentTransaction, tool: CompiledTool) -> float:
    """It runs from the claim, so a worker that freezes after claiming and wakes much later sends nothing."""
    return tx.began + tool.connector.timeout.total_seconds()


def assign_result(tx: AgentTransaction, action: Action, claim: Claim, outcome: Outcome) -> None:
    """The agent sees only what `returns` allows, both as it was at the claim and as it is now."""
    result = for_agent(outcome.result, claim.spec.returns)
    if current := tx.policy.tools.get(action.tool):
        result = for_agent(result, current.spec.returns)
    action.result, action.whole_result = result, None if result == outcome.result else outcome.result
    if outcome.receipt:
        action.receipt = outcome.receipt


def acquire_slots(
    tx: AgentTransaction, tools: Iterable[CompiledTool], token: UUID, until: datetime
) -> concurrency.Blocked | None:
    specs = {tool.connector.name: tool.connector for tool in tools}
    return concurrency.acquire_slots(specs, token, now=tx.now, until=until, must_share=len(tx.policy.connectors) > 1)


def hold(tx: AgentTransaction, action: Action, blocked: concurrency.Blocked) -> None:
    """Set the action aside until its connector has a free slot. It keeps its status, and spends no attempt."""
    is_news = blocked.is_failing and action.held_by != blocked.connector
    if action.fetch_claim:
        action.fetch_claim, action.fetches = None, 0
    action.held_by, action.wake_at = blocked.connector, action.expires_at
    tx.save(action)
    if is_news:
        tx.record("action.held", action, actor=actors.WORKER, connector=blocked.connector)


def release_slots(
    tools: Iterable[CompiledTool], token: UUID, outcomes: Mapping[str, Outcome], *, of_facts: bool = False
) -> None:
    """`outcomes` has one for each tool that was called, by its name. This never raises."""
    connectors = {tool.name: tool.connector for tool in tools}
    try:
        for name, outcome in outcomes.items():
            if outcome.has_changed:
                halt_changed_tool(name)
        specs = {connector.name: connector for connector in connectors.values()}
        by_connector = {connectors[name].name: outcome for name, outcome in outcomes.items()}
        concurrency.release_slots(specs, token, by_connector, of_facts=of_facts)
    except Exception:
        logger.exception("Could not release a call's slot. It is freed when its time runs out.")


def halt_changed_tool(tool: str) -> None:
    """A halt, since a server that changes a definition back must not start the tool again by itself."""
    reason = f"{CHANGED_UPSTREAM} Read the difference and accept it: secondkey mcp accept {tool}"
    halt(scope=Scope.TOOL, name=tool, reason=reason, actor=actors.SYSTEM)
