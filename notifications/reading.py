"""Following the audit chains, each from its own cursor, and turning their events into notices."""

from collections.abc import Sequence

from django.db import connection

from approvals.models import Action
from audit import following
from audit.chains import ADMINISTRATION
from audit.corruption import LAST_POSITION, readable
from audit.models import Event
from core import clock
from core.locks import write_transaction
from notifications import fleet_routing, routing
from notifications.models import Cursor, FleetNotice, Notice

# Few enough that storing their notices never keeps SQLite's one writer from a decision for long.
PAGE = 200

_BEHIND = f"""
    SELECT heads.name, COALESCE(place.seq, 0)
    FROM ({following.HEADS}) AS heads
    LEFT JOIN notifications_cursor AS place ON place.chain = heads.name
    WHERE heads.head > COALESCE(place.seq, 0)
"""


def read_log() -> bool:
    """Read a page of each chain that has grown, so that a flood keeps no other agent waiting. True if more is left."""
    with connection.cursor() as cursor:
        cursor.execute(_BEHIND)
        behind = cursor.fetchall()
    if not behind or not (audience := routing.listeners()):
        return False
    counts = [_read_page(chain, seq, audience) for chain, seq in behind]
    return PAGE in counts


def _read_page(chain: str, seq: int, audience: Sequence[routing.Listener]) -> int:
    events = following.page(chain, seq, PAGE)
    earliest = min(listener.channel.since for listener in audience)
    if events[-1].at < earliest:
        # Chains are not read while there is no channel, so the first one may find years to pass over.
        old = Event.objects.filter(chain=chain, seq__range=(events[-1].seq, LAST_POSITION), at__lt=earliest)
        _store(chain, seq, old.order_by("seq").values_list("seq", flat=True).last() or events[-1].seq, [])
        return len(events)
    concerned = Action.objects.select_related("agent").defer("arguments", "facts", "reason", "result")
    action_ids = list({event.action_id for event in events if event.action_id})
    actions, now = {it.pk: it for it in readable(concerned, action_ids) if it}, clock.now()
    notices: list[Notice] = []
    news: list[FleetNotice] = []
    for event in events:
        with following.passing_over(event, "notifier"):
            if chain == ADMINISTRATION:
                news += fleet_routing.notices(event, audience, now)
            elif event.action_id in actions and "status" in event.data:
                notices += routing.notices(event, actions[event.action_id], audience, now)
    _store(chain, seq, events[-1].seq, notices, news)
    return len(events)


def _store(chain: str, seq: int, reached: int, notices: list[Notice], news: Sequence[FleetNotice] = ()) -> None:
    """Of several workers that read the same page, only the one that moves the cursor keeps its notices."""
    with write_transaction():
        if not seq:
            Cursor.objects.bulk_create([Cursor(chain=chain)], ignore_conflicts=True)
        if Cursor.objects.filter(chain=chain, seq=seq).update(seq=reached):
            Notice.objects.bulk_create(notices, ignore_conflicts=True)
            FleetNotice.objects.bulk_create(news)
