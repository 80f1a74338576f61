"""Sends the other output of `serve` and `worker` to the log: start-up messages, warnings and uncaught errors."""

import io
import logging
import logging.config
import sys
import threading
import warnings
from types import TracebackType
from typing import Any, TextIO

from secondkey.base.logs import formats
from secondkey.base.logs.entries import source_line

logger = logging.getLogger("secondkey")

_is_json = False


class _CapturedOutput(io.TextIOBase):
    """Replaces standard output and error, so that a library that prints cannot break the JSON format."""

    def write(self, text: str) -> int:
        if text.strip():
            filename, lineno, _, _ = logger.findCaller(stacklevel=2)
            logger.info("Printed at %s", source_line(filename, lineno))
        return len(text)


def capture_output() -> None:
    """Call it before Django loads, so that a failure to start is also reported in the chosen format."""
    global _is_json
    _is_json = formats.is_json()
    if _is_json:
        sys.stdout = sys.stderr = _CapturedOutput()
    logging.config.dictConfig(formats.configuration())
    logging.raiseExceptions = False  # It would print the record's arguments.
    sys.excepthook = _uncaught
    threading.excepthook = _uncaught_in_thread
    sys.unraisablehook = _unraisable
    logging.captureWarnings(True)  # A library that asks for this later then cannot replace `_warning`.
    warnings.showwarning = _warning


def is_json() -> bool:
    return _is_json


def print_status(message: str, level: int = logging.INFO) -> None:
    """Print a message for whoever started the process, whatever the log's level."""
    if _is_json:
        record = logger.makeRecord(logger.name, level, __file__, 0, " ".join(message.split()), (), None)
        print(formats.Json().format(record) + "\n", end="", file=sys.__stderr__, flush=True)
    else:
        print(message, file=sys.stdout if level <= logging.INFO else sys.stderr, flush=True)


def _uncaught(kind: type[BaseException], error: BaseException, traceback: TracebackType | None) -> None:
    logger.critical("The process crashed.", exc_info=error)


def _uncaught_in_thread(details: threading.ExceptHookArgs) -> None:
    if details.exc_type is not SystemExit:
        logger.error("Thread %s crashed.", threading.current_thread().name, exc_info=details.exc_value)


def _unraisable(details: Any) -> None:
    logger.warning("Python ignored an exception during clean-up.", exc_info=details.exc_value)


def _warning(
    message: Warning | str,
    category: type[Warning],
    filename: str,
    lineno: int,
    file: TextIO | None = None,
    line: str | None = None,
) -> None:
    logger.warning("%s at %s", category.__name__, source_line(filename, lineno))
