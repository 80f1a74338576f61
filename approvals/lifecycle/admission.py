"""What an agent's request must pass before policy sees it: its budgets, halts, a token's uses, the queue's size."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings

from agents import budgets
from agents.callers import Caller
from agents.statements import add_token_use, token_uses
from approvals.lifecycle import statements
from approvals.lifecycle.transaction import AgentTransaction
from approvals.models import Action, Status
from core.errors import Refusal
from policies.engine.access import NotGranted
from policies.models import Effect

_QUEUE_FULL_RETRY = 30


class Halted(Refusal):
    code = "halted"

    def __init__(self) -> None:
        super().__init__("This is halted. Nothing was accepted; stop, and wait for an admin to resume it.")


class QueueFull(Refusal):
    code = "queue-full"


def why_no_room_for_result(tx: AgentTransaction, action: Action) -> Refusal | None:
    """For a read or a fetch of facts that has not started and that no person asked for. Without this, thousands that
    were accepted before the first result came back would all be stored.
    """
    only_reads = action.effect == Effect.READ or action.status == Status.CHECKING
    if only_reads and not (action.attempts or action.reviewed or action.retry_of_id):
        try:
            budgets.check_room_for_results(tx.agent.usage, tx.now)
        except Refusal as refusal:
            return refusal
    return None


def check_token_uses(tx: AgentTransaction, caller: Caller) -> None:
    if caller.token is None or caller.token.max_uses is None:
        return
    if "token uses" not in tx.stored_counts:
        tx.stored_counts["token uses"] = token_uses(caller.token.pk)
    if tx.stored_counts["token uses"] >= caller.token.max_uses:
        raise NotGranted


def spend_token_use(tx: AgentTransaction, caller: Caller) -> None:
    """After `check_token_uses`, once nothing can refuse the proposal."""
    if caller.token and caller.token.max_uses is not None:
        add_token_use(caller.token.pk)
        tx.stored_counts["token uses"] += 1


def check_queue_size(tx: AgentTransaction) -> None:
    if "waiting" not in tx.stored_counts:
        tx.stored_counts["waiting"] = statements.count_waiting(tx.agent.pk)
    added = sum(action.status in (Status.CHECKING, Status.PENDING) for action in tx.new_actions)
    if tx.stored_counts["waiting"] + added >= settings.MAX_PENDING:
        message = "Too many of your actions are waiting for review. Try again once some are decided."
        raise QueueFull(message, retry_after=_QUEUE_FULL_RETRY)


@contextmanager
def refusal_audited(tx: AgentTransaction, caller: Caller, kind: str, tool: str = "") -> Iterator[None]:
    """A refusal raised inside is committed to the audit log. Call `tx.spend` first, so that a flood is bounded."""
    try:
        yield
    except Refusal as refusal:
        # The name of a tool that does not exist is the agent's own text, which the log must not hold.
        known = tool if tool in tx.policy.tools else None
        tx.chain.append(kind, actor=caller.actor, at=tx.now, cause=refusal.code, tool=known)
        tx.commits_on_refusal = True
        raise
