import html
import re
from urllib.parse import urljoin

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from approvals.models import Action, Review
from approvals.reports.insight import approval_patterns
from secondkey.maintenance.erasure.finding import plan_for
from secondkey.maintenance.erasure.on_request import carry_out
from secondkey.maintenance.erasure.plans import ErasureRequest
from tests.harness.inprocess import fire_timers
from tests.review.test_entry_points import everything_stored

pytestmark = pytest.mark.slow

BAND = "refund, above USD 100.00 and up to USD 1,000.00"


@pytest.fixture(autouse=True)
def _three_are_enough(monkeypatch):
    monkeypatch.setattr(approval_patterns, "ENOUGH_DECISIONS", 3)


def approve_refunds(bot, reviewer, count, amount=45_000):
    for number in range(count):
        reviewer.approve(bot.refund(amount, f"c-{amount}-{number}"))


def always_approved(person):
    return {str(source): count for source, count in person.get("/insight/").context["habits"]}


def counts_checked(person, reply):
    """Follows each link whose words start with a number, and finds that many rows."""
    links = re.findall(r'<a [^>]*href="([^"#]+)">(\d+)(?! days)(?: [^<]+)?</a>', reply.text)
    for address, number in links:
        listed = person.get(urljoin(reply.request["PATH_INFO"], html.unescape(address))).context
        assert len(listed["page"] if "page" in listed else listed["rows"]) == int(number), address
    return [int(number) for _, number in links]


def test_charts_count_what_happened(world, later, bot, reviewer, treasurer):
    bot.refund(100, "a")
    bot.refund(9_000_000, "b")
    approved, denied, endorsed = bot.refund(45_000, "c"), bot.message(), bot.refund(500_000, "d")
    later(minutes=2)
    reviewer.approve(approved)
    treasurer.approve(endorsed)
    later(minutes=8)
    reviewer.deny(denied)
    world.work()
    later(hours=25)
    fire_timers()
    reviewer.client.force_login(reviewer.user)
    reply = reviewer.get("/insight/?days=7")
    volume, *_ = charts = reply.context["charts"]
    assert [chart.figure.text for chart in charts] == ["5 actions", "20%", "6 min", "1 expired"]
    assert [[cell.text for cell in row[1:]] for row in volume.rows() if row[1].url] == [["5", "1", "3", "1"]]
    assert len(counts_checked(reviewer, reply)) == 21
    assert "Nine in ten took 10 min or less" in reply.text
    assert reply.text.count('role="img"') == reply.text.count("<table") == 4
    assert not re.search(r"<style|style=\"|<script>", reply.text)
    assert "No action was proposed in this period" in reviewer.get("/insight/?days=1").text


def test_an_action_falls_on_the_reviewers_own_day(bot, reviewer, later):
    bot.refund(100)
    days = set()
    for name in ("Pacific%2FKiritimati", "Pacific%2FPago_Pago"):
        reviewer.client.cookies["secondkey_zone"] = name
        day, proposed, *_ = reviewer.get("/insight/").context["charts"][0].rows()[0]
        assert proposed.text == "1"
        days.add(day)
    assert len(days) == 2


def test_periods_are_checked(bot, reviewer):
    bot.refund(100)
    for days, steps in {1: 1, 2: 2, 92: 92, 98: 14, 366: 53}.items():
        assert len(reviewer.get(f"/insight/?days={days}").context["charts"][0].rows()) == steps
    for days in ("0", "367", "-1", "x", "", "²", "9" * 5000, "7&days=30"):
        reply = reviewer.get(f"/insight/?days={days}")
        assert (reply.status_code, "whole number of days" in reply.text) == (400, True)


def test_a_band_is_named_after_enough_approvals_and_until_a_denial(bot, reviewer):
    approve_refunds(bot, reviewer, 2)
    third = bot.refund(45_000, "third")
    assert always_approved(reviewer) == {}
    reviewer.approve(third)
    assert always_approved(reviewer) == {BAND: 3}
    reviewer.approve(bot.message())
    assert 3 in counts_checked(reviewer, reviewer.get("/insight/"))
    reviewer.deny(bot.refund(45_000, "fourth"))
    assert always_approved(reviewer) == {}


@pytest.mark.usefixtures("tampering")
@pytest.mark.parametrize(("amount", "expected"), [(45_000, {}), (500_000, {BAND: 3})])
def test_an_edit_counts_against_its_band_and_no_lower_one(bot, reviewer, amount, expected):
    approve_refunds(bot, reviewer, 3)
    Action.objects.filter(pk=bot.refund(amount)["id"]).update(revision=2)
    assert always_approved(reviewer) == expected


@pytest.mark.usefixtures("tampering")
def test_an_edit_counts_against_a_rule_that_it_may_have_escaped(world, bot, reviewer):
    world.add("rules", name="promises", tools=["send_message"], when='args.text.contains("free")', outcome="review")
    for number in range(3):
        reviewer.approve(bot.message(f"free {number}"))
    Action.objects.filter(pk=bot.refund(45_000)["id"]).update(revision=2)
    assert always_approved(reviewer) == {"promises": 3}
    Action.objects.filter(pk=bot.message("reworded")["id"]).update(revision=2)
    assert always_approved(reviewer) == {}


def test_a_rule_is_named_and_its_link_loosens_it_alone(world, bot, reviewer):
    world.add("rules", name="mail", tools=["send_message"], outcome="review")
    approve_refunds(bot, reviewer, 1)
    for number in range(3):
        reviewer.approve(bot.message(str(number)))
    assert always_approved(reviewer) == {"mail": 3}
    address = html.unescape(re.search(r'href="([^"]+)">Backtest allowing', reviewer.get("/insight/").text)[1])
    assert [shift.tool for shift in reviewer.get(address).context["changes"]] == ["send_message"] * 3
    world.change("rules", "mail", outcome="allow")
    assert always_approved(reviewer) == {}
    gone = reviewer.get(address)
    assert (gone.status_code, "no such band, rule or target" in gone.text) == (404, True)


def test_the_backtest_of_a_band_puts_denials_first_and_stores_nothing(bot, reviewer):
    approve_refunds(bot, reviewer, 3)
    address = re.search(r'href="([^"]+)">Backtest allowing', reviewer.get("/insight/").text)[1]
    bot.refund(500_000, "higher band")
    denied = bot.refund(50_000, "<b>x")
    reviewer.deny(denied, comment="Fraud\u202e")
    before = everything_stored()
    reply = reviewer.get(address)
    page = reply.text
    assert everything_stored() == before
    assert (reply.context["report"].reviews_saved, reply.context["report"].reviews_before) == (4, 5)
    assert counts_checked(reviewer, reply) == [4, 5, 4, 5]
    assert page.index("1 action that a person denied") < page.index(denied["id"]) < page.index("reviews saved")
    assert not any(raw in page for raw in ("<b>x", "\u202e"))
    assert bot.refund(45_000, "still reviewed")["status"] == "pending"


def test_a_backtests_counts_lead_to_their_rows_when_it_leaves_some_out(world, bot, reviewer):
    approve_refunds(bot, reviewer, 3)
    reviewer.approve(bot.refund(45_000, "gone"))
    world.work()
    carry_out(plan_for(ErasureRequest(subject=("customer", "gone"))), actor="command-line", force=True)
    bot.message("a")
    bot.message("b")
    world.change("tools", "send_message", facts={"order": {"tool": "get_order", "arguments": {"order_id": "args.to"}}})
    address = re.search(r'href="([^"]+)">Backtest allowing', reviewer.get("/insight/").text)[1]
    assert counts_checked(reviewer, reviewer.get(address)) == [3, 3, 3, 3, 1, 2]


def test_fast_approvals_are_judged_by_the_length_of_the_card(bot, reviewer, colleague):
    def decided(decide, text, reading_ms):
        action = bot.message(text)
        decide(action)
        Review.objects.filter(action=action["id"]).update(reading_ms=reading_ms)
        return action["id"]

    fast = [decided(reviewer.approve, "a", 0), decided(reviewer.approve, "word " * 100, 5000)]
    fine = [
        decided(reviewer.approve, "b", 5000),
        decided(colleague.approve, "c", None),
        decided(colleague.deny, "d", 1),
    ]
    reply = reviewer.get("/insight/")
    paces = [(pace.reviewer, pace.fast, pace.measured, pace.unmeasured) for pace in reply.context["paces"]]
    assert paces == [("reviewer", 2, 3, 0), ("colleague", 0, 0, 1)]
    assert counts_checked(reviewer, reply)[-4:] == [3, 2, 0, 1]
    assert [action_id in reply.text for action_id in fast + fine] == [True, True, False, False, False]


def test_the_counts_of_runs_lead_to_their_rows(bot, other_bot, reviewer):
    label = " a&b+c "
    for agent, amount, run in (
        (bot, 1, label),
        (bot, 2, label),
        (bot, 45_000, label),
        (bot, 3, "x"),
        (other_bot, 4, label),
    ):
        agent.refund(amount, run=run)
    assert counts_checked(reviewer, reviewer.get("/fleet/bot/run/", {"label": label})) == [3, 1, 2]
    assert counts_checked(reviewer, reviewer.get("/fleet/bot/runs/")) == [1, 1, 2]


@pytest.mark.parametrize("address", ["/insight/", "/queue/?q=refund", "/history/?tool=refund&reviewer=reviewer"])
def test_queries_do_not_grow_with_history(bot, reviewer, address):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            assert reviewer.get(address).status_code == 200
        return len(captured)

    approve_refunds(bot, reviewer, 3)
    few = queries()
    approve_refunds(bot, reviewer, 12, amount=46_000)
    assert queries() == few


def test_a_target_is_named_and_its_link_takes_out_it_alone(bank, world, bot, reviewer):
    world.change("tools", "save", targets={"to/cc": [], "bcc": []})
    chat = bank.chat(bot)
    for number in range(3):
        reviewer.approve(chat.propose("save", {"to/cc": number}))
    chat.propose("save", {"to/cc": 1, "bcc": 1})
    assert always_approved(reviewer) == {"save, argument to/cc with no origin": 3}
    address = html.unescape(re.search(r'href="([^"]+)">Backtest allowing', reviewer.get("/insight/").text)[1])
    reply = reviewer.get(address)
    assert (reply.context["report"].reviews_saved, reply.context["report"].reviews_before) == (3, 4)
    assert "a value that an outsider planted in it would go through too" in reply.text
    reviewer.deny(chat.propose("save", {"to/cc": "planted"}))
    assert always_approved(reviewer) == {}
