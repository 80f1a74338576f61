"""The backtest before a save, and the histogram beside the tiers."""

import re

import pytest
from django.db import connection

from approvals.reports.backtests import reports
from approvals.reports.backtests.replay import backtest
from policies.models import Rule, Tool
from secondkey.admin import previews
from secondkey.maintenance.erasure.finding import plan_for
from secondkey.maintenance.erasure.on_request import carry_out
from secondkey.maintenance.erasure.plans import ErasureRequest
from tests.admin.forms import address_of, fields_of, submit, words_of
from tests.review.test_entry_points import everything_stored

pytestmark = pytest.mark.slow

PREVIEW = {"_preview": "Preview"}


@pytest.fixture
def refund_page(world):
    return address_of(Tool.objects.get(name="refund"))


@pytest.fixture
def history(world, bot, reviewer):
    actions = [bot.refund(amount, f"c-{amount}") for amount in (10_000, 10_001, 20_000, 90_000)]
    reviewer.approve(actions[1])
    reviewer.deny(actions[2], comment="Paid <twice>.")
    world.work()
    return actions


def test_a_preview_puts_what_a_person_denied_first_and_saves_nothing(admin, refund_page, history):
    before = everything_stored()
    reply = submit(admin, refund_page, PREVIEW | {"tiers-0-up_to": "250"})
    assert re.search(
        "It would allow 1 action that a person denied.*Refund USD 200.00.*The reviewer said: Paid <twice>.*"
        "2 reviews saved, of 3.*0 reviews added 2 of 4 actions would change: 2 from review to allow"
        ".*Refund USD 100.01",
        words_of(reply, "preview"),
    )
    assert [action["id"] in reply.text for action in history] == [False, True, True, False]
    assert not re.search("errornote|errorlist|Error:|messagelist", reply.text)
    assert everything_stored() == before
    assert submit(admin, refund_page, page=reply).status_code == 302
    assert fields_of(admin.get(refund_page))["tiers-0-up_to"] == ["250.00"]


def rows_under(reply, count):
    return re.findall(r"/action/([^/]+)/change/", reply.text.split(f'id="{count}"')[1].split("</table>")[0])


def test_each_count_of_a_preview_expands_to_its_own_rows(world, admin, bot, refund_page, history):
    small, approved, denied, _ = (action["id"] for action in history)
    erased, unfetched = bot.refund(1, "gone"), bot.propose("get_order", {"order_id": "o"})
    world.work()
    carry_out(plan_for(ErasureRequest(subject=("customer", "gone"))), actor="command-line", force=True)
    world.policy["tools"].append(world.item("tools", "get_order") | {"name": "look_up"})
    world.change("tools", "get_order", facts={"it": {"tool": "look_up", "arguments": {"order_id": "args.order_id"}}})
    bands = {"tiers-0-outcome": "review", "tiers-1-outcome": "allow", "tiers-1-up_to": "250"}
    reply = submit(admin, refund_page, PREVIEW | bands)
    expected = {
        "overruled": [denied],
        "saved": [denied, approved],
        "added": [small],
        "erased": [erased["id"]],
        "lacking-facts": [unfetched["id"]],
    }
    assert {count: rows_under(reply, count) for count in expected} == expected
    assert sorted(rows_under(reply, "changes")) == sorted(action["id"] for action in history)


def test_a_preview_says_when_it_lists_fewer_than_it_counts(admin, bot, refund_page, monkeypatch):
    monkeypatch.setattr(reports, "MOST_LISTED", 2)
    for customer in "abc":
        bot.refund(20_000, customer)
    reply = submit(admin, refund_page, PREVIEW | {"tiers-0-up_to": "250"})
    assert len(rows_under(reply, "saved")) == 2
    assert re.search("3 reviews saved.*lists only the first 2", words_of(reply, "saved"))


def test_a_new_band_survives_a_preview(admin, refund_page, history):
    new = {"tiers-TOTAL_FORMS": 4, "tiers-3-currency": "USD", "tiers-3-up_to": "150", "tiers-3-outcome": "allow"}
    reply = submit(admin, refund_page, PREVIEW | new)
    assert "Nothing that a person denied would be allowed. 1 review saved" in words_of(reply, "preview")
    submit(admin, refund_page, page=reply)
    assert [tier.up_to for tier in Tool.objects.get(name="refund").tiers.all()] == [10_000, 15_000, 100_000, 1_000_000]


@pytest.mark.parametrize(
    ("kind", "fields"), [("rule", {}), ("limit", {"per": "all", "window": "1h", "max_count": "0"})]
)
def test_rules_and_limits_have_a_preview_too(admin, history, kind, fields):
    page, before = f"/admin/policies/{kind}/add/", everything_stored()
    assert 'name="_preview"' in admin.get(page).text
    reply = submit(admin, page, PREVIEW | fields | {"name": "new", "outcome": "review"})
    assert "0 reviews saved, of 3 1 review added" in words_of(reply, "preview")
    assert everything_stored() == before


def test_a_bad_policy_gets_its_error_and_no_preview(admin, refund_page):
    reply = submit(admin, refund_page, PREVIEW | {"tiers-0-up_to": "5000"})
    assert ("unreachable" in reply.text, 'id="preview"' in reply.text) == (True, False)


def test_a_preview_looks_back_30_days(history, later, admin):
    later(days=31)
    admin.client.force_login(admin.user)
    assert "no actions from that time" in submit(admin, address_of(Rule.objects.get()), PREVIEW).text


def test_the_replay_holds_no_lock(admin, refund_page, monkeypatch):
    depths = []

    def watched(*args, **kwargs):
        depths.append(len(connection.atomic_blocks))
        return backtest(*args, **kwargs)

    monkeypatch.setattr(previews, "backtest", watched)
    submit(admin, refund_page, PREVIEW)
    assert depths == [len(connection.atomic_blocks)]


def bars_of(reply):
    found = re.findall(r'<rect [^>]* x="([\d.]+)%"[^>]* width="([\d.]+)%"[^>]*><title>[^:]*: ([^<]*)', reply.text)
    return {title: (float(x), float(x) + float(width)) for x, width, title in found}


def thresholds_of(reply):
    return {text: float(x) for x, text in re.findall(r'<text class="threshold" x="([\d.]+)%"[^>]*>([^<]*)', reply.text)}


def test_the_histogram_puts_each_amount_on_its_side_of_a_threshold(admin, refund_page, history):
    page = admin.get(refund_page)
    bars, thresholds = bars_of(page), thresholds_of(page)
    assert list(bars) == ["1 allowed by policy", "1 approved by a person", "1 denied by a person", "1 other"]
    assert bars["1 allowed by policy"][1] < thresholds["allow up to 100.00"] < bars["1 approved by a person"][0]
    first, second, third = thresholds.values()
    assert second - first == pytest.approx(third - second, abs=0.03)
    typed = submit(admin, refund_page, PREVIEW | {"tiers-0-up_to": "250"})
    assert bars_of(typed)["1 denied by a person"][1] < thresholds_of(typed)["allow up to 250.00"]


def test_each_currency_has_a_histogram_whatever_its_amounts(world, admin, bot, refund_page):
    assert "Once agents propose amounts" in admin.get(refund_page).text
    world.change("tools", "refund", money={"amount": "args.amount", "unit": "minor", "currency": "args.note"})
    for amount, currency in ((1, "JPY"), (2**53 - 1, "JPY"), (1, "USD")):
        bot.propose("refund", {"customer_id": "c", "amount": amount, "note": currency})
    page = admin.get(refund_page)
    assert re.search("1 amount in USD.*2 amounts in JPY", words_of(page))
    assert len(re.findall(r'<rect class="fill-\w+" x=', page.text)) == 3
