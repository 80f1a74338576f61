"""Detects that PostgreSQL is down or frozen, and ends the statements that wait for it.

No time-out can do this. The kernel of a frozen server still acknowledges packets, so `tcp_user_timeout` and keep-alives
never fire, and `statement_timeout` is enforced by the very process that is frozen.
"""

import logging
import socket
import threading
import time
from contextlib import suppress
from typing import Any
from weakref import WeakKeyDictionary

import psycopg
from psycopg.pq import TransactionStatus
from psycopg_pool import ConnectionPool

logger = logging.getLogger(__name__)

PROBE_AFTER = 1.0
"""Seconds without any answer from the database, after which a new connection is tried."""

_PROBE_TIMEOUT = 3
_CHECK_INTERVAL, _IDLE_INTERVAL = 0.25, 0.75
_STATEMENT_TIMEOUT = 120


class OutageDetector(threading.Thread):
    """One for each pool. It runs until the pool is closed."""

    def __init__(self, pool: ConnectionPool, parameters: dict[str, Any]) -> None:
        super().__init__(name="database", daemon=True)
        self._pool = pool
        self._parameters: dict[str, Any] = parameters | {"connect_timeout": _PROBE_TIMEOUT, "autocommit": True}
        self._lock = threading.Lock()
        self._has_timeout: WeakKeyDictionary[psycopg.Connection, bool] = WeakKeyDictionary()
        self._waiting_since: dict[psycopg.Connection, float] = {}
        self._answered_at = time.monotonic()
        self._error = ""
        self._is_frozen = False

    def watch(self, connection: psycopg.Connection) -> None:
        """Call it in the thread that will use the connection."""
        with self._lock:
            # The main thread runs commands, such as a migration, which may take any time.
            self._has_timeout[connection] = threading.current_thread() is not threading.main_thread()

    def record_answer(self, connection: psycopg.Connection) -> None:
        self._answered_at = time.monotonic()
        self._waiting_since.pop(connection, None)

    def raise_if_unavailable(self) -> None:
        if not (error := self._error):
            return
        # A server that refuses new connections, as when it has too many, still serves those that are open.
        may_still_serve = self._has_answered_recently() or self._pool.get_stats()["pool_available"]
        if self._is_frozen or not may_still_serve:
            raise psycopg.OperationalError(f"The database is not available: {error}")

    def run(self) -> None:
        while not self._pool.closed:
            self._time_statements()
            is_awaited = self._waiting_since or self._pool.get_stats()["requests_waiting"]
            if self._error or (is_awaited and not self._has_answered_recently()):
                self._check_database()
            time.sleep(_CHECK_INTERVAL if self._error or is_awaited else _IDLE_INTERVAL)

    def _has_answered_recently(self) -> bool:
        return time.monotonic() - self._answered_at < PROBE_AFTER

    def _open_connections(self) -> list[psycopg.Connection]:
        with self._lock:
            return [it for it in self._has_timeout if not it.closed]

    def _time_statements(self) -> None:
        """A pooler would pass `statement_timeout` on to other clients, such as a migration, so it is not used."""
        now = time.monotonic()
        active = [it for it in self._open_connections() if it.info.transaction_status == TransactionStatus.ACTIVE]
        self._waiting_since = {it: self._waiting_since.get(it, now) for it in active}
        for connection in active:
            if self._has_timeout[connection] and now - self._waiting_since.get(connection, now) > _STATEMENT_TIMEOUT:
                logger.error("A statement had no answer in %s s, so its connection was closed.", _STATEMENT_TIMEOUT)
                _disconnect(connection)

    def _check_database(self) -> None:
        started = time.monotonic()
        error = _probe(self._parameters)
        if error and not self._error:
            logger.error("The database cannot be used: %s", error)
        elif self._error and not error:
            logger.warning("The database answers again.")
        self._error, self._is_frozen = error, bool(error) and time.monotonic() - started >= _PROBE_TIMEOUT
        if not error:
            self._answered_at = time.monotonic()
        elif self._is_frozen:
            for connection in self._open_connections():
                _disconnect(connection)


def _probe(parameters: dict[str, Any]) -> str:
    """Why a new connection does not work, or nothing if it does."""
    try:
        with psycopg.connect(**parameters) as connection:
            # A pooler accepts connections even if the server behind it is frozen, so a statement is needed too.
            timer = threading.Timer(_PROBE_TIMEOUT, _disconnect, [connection])
            timer.start()
            try:
                connection.execute("SELECT 1")
            finally:
                timer.cancel()
    except Exception as error:
        return str(error).strip().partition("\n")[0] or type(error).__name__
    return ""


def _disconnect(connection: psycopg.Connection) -> None:
    """Make a statement that another thread waits for raise `OperationalError`. `close()` is not safe during one."""
    with suppress(OSError, psycopg.Error), socket.socket(fileno=socket.dup(connection.fileno())) as duplicate:
        if not connection.closed:  # If it was closed meanwhile, the descriptor may belong to another socket by now.
            duplicate.shutdown(socket.SHUT_RDWR)
