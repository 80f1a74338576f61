"""Following the audit log with the detectors, a moment behind the proposals and never in their way."""

from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from agents.models import Mode, Scope
from audit.models import Event
from core.locks import writing
from monitoring import alerts, jobs, reading
from monitoring.detectors.base import Finding
from monitoring.detectors.watch import Watch, memory_names
from monitoring.models import Alert, AlertState, Memory, Progress
from policies.versions import current_policy

JOB = "detectors"
_LEASE = timedelta(seconds=6)
_STILL_NEWS = timedelta(minutes=10)


@dataclass
class Watcher:
    """Keeps the memories between passes, for as long as no other worker has moved on from them."""

    _watch: Watch | None = None
    _version: int = -1
    _found: dict[str, tuple[Finding, datetime]] = field(default_factory=dict)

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
            with reading.passing_over(event):
                _heed_people(watch, event, reader)
                for observation in observations:
                    for finding in watch.observe(observation, monitors):
                        self._note(finding, event.at)
        for finding, at in self._found.values():
            # What happened well before there were detectors is only learnt from.
            if (response := monitors[finding.detector].response) != "none" and at > progress.started_at - _STILL_NEWS:
                alerts.report(finding, response=response, at=at)
        try:
            _store(progress, watch)
        except jobs.Overtaken:
            return False
        self._watch, self._version = watch, progress.version
        return reader.is_behind

    def _note(self, finding: Finding, at: datetime) -> None:
        if earlier := self._found.get(finding.incident):
            actions = dict.fromkeys((*earlier[0].actions, *finding.actions))
            agents = dict.fromkeys((*earlier[0].agents, *finding.agents))
            finding = replace(finding, actions=tuple(actions)[: alerts.MOST_LINKED], agents=tuple(agents))
        self._found[finding.incident] = finding, at


def _heed_people(watch: Watch, event: Event, reader: reading.Reader) -> None:
    data, at = event.data, event.at.timestamp()
    if event.kind == "halt.lifted" and data["scope"] == Scope.AGENT:
        watch.loosened(data["name"], at)
    elif event.kind == "agent.mode" and data["mode"] == Mode.NORMAL:
        watch.loosened(reader.agents[data["agent"]], at)
    elif event.kind == "alert.closed" and data["state"] == AlertState.FALSE_ALARM:
        for incident in Alert.objects.filter(pk=data["alert"]).values_list("incident", flat=True):
            watch.false_alarm(incident, at)


def _store(progress: Progress, watch: Watch) -> None:
    rows = [Memory(name=name, content=content) for name, content in watch.changed().items()]
    with writing():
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
