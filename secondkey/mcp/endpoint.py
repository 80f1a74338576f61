"""What each request to /mcp meets before the protocol's library does: the caller's key, its origin, and strict JSON."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from importlib import import_module
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.http.request import split_domain_port, validate_host

from core import strict_json
from core.errors import Refusal
from core.strict_json import Malformed
from secondkey.api import problems
from secondkey.base.asgi_types import Message, Receive, Send
from secondkey.mcp.relay import Answer, Application, Relay, replaying

PATHS = ("/mcp", "/mcp/")
VISIT = "secondkey.visit"
_MISDIRECTED = "Use the address that SECONDKEY_URL names."


class _ForeignOrigin(Refusal):
    code = "not-granted"


@dataclass(frozen=True)
class Visit:
    relay: Relay
    tools: list[dict[str, Any]]
    began: float
    """On the event loop's clock."""
    fault: Malformed | None
    """What the library would pass over, such as a key that appears twice."""


class Endpoint:
    def __init__(self, rest: Application) -> None:
        self._rest = rest
        self._handler: asyncio.Future[Callable[..., Awaitable[None]]] | None = None
        self._serving: asyncio.Task[None] | None = None

    async def __call__(self, scope: Message, body: bytes, receive: Receive, send: Send) -> None:
        relay, began = Relay(self._rest, scope), asyncio.get_running_loop().time()
        if not _is_own_origin(relay.header(b"origin")):
            await _send(send, _problem(_ForeignOrigin("A page of another site may not call this address.")))
            return
        if not _is_own_host(relay.header(b"host")):
            await _send(send, _problem(Malformed(_MISDIRECTED)))
            return
        listing = await relay.ask("GET", "tools")
        if not listing.is_good:
            # Django answers plain HTTP with a redirect.
            is_misdirected = listing.status < 500 and not listing.body.startswith(b"{")
            await _send(send, _problem(Malformed(_MISDIRECTED)) if is_misdirected else listing)
            return
        visit = Visit(relay, listing.json["results"], began, _fault_in(body))
        handle = await asyncio.shield(self._started())
        await handle(scope | {VISIT: visit}, replaying(body, receive), send)

    def _started(self) -> asyncio.Future[Callable[..., Awaitable[None]]]:
        """At first use, since the library takes a second to load and many installations never need it."""
        if self._handler is None:
            self._handler = asyncio.get_running_loop().create_future()
            self._serving = asyncio.create_task(_serve(self._handler))
        return self._handler

    async def stop(self) -> None:
        if self._serving:
            self._serving.cancel()
            await asyncio.gather(self._serving, return_exceptions=True)


async def _serve(handler: asyncio.Future[Callable[..., Awaitable[None]]]) -> None:
    try:
        manager = (await asyncio.to_thread(import_module, "secondkey.mcp.server")).session_manager()
    except Exception as error:
        handler.set_exception(error)
        return
    async with manager.run():
        handler.set_result(manager.handle_request)
        await asyncio.Event().wait()


def _is_own_host(host: str) -> bool:
    return validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)


def _is_own_origin(origin: str) -> bool:
    try:
        return not origin or _is_own_host(urlsplit(origin).netloc)
    except ValueError:
        return False


def _fault_in(body: bytes) -> Malformed | None:
    try:
        strict_json.loads(body)
    except Malformed as fault:
        return fault
    return None


def _problem(refusal: Refusal) -> Answer:
    problem = problems.problem(refusal)
    body = json.dumps(problem).encode()
    headers = [(b"content-type", problems.MEDIA_TYPE.encode()), (b"content-length", b"%d" % len(body))]
    return Answer(problem["status"], headers, body)


async def _send(send: Send, answer: Answer) -> None:
    await send({"type": "http.response.start", "status": answer.status, "headers": answer.headers})
    await send({"type": "http.response.body", "body": answer.body})
