"""Reading a request's body in the event loop, so that a slow sender holds no thread, and within a bound on memory."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from secondkey.api.problems import Overloaded, TooLarge, send_problem
from secondkey.base.asgi_types import Message, Receive, Send

SMALL = 64 * 1024
MAX_QUEUE_SECONDS = 15.0
"""The client gives up on a request after 20."""
_MAX_QUEUED = 100
"""The server has already buffered the first part of each."""
_MAX_DISCARDED_BYTES = 16 * 1024 * 1024


def header(scope: Message, name: bytes) -> bytes:
    return b",".join(value for key, value in scope["headers"] if key == name)


def declared_size(scope: Message, limit: int) -> int:
    """A chunked body counts as the largest that it may be."""
    size = limit if header(scope, b"transfer-encoding") else int(header(scope, b"content-length") or 0)
    if size > limit:
        raise TooLarge(limit)
    return size


async def read(receive: Receive, limit: int) -> bytes:
    """Raises `ConnectionAbortedError` if the client disconnects."""
    chunks, size = [], 0
    while True:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ConnectionAbortedError
        chunks.append(message.get("body", b""))
        size += len(chunks[-1])
        if size > limit:
            raise TooLarge(limit)
        if not message.get("more_body"):
            return b"".join(chunks)


class BodyBuffer:
    """Room for so many bytes of bodies at once. A request that does not fit waits, unread."""

    def __init__(self, size: int) -> None:
        self._free, self._queued, self._freed = size, 0, asyncio.Event()

    @asynccontextmanager
    async def hold(self, scope: Message, receive: Receive, limit: int) -> AsyncIterator[bytes]:
        held = declared_size(scope, limit)
        if held > self._free:
            await self._wait_for(held)
        self._free -= held
        try:
            body = await read(receive, limit)
            self._release(held - len(body))
            held = len(body)
            yield body
        finally:
            self._release(held)

    async def _wait_for(self, size: int) -> None:
        self._queued += 1
        try:
            async with asyncio.timeout(MAX_QUEUE_SECONDS if self._queued <= _MAX_QUEUED else 0):
                while size > self._free:
                    self._freed.clear()
                    await self._freed.wait()
        except TimeoutError:
            raise Overloaded("Too many large requests are being sent at once.") from None
        finally:
            self._queued -= 1

    def _release(self, size: int) -> None:
        self._free += size
        self._freed.set()


class Exchange:
    """A request's `receive` and `send`, and how far each has come."""

    def __init__(self, receive: Receive, send: Send) -> None:
        self._receive, self._send = receive, send
        self._is_received = self._is_answered = False

    async def receive(self) -> Message:
        message = await self._receive()
        self._is_received |= not message.get("more_body")
        return message

    async def send(self, message: Message) -> None:
        self._is_answered = True
        await self._send(message)

    async def refuse(self, error: Exception) -> None:
        """Answer at once, then discard the rest: a client that is cut off while it sends never sees the answer."""
        if self._is_answered:
            raise error
        await send_problem(self._send, error)
        discarded = 0
        with suppress(TimeoutError):
            async with asyncio.timeout(MAX_QUEUE_SECONDS):
                while not self._is_received and discarded < _MAX_DISCARDED_BYTES:
                    discarded += len((await self.receive()).get("body", b""))
        await self._send({"type": "http.response.body"})
