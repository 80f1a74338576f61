"""Both clients against a real server, directly and through a proxy that misbehaves."""

import multiprocessing
import os
import pickle
import posixpath
import subprocess
import sys
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from functools import partial
from urllib.parse import unquote, urlsplit

import httpx2
import pytest
from anyio.from_thread import start_blocking_portal
from faulty_proxy import Proxy, alter, garble, lose_reply, refuse
from framework_helpers import timeline

import secondkey_client as sk
from secondkey_client.protocol import ApiCalls


class Awaiting:
    """The async client with the sync client's interface, on one event loop."""

    def __init__(self, portal, client):
        self.portal, self.client = portal, client

    def __getattr__(self, name):
        return lambda *args, **options: self.portal.call(partial(getattr(self.client, name), *args, **options))


@pytest.fixture(params=["plain", "async"])
def connect(request, server):
    with start_blocking_portal() as portal, ExitStack() as stack:

        def connect(url=server.url, key=None, **options):
            given = (url, key or server.key("bot"))
            if request.param == "plain":
                return stack.enter_context(sk.Secondkey(*given, **options))
            client = stack.enter_context(portal.wrap_async_context_manager(sk.AsyncSecondkey(*given, **options)))
            return Awaiting(portal, client)

        yield connect


@pytest.fixture
def proxy(server):
    with closing(Proxy(server.url)) as proxy:
        yield proxy


@pytest.fixture
def raised(server):
    """The error, once it is seen to be of exactly this class, to pickle, and to hold no key."""

    def raised(kind, function, *args, **options):
        with pytest.raises(kind) as caught:
            function(*args, **options)
        error, pickled = caught.value, pickle.dumps(caught.value)
        copy = pickle.loads(pickled)
        assert (type(error), type(copy), vars(copy), copy.words) == (kind, kind, vars(error), error.words)
        assert server.key("bot") not in f"{error!r} {pickled} {traceback.format_exception(error)}"
        return error

    return raised


def refund(customer, amount=500):
    return "refund", {"customer_id": customer, "amount": amount}


def timeout_for(fault):
    return {"request_timeout": 2} if fault == "time-out" else {}


def test_tools_calls_and_lists(connect, customer):
    client = connect(run=customer)
    assert {tool.name: tool.effect for tool in client.tools()} == {"get_order": "read", "refund": "write"}
    action = client.call(*refund(customer), reason="Broken.", idempotency_key=f' "{customer}\\ ')
    assert action.result["body"] == {"refunded": 500}
    assert action.words.startswith("Succeeded.\nResult: ")
    assert client.propose(*refund(customer), reason="Broken.", idempotency_key=f' "{customer}\\ ') == action
    assert client.actions(run=customer, status="succeeded") == [client.get(action.id)] == [action]


def test_an_allowed_call_is_one_request(connect, proxy, customer, monkeypatch):
    monkeypatch.setattr("secondkey_client.protocol.FIRST_WAIT", 30)
    assert connect(proxy.url).call(*refund(customer)).succeeded
    assert proxy.requests == ["/api/v1/actions?wait=30.000"]


def test_a_batch_keeps_refusals_in_place_and_can_be_sent_again(connect, shop, customer):
    client, proposals = connect(), [sk.Proposal(*refund(customer)), sk.Proposal("nothing"), sk.Proposal("refund")]
    first, again = client.batch(proposals), client.batch(proposals)
    assert list(map(type, first)) == [sk.Action, sk.NotGranted, sk.InvalidArguments]
    assert client.wait(again[0], 30).id == first[0].id
    assert shop.refunds(customer) == [500]


def test_a_refusal_in_a_batch_is_false_and_can_still_be_raised(connect):
    (refused,) = connect().batch([sk.Proposal("nothing")])
    assert not refused

    def fail():
        raise refused

    with ThreadPoolExecutor() as pool, pytest.raises(sk.NotGranted):
        pool.submit(fail).result()


def test_a_refusal_about_an_earlier_action_does_not_say_that_nothing_was_done(connect, customer, raised):
    client = connect()
    done = client.call(*refund(customer), idempotency_key=customer)
    another = connect(key=client.token(["refund"], ttl_seconds=60))
    for error in (
        raised(sk.Unauthenticated, connect(key="not-a-key").wait, done),
        raised(sk.Refused, another.wait, done),
        raised(sk.Refused, another.call, *refund(customer), idempotency_key=customer),
    ):
        assert "nothing was done" not in error.words
        assert "may have run" in error.words


@pytest.mark.parametrize("label", ["..", "a/../b", "a//b", "-", "a+b &c=#é"])
def test_events_reach_their_run_through_a_proxy_that_normalises_paths(server, proxy, customer, label):
    sk.Secondkey(proxy.url, server.key("bot")).report(label, [sk.Event("run.started", {"agent": customer})])
    path = unquote(urlsplit(proxy.requests[0]).path)
    assert posixpath.normpath(path) == path
    assert customer in timeline(server, label)


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_process_shares_no_connection(server):
    client = server.client("bot")
    client.tools()
    parents = client._http
    child = multiprocessing.get_context("fork").Process(target=lambda: os._exit(client._http is parents))
    child.start()
    child.join()
    assert (child.exitcode, client._http) == (0, parents)


def test_a_list_follows_its_pages(server, customer):
    client = server.client("other-bot", run=customer)
    for size in (100, 100, 1):
        client.batch([sk.Proposal(*refund(customer, 10**7)) for _ in range(size)])
    assert len({action.id for action in client.actions(run=customer, limit=None)}) == 201
    assert len(client.actions(run=customer, limit=3)) == 3


def test_a_token_is_narrower_and_hides_itself(connect, customer, raised):
    token = connect().token(["refund"], ttl_seconds=60, arguments={"customer_id": customer})
    assert token.token not in repr(token)
    assert connect(key=token).call(*refund(customer))
    raised(sk.NotGranted, connect(key=token).propose, *refund("another"))
    raised(sk.Unauthenticated, connect(key="not-a-key").tools)


def test_events_are_reported_and_never_sent_twice(connect, proxy, customer, raised):
    client, events = connect(proxy.url), [sk.Event("note", {"text": "Hello"})]
    for run in (customer, "a/b ?é", ".."):
        client.report(run, events)
    proxy.faults.extend([lose_reply, garble(200)])
    for _ in range(2):
        raised(sk.Unreachable, client.report, customer, events)
    assert len(proxy.requests) == 5


def test_each_ending_is_distinct_and_none_is_success(connect, server, customer, raised):
    client, other = connect(), connect(key=server.key("other-bot"))
    pending = raised(sk.StillPending, client.call, *refund(customer, 45000), timeout=0).action
    endings = [
        pending,
        raised(sk.Cancelled, client.cancel(pending).raise_unless_succeeded).action,
        raised(sk.Denied, client.call, *refund(customer, 10**7)).action,
        raised(sk.Failed, client.call, *refund(f"closed-{customer}")).action,
        raised(sk.Unknown, client.call, *refund(f"silent-{customer}")).action,
        raised(sk.Expired, other.call, "hold_order", timeout=30).action,
    ]
    assert [action.status for action in endings] == ["pending", "cancelled", "denied", "failed", "unknown", "expired"]
    for action in endings:
        assert not action
        with pytest.raises(sk.NotSucceeded):
            _ = action.result
    assert raised(sk.Refused, client.cancel, endings[3]).code == "conflict"


@pytest.mark.parametrize("fault", ["500", "lost", "time-out"])
def test_a_transient_fault_is_retried_and_makes_one_action(connect, proxy, shop, customer, fault):
    proxy.faults.append({"500": garble(500), "lost": lose_reply, "time-out": proxy.stall}[fault])
    assert connect(proxy.url, run=customer, **timeout_for(fault)).call(*refund(customer))
    assert (len(connect().actions(run=customer)), shop.refunds(customer)) == (1, [500])


@pytest.mark.parametrize("fault", ["500", "lost", "time-out", "page", "proxy's 403", "redirect", "other JSON"])
def test_no_usable_answer_is_never_success_and_its_key_finds_the_action(connect, proxy, shop, customer, raised, fault):
    faults = {
        "500": garble(500, json={"status": "succeeded", "done": True}),
        "lost": lose_reply,
        "time-out": proxy.stall,
        "page": garble(200, html="<h1>Approved</h1>"),
        "proxy's 403": garble(403, html="<h1>Forbidden</h1>"),
        "redirect": garble(307, headers={"Location": f"{proxy.url}/elsewhere"}),
        "other JSON": garble(200, json={"status": "succeeded", "done": True}),
    }
    proxy.faults.append(faults[fault])
    error = raised(sk.Unreachable, connect(proxy.url, patience=0, **timeout_for(fault)).call, *refund(customer))
    assert connect().call(*refund(customer), idempotency_key=error.idempotency_key)
    assert (len(proxy.requests), shop.refunds(customer)) == (1, [500])


def test_a_status_that_it_does_not_know_is_not_success(connect, proxy, customer, raised):
    proxy.faults.append(alter(status="completed", done=True, words="Succeeded."))
    error = raised(sk.NotSucceeded, connect(proxy.url).call, *refund(customer, 45000))
    assert not error.action
    assert "not success" in error.words


@pytest.mark.parametrize("refusal", [refuse(401, "unauthenticated"), refuse(429, "rate-limited", "3600")])
def test_a_refusal_never_hides_an_action_that_exists(connect, proxy, customer, raised, refusal):
    client = connect(proxy.url)
    proxy.faults.extend([lose_reply, refusal, alter(), refusal])
    raised(sk.Unreachable, client.call, *refund(customer, 45000))
    raised(sk.StillPending, client.call, *refund(customer, 40000))


def test_a_cancellation_whose_reply_was_lost_still_counts(connect, proxy, customer):
    proxy.faults.append(lose_reply)
    assert connect(proxy.url).cancel(connect().propose(*refund(customer, 45000))).status == "cancelled"


def test_a_rate_limit_is_waited_out_unless_it_outlasts_patience(connect, proxy, raised):
    proxy.faults.extend([refuse(429, "rate-limited", "3600"), refuse(429, "rate-limited", "0")])
    assert raised(sk.Refused, connect(proxy.url).tools).code == "rate-limited"
    assert connect(proxy.url).tools()


@pytest.mark.parametrize("as_date", [False, True])
def test_it_sleeps_for_as_long_as_retry_after_asks(as_date):
    asked = format_datetime(datetime.now(UTC) + timedelta(seconds=600), usegmt=True) if as_date else "600"
    steps = ApiCalls(retry_for=900).tools()
    next(steps)
    assert steps.send(httpx2.Response(503, headers={"Retry-After": asked})) == pytest.approx(600, abs=30)


def test_a_wait_outlives_a_restart_and_resumes_by_id_in_another_process(server, shop, customer):
    action = server.client("bot").propose(*refund(customer, 45000))

    async def wait():
        async with sk.AsyncSecondkey(server.url, server.key("bot"), patience=90) as client:
            return await client.wait(action.id, 120)

    with start_blocking_portal() as portal, ThreadPoolExecutor() as pool:
        waits = [portal.start_task_soon(wait), pool.submit(server.client("bot", patience=90).wait, action.id, 120)]
        server.stop()
        server.start()
        server.reviewer.approve(action)
        assert all(waiting.result() for waiting in waits)
    script = f"from secondkey_client import Secondkey; print(Secondkey().wait('{action.id}').status)"
    env = os.environ | {"SECONDKEY_URL": server.url, "SECONDKEY_KEY": server.key("bot")}
    assert subprocess.check_output([sys.executable, "-c", script], env=env, text=True) == "succeeded\n"
    assert shop.refunds(customer) == [45000]


def test_loopback_is_not_sent_through_the_environments_proxy(connect, proxy, monkeypatch):
    monkeypatch.setenv("http_proxy", proxy.url)
    monkeypatch.setenv("no_proxy", "")
    assert connect(patience=0).tools()
    assert proxy.requests == []


@pytest.mark.parametrize("kind", [sk.Secondkey, sk.AsyncSecondkey])
def test_bad_settings_are_refused_and_no_key_is_shown(kind, monkeypatch):
    monkeypatch.setenv("SECONDKEY_KEY", "sample-secret")
    assert "sample-secret" not in repr(kind())
    for options in ({"key": ""}, {"key": "sample-secret\nx"}, {"url": "http://a:sample-secret@b"}, {"url": "b:80"}):
        with pytest.raises(ValueError, match="SECONDKEY_") as caught:
            kind(**options)
        assert "sample-secret" not in str(caught.value)
