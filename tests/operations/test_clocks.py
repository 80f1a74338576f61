"""In server mode, no host's clock decides anything."""

import threading
from datetime import UTC, datetime, timedelta
from functools import partial
from types import SimpleNamespace

import pytest
import time_machine
from django.db import connection
from django.utils import timezone

from agents.models import Key
from core import clock
from core.locks import lock, write_transaction
from notifications.models import Delivery
from secondkey.maintenance.people import password_link
from secondkey.signin.second_factor import is_fresh
from tests.harness import altering
from tests.harness.factors import step_up
from tests.harness.fixtures import PASSWORD, at_once, policy_text
from tests.harness.inprocess import LocalPerson
from tests.harness.services import free_port, until

pytestmark = pytest.mark.server


def host_ahead_by(**span):
    return time_machine.travel(timedelta(**span))


@pytest.mark.embedded
@pytest.mark.parametrize(
    ("asked", "answered", "reading", "expected"),
    [
        pytest.param(0.2, 0.7, 1000.3, 1000.69, id="a slow reply does not set it back"),
        pytest.param(0.2, 0.2, 1000.2, 1000.2, id="a quicker one improves it"),
        pytest.param(0.2, 0.2, 500, 500, id="it follows the database's clock back"),
        pytest.param(5, 9, 1007, 1007, id="an old reading counts for nothing"),
    ],
)
def test_readings(monkeypatch, asked, answered, reading, expected):
    ours = clock.DatabaseClock()
    for sent, received, seconds in ((0, 0.01, 1000), (asked, answered, reading)):
        monkeypatch.setattr(clock, "time", SimpleNamespace(monotonic=lambda received=received: received))
        ours.set(datetime.fromtimestamp(seconds, UTC), asked=sent)
    assert ours.now().timestamp() == pytest.approx(expected, abs=0.001)


@pytest.mark.django_db(transaction=True)
def test_the_time_under_a_lock_comes_with_it_and_is_later_than_the_last_holders(monkeypatch):
    is_held = threading.Event()
    readings = []
    monkeypatch.setattr(clock.postgres, "set", lambda reading, asked: readings.append(reading))

    def hold():
        with write_transaction(), connection.cursor() as cursor:
            lock(agent=1)
            is_held.set()
            until(lambda: cursor.execute("SELECT 1 FROM pg_locks WHERE NOT granted").fetchone())
            return cursor.execute("SELECT clock_timestamp()").fetchone()[0]

    def wait():
        is_held.wait(20)
        with write_transaction():
            lock(agent=1)

    released, _ = at_once(hold, wait)
    assert readings[0] < released < readings[1]


@pytest.mark.parametrize("hours", [-13, 13])
def test_what_a_host_stores_and_compares_is_on_the_databases_clock(bot, reviewer, hours):
    began, token, pending = timezone.now(), bot.token("refund"), bot.refund(45_000)
    with host_ahead_by(hours=hours):
        made = token.refund(100, "c-2")
        reviewer.approve(pending)
        colleague = LocalPerson("colleague")
        key = Key.objects.first()
        times = [datetime.fromisoformat(made["created_at"]), Key.created_at.field.pre_save(key, True)]
        times += [Delivery().due_at, colleague.client.session.get_expiry_date() - timedelta(hours=12)]
    assert bot.status(pending) == "approved"
    assert colleague.get("/queue/").status_code == 200
    assert all(abs(it - began) < timedelta(minutes=5) for it in times), times


@pytest.mark.parametrize("days", [-4, 4])
def test_a_second_factor_and_a_link_age_by_the_databases_clock(reviewer, colleague, client, days):
    link = password_link(user=colleague.user, base_url="", actor="cli")
    step_up(reviewer)
    with host_ahead_by(days=days):
        assert is_fresh(reviewer.get("/queue/").wsgi_request)
        assert client.get(link).status_code == 302
        step_up(colleague)
    assert is_fresh(colleague.get("/queue/").wsgi_request)


def test_processes_on_wrong_clocks_keep_limits_and_delays(stopped_site, receiver):
    site, usual = stopped_site, stopped_site.alterations
    rule = """rules:\n  - {name: wait, when: 'tool.name == "send_message"', outcome: review, delay: 10m}\n"""
    limit = "limits:\n  - {name: three, tools: [refund], per: all, window: 1m, max_count: 3, outcome: deny}\n"
    site.apply(policy_text(receiver).replace("rules:\n", rule) + limit)
    port = free_port()
    site.start_web()
    site.alterations = [*usual, partial(altering.skew_clock, -90)]
    site.start_web("behind", port=port)
    site.alterations = [*usual, partial(altering.skew_clock, 3600)]
    site.start_worker()
    bot, slow_bot = site.agent(), site.agent(url=f"http://127.0.0.1:{port}")

    delayed = bot.message()
    site.sign_in("reviewer", PASSWORD).approve(delayed)
    refunds = [agent.refund(100, f"c-{n}") for n, agent in enumerate([slow_bot, slow_bot, bot, bot, slow_bot])]

    assert [bot.read(it, wait=30)["status"] for it in refunds] == ["succeeded"] * 3 + ["denied"] * 2
    assert (bot.status(delayed), len(receiver.calls)) == ("approved", 3)
    site.alterations = usual
    assert "s ahead of PostgreSQL" in site.run("doctor", check=False).stdout
