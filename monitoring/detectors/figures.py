"""The arithmetic and the wording that detectors share."""

import math
from collections.abc import Sequence

from monitoring.detectors.base import Point

_UNLIKELY = 12.0
"""A surprise that independent draws give less than once in 160,000 tries."""
_BARS = 5
_LONGEST_NAME = 40


def is_unlikely(hits: int, tries: int, usual: float, enough: int) -> bool:
    """Settings that ask for only a few hits could never reach the bar, so it is lower where `enough` is under six."""
    return _surprise(hits, tries, usual) >= min(_UNLIKELY, 2 * enough)


def _surprise(hits: int, tries: int, usual: float) -> float:
    """Minus the log of Chernoff's bound on the chance of so many hits."""
    share = hits / tries
    if share <= usual:
        return 0.0
    misses = (tries - hits) * math.log((1 - share) / (1 - usual)) if hits < tries else 0.0
    return hits * math.log(share / usual) + misses


def usual_share(hits: float, tries: float, accepted: float) -> float:
    """Never 0 or 1, which no history can prove."""
    return min(max((hits + 1) / (tries + 2), accepted), 0.999)


def in_groups(figures: Sequence[float]) -> list[tuple[str, float]]:
    """The means of a few runs, oldest first, each labelled by how far back it lies."""
    size, groups = math.ceil(len(figures) / _BARS), []
    for back in range(0, len(figures), size):
        run = figures[max(len(figures) - back - size, 0) : len(figures) - back]
        groups.append((f"{back} back" if back else f"Last {size}", sum(run) / len(run)))
    return groups[::-1]


def shares(hits: Sequence[float], usual: float) -> tuple[Point, ...]:
    return tuple(Point(label, round(100 * mean, 1), round(100 * usual, 1)) for label, mean in in_groups(hits))


def per_cent(share: float) -> str:
    return f"{share:.0%}" if share >= 0.01 else "under 1%"


def span(seconds: float) -> str:
    for unit, size in (("d", 86_400), ("h", 3600), ("min", 60)):
        if seconds >= 2 * size or seconds == size:
            return f"{round(seconds / size, 1):g} {unit}"
    return f"{round(seconds, 1):g} s"


def ago(seconds: float) -> str:
    return f"-{span(seconds)}" if seconds else "Now"


def named(tool: str) -> str:
    return (tool if len(tool) <= _LONGEST_NAME else f"{tool[: _LONGEST_NAME - 1]}…") or "a tool"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def lacking(known: float, needed: float, what: str) -> str:
    return f"Knows {int(known):,} of the {math.ceil(needed):,} {what} that it needs." if known < needed else ""


def lacking_amounts(known: Sequence[int], needed: int) -> str:
    lack = lacking(min(known, default=0), needed, "amounts")
    return f"{lack[:-1]} for its rarest tool and currency." if lack and len(known) > 1 else lack


def lacking_time(known: float, needed: float, whose: str = "history") -> str:
    unit, size = ("hours", 3600) if needed >= 7200 else ("minutes", 60) if needed >= 120 else ("seconds", 1)
    return lacking(known / size, needed / size, f"{unit} of {whose}")
