"""What an agent's request must pass before policy sees it: the rate limit, halts, a token's uses, the queue's size."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings

from agents.callers import Caller
from agents.models import Token
from approvals.lifecycle import statements
from approvals.lifecycle.transaction import AgentTransaction
from approvals.models import Action, Status
from core.errors import Refusal
from policies.engine.access import NotGranted

_RATE_PERIOD = 60
_QUEUE_FULL_RETRY = 30


class RateLimited(Refusal):
    code = "rate-limited"


class Halted(Refusal):
    code = "halted"

    def __init__(self) -> None:
        super().__init__("This is halted. Nothing was accepted; stop, and wait for an admin to resume it.")


class QueueFull(Refusal):
    code = "queue-full"


def spend_rate(tx: AgentTransaction) -> None:
    agent, now = tx.agent, tx.now.timestamp()
    if not settings.RATE_LIMIT:
        return
    if abs(now - agent.rate_started) >= _RATE_PERIOD:
        agent.rate_started, agent.rate_used = now, 0
    if agent.rate_used >= settings.RATE_LIMIT:
        wait = min(_RATE_PERIOD, math.ceil(agent.rate_started + _RATE_PERIOD - now))
        raise RateLimited(f"Too many proposals this minute. Try again in {wait} s.", retry_after=wait)
    agent.rate_used += 1
    tx.has_spent_rate = True


def uses_of(token: Token) -> int:
    """What a person proposed again does not count."""
    return Action.objects.filter(token=token, retry_of=None).count()


def check_token_uses(tx: AgentTransaction, caller: Caller) -> None:
    if caller.token is None or caller.token.max_uses is None:
        return
    if "token uses" not in tx.stored_counts:
        tx.stored_counts["token uses"] = uses_of(caller.token)
    if tx.stored_counts["token uses"] + len(tx.new_actions) >= caller.token.max_uses:
        raise NotGranted


def check_queue_size(tx: AgentTransaction) -> None:
    if "waiting" not in tx.stored_counts:
        tx.stored_counts["waiting"] = statements.count_waiting(tx.agent.pk)
    added = sum(action.status in (Status.CHECKING, Status.PENDING) for action in tx.new_actions)
    if tx.stored_counts["waiting"] + added >= settings.MAX_PENDING:
        message = "Too many of your actions are waiting for review. Try again once some are decided."
        raise QueueFull(message, retry_after=_QUEUE_FULL_RETRY)


@contextmanager
def refusal_audited(tx: AgentTransaction, caller: Caller, kind: str, tool: str = "") -> Iterator[None]:
    """A refusal raised inside is committed to the audit log. Call `spend_rate` first, so that a flood is bounded."""
    try:
        yield
    except Refusal as refusal:
        # The name of a tool that does not exist is the agent's own text, which the log must not hold.
        known = tool if tool in tx.policy.tools else None
        tx.chain.append(kind, actor=caller.actor, at=tx.now, cause=refusal.code, tool=known)
        tx.commits_on_refusal = True
        raise
