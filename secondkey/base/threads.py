"""Running Django in a pool of threads, for the event loop."""

import asyncio
from collections.abc import Callable
from contextvars import copy_context
from io import BytesIO
from typing import Any, TypeVar

from a2wsgi import WSGIMiddleware
from a2wsgi.wsgi import build_environ
from django.db import close_old_connections

from secondkey.base.asgi_types import Message, Send

SEND_TIMEOUT = 30.0
"""Seconds for which a client that reads nothing of its reply may keep a thread."""

_Result = TypeVar("_Result")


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

        await self._streaming(scope, replay, send_unless_stalled)

    async def whole_reply(self, scope: Message, body: bytes) -> list[Message]:
        """For a reply that fits in memory. It passes between the loop and a thread once, and not five times."""
        return await self._submit(lambda: self._call_wsgi(scope, body))

    async def run(self, function: Callable[[], _Result]) -> _Result:
        """Call a function that uses the database. Its connection is released afterwards, as after a request."""

        def call() -> _Result:
            close_old_connections()
            try:
                return function()
            finally:
                close_old_connections()

        return await self._submit(call)

    async def _submit(self, function: Callable[[], _Result]) -> _Result:
        return await asyncio.get_running_loop().run_in_executor(self._streaming.executor, copy_context().run, function)

    def _call_wsgi(self, scope: Any, body: bytes) -> list[Message]:
        start: Message = {"type": "http.response.start"}

        def start_response(status: str, headers: list[tuple[str, str]]) -> None:
            start["status"] = int(status[:3])
            start["headers"] = [(name.lower().encode(), value.strip().encode("latin-1")) for name, value in headers]

        stream: Any = BytesIO(body)
        reply = self._wsgi(build_environ(scope, stream), start_response)
        try:
            return [start, {"type": "http.response.body", "body": b"".join(reply)}]
        finally:
            if hasattr(reply, "close"):
                reply.close()  # This makes Django release its database connection.
