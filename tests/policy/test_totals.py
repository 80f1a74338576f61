"""Splitting an amount gains nothing."""

import pytest

from approvals.models import Action
from tests.harness.fixtures import at_once


def judged_totals():
    return sorted(action.trace[0]["figures"]["total"] for action in Action.objects.all())


@pytest.mark.parametrize("second", ["bot", "other_bot"])
def test_two_refunds_of_999_in_turn_are_judged_as_1998(request, bot, second):
    bot.refund(99_900)
    action = request.getfixturevalue(second).refund(99_900)
    assert judged_totals() == [99_900, 199_800]
    assert Action.objects.get(pk=action["id"]).requirements[0] == {"group": "finance", "approvals": 2}


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("second", ["bot", "other_bot"])
def test_and_so_are_two_at_once(request, bot, slow_totals, second):
    other = request.getfixturevalue(second)
    at_once(lambda: bot.refund(99_900), lambda: other.refund(99_900))
    assert judged_totals() == [99_900, 199_800]


@pytest.mark.server
@pytest.mark.django_db(transaction=True)
def test_which_is_the_subject_locks_doing(bot, other_bot, without_locks, tampering):
    without_locks(2)
    at_once(lambda: bot.refund(99_900), lambda: other_bot.refund(99_900))
    assert judged_totals() == [99_900, 99_900]


@pytest.mark.django_db(transaction=True)
def test_batches_that_name_subjects_in_opposite_orders_do_not_deadlock(bot, other_bot):
    items = [{"tool": "refund", "arguments": {"customer_id": f"c-{number}", "amount": 6000}} for number in range(50)]
    at_once(lambda: bot.batch(*items), lambda: other_bot.batch(*reversed(items)))
    assert judged_totals() == [6000] * 50 + [12_000] * 50


@pytest.mark.parametrize("spelling", ["STRASSE-1", " straße-1 ", "\uff53trasse-\uff11", "strasse-1\u00a0"])
def test_respelling_the_subject_does_not_start_a_new_total(bot, spelling):
    bot.refund(10_000, "strasse-1")
    assert bot.refund(1, spelling)["status"] == "pending"


@pytest.mark.parametrize("spelling", ["c-1\u200b", "c\u00ad-1", "c-1\n", "c-1\ufe0f", "\u3164c-1", "  ", "c" * 256])
def test_a_subject_with_something_hidden_in_it_is_refused(bot, spelling):
    reply = bot.send("refund", {"customer_id": spelling, "amount": 1})
    assert (reply.status_code, reply.json()["errors"][0]["pointer"]) == (422, "/arguments/customer_id")


def test_open_actions_count_at_any_age_and_paid_ones_for_a_window_from_their_attempt(world, bot, later):
    world.change("tools", "refund", expires_after="30d")
    paid = bot.refund(10_000)

    def probe():
        action = bot.refund(1)
        bot.cancel(action)
        return action["status"]

    later(days=3)
    assert probe() == "pending"
    world.deliver(paid)
    later(hours=23)
    assert probe() == "pending"
    later(hours=2)
    assert probe() == "approved"


def test_what_was_denied_or_cancelled_does_not_count(bot, reviewer):
    bot.refund(2_000_000)
    bot.cancel(bot.refund(9_000))
    reviewer.deny(bot.refund(45_000))
    bot.refund(7)
    assert judged_totals()[0] == 7


def test_tools_share_totals_by_kind_and_currencies_never_mix(world, bot):
    world.policy["tools"].append(
        {
            "name": "credit",
            "connector": "shop",
            "parameters": {"properties": {"who": {}, "sum": {"type": "number"}, "currency": {"type": "string"}}},
            "request": {"method": "POST", "path": "/credits"},
            "money": {"amount": "args.sum", "unit": "major", "currency": "args.currency"},
            "subject": {"kind": "customer", "id": "args.who"},
            "tiers": [{"currency": code, "up_to": "100", "outcome": "allow"} for code in ("USD", "JPY")],
        }
    )
    world.change("agents", "bot", grants=[{"tool": "refund"}, {"tool": "credit"}])
    bot.refund(9_971, "42")
    attempts = [(100, "JPY"), (0.29, "usd"), (0.01, "USD"), (1, "EUR")]
    actions = [bot.propose("credit", {"who": 42, "sum": amount, "currency": code}) for amount, code in attempts]
    assert [action["status"] for action in actions] == ["approved", "approved", "denied", "denied"]
    for amount, code in [(0.001, "USD"), (1.5, "JPY"), (1, "XYZ"), (1, "USD "), (1e14 + 0.5, "USD")]:
        assert bot.send("credit", {"who": 42, "sum": amount, "currency": code}).status_code == 422
