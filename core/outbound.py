"""Sends outbound HTTP requests.

It follows no redirect, keeps no cookie and ignores proxy variables. Each call gets a connection of its own: on a
reused one, a close by the far side cannot be told from a lost reply, which would leave a write's outcome unknown.
"""

import asyncio
import re
import socket
import time
from collections.abc import Coroutine, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime
from typing import Any, TypeVar

import httpx2

from core import tls

MAX_REPLY_BYTES = 1024 * 1024
_Result = TypeVar("_Result")


class NotSent(Exception):
    """No byte of the request left this process."""


class Misconfigured(NotSent):
    """No request can be sent until someone changes a setting or a certificate."""


class NoReply(Exception):
    """The request left, in whole or in part, and no status came back."""


@dataclass
class Reply:
    status: int
    encoding: str
    """The charset that the receiver declared. It is UTF-8 if there was none, or Python does not know it."""
    body: bytes = b""
    complete: bool = False
    headers: dict[str, str] = field(default_factory=dict)
    """By names in lower case."""

    @property
    def text(self) -> str:
        return self.body.decode(self.encoding, "replace").removeprefix("\ufeff")

    @property
    def retry_after(self) -> timedelta | None:
        return retry_after(self.headers)


def retry_after(headers: Mapping[str, str]) -> timedelta | None:
    text = headers.get("retry-after", "").strip()
    if re.fullmatch(r"[0-9]{1,9}", text):
        return timedelta(seconds=int(text))
    with suppress(ValueError, TypeError, OverflowError):
        moment = parsedate_to_datetime(text)
        return max(moment.replace(tzinfo=moment.tzinfo or UTC) - datetime.now(UTC), timedelta())
    return None


def request(
    method: str,
    url: str,
    *,
    headers: Mapping[str, str],
    body: bytes | None,
    deadline: float,
    authority: str | None = None,
    max_bytes: int = MAX_REPLY_BYTES,
) -> Reply:
    """Make one call that is over by `deadline`, on the monotonic clock, however slowly the far side talks."""
    if deadline <= time.monotonic():
        raise NotSent("The time for the call ran out before it began.")
    return run(_HttpCall(authority, max_bytes).run(method, url, headers, body, deadline))


def run(coroutine: Coroutine[Any, Any, _Result]) -> _Result:
    """Replaces `asyncio.run`, which would wait past any deadline for a name look-up that hangs."""
    loop = asyncio.new_event_loop()
    try:
        return loop.run_until_complete(coroutine)
    finally:
        loop.run_until_complete(loop.shutdown_asyncgens())
        loop.close()


def addresses_of(host: str, seconds: float) -> list[str]:
    """For libraries whose own look-up has no time-out. Raises `OSError`."""

    async def look_up() -> list[str]:
        async with asyncio.timeout(seconds):
            found = await asyncio.get_running_loop().getaddrinfo(host, None, type=socket.SOCK_STREAM)
        return list(dict.fromkeys(str(address[0]) for *_, address in found))

    try:
        return run(look_up())
    except UnicodeError:
        raise ConnectionError from None


@dataclass
class _HttpCall:
    authority: str | None
    max_bytes: int
    sent: bool = False
    reply: Reply | None = None

    async def run(
        self, method: str, url: str, headers: Mapping[str, str], body: bytes | None, deadline: float
    ) -> Reply:
        try:
            outgoing = httpx2.Request(method, url, headers=headers, content=body, extensions={"trace": self._trace})
            async with (
                httpx2.AsyncHTTPTransport(verify=tls.http_context(self.authority), trust_env=False) as transport,
                asyncio.timeout(deadline - time.monotonic()),
            ):
                await self._read(await transport.handle_async_request(outgoing))
        except (httpx2.HTTPError, httpx2.InvalidURL, OSError) as error:
            if self.reply is None:
                raise self._failure(error) from None
        assert self.reply is not None
        return self.reply

    async def _trace(self, event: str, info: dict[str, Any]) -> None:
        self.sent |= event.endswith("send_request_headers.started")

    async def _read(self, response: httpx2.Response) -> None:
        """The status settles the outcome, so a body that breaks off or runs on is kept as far as it came."""
        self.reply = reply = Reply(response.status_code, str(response.encoding), headers=dict(response.headers))
        received = bytearray()
        try:
            async for chunk in response.aiter_bytes():
                received += chunk
                if len(received) > self.max_bytes:
                    return
            reply.complete = True
        finally:
            reply.body = bytes(received[: self.max_bytes])
            await response.aclose()

    def _failure(self, error: Exception) -> NotSent | NoReply:
        """Always our own text: a library's message can quote what was sent or received, in any encoding."""
        is_late = isinstance(error, TimeoutError)
        if self.sent:
            return NoReply(
                "The receiver did not answer in time." if is_late else "The connection ended without a valid reply."
            )
        if fault := tls_fault(error, "The receiver"):
            return Misconfigured(fault)
        return NotSent(
            "The receiver could not be reached in time." if is_late else "The receiver could not be reached."
        )


def tls_fault(error: Exception, peer: str) -> str:
    """A sentence about `peer`, if this is a failure of the handshake that a retry cannot fix."""
    if "CERTIFICATE_VERIFY_FAILED" in str(error):
        return f"{peer}'s TLS certificate could not be verified."
    if "WRONG_VERSION_NUMBER" in str(error) or "RECORD_LAYER_FAILURE" in str(error):
        return f"{peer} does not speak TLS on that port."
    return ""
