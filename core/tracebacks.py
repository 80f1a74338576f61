"""Formats an exception for the log: its type and frames, and its message only if that cannot quote data.

Most messages can: PostgreSQL quotes a row, pydantic its input, a KeyError the key.
"""

import os
import ssl
import traceback
from collections.abc import Iterator
from typing import Any

# The first line of these holds only addresses, paths, and the names of settings, tables and constraints.
# They are listed by name so that logging imports none of these libraries.
_SAFE_TYPES = {
    "builtins.ImportError",
    "core.keyring.KeyProblem",
    "core.locks.Busy",
    "django.core.exceptions.ImproperlyConfigured",
    "django.db.utils.OperationalError",
    "kombu.exceptions.OperationalError",
    "psycopg.IntegrityError",
    "psycopg.OperationalError",
    "psycopg.errors.InsufficientPrivilege",
    "psycopg.errors.UndefinedColumn",
    "psycopg.errors.UndefinedTable",
    "redis.exceptions.ConnectionError",
    "redis.exceptions.TimeoutError",
    "secondkey.base.startup.CannotStart",
    "socket.gaierror",
    "sqlite3.IntegrityError",
    "sqlite3.OperationalError",
}
# The parts of PostgreSQL that read and write its files. They quote only a path and the system's error.
_POSTGRES_FILE_SOURCES = ("md.c", "fd.c", "buffile.c", "slru.c", "xlog.c")


def summary(error: BaseException) -> str:
    """One line: the error, and its causes up to the first that has a safe message."""
    chain = list(_chain(error))
    last = next((index for index, link in enumerate(chain) if _safe_message(link)), 0)
    return ", from ".join(map(_headline, chain[: last + 1]))


def trace(error: BaseException) -> str:
    """Like Python's own traceback, with the first cause first."""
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
    name, message = _name(type(error)).removeprefix("builtins."), _safe_message(error)
    return f"{name}: {message}" if message else name


def _safe_message(error: Any) -> str:
    types = set(map(_name, type(error).__mro__))
    if types & _SAFE_TYPES:
        return _first_line(error)
    if "psycopg.errors.InternalError_" in types:  # Its type says nothing, and the server's own log has the text.
        source = error.diag.source_file
        return _first_line(error) if source in _POSTGRES_FILE_SOURCES else f"raised in PostgreSQL's {source}"
    if isinstance(error, ssl.SSLError):
        return str(getattr(error, "verify_message", None) or getattr(error, "reason", None) or "")
    if isinstance(error, OSError) and isinstance(error.errno, int):
        return os.strerror(error.errno)
    return str(getattr(error, "sqlite_errorname", ""))


def _first_line(error: BaseException) -> str:
    return str(error).strip().partition("\n")[0].partition(" with text ")[0]  # SQLite quotes what it cannot decode.
