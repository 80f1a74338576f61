"""Each folder here is a home or a backup that an earlier release wrote. Never change one: every later release must
open it. `write.py` adds the next.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.harness.fixtures import CREDENTIAL, PASSWORD

HOMES = sorted(path.parent for path in Path(__file__).parent.glob("*/database.sql"))
BACKUPS = sorted(path.parent for path in Path(__file__).parent.glob("*/backup.jsonl"))
OPEN_SECRETS = """
from connectors import vault
from connectors.models import Connector
from notifications import models, secrets
spec = vault.spec_of(vault.connector_named("shop"))
print(vault.unseal(spec, vault.sealed_credential(spec)))
for spec in map(vault.spec_of, Connector.objects.filter(name="bank")):
    print(vault.unseal_certificate(spec, vault.sealed_credential(spec)).subject)
for channel in models.Channel.objects.all():
    print(secrets.unseal(channel), secrets.signing_secret(channel))
"""


def expected_of(stored):
    return json.loads((stored / "expected.json").read_text())


def lay_out(stored, home):
    home.mkdir()
    with closing(sqlite3.connect(home / "secondkey.sqlite3")) as database:
        database.executescript("PRAGMA synchronous=OFF;" + (stored / "database.sql").read_bytes().decode())
    for name, key in expected_of(stored)["keys"].items():
        (home / f"{name}.key").write_text(key + "\n")


def assert_whole(site, stored, opening):
    expected = expected_of(stored)
    verify = ["audit", "verify", *(f"--checkpoint={path}" for path in stored.glob("checkpoints.jsonl"))]
    site.run(*opening)
    assert "verifies" in site.run(*verify).stdout
    assert "No breach in" in site.run("audit", "effects").stdout
    assert site.run("export").stdout == expected["policy"]
    assert "No changes." in site.apply(expected["policy"]).stdout
    secrets = site.run("shell", "--command", OPEN_SECRETS).stdout
    assert all(secret in secrets for secret in (CREDENTIAL, *expected.get("channel_secrets", ())))
    assert expected.get("certificate_subject", "") in secrets


@pytest.mark.embedded
@pytest.mark.parametrize("stored", HOMES, ids=lambda path: path.name)
def test_a_stored_home_opens_whole(blank_site, stored):
    site, expected = blank_site, expected_of(stored)
    lay_out(stored, site.home)
    site.keys["bot"] = expected["agent_key"]
    # Its receiver is long gone, so what it was about to read must not be sent.
    assert_whole(site, stored, ["halt", "--tool", "get_order", "--reason", "Its receiver is gone."])

    bot, reviewer = site.start().agent(), site.sign_in("reviewer", PASSWORD)
    for action in expected["actions"]:
        moves_on = action["status"] in ("checking", "running") or action["tool"] == "get_order"
        assert moves_on or action.items() <= bot.read(action).items()
        assert "it will be cancelled" not in reviewer.page(action)
        assert f'id="row-{action["id"]}"' in reviewer.get(f"/history/?q={action['id'][-12:]}").text
    first = next(it for it in expected["actions"] if it["arguments"].get("customer_id") == "c-1")
    labels = {name: first[name] for name in ("reason", "run") if first[name]}
    assert bot.send("refund", {"customer_id": "c-1", "amount": 500}, key="first", **labels).status_code == 200
    assert "Halted: agent other-bot" in reviewer.get("/queue/").text
    reviewer.deny(next(action for action in expected["actions"] if action["reason"] == "Broken on arrival."))
    assert "verifies" in site.run("audit", "verify").stdout


@pytest.mark.server
@pytest.mark.parametrize("stored", HOMES, ids=lambda path: path.name)
def test_a_stored_home_moves_whole(blank_site, stored):
    lay_out(stored, blank_site.home)
    assert_whole(blank_site, stored, ["move"])


@pytest.mark.parametrize("stored", BACKUPS, ids=lambda path: path.name)
def test_a_stored_backup_is_restored_whole(blank_site, stored):
    assert_whole(blank_site, stored, ["restore", stored / "backup.jsonl"])
    keys = {path.stem: path.read_text().strip() for path in blank_site.home.glob("*.key")}
    assert keys == expected_of(stored)["keys"]
    assert "of bot is confirmed" in blank_site.run("key", "confirm", expected_of(stored)["agent_key"]).stdout
