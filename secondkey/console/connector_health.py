"""Which connectors are holding work back, for people."""

from dataclasses import dataclass
from datetime import datetime

from approvals.models import Action
from connectors import traffic
from connectors.models import Breaker
from policies.versions import current_policy


@dataclass(frozen=True)
class Trouble:
    connector: str
    since: datetime
    error: str
    held: int


def troubles() -> list[Trouble]:
    if not Breaker.objects.exists():
        return []
    return [
        Trouble(name, breaker.since, breaker.error, Action.objects.filter(held_by=name).count())
        for name, breaker in sorted(traffic.open_breakers(current_policy().connectors.values()).items())
    ]
