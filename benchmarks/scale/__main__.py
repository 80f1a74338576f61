"""Speed under load and at size, on a PostgreSQL and a Redis of its own, as ratios from one run."""

import time

from benchmarks.scale import batches, context, crowd, history, result, searching, throughput, windows, workers
from benchmarks.scale.bench import open_bench
from benchmarks.stage import parser, up_to

PARTS = {
    "proposals": throughput,
    "batches": batches,
    "history": history,
    "search": searching,
    "windows": windows,
    "context": context,
    "crowd": crowd,
    "result": result,
    "workers": workers,
}
SIZES = {
    "rounds": (5, 50, "turns that each thing compared takes"),
    "milliseconds": (1500, 10_000, "of load in each turn"),
    "stored": (1_000_000, 10_000_000, "actions in the large database, of which the small one has a hundredth"),
    "window": (50_000, 1_000_000, "actions in the window of a subject, and of a limit"),
    "earlier": (60_000, 1_000_000, "actions of one agent and token, for the part `context`"),
    "waiters": (1000, 5000, "waiting agents"),
    "consoles": (100, 500, "open consoles"),
}


def main(words=None):
    arguments = parser(__doc__, server=False)
    arguments.add_argument("--only", action="append", choices=PARTS, metavar="PART", help=", ".join(PARTS))
    for name, (default, most, meaning) in SIZES.items():
        arguments.add_argument(f"--{name}", type=up_to(most), default=default, help=f"{meaning}; default: {default:,}")
    options = arguments.parse_args(words)
    with open_bench(options) as bench:
        for name in dict.fromkeys(options.only or PARTS):
            print(f"\n{name}: {PARTS[name].__doc__.splitlines()[0]}", flush=True)
            started = time.monotonic()
            with bench.part():
                PARTS[name].run(bench)
            print(f"  ({time.monotonic() - started:.0f} s)", flush=True)


if __name__ == "__main__":
    main()
