"""A connector's calls through an HTTP proxy."""

import time
from contextlib import closing

import pytest
from pydantic import ValidationError

from connectors import calls, vault
from connectors.kinds import parse_connector
from connectors.kinds.base import Call, Ending, Owner, Probe
from connectors.kinds.http import auth
from core import connections
from tests.connectors.counterparts.mcp import McpHttp
from tests.connectors.counterparts.stripe import Stripe
from tests.connectors.test_client_certificates import issued
from tests.harness.fixtures import CREDENTIAL
from tests.harness.network import MutualTls, Proxy, authority_pem
from tests.harness.receiver import answer
from tests.harness.services import free_port

pytestmark = pytest.mark.embedded


@pytest.fixture
def proxy(world):
    with closing(Proxy()) as proxy:
        yield proxy
        connections.idle.discard()
    auth._caches.clear()


def pay(seconds=20, **keys):
    spec = parse_connector({"name": "far", "kind": "http", **keys})
    sealed = vault.seal(
        spec, CREDENTIAL if spec.auth else None, issued("first").read() if spec.needs_certificate else None
    )
    call = Call({"method": "POST", "path": "/pay"}, {}, "id", time.monotonic() + seconds, owner=Owner(1))
    return calls.perform(spec, sealed, call)


def test_https_is_tunnelled_and_no_token_or_connection_serves_another_proxy(proxy):
    with closing(MutualTls()) as bank, closing(Proxy()) as other:
        bank.default = answer(body={"access_token": "sample-token"})
        keys = {"base_url": bank.url, "authority": authority_pem(), "client_certificate": True}
        keys["auth"] = {"type": "oauth2", "token_url": f"{bank.url}/token", "client_id": "a"}
        assert [pay(proxy=it.url, **keys).ending for it in (proxy, other)] == [Ending.SUCCEEDED] * 2
        assert [call.path for call in bank.calls] == ["/token", "/pay"] * 2
        target = bank.url.removeprefix("https://")
        assert (
            proxy.heads == other.heads == [f"CONNECT {target} HTTP/1.1\r\nHost: {target}\r\nUser-Agent: Secondkey"] * 2
        )


def test_http_is_sent_in_absolute_form(proxy, receiver):
    assert pay(base_url=receiver.url, proxy=f"{proxy.url}/").ending is Ending.SUCCEEDED
    assert (proxy.requests, len(receiver.calls)) == ([f"POST {receiver.url}/pay"], 1)


@pytest.mark.parametrize("kind", [Stripe, McpHttp])
def test_the_other_kinds_use_it(proxy, tmp_path, kind):
    with closing(kind(tmp_path)) as far:
        spec = parse_connector({"name": "far", **far.connector(), "proxy": proxy.url})
        sealed = vault.seal(spec, far.credential)
        assert calls.test(spec, sealed, Probe(time.monotonic() + 20)).ending is Ending.SUCCEEDED
        assert len(proxy.requests) >= 2
        direct = parse_connector({"name": "far", **far.connector()})
        assert "entered again" in calls.test(direct, sealed, Probe(time.monotonic() + 20)).error


def test_a_tunnel_that_does_not_open_has_sent_nothing(proxy):
    address = f"127.0.0.1:{free_port()}"
    cases = [
        (b"HTTP/1.1 407 No\r\n\r\n", Ending.REFUSED, "asks for a password"),
        (b"HTTP/1.1 403 No\r\nContent-Length: 2\r\n\r\nno", Ending.REFUSED, "403: it does not allow"),
        (b"HTTP/1.1 502 No\r\n\r\n", Ending.NOT_SENT, "502: it could not open"),
        (b"not HTTP\r\n\r\n", Ending.NOT_SENT, "no valid answer"),
    ]
    for proxy.reply, ending, words in cases:
        outcome = pay(base_url=f"https://{address}", proxy=proxy.url)
        assert (outcome.ending, outcome.is_misconfigured) == (ending, ending is Ending.REFUSED)
        assert words in outcome.error
    proxy.reply = cases[0][0]
    assert pay(base_url=f"http://{address}", proxy=proxy.url).is_misconfigured
    assert pay(base_url="https://[::1]", proxy=proxy.url).is_misconfigured
    assert proxy.requests[-1] == "CONNECT [::1]:443"
    proxy.reply = b"HTTP/1.1 200"
    outcome = pay(0.1, base_url=f"https://{address}", proxy=proxy.url)
    assert (outcome.ending, "time" in outcome.error) == (Ending.NOT_SENT, True)
    outcome = pay(base_url=f"http://{address}", proxy=f"http://{address}")
    assert (outcome.ending, outcome.error) == (Ending.NOT_SENT, "The proxy could not be reached.")


def test_a_credential_does_not_follow_a_new_proxy(proxy, world, bot, receiver, run_out):
    world.change("connectors", "shop", proxy=proxy.url)
    assert (run_out(bot.refund(1))["status"], proxy.requests, receiver.calls) == ("failed", [], [])


@pytest.mark.parametrize(("kind", "key"), [("http", "base_url"), ("mcp", "url"), ("stripe", "base_url")])
def test_plain_http_through_another_machine_must_be_allowed(kind, key):
    def is_refused(url, proxy, **keys):
        keys |= {} if kind == "stripe" else {"auth": {"type": "bearer"}}
        return any(parse_connector({"name": "far", "kind": kind, key: url, "proxy": proxy, **keys}).check_settings())

    assert is_refused("http://localhost", "http://proxy.example")
    assert is_refused("http://shop.example", "http://localhost:3128")
    assert not is_refused("http://localhost", "http://proxy.example", allow_plain_http=True)
    assert not is_refused("https://shop.example", "http://proxy.example")
    assert not is_refused("http://localhost", "http://[::1]:3128")


@pytest.mark.parametrize(
    ("url", "words"),
    [
        ("http://user:word@proxy.example", "needs a password is not supported"),
        ("https://proxy.example", "reached by http://"),
        ("socks5://proxy.example", "Expected an HTTP proxy"),
        ("proxy.example:3128", "Expected an HTTP proxy"),
        ("http://proxy.example/proxy.pac", "Expected an HTTP proxy"),
        ("http://proxy.example:99999", "out of range"),
    ],
)
def test_an_address_that_is_not_a_plain_http_proxys_is_refused(url, words):
    with pytest.raises(ValidationError, match=words):
        parse_connector({"name": "far", "kind": "stripe", "proxy": url})
