"""Delay and escalation, and rules in shadow or with a halt."""

from copy import deepcopy

import pytest

from agents.models import Halt
from approvals.models import Action
from audit.models import Event
from tests.harness.orders import CANCEL_ORDER, order, serve


def set_band(world, index, **keys):
    world.item("tools", "refund")["tiers"][index].update(keys)
    world.apply()


@pytest.mark.parametrize("band", [0, 1])
def test_a_delay_runs_from_approval_and_moves_the_deadline(world, bot, reviewer, receiver, later, band):
    world.item("tools", "refund")["expires_after"] = "10m"
    set_band(world, band, delay="30m")
    action = bot.refund([500, 45_000][band])
    if band:
        later(minutes=5)
        reviewer.approve(action)
    later(minutes=29)
    world.work()
    assert (bot.status(action), receiver.calls) == ("approved", [])
    assert "Cooling off" in reviewer.get("/queue/").text
    later(minutes=10)
    world.work()
    assert (bot.status(action), reviewer.call_off(action).status_code) == ("succeeded", 409)


def test_the_agent_or_a_reviewer_can_cancel_during_the_delay(world, bot, reviewer, treasurer, receiver, later):
    set_band(world, 0, delay="30m")
    withdrawn, stopped = bot.refund(1, "a"), bot.refund(2, "b")
    bot.cancel(withdrawn)
    assert treasurer.call_off(stopped).status_code == 403
    assert reviewer.call_off(stopped, comment="Wrong customer.").status_code == 302
    later(minutes=31)
    world.work()
    assert (bot.status(withdrawn), bot.status(stopped), receiver.calls) == ("cancelled", "cancelled", [])
    again = bot.refund(2, "b")
    assert (again["status"], again["comment"]) == ("denied", "Wrong customer.")


@pytest.mark.parametrize("with_worker", [False, True])
def test_after_its_time_the_second_group_may_decide_too(world, bot, reviewer, treasurer, later, with_worker):
    set_band(world, 1, escalate_after="1h", escalate_to="finance")
    action, other = bot.refund(45_000), bot.refund(45_000, "c-2")
    assert treasurer.review(action, "approve").status_code == 403
    assert "finance may decide too from" in reviewer.page(action)
    later(minutes=61)
    if with_worker:
        world.work()
        world.work()
        assert [event.data["groups"] for event in Event.objects.filter(kind="action.escalated")] == [["finance"]] * 2
    assert [row.note for row in treasurer.get("/queue/").context["rows"]] == ["", ""]
    treasurer.approve(action)
    reviewer.approve(other)
    world.work()
    assert (bot.status(action), bot.status(other)) == ("succeeded", "succeeded")


def test_an_escalation_lifts_no_other_verdicts_requirement(world, bot, reviewer, treasurer, later):
    set_band(world, 1, escalate_after="1h", escalate_to="finance")
    world.add("rules", name="always", tools=["refund"], outcome="review")
    action = bot.refund(45_000)
    later(hours=2)
    assert treasurer.review(action, "approve").status_code == 403
    reviewer.approve(action)


def test_a_rule_in_shadow_is_traced_and_changes_nothing(world, bot, reviewer):
    world.add("rules", name="would-deny", tools=["refund"], outcome="deny", shadow=True, halt=True)
    world.add("rules", name="would-allow", tools=["send_message"], outcome="allow", shadow=True)
    refund = bot.refund(1)
    world.work()
    assert (bot.status(refund), bot.message()["status"], Halt.objects.exists()) == ("succeeded", "pending", False)
    assert "in shadow, and would have said deny" in reviewer.page(refund)


def test_a_halting_rule_stops_its_agent_in_the_middle_of_a_batch(world, bot, other_bot, receiver):
    world.add("rules", name="tripwire", tools=["refund"], when='subject == "canary"', outcome="deny", halt=True)
    earlier = bot.refund(1)
    results = bot.batch(
        *({"tool": "refund", "arguments": {"customer_id": who, "amount": 2}} for who in ("a", "canary", "b"))
    )
    assert [result.get("code") or result["status"] for result in results] == ["cancelled", "denied", "halted"]
    assert (bot.codes(earlier), "tripwire" in Halt.objects.get(name="bot").reason) == (["halted"], True)
    other_bot.refund(3)
    world.work()
    assert len(receiver.calls) == 1


def test_and_when_it_matches_on_a_fact(world, bot, receiver):
    serve(receiver, {"1": order(5, "canary")})
    world.add("tools", **deepcopy(CANCEL_ORDER))
    world.grant("bot", "cancel_order")
    world.add("rules", name="tripwire", when='subject == "canary"', outcome="review", halt=True)
    bot.propose("cancel_order", {"order_id": "1"})
    bot.refund(1)
    world.work()
    assert (Halt.objects.get().name, sorted(Action.objects.values_list("status", flat=True))) == (
        "bot",
        ["cancelled", "pending"],
    )
