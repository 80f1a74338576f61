"""The wording that detectors share."""

import math
from collections.abc import Sequence

_BARS = 5
_MAX_NAME_LENGTH = 40


def in_groups(values: Sequence[float]) -> list[tuple[str, float]]:
    """Split the values into a few groups, oldest first. Each has a label that says how far back it is, and its mean."""
    size, groups = math.ceil(len(values) / _BARS), []
    for back in range(0, len(values), size):
        group = values[max(len(values) - back - size, 0) : len(values) - back]
        groups.append((f"{back} back" if back else f"Last {size}", sum(group) / len(group)))
    return groups[::-1]


def duration(seconds: float) -> str:
    for unit, size in (("d", 86_400), ("h", 3600), ("min", 60)):
        if seconds >= 2 * size or seconds == size:
            return f"{round(seconds / size, 1):g} {unit}"
    return f"{round(seconds, 1):g} s"


def ago(seconds: float) -> str:
    return f"-{duration(seconds)}" if seconds else "Now"


def tool_name(tool: str) -> str:
    return (tool if len(tool) <= _MAX_NAME_LENGTH else f"{tool[: _MAX_NAME_LENGTH - 1]}…") or "a tool"


def lacking(known: float, needed: float, what: str) -> str:
    return f"Knows {int(known):,} of the {math.ceil(needed):,} {what} that it needs." if known < needed else ""


def lacking_time(known: float, needed: float, whose: str = "history") -> str:
    unit, size = ("hours", 3600) if needed >= 7200 else ("minutes", 60) if needed >= 120 else ("seconds", 1)
    return lacking(known / size, needed / size, f"{unit} of {whose}")
