"""The agent transaction: every change to an action happens in one, under its agent's lock."""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models import F, QuerySet

from agents import budgets
from agents.models import Agent, Halt, Usage
from agents.queries import live_halts
from agents.statements import save_usage
from approvals.lifecycle import dispatch, search_index, statements, step_log
from approvals.models import Action, Status
from audit.chains import Chain, agent_chain
from core import changes, clock
from core.errors import Refusal
from core.fields import stored_size
from core.locks import lock, write_transaction
from core.statements import insert
from policies import versions
from policies.engine.compiled import Policy
from policies.engine.document import SEMANTICS

JUDGEMENTS = ("action.proposed", "action.judged", "action.edited", "action.rejudged")
_CHANGING_SEARCHED_TEXT = ("action.proposed", "action.judged", "action.edited", "action.erased")
_REVIEWS = ("action.endorsed", "action.approved", "action.denied")
_FETCHED = ("result", "whole_result", "facts", "fact_report")
_ROUTINE_EVENTS = (
    "action.proposed",
    "action.fetching",
    "action.judged",
    "action.running",
    "action.accepted",
    "action.succeeded",
)


class Conflict(Refusal):
    code = "conflict"


@dataclass
class AgentTransaction:
    """Read an action with `action` or `actions`, assign to its fields, then call `save` or `states.move`.

    The agent, the policy, the halts and the time were all read after the lock was taken.
    """

    now: datetime
    agent: Agent
    policy: Policy
    policy_number: int
    halts: list[Halt]
    chain: Chain
    began: float = field(default_factory=time.monotonic)
    new_actions: list[Action] = field(default_factory=list)
    """They are inserted together at the end, so no query finds them before `insert_new_actions`."""
    stored_counts: dict[str, int] = field(default_factory=dict)
    """Counts of stored actions, so that a batch makes each once."""
    has_new_usage: bool = False
    commits_on_refusal: bool = False
    """Set it just before raising a refusal, to keep what has been written: an expiry, or the refusal's own event."""
    is_routine: bool = True
    """Whether nothing has happened that a person must decide, attend to or could cancel."""
    _loaded: dict[UUID, Action] = field(default_factory=dict)
    _as_stored: dict[UUID, dict[str, Any]] = field(default_factory=dict)
    _recorded: dict[UUID, Action] = field(default_factory=dict)
    _to_index: dict[UUID, Action] = field(default_factory=dict)
    _reviewed: set[UUID] = field(default_factory=set)
    _to_send: list[UUID] = field(default_factory=list)

    def action(self, action_id: UUID) -> Action:
        return self.track(statements.action_of(self.agent.pk, action_id))

    def actions(self, query: QuerySet[Action]) -> Iterator[Action]:
        """This agent's. Each is kept until the transaction ends, so ask for one of `chunking.chunks_to_change`."""
        # `+ 0` keeps the planner off the agent's indexes, by which it would read the agent's whole history.
        return map(self.track, query.alias(own=F("agent_id") + 0).filter(own=self.agent.pk))

    def track(self, action: Action) -> Action:
        """Remember an action as it is stored. If it was read before, that first object is returned."""
        if action.pk not in self._loaded:
            action.agent = self.agent
            self._loaded[action.pk], self._as_stored[action.pk] = action, vars(action).copy()
        return self._loaded[action.pk]

    def save(self, action: Action) -> None:
        """Store the fields that were assigned. Only `states` changes the status."""
        assert action.status == self._as_stored[action.pk]["status"]
        self.update(action)

    def update(self, action: Action, *, before_deadline: bool = False) -> None:
        """One update, on condition that the row is as it was read. The lock ensures that; the condition proves it."""
        stored = self._as_stored[action.pk]
        assigned = [name for name, value in vars(action).items() if name not in stored or stored[name] is not value]
        if not assigned:
            return
        if not statements.update_if_unchanged(
            action,
            assigned,
            status=stored["status"],
            digest=stored["digest"],
            claim=stored["claim"],
            unexpired_at=self.now if before_deadline else None,
        ):
            raise Conflict("The action changed meanwhile.")
        if (fetched := [getattr(action, name) for name in assigned if name in _FETCHED]) and not action.erased_at:
            self.spend(budgets.after_fetching(self.agent.usage, stored_size(*fetched), self.now))
        if "receipt" in assigned:
            self._to_index[action.pk] = action
        if stored["status"] == Status.UNKNOWN and "status" in assigned:
            self.is_routine = False
        self._as_stored[action.pk] = vars(action).copy()

    def spend(self, usage: Usage) -> None:
        """Store what a function of `agents.budgets` returned."""
        if usage != self.agent.usage:
            self.agent.usage, self.has_new_usage = usage, True

    def insert_new_actions(self) -> None:
        insert(self.new_actions)
        search_index.store(self.new_actions, are_new=True)
        for action in self.new_actions:
            del self._to_index[self.track(action).pk]
        self.new_actions.clear()
        self.stored_counts.clear()

    def halt_on(self, tool: str) -> Halt | None:
        return halt_covering(self.halts, self.policy, agent=self.agent.name, tool=tool)

    def record(self, kind: str, action: Action, *, actor: str, **data: Any) -> None:
        """Add an audit event about an action. Every such event has its status and digest."""
        data |= {"status": str(action.status), "digest": action.digest}
        if kind in JUDGEMENTS:
            data["terms"] = action.terms_digest()
        if kind in (*JUDGEMENTS, "action.running"):
            data["semantics"] = SEMANTICS
        self.chain.append(kind, actor=actor, at=self.now, action_id=action.pk, **data)
        self._recorded[action.pk] = action
        if kind in _CHANGING_SEARCHED_TEXT:
            self._to_index[action.pk] = action
        elif kind in _REVIEWS and action.reviewed:
            self._reviewed.add(action.pk)
        self.is_routine &= kind in _ROUTINE_EVENTS and not (action.reviewed or action.delay or action.needs_attention)
        step_log.log_after_commit(kind, action)

    def send_task_if_due(self, action: Action) -> None:
        """After the commit. The poller runs an action that becomes due later."""
        if action.due_at and action.due_at <= self.now:
            self._to_send.append(action.pk)

    def flush(self) -> None:
        """Write what was put off until the end, and prepare the messages that follow the commit."""
        self.insert_new_actions()
        if self.has_new_usage:
            save_usage(self.agent)
        self.chain.save()
        search_index.store(list(self._to_index.values()))
        search_index.add_reviewers(self._reviewed - self._to_index.keys())
        if self._recorded:
            changes.announce(finished=[it.pk for it in self._recorded.values() if it.done], routine=self.is_routine)
        dispatch.after_commit(self._to_send)


@contextmanager
def agent_transaction(agent_id: int) -> Iterator[AgentTransaction]:
    refused: Refusal | None = None
    with search_index.removed_if_damaged(), write_transaction(is_small=True):
        lock(agent=agent_id)
        chain = agent_chain(agent_id)
        found = statements.agent_state(agent_id, chain)
        tx = AgentTransaction(
            now=clock.now(),
            agent=found.agent,
            policy=versions.compiled(found.policy_number, found.policy_digest),
            policy_number=found.policy_number or 0,
            halts=live_halts() if found.any_halt else [],
            chain=Chain(chain, seq=found.seq, head=found.head),
        )
        try:
            yield tx
        except Refusal as refusal:
            if not tx.commits_on_refusal:
                raise
            refused = refusal
        tx.flush()
    if refused:
        raise refused


def agent_of(action_id: UUID) -> int:
    """Safe to read before locking, since an action's agent never changes."""
    return Action.objects.values_list("agent_id", flat=True).get(pk=action_id)


def halt_covering(halts: Iterable[Halt], policy: Policy, *, agent: str, tool: str) -> Halt | None:
    return next(
        (it for it in halts if it.covers(agent=agent, tool=tool, zones=policy.zones_touched(agent, tool))), None
    )
