"""What `sensitive` masks, for whom, and how a value is revealed."""

import re
from copy import deepcopy

import pytest

from approvals.models import Action
from approvals.privacy.masking import masked
from approvals.privacy.value_masker import MASK, ValueMasker
from audit.models import Event
from core.errors import Refusal
from tests.admin.forms import words_of
from tests.harness.inprocess import LocalPerson
from tests.harness.orders import CANCEL_ORDER, order, serve
from tests.harness.receiver import answer, drop
from tests.harness.text import without_random_values
from tests.monitoring.test_runs import note, page, report

IBAN = "DE89 3704 0044 0532 0130 00"


def shows(person, action, text):
    """On its card and in its printable record, which must agree."""
    pages = [person.page(action), person.get(f"/actions/{action['id']}/story/").text]
    (is_shown,) = {text in without_random_values(it) for it in pages}
    return is_shown


def found(person, words):
    return "Refund " in words_of(person.get("/history/", {"q": words}), "list")


def test_a_value_is_shown_only_to_someone_who_can_decide_now(world, bot, treasurer, reviewer, admin):
    world.change("tools", "refund", sensitive=["args.customer_id"])
    action = bot.refund(5_000_00, "ana-lima")
    assert [shows(it, action, "ana-lima") for it in (treasurer, reviewer, admin)] == [True, False, False]
    assert [found(it, "ana-lima") for it in (treasurer, reviewer)] == [True, False]
    assert "ana-lima" not in b"".join(treasurer.get("/history/export/")).decode()
    treasurer.deny(action, comment="Ana Lima was paid already")
    assert [shows(treasurer, action, it) for it in ("ana-lima", "Ana Lima", "paid already")] == [False, False, True]
    assert [found(treasurer, it) for it in ("ana-lima", "5,000.00")] == [False, True]
    assert bot.read(action)["arguments"]["customer_id"] == "ana-lima"


def test_an_edit_shows_neither_value_afterwards(world, bot, reviewer):
    world.change("tools", "refund", sensitive=["args.note"], editable=["note"])
    action = bot.propose("refund", {"customer_id": "c-1", "amount": 450_00, "note": "Quist, first"})
    assert reviewer.edit(action, note="Quist, second").status_code == 302
    assert not shows(reviewer, action, "Quist")
    assert re.search(f"<del>.*{MASK}.*</del>", reviewer.page(action))


def test_a_read_tools_result_is_masked_wherever_it_is_fetched(world, bot, reviewer, receiver):
    serve(receiver, {"o-1": order("50.00", "cus-ana", cards=[{"iban": IBAN}])})
    world.change("tools", "get_order", sensitive=["result.body.customer", "result.body.cards.iban"])
    world.add("tools", **CANCEL_ORDER)
    world.grant("bot", "cancel_order")
    actions = [bot.propose(tool, {"order_id": "o-1"}) for tool in ("get_order", "cancel_order")]
    world.work()
    for action in actions:
        assert bot.status(action) == "succeeded"
        assert [shows(reviewer, action, it) for it in ("cus-ana", "3704 0044", "50.00")] == [False, False, True]


def test_a_receivers_repeat_of_a_value_is_masked(world, bot, reviewer, receiver):
    world.change("tools", "refund", sensitive=["args.note"])
    receiver.default = answer(422, {"error": f"No account {IBAN.replace(' ', '').lower()} here"})
    action = bot.propose("refund", {"customer_id": "c-1", "amount": 500, "note": IBAN})
    world.work()
    assert f"No account {MASK} here" in reviewer.page(action)
    assert not any(shows(reviewer, action, it) for it in ("3704 0044", "37040044"))


def test_a_runs_events_are_masked_even_for_a_call_that_was_refused(world, bot, reviewer):
    world.change("tools", "refund", sensitive=["args.note", "args.amount"])
    call = {"tool": "refund", "arguments": {"note": IBAN, "amount": 17, "customer_id": "c-open"}}
    result = {"tool": "refund", "text": "Seventeen cents"}
    report(bot, {"type": "tool.call", "data": call}, {"type": "tool.result", "data": result}, note(f"Pay {IBAN}!"))
    report(bot, {"type": "tool.call", "data": {"tool": "refund", "arguments": "{cut short: Quist"}})
    report(bot, {"type": "tool.call", "data": {"tool": ["refund"], "arguments": None}})
    words = words_of(page(reviewer), "timeline")
    assert all(it in words for it in ("c-open", f"Pay {MASK}!", f"amount {MASK}"))
    assert not any(it in words for it in ("3704", "Seventeen", "Quist"))


def test_an_admin_or_an_auditor_reveals_one_value_on_the_record(world, bot, reviewer, admin):
    world.add_person("auditor", "auditors")
    world.change("tools", "refund", sensitive=["args.customer_id", "args.note"])
    action = bot.propose("refund", {"customer_id": "ana-lima", "amount": 500, "note": IBAN})
    assert reviewer.follow_up(action, "reveal", path="args.note").status_code == 403
    assert admin.follow_up(action, "reveal", path="args.amount").status_code == 400
    assert not Event.objects.filter(kind="value.revealed").exists()
    for person in (admin, LocalPerson("auditor")):
        reply = person.follow_up(action, "reveal", path="args.note")
        assert (IBAN in reply.text, "ana-lima" in reply.text, IBAN in person.page(action)) == (True, False, False)
        event = Event.objects.get(kind="value.revealed", actor=f"user:{person.user.pk}")
        assert event.data == {"action": action["id"], "path": "args.note"}


def test_only_taking_a_path_out_of_sensitive_unmasks_old_actions(world, bot, reviewer):
    world.change("tools", "send_message", sensitive=["args.text", "args.to"])
    action = bot.message("Dear Ana")
    bot.cancel(action)
    world.change("tools", "send_message", sensitive=["args.text"])
    assert [shows(reviewer, action, it) for it in ("a@example.com", "Dear Ana")] == [True, False]
    world.policy["tools"].remove(world.item("tools", "send_message"))
    world.item("agents", "bot")["grants"].remove({"tool": "send_message"})
    world.apply(prune=True)
    assert not shows(reviewer, action, "Dear Ana")


def test_changing_a_fact_or_the_money_unmasks_no_old_action(world, bot, reviewer, receiver):
    serve(receiver, {"o-1": order("77.13", address="Quist Street")})
    world.change("tools", "get_order", sensitive=["result.body.address", "result.body.total"])
    world.add("tools", **deepcopy(CANCEL_ORDER))
    world.grant("bot", "cancel_order")
    action = bot.propose("cancel_order", {"order_id": "o-1"})
    world.work()
    world.add("tools", **world.item("tools", "get_order") | {"name": "get_total", "sensitive": []})
    world.item("tools", "cancel_order")["facts"]["order"]["tool"] = "get_total"
    world.apply()
    assert [shows(reviewer, action, it) for it in ("Quist", "77.13")] == [False, False]
    world.change("tools", "get_order", sensitive=["result.body.total"])
    assert [shows(reviewer, action, it) for it in ("Quist", "77.13")] == [True, False]


def test_a_sensitive_amount_is_masked_in_either_unit_and_in_the_simulator(world, bot, reviewer, admin):
    world.change("tools", "refund", sensitive=["args.amount"])
    action = bot.refund(77_50, reason="It cost $77, so 77.5 or 77,50, which is 7750 cents.")
    assert shows(reviewer, action, f"It cost {MASK}, so {MASK} or {MASK}, which is {MASK} cents.")
    asked = {"agent": "bot", "tool": "refund", "arguments": '{"customer_id": "c-1", "amount": 100}'}
    assert f"With {MASK} already" in admin.post("/admin/simulator/", asked).text


def test_a_refusal_and_a_floods_halt_repeat_no_masked_value(world, bot, reviewer, receiver):
    world.change("tools", "send_message", sensitive=["args.text"])
    receiver.default = answer(422)
    reviewer.approve(failed := bot.message("Zelda Quist"))
    world.work()
    world.item("tools", "send_message")["parameters"]["properties"]["text"]["maxLength"] = 5
    world.apply()
    refusal = reviewer.follow_up(failed, "again").text
    assert ("is longer than 5" in refusal, "Quist" in refusal) == (True, False)
    bot.message("Quist")
    reviewer.post("/floods/bot/send_message/decide/", {"decision": "deny-and-halt", "comment": "Not Quist again"})
    halts = reviewer.get("/halts/").text
    assert ("A flood of send_message" in halts, "Quist" in halts) == (True, False)


def test_whoever_settles_an_unknown_outcome_can_reveal_what_to_look_for(world, bot, reviewer, owner, receiver):
    world.change("tools", "send_message", sensitive=["args.to"])
    reviewer.approve(action := bot.message())
    receiver.will(drop)
    world.work()
    assert owner.follow_up(action, "reveal", path="args.to").status_code == 403
    assert "a@example.com" in reviewer.follow_up(action, "reveal", path="args.to").text
    reviewer.settle(action, "succeeded")
    assert reviewer.follow_up(action, "reveal", path="args.to").status_code == 403
    assert Event.objects.filter(kind="value.revealed").count() == 1


def test_a_masked_copy_cannot_be_saved(world, bot):
    world.change("tools", "refund", sensitive=["args.customer_id"])
    with pytest.raises(TypeError, match="masked"):
        masked(Action.objects.get(pk=bot.refund(500)["id"])).save()


@pytest.mark.embedded
@pytest.mark.parametrize(
    ("path", "cause"), [("args.custmer_id", "customer_id"), ("facts.order.total", "order"), ("customer_id", "args")]
)
def test_a_path_that_leads_nowhere_is_refused(world, path, cause):
    with pytest.raises(Refusal, match=f"(?s)sensitive.*{cause}"):
        world.change("tools", "refund", sensitive=[path])


@pytest.mark.embedded
@pytest.mark.parametrize(
    ("value", "text", "shown"),
    [
        ("João Conceição", "Dear JOAO CONCEICAO, hello", f"Dear {MASK}, hello"),
        ("João", '{"name": "Jo\\u00e3o"}', f'{{"name": "{MASK}"}}'),
        ("ana@example.com", "/users/ana%40example.com/", f"/users/{MASK}/"),
        ("529.982.247-25", "CPF 52998224725.", f"CPF {MASK}."),
        ("Ana", "Banana and Anabela", "Banana and Anabela"),
    ],
)
def test_a_repeat_is_found_in_its_usual_spellings(value, text, shown):
    assert ValueMasker([value]).in_text(text) == shown
