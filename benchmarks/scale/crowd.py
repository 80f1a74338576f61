"""Waiting agents and open consoles on one web process: what they hold, and what they cost one agent's proposals."""

import asyncio
import random
import resource
import time
from contextlib import closing
from functools import partial
from itertools import cycle, pairwise

import psutil

from benchmarks.figures import against, require, spread
from benchmarks.scale import load, policy
from benchmarks.scale.bench import settle
from benchmarks.scale.consoles import PAGES, Console
from benchmarks.scale.rounds import faster, interleave, show, slower

TARGET = 1.5
MOST = {"MB": 300, "threads": 50, "database connections": 20}
WAIT_SECONDS = 50
"""As the client and the MCP endpoint do."""
LENGTH = 20
"""Times the usual round's length, so that a round spans several of a page's timers."""
_CONNECTIONS = "SELECT count(*) FROM pg_stat_activity WHERE datname = %s AND backend_type = 'client backend'"
_CLEAR_AWAY = """
    UPDATE approvals_action SET status = 'cancelled', counted_at = NULL, wake_at = NULL
    WHERE status = 'pending' AND agent_id = (SELECT id FROM agents_agent WHERE name = %s)
"""


class Crowd:
    def __init__(self, bench, site):
        self.bench, self.site, self.refreshes, self.peaks = bench, site, [], dict.fromkeys(MOST, 0)
        self.gaps = []
        """Seconds that a queue went without a fresh copy."""
        # Spread over agents and tools, so that the queue is a full page and folds into no flood.
        owners, tools = policy.AGENTS[1:], cycle(("refund", *policy.OTHER_TOOLS))
        self.awaited = []
        for number, name in enumerate(owners):
            wanted = [policy.held(next(tools)) for _ in range(number, bench.options.waiters, len(owners))]
            for start in range(0, len(wanted), load.BATCH):
                made = site.agent(name).batch(*wanted[start : start + load.BATCH])
                self.awaited += [(site.keys[name], action["id"]) for action in made]

    async def _wait(self, secret, action):
        seconds = random.randint(1, WAIT_SECONDS)  # As if it had been waiting for some time already.
        with closing(load.Connection(self.site.port)) as connection:
            while True:
                started = time.monotonic()
                reply = await connection.ask("GET", f"/api/v1/actions/{action}?wait={seconds}", load.as_agent(secret))
                is_right = reply.json(200)["status"] == "pending" and time.monotonic() - started > seconds - 0.1
                require(is_right, "an agent's wait was cut short")
                seconds = WAIT_SECONDS

    async def _watch(self):
        web = psutil.Process(self.site.processes["web"].pid)
        with self.bench.connect("postgres") as connection:
            while True:
                connections = connection.execute(_CONNECTIONS, [self.site.database]).fetchone()[0]
                for name, value in zip(
                    MOST, (web.memory_info().rss / 1e6, web.num_threads(), connections), strict=True
                ):
                    self.peaks[name] = max(self.peaks[name], value)
                await asyncio.sleep(0.25)

    async def around(self, work):
        """Gathers, stays for the work, and leaves."""
        sessions = self.bench.sessions[: self.bench.options.consoles]
        consoles = [Console(self.site.port, session, path) for session, path in zip(sessions, cycle(PAGES))]
        async with asyncio.TaskGroup() as group:
            jobs = [self._watch(), *(self._wait(*it) for it in self.awaited), *(it.stay_open() for it in consoles)]
            tasks = [group.create_task(job) for job in jobs]
            async with asyncio.timeout(180):
                while not all(it.is_settled for it in consoles):
                    await asyncio.sleep(0.1)
            for console in consoles:
                console.taken.clear()
            began = time.monotonic()
            found = await work()
            for console in (it for it in consoles if it.path == "/queue/"):
                moments = [began, *(at for at in console.read_at if at > began), time.monotonic()]
                self.gaps.append(max(later - earlier for earlier, later in pairwise(moments)))
            self.refreshes += [seconds for it in consoles for seconds in it.taken]
            for task in tasks:
                task.cancel()
        return found


def run(bench):
    resource.setrlimit(resource.RLIMIT_NOFILE, (8192, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    site, proposer = bench.site().start_web(), policy.AGENTS[0]
    site.agent(proposer).batch(*(policy.allowed() for _ in range(load.BATCH)))
    crowd, held = Crowd(bench, site), partial(load.singly, make=policy.held, status="pending")

    def run_round(send, is_crowded):
        work = partial(
            load.drive, site.port, [site.keys[proposer]], send, bench.seconds * (LENGTH if is_crowded else LENGTH / 4)
        )
        found = asyncio.run(crowd.around(work) if is_crowded else work())
        with bench.connect(site.database) as connection:
            connection.execute(_CLEAR_AWAY, [proposer])
            connection.execute("VACUUM ANALYZE approvals_action")
        settle(site.processes["web"])
        return found

    for title, send in (("Allowed proposals", load.singly), ("Held proposals, which change every queue", held)):
        pair = {
            f"{title}, alone": partial(run_round, send, False),
            f"{title}, in the crowd": partial(run_round, send, True),
        }
        load.proposing(site, bench.seconds)()
        found = interleave(pair, min(2, bench.options.rounds), warm_up=False)
        show(found)
        if crowd.refreshes:
            print(f"  A console's refresh meanwhile: {spread(crowd.refreshes)}")
        if crowd.gaps:
            print(f"  The longest that each queue went without a fresh copy: {spread(crowd.gaps)}")
        crowd.refreshes.clear()
        crowd.gaps.clear()
        alone, crowded = found.values()
        slower(title, crowded, alone, at_most=TARGET)
        faster(f"{title}, a second", crowded, alone, at_least=round(1 / TARGET, 2))
    for name, most in MOST.items():
        print(f"  => At most {crowd.peaks[name]:.0f} {name}; {against(crowd.peaks[name], most, name)}", flush=True)
