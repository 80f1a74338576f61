"""Connection tests, and replacing credentials and the vault key."""

import json
import shutil

import pytest
from django.db import connection

from audit.actors import COMMAND_LINE
from connectors import jobs
from connectors.models import Connector, Errand, JobKind
from core import keyring
from notifications import secrets
from notifications.models import Channel, ChannelKind
from secondkey.maintenance import vault_rotation
from tests.admin.forms import words_of
from tests.harness.fixtures import CREDENTIAL, PASSWORD, policy_text
from tests.harness.receiver import answer, drop
from tests.review.test_entry_points import everything_stored


def test_the_admin_asks_and_a_worker_calls(world, admin, receiver):
    world.change("connectors", "shop", test_path="/me")
    address = f"/admin/connectors/connector/{Connector.objects.get(name='shop').pk}/test/"
    assert admin.get(address).status_code == 405
    page = admin.post(address).url
    assert (admin.get(page)["Refresh"], receiver.calls) == ("1", [])
    world.work()
    assert "It works. GET /me answered 200." in words_of(admin.get(page))
    assert [(it.method, it.path) for it in receiver.calls] == [("GET", "/api/me")]
    receiver.will(answer(401, {"sent": CREDENTIAL}))
    page = admin.post(address).url
    world.work()
    assert "It failed. The receiver answered 401." in words_of(admin.get(page))
    assert CREDENTIAL not in everything_stored()


def test_a_test_that_no_worker_takes_says_so_and_is_never_run(world, receiver, later):
    job = jobs.submit(connector=Connector.objects.get(name="shop"), task=JobKind.TEST, actor=COMMAND_LINE, secret="new")
    later(seconds=16)
    world.work()
    assert (jobs.refresh(job).error, receiver.calls) == ("No worker took it. Is one running?", [])
    assert Errand.objects.get().candidate is None


@pytest.fixture
def vault_file(world, settings, tmp_path):
    """A copy, so that other tests keep their key."""
    settings.KEY_FILES = settings.KEY_FILES | {
        "vault": shutil.copy(settings.KEY_FILES["vault"], tmp_path / "vault.key")
    }
    return tmp_path / "vault.key"


def test_a_new_vault_key_opens_everything_and_leaves_retries_alone(vault_file, world, bot, receiver, run_out):
    channel = Channel(name="hook", kind=ChannelKind.WEBHOOK, url=receiver.url)
    secrets.seal(channel, "whsec_abc")
    channel.save()
    receiver.will(drop)
    action, old = bot.refund(1), vault_file.read_text()
    world.work()
    assert [vault_rotation.stage(), vault_rotation.stage()] == [True, False]
    assert vault_rotation.retire(actor=COMMAND_LINE) == 0
    assert vault_rotation.rotate(actor=COMMAND_LINE).count == 2
    channel.save()  # As a form that was loaded before the rotation would.
    assert vault_rotation.retire(actor=COMMAND_LINE) == 1
    assert (old.strip() in vault_file.read_text(), vault_file.stat().st_mode & 0o777) == (False, 0o600)
    assert (run_out(action)["status"], secrets.unseal(Channel.objects.get())) == ("succeeded", "whsec_abc")


def test_a_worker_with_an_old_key_file_sends_nothing_and_fails_nothing(vault_file, world, bot, receiver, run_out):
    with pytest.raises(keyring.KeyProblem, match="vault stage"):
        vault_rotation.rotate(actor=COMMAND_LINE)
    old = vault_file.read_text()
    vault_rotation.stage()
    vault_rotation.rotate(actor=COMMAND_LINE)
    both, action = vault_file.read_text(), bot.refund(1)
    vault_file.write_text(old)
    world.work()
    assert (bot.status(action), receiver.calls) == ("running", [])
    vault_file.write_text(both)
    assert run_out(action)["status"] == "succeeded"


def test_both_are_replaced_under_a_running_server_with_no_action_lost(stopped_site, receiver):
    stopped_site.apply(policy_text(receiver).replace("    auth:", "    test_path: /me\n    auth:"))
    site, valid = stopped_site.start(), {f"Bearer {CREDENTIAL}", "Bearer second-secret"}
    receiver.default = lambda handler, call: answer(200 if call.headers["Authorization"] in valid else 401)(
        handler, call
    )
    bot, reviewer = site.agent(), site.sign_in("reviewer", PASSWORD)
    waiting = bot.refund(45_000, "waiting")
    without_the_key = {"SECONDKEY_VAULT_KEY_FILE": "no-such-file"}
    assert "shop works" in site.run("connector", "test", "shop", env=without_the_key).stdout
    refused = site.run("credential", "set", "shop", "--test", stdin="mistyped", check=False)
    assert (refused.returncode, "401" in refused.stderr, "not changed" in refused.stderr) == (1, True, True)
    steps = [("vault", "stage"), ("vault", "rotate"), ("credential", "set", "shop", "--test"), ("vault", "retire")]
    for number, step in enumerate(steps):
        site.run(*step, stdin="second-secret")
        assert bot.read(bot.refund(1, f"c-{number}"), wait=20)["status"] == "succeeded"
    reviewer.approve(waiting)
    assert bot.read(waiting, wait=20)["status"] == "succeeded"
    assert receiver.calls[-1].headers["Authorization"] == "Bearer second-secret"
    listed = json.loads(site.run("connector", "list", "--json").stdout)
    assert [(it["name"], it["credential"], it["state"]) for it in listed] == [
        ("mailer", "none", "ok"),
        ("shop", "set", "ok"),
    ]


@pytest.mark.embedded
def test_with_no_server_running_the_command_makes_the_call_itself(stopped_site):
    assert "The receiver is there" in stopped_site.run("connector", "test", "shop").stdout


@pytest.mark.django_db(transaction=True)
def test_a_test_that_hangs_keeps_no_connection_from_the_pool(world, receiver, probe, monkeypatch):
    steps = []
    monkeypatch.setattr(connection, "close", lambda close=connection.close: (steps.append("closed"), close()))
    receiver.default = lambda handler, call: (steps.append("called"), answer()(handler, call))
    assert (probe("shop").succeeded, steps[:2]) == (True, ["closed", "called"])
