"""Connects through an HTTP proxy. Nothing of a request has left while this runs."""

import socket
from urllib.parse import urlsplit

import h11

from core import sockets

NEEDS_PASSWORD = "The proxy answered 407: it asks for a password, and Secondkey sends none."
_CHUNK_BYTES = 4096


class ProxyFailure(OSError):
    """Its message is a sentence that names no address."""


class ProxyRefusal(ProxyFailure):
    """A retry would get the same answer."""


def connect(proxy: str, tunnel_to: str | None, deadline: float) -> socket.socket:
    """A connection to the proxy or, with `tunnel_to` as HOST:PORT, through it. Raises `ProxyFailure`."""
    address = urlsplit(proxy)
    try:
        line = sockets.connect(address.hostname or "", address.port or 80, deadline)
    except OSError as error:
        raise ProxyFailure(
            f"The proxy could not be reached{' in time' if isinstance(error, TimeoutError) else ''}."
        ) from None
    try:
        if tunnel_to:
            _open_tunnel(line, tunnel_to, deadline)
    except BaseException:
        line.close()
        raise
    return line


def _open_tunnel(line: socket.socket, target: str, deadline: float) -> None:
    try:
        status = _ask_for_tunnel(line, target, deadline)
    except TimeoutError:
        raise ProxyFailure("The proxy did not answer in time.") from None
    except (OSError, h11.ProtocolError):
        raise ProxyFailure("The proxy gave no valid answer.") from None
    if status == 407:
        raise ProxyRefusal(NEEDS_PASSWORD)
    if status >= 500 or status in (408, 429):
        raise ProxyFailure(f"The proxy answered {status}: it could not open a connection.")
    if status >= 300:
        raise ProxyRefusal(f"The proxy answered {status}: it does not allow the connection.")


def _ask_for_tunnel(line: socket.socket, target: str, deadline: float) -> int:
    http = h11.Connection(h11.CLIENT)
    request = h11.Request(method="CONNECT", target=target, headers=[("Host", target), ("User-Agent", "Secondkey")])
    line.settimeout(sockets.time_left(deadline))
    line.sendall(http.send(request))
    while not isinstance(event := http.next_event(), h11.Response):
        if event is h11.NEED_DATA:
            line.settimeout(sockets.time_left(deadline))
            http.receive_data(line.recv(_CHUNK_BYTES))
        elif not isinstance(event, h11.InformationalResponse):
            raise ConnectionError
    return event.status_code
