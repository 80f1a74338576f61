"""Never more than the order, in total."""

import json
from copy import deepcopy
from datetime import timedelta

import pytest
from django.utils import timezone

from approvals.models import Action, CountedValue
from approvals.reports.backtests.replay import backtest
from monitoring.effects.checking import check_all
from policies.exposure.bounds import exposures
from policies.file.loading import InvalidFile
from policies.versions import current_policy
from secondkey.maintenance.erasure.by_age import RetentionRun
from tests.admin.forms import submit
from tests.harness.fixtures import at_once
from tests.harness.orders import order, serve, writes
from tests.harness.receiver import answer
from tests.harness.text import without_random_values

PAY_BACK = {
    "name": "pay_back",
    "connector": "shop",
    "parameters": {"required": ["amount"], "properties": {"order_id": {}, "amount": {"type": "string"}}},
    "request": {"method": "POST", "path": "/refunds"},
    "facts": {"order": {"tool": "get_order", "arguments": {"order_id": "args.order_id"}}},
    "money": {"amount": "args.amount", "unit": "major", "currency": "facts.order.body.currency"},
    "tiers": [
        {"currency": "USD", "up_to": "100.00", "outcome": "allow"},
        {"currency": "USD", "outcome": "review"},
        {"currency": "EUR", "outcome": "allow"},
    ],
    "editable": ["amount"],
    "repeat_window": "0s",
}
ORDER_TOTAL = {
    "name": "order-total",
    "tools": ["pay_back"],
    "per": "args.order_id",
    "max_amount": "facts.order.body.total",
    "outcome": "deny",
}


@pytest.fixture
def orders(world, receiver):
    world.policy["tools"].append(deepcopy(PAY_BACK))
    for name in ("bot", "other-bot"):
        world.item("agents", name)["grants"].append({"tool": "pay_back"})
    world.add("limits", **ORDER_TOTAL)
    small = order("50.00")
    return serve(receiver, {"A-7": small, "a007": small, "B": order(50), "large": order("1234.56")})


@pytest.fixture
def pay(world, bot, orders):
    """Gives the status once a worker has done all that it can."""

    def pay(amount, order_id="A-7", agent=bot):
        pay.last = agent.propose("pay_back", {"order_id": order_id, "amount": amount})
        world.work()
        pay.last = agent.read(pay.last)
        return pay.last["status"]

    return pay


def retain(age):
    run = RetentionRun(age, "system", timezone.now())
    while run.step():
        pass


def test_the_total_is_exact_across_agents_spellings_and_years(pay, other_bot, receiver, later):
    assert [pay("30.00"), pay("20.01", "a007", other_bot)] == ["succeeded", "denied"]
    assert "in parts will not help" in pay.last["reasons"][0]["message"]
    assert "50" not in without_random_values(json.dumps(pay.last))
    later(days=4000)
    assert [pay("20.00", "a007"), pay("0.01"), pay("50.00", "B")] == ["succeeded", "denied", "succeeded"]
    assert len(writes(receiver)) == 3


def test_of_a_batch_of_four_full_refunds_one_is_paid(world, bot, orders, receiver):
    bot.batch(*[{"tool": "pay_back", "arguments": {"order_id": "A-7", "amount": "50.00"}}] * 4)
    world.work()
    assert sorted(Action.objects.values_list("status", flat=True)) == ["denied"] * 3 + ["succeeded"]
    assert len(writes(receiver)) == 1


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
def test_it_holds_while_workers_judge_at_once(world, bot, other_bot, orders, receiver, slow_totals):
    actions = [
        it.propose("pay_back", {"order_id": id, "amount": "50"}) for it, id in ((bot, "A-7"), (other_bot, "a007"))
    ]
    at_once(*(lambda action=action: world.deliver(action) for action in actions))
    assert sorted(Action.objects.values_list("status", flat=True)) == ["approved", "denied"]


def test_what_is_pending_or_unknown_counts_and_what_failed_does_not(pay, reviewer, receiver):
    assert [pay("1000", "large"), pay("234.57", "large")] == ["pending", "denied"]
    for status, ending in ((400, "failed"), (302, "unknown")):
        receiver.will(*[receiver.default] * 2, answer(status))
        assert pay("50") == ending
    unknown = pay.last
    assert pay("1") == "denied"
    reviewer.settle(unknown, "failed")
    assert pay("50") == "succeeded"


def test_an_edit_is_judged_without_its_earlier_amount(pay, reviewer):
    pay("34.56", "large")
    assert pay("1000", "large") == "pending"
    assert "and this makes USD 1,234.57" in reviewer.edit(pay.last, amount="1200.01").text
    reviewer.edit(pay.last, amount="1200.00")
    assert pay("0.01", "large") == "denied"


def test_a_ceiling_that_changes_before_the_call_cancels_it(world, bot, pay, orders, reviewer, receiver):
    pay("1000", "large")
    orders["large"]["total"] = "900.00"
    reviewer.approve(pay.last)
    world.work()
    assert (bot.status(pay.last), bot.codes(pay.last), writes(receiver)) == ("cancelled", ["fact-changed"], [])


@pytest.mark.embedded
def test_a_ceiling_is_rounded_down_and_one_that_is_no_number_counts_against_the_agent(pay, orders, reviewer):
    for number, total in enumerate((0, -60, "49.999", None, "50,00", True, {"value": 50})):
        orders[f"x{number}"] = order(total)
        assert pay("50.00", f"x{number}") == "denied", total
    assert "There is no amount at facts.order.body.total" in reviewer.page(pay.last)
    orders["float"] = order(0.29)
    assert pay("0.29", "float") == "succeeded"


def test_another_currency_does_not_start_the_total_again(pay, orders, reviewer):
    pay("50")
    orders["A-7"] = order("50.00", currency="eur")
    assert pay("50") == "denied"
    assert "is in another currency" in reviewer.page(pay.last)


def test_a_new_limit_counts_what_was_paid_or_is_open(world, bot, pay, reviewer):
    limits = world.policy["limits"]
    world.policy["limits"] = []
    world.apply(prune=True)
    assert [pay("50"), pay("1000", "large")] == ["succeeded", "pending"]
    first = pay.last
    assert pay("999", "large") == "pending"
    second, world.policy["limits"] = pay.last, limits
    world.apply()
    assert (bot.status(first), bot.status(second), pay("0.01")) == ("pending", "denied", "denied")


def test_a_new_limit_ends_an_open_action_that_a_later_one_overtook(world, bot, pay, reviewer):
    limits, world.policy["limits"] = world.policy["limits"], []
    world.apply(prune=True)
    pay("1000", "large")
    first = pay.last
    pay("999", "large")
    reviewer.approve(pay.last)
    world.work()
    world.policy["limits"] = limits
    world.apply()
    assert bot.status(first) == "denied"


@pytest.mark.embedded
def test_a_limit_that_comes_back_counts_what_was_judged_meanwhile_and_a_rename_is_a_loss(world, bot, pay):
    world.change("limits", "order-total", per="facts.order.body.customer")
    bot.propose("pay_back", {"order_id": "A-7", "amount": "50"})
    limits, world.policy["limits"] = world.policy["limits"], []
    world.apply(prune=True)
    world.work()
    world.policy["limits"] = limits
    assert (world.apply().losses, pay("50")) == ("", "denied")
    for old, new in (("pay_back", "give_back"), ("order_id", "order_no")):
        renamed = json.dumps(world.policy).replace("facts.order.body.customer", "args.order_id").replace(old, new)
        losses = world.apply(renamed, prune=True, dry_run=True).losses
        assert losses == "takes the earlier actions of pay_back out of limit order-total"


@pytest.mark.embedded
def test_a_value_that_is_too_long_for_an_id_counts_against_the_agent(pay, orders):
    for length, status in ((1000, "succeeded"), (1001, "denied")):
        orders["x" * length] = order(1)
        assert pay("1", "x" * length) == status


def test_it_outlasts_retention_and_keeps_only_a_hash_of_what_counts(pay, later):
    assert [pay("40"), pay("40")] == ["succeeded", "denied"]
    later(days=3)
    retain(timedelta(days=1))
    assert not Action.objects.filter(erased_at=None)
    assert CountedValue.objects.get().action.status == "succeeded"
    assert [pay("10.01"), pay("10")] == ["denied", "succeeded"]
    assert backtest(current_policy(), since=timezone.now() - timedelta(hours=1)).changes == []


def test_a_count_per_argument_slides_with_its_window_and_a_missing_value_is_over_it(world, bot, later):
    world.add("limits", name="notes", per="args.note", window="1h", max_count=1, outcome="deny")
    items = [{"customer_id": "c", "amount": 1, "note": "Ab 1"}, {"customer_id": "d", "amount": 2, "note": "ab-01"}]
    bot.batch(*({"tool": "refund", "arguments": it} for it in [*items, {"customer_id": "e", "amount": 3}]))
    assert [it.status for it in Action.objects.order_by("amount")] == ["approved", "denied", "denied"]
    assert bot.propose("get_order", {"order_id": "1"})["status"] == "approved"
    world.work()
    later(minutes=61)
    assert bot.propose("refund", items[1])["status"] == "approved"


def test_a_subject_can_have_a_ceiling_for_ever(world, pay, later):
    world.item("tools", "pay_back")["subject"] = {"kind": "customer", "id": "facts.order.body.customer"}
    world.change("limits", "order-total", per="subject")
    assert pay("30") == "succeeded"
    later(days=3)
    retain(timedelta(days=1))
    assert pay("30", "B") == "denied"


def test_it_bounds_no_agent_so_the_daily_cap_stays(world, orders):
    world.change("limits", "order-total", per="agent", window="1h", currency="USD")
    policy = current_policy()
    assert policy.tools["pay_back"].capped_currencies == {"USD"}
    bounds = exposures(policy, supervised=(), now=timezone.now())[-1].money
    assert not any("order-total" in bound.limits for bound in bounds)


@pytest.mark.embedded
def test_the_card_shows_how_much_is_used_unless_the_ceiling_is_sensitive(world, pay, reviewer):
    pay("34.56", "large")
    paid = pay.last
    pay("1000", "large")
    page = reviewer.page(pay.last)
    assert all(it in page for it in ("Running total of limit order-total", "34.56", "1,034.56", "1,234.56"))
    world.change("tools", "get_order", sensitive=["result.body.total"])
    assert "234.56" not in reviewer.page(paid)


def test_the_verifier_finds_a_total_that_was_passed(pay, tampering):
    pay("50")
    hidden = CountedValue.objects.get()
    CountedValue.objects.all().delete()
    assert pay("50") == "succeeded"
    assert "under another value" in str(check_all().breaches)
    hidden.save()
    assert "at least USD 100.00, over limit order-total" in str(check_all().breaches)


@pytest.mark.embedded
def test_a_limit_that_could_not_work_is_refused(world, orders):
    for keys, cause in (
        ({"per": "order_id"}, "or a path such as args.order_id"),
        ({"per": "args.order"}, "Did you mean 'order_id'"),
        ({"per": "agent"}, "'window' is required"),
        ({"window": None}, "'window' has no value"),
        ({"max_amount": "args.amount"}, "choose its own ceiling"),
        ({"max_amount": "facts.ordr.body.total"}, "has no fact 'ordr'"),
        ({"max_amount": "facts.order.total"}, "starts with status or body"),
        ({"tools": ["pay_back", "get_order"]}, "has no `money`"),
    ):
        world.policy["limits"] = [ORDER_TOTAL | keys]
        with pytest.raises(InvalidFile, match=cause):
            world.apply()


@pytest.mark.embedded
def test_an_admin_can_add_one(world, admin, pay):
    pay("50", "B")
    typed = ORDER_TOTAL | {"name": "once", "per": "facts.order.body.customer", "window": ""}
    submit(admin, "/admin/policies/limit/add/", typed)
    assert pay("1") == "denied"
    assert "facts.order.body.total" in admin.get("/admin/policies/limit/").text
