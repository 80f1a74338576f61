"""Embedded: the time from start to ready on an existing home, and resident memory."""

import time
from statistics import median

import psutil

from benchmarks.figures import against, require
from benchmarks.stage import LARGE_REFUND, REVIEWER, SMALL_REFUND, parser, refund, stage, up_to
from tests.harness.fixtures import PASSWORD
from tests.harness.services import until

TARGET_SECONDS = 3
TARGET_MEGABYTES = 200
HISTORY = 1000


def megabytes(site):
    server = psutil.Process(site.processes["web"].pid)
    return sum(process.memory_info().rss for process in (server, *server.children(recursive=True))) / 1e6


def work(site, receiver):
    """Half of it runs and half stays in the queue, while a person looks at the console."""
    agent, reviewer = site.agent(), site.sign_in(REVIEWER, PASSWORD)
    for start in range(0, HISTORY, 100):
        amounts = {number: LARGE_REFUND if number % 2 else SMALL_REFUND for number in range(start, start + 100)}
        reviewer.page(agent.batch(*(refund(number, amount) for number, amount in amounts.items()))[-1])
    until(lambda: len(receiver.calls) == HISTORY // 2, 300, "the allowed refunds to arrive")


def time_start(site):
    agent = site.agent()
    started = time.perf_counter()
    site.start()
    require(agent.get("/api/v1/tools").status_code == 200, "the API did not answer")
    return time.perf_counter() - started


def main():
    arguments = parser(__doc__, server=False)
    arguments.add_argument("--count", type=up_to(100), default=10, help="starts; default: 10")
    options = arguments.parse_args()

    with stage(server=False) as (site, receiver):
        time_start(site)
        idle = megabytes(site)
        work(site, receiver)
        used = megabytes(site)
        starts = []
        for _ in range(options.count):
            site.stop("web")
            starts.append(time_start(site))

    print(
        f"Start to ready: median {median(starts):.2f} s, worst {max(starts):.2f} s of {options.count}; "
        + against(max(starts), TARGET_SECONDS, "s")
    )
    print(
        f"Resident memory: {idle:.0f} MB when ready, {used:.0f} MB after {HISTORY:,} actions; "
        + against(max(idle, used), TARGET_MEGABYTES, "MB")
    )


if __name__ == "__main__":
    main()
