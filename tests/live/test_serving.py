"""Real processes: waiting, sockets, limits on requests, restarts."""

import json
import socket
from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.admin.forms import fields_of
from tests.harness.fixtures import CREDENTIAL, PASSWORD
from tests.harness.receiver import Hold, answer, drop
from tests.harness.services import free_port, until


def console_socket(site, path="/ws/console/", origin=None, **headers):
    return connect(site.url.replace("http", "ws") + path, origin=origin, additional_headers=headers, proxy=None)


def park(site, action):
    """A wait on a bare socket, so that the test needs no thread for it."""
    waiter = socket.create_connection(("127.0.0.1", site.port), timeout=20)
    head = f"GET /api/v1/actions/{action['id']}?wait=60 HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n"
    waiter.sendall(f"{head}Authorization: Bearer {site.keys['bot']}\r\n\r\n".encode())
    return waiter


def status_from(waiter):
    with waiter, waiter.makefile("rb") as reply:
        return json.loads(reply.read().partition(b"\r\n\r\n")[2])["status"]


def test_waiting_holds_no_thread_and_ends_with_the_action_a_command_or_a_shutdown(site):
    bot, reviewer = site.agent(), site.sign_in("reviewer", PASSWORD)
    approved, stopped, left = bot.refund(45_000), bot.message("a"), bot.message("b")
    waiters = [park(site, approved) for _ in range(200)]
    assert bot.read(approved, wait=0.2)["status"] == "pending"
    assert psutil.Process(site.processes["web"].pid).num_threads() < 40
    reviewer.approve(approved)
    assert {status_from(waiter) for waiter in waiters} == {"succeeded"}

    waiter = park(site, left)
    bot.read(left, wait=0.2)
    site.stop("web")
    assert status_from(waiter) == "pending"

    site.start_web()
    waiter = park(site, stopped)
    site.apply("agents: [{name: bot}]", "--prune")
    assert status_from(waiter) == "cancelled"


def test_the_socket_is_for_signed_in_people_and_says_only_that_something_changed(site, receiver):
    bot, reviewer = site.agent(), site.sign_in("reviewer", PASSWORD)
    for refused in (
        {},
        {"Authorization": f"Bearer {bot.secret}"},
        {"Cookie": f"secondkey_session={bot.secret}"},
        {"Cookie": reviewer.cookie, "origin": "http://127.0.0.1:1"},
        {"Cookie": reviewer.cookie, "path": "/ws/other/"},
    ):
        with pytest.raises(InvalidStatus, match="403"):
            console_socket(site, **refused)
    receiver.will(answer(body={"echo": CREDENTIAL}))
    with console_socket(site, origin=site.url, Cookie=reviewer.cookie) as link:
        action = bot.message()
        link.send(json.dumps({"type": "review", "decision": "approve", **action}))
        assert bot.read(bot.refund(1), wait=30)["result"]["body"] == {"echo": "[redacted]"}
        reviewer.post("/accounts/logout/", {})
        frames = []
        with pytest.raises(ConnectionClosed, match="4401"):
            frames.extend(iter(lambda: link.recv(20), None))
    assert '{"type": "changed"}' in frames
    assert set(frames) <= {'{"type": "changed"}', '{"type": "heartbeat"}'}
    assert bot.status(action) == "pending"


@pytest.mark.embedded
def test_the_size_limit_holds_for_chunked_bodies_too(site):
    bot = site.agent()
    for size, status in ((1000, 201), (2**20, 413)):
        body = json.dumps({"tool": "send_message", "arguments": {"to": "x", "text": "x" * size}}).encode()
        for content in (body, iter([body[:10], body[10:]])):
            reply = bot.request("POST", "/api/v1/actions", content, {})
            assert (reply.status_code, reply.json().get("code")) == (status, "too-large" if status == 413 else None)


@pytest.mark.embedded
def test_head_on_the_api_has_the_headers_and_no_body(site):
    agent = site.agent()
    whole, head = (agent.request(method, "/api/v1/tools", "", {}) for method in ("GET", "HEAD"))
    assert (head.status_code, head.content, head.headers["content-length"]) == (200, b"", str(len(whole.content)))
    assert agent.get("/api/v1/tools").json() == whole.json()


def test_a_real_worker_retries_a_lost_reply_and_finishes_a_call_before_it_stops(site, receiver):
    bot, hold = site.agent(), Hold()
    receiver.will(drop, hold)
    action = bot.refund(1)
    assert hold.arrived.wait(30)
    with ThreadPoolExecutor() as pool:
        stopping = pool.submit(site.stop, "worker" if site.is_server else "web")
        with pytest.raises(TimeoutError):
            stopping.result(timeout=1)
        hold.released.set()
    if not site.is_server:
        site.start_web()
    assert (bot.status(action), [call.headers["Idempotency-Key"] for call in receiver.calls]) == (
        "succeeded",
        [action["id"]] * 2,
    )


@pytest.mark.server
def test_what_changed_while_workers_were_stopped_is_obeyed_and_redis_holds_only_ids(stopped_site, receiver):
    site = stopped_site.start_web()
    bot, other_bot, reviewer = site.agent(), site.agent("other-bot"), site.sign_in("reviewer", PASSWORD)
    kept, ungranted = bot.refund(45_000, "ada"), other_bot.refund(45_000, "grace")
    for action in (kept, ungranted):
        reviewer.approve(action)
    site.apply("agents: [{name: other-bot}]", "--keep")
    with site.redis.client() as broker:
        queue = f"secondkey.{site.database}"
        until(lambda: broker.llen(queue) == 2)
        messages = [json.loads(b64decode(json.loads(it)["body"]))[0] for it in broker.lrange(queue, 0, -1)]
        assert sorted(messages) == sorted([action["id"]] for action in (kept, ungranted))
    site.start_worker()
    assert (bot.read(kept, wait=60)["status"], len(receiver.calls)) == ("succeeded", 1)
    assert other_bot.read(ungranted, wait=60)["error"]["code"] == "grant-removed"


@pytest.mark.server
def test_a_threshold_saved_in_one_process_holds_in_the_others_at_once(stopped_site):
    site, port = stopped_site.start_web(), free_port()
    site.start_web("web-2", "--workers", 2, port=port)
    admin, elsewhere = site.sign_in("admin", PASSWORD), site.agent(url=f"http://127.0.0.1:{port}")
    page = "/admin/policies/tool/2/change/"
    for number, (threshold, status) in enumerate([("100.00", "approved"), ("49.99", "pending"), ("50", "approved")]):
        assert admin.post(page, fields_of(admin.get(page)) | {"tiers-0-up_to": threshold}).status_code == 302
        assert elsewhere.refund(5000, f"c-{number}")["status"] == status
