"""`?wait=`: parks a request in the event loop, where it holds no thread and no database connection."""

import asyncio
import json
import logging
import re
from collections.abc import Awaitable, Callable, Iterable

from channels.db import database_sync_to_async

from approvals.lifecycle.halting import says_halted
from approvals.reports.halts import halted_among
from approvals.reports.queries import finished_among
from core import changes
from core.outages import is_outage
from secondkey.base.asgi_types import Message, Receive, Send

logger = logging.getLogger(__name__)

WAIT_SECONDS = "secondkey.wait"
"""The view sets this in the ASGI scope when it has checked the caller and found the action not yet done."""

_ACTION_PATH = re.compile(r"/api/v1/actions/([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})")
_POLL_INTERVAL = 1.0
_POLLED_A_SECOND = 250
"""The timer only catches what no signal told of, so it slows as more actions are waited for."""
_RENEWAL = 3600


class Waiters:
    """One subscription and one timer serve every request that waits in this process."""

    def __init__(self) -> None:
        self._waiting: dict[str, set[asyncio.Event]] = {}
        self._unaware_of_halt: set[asyncio.Event] = set()
        self._tasks: list[asyncio.Task[None]] = []
        self._closing = False

    def start(self) -> None:
        self._tasks = [asyncio.create_task(self._listen()), asyncio.create_task(self._poll())]

    def release(self) -> None:
        """Answer everyone now, so that a shutdown need not sit out their waits."""
        self._closing = True
        self._wake(list(self._waiting))

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def serve(
        self, scope: Message, receive: Receive, send: Send, ask: Callable[[Message, Send], Awaitable[None]]
    ) -> None:
        """Ask Django; if it says to wait, do so and ask again."""
        path = _ACTION_PATH.fullmatch(scope["path"])
        if not path or not scope["query_string"]:
            await ask(scope, send)
            return
        held: list[Message] = []

        async def hold(message: Message) -> None:
            held.append(message)

        # Registered before the first read, or a wake-up could fall between the two.
        woken = asyncio.Event()
        self._waiting.setdefault(path[1], set()).add(woken)
        try:
            await ask(scope, hold)
            if scope.get(WAIT_SECONDS) and not self._closing:
                # A halt ends the waits that it finds. One that begins under it runs on, or the agent would spin.
                if not _tells_of_halt(held):
                    self._unaware_of_halt.add(woken)
                if not await _park(woken, receive, scope[WAIT_SECONDS]):
                    return
                held.clear()
                await ask(scope, hold)
        finally:
            self._unaware_of_halt.discard(woken)
            self._waiting[path[1]].discard(woken)
            if not self._waiting[path[1]]:
                del self._waiting[path[1]]
        for message in held:
            await send(message)

    def _wake(self, action_ids: Iterable[str]) -> None:
        for action_id in action_ids:
            for woken in self._waiting.get(action_id, ()):
                woken.set()

    async def _listen(self) -> None:
        layer = changes.channel_layer()
        while True:
            try:
                channel = await layer.new_channel()
                await layer.group_add(changes.WAITERS, channel)
                try:
                    async with asyncio.timeout(_RENEWAL):  # A channel layer may forget a member after a day.
                        while True:
                            self._wake((await layer.receive(channel))["ids"])
                finally:
                    await layer.group_discard(changes.WAITERS, channel)
            except TimeoutError:
                continue
            except Exception as error:
                if self._closing:
                    return
                logger.warning("Cannot listen for changes (%r). Waiting agents fall back on a timer.", error)
                await asyncio.sleep(5)

    async def _wake_the_halted(self) -> None:
        unaware = {key: found for key, waits in self._waiting.items() if (found := waits & self._unaware_of_halt)}
        for action_id in await database_sync_to_async(halted_among)(list(unaware)):
            for woken in unaware[action_id]:
                woken.set()

    async def _poll(self) -> None:
        while True:
            await asyncio.sleep(_POLL_INTERVAL * min(1 + len(self._waiting) // _POLLED_A_SECOND, 5))
            if self._waiting:
                try:
                    self._wake(await database_sync_to_async(finished_among)(list(self._waiting)))
                    await self._wake_the_halted()
                except Exception as error:
                    logger.warning("Cannot check on waiting agents (%r).", error)
                    if is_outage(error):  # Each then asks for itself, and is told.
                        self._wake(list(self._waiting))


def _tells_of_halt(reply: list[Message]) -> bool:
    body = b"".join(message.get("body", b"") for message in reply)
    return b"halted" in body and says_halted(json.loads(body)["reasons"])


async def _park(woken: asyncio.Event, receive: Receive, seconds: float) -> bool:
    """False if the client hung up."""
    hung_up, waking = asyncio.ensure_future(receive()), asyncio.ensure_future(woken.wait())
    try:
        await asyncio.wait([hung_up, waking], timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
        return not hung_up.done()
    finally:
        hung_up.cancel()
        waking.cancel()
