"""A database that is down, frozen, locked or full: prompt refusals, nothing done, and recovery with no restart."""

import secrets
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import psutil
import psycopg
import pytest
from django.contrib.auth.models import User
from django.contrib.sessions.middleware import SessionMiddleware
from django.db import Error, InternalError, OperationalError, connection

from core import tracebacks
from core.locks import lock, write_transaction
from core.outages import is_outage
from core.postgres import detector
from tests.chaos import disks
from tests.chaos.ledger import Ledger
from tests.chaos.policy import AGENTS, PEOPLE, Limits, policy_text
from tests.chaos.stage import Stage, end, frozen
from tests.harness import plugin
from tests.harness.fixtures import PASSWORD, at_once
from tests.harness.services import Postgres, until

CLIENTS = 80
TIMEOUT = 25
"""Less than the clients would need if each request waited for a time-out of its own."""


@pytest.fixture(scope="module")
def stage(tmp_path_factory):
    postgres = Postgres() if plugin.running else None
    disk = postgres.folder if postgres else tmp_path_factory.mktemp("disk")
    folder = tmp_path_factory.mktemp("outages")
    with Stage(folder, embedded=not postgres, changes=[], postgres=postgres, pairs=False) as stage:
        stage.disk = disk if stage.enter_context(disks.small_disk(disk)) else None
        stage.ledger = Ledger()
        stage.callback(stage.ledger.close)
        stage.seed(policy_text(stage.ledger.url, Limits(1, 1)), home=None if postgres else disk / "home")
        stage.start(*stage.names)
        stage.person = stage.site.sign_in(next(iter(PEOPLE)), PASSWORD)
        yield stage


@contextmanager
def no_room(stage, way):
    if stage.embedded:
        stage.rows("PRAGMA wal_checkpoint(TRUNCATE)")  # Or the journal would have room of its own.
    database = stage.site.processes["web-1"] if stage.embedded else stage.postgres.process
    try:
        with disks.filled(stage.disk) if way == "disk" and stage.disk else disks.forbidden_to_write(database):
            yield
    finally:
        if stage.postgres:
            _supervise(stage.postgres)


def _supervise(postgres):
    """PostgreSQL exits when it cannot write its journal. Start it again, as its supervisor would."""
    until(lambda: postgres.process.poll() is not None or _answers(postgres), 60)
    if postgres.process.poll() is not None:
        postgres.start()


def _answers(postgres):
    with suppress(psycopg.OperationalError):
        postgres.ping()
        return True
    return False


@contextmanager
def down(stage):
    end(stage.postgres, signal.SIGQUIT)
    try:
        yield
    finally:
        stage.postgres.start()


@contextmanager
def locked(stage):
    with stage.connect() as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        yield


def arguments(amount, padding=0):
    return {"ref": secrets.token_hex(8 + padding), "to": secrets.token_hex(8), "amount": amount}


def select_one(source=""):
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT 1 {source}")
        return cursor.fetchall()


def is_refusal(reply):
    return (reply.status_code, reply.json().get("code"), "Retry-After" in reply.headers) == (503, "unavailable", True)


def is_in_service(agent):
    return agent.get("/readyz").status_code == 200 and agent.get("/api/v1/tools").status_code == 200


def call_over_mcp(agent):
    call = {"name": "payout", "arguments": arguments(1, 12_000)}
    body = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call}
    return agent.post("/mcp", body, accept="application/json, text/event-stream")


def check_outage(stage, outage, *, can_read):
    """What is sent during the outage is too long to fit in the room that is left in a table's last page."""
    agent, person, ledger = stage.site.agent(AGENTS[0]), stage.person, stage.ledger
    agent.client.timeout = person.client.timeout = TIMEOUT
    until(lambda: is_in_service(agent))
    pending, arrived, released = agent.propose("payout", arguments(15_000)), threading.Event(), threading.Event()
    ledger.ambushes["bank"].append(lambda port: (arrived.set(), released.wait(60)))
    in_flight = agent.propose("refund", arguments(1))
    assert arrived.wait(30)
    effects, stored = len(ledger.effects), stage.rows("SELECT count(*) FROM approvals_action")

    with ThreadPoolExecutor(CLIENTS + 3) as pool:
        waiting = pool.submit(agent.get, f"/api/v1/actions/{pending['id']}?wait={1 if can_read else 60}")
        agent.read(pending, wait=0.2)
        with outage:
            released.set()
            review = pool.submit(person.review, pending, "approve", comment=secrets.token_hex(2000))
            over_mcp = pool.submit(call_over_mcp, agent)
            replies = list(pool.map(lambda _: agent.send("payout", arguments(1, 12_000)), range(CLIENTS)))
            assert [reply.text[:200] for reply in replies if not is_refusal(reply)] == []
            assert review.result().status_code == 503
            if over_mcp.result().status_code == 200:
                assert over_mcp.result().json()["result"]["structuredContent"]["code"] == "unavailable"
            else:
                assert is_refusal(over_mcp.result())
            if not can_read:
                assert all(map(is_refusal, [waiting.result(), over_mcp.result()]))
                for page in map(person.get, ("/queue/", "/admin/", "/accounts/login/")):
                    assert (page.status_code, page.headers["Retry-After"]) == (503, "2")
                    assert "Secondkey is unavailable" in page.text
                assert [agent.get(path).status_code for path in ("/healthz", "/readyz")] == [200, 503]

    until(lambda: is_in_service(agent))
    assert agent.read(in_flight, wait=20)["status"] == "succeeded"
    assert (agent.status(pending), len(ledger.effects)) == ("pending", effects)
    assert stage.rows("SELECT count(*) FROM approvals_action") == stored
    person.approve(pending)
    assert (agent.read(pending, wait=20)["status"], len(ledger.effects)) == ("succeeded", effects + 1)
    assert [name for name, process in stage.site.processes.items() if process.poll() is not None] == []


@pytest.fixture
def prlimit():
    """For a test that needs this program of Linux."""


@pytest.mark.parametrize("way", ["disk", "limit on files"])
def test_a_database_with_no_room(stage, prlimit, way):
    """Where no disk may be mounted, both are the limit on files."""
    check_outage(stage, no_room(stage, way), can_read=True)


@pytest.mark.server
def test_a_file_that_may_not_grow_is_an_outage_whose_cause_is_logged(stage, prlimit):
    """Only the journal's failure stops PostgreSQL. Any other file's is an error with no class of its own."""
    with stage.connect() as session:
        session.execute("SET work_mem = '64kB'")
        limited = disks.forbidden_to_write(psutil.Process(session.info.backend_pid))
        with limited, pytest.raises(InternalError) as refused, connection.wrap_database_errors:
            session.execute("SELECT count(*) FROM generate_series(1, 100000)")
    assert is_outage(refused.value)
    assert tracebacks.summary(refused.value).endswith("File too large")


@pytest.mark.server
def test_an_error_with_no_class_that_is_not_about_a_file_keeps_its_text_out_of_the_log(db):
    with pytest.raises(InternalError) as refused, connection.cursor() as cursor:
        cursor.execute("DO $$ BEGIN RAISE 'card 4242' USING ERRCODE = 'XX000'; END $$")
    said = tracebacks.summary(refused.value)
    assert ("4242" in said, said.endswith("raised in PostgreSQL's pl_exec.c")) == (False, True)


@pytest.mark.server
def test_a_connection_lost_as_its_cursor_closes_is_an_outage(transactional_db):
    def close_too_late():
        with write_transaction(), connection.chunked_cursor() as cursor:
            cursor.execute("SELECT 1")
            with psycopg.connect(plugin.running["postgres"].url("postgres"), autocommit=True) as admin:
                admin.execute("SELECT pg_terminate_backend(%s, 10000)", [connection.connection.info.backend_pid])
            cursor.close()

    with pytest.raises(psycopg.OperationalError) as lost:
        close_too_late()
    assert is_outage(lost.value)


@pytest.mark.server
@pytest.mark.parametrize("write", ["INSERT ON core_cache", "UPDATE ON django_session"])
def test_a_sign_in_that_finds_no_room_is_not_blamed_on_the_person(world, client, write):
    User.objects.create_user("newcomer", password=PASSWORD)
    with connection.cursor() as cursor:
        cursor.execute(
            "CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;"
            f"CREATE TRIGGER no_room BEFORE {write} FOR EACH ROW EXECUTE FUNCTION refuse()"
        )
    try:
        reply = client.post("/accounts/login/", {"login": "newcomer", "password": PASSWORD})
    finally:
        with connection.cursor() as cursor:
            cursor.execute("DROP FUNCTION refuse CASCADE")
    assert (reply.status_code, "Secondkey is unavailable" in reply.text) == (503, True)


@pytest.mark.embedded
@pytest.mark.slow
def test_a_file_that_another_program_keeps_locked(stage):
    check_outage(stage, locked(stage), can_read=True)


@pytest.mark.server
@pytest.mark.slow
def test_a_database_that_is_down(stage):
    check_outage(stage, down(stage), can_read=False)


@pytest.mark.server
@pytest.mark.slow
def test_a_database_that_is_frozen(stage):
    check_outage(stage, frozen(stage.postgres.process), can_read=False)


@pytest.mark.server
@pytest.mark.slow
def test_a_slow_statement_is_not_taken_for_an_outage(db):
    assert select_one(f"FROM pg_sleep({detector.PROBE_AFTER + 1})") == [(1,)]


@pytest.mark.server
def test_connections_that_the_server_ended_are_never_handed_out(db):
    pool = connection.pool
    idle = [pool.getconn() for _ in range(6)]
    for one in idle:
        pool.putconn(one)
    with psycopg.connect(plugin.running["postgres"].url("postgres"), autocommit=True) as admin:
        for one in idle:
            admin.execute("SELECT pg_terminate_backend(%s, 10000)", [one.info.backend_pid])
    assert at_once(*[select_one] * len(idle)) == [[(1,)]] * len(idle)


@pytest.mark.server
def test_a_statement_has_a_time_limit_except_on_the_main_thread(db, monkeypatch):
    monkeypatch.setattr(detector, "_STATEMENT_TIMEOUT", 0.1)
    assert select_one("FROM pg_sleep(1)") == [(1,)]
    with pytest.raises(OperationalError):
        at_once(lambda: select_one("FROM pg_sleep(10)"))


@pytest.mark.server
@pytest.mark.slow
def test_open_connections_go_on_while_new_ones_are_refused(transactional_db, caplog):
    allow = f"ALTER DATABASE {connection.settings_dict['NAME']} ALLOW_CONNECTIONS "
    with psycopg.connect(plugin.running["postgres"].url("postgres"), autocommit=True) as admin:
        select_one()
        admin.execute(allow + "false")
        try:
            until(lambda: select_one("FROM pg_sleep(2)") and "not currently accepting connections" in caplog.text)
            connection.close()
            assert select_one() == [(1,)]
        finally:
            admin.execute(allow + "true")
    until(lambda: "The database answers again." in caplog.text)


@pytest.mark.server
def test_a_standby_that_takes_no_writes_is_an_outage_and_a_mistake_is_not(db):
    with pytest.raises(InternalError) as refused, connection.cursor() as cursor:
        cursor.execute("SET TRANSACTION READ ONLY; DELETE FROM core_cache")
    with pytest.raises(InternalError) as mistake, connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    assert (is_outage(refused.value), is_outage(mistake.value), is_outage(OperationalError())) == (True, False, True)


@pytest.mark.server
def test_administration_keeps_its_longer_limit_through_an_agent_transaction_and_no_further(transactional_db):
    for first, limit in (({"policy": True}, "1min"), ({}, "15s")):
        with write_transaction(), connection.cursor() as cursor:
            lock(**first)
            lock(agent=1)
            cursor.execute("SHOW idle_in_transaction_session_timeout")
            assert cursor.fetchall() == [(limit,)]


@pytest.mark.server
def test_a_process_that_wakes_to_find_its_transaction_ended_meets_an_outage(transactional_db):
    def freeze_under_a_lock():
        with write_transaction(), connection.cursor() as cursor:
            lock(agent=1)
            cursor.execute("SHOW idle_in_transaction_session_timeout")
            assert cursor.fetchall() == [("15s",)]
            cursor.execute("SET LOCAL idle_in_transaction_session_timeout = 1")
            for _ in range(100):
                time.sleep(0.05)
                cursor.execute("SELECT 1")

    with pytest.raises(Error) as ended:
        freeze_under_a_lock()
    assert is_outage(ended.value)


@pytest.mark.embedded
@pytest.mark.parametrize(("fault", "status"), [(OperationalError, 503), (KeyError, 500)])
def test_an_error_outside_any_view_gets_its_page(world, client, monkeypatch, fault, status):
    def save(*given):
        raise fault

    monkeypatch.setattr(SessionMiddleware, "process_response", save)
    client.raise_request_exception = False
    reply = client.get("/accounts/login/")
    assert (reply.status_code, "Secondkey is unavailable" in reply.text) == (status, status == 503)
