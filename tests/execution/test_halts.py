import threading
from concurrent.futures import ThreadPoolExecutor
from uuid import UUID

import pytest

from agents.models import Scope
from approvals.lifecycle import executing
from approvals.lifecycle.halting import InvalidHalt, halt, resume
from approvals.lifecycle.transaction import agent_transaction
from approvals.models import Action
from core.errors import Refusal
from tests.harness.fixtures import at_once


@pytest.mark.parametrize(("scope", "name"), [(Scope.AGENT, "bot"), (Scope.TOOL, "refund"), (Scope.ALL, "")])
def test_a_halt_refuses_cancels_and_holds_until_it_is_lifted(world, bot, reviewer, receiver, scope, name):
    approved, in_flight, held, deniable = bot.refund(1), bot.refund(2), bot.refund(45_000), bot.refund(45_000, "c-2")
    executing.claim_next_step(UUID(in_flight["id"]))
    halting = halt(scope=scope, name=name, reason="Odd refunds", actor="cli")
    assert [[str(action.pk) for action in listed] for listed in (halting.stopped, halting.in_flight)] == [
        [approved["id"]],
        [in_flight["id"]],
    ]
    refused = bot.send("refund", {"customer_id": "c-1", "amount": 3})
    assert (refused.status_code, refused.json()["code"], "Odd" in refused.text) == (403, "halted", False)
    reply = reviewer.review(held, "approve")
    assert (reply.status_code, "halted" in reply.text, "Odd refunds" in reply.text) == (409, True, True)
    reviewer.deny(deniable)

    resume(scope=scope, name=name, actor="cli")
    reviewer.approve(held)
    world.work()
    assert (bot.read(approved)["error"]["code"], bot.status(held), len(receiver.calls)) == ("halted", "succeeded", 1)


def test_a_halt_covers_only_its_scope_and_is_lifted_only_by_name(bot, other_bot):
    halt(scope=Scope.AGENT, name="other-bot", reason="x", actor="cli")
    halt(scope=Scope.TOOL, name="send_message", reason="x", actor="cli")
    assert not halt(scope=Scope.TOOL, name="send_message", reason="again", actor="cli").is_new
    assert bot.refund(1)["status"] == "approved"
    with pytest.raises(InvalidHalt, match="These are halted"):
        resume(scope=Scope.ALL, actor="cli")
    assert other_bot.send("refund", {}).json()["code"] == "halted"


@pytest.mark.parametrize(
    ("scope", "name", "reason", "cause"),
    [
        (Scope.AGENT, "bott", "x", "Did you mean 'bot'"),
        (Scope.TOOL, "refnd", "x", "'refund'"),
        (Scope.ALL, "", " ", "reason"),
    ],
)
def test_a_halt_that_would_stop_nothing_is_refused(world, scope, name, reason, cause):
    with pytest.raises(Refusal, match=cause):
        halt(scope=scope, name=name, reason=reason, actor="cli")


@pytest.mark.django_db(transaction=True)
def test_nothing_is_claimed_after_a_halt_returns(bot):
    ids = [UUID(bot.refund(1, f"c-{number}")["id"]) for number in range(12)]
    claiming = [lambda action_id=action_id: executing.claim_next_step(action_id) for action_id in ids]
    halting, *claims = at_once(lambda: halt(scope=Scope.ALL, reason="x", actor="cli"), *claiming)
    assert {claim.action_id for claim in claims if claim} == {action.pk for action in halting.in_flight}
    assert not Action.objects.filter(status="approved").exists()


@pytest.mark.server
@pytest.mark.django_db(transaction=True)
def test_a_halt_takes_hold_and_names_an_agent_whose_lock_is_stuck(bot, other_bot, settings):
    settings.LOCK_TIMEOUT = 0.2
    action, holding, done = other_bot.refund(1), threading.Event(), threading.Event()

    def hold():
        with agent_transaction(bot.key.agent_id):
            holding.set()
            done.wait(20)

    with ThreadPoolExecutor() as pool:
        pool.submit(at_once, hold)
        assert holding.wait(20)
        busy = bot.send("refund", {})
        halting = halt(scope=Scope.ALL, reason="x", actor="cli")
        done.set()
    assert (busy.status_code, halting.unreached, other_bot.status(action)) == (503, ["bot"], "cancelled")
