"""Running Django in a pool of threads, for the event loop."""

import asyncio
from contextvars import copy_context
from io import BytesIO
from typing import Any

from a2wsgi import WSGIMiddleware
from a2wsgi.wsgi import build_environ

from secondkey.base.asgi_types import Message, Send

PATIENCE = 30.0
"""Seconds for which a client that reads nothing of its reply may keep a thread."""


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
                    async with asyncio.timeout(PATIENCE):
                        await send(message)
                except TimeoutError:
                    is_stalled = True

        await self._streaming(scope, replay, send_unless_stalled)

    async def whole_reply(self, scope: Message, body: bytes) -> list[Message]:
        """For a reply that fits in memory. It passes between the loop and a thread once, and not five times."""
        loop, call = asyncio.get_running_loop(), copy_context().run
        return await loop.run_in_executor(self._streaming.executor, call, self._ask, scope, body)

    def _ask(self, scope: Any, body: bytes) -> list[Message]:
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
                reply.close()  # At which Django gives its connection back.
