"""A worker that is out of files, threads or memory before it has sent a write tries again, in every kind."""

import os
import resource
import threading
import time
from contextlib import contextmanager

import pytest
import trustme

from connectors import calls, vault
from connectors.kinds import parse_connector
from connectors.kinds.base import Call, Ending
from core import sending, sockets, tls
from tests.connectors.test_every_kind import far  # noqa: F401
from tests.connectors.test_sql import guarded, sign_in  # noqa: F401
from tests.harness.receiver import answer


@contextmanager
def no_files(but=0):
    limits, free = resource.getrlimit(resource.RLIMIT_NOFILE), [os.dup(2) for _ in range(but)]
    for number in free:
        os.close(number)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(free, default=2) + 1, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, limits)


@contextmanager
def no_threads():
    """With a host's name, whose look-up needs one."""
    look_up = sockets.addresses_of

    def refuse(thread):
        raise RuntimeError("can't start new thread")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sockets, "addresses_of", lambda host, deadline: look_up("localhost", deadline))
        patch.setattr(threading.Thread, "start", refuse)
        yield


@contextmanager
def no_memory(after=lambda: None):
    """At the last moment before sending."""

    def fail():
        after()
        raise MemoryError

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sending, "begin", fail)
        yield


@pytest.fixture
def short_of(monkeypatch):
    """Each of the next calls meets one shortage, once its credential is open. Gives the list of their endings."""

    def short_of(*shortages):
        perform, waiting, endings = calls.perform, list(shortages), []

        def short(connector, sealed, call):
            if not waiting:
                return perform(connector, sealed, call)
            secret = vault.unseal(connector, sealed)
            with pytest.MonkeyPatch.context() as patch, waiting.pop(0):
                patch.setattr(calls, "unseal", lambda *_: secret)
                outcome = perform(connector, sealed, call)
            endings.append(outcome.ending)
            return outcome

        monkeypatch.setattr(calls, "perform", short)
        return endings

    return short_of


@pytest.mark.slow
def test_a_write_that_could_not_be_sent_is_sent_later(far, connect, bot, run_out, short_of):  # noqa: F811
    connect(far)
    shortages = [no_files(), *([] if far.programs else [no_threads()]), no_memory()]
    endings = short_of(*shortages)
    action = run_out(bot.propose("act", far.arguments("hello")))
    assert (endings, action["status"], far.effects()) == ([Ending.NOT_SENT] * len(shortages), "succeeded", ["hello"])


@pytest.mark.embedded
def test_a_token_that_could_not_be_fetched_is_fetched_later(world, bot, receiver, run_out, short_of):
    world.change("connectors", "shop", auth={"type": "oauth2", "token_url": f"{receiver.url}/short", "client_id": "a"})
    world.set_credential("shop", "client-secret")
    receiver.will(answer(body={"access_token": "sample-token"}))
    endings = short_of(no_files(), no_threads(), no_memory())
    assert (run_out(bot.refund(1))["status"], endings) == ("succeeded", [Ending.NOT_SENT] * 3)
    assert len(receiver.calls) == 2


@pytest.mark.embedded
def test_a_shortage_once_sending_has_begun_leaves_the_outcome_unknown(world, bot, run_out, short_of):
    world.change("connectors", "shop", idempotency_header=None)
    short_of(no_memory(after=sending.begin))
    assert run_out(bot.refund(1))["status"] == "unknown"


@pytest.mark.embedded
def test_a_credential_that_could_not_be_opened_sends_nothing(world, receiver):
    spec = parse_connector({"name": "c", "kind": "http", "base_url": receiver.url, "auth": {"type": "bearer"}})
    sealed, call = vault.seal(spec, "sample"), Call({"method": "POST", "path": "/"}, {}, "id", time.monotonic() + 20)
    with no_files():
        outcome = calls.perform(spec, sealed, call)
    assert (outcome.ending, receiver.calls) == (Ending.NOT_SENT, [])


@pytest.mark.embedded
def test_authorities_that_could_not_be_read_are_not_taken_for_none(tmp_path, monkeypatch):
    trustme.CA().cert_pem.write_to_path(tmp_path / "system.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "system.pem"))
    with no_files(), pytest.raises(OSError, match="open files"):
        tls.context()
    assert tls.context().cert_store_stats()["x509"] == 1


@pytest.mark.server
@pytest.mark.slow
def test_a_databases_certificate_is_not_blamed_for_a_lack_of_files(sign_in):  # noqa: F811
    assert sign_in().ending is Ending.SUCCEEDED
    for spare in (1, 2):
        with no_files(but=spare):
            outcome = sign_in()
        assert outcome.ending in (Ending.NOT_SENT, Ending.SUCCEEDED)
