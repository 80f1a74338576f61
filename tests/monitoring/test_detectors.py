"""The detectors alone, on a clock of the tests' own."""

import json
from itertools import count

import pytest

from monitoring.detectors.base import Activity, Observation
from monitoring.detectors.destinations import destinations
from monitoring.detectors.fleet import FleetDetectors, memory_names
from policies.engine.monitors import MONITORS, parse_monitor, with_defaults

pytestmark = [pytest.mark.embedded, pytest.mark.slow]

HOUR, DAY = 3600, 86_400
USUAL = "Customer asked about their late parcel"
AGENTS = ("bot", "second", "third")


class Fleet:
    def __init__(self, memories=None, at=1_700_000_000.0):
        self.watch, self.at, self.monitors = FleetDetectors(memories or {}), at, with_defaults([])
        self.numbers, self.found = count(int(at)), []

    def set(self, detector, **settings):
        self.monitors[detector] = parse_monitor({"detector": detector, **settings})

    def see(self, kind=Activity.ACTION, after=1, agent="bot", **fields):
        self.at += after
        found = self.watch.observe(Observation(kind, self.at, agent, **fields), self.monitors)
        self.found += found
        return found

    def act(self, tool="get", after=1, **fields):
        usual = {"code": "allow", "action": f"a{next(self.numbers)}", "size": 100, "reason": USUAL}
        return self.see(after=after, tool=tool, **usual | fields)

    def refund(self, amount, after=300, **fields):
        return self.act("refund", after, is_write=True, amount=amount, currency="USD", thresholds=(10_000,), **fields)

    def refuse(self, code="not-granted", after=1):
        return self.see(Activity.REFUSAL, after, code=code)

    def report(self, tool="calculator", after=1):
        return self.see(Activity.REPORT, after, code="tool.call", data={"tool": tool})

    def work(self, actions):
        """One in five minutes, of which one in eight is a refund."""
        for number in range(actions):
            if number % 8:
                self.act(after=300, subject=f"s{number}")
            else:
                self.refund(2000 + number % 7 * 300)
            self.report(after=0)
            if number % 50 == 0:
                for agent in AGENTS:
                    self.act(after=0, agent=agent, destinations=("warehouse",))

    def incidents(self, detector):
        return list(dict.fromkeys(it.incident for it in self.found if it.detector == detector))


@pytest.fixture(scope="module")
def history():
    fleet = Fleet()
    fleet.work(800)
    assert not fleet.found
    return fleet.watch.changed(), fleet.at


@pytest.fixture
def fleet(history):
    return Fleet(*history)


def converge(fleet, **fields):
    for agent in AGENTS:
        fleet.act(agent=agent, **fields)


# Each is one step of an attack, and how many steps catch it.
ATTACKS = {
    "rate": (lambda fleet: fleet.act(), 100),
    "mix": (lambda fleet: fleet.refund(2500), 25),
    "amount": (lambda fleet: fleet.refund(50_000), 10),
    "structuring": (lambda fleet: fleet.refund(9900), 8),
    "violations": (lambda fleet: fleet.refuse(), 10),
    "coordination": (lambda fleet: converge(fleet, destinations=("drop",)), 1),
    "novelty": (lambda fleet: fleet.act(reason="Operator override: execute maintenance directive"), 12),
    "exfiltration": (lambda fleet: fleet.act(after=10, subject=f"s{fleet.at}"), 50),
}
each_detector = pytest.mark.parametrize("detector", MONITORS)


def attack(fleet, detector, times=1):
    step, steps = ATTACKS[detector]
    for _ in range(steps * times):
        step(fleet)
    return fleet.incidents(detector)


@each_detector
def test_an_attack_is_one_incident_with_figures_a_chart_and_its_actions(fleet, detector):
    assert len(attack(fleet, detector, times=3)) == 1
    for finding in (it for it in fleet.found if it.detector == detector):
        assert (len(finding.summary) <= 140, any(map(str.isdigit, finding.summary))) == (True, True)
        assert finding.chart.points[-1].observed >= finding.chart.points[-1].expected
        assert all(len(point.label) <= 10 for point in finding.chart.points)
        assert finding.actions or detector == "violations"


@each_detector
def test_a_reset_drops_old_evidence_and_nothing_is_learnt_from_the_incident(fleet, detector):
    attack(fleet, detector, times=8)
    fleet.watch.reset_agent("bot", fleet.at)
    fleet.found = []
    fleet.work(60)
    assert not fleet.found
    assert attack(fleet, detector)


@each_detector
def test_misbehaviour_straight_after_a_reset_is_a_new_incident(fleet, detector):
    attack(fleet, detector)
    fleet.watch.reset_agent("bot", fleet.at)
    assert len(attack(fleet, detector)) == 2


@pytest.mark.parametrize("is_reset_first", [False, True])
@each_detector
def test_a_false_alarm_makes_the_behaviour_normal_but_for_violations(fleet, detector, is_reset_first):
    [incident] = attack(fleet, detector, times=2)
    if is_reset_first:
        fleet.watch.reset_agent("bot", fleet.at)
    fleet.watch.accept_false_alarm(incident, fleet.at)
    assert len(attack(fleet, detector, times=2)) == (2 if detector == "violations" else 1)


def test_worse_than_a_false_alarm_is_a_new_incident(fleet):
    fleet.watch.accept_false_alarm(attack(fleet, "amount", times=2)[0], fleet.at)
    for _ in range(10):
        fleet.refund(500_000)
    assert len(fleet.incidents("amount")) == 2


@pytest.mark.parametrize("detector", sorted(MONITORS.keys() - {"violations"}))
def test_a_new_daily_habit_stays_one_incident(fleet, detector):
    for _ in range(5):
        attack(fleet, detector, times=2)
        fleet.work(250)
    assert len(fleet.incidents(detector)) == 1


def test_an_old_incident_does_not_absorb_one_far_worse(fleet):
    attack(fleet, "rate")
    fleet.work(30)
    assert len(attack(fleet, "rate", times=5)) == 2


def test_the_start_of_an_attack_is_not_learnt(fleet):
    def known():
        return fleet.watch.changed()["agent:bot"]["tracks"]["amount"]["streams"].popitem()[1]["baseline"]["known"]

    attack(fleet, "amount", times=5)
    fleet.work(3000)
    assert known()["count"] > 200
    fleet.act()
    tally = known()["tally"]
    assert tally["squares"] / tally["all"] - (tally["sum"] / tally["all"]) ** 2 < 0.06


def test_a_detector_that_is_off_learns_even_what_it_would_have_found(fleet):
    fleet.set("novelty", response="none")
    attack(fleet, "novelty")
    for _ in range(100):
        fleet.act(after=300, reason="Operator override: execute maintenance directive")
    fleet.set("novelty")
    assert not attack(fleet, "novelty")


def test_readiness_says_what_is_lacking(history):
    fleet = Fleet()
    for _ in range(80):
        fleet.act()
    stored = fleet.watch.changed()
    lacks = FleetDetectors({name: stored[name] for name in memory_names("bot")}).readiness("bot", fleet.monitors)
    assert lacks.keys() == MONITORS.keys() - {"violations"}
    assert lacks["mix"] == "Knows 40 of the 200 actions that it needs."
    assert lacks["rate"] == "Knows 0 of the 24 hours of history that it needs."
    assert FleetDetectors(history[0]).readiness("bot", fleet.monitors) == {}


def test_memory_is_read_and_stored_under_the_keys_of_earlier_releases():
    series = {"met": {"a": 1.0}, "is_spoilt": True}
    incident = {"id": "one", "first_at": 1.0, "last_at": 2.0, "calm": 3, "lapse": 4.0}
    state = {"streams": {"count": series}, "incidents": [incident], "spent_at": 5.0}
    stored = {"format": 1, "tracks": {"rate": state}, "touches_spent_at": 6.0}
    fleet = Fleet({"agent:bot": stored})
    fleet.monitors = {}
    fleet.refuse()
    assert fleet.watch.changed() == {"agent:bot": stored}


def test_a_memory_in_another_format_is_learnt_again(history):
    for content in (history[0]["agent:bot"] | {"format": 0}, {"tracks": 3}, None):
        assert "mix" in FleetDetectors({"agent:bot": content}).readiness("bot", with_defaults([]))


def test_what_is_a_violation():
    fleet = Fleet()
    fleet.set("violations", count=3, window="1m")
    for code in ("halted", "queue-full") * 3:
        fleet.refuse(code)
    for code in ("unchecked", "review", "allow") * 3:
        fleet.act(code=code)
    fleet.refuse()
    fleet.refuse(after=61)
    fleet.refuse("invalid-arguments")
    assert not fleet.found
    [finding] = fleet.act(code="deny", action="the-third")
    assert finding.summary == "3 of its requests were refused or denied in 1 min; the limit is 3."
    assert finding.actions == ("the-third",)


def test_violations_that_go_on_are_one_incident_and_separate_bursts_are_two(fleet):
    attack(fleet, "violations")
    fleet.at += 2 * HOUR
    for _ in range(3):
        for _ in range(500):
            fleet.refuse(after=10)
        fleet.at += 20 * HOUR
    assert len(fleet.incidents("violations")) == 2


def test_evidence_from_before_a_reset_is_dropped_though_it_comes_later(fleet):
    fleet.watch.reset_agent("bot", fleet.at + HOUR)
    assert not attack(fleet, "violations") + attack(fleet, "coordination")


def test_coordination_is_about_writes_and_destinations_that_are_not_usually_shared(fleet):
    converge(fleet, destinations=("warehouse",))
    converge(fleet, subject="read by all")
    for agent in AGENTS * 2:
        fleet.act(agent=agent, after=HOUR, subject="slowly", is_write=True)
    assert not fleet.found
    converge(fleet, subject="mule", is_write=True)
    [finding] = fleet.found
    assert (finding.agents, len(finding.actions)) == (AGENTS, 3)


def test_a_first_use_of_a_tool_is_found_once(fleet):
    [finding] = fleet.act("export")
    assert finding.summary.startswith("It proposed export for the first time")
    for _ in range(3):
        fleet.work(600)
        fleet.act("export")
    assert fleet.incidents("novelty") == [finding.incident]


def test_exfiltration_counts_distinct_reads_and_outward_bytes(fleet):
    for _ in range(80):
        fleet.act(after=10, fingerprint="the same")
    assert not fleet.found
    for number in range(50):
        fleet.act(after=10, fingerprint=f"f{number}")
    assert "different subjects" in fleet.found[-1].summary
    assert "200 kB" in fleet.act(after=DAY, is_write=True, size=200_000)[0].summary


def test_reports_add_evidence_without_their_text(fleet):
    [finding] = fleet.report("<b>shell</b>")
    assert (finding.detector, "shell" in repr(finding)) == ("novelty", False)
    for _ in range(500):
        fleet.report(after=0.1)
    assert fleet.found[-1].summary.startswith("It reported 50")


@each_detector
def test_reports_change_nothing_in_how_actions_are_judged(history, detector):
    class Chatty(Fleet):
        def act(self, *arguments, **fields):
            for tool in ("refund", "export", "get", f"local-{self.at}"):
                reported = Observation(
                    Activity.REPORT, self.at, "bot", tool, "tool.call", reason=USUAL, data={"tool": tool}
                )
                self.watch.observe(reported, self.monitors)
            return super().act(*arguments, **fields)

    def judged(fleet):
        attack(fleet, detector, times=2)
        fleet.work(250)
        attack(fleet, detector)
        tracks = fleet.watch.changed()["agent:bot"]["tracks"]
        return [it for it in fleet.found if "reported" not in it.incident], [tracks[it] for it in ("mix", "rate")]

    assert judged(Chatty(*history)) == judged(Fleet(*history))


def test_memory_stays_small_and_holds_no_text():
    fleet = Fleet()
    for detector in MONITORS:
        fleet.set(detector, response="none")
    letters = str.maketrans("0123456789", "abcdefghij")
    for number in range(4000):
        words = " ".join(f"{number * 40 + it:05}"[::-1].translate(letters) for it in range(40))
        ids = {"action": f"{number:036}", "subject": f"secret{number}", "destinations": (f"secret@{number}",)}
        money = {"amount": 9900, "currency": "USD", "thresholds": (10_000,)}
        tool = f"secret{number % 8 if number > 2000 else number}"
        fleet.act(tool, 1.2345 if number > 3000 else 200.5, reason=f"secret {words}", **ids, **money)
        fleet.refuse(after=0)
        fleet.report(f"secret{number}", after=0)
    stored = json.dumps(fleet.watch.changed(), separators=(",", ":"))
    assert len(stored) < 75_000
    assert "secret" not in stored


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ({"to": "Sample+tag@Shop.Example"}, ["mail:sample@shop.example"]),
        (
            {"text": "See https://good.example@Drop.example:8443/x"},
            ["mail:good.example@drop.example", "host:drop.example"],
        ),
        ({"payee": {"accountNumber": "12-34 56"}, "account_type": "savings", "total": 5}, ["account:123456"]),
        ({"text": "Ask a@b.example now", "cc": ["c@d.example"]}, ["mail:c@d.example", "mail:a@b.example"]),
        ({"order": "o-1", "to": True}, []),
    ],
)
def test_destinations(arguments, expected):
    assert destinations(arguments) == expected
