"""Making a token from a key."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any

from agents.callers import TOKEN_MARK, Caller
from agents.keys import hash_of
from agents.models import Token
from approvals.operations.admitting import Gate, Halted
from approvals.turns import Turn, agent_turn
from core.errors import Refusal, did_you_mean
from core.strict_json import malformed
from policies.engine import schemas
from policies.engine.access import NotGranted, why_unreachable


@dataclass(frozen=True)
class Terms:
    tools: Sequence[str]
    life: timedelta
    max_uses: int | None = None
    arguments: Mapping[str, Any] = field(default_factory=dict)
    run: str = ""


def mint(*, caller: Caller, terms: Terms) -> tuple[Token, str]:
    """The stored token and its secret. Grants are checked again at each use, so it is never wider than its key."""
    with agent_turn(caller.key.agent_id) as turn:
        gate = Gate(turn, caller)
        if limited := gate.spend():
            raise limited
        gate.save()
        refusal = _refusal(turn, caller, terms)
        if refusal is None:
            return _issue(turn, caller, terms)
        gate.record("token.refused", refusal)
    raise refusal


def _refusal(turn: Turn, caller: Caller, terms: Terms) -> Refusal | None:
    if any(map(turn.halt_on, terms.tools)):
        return Halted()
    if caller.token or any(why_unreachable(turn.policy, turn.agent.name, tool, turn.now) for tool in terms.tools):
        return NotGranted()
    for tool in terms.tools:
        for name in terms.arguments:
            try:
                schemas.parts_at(turn.policy.tools[tool].spec.parameters, [name])
            except schemas.NoSuchArgument as missing:
                detail = f"Tool '{tool}' has no such argument, so this token could never propose it."
                return malformed(("arguments", name), detail + did_you_mean(name, missing.known))
    return None


def _issue(turn: Turn, caller: Caller, terms: Terms) -> tuple[Token, str]:
    secret, expires_at = TOKEN_MARK + secrets.token_hex(32), turn.now + terms.life
    token = Token.objects.create(
        key=caller.key,
        hash=hash_of(secret),
        tools=list(terms.tools),
        arguments=terms.arguments,
        run=terms.run,
        max_uses=terms.max_uses,
        created_at=turn.now,
        expires_at=min(expires_at, caller.key.expires_at or expires_at),
    )
    turn.chain.append("token.minted", actor=caller.actor, at=turn.now, token=token.pk, tools=token.tools)
    return token, secret
