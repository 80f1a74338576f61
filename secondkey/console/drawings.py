"""The geometry of the console's small charts, in per cent of their width and height."""

import math
from bisect import bisect_right
from dataclasses import dataclass

from approvals.models import Action
from approvals.reports.floods import Spread
from policies.engine.compiled import CompiledTool

_BARS = 24


@dataclass(frozen=True)
class Band:
    x: float
    width: float
    outcome: str
    ceiling: int | None


@dataclass(frozen=True)
class Gauge:
    """A running total against the tiers. Bands are equally wide and, after the first, logarithmic inside."""

    bands: list[Band]
    total: int
    earlier: int
    earlier_x: float
    total_x: float

    @property
    def own_width(self) -> float:
        return round(max(self.total_x - self.earlier_x, 0.6), 2)


def gauge_of(tool: CompiledTool, action: Action) -> Gauge | None:
    figures = next((verdict.get("figures") for verdict in action.trace if verdict["code"] == "tier"), None)
    if not figures or not action.amount:
        return None
    steps = [(ceiling, str(tier.outcome)) for ceiling, tier in tool.bands[action.currency]]
    steps += [(None, "deny")] if steps[-1][0] else []
    width = 100 / len(steps)

    def place(amount: int) -> float:
        floor = 0
        for index, (ceiling, _) in enumerate(steps):
            if ceiling is None or amount <= ceiling:
                top = ceiling or max(2 * figures["total"], 1)
                share = math.log(amount / floor) / math.log(top / floor) if floor else amount / top
                return round(width * (index + share), 2)
            floor = ceiling
        return 100

    total, earlier = figures["total"], figures["total"] - action.amount
    bands = [Band(round(n * width, 2), round(width, 2), outcome, top) for n, (top, outcome) in enumerate(steps)]
    return Gauge(bands, total, earlier, place(earlier), place(total))


def bars_of(spread: Spread) -> list[dict[str, float]]:
    """A histogram on a logarithmic scale. Empty if all the amounts are the same."""
    low, high = spread.amounts[0], spread.amounts[-1]
    if low == high:
        return []
    edges = [bisect_right(spread.amounts, low * math.pow(high / low, step / _BARS)) for step in range(1, _BARS)]
    counts = [end - start for start, end in zip([0, *edges], [*edges, len(spread.amounts)], strict=True)]
    heights = [count and round(max(100 * count / max(counts), 6), 1) for count in counts]
    return [
        {"x": round(100 * step / _BARS, 2), "y": round(100 - height, 1), "height": height, "count": counts[step]}
        for step, height in enumerate(heights)
        if height
    ]
