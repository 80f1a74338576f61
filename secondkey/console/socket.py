"""/ws/console/ notifies a page that something changed. It carries no data, and decides nothing."""

import asyncio
import logging
from collections import Counter
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncJsonWebsocketConsumer
from channels.sessions import CookieMiddleware
from django.conf import settings
from django.db import OperationalError

from secondkey.console.hub import TRY_LATER, Hub, Subscriber, has_access

logger = logging.getLogger(__name__)

PATH = "/ws/console/"
DEBOUNCE_SECONDS = 0.1
"""The pause after a notice, for each change that it covered. So a busy server spends less on refreshing pages."""
MAX_DEBOUNCE_SECONDS = 3
_NO_ROUTINE = "no routine"
"""Sent by a page that shows no auto-approved actions, and so needs no notice when one changes."""


class ConsoleSocket(AsyncJsonWebsocketConsumer):
    channel_layer_alias = "none"  # The hub subscribes for all sockets.

    def __init__(self, hub: Hub) -> None:
        super().__init__()
        self._hub = hub
        self._sender: asyncio.Task[None] | None = None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self._subscriber = Subscriber(scope["cookies"].get(settings.SESSION_COOKIE_NAME, ""))
        try:
            await super().__call__(scope, receive, send)
        except (OSError, OperationalError) as error:
            logger.warning("A console cannot listen for changes (%r). It falls back on its timer.", error)
            await send({"type": "websocket.close", "code": TRY_LATER})
        finally:
            self._hub.unsubscribe(self._subscriber)
            if self._sender:
                self._sender.cancel()

    async def connect(self) -> None:
        is_ours = self.scope["path"] == PATH and self._is_same_origin()
        if not is_ours or not await database_sync_to_async(has_access)(self._subscriber.session_key):
            await self.close()
            return
        await self._hub.subscribe(self._subscriber)
        if self._subscriber.close_code:
            await self.close(self._subscriber.close_code)
            return
        await self.accept()
        self._sender = asyncio.create_task(self._send_messages())

    def _is_same_origin(self) -> bool:
        headers = {name: value.decode("latin-1") for name, value in self.scope["headers"]}
        origin = headers.get(b"origin")
        # Only browsers attach cookies automatically, and they always send the origin.
        return origin in (None, settings.PUBLIC_URL or None) or urlsplit(origin).netloc == headers.get(b"host")

    async def _send_messages(self) -> None:
        """The first change is sent at once. Those that follow within the debounce time are sent as one."""
        subscriber = self._subscriber
        with suppress(OSError, RuntimeError):  # The page has gone, or the server has closed the socket.
            while await subscriber.wakeup.wait() and not subscriber.close_code:
                subscriber.wakeup.clear()
                kinds, subscriber.unsent = subscriber.unsent, Counter()
                for kind in kinds:
                    await self.send_json({"type": kind})
                await asyncio.sleep(min(kinds["changed"] * DEBOUNCE_SECONDS, MAX_DEBOUNCE_SECONDS))
            await self.close(subscriber.close_code)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None, **details: Any) -> None:
        """Any other message from a page is ignored."""
        if text_data == _NO_ROUTINE:
            self._subscriber.wants_routine = False


def socket_application(hub: Hub) -> Any:
    return CookieMiddleware(ConsoleSocket.as_asgi(hub=hub))
