"""A credential goes over http:// only to loopback, unless its connector says otherwise."""

import json
import socket

import pytest
from pydantic import ValidationError

from connectors.kinds import parse_connector, parts
from connectors.models import Connector, JobKind
from policies.file.loading import InvalidFile
from policies.file.writer import to_yaml
from policies.versions import current_items
from secondkey.cli import connectors
from secondkey.cli.arguments import build_parser
from secondkey.maintenance.doctor import setup
from tests.admin.forms import address_of, fields_of, submit, words_of
from tests.connectors.counterparts.mcp import McpHttp
from tests.harness.fixtures import CREDENTIAL

pytestmark = pytest.mark.embedded

FAR = "far.example"
BEARER = {"type": "bearer"}


@pytest.fixture(autouse=True)
def far(monkeypatch):
    """Gives a loopback address under a name that is not loopback. The name is never looked up."""
    look_up = socket.getaddrinfo

    def resolve(host, *rest, **options):
        return look_up("127.0.0.1" if host in (FAR, FAR.encode()) else host, *rest, **options)

    monkeypatch.setattr(socket, "getaddrinfo", resolve)
    return lambda url: url.replace("127.0.0.1", FAR)


@pytest.fixture
def earlier_release(monkeypatch):
    """It had no such check."""

    def store(change):
        with monkeypatch.context() as patch:
            patch.setattr(parts, "is_loopback", lambda host: True)
            return change()

    return store


def oauth(url):
    return {"type": "oauth2", "token_url": url, "client_id": "sample"}


def faults(kind, **keys):
    return [problem.path for problem in parse_connector({"name": "far", "kind": kind, **keys}).check_settings()]


def test_loopback_is_localhost_or_a_loopback_address_written_out():
    near = ["localhost", "LocalHost:8000", "127.0.0.1", "127.8.9.10:81", "[::1]:81", "[0::1]", "[::ffff:127.0.0.1]"]
    others = ["localhost.example", "a.localhost", "localhost.", "127.0.0.1.example", "127.1", "0.0.0.0", "[::]"]
    others += ["10.0.0.1", "shop", "host.docker.internal", "[::ffff:10.0.0.1]"]
    assert [it for it in near + others if parts.is_plain_http(f"HTTP://{it}/127.0.0.1")] == others


@pytest.mark.parametrize(("kind", "key"), [("http", "base_url"), ("mcp", "url")])
def test_every_address_that_gets_a_secret_or_a_token_is_checked(kind, key):
    plain, secure = f"http://{FAR}", f"https://{FAR}"
    assert faults(kind, **{key: plain}) == faults(kind, **{key: secure}, auth=oauth(secure)) == []
    for auth in (BEARER, {"type": "basic"}, {"type": "header", "name": "X-Key"}, oauth(secure)):
        assert faults(kind, **{key: plain}, auth=auth) == [(key,)]
    for url in (secure, "http://localhost"):
        assert faults(kind, **{key: url}, auth=oauth(plain)) == [("auth", "token_url")]
    assert faults(kind, **{key: plain}, auth=oauth(plain), allow_plain_http=True) == []


def test_allow_plain_http_applies_to_stripe_and_is_refused_for_a_program():
    assert faults("stripe", base_url=f"http://{FAR}") == [("base_url",)]
    assert faults("stripe", base_url=f"http://{FAR}", allow_plain_http=True) == []
    with pytest.raises(ValidationError, match="no effect without 'url'"):
        faults("mcp", program="/bin/true", allow_plain_http=True)


def test_a_file_and_the_admin_refuse_it_until_it_is_allowed(world, admin, receiver, far):
    url, page = far(receiver.url), address_of(Connector.objects.get(name="shop"))
    with pytest.raises(InvalidFile, match=r"base_url.*allow_plain_http: true"):
        world.change("connectors", "shop", base_url=url)
    refused = submit(admin, page, {"base_url": url})
    assert 'href="#id_allow_plain_http"' in refused.context["adminform"].form.errors["base_url"][0]

    assert submit(admin, page, {"base_url": url, "allow_plain_http": "on"}).status_code == 302
    assert fields_of(admin.get(page))["allow_plain_http"] == ["on"]
    exported = to_yaml(current_items())
    assert ("allow_plain_http: true" in exported, world.apply(exported).changes) == (True, [])
    assert "or tick Allow plain HTTP" in words_of(submit(admin, page, {"allow_plain_http": []}))


def test_a_stored_one_sends_nothing_and_goes_on_as_it_was_once_allowed(
    world, bot, admin, reviewer, receiver, far, earlier_release, probe, capsys
):
    def set_up():
        world.change("connectors", "shop", base_url=far(f"{receiver.url}/api"))
        world.set_credential("shop", CREDENTIAL)
        return bot.refund(45_000, "waits"), bot.propose("get_order", {"order_id": "o-1"})

    pending, approved = earlier_release(set_up)
    assert world.apply().changes == []
    world.change("connectors", "mailer", timeout="9s")
    world.work()
    refused = bot.send("get_order", {"order_id": "o-2"}).json()
    assert (parts.PLAIN_HTTP in refused["detail"], FAR in json.dumps(refused)) == (True, False)
    assert (bot.status(pending), bot.status(approved)) == ("pending", "cancelled")
    assert probe("shop").error == probe("shop", secret="sample-new").error == f"Nothing was sent. {parts.PLAIN_HTTP}"
    assert receiver.calls == []

    connectors.show(build_parser().parse_args(["connector", "list"]))
    messages = [capsys.readouterr().out, " ".join(it.message for it in setup.policy())]
    messages += [words_of(admin.get(page)) for page in ("/admin/", "/admin/connectors/connector/")]
    assert ["would cross the network unencrypted" in it for it in messages] == [True] * 4
    with pytest.raises(InvalidFile, match="unencrypted"):
        world.change("connectors", "shop", timeout="9s")

    assert world.change("connectors", "shop", allow_plain_http=True).cancelled == 0
    reviewer.approve(pending)
    world.work()
    assert bot.status(pending) == "succeeded"
    assert [it.headers["Authorization"] for it in receiver.calls] == [f"Bearer {CREDENTIAL}"]


def test_a_stored_mcp_server_is_not_asked_for_its_tools_until_allowed(world, far, earlier_release, probe, tmp_path):
    server = McpHttp(tmp_path)
    try:
        earlier_release(lambda: world.add("connectors", name="far", kind="mcp", url=far(server.url), auth=BEARER))
        world.set_credential("far", server.credential)
        assert (probe(task=JobKind.DISCOVER).error, server.seen) == (f"Nothing was sent. {parts.PLAIN_HTTP}", [])
        world.change("connectors", "far", allow_plain_http=True)
        probe(task=JobKind.DISCOVER)
        assert server.seen
    finally:
        server.close()
