"""Origins, what agents sent, requests and lists, through a backup, a move and an erasure by real commands."""

import json

import pytest
from ruamel.yaml import YAML

from tests.backups.tables import sql, tables_of
from tests.harness.bank import LANDLORD, THIEF, Bank
from tests.harness.fixtures import policy_text
from tests.harness.inprocess import World
from tests.harness.services import until
from tests.harness.sites import Site

pytestmark = pytest.mark.slow

TABLES = ["agents_usermessage", "policies_valuelist", "policies_listentry"]
TABLES += ["approvals_knownvalue", "approvals_sentvalue", "approvals_backfill"]
ADD_ENTRY = """
from approvals.operations.changing_lists import add_entries
add_entries(name="payees", values=["c-listed"], user=User.objects.get(username="treasurer"))
"""
START_BACKFILL = "INSERT INTO approvals_backfill (agent_id, next_action_id) SELECT agent_id, id FROM approvals_action"
END_SUPERVISIONS = """
from secondkey.maintenance.backups.checking import end_supervisions
end_supervisions(ids=Agent.objects.values_list("pk", flat=True), actor="cli")
"""


class SiteWorld(World):
    """As much of a world as the bank uses."""

    def __init__(self, site, receiver):
        self.site, self.policy = site, YAML(typ="safe").load(policy_text(receiver))

    def apply(self):
        self.site.apply(json.dumps(self.policy))

    def deliver(self, action):
        self.site.agent().read(action, wait=20)


def test_origins_survive_a_restore_and_not_an_erasure(stopped_site, receiver, tmp_path, django_db_blocker, request):
    old, world = stopped_site, SiteWorld(stopped_site, receiver)
    bank = Bank(world, receiver)
    old.run("shell", "-c", ADD_ENTRY)
    chat = bank.chat(old.start().agent(), "Pay c-typed")
    bank.show(chat, LANDLORD)
    bank.run(chat, "save", names=[THIEF, *map(str, range(40))], text=f"Please be so kind as to pay {LANDLORD} soon")
    for name in list(old.processes):
        old.stop(name)
    with django_db_blocker.unblock():
        sql(old, f"{START_BACKFILL} LIMIT 1")
        before = tables_of(old)
        old.run("backup", "backup.gz", "--plain")
        # To the other database, if this run has two.
        site = world.site = Site(tmp_path / "restored", {})
        request.addfinalizer(site.close)
        site.keys = old.keys
        assert "Remove them again" in site.run("restore", old.folder / "backup.gz").stderr
        copies = [site]
        if old.is_server:
            copies += [moved := Site(tmp_path / "moved")]
            request.addfinalizer(moved.close)
            moved.run("move", "--from", Site(tmp_path / "to-move", {}, copy_of=site).home)
        for after in map(tables_of, copies):
            assert all(after[it] == before[it] != {} for it in TABLES)
        keys = [row["key"] for row in before["approvals_sentvalue"].values()]
        assert min(keys) < -(2**53) < 2**53 < max(keys)

        site.run("key", "confirm", "--all")
        site.run("resume", "--all")
        site.run("shell", "-c", END_SUPERVISIONS)
        site.shorten({"approvals.operations.backfilling.INTERVAL": 0.1})
        chat.client = site.start().agent().client
        until(lambda: not sql(site, "SELECT 1 FROM approvals_backfill"), what="the worker's backfill")
    bank.show(chat, THIEF, "c-new")
    assert not bank.goes(chat, THIEF)
    world.deliver(paid := bank.pay(chat, [LANDLORD, "c-typed", "c-listed", "c-new"]))
    assert chat.status(paid) == "succeeded"

    values = (LANDLORD, "c-typed", "c-listed")
    site.run("erase", *(word for it in values for word in ("--mention", it)), "--yes")
    stored = b"".join(path.read_bytes().lower() for path in site.home.iterdir())
    assert [it for it in values if it.lower().encode() in stored] == []
    site.run("audit", "verify")
    site.run("audit", "effects")
