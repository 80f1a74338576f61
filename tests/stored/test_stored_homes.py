"""Each folder here is a home that an earlier release wrote. Never change one: every later release must open it."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.harness.cast import CREDENTIAL, PASSWORD

HOMES = sorted(path.parent for path in Path(__file__).parent.glob("*/database.sql"))
OPEN_CREDENTIAL = """
from connectors import vault
spec = vault.spec_of(vault.connector_named("shop"))
print(vault.unseal(spec, vault.sealed_credential(spec)))
"""


@pytest.mark.embedded
@pytest.mark.parametrize("stored", HOMES, ids=lambda path: path.name)
def test_a_stored_home_opens_whole(blank_site, stored):
    site, expected = blank_site, json.loads((stored / "expected.json").read_text())
    site.home.mkdir()
    with closing(sqlite3.connect(site.home / "secondkey.sqlite3")) as database:
        database.executescript((stored / "database.sql").read_text())
    for name, key in expected["keys"].items():
        (site.home / f"{name}.key").write_text(key + "\n")
    site.keys["bot"] = expected["agent_key"]

    assert "verifies" in site.run("audit", "verify").stdout
    assert "No breach in" in site.run("audit", "effects").stdout
    assert site.run("export").stdout == expected["policy"]
    assert "No changes." in site.apply(expected["policy"]).stdout
    assert CREDENTIAL in site.run("shell", "--command", OPEN_CREDENTIAL).stdout

    bot, reviewer = site.start().agent(), site.sign_in("reviewer", PASSWORD)
    for action in expected["actions"]:
        assert action.items() <= bot.read(action).items()
        assert "it will be cancelled" not in reviewer.page(action)
    assert bot.send("refund", {"customer_id": "c-1", "amount": 500}, key="first").status_code == 200
    assert "Halted: agent other-bot" in reviewer.get("/queue/").text
    reviewer.deny(next(action for action in expected["actions"] if action["status"] == "pending"))
    assert "verifies" in site.run("audit", "verify").stdout
