"""What the `http` kind reads in an answer."""

import json
import time
from itertools import product

import pytest

from connectors import calls, vault
from connectors.kinds import parse_connector
from connectors.kinds.base import Call, Ending
from connectors.kinds.http.replies import outcome_of
from connectors.scrubber import REDACTED, Scrubber
from core.outbound import Reply
from policies.engine.confirmation import ending_of
from policies.engine.document import ConfirmSpec
from policies.engine.facts import storable
from policies.engine.proposals import Proposal
from policies.engine.results import for_agent
from tests.harness.receiver import answer

pytestmark = pytest.mark.embedded
NEVER, WITH_MONEY, ALWAYS = [False, False], [False, True], [True, True]


def read(status, body, content_type="application/json", **terms):
    raw = body if isinstance(body, bytes) else (body if isinstance(body, str) else json.dumps(body)).encode()
    reply = Reply(status, "utf-8", raw, True, {"content-type": content_type})
    return outcome_of(reply, Call({}, {}, "id", 0, **terms), Scrubber())


@pytest.mark.parametrize(
    ("reply", "doubted"),
    [
        ((200, {"ok": True, "error": None, "errors": [], "status": " Paid", "data": {"ok": False}}), NEVER),
        ((201, {"success": "true", "error": False, "errors": 0, "status": 201, "state": None}), NEVER),
        ((200, " { } "), NEVER),
        ((204, "", "text/html"), NEVER),
        ((200, "OK", "text/html"), NEVER),
        ((200, {"note": "<html>"}, "text/html"), NEVER),
        ((200, "<refund><id>1</id></refund>", "text/xml"), NEVER),
        ((200, '{"status": "done", "fee": NaN, "id": 1' + "0" * 5000 + "}"), NEVER),
        ((200, b'{"status": "paid", "name": "Jos\xe9"}'), NEVER),
        ((200, b"%PDF-1.7\n\xe2\xe3\0", "application/pdf"), NEVER),
        ((207, {}), ALWAYS),
        ((200, b'{"name": "Jos\xe9", "ok": false}'), ALWAYS),
        ((200, b'\xff{"id": 1,\xff"ok": false}'), ALWAYS),
        ((200, b'{"error": "\xe9"}'), ALWAYS),
        ((200, '{"ok": false}'.encode("utf-16")), ALWAYS),
        ((200, b'{"status": "pai\xe9d"}'), WITH_MONEY),
        ((200, {"ok": False}), ALWAYS),
        ((200, {"ok": 0}), ALWAYS),
        ((200, {"Success": "False"}), ALWAYS),
        ((200, {"error": "REJECTED"}), ALWAYS),
        ((200, {"data": None, "errors": [{"message": "REJECTED"}]}), ALWAYS),
        ((200, '\ufeff{"fee": NaN, "\\u006fk": false}'), ALWAYS),
        ((200, '{"ok": false, "ok": true}'), ALWAYS),
        ((200, '{"ok": false, "note": "cut sh'), ALWAYS),
        ((200, '{"errors": [{"message": "cut sh'), ALWAYS),
        ((202, {"status": "ok"}), WITH_MONEY),
        ((201, {"status": "REJECTED"}), WITH_MONEY),
        ((200, {"status": "ok", "state": "cancelled"}), WITH_MONEY),
        ((200, {"status": False}), WITH_MONEY),
        ((200, {"Status": 3}), WITH_MONEY),
        ((200, {"status": {"code": "REJECTED"}}), WITH_MONEY),
        ((200, '{"status": "REJECTED", "status": "done"}'), WITH_MONEY),
        ((200, '{"id": "r-1", "sta'), WITH_MONEY),
        ((200, "\n<!DOCTYPE html><title>REJECTED</title>"), WITH_MONEY),
        ((200, "<h1>Back soon</h1>", "text/html; charset=utf-8"), WITH_MONEY),
    ],
    ids=lambda value: str(value)[:60],
)
def test_a_2xx_to_a_write_is_doubted_when_it_says_otherwise(reply, doubted):
    outcomes = [read(*reply), read(*reply, amount=0)]
    assert [bool(it.doubt) for it in outcomes] == doubted
    assert all(it.ending is Ending.SUCCEEDED and "REJECTED" not in it.doubt for it in outcomes)
    assert read(*reply, is_read=True).doubt == ""


@pytest.mark.parametrize(("status", "is_not_found"), [(404, True), (410, True), (403, False)])
def test_not_found_is_an_answer_to_a_read(receiver, status, is_not_found):
    receiver.default = answer(status, {"code": "gone"})
    connector = parse_connector({"name": "c", "kind": "http", "base_url": receiver.url})
    call = Call({"method": "GET", "path": "/x"}, {}, "id", time.monotonic() + 20, is_read=True)
    outcome = calls.perform(connector, None, call)
    assert (outcome.ending, outcome.is_not_found) == (Ending.REFUSED, is_not_found)
    assert outcome.result == {"status": status, "body": {"code": "gone"}}
    assert not read(status, {}).is_not_found


def outcome_in_charset(receiver, body, charset, secret):
    content_type = f"application/json; charset={charset}" if charset else "application/json"
    receiver.default = answer(200, body, {"Content-Type": content_type})
    connector = parse_connector({"name": "c", "kind": "http", "base_url": receiver.url, "auth": {"type": "basic"}})
    call = Call({"method": "POST", "path": "/x"}, {}, "id", time.monotonic() + 20)
    return calls.perform(connector, vault.seal(connector, f"user:{secret}"), call)


@pytest.mark.parametrize(
    ("password", "written_in"),
    [
        ("sample-Zq81+xW7/pass", ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-7"]),
        ("sample-séñha-Zq81", ["utf-8", "latin-1", "utf-16", "utf-16-be"]),
        ("sample-пароль-Zq81", ["utf-8", "cp1251", "utf-16", "utf-16-be"]),
    ],
)
def test_an_echoed_credential_is_removed_whatever_charset_is_used_or_declared(world, receiver, password, written_in):
    declared = [None, "nonsense", "utf-8", "latin-1", "utf-16", "utf-16-be", "utf-32", "utf-7", "cp037", "shift_jis"]
    declared += ["base64"]
    for encoding, charset in product(written_in, declared):
        outcome = outcome_in_charset(receiver, f"<{password}>".encode(encoding), charset, password)
        if charset == "base64":  # Python knows this codec, but it does not decode to text.
            assert (outcome.ending, outcome.result, "Zq81" in outcome.error) == (Ending.UNCERTAIN, None, False)
            continue
        assert outcome.ending is Ending.SUCCEEDED, (encoding, charset)
        if "omitted" in outcome.result:
            assert outcome.result.keys() == {"status", "content_type", "omitted"}
            continue
        # Only the brackets, a byte order mark and replaced bytes may be left.
        body = outcome.result["body"]
        assert REDACTED in body, (encoding, charset)
        assert set(body.replace(REDACTED, "")) <= set("<>\ufffdÿþ\uf8f2\uf8f3"), (encoding, charset)


@pytest.mark.parametrize("charset", ["utf-16", "utf-16-be", "latin-1", "cp037"])
def test_a_reply_is_read_in_the_charset_that_it_declares(world, receiver, charset):
    body = '{"key": "sample-Zq81", "ok": false, "note": "café"}'.encode(charset)
    outcome = outcome_in_charset(receiver, body, charset, "sample-Zq81")
    assert outcome.result["body"] == {"key": REDACTED, "ok": False, "note": "café"}
    assert "`ok` is false" in outcome.doubt


@pytest.mark.parametrize("charset", ["utf-16", "latin-1"])
@pytest.mark.parametrize("body", [b'{"ok": false}', b'{"ok": false, "key": "sample-Zq81"}'])
@pytest.mark.parametrize("mark", [b"", b"\xef\xbb\xbf"])
def test_json_in_a_wrong_charset_does_not_prove_a_write(world, receiver, mark, body, charset):
    assert outcome_in_charset(receiver, mark + body, charset, "sample-Zq81").doubt


def test_nor_does_a_web_page_in_a_wrong_charset_prove_a_payment():
    reply = Reply(200, "utf-16", b"<html>Bad key</html>", True)
    assert "not in the charset" in outcome_of(reply, Call({}, {}, "id", 0, amount=1), Scrubber()).doubt


@pytest.mark.parametrize(
    ("body", "kind"),
    [(b"\x89PNG\r\n", "image/png"), (b"\x08\x00\x12\x02ok", "text/html"), (b"\x89PNG\x1a\n", "text/plain")],
)
def test_a_body_that_is_not_text_is_said_to_be_left_out(body, kind):
    outcome = read(200, body, kind, is_read=True)
    omitted = "The body (6 bytes) is not text, so it is left out."
    assert (outcome.result, outcome.is_whole) == (
        {"status": 200, "content_type": kind, "omitted": omitted},
        False,
    )
    assert for_agent(outcome.result, ["body.id"]) == {"omitted": omitted}


@pytest.mark.parametrize(
    ("body", "kind", "kept"),
    [
        (b'{"total": 5, "name": "Jos\xe9"}', "", {"total": 5, "name": "Jos\ufffd"}),
        (b"Jos\xe9\r\n", "text/csv", "Jos\ufffd\r\n"),
        (b"<a>Jos\xe9</a>", "application/soap+xml", "<a>Jos\ufffd</a>"),
    ],
)
def test_text_in_a_charset_that_is_not_declared_loses_only_those_letters(body, kind, kept):
    outcome = read(200, body, kind, is_read=True)
    assert (outcome.result["body"], outcome.is_whole) == (kept, True)


@pytest.mark.parametrize("charset", ["utf-8", "utf-16", "shift_jis"])
def test_text_that_is_cut_inside_a_character_is_still_text(charset):
    reply = Reply(200, charset, "円円円".encode(charset)[:-1])
    assert outcome_of(reply, Call({}, {}, "id", 0), Scrubber()).result["body"] == "円円"


@pytest.mark.parametrize(
    ("succeeded", "body", "ending"),
    [
        ('result.body.status != "NÃO"', b'{"status": "N\xc3O"}', Ending.PENDING),
        ('result.body.status == "OK"', b'{"status": "OK", "name": "Jos\xe9"}', Ending.SUCCEEDED),
        ("!has(result.body.error)", b"\0", Ending.PENDING),
        ("result.body != null", b"\0", Ending.PENDING),
    ],
)
def test_a_bad_byte_cannot_make_a_condition_hold(succeeded, body, ending):
    assert ending_of(ConfirmSpec(succeeded=succeeded), Proposal("a", "z", "t", {}), read(200, body).result) is ending


def test_only_a_decimal_that_a_double_would_change_becomes_text():
    short = "1, 19.90, 1e20, 2.5E-7, 19.899999999999999, 9.949999999999999"
    assert read(200, f"[{short}]").result["body"] == [1, 19.9, 1e20, 2.5e-7, 19.9, 9.95]
    long = ["1.0000000000000001", "0.123456789012345678", "90071992547409.935", "1e400", "1e-400"]
    assert read(200, f"[{', '.join(long)}]").result["body"] == long


def test_long_numbers_survive_digit_for_digit(world, bot, reviewer, receiver, run_out):
    number, rate = "18446744073709551615", "0.123456789012345678901"
    receiver.default = answer(200, f'{{"id": {number}, "rate": {rate}}}'.encode())
    confirm = {"succeeded": f'result.body.id == "{number}" && result.body.rate == "{rate}"'}
    world.change("tools", "refund", confirm=confirm, receipt="result.body.id")
    action = run_out(bot.refund(1))
    assert (action["status"], action["receipt"]) == ("succeeded", number)
    assert action["result"]["body"] == {"id": int(number), "rate": rate}
    assert storable(action["result"])["body"] == {"id": number, "rate": rate}
    assert all(it in reviewer.page(action) for it in (number, rate))
