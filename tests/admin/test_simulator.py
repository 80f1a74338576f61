import json

import pytest

from agents.models import Scope
from approvals.lifecycle.halting import halt
from approvals.operations.changing_lists import add_entries
from audit.actors import COMMAND_LINE
from policies.models import Tool
from tests.admin.forms import address_of, fields_of, submit, words_of
from tests.harness.bank import LANDLORD, THIEF
from tests.review.test_entry_points import everything_stored

pytestmark = [pytest.mark.embedded, pytest.mark.slow]

PAGE = "/admin/simulator/"
REFUND = {"customer_id": "c-1", "amount": 6000}


@pytest.fixture
def simulate(admin, receiver):
    """Every simulation is checked to store nothing and call nobody."""

    def run(tool, arguments, agent="bot", **fields):
        before, calls = everything_stored(), len(receiver.calls)
        reply = submit(admin, PAGE, {"agent": agent, "tool": tool, "arguments": json.dumps(arguments), **fields})
        assert (everything_stored(), len(receiver.calls)) == (before, calls)
        return words_of(reply)

    return run


@pytest.mark.both_modes
def test_it_judges_on_the_live_totals_and_shows_every_verdict(world, bot, simulate):
    world.add("limits", name="hourly", per="agent", window="1h", max_count=5)
    assert "allow It would run with no person involved Refund USD 60.00 to c-1" in simulate("refund", REFUND)
    bot.refund(5000)
    shown = simulate("refund", REFUND)
    assert "review It would wait for approval" in shown
    assert "review tier With USD 50.00 already open or paid" in shown
    assert "no say rule Rule reads-are-free does not match." in shown
    assert "Limit hourly allows 5 actions per agent in 1h, and this makes 2 actions." in shown
    (told,) = bot.refund(6000)["reasons"]
    assert f"The agent would be told {told['code']} {told['message']}" in shown


def test_it_says_who_would_approve_and_after_what_delay(world, simulate):
    world.item("tools", "refund")["tiers"][2].update(delay="10m", escalate_after="2h", escalate_to="it")
    world.apply()
    shown = simulate("refund", REFUND | {"amount": 500_000})
    assert "2 people from finance; after 2h, it may decide too" in shown
    assert "It would run 10m after approval" in shown


def test_a_halting_rule_halts_nobody_and_the_agents_text_is_revealed(world, simulate):
    world.add("rules", name="tripwire", when='reason.contains("urgent")', outcome="deny", halt=True)
    shown = simulate("send_message", {"to": "<i>a\u202e"}, reason="It is urgent")
    assert "deny It would halt the agent Write to <i>a⟨U+202E⟩" in shown


def test_typed_labels_join_the_live_context(world, bot, simulate):
    world.change("tools", "get_order", labels=["private"])
    world.add("rules", name="leak", when='"private" in context.labels && "web" in context.labels', outcome="deny")
    assert "Rule leak does not match" in simulate("refund", REFUND, labels="web")
    bot.propose("get_order", {"order_id": "1"})
    world.work()
    assert "Rule leak does not match" in simulate("refund", REFUND)
    assert "Rule leak matches" in simulate("refund", REFUND, labels="web")
    world.change("agents", "bot", context="token")
    assert "Context labels web (as the first proposal of a new token)" in simulate("refund", REFUND, labels="web")


def test_facts_are_typed_and_not_fetched(world, admin, simulate):
    world.change(
        "tools",
        "refund",
        facts={"order": {"tool": "get_order", "arguments": {"order_id": "args.customer_id"}}},
        money={"amount": "facts.order.body.total", "unit": "minor", "currency": "USD"},
    )
    assert f'href="{PAGE}?tool=refund"' in admin.get(address_of(Tool.objects.get(name="refund"))).text
    offered = fields_of(admin.get(f"{PAGE}?tool=refund"))
    assert (offered["agent"], json.loads(offered["facts"][0])) == (["bot"], {"order": {"body": {"total": 0}}})
    assert "facts.order: This fact is missing." in simulate("refund", REFUND)
    assert "facts.order.body.total: There is no such value." in simulate("refund", REFUND, facts='{"order": 1}')
    assert "The amount, USD 700.00, is" in simulate("refund", REFUND, facts='{"order": {"body": {"total": 70000}}}')


def test_a_refusal_comes_with_its_cause(simulate):
    shown = simulate("refund", REFUND, agent="new-bot")
    assert "The agent has no grant for this tool. The agent would be told not-granted" in shown
    shown = simulate("refund", {"amount": 1, "extra": 1})
    assert "/arguments/customer_id: This argument is required." in shown
    assert "/arguments/extra: This tool has no such argument." in shown
    assert "Expected a JSON object" in simulate("refund", [])
    halt(scope=Scope.TOOL, name="refund", reason="An audit.", actor=COMMAND_LINE)
    assert "There is a halt on tool refund: An audit. The agent would be told halted" in simulate("refund", REFUND)


def statement(*payees):
    return json.dumps({"statement": {"body": [{"payee": it, "memo": THIEF} for it in payees]}})


@pytest.mark.both_modes
def test_it_shows_where_each_target_came_from(bank, world, bot, admin, simulate):
    add_entries(name="payees", values=["c-2"], user=admin.user)
    bank.run(bank.chat(bot), "save", payee="c-3")
    to = ["c-1", LANDLORD, "c-2", "c-3", THIEF, ""]
    shown = simulate(
        "pay", {"to": to, "note": "Tell ana@corp.example"}, request="Pay c-1.", results=statement(LANDLORD, "c-3")
    )
    assert f"request to c-1 record to {LANDLORD} At body.payee of the result that you typed for statement." in shown
    assert "list:payees to c-2 no origin to c-3 It accepts request, record, approved, list:payees." in shown
    assert f"no origin to {THIEF}" in shown
    assert "no origin to An object, empty text" in shown
    assert "list:payees note ana@corp.example" in shown
    shown = simulate("pay_invoice", {"to": "c-4", "invoice": "1"}, facts='{"invoice": {"body": {"payee": "c-4"}}}')
    assert "allow It would run" in shown
    assert "record to c-4 At body.payee of fact invoice." in shown
    assert "there is no tool 'statment'. Did you mean" in simulate("pay", {}, results='{"statment": {}}')


def test_typed_results_join_the_live_context_of_an_agent_that_has_one(bank, world, other_bot, simulate):
    world.change("tools", "statement", labels=["private"])
    assert "Context labels private" in simulate("pay", {}, results=statement())
    bank.show(other_bot, LANDLORD)
    typed = {"agent": "other-bot", "request": "Pay c-1.", "results": statement("c-2")}
    shown = simulate("pay", {"to": [LANDLORD, "c-1", "c-2"]}, **typed)
    assert f"record to {LANDLORD} At body.payee of an earlier statement. no origin to c-1" in shown
    assert "This agent lacks context: token, so no request counts. record to c-2" in shown
    world.change("agents", "other-bot", context="token")
    assert f"no origin to {LANDLORD}" in simulate("pay", {"to": LANDLORD}, **typed)


def test_rules_read_lists_as_they_are(bank, world, admin, simulate):
    world.add("rules", name="listed", tools=["save"], when="args.to in lists.payees", outcome="deny")
    add_entries(name="payees", values=["c-1"], user=admin.user)
    assert ["Rule listed matches" in simulate("save", {"to": it}) for it in ("c-1", "c-2")] == [True, False]
