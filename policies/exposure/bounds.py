"""Bounds what can be auto-approved, by finding the set of limits with the lowest total that covers every path."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from core.money import format_money
from policies.engine.compiled import Policy
from policies.engine.document import LimitSpec
from policies.exposure.paths import OTHER_CURRENCIES, AutoApprovalPath, auto_approval_paths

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
    paths = {
        name: list(auto_approval_paths(policy, agent, supervised=name in supervised, now=now))
        for name, agent in policy.agents.items()
    }
    caps = daily_caps(policy)
    fleet = _exposure(None, [path for its_paths in paths.values() for path in its_paths], caps, False)
    return [*(_exposure(name, its_paths, caps, name in supervised) for name, its_paths in paths.items()), fleet]


def _exposure(agent: str | None, paths: list[AutoApprovalPath], caps: Caps, supervised: bool) -> Exposure:
    currencies = sorted({path.currency for path in paths} - {""}, key=lambda code: (code == OTHER_CURRENCIES, code))
    money = [_bound(code, [path for path in paths if _carries(path, code, paths)], caps) for code in currencies]
    return Exposure(agent, money, _bound("", [path for path in paths if path.is_write], caps), supervised)


def _carries(path: AutoApprovalPath, currency: str, paths: list[AutoApprovalPath]) -> bool:
    if path.currency != OTHER_CURRENCIES or currency == OTHER_CURRENCIES:
        return path.currency == currency
    return not any((it.agent, it.tool, it.currency) == (path.agent, path.tool, currency) for it in paths)


class _Cover(NamedTuple):
    cost: int
    paths: int
    """A bit mask of the paths that it covers."""
    limits: tuple[str, ...]


def _bound(currency: str, paths: list[AutoApprovalPath], caps: Caps) -> Bound:
    # A path that has only its cap leaves no choice. A large fleet has many, so they stay out of the search.
    only_capped = [path for path in paths if _has_only_a_cap(path, caps)]
    paths = [path for path in paths if not _has_only_a_cap(path, caps)]
    covers = list(_covers(currency, paths))
    for index, path in enumerate(paths):
        if cap := caps.get((path.tool, path.currency)):
            covers.append(_Cover(cap, 1 << index, (cap_name(path.tool),)))
    uncovered = [path for index, path in enumerate(paths) if not any(cover.paths >> index & 1 for cover in covers)]
    if uncovered or (currency == OTHER_CURRENCIES and paths):
        tools = tuple(sorted({path.tool for path in uncovered or paths}))
        return Bound(currency, None, advice=_advice(currency, ", ".join(tools)), tools=tools)
    best = _cheapest(covers, len(paths))
    most = best.cost + sum(caps[path.tool, path.currency] for path in only_capped)
    return Bound(currency, most, tuple(sorted({*best.limits, *(cap_name(path.tool) for path in only_capped)})))


def _has_only_a_cap(path: AutoApprovalPath, caps: Caps) -> bool:
    return (path.tool, path.currency) in caps and not any(limit.bounds_an_agent for limit in path.limits)


def _covers(currency: str, paths: Sequence[AutoApprovalPath]) -> Iterator[_Cover]:
    sharing: dict[tuple[str, str], list[int]] = defaultdict(list)
    limits: dict[str, LimitSpec] = {}
    for index, path in enumerate(paths):
        for limit in (limit for limit in path.limits if limit.bounds_an_agent):
            limits[limit.name] = limit
            sharing[limit.name, {"agent": path.agent, "zone": path.zone}.get(limit.per, "")].append(index)
    for (name, _), indexes in sharing.items():
        limit = limits[name]
        # What runs inside any one window was all counted when the last of it was judged.
        most = limit.maximum * math.ceil(PERIOD / limit.span)
        if not currency or limit.currency:
            # Each write under a limit on money moves at least one minor unit.
            yield _Cover(most, sum(1 << index for index in indexes), (name,))
            continue
        for largest in {size for index in indexes if (size := paths[index].largest)}:
            fitting = (index for index in indexes if (paths[index].largest or math.inf) <= largest)
            yield _Cover(most * largest, sum(1 << index for index in fitting), (name,))


def _cheapest(covers: list[_Cover], size: int) -> _Cover:
    """Covers the first uncovered path in every way, and so on. Dropping costly candidates can only raise the bound."""
    stages: dict[int, dict[int, _Cover]] = defaultdict(dict, {0: {0: _Cover(0, 0, ())}})
    for index in range(size):
        useful = [cover for cover in covers if cover.paths >> index & 1]
        for partial in sorted(stages.pop(index, {}).values())[:_KEPT_COVERS]:
            for cover in useful:
                joined = _Cover(partial.cost + cover.cost, partial.paths | cover.paths, partial.limits + cover.limits)
                first_uncovered = (~joined.paths & (joined.paths + 1)).bit_length() - 1
                stages[first_uncovered][joined.paths] = min(joined, stages[first_uncovered].get(joined.paths, joined))
    return min(stages[size].values())


def _advice(currency: str, tools: str) -> str:
    if currency == OTHER_CURRENCIES:
        return f"Give {tools} tiers, so that a currency with no band is denied."
    measure = f"max_amount: AMOUNT, currency: {currency}" if currency else "max_count: NUMBER"
    return f"Add a limit: {{name: NAME, tools: [{tools}], per: agent, window: 24h, {measure}, counts: unreviewed}}"
