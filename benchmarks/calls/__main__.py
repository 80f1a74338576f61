"""Whole allowed calls, from an agent's request to holding the result, with receivers that answer at once.

Processor time is that of Secondkey's processes and their children, from the first call until the followers of the
audit log have caught up. With --beside, the two copies take turns in short rounds.
"""

import math
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from statistics import median

from benchmarks.calls.gateway import Gateway
from benchmarks.calls.upstreams import Files, Shop, Tickets
from benchmarks.copies import BESIDE, OURS, add_beside, commands, open_copy
from benchmarks.figures import percentile, require
from benchmarks.scale.bench import ROOMY
from benchmarks.scale.rounds import Series, interleave
from benchmarks.stage import parser, up_to

ROWS = {
    f"{name}-{effect}": (kind, effect)
    for name, kind in {"rest": Shop, "mcp": Tickets, "stdio": Files}.items()
    for effect in ("read", "write")
}
IDLE = "idle"
CALLERS = 8
ROUNDS = 3
TARGET_SHARE = {Shop: 1 / 2, Tickets: 1 / 3, IDLE: 1 / 2}
"""Of the processor time of the copy beside."""
TARGET_MCP_REQUESTS = 2
TARGET_STDIO_TO_HTTP = 3
_WARM_UP = 10
_CATCHING_UP_SECONDS = 120


@dataclass
class Load:
    """One copy under one load. The last three are for each call."""

    series: Series
    own_seconds: float
    service_seconds: float
    requests: float


def catch_up(gateways):
    """Each copy's processor time at the moment when its followers have caught up."""
    found, deadline = {}, time.monotonic() + _CATCHING_UP_SECONDS
    while len(found) < len(gateways):
        require(time.monotonic() < deadline, "the followers of the audit log did not catch up")
        time.sleep(0.5)
        behind = {name: it.copy for name, it in gateways.items() if name not in found}
        found |= {name: copy.processor_seconds() for name, copy in behind.items() if copy.has_caught_up()}
    return found


def measure(gateways, row, callers, calls):
    for gateway in gateways.values():
        gateway.run_round(*ROWS[row], callers, _WARM_UP)
        gateway.count_requests()
    before = {name: it.copy.processor_seconds() for name, it in gateways.items()}
    size = math.ceil(calls / ROUNDS)
    turns = {name: partial(it.run_round, *ROWS[row], callers, size) for name, it in gateways.items()}
    series, after, found = interleave(turns, ROUNDS, warm_up=False), catch_up(gateways), {}
    for name, gateway in gateways.items():
        totals = [
            *(end - start for start, end in zip(before[name], after[name], strict=True)),
            gateway.count_requests(),
        ]
        found[name] = Load(series[name], *(total / len(series[name].taken) for total in totals))
    return found


def figures(alone, together, *, server):
    """By the columns' headings."""
    taken = alone.series.taken
    services = {"services ms": alone.service_seconds * 1000, f"services, {CALLERS}": together.service_seconds * 1000}
    return {
        "median ms": median(taken) * 1000,
        "p99 ms": percentile(taken, 0.99) * 1000,
        f"a second, {CALLERS}": median(it.rate for it in together.series.rounds),
        "CPU ms": alone.own_seconds * 1000,
        f"CPU ms, {CALLERS}": together.own_seconds * 1000,
        **(services if server else {}),
        "requests": alone.requests,
        f"requests, {CALLERS}": together.requests,
    }


def show_target(words, value, most):
    print(f"  => {words}: {value:.2f}; target {most:.2g} or less: {'met' if value <= most else 'MISSED'}", flush=True)


def run_row(gateways, row, options, medians):
    kind, effect = ROWS[row]
    alone, together = (measure(gateways, row, callers, options.count) for callers in (1, CALLERS))
    table = {name: figures(alone[name], together[name], server=options.server) for name in gateways}
    ours, medians[row] = table[OURS], table[OURS]["median ms"]
    if BESIDE in table:
        table["ratio"] = {column: value / (table[BESIDE][column] or math.nan) for column, value in ours.items()}
    print(f"\n{row:<12}", *(f"{column:>12}" for column in ours))
    for name, line in table.items():
        print(f"  {name:<10}", *(f"{value:12.{2 if name == 'ratio' else 1}f}" for value in line.values()), flush=True)
    if BESIDE in table and kind in TARGET_SHARE:
        for words, column in (("alone", "CPU ms"), (f"from {CALLERS} callers", f"CPU ms, {CALLERS}")):
            show_target(f"Processor time {words}, to the copy beside", table["ratio"][column], TARGET_SHARE[kind])
    if kind is Tickets:
        show_target("Upstream requests for a call alone", ours["requests"], TARGET_MCP_REQUESTS)
    if kind is Files and (over_http := medians.get(f"mcp-{effect}")):
        show_target(f"Median, to that of mcp-{effect}", medians[row] / over_http, TARGET_STDIO_TO_HTTP)


def run_idle(gateways, options):
    before, shares = {name: it.copy.processor_seconds() for name, it in gateways.items()}, {}
    time.sleep(options.idle_seconds)
    print(f"\n{IDLE}")
    for name, gateway in gateways.items():
        pairs = zip(before[name], gateway.copy.processor_seconds(), strict=True)
        shares[name], services = ((end - start) / options.idle_seconds for start, end in pairs)
        print(f"  {name:<10} {shares[name]:.2%} of a core" + (f"; services {services:.2%}" if options.server else ""))
    if shares.get(BESIDE):
        show_target("Processor time, to the copy beside", shares[OURS] / shares[BESIDE], TARGET_SHARE[IDLE])


def parse(words):
    arguments, parts = parser(__doc__), [*ROWS, IDLE]
    add_beside(arguments)
    arguments.add_argument("--only", action="append", choices=parts, metavar="PART", help=", ".join(parts))
    count = f"calls alone and from {CALLERS} callers, or fewer if they take over {ROUNDS} s; default: 150"
    arguments.add_argument("--count", type=up_to(100_000), default=150, help=count)
    arguments.add_argument("--idle-seconds", type=up_to(600), default=15, help="default: 15")
    filesystem = "what starts @modelcontextprotocol/server-filesystem, with absolute paths, for the stdio rows"
    arguments.add_argument("--filesystem", metavar="COMMAND", help=filesystem)
    options = arguments.parse_args(words)
    options.only = [part for part in parts if part in (options.only or parts)]
    return options


def main(words=None):
    options = parse(words)
    rows = [part for part in options.only if part in ROWS]
    if not options.filesystem and (skipped := [row for row in rows if ROWS[row][0] is Files]):
        print(f"Skipping {' and '.join(skipped)}: name the filesystem server's command with --filesystem.")
        rows = [row for row in rows if row not in skipped]
    kinds = dict.fromkeys([ROWS[row][0] for row in rows] or [Shop])
    print("Server mode. Services are PostgreSQL and Redis." if options.server else "Embedded.", end=" ")
    print(f"CPU and upstream requests are for each call: alone, then from {CALLERS} callers.", flush=True)
    with ExitStack() as stack:
        gateways, medians = {}, {}
        for name, command in commands(options).items():
            copy = stack.enter_context(open_copy(command, server=options.server))
            copy.env |= ROOMY
            gateways[name] = Gateway(copy, {kind: kind(stack, copy, options) for kind in kinds})
        with ThreadPoolExecutor() as pool:
            list(pool.map(Gateway.start, gateways.values()))
        # A follower's first pass loads its code, and verification leaves out what came before it.
        for gateway in gateways.values():
            gateway.run_round(next(iter(kinds)), "write", 1, _WARM_UP)
        catch_up(gateways)
        for row in rows:
            run_row(gateways, row, options, medians)
        if IDLE in options.only:
            run_idle(gateways, options)


if __name__ == "__main__":
    main()
