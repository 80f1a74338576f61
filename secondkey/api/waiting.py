"""Long-polling. A request waits in the event loop, where it holds no thread and no database connection."""

import asyncio
import logging
import re
from collections.abc import Awaitable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from io import BytesIO
from uuid import UUID

from channels.db import database_sync_to_async
from django.core.exceptions import SuspiciousOperation
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest

from approvals.lifecycle.halting import says_halted
from approvals.reports.halts import halted_among
from approvals.reports.queries import finished_among
from core import changes
from core.errors import Refusal
from core.outages import is_outage
from secondkey.api import requests, services
from secondkey.api.authentication import authenticate_request, check_address
from secondkey.base.asgi_types import Message, Receive
from secondkey.base.threads import Threads

logger = logging.getLogger(__name__)

_ACTION_PATH = re.compile(r"/api/v1/actions/([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})")
_POLL_SECONDS = 1.0
_ACTIONS_PER_POLL_SECOND = 250
"""Polling only catches what the channel layer missed, so it slows down as more actions are waited for."""
_RESUBSCRIBE_SECONDS = 3600
"""A channel layer may forget a subscriber after a day."""


@dataclass(eq=False)
class _Waiter:
    woken: asyncio.Event = field(default_factory=asyncio.Event)
    wakes_on_halt: bool = False


class Waiters:
    """One subscription and one polling task serve every request that waits in this process."""

    def __init__(self, threads: Threads) -> None:
        self._threads = threads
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

    async def wait(self, request: HttpRequest, action_id: UUID, seconds: float) -> None:
        """Return when the action is done or newly halted, or after `seconds`. The caller then reads it again.

        Raises a `Refusal` at once if the sender of the request may not read the action.
        """
        # Register before reading, or a wake-up could fall between the two.
        waiter, waiters = _Waiter(), self._by_action.setdefault(str(action_id), set())
        waiters.add(waiter)
        try:
            action = await self._threads.run(lambda: services.find_own_action(authenticate_request(request), action_id))
            if action.done or self._is_closing:
                return
            # A wait that begins during a halt continues, or the agent would poll in a tight loop.
            waiter.wakes_on_halt = not says_halted(action.reasons)
            with suppress(TimeoutError):
                await asyncio.wait_for(waiter.woken.wait(), seconds)
        finally:
            waiters.remove(waiter)
            if not waiters:
                del self._by_action[str(action_id)]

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
                            self._wake((await layer.receive(channel))["ids"])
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


async def hold_long_poll(waiters: Waiters, scope: Message, receive: Receive) -> None:
    """Delay `GET /api/v1/actions/ID?wait=SECONDS` until it is time for the view to answer it.

    Any other request, or one that Django will refuse, is not delayed.
    Raises `ConnectionAbortedError` if the client disconnects.
    """
    path = _ACTION_PATH.fullmatch(scope["path"])
    if not (path and scope["query_string"] and scope["method"] in ("GET", "HEAD")):
        return
    with suppress(Refusal, SuspiciousOperation):
        request = ASGIRequest(scope, BytesIO())
        check_address(request)
        if seconds := min(requests.read_query(request, requests.ActionQuery).wait, requests.MAX_WAIT):
            await _unless_disconnected(waiters.wait(request, UUID(path[1]), seconds), receive)


async def _unless_disconnected(work: Awaitable[None], receive: Receive) -> None:
    working, disconnected = asyncio.ensure_future(work), asyncio.ensure_future(receive())
    try:
        await asyncio.wait([working, disconnected], return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise ConnectionAbortedError
        working.result()
    finally:
        working.cancel()
        disconnected.cancel()
