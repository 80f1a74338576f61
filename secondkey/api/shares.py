"""Each agent's share of a web process: of its threads, processor time, memory and connections."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from django.conf import settings

from secondkey.api import bodies
from secondkey.api.authentication import authenticate_header
from secondkey.api.problems import Overloaded
from secondkey.base import open_files
from secondkey.base.asgi_types import Message, Send
from secondkey.base.lookups import RecentLookups
from secondkey.base.threads import Threads, WholeReply

_Result = TypeVar("_Result")

_THREADS = 2
"""An agent's writes take one lock, so more threads would only wait for it."""
_BODY_BYTES = 4 * settings.MAX_BODY_BYTES + settings.MAX_BODY_BYTES // 2
_UNSENT_BYTES = 8 * 1024 * 1024
_REQUESTS_BESIDE_WAITS = 200

_CORE_SHARE = 0.5
"""What a busy agent gets beside a quiet one."""
_LONG_REQUEST, _CORE_SHARE_WHEN_LONG = 0.008, 0.2
"""A request's seconds past the first figure count for more, since it is long requests that delay the quiet agent."""
_BURST = 1.0
_SHORTEST_PAUSE, _LONGEST_PAUSE = 0.01, 1.5
_ACTIVE_FOR = 5.0

_KEY_REMEMBERED_FOR = 10.0


def max_waits() -> int:
    return min(int(settings.MAX_WAITS), open_files.raise_limit() // 2)


class Share:
    """One agent has one. So have all the visitors who are not signed in, together."""

    def __init__(
        self, threads: Threads, is_any_quiet: Callable[[], bool] = lambda: False, *, at_once: int = _THREADS
    ) -> None:
        self.bodies = bodies.BodyBuffer(_BODY_BYTES)
        self._threads, self._is_any_quiet = threads, is_any_quiet
        self._free_threads = asyncio.Semaphore(at_once)
        self._requests = self._waits = self._running = self._unsent_bytes = 0
        self._reply_was_read = asyncio.Event()
        self._active_at = self._paid_until = float("-inf")
        """The second is when the processor time used so far comes to no more than the share."""

    @property
    def is_quiet(self) -> bool:
        now = time.monotonic()
        return now - self._active_at < _ACTIVE_FOR and self._paid_until < now - _BURST / 2

    @property
    def can_wait(self) -> bool:
        return self._waits < max_waits()

    @contextmanager
    def request(self, *, waits: int) -> Iterator[None]:
        """`waits` is how many of the open requests may be waits."""
        if self._requests >= (most := waits + min(_REQUESTS_BESIDE_WAITS, open_files.raise_limit() // 10)):
            raise Overloaded(f"{most:,} requests are open already.")
        self._requests += 1
        try:
            yield
        finally:
            self._requests -= 1

    def check_waits(self) -> None:
        if not self.can_wait:
            raise Overloaded(f"This agent already has {max_waits():,} waits open.")

    @contextmanager
    def wait(self) -> Iterator[None]:
        self.check_waits()
        self._waits += 1
        try:
            yield
        finally:
            self._waits -= 1

    async def run(self, function: Callable[[], _Result]) -> _Result:
        """In the agents' threads. No agent has more than two calls in their queue, so agents take turns."""
        try:
            async with asyncio.timeout(bodies.MAX_QUEUE_SECONDS):
                await self._acquire_thread()
        except TimeoutError:
            raise Overloaded("Earlier requests are still being answered.") from None
        self._running += 1
        running = self._threads.submit(partial(self._measured, function))
        running.add_done_callback(self._on_done)
        return await asyncio.shield(running)  # A client that disconnects does not get the thread back sooner.

    async def _acquire_thread(self) -> None:
        await self._free_threads.acquire()
        try:
            while self._unsent_bytes > _UNSENT_BYTES:
                self._reply_was_read.clear()
                await self._reply_was_read.wait()
            await self._pause_for_quiet_agents()
        except BaseException:
            self._free_threads.release()
            raise

    async def _pause_for_quiet_agents(self) -> None:
        """After a pause it runs alone, or two requests would start together."""
        has_paused = False
        while (pause := self._paid_until - time.monotonic()) > 0 or (has_paused and self._running):
            if not self._is_any_quiet():
                return
            await asyncio.sleep(max(pause, _SHORTEST_PAUSE))
            has_paused = True

    def _on_done(self, future: object) -> None:
        self._running -= 1
        self._free_threads.release()

    def _measured(self, function: Callable[[], _Result]) -> _Result:
        began = time.thread_time()
        try:
            return function()
        finally:
            used, now = time.thread_time() - began, time.monotonic()
            price = min(used, _LONG_REQUEST) / _CORE_SHARE + max(0, used - _LONG_REQUEST) / _CORE_SHARE_WHEN_LONG
            self._paid_until = min(max(self._paid_until, now - _BURST) + price, now + _LONGEST_PAUSE)
            self._active_at = now

    async def send_reply(self, send: Send, reply: WholeReply) -> None:
        for message in reply.messages():
            await self.send(send, message)

    async def send(self, send: Send, message: Message) -> None:
        """A large reply counts against the agent until its client has read it."""
        size = len(message.get("body", b""))
        if size <= bodies.SMALL or message.get("more_body"):
            await send(message)
            return
        self._unsent_bytes += size
        try:
            await send(message | {"more_body": True})
            await send({"type": "http.response.body"})  # The server holds this back while its buffer is full.
        finally:
            self._unsent_bytes -= size
            self._reply_was_read.set()


class Shares:
    def __init__(self, threads: Threads) -> None:
        checks = Share(threads)
        self._agent_ids = RecentLookups(lambda header: checks.run(lambda: authenticate_header(header).agent_id))
        self._by_agent: dict[int, Share] = defaultdict(lambda: Share(threads, self._is_any_quiet))

    def _is_any_quiet(self) -> bool:
        return any(share.is_quiet for share in self._by_agent.values())

    async def of(self, scope: Message) -> Share:
        """Checks the key before the body is read: afresh, if the body is large."""
        is_small = bodies.declared_size(scope, settings.MAX_BODY_BYTES) <= bodies.SMALL
        header = bodies.header(scope, b"authorization").decode("latin-1")
        return self._by_agent[await self._agent_ids.get(header, max_age=_KEY_REMEMBERED_FOR if is_small else 0)]
