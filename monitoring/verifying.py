"""Continuous verification. It checks new claims within seconds and all of history each day, and alerts on a breach."""

import logging
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from copy import deepcopy
from datetime import UTC, timedelta
from typing import Any
from uuid import UUID

from audit.following import Backlog, EventPage, Follower
from core import clock
from core.locks import write_transaction
from monitoring import alerts, jobs
from monitoring.detectors.base import DetectorFinding
from monitoring.effects import checking
from monitoring.effects.checking import Breach, EffectsReport
from monitoring.models import Alert, AlertItem, AlertState

logger = logging.getLogger(__name__)

DETECTOR = JOB = "verification"
INTERVAL = 5
FOLLOWER = Follower(JOB, lambda: jobs.stored_state(JOB).get(jobs.CURSORS), checking.PAGE_SIZE, agents_only=True)
_LEASE = timedelta(seconds=30)
_BETWEEN_ROUNDS = timedelta(days=1)


def step() -> bool:
    """Check a page of each chain that has grown and, if no more is left, one page of history. True if more is left."""
    if (progress := jobs.take(JOB, _LEASE)) is None:
        return False
    state, stored = progress.state, deepcopy(progress.state)
    if jobs.CURSORS not in state:  # Earlier events are left to the first daily round.
        state[jobs.CURSORS] = FOLLOWER.heads()
    pages = [FOLLOWER.read_page(backlog, checking.called_actions) for backlog in FOLLOWER.backlogs(state[jobs.CURSORS])]
    state[jobs.CURSORS] |= {page.chain: page.cursor for page in pages}
    report, agents = EffectsReport(), checking.chains()
    if not (has_more := any(page.has_more for page in pages)):
        pages += _continue_daily_round(state, agents)
    for page in pages:
        checking.check_actions(report, agents.get(page.chain, ""), page.items)
    raise_alerts(report.breaches.values())
    for cause in set(report.unchecked.values()):
        logger.warning("Some actions could not be verified. %s", cause)
    if state != stored:
        with suppress(jobs.StaleProgress), write_transaction():
            jobs.advance(progress)
    return has_more


def _continue_daily_round(state: dict[str, Any], chains: Iterable[str]) -> list[EventPage[UUID]]:
    """Read history again, to find a record that was changed after its first check. The round has its own cursors."""
    now = clock.now().timestamp()
    if not state.get("round") and now >= state.get("next_round", 0):
        state["round"], state["next_round"] = dict.fromkeys(chains, 0), now + _BETWEEN_ROUNDS.total_seconds()
    cursors, events_left, pages = state["round"], FOLLOWER.page_size, []
    while cursors and events_left > 0:
        chain, cursor = next(iter(cursors.items()))
        page = FOLLOWER.read_page(
            Backlog(chain, cursor, head=state[jobs.CURSORS].get(chain, 0)), checking.called_actions
        )
        pages.append(page)
        events_left -= page.cursor - cursor
        if page.has_more:
            cursors[chain] = page.cursor
        else:
            del cursors[chain]
    return pages


def raise_alerts(breaches: Iterable[Breach]) -> None:
    """One agent's breaches of one kind in one hour share an alert, so that one bug cannot raise thousands."""
    groups: dict[str, list[Breach]] = defaultdict(list)
    for breach in breaches:
        hour = f"{breach.at.astimezone(UTC):%Y-%m-%dT%H}"
        groups[f"{DETECTOR}:{breach.agent}:{breach.failed_checks[0].code}:{hour}"].append(breach)
    for prefix, group in groups.items():
        earlier = list(Alert.objects.filter(detector=DETECTOR, incident__startswith=prefix).order_by("pk"))
        reported = {action for alert in earlier for action in alert.actions}
        reported.update(AlertItem.objects.filter(alert__in=earlier).values_list("key", flat=True))
        new = [breach for breach in group if str(breach.action) not in reported]
        if not new:
            continue
        # A new breach must not be added to an alert that a person has closed.
        is_open = earlier and earlier[-1].state == AlertState.OPEN
        incident = earlier[-1].incident if is_open else f"{prefix}:{len(earlier)}"
        summary = f"An action was claimed that should not have been. {new[0].failed_checks[0].detail}"
        actions = tuple(str(breach.action) for breach in new)
        alerts.report(DetectorFinding(DETECTOR, incident, (new[0].agent,), summary, actions=actions))
