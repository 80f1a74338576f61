"""Running Django in a pool of threads, for the event loop."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import closing
from contextvars import copy_context
from io import BytesIO
from typing import Any

from a2wsgi import WSGIMiddleware
from a2wsgi.wsgi import build_environ

Message = dict[str, Any]
Send = Callable[[Message], Awaitable[None]]


class Threads:
    def __init__(self, wsgi: Any, count: int) -> None:
        self._wsgi = wsgi
        self._streaming: Any = WSGIMiddleware(wsgi, workers=count)

    async def stream(self, scope: Message, body: bytes, send: Send) -> None:
        """For a reply of any size."""

        async def replay() -> Message:
            return {"type": "http.request", "body": body}

        await self._streaming(scope, replay, send)

    async def answer(self, scope: Message, body: bytes, send: Send) -> None:
        """For a reply that fits in memory. It passes between the loop and a thread once, and not five times."""
        loop, call = asyncio.get_running_loop(), copy_context().run
        for message in await loop.run_in_executor(self._streaming.executor, call, self._whole_reply, scope, body):
            await send(message)

    def _whole_reply(self, scope: Any, body: bytes) -> list[Message]:
        start: Message = {"type": "http.response.start"}

        def start_response(status: str, headers: list[tuple[str, str]]) -> None:
            start["status"] = int(status[:3])
            start["headers"] = [(name.lower().encode(), value.strip().encode("latin-1")) for name, value in headers]

        stream: Any = BytesIO(body)
        with closing(self._wsgi(build_environ(scope, stream), start_response)) as reply:
            return [start, {"type": "http.response.body", "body": b"".join(reply)}]
