"""Sends outbound HTTP requests, each of which is over by its deadline however slowly the far side talks.

It follows no redirect, keeps no cookie and ignores proxy variables. Only the connection outlasts a request.
"""

import re
import ssl
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime

import h11
import httpx2

from core import connections, proxies, sending, sockets
from core.connections import DIRECT, Connection, Origin, Route

MAX_REPLY_BYTES = 1024 * 1024
_PORTS = {"http": 80, "https": 443}
# OpenSSL's names for the alerts with which a server ends a handshake over the client's certificate (RFC 8446, 6.2).
_CERTIFICATE_ALERT = re.compile(
    r"alert (certificate (?:required|expired|revoked|unknown)|(?:bad|unsupported) certificate|unknown ca"
    r"|access denied|decrypt error|handshake failure)"
)


class NotSent(Exception):
    """No byte of the request left this process, or a proxy or the TLS handshake kept it from the receiver."""


class Misconfigured(NotSent):
    """No request can be sent until someone changes a setting or a certificate."""


class NoReply(Exception):
    """The request left, in whole or in part, and no whole reply came back."""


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
    route: Route = DIRECT,
    is_read: bool = False,
    max_bytes: int = MAX_REPLY_BYTES,
) -> Reply:
    """The status settles the outcome, so a body that breaks off or runs on is kept as far as it came."""
    with stream(method, url, headers=headers, body=body, deadline=deadline, route=route, is_read=is_read) as response:
        reply = Reply(response.status_code, str(response.encoding), headers=dict(response.headers.items()))
        received = bytearray()
        with suppress(NoReply, httpx2.DecodingError):
            for chunk in response.iter_bytes():
                received += chunk
                if len(received) > max_bytes:
                    break
            else:
                reply.complete = True
    reply.body = bytes(received[:max_bytes])
    return reply


@contextmanager
def stream(
    method: str,
    url: str,
    *,
    headers: Mapping[str, str],
    body: bytes | None,
    deadline: float,
    route: Route = DIRECT,
    is_read: bool = False,
    peer: str = "The receiver",
) -> Iterator[httpx2.Response]:
    """`deadline` is on the monotonic clock, and covers the body too. Only a read is ever sent twice.

    Raises `NotSent` or `NoReply`, always with our own text about `peer`: a library's can quote what was sent.
    """
    if deadline <= time.monotonic():
        raise NotSent("The time for the call ran out before it began.")
    try:
        outgoing = httpx2.Request(method, url, headers=headers, content=body)
        address = outgoing.url
        port = address.port or _PORTS[address.scheme]
        origin = Origin(address.raw_host.decode(), port, address.scheme == "https", route)
        is_forwarded = route.proxy and not origin.is_tls
        target = b"http://" + address.netloc + address.raw_path if is_forwarded else address.raw_path
        head = h11.Request(method=method, target=target, headers=outgoing.headers.raw)
    except (httpx2.InvalidURL, h11.ProtocolError, KeyError):
        raise NotSent(f"{peer} could not be reached.") from None
    connection, answer = _exchange(origin, head, body or b"", deadline, peer, is_read=is_read)
    try:
        if is_forwarded and answer.status_code == 407:
            raise Misconfigured(proxies.NEEDS_PASSWORD)
        content = _Body(connection, peer)
        yield httpx2.Response(answer.status_code, headers=answer.headers.raw_items(), stream=content, request=outgoing)
    except BaseException:
        connection.close()
        raise
    connection.release()


def _exchange(
    origin: Origin, head: h11.Request, body: bytes, deadline: float, peer: str, *, is_read: bool
) -> tuple[Connection, h11.Response]:
    connection, was_sent = connections.take_idle(origin, deadline, is_read=is_read), False
    while True:
        try:
            connection = connection or Connection(origin, deadline)
            encoded = connection.encode(head, body)
            sockets.time_left(deadline)
            if not is_read:
                sending.begin()
            was_sent = True
            return connection, connection.exchange(encoded)
        except BaseException as error:
            if connection:
                connection.close()
            if not isinstance(error, OSError | h11.ProtocolError):
                raise
            # In TLS 1.3 this comes after the request was written, but the server's handshake has not accepted it.
            if not (connection and connection.has_received) and (refusal := _certificate_refusal(error, origin, peer)):
                raise Misconfigured(refusal) from None
            if not (is_read and connection and connection.replies and time.monotonic() < deadline):
                raise (_no_reply(error, peer) if was_sent else _not_sent(error, peer)) from None
            connection = None  # The far side may have been closing it, so the read is sent on a new one.


class _Body(httpx2.SyncByteStream):
    def __init__(self, connection: Connection, peer: str) -> None:
        self._connection, self._peer = connection, peer

    def __iter__(self) -> Iterator[bytes]:
        try:
            yield from self._connection.body()
        except (OSError, h11.ProtocolError) as error:
            raise _no_reply(error, self._peer) from None


def _no_reply(error: Exception, peer: str) -> NoReply:
    is_late = isinstance(error, TimeoutError)
    return NoReply(f"{peer} did not answer in time." if is_late else "The connection ended without a valid reply.")


def _certificate_refusal(error: Exception, origin: Origin, peer: str) -> str:
    if not (isinstance(error, ssl.SSLError) and (found := _CERTIFICATE_ALERT.search(str(error)))):
        return ""
    if found[1] == "handshake failure":
        cause = "refuse the client certificate" if origin.route.certificate else "need a client certificate"
        return f"{peer} ended the TLS handshake. It may {cause}, or share no cipher with Secondkey."
    refusal = "refused the client certificate" if origin.route.certificate else "needs a client certificate"
    return f"{peer} {refusal} (TLS alert: {found[1]})."


def _not_sent(error: Exception, peer: str) -> NotSent:
    if isinstance(error, proxies.ProxyFailure):
        return Misconfigured(str(error)) if isinstance(error, proxies.ProxyRefusal) else NotSent(str(error))
    if fault := tls_fault(error, peer):
        return Misconfigured(fault)
    return NotSent(f"{peer} could not be reached{' in time' if isinstance(error, TimeoutError) else ''}.")


def tls_fault(error: Exception, peer: str) -> str:
    """A sentence about `peer`, if this is a failure of the handshake that a retry cannot fix."""
    if "CERTIFICATE_VERIFY_FAILED" in str(error):
        return f"{peer}'s TLS certificate could not be verified."
    if "WRONG_VERSION_NUMBER" in str(error) or "RECORD_LAYER_FAILURE" in str(error):
        return f"{peer} does not speak TLS on that port."
    return ""
