"""What /readyz costs and logs, whoever asks."""

import sqlite3
import time

import pytest
from django.db import OperationalError
from django.test import Client

from monitoring import health
from secondkey.base.logs import formats
from secondkey.probes.checks import BackgroundCheck
from tests.health.reading import BEARER, TOKEN

pytestmark = pytest.mark.embedded


def test_callers_who_never_pause_get_fresh_answers_and_ten_checks_a_second_at_most():
    check, began = BackgroundCheck("the clock", time.monotonic), time.monotonic()
    times = [check.begin().result(10) for _ in range(4)]
    assert times == sorted(set(times))
    assert times[-1] - began >= 0.3


def test_the_log_says_why_a_check_fails_once_until_it_passes_again(caplog):
    statements = iter(["SELECT 1 FROM lost", "SELECT 1 FROM lost", "SELECT 1", "SELECT 1 FROM gone"])
    check = BackgroundCheck("the database", lambda: sqlite3.connect(":memory:").execute(next(statements)).fetchone())
    assert [check.begin().result(10) for _ in range(4)] == [None, None, (1,), None]
    assert [formats.Plain().format(it).partition(": ")[2] for it in caplog.records] == [
        f"Could not check the database: sqlite3.OperationalError: no such table: {it}" for it in ("lost", "gone")
    ]


def test_the_log_says_why_a_scrape_fails(settings, monkeypatch, caplog):
    def read():
        raise OperationalError("Fixed words.")

    settings.METRICS_TOKEN = TOKEN
    monkeypatch.setattr(health, "read", read)
    assert Client().get("/metrics", headers=BEARER).status_code == 503
    assert formats.Plain().format(caplog.records[0]).endswith("OperationalError: Fixed words.")
