"""Zones, and grants with conditions and expiry."""

from datetime import timedelta

import pytest
from django.utils import timezone

from agents.models import Scope
from approvals.lifecycle.halting import InvalidHalt, halt

READ = ("get_order", {"order_id": "1"})


def tools_of(agent):
    return [tool["name"] for tool in agent.get("/api/v1/tools").json()["results"]]


def put_shop_in_finance(world, accepts_from):
    world.policy["zones"] = [{"name": "finance", "accepts_from": accepts_from}, {"name": "elsewhere"}]
    world.change("connectors", "shop", zone="finance")


def test_a_closed_zone_looks_like_no_grant(world, bot):
    put_shop_in_finance(world, ["elsewhere"])
    assert bot.send(*READ).json() == bot.send("launch", {}).json()
    assert tools_of(bot) == ["send_message"]


def test_crossing_into_a_zone_that_accepts_is_always_reviewed(world, bot, other_bot, reviewer):
    put_shop_in_finance(world, ["default"])
    world.change("agents", "other-bot", zone="finance")
    read, write = bot.propose(*READ), bot.refund(1)
    assert (bot.codes(read), bot.codes(write), other_bot.refund(2)["status"]) == (["zone"], ["zone"], "approved")
    reviewer.approve(read)
    world.work()
    assert bot.status(read) == "succeeded"


@pytest.mark.parametrize(("accepts_from", "cause"), [([], "grant-removed"), (["default"], "approval-missing")])
def test_a_new_border_stops_what_was_approved_without_it(world, bot, receiver, accepts_from, cause):
    action = bot.refund(1)
    put_shop_in_finance(world, accepts_from)
    world.work()
    assert (bot.codes(action), receiver.calls) == ([cause], [])


def test_a_halt_on_a_zone_covers_its_agents_and_its_connectors(world, bot, other_bot, reviewer):
    put_shop_in_finance(world, ["default"])
    world.change("agents", "other-bot", zone="finance")
    approved, pending = other_bot.refund(1), bot.refund(2)
    with pytest.raises(InvalidHalt, match="Did you mean 'finance'"):
        halt(scope=Scope.ZONE, name="finanse", reason="x", actor="cli")
    halt(scope=Scope.ZONE, name="finance", reason="x", actor="cli")
    assert (other_bot.status(approved), reviewer.review(pending, "approve").status_code) == ("cancelled", 409)
    assert (bot.send(*READ).json()["code"], bot.message()["status"]) == ("halted", "pending")
    halt(scope=Scope.ZONE, name="default", reason="x", actor="cli")
    assert bot.send("send_message", {"to": "x"}).json()["code"] == "halted"


def test_a_grants_condition_sees_defaults_and_refuses_when_false_or_broken(world, bot):
    world.grant("bot", "refund", when='args.notify && args.note == agent.zone + "/" + tool.name')
    base = {"customer_id": "c", "amount": 1}
    replies = [bot.send("refund", base | more) for more in ({"note": "default/refund"}, {"note": "x"}, {})]
    assert [reply.status_code for reply in replies] == [201, 403, 403]
    assert replies[1].json() == bot.send("launch", {}).json()


def test_a_grant_expires_even_for_what_was_already_approved(world, bot, later, receiver):
    world.grant("bot", "refund", expires_at=(timezone.now() + timedelta(hours=1)).isoformat())
    action = bot.refund(1)
    later(minutes=61)
    world.work()
    assert (bot.codes(action), receiver.calls, "refund" in tools_of(bot)) == (["grant-removed"], [], False)
    assert bot.send("refund", {"customer_id": "c", "amount": 2}).status_code == 403
