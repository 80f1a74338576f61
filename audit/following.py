"""Reading the chains as they grow. Rows do not commit in the order of their ids, so each chain has its own place."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from django.db import Error as DatabaseFault
from django.db import connection

from audit.chains import ADMINISTRATION
from audit.corruption import CORRUPT_ROW_ERRORS, LAST_POSITION, decoding, readable
from audit.models import Event
from core import clock

logger = logging.getLogger(__name__)

# This runs all day, so it is one statement with one index probe for each chain.
HEADS = f"""
    SELECT name, (SELECT MAX(seq) FROM audit_event WHERE chain = name AND seq <= {LAST_POSITION}) AS head
    FROM (SELECT 'agent:' || id AS name FROM agents_agent UNION ALL SELECT '{ADMINISTRATION}') AS chains
"""


def heads() -> dict[str, int]:
    with connection.cursor() as cursor:
        cursor.execute(HEADS)
        return {chain: head or 0 for chain, head in cursor.fetchall()}


def behind(places: Mapping[str, int]) -> list[str]:
    """The chains that go on past their place."""
    return [chain for chain, head in heads().items() if head > places.get(chain, 0)]


def page(chain: str, place: int, size: int) -> list[Event]:
    """The events after a place. One that cannot be read comes back empty, so that a reader still moves past it."""
    unread = Event.objects.filter(chain=chain, seq__gt=place, seq__lte=LAST_POSITION).order_by("seq")
    events: list[Event | None]
    try:
        with decoding():
            events = list(unread[:size])
        positions = [event.seq for event in events if event]
    except CORRUPT_ROW_ERRORS:
        listed = dict(unread.values_list("pk", "seq")[:size])
        positions, events = list(listed.values()), readable(Event.objects.all(), list(listed))
    return [
        event if event and isinstance(event.data, dict) else _in_place_of(chain, seq)
        for seq, event in zip(positions, events, strict=True)
    ]


def _in_place_of(chain: str, seq: int) -> Event:
    logger.error("Audit event %s #%s cannot be read, and was passed over. Run `secondkey audit verify`.", chain, seq)
    return Event(chain=chain, seq=seq, at=clock.now())


@contextmanager
def passing_over(event: Event, reader: str) -> Iterator[None]:
    """An event that cannot be used must not hold up all that follow. A fault of the machine is worth a retry."""
    try:
        yield
    except (DatabaseFault, OSError, MemoryError):
        raise
    except Exception:
        logger.exception("The %s failed on an audit event, and passed over %s.", reader, event)
