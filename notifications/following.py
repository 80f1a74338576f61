"""Following the audit log, and turning its events into notices."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from django.db.models import QuerySet

from approvals.models import Action
from audit.chains import ADMINISTRATION
from audit.following import Backlog, Follower
from audit.models import Event
from core import clock
from core.locks import write_transaction
from notifications import routing
from notifications.models import Channel, Cursor, FleetNotice, Notice


def _cursors() -> dict[str, int]:
    return dict(Cursor.objects.values_list("chain", "seq"))


# A page is small, so that storing its notices never keeps SQLite's one writer from a decision for long.
FOLLOWER = Follower(
    "notifications", lambda: _cursors() if Channel.objects.filter(active=True).exists() else None, page_size=200
)


def read_log() -> bool:
    """Read a page of each chain that has grown. Returns True if more is left."""
    backlogs = FOLLOWER.backlogs(_cursors())
    if not backlogs or not (listeners := routing.listeners()):
        return False
    has_more = [read_page(backlog, listeners) for backlog in backlogs]
    return any(has_more)


def read_page(backlog: Backlog, listeners: Sequence[routing.Listener]) -> bool:
    """Of several workers that read the same page, only the one that moves the cursor stores its notices."""
    page = FOLLOWER.read_page(_without_old_events(backlog, listeners), partial(_notices, listeners=listeners))
    with write_transaction():
        if not backlog.cursor:
            Cursor.objects.bulk_create([Cursor(chain=backlog.chain)], ignore_conflicts=True)
        if Cursor.objects.filter(chain=backlog.chain, seq=backlog.cursor).update(seq=page.cursor):
            Notice.objects.bulk_create([it for it in page.items if isinstance(it, Notice)], ignore_conflicts=True)
            FleetNotice.objects.bulk_create([it for it in page.items if isinstance(it, FleetNotice)])
    return page.has_more


def _without_old_events(backlog: Backlog, listeners: Sequence[routing.Listener]) -> Backlog:
    """The log is not read while there is no channel, so the first channel may find years of events to skip."""
    earliest = min(listener.channel.since for listener in listeners)
    old = Event.objects.filter(chain=backlog.chain, seq__lte=backlog.head, at__lt=earliest)
    end_of_page = backlog.cursor + FOLLOWER.page_size
    if end_of_page < backlog.head and old.filter(seq=end_of_page).exists():
        return replace(backlog, cursor=old.values_list("seq", flat=True).latest("seq"))
    return backlog


def _notices(events: QuerySet[Event], listeners: Sequence[routing.Listener]) -> Iterator[Notice | FleetNotice]:
    action_ids = {event.action_id for event in events if event.action_id}
    actions = Action.objects.select_related("agent").defer("arguments", "facts", "reason", "result").in_bulk(action_ids)
    now = clock.now()
    for event in events:
        if event.chain == ADMINISTRATION:
            yield from routing.fleet_notices(event, listeners, now)
        elif event.action_id in actions and "status" in event.data:
            yield from routing.action_notices(event, actions[event.action_id], listeners, now)
