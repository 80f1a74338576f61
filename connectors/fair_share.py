"""No connector may take all of a worker's threads while calls to other connectors could need one."""

import threading
import time
from collections.abc import Collection
from typing import NamedTuple

_STUCK_AFTER = 0.5


def share_of(threads: int) -> int:
    """The most that one user of these threads may have. A quarter is kept for the others."""
    return max(1, threads - max(1, threads // 4))


class _Use(NamedTuple):
    needed: Collection[str]
    calling: Collection[str]
    """Those of the needed connectors that the thread may be waiting for now."""


class FairShare:
    """Which connectors each thread of this process is using."""

    def __init__(self) -> None:
        self.limit: int | None = None
        """The most threads for one connector."""
        self._uses: dict[int, _Use] = {}
        self._acquired_at: dict[str, float] = {}
        self._changed = threading.Condition()

    def divide(self, threads: int) -> None:
        self.limit = share_of(threads) if threads > 1 else None

    def free_for(self, name: str) -> int | None:
        if self.limit is None:
            return None
        others = [use for thread, use in list(self._uses.items()) if thread != threading.get_ident()]
        # Threads that need it, but wait for a slow one, must not shut it out.
        at_least = 0 if any(name in use.calling for use in others) else 1
        return max(self.limit - sum(name in use.needed for use in others), at_least)

    def acquire(self, names: Collection[str]) -> str | None:
        """For this thread. Returns the name of a connector that already has its share, if there is one."""
        with self._changed:
            full = next((name for name in names if self.free_for(name) == 0), None)
            if full is None:
                self._uses[threading.get_ident()] = _Use(names, names)
                self._acquired_at |= dict.fromkeys(names, time.monotonic())
            return full

    def wait_for(self, name: str) -> None:
        """While a connector's calls keep ending, a short wait is far cheaper than setting the action aside."""
        with self._changed:
            while (
                self.acquire([name]) and (left := self._acquired_at.get(name, 0) + _STUCK_AFTER - time.monotonic()) > 0
            ):
                self._changed.wait(left)

    def now_calling(self, name: str) -> None:
        if use := self._uses.get(threading.get_ident()):
            self._uses[threading.get_ident()] = _Use(use.needed, [name])

    def release(self) -> None:
        with self._changed:
            if self._uses.pop(threading.get_ident(), None):
                self._changed.notify_all()


fair_share = FairShare()
