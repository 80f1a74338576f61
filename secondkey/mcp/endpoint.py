"""The ASGI application at /mcp. It checks the origin, the address and the key, and then calls the MCP library."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from importlib import import_module
from io import BytesIO
from typing import TypeVar
from urllib.parse import urlsplit

from django.conf import settings
from django.core.handlers.asgi import ASGIRequest
from django.http.request import HttpRequest, split_domain_port, validate_host

from agents.callers import Caller
from core.errors import Refusal
from secondkey.api import problems, services
from secondkey.api.authentication import authenticate_request, check_address
from secondkey.api.replies import ToolSchema
from secondkey.api.waiting import Waiters
from secondkey.base.asgi_types import Message, Receive, Send
from secondkey.base.threads import Threads

PATHS = ("/mcp", "/mcp/")

_Result = TypeVar("_Result")
_Handler = Callable[..., Awaitable[None]]


class _ForeignOrigin(Refusal):
    code = "not-granted"


@dataclass(frozen=True)
class McpHttpRequest:
    """What the handlers in `server.py` need to know of one HTTP request."""

    http: HttpRequest
    body: bytes
    received_at: float
    """On the event loop's clock."""
    tools: list[ToolSchema]
    threads: Threads
    waiters: Waiters

    async def run(self, operation: Callable[[Caller], _Result]) -> _Result:
        """Run it in the thread pool. The key is checked again each time, since it can be revoked during a wait."""
        return await self.threads.run(lambda: operation(authenticate_request(self.http)))


class McpEndpoint:
    def __init__(self, threads: Threads, waiters: Waiters) -> None:
        self._threads, self._waiters = threads, waiters
        self._handler: asyncio.Future[_Handler] | None = None
        self._serving: asyncio.Task[None] | None = None

    async def serve(self, scope: Message, body: bytes, receive: Receive, send: Send) -> None:
        received_at = asyncio.get_running_loop().time()
        try:
            http = ASGIRequest(scope, BytesIO())
            if not _is_own_origin(http.headers.get("Origin", "")):
                raise _ForeignOrigin("A page of another site may not call this address.")
            check_address(http)
            tools = await self._threads.run(lambda: services.list_tools(authenticate_request(http)))
        except Exception as error:
            await problems.send_problem(send, error)
            return
        request = McpHttpRequest(http, body, received_at, tools, self._threads, self._waiters)
        handle = await asyncio.shield(self._start_once())
        await handle(scope | {"state": {"secondkey": request}}, _replay_body(body, receive), send)

    def _start_once(self) -> asyncio.Future[_Handler]:
        """The library starts at first use, since it takes a second to load and many installations never need it."""
        if self._handler is None:
            self._handler = asyncio.get_running_loop().create_future()
            self._serving = asyncio.create_task(_run_library(self._handler))
        return self._handler

    async def stop(self) -> None:
        if self._serving:
            self._serving.cancel()
            await asyncio.gather(self._serving, return_exceptions=True)


async def _run_library(handler: asyncio.Future[_Handler]) -> None:
    try:
        manager = (await asyncio.to_thread(import_module, "secondkey.mcp.server")).session_manager()
    except Exception as error:
        handler.set_exception(error)
        return
    async with manager.run():
        handler.set_result(manager.handle_request)
        await asyncio.Event().wait()


def _is_own_origin(origin: str) -> bool:
    try:
        return not origin or validate_host(split_domain_port(urlsplit(origin).netloc)[0], settings.ALLOWED_HOSTS)
    except ValueError:
        return False


def _replay_body(body: bytes, then: Receive) -> Receive:
    """The router has already read the body, and the library expects to read it itself."""
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def receive() -> Message:
        return unread.pop() if unread else await then()

    return receive
