"""At most one effect, and `unknown` where that cannot be told."""

from concurrent.futures import ThreadPoolExecutor
from uuid import UUID

import pytest

from agents.models import Scope
from approvals.lifecycle import executing, halting
from approvals.models import Action
from tests.harness.fixtures import CREDENTIAL, at_once
from tests.harness.inprocess import fire_timers
from tests.harness.receiver import Hold, answer, drop
from tests.harness.services import free_port


@pytest.fixture
def run_out(world, later):
    """Let every retry fall due in turn."""

    def run():
        for _ in range(8):
            world.work()
            later(seconds=17)

    return run


@pytest.fixture
def message(bot, reviewer):
    """An approved write to a receiver that does not deduplicate."""
    action = bot.message()
    reviewer.approve(action)
    return action


def keys_of(receiver):
    return [call.headers["Idempotency-Key"] for call in receiver.calls]


@pytest.mark.django_db(transaction=True)
def test_deliveries_during_a_slow_call_neither_repeat_it_nor_release_its_claim(world, bot, receiver):
    action, hold = bot.refund(500), Hold()
    receiver.will(hold)
    with ThreadPoolExecutor() as pool:
        racing = pool.submit(at_once, *[lambda: world.deliver(action)] * 3)
        assert hold.arrived.wait(20)
        claim = Action.objects.get().claim
        at_once(*[lambda: world.deliver(action)] * 3)
        assert (bot.status(action), Action.objects.get().claim) == ("running", claim)
        hold.released.set()
        racing.result()
    world.deliver(action)
    assert (bot.status(action), len(receiver.calls)) == ("succeeded", 1)


def test_a_task_for_an_action_that_is_not_approved_does_nothing(world, bot, reviewer, receiver, later):
    denied, expired, lapsed = bot.message("a"), bot.message("b"), bot.refund(1)
    reviewer.deny(denied)
    later(hours=25)
    actions = [denied, expired, lapsed, bot.message("c"), bot.refund(2_000_000)]
    world.deliver(lapsed)
    fire_timers()
    for action in actions:
        world.deliver(action)
    assert [bot.status(action) for action in actions] == ["denied", "expired", "expired", "pending", "denied"]
    assert receiver.calls == []


@pytest.mark.parametrize("fault", [drop, answer(500)])
def test_a_lost_reply_is_retried_under_the_same_key_where_the_receiver_deduplicates(world, bot, receiver, later, fault):
    action = bot.refund(500)
    receiver.will(fault)
    world.deliver(action)
    world.deliver(action)
    assert (bot.status(action), len(receiver.calls)) == ("running", 1)
    assert bot.cancel(action).status_code == 409
    later(seconds=2)
    world.work()
    assert (bot.status(action), keys_of(receiver)) == ("succeeded", [action["id"]] * 2)


@pytest.mark.parametrize("fault", [drop, answer(500), answer(302, headers={"Location": "/elsewhere"})])
def test_elsewhere_it_is_unknown_and_never_retried(bot, message, receiver, run_out, fault):
    receiver.will(fault)
    run_out()
    action = bot.read(message)
    assert (action["status"], action["done"], len(receiver.calls)) == ("unknown", True, 1)
    assert "Do not send it again" in action["reasons"][0]["message"]


def test_no_retry_is_made_past_the_receivers_window(world, bot, receiver, later):
    action = bot.refund(500)
    receiver.will(drop)
    world.work()
    later(minutes=60)
    world.work()
    assert (bot.status(action), len(receiver.calls)) == ("unknown", 1)


@pytest.mark.parametrize("status", [408, 421, 425, 429])
def test_what_the_receiver_did_not_act_on_is_sent_again_without_a_key(bot, message, receiver, run_out, status):
    receiver.will(answer(status))
    run_out()
    assert (bot.status(message), len(receiver.calls)) == ("succeeded", 2)


IN_FLIGHT = answer(409, {"title": "A request with this Idempotency-Key has not finished"})


@pytest.mark.parametrize(
    ("answers", "status", "calls"),
    [
        ([drop, answer(409, b"")], "succeeded", 3),
        ([IN_FLIGHT], "succeeded", 2),
        ([IN_FLIGHT, answer(400)], "unknown", 2),
        ([IN_FLIGHT, *[answer(429)] * 5], "unknown", 6),
        ([answer(429), answer(409, {"error": "The order is closed."})], "failed", 2),
        (
            [answer(409, lambda sent: {"error": "closed", "idempotency_key": sent.headers["Idempotency-Key"]})],
            "failed",
            1,
        ),
    ],
)
def test_a_409_is_a_refusal_unless_the_key_may_be_in_flight(bot, receiver, run_out, answers, status, calls):
    receiver.will(*answers)
    action = bot.refund(500)
    run_out()
    assert (bot.status(action), keys_of(receiver)) == (status, [action["id"]] * calls)


def test_a_409_is_not_about_a_key_where_none_is_sent(bot, message, receiver, run_out):
    receiver.will(IN_FLIGHT)
    run_out()
    assert (bot.status(message), len(receiver.calls)) == ("failed", 1)


def test_retries_run_out_into_unknown(bot, receiver, run_out, settings):
    action, receiver.default = bot.refund(500), drop
    run_out()
    assert (bot.status(action), len(receiver.calls)) == ("unknown", len(settings.RETRY_PAUSES) + 1)


@pytest.mark.parametrize(
    "obstacle", ["400", "halt", "revoked key", "lost grant", "new definition", "new credential", "deadline"]
)
def test_after_a_lost_reply_every_other_ending_is_unknown_and_still_counts(
    world, bot, other_bot, receiver, later, obstacle
):
    world.change("tools", "refund", expires_after="5s" if obstacle == "deadline" else "1h")
    bot.refund(10_000)
    receiver.will(drop, answer(400))
    world.work()
    if obstacle == "halt":
        halting.halt(scope=Scope.AGENT, name="bot", reason="Testing", actor="cli")
    elif obstacle == "revoked key":
        halting.revoke_key(key=bot.key, actor="cli")
    elif obstacle == "lost grant":
        world.change("agents", "bot", grants=[])
    elif obstacle == "new definition":
        world.change("connectors", "shop", idempotency_header="X-Request-Id")
    elif obstacle == "new credential":
        world.set_credential("shop", "another-account")
    later(seconds=10)
    world.work()
    assert (Action.objects.get().status, len(receiver.calls)) == ("unknown", 2 if obstacle == "400" else 1)
    assert other_bot.refund(1)["status"] == "pending"


def test_a_refusal_fails_at_once_and_leaves_the_total(bot, receiver, run_out):
    action = bot.refund(10_000)
    receiver.will(answer(422, {"error": "already refunded"}))
    run_out()
    failed = bot.read(action)
    assert (failed["status"], failed["result"]["body"], len(receiver.calls)) == (
        "failed",
        {"error": "already refunded"},
        1,
    )
    assert bot.refund(9_999)["status"] == "approved"


def test_what_was_never_sent_is_retried_with_growing_pauses_and_then_fails(world, bot, later):
    world.change("connectors", "shop", base_url=f"http://127.0.0.1:{free_port()}")
    world.set_credential("shop", CREDENTIAL)
    action, pauses = bot.refund(500), []
    world.work()
    while (stored := Action.objects.get()).due_at:
        pauses.append((stored.due_at - stored.updated_at).total_seconds())
        later(seconds=pauses[-1])
        world.work()
    assert pauses == [1, 2, 4, 8, 16]
    assert (bot.status(action), bot.read(action)["error"]["code"]) == ("failed", "not-sent")


def test_a_read_is_retried_freely_and_is_never_unknown(bot, receiver, run_out):
    action, receiver.default = bot.propose("get_order", {"order_id": "1"}), drop
    run_out()
    assert (bot.status(action), len(receiver.calls)) == ("failed", 6)


def test_the_poller_recovers_the_claim_of_a_dead_worker(world, bot, message, receiver, later, run_out):
    refund = bot.refund(500)
    for action in (message, refund):
        executing.claim_next_step(UUID(action["id"]))
    later(seconds=39)
    world.work()
    assert (bot.status(message), bot.status(refund), receiver.calls) == ("running", "running", [])
    run_out()
    assert (bot.status(message), bot.status(refund), keys_of(receiver)) == ("unknown", "succeeded", [refund["id"]])


def test_a_worker_that_was_taken_for_dead_can_still_report_success(bot, message, later):
    claim = executing.claim_next_step(UUID(message["id"]))
    outcome = executing.perform(claim)
    later(minutes=2)
    fire_timers()
    assert bot.status(message) == "unknown"
    executing.record(claim, outcome)
    assert (bot.status(message), bot.read(message)["error"]) == ("succeeded", None)


@pytest.mark.parametrize(("outcome", "next_status"), [("succeeded", "pending"), ("failed", "approved")])
def test_a_person_settles_an_unknown_outcome(bot, reviewer, owner, treasurer, receiver, run_out, outcome, next_status):
    action = bot.refund(10_000)
    assert reviewer.settle(action, outcome).status_code == 409
    receiver.will(answer(303))
    run_out()
    assert action["id"] in reviewer.get("/attention/").text
    assert [who.settle(action, outcome).status_code for who in (owner, treasurer)] == [403, 403]
    assert reviewer.settle(action, "approved").status_code == 400
    assert reviewer.settle(action, outcome, comment="Saw the ledger.").status_code == 302
    assert reviewer.settle(action, outcome).status_code == 409
    run_out()
    assert (bot.status(action), bot.read(action)["comment"], len(receiver.calls)) == (outcome, "Saw the ledger.", 1)
    assert f"Settled as {outcome} by reviewer" in reviewer.page(action)
    assert bot.refund(1)["status"] == next_status
