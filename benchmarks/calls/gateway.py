"""One running copy of Secondkey with its upstreams, and timed rounds of calls through it."""

import asyncio
import re
import time
from contextlib import closing
from itertools import count

from benchmarks.figures import require
from benchmarks.scale import load
from benchmarks.scale.rounds import Round
from tests.harness.fixtures import CREDENTIAL

AGENT, OTHER_AGENT = "bot", "other-bot"
_LONGEST_ROUND_SECONDS = 1


class Gateway:
    def __init__(self, copy, upstreams):
        self.copy, self.upstreams, self._clients = copy, upstreams, {}
        self._numbers, self._sent = count(), []

    def policy(self):
        """It allows every call: a refund by its tiers, and the others by a rule."""
        tools = [tool for it in self.upstreams.values() for tool in it.tools]
        allowed = [it["name"] for it in tools if "tiers" not in it]
        return {
            "connectors": [it.connector for it in self.upstreams.values()],
            "tools": tools,
            "rules": [{"name": "harmless", "tools": allowed, "when": "true", "outcome": "allow"}],
            "agents": [
                {"name": it, "grants": [{"tool": tool["name"]} for tool in tools]} for it in (AGENT, OTHER_AGENT)
            ],
        }

    def start(self, policy=None):
        copy, policy = self.copy, policy or self.policy()
        copy.run("migrate")
        copy.apply_document(policy)
        for connector in (it for it in policy["connectors"] if "auth" in it):
            copy.run("credential", "set", connector["name"], stdin=CREDENTIAL)
        copy.start()
        self._clients = {kind: kind.client(copy, AGENT) for kind in self.upstreams}

    async def call(self, connection, kind, effect):
        """Returns the seconds that it took."""
        self._sent.append(mark := f"mark-{next(self._numbers)}")
        proposal = self.upstreams[kind].proposal(effect, mark)
        started = time.perf_counter()
        await self._clients[kind].call(connection, *proposal)
        return time.perf_counter() - started

    def run_round(self, kind, effect, callers, calls):
        return asyncio.run(self._round(kind, effect, callers, calls))

    async def _round(self, kind, effect, callers, calls):
        """Each caller sends again as soon as it has its result. A slow round ends early, once each has had one."""
        taken, left = [], iter(range(max(calls, callers)))
        connections = [await load.Connection(self.copy.port).open() for _ in range(callers)]

        async def keep_calling(connection):
            with closing(connection):
                for _ in left:
                    taken.append(await self.call(connection, kind, effect))
                    if time.perf_counter() - started > _LONGEST_ROUND_SECONDS:
                        return

        started = time.perf_counter()
        await asyncio.gather(*map(keep_calling, connections))
        return Round(taken, len(taken), time.perf_counter() - started)

    def count_requests(self):
        """How many the upstreams got since the last count. It fails unless each call arrived exactly once."""
        requests = [request for it in self.upstreams.values() for request in it.take_requests()]
        sent, self._sent = self._sent, []
        arrived = re.findall(r"\bmark-\d+", "\n".join(requests))
        require(sorted(arrived) == sorted(sent), "a call did not arrive exactly once")
        return len(requests)
