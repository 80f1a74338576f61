"""An agent's turn: the transaction, under its lock, in which anything happens to its actions."""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any
from uuid import UUID

from agents.models import Agent, Halt
from agents.queries import live_halts
from approvals.lifecycle import dispatch, search_index, statements, step_log
from approvals.models import Action
from audit.chains import Chain, agent_chain
from core import changes, clock
from core.locks import lock, write_transaction
from policies import versions
from policies.engine.compiled import Policy
from policies.engine.document import SEMANTICS

JUDGEMENTS = ("action.proposed", "action.judged", "action.edited", "action.rejudged")
_CHANGING_SEARCHED_TEXT = (*JUDGEMENTS, "action.endorsed", "action.approved", "action.denied", "action.erased")
_USUAL_COURSE = (
    "action.proposed",
    "action.fetching",
    "action.judged",
    "action.running",
    "action.accepted",
    "action.succeeded",
)


def halt_covering(halts: Iterable[Halt], policy: Policy, *, agent: str, tool: str) -> Halt | None:
    return next(
        (it for it in halts if it.covers(agent=agent, tool=tool, zones=policy.zones_touched(agent, tool))), None
    )


@dataclass
class AgentTransaction:
    """Everything here was read after the lock was taken, the time included."""

    now: datetime
    agent: Agent
    policy: Policy
    policy_number: int
    halts: list[Halt]
    chain: Chain
    began: float = field(default_factory=time.monotonic)
    changed: dict[UUID, Action] = field(default_factory=dict)
    to_index: dict[UUID, str] = field(default_factory=dict)
    """The last event of each action whose searchable text may have changed."""
    to_run: list[UUID] = field(default_factory=list)
    is_routine: bool = True
    """Whether nothing has happened that a person must decide, attend to or could call off."""

    def action(self, action_id: UUID) -> Action:
        action = statements.action_of(self.agent.pk, action_id)
        action.agent = self.agent
        return action

    def halt_on(self, tool: str) -> Halt | None:
        return halt_covering(self.halts, self.policy, agent=self.agent.name, tool=tool)

    def record(self, kind: str, action: Action, *, actor: str, **data: Any) -> None:
        """Write what just happened to an action in the agent's chain. Every such event has its status and digest."""
        data |= {"status": str(action.status), "digest": action.digest}
        if kind in JUDGEMENTS:
            data["terms"] = action.terms_digest()
        if kind in (*JUDGEMENTS, "action.running"):
            data["semantics"] = SEMANTICS
        self.chain.append(kind, actor=actor, at=self.now, action_id=action.pk, **data)
        self.changed[action.pk] = action
        if kind in _CHANGING_SEARCHED_TEXT:
            self.to_index[action.pk] = kind
        self.is_routine &= kind in _USUAL_COURSE and not (action.reviewed or action.delay or action.needs_attention)
        step_log.log_after_commit(kind, action)

    def run_soon(self, action: Action) -> None:
        """Send its task at the commit if it is due. One that is not, the sweep sends when it is."""
        if action.due_at and action.due_at <= self.now and not action.claim:
            self.to_run.append(action.pk)


@contextmanager
def agent_transaction(agent_id: int) -> Iterator[AgentTransaction]:
    with search_index.removed_if_damaged(), write_transaction():
        lock(agent=agent_id)
        tx = _open(agent_id)
        yield tx
        tx.chain.save()
        _index(tx)
        if tx.changed:
            finished = [action.pk for action in tx.changed.values() if action.done]
            changes.announce(finished=finished, routine=tx.is_routine)
        dispatch.after_commit(tx.to_run)


def _index(tx: AgentTransaction) -> None:
    actions = [tx.changed[action_id] for action_id in tx.to_index]
    for action in actions:
        action.agent = tx.agent
    search_index.store(actions, are_new=set(tx.to_index.values()) == {"action.proposed"})


def _open(agent_id: int) -> AgentTransaction:
    chain = agent_chain(agent_id)
    found = statements.opening(agent_id, chain)
    return AgentTransaction(
        now=clock.now(),
        agent=found.agent,
        policy=versions.compiled(found.policy_number, found.policy_digest),
        policy_number=found.policy_number or 0,
        halts=live_halts() if found.any_halt else [],
        chain=Chain(chain, seq=found.seq, head=found.head),
    )


def agent_of(action_id: UUID) -> int:
    """Safe to read before locking, since an action never changes hands."""
    return Action.objects.values_list("agent_id", flat=True).get(pk=action_id)
