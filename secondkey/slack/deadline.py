"""Answering a click within Slack's three seconds, however long the database takes.

Clicks have their own threads. One that is late gets a 200 from the event loop, and is still processed.
Slack then shows no error, so the person is notified through the click's `response_url`, which needs no database.
"""

import asyncio
import json
import logging
import re
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qs

from notifications.transports.base import Undelivered, post_json
from secondkey.base.asgi_types import Message, Send
from secondkey.base.threads import Threads
from secondkey.slack import apps

logger = logging.getLogger(__name__)

PATH = "/slack/actions/"
THREADS = 2
LONGEST_WAIT = 1.5
MAX_WAITING = 50
READ_CHANNELS_EVERY = 5
RESPONSE_URL = r"https://hooks\.slack(-gov)?\.com/actions/[A-Za-z0-9/_-]+"
"""The signing secret is in the database, so a late click may be unverified: send only fixed text, only to Slack."""

_LATE = (
    "Secondkey has your click, and is waiting for its database. "
    "If the message has not changed in two minutes and you have heard nothing more, open Secondkey to decide."
)
_FAILED = "Secondkey could not confirm your click. Open Secondkey to see the action's status."
_HANDLED_STATUSES = (200, 409)


class SlackEndpoint:
    def __init__(self, wsgi: Any) -> None:
        self._django = Threads(wsgi, THREADS)
        self._waiting = 0

    async def follow_channels(self) -> None:
        """Until it is cancelled, keep their proxies known for a click that comes while the database is away."""
        while True:
            with suppress(Exception):  # The last reading stands, and requests report the fault.
                await self._django.submit(apps.read)
            await asyncio.sleep(READ_CHANNELS_EVERY)

    async def serve(self, scope: Message, body: bytes, send: Send) -> None:
        if self._waiting >= MAX_WAITING:
            await _send_empty(send, 503)
            return
        self._waiting += 1
        try:
            await self._serve(scope, body, send)
        finally:
            self._waiting -= 1

    async def _serve(self, scope: Message, body: bytes, send: Send) -> None:
        work = asyncio.ensure_future(self._django.whole_reply(scope, body))
        await asyncio.wait([work], timeout=LONGEST_WAIT)
        if work.done():
            for message in work.result():
                await send(message)
            return
        await _send_empty(send, 200)
        await asyncio.to_thread(_notify_clicker, scope, body, _LATE)
        start, _ = await work
        if start["status"] not in _HANDLED_STATUSES:
            logger.warning("A Slack click was answered early, and then ended with status %s.", start["status"])
            await asyncio.to_thread(_notify_clicker, scope, body, _FAILED)


async def _send_empty(send: Send, status: int) -> None:
    await send({"type": "http.response.start", "status": status, "headers": [(b"content-length", b"0")]})
    await send({"type": "http.response.body", "body": b""})


def _notify_clicker(scope: Message, body: bytes, text: str) -> None:
    """Only the person who clicked sees it."""
    headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
    signature, timestamp = headers.get(b"x-slack-signature", ""), headers.get(b"x-slack-request-timestamp", "")
    proxy = apps.last_known_proxy(signature, timestamp, body)
    with suppress(Undelivered, KeyError, TypeError, ValueError, RecursionError):
        url = json.loads(parse_qs(body.decode())["payload"][0])["response_url"]
        note = json.dumps({"response_type": "ephemeral", "replace_original": False, "text": text}).encode()
        if (
            proxy is not None
            and re.fullmatch(RESPONSE_URL, url)
            and post_json(url, note, {}, proxy=proxy).status == 200
        ):
            return
    logger.warning("Could not tell the person who clicked in Slack that their click was held up.")
