"""Running the detectors over the audit log, a moment behind the proposals."""

import heapq
import logging
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from functools import partial
from itertools import chain

from agents.models import Mode, Scope
from audit.following import Follower, is_retryable
from audit.statements import LoggedEvent, events_in
from core.locks import write_transaction
from core.statements import bound
from monitoring import alerts, jobs, statements
from monitoring.detectors.base import DetectorFinding
from monitoring.detectors.fleet import FleetDetectors, memory_names
from monitoring.models import Alert, AlertState, Memory, Progress
from monitoring.observations import OBSERVED, ObservationReader, bytes_loaded
from policies.engine.monitors import MonitorSpec
from policies.versions import current_policy

logger = logging.getLogger(__name__)

JOB = "detectors"
FOLLOWER = Follower(JOB, lambda: jobs.stored_state(JOB), page_size=300, bytes_loaded=bytes_loaded)
_KINDS = (*OBSERVED, "halt.lifted", "agent.mode", "alert.closed")
_REPORT_ATTEMPTS = 30
_MERGED_WITHIN = 1
"""Seconds. Otherwise an incident with a finding for each action would cost a report for each."""
_LEASE = timedelta(seconds=6)
_ALERTS_BEFORE_START = timedelta(minutes=10)
"""The detectors learn from events that came longer than this before their first start, but raise no alert for them."""


@dataclass
class Watcher:
    """Keeps the detectors' memory between passes, unless another worker has stored a newer one."""

    _detectors: FleetDetectors | None = None
    _version: int = -1
    _findings: dict[str, list[tuple[DetectorFinding, datetime]]] = field(default_factory=dict)
    """For each incident, one merged finding for each period that it covers."""
    _retries: deque[tuple[Callable[[], Alert], int]] = field(default_factory=deque)
    """The reports that raised an error, each with the number of its next attempt."""

    def step(self) -> bool:
        """Read a page of each chain that has grown. Returns True if more is left."""
        if not self._retries and FOLLOWER.is_caught_up():
            return False
        if (progress := jobs.take(JOB, _LEASE)) is None:
            return False
        for _ in range(len(self._retries)):
            self._try(*self._retries.popleft())
        if not (backlogs := FOLLOWER.backlogs(progress.state)):
            return False
        agent_names = statements.agent_names()
        reader = ObservationReader(agent_names)
        pages, has_more = FOLLOWER.read_pages(backlogs, lambda span: reader.read(events_in(span, _KINDS)))
        # If this pass fails, the memory is ahead of what is stored, so the next pass must load it again.
        detectors, self._detectors = self._detectors, None
        if detectors is None or self._version != progress.version:
            detectors = FleetDetectors(dict(Memory.objects.values_list("name", "content")))
        monitors = current_policy().monitors
        self._findings = {}
        for event, observations in heapq.merge(*(page.items for page in pages), key=lambda item: item[0].at):
            progress.state[event.chain] = event.seq
            if event.kind == "alert.closed":  # Findings that its closer had not seen may open that alert again.
                self._report(progress, monitors)
            with FOLLOWER.skip_on_error(event):
                _apply_human_decision(detectors, event, agent_names)
                for observation in observations:
                    for finding in detectors.observe(observation, monitors):
                        self._add(finding, event.at)
        progress.state |= {page.chain: page.cursor for page in pages}
        self._report(progress, monitors)
        try:
            _store(progress, detectors)
        except jobs.StaleProgress:
            return False
        self._detectors, self._version = detectors, progress.version
        return has_more

    def _add(self, finding: DetectorFinding, at: datetime) -> None:
        periods = self._findings.setdefault(finding.incident, [])
        if periods and finding.measurement.since <= periods[-1][1].timestamp() + _MERGED_WITHIN:
            finding = _merged(periods.pop()[0], finding)
        periods.append((finding, at))

    def _report(self, progress: Progress, monitors: Mapping[str, MonitorSpec]) -> None:
        findings, self._findings = self._findings, {}
        for finding, at in chain.from_iterable(findings.values()):
            response = monitors[finding.detector].response
            if response != "none" and at > progress.started_at - _ALERTS_BEFORE_START:
                self._try(partial(alerts.report, finding, response=response, at=at, cursors=dict(progress.state)))

    def _try(self, report: Callable[[], Alert], attempt: int = 1) -> None:
        """A report that fails holds up no other, and is tried again in the next pass."""
        try:
            report()
        except Exception as error:
            if is_retryable(error) and attempt == 1:
                raise  # The pass is not stored, so even a worker that dies now loses nothing.
            logger.exception("Could not raise an alert, in attempt %s of %s.", attempt, _REPORT_ATTEMPTS)
            if attempt < _REPORT_ATTEMPTS:
                self._retries.append((report, attempt + 1))


def _merged(earlier: DetectorFinding, later: DetectorFinding) -> DetectorFinding:
    worst = max(later, earlier, key=lambda it: it.measurement.level)
    since = min(earlier.measurement.since, later.measurement.since)
    trigger_count = min(earlier.measurement.trigger_count, later.measurement.trigger_count)
    return replace(
        worst,
        actions=tuple(dict.fromkeys(earlier.actions + later.actions)),
        agents=tuple(dict.fromkeys(earlier.agents + later.agents)),
        measurement=replace(worst.measurement, since=since, trigger_count=trigger_count),
    )


def _apply_human_decision(detectors: FleetDetectors, event: LoggedEvent, agent_names: Mapping[int, str]) -> None:
    data, at = event.data, event.at.timestamp()
    if event.kind == "halt.lifted" and data["scope"] == Scope.AGENT:
        detectors.reset_agent(data["name"], at)
    elif event.kind == "agent.mode" and data["mode"] == Mode.NORMAL:
        detectors.reset_agent(agent_names[data["agent"]], at)
    elif event.kind == "alert.closed" and data["state"] == AlertState.FALSE_ALARM:
        for alert in Alert.objects.filter(pk=data["alert"], state=AlertState.FALSE_ALARM):
            detectors.accept_false_alarm(alert.incident, at, read_until=alert.last_seen_at.timestamp())


def _store(progress: Progress, detectors: FleetDetectors) -> None:
    memories = [(name, bound(Memory, "content", content)) for name, content in detectors.changed().items()]
    with write_transaction():
        jobs.advance(progress)
        statements.store_memories(memories)


def still_learning(agents: list[str]) -> dict[str, dict[str, str]]:
    """For each agent, the detectors that know too little of it, and what each lacks."""
    monitors = current_policy().monitors
    names = [name for agent in agents for name in memory_names(agent)]
    detectors = FleetDetectors(dict(Memory.objects.filter(name__in=names).values_list("name", "content")))
    enabled = {name: monitor for name, monitor in monitors.items() if monitor.response != "none"}
    return {agent: detectors.readiness(agent, enabled) for agent in agents}
