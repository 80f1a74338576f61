"""Who is calling: a key, or a token made from one."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from agents import statements
from agents.keys import hash_of
from agents.models import Key, Token, Usage
from audit import actors
from core.errors import Refusal
from core.locks import write_transaction
from core.strict_json import canonical

TOKEN_MARK = "stok_"
_LAST_USE_PRECISION = timedelta(minutes=1)
_SUSPENDED = "is suspended, because Secondkey was restored from a backup. Ask an admin to confirm the key."


class Unauthenticated(Refusal):
    code = "unauthenticated"


@dataclass(frozen=True)
class Caller:
    key: Key
    agent_name: str
    token: Token | None = None
    usage: Usage = field(default_factory=Usage)
    """As it was read with no lock held, so the agent has used at least this."""

    @property
    def agent_id(self) -> int:
        return self.key.agent_id

    @property
    def token_id(self) -> int | None:
        return self.token.pk if self.token else None

    @property
    def actor(self) -> str:
        return actors.key(self.key.pk)

    def covers(self, tool: str, arguments: Mapping[str, Any], run: str) -> bool:
        """Whether a proposal is inside the token's scope. Values are compared as JSON, where `true` is not `1`."""
        token = self.token
        if token is None:
            return True
        carried = {name: arguments[name] for name in token.arguments if name in arguments}
        same_run = not token.run or run in ("", token.run)
        return tool in token.tools and canonical(carried) == canonical(token.arguments) and same_run


def authenticate(secret: str, *, now: datetime) -> Caller:
    find = statements.token_by_hash if secret.startswith(TOKEN_MARK) else statements.key_by_hash
    if (found := find(hash_of(secret))) is None:
        hint = " It may have expired." if secret.startswith(TOKEN_MARK) else ""
        raise Unauthenticated(f"This key or token is not known.{hint}")
    return _checked(Caller(*found), now)


def _checked(caller: Caller, now: datetime) -> Caller:
    key = caller.key
    if not key.works(now):
        which = "The key behind this token" if caller.token else "This key"
        if key.state(now) == "suspended":
            raise Unauthenticated(f"{which} {_SUSPENDED}")
        raise Unauthenticated(f"{which} was {key.state(now)}. Ask an admin for the current one.")
    if caller.token and now >= caller.token.expires_at:
        raise Unauthenticated("This token has expired.")
    if key.last_used_at is None or now - key.last_used_at > _LAST_USE_PRECISION:
        with write_transaction():
            Key.objects.filter(pk=key.pk).update(last_used_at=now)
    return caller
