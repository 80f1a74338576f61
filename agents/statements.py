"""Hand-written statements about callers. `tests/units/test_statements.py` holds each to its plain version."""

from agents.models import Agent, Key, Token
from core import statements
from core.statements import columns, instance, rows

_KEY_WIDTH = len(Key._meta.concrete_fields)


def key_by_hash(hashed: str) -> tuple[str, Key, Token | None] | None:
    """Its agent's name, the key, and no token."""
    found = rows(
        f"""SELECT agent.name, {columns(Key, "k")}
        FROM agents_key AS k JOIN agents_agent AS agent ON agent.id = k.agent_id WHERE k.hash = %s""",
        [hashed],
    )
    return next(((name, instance(Key, key), None) for name, *key in found), None)


def token_by_hash(hashed: str) -> tuple[str, Key, Token | None] | None:
    found = rows(
        f"""SELECT agent.name, {columns(Key, "k")}, {columns(Token, "token")} FROM agents_token AS token
        JOIN agents_key AS k ON k.id = token.key_id JOIN agents_agent AS agent ON agent.id = k.agent_id
        WHERE token.hash = %s""",
        [hashed],
    )
    for name, *both in found:
        return name, instance(Key, both[:_KEY_WIDTH]), instance(Token, both[_KEY_WIDTH:])
    return None


def is_revoked(key_id: int) -> bool:
    return bool(rows("SELECT 1 FROM agents_key WHERE id = %s AND revoked_at IS NOT NULL", [key_id]))


def save_rate(agent: Agent) -> None:
    statements.update(agent, ["rate_started", "rate_used"], "id = %s", [agent.pk])
