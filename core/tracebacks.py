"""Errors as the log may have them.

A message can quote anything: PostgreSQL a row, pydantic its input, a KeyError the key. So it is left out unless it is
known to be harmless. The type and the frames are always kept.
"""

import os
import ssl
import traceback
from collections.abc import Iterable, Iterator
from types import FrameType
from typing import Any, cast

LEFT_OUT = "[left out]"

# Their messages are made of addresses, paths and the names of settings.
_HARMLESS = {
    "builtins.ImportError",
    "core.keyring.KeyProblem",
    "core.locks.Busy",
    "django.core.exceptions.ImproperlyConfigured",
    "kombu.exceptions.OperationalError",
    "redis.exceptions.ConnectionError",
    "redis.exceptions.TimeoutError",
    "secondkey.base.startup.CannotStart",
    "socket.gaierror",
    "sqlite3.IntegrityError",
    "sqlite3.OperationalError",
}
# Classes of SQLSTATE whose first line quotes no value: connections, constraints, transactions, sign-in, resources.
_HARMLESS_STATES = ("08", "23", "25", "28", "3D", "40", "53", "55", "57", "58", "42501", "42703", "42P01")
# The parts of PostgreSQL that read and write its files. They quote only a path and the system's error.
_HARMLESS_SOURCES = ("md.c", "fd.c", "buffile.c", "slru.c", "xlog.c")


def is_literal(text: object, frames: Iterable[FrameType]) -> bool:
    """Whether this very string is written out in the code of one of these frames, and so holds nobody's data."""
    for frame in frames:
        named = [value for name, value in list(frame.f_globals.items()) if name.isupper()]
        if isinstance(text, str) and any(text is it for it in (*frame.f_code.co_consts, *named)):
            return True
    return False


def summary(error: BaseException) -> str:
    """One line, with the causes as far as the first that has something to say."""
    links = list(_chain(error))
    telling = next((place for place, link in enumerate(links) if _harmless_message(link)), 0)
    return ", from ".join(map(_headline, links[: telling + 1]))


def trace(error: BaseException) -> str:
    """Like Python's own, with the first cause first."""
    parts = []
    for link in reversed(list(_chain(error))):
        frames = "".join(traceback.format_tb(link.__traceback__))
        parts.append(f"Traceback (most recent call last):\n{frames}{_headline(link)}" if frames else _headline(link))
        if isinstance(link, BaseExceptionGroup):
            parts[-1] += "".join(f"\nIt holds: {_member(it, link)}" for it in link.exceptions)
    return "\nThat led to:\n".join(parts)


def _member(error: BaseException, group: BaseException) -> str:
    return _headline(error) if group in _chain(error) else trace(error)


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)


def _name(kind: type) -> str:
    return f"{kind.__module__}.{kind.__qualname__}"


def _headline(error: BaseException) -> str:
    name, message = _name(type(error)).removeprefix("builtins."), _harmless_message(error)
    return f"{name}: {message}" if message else name


def _harmless_message(error: BaseException) -> str:
    kinds = set(map(_name, type(error).__mro__))
    if kinds & _HARMLESS or ("psycopg.Error" in kinds and _quotes_no_value(error, kinds)):
        first_line = str(error).strip().partition("\n")[0]
        return first_line.partition(" with text ")[0]  # SQLite quotes what it cannot decode.
    if "psycopg.errors.InternalError_" in kinds:  # Its type says nothing, and the server's own log has the text.
        return f"raised in PostgreSQL's {_source_of(error)}"
    if isinstance(error, ssl.SSLError):
        return str(getattr(error, "verify_message", None) or getattr(error, "reason", None) or "")
    if isinstance(error, OSError) and isinstance(error.errno, int):
        return os.strerror(error.errno)
    if "sqlite3.Error" in kinds and (code := getattr(error, "sqlite_errorname", None)):
        return str(code)
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    if isinstance(error, AttributeError) and any(error.name in frame.f_code.co_names for frame in frames):
        return f"{type(error.obj).__qualname__} has no attribute {error.name}"
    return str(error.args[0]) if len(error.args) == 1 and is_literal(error.args[0], frames) else ""


def _quotes_no_value(error: Any, kinds: set[str]) -> bool:
    if error.sqlstate is None:
        return "psycopg.OperationalError" in kinds  # The connection failed.
    return bool(error.sqlstate.startswith(_HARMLESS_STATES)) or _source_of(error) in _HARMLESS_SOURCES


def _source_of(error: Any) -> str | None:
    return cast(str | None, error.diag.source_file)
