"""Durations as people write them: 30s, 10m, 24h, 90d."""

import re
from datetime import timedelta

_SECONDS = {"d": 86400, "h": 3600, "m": 60, "s": 1}
_LONGEST = timedelta(days=3650)


def parse_duration(text: object) -> timedelta:
    match = re.fullmatch(r"([0-9]{1,9})([dhms])", text) if isinstance(text, str) else None
    if not match:
        raise ValueError(f"{text!r} is not a duration. Write a whole number and a unit: 30s, 10m, 24h or 90d.")
    duration = timedelta(seconds=int(match[1]) * _SECONDS[match[2]])
    if duration > _LONGEST:
        raise ValueError(f"{text} is longer than the most allowed, {_LONGEST.days}d.")
    return duration


def format_duration(duration: timedelta) -> str:
    """The largest unit that is exact, except that one day reads as 24h."""
    seconds = int(duration.total_seconds())
    for unit, size in _SECONDS.items():
        if seconds and seconds % size == 0 and (unit, seconds) != ("d", size):
            return f"{seconds // size}{unit}"
    return "0s"
