"""Every route is walked, so that a new one cannot forget to ask what its reader may see."""

import re
from pathlib import Path

import pytest
from django.db import transaction

import secondkey.console
from tests.harness.bank import LANDLORD, THIEF
from tests.harness.inprocess import LocalPerson
from tests.harness.text import without_random_values
from tests.privacy.routes import PRIVATE, TOOL, addresses, prepare, seed_activity
from tests.review.test_entry_points import every_address, everything_stored

pytestmark = [pytest.mark.embedded, pytest.mark.slow]

_ONCE = re.compile(r'(nonce|name="once" value)="[^"]*"')
_DRAWN = re.compile(r' (c?[xy][12]?|width|height|points|d|viewBox)="[^"]*"')


def read(person, address):
    reply = person.get(address)
    return reply.status_code, b"".join(reply).decode() if reply.streaming else reply.text


def words(page):
    return without_random_values(_ONCE.sub("", page)).splitlines()


def prepare_with_origins(world, settings, bot, **keys):
    """Returns the agent, calling with a token whose request gives the tool's target its origin."""
    world.item("agents", "bot")["context"] = "token"
    prepare(world, settings, targets={"holder": ["request"]}, **keys)
    return bot.token(TOOL["name"], request=f"{PRIVATE} is leaving.")


@pytest.mark.parametrize("group", ["marketing", "finance"])
def test_no_page_changes_with_work_that_its_reader_may_not_see(world, settings, bot, admin, receiver, later, group):
    """`finance` decides refunds of the same agent, and `marketing` nothing."""
    chat = prepare_with_origins(world, settings, bot)
    world.add_person("reader", group)
    reader = LocalPerson("reader")
    bot.token("refund").refund(5_000_00, run="r")
    with transaction.atomic():
        walk = addresses(admin, seed_activity(world, chat, LocalPerson("lawyer"), receiver))
        for route, some in walk.items():
            assert {read(admin, it)[0] for it in some} & {200, 302, 405}, route
        beside_work = {address: read(reader, address) for some in walk.values() for address in some}
        transaction.set_rollback(True)
    for address, (status, page) in beside_work.items():
        alone = read(reader, address)
        assert (status, words(page)) == (alone[0], words(alone[1])), address


def test_an_outsider_changes_nothing_anywhere(world, settings, bot, admin, receiver):
    prepare(world, settings)
    actions = seed_activity(world, bot, LocalPerson("lawyer"), receiver)
    world.add_person("outsider", "marketing")
    outsider, before = LocalPerson("outsider"), everything_stored()
    fields = {"digest": actions[-1]["digest"], "action": actions[1]["id"], "note": "Mine", "reason": "Because"}
    fields |= {"target": "all:", "mode": "supervised", "state": "acknowledged", "path": "args.holder"}
    for route, some in addresses(admin, actions).items():
        for address, decision in ((it, decision) for it in some for decision in ("deny", "dismiss")):
            reply = outsider.post(address, fields | {"decision": decision})
            assert PRIVATE not in reply.text
            if "action_id" in route:
                assert reply.status_code in (404, 405), address
    for address in every_address(actions[-1]):
        if address.startswith(("/admin/", "/api/v1/actions")) and address != "/admin/login/":
            assert {outsider.get(address).status_code, outsider.post(address).status_code} <= {302, 401, 403, 405}
    assert everything_stored() == before


@pytest.mark.parametrize("name", ["reviewer", "admin", "auditor"])
def test_a_sensitive_value_is_on_no_page_of_someone_who_cannot_decide(world, settings, bot, admin, receiver, name):
    chat = prepare_with_origins(world, settings, bot, sensitive=["args.holder", "args.amount"])
    world.add_person("auditor", "auditors")
    actions = seed_activity(world, chat, LocalPerson("lawyer"), receiver)
    walk = [address for some in addresses(admin, actions).values() for address in some]
    if name != "reviewer":
        walk += [it for action in actions for it in every_address(action) if it.startswith("/admin/")]
        walk += [f"/admin/approvals/action/{action['id']}/change/" for action in actions]
    person, shown = LocalPerson(name), 0
    for address in dict.fromkeys(walk):
        page = _DRAWN.sub("", without_random_values(read(person, address)[1]))
        shown += "•••••" in page
        if "zelda" not in address:  # The search box repeats what was typed.
            assert not re.search(r"zelda|quist|\b(7|8|51[34]|60[1-4])\.?13\b", page, re.IGNORECASE), address
        else:
            assert "Close the account" not in page, address
    assert shown > 15


def test_no_page_of_a_traced_action_changes_with_results_that_its_reader_may_not_see(bank, world, bot, later):
    world.change("tools", "pay", visible_to=["marketing"])
    world.add_person("reader", "marketing")
    reader, pages = LocalPerson("reader"), []
    for result in (f"{PRIVATE} wants it sent to {THIEF}", "Nothing new"):
        with transaction.atomic():
            chat = bank.chat(bot, "Pay my rent.")
            bank.run(chat, "inbox", result)
            bank.show(chat, LANDLORD, result, *([THIEF[:-1] + "1"] if PRIVATE in result else []))
            action = bank.pay(chat, [LANDLORD, THIEF])
            pages.append(words(reader.page(action)))
            record = read(reader, f"/actions/{action['id']}/story/")[1]
            assert "in a trusted record" in record
            assert not re.search(f"{PRIVATE}|inbox|statement|{THIEF[:-1]}1", record + "".join(pages[-1]))
            transaction.set_rollback(True)
    assert _without_state(pages[0]) == _without_state(pages[1])


def _without_state(lines):
    return [re.sub(r'data-state="\w+"', "", line) for line in lines]


def test_the_console_reads_actions_only_through_the_accessor():
    sources = Path(secondkey.console.__file__).parent.rglob("*.py")
    assert [it.name for it in sources if re.search(r"\b(Action|RunEvent|Alert)\.objects", it.read_text())] == []
