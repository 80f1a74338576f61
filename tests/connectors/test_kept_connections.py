"""When an HTTP connection serves another request, and that this never doubles a write."""

import queue
import socket
import ssl
import threading
import time

import pytest
import trustme

from connectors import calls, vault
from connectors.kinds import parse_connector
from connectors.kinds.base import Call, Ending, Owner
from core import connections, outbound, sockets
from core.connections import Route
from core.pool import IdlePool
from notifications.transports.base import post_json
from tests.harness.receiver import Receiver, answer, drop

pytestmark = pytest.mark.embedded


class KeepAlive(Receiver):
    def __init__(self):
        super().__init__(keep_alive=True)
        self.accepted, self.context = [], None

    def get_request(self):
        line, address = super().get_request()
        self.accepted.append(line := self.context.wrap_socket(line, server_side=True) if self.context else line)
        return line, address

    def send(self, *, is_read=False, seconds=20, **more):
        url = self.url.replace("http", "https") if self.context else self.url
        deadline = time.monotonic() + seconds
        with connections.reserved_for("test"):
            return outbound.request("POST", url, headers={}, body=b"{}", deadline=deadline, is_read=is_read, **more)


@pytest.fixture
def far(monkeypatch):
    monkeypatch.setattr(connections, "WRITE_WITHIN_SECONDS", 60)
    monkeypatch.setattr(connections.idle, "seconds", 60)
    server = KeepAlive()
    yield server
    connections.idle.discard()
    server.close()


def test_calls_share_a_connection_and_no_cookie(far):
    far.default = answer(headers={"Set-Cookie": "who=first"})
    assert [far.send(is_read=is_read).status for is_read in (False, False, True, False)] == [200] * 4
    assert (len(far.accepted), [call.headers["Cookie"] for call in far.calls]) == (1, [None] * 4)


def test_a_connection_serves_one_connector_and_owner(far, world):
    def write(name, owner, **keys):
        spec = parse_connector({"name": name, "kind": "http", "base_url": far.url, **keys})
        call = Call({"method": "POST", "path": "/pay"}, {}, "id", time.monotonic() + 20, owner=owner)
        assert calls.perform(spec, vault.seal(spec, "the-secret") if keys else None, call).ending is Ending.SUCCEEDED

    for _ in range(2):
        for owner in (Owner(1), Owner(2), Owner(1, token_id=1), Owner(1, is_check=True)):
            write("one", owner)
        write("two", Owner(1))
        post_json(far.url, b"{}", {})
        assert len(far.accepted) == 6
    write("one", None), write("one", None)
    assert len(far.accepted) == 8
    far.will(answer(body=b'{"access_token": "the-token"}'))
    write("one", Owner(1), auth={"type": "oauth2", "token_url": far.url, "client_id": "own-connection"})
    assert len(far.accepted) == 9


def test_only_a_read_takes_a_connection_that_has_been_idle_for_long(far, monkeypatch):
    monkeypatch.setattr(connections, "WRITE_WITHIN_SECONDS", 0)
    far.send()
    assert (far.send(is_read=True).status, len(far.accepted)) == (200, 1)
    assert (far.send().status, len(far.accepted)) == (200, 2)


@pytest.mark.parametrize("spoil", [lambda line: line.shutdown(socket.SHUT_WR), lambda line: line.send(b"HTTP/1.1 408")])
def test_a_connection_that_was_closed_or_written_to_while_idle_is_not_used(far, spoil):
    far.send()
    spoil(far.accepted[0])
    assert (far.send().status, len(far.calls), len(far.accepted)) == (200, 2, 2)


def test_a_read_is_sent_again_once_if_a_kept_connection_drops_it_and_a_write_never(far):
    far.will(answer(), drop, answer(), drop)
    far.send()
    assert (far.send(is_read=True).status, len(far.calls)) == (200, 3)
    with pytest.raises(outbound.NoReply):
        far.send()
    assert len(far.calls) == 4
    far.will(answer(), drop, drop)
    far.send()
    with pytest.raises(outbound.NoReply):
        far.send(is_read=True)
    assert len(far.calls) == 7


@pytest.mark.parametrize(
    "first",
    [
        answer(body=b"x" * 200_000),
        answer(headers={"Keep-Alive": "timeout=1"}),
        answer(headers={"Connection": "close"}),
        answer(302),
        answer(404),
        answer(500),
        lambda handler, _: handler.wfile.write(b"HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n" * 2),
    ],
    ids=["cut", "short keep-alive", "close", "302", "404", "500", "two replies"],
)
def test_a_connection_is_not_kept_after(far, first):
    far.will(first)
    far.send(max_bytes=1024)
    assert (far.send().body, len(far.accepted)) == (b'{"ok": true}', 2)


def test_a_late_reply_answers_no_other_call(far):
    far.will(lambda *_: None, answer(body=b"own"))
    with pytest.raises(outbound.NoReply, match="in time"):
        far.send(seconds=0.3)
    assert (far.send().body, len(far.accepted)) == (b"own", 2)


def test_a_connection_that_one_authority_verified_serves_no_other(far):
    ours, other = trustme.CA(), trustme.CA()
    far.context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    ours.issue_cert("127.0.0.1").configure_cert(far.context)
    assert [far.send(route=Route(ours.cert_pem.bytes().decode())).status for _ in range(3)] == [200] * 3
    with pytest.raises(outbound.Misconfigured):
        far.send(route=Route(other.cert_pem.bytes().decode()))
    assert (len(far.accepted), len(far.calls)) == (1, 3)


def test_a_name_look_up_that_hangs_ends_with_the_deadline(monkeypatch):
    released = threading.Event()
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_, **__: released.wait(60) and [])
    with pytest.raises(outbound.NotSent):
        outbound.request("POST", "http://localhost", headers={}, body=None, deadline=time.monotonic() + 0.05)
    released.set()


def test_the_next_address_is_tried_if_one_refuses(far, monkeypatch):
    monkeypatch.setattr(sockets, "addresses_of", lambda *_: ["127.0.0.2", "127.0.0.1"])
    assert far.send().status == 200


def test_a_pool_is_bounded_for_each_owner_and_in_all():
    closed = []
    pool = IdlePool(lambda item, _: closed.append(item), seconds=60, size=3, per_owner=2)
    for item in ("a1", "b1", "b2", "b3", "c1"):
        pool.put(item[0], item)
    assert [pool.take(owner) for owner in "abbbc"] == [None, "b3", "b2", None, "c1"]
    pool.discard()
    assert sorted(closed) == ["a1", "b1"]


def test_no_caller_waits_for_a_pool_to_close_an_item_and_the_backlog_is_bounded():
    closing, may_end = queue.SimpleQueue(), threading.Event()

    def close(item, deadline):
        closing.put((item, deadline > time.monotonic()))
        may_end.wait(20)

    pool = IdlePool(close, seconds=60, size=2, per_owner=1)
    pool.put("a", "evicted"), pool.put("a", "outdated")
    assert closing.get(timeout=20) == ("evicted", True)
    pool.expire(lambda _: True), pool.close_later("late"), pool.close_later("later")
    assert (pool.take("a"), closing.empty()) == (None, True)
    may_end.set()
    assert [closing.get(timeout=20) for _ in range(3)] == [("outdated", False), ("late", True), ("later", True)]


def test_a_pool_closes_what_stays_idle_and_then_has_no_thread():
    closers, before = [], set(threading.enumerate())
    pool = IdlePool(lambda *_: closers.append(threading.current_thread()), seconds=0.01, size=3, per_owner=2)
    pool.put("a", "a1")
    for thread in set(threading.enumerate()) - before:
        thread.join(20)
    assert [thread.is_alive() for thread in closers] == [False]
