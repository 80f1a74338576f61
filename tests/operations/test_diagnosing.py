"""With all that is private left out, the log and the pages must still say what went wrong."""

import sqlite3
from contextlib import closing

import pytest
from django.db import OperationalError
from django.urls import reverse

from core import tracebacks
from core.periodic import PeriodicTask
from secondkey.base import unavailable
from secondkey.base.logs.entries import entry_for
from tests.harness.services import until

pytestmark = pytest.mark.embedded


def test_a_damaged_sqlite_file_is_named_as_such(tmp_path):
    (tmp_path / "damaged").write_bytes(b"x" * 4096)
    with closing(sqlite3.connect(tmp_path / "damaged")) as database, pytest.raises(sqlite3.DatabaseError) as raised:
        database.execute("SELECT * FROM sqlite_master")
    assert tracebacks.summary(raised.value) == "sqlite3.DatabaseError: SQLITE_NOTADB"


def test_a_missing_attribute_is_named_only_by_its_line_of_code():
    nothing = None
    with pytest.raises(AttributeError) as fixed:
        nothing.status  # noqa: B018
    with pytest.raises(AttributeError) as chosen:
        getattr(nothing, "private".upper())
    assert "nothing.status" in tracebacks.trace(fixed.value)
    assert "PRIVATE" not in tracebacks.trace(chosen.value)


def test_a_periodic_task_logs_an_outage_in_one_line_which_hides_no_later_error(caplog):
    faults = [OperationalError, OperationalError, KeyError, KeyError, None, OperationalError]

    def step():
        if faults and (fault := faults.pop(0)):
            raise fault
        return False

    job = PeriodicTask("sample", step, interval=0.001)
    job.start()
    until(lambda: not faults)
    job.stop()
    outage = ("The sample cannot use the database, and goes on trying: django.db.utils.OperationalError", False)
    logged = [(entry["message"], "exception" in entry) for entry in map(entry_for, caplog.records)]
    assert logged == [outage, ("The sample failed. It goes on trying.", True), outage]


def test_whoever_halts_during_an_outage_is_told_that_it_is_not_confirmed(rf):
    middleware = unavailable.OutageMiddleware(lambda request: None)
    page = middleware.process_exception(rf.post("/halts/"), OperationalError())
    assert page.status_code == 503
    assert "halting, that is not confirmed" in page.text
    assert f'href="{reverse("halts")}"' in page.text
