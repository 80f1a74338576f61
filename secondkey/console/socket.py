"""/ws/console/ tells a page that something changed. It carries no data, and decides nothing."""

import asyncio
import logging
import math
import time
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncJsonWebsocketConsumer
from channels.sessions import CookieMiddleware
from django.conf import settings
from django.db import OperationalError

from secondkey.console.hub import TRY_LATER, Hub, Subscriber, is_welcome

logger = logging.getLogger(__name__)

PATH = "/ws/console/"
_UNNOTICED = 3
"""Seconds for which a change may be held without the page being told that it is behind."""
_NO_ROUTINE = "no routine"
"""Sent by a page that shows nothing of actions that no person has to do with."""


class ConsoleSocket(AsyncJsonWebsocketConsumer):
    channel_layer_alias = "none"  # The audience listens for it.

    def __init__(self, audience: Hub | None = None) -> None:
        super().__init__()
        self._audience = audience or Hub()
        self._speaking: asyncio.Task[None] | None = None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        session_key = scope["cookies"].get(settings.SESSION_COOKIE_NAME, "")
        self._seat = Subscriber(session_key)
        try:
            await super().__call__(scope, receive, send)
        except (OSError, OperationalError) as error:
            logger.warning("A console cannot listen for changes (%r). It falls back on its timer.", error)
            await send({"type": "websocket.close", "code": TRY_LATER})
        finally:
            self._audience.release(self._seat)
            if self._speaking:
                self._speaking.cancel()

    async def connect(self) -> None:
        is_ours = self.scope["path"] == PATH and self._is_from_our_page()
        if not is_ours or not await database_sync_to_async(is_welcome)(self._seat.session_key):
            await self.close()
            return
        await self._audience.admit(self._seat)
        if self._seat.close_with:
            await self.close(self._seat.close_with)
            return
        await self.accept()
        self._speaking = asyncio.create_task(self._speak())

    def _is_from_our_page(self) -> bool:
        headers = {name: value.decode("latin-1") for name, value in self.scope["headers"]}
        origin = headers.get(b"origin")
        # Only browsers attach cookies by themselves, and they always name the origin.
        return origin in (None, settings.PUBLIC_URL or None) or urlsplit(origin).netloc == headers.get(b"host")

    async def _speak(self) -> None:
        """The first change is told at once, and those that follow it closely are merged."""
        seat, told_at, is_behind = self._seat, -math.inf, False
        with suppress(OSError, RuntimeError):  # The page has gone, or the server has closed the socket.
            while await seat.stirred.wait() and not seat.close_with:
                seat.stirred.clear()
                if "heartbeat" in seat.unsaid:
                    await self._say("heartbeat")
                if "changed" not in seat.unsaid:
                    continue
                if (early := told_at + self._audience.spacing - time.monotonic()) > 0:
                    if early > _UNNOTICED and not is_behind:
                        is_behind = True
                        await self._say("behind")
                    await asyncio.sleep(min(early, 1))
                    seat.stirred.set()
                else:
                    told_at, is_behind = time.monotonic(), False
                    await self._say("changed")
            await self.close(seat.close_with)

    async def _say(self, kind: str) -> None:
        self._seat.unsaid.discard(kind)
        await self.send_json({"type": kind})

    async def changed(self, message: dict[str, Any]) -> None:
        """Tell this page alone of a change."""
        self._seat.say("changed")

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None, **details: Any) -> None:
        """A page can ask to be told less. Whatever else it sends is ignored."""
        if text_data == _NO_ROUTINE:
            self._seat.hears_routine = False


def socket_application(audience: Hub | None = None) -> Any:
    return CookieMiddleware(ConsoleSocket.as_asgi(audience=audience or Hub()))
