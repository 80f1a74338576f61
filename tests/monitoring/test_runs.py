import html
import re
from urllib.parse import quote, urlencode
from uuid import uuid4

import pytest
from django.utils import timezone

from agents.models import Agent
from approvals.lifecycle import halting
from approvals.models import Action
from approvals.privacy.visibility import Visibility
from audit.models import Event
from monitoring import observations, runs
from monitoring.models import RunEvent
from monitoring.timelines import RunMoney, RunTimeline
from tests.harness.fixtures import PASSWORD, at_once

LABELS = ["a/b", "/", "a/events", "ação 🙂", "50%2F?#&+", "two\nlines\n", " ", "-", "x" * 200]


def note(text="Hello"):
    return {"type": "note", "data": {"text": text}}


def result(action, status):
    return {"type": "tool.result", "data": {"action": action["id"], "status": status}}


def report(agent, *events, run="r"):
    return agent.post(f"/api/v1/runs/{quote(run, safe='')}/events", {"events": events})


def page(person, run="r", agent="bot", **query):
    return person.get(f"/fleet/{agent}/run/?{urlencode({'label': run, **query})}")


def summary():
    return RunTimeline(Agent.objects.get(name="bot"), "r", timezone.now(), Visibility.of_command_line())


def test_a_request_is_one_chain_event_with_no_text_and_reaches_the_detectors(world, bot):
    reply = report(bot, note("private"), {"type": "run.ended"}, run="secret label")
    assert (reply.status_code, reply.json()) == (202, {"accepted": 2})
    event = Event.objects.get(kind="run.reported")
    assert event.data == {"events": list(RunEvent.objects.order_by("pk").values_list("pk", flat=True))}
    [(_, observed)] = observations.ObservationReader({}).read([event])
    assert [it.code for it in observed] == ["note", "run.ended"]
    RunEvent.objects.all().delete()
    world.watch()


@pytest.mark.parametrize(
    ("body", "status", "pointer"),
    [
        ({}, 400, "/events"),
        ({"events": [], "run": "x"}, 400, "/run"),
        ({"events": [note()] * 101}, 400, "/events"),
        ({"events": [note(), "note"]}, 400, "/events/1"),
        ({"events": [note(), {"type": "Approved by a reviewer"}]}, 400, "/events/1/type"),
        ({"events": [{"type": "note\n"}]}, 400, "/events/0/type"),
        ({"events": [{"type": "note", "at": 1}]}, 400, "/events/0/at"),
        ({"events": [{"type": "note", "data": []}]}, 400, "/events/0/data"),
        ({"events": [note("\0")]}, 400, "/events/0/data/text"),
        ('{"events": [{"type": "a", "type": "b"}]}', 400, "/events/0/type"),
        ({"events": [note(), note("é" * 33_000)]}, 413, "/events/1/data"),
    ],
)
def test_one_bad_event_stores_none(bot, body, status, pointer):
    reply = bot.post("/api/v1/runs/r/events", body)
    assert (reply.status_code, reply.json()["errors"][0]["pointer"]) == (status, pointer)
    assert not RunEvent.objects.exists()


@pytest.mark.parametrize("label", ["x" * 201, "a\0"])
def test_a_label_that_no_proposal_could_have_is_malformed(bot, reviewer, label):
    assert report(bot, note(), run=label).json()["code"] == "malformed"
    assert page(reviewer, label).status_code == 404


def test_a_token_reports_only_its_run_and_a_halt_stops_no_report(bot):
    tied, free = bot.token("refund", run="r"), bot.token("refund")
    halting.halt(scope="all", reason="A drill", actor="cli")
    assert [report(agent, note()).status_code for agent in (bot, tied, free)] == [202] * 3
    assert report(tied, note(), run="another").json()["code"] == "not-granted"
    bot.secret = "unknown"
    assert report(bot, note()).status_code == 401


def test_the_rate_is_a_budget_of_its_own(settings, bot, other_bot, later):
    settings.EVENT_RATE_LIMIT, settings.RATE_LIMIT = 3, 1
    report(bot, note(), note())
    later(seconds=20)
    refused = report(bot, note(), note())
    assert (refused.status_code, refused.json()["code"]) == (429, "rate-limited")
    assert 30 < int(refused["Retry-After"]) <= 40
    assert [report(agent, note()).status_code for agent in (bot, other_bot, bot)] == [202, 202, 429]
    assert report(bot, *[note()] * 4).status_code == 413
    assert bot.refund(100)["status"] == "approved"
    later(seconds=int(refused["Retry-After"]))
    assert report(bot, note(), note()).status_code == 202


def test_the_rate_counts_bytes_too(monkeypatch, bot):
    monkeypatch.setattr(runs, "BYTES_PER_MINUTE", 1000)
    assert [report(bot, note("x" * 600)).status_code for _ in range(2)] == [202, 429]


@pytest.mark.django_db(transaction=True)
def test_the_rate_is_exact_under_concurrency(settings, bot):
    settings.EVENT_RATE_LIMIT = 3
    assert sorted(at_once(*[lambda: report(bot, note()).status_code] * 6)) == [202] * 3 + [429] * 3


@pytest.mark.embedded
def test_every_label_reaches_one_run_through_a_real_server(site):
    bot, reviewer = site.agent(), site.sign_in("reviewer", PASSWORD)
    for label in [*LABELS, ".."]:
        action = bot.message(label, run=label)
        path = "-/events?run=.." if label == ".." else f"{quote(label, safe='')}/events"
        assert bot.post(f"/api/v1/runs/{path}", {"events": [note("Its own words")]}).status_code == 202
        link = html.unescape(re.search(r'id="its-run" href="([^"]+)"', reviewer.page(action))[1])
        shown = reviewer.get(link).text
        assert (shown.count("Its own words"), shown.count('class="run-action"')) == (1, 1), label
        assert f'href="{link}"' in reviewer.get("/fleet/bot/runs/").text


def test_the_timeline_is_in_the_order_received_whatever_the_clocks_say(bot, other_bot, reviewer, later):
    report(bot, note("first"), note("second"))
    later(minutes=-1)
    bot.refund(100, "third", run="r")
    later(minutes=-1)
    report(bot, note("fourth"))
    report(other_bot, note("fifth"))
    assert re.findall(r">(first|second|third|fourth|fifth)<", page(reviewer).text) == [
        *("first", "second", "third", "fourth")
    ]


def test_a_long_run_is_paged(bot, reviewer):
    report(bot, *[note(f"n{index}") for index in range(99)])
    bot.refund(100, "n99", run="r")
    report(bot, note("n100"))
    shown = [re.findall(r">n(\d+)<", page(reviewer, page=number).text) for number in ("x", "last")]
    assert shown == [[str(index) for index in range(100)], ["100"]]


def test_the_summary_adds_up_the_record_and_takes_claims_of_any_shape(world, bot, reviewer, later):
    bot.refund(500, "a", run="r")
    approved, denied, _ = (bot.refund(20_000, customer, run="r") for customer in "bcd")
    later(minutes=10)
    reviewer.approve(approved)
    reviewer.deny(denied)
    world.work()
    later(minutes=5)
    counts = [{"input_tokens": 1200, "output_tokens": 30}, {"input_tokens": "9", "output_tokens": True}]
    counts += [{"input_tokens": -1, "output_tokens": 2**50}, None]
    odd = [{"type": "tool.result", "data": {"action": action, "status": [1]}} for action in ({}, "x", denied["id"])]
    assert report(bot, *[{"type": "model.call", "data": data} for data in counts], *odd).status_code == 202
    run = summary()
    assert run.outcomes == [("pending", 1), ("succeeded", 2), ("denied", 1)]
    assert run.money == [RunMoney("USD", unreviewed=500, reviewed=20_000, open=20_000)]
    assert run.waited.seconds // 60 == 15
    assert [run.claimed[name] for name in ("model_calls", "tokens_in", "tokens_out")] == [4, 1200, 30]
    assert not run.contradicted()
    assert "1,200 tokens in" in page(reviewer).text


def test_claims_that_the_record_contradicts_are_named(world, bot, other_bot, reviewer):
    paid, denied, foreign = bot.refund(100), bot.refund(10**7), other_bot.refund(100, "c-2")
    world.work()
    report(bot, result(paid, "succeeded"), result(paid, "pending"), result(denied, "failed"))
    assert "contradicts" not in page(reviewer).text
    lies = [(denied, "succeeded"), (paid, "failed"), (foreign, "succeeded"), ({"id": str(uuid4())}, None)]
    report(bot, *[result(*lie) for lie in lies])
    shown = page(reviewer).text
    assert "contradicts 4 of" in shown
    assert "as succeeded, and the record has it as denied" in shown
    assert bot.status(denied) == "denied"


def test_an_agents_words_stay_text(bot, reviewer):
    markup = '</blockquote><li class="run-action">USD 5.00\u202e'
    report(bot, {"type": "action.approved", "data": {markup: markup}}, run=markup)
    for shown in (page(reviewer, markup).text, reviewer.get("/fleet/bot/runs/").text):
        assert not re.search('class="run-action"|\u202e|<data ', shown)
        assert "⟨U+202E⟩" in shown
    assert "The agent says <code><bdi>action.approved" in page(reviewer, markup).text


def test_an_erased_action_shows_only_its_tool(bot, reviewer, tampering):
    bot.refund(100, run="r")
    Action.objects.update(erased_at=timezone.now(), headline=[], arguments={})
    assert "refund (erased)" in page(reviewer).text


def test_the_pages_need_a_person_and_a_run(bot, reviewer, client):
    bot.refund(100)
    report(bot, note())
    assert page(client).status_code == client.get("/fleet/bot/runs/").status_code == 302
    assert {page(reviewer, *where).status_code for where in (["r", "other-bot"], ["r", "nobody"], [""])} == {404}
    assert "None lately" in reviewer.get("/fleet/other-bot/runs/").text
