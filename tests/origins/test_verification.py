"""The verifier and `audit verify` on origins. The `world` fixture shows that no other test raises a false breach."""

import pytest

from agents.models import UserMessage
from approvals.lifecycle import decision_inputs
from approvals.lifecycle.context import StoredLists
from approvals.lifecycle.origin_history import key_of
from approvals.lifecycle.transaction import agent_transaction
from approvals.models import Action, KnownValue
from approvals.operations.erasing import erase
from approvals.reports.verification import verify
from audit.chains import agent_chain
from audit.following import Backlog, next_positions
from audit.statements import heads
from core import clock
from monitoring.effects import checking
from policies.engine.inputs import Origin
from policies.engine.origins import tracing
from policies.models import ListEntry
from tests.harness.bank import LANDLORD, THIEF
from tests.monitoring.test_effects import found, row
from tests.origins.test_lists_in_rules import rule
from tests.origins.test_tracing import add_message


def ran(bank, *actions):
    for action in actions:
        bank.world.deliver(action)
        assert row(action).get().status == "succeeded"
    return {action["id"]: {"origin"} for action in actions}


def faults():
    return [fault.place for fault in verify().faults]


def test_what_happens_to_a_source_afterwards_is_no_breach(bank, world, bot, reviewer, later):
    bank.add_entries("c-2", "c-3", "shop.example")
    chat = bank.chat(bot, "Pay c-1, as at www.bank.example.")
    statement = bank.show(chat, LANDLORD, 7)
    bank.show(chat, "c-1", query="c-1")
    undone, called_off = bank.pay(chat, "c-4", note="Ask bob@mail.example"), bank.pay(chat, "c-5")
    reviewer.approve(undone), reviewer.edit(called_off, to="c-6")
    values = ["c-1", "c-2", "c-3", "c-4", "c-6", LANDLORD, 7, "ana@corp.example"]
    note = "https://www.bank.example, https://shop.example, bob@mail.example"
    ran(bank, undone, bank.pay(chat, values, note=note))
    ran(bank, bank.pay_invoice(chat, "c-7", on_file="c-7"))
    reviewer.call_off(called_off), reviewer.follow_up(undone, "reverse", comment="It bounced.")
    bank.remove_entry("c-2"), bank.remove_entry("c-3")
    world.change("lists", "payees", entries=[])
    world.change("tools", "statement", trusted=[])
    assert found() == {}
    later(days=2)
    UserMessage.objects.update(text="", salt="")
    ListEntry.objects.filter(value="c-3").update(value="", salt="")
    with agent_transaction(bot.key.agent_id) as tx:
        sources = Action.objects.filter(pk__in=[it["id"] for it in (statement, undone, called_off)])
        erase(tx, list(sources), actor="system", cause="age")
    assert (found(), faults()) == ({}, [])
    world.watch()


def test_a_tracer_that_names_a_source_which_gives_no_origin(bank, bot, other_bot, reviewer, monkeypatch, tampering):
    chat, elsewhere = bank.chat(bot, f"Pay x{THIEF}"), bank.chat(bot, THIEF)
    claimed = bank.chat(other_bot, THIEF)
    untrusted, unrelated = bank.run(chat, "inbox", {"payee": THIEF}), bank.show(chat, LANDLORD)
    waiting, in_text, called_off = bank.pay(chat, THIEF), bank.pay(chat, "c-1", note=THIEF), bank.pay(chat, [THIEF])
    reviewer.approve(in_text), reviewer.approve(called_off), reviewer.call_off(called_off)
    records = [untrusted, unrelated, bank.show(elsewhere, THIEF)]
    cases = [(chat, {"name": "request"}), (claimed, {"name": "request"}), (chat, {"name": "list:payees"})]
    cases += [(chat, {"name": "record", "action": it["id"]}) for it in records]
    cases += [(claimed, {"name": "record", "action": records[-1]["id"]}), (chat, {"name": "record", "fact": "invoice"})]
    cases += [(chat, {"name": "approved", "action": it["id"]}) for it in (waiting, in_text, called_off, unrelated)]
    expected = {}
    for caller, origin in cases:
        origins = {THIEF: [Origin(at=clock.now(), tool="pay", path="to", **origin)]}
        monkeypatch.setattr(decision_inputs, "origins_for", lambda *_, origins=origins: origins)
        expected |= ran(bank, bank.pay(caller, THIEF))
    bank.add_entries(THIEF), add_message(bot, chat, THIEF)
    assert found() == expected


def test_a_decision_that_skips_origins(bank, bot, monkeypatch, tampering):
    monkeypatch.setattr("policies.engine.decide.origin_verdicts", lambda *_: [])
    expected = ran(bank, bank.pay(bank.chat(bot), THIEF))
    assert found() == expected


def test_a_tracer_that_takes_an_echo_for_a_record(bank, world, bot, monkeypatch, tampering):
    world.item("tools", "pay")["targets"] = {"to": ["record"]}
    world.apply()
    monkeypatch.setattr(tracing, "echoes", lambda *_, **__: set())
    chat = bank.chat(bot, LANDLORD)
    bank.show(chat, THIEF, LANDLORD, query=[THIEF, LANDLORD])
    ran(bank, bank.pay(chat, LANDLORD))
    expected = ran(bank, bank.pay(chat, THIEF), bank.pay_invoice(chat, "c-9", on_file="c-9", invoice="c-9"))
    assert found() == expected


def test_forged_and_altered_rows(bank, bot, tampering):
    bank.add_entries("c-0")
    chat = bank.chat(bot, "Pay my rent.")
    bank.show(chat, LANDLORD)
    KnownValue.objects.update(value=THIEF, key=key_of(THIEF))
    UserMessage.objects.update(text="Pay c-1.")
    altered = UserMessage.objects.get()
    forged = altered.token.messages.create(text="c-2", salt="1", position=altered.position, created_at=clock.now())
    ListEntry.objects.update(value="c-3")
    ListEntry.objects.create(list_name="payees", value="c-4", added_at=clock.now())
    bank.add_entries("c-5"), bank.remove_entry("c-5")
    ListEntry.objects.update(removed_at=None)
    expected = ran(bank, *(bank.pay(chat, it) for it in (THIEF, "c-1", "c-2", "c-3", "c-4", "c-5")))
    assert found() == expected
    entries = [f"list entry {it.pk}" for it in ListEntry.objects.order_by("pk")]
    assert faults() == [f"message {altered.pk}", f"message {forged.pk}", *entries]
    UserMessage.objects.all().delete(), ListEntry.objects.all().delete()
    assert faults() == [f"message {altered.pk}", entries[0], entries[2]]


@pytest.mark.parametrize("when", ["args.to in lists.payees", "lists.payees.exists(it, it == args.to)"])
def test_a_rule_is_checked_with_the_list_as_it_was(bank, world, other_bot, monkeypatch, tampering, when):
    rule(world, when)
    world.apply()
    bank.run(other_bot, "save", to=LANDLORD)
    bank.add_entries(LANDLORD, THIEF)
    monkeypatch.setattr(StoredLists, "has_added", lambda *_: False)
    monkeypatch.setattr(StoredLists, "added", lambda *_: [])
    missed = bank.run(other_bot, "save", to=THIEF)
    bank.remove_entry(THIEF)
    assert found() == {missed["id"]: {"rule"}}
    ListEntry.objects.filter(value=THIEF).update(value="", salt="")
    assert found() == {}


def test_a_step_counts_the_sources_that_it_will_load(bank, bot):
    chat, chain = bank.chat(bot, "x" * 10_000), agent_chain(bot.key.agent_id)
    bank.show(chat, *range(10))
    cursor = heads()[chain]
    ran(bank, bank.pay(chat, list(range(10))))
    _, size = next_positions(Backlog(chain, cursor, heads()[chain]), 100, checking.bytes_loaded())
    assert 30_000 < size < 35_000
