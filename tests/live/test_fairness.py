"""A real server with one agent that takes all that it can, and waiting in a proposal's own request."""

import json
import resource
import socket
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from http.client import HTTPResponse
from pathlib import Path

import psutil
import pytest

from tests.harness.fixtures import PASSWORD
from tests.harness.receiver import Hold, answer
from tests.harness.services import until

REFUND = {"tool": "refund", "arguments": {"customer_id": "c-1", "amount": 100}}


def message(size):
    return {"tool": "send_message", "arguments": {"to": "a@example.com", "text": "x" * size}}


@pytest.fixture
def send_raw(stopped_site):
    """Opens a connection, and sends a request's head and whatever body is given."""
    with ExitStack() as stack:

        def send_raw(line="", secret=None, body=b"", length=None):
            link = stack.enter_context(socket.create_connection(("127.0.0.1", stopped_site.port), timeout=20))
            head = f"{line} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length or len(body)}\r\n"
            head += f"Authorization: Bearer {secret}\r\n" if secret else ""
            link.sendall(f"{head}\r\n".encode() + body if line else body)
            return link

        yield send_raw


def reply_on(link):
    reply = HTTPResponse(link)
    reply.begin()
    return reply.status, json.loads(reply.read())


def is_closed(link):
    with suppress(ConnectionError):
        while link.recv(65536):
            pass
    return True


def test_a_proposal_can_wait_for_its_result(site, receiver, send_raw):
    bot, reviewer = site.agent(), site.sign_in("reviewer", PASSWORD)
    first, again = (bot.post("/api/v1/actions?wait=30", REFUND, idempotency_key="k") for _ in range(2))
    assert (first.status_code, again.status_code, len(receiver.calls)) == (201, 200, 1)
    assert first.json() == again.json() == bot.read(first.json())
    assert (first.json()["status"], first.json()["result"]["body"]) == ("succeeded", {"ok": True})
    assert first.headers["location"] == f"/api/v1/actions/{first.json()['id']}"
    assert (first.headers["cache-control"], first.headers["x-content-type-options"]) == ("no-store", "nosniff")

    for size in (10, 100_000):
        held = bot.post("/api/v1/actions?wait=0.05", message(size)).json()
        assert (held["status"], len(held["arguments"]["text"])) == ("pending", size)
    assert bot.post("/api/v1/actions?wait=soon", message(1)).status_code == 400

    def waiting(caller, size):
        link = send_raw("POST /api/v1/actions?wait=60", caller.secret, json.dumps(message(size)).encode())
        until(lambda: len(bot.get("/api/v1/actions?limit=1").json()["results"][0]["arguments"]["text"]) == size)
        return link, bot.get("/api/v1/actions?limit=1").json()["results"][0]

    link, action = waiting(bot, 20)
    reviewer.approve(action)
    assert [(status, it["status"]) for status, it in [reply_on(link)]] == [(201, "succeeded")]

    # A key that stops working meanwhile learns nothing new, and is not told that nothing was made.
    (small, made), (large, made_large) = waiting(bot, 30), waiting(bot, 90_000)
    site.run("key", "revoke", bot.secret.rpartition("_")[0])
    assert reply_on(small) == (201, made | {"url": f"http://localhost/actions/{made['id']}/"})
    status, problem = reply_on(large)
    assert (status, made_large["id"] in problem["detail"]) == (503, True)


def few_files():
    if "serve" in sys.argv:
        resource.setrlimit(resource.RLIMIT_NOFILE, (64, 256))


@pytest.mark.embedded
def test_waits_and_silent_connections_leave_files_for_everyone_else(stopped_site, send_raw):
    stopped_site.alterations.append(few_files)
    site = stopped_site.start()
    bot, other_bot, reviewer = site.agent(), site.agent("other-bot"), site.sign_in("admin", PASSWORD)
    action = bot.message()
    assert psutil.Process(site.processes["web"].pid).rlimit(resource.RLIMIT_NOFILE) == (256, 256)
    waits = [send_raw(f"GET /api/v1/actions/{action['id']}?wait=60", bot.secret) for _ in range(150)]
    until(lambda: bot.get(f"/api/v1/actions/{action['id']}?wait=0.01").status_code == 429)
    refused = bot.get(f"/api/v1/actions/{action['id']}?wait=1").json()
    assert ("128 waits" in refused["detail"], "nothing was done" in refused["words"]) == (True, False)
    assert bot.post("/api/v1/actions?wait=60", message(5)).json()["status"] == "pending"

    for _ in range(300):
        send_raw()
    assert site.client().get("/healthz", headers={"Host": "10.1.2.3"}).json() == {"status": "ok"}
    assert site.agent("other-bot").post("/api/v1/actions?wait=30", REFUND).json()["status"] == "succeeded"
    assert other_bot.get("/api/v1/tools").status_code == 200
    assert reviewer.post("/halts/start/", {"target": "agent:bot", "reason": "Noisy."}).status_code == 302
    assert sorted(reply_on(link)[0] for link in waits) == [200] * 128 + [429] * 22


@pytest.mark.embedded
def test_the_key_is_checked_before_the_body_and_unfinished_requests_are_closed(stopped_site, send_raw):
    stopped_site.shorten({"secondkey.runtime.connections.REQUEST_TIMEOUT": 1})
    site = stopped_site.start()
    bot = site.agent()
    action = bot.message()
    wait = send_raw(f"GET /api/v1/actions/{action['id']}?wait=2", bot.secret)
    for path in ("/api/v1/actions", "/mcp"):
        for secret in (None, "sk_wrong"):
            assert reply_on(send_raw(f"POST {path}", secret, b"{", length=1_000_000))[0] == 401
    assert reply_on(send_raw("POST /api/v1/actions", bot.secret, length=2_000_000))[0] == 413
    assert send_raw(body=b"GET / HTTP/1.1\r\nX: " + b"x" * 70_000).recv(20).startswith(b"HTTP/1.1 400")
    assert send_raw(body=b"GET /healthz HTTP/1.1\r\n\r\n" * 100).recv(20).startswith(b"HTTP/1.1 400")
    unfinished = [
        send_raw(),
        send_raw(body=b"GET / HT"),
        send_raw("POST /api/v1/actions", bot.secret, b"{", length=100),
        send_raw("POST /accounts/login/", body=b"a=", length=1_000_000),
        send_raw("GET /healthz"),
    ]
    assert reply_on(unfinished[-1])[0] == 200
    unfinished[-1].sendall(b"\r\n")
    assert all(map(is_closed, unfinished))
    assert reply_on(wait)[1]["status"] == "pending"


def stick_proposals():
    """Each proposal by `bot` keeps its thread until a file appears."""
    from secondkey.api import services

    def propose_action(caller, *given, real=services.propose_action, **more):
        while caller.agent_name == "bot" and not Path("go").exists():
            Path(f"stuck-{threading.get_ident()}").touch()
            threading.Event().wait(0.02)
        return real(caller, *given, **more)

    services.propose_action = propose_action


@pytest.mark.embedded
def test_one_agents_requests_hold_up_no_person_and_no_other_agent(stopped_site, send_raw):
    stopped_site.alterations.append(stick_proposals)
    site = stopped_site.start()
    bot, other_bot, admin = site.agent(), site.agent("other-bot"), site.sign_in("admin", PASSWORD)
    links = [send_raw("POST /api/v1/actions", bot.secret, json.dumps(message(n)).encode()) for n in range(1, 41)]
    until(lambda: len(list(site.folder.glob("stuck-*"))) == 2)
    assert other_bot.post("/api/v1/actions?wait=30", REFUND).json()["status"] == "succeeded"
    assert admin.get("/queue/").status_code == 200
    assert admin.post("/halts/start/", {"target": "agent:bot", "reason": "Noisy."}).status_code == 302
    assert len(list(site.folder.glob("stuck-*"))) == 2
    (site.folder / "go").touch()
    assert {reply_on(link)[1]["code"] for link in links} == {"halted"}


def stick_sign_in_pages():
    from allauth.account.views import LoginView

    def get(*given, real=LoginView.get, **named):
        while Path("stick").exists():
            threading.Event().wait(0.02)
        return real(*given, **named)

    LoginView.get = get


@pytest.mark.embedded
def test_visitors_with_no_key_hold_up_no_person_and_no_agent(stopped_site, send_raw):
    stopped_site.alterations += [stick_sign_in_pages, few_files]
    site = stopped_site.start()
    bot, admin = site.agent(), site.sign_in("admin", PASSWORD)
    (site.folder / "stick").touch()
    visitors = [send_raw("GET /accounts/login/") for _ in range(220)]
    assert reply_on(visitors[-1])[0] == 429
    for _ in range(9):
        send_raw("POST /accounts/login/", body=b"a=", length=4_000_000)
    assert (
        site.client().post("/halts/start/", headers={"Cookie": "secondkey_session=made-up-session"}).status_code == 429
    )
    assert (site.client().get("/healthz").status_code, admin.get("/queue/").status_code) == (200, 200)
    assert bot.post("/api/v1/actions?wait=30", REFUND).json()["status"] == "succeeded"
    halt = {"target": "agent:bot", "reason": "Noisy.", "padding": "x" * 100_000}
    assert admin.post("/halts/start/", halt).status_code == 302
    (site.folder / "stick").unlink()


def test_agents_take_turns_at_one_thread(stopped_site, receiver):
    stopped_site.shorten({"secondkey.runtime.workers.DEFAULT_CONCURRENCY": 1})
    site, hold = stopped_site.start(), Hold()
    bot, other_bot = site.agent(), site.agent("other-bot")
    receiver.will(hold)
    receiver.default = answer()
    reads = bot.batch(*({"tool": "get_order", "arguments": {"order_id": str(n)}} for n in range(30)))
    assert hold.arrived.wait(30)
    with ThreadPoolExecutor() as pool:
        refund = other_bot.refund(1)
        assert other_bot.read(refund, wait=0.5)["status"] == "approved"
        hold.released.set()
        assert {it["status"] for it in pool.map(lambda it: bot.read(it, wait=30), reads[-3:])} == {"succeeded"}
    assert any("refunds" in call.path for call in receiver.calls[:3])
