"""From embedded to PostgreSQL, and out of it again."""

import gzip
import sqlite3
import subprocess
from contextlib import closing

import pytest

from tests.backups.tables import assert_kept, is_empty, sql, tables_of
from tests.harness import orders
from tests.harness.fixtures import CREDENTIAL, PASSWORD
from tests.harness.services import postgres_programs, until
from tests.stored.seed import AWKWARD

pytestmark = [pytest.mark.server, pytest.mark.slow]
FIRST = {"run": "run-1", "reason": AWKWARD}


def test_a_move_keeps_everything_and_the_old_home_is_not_served_again(original, new_site):
    old, site = new_site(embedded=True, copy_of=original.site), new_site()
    assert "rename moved.sqlite3 to secondkey.sqlite3" in site.run("move", "--from", old.home).stdout
    assert "was moved to PostgreSQL" in site.refusal("move", "--from", old.home)
    assert "is not empty" in site.refusal("move", "--from", original.site.home)
    before = tables_of(site)
    assert_kept(original.tables, before, is_restore=False)
    deleted_channel = 2
    assert sql(site, "SELECT last_value FROM notifications_channel_id_seq") == [(deleted_channel,)]
    assert sql(site, "SELECT last_value, (SELECT MAX(id) FROM agents_token) FROM agents_token_id_seq") == [(3, 2)]

    for words in (["serve", "--port", "0"], ["migrate"], ["backup", "x"], ["restore", original.file]):
        assert "was moved to PostgreSQL" in old.refusal(*words)
    assert not (old.home / "secondkey.sqlite3").exists()
    elsewhere, home_again = new_site(), new_site(embedded=True)

    # Out again, by a pipe into an embedded home, and by PostgreSQL's own tools.
    piping = [*site.command, "backup", "-", "--plain"]
    backup = subprocess.run(piping, env=site.env, capture_output=True, check=True).stdout
    restore = [*home_again.command, "restore", "-"]
    subprocess.run(restore, env=home_again.env, input=backup, capture_output=True, check=True)
    assert_kept(before, tables_of(home_again), is_restore=True)
    for table in (b"approvals_action", b"policies_policyversion", b"notifications_channel"):
        assert section(backup, table) == section(original.file.read_bytes(), table)
    source, target = (it.env["SECONDKEY_DATABASE_URL"] for it in (site, elsewhere))
    dump = subprocess.run([postgres_programs() / "pg_dump", "-Fc", source], capture_output=True, check=True).stdout
    subprocess.run([postgres_programs() / "pg_restore", "--dbname", target], input=dump, check=True)
    elsewhere.run("restore", "--in-place", "--yes", env={"SECONDKEY_HOME": str(site.home)})
    assert_kept(before, tables_of(elsewhere), is_restore=True)

    # With an answer that lacked the order, its facts would be asked for again.
    orders.serve(original.receiver, {name: orders.order(500, "c-moved") for name in ("o-1", "o-2")})
    bot, reviewer = site.start().agent(), site.sign_in("reviewer", PASSWORD)
    approved = next(it for it in original.actions if it["tool"] == "get_order")
    pending = next(it for it in original.actions if it["reason"] == "Broken on arrival.")
    assert bot.read(approved, wait=20)["status"] == "succeeded"
    assert bot.status(pending) == "pending"
    reviewer.approve(pending)
    assert bot.read(pending, wait=20)["status"] == "succeeded"
    assert bot.send("refund", {"customer_id": "c-1", "amount": 500}, key="first", **FIRST).status_code == 200
    checking = next(it for it in original.actions if it["status"] == "checking")
    until(lambda: bot.status(checking) == "pending", what="the facts of the action that was being checked")
    calls = sorted((call.method, call.path, call.headers["Authorization"]) for call in original.receiver.calls)
    paths = [("GET", "/api/orders/o-1"), ("GET", "/api/orders/o-2"), ("POST", "/api/customers/c-8/refunds")]
    assert calls == [(*it, f"Bearer {CREDENTIAL}") for it in paths]
    site.run("audit", "verify")
    site.run("audit", "effects")


def section(backup, table):
    return gzip.decompress(backup).split(b'{"table":"%s"' % table)[1].partition(b'{"sha256"')[0]


def test_a_move_that_is_refused_leaves_both_sides_as_they_were(original, new_site):
    old, site = new_site(embedded=True, copy_of=original.site), new_site()
    site.env["SECONDKEY_HOME"] = str(old.home)
    old.start()
    assert "is running. Stop it first." in site.refusal("move")
    old.stop("web")

    with closing(sqlite3.connect(old.home / "secondkey.sqlite3", isolation_level=None)) as held:
        held.execute("UPDATE agents_halt SET name = ?", ["x" + " " * 300])
        assert "Another program has" in site.refusal("move")
    assert "its name is longer than" in site.refusal("move")
    assert is_empty(site)

    # Since PostgreSQL 15, only a database's owner may make tables in it.
    sql(site, f"CREATE ROLE {site.database}; REVOKE CREATE ON SCHEMA public FROM PUBLIC")
    sql(site, f"ALTER DATABASE {site.database} SET role = {site.database}")
    assert "permission denied for schema public\nName the database's owner" in site.refusal("move")
    assert [path.name for path in old.home.glob("*.sqlite3")] == ["secondkey.sqlite3"]
    assert len(tables_of(old)["approvals_action"]) == len(original.tables["approvals_action"])
