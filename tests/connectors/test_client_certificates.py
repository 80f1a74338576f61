"""Mutual TLS: entering a certificate, presenting it, and keeping its key secret."""

import io
import ssl
import time
from contextlib import closing
from datetime import timedelta
from functools import cache
from urllib.parse import parse_qs

import pytest
import trustme
from cryptography import x509
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.serialization import (
    BestAvailableEncryption,
    Encoding,
    NoEncryption,
    PrivateFormat,
    pkcs12,
)
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone
from pydantic import ValidationError

from audit.actors import COMMAND_LINE
from connectors import calls, vault
from connectors.kinds import parse_connector
from connectors.kinds.base import Call, Ending, Probe
from connectors.kinds.http import auth
from connectors.models import Errand
from core import certificates, connections
from secondkey.maintenance import vault_rotation
from secondkey.maintenance.doctor import setup
from tests.admin.forms import address_of, submit, words_of
from tests.connectors.counterparts.mcp import McpHttp
from tests.connectors.test_rotation_and_tests import vault_file  # noqa: F401
from tests.evidence.conftest import command  # noqa: F401
from tests.harness.fixtures import CREDENTIAL
from tests.harness.network import MutualTls, authority, authority_pem
from tests.harness.receiver import answer, drop
from tests.review.test_entry_points import everything_stored

pytestmark = pytest.mark.embedded
PHRASE = "sample phrasé".encode()


class Issued:
    """By an intermediate authority, so the server needs the whole chain."""

    def __init__(self, name, by=None, **dates):
        made = (by or authority()).create_child_ca().issue_cert("client.example", common_name=name, **dates)
        self.own, self.issuer = (it.bytes() for it in made.cert_chain_pems)
        self.chain, self.key = self.own + self.issuer, made.private_key_pem.bytes()
        self.both = self.chain + self.key

    def key_as(self, encoding=Encoding.PEM, form=PrivateFormat.PKCS8, encryption=NoEncryption()):  # noqa: B008
        return serialization.load_pem_private_key(self.key, None).private_bytes(encoding, form, encryption)

    def pkcs12(self, passphrase=PHRASE):
        own, issuer = x509.load_pem_x509_certificates(self.chain)
        encryption = BestAvailableEncryption(passphrase) if passphrase else NoEncryption()
        key = serialization.load_pem_private_key(self.key, None)
        return pkcs12.serialize_key_and_certificates(None, key, own, [issuer], encryption)

    def read(self):
        return read(self.both)


issued = cache(Issued)


def read(file, key=None, passphrase=b""):
    return certificates.read(file, key, passphrase, now=timezone.now())


def test_every_usual_form_gives_the_same_certificate():
    it, locked = issued("first"), BestAvailableEncryption(PHRASE)
    forms = [
        (it.chain, it.key),
        (it.key + it.issuer + it.own + issued("second").own,),
        (b"\xef\xbb\xbf" + it.both.replace(b"\n", b"\r\n"),),
        (b"Bag Attributes\n    localKeyID: 01\n" + it.chain + b"Key Attributes: <No Attributes>\n" + it.key_as(),),
        (it.chain, it.key_as(Encoding.DER)),
        (it.chain, it.key, b"not needed"),
        (it.chain + it.key_as(encryption=locked), None, PHRASE),
        (it.chain, it.key_as(form=PrivateFormat.TraditionalOpenSSL, encryption=locked), PHRASE),
        (it.pkcs12(), None, PHRASE),
        (it.pkcs12(b""),),
    ]
    assert [read(*form) for form in forms] == [it.read()] * len(forms)
    assert (it.read().chain, "PRIVATE" in repr(it.read())) == (it.chain.decode(), False)
    assert read(ssl.PEM_cert_to_DER_cert(it.own.decode()), it.key).chain == it.own.decode()


def test_a_file_that_cannot_be_used_is_refused_with_its_cause():
    it, now, day = issued("first"), timezone.now(), timedelta(days=1)
    locked = it.key_as(encryption=BestAvailableEncryption(PHRASE))
    forms = {
        "does not match": (it.chain, issued("second").key),
        "holds no private key": (it.chain,),
        "holds no valid certificate": (it.key, it.chain),
        "No valid private key": (it.chain, it.chain),
        "not PEM, DER or PKCS#12": (b"",),
        "encrypted, and needs its passphrase": (it.chain, locked),
        "does not open the private key": (it.chain, locked, b"wrong"),
        "file needs its passphrase": (it.pkcs12(),),
        "does not open the PKCS#12": (it.pkcs12(), None, b"wrong"),
        "cannot hold a NUL": (it.pkcs12(), None, "sample".encode("utf-16")),
        "is damaged": (ssl.PEM_cert_to_DER_cert(it.own.decode()).replace(b"first", b"fir\xff\xff"), it.key),
        "expired on": (Issued("old", not_after=now - day).both,),
        "not valid until": (Issued("early", not_before=now + day).both,),
        "256 KiB at most": (it.both + b" " * certificates.MAX_FILE_BYTES,),
    }
    for words, form in forms.items():
        with pytest.raises(certificates.UnusableCertificate, match=words):
            read(*form)


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"kind": "http", "base_url": "http://127.0.0.1", "client_certificate": True}, "only to an https"),
        ({"kind": "mcp", "program": "/bin/true", "client_certificate": True}, "no effect without 'url'"),
        (
            {
                "kind": "mcp",
                "url": "https://a.example",
                "auth": {
                    "type": "oauth2",
                    "token_url": "https://a.example",
                    "client_id": "a",
                    "client_auth": "certificate",
                },
            },
            "needs `client_certificate: true`",
        ),
    ],
)
def test_a_certificate_that_would_never_be_presented_is_refused(keys, words):
    with pytest.raises(ValidationError, match=words):
        parse_connector({"name": "far", **keys})


@pytest.fixture
def bank(world):
    """The connector `shop` reaches it, and has its secret but no certificate yet."""
    with closing(MutualTls()) as bank:
        keys = {"base_url": bank.url, "authority": authority_pem(), "client_certificate": True, "test_path": "/me"}
        world.change("connectors", "shop", **keys)
        world.set_credential("shop", CREDENTIAL)
        yield bank
        connections.idle.discard()
    auth._caches.clear()


def present(certificate):
    vault.set_credential(connector=vault.connector_named("shop"), certificate=certificate.read(), actor=COMMAND_LINE)


def sign_in_by_oauth(world, bank, **keys):
    world.change(
        "connectors", "shop", auth={"type": "oauth2", "token_url": f"{bank.url}/token", "client_id": "a", **keys}
    )
    bank.default = answer(
        body=lambda call: {"access_token": f"token-{len(bank.calls)}"} if call.path == "/token" else {}
    )


def test_a_new_certificate_shares_no_token_or_connection_with_the_old(world, bank, bot, run_out):
    sign_in_by_oauth(world, bank)
    world.set_credential("shop", CREDENTIAL)
    for amount, name in enumerate(("first", "second"), 1):
        present(issued(name))
        assert run_out(bot.refund(amount))["status"] == "succeeded"
    assert bank.clients == ["first", "first", "second", "second"]
    assert [call.headers["Authorization"] for call in bank.calls[1::2]] == ["Bearer token-1", "Bearer token-3"]


def test_an_oauth_client_can_have_a_certificate_and_no_secret(world, bank, bot, run_out):
    sign_in_by_oauth(world, bank, client_auth="certificate")
    present(issued("first"))
    assert run_out(bot.refund(1))["status"] == "succeeded"
    asked = bank.calls[0]
    assert (set(parse_qs(asked.body.decode())), asked.headers["Authorization"]) == ({"grant_type", "client_id"}, None)
    present(issued("second"))
    bank.will(answer(400, b"<html>The SSL certificate error"))
    assert "refuse a client certificate that way" in run_out(bot.refund(2))["error"]["message"]


@pytest.mark.parametrize("version", [ssl.TLSVersion.TLSv1_2, ssl.TLSVersion.TLSv1_3])
def test_a_refused_certificate_is_a_fault_in_the_set_up_and_never_unknown(world, bank, version):
    bank.context.maximum_version = version
    stranger = Issued("stranger", trustme.CA()).read()
    for certificate, size in ((stranger, 1), (stranger, 5_000_000), (None, 1)):
        keys = {"base_url": bank.url, "authority": authority_pem(), "client_certificate": bool(certificate)}
        spec = parse_connector({"name": "far", "kind": "http", **keys})
        call = Call({"method": "POST", "path": "/pay"}, {"note": "x" * size}, "id", time.monotonic() + 20)
        outcome = calls.perform(spec, vault.seal(spec, None, certificate), call)
        assert (outcome.ending, outcome.is_misconfigured, bank.calls) == (Ending.REFUSED, True, [])
        assert ("refused the client certificate" if certificate else "a client certificate") in outcome.error


def test_a_lost_reply_is_not_sent_again_under_another_certificate(world, bank, bot, run_out, later):
    present(issued("first"))
    bank.will(drop)
    action = bot.refund(1)
    world.work()
    later(seconds=1)
    present(issued("second"))
    assert (run_out(action)["status"], len(bank.calls)) == ("unknown", 1)


def test_an_mcp_server_gets_it_too(world, tmp_path):
    authority().issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(tmp_path / "server.pem")
    with closing(McpHttp(tmp_path, tmp_path / "server.pem")) as far:
        authority().configure_trust(far._server.config.ssl)
        far._server.config.ssl.verify_mode = ssl.CERT_REQUIRED
        spec = parse_connector(
            {"name": "far", **far.connector(), "authority": authority_pem(), "client_certificate": True}
        )
        sealed = vault.seal(spec, far.credential, issued("first").read())
        assert calls.test(spec, sealed, Probe(time.monotonic() + 20)).ending is Ending.SUCCEEDED


def test_the_key_is_kept_nowhere_even_if_the_receiver_returns_it(bank, bot, run_out, command):  # noqa: F811
    present(it := issued("first"))
    lines = it.key_as().decode().splitlines()[1:-1]
    bank.default = answer(body=[it.key.decode(), it.key_as().decode().replace("\n", "\r\n"), "".join(lines)])
    assert "[redacted]" in run_out(bot.refund(1))["result"]["body"][0]
    stored = everything_stored() + command("export")
    assert not any(line[:-2] in stored for line in lines + it.key.decode().splitlines()[1:-1])


@pytest.fixture
def enter(command, tmp_path, monkeypatch):  # noqa: F811
    def enter(*flags, stdin="", run=command, **files):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        for name, content in files.items():
            (tmp_path / name).write_bytes(content)
            flags += (f"--{name.replace('_', '-')}", tmp_path / name)
        return run("credential", "set", "shop", *flags)

    enter.refused = lambda *flags, **more: enter(*flags, run=command.refused, **more)
    return enter


def test_the_command_replaces_either_part_or_both_and_tries_them_first(
    bank, bot, run_out, enter, settings, monkeypatch
):
    monkeypatch.setattr("secondkey.base.addresses.is_being_served", lambda: False)
    first, second = issued("first"), issued("second")
    assert "has no client certificate yet" in run_out(bot.refund(1))["error"]["message"]
    assert "(first, valid until" in enter("--test", certificate=first.chain, key=first.key)
    assert "refused the client certificate" in enter.refused("--test", certificate=Issued("x", trustme.CA()).both)
    bank.will(answer(400))
    assert "refuse a client certificate that way" in enter.refused("--test", certificate=second.both)
    assert "--passphrase-file" in enter.refused(certificate=second.pkcs12(), stdin="not-stored")
    assert "go with --certificate" in enter.refused(key=second.key)
    enter("--test", stdin="second-secret")
    enter(certificate=second.pkcs12(), passphrase_file=PHRASE + b"\r\n", stdin="third-secret\n")
    assert run_out(bot.refund(2))["status"] == "succeeded"
    secrets = [call.headers["Authorization"].removeprefix("Bearer ") for call in bank.calls]
    assert secrets == [CREDENTIAL, CREDENTIAL, "second-secret", "third-secret"]
    assert bank.clients == ["first", "second", "first", "second"]
    assert set(Errand.objects.values_list("candidate", "candidate_certificate")) == {(None, None)}


def test_doctor_says_when_it_is_missing_due_expired_or_stale(world, bank, bot, run_out, later):
    def findings():
        return " ".join(f"{it.message} {it.fix}" for it in setup.policy() if "certificate" in it.message)

    assert "no client certificate yet. Run: secondkey credential set shop --certificate FILE" in findings()
    present(Issued("short", not_after=timezone.now() + timedelta(days=31)))
    assert findings() == ""
    later(days=2)
    assert "expires on" in findings()
    later(days=30)
    assert ("expired on" in findings(), "expired on" in run_out(bot.refund(1))["error"]["message"]) == (True, True)
    present(issued("first"))
    world.change("connectors", "shop", base_url=f"{bank.url}/other")
    world.set_credential("shop", CREDENTIAL)
    assert "certificate must be entered again" in findings()
    assert (run_out(bot.refund(2))["status"], bank.clients) == ("failed", [])


@pytest.mark.both_modes
def test_it_outlasts_the_vault_key(vault_file, bank, bot, run_out):  # noqa: F811
    present(issued("first"))
    vault_rotation.stage()
    assert vault_rotation.rotate(actor=COMMAND_LINE).count == 2
    vault_rotation.retire(actor=COMMAND_LINE)
    assert run_out(bot.refund(1))["status"] == "succeeded"


def test_the_admin_takes_the_files_and_names_what_is_wrong(bank, admin, bot, run_out):
    address, it = address_of(vault.connector_named("shop")), issued("<b>first</b>")
    page = admin.get(address)

    def save(once, passphrase="", **files):
        files = {name: SimpleUploadedFile("sample", content) for name, content in files.items()}
        return submit(admin, address, {"once": once, "certificate_passphrase": passphrase, **files}, page=page)

    assert "has no client certificate yet" in words_of(page)
    assert "does not match" in words_of(save("1", certificate=it.chain, certificate_key=issued("second").key))
    refused = save("1", certificate_key=it.key).context["adminform"].form
    assert refused.errors["certificate"] == ["Choose the certificate together with its key."]
    assert save("1", PHRASE.decode(), certificate=it.pkcs12()).status_code == 302
    # Another file is not a repeat of that form, and the page that it comes from is now out of date.
    assert "Choose it again" in words_of(save("1", PHRASE.decode(), certificate=issued("second").both))
    assert "Certificate of <b>first</b>," in words_of(admin.get(address))
    assert (run_out(bot.refund(1))["status"], bank.clients) == ("succeeded", ["<b>first</b>"])
