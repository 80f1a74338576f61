"""The signal that something changed. It is only a hint: listeners read the database, and also do so on a timer."""

import asyncio
import logging
import threading
from collections.abc import Iterable
from concurrent.futures import Future, wait
from contextvars import Context
from functools import partial
from typing import Any

from channels.layers import get_channel_layer
from django.db import transaction

logger = logging.getLogger(__name__)

CONSOLES = "consoles"
WAITERS = "waiters"
_SEND_TIMEOUT = 1.0
_CONSOLE_SPACING = 0.025
_ROUTINE_SPACINGS = 10
"""After a routine message, another that is also routine waits this many times as long."""


class _Announcer:
    """Sends from one long-lived loop, and merges what piles up meanwhile into one message."""

    def __init__(self) -> None:
        self.loop: asyncio.AbstractEventLoop | None = None
        self.guard = threading.Lock()
        self.finished: set[str] = set()
        self.waiting: set[str] = set()
        self.only_routine = True
        self.sending: dict[str, Future[None]] = {}

    def announce(self, finished: list[str], routine: bool = False) -> None:
        with self.guard:
            if self.loop is None or self.loop.is_closed():
                self.loop = asyncio.new_event_loop()
                self.sending.clear()
                threading.Thread(target=self.loop.run_forever, name="changes", daemon=True).start()
            self.finished.update(finished)
            self.only_routine &= routine
            for group in (WAITERS, CONSOLES) if finished else (CONSOLES,):
                self.waiting.add(group)
                if group not in self.sending:
                    # In an empty context, or its warnings would name whichever action happened to start it.
                    self.sending[group] = Context().run(asyncio.run_coroutine_threadsafe, self._drain(group), self.loop)

    def _next_message(self, group: str) -> dict[str, Any] | None:
        with self.guard:
            if group not in self.waiting:
                self.sending.pop(group, None)
                return None
            self.waiting.remove(group)
            if group == CONSOLES:
                routine, self.only_routine = self.only_routine, True
                return {"type": "changed", "routine": routine}
            finished, self.finished = self.finished, set()
            return {"type": "finished", "ids": list(finished)}

    async def _drain(self, group: str) -> None:
        while message := self._next_message(group):
            try:
                async with asyncio.timeout(_SEND_TIMEOUT):
                    await channel_layer().group_send(group, message)
            except Exception as error:
                logger.warning("Could not announce a change (%r). Listeners will find it on their timers.", error)
                await asyncio.sleep(_SEND_TIMEOUT)
            if group == CONSOLES:
                await self._pause(_ROUTINE_SPACINGS if message["routine"] else 1)

    async def _pause(self, spacings: int) -> None:
        for _ in range(spacings):
            await asyncio.sleep(_CONSOLE_SPACING)
            if not self.only_routine:
                return


_announcer = _Announcer()


def channel_layer() -> Any:
    return get_channel_layer()


def send_on(loop: asyncio.AbstractEventLoop) -> None:
    """Use a server's own loop, which is the only one that reaches an in-memory channel layer at once."""
    with _announcer.guard:
        _announcer.loop = loop
        _announcer.sending.clear()


def announce(*, finished: Iterable[object] = (), routine: bool = False) -> None:
    """Once the transaction commits, notify consoles, and wake whoever waits for these ids. Never blocks.

    A `routine` change alters neither the queue, nor what needs attention, nor the banners, so those pages skip it.
    """
    transaction.on_commit(partial(_announcer.announce, [str(item) for item in finished], routine))


def flush() -> None:
    """Give what is unsent a moment to leave, before a short-lived process exits."""
    with _announcer.guard:
        unsent = list(_announcer.sending.values())
    wait(unsent, timeout=_SEND_TIMEOUT)
