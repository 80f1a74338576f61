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
from secondkey.api.endpoint import ApiEndpoint
from secondkey.api.shares import Shares
from secondkey.api.waiting import Waiters
from secondkey.base import open_files
from secondkey.base.asgi_types import Message, Receive, Send
from secondkey.base.threads import Threads
from secondkey.console.hub import Hub
from secondkey.console.refreshing import RefreshPool, is_refresh
from secondkey.console.socket import socket_application
from secondkey.mcp import endpoint
from secondkey.probes import readiness
from secondkey.runtime import interpreter, workers
from secondkey.slack import deadline
from secondkey.slack import views as slack_views

_ACTION_IN_PATH = re.compile(r"/actions/([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})")
_MAX_FORM_BYTES = 4 * 1024 * 1024
_HALT_PATH = "/halts/start/"


class Router:
    def __init__(self) -> None:
        wsgi: Any = get_wsgi_application()
        shares = Shares(Threads(wsgi, settings.AGENT_THREADS))
        self._people = Threads(wsgi, settings.PEOPLE_THREADS)
        self._halts = Threads(wsgi, settings.HALT_THREADS)
        self._forms = bodies.BodyBuffer(8 * _MAX_FORM_BYTES)
        self._refreshes = RefreshPool(wsgi)
        self._sockets = socket_application(Hub())
        self._waiters = Waiters()
        self._api = ApiEndpoint(wsgi, shares, self._waiters)
        self._mcp = endpoint.McpEndpoint(shares, self._waiters)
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
        open_files.raise_limit()
        self._waiters.start()
        _on_shutdown_signal(self._waiters.release)
        _on_shutdown_signal(concurrency.stopping.set)
        _on_shutdown_signal(slack_views.stopping.set)
        worker = workers.WorkerRuntime(workers.DEFAULT_CONCURRENCY) if settings.EMBEDDED else None
        if worker:
            await asyncio.to_thread(worker.start)
        interpreter.tune()
        await send({"type": "lifespan.startup.complete"})
        await receive()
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
            elif scope["path"].startswith("/api/"):
                await self._api.serve(scope, exchange.receive, exchange.send)
            elif bodies.declared_size(scope, _MAX_FORM_BYTES) <= bodies.SMALL:
                await self._for_a_person(scope, await bodies.read(exchange.receive, bodies.SMALL), exchange.send)
            else:
                async with self._forms.hold(scope, exchange.receive, _MAX_FORM_BYTES) as body:
                    await self._for_a_person(scope, body, exchange.send)
        except ConnectionAbortedError:
            return
        except Exception as error:
            await exchange.refuse(error)

    async def _for_a_person(self, scope: Message, body: bytes, send: Send) -> None:
        if scope["path"] == deadline.PATH:
            await self._slack.serve(scope, body, send)
        elif (scope["method"], scope["path"]) == ("POST", _HALT_PATH):
            await self._halts.stream(scope, body, send)
        elif is_refresh(scope):
            await self._refreshes.serve(scope, body, send)
        else:
            await self._people.stream(scope, body, send)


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
