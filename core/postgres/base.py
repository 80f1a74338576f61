import selectors
import time
from typing import Any

from django.db.backends.base.base import NO_DB_ALIAS
from django.db.backends.postgresql import base
from psycopg_pool import ConnectionPool, PoolTimeout

from core.postgres import session
from core.postgres.watching import SUSPECT_AFTER, Outage, Watch, Watched

_NO_WAIT = 0.005
_Selector = getattr(selectors, "PollSelector", selectors.SelectSelector)
# So that a connection whose far end has vanished, as in a fail-over, ends within a quarter of a minute.
_TCP = {"keepalives_idle": 5, "keepalives_interval": 2, "keepalives_count": 5, "tcp_user_timeout": 15_000}


class Pool(ConnectionPool[Watched]):
    def __init__(self, parameters: dict[str, Any], **options: Any) -> None:
        self.watch = Watch(parameters)
        # The pool's own pauses between attempts double, so it gives up early, and starts afresh when next asked.
        options.setdefault("reconnect_timeout", 0.25)
        super().__init__(
            kwargs=_TCP | parameters | {"autocommit": True},
            connection_class=type("Connection", (Watched,), {"watch": self.watch}),
            open=False,
            **options,
        )

    def getconn(self, timeout: float | None = None) -> Watched:
        deadline = time.monotonic() + (self.timeout if timeout is None else timeout)
        while not self.watch.is_silent:
            # A server that only refuses new connections, as when it has too many, still serves those that are open.
            patience = _NO_WAIT if self.watch.fault else min(SUSPECT_AFTER, deadline - time.monotonic())
            try:
                connection = super().getconn(patience)
            except PoolTimeout:
                self.watch.look()
                if self.watch.fault:
                    break
                if time.monotonic() >= deadline:
                    raise PoolTimeout("No connection to the database came free in time.") from None
                continue
            if not _has_ended(connection):
                return connection
            connection.close()
            self.putconn(connection)
        raise Outage(f"The database is not available: {self.watch.fault}")


def _has_ended(connection: Watched) -> bool:
    """A server sends an idle connection nothing but its farewell, so this takes no round trip."""
    if connection.closed:
        return True
    with _Selector() as selector:
        selector.register(connection.fileno(), selectors.EVENT_READ)
        return bool(selector.select(0))


class DatabaseWrapper(base.DatabaseWrapper):
    _connection_pools: dict[str, Any]

    @property
    def pool(self) -> Any:
        options = self.settings_dict["OPTIONS"].get("pool")
        if options and self.alias != NO_DB_ALIAS and self.alias not in self._connection_pools:
            pool = Pool(self.get_connection_params(), configure=self._configure_connection, **options)
            self._connection_pools.setdefault(self.alias, pool)
        return super().pool

    def _configure_connection(self, connection: Any) -> bool:
        """Django calls this once for each new connection, with a pool or without. True asks it to commit."""
        session.configure(connection)
        super()._configure_connection(connection)  # type: ignore[misc]
        return True
