"""Sends WebSockets, MCP and long-polls to async code, and all other HTTP to Django as WSGI in a pool of threads.

Django's own ASGI handler costs several times more for each request, and a thread for each one that waits.
"""

import asyncio
import re
import signal
import threading
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.core.wsgi import get_wsgi_application

from connectors import concurrency
from core import changes
from core.logs import about_action
from secondkey.api import problems
from secondkey.api.waiting import Waiters, hold_long_poll
from secondkey.base.asgi_types import Message, Receive, Send
from secondkey.base.threads import Threads
from secondkey.console.hub import Hub
from secondkey.console.refreshing import RefreshPool, is_refresh
from secondkey.console.socket import socket_application
from secondkey.mcp import endpoint
from secondkey.probes import readiness
from secondkey.runtime.workers import WorkerRuntime
from secondkey.slack import deadline
from secondkey.slack import views as slack_views

_ACTION_IN_PATH = re.compile(r"/actions/([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})")
_MAX_FORM_BYTES = 4 * 1024 * 1024
_MAX_DISCARDED_BYTES = 16 * 1024 * 1024


class Router:
    def __init__(self) -> None:
        wsgi: Any = get_wsgi_application()
        self._django = Threads(wsgi, settings.WEB_THREADS)
        self._refreshes = RefreshPool(wsgi)
        self._sockets = socket_application(Hub())
        self._waiters = Waiters(self._django)
        self._mcp = endpoint.McpEndpoint(self._django, self._waiters)
        self._slack = deadline.SlackEndpoint(wsgi)

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._lifespan(receive, send)
        elif scope["type"] == "websocket":
            await self._sockets(scope, receive, send)
        elif readiness.is_asked(scope):
            await readiness.answer(send)
        else:
            # Set it even to None: a request can inherit the context of the previous one on its connection.
            match = _ACTION_IN_PATH.search(scope["path"])
            with about_action(match and match[1]):
                await self._http(scope, receive, send)

    async def _lifespan(self, receive: Receive, send: Send) -> None:
        await receive()
        changes.send_on(asyncio.get_running_loop())
        self._waiters.start()
        _on_shutdown_signal(self._waiters.release)
        _on_shutdown_signal(concurrency.stopping.set)
        _on_shutdown_signal(slack_views.stopping.set)
        worker = WorkerRuntime() if settings.EMBEDDED else None
        if worker:
            worker.start()
        await send({"type": "lifespan.startup.complete"})
        await receive()
        await self._mcp.stop()
        await self._waiters.stop()
        if worker:
            await asyncio.to_thread(worker.stop)
        await send({"type": "lifespan.shutdown.complete"})

    async def _http(self, scope: Message, receive: Receive, send: Send) -> None:
        # The body is read here, so that a slow sender holds no thread and a chunked one meets the same limit.
        is_mcp = scope["path"] in endpoint.PATHS
        limit = settings.MAX_BODY_BYTES if is_mcp or scope["path"].startswith("/api/") else _MAX_FORM_BYTES
        try:
            body = await _read_body(receive, limit)
        except ConnectionAbortedError:
            return
        except problems.TooLarge as refusal:
            await problems.send_problem(send, refusal)
            return
        if is_mcp:
            await self._mcp.serve(scope, body, receive, send)
            return
        headers = [header for header in scope["headers"] if header[0] not in (b"content-length", b"transfer-encoding")]
        scope = scope | {"headers": [*headers, (b"content-length", b"%d" % len(body))]}
        if scope["path"].startswith("/api/"):
            await self._api(scope, body, receive, send)
        elif scope["path"] == deadline.PATH:
            await self._slack.serve(scope, body, send)
        elif is_refresh(scope):
            await self._refreshes.serve(scope, body, send)
        else:
            await self._django.stream(scope, body, send)

    async def _api(self, scope: Message, body: bytes, receive: Receive, send: Send) -> None:
        try:
            await hold_long_poll(self._waiters, scope, receive)
        except ConnectionAbortedError:
            return
        except Exception as error:
            await problems.send_problem(send, error)
            return
        for message in await self._django.whole_reply(scope, body):
            await send(message)


def _on_shutdown_signal(callback: Callable[[], None]) -> None:
    """ASGI announces a shutdown only after every request has ended, which is too late for those that wait."""
    if threading.current_thread() is not threading.main_thread():
        return
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        if callable(server_handler := signal.getsignal(number)):

            def handle(*details: Any, then: Callable[..., Any] = server_handler) -> None:
                loop.call_soon_threadsafe(callback)
                then(*details)

            signal.signal(number, handle)


async def _read_body(receive: Receive, limit: int) -> bytes:
    """Keeps reading past the limit for a while, since a client that is cut off while sending never sees the 413."""
    chunks, size = [], 0
    while True:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ConnectionAbortedError
        size += len(message.get("body", b""))
        if size <= limit:
            chunks.append(message.get("body", b""))
        if not message.get("more_body") or size > _MAX_DISCARDED_BYTES:
            break
    if size > limit:
        raise problems.TooLarge(limit)
    return b"".join(chunks)
