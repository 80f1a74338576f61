"""What open pages ask again by themselves. It has threads of its own, gives way to agents, and shares its work."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from a2wsgi import WSGIMiddleware
from django.http import HttpRequest

from secondkey.console.audience import Audience

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
_Found = TypeVar("_Found")

THREADS = 2
SHARE = 0.12
"""Of the process's time, while agents want it too."""
LONGEST_WAIT = 8.0
"""A page that has waited so long gives way no more. At 15 seconds it would call itself offline."""

_HEADER = b"secondkey-reread"
_SHARING = "secondkey.sharing"
_SAVED_UP = 2.0
_GLANCE = 0.02


def is_reread(scope: Message) -> bool:
    is_page = not scope["path"].startswith("/api/") if scope["method"] == "GET" else scope["path"] == "/viewing/"
    return is_page and any(name == _HEADER for name, _ in scope["headers"])


def shared(request: HttpRequest, key: Hashable, read: Callable[[], _Found]) -> _Found:
    """`read()`, or what it gave another page, if that reading began after this request came. So it is never stale.

    The caller has checked who is asking. `key` names all that `read` depends on, and nobody may change the result.
    """
    if not (sharing := request.META.get("asgi.scope", {}).get(_SHARING)):
        return read()
    asked_at, readings = sharing
    found: _Found
    began_at, found = readings.get(key, (asked_at, None))
    if began_at <= asked_at:
        began_at = time.monotonic()
        found = read()
        readings[key] = began_at, found
    return found


class Rereads:
    """They wait in the event loop, in order of arrival. A page sends no more until it is answered."""

    def __init__(self, wsgi: Any, audience: Audience) -> None:
        self._wsgi, self._audience = wsgi, audience
        self._django: Any = WSGIMiddleware(self._metered, workers=THREADS)
        self._threads = asyncio.Semaphore(THREADS)
        self._readings: dict[Hashable, tuple[float, Any]] = {}
        self._waiting: dict[object, float] = {}
        self._agents, self._rested_at = 0, 0.0

    @contextmanager
    def giving_way(self) -> Iterator[None]:
        self._agents += 1
        try:
            yield
        finally:
            self._agents -= 1

    async def serve(self, scope: Message, replay: Receive, receive: Receive, send: Send) -> None:
        ticket, hung_up = object(), asyncio.ensure_future(receive())
        asked_at = self._waiting[ticket] = time.monotonic()
        try:
            async with self._threads:
                while self._agents and time.monotonic() < min(self._rested_at, asked_at + LONGEST_WAIT):
                    await asyncio.sleep(_GLANCE)
                if not hung_up.done():
                    await self._django(scope | {_SHARING: (asked_at, self._readings)}, replay, send)
        finally:
            hung_up.cancel()
            del self._waiting[ticket]
            self._forget_before(next(iter(self._waiting.values()), time.monotonic()))

    def _forget_before(self, moment: float) -> None:
        for key, (began_at, _) in list(self._readings.items()):
            if began_at <= moment:
                self._readings.pop(key, None)

    def _metered(self, environ: Any, start_response: Any) -> Any:
        def start(status: str, headers: list[tuple[str, str]], *failure: Any) -> Any:
            return start_response(status, [*headers, ("Secondkey-Rest", str(self._audience.rest))], *failure)

        began = time.thread_time()
        reply = self._wsgi(environ, start)
        if self._agents:
            now, rest = time.monotonic(), (time.thread_time() - began) / SHARE
            self._rested_at = min(max(self._rested_at, now - _SAVED_UP) + rest, now + _SAVED_UP)
        return reply
