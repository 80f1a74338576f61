"""Extending a chain."""

import hmac
from datetime import UTC, datetime
from typing import Any
from uuid import UUID

from audit.corruption import LAST_POSITION, AnyText
from audit.models import Event
from core import clock, keyring, statements
from core.locks import lock
from core.strict_json import canonical

ADMINISTRATION = "administration"
RESTORE = "database.restored"

HEADS = f"""
    SELECT name, (SELECT MAX(seq) FROM audit_event WHERE chain = name AND seq <= {LAST_POSITION}) AS head
    FROM (SELECT 'agent:' || id AS name FROM agents_agent UNION ALL SELECT '{ADMINISTRATION}') AS chains
"""
"""Each chain's name and last position, in one statement with one index probe for each chain."""


def agent_chain(agent_id: int) -> str:
    return f"agent:{agent_id}"


def content(event: Event, previous: str) -> dict[str, Any]:
    """What a MAC covers. Stored chains depend on this exact form."""
    return {
        "chain": event.chain,
        "seq": event.seq,
        "at": event.at.astimezone(UTC).isoformat(timespec="microseconds"),
        "kind": event.kind,
        "actor": event.actor,
        "action": str(event.action_id) if event.action_id else None,
        "data": event.data,
        "previous": previous,
    }


def mac(event: Event, previous: str) -> str:
    """HMAC-SHA-256 over the event and the MAC before it."""
    return hmac.digest(keyring.read(keyring.AUDIT), canonical(content(event, previous)), "sha256").hex()


def mac_before(chain: str, seq: int) -> str:
    return Event.objects.filter(chain=chain, seq=seq - 1).values_list("mac", flat=True).first() or ""


class Chain:
    """The end of one chain. Its lock must be held from before the head was read until `save` commits."""

    def __init__(self, name: str, *, seq: int, head: str) -> None:
        self.name, self.seq, self.head = name, seq, head
        self._unsaved: list[Event] = []

    def append(self, kind: str, *, actor: str, at: datetime, action_id: UUID | None = None, **data: Any) -> None:
        self.seq += 1
        event = Event(chain=self.name, seq=self.seq, at=at, kind=kind, actor=actor, action_id=action_id, data=data)
        self.head = event.mac = mac(event, self.head)
        self._unsaved.append(event)

    def save(self) -> None:
        statements.insert(self._unsaved)
        self._unsaved = []


def administration_head() -> tuple[int, str]:
    """The position and the MAC of that chain's last event."""
    # A restore must be able to record its halt even if that event is corrupt. `audit verify` reports the event.
    events = Event.objects.filter(chain=ADMINISTRATION, seq__lte=LAST_POSITION)
    return events.order_by("-seq").values_list("seq", AnyText("mac")).first() or (0, "")


def record_administration(kind: str, *, actor: str, **data: Any) -> None:
    """Record a change in the transaction that makes it. This takes the last lock in the order, so call it last."""
    lock(administration=True)
    seq, head = administration_head()
    chain = Chain(ADMINISTRATION, seq=seq, head=head)
    chain.append(kind, actor=actor, at=clock.now(), **data)
    chain.save()
