"""Following the audit log: the shared part of the detectors, continuous verification, the counters and notifications.

Rows do not commit in the order of their ids, so a follower keeps a cursor for each chain: the last position that it
has read. Each follower runs in its own thread and stores its own cursors, in the transaction that stores its results.
Reading takes no lock, so a follower that is slow or failing holds up neither another follower nor a decision.

A step is bounded in events, bytes and chains. The chains that have grown take turns, and share those bounds equally,
so a flood in one delays no other.
"""

import logging
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from functools import reduce
from operator import or_
from typing import Generic, TypeVar

from django.db import DataError, Error, OperationalError, connection
from django.db.models import Q

from audit import statements
from audit.chains import ADMINISTRATION
from audit.models import Event
from audit.statements import Span
from core.chunks import chunks
from core.outages import is_outage

logger = logging.getLogger(__name__)

Cursors = Mapping[str, int]
_Key = TypeVar("_Key")
_Item = TypeVar("_Item")
BYTES_PER_STEP = 200_000
_CHAINS_PER_STEP = 20
_CHAINS_PER_QUERY = 200


@dataclass(frozen=True)
class Backlog:
    """The part of one chain that comes after a cursor."""

    chain: str
    cursor: int
    head: int


@dataclass(frozen=True)
class EventPage(Generic[_Item]):
    chain: str
    items: list[_Item]
    """What the follower made of the events."""
    cursor: int
    """The cursor to store once the items have been dealt with."""
    has_more: bool
    size: int
    """The bytes that were loaded for it."""


@dataclass(frozen=True)
class Lag:
    events: int
    oldest_at: datetime | None


@dataclass
class Follower:
    name: str
    stored_cursors: Callable[[], Cursors | None]
    """Returns None if the follower has not started, or has nothing to follow the log for."""
    page_size: int
    """The most events in one step."""
    bytes_loaded: Callable[[], str] = lambda: "0"
    """SQL for how much of an agent's content it loads for the row `event`. An action's content counts once."""
    agents_only: bool = False
    _last_read: str = field(default="", init=False)

    def heads(self) -> dict[str, int]:
        """The last position of each chain that it follows."""
        return {chain: head for chain, head in statements.heads().items() if self._follows(chain)}

    def _follows(self, chain: str) -> bool:
        return not (self.agents_only and chain == ADMINISTRATION)

    def backlogs(self, cursors: Cursors) -> list[Backlog]:
        return [
            Backlog(chain, cursor, head)
            for chain, head in statements.heads().items()
            if head > (cursor := cursors.get(chain, 0)) and self._follows(chain)
        ]

    def is_caught_up(self) -> bool:
        return (cursors := self.stored_cursors()) is not None and not self.backlogs(cursors)

    def read_pages(
        self, backlogs: Sequence[Backlog], read: Callable[[Span], Iterable[_Item]]
    ) -> tuple[list[EventPage[_Item]], bool]:
        """One step: a page of each chain whose turn it is, and whether more is left."""
        in_turn = sorted(backlogs, key=lambda it: (it.chain <= self._last_read, it.chain))[:_CHAINS_PER_STEP]
        pages: list[EventPage[_Item]] = []
        for backlog in in_turn:
            self._last_read = backlog.chain
            pages.append(self.read_page(backlog, read, shared_by=len(in_turn)))
            if sum(page.size for page in pages) > BYTES_PER_STEP:
                break
        return pages, len(pages) < len(backlogs) or any(page.has_more for page in pages)

    def read_page(
        self, backlog: Backlog, read: Callable[[Span], Iterable[_Item]], *, shared_by: int = 1
    ) -> EventPage[_Item]:
        """Pass the next events to `read`. An event for which it raises is logged and skipped.

        `read` must change nothing, since after an error it is given the other events again.
        """
        chain, events = backlog.chain, max(self.page_size // shared_by, 1)
        positions, size = next_positions(backlog, events, self.bytes_loaded(), BYTES_PER_STEP // shared_by)
        if not positions:
            return EventPage(chain, [], backlog.head, has_more=False, size=0)
        items = isolate_errors(
            positions,
            lambda some: read(Span(chain, some[0], some[-1])),
            on_error=lambda seq: self._skip(f"{chain} #{seq}"),
        )
        return EventPage(chain, items, positions[-1], has_more=positions[-1] < backlog.head, size=size)

    @contextmanager
    def skip_on_error(self, item: object) -> Iterator[None]:
        """Put this around the handling of one item, so that an item which fails holds up no other."""
        try:
            yield
        except Exception as error:
            if is_retryable(error):
                raise
            self._skip(item)

    def _skip(self, item: object) -> None:
        logger.exception("Follower %s failed on %s, and skipped it. Run `secondkey audit verify`.", self.name, item)

    def lag(self) -> Lag | None:
        if (cursors := self.stored_cursors()) is None:
            return None
        backlogs = self.backlogs(cursors)
        times: list[datetime] = []
        for parts in chunks(backlogs, _CHAINS_PER_QUERY):
            first_unread = reduce(or_, (Q(chain=part.chain, seq=part.cursor + 1) for part in parts))
            times += Event.objects.filter(first_unread).values_list("at", flat=True)
        return Lag(sum(part.head - part.cursor for part in backlogs), min(times, default=None))


def next_positions(
    backlog: Backlog, most_events: int, bytes_loaded: str, most_bytes: int = BYTES_PER_STEP
) -> tuple[list[int], int]:
    """The positions of one page, and its bytes. Only its first content may take it over `most_bytes`."""
    positions, total, counted = [], 0, set()
    action = "CAST(action_id AS BLOB)" if connection.vendor == "sqlite" else "action_id"  # It may be corrupt.
    with connection.cursor() as cursor:
        cursor.execute(
            f"""SELECT seq, {action}, {bytes_loaded} FROM audit_event AS event
            WHERE chain = %s AND seq > %s AND seq <= %s ORDER BY seq LIMIT %s""",
            [backlog.chain, backlog.cursor, backlog.head, most_events],
        )
        # One row at a time, since SQLite must read a value to measure it.
        for seq, action_id, size in iter(cursor.fetchone, None):
            if size and action_id not in counted:
                if total and total + size > most_bytes:
                    break
                total += size
                counted.add(action_id or seq)
            positions.append(seq)
    return positions, total


def isolate_errors(
    keys: Sequence[_Key], read: Callable[[Sequence[_Key]], Iterable[_Item]], on_error: Callable[[_Key], None]
) -> list[_Item]:
    """Read all the keys at once. If that raises, read each half, until `on_error` gets the keys that fail alone."""
    try:
        return list(read(keys))
    except Exception as error:
        if is_retryable(error):
            raise
        if len(keys) == 1:
            on_error(keys[0])
            return []
    middle = len(keys) // 2
    return isolate_errors(keys[:middle], read, on_error) + isolate_errors(keys[middle:], read, on_error)


def is_retryable(error: Exception) -> bool:
    """Whether the database or the machine failed, and not the item. Nothing may be skipped for such an error."""
    if isinstance(error, DataError | OperationalError):
        return is_outage(error)
    return is_outage(error) or isinstance(error, Error | OSError | MemoryError)
