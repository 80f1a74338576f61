"""What holds for every kind of connector, each against its real counterpart on loopback."""

import json
import pkgutil
import re
from importlib import import_module

import pytest
from hypothesis import example, given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st

from connectors.kinds import kind_names
from tests.connectors import counterparts
from tests.connectors.counterparts import spellings
from tests.review.test_entry_points import everything_stored

pytestmark = pytest.mark.slow

MODULES = [module.name for module in pkgutil.iter_modules(counterparts.__path__) if module.name in kind_names()]
ALL = [kind for name in MODULES for kind in import_module(f"{counterparts.__name__}.{name}").COUNTERPARTS]


@pytest.fixture(params=[pytest.param(it, id=it.__name__, marks=it.marks or pytest.mark.embedded) for it in ALL])
def far(request, tmp_path):
    counterpart = request.param(tmp_path)
    yield counterpart
    counterpart.close()


@pytest.fixture
def send(far, connect, bot, run_out):
    def send(behaviour):
        connect(far)
        far.behaviour = behaviour
        return run_out(bot.propose("act", far.arguments("hello")))

    return send


@pytest.mark.embedded
def test_every_kind_has_a_counterpart():
    assert sorted(MODULES) == sorted(kind_names())


def test_success_has_one_effect_and_the_page_shows_what_was_sent(far, send, reviewer):
    action = send("succeed")
    assert (action["status"], far.effects()) == ("succeeded", ["hello"])
    assert "hello" in reviewer.page(action)


def test_a_refusal_fails_with_no_effect(far, send):
    action = send("refuse")
    assert (action["status"], action["error"]["code"], far.effects()) == ("failed", "receiver-error", [])


def test_a_time_out_ends_the_call_and_is_never_a_success(far, connect, probe, world, bot, run_out, settings):
    settings.RETRY_PAUSES = ()
    connect(far)
    assert probe().succeeded  # Loading the kind's library must not count against the time-out.
    world.change("connectors", "far", timeout=far.time_out)
    far.behaviour = "hang"
    assert run_out(bot.propose("act", far.arguments("hello")))["status"] == far.after_time_out


def test_a_lost_reply_has_one_effect_and_is_never_a_failure(far, send):
    assert (send("lose")["status"], far.effects()) == ("unknown", ["hello"])


def test_an_oversized_reply_is_cut_and_is_never_a_failure(far, send):
    action = send("overflow")
    assert (action["status"], action["result"]["truncated"], far.effects()) == (far.after_overflow, True, ["hello"])
    assert len(json.dumps(action)) < 1_200_000


def test_an_echoed_credential_is_kept_nowhere(far, send, reviewer, caplog):
    action = send("echo")
    assert json.dumps(action["result"]).count("[redacted]") >= 3
    seen = json.dumps(action) + reviewer.page(action) + everything_stored() + caplog.text
    assert not any(form in seen for form in spellings(far.credential))


def test_a_connection_test_has_no_effect_and_fails_once_the_destination_is_gone(far, connect, probe):
    connect(far)
    passed = probe()
    assert (passed.succeeded, passed.error, type(passed.result), far.effects()) == (True, "", str, [])
    far.close()
    failed = probe()
    assert (failed.succeeded, bool(failed.error)) == (False, True)


def test_any_text_arrives_as_itself_or_is_refused_before_review(far, connect, world, bot):
    connect(far)
    arrived = []

    @hypothesis_settings(max_examples=getattr(far, "examples", 40))
    @given(st.text(st.characters(), max_size=60))
    @example("plain")
    @example('a\'; DROP TABLE notes; -- "$(id)" `x` %s %(text)s {text} \\ &a=b+c')
    @example("-rf")
    @example(" two\r\nBcc: x@example.com\n.\n\u2028\x85=?utf-8?q?x?= ")
    @example("\ud800\x00")
    @example("\U0001f600e\u0301\u202e\ufeff")
    def check(text):
        before = len(far.effects())
        reply = bot.send("act", far.arguments(text))
        if reply.status_code == 201:
            world.deliver(reply.json())
            assert (bot.status(reply.json()), far.effects()[before:]) == ("succeeded", [text])
            arrived.append(text)
        else:
            is_storable = not re.search("[\0\ud800-\udfff]", text)
            assert reply.json()["code"] == ("invalid-arguments" if is_storable else "malformed")

    check()
    assert any(not text.isascii() for text in arrived)
