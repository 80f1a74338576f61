"""Real processes, while Redis, the database and the workers come and go."""

import signal
import sqlite3
import time
from contextlib import closing, contextmanager, suppress
from datetime import timedelta

import psycopg
import pytest

from monitoring.health import ALIVE_FOR
from tests.harness import plugin
from tests.harness.fixtures import PASSWORD, policy_text
from tests.harness.receiver import Hold
from tests.harness.services import Redis, free_port, until
from tests.health.reading import TOKEN, scrape, warning
from tests.health.relay import Relay
from tests.live.test_serving import console_socket

CHANGED, HEARTBEAT = '{"type": "changed"}', '{"type": "heartbeat"}'
NO_WORKER, NO_TASKS = "No worker is running.", "The worker gets no tasks from Redis."
TIMERS = {
    "approvals.lifecycle.calling.CLAIM_GRACE": timedelta(seconds=2),
    "monitoring.counting._LEASE": timedelta(seconds=4),
    "monitoring.heartbeat.INTERVAL": 0.5,
    "secondkey.console.hub.HEARTBEAT": 1,
    "secondkey.runtime.broker_probe.INTERVAL": 0.5,
    "secondkey.runtime.broker_probe.STALLED_AFTER": 4,
    "secondkey.runtime.broker_probe._LOST_BEFORE_RECONNECTING": 20,
}
SILENCE = 11
"""Heartbeats, a second apart. Twice the five seconds after which the Redis client gives up on a read."""


@pytest.fixture
def own_redis():
    server = Redis().start()
    yield server
    server.remove()


@pytest.fixture
def relay_to(request):
    def relay_to(service):
        relay = Relay(service.port)
        request.addfinalizer(relay.close)
        return relay

    return relay_to


@pytest.fixture
def site(own_redis, relay_to, stopped_site):
    """Nothing is running yet. It stops before its Redis and its relays do."""
    stopped_site.env |= {"SECONDKEY_METRICS_TOKEN": TOKEN, "SECONDKEY_REDIS_URL": own_redis.url}
    stopped_site.shorten(TIMERS)
    return stopped_site


@contextmanager
def frozen(process):
    process.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        process.send_signal(signal.SIGCONT)


def ready(client):
    reply = client.get("/readyz", timeout=4)
    assert reply.status_code == (200 if reply.json()["status"] == "ready" else 503)
    return reply.json()


def whole_report(client):
    """On a slow machine, a report can leave out what took too long."""
    return until(lambda: (report := ready(client))["workers"] and report["broker"] == "ok" and report)


def await_workers(client, alive, stalled):
    def look():
        time.sleep(0.2)
        report = ready(client)
        assert report["status"] == "ready"
        return report["workers"] == {"alive": alive, "stalled": stalled}

    until(look, 60, f"{alive} workers, of which {stalled} stalled")


def keys_of(receiver):
    return sorted(call.headers.get("Idempotency-Key", "") for call in receiver.calls)


@pytest.mark.server
def test_work_runs_once_whatever_becomes_of_redis(site, own_redis, relay_to, receiver):
    site.apply(policy_text(receiver).replace("    auth:", "    max_concurrent: 1\n    auth:"))
    site.start_web()
    probe, bot, reviewer = site.client(), site.agent(), site.sign_in("reviewer", PASSWORD)
    groups = [f"secondkey.{site.database}__group__{name}" for name in ("waiters", "consoles")]
    done = []

    def approved():
        done.append(bot.refund(45_000, f"c-{len(done)}"))
        reviewer.approve(done[-1])
        return done[-1]

    def all_ran_once():
        assert {bot.read(action, wait=40)["status"] for action in done} == {"succeeded"}
        assert keys_of(receiver) == sorted(action["id"] for action in done)

    # With no worker: a task that is lost, an approval while Redis is frozen, and one while it is down.
    approved()
    with own_redis.client() as broker:
        until(lambda: broker.llen(f"secondkey.{site.database}"))
        broker.flushall()
    assert warning(reviewer) == NO_WORKER
    until(lambda: ready(probe)["broker"] == "ok")
    with console_socket(site, Cookie=reviewer.cookie) as link:
        reviewer.client.timeout = 4  # Less than anything that waits on Redis would take.
        with frozen(own_redis.process):
            approved()
            assert (ready(probe)["status"], ready(probe)["broker"]) == ("ready", "unreachable")
        own_redis.stop()
        approved()
        assert (scrape(probe)["broker_up"], scrape(probe)["due_actions"]) == (0, 3)
        until(lambda: ready(probe)["oldest_due_seconds"])

        # A worker that has never seen Redis runs them, those that the cap holds included.
        relay = relay_to(own_redis)
        site.spawn("worker", "worker", env={"SECONDKEY_REDIS_URL": f"redis://127.0.0.1:{relay.port}/0"})
        all_ran_once()
        await_workers(probe, alive=1, stalled=1)
        assert (warning(reviewer), scrape(probe)["workers_stalled"]) == (NO_TASKS, 1)

        for _ in range(3):
            own_redis.start()
            approved()
            own_redis.stop()
        own_redis.start()
        all_ran_once()
        await_workers(probe, alive=1, stalled=0)
        assert warning(reviewer) is None

        # Pushes are back: from the web process to the same socket, and from the worker to waiting agents.
        with own_redis.client() as broker, broker.pubsub(ignore_subscribe_messages=True) as listener:
            until(lambda: [count for _, count in broker.pubsub_numsub(*groups)] == [1, 1], what="the subscriptions")
            listener.subscribe(groups[0])
            with pytest.raises(TimeoutError):
                list(iter(lambda: link.recv(0.2), None))
            latest = approved()
            until(lambda: link.recv(20) == CHANGED)
            until(lambda: latest["id"].encode() in (listener.get_message(timeout=1) or {}).get("data", b""))

    # Redis is well, but the worker's connection to it has gone silent. Only a new one fixes that.
    relay.forget_connections()
    approved()
    all_ran_once()
    await_workers(probe, alive=1, stalled=1)
    assert (warning(reviewer), scrape(probe)["workers_stalled"], scrape(probe)["broker_up"]) == (NO_TASKS, 1, 1)
    await_workers(probe, alive=1, stalled=0)
    assert site.stop("worker") == 0
    assert (whole_report(probe)["workers"]["alive"], warning(reviewer)) == (0, NO_WORKER)
    all_ran_once()


@pytest.mark.server
def test_a_killed_worker_an_idle_socket_and_two_web_processes(site, relay_to, receiver):
    """One test, since the first two each need a while in which nothing happens."""
    postgres, port = plugin.running["postgres"], free_port()
    site.apply(policy_text(receiver).replace("timeout: 10s", "timeout: 8s"))
    site.start()
    probe, other = site.client(), site.client(f"http://127.0.0.1:{port}")
    bot, reviewer = site.agent(), site.sign_in("reviewer", PASSWORD)
    until(lambda: "follower_lag_events:counters" in scrape(probe), 60)
    assert bot.read(bot.refund(1, "first"), wait=30)["status"] == "succeeded"
    message = bot.message()
    until(lambda: scrape(probe)["proposals_total:review"] == 1)

    holds = [Hold(), Hold()]
    receiver.reset()
    receiver.will(*holds)
    reviewer.approve(message)
    refund = bot.refund(500)
    assert all(hold.arrived.wait(30) for hold in holds)
    site.stop("worker", kill=True)
    for hold in holds:
        hold.released.set()

    with console_socket(site, Cookie=reviewer.cookie) as link:
        relay = relay_to(postgres)
        site.env["SECONDKEY_DATABASE_URL"] = postgres.url(site.database).replace(
            f":{postgres.port}/", f":{relay.port}/"
        )
        site.start_web("web-2", port=port)
        site.env["SECONDKEY_DATABASE_URL"] = postgres.url(site.database)
        until(lambda: ready(other)["database"] == "ok")
        relay.is_deaf = True
        report = ready(other)
        assert (report["status"], report["database"], report["workers"]) == ("unavailable", "unreachable", None)
        assert (other.get("/healthz").status_code, ready(probe)["status"]) == (200, "ready")
        relay.is_deaf = False
        until(lambda: ready(other)["status"] == "ready", 30)

        with psycopg.connect(postgres.url(site.database)) as database:
            database.execute("UPDATE monitoring_worker SET seen_at = seen_at - %s", [ALIVE_FOR])
        await_workers(probe, alive=0, stalled=0)
        assert warning(reviewer) == NO_WORKER
        here, there = (
            {name: it for name, it in scrape(web).items() if "lag_seconds" not in name} for web in (probe, other)
        )
        assert here == there
        assert (here["open_actions:running"], here["endings_total:succeeded"], here["workers_alive"]) == (2, 1, 0)

        assert [link.recv(20) for _ in range(SILENCE)] == [HEARTBEAT] * SILENCE
        with suppress(TimeoutError):
            while True:
                assert link.recv(0.1) == HEARTBEAT
        site.agent(url=f"http://127.0.0.1:{port}").message("After the silence")
        until(lambda: link.recv(20) == CHANGED)

    site.start_worker()
    # Only the refund's receiver knows a retry for what it is.
    assert [bot.read(action, wait=60)["status"] for action in (message, refund)] == ["unknown", "succeeded"]
    assert keys_of(receiver) == ["", refund["id"], refund["id"]]
    until(lambda: scrape(other)["endings_total:succeeded"] == 2)
    assert (scrape(probe)["unknown_actions"], scrape(probe)["attempts_total"], warning(reviewer)) == (1, 4, None)

    with psycopg.connect(postgres.url("postgres"), autocommit=True) as owner:
        owner.execute(f"ALTER DATABASE {site.database} SET default_transaction_read_only = on")
        owner.execute("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = %s", [site.database])
        until(lambda: ready(probe)["database"] == "read-only")
        assert ready(probe)["status"] == "unavailable"
        owner.execute(f"ALTER DATABASE {site.database} RESET default_transaction_read_only")
    until(lambda: ready(probe)["status"] == "ready")


@pytest.mark.embedded
def test_an_embedded_server_is_well_from_its_first_request_and_takes_probes_by_address(stopped_site):
    site = stopped_site
    site.env |= {"SECONDKEY_METRICS_TOKEN": TOKEN, "SECONDKEY_URL": "https://secondkey.example.com"}
    probe = site.start().client()
    probe.headers["Host"] = "pod-7.internal:8000"
    assert whole_report(probe) == {
        "status": "ready",
        "database": "ok",
        "broker": "ok",
        "workers": {"alive": 1, "stalled": 0},
        "oldest_due_seconds": None,
    }
    assert (probe.head("/readyz").status_code, probe.post("/readyz").status_code) == (200, 301)
    assert (scrape(probe)["worker_threads"], probe.get("/metrics").status_code) == (8, 401)
    with closing(sqlite3.connect(site.home / "secondkey.sqlite3")) as database:
        until(lambda: database.execute("SELECT COUNT(heard_at) FROM monitoring_worker").fetchall() == [(1,)])
        site.stop("web")
        assert database.execute("SELECT * FROM monitoring_worker").fetchall() == []
