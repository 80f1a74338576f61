"""/healthz and /readyz. Only the database decides the second: a process that can take a halt must stay in service."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar

from secondkey.probes import checks

_Answer = TypeVar("_Answer")
_DATABASE_TIMEOUT = 2.0
_OTHER_TIMEOUT = 0.5


def is_asked(scope: dict[str, Any]) -> bool:
    return scope["path"] in ("/healthz", "/readyz") and scope["method"] in ("GET", "HEAD")


async def answer(scope: dict[str, Any], send: Callable[[dict[str, Any]], Awaitable[None]]) -> None:
    """In the event loop, so that it does not queue behind requests that are stuck on the database."""
    report = await _report() if scope["path"] == "/readyz" else {"status": "ok"}
    body = json.dumps(report).encode()
    headers = [
        (b"content-type", b"application/json"),
        (b"content-length", b"%d" % len(body)),
        (b"cache-control", b"no-store"),
    ]
    status = 503 if report["status"] == "unavailable" else 200
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": body})


async def _report() -> dict[str, Any]:
    """Anyone may ask, so it holds only fixed words and numbers."""
    is_writable = await _within(_DATABASE_TIMEOUT, checks.database)
    asking_broker = asyncio.ensure_future(_within(_OTHER_TIMEOUT, checks.broker))
    health = None if is_writable is None else await _within(_OTHER_TIMEOUT, checks.work)
    wait = health.longest_wait if health else None
    return {
        "status": "ready" if is_writable else "unavailable",
        "database": {True: "ok", False: "read-only", None: "unreachable"}[is_writable],
        "broker": "ok" if await asking_broker else "unreachable",
        "workers": {"alive": len(health.workers), "stalled": len(health.stalled)} if health else None,
        "oldest_due_seconds": None if wait is None else round(wait.total_seconds(), 1),
    }


async def _within(seconds: float, check: checks.BackgroundCheck[_Answer]) -> _Answer | None:
    with suppress(TimeoutError):
        return await asyncio.wait_for(asyncio.wrap_future(check.begin()), seconds)
    return None
