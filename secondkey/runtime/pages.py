"""Every request that is not an agent's. People who are signed in have threads that nobody else can fill."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

from django.conf import settings
from django.http.cookie import parse_cookie

from secondkey.api import bodies
from secondkey.api.shares import Share
from secondkey.base.asgi_types import Message, Receive, Send
from secondkey.base.lookups import RecentLookups
from secondkey.base.threads import Threads, call_wsgi
from secondkey.console.hub import has_access
from secondkey.console.refreshing import RefreshPool, is_refresh
from secondkey.slack import deadline

_MAX_FORM_BYTES = 4 * 1024 * 1024
_HALT = ("POST", "/halts/start/")
_SESSION_REMEMBERED_FOR = 3600


class Pages:
    def __init__(self, wsgi: Any) -> None:
        self._wsgi = wsgi
        self._people, self._halts = Threads(wsgi, settings.PEOPLE_THREADS), Threads(wsgi, settings.HALT_THREADS)
        self._refreshes, self.slack = RefreshPool(wsgi), deadline.SlackEndpoint(wsgi)
        self._forms = bodies.BodyBuffer(8 * _MAX_FORM_BYTES)
        self._visitors = Share(Threads(wsgi, settings.VISITOR_THREADS), at_once=settings.VISITOR_THREADS)
        checks = Share(self._people)
        self._sessions = RecentLookups(lambda key: checks.run(partial(has_access, key)))

    async def serve(self, scope: Message, receive: Receive, send: Send) -> None:
        is_signed_in = await self._is_signed_in(scope)
        async with _body(self._forms if is_signed_in else self._visitors.bodies, scope, receive) as body:
            if scope["path"] == deadline.PATH:
                await self.slack.serve(scope, body, send)
            elif not is_signed_in:
                with self._visitors.request(waits=0):
                    reply = await self._visitors.run(partial(call_wsgi, self._wsgi, scope, body))
                    await self._visitors.send_reply(send, reply)
            elif (scope["method"], scope["path"]) == _HALT:
                await self._halts.stream(scope, body, send)
            elif is_refresh(scope):
                await self._refreshes.serve(scope, body, send)
            else:
                await self._people.stream(scope, body, send)

    async def _is_signed_in(self, scope: Message) -> bool:
        if key := parse_cookie(bodies.header(scope, b"cookie").decode("latin-1")).get(settings.SESSION_COOKIE_NAME):
            with suppress(Exception):  # Django meets the same outage, and shows its page for it.
                return await self._sessions.get(key, max_age=_SESSION_REMEMBERED_FOR)
        return False


@asynccontextmanager
async def _body(buffer: bodies.BodyBuffer, scope: Message, receive: Receive) -> AsyncIterator[bytes]:
    """A small form never waits for room."""
    if bodies.declared_size(scope, _MAX_FORM_BYTES) <= bodies.SMALL:
        yield await bodies.read(receive, bodies.SMALL)
    else:
        async with buffer.hold(scope, receive, _MAX_FORM_BYTES) as body:
            yield body
