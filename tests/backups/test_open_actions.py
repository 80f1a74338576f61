"""What a restore does to open actions, and what becomes of them afterwards."""

from uuid import UUID

import pytest
from django.db.models.expressions import RawSQL

from agents.keys import confirm_keys, suspended_keys
from agents.models import Agent, Halt, Scope
from approvals.lifecycle import executing, halting, states
from approvals.lifecycle.transaction import agent_of, agent_transaction
from approvals.models import Action, Status
from approvals.operations.restoring import EndedActions, make_safe_after_restore
from approvals.reports.verification import verify
from monitoring.effects.checking import check_all
from secondkey.maintenance.backups.checking import end_supervisions
from tests.connectors.counterparts.stripe import Stripe
from tests.harness import orders
from tests.harness.receiver import answer, drop

pytestmark = pytest.mark.embedded


def restore():
    ended = make_safe_after_restore(backed_up_at=None, actor="cli")
    confirm_keys(keys=suspended_keys(), actor="cli")
    halting.resume(scope=Scope.ALL, actor="cli")
    end_supervisions(ids=Agent.objects.values_list("pk", flat=True), actor="cli")
    return ended


def test_every_open_write_becomes_unknown_and_never_runs(world, bot, reviewer, receiver, later):
    world.policy["tools"].append(orders.CANCEL_ORDER)
    world.grant("bot", "cancel_order")
    writes = {
        "checking": bot.propose("cancel_order", {"order_id": "o-1"}),
        "pending": bot.refund(45000, "c-2"),
        "approved": bot.refund(500, "c-3"),
        "running": bot.refund(600, "c-4"),
    }
    reads = [bot.propose("get_order", {"order_id": order}) for order in ("o-1", "o-2")]
    for action in (writes["running"], reads[0]):
        assert executing.claim_next_step(UUID(action["id"]))
    assert restore() == EndedActions(writes=4, reads=2)
    later(hours=2)
    world.work()

    assert receiver.calls == []
    listed = reviewer.get("/attention/").text
    for status, action in writes.items():
        now, page = bot.read(action), reviewer.page(action)
        assert (now["status"], now["error"]["code"]) == ("unknown", "restored")
        assert f"a backup in which this was {status}" in now["words"]
        assert "Do not send it again" in now["words"]
        assert action["id"] in listed
        assert "The outcome became unknown at a restore" in page
        assert "What would have been sent" not in page
        assert ("Settling it approves nothing" in page) == (status != "running")
        assert reviewer.get(f"/actions/{action['id']}/story/").status_code == 200
        assert reviewer.settle(action, "succeeded").status_code == 302
    for action in reads:
        assert bot.read(action)["words"].startswith("Cancelled, so nothing was done. Secondkey was restored")
    report = check_all()
    assert report.lost == {UUID(writes[status]["id"]) for status in ("checking", "pending", "approved")}
    assert report.checked == {UUID(writes["running"]["id"]), UUID(reads[0]["id"])}


def test_it_stays_in_totals_for_a_window_from_the_restore(world, bot, reviewer, later):
    unknown, cleared = bot.refund(9000, "c-1"), bot.refund(9000, "c-2")
    later(hours=20)
    restore()
    later(hours=20)
    reviewer.client.force_login(reviewer.user)
    assert reviewer.settle(cleared, "failed").status_code == 302
    assert [bot.refund(2000, customer)["status"] for customer in ("c-1", "c-2")] == ["pending", "approved"]
    assert "repeat" in bot.codes(bot.refund(9000, "c-1"))
    assert bot.status(unknown) == "unknown"
    assert reviewer.follow_up(cleared, "again").status_code == 302
    assert Action.objects.get(retry_of=cleared["id"]).status == "pending"


def test_a_write_that_had_ended_is_not_proposed_again_since_it_may_have_been(world, bot, reviewer, receiver):
    receiver.will(answer(400), drop, answer(400))
    failed, unknown = bot.refund(100, "c-1"), bot.message()
    reviewer.approve(unknown)
    world.deliver(failed), world.deliver(unknown)
    restore()
    world.deliver(afterwards := bot.refund(200, "c-2"))
    reviewer.follow_up(failed, "dismiss")
    assert "in the time that was lost" in reviewer.follow_up(failed, "again").text
    assert reviewer.settle(unknown, "failed").status_code == 302
    assert [reviewer.follow_up(it, "again").status_code for it in (failed, unknown, afterwards)] == [409, 302, 302]


def test_a_halt_that_was_in_force_gains_the_warning(world):
    halting.halt(scope=Scope.ALL, reason="A sample halt.", actor="cli")
    make_safe_after_restore(backed_up_at=None, actor="cli")
    assert all(words in Halt.objects.get().reason for words in ("A sample halt.", "idempotency keys are lost"))


def test_a_connector_that_can_look_settles_it(world, bot, later, tmp_path, request):
    request.addfinalizer((stripe := Stripe(tmp_path)).close)
    world.policy["connectors"].append({"name": "far", **stripe.connector()})
    world.policy["tools"].append({"name": "act", "connector": "far", **stripe.tool()})
    world.policy["rules"].append({"name": "act-freely", "tools": ["act"], "outcome": "allow"})
    world.grant("bot", "act")
    world.set_credential("far", stripe.credential)
    action = bot.propose("act", stripe.arguments("hello"))
    with pytest.raises(_Lost), agent_transaction(agent_of(UUID(action["id"]))):  # noqa: PT012
        world.deliver(action)
        raise _Lost
    assert bot.status(action) == "approved"
    restore()
    later(seconds=10)
    world.work()
    assert "The receiver's own records show that it took effect" in bot.read(action)["words"]


class _Lost(Exception):
    """Rolls the database back to before a call, as a restore does."""


def _make_unknown(action, cause):
    with agent_transaction(agent_of(action_id := UUID(action["id"]))) as tx:
        states.move(tx, tx.action(action_id), Status.UNKNOWN, actor="cli", cause=cause)


@pytest.mark.usefixtures("tampering")
def test_only_a_restore_while_it_was_open_justifies_an_action_with_no_claim(world, bot, reviewer):
    restore()
    action = bot.refund(45000)
    with pytest.raises(states.Conflict):
        _make_unknown(action, "no-reply")
    _make_unknown(action, states.RESTORED)
    restore()
    assert reviewer.settle(action, "succeeded").status_code == 302
    assert ["records none while it was open" in fault.detail for fault in verify().faults] == [True]
    assert list(check_all().breaches) == [UUID(action["id"])]


@pytest.mark.usefixtures("tampering")
def test_a_restore_justifies_no_call_that_secondkey_made(world, bot):
    action = bot.refund(45000)
    restore()
    with agent_transaction(agent_of(action_id := UUID(action["id"]))) as tx:
        states.move(tx, tx.action(action_id), Status.SUCCEEDED, actor="worker")
    assert list(check_all().breaches) == [action_id]


@pytest.mark.parametrize("column", ["expires_at", "created_at", "arguments", "reason"])
def test_a_write_that_cannot_be_read_is_ended_too_and_never_runs_once_fixed(world, bot, receiver, column):
    corrupt = bot.refund(100)
    row = Action.objects.filter(pk=corrupt["id"])
    original = row.values(column).get()
    row.update(**{column: RawSQL("CAST(x'ff' AS TEXT)" if column == "reason" else "'2026-13-45 00:00:00'", [])})
    assert restore() == EndedActions(writes=1, reads=0)
    row.update(**original)
    world.work()
    assert (bot.status(corrupt), receiver.calls) == ("unknown", [])
