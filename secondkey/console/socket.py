"""/ws/console/ tells a page that something changed. It carries no data, and decides nothing."""

import asyncio
import logging
from importlib import import_module
from typing import Any
from urllib.parse import urlsplit

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncJsonWebsocketConsumer
from channels.sessions import CookieMiddleware
from django.conf import settings
from django.contrib.auth import get_user
from django.db import OperationalError
from django.http import HttpRequest
from redis import RedisError

from core import changes
from secondkey.console.access import may_look

logger = logging.getLogger(__name__)

PATH = "/ws/console/"
HEARTBEAT = 5
_SIGNED_OUT = 4401
_TRY_LATER = 1013


class ConsoleSocket(AsyncJsonWebsocketConsumer):
    _heart: asyncio.Task[None] | None = None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            await super().__call__(scope, receive, send)
        except (RedisError, OSError, OperationalError) as error:
            logger.warning("A console cannot listen for changes (%r). It falls back on its timer.", error)
            await send({"type": "websocket.close", "code": _TRY_LATER})

    async def connect(self) -> None:
        if self.scope["path"] != PATH or not self._is_from_our_page() or not await self._is_welcome():
            await self.close()
            return
        await changes.channel_layer().group_add(changes.CONSOLES, self.channel_name)
        await self.accept()
        self._heart = asyncio.create_task(self._beat())

    def _is_from_our_page(self) -> bool:
        headers = {name: value.decode("latin-1") for name, value in self.scope["headers"]}
        origin = headers.get(b"origin")
        # Only browsers attach cookies by themselves, and they always name the origin.
        return origin in (None, settings.PUBLIC_URL or None) or urlsplit(origin).netloc == headers.get(b"host")

    @database_sync_to_async
    def _is_welcome(self) -> bool:
        """Read afresh each time, so that signing out or being deactivated ends the updates."""
        scope: Any = self.scope
        request = HttpRequest()
        session_key = scope["cookies"].get(settings.SESSION_COOKIE_NAME)
        request.session = import_module(settings.SESSION_ENGINE).SessionStore(session_key)
        return may_look(get_user(request))

    async def _beat(self) -> None:
        """Lets the page tell a quiet socket from a stalled one."""
        try:
            while True:
                await asyncio.sleep(HEARTBEAT)
                if not await self._is_welcome():
                    await self.close(_SIGNED_OUT)
                    return
                await changes.channel_layer().group_add(changes.CONSOLES, self.channel_name)  # Membership lapses.
                await self.send_json({"type": "heartbeat"})
        except Exception as error:
            logger.warning("Closing a console's socket: %r", error)
            await self.close(_TRY_LATER)

    async def changed(self, message: dict[str, Any]) -> None:
        if self._heart and not self._heart.done():
            await self.send_json({"type": "changed"})

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None, **details: Any) -> None:
        """Whatever a page sends is ignored."""

    async def disconnect(self, code: int) -> None:
        if self._heart:
            self._heart.cancel()
            await changes.channel_layer().group_discard(changes.CONSOLES, self.channel_name)


def socket_application() -> Any:
    return CookieMiddleware(ConsoleSocket.as_asgi())
