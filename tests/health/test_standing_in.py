"""Work that the broker does not deliver. The test is the pool: it runs what the stand-in queues."""

from collections import deque
from types import SimpleNamespace
from uuid import UUID

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from approvals.lifecycle import dispatch
from approvals.lifecycle.executing import execute
from approvals.worker import backlog, stand_in
from approvals.worker.poller import sweep
from tests.harness.receiver import answer


@pytest.fixture
def worker(world, monkeypatch):
    monkeypatch.setattr(stand_in, "close_old_connections", lambda: None)  # It would end the test's transaction.
    worker = SimpleNamespace(is_stalled=False, queued=deque())
    worker.step = stand_in.StandIn(worker.queued.append, 3, lambda: worker.is_stalled).step

    def run():
        worker.step()
        while worker.queued:
            worker.queued.popleft()()

    worker.run = run
    return worker


def refunds(bot, names):
    return bot.batch(*({"tool": "refund", "arguments": {"customer_id": str(it), "amount": 1}} for it in names))


def test_the_broker_has_its_chance_first_unless_it_is_known_to_be_stalled(worker, bot, receiver, later):
    first, pending = bot.refund(1), bot.message()
    worker.run()
    assert bot.status(first) == "approved"
    later(seconds=7)
    second = bot.refund(2)
    worker.run()
    assert [bot.status(it) for it in (first, second)] == ["succeeded", "approved"]
    worker.is_stalled = True
    worker.run()
    assert (bot.status(second), bot.status(pending), len(receiver.calls)) == ("succeeded", "pending", 2)


def test_a_retry_still_waits_for_its_pause(worker, bot, receiver, later):
    worker.is_stalled = True
    receiver.will(answer(503, headers={"Retry-After": "20"}))
    action = bot.refund(1)
    for _ in range(2):
        worker.run()
    assert (bot.status(action), len(receiver.calls)) == ("running", 1)
    later(seconds=21)
    worker.run()
    assert (bot.status(action), len(receiver.calls)) == ("succeeded", 2)


def test_a_busy_pool_is_given_no_more_jobs_than_it_has_threads(worker, bot, receiver):
    worker.is_stalled = True
    refunds(bot, range(20))
    for _ in range(5):
        worker.step()
    assert len(worker.queued) == 3
    worker.run()
    assert len({call.headers["Idempotency-Key"] for call in receiver.calls}) == len(receiver.calls) == 20


def test_an_action_that_breaks_its_step_rests_and_holds_up_no_other(worker, bot, monkeypatch):
    worker.is_stalled, tries = True, []
    broken, sound = bot.refund(1), bot.refund(2)

    def breaking(action_id):
        tries.append(action_id)
        if action_id == UUID(broken["id"]):
            raise RuntimeError
        execute(action_id)

    monkeypatch.setattr(stand_in, "execute", breaking)
    for _ in range(3):
        worker.run()
    assert (len(tries), bot.status(sound)) == (2, "succeeded")


def test_a_backlog_is_sent_again_once_in_a_few_statements_and_still_expires(
    bot, later, monkeypatch, django_capture_on_commit_callbacks
):
    sent, statements = [], []
    monkeypatch.setattr(dispatch, "send", sent.extend)
    for names in (range(2), range(2, 60)):
        refunds(bot, names)
        later(seconds=6)
        with django_capture_on_commit_callbacks(execute=True), CaptureQueriesContext(connection) as captured:
            assert sweep() == len(names)
        statements.append(len(captured))
    assert (len(sent), len(set(sent)), statements[1]) == (60, 60, statements[0])
    later(minutes=5)
    assert sweep() == 0
    later(days=30)
    assert (sweep(), bot.status({"id": sent[0]})) == (60, "expired")


def test_due_work_is_found_by_its_own_index(world):
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SET LOCAL enable_seqscan = off; SET LOCAL enable_sort = off")
    assert "actions_due" in backlog.due_by(timezone.now()).values_list("pk")[:200].explain()
