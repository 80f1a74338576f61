"""A backtest's origins, worked out under its policy from stored requests, results, facts and approvals."""

from collections import defaultdict
from collections.abc import Callable, Generator
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.db.models import Max
from django.db.models.functions import Coalesce

from agents.models import UserMessage
from approvals.lifecycle.chunking import ROWS_AT_ONCE
from approvals.models import Action
from approvals.reports.backtests.lists import ListReplay
from approvals.reports.backtests.timeline import RecordedOutcome, Row, Timeline
from policies.engine.compiled import Policy
from policies.engine.document import APPROVED, RECORD, REQUEST
from policies.engine.inputs import CONTEXT_SPAN, Origins
from policies.engine.origins.memory import FOREVER, Contribution, MemoryHistory, SentForms
from policies.engine.origins.sent import loose_form
from policies.engine.origins.tracing import origins_for
from policies.engine.proposals import Proposal
from policies.versions import policy_of

_LOOK_UP_COLUMNS = (
    *("id", "agent__name", "token_id", "zone", "tool", "arguments", "policy_version_id"),
    *("created_at", "judged_at", "ended_at"),
)


@dataclass
class _Agent:
    lasting: SentForms = field(default_factory=SentForms)
    has_erased: bool = False
    in_doubt: set[str] = field(default_factory=set)
    """The loose forms of what it sent with no origin, where an erased source may have given one."""


@dataclass
class _Context:
    history: MemoryHistory
    agent: _Agent
    last_judged_at: datetime
    erased_until: dict[str, datetime]
    """By origin, until when an erased source of it would count."""

    def erased(self, now: datetime) -> set[str]:
        return {origin for origin, until in self.erased_until.items() if now < until}


@dataclass
class _Followed:
    """An action whose later steps are scheduled. Thousands may wait, so it holds no content."""

    id: UUID
    tool: str
    version: int
    context: _Context
    own: Contribution
    is_erased: bool = False


class OriginReplay:
    """It follows only the agents that hold a tool with targets, so a policy without any costs nothing."""

    def __init__(self, policy: Policy, timeline: Timeline, lists: ListReplay) -> None:
        self._policy, self._timeline, self._lists = policy, timeline, lists
        self.agents = {agent for agent, tool in policy.grants if policy.tools[tool].has_targets}
        self._agents: dict[str, _Agent] = defaultdict(_Agent)
        self._contexts: dict[tuple[str, int | None], _Context] = {}
        self._checking: dict[UUID, Contribution] = {}
        self._look_ups = self._with_facts()
        self._next_look_up = next(self._look_ups, None)

    def _with_facts(self) -> Generator[Row, None, None]:
        """What facts are looked up by is sent at proposal, even if the action is never judged."""
        tools = [tool.name for tool in self._policy.tools.values() if tool.spec.facts and self._policy.trusted]
        actions = Action.objects.filter(agent__name__in=self.agents, tool__in=tools).order_by("created_at", "pk")
        yield from actions.values_list(*_LOOK_UP_COLUMNS, named=True).iterator(ROWS_AT_ONCE)

    def close(self) -> None:
        self._look_ups.close()

    def advance(self, now: datetime) -> None:
        """Before the timeline does."""
        while (row := self._next_look_up) and row.created_at <= now:
            self._timeline.advance(row.created_at)
            action = self._followed(row)
            self._send(action, row.created_at, Proposal(row.agent__name, row.zone, row.tool, row.arguments))
            if row.judged_at:
                self._checking[row.id] = action.own
            else:
                self._at(row.ended_at, self._end, action, False)
            self._next_look_up = next(self._look_ups, None)

    def origins(self, row: Row, proposal: Proposal) -> Origins:
        if not self._policy.tools[row.tool].has_targets:
            return {}
        history = self._history(self._context(row), row.policy_version_id, row.judged_at)
        return origins_for(self._policy, _with_own_facts(self._policy, proposal), history)

    def add(self, row: Row, proposal: Proposal, outcome: RecordedOutcome, *, is_allowed: bool) -> None:
        """For one of `agents`. The outcome is that of its last revision."""
        action = self._followed(row)
        action.is_erased = row.erased_at is not None
        action.context.agent.has_erased |= action.is_erased
        if self._policy.trusted:
            self._send(action, row.judged_at, _with_own_facts(self._policy_for(action), proposal), is_allowed)
        self._at(outcome.approved_at, self._approve, action, row.revision > 1)
        if outcome.has_result and row.tool in self._policy.trusted:
            self._at(outcome.succeeded_at or outcome.ended_at, self._succeed, action)
        self._at(outcome.ended_at, self._end, action, outcome.was_answered or outcome.was_unknown)
        self._timeline.at(outcome.reversed_at, action.context.history.reverse, action.own)

    def erased_origins(self, row: Row, value: str) -> set[str]:
        """Those that an erased source may have given this value."""
        context = self._context(row)
        return context.erased(row.judged_at) | ({RECORD} if loose_form(value) in context.agent.in_doubt else set())

    def follows_erased_action(self, row: Row) -> bool:
        return self._agents[row.agent__name].has_erased

    def _followed(self, row: Row) -> _Followed:
        own = self._checking.pop(row.id, None) or Contribution(str(row.id))
        return _Followed(row.id, row.tool, row.policy_version_id, self._context(row), own)

    def _context(self, row: Row) -> _Context:
        name, token_id = key = self._timeline.context_key(row.agent__name, row.token_id)
        if key not in self._contexts:
            messages, last = [], FOREVER
            if token_id:
                messages = list(UserMessage.objects.filter(token_id=token_id).values_list("created_at", "text"))
                actions = Action.objects.filter(token_id=token_id)
                last = actions.aggregate(last=Max(Coalesce("judged_at", "created_at")))["last"]
                self._timeline.at(last + timedelta.resolution, self._contexts.pop, key)
            agent, erased = self._agents[name], {} if all(text for _, text in messages) else {REQUEST: FOREVER}
            history = MemoryHistory(row.created_at, messages=messages, lasting=agent.lasting)
            self._contexts[key] = _Context(history, agent, last, erased)
        return self._contexts[key]

    def _history(self, context: _Context, version: int, now: datetime) -> MemoryHistory:
        context.history.now, context.history.lists = now, self._lists.entries(version)
        return context.history

    def _policy_for(self, action: _Followed) -> Policy:
        """What was sent through a tool still counts once the tool is gone."""
        return self._policy if action.tool in self._policy.tools else policy_of(action.version)

    def _at(self, moment: datetime | None, step: Callable[..., None], action: _Followed, *arguments: Any) -> None:
        self._timeline.at(moment, step, action, moment, *arguments)

    def _send(self, action: _Followed, now: datetime, proposal: Proposal, is_allowed: bool = False) -> None:
        context = action.context
        history = self._history(context, action.version, now)
        sent = history.send(action.own, self._policy_for(action), proposal, is_allowed=is_allowed)
        if context.erased(now):
            context.agent.in_doubt |= sent.lasting | sent.phrases

    def _approve(self, action: _Followed, now: datetime, was_edited: bool) -> None:
        tool = self._policy_for(action).tools[action.tool]
        if action.is_erased and tool.has_targets:
            action.context.erased_until[APPROVED] = now + CONTEXT_SPAN
        is_read = tool.has_targets or was_edited
        arguments = Action.objects.values_list("arguments", flat=True).get(pk=action.id) if is_read else {}
        self._history(action.context, action.version, now).approve(action.own, tool, arguments, was_edited=was_edited)

    def _succeed(self, action: _Followed, now: datetime) -> None:
        if action.is_erased:
            action.context.erased_until[RECORD] = now + CONTEXT_SPAN
        elif now <= action.context.last_judged_at:
            result = Action.objects.only("result", "whole_result").get(pk=action.id).full_result
            history = self._history(action.context, action.version, now)
            history.succeed(action.own, self._policy, self._policy.tools[action.tool], result)

    def _end(self, action: _Followed, now: datetime, was_sent: bool) -> None:
        self._history(action.context, action.version, now).end(action.own, was_sent=was_sent)


def _with_own_facts(policy: Policy, proposal: Proposal) -> Proposal:
    """It may have been judged with other facts than its tool has in this policy."""
    return replace(proposal, facts={name: proposal.facts.get(name) for name in policy.tools[proposal.tool].spec.facts})
