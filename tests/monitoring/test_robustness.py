"""Monitoring keeps working with large, odd and stale input."""

import html
import re
import tracemalloc

import pytest
from django.contrib.auth.models import Group, User
from django.db import OperationalError, ProgrammingError, connection
from django.test.utils import CaptureQueriesContext

from agents.models import Agent, Halt
from approvals.lifecycle import supervising
from approvals.models import Action
from audit import following
from audit.actors import COMMAND_LINE, MONITOR
from audit.models import Event
from core import clock
from core.locks import Busy
from monitoring import alerts, counting
from monitoring.detectors import destinations, observing, rate
from monitoring.detectors.base import DetectorFinding
from monitoring.models import Alert, Progress
from monitoring.watching import Watcher
from notifications.following import read_log
from notifications.models import Channel, Cursor, Notice
from tests.harness.text import without_random_values
from tests.monitoring.test_runs import note, page, report

HALTING = "monitors: [{detector: violations, response: halt, count: 3}]"


def misbehave(agent):
    for _ in range(3):
        agent.send("drop_tables", {})


def alert_on(detector="violations", actions=()):
    return alerts.report(DetectorFinding(detector, "sample", ("bot",), "A sample.", actions=actions))


@pytest.mark.embedded
@pytest.mark.parametrize(
    "send", [lambda bot: report(bot, *[note("x" * 60_000)] * 5), lambda bot: bot.message("x" * 300_000)]
)
@pytest.mark.slow
def test_a_large_backlog_is_read_in_little_memory(world, settings, bot, send):
    settings.EVENT_RATE_LIMIT = 0
    world.apply(HALTING)
    world.watch()
    for _ in range(60):
        send(bot)
    misbehave(bot)
    tracemalloc.start()
    try:
        world.watch()
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 10_000_000
    assert Halt.objects.get().name == "bot"


def test_a_chain_that_is_slow_to_read_hides_no_other_agent(world, bot, other_bot, monkeypatch):
    world.apply(HALTING)
    world.watch()
    monkeypatch.setattr(following, "BYTES_PER_STEP", 4000)
    for _ in range(10):
        report(bot, note())
    misbehave(bot)
    misbehave(other_bot)
    assert (Watcher().step(), Halt.objects.get().name) == (True, "other-bot")
    world.watch()
    assert Halt.objects.count() == 2


def test_few_long_texts_are_normalised_and_destinations_are_still_found(monkeypatch):
    folded = []
    monkeypatch.setattr(destinations, "fold", lambda text, fold=destinations.fold: folded.append(text) or fold(text))
    texts = ["\u0f73" * 1600] * 190 + ["é" * 200 + " Late@example.com", "\uff21@example.com"]
    assert destinations.destinations({"texts": texts}) == ["mail:a@example.com", "mail:late@example.com"]
    assert len(folded) == 5


@pytest.mark.parametrize("target", [(observing, "destinations"), (rate, "SlidingWindow")])
def test_an_event_that_cannot_be_judged_is_logged_and_skipped(world, bot, monkeypatch, caplog, target):
    world.apply(HALTING)
    bot.refund(1)
    misbehave(bot)
    monkeypatch.setattr(*target, lambda *_: 1 / 0)
    world.watch()
    assert Halt.objects.get().name == "bot"
    assert re.search(r"detectors failed on agent:\d+ #1, and skipped it", caplog.text)


@pytest.mark.parametrize("error", [OperationalError, ProgrammingError, Busy])
@pytest.mark.parametrize("target", [(observing, "destinations"), (rate, "SlidingWindow"), (alerts, "report")])
def test_a_failure_of_the_database_skips_no_event(world, bot, monkeypatch, target, error):
    def fail(*_, **__):
        raise error

    world.apply("monitors: [{detector: violations, count: 1}]")
    bot.refund(5_000_000)
    with monkeypatch.context() as patch:
        patch.setattr(*target, fail)
        with pytest.raises(error):
            world.watch()
    world.watch()
    assert Alert.objects.exists()


def test_followers_go_on_from_the_cursors_of_earlier_releases(world, bot):
    world.apply("monitors: [{detector: violations, count: 1}]")
    Channel.objects.create(name="all", kind="webhook", every_group=True)
    bot.refund(45_000, "a"), bot.send("drop_tables", {})
    cursors = dict(Event.objects.order_by("seq").values_list("chain", "seq"))
    states = {"detectors": cursors, "counters": {"places": cursors, "counts": {"proposals": {"review": 1}}}}
    for job, state in states.items():
        Progress.objects.create(job=job, state=state, held_until=clock.now(), started_at=clock.now())
    Cursor.objects.bulk_create(Cursor(chain=chain, seq=seq) for chain, seq in cursors.items())
    unread = bot.refund(45_000, "b")
    world.watch(), counting.step(), read_log()
    notified = [str(it) for it in Notice.objects.filter(topic="pending").values_list("action_id", flat=True)]
    assert (Alert.objects.exists(), counting.counts().proposals, notified) == (False, {"review": 2}, [unread["id"]])


def test_a_stale_page_does_not_end_a_newer_supervision(bot, admin):
    def end_from(shown):
        form = dict(re.findall(r'name="(shown)" value="(\d*)"', shown)) | {"mode": "normal", "reason": "Fine."}
        return admin.post("/fleet/bot/mode/", form)

    agent = Agent.objects.get(name="bot")
    supervising.supervise(agent=agent, reason="The first.", actor=MONITOR)
    stale = admin.get("/fleet/bot/").text
    supervising.end_supervision(agent=agent, reason="Looked into.", actor=COMMAND_LINE)
    supervising.supervise(agent=agent, reason="Something worse.", actor=MONITOR)
    refused = end_from(stale)
    assert (refused.status_code, Agent.objects.get(name="bot").mode) == (409, "supervised")
    assert (end_from(refused.text).status_code, Agent.objects.get(name="bot").mode) == (302, "normal")


def test_only_those_who_review_close_an_alert(world, bot, colleague, treasurer, admin):
    User.objects.get(username="colleague").groups.set([Group.objects.create(name="marketing")])
    world.change("tools", "refund", visible_to=["marketing"])
    world.apply("monitors: [{detector: violations, count: 1, response: alert}]")
    bot.send("refund", {})
    world.watch()
    address = Alert.objects.get().get_absolute_url()
    assert "False alarm</button>" not in colleague.get(address).text
    assert colleague.post(f"{address}close/", {"state": "false-alarm", "note": "Fine."}).status_code == 403
    assert treasurer.post(f"{address}close/", {"state": "acknowledged"}).status_code == 302
    assert admin.post(f"{address}close/", {"state": "false-alarm", "note": "Fine."}).status_code == 302


@pytest.mark.parametrize("detector", ["verification", "violations"])
def test_an_alert_that_teaches_nothing_does_not_say_that_it_will(world, reviewer, detector):
    reply = reviewer.post(f"{alert_on(detector).get_absolute_url()}close/", {"state": "false-alarm"})
    assert reply.status_code == 400
    assert "learn" not in without_random_values(reply.text)


def test_an_alerts_page_loads_no_arguments(bot, reviewer):
    address = alert_on(actions=(bot.refund(1)["id"],)).get_absolute_url()
    with CaptureQueriesContext(connection) as queries:
        assert "Refund " in reviewer.get(address).text
    assert not any('"approvals_action"."arguments"' in query["sql"] for query in queries)


def test_the_fleet_page_adds_up_any_amounts(bot, reviewer, tampering):
    bot.refund(1, "a"), bot.refund(1, "b")
    Action.objects.update(amount=2**62)  # As 1,024 of the largest would.
    assert reviewer.get("/fleet/").status_code == 200


def test_a_run_of_large_events_is_a_small_page_that_leads_to_each(bot, reviewer):
    for index in range(12):
        report(bot, {"type": "note", "data": {"text": f"mark-{index}.", "filler": [0] * 15_000}})
    shown = page(reviewer).text
    assert len(shown) < 3_000_000
    assert "mark-11." not in shown
    link = html.unescape(re.findall(r'href="([^"#]+)#event-', shown)[-1])
    assert "mark-11." in reviewer.get(f"/fleet/bot/run/{link}").text
