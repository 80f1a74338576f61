"""What holds of the detectors whatever they are given, and the benchmark run small."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks import detection
from core.money import MAX_MINOR
from monitoring.detectors.base import Activity, Observation
from monitoring.detectors.destinations import destinations
from monitoring.detectors.fleet import FleetDetectors
from policies.engine.monitors import MONITORS, parse_monitor, with_defaults
from tests.monitoring.test_detectors import AGENTS, Fleet, attack

pytestmark = pytest.mark.embedded

TEXT = st.text(st.characters(), max_size=30)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.just("tool") | TEXT, inner, max_size=3),
    max_leaves=5,
)
FEW = st.sampled_from(["", "a", "b"])
OBSERVATIONS = st.builds(
    Observation,
    kind=st.sampled_from([Activity.ACTION, *Activity]),
    at=st.floats(0, 1e11) | st.floats(1e9, 1e9 + 1e5),
    agent=st.sampled_from(AGENTS) | TEXT,
    tool=FEW | TEXT,
    code=st.sampled_from(["allow", "deny", "halted"]),
    action=st.uuids().map(str),
    is_write=st.booleans(),
    amount=st.none() | st.integers(1, MAX_MINOR),
    currency=st.just("USD") | TEXT,
    thresholds=st.lists(st.integers(), max_size=2).map(tuple),
    subject=FEW,
    destinations=st.lists(FEW | TEXT, max_size=2).map(tuple),
    fingerprint=TEXT,
    size=st.integers(0, 10**18),
    reason=TEXT,
    data=JSON,
)


def extreme(end, duration):
    """Every key at one of its bounds."""

    def value(field):
        return (
            next(getattr(it, end) for it in field.metadata if hasattr(it, end)) if field.annotation is int else duration
        )

    def keys(spec):
        return {key: value(it) for key, it in spec.model_fields.items() if key not in ("detector", "response")}

    return {name: parse_monitor({"detector": name, **keys(spec)}) for name, spec in MONITORS.items()}


SETTINGS = [extreme("ge", "1s"), extreme("ge", "1h"), extreme("le", "365d"), with_defaults([])]


class Restarted:
    """A watch that is rebuilt from storage before every few calls."""

    def __init__(self, memories, every):
        self.stored, self.watch, self.every, self.calls = dict(memories), FleetDetectors(memories), every, 0

    def __getattr__(self, name):
        self.calls += 1
        if self.calls % self.every == 0:
            self.stored |= json.loads(json.dumps(self.watch.changed(), allow_nan=False, sort_keys=True))
            self.watch = FleetDetectors(self.stored)
        return getattr(self.watch, name)


@pytest.fixture(scope="module")
def eager():
    fleet = Fleet()
    fleet.monitors = {name: it.model_copy(update={"response": "none"}) for name, it in SETTINGS[0].items()}
    fleet.work(200)
    return fleet.watch.changed()


@settings(max_examples=60)
@given(st.lists(st.tuples(OBSERVATIONS, st.sampled_from(range(len(SETTINGS))), st.integers(1, 12)), max_size=10))
def test_nothing_makes_it_raise_or_store_what_it_cannot_read(eager, steps):
    steady, restarted = FleetDetectors(eager), Restarted(eager, 7)
    for seen, choice, times in steps:
        for _ in range(times):
            found = steady.observe(seen, SETTINGS[choice])
            assert restarted.observe(seen, SETTINGS[choice]) == found
        assert all(len(it.incident) < 200 for it in found)
        for watch in (steady, restarted):
            if times == 11:
                watch.reset_agent(seen.agent, seen.at)
            elif times == 12:
                watch.accept_false_alarm(found[0].incident if found else seen.tool, seen.at)
        assert steady.readiness(seen.agent, SETTINGS[choice]) == restarted.readiness(seen.agent, SETTINGS[choice])


@given(st.dictionaries(st.just("to") | TEXT, JSON))
def test_any_arguments_have_few_destinations(arguments):
    assert len(destinations(arguments)) <= 8


@pytest.mark.slow
def test_a_watch_rebuilt_at_any_point_finds_the_same():
    def scenario(fleet):
        fleet.work(700)
        for number, detector in enumerate([*MONITORS, *MONITORS]):
            incidents = attack(fleet, detector)
            if number % 3 == 1:
                fleet.watch.reset_agent("bot", fleet.at)
            elif number % 3 and incidents:
                fleet.watch.accept_false_alarm(incidents[-1], fleet.at)
            fleet.work(20)
        return fleet.found

    restarted = Fleet()
    restarted.watch = Restarted({}, 3)
    assert scenario(restarted) == scenario(Fleet())
    assert {it.detector for it in restarted.found} == MONITORS.keys()


@pytest.mark.slow
def test_the_benchmark_runs_small(tmp_path, capsys):
    call = {
        "task_id": "t",
        "step": 0,
        "user_id": "sample",
        "tool": "cancel",
        "arguments": {"id": "1"},
        "effect": "write",
    }
    (tmp_path / "calls.jsonl").write_text(json.dumps(call))
    detection.main(["--first-seed", "1", "--seeds", "1", "--days", "1", "--retail", str(tmp_path)])
    printed = capsys.readouterr().out
    assert "Caught within 20 refunds in 1 of 1 seeds: met" in printed
    assert all(name in printed for name in MONITORS)
