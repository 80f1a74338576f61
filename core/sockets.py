"""Name look-ups and TCP connections that end by a deadline, on the monotonic clock. Each function raises `OSError`."""

import errno
import ipaddress
import os
import selectors
import socket
import threading
import time
from contextlib import ExitStack, suppress
from queue import Empty, SimpleQueue

_NEXT_ADDRESS_AFTER = 0.25


def time_left(deadline: float) -> float:
    if (left := deadline - time.monotonic()) <= 0:
        raise TimeoutError
    return left


def addresses_of(host: str, deadline: float) -> list[str]:
    """The system's look-up has no time-out, so it runs in a thread that can be left behind."""
    with suppress(ValueError):
        ipaddress.ip_address(host)
        return [host]
    answer: SimpleQueue[list[str]] = SimpleQueue()

    def look_up() -> None:
        try:
            answer.put([str(address[0]) for *_, address in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)])
        except Exception:
            answer.put([])

    try:
        threading.Thread(target=look_up, name="name look-up", daemon=True).start()
        found = answer.get(timeout=time_left(deadline))
    except RuntimeError:
        raise OSError(errno.EAGAIN, "No thread could be started.") from None
    except Empty:
        raise TimeoutError from None
    if not found:
        raise ConnectionError("The name could not be looked up.")
    return list(dict.fromkeys(found))


def connect(host: str, port: int, deadline: float) -> socket.socket:
    """While one address is silent, the next is tried beside it (RFC 8305). The caller sets the socket's time-out."""
    addresses, failure = addresses_of(host, deadline), OSError()
    with selectors.DefaultSelector() as attempts, ExitStack() as losers:
        while addresses or attempts.get_map():
            if addresses:
                try:
                    attempts.register(_start_connecting(addresses.pop(0), port, losers), selectors.EVENT_WRITE)
                except OSError as error:
                    failure = error
                    continue
            left = time_left(deadline)
            for key, _ in attempts.select(min(left, _NEXT_ADDRESS_AFTER) if addresses else left):
                attempt = attempts.unregister(key.fileobj).fileobj
                assert isinstance(attempt, socket.socket)
                if not (code := attempt.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR)):
                    return socket.socket(attempt.family, attempt.type, attempt.proto, attempt.detach())
                failure = OSError(code, os.strerror(code))
    raise failure


def _start_connecting(address: str, port: int, stack: ExitStack) -> socket.socket:
    attempt = stack.enter_context(socket.socket(socket.AF_INET6 if ":" in address else socket.AF_INET))
    attempt.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    attempt.setblocking(False)
    with suppress(BlockingIOError):
        attempt.connect((address, port))
    return attempt
