"""Proposals that one caller sends at the same moment share a transaction, and each gets its own answer."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import OperationalError, connection

from approvals.lifecycle import proposing
from approvals.models import Action
from core.carpool import Carpool
from tests.harness.services import until

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def together(world, bot, monkeypatch):
    """Runs the jobs in order, behind a turn of `bot` that is held up. Gives their replies and each turn's size."""
    carpool, take, go, sizes = Carpool(), proposing._take, threading.Event(), []
    monkeypatch.setattr(proposing, "_carpool", carpool)

    def run(job):
        try:
            return job()
        finally:
            connection.close()

    def send(*jobs, afterwards=lambda: None):
        def held(caller, items):
            sizes.append(len(items))
            assert go.wait(20)
            results = take(caller, items)
            if len(items) > 1:
                afterwards()
            return results

        monkeypatch.setattr(proposing, "_take", held)
        with ThreadPoolExecutor(len(jobs) + 1) as pool:
            replies = []
            for job in (lambda: bot.refund(1, "first"), *jobs):
                replies.append(pool.submit(run, job))
                until(lambda: len(sizes) + sum(map(len, list(carpool._waiting.values()))) == len(replies), 20, "a seat")
            go.set()
        return [it.result() for it in replies][1:], sizes

    return send


def refund(agent, amount, **fields):
    return lambda: agent.send("refund", {"customer_id": "c-1", "amount": amount}, **fields)


def test_each_is_judged_after_those_before_it(bot, together):
    jobs = [refund(bot, 6000, key="k"), refund(bot, "many"), refund(bot, 6000, key="k"), refund(bot, 1, key="k")]
    replies, sizes = together(*jobs, refund(bot, 6001), refund(bot, 2_000_000))
    assert sizes == [1, 6]
    said = [(it.status_code, it.json().get("code") or it.json()["status"]) for it in replies]
    assert said == [
        (201, "approved"),
        (422, "invalid-arguments"),
        (200, "approved"),
        (422, "idempotency-mismatch"),
        (201, "pending"),
        (201, "denied"),
    ]
    assert replies[0].json()["id"] == replies[2].json()["id"]
    assert [it.json()["arguments"]["amount"] for it in replies[4:]] == [6001, 2_000_000]


def test_no_caller_rides_on_the_rights_of_another(bot, other_bot, together):
    once, other = bot.token("refund", max_uses=1), bot.token("get_order")
    jobs = [refund(bot, 2), *(refund(once, n) for n in (3, 4, 5)), refund(other, 6), refund(other_bot, 7)]
    replies, sizes = together(*jobs)
    assert [it.status_code for it in replies] == [201, 201, 403, 403, 403, 201]
    assert sorted(sizes) == [1, 1, 1, 1, 1, 2]
    stored = Action.objects.order_by("amount").values_list("amount", "agent__name", "token")
    assert [(amount, agent, bool(token)) for amount, agent, token in stored] == [
        (1, "bot", False),
        (2, "bot", False),
        (3, "bot", True),
        (7, "other-bot", False),
    ]


def test_a_rule_that_halts_stops_those_on_both_sides(world, bot, together):
    world.add("rules", name="tripwire", when='reason.contains("urgent")', outcome="deny", halt=True)
    replies, _ = together(refund(bot, 2), refund(bot, 3, reason="urgent"), refund(bot, 4))
    assert [it.json().get("code") or it.json()["status"] for it in replies] == ["cancelled", "denied", "halted"]


def test_a_commit_whose_answer_is_lost_fails_them_all_and_is_not_made_again(bot, together):
    def lose_the_answer():
        raise OperationalError("The connection is lost.")

    replies, sizes = together(refund(bot, 2), refund(bot, 3), afterwards=lose_the_answer)
    assert ([it.status_code for it in replies], sizes) == ([503, 503], [1, 2])
    assert sorted(Action.objects.values_list("amount", flat=True)) == [1, 2, 3]
    assert refund(bot, 4)().status_code == 201


def test_repeats_the_queue_and_the_rate_count_those_in_the_same_turn(bot, together, settings):
    settings.RATE_LIMIT, settings.MAX_PENDING = 4, 1
    replies, _ = together(refund(bot, 2), refund(bot, 2), refund(bot, 45_000), refund(bot, 3))
    said = [it.json().get("code") or it.json()["status"] for it in replies]
    assert said == ["approved", "pending", "queue-full", "rate-limited"]


def test_one_that_was_checked_under_an_earlier_policy_is_checked_again(world, bot, together):
    def after_a_change():
        world.item("tools", "refund")["parameters"]["properties"]["amount"]["maximum"] = 5
        world.apply()
        return refund(bot, 3)()

    replies, sizes = together(refund(bot, 6), after_a_change)
    assert ([it.status_code for it in replies], sizes) == ([422, 201], [1, 2])
