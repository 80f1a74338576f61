"""Lays out a tool's past amounts, on a log scale, with its thresholds. The template only draws."""

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from approvals.reports import amount_history
from approvals.reports.amount_history import Decided
from core import clock, money
from policies.engine.compiled import CompiledTool
from policies.engine.document import Outcome, TierSpec

_MOST_CURRENCIES = 6
_BARS = 40
_LEFT, _RIGHT = 44, 840
_PLOT_HEIGHT = 130
_THINNEST = 4
_LINE_HEIGHT = 16
_LETTER_WIDTH = 7


@dataclass(frozen=True)
class Block:
    x: float
    y: float
    width: float
    height: float
    decided: Decided
    title: str


@dataclass(frozen=True)
class Mark:
    x: float
    y: float
    text: str
    anchor: str = "middle"


class Histogram:
    left, right = _LEFT, _RIGHT

    def __init__(
        self, currency: str, amounts: list[tuple[int, Decided]], bands: list[tuple[int | None, TierSpec]]
    ) -> None:
        self.currency, self.count = currency, len(amounts)
        totals = Counter(decided for _, decided in amounts)
        self.legend = [(decided, totals[decided]) for decided in Decided]
        ceilings = {ceiling: tier.outcome for ceiling, tier in bands if ceiling}
        spread = [*ceilings, *(amount for amount, _ in amounts)]
        # Whole powers of ten, with room on both sides of every amount and threshold.
        self._low, self._high = len(str(min(spread) - 1)) - 1 - (min(spread) == 1), len(str(max(spread)))
        self.thresholds = list(self._thresholds(ceilings))
        self.top = max((mark.y for mark in self.thresholds), default=0) + 12
        self.bottom = self.top + _PLOT_HEIGHT
        self.height = self.bottom + 24
        edges = self._edges(list(ceilings))
        bars = Counter((bisect_left(edges, amount), decided) for amount, decided in amounts)
        self.tallest = max(sum(bars[index, decided] for decided in Decided) for index in range(len(edges)))
        self.blocks = list(self._blocks(edges, bars))

    def _x(self, amount: float) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * (math.log10(amount) - self._low) / (self._high - self._low), 1)

    def _major(self, amount: int) -> str:
        return f"{money.major(amount, self.currency):,}"

    @property
    def ticks(self) -> list[Mark]:
        powers = range(max(self._low, 0), self._high + 1, math.ceil((self._high - self._low) / 7))
        return [
            Mark(self._x(10**power), self.bottom + 18, f"{money.major(10**power, self.currency).normalize():,f}")
            for power in powers
        ]

    def _edges(self, ceilings: list[int]) -> list[float]:
        """A bar holds what is above one edge and up to the next. Each threshold is an edge, so no bar straddles one."""
        per_decade = max(2, min(10, _BARS // (self._high - self._low)))
        steps = range(self._low * per_decade, self._high * per_decade + 1)
        first, *inner, last = (10 ** (step / per_decade) for step in steps)
        clear = [edge for edge in inner if all(abs(math.log10(edge / it)) > 0.5 / per_decade for it in ceilings)]
        return sorted([first, *clear, *ceilings, last])

    def _blocks(self, edges: list[float], bars: Counter[tuple[int, Decided]]) -> Iterator[Block]:
        for index, (low, high) in enumerate(pairwise(edges), 1):
            x, y = self._x(low), float(self.bottom)
            width = round(max(self._x(high) - x - 2, 1), 1)
            span = f"{self.currency} {self._major(int(low) + 1)} to {self._major(int(high))}"
            for decided in Decided:
                if count := bars[index, decided]:
                    # One denial among thousands must still show.
                    height = round(max(_PLOT_HEIGHT * count / self.tallest, _THINNEST), 1)
                    y = round(y - height, 1)
                    yield Block(x + 1, y, width, height, decided, f"{span}: {count:,} {decided.value}")

    def _thresholds(self, ceilings: dict[int, Outcome]) -> Iterator[Mark]:
        """Each label goes on the first line that has room for it."""
        line_ends: list[float] = []
        for ceiling, outcome in ceilings.items():
            x, text = self._x(ceiling), f"{outcome} up to {self._major(ceiling)}"
            width = _LETTER_WIDTH * len(text)
            start = x - width if x > width else x
            line = next((index for index, end in enumerate(line_ends) if end < start), len(line_ends))
            line_ends[line : line + 1] = [start + width]
            yield Mark(x, _LINE_HEIGHT * (line + 1), text, "end" if x > width else "start")


@dataclass(frozen=True)
class Histograms:
    drawn: list[Histogram]
    currencies_left_out: list[str]
    is_cut_short: bool
    span = amount_history.SPAN
    most = amount_history.MOST_ACTIONS


def histograms_of(tool: CompiledTool | None) -> Histograms | None:
    """None for a tool that moves no money. Currencies with bands come first, then the most used."""
    if tool is None or tool.spec.money is None:
        return None
    amounts = amount_history.past_amounts(tool.name, clock.now())
    currencies = sorted(amounts, key=lambda code: (code not in tool.bands, -len(amounts[code]), code))
    return Histograms(
        [Histogram(code, amounts[code], tool.bands.get(code, [])) for code in currencies[:_MOST_CURRENCIES]],
        currencies[_MOST_CURRENCIES:],
        is_cut_short=sum(map(len, amounts.values())) == amount_history.MOST_ACTIONS,
    )
