"""HTTP/1.1 connections, and when one may be used again.

If the far side closes an idle connection just as a request leaves, that cannot be told from a lost reply. A read can
be sent again, but a write's outcome would be unknown. So a write avoids the two moments at which servers close one:
straight after its first reply, and at their keep-alive time-out, which is 2 seconds or more in the usual servers.
"""

import re
import socket
import ssl
import time
from collections.abc import Hashable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import NamedTuple

import h11

from core import proxies, sockets, tls
from core.pool import IdlePool

WRITE_AFTER_SECONDS = 0.01
WRITE_WITHIN_SECONDS = 1
_LIFETIME_SECONDS = 300  # So that a change in DNS is followed.
_SECONDS_FOR_THE_END = 0.02
_SHORT_KEEP_ALIVE = re.compile(rb"timeout\s*=\s*[01]\b", re.IGNORECASE)
_MAX_HEADER_BYTES = 100 * 1024
_CHUNK_BYTES = 64 * 1024

_user = ContextVar[Hashable]("connection_user", default=None)


@contextmanager
def reserved_for(user: Hashable) -> Iterator[None]:
    """Requests share a connection only under an equal `user`, since a server may let one spill into the next reply.

    With None, as outside this block, no connection is kept.
    """
    token = _user.set(user)
    try:
        yield
    finally:
        _user.reset(token)


class Route(NamedTuple):
    """How a receiver is reached."""

    authority: str | None = None
    """The only certificate authority to trust, in PEM. The default is the system's."""
    proxy: str | None = None
    """An HTTP proxy's URL."""
    certificate: tls.ClientCertificate | None = None


DIRECT = Route()


class Origin(NamedTuple):
    """Requests share a connection only if all of this is equal."""

    host: str
    port: int
    is_tls: bool
    route: Route

    @property
    def host_and_port(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


class Connection:
    """Its methods raise `OSError` or `h11.ProtocolError`, and wait no longer than `deadline`."""

    def __init__(self, origin: Origin, deadline: float) -> None:
        self.origin, self.deadline = origin, deadline
        self.replies = 0
        self.has_received = False
        self._http = h11.Connection(h11.CLIENT, _MAX_HEADER_BYTES)
        self._opened_at = self._idle_since = time.monotonic()
        self._user = _user.get()
        self._may_keep = self._user is not None
        route = origin.route
        context = tls.http_context(route.authority, route.certificate) if origin.is_tls else None
        if route.proxy:
            self._socket = proxies.connect(route.proxy, origin.host_and_port if origin.is_tls else None, deadline)
        else:
            self._socket = sockets.connect(origin.host, origin.port, deadline)
        try:
            self._set_timeout()
            if context:
                self._socket = context.wrap_socket(self._socket, server_hostname=origin.host)
        except BaseException:
            self.close()
            raise

    def encode(self, request: h11.Request, body: bytes) -> bytes:
        return b"".join(self._http.send(event) or b"" for event in (request, h11.Data(body), h11.EndOfMessage()))

    def exchange(self, request: bytes) -> h11.Response:
        try:
            rest = memoryview(request)
            while rest:
                self._set_timeout()
                rest = rest[self._socket.send(rest[:_CHUNK_BYTES]) :]
        except OSError:
            self._may_keep = False  # A server may answer and hang up without reading all of it.
        while not isinstance(head := self._next_event(), h11.Response):
            if not isinstance(head, h11.InformationalResponse):
                raise ConnectionError
        self.replies += 1
        if head.status_code >= 300:
            self._may_keep = False  # The server may have left the request's body unread, or be about to hang up.
        if any(name == b"keep-alive" and _SHORT_KEEP_ALIVE.search(value) for name, value in head.headers):
            self._may_keep = False
        return head

    def body(self) -> Iterator[bytes]:
        while isinstance(event := self._next_event(), h11.Data):
            yield bytes(event.data)

    def release(self) -> None:
        """Keep it for another request if the reply has ended, or ends at once. Otherwise close it."""
        if self._http.their_state is h11.SEND_BODY:
            self.deadline = min(self.deadline, time.monotonic() + _SECONDS_FOR_THE_END)
            with suppress(OSError, h11.ProtocolError):
                self._next_event()
        self._idle_since = time.monotonic()
        is_done = self._http.our_state is self._http.their_state is h11.DONE and not any(self._http.trailing_data)
        if is_done and self._may_keep and self._idle_since < self._opened_at + _LIFETIME_SECONDS:
            self._http.start_next_cycle()
            idle.put((self._user, self.origin), self)
        else:
            self.close()

    def close(self) -> None:
        with suppress(OSError):
            self._socket.close()

    def prepare(self, *, is_read: bool) -> bool:
        """Whether it can carry another request. It cannot if the far side has closed it, or has sent anything more."""
        if not is_read:
            if self.replies == 1:
                time.sleep(max(self._idle_since + WRITE_AFTER_SECONDS - time.monotonic(), 0))
            if time.monotonic() > self._idle_since + WRITE_WITHIN_SECONDS:
                return False
        try:
            self._socket.setblocking(False)
            self._socket.recv(1)
        except OSError as error:
            return isinstance(error, BlockingIOError | ssl.SSLWantReadError)
        return False

    def _next_event(self) -> object:
        while (event := self._http.next_event()) is h11.NEED_DATA:
            self._set_timeout()
            if hasattr(socket, "TCP_QUICKACK"):
                # Or a server that writes a reply in two parts would wait 40 ms for the first to be acknowledged.
                self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1)
            self._http.receive_data(self._socket.recv(_CHUNK_BYTES))
            self.has_received = True
        return event

    def _set_timeout(self) -> None:
        self._socket.settimeout(sockets.time_left(self.deadline))


idle = IdlePool[Connection](lambda connection, _: connection.close(), seconds=5, size=128, per_owner=32)


def take_idle(origin: Origin, deadline: float, *, is_read: bool) -> Connection | None:
    while connection := idle.take((_user.get(), origin)):
        if connection.prepare(is_read=is_read):
            connection.deadline = deadline
            return connection
        connection.close()
    return None
