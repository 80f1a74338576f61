"""Tells an error that came before a write could leave this process from one that came after.

A process that is out of files, threads or memory can fail on any line, even an import.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_may_have_sent = ContextVar("may_have_sent", default=False)


class FailedBeforeSending(Exception):
    """Its cause is the error."""


@contextmanager
def tracked() -> Iterator[None]:
    """Raises `FailedBeforeSending` for any error before `begin`. Use it only on code that calls `begin`."""
    token = _may_have_sent.set(False)
    try:
        yield
    except Exception as error:
        if _may_have_sent.get():
            raise
        raise FailedBeforeSending from error
    finally:
        _may_have_sent.reset(token)


def begin() -> None:
    """Call this just before the first step that can have an effect."""
    _may_have_sent.set(True)
