"""Tells a slow database from one that is gone, so that one thread's wait spares all the others theirs.

No time-out on the server or on TCP can do this: the kernel of a frozen server goes on acknowledging packets.
"""

import logging
import threading
import time
from collections.abc import Callable, Generator
from typing import Any

import psycopg

logger = logging.getLogger(__name__)

SUSPECT_AFTER = 1.0
"""Seconds without a word from the database, after which a new connection is tried."""

_PROBE_TIMEOUT = 3
_PROBE_PAUSE = 0.25
_LONGEST_STATEMENT = 120


class Outage(psycopg.OperationalError):
    pass


class _Impatient(psycopg.Connection[Any]):
    def on_silence(self, seconds: float) -> None:
        """Called several times a second while a reply is awaited. Raises `Outage` to give the connection up."""
        if seconds > _PROBE_TIMEOUT:
            raise Outage("It does not answer.")

    def wait(self, gen: Any, *args: Any, **kwargs: Any) -> Any:
        try:
            return super().wait(_reporting(gen, self.on_silence), *args, **kwargs)
        except Outage:
            self.pgconn.finish()
            raise


def _reporting(steps: Generator[Any, Any, Any], on_silence: Callable[[float], None]) -> Generator[Any, Any, Any]:
    try:
        wanted, since = next(steps), time.monotonic()
        while True:
            if not (ready := (yield wanted)):
                on_silence(time.monotonic() - since)
            wanted = steps.send(ready)
    except StopIteration as end:
        return end.value


class Watch:
    """What this process knows of one database."""

    def __init__(self, parameters: dict[str, Any]) -> None:
        self._parameters: dict[str, Any] = parameters | {"connect_timeout": _PROBE_TIMEOUT, "autocommit": True}
        self._probing = threading.Lock()
        self.heard_at = 0.0
        self.fault = ""
        """Why a new connection cannot be had, while that lasts."""
        self.is_silent = False
        """It does not even refuse them, so those that are open are of no use either."""

    def look(self) -> None:
        """For a thread that has waited too long. Those that come meanwhile share its answer."""
        with self._probing:
            if self.fault or time.monotonic() - self.heard_at < SUSPECT_AFTER or self._probe():
                return
            logger.error("The database cannot be used: %s", self.fault)
            threading.Thread(target=self._await_return, name="database", daemon=True).start()

    def _await_return(self) -> None:
        while not self._probe():
            time.sleep(_PROBE_PAUSE)
        logger.warning("The database answers again.")

    def _probe(self) -> bool:
        try:
            with _Impatient.connect(**self._parameters) as connection:
                connection.execute("SELECT 1")  # A pooler in between takes connections whatever lies behind it.
        except psycopg.Error as error:
            self.fault = str(error).strip().partition("\n")[0] or type(error).__name__
            self.is_silent = isinstance(error, Outage | psycopg.errors.ConnectionTimeout)
            return False
        self.heard_at, self.is_silent, self.fault = time.monotonic(), False, ""
        return True


class Watched(_Impatient):
    """A statement may be slow for as long as the database shows that it is there."""

    watch: Watch

    def on_silence(self, seconds: float) -> None:
        if seconds < SUSPECT_AFTER:
            return
        self.watch.look()
        if self.watch.is_silent:
            raise Outage("The database does not answer.")
        # The main thread runs commands, such as a migration, and has a person to interrupt it.
        if seconds > _LONGEST_STATEMENT and threading.current_thread() is not threading.main_thread():
            raise Outage(f"A statement had no answer in {_LONGEST_STATEMENT} s.")

    def wait(self, gen: Any, *args: Any, **kwargs: Any) -> Any:
        result = super().wait(gen, *args, **kwargs)
        self.watch.heard_at = time.monotonic()
        return result
