import base64
import re
import secrets
import socket
import ssl
import time
from datetime import timedelta
from email.utils import format_datetime
from itertools import count
from urllib.parse import parse_qs

import pytest
import trustme
from django.utils import timezone

from connectors.kinds.http import auth
from connectors.scrubber import Scrubber
from core import outbound, tls
from core.connections import Route
from core.errors import Refusal
from tests.connectors.counterparts import spellings
from tests.harness.fixtures import CREDENTIAL
from tests.harness.receiver import Receiver, answer
from tests.review.test_entry_points import everything_stored

NO_USE = "Sending it again will not help until that changes."
pytestmark = pytest.mark.embedded
REFUND = {"method": "POST", "path": "/customers/{customer_id}/refunds"}


@pytest.fixture
def issuer(world):
    """A token endpoint, which the connector `shop` signs in to."""
    issuer, numbers = Receiver(), count(1)
    issuer.default = answer(body=lambda _: {"access_token": f"tok/en+{next(numbers)}-abcdef", "expires_in": 3600})
    issuer.auth = {"type": "oauth2", "token_url": f"{issuer.url}/token", "client_id": "a:b", "scope": "x y"}
    world.change("connectors", "shop", auth=issuer.auth)
    world.set_credential("shop", CREDENTIAL)
    yield issuer
    issuer.close()
    auth._caches.clear()


def bearers(receiver):
    return [call.headers["Authorization"].removeprefix("Bearer tok/en+")[0] for call in receiver.calls]


def test_a_token_is_fetched_once_and_again_before_it_runs_out(issuer, bot, receiver, run_out):
    issuer.will(answer(body={"access_token": "tok/en+0-abcdef", "token_type": "Bearer", "expires_in": "0.02"}))
    for amount in (1, 2, 3):
        assert run_out(bot.refund(amount))["status"] == "succeeded"
        time.sleep(0.02)
    assert bearers(receiver) == ["0", "1", "1"]
    asked = issuer.calls[0]
    assert parse_qs(asked.body.decode()) == {"grant_type": ["client_credentials"], "scope": ["x y"]}
    assert base64.b64decode(asked.headers["Authorization"].split()[1]).startswith(b"a%3Ab:live_Zq8%2Fx%2B")


def test_the_client_can_sign_in_by_the_body(issuer, world, bot, run_out):
    world.change("connectors", "shop", auth=issuer.auth | {"client_auth": "body"})
    world.set_credential("shop", CREDENTIAL)
    run_out(bot.refund(1))
    sent = parse_qs(issuer.calls[0].body.decode())
    assert (sent["client_id"], sent["client_secret"]) == (["a:b"], [CREDENTIAL])


@pytest.mark.parametrize(
    ("keys", "server", "sent"),
    [
        ({}, "HTTPS://Tools.Example:8443/Team/mcp?key=1", ["https://tools.example:8443/Team/mcp"]),
        ({}, "https://tools.example/", ["https://tools.example"]),
        ({"resource": "urn:sample:tools"}, "https://tools.example/mcp", ["urn:sample:tools"]),
        ({"resource": "none"}, "https://tools.example/mcp", None),
    ],
)
def test_a_token_is_asked_for_with_its_resource_and_the_urls_query(receiver, keys, server, sent):
    receiver.default = answer(body={"access_token": "token-1"})
    client = auth.Auth(type="oauth2", token_url=f"{receiver.url}/token?p=a%20b", client_id="a", **keys)
    client.with_default_resource(server).value(server, Scrubber(), deadline=time.monotonic() + 20, route=Route())
    (asked,) = receiver.calls
    assert (asked.path, parse_qs(asked.body.decode()).get("resource")) == ("/token?p=a%20b", sent)


@pytest.mark.parametrize(("second", "status"), [(200, "succeeded"), (401, "failed")])
def test_a_refused_token_is_replaced_once(issuer, bot, receiver, run_out, second, status):
    receiver.will(answer(401), answer(second))
    assert (run_out(bot.refund(1))["status"], bearers(receiver)) == (status, ["1", "2"])


def test_a_new_secret_does_not_use_the_old_token(issuer, world, bot, receiver, run_out):
    run_out(bot.refund(1))
    world.set_credential("shop", "another-secret")
    run_out(bot.refund(2))
    assert bearers(receiver) == ["1", "2"]


def test_an_echoed_token_is_kept_nowhere(issuer, bot, receiver, run_out):
    forms = spellings("tok/en+1-abcdef")
    receiver.default = answer(body=forms)
    assert [run_out(bot.refund(amount))["result"]["body"] for amount in (1, 2)] == [["[redacted]"] * 3] * 2
    assert not any(form in everything_stored() for form in forms)


@pytest.mark.parametrize(
    ("response", "tries", "words"),
    [
        (answer(401, {"error": "invalid_client", "error_description": CREDENTIAL}), 1, "401 (invalid_client)"),
        (answer(302, headers={"Location": "/elsewhere"}), 1, "answered 302"),
        (answer(body={"access_token": "a\r\nX: y"}), 1, "no bearer token"),
        (answer(body=b"<html>"), 1, "no bearer token"),
        (answer(400, {"error": "invalid_target"}), 1, "400 (invalid_target)"),
        (answer(408), 6, "answered 408"),
        (answer(503), 6, "answered 503"),
    ],
)
def test_without_a_token_a_write_fails_unsent(issuer, bot, receiver, run_out, response, tries, words):
    issuer.default = response
    action = run_out(bot.refund(1))
    assert (action["status"], len(issuer.calls), receiver.calls) == ("failed", tries, [])
    assert words in action["error"]["message"]


def test_another_token_url_does_not_get_the_secret(issuer, world, bot, receiver, run_out):
    world.change("connectors", "shop", auth=issuer.auth | {"token_url": f"{receiver.url}/token"})
    assert (run_out(bot.refund(1))["status"], receiver.calls, issuer.calls) == ("failed", [], [])


def test_fixed_values_a_query_and_a_form_are_sent_as_the_page_shows(world, bot, reviewer, receiver):
    shape = {"body": "form", "query": ["notify", "v"], "fixed": {"v": 2, "mode": "a&b"}}
    world.change("tools", "refund", request=REFUND | shape)
    action = bot.refund(45_000)
    assert "mode (fixed)" in reviewer.page(action)
    reviewer.approve(action)
    world.work()
    (call,) = receiver.calls
    assert (call.path, call.body) == ("/api/customers/c-1/refunds?notify=true&v=2", b"amount=45000&mode=a%26b")
    assert call.headers["Content-Type"] == "application/x-www-form-urlencoded"


@pytest.mark.parametrize(
    ("shape", "needs", "refused", "accepted"),
    [
        ({"method": "DELETE"}, {"required": ["ids"]}, [[], "", [""]], [0, ["a"]]),
        ({"method": "DELETE"}, {"anyOf": [{"required": ["ids"]}, {"required": ["all"]}]}, [[]], [["a"]]),
        ({"method": "DELETE"}, {}, [], [[], ""]),
        ({"method": "POST", "query": ["ids"]}, {"required": ["ids"]}, [[]], [["a"]]),
        ({"method": "POST", "body": "form"}, {"required": ["ids"]}, [[]], [""]),
        ({"method": "POST"}, {"required": ["ids"]}, [], [[], ""]),
    ],
)
def test_a_required_argument_that_would_vanish_is_refused(world, bot, shape, needs, refused, accepted):
    parameters = {"type": "object", "properties": {"ids": {}, "all": {}, "tags": {"default": []}}, **needs}
    world.change("tools", "send_message", parameters=parameters, request={"path": "/items", **shape}, summary="")
    statuses = [bot.send("send_message", {"ids": value}).status_code for value in (*refused, *accepted)]
    assert statuses == [422] * len(refused) + [201] * len(accepted)


@pytest.mark.parametrize("name", ["dry_run", "DRY_RUN", "dry_run[]", "dry_run.x", "dry run", "dryRun"])
def test_no_argument_overrides_a_fixed_value(world, bot, name):
    request = {"method": "POST", "path": "/m", "fixed": {"dry_run": True}}
    world.change("tools", "send_message", parameters={"type": "object"}, request=request, summary="")
    assert bot.send("send_message", {name: False}).json()["code"] == "invalid-arguments"
    assert bot.send("send_message", {"other": False}).status_code == 201


@pytest.mark.parametrize(
    ("shape", "cause"),
    [
        ({"fixed": {"amount": 1}}, "could override a fixed value"),
        ({"fixed": {"customer_id": 1}}, "already in the path"),
        ({"query": ["notfy"]}, "Did you mean 'notify'"),
        ({"slashes": ["customer"]}, "Did you mean 'customer_id'"),
        ({"method": "GET", "body": "form"}, "has no body"),
    ],
)
def test_a_request_that_could_not_mean_what_it_says_is_refused(world, shape, cause):
    with pytest.raises(Refusal, match=cause):
        world.change("tools", "refund", request=REFUND | shape)


def test_only_the_named_authority_is_trusted_and_the_credential_is_bound_to_it(world, bot, run_out, settings):
    settings.RETRY_PAUSES = ()
    ours, theirs, secure = trustme.CA(), trustme.CA(), Receiver()
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    ours.issue_cert("127.0.0.1").configure_cert(context)
    secure.get_request = lambda: (context.wrap_socket(secure.socket.accept()[0], server_side=True), ("", 0))
    amounts, outcomes = count(1), []
    for authority in (None, theirs, ours):
        pem = authority and authority.cert_pem.bytes().decode()
        world.change("connectors", "shop", base_url=secure.url.replace("http", "https"), authority=pem)
        assert "entered again" in run_out(bot.refund(next(amounts)))["error"]["message"]
        world.set_credential("shop", CREDENTIAL)
        outcomes.append(run_out(bot.refund(next(amounts)))["error"])
    secure.close()
    unverified = {"code": "not-sent", "message": f"The receiver's TLS certificate could not be verified. {NO_USE}"}
    assert (outcomes, len(secure.calls)) == ([unverified, unverified, None], 1)
    for text, cause in (
        ("/etc/ca.pem", "text of a certificate"),
        (ours.private_key_pem.bytes().decode(), "private key"),
    ):
        with pytest.raises(Refusal, match=cause):
            world.change("connectors", "shop", authority=text)


def test_a_fault_of_the_settings_is_not_retried_and_opens_the_breaker(world, bot, receiver):
    world.change("connectors", "shop", base_url=receiver.url.replace("http", "https"), break_after=1)
    world.set_credential("shop", CREDENTIAL)
    first = bot.refund(1)
    world.work()
    second = bot.refund(2)
    world.work()
    assert bot.read(first)["error"]["message"] == f"The receiver does not speak TLS on that port. {NO_USE}"
    assert (bot.status(first), bot.status(second)) == ("failed", "approved")


@pytest.mark.parametrize("status", [429, 503])
@pytest.mark.parametrize("as_date", [False, True])
def test_retry_after_is_waited_out(world, bot, receiver, later, status, as_date):
    moment = format_datetime(timezone.now() + timedelta(seconds=120), usegmt=True)
    receiver.will(answer(status, headers={"Retry-After": moment if as_date else 120}))
    action = bot.refund(1)
    for seconds, calls in ((0, 1), (110, 1), (11, 2)):
        later(seconds=seconds)
        world.work()
        assert len(receiver.calls) == calls
    assert bot.status(action) == "succeeded"


@pytest.mark.parametrize(
    ("status", "header", "ending"),
    [(429, "999999999", "failed"), (503, "7200", "unknown"), (400, "1", "failed")],
)
def test_retry_after_never_stretches_a_retry_past_what_is_safe(bot, receiver, run_out, status, header, ending):
    receiver.will(answer(status, headers={"Retry-After": header}))
    assert (run_out(bot.refund(1))["status"], len(receiver.calls)) == (ending, 1)


def test_the_cap_on_a_reply_is_the_connectors(world, bot, receiver, run_out):
    world.change("connectors", "shop", max_reply_bytes=4096)
    receiver.will(answer(body=b"x" * 4096), answer(body=b"x" * 4097))
    assert ["truncated" in run_out(bot.refund(amount))["result"] for amount in (1, 2)] == [False, True]


def test_a_long_token_costs_no_long_pattern_until_it_is_echoed(monkeypatch):
    token, scrubber, sizes = secrets.token_urlsafe(300), Scrubber(), []
    scrubber.learn(token)
    monkeypatch.setattr(re, "compile", lambda text, make=re.compile: sizes.append(len(text)) or make(text))
    assert (scrubber.text("harmless"), max(sizes) < 20_000) == ("harmless", True)
    assert scrubber.value([*spellings(token), token.encode().hex()]) == ["[redacted]"] * 4


def test_a_credential_in_a_tuple_is_scrubbed():
    scrubber = Scrubber()
    scrubber.learn(CREDENTIAL)
    assert scrubber.value({"rows": [(1, CREDENTIAL)]}) == {"rows": [[1, "[redacted]"]]}


def test_a_call_over_http_does_not_make_other_kinds_offer_http():
    """Some mail servers end a handshake in which another protocol is offered."""
    ours, secure = trustme.CA(), Receiver()
    pem, context = ours.cert_pem.bytes().decode(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    ours.issue_cert("127.0.0.1").configure_cert(context)
    context.set_alpn_protocols(["http/1.1"])
    secure.get_request = lambda: (context.wrap_socket(secure.socket.accept()[0], server_side=True), ("", 0))
    url = secure.url.replace("http", "https")
    outbound.request("GET", url, headers={}, body=None, deadline=time.monotonic() + 20, route=Route(pem))
    with tls.context(pem).wrap_socket(
        socket.create_connection(secure.server_address), server_hostname="127.0.0.1"
    ) as it:
        agreed = it.selected_alpn_protocol()
    secure.close()
    assert agreed is None
