"""Adapts `refreshing` to the calls that the router makes."""

from contextlib import nullcontext
from typing import Any

from secondkey.base.asgi_types import Message, Receive, Send
from secondkey.console.refreshing import RefreshPool, is_refresh

is_reread = is_refresh


class Rereads:
    giving_way = nullcontext

    def __init__(self, wsgi: Any, hub: object) -> None:
        self._pool = RefreshPool(wsgi)

    async def serve(self, scope: Message, body: bytes, receive: Receive, send: Send) -> None:
        await self._pool.serve(scope, body, send)
