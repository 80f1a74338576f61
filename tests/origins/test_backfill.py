"""What an agent sent before the policy trusted any record."""

import pytest
from django.db import connection

from agents.models import Agent
from approvals.models import Backfill, SentValue
from approvals.operations import backfilling
from secondkey.maintenance.doctor import setup
from secondkey.maintenance.erasure.finding import plan_for
from secondkey.maintenance.erasure.on_request import carry_out
from secondkey.maintenance.erasure.plans import ErasureRequest
from tests.harness.bank import LANDLORD, THIEF


@pytest.fixture
def trust(bank, world):
    """The bank trusts no record until this is called."""
    world.change("tools", "statement", trusted=[])
    return lambda: world.change("tools", "statement", trusted=["body.payee"])


@pytest.fixture
def slowly(monkeypatch):
    """Each step reads two actions."""
    monkeypatch.setattr(backfilling, "SECONDS_PER_STEP", 0)
    monkeypatch.setattr(backfilling, "_ACTIONS_PER_TURN", 2)


def with_an_origin(bank, chat, *values):
    bank.show(chat, *values)
    return [it for it in values if bank.goes(chat, it)]


def test_a_value_that_was_planted_before_the_path_was_trusted_gains_no_origin(bank, bot, world, trust):
    chat = bank.chat(bot, "Save c-1.")
    bank.run(chat, "save", names=[THIEF.lower(), "c-1"])
    bank.run(chat, "inbox", query="Please be so kind as to look for c-2 in there")
    world.policy["tools"] = [it for it in world.policy["tools"] if it["name"] != "inbox"]
    for agent in world.policy["agents"]:
        agent["grants"] = [it for it in agent.get("grants", []) if it["tool"] != "inbox"]
    world.apply(prune=True)
    assert not SentValue.objects.exists()
    trust()
    assert not Backfill.objects.exists()
    another = bot.token("statement", "pay")
    assert with_an_origin(bank, another, THIEF, LANDLORD, "c-1", "c-2") == [LANDLORD, "c-1", "c-2"]
    assert with_an_origin(bank, chat, "c-2") == []


def test_only_what_the_agent_itself_sent_counts(bank, bot, reviewer, trust):
    chat = bank.chat(bot)
    reviewer.approve(bank.pay(chat, "c-1"))
    reviewer.edit(bank.pay(chat, THIEF, note="c-2"), to=LANDLORD)
    bank.pay(chat, "c-3")
    bank.pay_invoice(chat, "c-4", on_file="c-4")
    trust()
    values = ("c-1", LANDLORD, "c-2", "c-4")
    assert with_an_origin(bank, chat, THIEF, "c-3", *values) == list(values)


def test_of_old_actions_only_writes_that_may_have_arrived_count(bank, bot, world, reviewer, trust, later):
    chat = bank.chat(bot)
    bank.run(chat, "save", name=THIEF, text="Please be so kind as to look for c-1 in there")
    bank.run(chat, "inbox", query="c-2")
    reviewer.deny(bank.pay(chat, LANDLORD))
    later(days=30)
    world.change("tools", "save", effect="read")
    trust()
    assert list(SentValue.objects.values_list("context", "prose").distinct()) == [(SentValue.EVERY_CONTEXT, "")]
    assert with_an_origin(bank, bank.chat(bot), THIEF, LANDLORD) == [LANDLORD]


def test_no_record_counts_until_the_worker_has_read_a_long_history(bank, bot, world, trust, slowly):
    chat = bank.chat(bot)
    chat.batch(*({"tool": "save", "arguments": {"name": it}} for it in (THIEF, "c-1", "c-2", "c-3", "c-4")))
    trust()
    assert "still being read" in str(list(setup.policy()))
    bank.show(chat, LANDLORD)
    assert not bank.goes(chat, "c-5")
    assert [backfilling.step() for _ in range(3)] == [True, True, False]
    assert with_an_origin(bank, bank.chat(bot), THIEF, LANDLORD, "c-1", "c-2", "c-3", "c-4") == [LANDLORD]

    stored = SentValue.objects.count()
    for _ in range(2):
        world.change("tools", "statement", trusted=[])
        assert not Backfill.objects.exists()
        trust()
    while backfilling.step():
        pass
    assert SentValue.objects.count() == stored


def test_what_ran_on_a_record_still_verifies_during_a_later_backfill(bank, bot, world, slowly):
    chat = bank.chat(bot)
    bank.show(chat, LANDLORD)
    assert bank.goes(chat, LANDLORD)
    assert bank.is_allowed(bank.pay_invoice(chat, "c-1", on_file="c-1"))
    world.work()
    for paths in ([], ["body.payee"]):
        world.change("tools", "statement", trusted=paths)
    assert Backfill.objects.exists(), "The world verifies every effect when the test ends."


def test_erasing_an_action_before_it_is_read_launders_nothing(bank, bot, trust, slowly):
    chat = bank.chat(bot)
    planted = bank.run(chat, "save", name=THIEF)
    chat.batch(*[{"tool": "inbox", "arguments": {}}] * 2)
    trust()
    carry_out(plan_for(ErasureRequest(mentions=[THIEF])), actor="cli", force=True)
    assert chat.read(planted)["arguments"] == {}
    while backfilling.step():
        pass
    assert with_an_origin(bank, bank.chat(bot), THIEF, LANDLORD) == [LANDLORD]


@pytest.mark.embedded
@pytest.mark.parametrize("damage", ["arguments = '{'", "created_at = '2026-13-45 00:00:00'"])
def test_a_corrupt_action_is_logged_and_skipped(bank, bot, trust, tampering, caplog, damage):
    chat = bank.chat(bot)
    bank.run(chat, "save", name=THIEF)
    bad = bank.run(chat, "save", name="c-1")["id"]
    with connection.cursor() as cursor:
        cursor.execute(f"UPDATE approvals_action SET {damage} WHERE id = %s", [bad.replace("-", "")])
    trust()
    assert f"What action {bad} sent cannot be read" in caplog.text
    assert with_an_origin(bank, bank.chat(bot), THIEF, LANDLORD) == [LANDLORD]


def test_it_costs_the_agent_no_budget_and_an_idle_worker_one_statement(bank, bot, trust, django_assert_num_queries):
    bank.run(bank.chat(bot), "save", text="word " * 1000)
    usage = Agent.objects.get(name="bot").usage
    trust()
    assert (Agent.objects.get(name="bot").usage, SentValue.objects.exists()) == (usage, True)
    with django_assert_num_queries(1):
        assert not backfilling.step()
