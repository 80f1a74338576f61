"""Standing verification: new claims within seconds, all of history again each day, and an alert for a breach."""

import logging
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, timedelta
from typing import Any

from audit import checkpoints, following
from core import clock
from core.locks import write_transaction
from monitoring import alerts, jobs
from monitoring.detectors.base import Finding
from monitoring.effects import checking
from monitoring.effects.checking import Breach, EffectsReport
from monitoring.models import Alert, AlertItem, AlertState

logger = logging.getLogger(__name__)

DETECTOR = JOB = "verification"
INTERVAL = 5
_LEASE = timedelta(seconds=30)
_BETWEEN_ROUNDS = timedelta(days=1)


def step() -> bool:
    """A page of each chain that has grown, then, once those are caught up, one page of the round through history."""
    if (progress := jobs.take(JOB, _LEASE)) is None:
        return False
    state, agents, report = progress.state, checking.chains(), EffectsReport()
    before = repr(state)
    if "places" not in state:  # What came before the first step is left to the first round.
        state["places"] = {chain: head["seq"] for chain, head in checkpoints.heads().items() if chain in agents}
    places, is_behind = state["places"], False
    for chain in agents.keys() & following.behind(places):
        place = places.get(chain, 0)
        places[chain] = checking.check_page(report, chain, agents[chain], place)
        is_behind |= places[chain] - place >= checking.PAGE
    if not is_behind:
        _go_round(state, agents, report)
    raise_alerts(report.breaches.values())
    for cause in set(report.unchecked.values()):
        logger.warning("Some actions could not be verified. %s", cause)
    if repr(state) != before:
        with suppress(jobs.Overtaken), write_transaction():
            jobs.advance(progress)
    return is_behind


def _go_round(state: dict[str, Any], agents: dict[str, str], report: EffectsReport) -> None:
    """This finds a record that was changed after it had been checked."""
    now = clock.now().timestamp()
    if not state.get("round") and now >= state.get("next_round", 0):
        state["round"], state["next_round"] = dict.fromkeys(agents, 0), now + _BETWEEN_ROUNDS.total_seconds()
    left, room = state["round"], checking.PAGE
    while left and room > 0:
        chain, place = next(iter(left.items()))
        left[chain] = checking.check_page(report, chain, agents.get(chain, ""), place)
        room -= left[chain] - place
        if left[chain] - place < checking.PAGE:
            del left[chain]


def raise_alerts(breaches: Iterable[Breach]) -> None:
    """One agent's breaches of one kind in one hour share an alert, so that one fault cannot raise thousands."""
    alike: dict[str, list[Breach]] = defaultdict(list)
    for breach in breaches:
        alike[f"{DETECTOR}:{breach.agent}:{breach.flaws[0].code}:{breach.at.astimezone(UTC):%Y-%m-%dT%H}"].append(
            breach
        )
    for stem, found in alike.items():
        earlier = list(Alert.objects.filter(detector=DETECTOR, incident__startswith=stem).order_by("pk"))
        told = {action for alert in earlier for action in alert.actions}
        told.update(AlertItem.objects.filter(alert__in=earlier).values_list("key", flat=True))
        news = [breach for breach in found if str(breach.action) not in told]
        if not news:
            continue
        # Nothing new may slip into an alert that a person has closed.
        is_open = earlier and earlier[-1].state == AlertState.OPEN
        incident = earlier[-1].incident if is_open else f"{stem}:{len(earlier)}"
        summary = f"An action was claimed that should not have been. {news[0].flaws[0].detail}"
        actions = tuple(str(breach.action) for breach in news)
        alerts.report(Finding(DETECTOR, incident, (news[0].agent,), summary, actions=actions))
