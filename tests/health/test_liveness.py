from datetime import timedelta
from types import SimpleNamespace

import pytest
import time_machine
from django.db.models import F

from approvals.models import Action
from core.locks import Busy
from core.periodic import stop_all
from monitoring import health
from monitoring.heartbeat import Heartbeat
from monitoring.models import Worker
from tests.health.reading import warning


def start_worker(*, is_stalled=False):
    heartbeat = Heartbeat(4, SimpleNamespace(silence=lambda: 3, is_stalled=lambda: is_stalled))
    heartbeat.beat()
    return heartbeat


def age(model, column, **span):
    model.objects.update(**{column: F(column) - timedelta(**span)})


def test_a_worker_has_one_row_which_lapses_and_is_cleared_away_by_another(db):
    heartbeat = start_worker()
    heartbeat.beat()
    (row,) = health.read().workers
    assert (row.concurrency, row.seen_at - row.heard_at, row.is_stalled) == (4, timedelta(seconds=3), False)
    age(Worker, "seen_at", seconds=21)
    assert health.read().workers == []
    age(Worker, "seen_at", hours=1)
    start_worker(is_stalled=True)
    assert Worker.objects.count() == 1
    heartbeat.beat()
    assert (len(health.read().workers), len(health.read().stalled)) == (2, 1)


@pytest.mark.embedded
def test_a_worker_that_cannot_sign_off_says_so_and_still_stops(monkeypatch, caplog):
    def busy():
        raise Busy

    monkeypatch.setattr("monitoring.heartbeat.write_transaction", busy)
    heartbeat = Heartbeat(4, None)
    heartbeat.start()
    stop_all([heartbeat])
    assert (heartbeat.is_alive(), "Could not sign this worker off" in caplog.text) == (False, True)


@pytest.mark.server
@pytest.mark.parametrize("hours", [-2, 2])
def test_a_wrong_clock_is_recorded_and_does_not_make_a_worker_dead(db, hours):
    with time_machine.travel(timedelta(hours=hours)):
        start_worker()
    assert [it.clock_offset for it in health.read().workers] == [pytest.approx(hours * 3600, abs=60)]


def test_only_approved_work_that_nothing_holds_back_is_overdue(bot):
    bot.message()
    held, delayed = (Action.objects.filter(pk=bot.refund(amount)["id"]) for amount in (1, 2))
    age(Action, "due_at", minutes=5)
    assert health.read().is_overdue
    held.update(held_by="shop")
    delayed.update(due_at=F("due_at") + timedelta(hours=1))
    assert (health.read().longest_wait, health.read().is_overdue) == (None, False)


def test_every_page_carries_the_gravest_warning(settings, bot, reviewer, admin):
    action = bot.refund(1)
    pages = ["/queue/", "/attention/", "/history/", "/insight/", "/fleet/", "/halts/", f"/actions/{action['id']}/"]

    def warnings():
        refreshed = warning(reviewer, headers={"HX-Request": "true"})
        return {refreshed, warning(admin, "/admin/"), *(warning(reviewer, page) for page in pages)}

    assert warnings() == {None if settings.EMBEDDED else "No worker is running."}
    start_worker()
    assert warning(reviewer) is None
    start_worker(is_stalled=True)
    assert warning(reviewer).startswith("1 of 2 workers gets no tasks")
    age(Action, "due_at", minutes=2)
    assert warnings() == {"Work is behind."}
    reviewer.client.logout()
    assert warning(reviewer, "/accounts/login/") is None
