"""What the log says of a record. It never holds arguments, results, comments, subjects or secrets.

Secondkey's own messages are written without such data and are logged as they are, while a library's message is replaced
by the line of code that logged it. An exception is logged as its type and frames, with its message only if
`core.tracebacks` lists that as safe.
"""

import linecache
import logging
from datetime import UTC, datetime
from typing import Any
from uuid import UUID

from core import tracebacks
from core.logs import current_action
from secondkey.base.startup import OWN_APPS

OWN_PACKAGES = ("secondkey", *OWN_APPS)
_METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS")


def entry_for(record: logging.LogRecord) -> dict[str, Any]:
    """Call it in the thread that logs, because it reads the current action from that thread's context."""
    error = record.exc_info[1] if record.exc_info else None
    entry = {
        "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z"),
        "level": record.levelname.lower(),
        "logger": record.name,
        "message": _message(record),
    }
    ids = (str(it) for it in _arguments(record) if isinstance(it, UUID))
    if action_id := current_action(error) or (_is_own(record) and next(ids, None)):
        entry["action_id"] = action_id
    entry |= getattr(record, "details", {}) if _is_own(record) else {}
    if error is not None:
        entry["exception"] = tracebacks.trace(error)
    return entry


def source_line(filename: str, lineno: int) -> str:
    """As in a traceback. Source code holds no data, so it can stand for a message that might."""
    return f"{filename}:{lineno}: {linecache.getline(filename, lineno).strip()}"


def _is_own(record: logging.LogRecord) -> bool:
    return record.name.partition(".")[0] in OWN_PACKAGES


def _arguments(record: logging.LogRecord) -> tuple[object, ...]:
    return record.args if isinstance(record.args, tuple) else ()


def _message(record: logging.LogRecord) -> str:
    try:
        if _is_own(record):
            return _own_message(record)
        if record.name.startswith("django.") and hasattr(record, "status_code"):
            return _request_message(record)
        return _library_message(record)
    except Exception:  # The logging module would print the record's arguments.
        return f"[left out] at {source_line(record.pathname, record.lineno)}"


def _own_message(record: logging.LogRecord) -> str:
    values = [tracebacks.summary(it) if isinstance(it, BaseException) else it for it in _arguments(record)]
    return str(record.msg).replace("%r", "%s") % tuple(values) if values else record.getMessage()


def _request_message(record: logging.LogRecord) -> str:
    """Names the route, since a path can hold a one-time link or a run's name."""
    request: Any = getattr(record, "request", None)
    match, method = getattr(request, "resolver_match", None), getattr(request, "method", "")
    route = f"{method} /{match.route}" if match and method in _METHODS else "A request"
    message = f"{route} was answered with {vars(record)['status_code']}."
    if record.name == "django.security.csrf":
        return f"{message} {str(_arguments(record)[0]).partition(' - ')[0].rstrip('.')}."
    if record.name == "django.security.DisallowedHost":
        return f"{message} Its host name is not the one in SECONDKEY_URL."
    return message


def _library_message(record: logging.LogRecord) -> str:
    errors = [tracebacks.summary(it) for it in (record.msg, *_arguments(record)) if isinstance(it, BaseException)]
    return " ".join([*errors, f"[left out] at {source_line(record.pathname, record.lineno)}"])
