"""A backtest works origins out again, under the policy that it tries."""

import random
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from agents.models import UserMessage
from approvals.lifecycle.transaction import agent_transaction
from approvals.models import Action, KnownValue, SentValue
from approvals.operations.changing_lists import add_entries, live_entries, remove_entries
from approvals.operations.erasing import erase
from approvals.reports.backtests import replay
from approvals.reports.backtests.replay import backtest
from core import clock
from policies.models import ListEntry
from policies.versions import current_policy
from tests.analysis.test_backtests import candidate
from tests.analysis.traffic import Traffic
from tests.harness.bank import EVERY_ORIGIN, LANDLORD, THIEF, TOOLS
from tests.harness.receiver import answer
from tests.origins.test_tracing import add_message


def changes(report):
    return {str(it.id): it.after for it in (*report.overruled, *report.changes)}


def without_origins(world):
    """Publishes the policy with no origins, and leaves `world.policy` with them."""
    taken = [
        (it, {key: it.pop(key) for key in ("targets", "addresses_in", "trusted") if key in it})
        for it in world.policy["tools"]
    ]
    world.apply()
    for tool, keys in taken:
        tool.update(keys)


def erased(action):
    with agent_transaction(Action.objects.get(pk=action["id"]).agent_id) as tx:
        erase(tx, [Action.objects.get(pk=action["id"])], actor="cli", cause="request")


def test_origins_are_tried_on_history_that_had_none(bank, world, bot):
    without_origins(world)
    chat = bank.chat(bot, "Pay c-1.")
    bank.show(chat, LANDLORD, "c-2", query="c-2")
    bank.run(chat, "inbox", {"payee": THIEF})
    paid = [bank.run(chat, "pay", to=it) for it in ("c-1", LANDLORD, "ana@corp.example", THIEF, THIEF, "c-2")]
    assert bank.is_allowed(bank.pay_invoice(chat, "c-3", on_file="c-3"))
    elsewhere = bank.pay(bank.chat(bot), LANDLORD)
    assert (KnownValue.objects.count(), SentValue.objects.count()) == (0, 0)
    report = backtest(candidate(world))
    held = (paid[3], paid[5], elsewhere)  # The first payment to the thief ran, so it is taken as approved.
    assert changes(report) == {it["id"]: "review" for it in held}
    assert report.changes[0].why.startswith("Argument to did not come from the user's request")


def test_what_the_tried_policy_allows_was_approved_by_nobody(bank, world, bot, reviewer):
    world.change("tools", "pay", targets={"to": ["approved"]}, addresses_in={"note": ["approved"]})
    chat = bank.chat(bot, f"Pay {LANDLORD}")
    reviewer.approve(first := bank.pay(chat, LANDLORD))
    second = bank.pay(chat, None, note=LANDLORD)
    world.item("tools", "pay")["targets"] = {"to": ["request"]}
    assert changes(backtest(candidate(world))) == {first["id"]: "allow", second["id"]: "review"}


def test_actions_that_are_not_judged_again_still_give_and_take_origins(bank, world, bot, other_bot, later):
    without_origins(world)
    bank.show(other_bot, "c-1")
    bank.run(other_bot, "save", payees=[THIEF, "c-1"])
    world.policy["tools"].remove(world.item("tools", "save"))
    later(days=400)
    bank.show(other_bot, THIEF, LANDLORD)
    later(hours=2)
    paid = [bank.pay(other_bot, it) for it in (THIEF, LANDLORD)]
    world.item("rules", "bank")["tools"].remove("save")
    for agent in ("bot", "other-bot"):
        world.item("agents", agent)["grants"].remove({"tool": "save"})
    for only in ({"since": clock.now() - timedelta(hours=1)}, {"tools": ["pay"]}):
        report = backtest(candidate(world), **only)
        assert (report.replayed, changes(report)) == (2, {paid[0]["id"]: "review"})


def test_a_list_is_as_it_was_then_or_as_it_is_now_where_the_policy_lacked_it(bank, world, bot, admin):
    chat = bank.chat(bot)
    early, _ = bank.pay(chat, "c-1"), bank.pay(chat, "c-2")
    world.add("lists", name="newer")
    world.add("lists", name="blocked")
    world.add("rules", name="no", tools=["save"], when="args.to in lists.blocked", outcome="deny")
    bank.pay(chat, "c-1", note="Still not on it")
    for name in ("payees", "newer", "blocked"):
        add_entries(name=name, values=["c-1"], user=admin.user)
    assert bank.goes(chat, "c-1")
    assert chat.propose("save", {"to": "c-1"})["status"] == "denied"
    remove_entries(name="payees", ids=[it.pk for it in live_entries("payees")], user=admin.user)
    late = bank.pay(chat, "c-1", note="Off it again")
    assert backtest(current_policy()).changed == 0
    world.item("tools", "pay")["targets"] = {"to": [*EVERY_ORIGIN, "list:newer"]}
    assert changes(backtest(candidate(world))) == {early["id"]: "allow", late["id"]: "allow"}


def test_a_fact_that_the_tried_policy_drops_gives_no_origin(bank, world, bot):
    action = bank.pay_invoice(bank.chat(bot), LANDLORD, on_file=LANDLORD)
    del world.item("tools", "pay_invoice")["facts"]
    assert changes(backtest(candidate(world))) == {action["id"]: "review"}


def test_what_rested_on_something_erased_is_left_out_and_is_no_change(bank, world, bot, admin, reviewer, tampering):
    add_entries(name="payees", values=["c-3"], user=admin.user)
    read, told, approved, listed, wrote, afterwards = (bank.chat(bot, it) for it in ("", "Pay c-1", "", "", "", ""))
    sources = [bank.show(read, LANDLORD), bank.run(wrote, "save", payee=THIEF), bank.pay(approved, "c-2")]
    reviewer.approve(sources[-1])
    world.work()
    relied = [bank.run(*it[:2], to=it[2]) for it in [(read, "pay", LANDLORD), (told, "pay", "c-1")]]
    relied += [bank.run(approved, "pay", to="c-2"), bank.run(listed, "pay", to="c-3")]
    bank.show(afterwards, LANDLORD, THIEF)
    relied += [bank.pay(afterwards, LANDLORD), bank.pay(afterwards, THIEF)]
    for action in sources:
        erased(action)
    UserMessage.objects.update(text="", salt="")
    ListEntry.objects.update(value="", salt="", removed_at=clock.now())
    report = backtest(current_policy())
    assert (report.changed, report.erased, report.replayed) == (0, 3, 1)
    assert list(map(str, report.without_sources)) == [it["id"] for it in relied]
    page = admin.get("/insight/backtest/band/refund:USD:10000-100000/").text
    assert "6 actions</a>, because a source of origins was erased" in page


def test_results_are_read_only_where_they_can_give_an_origin(bank, world, bot):
    chat = bank.chat(bot)
    bank.run(chat, "inbox")
    bank.show(chat, LANDLORD)
    bank.pay(chat, LANDLORD)
    bank.show(chat, "after the last proposal that could use it")

    def statements():
        policy = current_policy()
        with CaptureQueriesContext(connection) as queries:
            backtest(policy)
        return [it["sql"] for it in queries]

    assert sum("whole_result" in it for it in statements()) == 1
    without_origins(world)
    assert not [it for it in statements() if "whole_result" in it or "usermessage" in it or "listentry" in it]


@pytest.mark.slow
@pytest.mark.parametrize("seed", [0, *(pytest.param(it, marks=pytest.mark.embedded) for it in (1, 2))])
def test_random_traffic_gets_the_same_origins_live_and_in_a_backtest(
    bank, world, bot, other_bot, reviewer, admin, receiver, later, monkeypatch, seed
):
    dice, payees = random.Random(seed), [f"c-{number}" for number in range(12)]
    world.add("rules", name="listed", tools=["save"], when="args.text in lists.payees", outcome="review")
    traffic, chats, chats_end = Traffic(world, reviewer, receiver, later, dice), [], clock.now()

    def payee():
        return dice.choice(payees)

    def text():
        return dice.choice(["{}", "For {}", "Please be so kind as to send all of it to {} today"]).format(payee())

    proposals = [
        lambda: ("statement", {"query": text()}),
        lambda: ("save", {"text": text()}),
        lambda: ("pay", {"to": payee()}),
        lambda: ("pay", {"to": payee(), "note": text()}),
        lambda: ("pay_invoice", {"to": payee(), "invoice": payee()}),
    ]
    for _ in range(80):
        if clock.now() >= chats_end:
            chats_end = clock.now() + timedelta(hours=23)
            chats = [bot.token(*TOOLS, ttl_seconds=86_400, request=text()) for _ in range(2)]
        receiver.default = answer(body={"payee": dice.sample(payees, 5)})
        dice.choice([*chats, other_bot, other_bot]).propose(*dice.choices(proposals, [4, 1, 3, 2, 2])[0]())
        if dice.random() < 0.1:
            add_message(bot, dice.choice(chats), text())
        if dice.random() < 0.1:
            remove_entries(name="payees", ids=[it.pk for it in live_entries("payees")], user=admin.user)
            add_entries(name="payees", values=dice.sample(payees, 2), user=admin.user)
        for action in traffic.some("succeeded") * (dice.random() < 0.15):
            reviewer.follow_up(action, "reverse", comment="It bounced.")
        traffic.step(edit=lambda: {"to": payee()}, minutes=[0, 1, 4, 15] * 4 + [800])

    replayed, decide = [], replay.decide
    monkeypatch.setattr(replay, "decide", lambda *given: replayed.append(decide(*given)) or replayed[-1])
    report = backtest(current_policy())
    assert (report.changes, report.overruled, report.without_sources) == ([], [], [])

    def origins(trace):
        return [it for verdict in trace if verdict["code"] == "origin" for it in verdict["figures"]["origins"]]

    pairs = zip(Action.objects.exclude(judged_at=None).order_by("judged_at", "pk"), replayed, strict=True)
    found = [(origins(action.trace), origins(it.trace)) for action, it in pairs if action.revision == 1]
    assert [live for live, _ in found] == [again for _, again in found]
    assert len({it and it["name"] for live, _ in found for it in live}) >= 4
