"""The SMTP client of connectors and notifications. A session ends by its deadline, however slow the server is."""

import base64
import hmac
import math
import re
import smtplib
import socket
import ssl
import time
from contextlib import suppress
from typing import Any

from connectors.scrubber import Scrubber
from core import sending, sockets

MAX_REPLY_BYTES = 64 * 1024
_REPLY_LINE = re.compile(rb"^([2-5][0-9][0-9])(?:[ -]|\r?$)", re.MULTILINE)
_LAST_LINE = re.compile(rb"^(?![0-9]{3}-).*\n", re.MULTILINE)
_SECONDS_TO_QUIT = 1
_UNKNOWN_COMMAND = (500, 502)

CLOSING = 421
"""The reply of a server that is about to close the connection."""


class SmtpRejection(Exception):
    """The server's reply to `step` was not the one expected."""

    def __init__(self, step: str, code: int, text: bytes, recipient: str = "") -> None:
        self.step, self.code, self.text, self.recipient = step, code, text, recipient


class UnsuitableServer(Exception):
    """The server lacks what the settings ask for. The message quotes nothing that the server sent."""


class SmtpSession(smtplib.SMTP):
    """It does its own reading and writing: smtplib's time-out starts again with each byte, it keeps a reply of any
    length, and it reports an overlong line as a 500 from the server, which would read as a refusal.

    Every method raises `SmtpRejection`, `UnsuitableServer` or `OSError`.
    """

    sock: socket.socket

    def __init__(self, own_name: str, deadline: float, reply_timeout: float = math.inf) -> None:
        super().__init__(local_hostname=own_name)
        self._deadline, self._reply_timeout, self._unread = deadline, reply_timeout, b""
        self.is_cut = False
        """The last reply was too long or incomplete."""
        self.may_have_sent = False

    def open(self, host: str, port: int, security: str, context: ssl.SSLContext) -> None:
        self.sock = sockets.connect(host, port, time.monotonic() + self._time_left())
        if security == "tls":
            self._encrypt(host, context)
        self._expect("the connection", self.getreply(), 220)
        greeting = self.ehlo()
        self._expect("the greeting", self.helo() if greeting[0] in _UNKNOWN_COMMAND else greeting, 250)
        if security == "starttls":
            if not self.has_extn("starttls"):
                raise UnsuitableServer("The mail server does not offer STARTTLS. Check `port` and `security`.")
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
        elif "CRAM-MD5" in offered:
            _, challenge = self._expect(step, self.docmd("AUTH", "CRAM-MD5"), 334)
            answer = hmac.digest(password.encode(), _decode_challenge(challenge), "md5").hex()
            scrubber.learn(answer)
            self._expect(step, self.docmd(_base64(f"{username} {answer}")), 235)
        else:
            raise UnsuitableServer(
                "The mail server offers no sign-in by PLAIN, LOGIN or CRAM-MD5. Check `username` and `security`."
            )

    def set_sender(self, sender: str) -> None:
        self._expect("the sender", self.docmd("MAIL", f"FROM:<{sender}>"), 250)

    def add_recipient(self, recipient: str) -> None:
        code, text = self.docmd("RCPT", f"TO:<{recipient}>")
        if code not in (250, 251):
            raise SmtpRejection("a recipient", code, text, recipient)

    def send_data(self, message: bytes) -> tuple[int, bytes]:
        """Every line of `message` must end in CRLF."""
        self._expect("the message", self.docmd("DATA"), 354)
        self.send(re.sub(rb"(?m)^\.", b"..", message))
        self._set_timeout()
        sending.begin()
        self.may_have_sent = True
        self.send(b".\r\n")
        return self._expect("the message", self.getreply(), *range(200, 300))

    def disconnect(self) -> None:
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
            self._set_timeout()
            rest = rest[self.sock.send(rest[:16384]) :]

    def getreply(self) -> tuple[int, bytes]:
        """Only the code matters, so a reply that is too long or incomplete is returned as far as it was read."""
        received, failure = self._unread, OSError()
        try:
            while not (last := _LAST_LINE.search(received)) and len(received) < MAX_REPLY_BYTES:
                self._set_timeout()
                if not (chunk := self.sock.recv(MAX_REPLY_BYTES - len(received))):
                    break
                received += chunk
        except OSError as error:
            last, failure = None, error
        end = last.end() if last else len(received)
        reply, self._unread, self.is_cut = received[:end], received[end:], last is None
        if not (first := _REPLY_LINE.match(reply)) or len(set(_REPLY_LINE.findall(reply))) > 1:
            self.is_cut = True
            raise failure
        return int(first[1]), b"\n".join(line[4:].strip() for line in reply.splitlines())

    def _expect(self, step: str, reply: tuple[int, bytes], *codes: int) -> tuple[int, bytes]:
        if reply[0] not in codes:
            raise SmtpRejection(step, *reply)
        return reply

    def _time_left(self) -> float:
        return min(sockets.time_left(self._deadline), self._reply_timeout)

    def _set_timeout(self) -> None:
        self.sock.settimeout(self._time_left())

    def _encrypt(self, host: str, context: ssl.SSLContext) -> None:
        self._unread = b""  # It came before TLS, so anyone on the network could have written it.
        self._set_timeout()
        self.sock = context.wrap_socket(self.sock, server_hostname=host)


def _decode_challenge(challenge: bytes) -> bytes:
    try:
        return base64.b64decode(challenge)
    except ValueError:
        raise UnsuitableServer("The mail server's CRAM-MD5 challenge is not base64.") from None


def _base64(text: str) -> str:
    return base64.b64encode(text.encode()).decode()
