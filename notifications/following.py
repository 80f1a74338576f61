"""Following the audit log, and turning its events into notices."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from approvals.models import Action
from audit.chains import ADMINISTRATION
from audit.following import Backlog, Follower
from audit.models import Event
from audit.statements import IN_SPAN, Span, events_where
from core import clock
from core.locks import write_transaction
from notifications import routing, statements
from notifications.models import FleetNotice, Notice

# A page is small, so that storing its notices never keeps SQLite's one writer from a decision for long.
FOLLOWER = Follower(
    "notifications", lambda: statements.cursors() if statements.active_channels() else None, page_size=300
)


def read_log() -> bool:
    """Read a page of each chain that has grown. Returns True if more is left."""
    backlogs = FOLLOWER.backlogs(statements.cursors())
    if not backlogs or not (listeners := routing.listeners()):
        return False
    return read_pages(backlogs, listeners)


def read_pages(backlogs: Sequence[Backlog], listeners: Sequence[routing.Listener]) -> bool:
    """Of several workers that read the same page, only the one that moves the cursor stores its notices."""
    recent = [_without_old_events(backlog, listeners) for backlog in backlogs]
    pages, has_more = FOLLOWER.read_pages(recent, partial(_notices, listeners=listeners))
    starts = {backlog.chain: backlog.cursor for backlog in backlogs}
    with write_transaction():
        # In one order, so that two workers cannot deadlock.
        for page in sorted(pages, key=lambda it: it.chain):
            if not statements.move_cursor(page.chain, starts[page.chain], page.cursor):
                has_more = True  # The other worker's page may have been shorter.
            elif page.items:
                Notice.objects.bulk_create([it for it in page.items if isinstance(it, Notice)], ignore_conflicts=True)
                FleetNotice.objects.bulk_create([it for it in page.items if isinstance(it, FleetNotice)])
    return has_more


def _without_old_events(backlog: Backlog, listeners: Sequence[routing.Listener]) -> Backlog:
    """The log is not read while there is no channel, so the first channel may find years of events to skip."""
    if (end_of_page := backlog.cursor + FOLLOWER.page_size) >= backlog.head:
        return backlog
    earliest = min(listener.channel.since for listener in listeners)
    old = Event.objects.filter(chain=backlog.chain, seq__lte=backlog.head, at__lt=earliest)
    if old.filter(seq=end_of_page).exists():
        return replace(backlog, cursor=old.values_list("seq", flat=True).latest("seq"))
    return backlog


def _notices(span: Span, listeners: Sequence[routing.Listener]) -> Iterator[Notice | FleetNotice]:
    events, now = events_where(IN_SPAN, span), clock.now()
    if span.chain == ADMINISTRATION:
        for event in events:
            yield from routing.fleet_notices(event, listeners, now)
    elif events := [event for event in events if routing.may_notify(event, listeners)]:
        routed = Action.objects.select_related("agent").only(*routing.COLUMNS)
        actions = routed.in_bulk({event.action_id for event in events})
        for event in events:
            if event.action_id in actions:
                yield from routing.action_notices(event, actions[event.action_id], listeners, now)
