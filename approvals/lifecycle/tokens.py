"""Making a token from a key, and adding the user's messages to its request."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta
from typing import Any

from django.db.models.functions import Length

from agents import budgets
from agents.callers import TOKEN_MARK, Caller
from agents.keys import hash_of
from agents.models import Token
from approvals.lifecycle.admission import Halted, refusal_audited
from approvals.lifecycle.transaction import AgentTransaction, agent_transaction
from core.errors import Refusal, did_you_mean
from core.fields import stored_size
from core.strict_json import malformed
from policies.engine import schemas
from policies.engine.access import NotGranted, reachable_tools, why_unreachable

ALL_TOOLS = "*"
MAX_MESSAGE_LENGTH = 20_000
MAX_MESSAGES, MAX_REQUEST_LENGTH = 1000, 500_000


@dataclass(frozen=True)
class TokenTerms:
    tools: Sequence[str]
    life: timedelta
    max_uses: int | None = None
    arguments: Mapping[str, Any] = field(default_factory=dict)
    run: str = ""
    request: str = ""


class NoSuchToken(Refusal):
    code = "not-found"


class RequestTooLong(Refusal):
    code = "too-large"


def mint(*, caller: Caller, terms: TokenTerms) -> tuple[Token, str]:
    """The stored token and its secret. Grants are checked again at each use, so it is never wider than its key."""
    size = stored_size(terms.tools, terms.arguments, terms.run, terms.request)
    with agent_transaction(caller.agent_id) as tx:
        tx.spend(budgets.after_sending(budgets.after_request(tx.agent.usage, tx.now), size, tx.now))
        with refusal_audited(tx, caller, "token.refused"):
            terms = _checked(tx, caller, terms)
        return _issue(tx, caller, terms)


def _checked(tx: AgentTransaction, caller: Caller, terms: TokenTerms) -> TokenTerms:
    """All the tools include a halted one, since halts are checked at each use, and a token may outlast one."""
    wants_all = list(terms.tools) == [ALL_TOOLS]
    if wants_all:
        terms = replace(terms, tools=sorted(tool.name for tool in reachable_tools(tx.policy, tx.agent.name, tx.now)))
    if not terms.tools:
        raise NotGranted
    if (all if wants_all else any)(map(tx.halt_on, terms.tools)):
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
    return terms


def _issue(tx: AgentTransaction, caller: Caller, terms: TokenTerms) -> tuple[Token, str]:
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
    _store_message(tx, caller, token, terms.request)
    return token, secret


def add_to_request(*, caller: Caller, secret: str, text: str) -> None:
    """Only with a key: a token is in the model's hands. The same message twice running is stored once."""
    with agent_transaction(caller.agent_id) as tx:
        tx.spend(budgets.after_sending(budgets.after_request(tx.agent.usage, tx.now), stored_size(text), tx.now))
        with refusal_audited(tx, caller, "token.refused"):
            if caller.token:
                raise NotGranted
        token = Token.objects.filter(hash=hash_of(secret), key__agent=tx.agent, expires_at__gt=tx.now).first()
        if token is None:
            raise NoSuchToken("This agent has no such token. It may have expired.")
        lengths = list(token.messages.values_list(Length("text"), flat=True))
        if lengths and token.messages.values_list("text", flat=True).last() == text:
            return
        if len(lengths) >= MAX_MESSAGES or sum(lengths) + len(text) > MAX_REQUEST_LENGTH:
            raise RequestTooLong(
                f"A token's request has at most {MAX_MESSAGES:,} messages, and {MAX_REQUEST_LENGTH:,} characters in "
                "all. Make a new token."
            )
        _store_message(tx, caller, token, text)


def _store_message(tx: AgentTransaction, caller: Caller, token: Token, text: str) -> None:
    if text.strip():
        salt, position = secrets.token_hex(16), tx.chain.seq + 1
        message = token.messages.create(text=text, salt=salt, created_at=tx.now, position=position)
        data: dict[str, Any] = {"token": token.pk, "message": message.pk, "digest": message.digest}
        tx.chain.append("token.request", actor=caller.actor, at=tx.now, **data)
