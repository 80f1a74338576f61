"""The bytes that an agent may have stored, and the room that is kept for people."""

import shutil
from types import SimpleNamespace

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from agents import budgets
from agents.budgets import RateLimited
from agents.callers import authenticate
from agents.models import Agent, Scope, Token
from approvals.lifecycle import proposing
from approvals.lifecycle.halting import halt
from approvals.models import Action
from audit.models import Event
from core import clock
from monitoring.models import RunEvent
from tests.harness import orders
from tests.harness.fixtures import at_once
from tests.harness.receiver import answer

TEXT = "\xe9" * 2000
"""4,000 bytes."""
MESSAGE = {"tool": "send_message", "arguments": {"to": "a", "text": TEXT}}


def over_mcp(agent, tool, arguments):
    request = proposing.Request(tool, arguments, joins=True)
    return proposing.propose(caller=authenticate(agent.secret, now=clock.now()), request=request)


WAYS = {
    "arguments": lambda bot: bot.send(**MESSAGE),
    "reason": lambda bot: bot.send("send_message", {"to": "a"}, reason=TEXT),
    "token": lambda bot: bot.post(
        "/api/v1/tokens", {"tools": ["send_message"], "ttl_seconds": 60, "arguments": {"text": TEXT}}
    ),
    "run event": lambda bot: bot.post("/api/v1/runs/r/events", {"events": [{"type": "note", "data": {"text": TEXT}}]}),
}


def stored():
    return [model.objects.count() for model in (Action, Token, RunEvent, Event)]


def test_everything_that_an_agent_sends_shares_one_budget_for_an_hour(settings, bot, other_bot, later):
    settings.BYTE_LIMIT, settings.RATE_LIMIT = 20_000, 0
    assert [send(bot).status_code for send in WAYS.values()] == [201, 201, 201, 202]
    later(minutes=20)
    before = stored()
    for reply in [send(bot) for send in WAYS.values()]:
        assert (reply.status_code, reply.json()["code"], reply["Retry-After"]) == (429, "rate-limited", "2400")
        assert "20,000 bytes an hour (SECONDKEY_BYTE_LIMIT)" in reply.json()["detail"]
    with pytest.raises(RateLimited):
        over_mcp(bot, "send_message", {"to": "b", "text": TEXT})
    assert stored() == before
    other_bot.propose("refund", {"customer_id": "c", "amount": 1, "note": TEXT})
    later(minutes=40)
    assert [send(bot).status_code for send in WAYS.values()] == [201, 201, 201, 202]


def test_the_budget_is_exact_to_the_byte_and_zero_turns_it_off(settings, bot):
    size = len(f'"send_message"{{"to":"a","text":"{TEXT}"}}""""""'.encode())
    settings.BYTE_LIMIT = size - 1
    assert bot.send(**MESSAGE).json()["words"].endswith("Sending it again will not help.")
    settings.BYTE_LIMIT = 2 * size
    assert [it.get("code") for it in bot.batch(*[MESSAGE] * 3)] == [None, None, "rate-limited"]
    assert Agent.objects.values_list("bytes_sent", "rate_used").get(name="bot") == (2 * size, 2)
    settings.BYTE_LIMIT = 0
    assert bot.send(**MESSAGE).status_code == 201


@pytest.mark.django_db(transaction=True)
def test_the_budget_is_exact_under_concurrency(settings, bot):
    settings.BYTE_LIMIT = 14_000
    replies = at_once(*(lambda send=send: send(bot) for send in [*WAYS.values()] * 2))
    assert [reply.status_code for reply in replies].count(429) == 5


def test_the_budget_costs_no_statement(settings, bot):
    bot.message()
    counts = []
    for settings.BYTE_LIMIT in (0, 20_000):
        with CaptureQueriesContext(connection) as made:
            bot.message()
        counts.append(len(made))
    assert counts[0] == counts[1]


def test_over_budget_nothing_is_validated_and_what_exists_is_still_in_reach(settings, bot, reviewer, monkeypatch):
    settings.BYTE_LIMIT = 9000
    arguments = {"customer_id": "c", "amount": 45_000, "note": TEXT}
    keyed, refund = bot.propose(**MESSAGE, key="k"), bot.propose("refund", arguments)
    assert str(over_mcp(bot, "refund", arguments).action.pk) == refund["id"]
    with monkeypatch.context() as patched:
        patched.setattr(proposing, "validate_proposal", None)
        assert bot.send(**MESSAGE, key="k").json()["id"] == keyed["id"]
        assert bot.send(**MESSAGE, key="new").status_code == 429
        replayed, refused = bot.batch(MESSAGE | {"idempotency_key": "k"}, MESSAGE)
        assert (replayed["id"], refused["code"]) == (keyed["id"], "rate-limited")
        with pytest.raises(RateLimited):
            over_mcp(bot, "refund", arguments | {"amount": 45_001})
    assert (bot.cancel(keyed).status_code, bot.status(keyed)) == (200, "cancelled")
    usage = Agent.objects.get(name="bot").usage
    reviewer.follow_up(keyed, "again")
    assert (Action.objects.filter(retry_of=keyed["id"]).count(), Agent.objects.get(name="bot").usage) == (1, usage)


def test_what_calls_bring_back_has_a_budget_that_stops_only_what_no_person_asked_for(
    settings, world, bot, reviewer, receiver, later
):
    settings.BYTE_LIMIT = 2000
    world.add("rules", name="ask", tools=["get_order"], when='args.order_id == "ask"', outcome="review")
    reads = [bot.propose("get_order", {"order_id": name}) for name in ("small", "1", "2", "3", "ask")]
    write = bot.refund(1)
    reviewer.approve(reads[-1])
    receiver.will(*(answer(200, {"text": "x" * size}) for size in (900, 11_000, 11_000)))
    world.deliver(reads[0])
    assert Agent.objects.get(name="bot").bytes_fetched == 0
    world.work()
    assert [bot.status(it) for it in (*reads, write)] == [*["succeeded"] * 3, "cancelled", *["succeeded"] * 2]
    assert (bot.codes(reads[3]), len(receiver.calls)) == (["rate-limited"], 5)
    reply = bot.send("get_order", {"order_id": "4"})
    assert (reply.status_code, "bring back 20,000 bytes an hour" in reply.json()["detail"]) == (429, True)
    later(seconds=int(reply["Retry-After"]))
    bot.propose("get_order", {"order_id": "4"})


def test_results_that_are_not_counted_stay_within_the_budget_at_the_default_rate(settings):
    uncounted = settings.RATE_LIMIT * 60 * budgets.UNCOUNTED_RESULT_BYTES
    assert 0 < uncounted <= settings.BYTE_LIMIT * budgets.FETCHED_PER_BYTE_SENT


def test_facts_count_as_brought_back(settings, world, bot, receiver):
    settings.BYTE_LIMIT = 1000
    orders.serve(receiver, {"o-1": orders.order(12.5, "c-9") | {"text": "x" * 11_000}})
    world.add("tools", **orders.CANCEL_ORDER)
    world.grant("bot", "cancel_order")
    first, second = (bot.propose("cancel_order", {"order_id": "o-1"}) for _ in range(2))
    world.work()
    assert (bot.status(first), bot.status(second), bot.codes(second)) == ("succeeded", "cancelled", ["rate-limited"])


def disk_with(monkeypatch, free, total=10**10):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=free, total=total))


@pytest.mark.embedded
def test_a_nearly_full_disk_is_kept_for_people(settings, world, bot, reviewer, monkeypatch):
    settings.BYTE_LIMIT = settings.RATE_LIMIT = 0
    first, second = bot.propose(**MESSAGE, key="k"), bot.message()
    disk_with(monkeypatch, 99_000_000, total=500_000_000)
    read = bot.propose("get_order", {"order_id": "A small disk keeps only a tenth."})
    disk_with(monkeypatch, 99_000_000)
    before = stored()
    for reply in [send(bot) for send in WAYS.values()]:
        assert (reply.status_code, reply.json()["code"], reply["Retry-After"]) == (503, "unavailable", "60")
        assert "disk is nearly full" in reply.json()["detail"]
    assert (bot.batch(MESSAGE)[0]["code"], stored()) == ("unavailable", before)
    assert (bot.send(**MESSAGE, key="k").status_code, bot.cancel(first).status_code) == (200, 200)
    world.deliver(read)
    assert (bot.status(read), bot.codes(read)) == ("cancelled", ["unavailable"])
    reviewer.deny(second)
    assert halt(scope=Scope.ALL, reason="The disk is full.", actor="cli").is_new
    assert bot.status(second) == "denied"
