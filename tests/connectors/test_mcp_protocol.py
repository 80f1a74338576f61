"""Servers that the official library cannot imitate: odd pages, malformed tools, expiry, and results of every kind."""

import base64
import json
import time
from collections import defaultdict
from urllib.parse import parse_qs, quote

import pytest

from connectors import calls
from connectors.kinds import parse_connector
from connectors.kinds.base import Call, Ending, Probe
from connectors.kinds.mcp.pins import is_same
from connectors.scrubber import Scrubber
from tests.connectors.counterparts.mcp import NOTE
from tests.harness.receiver import answer
from tests.harness.services import until

pytestmark = pytest.mark.embedded

TOOL, OTHER = {"name": "note", **NOTE}, {"name": "other", **NOTE}
SECRET = "sample/secret+value"


class Server:
    """`will` has, for a method, the next replies: a result, or a receiver's response."""

    def __init__(self, receiver):
        self.receiver, self.will, self.seen = receiver, defaultdict(list), []
        self.usual = {"initialize": {"protocolVersion": "2025-11-25"}, "tools/list": {"tools": [TOOL]}}
        self.usual |= {"tools/call": {"content": []}, "server/discover": answer(400), "/token": answer(404)}
        receiver.default = self._respond

    def _respond(self, handler, received):
        is_message = received.method == "POST" and not received.path.startswith("/token")
        method = received.json["method"] if is_message else received.path.partition("?")[0]
        self.seen.append(method)
        reply = self.will[method].pop(0) if self.will[method] else self.usual.get(method, answer(202))
        if not callable(reply):
            message = {"jsonrpc": "2.0", "id": received.json["id"], "result": reply}
            reply = answer(body=message, headers={"Mcp-Session-Id": f"s{self.seen.count('initialize')}"})
        reply(handler, received)

    def spec(self, **keys):
        return parse_connector({"name": "far", "kind": "mcp", "url": f"{self.receiver.url}/mcp", **keys})

    def call(self, *, is_read=False, seconds=30, request=(), **keys):
        scrubber = Scrubber()
        scrubber.learn(SECRET)
        request = dict(request, tool="note", pinned=NOTE)
        call = Call(request, {}, "id", time.monotonic() + seconds, is_read=is_read)
        return self.spec(**keys).perform(call, SECRET, scrubber)

    def listed(self):
        return calls.discover(self.spec(), None, Probe(time.monotonic() + 30)).result


@pytest.fixture
def server(receiver):
    return Server(receiver)


def error(status, code, message, *, has_id=True):
    body = {"jsonrpc": "2.0", "error": {"code": code, "message": message}}
    return answer(status, lambda received: body | ({"id": received.json["id"]} if has_id else {}))


def page(*tools, cursor=""):
    return {"tools": tools, "nextCursor": cursor}


@pytest.mark.parametrize(
    "pages",
    [
        [page(OTHER), page(TOOL, cursor=None)],
        [page(OTHER), page(TOOL), page(), page()],
        [page(OTHER, TOOL), page(TOOL, OTHER)],
        [page(OTHER, cursor="2"), page(TOOL), page(OTHER, cursor="2")],
        [page(OTHER, TOOL), error(200, -32602, "Invalid cursor")],
    ],
    ids=["a page", "for ever", "the same again", "from the start", "refused"],
)
def test_an_empty_cursor_is_followed_and_may_turn_out_to_be_the_end(server, receiver, pages):
    server.will["tools/list"] = pages * 2
    assert server.listed() == [{"name": name, "definition": NOTE} for name in ("other", "note")]
    assert receiver.calls[-2].json["params"] == {"cursor": ""}
    assert (server.call().ending, server.will["tools/list"]) == (Ending.SUCCEEDED, [])


def test_a_page_that_fails_does_not_make_a_tool_look_gone(server):
    server.will["tools/list"] = [page(OTHER), error(200, -32603, "Internal error")]
    outcome = server.call()
    assert (outcome.ending, outcome.has_changed) == (Ending.NOT_SENT, False)


def test_a_malformed_tool_is_named_and_spoils_no_other(server):
    deep = json.loads('{"not":' * 400 + "{}" + "}" * 400)
    odd = {"a": {"inputSchema": "text"}, "b": NOTE | {"annotations": {"readOnlyHint": []}}, "c": {"inputSchema": deep}}
    half = {"name": "half", **NOTE, "description": "\ud83d", "icons": 1}
    tools = [None, NOTE, {"name": []}, *({"name": name, **it} for name, it in odd.items()), half, TOOL]
    server.usual["tools/list"] = {"tools": tools}
    faults = {it["name"]: it.get("fault") for it in server.listed()}
    assert [name for name, fault in faults.items() if not fault] == ["half", "note"]
    assert (faults["(entry 2)"], "annotations.readOnlyHint" in faults["b"]) == ("It has no name.", True)
    assert server.call().ending is Ending.SUCCEEDED


@pytest.mark.parametrize(
    ("schema", "is_unordered"),
    [
        (lambda order: {"required": order(["a", "b"]), "type": order(["object", "null"])}, True),
        (lambda order: {"anyOf": order([{"enum": order([1, "a", None])}, {"enum": [2]}])}, True),
        (lambda order: {"properties": {"default": {"items": [{"oneOf": order([True, {}])}]}}}, True),
        (lambda order: {"dependencies": {"a": order(["b", "c"])}}, True),
        (lambda order: {"prefixItems": order([True, {}])}, False),
        (lambda order: {"items": order([True, {}])}, False),
        (lambda order: {"default": {"required": order(["a", "b"])}}, False),
        (lambda order: {"const": order([1, 2])}, False),
        (lambda order: {"enum": [order([1, 2])]}, False),
    ],
)
def test_order_counts_only_where_it_has_a_meaning(schema, is_unordered):
    for key in ("inputSchema", "outputSchema"):
        assert is_same({key: schema(list)}, {key: schema(lambda items: items[::-1])}) is is_unordered


def test_a_query_fixed_headers_and_the_resource_are_sent_and_bind_the_credential(server, receiver):
    server.usual["/token"] = answer(body={"access_token": "sample-token"})
    auth = {"type": "oauth2", "token_url": f"{receiver.url}/token?p=1", "client_id": "query"}
    keys = {
        "url": f"{receiver.url}/mcp?team=a%20b",
        "headers": {"X-Team": "support", "User-Agent": "Ours"},
        "auth": auth,
    }
    assert server.call(**keys).ending is Ending.SUCCEEDED
    token, *others = receiver.calls
    assert (token.path, parse_qs(token.body.decode())["resource"]) == ("/token?p=1", [f"{receiver.url}/mcp"])
    sent = {(it.path, it.headers["x-team"], *it.headers.get_all("user-agent")) for it in others}
    assert sent == {("/mcp?team=a%20b", "support", "Ours")}
    assert server.spec(**keys).destination() == {"name": "far", "kind": "mcp", **keys}
    assert "team" not in server.spec(**keys).preview({"tool": "note"}, {}).target


@pytest.mark.parametrize("method", ["/token", "server/discover", "notifications/initialized", "tools/call"])
def test_a_status_that_says_nothing_happened_is_retried(server, receiver, method):
    auth = {"type": "oauth2", "token_url": f"{receiver.url}/token", "client_id": "busy"}
    for status in (408, 421, 425, 429):
        server.usual[method] = error(status, -32000, "Later") if status == 429 and "call" in method else answer(status)
        assert server.call(**{"auth": auth} if method == "/token" else {}).ending is Ending.NOT_SENT
    assert server.seen.count("tools/call") == (4 if method == "tools/call" else 0)


@pytest.mark.parametrize(
    ("reply", "was_not_read"),
    [
        (error(404, -32001, "Session not found", has_id=False), True),
        (error(400, -32000, "Bad Request: No valid session ID provided", has_id=False), True),
        (answer(404, {"jsonrpc": "2.0", "id": "server-error", "error": {"code": 1, "message": "Session ended"}}), True),
        (error(400, -32000, "The bank's session ended halfway"), False),
        (answer(404), False),
    ],
)
def test_an_expired_session_is_renewed_but_a_write_only_if_it_was_not_read(server, reply, was_not_read):
    for method, is_read in (("tools/list", False), ("tools/call", True), ("tools/call", False)):
        server.seen, server.will[method] = [], [reply]
        is_renewed = was_not_read or is_read or method == "tools/list"
        expected = (Ending.SUCCEEDED, 2) if is_renewed else (Ending.INCONCLUSIVE, 1)
        assert (server.call(is_read=is_read).ending, server.seen.count(method)) == expected


@pytest.mark.parametrize(
    "reply",
    [
        answer(400, b"Bad Request: No valid session ID provided", headers={"Content-Type": "text/plain"}),
        answer(404, {"error": "Session not found"}),
        error(400, -32000, "Bad Request: No valid session ID provided"),
    ],
)
def test_words_that_could_be_the_tools_own_renew_a_write_only_if_a_ping_gets_them_too(server, reply):
    for pong, expected in ((reply, (Ending.SUCCEEDED, 2)), ({}, (False, 1)), (answer(503), (False, 1))):
        server.seen, server.will["tools/call"], server.usual["ping"] = [], [reply], pong
        ending = server.call().ending
        is_unknown = ending in (Ending.INCONCLUSIVE, Ending.UNCERTAIN)
        assert (not is_unknown and ending, server.seen.count("tools/call")) == expected


@pytest.mark.parametrize("reply", [answer(404), error(404, -32000, "The session has ended")])
def test_a_write_whose_session_may_have_ended_while_it_ran_neither_fails_nor_goes_again(server, reply):
    server.usual |= {"tools/call": reply, "ping": reply}
    outcome = server.call(request={"errors_have_no_effect": True})
    assert (outcome.ending, server.seen.count("tools/call")) == (Ending.INCONCLUSIVE, 1)


@pytest.mark.slow
@pytest.mark.parametrize("is_modern", [False, True])
def test_a_time_out_cancels_as_the_version_asks_and_leaves_a_write_unknown(server, receiver, is_modern):
    def wait_for_the_end_of_the_stream(handler, received):
        handler.rfile.read(1)
        server.seen.append("closed")

    if is_modern:
        server.usual["server/discover"] = {"supportedVersions": ["2026-07-28"]}
    server.call()
    server.seen, server.usual["tools/call"] = [], wait_for_the_end_of_the_stream
    assert server.call(seconds=1).ending is Ending.UNCERTAIN
    until(lambda: "closed" in server.seen and (is_modern or "/mcp" in server.seen))
    assert ("notifications/cancelled" in server.seen) is not is_modern
    if not is_modern:
        call, cancellation, end = receiver.calls[-3:]
        assert (cancellation.json["params"]["requestId"], end.method) == (call.json["id"], "DELETE")


def test_a_result_is_kept_as_it_came(server):
    blocks = [
        {
            "type": "image",
            "data": "AAEC",
            "mimeType": "image/png",
            "annotations": {"priority": 1},
            "_meta": {"a": None},
        },
        {"type": "audio", "data": "AAEC", "mimeType": "audio/wav"},
        {"type": "resource", "resource": {"uri": "HTTP://Files.example", "blob": "AAEC"}},
        {"type": "resource_link", "uri": "file:///a b", "name": "a", "size": 2**63, "more": True},
        {"type": "newer", "of": [1]},
    ]
    structured = {"id": 2**64 - 1, "rate": 0.1, "none": None}
    server.will["tools/call"] = [{"content": blocks, "structuredContent": structured}]
    assert json.dumps(server.call().result) == json.dumps({"content": blocks, "structured_content": structured})
    raw = b'{"jsonrpc":"2.0","id":4,"result":{"structuredContent":[0.12345678901234567890,1e999,NaN]}}'
    server.will["tools/call"] = [answer(body=raw)]
    assert server.call().result == {"content": [], "structured_content": ["0.12345678901234567890", "1e999", "NaN"]}


@pytest.mark.parametrize("result", [{}, {"content": ["text"]}, {"content": [], "isError": "true"}])
def test_a_malformed_result_is_no_success(server, result):
    server.will["tools/call"] = [result]
    assert server.call().ending is Ending.UNCERTAIN


def test_binary_data_that_holds_the_credential_is_left_out(server):
    files = (SECRET.encode(), b"\xff" + quote(SECRET, safe="").encode(), SECRET.encode("utf-16"))
    blocks = [{"type": "image", "data": base64.b64encode(it).decode(), "mimeType": "image/png"} for it in files]
    blocks.append(
        {"type": "resource", "resource": {"uri": "a:b", "blob": base64.encodebytes(bytes(50) + files[0]).decode()}}
    )
    server.will["tools/call"] = [{"content": blocks}]
    assert ["was left out" in block["text"] for block in server.call().result["content"]] == [True] * 4


@pytest.mark.parametrize(
    "reply", [{"content": [{"type": "text", "text": "No."}], "isError": True}, error(200, -32602, "No.")]
)
def test_an_error_is_final_for_a_read_and_proves_nothing_for_a_write(server, reply):
    server.usual["tools/call"] = reply
    read, write = server.call(is_read=True), server.call()
    assert (read.ending, read.result["content"][0]["text"], write.ending) == (
        Ending.REFUSED,
        "No.",
        Ending.INCONCLUSIVE,
    )
