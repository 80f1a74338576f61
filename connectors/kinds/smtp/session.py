"""One talk with a mail server, over by a deadline however slowly the server talks."""

import base64
import re
import smtplib
import socket
import ssl
import time
from contextlib import suppress
from typing import Any

from connectors.scrubber import Scrubber
from core import outbound

MAX_REPLY_BYTES = 64 * 1024
_REPLY_LINE = re.compile(rb"^([2-5][0-9][0-9])(?:[ -]|\r?$)", re.MULTILINE)
_LAST_LINE = re.compile(rb"^(?![0-9]{3}-).*\n", re.MULTILINE)
_SECONDS_TO_QUIT = 1


class Declined(Exception):
    """The server's answer to `step` was not a yes."""

    def __init__(self, step: str, code: int, text: bytes, recipient: str = "") -> None:
        self.step, self.code, self.text, self.recipient = step, code, text, recipient


class Unsuitable(Exception):
    """The server lacks what the settings ask for. The message is in our own words."""


class Session(smtplib.SMTP):
    """It does its own reading and writing: smtplib's time-out starts again with each byte, it keeps a reply of any
    length, and it reports an overlong line as a 500 from the server, which would read as a refusal.

    Every method raises `Declined`, `Unsuitable` or `OSError`.
    """

    sock: socket.socket

    def __init__(self, own_name: str, deadline: float) -> None:
        super().__init__(local_hostname=own_name)
        self._deadline, self._unread = deadline, b""
        self.is_cut = False
        """The last reply ran on or broke off."""
        self.may_have_sent = False

    def open(self, host: str, port: int, security: str, context: ssl.SSLContext) -> None:
        self._reach(host, port)
        if security == "tls":
            self._encrypt(host, context)
        self._expect("the connection", self.getreply(), 220)
        self._expect("the greeting", self.ehlo(), 250)
        if security == "starttls":
            if not self.has_extn("starttls"):
                raise Unsuitable("The mail server does not offer STARTTLS. Check `port` and `security`.")
            self._expect("STARTTLS", self.docmd("STARTTLS"), 220)
            self._encrypt(host, context)
            self._expect("the greeting", self.ehlo(), 250)

    def sign_in(self, username: str, password: str, scrubber: Scrubber) -> None:
        offered, step = self.esmtp_features.get("auth", "").upper().split(), "the sign-in"
        if "PLAIN" in offered:
            scrubber.learn(token := _base64(f"\0{username}\0{password}"))
            self._expect(step, self.docmd("AUTH", f"PLAIN {token}"), 235)
        elif "LOGIN" in offered:
            self._expect(step, self.docmd("AUTH", "LOGIN"), 334)
            self._expect(step, self.docmd(_base64(username)), 334)
            self._expect(step, self.docmd(_base64(password)), 235)
        else:
            raise Unsuitable("The mail server offers no sign-in by PLAIN or LOGIN. Check `username` and `security`.")

    def name_sender(self, sender: str) -> None:
        self._expect("the sender", self.docmd("MAIL", f"FROM:<{sender}>"), 250)

    def deliver(self, recipients: list[str], message: bytes) -> tuple[int, bytes]:
        """To all of them or to none. No line of `message` may start with a dot."""
        for recipient in recipients:
            code, text = self.docmd("RCPT", f"TO:<{recipient}>")
            if code not in (250, 251):
                raise Declined("a recipient", code, text, recipient)
        self._expect("the message", self.docmd("DATA"), 354)
        self.send(message)
        self._limit_wait()
        self.may_have_sent = True
        self.send(b".\r\n")
        return self._expect("the message", self.getreply(), *range(200, 300))

    def leave(self) -> None:
        self._deadline = min(self._deadline, time.monotonic() + _SECONDS_TO_QUIT)
        with suppress(OSError):
            self.quit()
        with suppress(OSError):
            self.close()

    def send(self, s: Any) -> None:
        if self.sock is None or self.is_cut:
            raise ConnectionError
        rest = memoryview(s.encode("ascii") if isinstance(s, str) else s)
        while rest:
            self._limit_wait()
            rest = rest[self.sock.send(rest[:16384]) :]

    def getreply(self) -> tuple[int, bytes]:
        """The code settles the matter, so a reply that runs on or breaks off is kept as far as it came."""
        received, fault = self._unread, OSError()
        try:
            while not (last := _LAST_LINE.search(received)) and len(received) < MAX_REPLY_BYTES:
                self._limit_wait()
                if not (chunk := self.sock.recv(MAX_REPLY_BYTES - len(received))):
                    break
                received += chunk
        except OSError as error:
            last, fault = None, error
        end = last.end() if last else len(received)
        reply, self._unread, self.is_cut = received[:end], received[end:], last is None
        if not (first := _REPLY_LINE.match(reply)) or len(set(_REPLY_LINE.findall(reply))) > 1:
            self.is_cut = True
            raise fault
        return int(first[1]), b"\n".join(line[4:].strip() for line in reply.splitlines())

    def _expect(self, step: str, reply: tuple[int, bytes], *codes: int) -> tuple[int, bytes]:
        if reply[0] not in codes:
            raise Declined(step, *reply)
        return reply

    def _time_left(self) -> float:
        if (left := self._deadline - time.monotonic()) <= 0:
            raise TimeoutError
        return left

    def _limit_wait(self) -> None:
        self.sock.settimeout(self._time_left())

    def _reach(self, host: str, port: int) -> None:
        addresses = outbound.addresses_of(host, self._time_left())
        for index, address in enumerate(addresses):
            remaining = len(addresses) - index
            try:
                self.sock = socket.create_connection((address, port), self._time_left() / remaining)
            except OSError:
                if remaining == 1:
                    raise
            else:
                self.sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                return

    def _encrypt(self, host: str, context: ssl.SSLContext) -> None:
        self._unread = b""  # Anyone on the path could have written it.
        self._limit_wait()
        self.sock = context.wrap_socket(self.sock, server_hostname=host)


def _base64(text: str) -> str:
    return base64.b64encode(text.encode()).decode()
