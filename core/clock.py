"""The one clock: the database's. Every time that is stored, or compared with a stored one, is read here.

In server mode, hosts' clocks may disagree, so none is used. A process keeps PostgreSQL's latest reading, and adds
what has passed since on the monotonic clock. Every statement that locks brings a new reading, taken once the locks
are held. So the time read under a lock is never earlier than the last holder's, and costs no round trip.
"""

import threading
import time
from datetime import UTC, datetime

from django.db import connection
from django.utils import timezone

_FRESH_SECONDS = 1.0


class DatabaseClock:
    def __init__(self) -> None:
        self._guard = threading.Lock()
        self._offset = 0.0
        """Add it to the monotonic clock to get the database's time, in seconds since 1970."""
        self._fresh_until = float("-inf")

    def now(self) -> datetime:
        if time.monotonic() > self._fresh_until:
            self._ask()
        return datetime.fromtimestamp(self._offset + time.monotonic(), UTC)

    def set(self, reading: datetime, *, asked: float) -> None:
        """The database read its clock at some moment since `asked`, which is on the monotonic clock."""
        answered = time.monotonic()
        least, most = reading.timestamp() - answered, reading.timestamp() - asked
        with self._guard:
            # A fresh offset moves only as far as it must, or one thread's slow reply would set every thread back.
            self._offset = min(max(self._offset, least), most) if answered <= self._fresh_until else least
            self._fresh_until = answered + _FRESH_SECONDS

    def _ask(self) -> None:
        connection.ensure_connection()
        asked = time.monotonic()
        # Not through Django's cursor, so that the number of queries that Django counts does not depend on timing.
        with connection.wrap_database_errors:
            (reading,) = connection.connection.execute("SELECT clock_timestamp()").fetchone()
        self.set(reading, asked=asked)


postgres = DatabaseClock()


def now() -> datetime:
    """It may ask the database. So like any query, it is not for the event loop, and raises during an outage."""
    return postgres.now() if connection.vendor == "postgresql" else timezone.now()
