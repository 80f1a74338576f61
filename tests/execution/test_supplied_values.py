"""Facts and the action's id in an `http` tool's request, from proposal to receiver."""

import json
from copy import deepcopy
from uuid import UUID

import pytest

from policies.file.loading import InvalidFile
from tests.admin.forms import submit, words_of
from tests.harness.orders import CANCEL_ORDER, order, serve, writes
from tests.harness.text import without_random_values

pytestmark = pytest.mark.embedded
REQUEST = {
    "method": "PUT",
    "path": "/payments/{facts.order.body.payment}/refunds/{action.id}",
    "fixed": {"to": {"iban": "{facts.order.body.iban}"}},
    "omit": ["order_id"],
}
PAYMENT = 9223372036854775807


@pytest.fixture
def orders(world, receiver):
    world.policy["tools"].append(deepcopy(CANCEL_ORDER) | {"request": REQUEST, "sensitive": ["facts.order.body.iban"]})
    world.grant("bot", "cancel_order")
    return serve(receiver, {"o-1": order("450.00", payment=PAYMENT, iban="XX00SAMPLE1234")})


def pending(world, bot):
    action = bot.propose("cancel_order", {"order_id": "o-1"})
    world.work()
    return bot.read(action)


def test_they_are_sent_as_the_card_shows_and_masked_for_others(world, bot, reviewer, admin, orders, receiver):
    action = pending(world, bot)
    path = f"/api/payments/{PAYMENT}/refunds/{UUID(action['id']).hex}"
    shown, masked = (words_of(it.get(f"/actions/{action['id']}/"), "call") for it in (reviewer, admin))
    assert all(text in shown for text in (path, 'to (fixed) {"iban": "XX00SAMPLE1234"}', "Not sent order_id"))
    assert (path in masked, '{"iban": "•••••"}' in masked, "SAMPLE1234" in admin.page(action)) == (True, True, False)
    reviewer.approve(action)
    world.work()
    (call,) = writes(receiver)
    assert (call.path, call.json) == (path, {"to": {"iban": "XX00SAMPLE1234"}})


def test_a_fact_that_is_sent_must_hold(world, bot, reviewer, orders, receiver):
    action = pending(world, bot)
    reviewer.approve(action)
    orders["o-1"]["payment"] -= 1
    world.work()
    assert (bot.read(action)["error"]["code"], writes(receiver)) == ("fact-changed", [])


@pytest.mark.parametrize("payment", [{}, {"payment": "../hidden"}, {"payment": "Jos\ufffd"}])
def test_one_that_cannot_be_sent_denies_the_action_and_tells_the_agent_nothing(world, bot, reviewer, orders, payment):
    orders["o-1"] = order("450.00", iban="XX00SAMPLE1234", **payment)
    action = pending(world, bot)
    assert (action["status"], bot.codes(action)) == ("denied", ["fact-unavailable"])
    assert not any(text in without_random_values(json.dumps(action)) for text in ("payment", "hidden", "SAMPLE"))
    assert "/payments/{facts.order.body.payment}/refunds/" in words_of(
        reviewer.get(f"/actions/{action['id']}/"), "call"
    )


def test_the_simulator_asks_for_them_and_names_one_that_cannot_be_sent(admin, orders):
    address = "/admin/simulator/?tool=cancel_order"
    assert "payment" in admin.get(address).text
    for payment, words in (("a/b", "facts.order.body.payment: This goes in a URL"), ("p-1", "USD 450.00")):
        facts = json.dumps({"order": {"body": orders["o-1"] | {"payment": payment}}})
        assert words in words_of(submit(admin, address, {"arguments": '{"order_id": "o-1"}', "facts": facts}))


def test_a_tool_that_needs_them_cannot_be_a_fact_or_a_check(world, orders):
    world.item("tools", "refund")["confirm"] = {"succeeded": "true", "check": {"tool": "get_order"}}
    with pytest.raises(InvalidFile) as refusal:
        world.change("tools", "get_order", request={"method": "GET", "path": "/{order_id}/{action.id}"})
    assert str(refusal.value).count("Tool 'get_order' sends {action.id}") == 2
