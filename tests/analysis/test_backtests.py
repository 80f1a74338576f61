import random
from copy import deepcopy
from datetime import timedelta

import pytest
from django.utils import timezone

from approvals.models import Action
from approvals.reports.backtests.replay import backtest
from policies.engine.compiled import Policy
from policies.items import items_of, validated
from policies.models import PolicyVersion
from policies.versions import current_policy
from tests.analysis.traffic import Traffic
from tests.harness.orders import CANCEL_ORDER, order, serve
from tests.review.test_entry_points import everything_stored


def candidate(world):
    return Policy(validated(items_of(world.policy)))


def test_loosening_shows_first_what_a_person_denied_and_stores_nothing(world, bot, reviewer):
    reviewer.approve(bot.refund(20_000, "a"))
    denied = bot.refund(25_000, "b")
    reviewer.deny(denied, comment="Fraud.")
    bot.refund(45_000, "c")
    bot.refund(1, "d")
    world.item("tools", "refund")["tiers"][0]["up_to"] = "300"
    before = everything_stored()
    report = backtest(candidate(world))
    assert [(str(shift.id), shift.comment) for shift in report.overruled] == [(denied["id"], "Fraud.")]
    assert (report.replayed, report.changed, report.reviews_saved, report.reviews_added) == (4, 2, 2, 0)
    assert everything_stored() == before


def test_totals_are_rebuilt_from_what_the_new_policy_would_have_done(world, bot):
    assert [bot.refund(amount)["status"] for amount in (9_000, 2_000, 1_500)] == ["approved", "pending", "pending"]
    world.policy["rules"].append({"name": "no", "tools": ["refund"], "when": "amount > 5000", "outcome": "deny"})
    report = backtest(candidate(world))
    assert [(shift.before, shift.after) for shift in report.changes] == [("allow", "deny")] + [("review", "allow")] * 2


def test_new_limits_reviewers_grants_schemas_and_facts_all_show(world, bot, other_bot):
    for customer in "abc":
        bot.refund(100, customer)
    bot.refund(45_000, "d")
    other_bot.refund(1, "e")
    bot.message()
    bot.propose("get_order", {"order_id": "long-id"})
    world.policy["limits"] = [{"name": "cap", "per": "agent", "window": "1h", "max_count": 2, "counts": "unreviewed"}]
    world.item("tools", "refund")["tiers"][1]["reviewers"] = "finance"
    world.item("agents", "other-bot")["grants"] = []
    world.item("tools", "get_order")["parameters"]["properties"]["order_id"]["maxLength"] = 3
    world.item("tools", "send_message")["facts"] = {
        "order": {"tool": "get_order", "arguments": {"order_id": "args.text"}}
    }
    world.item("agents", "bot")["grants"].sort(key=str)
    report = backtest(candidate(world))
    assert report.outcomes == {
        ("allow", "review"): 1,
        ("review", "review"): 1,
        ("allow", "refused"): 2,
        ("review", "refused"): 1,
    }
    world.item("tools", "get_order")["parameters"]["properties"]["order_id"]["maxLength"] = 30
    report = backtest(candidate(world))
    assert (report.lacking_facts, report.reviews_added) == (1, 2)


def test_earlier_actions_can_be_left_as_they_really_went(world, bot, later):
    world.deliver(bot.refund(9_000))
    later(hours=2)
    world.add("rules", name="no", tools=["refund"], when="amount > 5000", outcome="deny")
    assert bot.refund(2_000)["status"] == "pending"
    assert backtest(current_policy()).changed == 2
    for only in ({"version": 2}, {"since": timezone.now() - timedelta(hours=1)}):
        report = backtest(current_policy(), **only)
        assert (report.replayed, report.changed) == (1, 0)


def test_a_path_that_leads_nowhere_and_a_key_that_may_no_longer_propose_both_show(world, bot, other_bot, receiver):
    serve(receiver, {"a": order(30)})
    world.add("tools", **deepcopy(CANCEL_ORDER))
    world.grant("bot", "cancel_order")
    bot.propose("cancel_order", {"order_id": "a"})
    other_bot.refund(1)
    world.work()
    world.item("tools", "cancel_order")["money"]["amount"] = "facts.order.body.totl"
    world.item("agents", "other-bot")["context"] = "token"
    assert backtest(candidate(world)).outcomes == {("allow", "deny"): 1, ("allow", "refused"): 1}


def test_nothing_changes_after_a_tool_was_removed_or_a_batch_was_halted(world, bot):
    world.add("limits", name="cap", per="agent", window="1h", max_count=3)
    bot.batch(*[{"tool": "get_order", "arguments": {"order_id": "1"}}] * 2)
    world.work()
    world.policy["tools"].remove(world.item("tools", "get_order"))
    world.policy["rules"] = [
        {"name": "tripwire", "when": "amount == 3", "tools": ["refund"], "outcome": "deny", "halt": True}
    ]
    world.item("agents", "bot")["grants"] = [{"tool": "refund"}]
    version = world.apply(prune=True).version.number
    results = bot.batch(*({"tool": "refund", "arguments": {"customer_id": "c", "amount": n}} for n in (1, 2, 3)))
    assert [action["status"] for action in results] == ["cancelled", "pending", "denied"]
    assert backtest(current_policy(), version=version).changes == []


@pytest.fixture
def everything(world, receiver):
    """A policy with every feature that looks at the past, and windows short enough to slide during a test."""
    world.item("tools", "get_order")["labels"] = ["private"]
    world.item("tools", "refund").update(
        expires_after="40m", subject={"kind": "customer", "id": "args.customer_id", "window": "50m"}
    )
    world.item("tools", "refund")["tiers"][1].update(delay="5m")
    world.item("tools", "refund")["tiers"][0].update(daily_cap="300")
    world.item("tools", "refund")["editable"] = ["amount"]
    world.policy["tools"].append(deepcopy(CANCEL_ORDER) | {"expires_after": "30m"})
    for name in ("bot", "other-bot"):
        world.item("agents", name)["grants"] = [{"tool": tool["name"]} for tool in world.policy["tools"]]
    world.item("agents", "other-bot")["context"] = "token"
    world.policy["rules"] += [
        {"name": "free", "tools": ["send_message"], "outcome": "allow"},
        {"name": "leak", "tools": ["send_message"], "when": '"private" in context.labels', "outcome": "review"},
        {"name": "busy", "tools": ["get_order"], "when": "context.actions.size() % 3 == 2", "outcome": "deny"},
    ]
    world.policy["limits"] = [
        {
            "name": "money",
            "per": "all",
            "window": "30m",
            "max_amount": "150",
            "currency": "USD",
            "counts": "unreviewed",
        },
        {"name": "count", "per": "agent", "window": "10m", "max_count": 7, "outcome": "deny"},
        {"name": "each", "per": "subject", "window": "20m", "max_count": 3, "reviewers": "finance"},
        {"name": "ever", "per": "args.customer_id", "max_amount": "900", "currency": "USD", "outcome": "deny"},
    ]
    world.apply()
    serve(receiver, {"a": order(30, "a"), "b": order(80, "b")})


@pytest.mark.slow
@pytest.mark.parametrize("seed", [0, *(pytest.param(it, marks=pytest.mark.embedded) for it in (1, 2, 3))])
def test_a_version_replayed_over_what_it_judged_changes_nothing(
    world, everything, bot, other_bot, reviewer, receiver, later, seed
):
    dice = random.Random(seed)
    callers = [bot, *(other_bot.token(*current_policy().tools, ttl_seconds=86_400) for _ in range(2))]
    proposals = [
        lambda: (
            "refund",
            {"customer_id": dice.choice(["a", "a.", "b", "c", "d"]), "amount": dice.choice([2_000, 6_000, 30_000])},
        ),
        lambda: ("cancel_order", {"order_id": dice.choice("abx")}),
        lambda: ("send_message", {"to": dice.choice("abc")}),
        lambda: ("get_order", {"order_id": "a"}),
    ]

    traffic = Traffic(world, reviewer, receiver, later, dice)
    for _ in range(70):
        dice.choice(callers).propose(*dice.choices(proposals, [5, 2, 2, 1])[0]())
        traffic.step(edit=lambda: {"amount": dice.choice([1_000, 20_000, 200_000])})

    report = backtest(current_policy())
    assert (report.changes, report.overruled, PolicyVersion.objects.count()) == ([], [], 2)
    assert report.replayed == Action.objects.exclude(judged_at=None).count() > 55
    assert len({verdict["code"] for action in Action.objects.all() for verdict in action.trace}) >= 5
