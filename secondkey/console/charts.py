"""The layout of every chart in the console and the admin. `templates/console/plot.html` draws a `Plot` as SVG.

An x is a percentage of the width, so that a chart fits any screen without scaling its text. A y is in pixels.
"""

import math
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from itertools import count, pairwise
from typing import Any, NamedTuple

from django.utils import dateformat
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from approvals.models import Action
from approvals.reports.amount_history import Decided
from core.money import format_money, major
from policies.engine.compiled import CompiledTool

_BAR_CHART_HEIGHT = 140
_BAR_WIDTH = 0.72
"""As a share of the distance from one bar to the next."""
_ROUND_SECONDS = (2, 10, 30, 60, 120, 240, 600, 1200, 1800, 3600, 7200, 14400, 28800, 43200, 86400)
_LINE_HEIGHT = 16
_LETTER_WIDTH = 1.3
"""As a percentage of a histogram at its narrowest."""


class Rect(NamedTuple):
    style: str
    x: float
    y: float
    width: float
    height: float
    title: str = ""


class Segment(NamedTuple):
    style: str
    x1: float
    y1: float
    x2: float
    y2: float


class PlotLabel(NamedTuple):
    """The page's script rewrites a date, or an amount that has a `currency`, in the reader's locale."""

    text: str | date
    x: float
    y: float
    anchor: str = "middle"
    dx: int = 0
    style: str = ""
    currency: str = ""


@dataclass
class Plot:
    """Each `style` is a class in `charts.css`. A plot with no description is hidden from screen readers."""

    style: str
    height: int
    description: str = ""
    gridlines: list[float] = field(default_factory=list)
    rects: list[Rect] = field(default_factory=list)
    segments: list[Segment] = field(default_factory=list)
    labels: list[PlotLabel] = field(default_factory=list)

    def add_gridline(self, y: float, text: str) -> None:
        self.gridlines.append(y)
        self.labels.append(PlotLabel(text, 0, y + 4, "end", dx=-8))

    def add_stack(self, x: float, bottom: float, width: float, parts: Iterable[tuple[str, float, str]]) -> None:
        """Each part has a style, a height and a title. The first is at the bottom."""
        for style, height, title in parts:
            bottom -= height
            self.rects.append(Rect(style, x, bottom, width, height, title))


# Bar charts, on the pages of insight and of an alert.


class Linked(NamedTuple):
    """Text, and optionally the page that lists the actions that it counts."""

    text: str
    url: str = ""


@dataclass(frozen=True)
class BarChart:
    """A plot with its legend, and the same numbers as a table."""

    key: str
    title: str
    plot: Plot
    legend: list[tuple[str, str]]
    """Each style, with its meaning."""
    columns: dict[str, Sequence[Linked | str | date]]
    figure: Linked | None = None
    summary: Sequence[Linked | str] = ()

    def rows(self) -> list[tuple[Any, ...]]:
        return list(zip(*self.columns.values(), strict=True))


class Series(NamedTuple):
    name: str
    style: str
    values: Sequence[float | None]


class Scale(NamedTuple):
    format: Callable[[float], str]
    round_up: Callable[[float], float]


def bar_plot(
    description: str,
    steps: Sequence[str | date],
    series: Sequence[Series],
    scale: Scale,
    expected: Sequence[float] = (),
) -> Plot:
    """One stack of bars for each step, and a dashed line at each expected value."""
    stacks = list(zip(*(it.values for it in series), strict=True))
    top = scale.round_up(max([*expected, *(sum(filter(None, stack)) for stack in stacks)]))
    bottom, slot, pixels = _BAR_CHART_HEIGHT, 100 / len(steps), _BAR_CHART_HEIGHT / top
    plot = Plot("bars", bottom + 22, description)
    plot.add_gridline(0, scale.format(top))
    plot.add_gridline(bottom // 2, scale.format(top / 2))
    plot.add_gridline(bottom, "0")
    for index, stack in enumerate(stacks):
        parts = [
            (it.style, max(value * pixels, 1.5), f"{steps[index]}. {it.name}: {scale.format(value)}")
            for it, value in zip(series, stack, strict=True)
            if value and value > 0
        ]
        plot.add_stack((index + (1 - _BAR_WIDTH) / 2) * slot, bottom, _BAR_WIDTH * slot, parts)
    for index, value in enumerate(expected):
        y = bottom - value * pixels
        plot.segments.append(Segment("expected", index * slot, y, (index + 1) * slot, y))
    if len(steps) > 1:
        plot.labels += [PlotLabel(steps[0], 0, bottom + 18, "start"), PlotLabel(steps[-1], 100, bottom + 18, "end")]
    if len(steps) != 2:
        middle = len(steps) // 2
        plot.labels.append(PlotLabel(steps[middle], (middle + 0.5) * slot, bottom + 18))
    return plot


def alert_chart(stored: dict[str, Any]) -> BarChart:
    """From `Alert.chart`: what was observed, against what was expected."""

    def with_unit(value: float) -> str:
        number = f"{value:,.0f}" if abs(value) >= 100 else f"{round(value, 2 if abs(value) < 10 else 1):g}"
        return f"{number}%" if stored["unit"] == "%" else f"{stored['unit']} {number}".strip()

    steps, observed, expected = ([it[key] for it in stored["points"]] for key in ("label", "observed", "expected"))
    pairs = list(zip(observed, expected, strict=True))
    series = [
        Series(_("Observed, within"), "bar-allowed", [value if value <= most else None for value, most in pairs]),
        Series(_("Observed, over"), "bar-over", [value if value > most else None for value, most in pairs]),
    ]
    description = _("Observed, as bars, against a line for what was expected. The table below has the numbers.")
    return BarChart(
        key="measure",
        title=stored["measure"],
        plot=bar_plot(description, steps, series, Scale(with_unit, _round_count), expected),
        legend=[*((it.style, it.name) for it in series), ("expected", stored["expectation"])],
        columns={
            _("Where"): steps,
            _("Observed"): list(map(with_unit, observed)),
            stored["expectation"]: list(map(with_unit, expected)),
        },
    )


def _round_count(most: float) -> float:
    """Rounds up to a number whose half is whole."""
    return next(top for power in count() for base in (2, 4, 6, 8, 10) if (top := base * int(10**power)) >= most)


def _round_seconds(most: float) -> float:
    day = _ROUND_SECONDS[-1]
    return next((top for top in _ROUND_SECONDS if top >= most), None) or _round_count(most / day) * day


def format_share(share: float | None) -> str:
    """A share that is nearly 0% or 100% is not rounded to it."""
    if share is None:
        return "none"
    return "<1%" if 0 < share < 0.01 else ">99%" if 0.99 < share < 1 else f"{share:.0%}"


def format_seconds(seconds: float | None) -> str:
    if seconds is None:
        return "none"
    for unit, size, least in (("d", 86400, 2), ("h", 3600, 1), ("min", 60, 1)):
        if seconds >= size * least:
            return f"{round(seconds / size, 1):g} {unit}"
    return f"{seconds:.0f} s"


COUNTS = Scale("{:,.0f}".format, _round_count)
SHARES = Scale(format_share, lambda most: 1)
SECONDS = Scale(format_seconds, _round_seconds)


# Small charts.


def tier_gauge(tool: CompiledTool, action: Action) -> Plot | None:
    """The running total against the tiers. Bands are equally wide and, after the first, logarithmic inside."""
    figures = next((verdict.get("figures") for verdict in action.trace if verdict["code"] == "tier"), None)
    if not figures or not action.amount:
        return None
    bands = [(ceiling, str(tier.outcome)) for ceiling, tier in tool.bands[action.currency]]
    if bands[-1][0]:
        bands.append((None, "deny"))
    width, total, currency = 100 / len(bands), figures["total"], action.currency

    def x_of(amount: int) -> float:
        floor = 0
        for index, (ceiling, _outcome) in enumerate(bands):
            if ceiling is None or amount <= ceiling:
                top = ceiling or max(2 * total, 1)
                share = math.log(amount / floor) / math.log(top / floor) if floor else amount / top
                return width * (index + share)
            floor = ceiling
        return 100

    description = _("The running total, %(total)s, against the tiers") % {"total": format_money(total, currency)}
    plot = Plot("gauge", 48, description)
    for index, (ceiling, outcome) in enumerate(bands):
        plot.rects.append(Rect(f"tier {outcome}", index * width, 0, width, 30))
        plot.labels.append(PlotLabel(outcome, index * width, 13, "start", dx=6))
        if ceiling:
            plot.labels.append(PlotLabel(f"{major(ceiling, currency):,}", (index + 1) * width, 44, currency=currency))
    start = x_of(total - action.amount)
    plot.rects.append(Rect("earlier", 0, 20, start, 6, _("Already counted")))
    plot.rects.append(Rect("bar", start, 18, max(x_of(total) - start, 0.6), 10, _("This action")))
    return plot


def limit_gauge(amount: int, total: int, most: int, currency: str) -> Plot:
    """The total, which includes the amount, against a limit's maximum. The sentence beside it says the same."""
    scale = 100 / max(total, most)
    plot = Plot("gauge", 36, "")
    plot.rects.append(Rect("tier allow", 0, 0, most * scale, 18))
    plot.rects.append(Rect("tier deny", most * scale, 0, 100 - most * scale, 18))
    plot.rects.append(Rect("earlier", 0, 6, (total - amount) * scale, 6, _("Already counted")))
    plot.rects.append(Rect("bar", (total - amount) * scale, 4, amount * scale, 10, _("This action")))
    anchor = "end" if most * scale > 20 else "start"
    plot.labels.append(PlotLabel(f"{major(most, currency):,}", most * scale, 32, anchor, currency=currency))
    return plot


def flood_histogram(amounts: Sequence[int], bars: int = 24, height: int = 48) -> Plot | None:
    """Of sorted amounts, on a logarithmic scale. None if they are all the same."""
    low, high = amounts[0], amounts[-1]
    if low == high:
        return None
    edges = [bisect_right(amounts, low * math.pow(high / low, step / bars)) for step in range(1, bars)]
    counts = [end - start for start, end in pairwise([0, *edges, len(amounts)])]
    description = _("How the amounts are spread from the smallest to the largest, on a logarithmic scale")
    plot = Plot("spread", height, description, gridlines=[height])
    for index, number in enumerate(counts):
        if number:
            part = ("bar", max(height * number / max(counts), 3), str(number))
            plot.add_stack(100 * index / bars, height, 90 / bars, [part])
    return plot


def activity_sparkline(counts: Sequence[int], height: int = 24) -> Plot:
    plot, slot = Plot("activity-bars", height), 100 / len(counts)
    for index, number in enumerate(counts):
        part = ("bar-allowed", max(round(height * number / max(counts)), 2) if number else 1, "")
        plot.add_stack(index * slot, height, 0.75 * slot, [part])
    return plot


def grants_sparkline(growth: Sequence[tuple[datetime, int]], now: datetime, height: int = 30) -> Plot:
    """A step at each time that the number of grants changed."""
    since, most = growth[0][0], max(1, *(number for _at, number in growth))
    seconds = max((now - since).total_seconds(), 1)
    points = [(100 * (at - since).total_seconds() / seconds, height * (1 - number / most)) for at, number in growth]
    steps = "; ".join(f"{number} on {dateformat.format(at, 'j M Y')}" for at, number in growth)
    plot = Plot("grants-line", height, _("Grants over time: %(steps)s.") % {"steps": steps}, gridlines=[height])
    last_y = points[-1][1]
    for (x, y), (next_x, next_y) in pairwise([*points, (100, last_y)]):
        plot.segments += [Segment("step", x, y, next_x, y), Segment("step", next_x, y, next_x, next_y)]
    plot.segments.append(Segment("step dot", 100, last_y, 100, last_y))
    return plot


# A tool's past amounts against its tiers, in the admin.


class AmountHistogram(NamedTuple):
    currency: str
    size: int
    plot: Plot
    legend: list[tuple[Decided, int]]
    has_thresholds: bool


def amount_histogram(tool: CompiledTool, currency: str, amounts: list[tuple[int, Decided]]) -> AmountHistogram:
    """On a logarithmic scale of whole powers of ten, with room on both sides of every amount and threshold."""
    thresholds = {
        ceiling: f"{tier.outcome} up to {major(ceiling, currency):,}"
        for ceiling, tier in tool.bands.get(currency, [])
        if ceiling
    }
    values = [*thresholds, *(amount for amount, _decided in amounts)]
    low, high = len(str(min(values) - 1)) - 1 if min(values) > 1 else -1, len(str(max(values)))

    def x_of(amount: float) -> float:
        return 100 * (math.log10(amount) - low) / (high - low)

    labels = _threshold_labels([(x_of(ceiling), text) for ceiling, text in thresholds.items()])
    top = int(max((label.y for label in labels), default=0)) + 12
    bottom = top + _BAR_CHART_HEIGHT
    sentences = [_("Histogram of past amounts in %(currency)s.") % {"currency": currency}]
    sentences += [f"{capfirst(text)}." for text in thresholds.values()]
    plot = Plot("amounts", bottom + 24, " ".join(sentences), labels=labels)
    plot.segments += [Segment("threshold", label.x, label.y - 11, label.x, bottom) for label in labels]
    for power in range(max(low, 0), high + 1, math.ceil((high - low) / 7)):
        x = x_of(10**power)
        plot.segments.append(Segment("tick", x, bottom, x, bottom + 5))
        plot.labels.append(PlotLabel(f"{major(10**power, currency).normalize():,f}", x, bottom + 18))

    edges = _bar_edges(low, high, list(thresholds))
    counts = Counter((bisect_left(edges, amount), decided) for amount, decided in amounts)
    tallest = max(sum(counts[index, decided] for decided in Decided) for index in range(len(edges)))
    plot.add_gridline(top, f"{tallest:,}")
    plot.add_gridline(bottom, "0")
    for index, (start, end) in enumerate(pairwise(edges), 1):
        span = f"{currency} {major(int(start) + 1, currency):,} to {major(int(end), currency):,}"
        # A minimum height keeps one denial among thousands visible.
        parts = [
            (f"fill-{it.name.lower()}", max(_BAR_CHART_HEIGHT * number / tallest, 4), f"{span}: {number:,} {it.value}")
            for it in Decided
            if (number := counts[index, it])
        ]
        plot.add_stack(x_of(start) + 0.15, bottom, max(x_of(end) - x_of(start) - 0.3, 0.15), parts)
    totals = Counter(decided for _amount, decided in amounts)
    return AmountHistogram(currency, len(amounts), plot, [(it, totals[it]) for it in Decided], bool(thresholds))


def _bar_edges(low: int, high: int, thresholds: list[int]) -> list[float]:
    """A bar holds what is above one edge and up to the next. Each threshold is an edge, so no bar crosses one."""
    per_decade = max(2, min(10, 40 // (high - low)))
    first, *inner, last = (10 ** (step / per_decade) for step in range(low * per_decade, high * per_decade + 1))
    clear = [edge for edge in inner if all(abs(math.log10(edge / it)) > 0.5 / per_decade for it in thresholds)]
    return sorted([first, *clear, *thresholds, last])


def _threshold_labels(thresholds: list[tuple[float, str]]) -> list[PlotLabel]:
    """Each label goes on the first line that has room for it, and to the left of its threshold if it fits there."""
    labels, line_ends = [], list[float]()
    for x, text in thresholds:
        width = _LETTER_WIDTH * len(text)
        start, anchor, dx = (x - width, "end", -5) if x > width else (x, "start", 5)
        line = next((index for index, end in enumerate(line_ends) if end < start), len(line_ends))
        line_ends[line : line + 1] = [start + width]
        labels.append(PlotLabel(text, x, _LINE_HEIGHT * (line + 1), anchor, dx, "threshold"))
    return labels
