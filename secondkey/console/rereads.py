"""What open pages ask again by themselves. It has threads of its own, gives way to agents, and shares its work."""

import asyncio
import random
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any, TypeVar

from django.http import HttpRequest

from secondkey.base.asgi_types import Message, Receive, Send
from secondkey.base.threads import Threads
from secondkey.console.hub import Hub
from secondkey.signin.access import visibility_of

_Found = TypeVar("_Found")

THREADS = 2
SHARE = 0.12
"""Of the process's time, while agents want it too."""
LONGEST_WAIT = 8.0
"""A page that has waited so long gives way no more. At 15 seconds it would call itself offline."""

_HEADER = b"secondkey-reread"
_NOT_PAGES = ("/api/", "/static/", "/history/export/")
_SHARING, _REST = "secondkey.sharing", "secondkey.rest"
_SAVED_UP = 2.0
_GLANCE = 0.02


def is_reread(scope: Message) -> bool:
    is_page = not scope["path"].startswith(_NOT_PAGES) if scope["method"] == "GET" else scope["path"] == "/viewing/"
    return is_page and any(name == _HEADER for name, _ in scope["headers"])


def rest_of(request: HttpRequest) -> timedelta:
    """For how long the reply tells the page to let its timer pass."""
    return timedelta(seconds=request.META.get("asgi.scope", {}).get(_REST, 0))


def shared(request: HttpRequest, key: Hashable, read: Callable[[], _Found]) -> _Found:
    """`read()`, or what it gave another page, if that reading began after this request came. So it is never stale.

    Only people who see the same share a reading. `key` names all else that `read` depends on, and nobody may change
    the result.
    """
    if not (sharing := request.META.get("asgi.scope", {}).get(_SHARING)):
        return read()
    asked_at, readings = sharing
    key = visibility_of(request).key, key
    found: _Found
    began_at, found = readings.get(key, (asked_at, None))
    if began_at <= asked_at:
        began_at = time.monotonic()
        found = read()
        readings[key] = began_at, found
    return found


class Rereads:
    """They wait in the event loop, in order of arrival. A page sends no more until it is answered."""

    def __init__(self, wsgi: Any, audience: Hub) -> None:
        self._wsgi, self._audience = wsgi, audience
        self._django = Threads(self._metered, THREADS)
        self._threads = asyncio.Semaphore(THREADS)
        self._readings: dict[Hashable, tuple[float, Any]] = {}
        self._waiting: dict[object, float] = {}
        self._agents, self._rested_at = 0, 0.0
        audience.longest_wait = lambda: time.monotonic() - self._first_asked_at()

    def _first_asked_at(self) -> float:
        return next(iter(self._waiting.values()), time.monotonic())

    @contextmanager
    def giving_way(self) -> Iterator[None]:
        self._agents += 1
        try:
            yield
        finally:
            self._agents -= 1

    async def serve(self, scope: Message, body: bytes, receive: Receive, send: Send) -> None:
        ticket, hung_up = object(), asyncio.ensure_future(receive())
        asked_at = self._waiting[ticket] = time.monotonic()
        reply: list[Message] = []
        try:
            async with self._threads:
                while self._agents and time.monotonic() < min(self._rested_at, asked_at + LONGEST_WAIT):
                    await asyncio.sleep(_GLANCE)
                if not hung_up.done():
                    rest = round(self._audience.rest * random.uniform(0.6, 1.4))  # Or all would wake together.
                    terms = {_SHARING: (asked_at, self._readings), _REST: rest}
                    reply = await self._django.whole_reply(scope | terms, body)
        finally:
            hung_up.cancel()
            del self._waiting[ticket]
            self._forget_before(self._first_asked_at())
        for message in reply:  # Only now, so that a page that is slow to read keeps no other waiting.
            await send(message)

    def _forget_before(self, moment: float) -> None:
        for key, (began_at, _) in list(self._readings.items()):
            if began_at <= moment:
                self._readings.pop(key, None)

    def _metered(self, environ: Any, start_response: Any) -> Any:
        def start(status: str, headers: list[tuple[str, str]], *failure: Any) -> Any:
            return start_response(status, [*headers, ("Secondkey-Rest", str(environ["asgi.scope"][_REST]))], *failure)

        began = time.thread_time()
        reply = self._wsgi(environ, start)
        if self._agents:
            now, rest = time.monotonic(), (time.thread_time() - began) / SHARE
            self._rested_at = min(max(self._rested_at, now - _SAVED_UP) + rest, now + _SAVED_UP)
        return reply
