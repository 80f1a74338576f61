import re
import socket
import threading
import time
from contextlib import suppress

import pytest
from django.utils.html import strip_tags
from hypothesis import example, given
from hypothesis import strategies as st
from pydantic import ValidationError

from connectors.kinds import parse_connector
from connectors.kinds.base import Call, Ending, ToolShape
from connectors.scrubber import Scrubber
from tests.connectors.counterparts.smtp import SmtpPlain, SmtpStartTls, SmtpTls

pytestmark = pytest.mark.embedded
NAMES = ("to", "cc", "bcc", "reply_to", "subject", "text")
REQUEST = {name: f"{{{name}}}" for name in NAMES}
TOOL = {
    "parameters": {"required": ["to", "subject", "text"], "properties": {name: {} for name in NAMES}},
    "request": REQUEST | {"bcc": ["{bcc}", "archive@example.com"]},
}
ARGUMENTS = {"to": "ana@example.com", "subject": "Hi", "text": "hello"}
KEYS = {"name": "far", "kind": "smtp", "host": "127.0.0.1", "sender": "support@example.com"}
UP_TO_THE_END = (b"220 Hi\r\n", b"250 Hi\r\n", b"250 OK\r\n", b"250 OK\r\n", b"354 Go\r\n")


@pytest.fixture
def start(tmp_path):
    started = []

    def start(kind=SmtpStartTls, **options):
        started.append(kind(tmp_path, **options))
        return started[-1]

    yield start
    for server in started:
        server.close()


@pytest.fixture
def server(start):
    return start()


@pytest.fixture
def scripted():
    """Sends to a server that gives these replies in turn, and then drips `dripped` for ever."""

    def talk(listener, replies, dripped):
        with suppress(OSError), listener.accept()[0] as client, client.makefile("rb") as lines:
            for reply in replies:
                client.sendall(reply)
                if reply.startswith(b"354"):
                    while lines.readline() not in (b".\r\n", b""):
                        pass
                elif reply is not replies[-1]:
                    lines.readline()
            while dripped:
                client.sendall(dripped)
                time.sleep(0.05)

    def send(*replies, dripped=b""):
        with socket.create_server(("127.0.0.1", 0)) as listener:
            threading.Thread(target=talk, args=[listener, replies, dripped], daemon=True).start()
            spec = parse_connector(KEYS | {"port": listener.getsockname()[1], "security": "none"})
            deadline = time.monotonic() + (2 if dripped else 20)
            return spec.perform(Call(REQUEST, ARGUMENTS, "sample-id", deadline), "", Scrubber())

    return send


def attempt(server, keys=(), password=None, **arguments):
    spec = parse_connector({"name": "far", **server.connector(), **dict(keys)})
    call = Call(REQUEST, ARGUMENTS | arguments, "sample-id", time.monotonic() + 20)
    return spec.perform(call, password or server.credential, Scrubber())


def faults(keys=(), **arguments):
    problems = parse_connector(KEYS | dict(keys)).check_arguments(REQUEST, ARGUMENTS | arguments)
    return [problem.path for problem in problems]


def test_the_page_lists_exactly_the_envelope_and_no_header_has_a_bcc(server, connect, bot, reviewer, run_out):
    connect(server, tool=TOOL, sender_name="Sample, Support")
    arguments = ARGUMENTS | {"cc": ["bo@example.com", "ana@EXAMPLE.com"], "bcc": "cy@example.org"}
    arguments["reply_to"] = "desk@example.com"
    action = run_out(bot.propose("act", arguments))
    (envelope,), (mail,) = server.envelopes, server.mails
    listed = [("To", "ana@example.com"), ("Cc", "bo@example.com")]
    listed += [("Bcc", "cy@example.org"), ("Bcc", "archive@example.com")]
    assert (envelope.mail_from, envelope.rcpt_tos) == ("support@example.com", [address for _, address in listed])
    lines = parse_connector(KEYS).preview(TOOL["request"], arguments).lines
    assert list(lines[1:]) == [*listed, ("Reply-To", "desk@example.com")]
    page = reviewer.page(action)
    rows = [tuple(map(strip_tags, row)) for row in re.findall(r"<dt>(.*?)</dt><dd>(.*?)</dd>", page)]
    assert [row for row in rows if row[0] in ("To", "Cc", "Bcc")] == listed
    assert [mail[name] for name in ("From", "To", "Cc", "Reply-To")] == [
        '"Sample, Support" <support@example.com>',
        *("ana@example.com", "bo@example.com", "desk@example.com"),
    ]
    assert not any(word in envelope.content for word in (b"Bcc", b"cy@", b"archive@"))
    assert mail["Message-ID"] == action["result"]["message_id"] == f"<{action['id']}@example.com>"
    assert f"{action['id']}@example.com" in page


@pytest.mark.parametrize("name", ["to", "cc", "bcc", "reply_to", "subject"])
@pytest.mark.parametrize("gap", ["\r\n", "\n", "\r", "\x0b", "\x1c", "\x85", "\u2028", "\u2029", "=?utf-8?q?=0A?="])
def test_no_header_can_be_injected(name, gap):
    assert faults(**{name: f"ana@example.com{gap}Bcc: eve@example.org"}) == [(name,)]


@pytest.mark.parametrize(
    "address",
    [
        "ana@example.com\n",
        "ana@example.com, eve@example.org",
        "Ana <eve@example.org>",
        '"eve@example.org"@example.com',
        "eve%example.org@example.com",
        "example.org!eve@example.com",
        "=?utf-8?q?eve?=@example.com",
        "|program@example.com",
        "ana@ex\u0430mple.com",
        "root",
        "",
        7,
        ["ana@example.com"],
    ],
)
def test_an_address_is_one_plain_address(address):
    assert faults(cc=["o'neil+tag@mail.example.com", address]) == [("cc", 1)]


def test_domains_and_the_number_of_recipients_are_bounded():
    keys = {"allowed_domains": ["Example.com"], "max_recipients": 2}
    assert faults(keys, cc="bo@EXAMPLE.COM") == []
    assert faults(keys, cc="bo@sub.example.com", reply_to="bo@example.com.example.org") == [("cc",), ("reply_to",)]
    assert faults(keys, cc="bo@example.com", bcc="cy@example.com") == [()]
    assert faults(to=[], cc="bo@example.com") == [("to",)]


def test_domains_that_were_narrowed_after_the_proposal_hold(server, connect, world, bot, run_out):
    connect(server, tool=TOOL)
    action = bot.propose("act", ARGUMENTS | {"to": "ana@example.org"})
    world.change("connectors", "far", allowed_domains=["example.com"])
    assert (run_out(action)["status"], server.messages_seen) == ("failed", 0)


@pytest.mark.slow
def test_a_long_subject_and_any_text_arrive_unchanged(start):
    server = start(SmtpPlain)

    @given(st.text('ab é日😀\u00a0 _?=".', max_size=400), st.text(max_size=200))
    @example("x" * 400, "y" * 5000)
    @example("é  " * 133 + "é", "a\r\n.\r\nQUIT\r\n.\n \r")
    def check(subject, text):
        if not faults(subject=subject, text=text):
            assert attempt(server, {"sender_name": "Zoë, Sample"}, subject=subject, text=text).is_whole
            mail = server.mails[-1]
            assert (mail.get("Subject", ""), mail.get_content()) == (subject, text)
            assert mail["From"].addresses[0].display_name == "Zoë, Sample"
            server.envelopes.clear()

    check()


def test_one_refused_recipient_stops_the_message_for_all(server):
    server.answers["bo@example.com"] = ["550 No such user"]
    outcome = attempt(server, cc="bo@example.com")
    assert (outcome.ending, server.messages_seen) == (Ending.REFUSED, 0)
    assert outcome.result == {"code": 550, "reply": "No such user", "recipient": "bo@example.com"}
    assert "such user" not in outcome.error


@pytest.mark.parametrize("step", ["ana@example.com", "DATA"])
def test_a_deferral_is_retried_and_delivered_once(server, connect, bot, run_out, step):
    connect(server)
    server.answers[step] = ["451 Later"]
    assert (run_out(bot.propose("act", {"text": "hello"}))["status"], server.effects()) == ("succeeded", ["hello"])


def test_a_lost_reply_is_never_retried(server, connect, bot, run_out):
    connect(server)
    server.behaviour = "lose"
    assert (run_out(bot.propose("act", {"text": "hello"}))["status"], server.messages_seen) == ("unknown", 1)


@pytest.mark.parametrize(
    ("replies", "dripped", "ending"),
    [
        pytest.param((), b"220-x\r\n", Ending.NOT_SENT, marks=pytest.mark.slow),
        ((b"554 Go away\r\n",), b"", Ending.REFUSED),
        (UP_TO_THE_END[:4], b"", Ending.NOT_SENT),
        pytest.param(UP_TO_THE_END, b"x", Ending.UNCERTAIN, marks=pytest.mark.slow),
        ((*UP_TO_THE_END, b"55"), b"", Ending.UNCERTAIN),
        ((*UP_TO_THE_END, b"x" * 100_000), b"", Ending.UNCERTAIN),
        ((*UP_TO_THE_END, b"550-No\r\n250 Yes\r\n"), b"", Ending.UNCERTAIN),
        ((*UP_TO_THE_END, b"421 Closing\r\n"), b"", Ending.INCONCLUSIVE),
        ((*UP_TO_THE_END, b"250 Queued\r\n"), b"", Ending.SUCCEEDED),
        pytest.param(UP_TO_THE_END, b"250-x\r\n", Ending.SUCCEEDED, marks=pytest.mark.slow),
    ],
    ids=lambda value: value.name if isinstance(value, Ending) else "",
)
def test_a_server_that_drips_or_garbles_ends_the_call_with_what_is_certain(scripted, replies, dripped, ending):
    assert scripted(*replies, dripped=dripped).ending is ending


@pytest.mark.parametrize("kind", [SmtpStartTls, SmtpTls])
@pytest.mark.parametrize(("name", "keys"), [("other.example", {}), ("127.0.0.1", {"authority": None})])
def test_an_unverified_server_gets_no_password(start, kind, name, keys):
    server = start(kind, certified_as=name)
    outcome = attempt(server, keys)
    assert (outcome.ending, "could not be verified" in outcome.error, server.sign_ins) == (Ending.REFUSED, True, [])


def test_nothing_is_sent_once_the_deadline_has_passed(server):
    spec = parse_connector({"name": "far", **server.connector()})
    outcome = spec.perform(Call(REQUEST, ARGUMENTS, "sample-id", time.monotonic() - 1), server.credential, Scrubber())
    assert (outcome.ending, server.sign_ins) == (Ending.NOT_SENT, [])


def test_a_server_without_starttls_gets_no_password(start):
    server = start(SmtpPlain)
    for security, fault in (("starttls", "does not offer STARTTLS"), ("tls", "does not speak TLS")):
        outcome = attempt(server, {"security": security})
        assert (outcome.ending, fault in outcome.error, server.sign_ins) == (Ending.REFUSED, True, [])


def test_sign_in_is_by_login_where_plain_is_lacking_and_is_optional(start):
    server = start(auth_exclude_mechanism=["PLAIN"])
    assert attempt(server).ending is attempt(server, {"username": None}).ending is Ending.SUCCEEDED
    assert server.sign_ins == ["LOGIN"]
    outcome = attempt(server, password="wröng")
    assert (outcome.ending, outcome.result["code"], len(server.mails)) == (Ending.REFUSED, 535, 2)


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"host": "mail.example.com", "security": "none"}, "loopback"),
        ({"sender": "Ana <ana@example.com>"}, "plain ASCII address"),
        ({"sender_name": "Ana\nBcc: x"}, "one line"),
        ({"allowed_domains": None}, "has no value"),
        ({"allowed_domains": []}, "at least 1"),
        ({"allowed_domains": ["*.example.com"]}, "whole domain"),
    ],
)
def test_faulty_settings_are_named(keys, words):
    with pytest.raises(ValidationError, match=words):
        parse_connector(KEYS | keys)


def test_the_password_is_bound_to_the_server_and_open_actions_to_the_sender_too():
    spec = parse_connector(KEYS | {"port": 465, "security": "tls", "username": "mailer", "max_recipients": 3})
    assert set(spec.destination()) == {"name", "kind", "host", "port", "security", "username"}
    assert spec.definition()["sender"] == "support@example.com"


@pytest.mark.parametrize(
    ("request_keys", "is_read", "words"),
    [
        ({}, True, "cannot be a read"),
        ({"to": []}, False, "Give an address"),
        ({"to": "{user}@example.com"}, False, "plain ASCII address"),
        ({"cc": "{absent}"}, False, "no argument 'absent'"),
        ({"bcc": "eve@example.org"}, False, "allowed_domains"),
        ({"subject": "Re: {subject}"}, False, "never a mix"),
        ({"text": "{cc}"}, False, "required or has a default"),
        ({"from": "{to}"}, False, "Unknown key"),
    ],
)
def test_a_faulty_tool_is_named(request_keys, is_read, words):
    tool = ToolShape(REQUEST | request_keys, TOOL["parameters"], set(ARGUMENTS), is_read)
    (problem,) = parse_connector(KEYS | {"allowed_domains": ["example.com"]}).check_tool(tool)
    assert words in problem.message


def test_wording_that_is_in_no_argument_is_shown_with_the_envelope():
    request = {"to": "{to}", "subject": "Your account", "text": "It is now closed."}
    lines = parse_connector(KEYS).preview(request, {"to": "ana@example.com"}).lines
    assert lines[-2:] == (("Subject", "Your account"), ("Text", "It is now closed."))
