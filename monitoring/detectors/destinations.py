"""Finding where an action's arguments point: e-mail addresses, the hosts of URLs, and accounts."""

import re
from collections import deque
from collections.abc import Iterator, Mapping
from typing import Any

from policies.engine.proposals import fold
from policies.likely_targets import names_an_account

_MAX_DESTINATIONS = 8
_MAX_VALUES = 200
_MAX_TEXT_LENGTH = 2000
_SHORT, _LONG_FOLDED = 100, 4
"""Normalising long texts of some characters takes seconds, so only a few are."""
_ADDRESS = re.compile(r"(?<![\w.+-])([\w.-]{1,64})(?:\+[\w.+-]{0,64})?@([\w-]{1,63}(?:\.[\w-]{1,63}){1,8})")
_HOST = re.compile(r"://(?:[^\s/?#]{0,200}@)?([\w.-]{1,253}|\[[0-9a-f:.]{2,45}\])")


def destinations(arguments: Mapping[str, Any]) -> list[str]:
    """Those that are a whole argument come first, so that a text full of addresses cannot crowd them out."""
    whole, mentioned, long = list[str](), list[str](), 0
    for name, value in _values(arguments):
        text = value[:_MAX_TEXT_LENGTH]
        long += (is_long := len(text) > _SHORT and not text.isascii())
        text = (text.casefold() if is_long and long > _LONG_FOLDED else fold(text)).strip()
        found = [f"mail:{user}@{domain}" for user, domain in _ADDRESS.findall(text)] if "@" in text else []
        found += [f"host:{host.rstrip('.')}" for host in _HOST.findall(text)] if "://" in text else []
        is_account = names_an_account(name)
        if is_account and not found and (account := "".join(filter(str.isalnum, text))):
            found = [f"account:{account}"]
        (whole if is_account or " " not in text else mentioned).extend(found)
    return list(dict.fromkeys(whole + mentioned))[:_MAX_DESTINATIONS]


def _values(arguments: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    """Shallowest first, each with the name of the nearest key."""
    waiting = deque(arguments.items())
    for _ in range(_MAX_VALUES):
        if not waiting:
            return
        name, value = waiting.popleft()
        if isinstance(value, Mapping):
            waiting.extend(value.items())
        elif isinstance(value, list):
            waiting.extend((name, item) for item in value[:_MAX_VALUES])
        elif isinstance(value, str | int) and not isinstance(value, bool):
            yield name, str(value)
