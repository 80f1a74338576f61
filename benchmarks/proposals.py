"""Proposals a second over HTTP, one by one and in batches, from one agent."""

import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count

from benchmarks.figures import require
from benchmarks.stage import LARGE_REFUND, SMALL_REFUND, parser, refund, stage, up_to
from tests.harness.services import until

BATCH = 100
WARM_UP = 100


def send_singly(agent, proposals):
    return [agent.propose(item["tool"], item["arguments"], key=item["idempotency_key"]) for item in proposals]


def send_in_batches(agent, proposals):
    starts = range(0, len(proposals), BATCH)
    return [action for start in starts for action in agent.batch(*proposals[start : start + BATCH])]


def timed(send, agents, proposals):
    shares = [proposals[index :: len(agents)] for index in range(len(agents))]
    with ThreadPoolExecutor(len(agents)) as pool:
        started = time.perf_counter()
        actions = [action for answers in pool.map(send, agents, shares) for action in answers]
        return actions, time.perf_counter() - started


def main():
    arguments = parser(__doc__)
    arguments.add_argument("--count", type=up_to(20_000), default=2000, help="proposals for each line; default: 2000")
    arguments.add_argument("--clients", type=up_to(64), default=4, help="connections at once; default: 4")
    options = arguments.parse_args()
    numbers = count()

    def fresh(size, amount):
        return [refund(n := next(numbers), amount) | {"idempotency_key": f"key-{n}"} for _ in range(size)]

    with stage(server=options.server) as (site, receiver):
        site.env |= {"SECONDKEY_RATE_LIMIT": "0", "SECONDKEY_MAX_PENDING": "100000"}
        site.start()
        agents = [site.agent() for _ in range(options.clients)]
        timed(send_singly, agents, fresh(WARM_UP, LARGE_REFUND))
        ways = {"one by one": send_singly, f"batches of {BATCH}": send_in_batches}

        for name, send in ways.items():
            actions, seconds = timed(send, agents, fresh(options.count, LARGE_REFUND))
            require(all(action["status"] == "pending" for action in actions), "a large refund was not held")
            print(f"Held for review, {name}: {options.count / seconds:,.0f} proposals a second", flush=True)

        for name, send in ways.items():
            receiver.reset()
            started = time.perf_counter()
            actions, seconds = timed(send, agents, fresh(options.count, SMALL_REFUND))
            require(all(action["status"] == "approved" for action in actions), "a small refund was not allowed")
            until(lambda: len(receiver.calls) >= options.count, 900, "the allowed refunds to arrive")
            delivery = time.perf_counter() - started
            arrived = sorted(call.headers["Idempotency-Key"] for call in receiver.calls)
            require(arrived == sorted(action["id"] for action in actions), "a refund did not arrive exactly once")
            print(
                f"Allowed, {name}: {options.count / seconds:,.0f} proposals a second; "
                f"{options.count / delivery:,.0f} a second through to the receiver",
                flush=True,
            )


if __name__ == "__main__":
    main()
