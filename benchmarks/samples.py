"""Timing something again and again while the server is under strain, where a failure is a result too."""

import asyncio
import time
from collections import Counter
from contextlib import closing
from dataclasses import dataclass, field

from benchmarks.figures import spread
from benchmarks.scale.load import Connection


@dataclass
class Samples:
    taken: list[float] = field(default_factory=list)
    failures: Counter = field(default_factory=Counter)

    async def take(self, ask, connection):
        """Times `ask(connection)`, and returns whether it worked."""
        started = time.perf_counter()
        try:
            await ask(connection)
        except (OSError, EOFError, SystemExit) as error:  # The last is from `require`.
            self.failures[str(error).removeprefix("FAILED: ")[:80] or type(error).__name__] += 1
            connection.close()
            return False
        self.taken.append(time.perf_counter() - started)
        return True

    async def repeat(self, ask, port, pause, goes_on):
        with closing(Connection(port)) as connection:
            while goes_on():
                await self.take(ask, connection)
                await asyncio.sleep(pause)
        return self

    def are_within(self, seconds):
        return not self.failures and max(self.taken) <= seconds

    def __str__(self):
        failures = (f"{count} FAILED ({cause})" for cause, count in self.failures.most_common(3))
        return "; ".join([spread(self.taken) if self.taken else "no samples", *failures])


def for_seconds(seconds):
    deadline = time.monotonic() + seconds
    return lambda: time.monotonic() < deadline
