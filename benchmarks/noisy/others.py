"""What everyone else gets meanwhile: a quiet agent, a person who halts, an open queue and a health check."""

import asyncio
import json
from contextlib import closing
from functools import partial
from itertools import count
from statistics import median

from benchmarks.calls.gateway import OTHER_AGENT
from benchmarks.calls.upstreams import Shop
from benchmarks.figures import percentile, require
from benchmarks.noisy import noise
from benchmarks.samples import Samples, for_seconds
from benchmarks.scale import load
from benchmarks.scale.consoles import REFRESH_SECONDS, Console
from benchmarks.scale.rounds import verdict
from benchmarks.stage import LARGE_REFUND, refund

TARGET_SLOWDOWN = 3
TARGET_HALT_SECONDS = 1
TARGET_STALE_SECONDS = 5
SPARE = [f"{scope}:spare{number}" for number in range(4) for scope in ("agent", "tool")]
"""Halts that stop nobody. One on a tool still takes each agent's lock."""
_BETWEEN_CALLS_SECONDS = 0.1
_LONGEST_STALE_SECONDS = 60


class Others:
    def __init__(self, gateway, person):
        self.port, self.session = gateway.copy.port, person.cookie
        self.call = partial(gateway.call, kind=Shop, effect="write")
        self.console = Console(self.port, self.session, "/queue/")
        self.usual, self.calls, self.health, self.staleness, self.spare_halts, self.last_halt = (
            Samples() for _ in range(6)
        )
        other, self._numbers = gateway.copy.agent(OTHER_AGENT), count()
        other.refund(LARGE_REFUND)  # The console keeps it open beside the list.
        self._headers = load.as_agent(other.secret)

    async def time_usual_calls(self, seconds):
        """With the queue open, as it is during the noise."""
        watching = asyncio.create_task(self._keep_console_open())
        await self.usual.repeat(self.call, self.port, _BETWEEN_CALLS_SECONDS, for_seconds(seconds))
        watching.cancel()
        require(not self.usual.failures, f"before any noise: {self.usual}")

    async def time_all(self, seconds):
        """It ends by halting the noisy agent."""
        watching, goes_on = asyncio.create_task(self._keep_console_open()), for_seconds(seconds)
        await asyncio.gather(
            self.calls.repeat(self.call, self.port, _BETWEEN_CALLS_SECONDS, goes_on),
            self.health.repeat(self._check_health, self.port, 0.5, goes_on),
            self._time_staleness(goes_on),
            *(self._halt(self.spare_halts, it, seconds * (n + 0.5) / len(SPARE)) for n, it in enumerate(SPARE)),
        )
        await self._halt(self.last_halt, f"agent:{noise.AGENT}", 0)
        watching.cancel()

    async def _keep_console_open(self):
        while True:
            try:
                await self.console.stay_open()
            except Exception as error:
                cause = error.exceptions[0] if isinstance(error, ExceptionGroup) else error
                self.staleness.failures[f"the console: {cause!r}"] += 1
            await asyncio.sleep(REFRESH_SECONDS)

    async def _check_health(self, connection):
        reply = await (await connection.open()).ask("GET", "/healthz", {})
        require(reply.status == 200, f"/healthz gave {reply.status}")

    async def _halt(self, samples, target, delay):
        async def halt(connection):
            reply = await load.post_form(
                connection, "/halts/start/", self.session, {"target": target, "reason": "Noise"}
            )
            require(reply.status == 302, f"the halt gave {reply.status}")

        await asyncio.sleep(delay)
        with closing(load.Connection(self.port)) as connection:
            await samples.take(halt, connection)

    async def _time_staleness(self, goes_on):
        async def propose_and_see(connection):
            body = json.dumps(refund(f"held-{next(self._numbers)}", LARGE_REFUND)).encode()
            action = (await connection.ask("POST", "/api/v1/actions", self._headers, body)).json(201)
            async with asyncio.timeout(_LONGEST_STALE_SECONDS):
                while action["id"].encode() not in self.console.shown:
                    await asyncio.sleep(0.01)

        # Few enough that they fold into no flood, and all fit on the queue's first page.
        await self.staleness.repeat(propose_and_see, self.port, 2, lambda: goes_on() and len(self.staleness.taken) < 40)

    def report(self):
        print(f"A quiet agent's whole call, before: {self.usual}\n  During the noise: {self.calls}")
        figures = {"Median": median, "p99": partial(percentile, share=0.99)} if self.calls.taken else {}
        for name, figure in figures.items():
            ratio = figure(self.calls.taken) / figure(self.usual.taken)
            is_met = ratio <= TARGET_SLOWDOWN and not self.calls.failures
            print(f"  => {name}: {ratio:.2f} x{verdict(is_met, f'{TARGET_SLOWDOWN} x or less')}")
        for title, samples, most in (
            ("Halting another agent or a tool", self.spare_halts, TARGET_HALT_SECONDS),
            ("Halting the noisy agent", self.last_halt, TARGET_HALT_SECONDS),
            ("From a held proposal until an open queue shows it", self.staleness, TARGET_STALE_SECONDS),
        ):
            print(f"{title}: {samples}{verdict(samples.are_within(most), f'{most} s at worst')}")
        print(f"/healthz: {self.health}", flush=True)
