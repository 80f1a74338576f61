"""Sends to the log all else that `serve` and `worker` would write: greetings, warnings and uncaught errors."""

import io
import logging
import logging.config
import sys
import threading
import warnings
from types import TracebackType
from typing import Any, TextIO

from secondkey.base.logs import formats
from secondkey.base.logs.entries import vetted

logger = logging.getLogger("secondkey")

_is_json = False


class _Stray(io.TextIOBase):
    """Stands for standard output and error, where libraries print."""

    def write(self, text: str) -> int:
        if text.strip():
            caller = sys._getframe(1)
            logger.info("Printed at %s:%s: %s", caller.f_code.co_filename, caller.f_lineno, vetted(text))
        return len(text)


def take_over() -> None:
    """Before Django loads, so that a process that cannot start says so in the format asked for."""
    global _is_json
    _is_json = formats.is_json()
    if _is_json:
        sys.stdout = sys.stderr = _Stray()
    logging.config.dictConfig(formats.configuration())
    logging.raiseExceptions = False  # It would print the record's arguments.
    sys.excepthook = _uncaught
    threading.excepthook = _uncaught_in_thread
    sys.unraisablehook = _unraisable
    logging.captureWarnings(True)  # Celery asks for this later, which then changes nothing.
    warnings.showwarning = _warning


def says_json() -> bool:
    return _is_json


def say(message: str, level: int = logging.INFO) -> None:
    """For whoever started the process, whatever the log's level."""
    if _is_json:
        record = logger.makeRecord(logger.name, level, __file__, 0, " ".join(message.split()), (), None)
        print(formats.Json().format(record) + "\n", end="", file=sys.__stderr__, flush=True)
    else:
        print(message, file=sys.stdout if level <= logging.INFO else sys.stderr, flush=True)


def _uncaught(kind: type[BaseException], error: BaseException, frames: TracebackType | None) -> None:
    logger.critical("The process broke down.", exc_info=error)


def _uncaught_in_thread(details: threading.ExceptHookArgs) -> None:
    if details.exc_type is not SystemExit:
        logger.error("Thread %s broke down.", threading.current_thread().name, exc_info=details.exc_value)


def _unraisable(details: Any) -> None:
    logger.warning("Python passed over an error while clearing up.", exc_info=details.exc_value)


def _warning(
    message: Warning | str,
    category: type[Warning],
    filename: str,
    lineno: int,
    file: TextIO | None = None,
    line: str | None = None,
) -> None:
    text = next(iter(message.args), "") if isinstance(message, Warning) else message
    logger.warning("%s at %s:%s: %s", category.__name__, filename, lineno, vetted(text))
