"""Bounding what the lanes can carry: the cheapest set of limits that covers them all."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from core.money import format_money
from policies.engine.compiled import Policy
from policies.engine.document import LimitSpec
from policies.exposure.paths import OTHER_CURRENCIES, AutoApprovalPath, lanes_of

PERIOD = timedelta(hours=24)
_KEPT_COVERS = 64

Caps = Mapping[tuple[str, str], int]
"""By tool and currency."""


@dataclass(frozen=True)
class Bound:
    currency: str
    """Empty for the number of writes. `*` stands for each currency that has no bound of its own."""
    most: int | None
    """In minor units, or writes. None is unbounded."""
    limits: tuple[str, ...] = ()
    """The limits that bind, and each `cap_name` that does."""
    advice: str = ""
    """How to bound it, if it is unbounded."""
    tools: tuple[str, ...] = ()
    """Those that leave it unbounded."""

    @property
    def measure(self) -> str:
        return {"": "writes", OTHER_CURRENCIES: "other currencies"}.get(self.currency, self.currency)

    @property
    def figure(self) -> str:
        if self.most is None:
            return "unbounded"
        return format_money(self.most, self.currency) if self.currency else f"{self.most:,}"


@dataclass(frozen=True)
class Exposure:
    agent: str | None
    """None for the whole fleet."""
    money: list[Bound]
    writes: Bound
    supervised: bool = False

    @property
    def bounds(self) -> list[Bound]:
        return [*self.money, self.writes]


def cap_name(tool: str) -> str:
    """No limit can have it, since it has spaces."""
    return f"daily_cap of {tool}"


def daily_caps(policy: Policy) -> Caps:
    """Where each band that allows a currency has a cap, the largest."""
    found = {}
    for tool in policy.tools.values():
        for currency in tool.capped_currencies:
            caps = [tool.daily_cap(band) for _, band in tool.bands[currency] if band.outcome == "allow"]
            if all(caps):
                found[tool.name, currency] = max(filter(None, caps))
    return found


def exposures(policy: Policy, *, supervised: Collection[str], now: datetime) -> list[Exposure]:
    """Each agent's, and last the fleet's, which is less than their sum where they share a limit."""
    lanes = {
        name: list(lanes_of(policy, agent, supervised=name in supervised, now=now))
        for name, agent in policy.agents.items()
    }
    caps = daily_caps(policy)
    fleet = _exposure(None, [lane for its_lanes in lanes.values() for lane in its_lanes], caps, False)
    return [*(_exposure(name, its_lanes, caps, name in supervised) for name, its_lanes in lanes.items()), fleet]


def _exposure(agent: str | None, lanes: list[AutoApprovalPath], caps: Caps, supervised: bool) -> Exposure:
    currencies = sorted({lane.currency for lane in lanes} - {""}, key=lambda code: (code == OTHER_CURRENCIES, code))
    money = [_bound(code, [lane for lane in lanes if _carries(lane, code, lanes)], caps) for code in currencies]
    return Exposure(agent, money, _bound("", [lane for lane in lanes if lane.is_write], caps), supervised)


def _carries(lane: AutoApprovalPath, currency: str, lanes: list[AutoApprovalPath]) -> bool:
    if lane.currency != OTHER_CURRENCIES or currency == OTHER_CURRENCIES:
        return lane.currency == currency
    return not any((it.agent, it.tool, it.currency) == (lane.agent, lane.tool, currency) for it in lanes)


class _Cover(NamedTuple):
    cost: int
    lanes: int
    """One bit for each."""
    limits: tuple[str, ...]


def _bound(currency: str, lanes: list[AutoApprovalPath], caps: Caps) -> Bound:
    # A lane that has only its cap leaves no choice. A large fleet has many, so they stay out of the search.
    only_capped = [lane for lane in lanes if _has_only_a_cap(lane, caps)]
    lanes = [lane for lane in lanes if not _has_only_a_cap(lane, caps)]
    covers = list(_covers(currency, lanes))
    for index, lane in enumerate(lanes):
        if cap := caps.get((lane.tool, lane.currency)):
            covers.append(_Cover(cap, 1 << index, (cap_name(lane.tool),)))
    bare = [lane for index, lane in enumerate(lanes) if not any(cover.lanes >> index & 1 for cover in covers)]
    if bare or (currency == OTHER_CURRENCIES and lanes):
        tools = tuple(sorted({lane.tool for lane in bare or lanes}))
        return Bound(currency, None, advice=_advice(currency, ", ".join(tools)), tools=tools)
    best = _cheapest(covers, len(lanes))
    most = best.cost + sum(caps[lane.tool, lane.currency] for lane in only_capped)
    return Bound(currency, most, tuple(sorted({*best.limits, *(cap_name(lane.tool) for lane in only_capped)})))


def _has_only_a_cap(lane: AutoApprovalPath, caps: Caps) -> bool:
    return (lane.tool, lane.currency) in caps and all(limit.per == "subject" for limit in lane.limits)


def _covers(currency: str, lanes: Sequence[AutoApprovalPath]) -> Iterator[_Cover]:
    """A limit per subject covers nothing, since an agent can always name another subject."""
    sharing: dict[tuple[str, str], list[int]] = defaultdict(list)
    limits: dict[str, LimitSpec] = {}
    for index, lane in enumerate(lanes):
        for limit in (limit for limit in lane.limits if limit.per != "subject"):
            limits[limit.name] = limit
            sharing[limit.name, {"agent": lane.agent, "zone": lane.zone}.get(limit.per, "")].append(index)
    for (name, _), indexes in sharing.items():
        limit = limits[name]
        # What runs inside any one window was all counted when the last of it was judged.
        most = limit.maximum * math.ceil(PERIOD / limit.window)
        if not currency or limit.currency:
            # Each write under a limit on money moves at least one minor unit.
            yield _Cover(most, sum(1 << index for index in indexes), (name,))
            continue
        for largest in {size for index in indexes if (size := lanes[index].largest)}:
            fitting = (index for index in indexes if (lanes[index].largest or math.inf) <= largest)
            yield _Cover(most * largest, sum(1 << index for index in fitting), (name,))


def _cheapest(covers: list[_Cover], size: int) -> _Cover:
    """Covers the first bare lane in every way, and so on. Dropping dear candidates can only overstate."""
    stages: dict[int, dict[int, _Cover]] = defaultdict(dict, {0: {0: _Cover(0, 0, ())}})
    for index in range(size):
        useful = [cover for cover in covers if cover.lanes >> index & 1]
        for partial in sorted(stages.pop(index, {}).values())[:_KEPT_COVERS]:
            for cover in useful:
                joined = _Cover(partial.cost + cover.cost, partial.lanes | cover.lanes, partial.limits + cover.limits)
                first_bare = (~joined.lanes & (joined.lanes + 1)).bit_length() - 1
                stages[first_bare][joined.lanes] = min(joined, stages[first_bare].get(joined.lanes, joined))
    return min(stages[size].values())


def _advice(currency: str, tools: str) -> str:
    if currency == OTHER_CURRENCIES:
        return f"Give {tools} tiers, so that a currency with no band is denied."
    measure = f"max_amount: AMOUNT, currency: {currency}" if currency else "max_count: NUMBER"
    return f"Add a limit: {{name: NAME, tools: [{tools}], per: agent, window: 24h, {measure}, counts: unreviewed}}"
