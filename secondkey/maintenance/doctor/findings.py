"""The result of a check, and how to run one so that a hang or an error does not stop the others."""

import queue
import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal
from urllib.parse import parse_qsl, unquote, urlsplit

from secondkey.base import environment

TIMEOUT = 3
"""Seconds for a service to accept a connection, or to answer."""


@dataclass(frozen=True)
class CheckResult:
    status: Literal["ok", "warning", "failure", "skipped"]
    check: str
    """The area, a dot, and a name that scripts may rely on."""
    message: str
    fix: str = ""

    def as_json(self) -> dict[str, str]:
        return {"status": self.status, "check": self.check, "message": self.message, "mend": self.fix}


def ok(check: str, message: str) -> CheckResult:
    return CheckResult("ok", check, message)


def warning(check: str, message: str, fix: str) -> CheckResult:
    return CheckResult("warning", check, message, fix)


def failure(check: str, message: str, fix: str) -> CheckResult:
    return CheckResult("failure", check, message, fix)


def skipped(check: str, message: str) -> CheckResult:
    return CheckResult("skipped", check, message)


def cause_of(error: BaseException) -> str:
    """The error's message, without the passwords in the services' addresses."""
    message = " ".join(str(error).strip().partition("\n")[0].split()) or type(error).__name__
    for name in ("DATABASE_URL", "REDIS_URL"):
        for password in _passwords_in(environment.text(name)):
            message = message.replace(password, "[redacted]")
    return message.rstrip(".") + "."


def _passwords_in(address: str) -> list[str]:
    try:
        url = urlsplit(address)
    except ValueError:
        return [address]
    in_query = [value for name, value in parse_qsl(url.query) if "password" in name]
    return [it for it in (url.password, unquote(url.password or ""), *in_query) if it]


def run_check(
    check: str, function: Callable[[], Iterable[CheckResult]], *, fix: str, seconds: float = 15
) -> list[CheckResult]:
    """Runs it in a thread, which is abandoned if it takes too long, as on a frozen server or a dead network disk."""
    found: queue.SimpleQueue[CheckResult] = queue.SimpleQueue()

    def collect() -> None:
        try:
            for finding in function():
                found.put(finding)
        except Exception as error:
            found.put(failure(check, f"This check raised an error: {cause_of(error)}", fix))

    thread = threading.Thread(target=collect, name=check, daemon=True)
    thread.start()
    thread.join(seconds)
    late = [failure(check, f"This check did not end within {seconds:g} s.", fix)] if thread.is_alive() else []
    return [found.get() for _ in range(found.qsize())] + late
