"""What a check says, and how one is run so that it can neither hang nor end the examination."""

import queue
import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal
from urllib.parse import parse_qsl, unquote, urlsplit

from secondkey.base import environment

PATIENCE = 3
"""Seconds for a service to take a connection, or to answer."""


@dataclass(frozen=True)
class Finding:
    status: Literal["ok", "warning", "failure", "skipped"]
    check: str
    """The area, a dot, and a name that scripts may rely on."""
    message: str
    mend: str = ""


def ok(check: str, message: str) -> Finding:
    return Finding("ok", check, message)


def warning(check: str, message: str, mend: str) -> Finding:
    return Finding("warning", check, message, mend)


def failure(check: str, message: str, mend: str) -> Finding:
    return Finding("failure", check, message, mend)


def skipped(check: str, message: str) -> Finding:
    return Finding("skipped", check, message)


def cause_of(error: BaseException) -> str:
    """A library's words, without the passwords in the services' addresses."""
    words = " ".join(str(error).strip().partition("\n")[0].split()) or type(error).__name__
    for name in ("DATABASE_URL", "REDIS_URL"):
        for password in _passwords_in(environment.text(name)):
            words = words.replace(password, "[redacted]")
    return words.rstrip(".") + "."


def _passwords_in(address: str) -> list[str]:
    try:
        url = urlsplit(address)
    except ValueError:
        return [address]
    in_query = [value for name, value in parse_qsl(url.query) if "password" in name]
    return [it for it in (url.password, unquote(url.password or ""), *in_query) if it]


def attempt(check: str, look: Callable[[], Iterable[Finding]], *, mend: str, seconds: float = 15) -> list[Finding]:
    """In a thread that is left behind if it takes too long, as on a frozen server or a dead network disk."""
    found: queue.SimpleQueue[Finding] = queue.SimpleQueue()

    def collect() -> None:
        try:
            for finding in look():
                found.put(finding)
        except Exception as error:
            found.put(failure(check, f"This check broke off: {cause_of(error)}", mend))

    thread = threading.Thread(target=collect, name=check, daemon=True)
    thread.start()
    thread.join(seconds)
    late = [failure(check, f"This check did not end within {seconds:g} s.", mend)] if thread.is_alive() else []
    return [found.get() for _ in range(found.qsize())] + late
