"""Gives each kind of request threads of its own, where Django runs as WSGI. Sockets and waits stay in the event loop.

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
from secondkey.api import bodies
from secondkey.api.endpoint import NEEDS_KEY, ApiEndpoint
from secondkey.api.shares import Shares
from secondkey.api.waiting import Waiters
from secondkey.base import open_files
from secondkey.base.asgi_types import Message, Receive, Send
from secondkey.base.threads import Threads
from secondkey.console.hub import Hub
from secondkey.console.socket import socket_application
from secondkey.mcp import endpoint
from secondkey.probes import readiness
from secondkey.runtime import interpreter, workers
from secondkey.runtime.pages import Pages
from secondkey.slack import views as slack_views

_ACTION_IN_PATH = re.compile(r"/actions/([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})")


class Router:
    def __init__(self) -> None:
        wsgi: Any = get_wsgi_application()
        shares = Shares(Threads(wsgi, settings.AGENT_THREADS))
        self._pages = Pages(wsgi)
        self._sockets = socket_application(Hub())
        self._waiters = Waiters()
        self._api = ApiEndpoint(wsgi, shares, self._waiters)
        self._mcp = endpoint.McpEndpoint(shares, self._waiters)

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._lifespan(receive, send)
        elif scope["type"] == "websocket":
            await self._sockets(scope, receive, send)
        elif readiness.is_asked(scope):
            await readiness.answer(scope, send)
        else:
            # Set it even to None: a request can inherit the context of the previous one on its connection.
            match = _ACTION_IN_PATH.search(scope["path"])
            with about_action(match and match[1]):
                await self._http(scope, receive, send)

    async def _lifespan(self, receive: Receive, send: Send) -> None:
        await receive()
        changes.send_on(asyncio.get_running_loop())
        open_files.raise_limit()
        self._waiters.start()
        _on_shutdown_signal(self._waiters.release)
        _on_shutdown_signal(concurrency.stopping.set)
        _on_shutdown_signal(slack_views.stopping.set)
        worker = workers.WorkerRuntime(workers.DEFAULT_CONCURRENCY) if settings.EMBEDDED else None
        if worker:
            await asyncio.to_thread(worker.start)
        following = asyncio.create_task(self._pages.slack.follow_channels())
        interpreter.tune()
        await send({"type": "lifespan.startup.complete"})
        await receive()
        following.cancel()
        await self._mcp.stop()
        await self._waiters.stop()
        if worker:
            await asyncio.to_thread(worker.stop)
        await send({"type": "lifespan.shutdown.complete"})

    async def _http(self, scope: Message, receive: Receive, send: Send) -> None:
        exchange = bodies.Exchange(receive, send)
        try:
            if scope["path"] in endpoint.PATHS:
                await self._mcp.serve(scope, exchange.receive, exchange.send)
            elif NEEDS_KEY.match(scope["path"]):
                await self._api.serve(scope, exchange.receive, exchange.send)
            else:
                await self._pages.serve(scope, exchange.receive, exchange.send)
        except ConnectionAbortedError:
            return
        except Exception as error:
            await exchange.refuse(error)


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
