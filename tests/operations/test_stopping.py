"""SIGTERM, on real processes. They log as JSON here, which must hold to their last line."""

import json
import signal
import socket
import subprocess
import time

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from secondkey.base.logs.entries import OWN_PACKAGES
from tests.harness import plugin
from tests.harness.fixtures import PASSWORD
from tests.harness.receiver import Hold
from tests.harness.services import Redis, until
from tests.harness.sites import Site
from tests.live.test_serving import console_socket, park, status_from

JSON_LOG = {"SECONDKEY_LOG_FORMAT": "json", "SECONDKEY_LOG_LEVEL": "info"}


def lines_of(site, name="*"):
    return [json.loads(line) for line in site.log(name).splitlines()]


def half_sent(site, customer):
    """A proposal that the server has begun to read. Calling the result sends the rest."""
    body = json.dumps({"tool": "refund", "arguments": {"customer_id": customer, "amount": 1}})
    line = socket.create_connection(("127.0.0.1", site.port), timeout=20)
    head = f"POST /api/v1/actions HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {site.keys['bot']}\r\n"
    line.sendall(f"{head}Content-Length: {len(body)}\r\nExpect: 100-continue\r\n\r\n".encode())
    assert line.recv(100).startswith(b"HTTP/1.1 100")

    def finish():
        line.sendall(body.encode())
        with line, line.makefile("rb") as reply:
            return json.loads(reply.read().partition(b"\r\n\r\n")[2])

    return finish


def is_refused(site):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", site.port)) != 0


def test_serve_answers_what_it_began_and_starts_no_call(stopped_site, receiver):
    site, hold = stopped_site, Hold()
    site.env |= JSON_LOG
    web = site.start_web("web", *["--workers", 2] * site.is_server).processes["web"]
    bot, reviewer = site.agent(), site.sign_in("reviewer", PASSWORD)
    receiver.will(hold)
    slow, pending = bot.refund(1, "slow"), bot.message()
    assert site.is_server or hold.arrived.wait(30)
    waiters, finish = [park(site, pending) for _ in range(4)], half_sent(site, "late")
    bot.read(pending, wait=0.3)
    children = psutil.Process(web.pid).children()

    with console_socket(site, Cookie=reviewer.cookie) as link:
        web.terminate()
        assert [status_from(waiter) for waiter in waiters] == ["pending"] * 4
        with pytest.raises(ConnectionClosed, match="1012"):
            list(iter(lambda: link.recv(20), None))
    until(lambda: is_refused(site), 8)
    late = finish()
    assert late["status"] == "approved"
    if not site.is_server:
        with pytest.raises(subprocess.TimeoutExpired):
            web.wait(0.5)
    hold.released.set()
    assert web.wait(30) == 0
    until(lambda: all(not it.is_running() or it.status() == psutil.STATUS_ZOMBIE for it in children))

    assert {line["level"] for line in lines_of(site)} == {"info"}
    if not site.is_server:
        assert len(receiver.calls) == 1
        assert (slow["id"], "succeeded") in [(it.get("action_id"), it.get("status")) for it in lines_of(site)]
        site.start_web()
        assert (bot.read(late, wait=30)["status"], len(receiver.calls)) == ("succeeded", 2)


@pytest.fixture
def own_redis(tmp_path, _template, receiver):
    """A site whose Redis can be taken away."""
    redis = Redis().start()
    site = Site(tmp_path / "site", plugin.running | {"redis": redis}, copy_of=_template)
    site.env |= JSON_LOG
    yield site
    if redis.process:
        redis.process.send_signal(signal.SIGCONT)
    site.close()
    redis.remove()
    print(site.log())


def stop_during_a_call(site, receiver, *, meanwhile=lambda: None):
    """With one thread, and more work behind the call. Returns the call's action, and the rest."""
    bot, hold, worker = site.agent(), Hold(), site.start_worker("worker", "--concurrency", 1)
    receiver.will(hold)
    slow = bot.refund(1, "slow")
    assert hold.arrived.wait(30)
    queued = [bot.refund(1, f"queued-{number}") for number in range(3)]
    with site.redis.client() as broker:
        until(lambda: not broker.llen(f"secondkey.{site.database}"))
    meanwhile()
    worker.terminate()
    until(lambda: "Calls in flight will finish" in site.log("worker"))
    hold.released.set()
    assert worker.wait(60) == 0
    assert [bot.status(it) for it in (slow, *queued)] == ["succeeded"] + ["approved"] * 3
    assert len(receiver.calls) == 1
    return queued


@pytest.mark.server
def test_a_worker_finishes_its_call_and_leaves_the_rest_to_the_next(own_redis, receiver):
    site = own_redis.start_web()
    queued = stop_during_a_call(site, receiver)
    assert {line["level"] for line in lines_of(site) if "as root" not in line["message"]} == {"info"}
    site.start_worker()
    assert [site.agent().read(it, wait=30)["status"] for it in queued] == ["succeeded"] * 3
    assert len(receiver.calls) == 4


@pytest.mark.server
@pytest.mark.parametrize("fault", ["stopped", "frozen"])
def test_both_stop_cleanly_without_redis(own_redis, receiver, fault):
    site = own_redis.start_web()
    reviewer, pending = site.sign_in("reviewer", PASSWORD), site.agent().message()
    waiter = park(site, pending)

    def lose_redis():
        site.redis.stop() if fault == "stopped" else site.redis.process.send_signal(signal.SIGSTOP)

    with console_socket(site, Cookie=reviewer.cookie) as link:
        stop_during_a_call(site, receiver, meanwhile=lose_redis)
        assert site.stop("web") == 0
        with pytest.raises(ConnectionClosed):
            list(iter(lambda: link.recv(20), None))
    assert status_from(waiter) == "pending"
    own = [line for line in lines_of(site) if line["logger"].startswith(OWN_PACKAGES)]
    assert not [line for line in own if "exception" in line]


def exit_after_a_burst_of_signals(worker):
    for _ in range(40):
        worker.terminate()
        time.sleep(0.00003)
    return worker.wait(30)


@pytest.mark.server
def test_a_worker_stops_however_many_signals_come_at_once(site, receiver):
    bot, worker = site.agent(), site.processes["worker"]
    assert bot.read(bot.refund(500), wait=30)["status"] == "succeeded"
    assert exit_after_a_burst_of_signals(worker) == 0


@pytest.mark.server
def test_so_does_one_that_has_never_reached_redis(own_redis):
    own_redis.redis.stop()
    own_redis.spawn("worker", "worker")
    until(lambda: "celery.worker.consumer" in own_redis.log("worker"), 60)
    assert "Connection refused" in own_redis.log("worker")
    assert exit_after_a_burst_of_signals(own_redis.processes["worker"]) == 0
