import json
from copy import deepcopy
from uuid import UUID

import pytest

from agents.models import Scope
from approvals.lifecycle import executing, fetching
from approvals.lifecycle.halting import halt
from approvals.models import Action
from policies.file.loading import InvalidFile
from tests.harness.fixtures import CREDENTIAL, at_once
from tests.harness.inprocess import fire_timers
from tests.harness.orders import CANCEL_ORDER, order, serve, writes
from tests.harness.receiver import answer, drop
from tests.harness.text import without_random_values


@pytest.fixture
def orders(world, receiver):
    world.add("tools", **deepcopy(CANCEL_ORDER))
    world.grant("other-bot", "cancel_order")
    return serve(receiver, {"small": order(45.13), "large": order("450.00")})


@pytest.fixture
def cancel(other_bot, orders):
    """By an agent that has no grant for the tool that the fact comes from."""
    return lambda order_id, **more: other_bot.propose("cancel_order", {"order_id": order_id, **more})


@pytest.fixture
def run_out(world, later):
    def run():
        for _ in range(4):
            world.work()
            later(seconds=3)

    return run


def assert_hidden(action, *secrets):
    told = without_random_values(json.dumps(action))
    assert not any(secret in told for secret in ("cus-secret", "get_order", "450", "404", *secrets))


def test_an_action_is_checking_until_a_worker_has_its_facts(world, other_bot, reviewer, cancel, receiver):
    action = cancel("small")
    assert (action["status"], action["done"], action["digest"], receiver.calls) == ("checking", False, None, [])
    assert reviewer.review(action | {"digest": Action.objects.get().digest}, "approve").status_code == 409
    assert "fetching its facts" in reviewer.page(action)
    world.work()
    assert (other_bot.status(action), Action.objects.get().amount) == ("succeeded", 4513)
    assert [call.method for call in receiver.calls] == ["GET", "GET", "POST"]
    assert {call.headers["Authorization"] for call in receiver.calls} == {f"Bearer {CREDENTIAL}"}
    assert len({call.headers["Idempotency-Key"] for call in receiver.calls}) == 3


def test_the_amount_is_the_shops_whatever_the_agent_says(world, other_bot, reviewer, cancel, receiver):
    action = cancel("large", amount=1)
    world.work()
    action = other_bot.read(action)
    assert (action["status"], writes(receiver)) == ("pending", [])
    assert_hidden(action)
    page = reviewer.page(action)
    assert all(text in page for text in ("USD 450.00", "cus-secret", "checked at the source", "order.body.status"))
    assert other_bot.refund(1, "CUS-secret")["status"] == "pending"
    reviewer.approve(action)
    world.work()
    assert other_bot.status(action) == "succeeded"


def test_rules_can_test_facts(world, other_bot, orders, cancel):
    world.add("rules", name="shipped", tools=["cancel_order"], when='facts.order.body.status != "open"', outcome="deny")
    orders["gone"] = order(1, status="shipped")
    actions = [cancel("small"), cancel("gone")]
    world.work()
    assert [other_bot.status(action) for action in actions] == ["succeeded", "denied"]


@pytest.mark.parametrize(
    ("change", "shown"),
    [({"status": "shipped"}, "shipped"), ({"total": "451.00"}, "451.00"), ({"customer": "thief"}, "thief")],
)
def test_a_fact_that_changed_cancels_the_action_and_people_see_both_values(
    world, other_bot, reviewer, orders, cancel, receiver, change, shown
):
    action = cancel("large")
    world.work()
    reviewer.approve(other_bot.read(action))
    before = orders["large"][next(iter(change))]
    orders["large"].update(change)
    world.work()
    action = other_bot.read(action)
    assert (action["status"], action["error"]["code"], writes(receiver)) == ("cancelled", "fact-changed", [])
    assert_hidden(action, shown)
    assert f'was <bdi class="passage">{before}</bdi>, then <bdi class="passage">{shown}</bdi>' in reviewer.page(action)


def test_a_change_to_what_need_not_hold_stops_nothing(world, other_bot, reviewer, orders, cancel):
    orders["large"]["viewed"] = 12345678901234567890
    action = cancel("large")
    world.work()
    reviewer.approve(other_bot.read(action))
    orders["large"]["viewed"] = 2
    world.work()
    assert other_bot.status(action) == "succeeded"


def test_a_fact_is_retried_briefly(other_bot, cancel, receiver, run_out):
    receiver.will(drop, answer(503))
    action = cancel("small")
    run_out()
    assert other_bot.status(action) == "succeeded"


@pytest.mark.parametrize(("asked", "meanwhile", "ending"), [(40, "checking", "succeeded"), (3600, "denied", "denied")])
def test_a_fact_waits_out_a_short_retry_after(other_bot, cancel, receiver, run_out, later, asked, meanwhile, ending):
    receiver.will(answer(429, headers={"Retry-After": asked}))
    action = cancel("small")
    run_out()
    assert (other_bot.status(action), len(receiver.calls)) == (meanwhile, 1)
    later(seconds=30)
    run_out()
    assert other_bot.status(action) == ending


def test_and_then_the_action_is_denied_without_its_error(other_bot, reviewer, cancel, receiver, run_out):
    receiver.default = answer(503, {"error": "no such order"})
    action = cancel("small")
    run_out()
    action = other_bot.read(action)
    assert (action["status"], len(receiver.calls), writes(receiver)) == ("denied", 3, [])
    assert "A later try may work" in action["reasons"][0]["message"]
    assert_hidden(action, "no such order")
    assert "answered 503" in reviewer.page(action)


@pytest.mark.embedded
@pytest.mark.parametrize(
    ("reply", "words"),
    [
        (answer(404, {"error": "no such order"}), "Nothing was found for order_id."),
        (answer(403), "refuses to answer"),
        (answer(200, order(-5)), "no valid amount"),
    ],
)
def test_what_no_retry_can_cure_is_said_at_once(world, other_bot, cancel, receiver, reply, words):
    receiver.default = reply
    action = cancel("small")
    world.work()
    action = other_bot.read(action)
    assert (action["status"], len(receiver.calls)) == ("denied", 1)
    assert words in action["words"]
    assert "later try" not in action["words"]
    assert_hidden(action, "no such order", "-5")


@pytest.fixture
def message_with_fact(world, bot, orders):
    """Proposes by a tool whose money and subject do not come from its fact."""

    def propose(about="small", **keys):
        fact = {"tool": "get_order", "arguments": {"order_id": "args.text"}, **keys}
        world.item("tools", "send_message")["facts"] = {"a": fact}
        world.apply()
        return bot.message(about)

    world.add("rules", name="messages", tools=["send_message"], outcome="allow")
    return propose


@pytest.mark.embedded
def test_what_must_hold_must_be_there(world, bot, receiver, message_with_fact, run_out):
    cases = [
        ("body.stauts", answer(200, order(1)), ["fact-unavailable"]),
        ("body.closed_at?", answer(200, b"<html>Back soon</html>"), ["fact-unavailable"]),
        ("body.closed_at?", answer(200, b'{"closed_at": "2030", "total": NaN}'), ["fact-unavailable"]),
        ("body.closed_at?", answer(200, b'{"closed_at": "20'), ["fact-unavailable"]),
        ("body.closed_at?", answer(200, b""), ["fact-unavailable"]),
        ("body.closed_at?", answer(200, b"503"), ["fact-unavailable"]),
        ("status", answer(200, b"<!DOCTYPE html><p>Back soon"), ["fact-unavailable"]),
        ("body.closed_at?", answer(200, order(1)), ["rule"]),
        ("body.refund.id?", answer(200, {"refund": None}), ["rule"]),
    ]
    for number, (path, reply, codes) in enumerate(cases):
        receiver.default = reply
        action = message_with_fact(str(number), must_hold=[path])
        run_out()
        assert bot.codes(action) == codes, number
    assert len(writes(receiver)) == 2


@pytest.mark.embedded
@pytest.mark.parametrize(("appears", "status"), [(False, "succeeded"), (True, "cancelled")])
def test_an_optional_fact_may_be_not_found(world, bot, orders, message_with_fact, appears, status):
    action = message_with_fact("ban", optional=True, must_hold=["body.status?"])
    world.deliver(action)
    assert (bot.status(action), Action.objects.get().facts["a"]["status"]) == ("approved", 404)
    orders.update({"ban": order(1)} if appears else {})
    world.work()
    assert bot.status(action) == status


@pytest.mark.parametrize("rule_comes", ["first", "during the fetch"])
def test_whatever_a_deny_rule_reads_is_fetched_again(world, other_bot, reviewer, orders, cancel, receiver, rule_comes):
    world.item("tools", "cancel_order")["facts"]["a"] = {
        "tool": "get_order",
        "arguments": {"order_id": "args.order_id"},
    }
    world.apply()
    rule = {"name": "frozen", "tools": ["cancel_order"], "when": "facts.a.body.frozen", "outcome": "deny"}
    if rule_comes == "first":
        world.add("rules", **rule)
    orders["small"]["frozen"] = False
    action = cancel("small")
    world.deliver(action)
    orders["small"]["frozen"] = True
    if rule_comes != "first":
        lookup = executing.claim_next_step(UUID(action["id"]))
        world.add("rules", **rule)
        assert executing.record_facts(lookup, fetching.fetch(lookup)) is None
    world.work()
    assert (other_bot.codes(action), writes(receiver)) == (["denied-by-rule"], [])
    assert "just before it would have run" in reviewer.page(action)


@pytest.mark.embedded
def test_an_edit_to_an_amount_that_the_facts_currency_refuses_is_an_error(world, other_bot, reviewer, cancel):
    money = CANCEL_ORDER["money"] | {"amount": "args.amount"}
    world.change("tools", "cancel_order", money=money, editable=["amount"])
    action = cancel("large", amount=450)
    world.work()
    replies = [reviewer.edit(other_bot.read(action), amount=amount) for amount in (0, 1.001)]
    assert [(it.status_code, "This edit is not valid. amount" in it.text) for it in replies] == [(400, True)] * 2


@pytest.mark.parametrize(
    "fault", [{"total": 0}, {"total": None}, {"total": 1.005}, {"currency": "??"}, {"customer": ""}]
)
def test_a_fact_that_cannot_be_used_denies(world, other_bot, reviewer, orders, cancel, fault):
    orders["small"].update(fault)
    action = cancel("small")
    world.work()
    assert (other_bot.status(action), other_bot.codes(action)) == ("denied", ["fact-unavailable"])
    assert f"facts.order.body.{next(iter(fault))}" in reviewer.page(action)


def test_nothing_runs_if_the_fact_cannot_be_had_again(world, other_bot, orders, cancel, receiver, run_out):
    action = cancel("small")
    world.deliver(action)
    del orders["small"]
    run_out()
    assert (other_bot.status(action), other_bot.codes(action), writes(receiver)) == (
        "cancelled",
        ["fact-unavailable"],
        [],
    )


def test_a_change_after_a_lost_reply_is_unknown(world, other_bot, orders, cancel, receiver, run_out):
    action = cancel("small")
    world.deliver(action)
    receiver.will(receiver.default, drop)
    world.deliver(action)
    orders["small"]["status"] = "cancelled"
    run_out()
    assert (other_bot.status(action), len(writes(receiver))) == ("unknown", 1)


def test_what_could_never_be_looked_up_is_refused_at_once(world, other_bot, orders):
    world.item("tools", "get_order")["parameters"]["properties"]["order_id"]["pattern"] = "^secret-"
    world.apply()
    reply = other_bot.send("cancel_order", {"order_id": "x"})
    assert (reply.status_code, "secret" in reply.text) == (422, False)


@pytest.mark.parametrize(("tool", "status"), [("get_order", "denied"), ("cancel_order", "cancelled")])
def test_fetching_obeys_halts(world, other_bot, cancel, receiver, tool, status):
    action = cancel("small")
    halt(scope=Scope.TOOL, name=tool, reason="x", actor="cli")
    world.work()
    assert (other_bot.status(action), receiver.calls) == (status, [])


@pytest.mark.parametrize("already_judged", [False, True])
@pytest.mark.parametrize("stop", ["halt", "cancel"])
def test_an_action_can_be_stopped_while_its_facts_are_in_flight(
    world, other_bot, cancel, receiver, already_judged, stop
):
    action = cancel("small")
    if already_judged:
        world.deliver(action)
    lookup = executing.claim_next_step(UUID(action["id"]))
    assert executing.claim_next_step(UUID(action["id"])) is None
    other_bot.cancel(action) if stop == "cancel" else halt(scope=Scope.ALL, reason="x", actor="cli")
    assert executing.record_facts(lookup, fetching.fetch(lookup)) is None
    assert (other_bot.status(action), writes(receiver)) == ("cancelled", [])


def test_a_fetch_whose_worker_died_is_made_again_and_its_late_answer_ignored(world, other_bot, cancel, later):
    action = cancel("large")
    stale = executing.claim_next_step(UUID(action["id"]))
    later(minutes=1)
    fire_timers()
    executing.record_facts(stale, fetching.FetchedFacts({"order": {"status": 200, "body": order(1)}}))
    world.work()
    assert (other_bot.status(action), Action.objects.get().amount) == ("pending", 45_000)


def test_one_fact_can_be_looked_up_by_another(world, other_bot, orders, cancel):
    facts = world.item("tools", "cancel_order")["facts"]
    facts = {"parent": {"tool": "get_order", "arguments": {"order_id": "facts.order.body.parents.0"}}, **facts}
    world.change("tools", "cancel_order", facts=facts)
    orders["small"]["parents"] = ["large"]
    action = cancel("small")
    world.work()
    assert (other_bot.status(action), Action.objects.get().facts["parent"]["body"]["total"]) == ("succeeded", "450.00")


def test_actions_that_are_checking_count_toward_the_pending_limit(settings, other_bot, cancel):
    settings.MAX_PENDING = 1
    cancel("small")
    assert other_bot.send("cancel_order", {"order_id": "large"}).json()["code"] == "queue-full"


@pytest.mark.django_db(transaction=True)
def test_totals_from_facts_are_exact_under_concurrency(world, bot, other_bot, orders, slow_totals):
    world.grant("bot", "cancel_order")
    orders.update(a=order(99), b=order(99))
    actions = [bot.propose("cancel_order", {"order_id": "a"}), other_bot.propose("cancel_order", {"order_id": "b"})]
    at_once(*(lambda action=action: world.deliver(action) for action in actions))
    assert sorted(Action.objects.values_list("status", flat=True)) == ["approved", "pending"]


def test_a_halt_on_the_facts_tool_during_the_fetch_stops_the_write(world, other_bot, cancel, receiver):
    action = cancel("small")
    world.deliver(action)
    lookup = executing.claim_next_step(UUID(action["id"]))
    halt(scope=Scope.TOOL, name="get_order", reason="x", actor="cli")
    assert executing.record_facts(lookup, fetching.fetch(lookup)) is None
    assert (other_bot.codes(action), writes(receiver)) == (["halted"], [])


def test_a_fact_from_a_zone_that_is_closed_to_the_agent_is_refused(world, orders):
    world.policy["zones"] = [{"name": "vault"}]
    world.item("tools", "get_order")["connector"] = "mailer"
    with pytest.raises(InvalidFile, match="zone vault, which is closed to agent other-bot"):
        world.change("connectors", "mailer", zone="vault")
    assert world.change("zones", "vault", accepts_from=["default"]).version
