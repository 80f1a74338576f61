"""The geometry of a bar chart. Across, it is in percentages, so that a chart fits any width and its text stays put."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import count
from typing import Any, NamedTuple

_HEIGHT = 140
_THINNEST = 1.5
_BAR_SHARE = 0.72
_ROUND_SECONDS = (2, 10, 30, 60, 120, 240, 600, 1200, 1800, 3600, 7200, 14400, 28800, 43200, 86400)


class Series(NamedTuple):
    name: str
    style: str
    values: Sequence[float | None]


class Bar(NamedTuple):
    style: str
    x: str
    y: str
    width: str
    height: str
    title: str


class Linked(NamedTuple):
    """Words, and where the actions that they count are listed."""

    text: str
    url: str = ""


@dataclass(frozen=True)
class Chart:
    key: str
    title: str
    figure: Linked
    summary: Sequence[Linked | str]
    steps: Sequence[date]
    series: Sequence[Series]
    """Stacked, the first at the bottom."""
    spell: Callable[[float | None], str]
    round_up: Callable[[float], float]
    columns: dict[str, Sequence[Linked | str]]
    """The same in words, for the table."""

    @property
    def _stacks(self) -> list[tuple[float | None, ...]]:
        return list(zip(*(series.values for series in self.series), strict=True))

    @property
    def _top(self) -> float:
        return self.round_up(max(sum(filter(None, stack)) for stack in self._stacks))

    def gridlines(self) -> list[tuple[int, str]]:
        return [(0, self.spell(self._top)), (_HEIGHT // 2, self.spell(self._top / 2)), (_HEIGHT, "0")]

    def ticks(self) -> list[tuple[str, str, date]]:
        """The place, anchor and day of each label along the bottom."""
        steps, middle = self.steps, len(self.steps) // 2
        centre = (f"{(middle + 0.5) * 100 / len(steps):.2f}%", "middle", steps[middle])
        ends = [("0", "start", steps[0]), ("100%", "end", steps[-1])]
        return [centre] * (len(steps) != 2) + ends * (len(steps) > 1)

    def bars(self) -> Iterator[Bar]:
        slot, top = 100 / len(self.steps), self._top
        for index, stack in enumerate(self._stacks):
            x, y = (index + (1 - _BAR_SHARE) / 2) * slot, float(_HEIGHT)
            for series, value in zip(self.series, stack, strict=True):
                if value:
                    height = max(value / top * _HEIGHT, _THINNEST)
                    y -= height
                    title = f"{self.steps[index]}. {series.name}: {self.spell(value)}"
                    yield Bar(
                        series.style, f"{x:.2f}%", f"{y:.1f}", f"{slot * _BAR_SHARE:.2f}%", f"{height:.1f}", title
                    )

    def rows(self) -> list[tuple[Any, ...]]:
        return list(zip(self.steps, *self.columns.values(), strict=True))[::-1]


def round_count(most: float) -> float:
    """A round number whose half is whole."""
    return next(top for power in count() for base in (2, 4, 6, 8, 10) if (top := base * int(10**power)) >= most)


def round_seconds(most: float) -> float:
    day = _ROUND_SECONDS[-1]
    return next((top for top in _ROUND_SECONDS if top >= most), None) or round_count(most / day) * day


def spell_count(number: float | None) -> str:
    return f"{number or 0:,.0f}"


def spell_share(share: float | None) -> str:
    """Rounding never makes some look like none, or most like all."""
    if share is None:
        return "none"
    return "<1%" if 0 < share < 0.01 else ">99%" if 0.99 < share < 1 else f"{share:.0%}"


def spell_seconds(seconds: float | None) -> str:
    if seconds is None:
        return "none"
    for unit, size, least in (("d", 86400, 2), ("h", 3600, 1), ("min", 60, 1)):
        if seconds >= size * least:
            return f"{round(seconds / size, 1):g} {unit}"
    return f"{seconds:.0f} s"
