import pytest

from core.errors import Refusal
from tests.harness.receiver import answer

pytestmark = pytest.mark.embedded
ORDER = {"id": 7, "card": "4242-private", "lines": [{"sku": "a", "cost": 1}, {"cost": 2}, "loose"]}


@pytest.mark.parametrize(
    ("returns", "status", "body", "seen"),
    [
        (["body.id", "body.lines.sku"], 200, ORDER, {"body": {"id": 7, "lines": [{"sku": "a"}, {}]}}),
        (["status", "body.absent"], 200, ORDER, {"status": 200, "body": {}}),
        (["status", "body.id"], 402, ORDER, {"status": 402, "body": {"id": 7}}),
        (["body.id"], 200, b"4242-private", {}),
        (["body.id"], 200, b"4242-private" * 100_000, {"truncated": True}),
    ],
    ids=range(5),
)
def test_the_agent_sees_only_the_chosen_fields_and_people_see_all(
    world, bot, reviewer, receiver, run_out, returns, status, body, seen
):
    world.change("tools", "get_order", returns=returns)
    receiver.will(answer(status, body))
    action = run_out(bot.propose("get_order", {"order_id": "7"}))
    assert action["result"] == seen
    assert "4242-private" not in bot.get("/api/v1/actions").text
    assert "4242-private" in reviewer.page(action)


def test_narrowing_cancels_nothing_and_covers_what_is_already_approved(world, bot, receiver, run_out):
    action = bot.refund(1)
    assert world.change("tools", "refund", returns=["status"]).cancelled == 0
    assert run_out(action)["result"] == {"status": 200}


def test_a_fact_is_the_whole_result(world, bot, receiver, run_out):
    world.item("tools", "get_order")["returns"] = ["status"]
    world.policy["rules"].append({"name": "no", "tools": ["refund"], "when": "facts.o.body.id != 7", "outcome": "deny"})
    world.change("tools", "refund", facts={"o": {"tool": "get_order", "arguments": {"order_id": "args.customer_id"}}})
    receiver.will(answer(body=ORDER), answer(body=ORDER))
    assert run_out(bot.refund(1))["status"] == "succeeded"


@pytest.mark.parametrize(
    ("written", "cause"), [("[id]", "starts with status or body"), ("[]", "at least one"), ("", "no value")]
)
def test_a_choice_that_could_be_a_mistake_is_refused(world, written, cause):
    with pytest.raises(Refusal, match=cause):
        world.apply(f"tools:\n- name: t\n  connector: shop\n  request: {{method: GET, path: /}}\n  returns: {written}")
