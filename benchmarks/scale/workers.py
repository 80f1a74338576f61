"""Calls a second to a receiver that takes 200 ms, with 1, 2 and 4 workers. Times are from claim to stored result."""

import time
from statistics import median

import psutil

from benchmarks.figures import require
from benchmarks.scale import policy
from benchmarks.scale.bench import cpu_seconds
from benchmarks.scale.rounds import Round, faster, interleave
from tests.harness.receiver import answer
from tests.harness.services import until

CALL_SECONDS = 0.2
FLEETS = (1, 2, 4)
CONCURRENCIES = (2, 8)
"""One that leaves the cores room, and the default."""
IN_STEP = 0.85
FULL = 0.85
_TO_WAKE = 0.5
_SUCCEEDED = """
    SELECT EXTRACT(EPOCH FROM last_attempt_at)::float, EXTRACT(EPOCH FROM ended_at)::float FROM approvals_action
    WHERE id = ANY (%s::uuid[]) AND status = 'succeeded' AND attempts = 1
"""


def slowly(received):
    time.sleep(CALL_SECONDS)
    return {"ok": True}


class Fleet:
    """A deployment with its own workers, which are frozen while others take their turn."""

    def __init__(self, bench, size, concurrency):
        self.bench, self.site, self.threads = bench, bench.site(), size * concurrency
        self.workers = [self.site.start_worker(f"worker-{n}", "--concurrency", concurrency) for n in range(size)]
        self.site.start_web()
        self.agents, self.own_cores, self.machine = [self.site.agent(name) for name in policy.AGENTS], [], []
        until(lambda: self.site.log("worker-*").count("The worker is running") == size, 120, "the workers")
        self._awake = lambda work: work()
        for worker in self.workers:
            self._awake = bench.only_in_turn(worker, self._awake)

    def as_it_comes(self):
        def work():
            time.sleep(_TO_WAKE)
            started, used = time.monotonic(), sum(map(cpu_seconds, self.workers))
            psutil.cpu_percent()
            ids = self._propose()
            self._await_calls(ids)
            self.machine.append(psutil.cpu_percent() / 100)
            self.own_cores.append((sum(map(cpu_seconds, self.workers)) - used) / (time.monotonic() - started))
            return self._checked(ids)

        return self._awake(work)

    def from_a_backlog(self):
        """It is all in Redis before any worker wakes, so the first to do so can take more than its share."""
        ids = self._propose()

        def work():
            self._await_calls(ids)
            return self._checked(ids)

        return self._awake(work)

    def _propose(self):
        self.bench.receiver.calls, ids = [], []
        # Enough to last twice the usual turn, if every thread were always in a call.
        for wave in range(max(2, round(2 * self.bench.seconds / CALL_SECONDS))):
            actions = self.agents[wave % len(self.agents)].batch(*(policy.allowed() for _ in range(self.threads)))
            ids += [action["id"] for action in actions]
        return ids

    def _await_calls(self, ids):
        until(lambda: len(self.bench.receiver.calls) >= len(ids), 300, "the calls")

    def _checked(self, ids):
        calls = self.bench.receiver.calls
        with self.bench.connect(self.site.database) as connection:

            def all_stored():
                rows = connection.execute(_SUCCEEDED, [ids]).fetchall()
                return len(rows) == len(ids) and rows

            rows = until(all_stored, 60, "every result to be stored")
        require(sorted(it.headers["Idempotency-Key"] for it in calls) == sorted(ids), "a call came twice")
        seconds = max(end for _, end in rows) - min(start for start, _ in rows)
        return Round([end - start for start, end in rows], len(rows), seconds)


def compare(bench, concurrency):
    bench.receiver.default = answer(body=slowly)
    fleets = {size: Fleet(bench, size, concurrency) for size in FLEETS}
    rounds = min(3, bench.options.rounds)
    found = interleave({size: fleet.as_it_comes for size, fleet in fleets.items()}, rounds)
    piled = interleave({size: fleet.from_a_backlog for size, fleet in fleets.items()}, rounds, warm_up=False)
    for size, fleet in fleets.items():
        used = (
            f"workers use {median(fleet.own_cores[1:]):.2f} cores; the machine is {median(fleet.machine[1:]):.0%} busy"
        )
        print(f"  {size} x {concurrency} calls at once: {found[size]}; {used}", flush=True)
    for size in FLEETS[1:]:
        is_full = median(fleets[size].machine[1:]) >= FULL
        title = f"{size} workers to 1, at {concurrency} calls each" + ", with the cores full" * is_full
        faster(title, found[size], found[1], at_least=None if is_full else IN_STEP * size)
        faster(f"{size} workers to 1, at {concurrency} calls each, from a backlog", piled[size], piled[1])


def run(bench):
    for concurrency in CONCURRENCIES:
        with bench.part():
            compare(bench, concurrency)
