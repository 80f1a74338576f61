"""SECONDKEY_LOG_FORMAT and SECONDKEY_LOG_LEVEL."""

import json
import logging
from typing import Any

from secondkey.base import environment
from secondkey.base.logs.entries import OWN_PACKAGES, entry_for

_LEVELS = ("debug", "info", "warning", "error", "critical")


class Json(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return json.dumps(entry_for(record))


class Plain(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = entry_for(record)
        action_id = entry.get("action_id", "")
        about = "" if action_id in entry["message"] else f" (action {action_id})"
        first = f"{self.formatTime(record)} {record.levelname} {record.name}: {entry['message']}{about}"
        return "\n".join(map(_escaped, [first, *entry.get("exception", "").split("\n")])).rstrip("\n")


def _escaped(line: str) -> str:
    """So that no text can look like another line of the log, or control a terminal."""
    return "".join(it if it.isprintable() else ascii(it)[1:-1] for it in line)


def is_json() -> bool:
    return environment.text("LOG_FORMAT").lower() == "json"


def configuration() -> dict[str, Any]:
    formatter = environment.choice("LOG_FORMAT", ("plain", "json"), "plain")
    level = logging.getLevelNamesMapping()[environment.choice("LOG_LEVEL", _LEVELS, "warning").upper()]
    # Below warning, libraries log every address, header and statement.
    libraries = max(level, logging.WARNING)
    stream = "ext://sys.__stderr__" if formatter == "json" else "ext://sys.stderr"
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"plain": {"()": Plain}, "json": {"()": Json}},
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": formatter, "stream": stream}},
        "root": {"handlers": ["stderr"], "level": libraries},
        "loggers": {
            **{name: {"level": level} for name in OWN_PACKAGES},
            "django": {"handlers": [], "level": libraries},
            "django.request": {"level": max(level, logging.ERROR)},
            # While Redis is down it prints a traceback every second. Secondkey's own warnings say enough.
            "channels_redis.pubsub": {"level": logging.CRITICAL},
            "psycopg.pool": {"level": max(level, logging.ERROR)},
        },
    }
