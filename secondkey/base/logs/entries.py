"""What the log may say of a record. It never has arguments, results, comments, subjects or secrets.

Secondkey's own messages are written to that rule. A library's are not, so only what is fixed in its code is kept.
"""

import logging
import re
import sys
import traceback
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any
from uuid import UUID

from core import tracebacks
from core.logs import current_action
from core.tracebacks import LEFT_OUT

OWN = ("secondkey", "monitoring", "notifications", "approvals", "policies", "connectors", "agents", "audit", "core")
_PLACEHOLDER = re.compile(r"%(?:\((\w+)\))?[-#0 +.\d]*[a-z]")
_METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS")


class _Text(str):
    """The same under %r as under %s."""

    def __repr__(self) -> str:
        return str(self)


def entry_for(record: logging.LogRecord) -> dict[str, Any]:
    """Call it in the thread that logs, whose stack and context it reads."""
    error = record.exc_info[1] if record.exc_info else None
    entry = {
        "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z"),
        "level": record.levelname.lower(),
        "logger": record.name,
        "message": _message(record),
    }
    named = (str(it) for it in record.args if isinstance(it, UUID)) if isinstance(record.args, tuple) else iter(())
    if action_id := current_action(error) or (_is_own(record) and next(named, None)):
        entry["action_id"] = action_id
    entry |= getattr(record, "details", {}) if _is_own(record) else {}
    if error is not None:
        entry["exception"] = tracebacks.trace(error)
    return entry


def vetted(text: object) -> str:
    """A library's text, while the call that passed it on is still on the stack."""
    frames = (frame for frame, _ in traceback.walk_stack(sys._getframe()))
    return str(text).strip() if tracebacks.is_literal(text, frames) else LEFT_OUT


def _is_own(record: logging.LogRecord) -> bool:
    return record.name.partition(".")[0] in OWN


def _message(record: logging.LogRecord) -> str:
    try:
        if _is_own(record):
            return _own_message(record)
        if record.name.startswith("django.") and hasattr(record, "status_code"):
            return _about_request(record)
        return _library_message(record)
    except Exception:  # The logging module would print the record's arguments.
        return f"{LEFT_OUT} at {record.pathname}:{record.lineno}"


def _own_message(record: logging.LogRecord) -> str:
    if not record.args or isinstance(record.args, Mapping):
        return record.getMessage()
    values = (_Text(tracebacks.summary(it)) if isinstance(it, BaseException) else it for it in record.args)
    return str(record.msg) % tuple(values)


def _about_request(record: logging.LogRecord) -> str:
    """By its route, since a path can hold a one-time link or a run's name."""
    request: Any = getattr(record, "request", None)
    match, method = getattr(request, "resolver_match", None), getattr(request, "method", "")
    what = f"{method} /{match.route}" if match and method in _METHODS else "A request"
    words = f"{what} was answered with {vars(record)['status_code']}."
    if record.name == "django.security.csrf" and isinstance(record.args, tuple):
        return f"{words} {str(record.args[0]).partition(' - ')[0].rstrip('.')}."
    if record.name == "django.security.DisallowedHost":
        return f"{words} Its host name is not the one in SECONDKEY_URL."
    return words


def _library_message(record: logging.LogRecord) -> str:
    if (template := vetted(record.msg)) == LEFT_OUT:
        return f"{LEFT_OUT} at {record.pathname}:{record.lineno}"
    if not record.args:
        return template
    named = record.args if isinstance(record.args, Mapping) else {}
    in_order = iter(() if named else record.args)

    def fill(place: re.Match[str]) -> str:
        value = named.get(place[1]) if place[1] else next(in_order, None)
        return tracebacks.summary(value) if isinstance(value, BaseException) else vetted(value)

    return _PLACEHOLDER.sub(fill, template)
