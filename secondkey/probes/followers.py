"""How far behind the audit log each of the standing jobs that follow it is."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import reduce
from operator import or_

from django.db.models import Q

from audit import following
from audit.chains import ADMINISTRATION
from audit.corruption import readable_values
from audit.models import Event
from monitoring import counting, verifying, watching
from monitoring.models import Progress
from notifications import routing
from notifications.models import Cursor

_CHAINS_PER_QUERY = 200


@dataclass(frozen=True)
class Lag:
    events: int
    since: datetime | None


def lags() -> dict[str, Lag]:
    """A job that has yet to begin, or has nobody to notify, is left out."""
    heads, found = following.heads(), {}
    for job, state in Progress.objects.values_list("job", "state"):
        if job == watching.JOB:
            found[job] = _lag(heads, state)
        elif job == counting.JOB and "places" in state:
            found[job] = _lag(heads, state["places"])
        elif job == verifying.JOB and "places" in state:
            found[job] = _lag(heads | {ADMINISTRATION: 0}, state["places"])
    if routing.listeners():
        found["notifications"] = _lag(heads, dict(Cursor.objects.values_list("chain", "seq")))
    return found


def _lag(heads: Mapping[str, int], places: Mapping[str, int]) -> Lag:
    behind = {chain: places.get(chain, 0) for chain, head in heads.items() if head > places.get(chain, 0)}
    unread = [Q(chain=chain, seq=place + 1) for chain, place in behind.items()]
    times = [
        at
        for start in range(0, len(unread), _CHAINS_PER_QUERY)
        for (at,) in readable_values(Event.objects.filter(reduce(or_, unread[start : start + _CHAINS_PER_QUERY])), "at")
        if at
    ]
    return Lag(sum(heads[chain] - place for chain, place in behind.items()), min(times, default=None))
