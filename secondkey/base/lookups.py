"""Remembering for a while whose a secret is, so that a request is given its threads without a query."""

import asyncio
import hashlib
import time
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

_Owner = TypeVar("_Owner")
_MOST_REMEMBERED = 10_000


class RecentLookups(Generic[_Owner]):
    """It grants nothing: whoever serves the request checks the secret again."""

    def __init__(self, look_up: Callable[[str], Awaitable[_Owner]]) -> None:
        self._look_up = look_up
        self._found: dict[bytes, tuple[asyncio.Future[_Owner], float]] = {}

    async def get(self, secret: str, *, max_age: float) -> _Owner:
        """Requests that come together share one look-up. One that fails, or finds nothing, is not remembered."""
        hashed, now = hashlib.sha256(secret.encode()).digest(), time.monotonic()
        found, at = self._found.get(hashed, (None, 0))
        if found is None or (found.done() and now - at > max_age):
            if len(self._found) >= _MOST_REMEMBERED:
                del self._found[next(iter(self._found))]
            found = asyncio.ensure_future(self._look_up(secret))
            found.add_done_callback(lambda it: self._forget_if_failed(hashed, it))
            self._found[hashed] = found, now
        return found.result() if found.done() else await asyncio.shield(found)

    def _forget_if_failed(self, hashed: bytes, found: "asyncio.Future[_Owner]") -> None:
        if found.cancelled() or found.exception() or not found.result():
            self._found.pop(hashed, None)
