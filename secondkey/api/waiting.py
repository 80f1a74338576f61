"""Long-polling. A request waits in the event loop, where it holds no thread and no database connection."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from uuid import UUID

from channels.db import database_sync_to_async
from django.http import HttpRequest

from approvals.reports.halts import halted_among
from approvals.reports.queries import finished_among
from core import changes
from core.outages import is_outage
from secondkey.base.addresses import base_url
from secondkey.base.asgi_types import Receive

logger = logging.getLogger(__name__)

SCOPE_KEY = "secondkey.later"

_RECENT = 5000
_POLL_SECONDS = 1.0
_ACTIONS_PER_POLL_SECOND = 250
"""Polling only catches what the channel layer missed, so it slows down as more actions are waited for."""
_RESUBSCRIBE_SECONDS = 3600
"""A channel layer may forget a subscriber after a day."""


@dataclass(frozen=True)
class Wait:
    action_id: UUID
    seconds: float
    is_halted: bool
    """A wait that begins during a halt continues, or the agent would poll in a tight loop."""


@dataclass
class Later:
    """The endpoint puts one in the ASGI scope, for a view to fill in."""

    wait: Wait | None = None
    base_url: str = ""
    with_content: bool = False


def answer_later(request: HttpRequest, wait: Wait, with_content: bool) -> bool:
    """Have the endpoint wait, and then send the action as it is in place of the view's body.

    Returns False if Django is being served without the endpoint.
    """
    later: Later | None = request.META.get("asgi.scope", {}).get(SCOPE_KEY)
    if later:
        later.wait, later.base_url, later.with_content = wait, base_url(request), with_content
    return later is not None


@dataclass(eq=False)
class _Waiter:
    woken: asyncio.Event = field(default_factory=asyncio.Event)
    wakes_on_halt: bool = False


class Waiters:
    """One subscription and one polling task serve every request that waits in this process."""

    def __init__(self) -> None:
        self.position = 0
        """How many wake-ups have come. Note it before reading an action, so that `wait` misses none since."""
        self._recent: deque[str] = deque(maxlen=_RECENT)
        self._by_action: dict[str, set[_Waiter]] = {}
        self._tasks: list[asyncio.Task[None]] = []
        self._is_closing = False

    def start(self) -> None:
        self._tasks = [asyncio.create_task(self._listen()), asyncio.create_task(self._poll())]

    def release(self) -> None:
        """End every wait now, so that none delays a shutdown."""
        self._is_closing = True
        self._wake(self._by_action)

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def wait(self, wait: Wait, position: int) -> None:
        """Return when the action is done or newly halted, or when the time is up. The caller then reads it again."""
        key = str(wait.action_id)
        if self._is_closing or key in islice(reversed(self._recent), self.position - position):
            return
        waiter, waiters = _Waiter(wakes_on_halt=not wait.is_halted), self._by_action.setdefault(key, set())
        waiters.add(waiter)
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(wait.seconds):
                    await waiter.woken.wait()
        finally:
            waiters.remove(waiter)
            if not waiters:
                del self._by_action[key]

    def _on_finished(self, action_ids: list[str]) -> None:
        self._recent.extend(action_ids)
        self.position += len(action_ids)
        self._wake(action_ids)

    def _wake(self, action_ids: Iterable[str]) -> None:
        for action_id in action_ids:
            for waiter in self._by_action.get(action_id, ()):
                waiter.woken.set()

    async def _listen(self) -> None:
        layer = changes.channel_layer()
        while True:
            try:
                channel = await layer.new_channel()
                await layer.group_add(changes.WAITERS, channel)
                try:
                    async with asyncio.timeout(_RESUBSCRIBE_SECONDS):
                        while True:
                            self._on_finished((await layer.receive(channel))["ids"])
                finally:
                    await layer.group_discard(changes.WAITERS, channel)
            except TimeoutError:
                continue
            except Exception as error:
                if self._is_closing:
                    return
                logger.warning("Cannot listen for changes (%r). Waiting agents fall back on a timer.", error)
                await asyncio.sleep(5)

    async def _poll(self) -> None:
        while True:
            await asyncio.sleep(_POLL_SECONDS * min(1 + len(self._by_action) // _ACTIONS_PER_POLL_SECOND, 5))
            if self._by_action:
                try:
                    self._wake(await database_sync_to_async(finished_among)(list(self._by_action)))
                    await self._wake_halted()
                except Exception as error:
                    logger.warning("Cannot check on waiting agents (%r).", error)
                    if is_outage(error):  # Each request then reads for itself, and answers 503.
                        self._wake(self._by_action)

    async def _wake_halted(self) -> None:
        candidates = {
            action_id: found
            for action_id, waiters in self._by_action.items()
            if (found := [waiter for waiter in waiters if waiter.wakes_on_halt])
        }
        for action_id in await database_sync_to_async(halted_among)(list(candidates)):
            for waiter in candidates[action_id]:
                waiter.woken.set()


async def unless_disconnected(work: Awaitable[None], receive: Receive) -> None:
    """Raises `ConnectionAbortedError` if the client disconnects first."""
    working, disconnected = asyncio.ensure_future(work), asyncio.ensure_future(receive())
    try:
        await asyncio.wait([working, disconnected], return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise ConnectionAbortedError
        working.result()
    finally:
        working.cancel()
        disconnected.cancel()
