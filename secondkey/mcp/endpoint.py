"""The ASGI application at /mcp. It checks the origin, the address and the key, and then calls the MCP library."""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from contextvars import ContextVar
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from io import BytesIO
from typing import TypeVar
from urllib.parse import urlsplit

from django.conf import settings
from django.core.handlers.asgi import ASGIRequest
from django.http.request import HttpRequest, split_domain_port, validate_host

from agents.callers import Caller
from approvals.reports.queries import tools_of
from core import strict_json
from core.errors import Refusal
from policies.versions import current_policy
from secondkey.api.authentication import authenticate_header, check_address
from secondkey.api.offers.tools import Offer, offers_to
from secondkey.api.shares import Share, Shares, max_waits
from secondkey.api.waiting import Waiters
from secondkey.base.asgi_types import Message, Receive, Send

PATHS = ("/mcp", "/mcp/")

callers_tools: ContextVar[list[Offer]] = ContextVar("callers_tools")
"""For the library's look-up of a tool's schema, which is not given the request."""

_Result = TypeVar("_Result")
_Handler = Callable[..., Awaitable[None]]


class _ForeignOrigin(Refusal):
    code = "not-granted"


@dataclass(frozen=True)
class McpHttpRequest:
    """What the handlers in `server.py` need to know of one HTTP request."""

    http: HttpRequest
    fault: Refusal | None
    """What is wrong with its JSON that the library would accept, such as a key that appears twice."""
    received_at: float
    """On the event loop's clock."""
    tools: list[Offer]
    """What the caller may propose now."""
    granted: Collection[Offer]
    """Also those that its token does not cover, or no longer does."""
    share: Share
    waiters: Waiters

    async def run(self, operation: Callable[[Caller], _Result]) -> _Result:
        """Run it in a thread. The key is checked again each time, since it can be revoked during a wait."""
        return await self.share.run(lambda: operation(_authenticate(self.http)))


class McpEndpoint:
    def __init__(self, shares: Shares, waiters: Waiters) -> None:
        self._shares, self._waiters = shares, waiters
        self._handler: asyncio.Future[_Handler] | None = None
        self._serving: asyncio.Task[None] | None = None

    async def serve(self, scope: Message, receive: Receive, send: Send) -> None:
        received_at, http = asyncio.get_running_loop().time(), ASGIRequest(scope, BytesIO())
        if not _is_own_origin(http.headers.get("Origin", "")):
            raise _ForeignOrigin("A page of another site may not call this address.")
        check_address(http)
        share = await self._shares.of(scope)
        with share.request(waits=max_waits()):
            # The library keeps the body until it has answered.
            async with share.bodies.hold(scope, receive, settings.MAX_BODY_BYTES) as body:
                (tools, granted), fault = await share.run(lambda: (_offers(_authenticate(http)), _fault_in(body)))
                request = McpHttpRequest(http, fault, received_at, tools, granted, share, self._waiters)
                handle = await asyncio.shield(self._start_once())
                state = {"state": {"secondkey": request}}
                callers_tools.set(tools)
                await handle(scope | state, _replay_body(body, receive), partial(share.send, send))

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


def _authenticate(http: HttpRequest) -> Caller:
    return authenticate_header(http.META.get("HTTP_AUTHORIZATION", ""))


def _offers(caller: Caller) -> tuple[list[Offer], Collection[Offer]]:
    policy = current_policy()
    granted = offers_to(policy, caller.agent_name)
    return [granted[tool.name] for tool in tools_of(policy, caller)], granted.values()


def _fault_in(body: bytes) -> Refusal | None:
    try:
        strict_json.loads(body)
    except Refusal as refusal:
        return refusal
    return None


def _is_own_origin(origin: str) -> bool:
    try:
        return not origin or validate_host(split_domain_port(urlsplit(origin).netloc)[0], settings.ALLOWED_HOSTS)
    except ValueError:
        return False


def _replay_body(body: bytes, then: Receive) -> Receive:
    """The endpoint has already read the body, and the library expects to read it itself."""
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def receive() -> Message:
        return unread.pop() if unread else await then()

    return receive
