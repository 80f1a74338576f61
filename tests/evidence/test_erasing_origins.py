"""Erasure and retention of origins, of what agents sent, of requests and of list entries."""

import pytest

from agents.models import Token, UserMessage
from approvals.models import Action, KnownValue, SentValue
from approvals.operations.changing_lists import add_entries, remove_entries
from policies.models import ListEntry
from policies.queries import live_entries
from secondkey.maintenance import expired_tokens
from tests.admin.forms import fields_of
from tests.evidence.test_erasing import tables_holding
from tests.harness.bank import LANDLORD, THIEF

ANA = "lovelace@mail.example"
ERASE_ANA = ("erase", "--mention", ANA)


@pytest.fixture
def put_on_list(bank, treasurer):
    def put_on_list(*values, then_remove=False):
        add_entries(name="payees", values=values, user=treasurer.user)
        if then_remove:
            ids = list(live_entries("payees").filter(value__in=values).values_list("pk", flat=True))
            remove_entries(name="payees", ids=ids, user=treasurer.user)

    return put_on_list


def assert_verifies(command):
    assert "verifies" in command("audit", "verify")
    assert command("audit", "effects")


def test_nothing_is_left_of_a_person_who_had_every_origin(bank, bot, world, reviewer, command, put_on_list):
    typed, unused, read, approved = bank.chat(bot, f"Pay {ANA}"), *(bank.chat(bot, "My words") for _ in range(3))
    bot.post("/api/v1/tokens/request", {"token": unused.secret, "request": f"I am <{ANA.upper()}>"})
    bystander = bank.chat(bot, "Pay c-1")
    bank.show(read, ANA, LANDLORD)
    assert all([bank.goes(typed, ANA), bank.goes(read, ANA), bank.goes(read, LANDLORD)])
    reviewer.approve(bank.pay(approved, ANA))
    bank.run(approved, "save", text=f"Please be so kind as to write to {ANA} soon")
    put_on_list(ANA, then_remove=True)
    put_on_list(ANA, "c-2")
    assert bank.goes(bank.chat(bot), ANA)
    world.work()
    preview = command(*ERASE_ANA, "--dry-run")
    assert (preview.count("with the user's request"), preview.count("entry of list payees")) == (4, 2)
    said = command(*ERASE_ANA, "--yes")
    assert said.startswith("Erased 6 actions, 4 tokens and 2 list entries.")
    assert "lovelace" not in said
    assert tables_holding("lovelace", "my words") == []
    assert set(ListEntry.objects.filter(value="").values_list("salt", flat=True)) == {""}
    assert [it.value for it in live_entries("payees")] == ["c-2"]
    assert "Found nothing" in command(*ERASE_ANA, "--yes")
    assert [bank.goes(it, ANA) for it in (typed, read, approved)] == [False] * 3
    assert bank.goes(bystander, "c-1")
    assert_verifies(command)


def test_what_relied_on_an_erased_request_or_record_still_verifies(bank, bot, world, command):
    chat = bank.chat(bot, "Pay c-1")
    shown = bank.show(chat, LANDLORD, query="rent")
    assert bank.goes(chat, [LANDLORD, "c-1"])
    assert bank.is_allowed(bank.pay_invoice(chat, "c-2", on_file="c-2"))
    world.work()
    command("erase", "--action", shown["id"], "--yes")
    assert_verifies(command)


def test_erasure_launders_no_planted_value(bank, bot, other_bot, command, later):
    bank.run(other_bot, "save", about=ANA, name=THIEF, text="Please be so kind as to look for c-1 in there")
    bank.run(other_bot, "inbox", query=f"{ANA} c-2")
    command(*ERASE_ANA, "--yes")
    assert tables_holding("lovelace", "so kind") == []
    bank.show(other_bot, THIEF, "c-1", "c-2")
    assert not KnownValue.objects.exists()
    later(hours=25)
    bank.show(other_bot, THIEF, LANDLORD)
    assert [bank.goes(other_bot, it) for it in (THIEF, LANDLORD)] == [False, True]


def test_a_value_that_only_an_origin_spells_out_is_found(bank, bot, command):
    shown = bank.show(bank.chat(bot), 5.2e-9)
    assert KnownValue.objects.get().value == "0.0000000052"
    preview = command("erase", "--mention", "0.0000000052", "--dry-run")
    assert shown["id"] in preview
    command("erase", "--mention", "0.0000000052", "--near", shown["id"], "--yes")
    assert tables_holding("0000000052") == []


def test_a_near_match_in_a_request_or_on_a_list_stays_unless_chosen(bank, bot, command, put_on_list):
    bank.chat(bot, "Write to lovelace+shop@mail.example")
    put_on_list("lovelace+shop@mail.example")
    assert "Left: 2 near matches" in command(*ERASE_ANA, "--yes")
    command(*ERASE_ANA, "--yes", "--near", f"token:{Token.objects.get().pk}")
    assert tables_holding("lovelace") == ["policies_listentry"]
    command(*ERASE_ANA, "--yes", "--near", f"entry:{ListEntry.objects.get().pk}")
    assert tables_holding("lovelace") == []


def test_the_preview_says_what_loosens_policy_and_what_it_cannot_erase(bank, bot, world, admin, command, put_on_list):
    put_on_list(ANA)
    bank.run(bank.chat(bot), "inbox", query=ANA)
    world.add("lists", name="staff", entries=[ANA])
    world.add("rules", name="known", tools=["pay"], when="args.to in lists.payees", outcome="allow")
    assert "may allow" not in command(*ERASE_ANA, "--dry-run")
    world.add("rules", name="blocked", tools=["pay"], when="args.to in lists.payees", outcome="deny")
    warning = "Rule blocked reads list payees, so taking this person off it may allow what that rule now stops."
    page = admin.post("/admin/erasure/", {"mentions": ANA})
    for preview in (command(*ERASE_ANA, "--dry-run"), page.text):
        assert all(it in preview for it in (warning, "An entry of list staff", "which erasure cannot change"))
    assert "records will give no new origin" in page.text
    assert warning in command.refused(*ERASE_ANA, "--yes")
    form = {"mentions": ANA, "seen": fields_of(page)["seen"]}
    assert admin.post("/admin/erasure/", form).status_code == 409
    assert live_entries("payees").exists()
    outcome = admin.post("/admin/erasure/", form | {"force": "on"}, follow=True).text
    assert all(it in outcome for it in ("Erased 1 action and 1 list entry.", "which erasure cannot change"))


def test_retention_takes_what_no_context_needs(bank, bot, world, reviewer, command, put_on_list, later):
    chat = bank.chat(bot, f"Pay {ANA}")
    bank.show(chat, LANDLORD, query="Please be so kind as to look for my rent")
    bank.run(chat, "save", name=THIEF)
    reviewer.deny(bank.pay(chat, "c-3"))
    put_on_list(ANA, then_remove=True)
    put_on_list("c-2")
    later(hours=23)
    assert "Erased 0 actions." in command("erase", "--older-than", "1s", "--yes")
    later(hours=2)
    for flag in ("--dry-run", "--yes"):
        assert " 3 actions, 1 token and 1 list entry." in command("erase", "--older-than", "1s", flag)
    assert tables_holding("lovelace", "so kind", LANDLORD.lower(), THIEF.lower()) == []
    assert set(SentValue.objects.values_list("context", "action__tool")) == {(SentValue.EVERY_CONTEXT, "save")}
    another = bank.chat(bot)
    bank.show(another, THIEF)
    assert [bank.goes(another, it) for it in (THIEF, "c-2")] == [False, True]
    assert_verifies(command)


def test_retention_keeps_what_an_open_action_relies_on(bank, bot, world, command, later):
    world.change("rules", "bank", delay="2d")
    chat = bank.chat(bot, "Pay c-1")
    shown = bank.show(chat, LANDLORD)
    delayed = bank.pay(chat, [LANDLORD, "c-1", "ana@corp.example"])
    later(hours=48, minutes=1)
    assert f"Not erased: {shown['id']}  It is kept while" in command("erase", "--older-than", "1d", "--yes")
    world.work()
    assert Action.objects.get(pk=delayed["id"]).status == "succeeded"
    assert "Erased 1 action and 1 token." in command("erase", "--older-than", "1d", "--yes")


def test_an_unused_token_goes_with_its_request(bank, bot, command, later):
    bank.chat(bot, "Never used")
    bank.run(bank.chat(bot, "Used"), "inbox")
    later(hours=2)
    expired_tokens.step()
    assert [it.text for it in UserMessage.objects.all()] == ["Used"]
    assert_verifies(command)
