"""Keeps what is costly to open, such as a connection, from one use to the next."""

import atexit
import logging
import threading
import time
from collections.abc import Callable, Hashable
from contextvars import Context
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
    """Holds only idle items, so each has one user at a time. The pool's own thread closes those that expire.

    `close` gets an item and a deadline. Every deadline is on the monotonic clock.
    """

    def __init__(self, close: Callable[[_Item, float], None], *, seconds: float, size: int, per_owner: int) -> None:
        self.seconds, self.size, self.per_owner = seconds, size, per_owner
        self._close = close
        self._entries: list[_Entry[_Item]] = []
        """Oldest first."""
        self._expired: list[_Item] = []
        self._lock = threading.Condition()
        self._thread: threading.Thread | None = None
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

    def put(self, owner: Hashable, item: _Item) -> None:
        """If that is one too many, the oldest item of the owner, or else of all, expires."""
        with self._lock:
            self._entries.append(_Entry(owner, item, time.monotonic() + self.seconds))
            own = [entry for entry in self._entries if entry.owner == owner]
            self._expire(own[: -self.per_owner] or self._entries[: -self.size])
        self._ensure_thread()

    def expire(self, which: Callable[[_Item], bool]) -> None:
        with self._lock:
            self._expire([entry for entry in self._entries if which(entry.item)])

    def close_later(self, item: _Item) -> None:
        with self._lock:
            self._expired.append(item)
            self._lock.notify()
        self._ensure_thread()

    def discard(self) -> None:
        """Close everything, and wait for that."""
        with self._lock:
            self._expire(self._entries[:])
            items, self._expired, thread = self._expired, [], self._thread
            self._lock.notify()
        deadline = time.monotonic() + _SECONDS_TO_CLOSE
        for item in items:
            self._try_close(item, deadline)
        if thread:
            thread.join(_SECONDS_TO_CLOSE)

    def _expire(self, entries: list[_Entry[_Item]]) -> None:
        """The caller holds the lock."""
        for entry in entries:
            self._entries.remove(entry)
            self._expired.append(entry.item)
            self._lock.notify()

    def _try_close(self, item: _Item, deadline: float) -> None:
        try:
            Context().run(self._close, item, deadline)  # The current context may be another owner's.
        except Exception:
            logger.exception("Could not close an idle connection or session.")

    def _ensure_thread(self) -> None:
        try:
            with self._lock:
                if not self._thread:
                    thread = threading.Thread(target=self._close_expired, name="idle pool", daemon=True)
                    thread.start()
                    self._thread = thread
        except RuntimeError:  # The process can have no more threads.
            self.discard()

    def _close_expired(self) -> None:
        """Ends once the pool is empty. If it falls more than `size` items behind, it waits for none to close."""
        while True:
            with self._lock:
                self._expire([entry for entry in self._entries if entry.expires_at <= time.monotonic()])
                if not self._expired:
                    if not self._entries:
                        self._thread = None
                        return
                    self._lock.wait(self._entries[0].expires_at - time.monotonic())
                    continue
                seconds = 0 if len(self._expired) > self.size else _SECONDS_TO_CLOSE
                item = self._expired.pop(0)
            self._try_close(item, time.monotonic() + seconds)
