"""The hand-written statements by which followers read the log."""

import json
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple
from uuid import UUID

from django.db import connection

from audit.chains import HEADS
from core.statements import marks, rows

_NEWEST = "FROM audit_event ORDER BY id DESC LIMIT 1"
_LOG_VERSION = {
    "sqlite": f"SELECT HEX(mac) {_NEWEST}",
    # Its rows do not commit in the order of their ids, but every commit changes its snapshot.
    "postgresql": f"SELECT mac, pg_current_snapshot()::text {_NEWEST}",
}
IN_SPAN = "chain = %s AND seq >= %s AND seq <= %s"

_cached_heads: tuple[object, dict[str, int]] = (None, {})


class Span(NamedTuple):
    """The events of one chain from one position to another, with both."""

    chain: str
    first: int
    last: int


class LoggedEvent(NamedTuple):
    """An `Event` without its MAC, at a fraction of the cost."""

    id: int
    chain: str
    seq: int
    at: datetime
    kind: str
    actor: str
    action_id: UUID | None
    data: dict[str, Any]

    def __str__(self) -> str:
        return f"{self.chain} #{self.seq}"


def as_time(stored: datetime) -> datetime:
    """SQLite's times are in UTC, and do not say so."""
    return stored if stored.tzinfo else stored.replace(tzinfo=UTC)


def as_uuid(stored: UUID | str) -> UUID:
    return stored if isinstance(stored, UUID) else UUID(stored)


def heads() -> dict[str, int]:
    """The last position of each chain that has events. It is the same object until the log may have grown."""
    global _cached_heads
    version, cached = rows(_LOG_VERSION[connection.vendor]), _cached_heads
    if version != cached[0]:
        _cached_heads = cached = version, {chain: head for chain, head in rows(HEADS) if head}
    return cached[1]


def events_where(condition: str, values: Sequence[object]) -> list[LoggedEvent]:
    """In the order of their positions."""
    found = rows(f"SELECT {', '.join(LoggedEvent._fields)} FROM audit_event WHERE {condition} ORDER BY seq", values)
    return [
        LoggedEvent(pk, chain, seq, as_time(at), kind, actor, action and as_uuid(action), json.loads(data))
        for pk, chain, seq, at, kind, actor, action, data in found
    ]


def events_in(span: Span, kinds: Sequence[str]) -> list[LoggedEvent]:
    return events_where(f"{IN_SPAN} AND kind IN ({marks(kinds)})", [*span, *kinds])
