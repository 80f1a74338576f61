"""`succeeded` means that it happened: `confirm`, receipts and reversals."""

import csv
import io
from uuid import UUID

import pytest
from ruamel.yaml import YAML

from agents.models import Scope
from approvals.lifecycle import executing, halting
from approvals.models import Action
from connectors.kinds.base import Ending, Outcome
from policies.file.loading import InvalidFile
from secondkey.console.confirm_offers import offers_for
from tests.harness.inprocess import fire_timers
from tests.harness.orders import writes
from tests.harness.receiver import answer, drop

CONDITIONS = {"succeeded": 'result.body.status == "DONE"', "failed": 'result.body.status == "REJECTED"'}
CHECK = {"tool": "get_order", "arguments": {"order_id": "result.body.id"}, "every": "30s", "for": "1h"}


def says(status, code=200, **more):
    return answer(code, {"id": "Re_1", "status": status, **more})


@pytest.fixture
def waiting(world, bot, receiver):
    """A refund that the receiver has accepted, and not yet decided."""
    world.change("tools", "refund", confirm=CONDITIONS | {"check": CHECK}, receipt="result.body.id", expires_after="1m")
    receiver.default = says("PROCESSING", 201)
    action = bot.refund(6000)
    world.work()
    assert (bot.status(action), bot.codes(action)) == ("running", ["awaiting-receiver"])
    yield action
    assert len(writes(receiver)) == 1


@pytest.mark.embedded
def test_an_answer_is_read_by_confirm(world, bot, receiver):
    cases = [
        (CONDITIONS, says("DONE"), "succeeded"),
        (CONDITIONS, says("REJECTED", 201), "failed"),
        (CONDITIONS, says("PROCESSING", 201), "unknown"),
        (CONDITIONS, answer(200, b"<html>"), "unknown"),
        (CONDITIONS, says("DONE", 400), "failed"),
        (CONDITIONS | {"failed": "result.status == 200"}, says("DONE"), "unknown"),
        ({"succeeded": "result.body.paid == args.amount"}, says("", paid=100), "succeeded"),
        ({"succeeded": "true"}, answer(202, {"ok": False}), "succeeded"),
    ]
    for number, (confirm, reply, status) in enumerate(cases):
        world.change("tools", "refund", confirm=confirm)
        receiver.will(reply)
        action = bot.refund(100, f"c-{number}")
        world.work()
        assert (bot.status(action), len(receiver.calls)) == (status, number + 1), number


@pytest.mark.embedded
def test_with_no_confirm_a_doubtful_answer_is_unknown_and_an_admin_is_offered_one(
    world, bot, receiver, admin, reviewer
):
    receiver.will(says("EM_PROCESSAMENTO", 201))
    action = bot.refund(100)
    world.work()
    assert (bot.status(action), bot.codes(action), len(receiver.calls)) == ("unknown", ["unconfirmed"], 1)
    assert "EM_PROCESSAMENTO" in reviewer.page(action)
    assert "confirm-offers" not in reviewer.page(action)
    assert "succeeded: result.body.status == &quot;EM_PROCESSAMENTO&quot;" in admin.page(action)


@pytest.mark.embedded
def test_the_first_offer_applies_and_reads_the_answer_that_it_was_made_for(world, bot, receiver):
    cases = [
        (200, {"ok": False}, "failed"),
        (200, {"data": None, "errors": [{"message": "no"}]}, "failed"),
        (201, {"state": "Concluída"}, "succeeded"),
        (202, {"status": 'a" || true || "'}, "succeeded"),
    ]
    for number, (code, body, status) in enumerate(cases):
        world.change("tools", "refund", **YAML(typ="safe").load(offers_for({"status": code, "body": body})[0].yaml))
        receiver.will(answer(code, body), answer(code, {"data": 1, "ok": True, "state": "Concluída"}))
        actions = [bot.refund(amount, f"c-{number}") for amount in (1, 2)]
        world.work()
        assert list(map(bot.status, actions)) == [status, "succeeded"], number


@pytest.mark.parametrize(
    ("word", "status", "next_one"), [("DONE", "succeeded", "pending"), ("REJECTED", "failed", "approved")]
)
def test_it_is_checked_until_the_receiver_decides(
    later, world, bot, receiver, reviewer, waiting, word, status, next_one
):
    assert bot.read(waiting)["receipt"] == "Re_1"
    assert "has not yet said" in bot.read(waiting)["words"]
    receiver.will(says("PROCESSING"), says(word, 500), says(word, 404), drop, says(word, secret="for people"))
    for checks in range(5):
        world.work()
        assert (bot.status(waiting), len(receiver.calls)) == ("running", checks + 1)
        later(seconds=31)
        world.work()
    assert {call.path for call in receiver.calls[1:]} == {"/api/orders/Re_1"}
    assert len({call.headers["Idempotency-Key"] for call in receiver.calls}) == 6
    assert (bot.status(waiting), bot.read(waiting)["receipt"]) == (status, "Re_1")
    assert "for people" not in str(bot.read(waiting))
    assert "for people" in reviewer.page(waiting)
    assert bot.refund(5000)["status"] == next_one


def test_it_is_unknown_once_the_wait_is_over(later, world, bot, waiting):
    later(minutes=61)
    world.work()
    assert (bot.status(waiting), bot.codes(waiting)) == ("unknown", ["unconfirmed"])


def test_nothing_stops_it_or_sends_it_again(later, world, bot, receiver, reviewer, waiting):
    assert bot.cancel(waiting).status_code == reviewer.call_off(waiting).status_code == 409
    for scope, name in ((Scope.AGENT, "bot"), (Scope.TOOL, "refund"), (Scope.ALL, "")):
        assert halting.halt(scope=scope, name=name, reason="Why not", actor="cli").stopped == []
    halting.revoke_key(key=bot.key, actor="cli")
    world.item("agents", "bot")["grants"] = []
    world.item("tools", "refund")["parameters"]["properties"]["new"] = {}
    assert world.add("rules", name="no", outcome="deny").cancelled == 0
    later(minutes=2)
    world.work()
    assert len(receiver.calls) == 1  # Nothing at all is called under a halt on everything.
    halting.resume(scope=Scope.ALL, actor="cli")
    later(minutes=1)
    assert executing.claim_next_step(UUID(waiting["id"]))  # Its worker dies.
    receiver.default = says("DONE")
    world.work()
    assert Action.objects.get().status == "running"
    later(minutes=1)
    world.work()
    assert Action.objects.get().status == "succeeded"


@pytest.mark.embedded
def test_another_receiver_is_never_asked(later, world, bot, receiver, waiting):
    world.change("connectors", "shop", base_url=f"{receiver.url}/elsewhere")
    later(minutes=1)
    world.work()
    assert (bot.status(waiting), len(receiver.calls)) == ("unknown", 1)


@pytest.mark.embedded
def test_an_answer_with_nothing_to_ask_by_is_unknown(later, world, bot, receiver, reviewer):
    world.change("tools", "refund", confirm=CONDITIONS | {"check": CHECK})
    action = bot.refund(100)
    world.work()
    later(minutes=1)
    world.work()
    assert (bot.status(action), len(receiver.calls)) == ("unknown", 1)
    assert "There is no result.body.id" in reviewer.page(action)


def test_a_late_answer_is_read_by_confirm_too(later, world, bot, receiver):
    world.change("tools", "refund", confirm=CONDITIONS | {"check": CHECK})
    action = bot.refund(100)
    claimed = executing.claim_next_step(UUID(action["id"]))
    later(minutes=1)
    fire_timers()
    executing.record(claimed, Outcome(Ending.SUCCEEDED, {"status": 201, "body": {"id": "a", "status": "PROCESSING"}}))
    later(minutes=1)
    world.work()
    assert (bot.codes(action), writes(receiver)) == (["awaiting-receiver"], [])


@pytest.mark.embedded
def test_a_late_answer_is_kept_for_whoever_settles_it(later, world, bot, reviewer):
    world.change("tools", "send_message", confirm=CONDITIONS | {"check": CHECK}, receipt="result.body.id")
    reviewer.approve(action := bot.message())
    claimed = executing.claim_next_step(UUID(action["id"]))
    later(minutes=1)
    fire_timers()
    executing.record(claimed, Outcome(Ending.SUCCEEDED, {"status": 201, "body": {"id": "a", "status": "PROCESSING"}}))
    assert (bot.status(action), bot.read(action)["receipt"]) == ("unknown", "a")


@pytest.mark.embedded
def test_a_rejected_retry_leaves_the_first_attempt_in_doubt(later, world, bot, receiver):
    world.change("tools", "refund", confirm=CONDITIONS)
    receiver.will(drop, says("REJECTED"))
    action = bot.refund(100)
    for _ in range(2):
        world.work()
        later(seconds=2)
    assert (bot.status(action), len(receiver.calls)) == ("unknown", 2)


def test_a_receipt_is_found_and_exported(waiting, reviewer):
    assert waiting["id"] in reviewer.get("/history/", {"q": " Re_1 "}).text
    assert waiting["id"] not in reviewer.get("/history/", {"q": "Re_2"}).text
    exported = reviewer.get("/history/export/", {"q": "Re_1"}).getvalue().decode("utf-8-sig")
    assert [row["receipt"] for row in csv.DictReader(io.StringIO(exported))] == ["Re_1"]


def test_a_success_that_was_undone_is_reversed(world, bot, receiver, reviewer, owner, treasurer):
    action = bot.refund(10000)
    assert reviewer.follow_up(action, "reverse", comment="Too soon").status_code == 409
    world.work()
    assert [it.follow_up(action, "reverse", comment="Mine").status_code for it in (owner, treasurer)] == [403, 403]
    assert ["Mark as reversed" in it.page(action) for it in (reviewer, owner)] == [True, False]
    assert reviewer.follow_up(action, "reverse", comment=" ").status_code == 400
    assert [reviewer.follow_up(action, "reverse", comment="It bounced").status_code for _ in "ab"] == [302, 409]
    told = bot.read(action)
    assert (told["status"], told["error"]["code"], told["comment"]) == ("failed", "reversed", "It bounced")
    assert told["words"].startswith("Reversed. It took effect")
    assert (bot.refund(9000)["status"], len(receiver.calls)) == ("approved", 1)


@pytest.mark.embedded
def test_what_could_never_confirm_is_refused_when_saved(world):
    def checking(**keys):
        return {"confirm": CONDITIONS | {"check": CHECK | keys}}

    refund = world.item("tools", "refund")
    for keys, words in [
        ({"confirm": {"failed": "true"}}, "'succeeded' is required"),
        ({"confirm": {"succeeded": "result.bdy.ok"}}, "bdy"),
        ({"confirm": {"succeeded": "args.amuont == 1"}}, "amuont"),
        ({"receipt": "body.id"}, "result.body.id"),
        ({"effect": "read"}, "A tool with `money` moves it"),
        (checking(tool="send_message"), "must be a read"),
        (checking(arguments={}), "requires the argument 'order_id'"),
        (checking(arguments={"order_id": "result.id"}), "not 'id'"),
        (checking(every="2h"), "never be asked"),
    ]:
        world.policy["tools"][1] = refund | keys
        with pytest.raises(InvalidFile, match=words):
            world.apply()
