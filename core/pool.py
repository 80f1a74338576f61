"""Keeps what is costly to open, such as a connection, from one use to the next."""

import atexit
import logging
import threading
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Generic, TypeVar

logger = logging.getLogger(__name__)

_SECONDS_TO_CLOSE = 2
_Item = TypeVar("_Item")


@dataclass(eq=False)
class _Entry(Generic[_Item]):
    owner: Hashable
    item: _Item
    expires_at: float


class IdlePool(Generic[_Item]):
    """Holds only idle items, so each has one user at a time. They are closed when they expire, and at exit.

    `close` gets an item and a deadline. Every deadline is on the monotonic clock.
    """

    def __init__(self, close: Callable[[_Item, float], None], *, seconds: float, size: int, per_owner: int) -> None:
        self.seconds, self.size, self.per_owner = seconds, size, per_owner
        self._close = close
        self._entries: list[_Entry[_Item]] = []
        """Oldest first."""
        self._lock = threading.Lock()
        self._has_timer = False
        atexit.register(self.discard)

    def take(self, owner: Hashable, fits: Callable[[_Item], bool] = lambda _: True) -> _Item | None:
        """The most recently used of the owner's items that fit."""
        with self._lock:
            now = time.monotonic()
            for entry in reversed(self._entries):
                if entry.owner == owner and entry.expires_at > now and fits(entry.item):
                    self._entries.remove(entry)
                    return entry.item
        return None

    def put(self, owner: Hashable, item: _Item, deadline: float) -> None:
        """If that is one too many, the oldest item of the owner, or else of all, is closed."""
        with self._lock:
            self._entries.append(_Entry(owner, item, time.monotonic() + self.seconds))
            own = [entry for entry in self._entries if entry.owner == owner]
            excess = own[: -self.per_owner] or self._entries[: -self.size]
            if not self._start_timer():
                excess = self._entries[:]
            for entry in excess:
                self._entries.remove(entry)
        self._close_all(excess, deadline)

    def discard(self, which: Callable[[_Item], bool] = lambda _: True, deadline: float | None = None) -> None:
        self._close_all(self._remove(lambda entry: which(entry.item)), deadline)

    def _remove(self, which: Callable[[_Entry[_Item]], bool]) -> list[_Entry[_Item]]:
        with self._lock:
            found = list(filter(which, self._entries))
            for entry in found:
                self._entries.remove(entry)
        return found

    def _close_all(self, entries: list[_Entry[_Item]], deadline: float | None = None) -> None:
        deadline = time.monotonic() + _SECONDS_TO_CLOSE if deadline is None else deadline
        for entry in entries:
            try:
                self._close(entry.item, deadline)
            except Exception:
                logger.exception("Could not close an idle connection or session.")

    def _start_timer(self) -> bool:
        """False if the process can have no more threads."""
        if not self._has_timer:
            try:
                threading.Thread(target=self._expire, name="idle pool", daemon=True).start()
            except RuntimeError:
                return False
            self._has_timer = True
        return True

    def _expire(self) -> None:
        """Sleeps until the oldest item expires, and ends once there is none."""
        while True:
            with self._lock:
                if not self._entries:
                    self._has_timer = False
                    return
                pause = self._entries[0].expires_at - time.monotonic()
            threading.Event().wait(pause)
            self._close_all(self._remove(lambda entry: entry.expires_at <= time.monotonic()))
