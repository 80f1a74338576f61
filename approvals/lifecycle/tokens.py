"""Making a token from a key."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any

from agents import budgets
from agents.callers import TOKEN_MARK, Caller
from agents.keys import hash_of
from agents.models import Token
from approvals.lifecycle.admission import Halted, refusal_audited
from approvals.lifecycle.transaction import AgentTransaction, agent_transaction
from core.errors import did_you_mean
from core.fields import stored_size
from core.strict_json import malformed
from policies.engine import schemas
from policies.engine.access import NotGranted, why_unreachable


@dataclass(frozen=True)
class TokenRequest:
    tools: Sequence[str]
    life: timedelta
    max_uses: int | None = None
    arguments: Mapping[str, Any] = field(default_factory=dict)
    run: str = ""


def mint(*, caller: Caller, terms: TokenRequest) -> tuple[Token, str]:
    """The stored token and its secret. Grants are checked again at each use, so it is never wider than its key."""
    size = stored_size(terms.tools, terms.arguments, terms.run)
    with agent_transaction(caller.agent_id) as tx:
        tx.spend(budgets.after_sending(budgets.after_request(tx.agent.usage, tx.now), size, tx.now))
        with refusal_audited(tx, caller, "token.refused"):
            _check(tx, caller, terms)
        return _issue(tx, caller, terms)


def _check(tx: AgentTransaction, caller: Caller, terms: TokenRequest) -> None:
    if any(map(tx.halt_on, terms.tools)):
        raise Halted
    if caller.token or any(why_unreachable(tx.policy, tx.agent.name, tool, tx.now) for tool in terms.tools):
        raise NotGranted
    for tool in terms.tools:
        for name in terms.arguments:
            try:
                schemas.parts_at(tx.policy.tools[tool].spec.parameters, [name])
            except schemas.NoSuchArgument as missing:
                detail = f"Tool '{tool}' has no such argument, so this token could never propose it."
                raise malformed(("arguments", name), detail + did_you_mean(name, missing.known)) from None


def _issue(tx: AgentTransaction, caller: Caller, terms: TokenRequest) -> tuple[Token, str]:
    secret, expires_at = TOKEN_MARK + secrets.token_hex(32), tx.now + terms.life
    token = Token.objects.create(
        key=caller.key,
        hash=hash_of(secret),
        tools=list(terms.tools),
        arguments=terms.arguments,
        run=terms.run,
        max_uses=terms.max_uses,
        uses=None if terms.max_uses is None else 0,
        created_at=tx.now,
        expires_at=min(expires_at, caller.key.expires_at or expires_at),
    )
    tx.chain.append("token.minted", actor=caller.actor, at=tx.now, token=token.pk, tools=token.tools)
    return token, secret
