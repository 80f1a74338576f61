"""The requests with which open pages refresh themselves.

They run in a small thread pool of their own, so that consoles cannot crowd out agents, or a person who is deciding.
"""

import asyncio
from typing import Any

from secondkey.base.asgi_types import Message, Send
from secondkey.base.threads import Threads

HEADER = "Secondkey-Refresh"
THREADS = 2
MAX_WAIT_SECONDS = 10.0
"""A page gives up after 15 seconds, so a reply that starts later than this may have no reader."""

_NOT_PAGES = ("/api/", "/static/", "/history/export/")


def is_refresh(scope: Message) -> bool:
    is_page = not scope["path"].startswith(_NOT_PAGES) if scope["method"] == "GET" else scope["path"] == "/viewing/"
    return is_page and any(name == HEADER.lower().encode() for name, _ in scope["headers"])


class RefreshPool:
    def __init__(self, wsgi: Any) -> None:
        self._django = Threads(wsgi, THREADS)
        self._free_threads = asyncio.Semaphore(THREADS)

    async def serve(self, scope: Message, body: bytes, send: Send) -> None:
        """The thread is freed before the reply is sent, so a page that reads slowly delays no other."""
        for message in await self._reply(scope, body):
            await send(message)

    async def _reply(self, scope: Message, body: bytes) -> list[Message]:
        try:
            async with asyncio.timeout(MAX_WAIT_SECONDS):
                await self._free_threads.acquire()
        except TimeoutError:
            return [{"type": "http.response.start", "status": 503, "headers": []}, {"type": "http.response.body"}]
        try:
            return await self._django.whole_reply(scope, body)
        finally:
            self._free_threads.release()
