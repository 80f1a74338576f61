"""An `allow` band does not let money out without end."""

from collections import Counter

import pytest

from approvals.lifecycle import decision_inputs, transaction
from approvals.reports.backtests.replay import backtest
from monitoring.effects.checking import check_all
from policies.models import Tool
from policies.versions import current_items, current_policy
from tests.admin.forms import address_of, submit
from tests.analysis.test_exposure import money, policy_of, tool
from tests.harness.fixtures import at_once


def cap_at(world, amount):
    world.item("tools", "refund")["tiers"][0]["daily_cap"] = amount
    world.apply()


@pytest.mark.embedded
@pytest.mark.parametrize(
    ("band", "limit", "cap"),
    [
        ({}, None, 500_000),
        ({"up_to": None}, None, None),
        ({"daily_cap": "none"}, None, None),
        ({"up_to": None, "daily_cap": "70"}, money(9000), 7000),
        *(({}, money(9000, per=per), None) for per in ("agent", "zone", "all")),
        ({}, money(9000, per="subject"), 500_000),
        ({}, money(9000, tools=["tip"]), 500_000),
        ({}, money(9000, currency="EUR"), 500_000),
        ({}, {"max_count": 9000}, 500_000),
    ],
)
def test_the_default_gives_way_only_to_a_limit_on_that_money(band, limit, cap):
    band = {key: it for key, it in ({"currency": "USD", "up_to": "100", "outcome": "allow"} | band).items() if it}
    tiers = [band, {"currency": "EUR", "outcome": "review"}]
    pay = policy_of([tool("pay", "args.currency", tiers=tiers), tool("tip")], [limit] if limit else []).tools["pay"]
    assert pay.daily_cap(pay.spec.tiers[0]) == cap


def test_many_payees_meet_the_cap_exactly_for_a_day(world, bot, other_bot, later):
    bot.refund(45_000, "reviewed")
    calls = [{"tool": "refund", "arguments": {"customer_id": f"c-{n}", "amount": 10_000}} for n in range(51)]
    *allowed, over = bot.batch(*calls)
    assert ({it["status"] for it in allowed}, over["status"]) == ({"approved"}, "pending")
    assert over["reasons"] == [{"code": "daily-cap", "message": "Needs a reviewer's approval."}]
    assert other_bot.refund(1, "a")["status"] == "approved"
    world.deliver(allowed[0])
    later(hours=23)
    assert bot.refund(1, "b")["status"] == "pending"
    later(minutes=61)
    assert [bot.refund(amount, f"d{amount}")["status"] for amount in (10_000, 1)] == ["approved", "pending"]
    assert backtest(current_policy()).changes == []


@pytest.mark.django_db(transaction=True)
def test_proposals_at_once_do_not_pass_it(world, bot, slow_totals):
    cap_at(world, "100")
    both = at_once(lambda: bot.refund(6000, "a"), lambda: bot.refund(6000, "b"))
    assert sorted(action["status"] for action in both) == ["approved", "pending"]


@pytest.mark.embedded
@pytest.mark.parametrize("semantics", [1, 2])
def test_the_verifier_holds_an_action_to_a_cap_that_applied_to_it(world, bot, monkeypatch, tampering, semantics):
    cap_at(world, "100")
    monkeypatch.setattr(transaction, "SEMANTICS", semantics)
    monkeypatch.setattr(decision_inputs, "_load_totals", lambda *_, **__: Counter())
    *_, over = bot.refund(6000, "a"), bot.refund(4000, "b"), bot.refund(1, "c")
    world.work()
    assert [str(pk) for pk in check_all().breaches] == ([] if semantics == 1 else [over["id"]])


@pytest.mark.embedded
def test_the_admin_shows_the_default_and_takes_another(world, admin):
    page = address_of(Tool.objects.get(name="refund"))

    def saved(**typed):
        assert submit(admin, page, {f"tiers-0-{key}": it for key, it in typed.items()}).status_code == 302
        return current_items()["tools", "refund"]["tiers"][0].get("daily_cap")

    shown = admin.get(page).text
    assert 'placeholder="5000.00"' in shown
    assert "The band up to USD 100.00 has a daily cap of USD 5,000.00, by default." in shown
    assert "For no cap, write none." in submit(admin, page, {"tiers-0-daily_cap": "0"}).text
    assert "only when the outcome is Allow" in submit(admin, page, {"tiers-1-daily_cap": "5"}).text
    assert [saved(daily_cap="None"), saved(daily_cap="750.5"), saved(outcome="review")] == ["none", "750.50", None]
