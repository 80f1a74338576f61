"""Work that the broker does not deliver, and timers. The test is the poller's pool: it runs what is submitted."""

from collections import deque
from concurrent.futures import Future
from types import SimpleNamespace
from uuid import UUID

import pytest
from django.db import OperationalError, connection
from django.db.models import F
from django.utils import timezone

from approvals.lifecycle import dispatch
from approvals.lifecycle.executing import claim_next_step, execute, perform, record
from approvals.models import Action
from approvals.worker import backlog, poller, tasks
from approvals.worker.run_queue import RunQueue
from tests.harness.receiver import answer


@pytest.fixture
def worker(world, monkeypatch):
    queued = deque()

    def submit(job):
        queued.append((job, Future()))
        return queued[-1][1]

    pool = SimpleNamespace(submit=submit)
    monkeypatch.setattr(poller, "ThreadPoolExecutor", lambda *given, **options: pool)
    monkeypatch.setattr(tasks, "close_old_connections", lambda: None)  # It would end the test's transaction.
    monkeypatch.setattr(tasks, "queue", RunQueue(threads=3))
    monkeypatch.setattr(tasks, "failed_at", {})
    monkeypatch.setattr(dispatch, "send", lambda action_ids: None)
    poll = poller.Poller(threads=3).poll

    def run():
        poll()
        while queued:
            job, future = queued.popleft()
            future.set_result(job())

    return SimpleNamespace(poll=poll, run=run, queued=queued)


def refunds(bot, names):
    return bot.batch(*({"tool": "refund", "arguments": {"customer_id": str(it), "amount": 1}} for it in names))


def test_a_task_has_a_head_start_and_the_poller_runs_what_it_leaves(worker, bot, receiver, later):
    first, pending = bot.refund(1), bot.message()
    worker.run()
    assert bot.status(first) == "approved"
    later(seconds=3)
    second = bot.refund(2)
    worker.run()
    assert [bot.status(it) for it in (first, second, pending)] == ["succeeded", "approved", "pending"]
    assert len(receiver.calls) == 1


def test_a_retry_runs_when_its_pause_ends(worker, world, bot, receiver, later):
    receiver.will(answer(503, headers={"Retry-After": "20"}))
    world.deliver(action := bot.refund(1))
    later(seconds=19)
    worker.run()
    assert (bot.status(action), len(receiver.calls)) == ("running", 1)
    later(seconds=1.1)
    worker.run()
    assert (bot.status(action), len(receiver.calls)) == ("succeeded", 2)


def test_held_work_runs_once_its_connector_has_a_free_slot(worker, world, bot, later):
    world.change("connectors", "shop", max_concurrent=1)
    assert claim_next_step(UUID(bot.propose("get_order", {"order_id": "a"})["id"]))
    world.deliver(held := bot.refund(1))
    later(seconds=5)
    worker.run()
    assert bot.status(held) == "approved"
    later(seconds=40)
    worker.run()
    assert bot.status(held) == "succeeded"


def test_a_busy_pool_is_not_given_the_same_work_again(worker, bot, receiver, later):
    refunds(bot, range(20))
    later(seconds=3)
    for _ in range(5):
        worker.poll()
    assert len(worker.queued) == 3
    worker.run()
    assert len({call.headers["Idempotency-Key"] for call in receiver.calls}) == len(receiver.calls) == 20


def test_an_action_whose_step_raises_is_paused_and_holds_up_no_other(worker, bot, later, monkeypatch):
    broken, sound, tries = bot.refund(1), bot.refund(2), []

    def breaking(action_id):
        tries.append(action_id)
        if action_id == UUID(broken["id"]):
            raise RuntimeError
        return execute(action_id)

    monkeypatch.setattr(tasks, "execute", breaking)
    later(seconds=3)
    for _ in range(3):
        worker.run()
    assert (len(tries), bot.status(sound)) == (2, "succeeded")


@pytest.mark.embedded
@pytest.mark.parametrize("change", ["created_at = '2026-13-45 00:00:00'", "reason = CAST(x'ff' AS TEXT)"])
def test_a_row_that_fails_keeps_no_other_of_its_agent_from_expiring(
    change, worker, tampering, bot, later, monkeypatch, caplog
):
    monkeypatch.setattr(poller, "_PAGE", 2)
    corrupt, *sound = (bot.message(f"Number {number}") for number in range(4))
    with connection.cursor() as cursor:
        cursor.execute(f"UPDATE approvals_action SET {change} WHERE id = %s", [UUID(corrupt["id"]).hex])
    later(days=30)
    for _ in range(3):
        worker.poll()
    assert [bot.status(it) for it in sound] == ["expired"] * 3
    assert caplog.text.count("An action's timer failed") == 1


def test_one_agents_backlog_does_not_hide_anothers_work(worker, bot, other_bot, receiver, later, monkeypatch):
    monkeypatch.setattr(poller, "_PAGE", 3)
    refunds(bot, range(8))
    last = other_bot.refund(1)
    later(seconds=3)
    worker.run()
    assert last["id"] in [call.headers["Idempotency-Key"] for call in receiver.calls[:2]]


def test_agents_take_turns_at_a_connectors_slots(worker, world, bot, other_bot, receiver):
    world.change("connectors", "shop", max_concurrent=1)
    claim = claim_next_step(UUID(bot.refund(1)["id"]))
    held = [*refunds(bot, range(4)), other_bot.refund(1, "other")]
    for action in held:
        world.deliver(action)
    record(claim, perform(claim))
    for _ in held:
        worker.run()
    sent = [call.headers["Idempotency-Key"] for call in receiver.calls[1:]]
    assert sent == [held[index]["id"] for index in (0, 4, 1, 2, 3)]


def test_an_outage_is_not_blamed_on_an_action(worker, bot, later, monkeypatch):
    def down(**given):
        raise OperationalError("disk I/O error")

    action = bot.message()
    later(days=30)
    with monkeypatch.context() as outage:
        outage.setattr(poller, "fire_timer", down)
        with pytest.raises(OperationalError):
            worker.poll()
    worker.poll()
    assert bot.status(action) == "expired"


def test_an_action_that_an_earlier_release_timed_to_wake_when_due_runs_and_is_not_escalated(worker, bot, later):
    action = bot.refund(1)
    Action.objects.update(wake_at=F("due_at"))
    worker.run()
    assert Action.objects.filter(wake_at=F("expires_at")).exists()
    later(seconds=3)
    worker.run()
    assert bot.status(action) == "succeeded"


def test_due_work_is_found_by_its_own_index(world):
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SET LOCAL enable_seqscan = off; SET LOCAL enable_sort = off")
    assert "actions_due" in backlog.due_by(timezone.now()).values_list("pk")[:200].explain()
