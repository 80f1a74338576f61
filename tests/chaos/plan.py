"""The faults of a run, from its seed. The seed fixes what is done and in which order, but not the timing."""

import random
from dataclasses import dataclass

RECEIVER = ("receiver-hangs", "receiver-fails", "receiver-drops")
ADMINISTRATION = ("halt-agent", "halt-all", "tighten-policy")
EMBEDDED = ("kill-server", "kill-server-in-call", "freeze-server", *RECEIVER, *ADMINISTRATION)
SERVER = (
    "kill-web",
    "freeze-web",
    "kill-worker",
    "kill-worker-in-call",
    "freeze-worker",
    "restart-redis",
    "empty-redis",
    "repeat-tasks",
    "restart-postgres",
    "abort-postgres",
    "kill-postgres",
    "freeze-postgres",
    *RECEIVER,
    *ADMINISTRATION,
)
CONNECTORS = ("bank", "post")
"""The first deduplicates, and the second does not."""


@dataclass(frozen=True)
class Fault:
    kind: str
    which: int = 0
    """Of two processes, or of the two connectors."""
    seconds: float = 0
    overlaps: bool = False
    """The next fault does not wait for this one to end."""


def plan(seed, count, *, embedded, grace):
    """Every kind comes once before any comes twice. Some freezes outlast `grace`, and so a worker's claims."""
    chance, faults = random.Random(f"plan {seed}"), []
    kinds = EMBEDDED if embedded else SERVER
    while len(faults) < count:
        for kind in chance.sample(kinds, len(kinds)):
            seconds = chance.uniform(0.2, 2)
            if kind == "freeze-postgres":
                seconds += chance.choice((0, 4))
            is_long = kind == "freeze-worker" and chance.random() < 0.3
            seconds += (grace + 3) * is_long
            faults.append(Fault(kind, chance.randrange(2), round(seconds, 1), chance.random() < 0.4))
    return faults[:count]
