"""Running Django in a pool of threads, for the event loop."""

import asyncio
from collections.abc import Callable
from contextvars import copy_context
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from typing import Any, TypeVar

from a2wsgi import WSGIMiddleware
from a2wsgi.wsgi import build_environ
from django.db import close_old_connections

from secondkey.base.asgi_types import Message, Send

SEND_TIMEOUT = 30.0
"""Seconds for which a client that reads nothing of its reply may keep a thread."""

_Result = TypeVar("_Result")


@dataclass(frozen=True)
class WholeReply:
    status: int
    headers: list[tuple[bytes, bytes]]
    """Without the length."""
    body: bytes = b""
    is_head: bool = False
    """If it then has no body, the length that a GET would have is not known."""

    def messages(self) -> list[Message]:
        length = (
            []
            if (self.is_head and not self.body) or self.status in (204, 304)
            else [(b"content-length", b"%d" % len(self.body))]
        )
        start = {"type": "http.response.start", "status": self.status, "headers": self.headers + length}
        return [start, {"type": "http.response.body", "body": self.body}]


class Threads:
    def __init__(self, wsgi: Any, count: int) -> None:
        self._wsgi = wsgi
        self._streaming: Any = WSGIMiddleware(wsgi, workers=count)

    async def stream(self, scope: Message, body: bytes, send: Send) -> None:
        """For a reply of any size. If its reader stalls the rest is dropped, and the server closes the connection."""
        is_stalled = False

        async def replay() -> Message:
            return {"type": "http.request", "body": body}

        async def send_unless_stalled(message: Message) -> None:
            nonlocal is_stalled
            if not is_stalled:
                try:
                    async with asyncio.timeout(SEND_TIMEOUT):
                        await send(message)
                except TimeoutError:
                    is_stalled = True

        await self._streaming(_with_length(scope, body), replay, send_unless_stalled)

    async def whole_reply(self, scope: Message, body: bytes) -> list[Message]:
        """For a reply that fits in memory. It passes between the loop and a thread once, and not five times."""
        return (await self.submit(partial(call_wsgi, self._wsgi, scope, body))).messages()

    def submit(self, function: Callable[[], _Result]) -> "asyncio.Future[_Result]":
        """The function may use the database. Its connection is released afterwards, as after a request."""

        def call() -> _Result:
            try:
                return function()
            finally:
                close_old_connections()

        return asyncio.get_running_loop().run_in_executor(self._streaming.executor, copy_context().run, call)


def call_wsgi(wsgi: Any, scope: Message, body: bytes) -> WholeReply:
    started: list[Any] = []
    stream: Any = BytesIO(body)
    reply = wsgi(build_environ(_with_length(scope, body), stream), lambda *given: started.extend(given))
    try:
        headers = [(name.lower().encode(), value.strip().encode("latin-1")) for name, value in started[1]]
        headers = [it for it in headers if it[0] != b"content-length"]
        return WholeReply(int(started[0][:3]), headers, b"".join(reply), is_head=scope["method"] == "HEAD")
    finally:
        stream.close()  # The request is in a reference cycle, which would keep its body in memory.
        if hasattr(reply, "close"):
            reply.close()


def _with_length(scope: Message, body: bytes) -> Any:
    """WSGI takes no chunked body."""
    headers = [header for header in scope["headers"] if header[0] not in (b"content-length", b"transfer-encoding")]
    return scope | {"headers": [*headers, (b"content-length", b"%d" % len(body))]}
