"""The official Python client, in both eras, against a real server."""

import asyncio
import json
import os
import socket
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from mcp.types import PARSE_ERROR

from tests.harness.deployment import ROOT
from tests.harness.orders import order, serve, writes
from tests.harness.receiver import Hold, answer, drop
from tests.harness.services import until
from tests.mcp_endpoint.callers import PROTOCOL_VERSIONS, Caller, text

OWN = {"secondkey_wait", "secondkey_cancel"}


@pytest.fixture
def pool():
    with ThreadPoolExecutor(4) as pool:
        yield pool


@pytest.mark.embedded
def test_the_list_is_exactly_the_callers_tools(bot):
    tools = bot.tools()
    assert tools.keys() == {"get_order", "refund", "send_message", "cancel_order", *OWN}
    assert tools["refund"].input_schema["required"] == ["customer_id", "amount"]
    assert [tools[name].annotations.read_only_hint for name in ("get_order", "refund")] == [True, False]
    assert bot.token("get_order").tools().keys() == {"get_order", *OWN}


@pytest.mark.embedded
def test_it_needs_a_key_and_refuses_other_origins_and_hosts(site, bot, reviewer, customer):
    arguments = json.dumps({"customer_id": customer, "amount": 5})
    for headers in ({"Authorization": None}, {"Authorization": "Bearer wrong"}):
        reply = bot.post("refund", arguments, Cookie=reviewer.cookie, **headers)
        assert (reply.status_code, reply.headers["WWW-Authenticate"]) == (401, "Bearer")
    for origin in ("https://other.example", "null", "http://localhost.other.example", "http://["):
        reply = bot.post("refund", arguments, Origin=origin)
        assert (reply.status_code, reply.json()["code"]) == (403, "not-granted")
    reply = bot.post("refund", arguments, Host="other.example")
    assert reply.status_code == 400
    assert "SECONDKEY_URL" in reply.json()["detail"]
    assert bot.actions(customer) == []
    assert bot.post("get_order", '{"order_id": "1"}', Origin=site.url).json()["result"]["structuredContent"]["id"]


@pytest.mark.embedded
@pytest.mark.parametrize(
    ("rest", "status", "code"),
    [
        ('"amount": 99999, "amount": 5', 200, "malformed"),
        ('"amount": NaN', 200, "malformed"),
        ('"amount": 1e999', 200, "malformed"),
        ('"amount": 9007199254740993', 200, "malformed"),
        ('"amount": ' + "9" * 5000, 400, PARSE_ERROR),
        ('"amount": 5, "note": "a\\u0000b"', 200, "malformed"),
        ('"amount": 5, "note": "\\ud800"', 400, PARSE_ERROR),
        ('"amount": 5, "\\ud800": 1', 400, PARSE_ERROR),
        ('"amount": 5, "note": ' + "[" * 5000 + "]" * 5000, 400, PARSE_ERROR),
        ('"amount": 5, "note": "' + "x" * 2**20 + '"', 413, "too-large"),
        ('"amount": "5"', 200, "invalid-arguments"),
        ('"amount": 5, "secondkey_reason": 7', 200, "malformed"),
        ('"amount": 5,', 400, PARSE_ERROR),
    ],
    ids=lambda value: str(value)[:32],
)
def test_ambiguous_input_makes_no_action(bot, customer, rest, status, code):
    reply = bot.post("refund", f'{{"customer_id": "{customer}", {rest}}}')
    body = reply.json()
    problem = body["result"]["structuredContent"] if "result" in body else body.get("error", body)
    assert (reply.status_code, problem["code"]) == (status, code)
    assert status != 200 or body["result"]["isError"]
    assert bot.actions(customer) == []


@pytest.mark.embedded
def test_only_success_looks_like_success(bot, receiver, customer):
    receiver.will(answer(200, {"refund": "re_1"}), answer(422, {"error": "Succeeded"}))
    done = bot.outcome("refund", customer_id=customer, amount=500)
    assert (done.is_error, text(done)[:10]) == (False, "Succeeded.")
    assert "re_1" in text(done)
    failed = bot.outcome("refund", customer_id=customer, amount=600)
    denied = bot.outcome("refund", customer_id=customer, amount=5_000_000)
    for result, status in ((failed, "failed"), (denied, "denied")):
        assert (result.is_error, result.structured_content["status"]) == (True, status)
        assert text(result).startswith(status.title())


@pytest.mark.embedded
def test_a_lost_reply_is_unknown(bot, reviewer, receiver, customer):
    receiver.will(drop)
    action = bot.rest.message(customer)
    reviewer.approve(action)
    result = bot.call("secondkey_wait", id=action["id"], seconds=30)
    assert (result.is_error, text(result)[:16]) == (True, "Outcome unknown.")


def test_with_no_reviewer_ten_identical_calls_get_one_pending_action(bot, reviewer, receiver, customer, pool):
    arguments = {"customer_id": customer, "amount": 45_000}
    results = bot.using(lambda client: asyncio.gather(*(client.call_tool("refund", arguments, 5) for _ in range(10))))
    (action,) = bot.actions(customer)
    for result in results:
        assert (result.is_error, result.structured_content["status"]) == (True, "pending")
        assert text(result).startswith("Not done yet")
        assert action["id"] in text(result)
        assert "secondkey_wait" in text(result)
    assert sum("joined" in text(result) for result in results) == 9

    # The client gives up before this wait would end by itself.
    waiting = pool.submit(bot.call, "secondkey_wait", timeout=30, id=action["id"], seconds=50)
    assert bot.call("secondkey_wait", id=action["id"], seconds=0.5).is_error
    reviewer.approve(action, comment="Fine by me.")
    assert not waiting.result().is_error
    assert "Fine by me." in text(waiting.result())
    assert len(receiver.calls) == 1


def test_a_call_sent_again_after_a_broken_stream_and_an_edit_joins(site, bot, reviewer, receiver, customer):
    arguments = {"customer_id": customer, "amount": 45_000}
    headers, body = bot.request("refund", json.dumps(arguments))
    headers |= {"Host": "localhost", "Content-Length": len(body)}
    head = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
    with socket.create_connection(("127.0.0.1", site.port)) as stream:
        stream.sendall(f"POST /mcp HTTP/1.1\r\n{head}\r\n".encode() + body)
        (action,) = until(lambda: bot.actions(customer))
    receiver.will(running := Hold())
    assert reviewer.edit(action, amount=30_000).status_code == 302
    assert running.arrived.wait(20)
    again = bot.call("refund", **arguments, secondkey_reason="In other words.")
    running.released.set()
    assert again.structured_content["id"] == action["id"]
    assert "amount is 30000, not 45000" in text(again)
    assert bot.rest.read(action, wait=20)["status"] == "succeeded"
    assert (len(bot.actions(customer)), [call.json["amount"] for call in receiver.calls]) == (1, [30_000])


def test_a_call_joins_while_facts_are_fetched(bot, receiver, customer):
    serve(receiver, {customer: order(20, customer)})
    receiver.will(fetching := Hold(receiver.default))
    action = bot.rest.propose("cancel_order", {"order_id": customer})
    again = bot.call("cancel_order", order_id=customer).structured_content
    fetching.released.set()
    assert (again["id"], again["status"]) == (action["id"], "checking")
    assert bot.rest.read(action, wait=20)["status"] == "succeeded"
    assert len(writes(receiver)) == 1


def test_a_call_sent_again_after_success_goes_to_a_person_and_others_never_join(site, bot, receiver, customer, pool):
    arguments = {"customer_id": customer, "amount": 500}
    first = bot.outcome("refund", **arguments).structured_content
    callers = [bot, bot.token("refund"), bot.token("refund"), Caller(site, site.agent("other-bot"), bot.era)]
    later = [result.structured_content for result in pool.map(lambda it: it.call("refund", **arguments), callers)]
    assert len({action["id"] for action in (first, *later)}) == 5
    assert [action["status"] for action in later[:3]] == ["pending"] * 3
    assert callers[1].call("secondkey_wait", id=later[0]["id"]).structured_content["code"] == "not-found"
    assert callers[1].call("secondkey_cancel", id=later[2]["id"]).structured_content["code"] == "not-found"


@pytest.mark.embedded
def test_cancelling(bot, customer):
    action = bot.rest.refund(45_000, customer)
    cancelled = bot.call("secondkey_cancel", id=action["id"])
    assert (cancelled.is_error, bot.rest.status(action)) == (False, "cancelled")
    assert bot.call("secondkey_wait", id=action["id"]).is_error

    done = bot.outcome("refund", customer_id=customer, amount=5).structured_content
    late = bot.call("secondkey_cancel", id=done["id"])
    assert late.is_error
    assert text(late).startswith("This call cancelled nothing.")


@pytest.mark.embedded
def test_a_wait_that_is_refused_does_not_say_that_nothing_was_done(bot, customer):
    known = {"id": bot.rest.refund(45_000, customer)["id"]}
    for arguments in ({}, {"id": "../tools"}, known | {"seconds": -1}, known | {"seconds": True}, known | {"x": 1}):
        result = bot.call("secondkey_wait", **arguments)
        assert (result.is_error, result.structured_content["code"]) == (True, "malformed")
        assert text(result).startswith("The outcome could not be read.")


@pytest.mark.embedded
def test_a_long_poll_that_will_be_refused_does_not_wait(site, receiver, customer):
    bot = site.agent()
    path = f"/api/v1/actions/{bot.refund(45_000, customer)['id']}?wait=60"
    started = time.monotonic()
    replies = [site.agent("other-bot").get(path), site.client().get(path), bot.get(f"{path}&other=1")]
    assert [reply.status_code for reply in replies] == [404, 401, 400]
    assert time.monotonic() - started < 30


@pytest.mark.embedded
def test_a_token_that_expires_during_a_wait_is_not_shown_the_action(site, receiver, customer, pool):
    holder = Caller(site, site.agent(), PROTOCOL_VERSIONS[1]).token("refund", ttl_seconds=3)
    action = holder.rest.refund(45_000, customer)
    over_rest = pool.submit(holder.rest.get, f"/api/v1/actions/{action['id']}?wait=3")
    over_mcp = holder.post("secondkey_wait", json.dumps({"id": action["id"], "seconds": 3}))
    assert over_rest.result().json()["code"] == "unauthenticated"
    assert over_mcp.json()["result"]["structuredContent"]["code"] == "unauthenticated"


@pytest.mark.embedded
def test_the_reason_and_the_run_reach_the_reviewer_and_not_the_receiver(site, era, reviewer, receiver, customer):
    bot = Caller(site, site.agent(), era, **{"Secondkey-Run": "ticket-7"})
    action = bot.outcome("refund", customer_id=customer, amount=5, secondkey_reason="It broke.").structured_content
    assert (action["reason"], action["run"]) == ("It broke.", "ticket-7")
    assert "It broke." in reviewer.page(action)
    assert receiver.calls[0].json == {"amount": 5, "notify": True}


@pytest.mark.embedded
def test_built_in_names_avoid_those_of_the_policy(site, era, receiver):
    bot = Caller(site, site.agent("other-bot"), era)
    tools = bot.tools()
    assert tools["plain"].input_schema["properties"]["anything"] == {}
    for name in ("plain", "nested"):
        assert "secondkey_reason_" in tools[name].input_schema["properties"]
        action = bot.call(name, secondkey_reason="theirs", secondkey_reason_="ours").structured_content
        assert (action["arguments"], action["reason"]) == ({"secondkey_reason": "theirs"}, "ours")

    once = bot.token("secondkey_wait", max_uses=1)
    assert once.tools().keys() == {"secondkey_wait_", *OWN}
    action = once.call("secondkey_wait", id="theirs").structured_content
    assert (action["tool"], action["arguments"]) == ("secondkey_wait", {"id": "theirs"})
    assert once.tools().keys() == OWN
    assert text(once.call("secondkey_wait_", id=action["id"], seconds=30)).startswith("Succeeded.")


@pytest.mark.embedded
def test_a_tool_is_called_by_its_offered_names_or_its_true_ones(site, era, receiver):
    bot = Caller(site, site.agent("other-bot"), era)
    assert list(bot.tools()["files_read"].input_schema["properties"]) == ["filter_status", "secondkey_reason"]
    for tool, argument in (("files_read", "filter_status"), ("files.read", "filter[status]")):
        action = bot.outcome(tool, **{argument: "open"}).structured_content
        assert (action["tool"], receiver.calls[-1].json) == ("files.read", {"filter[status]": "open"})
        assert f"/arguments/{argument}: " in text(bot.call(tool, **{argument: 1}))


@pytest.mark.embedded
def test_a_tool_that_is_not_granted_is_refused_and_recorded(site, era, receiver):
    def refusals():
        with closing(sqlite3.connect(next(site.home.glob("*.sqlite3")))) as database:
            rows = database.execute("SELECT data FROM audit_event WHERE kind = 'proposal.refused'").fetchall()
        return sum("get_order" in data for (data,) in rows)

    before = refusals()
    bot = Caller(site, site.agent("new-bot" if era == PROTOCOL_VERSIONS[0] else "other-bot"), era)
    ungranted, absent = bot.call("get_order", order_id="1"), bot.call("no_such_tool")
    assert (ungranted.is_error, ungranted.structured_content["code"]) == (True, "not-granted")
    assert text(ungranted) == text(absent)
    assert (refusals(), receiver.calls) == (before + 1, [])


def test_a_halt_refuses_calls_and_ends_waits(site, receiver, customer, pool):
    bots = [Caller(site, site.agent(), era) for era in PROTOCOL_VERSIONS]
    action = bots[0].rest.refund(45_000, customer)
    waits = [pool.submit(bot.call, "secondkey_wait", id=action["id"], seconds=15) for bot in bots]
    site.run("halt", "--tool", "refund", "--reason", "A drill")
    try:
        for bot, wait in zip(bots, waits, strict=True):
            assert wait.result().is_error
            assert "halt" in text(wait.result())
            refused = bot.call("refund", customer_id=customer, amount=5)
            assert (refused.is_error, refused.structured_content["code"]) == (True, "halted")
    finally:
        site.run("resume", "--tool", "refund")
    assert receiver.calls == []


@pytest.mark.embedded
def test_the_example_waits_for_a_person(site, reviewer, receiver, customer):
    env = os.environ | {"SECONDKEY_URL": site.url, "SECONDKEY_KEY": site.keys["bot"]}
    command = [sys.executable, ROOT / "examples/agents/mcp_refund.py", customer, "45000"]
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as example:
        try:
            assert example.stdout.readline().startswith("Not done yet")
            reviewer.approve(*Caller(site, site.agent(), PROTOCOL_VERSIONS[0]).actions(customer))
            assert example.stdout.readline().startswith("Succeeded.")
            assert example.wait(20) == 0
        finally:
            example.kill()
