import base64
import gzip
import json
import time
from urllib.parse import parse_qs, quote, unquote, urlsplit

import pytest
from hypothesis import given
from hypothesis import strategies as st

from connectors import calls
from connectors.kinds import parse_connector
from connectors.kinds.base import Call, Ending
from tests.harness.fixtures import CREDENTIAL
from tests.harness.receiver import Receiver, answer
from tests.review.test_entry_points import everything_stored


def result_of(world, bot, receiver, response):
    action = bot.refund(500)
    receiver.will(response)
    world.work()
    return bot.read(action)


@pytest.mark.parametrize("status", [301, 302, 307, 308])
def test_no_redirect_is_followed(world, bot, receiver, status):
    elsewhere = Receiver()
    action = result_of(world, bot, receiver, answer(status, headers={"Location": elsewhere.url}))
    elsewhere.close()
    assert (action["status"], len(receiver.calls), elsewhere.calls) == ("unknown", 1, [])


@pytest.mark.parametrize("value", ["x?y=1", "#W1", "a b", "é\r\nX: y", "{order_id}"])
def test_a_path_argument_is_one_encoded_segment(world, bot, receiver, value):
    bot.propose("get_order", {"order_id": value})
    world.work()
    assert [call.path for call in receiver.calls] == ["/api/orders/" + quote(value, safe="")]


GET_ORDER = {"method": "GET", "path": "/orders/{order_id}"}


def test_a_path_argument_that_could_change_the_route_needs_slashes(world, bot, receiver):
    values = ["7/cards", "http://127.0.0.1:1/x", "a\\b", "7;v=2", "%41"]
    assert [bot.send("get_order", {"order_id": value}).status_code for value in values] == [422] * 5
    bot.propose("get_order", {"order_id": "open"})
    world.change("tools", "get_order", request=GET_ORDER | {"slashes": ["order_id"]})
    for value in values:
        bot.propose("get_order", {"order_id": value})
    world.work()
    sent = sorted("/api/orders/" + quote(value, safe="") for value in ["open", *values])
    assert sorted(call.path for call in receiver.calls) == sent
    action = bot.propose("get_order", {"order_id": "8/cards"})
    world.change("tools", "get_order", request=GET_ORDER)
    world.work()
    assert (bot.status(action), len(receiver.calls)) == ("failed", 6)


def test_a_path_argument_that_could_climb_is_refused_even_with_slashes(world, bot):
    world.change("tools", "get_order", request=GET_ORDER | {"slashes": ["order_id"]})
    for value in ("", ".", "..", "../admin", "a/../b", "..\\x", "%2e%2e", "..;", "/", "x" * 9000):
        assert bot.send("get_order", {"order_id": value}).json()["code"] == "invalid-arguments"


def call_with(receiver, arguments, method="GET", seconds=10, **settings):
    connector = parse_connector({"name": "c", "kind": "http", "base_url": receiver.url, **settings})
    call = Call({"method": method, "path": "/x/{id}"}, arguments, "key", time.monotonic() + seconds)
    return connector, call


TEXT = st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\x00"), max_size=20)


@given(in_path=TEXT, other=TEXT, method=st.sampled_from(["GET", "POST"]))
def test_any_text_arrives_as_itself_and_as_previewed_or_is_refused(receiver, in_path, other, method):
    connector, call = call_with(receiver, {"id": in_path, "q": other}, method)
    if list(connector.check_arguments(call.request, call.arguments)):
        return
    assert calls.perform(connector, None, call).ending is Ending.SUCCEEDED
    received, preview = receiver.calls[-1], connector.preview(call.request, call.arguments)
    url = urlsplit(received.path)
    assert [unquote(segment) for segment in url.path.split("/")] == ["", "x", in_path]
    sent = received.json["q"] if method == "POST" else parse_qs(url.query, keep_blank_values=True)["q"][0]
    assert sent == other
    assert (preview.target, preview.body.encode()) == (f"{method} {receiver.url}{received.path}", received.body)


def test_a_query_repeats_lists_and_writes_other_values_as_json(receiver):
    connector, call = call_with(receiver, {"id": 7, "tag": ["a", "b"], "all": True, "where": {"n": 1}}, "DELETE")
    calls.perform(connector, None, call)
    assert unquote(receiver.calls[0].path) == '/x/7?tag=a&tag=b&all=true&where={"n":1}'


@pytest.mark.parametrize(
    ("auth", "secret", "header", "value"),
    [
        ({"type": "basic"}, "shop:pass word", "Authorization", "Basic c2hvcDpwYXNzIHdvcmQ="),
        ({"type": "header", "name": "X-Api-Key"}, "Token abcdef123", "X-Api-Key", "Token abcdef123"),
    ],
)
def test_each_auth_type_sends_its_header_and_hides_its_parts(world, bot, receiver, auth, secret, header, value):
    world.change("connectors", "shop", auth=auth, headers={"X-Version": "2"})
    world.set_credential("shop", secret)
    action = result_of(world, bot, receiver, answer(body=[value.split()[-1], secret[-9:]]))
    assert (receiver.calls[0].headers[header], receiver.calls[0].headers["X-Version"]) == (value, "2")
    assert action["result"]["body"] == ["[redacted]"] * 2


@pytest.mark.parametrize("status", [200, 401, 500])
def test_an_echoed_credential_is_kept_nowhere(world, bot, reviewer, admin, receiver, later, caplog, status):
    forms = [CREDENTIAL, quote(CREDENTIAL, safe=""), base64.b64encode(CREDENTIAL.encode()).decode()]
    receiver.default = answer(status, {"you sent": forms, CREDENTIAL: "as a key"}, {"X-Echo": CREDENTIAL})
    action = bot.refund(500)
    for _ in range(6):
        world.work()
        later(seconds=17)
    assert bot.read(action)["result"]["body"] == {"you sent": ["[redacted]"] * 3, "[redacted]": "as a key"}
    pages = reviewer.page(action) + admin.get(f"/admin/approvals/action/{action['id']}/change/").text
    assert not any(form in pages + everything_stored() + caplog.text for form in forms)


def test_a_credential_echoed_in_a_broken_reply_is_not_in_the_error(world, bot, reviewer, receiver, caplog):
    world.change("connectors", "shop", idempotency_header=None)
    action = result_of(world, bot, receiver, lambda handler, _: handler.wfile.write(f"{CREDENTIAL}\r\n\r\n".encode()))
    assert action["status"] == "unknown"
    assert CREDENTIAL not in json.dumps(action) + caplog.text


@pytest.mark.parametrize(
    ("raw", "headers", "body"),
    [
        (b"paid\x00 \xff\xfe ok", {}, "left out"),
        (b'{"a\x00": "b\\u0000\\ud800\xff"}', {}, {"a\ufffd": "b\ufffd\ufffd\ufffd"}),
        (b'{"n": NaN}', {}, '{"n": NaN}'),
        (b'{"id": 12345678901234567890}', {}, {"id": 12345678901234567890}),
        pytest.param(b"[" * 5000 + b"]" * 5000, {}, "[" * 5000 + "]" * 5000, id="deep"),
        (b"", {}, None),
        ("café".encode("latin-1"), {"Content-Type": "text/plain; charset=latin-1"}, "café"),
        (b"ok", {"Content-Type": "text/plain; charset=nonsense"}, "ok"),
        (CREDENTIAL.encode("utf-16-le"), {}, "left out"),
        (CREDENTIAL.encode(), {"Content-Type": "text/plain; charset=cp037"}, "[redacted]"),
        (gzip.compress(b'{"ok": 1}', mtime=0), {"Content-Encoding": "gzip"}, {"ok": 1}),
        (b"not gzip", {"Content-Encoding": "gzip"}, ""),
        (b"cut", {"Content-Length": 100}, ""),
    ],
)
def test_a_booked_write_succeeds_whatever_the_body(world, bot, reviewer, receiver, raw, headers, body):
    action = result_of(world, bot, receiver, answer(200, raw, headers))
    kept = "left out" if "omitted" in action["result"] else action["result"]["body"]
    assert (action["status"], kept, len(receiver.calls)) == ("succeeded", body, 1)
    assert "succeeded" in reviewer.page(action)


def test_an_endless_body_is_cut_and_leaves_no_part_of_the_credential(world, bot, receiver):
    result = result_of(world, bot, receiver, answer(200, b"x" * (2**20 - 10) + CREDENTIAL.encode() * 1000))["result"]
    assert (result["truncated"], set(result["body"])) == (True, {"x"})


@pytest.mark.slow
def test_the_time_out_covers_the_whole_call_however_slowly_bytes_come(receiver):
    def drip(handler, received):
        handler.wfile.write(b"HTTP/1.1 200 OK\r\nX-Slow: ")
        for _ in range(600):
            handler.wfile.write(b"z")
            time.sleep(0.05)

    receiver.will(drip)
    connector, call = call_with(receiver, {"id": 1}, seconds=1)
    outcome = calls.perform(connector, None, call)
    assert (outcome.ending, outcome.error) == (Ending.UNCERTAIN, "The receiver did not answer in time.")


def test_nothing_is_sent_once_the_deadline_has_passed(receiver):
    connector, call = call_with(receiver, {"id": 1}, seconds=-1)
    assert (calls.perform(connector, None, call).ending, receiver.calls) == (Ending.NOT_SENT, [])
