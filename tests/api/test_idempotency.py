import json
from uuid import UUID

import pytest

from agents.models import Scope
from approvals.lifecycle import executing, halting
from approvals.models import Action
from tests.harness.fixtures import at_once

LARGE = {"customer_id": "c-1", "amount": 45_000}


def test_the_same_key_returns_the_same_action_in_every_state(world, bot, reviewer, receiver):
    action = bot.propose("refund", LARGE, key="k")

    def again():
        reply = bot.send("refund", LARGE, key="k")
        assert (reply.status_code, reply.json()["id"]) == (200, action["id"])
        return reply.json()["status"]

    assert again() == "pending"
    reviewer.approve(action)
    claim = executing.claim_next_step(UUID(action["id"]))
    assert again() == "running"
    executing.record(claim, executing.perform(claim))
    assert again() == "succeeded"
    halting.halt(scope=Scope.ALL, reason="A replay is only a read.", actor="cli")
    assert again() == "succeeded"
    world.work()
    assert (Action.objects.count(), len(receiver.calls)) == (1, 1)


@pytest.mark.django_db(transaction=True)
def test_ten_at_once_make_one_action(world, bot, receiver):
    replies = at_once(*[lambda: bot.send("refund", {"customer_id": "c-1", "amount": 500}, key="k")] * 10)
    assert sorted(reply.status_code for reply in replies) == [200] * 9 + [201]
    assert len({reply.json()["id"] for reply in replies}) == 1
    world.work()
    assert len(receiver.calls) == 1


@pytest.mark.parametrize("change", [{"arguments": LARGE | {"amount": 1}}, {"reason": "x"}, {"run": "x"}, {"tool": "x"}])
def test_another_body_under_a_used_key_is_refused(bot, change):
    bot.propose("refund", LARGE, key="k")
    reply = bot.post("/api/v1/actions", {"tool": "refund", "arguments": LARGE} | change, idempotency_key="k")
    assert (reply.status_code, reply.json()["code"]) == (422, "idempotency-mismatch")


def test_bodies_are_compared_in_canonical_form_and_keys_bare_or_quoted(bot):
    action = bot.propose("refund", LARGE, key="k")
    respelt = '{"reason": null, "arguments": {"amount": 4.5e4, "customer_id": "c\\u002d1"},\n"tool": "refund"}'
    reply = bot.post("/api/v1/actions", respelt, idempotency_key='"k"')
    assert (reply.status_code, reply.json()["id"]) == (200, action["id"])


def test_a_key_belongs_to_its_agent(bot, other_bot):
    assert bot.propose("refund", LARGE, key="k")["id"] != other_bot.propose("refund", LARGE, key="k")["id"]


def test_a_refusal_does_not_use_the_key_up(bot):
    assert bot.send("refund", {}, key="k").status_code == 422
    assert bot.send("refund", LARGE, key="k").status_code == 201


@pytest.mark.parametrize("key", ["", '""', "k" * 256, "café"])
def test_an_unusable_key_is_refused_and_not_dropped(bot, key):
    assert bot.send("refund", LARGE, key=key).json()["code"] == "malformed"


def test_an_action_is_withdrawn_by_its_key_and_only_by_its_own_caller(bot, other_bot):
    proposal = {"tool": "refund", "arguments": {"customer_id": "c-1", "amount": 45_000}}
    action = bot.request("POST", "/api/v1/actions", json.dumps(proposal), {"Idempotency-Key": "k"}).json()
    keyless = bot.refund(46_000)

    def withdraw(caller, **body):
        return caller.post("/api/v1/actions/withdraw", body).status_code

    for stranger in (other_bot, bot.token("refund")):
        assert (withdraw(stranger, idempotency_keys=["k"]), withdraw(stranger, id=action["id"])) == (404, 404)
    assert (withdraw(bot), withdraw(bot, idempotency_keys=[""]), bot.status(keyless)) == (404, 404, "pending")
    assert (withdraw(bot, idempotency_keys=["other", "k"]), bot.status(action)) == (200, "cancelled")
    assert (withdraw(bot, idempotency_keys=["k"]), withdraw(bot, id=action["id"])) == (404, 409)
