"""The log as JSON Lines, each of which holds all that is needed to check its MAC."""

import json
from collections.abc import Iterator
from datetime import datetime

from audit.chains import content, mac_before
from audit.models import Event


def chain_names() -> list[str]:
    return list(Event.objects.order_by("chain").values_list("chain", flat=True).distinct())


def lines(chain: str, since: datetime | None = None) -> Iterator[str]:
    """From the first event at or after `since`, with no gap even where a clock was set back."""
    events = Event.objects.filter(chain=chain).order_by("seq")
    previous = ""
    if since:
        if (first := events.filter(at__gte=since).values_list("seq", flat=True).first()) is None:
            return
        events, previous = events.filter(seq__gte=first), mac_before(chain, first)
    for event in events.iterator(chunk_size=500):
        yield json.dumps(content(event, previous) | {"mac": event.mac}, allow_nan=False, separators=(",", ":"))
        previous = event.mac
