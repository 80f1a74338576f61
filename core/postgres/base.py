import selectors
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from weakref import WeakSet

import psycopg
from django.db.backends.postgresql import base
from psycopg_pool import ConnectionPool, PoolTimeout

from core.postgres import session
from core.postgres.detector import OutageDetector

_CHECKOUT_TIMEOUT = 5
_Selector = getattr(selectors, "PollSelector", selectors.SelectSelector)  # Windows has no poll().

_configured: WeakSet[psycopg.Connection] = WeakSet()
_detectors: dict[ConnectionPool, OutageDetector] = {}
_detectors_lock = threading.Lock()


class DatabaseWrapper(base.DatabaseWrapper):
    """Django passes its own `configure` and `check` to the pool, so ours run when a connection is checked out."""

    pool: Any

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._detector: OutageDetector | None = None
        self.execute_wrappers.append(self._record_answer)

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if not self.pool:
            return super().get_new_connection(conn_params)
        self._detector = _detector_for(self.pool, conn_params)
        deadline = time.monotonic() + _CHECKOUT_TIMEOUT
        while time.monotonic() < deadline:
            self._detector.raise_if_unavailable()
            with suppress(PoolTimeout):  # The pool's time-out is short, so that a waiting thread learns of an outage.
                connection = super().get_new_connection(conn_params)
                if not _is_disconnected(connection):
                    self._detector.watch(connection)
                    return connection
                connection.close()
                self.pool.putconn(connection)
        raise PoolTimeout("No connection to the database came free in time.")

    def init_connection_state(self) -> None:
        if self.connection not in _configured:
            try:
                session.configure(self.connection)
            except BaseException:
                self.close()  # Or this thread's next query would run without the settings.
                raise
            _configured.add(self.connection)
        super().init_connection_state()

    def statement_cursor(self) -> psycopg.Cursor[Any]:
        """For hand-written statements. The server prepares those that it sees often, which halves its work.

        Only a transaction's plans are safe to keep (see `core.locks`), and Django cannot log such a statement.
        """
        may_prepare = self.in_atomic_block and not self.queries_logged
        return (psycopg.Cursor if may_prepare else psycopg.ClientCursor)(self.connection)

    def _record_answer(self, execute: Callable[..., Any], *statement: Any) -> Any:
        result = execute(*statement)
        if self._detector:
            self._detector.record_answer(self.connection)
        return result


def _detector_for(pool: ConnectionPool, parameters: dict[str, Any]) -> OutageDetector:
    with _detectors_lock:
        if pool not in _detectors:
            pool.open()
            _detectors[pool] = OutageDetector(pool, parameters)
            _detectors[pool].start()
        return _detectors[pool]


def _is_disconnected(connection: psycopg.Connection) -> bool:
    """An idle connection has something to read only if the server has ended it.

    CONN_HEALTH_CHECKS would cost a round trip, and the pool sleeps for seconds between connections that fail it.
    """
    with _Selector() as selector:
        selector.register(connection.fileno(), selectors.EVENT_READ)
        return bool(selector.select(0))
