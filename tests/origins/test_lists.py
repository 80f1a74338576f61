"""Keeping a list in the console, and adding to one from a card."""

import html
import json
import re

import pytest

from approvals.operations import changing_lists
from approvals.operations.rolling_back import roll_back_if_unchanged
from audit.models import Event
from policies.models import ListEntry, PolicyVersion
from tests.harness.bank import LANDLORD, THIEF
from tests.harness.inprocess import LocalPerson

PAGE = "/lists/payees/"


def add(person, text, **fields):
    return person.post(f"{PAGE}add/", {"text": text, **fields}, follow=True)


def listed():
    return sorted(ListEntry.objects.filter(removed_at=None).values_list("value", flat=True))


def test_an_entry_counts_from_when_it_is_added_until_it_is_removed(bank, bot, treasurer):
    reply = add(treasurer, f"{LANDLORD}\n{LANDLORD}\n*@CORP.example")
    assert "Added 1 entry. Skipped 2 duplicates." in reply.text
    assert all(it in reply.text for it in ("Added by treasurer", "read-only", "*@corp.example"))
    assert bank.goes(bank.chat(bot), LANDLORD)
    entry = ListEntry.objects.get()
    assert "Removed 1 entry." in treasurer.post(f"{PAGE}remove/", {"entry": entry.pk}, follow=True).text
    assert not bank.goes(bank.chat(bot), LANDLORD)
    assert [it.data for it in Event.objects.filter(kind__startswith="list.").order_by("seq")] == [
        {"list": "payees", "entries": [entry.pk], "digests": [entry.digest]},
        {"list": "payees", "entries": [entry.pk]},
    ]
    history = treasurer.get(f"{PAGE}history/").text
    assert re.findall("(Added|Removed) by treasurer", history) == ["Removed", "Added"]


def test_a_table_is_added_only_once_it_is_confirmed(bank, treasurer):
    text = "Name,Account\n<b>Ana</b>,0012\nBo,0013\nCy,1.2E+11\nDi,main"
    assert "Choose what to take" in add(treasurer, text).text
    preview = add(treasurer, text, reading="2").text
    assert all(it in preview for it in ("title or a header", "Line 4.", "spreadsheet has rounded"))
    assert "<b>Ana" not in preview
    assert listed() == []
    add(treasurer, text, reading="2", confirmed="yes", ticked=["main", "1.2E+11", "elsewhere"])
    assert listed() == ["0012", "0013", "main"]


def test_a_large_upload_is_paged_searched_and_taken_back_as_one(bank, treasurer, monkeypatch):
    monkeypatch.setattr(changing_lists, "MAX_ENTRIES", 152)
    add(treasurer, LANDLORD)
    add(treasurer, "\n".join(f"p{number}@x.example" for number in range(150)))
    assert [len(it.data["entries"]) for it in Event.objects.filter(kind="list.added").order_by("seq")] == [1, 100, 50]
    assert "151 to 152 of 152" in treasurer.get(PAGE, {"page": 4}).text
    for search, found in (
        ("P149@", "p149@x.example"),
        ("gb29 nwbk\0", LANDLORD),
        ("ana@corp.example", "*@corp.example"),
    ):
        assert re.findall("<code><bdi>(.*?)<", treasurer.get(PAGE, {"q": search}).text) == [found]
    full = add(treasurer, "a@y.example\nb@y.example")
    assert (full.status_code, "room for 1 more" in full.text, "b@y.example" in full.text) == (409, True, True)
    treasurer.post(f"{PAGE}remove/", {"with": ListEntry.objects.latest("pk").pk})
    assert listed() == [LANDLORD]


def test_removing_an_iban_removes_each_of_its_forms(bank, treasurer):
    add(treasurer, f"gb29 nwbk 6016 1331 9268 19\n{THIEF}")
    treasurer.post(f"{PAGE}remove/", {"entry": ListEntry.objects.earliest("pk").pk})
    assert listed() == [THIEF]


def test_who_sees_and_changes_a_list(world, bank, reviewer, treasurer, admin):
    world.add_person("auditor", "auditors", "finance")
    auditor = LocalPerson("auditor")
    add(admin, LANDLORD)
    removal = {"entry": ListEntry.objects.get().pk}
    for person, sees, refusal in ((reviewer, False, 404), (auditor, True, 403)):
        assert ('href="/lists/"' in person.get("/queue/").text, "payees" in person.get("/lists/").text) == (sees, sees)
        assert [LANDLORD in person.get(it).text for it in (PAGE, f"{PAGE}history/")] == [sees, sees]
        assert {add(person, THIEF).status_code, person.post(f"{PAGE}remove/", removal).status_code} == {refusal}
    del world.item("lists", "payees")["managers"]
    world.apply()
    assert (add(treasurer, THIEF).status_code, listed()) == (404, [LANDLORD])


def test_an_owner_cannot_loosen_their_agent_through_a_list(world, bank, treasurer, controller):
    add(controller, f"{LANDLORD}\n{THIEF}")
    first, second = ListEntry.objects.order_by("pk").values_list("pk", flat=True)
    world.change("agents", "bot", owner="treasurer")
    refused = add(treasurer, "ana@x.example")
    assert (refused.status_code, "You own bot" in refused.text) == (403, True)
    assert treasurer.post(f"{PAGE}remove/", {"entry": first}).status_code == 302
    world.add("rules", name="blocked", tools=["pay"], when="args.to in lists.payees", outcome="deny")
    assert treasurer.post(f"{PAGE}remove/", {"entry": second}).status_code == 403
    assert listed() == [THIEF]


def test_the_history_shows_an_erased_entry_as_erased(bank, treasurer):
    add(treasurer, LANDLORD)
    bank.remove_entry(LANDLORD)
    ListEntry.objects.update(value="", salt="")
    assert treasurer.get(f"{PAGE}history/").text.count(">erased<") == 2


def test_entries_outlive_their_list_and_come_back_with_a_warning(world, admin, treasurer):
    world.add("lists", name="payees", managers="finance")
    add(treasurer, LANDLORD)
    with_list = PolicyVersion.objects.latest("number")
    assert "gets back" not in str(world.change("lists", "payees", entries=["a"]).warnings)
    spec = world.policy["lists"].pop()
    world.apply(prune=True)
    assert (treasurer.get(PAGE).status_code, add(admin, THIEF).status_code) == (404, 403)
    assert all("no longer has this list" in admin.get(it).text for it in ("/lists/", PAGE))
    world.policy["lists"].append(spec)
    assert "List payees gets back 1 entry" in str(world.apply(dry_run=True).warnings)
    seen = PolicyVersion.objects.latest("number").digest
    back = roll_back_if_unchanged(to=with_list, seen=seen, accept_losses=False, seen_losses=None, actor="cli")
    assert "List payees gets back 1 entry" in str(back.warnings)
    assert listed() == [LANDLORD]


@pytest.fixture
def manager(world, bank):
    """Reviews payments, and keeps the list."""
    world.add_person("manager", "reviewers", "finance")
    return LocalPerson("manager")


def offer(person, action):
    """The values that the card names, and what its button sends."""
    found = re.search(r'class="list-offer">(.*?)name="add_to_list" value="(\w+)"', person.page(action), re.DOTALL)
    return found and ([html.unescape(it) for it in re.findall("<bdi>(.*?)</bdi>", found[1])], found[2])


def approve_and_add(person, action, key, **fields):
    return person.post(f"/actions/{action['id']}/review/", {"digest": action["digest"], "add_to_list": key, **fields})


def test_a_card_adds_the_values_that_had_no_origin(bank, bot, manager, reviewer, treasurer):
    action = bank.pay(
        bank.chat(bot), [LANDLORD, "ana@corp.example", "*@evil.example", " x"], note="See https://x.example/a"
    )
    values, key = offer(manager, action)
    assert values == [LANDLORD, "https://x.example/a"]
    assert offer(reviewer, action) is None
    assert approve_and_add(reviewer, action, key).status_code == 409
    assert approve_and_add(manager, action, key, decision="deny").status_code == 400
    assert approve_and_add(manager, action, key, arguments=json.dumps({"to": THIEF})).status_code == 400
    assert approve_and_add(manager, action, key, digest="0" * 64).status_code == 409
    assert (bot.status(action), listed()) == ("pending", [])
    assert [approve_and_add(manager, action, key).status_code for _ in range(2)] == [302, 409]
    assert (bot.status(action), listed()) == ("approved", values)
    assert bank.goes(bank.chat(bot), LANDLORD)


def test_only_the_last_of_several_approvals_can_add(world, bank, bot, manager, reviewer):
    key = offer(manager, bank.pay(bank.chat(bot), LANDLORD))[1]
    world.add("rules", name="two", tools=["pay"], outcome="review", approvals=2)
    action = bank.pay(bank.chat(bot), THIEF)
    assert offer(manager, action) is None
    assert reviewer.edit(action, to=LANDLORD).status_code == 302
    action = bot.read(action)
    assert offer(manager, action) == ([LANDLORD], key)
    assert approve_and_add(manager, action, key).status_code == 302
    assert listed() == [LANDLORD]


def test_neither_happens_unless_both_can(world, bank, bot, manager, monkeypatch):
    action = bank.pay(bank.chat(bot), LANDLORD)
    key = offer(manager, action)[1]
    with monkeypatch.context() as patch:
        patch.setattr(changing_lists, "MAX_ENTRIES", 0)
        assert approve_and_add(manager, action, key).status_code == 409
    world.add("rules", name="careful", tools=["pay"], outcome="review", step_up=True)
    assert approve_and_add(manager, action, key).status_code == 403
    world.change("rules", "careful", step_up=False, approvals=2)
    assert approve_and_add(manager, action, key).status_code == 409
    assert (bot.status(action), listed(), Event.objects.filter(kind="action.endorsed").count()) == ("pending", [], 0)


def test_a_sensitive_value_is_not_offered(world, bank, bot, manager):
    world.change("tools", "pay", sensitive=["args.to"])
    assert offer(manager, bank.pay(bank.chat(bot), LANDLORD)) is None
    world.change("tools", "pay", sensitive=["args.note"])
    assert offer(manager, bank.pay(bank.chat(bot), "ann@corp.example", note=f"Or use {LANDLORD}")) is None
