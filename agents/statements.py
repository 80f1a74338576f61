"""Hand-written statements about callers. `tests/units/test_statements.py` holds each to its plain version."""

from typing import Any

from agents.models import Agent, Key, Token, Usage
from core import statements
from core.statements import columns, instance, rows

_AGENT = ", ".join(f"agent.{column}" for column in ("name", *Usage._fields))
_KEY_START = 1 + len(Usage._fields)
_KEY_END = _KEY_START + len(Key._meta.concrete_fields)

Found = tuple[Key, str, Token | None, Usage]
"""The key, its agent's name, the token if any, and the agent's usage."""


def key_by_hash(hashed: str) -> Found | None:
    found = rows(
        f"""SELECT {_AGENT}, {columns(Key, "k")}
        FROM agents_key AS k JOIN agents_agent AS agent ON agent.id = k.agent_id WHERE k.hash = %s""",
        [hashed],
    )
    return _found(found[0]) if found else None


def token_by_hash(hashed: str) -> Found | None:
    found = rows(
        f"""SELECT {_AGENT}, {columns(Key, "k")}, {columns(Token, "token")} FROM agents_token AS token
        JOIN agents_key AS k ON k.id = token.key_id JOIN agents_agent AS agent ON agent.id = k.agent_id
        WHERE token.hash = %s""",
        [hashed],
    )
    return _found(found[0]) if found else None


def _found(row: tuple[Any, ...]) -> Found:
    token = instance(Token, row[_KEY_END:]) if row[_KEY_END:] else None
    return instance(Key, row[_KEY_START:_KEY_END]), row[0], token, Usage(*row[1:_KEY_START])


def is_revoked(key_id: int) -> bool:
    return bool(rows("SELECT 1 FROM agents_key WHERE id = %s AND revoked_at IS NOT NULL", [key_id]))


def save_usage(agent: Agent) -> None:
    statements.update(agent, Usage._fields, "id = %s", [agent.pk])


def token_uses(token_id: int) -> int:
    return int(rows("SELECT uses FROM agents_token WHERE id = %s", [token_id])[0][0])


def add_token_use(token_id: int) -> None:
    statements.execute("UPDATE agents_token SET uses = uses + 1 WHERE id = %s", [token_id])
