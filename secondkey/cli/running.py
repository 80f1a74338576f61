"""The commands that run a process. Each calls `startup` itself, since they need different keys."""

import asyncio
import logging
import os
import signal
import socket
import sys
import threading
from argparse import Namespace
from typing import Any

import uvicorn
from django.conf import settings
from django.db import connection
from uvicorn.supervisors import Multiprocess

from secondkey.base import addresses, startup
from secondkey.base.logs import process
from secondkey.base.startup import CannotStart
from secondkey.runtime.connections import Connection

logger = logging.getLogger(__name__)

_EVERY_ADDRESS = ("0.0.0.0", "::")
_LONGEST_EXIT = 3
_TICK = 0.4


def migrate(options: Namespace) -> None:
    startup.load_django()
    applied, is_new = startup.migrate()
    if is_new:
        print("Created the database. Back up its keys, without which it cannot be used:")
        print(*(f"  {path}" for path in settings.KEY_FILES.values()), sep="\n")
    else:
        print("Upgraded the database." if applied else "The database is up to date.")
    from policies.corrections import corrections_due
    from policies.versions import current_policy

    for due in corrections_due(current_policy().document):
        print(f"Warning: {due}")
    if options.recount:
        from approvals.lifecycle import search_index
        from approvals.operations import tallies

        tallies.recount()
        search_index.rebuild()
        print("Summed the totals again from the actions, and rebuilt the search index.")


def work(options: Namespace) -> None:
    process.capture_output()
    startup.load_django()
    if settings.EMBEDDED:
        raise CannotStart(
            "When embedded, `secondkey serve` runs the worker. "
            "For separate workers, set SECONDKEY_DATABASE_URL and SECONDKEY_REDIS_URL."
        )
    startup.prepare(opens_credentials=True)
    connection.close()
    from secondkey.runtime import workers

    concurrency = options.concurrency or workers.DEFAULT_CONCURRENCY
    status = f"The worker is running, for up to {concurrency} calls at once."
    workers.run_process(concurrency, on_start=lambda: process.print_status(status))


def serve(options: Namespace) -> None:
    process.capture_output()
    startup.load_django()
    if settings.EMBEDDED and options.workers > 1:
        raise CannotStart("--workers needs server mode: set SECONDKEY_DATABASE_URL and SECONDKEY_REDIS_URL.")
    startup.prepare(opens_credentials=settings.EMBEDDED)
    listener = _listen(options.host, options.port)
    _announce_address(options.host, listener.getsockname()[1])
    connection.close()
    common: dict[str, Any] = {
        "http": Connection,
        "access_log": False,
        "log_config": None,
        "server_header": False,
        # Longer than clients and proxies keep an idle connection, so that none sends on one just as it closes.
        "timeout_keep_alive": 75,
        "timeout_graceful_shutdown": 10,
    }
    if options.workers > 1:
        config = uvicorn.Config(f"{__name__}:child_application", factory=True, workers=options.workers, **common)
        _Supervisor(config, sockets=[listener]).run()
        return
    from secondkey.runtime.router import Router

    server = _Server(uvicorn.Config(Router(), **common))
    # Once it has stopped, uvicorn raises the signal again, which would make a clean stop look like a kill.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, server.handle_exit)
    server.run([listener])
    # Python waits for every thread before it exits, even one that is stuck in a request that was cut off.
    forced_exit = threading.Timer(_LONGEST_EXIT, os._exit, [0])
    forced_exit.daemon = True
    forced_exit.start()


class _Server(uvicorn.Server):
    async def main_loop(self) -> None:
        """Uvicorn's wakes ten times a second, even when the server is idle."""
        while not await self.on_tick(0):  # It renews the Date header, and says whether to stop.
            await asyncio.sleep(_TICK)


class _Supervisor(Multiprocess):
    def terminate_all(self) -> None:
        for listener in self.sockets:
            listener.close()  # Or the system would go on accepting connections that nobody will answer.
        super().terminate_all()


def child_application() -> Any:
    """What each process of `--workers` serves."""
    process.capture_output()
    try:
        from secondkey.asgi import application
    except Exception:
        logger.critical("A web process could not start. Another will try.", exc_info=True)
        sys.exit(1)
    return application


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        cause = str(error.strerror).partition(" (while")[0]
        raise CannotStart(f"Cannot listen on {host}, port {port}: {cause}. Choose another --host or --port.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _announce_address(host: str, port: int) -> None:
    from django.contrib.auth.models import User

    shown = "127.0.0.1" if host in _EVERY_ADDRESS else f"[{host}]" if ":" in host else host
    address = f"http://{shown}:{port}"
    addresses.remember(address)
    mode = f"embedded, with its data in {settings.HOME}" if settings.EMBEDDED else "in server mode"
    process.print_status(f"Secondkey is at {settings.PUBLIC_URL or address} ({mode}).")
    if not User.objects.filter(is_superuser=True, is_active=True).exists():
        process.print_status(
            "There is no admin yet. In another terminal, run:\n\n    secondkey user add NAME --admin\n"
        )
    if not settings.PUBLIC_URL and (host in _EVERY_ADDRESS or shown not in settings.ALLOWED_HOSTS):
        words = "Requests are answered only under a loopback name. Set SECONDKEY_URL to the address that others use."
        process.print_status(words, logging.WARNING)
