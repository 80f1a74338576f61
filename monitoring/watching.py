"""Following the audit log with the detectors, a moment behind the proposals and never in their way."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from itertools import chain

from agents.models import Mode, Scope
from audit.models import Event
from core.locks import write_transaction
from monitoring import alerts, jobs, reading
from monitoring.detectors.base import Finding
from monitoring.detectors.watch import Watch, memory_names
from monitoring.models import Alert, AlertState, Memory, Progress
from policies.engine.monitors import MonitorSpec
from policies.versions import current_policy

JOB = "detectors"
_LEASE = timedelta(seconds=6)
_STILL_NEWS = timedelta(minutes=10)


@dataclass
class Watcher:
    """Keeps the memories between passes, for as long as no other worker has moved on from them."""

    _watch: Watch | None = None
    _version: int = -1
    _found: dict[str, list[tuple[Finding, datetime]]] = field(default_factory=dict)
    """For each incident, one merged finding for each stretch of time that it covers."""

    def step(self) -> bool:
        """One pass. True if more of the log is left."""
        if (progress := jobs.take(JOB, _LEASE)) is None:
            return False
        reader = reading.Reader(progress.state)
        if not (events := reader.read()):
            return False
        watch, self._watch = self._watch, None  # After a pass that fails, it would be ahead of what is stored.
        if watch is None or self._version != progress.version:
            watch = Watch(dict(Memory.objects.values_list("name", "content")))
        monitors = current_policy().monitors
        self._found = {}
        for event, observations in events:
            progress.state[event.chain] = event.seq
            if event.kind == "alert.closed":  # What came before it, unread, may open that alert again.
                self._report(progress, monitors)
            with reading.passing_over(event):
                _heed_people(watch, event, reader)
                for observation in observations:
                    for finding in watch.observe(observation, monitors):
                        self._note(finding, event.at)
        self._report(progress, monitors)
        try:
            _store(progress, watch)
        except jobs.Overtaken:
            return False
        self._watch, self._version = watch, progress.version
        return reader.is_behind

    def _note(self, finding: Finding, at: datetime) -> None:
        stretches = self._found.setdefault(finding.incident, [])
        if stretches and finding.extent.since <= stretches[-1][1].timestamp():
            finding = _merged(stretches.pop()[0], finding)
        stretches.append((finding, at))

    def _report(self, progress: Progress, monitors: Mapping[str, MonitorSpec]) -> None:
        found, self._found = self._found, {}
        for finding, at in chain.from_iterable(found.values()):
            # What happened well before there were detectors is only learnt from.
            if (response := monitors[finding.detector].response) != "none" and at > progress.started_at - _STILL_NEWS:
                alerts.report(finding, response=response, at=at, places=progress.state)


def _merged(earlier: Finding, later: Finding) -> Finding:
    worst = max(later, earlier, key=lambda it: it.extent.level)
    since, enough = min(earlier.extent.since, later.extent.since), min(earlier.extent.enough, later.extent.enough)
    return replace(
        worst,
        actions=tuple(dict.fromkeys(earlier.actions + later.actions)),
        agents=tuple(dict.fromkeys(earlier.agents + later.agents)),
        extent=replace(worst.extent, since=since, enough=enough),
    )


def _heed_people(watch: Watch, event: Event, reader: reading.Reader) -> None:
    data, at = event.data, event.at.timestamp()
    if event.kind == "halt.lifted" and data["scope"] == Scope.AGENT:
        watch.loosened(data["name"], at)
    elif event.kind == "agent.mode" and data["mode"] == Mode.NORMAL:
        watch.loosened(reader.agents[data["agent"]], at)
    elif event.kind == "alert.closed" and data["state"] == AlertState.FALSE_ALARM:
        for alert in Alert.objects.filter(pk=data["alert"], state=AlertState.FALSE_ALARM):
            watch.false_alarm(alert.incident, at, read_until=alert.last_seen_at.timestamp())


def _store(progress: Progress, watch: Watch) -> None:
    rows = [Memory(name=name, content=content) for name, content in watch.changed().items()]
    with write_transaction():
        jobs.advance(progress)
        Memory.objects.bulk_create(rows, update_conflicts=True, unique_fields=["name"], update_fields=["content"])


def still_learning(agents: list[str]) -> dict[str, dict[str, str]]:
    """For each agent, the detectors that know too little of it, and what each lacks."""
    monitors = {name: it for name, it in current_policy().monitors.items() if it.response != "none"}
    names = [name for agent in agents for name in memory_names(agent)]
    watch = Watch(dict(Memory.objects.filter(name__in=names).values_list("name", "content")))
    every = current_policy().monitors
    return {
        agent: {name: it for name, it in watch.readiness(agent, every).items() if name in monitors} for agent in agents
    }
