"""What stands between a caller and the policy: halts, the rate limit, and the record of refusals."""

import math

from django.conf import settings

from agents.callers import Caller
from agents.statements import save_rate
from approvals.lifecycle.transaction import AgentTransaction
from core.errors import Refusal

_RATE_PERIOD = 60


class Halted(Refusal):
    code = "halted"

    def __init__(self) -> None:
        super().__init__("This is halted. Nothing was accepted; stop, and wait for an admin to resume it.")


class RateLimited(Refusal):
    code = "rate-limited"


class Gate:
    def __init__(self, tx: AgentTransaction, caller: Caller) -> None:
        self._tx, self._caller, self._spent = tx, caller, False

    def spend(self) -> RateLimited | None:
        """What is over the rate leaves no audit event, which is what bounds the log under a flood."""
        agent, now = self._tx.agent, self._tx.now.timestamp()
        if not settings.RATE_LIMIT:
            return None
        if abs(now - agent.rate_started) >= _RATE_PERIOD:
            agent.rate_started, agent.rate_used = now, 0
        if agent.rate_used >= settings.RATE_LIMIT:
            wait = min(_RATE_PERIOD, math.ceil(agent.rate_started + _RATE_PERIOD - now))
            return RateLimited(f"Too many proposals this minute. Try again in {wait} s.", retry_after=wait)
        agent.rate_used += 1
        self._spent = True
        return None

    def record(self, kind: str, refusal: Refusal, tool: str = "") -> None:
        # The name of a tool that does not exist is the agent's own text, which the log must not hold.
        known = tool if tool in self._tx.policy.tools else None
        self._tx.chain.append(kind, actor=self._caller.actor, at=self._tx.now, cause=refusal.code, tool=known)

    def save(self) -> None:
        if self._spent:
            save_rate(self._tx.agent)
