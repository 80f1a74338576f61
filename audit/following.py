"""Following the audit log: the shared part of the detectors, continuous verification, the counters and notifications.

Rows do not commit in the order of their ids, so a follower keeps a cursor for each chain: the last position that it
has read. Each follower runs in its own thread and stores its own cursors, in the transaction that stores its results.
Reading takes no lock, so a follower that is slow or failing holds up neither another follower nor a decision.
"""

import logging
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from functools import reduce
from operator import or_
from typing import Generic, TypeVar

from django.db import DataError, Error, OperationalError, connection
from django.db.models import Q, QuerySet

from audit.chains import ADMINISTRATION, HEADS
from audit.models import Event
from core.chunks import chunks
from core.outages import is_outage

logger = logging.getLogger(__name__)

Cursors = Mapping[str, int]
_Key = TypeVar("_Key")
_Item = TypeVar("_Item")
_SECONDS_PER_PAGE = 0.25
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
    """The most events of one chain in one pass, so that a flood in one chain does not delay the others."""
    batch_size: int | None = None
    """How many events to load at once, if not the whole page. A page that is slow to read ends after a batch."""
    agents_only: bool = False

    def heads(self) -> dict[str, int]:
        """The last position of each chain that it follows."""
        with connection.cursor() as cursor:
            cursor.execute(HEADS)
            rows = cursor.fetchall()
        return {chain: head or 0 for chain, head in rows if not (self.agents_only and chain == ADMINISTRATION)}

    def backlogs(self, cursors: Cursors) -> list[Backlog]:
        parts = (Backlog(chain, cursors.get(chain, 0), head) for chain, head in self.heads().items())
        return [part for part in parts if part.head > part.cursor]

    def read_page(self, backlog: Backlog, read: Callable[[QuerySet[Event]], Iterable[_Item]]) -> EventPage[_Item]:
        """Pass the next events to `read`, in order. An event for which it raises is logged and skipped.

        `read` must change nothing, since after an error it is given the other events again.
        """
        events = Event.objects.filter(chain=backlog.chain).order_by("seq")
        positions = events.filter(seq__gt=backlog.cursor, seq__lte=backlog.head).values_list("seq", flat=True)

        def read_batch(batch: Sequence[int]) -> Iterable[_Item]:
            return read(events.filter(seq__range=(batch[0], batch[-1])))

        items: list[_Item] = []
        cursor, deadline = backlog.head, time.monotonic() + _SECONDS_PER_PAGE
        for batch in chunks(list(positions[: self.page_size]), self.batch_size or self.page_size):
            items += isolate_errors(batch, read_batch, on_error=lambda seq: self._skip(f"{backlog.chain} #{seq}"))
            cursor = batch[-1]
            if time.monotonic() >= deadline:
                break
        return EventPage(backlog.chain, items, cursor, has_more=cursor < backlog.head)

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
