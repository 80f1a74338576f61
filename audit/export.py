"""The log as JSON Lines, each of which holds all that is needed to check its MAC."""

import json
from collections.abc import Iterator
from datetime import datetime

from audit.chains import content, mac_before
from audit.corruption import CORRUPT_ROW_ERRORS, in_chunks
from audit.models import Event
from core.errors import Refusal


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
    for chunk in in_chunks(events, "pk", "seq", "mac"):
        for (_, seq, mac), event in chunk:
            try:
                if event is None:
                    raise ValueError
                line = json.dumps(content(event, previous) | {"mac": mac}, allow_nan=False, separators=(",", ":"))
            except CORRUPT_ROW_ERRORS:
                raise Refusal(
                    f"The export stops at {chain} #{seq}, which is spoilt. Run `secondkey audit verify`."
                ) from None
            yield line
            previous = mac
