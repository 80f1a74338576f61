"""Continuous verification. It checks new claims within seconds and all of history each day, and alerts on a breach."""

import logging
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, timedelta
from typing import Any
from uuid import UUID

from audit.following import BYTES_PER_STEP, Backlog, EventPage, Follower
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
FOLLOWER = Follower(JOB, lambda: jobs.stored_cursors(JOB), checking.PAGE_SIZE, checking.bytes_loaded, agents_only=True)
_LEASE = timedelta(seconds=30)
_BETWEEN_ROUNDS = timedelta(days=1)
_ROUND_STEPS_PER_INTERVAL = 3
_ROUND_CHAINS_PER_STEP = 10


def step() -> bool:
    """Check a page of each chain that has grown or, in the daily round, of history. True if more is due now."""
    if _is_idle() or (progress := jobs.take(JOB, _LEASE)) is None:
        return False
    state = progress.state
    if jobs.CURSORS not in state:  # Earlier events are left to the first daily round.
        state[jobs.CURSORS] = FOLLOWER.heads()
    pages, has_more = FOLLOWER.read_pages(FOLLOWER.backlogs(state[jobs.CURSORS]), checking.called_actions)
    state[jobs.CURSORS] |= {page.chain: page.cursor for page in pages}
    report, agents = EffectsReport(), checking.chains()
    checking.check_actions(report, {action: agents.get(page.chain, "") for page in pages for action in page.items})
    if not has_more:
        for page in _continue_daily_round(state):
            checking.check_actions(report, dict.fromkeys(page.items, agents.get(page.chain, "")))
        has_more = bool(state["round"] and progress.version % _ROUND_STEPS_PER_INTERVAL)
    raise_alerts(report.breaches.values())
    for cause in set(report.unchecked.values()):
        logger.warning("Some actions could not be verified. %s", cause)
    with suppress(jobs.StaleProgress), write_transaction():
        jobs.advance(progress)
    return has_more


def _is_idle() -> bool:
    state = jobs.stored_state(JOB) or {}
    if state.get("round") or clock.now().timestamp() >= state.get("next_round", 0):
        return False
    return not FOLLOWER.backlogs(state[jobs.CURSORS])


def _continue_daily_round(state: dict[str, Any]) -> list[EventPage[UUID]]:
    """Read history again, to find a record that was changed after its first check. The round has its own cursors."""
    now, heads = clock.now().timestamp(), state[jobs.CURSORS]
    if not state.get("round") and now >= state.get("next_round", 0):
        state["round"], state["next_round"] = dict.fromkeys(heads, 0), now + _BETWEEN_ROUNDS.total_seconds()
    cursors = state["round"]
    events_left, pages = FOLLOWER.page_size, list[EventPage[UUID]]()
    # Short chains share a step.
    while cursors and events_left > 0 and len(pages) < _ROUND_CHAINS_PER_STEP:
        chain, cursor = next(iter(cursors.items()))
        page = FOLLOWER.read_page(Backlog(chain, cursor, heads.get(chain, 0)), checking.called_actions)
        pages.append(page)
        events_left -= page.cursor - cursor
        del cursors[chain]
        if page.has_more:
            cursors[chain] = page.cursor  # At the end, so that the other chains have their turn.
        if page.has_more or sum(it.size for it in pages) > BYTES_PER_STEP:
            break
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
