"""Backups and restores, by real commands."""

import gzip
import hashlib
import json
import shutil
import threading

import pytest

from tests.backups.several import run_all, succeed
from tests.backups.tables import assert_kept, is_empty, sql, tables_of
from tests.harness.cast import CREDENTIAL, PASSWORD
from tests.harness.services import until

KEY_FILES = ["secret.key", "audit.key", "vault.key"]


def lines_of(file):
    return [json.loads(line) for line in gzip.decompress(file.read_bytes()).split(b"\n")[:-1]]


def rewritten(lines, path):
    """With checksums that are right, worked out as the manual says."""
    content = b""
    for line in lines:
        is_checksum = isinstance(line, dict) and "sha256" in line
        content += json.dumps({"sha256": hashlib.sha256(content).hexdigest()} if is_checksum else line).encode() + b"\n"
    path.write_bytes(content)
    return path


def place_of(lines, table):
    return next(at for at, line in enumerate(lines) if isinstance(line, dict) and line.get("table") == table)


def set_value(lines, table, column, value):
    at = place_of(lines, table)
    lines[at + 1][list(lines[at]["columns"]).index(column)] = value


def test_a_restored_site_has_everything_and_repeats_nothing(original, new_site):
    site = new_site()
    (said,) = succeed(site, ["restore", original.file])
    assert "The audit log verifies" in said
    assert "Everything is halted. Made 5 open writes unknown, and cancelled 1 open read." in said
    assert all(words in said for words in ("totals", "idempotency keys", "revoked", "removed", "erased", "checkpoints"))
    assert_kept(original.tables, tables_of(site), is_restore=True)
    for name in KEY_FILES:
        assert (site.home / name).read_text() == (original.site.home / name).read_text()
        assert (site.home / name).stat().st_mode & 0o777 == 0o600

    bot, reviewer = site.start().agent(), site.sign_in("reviewer", PASSWORD)
    assert bot.send("refund", {"customer_id": "c-10", "amount": 100}).json()["code"] == "halted"
    for action in original.actions:
        assert action.items() <= bot.read(action).items() or not action["done"]
    pending = next(it for it in original.actions if it["reason"] == "Broken on arrival.")
    assert reviewer.settle(pending, "succeeded").status_code == 302
    site.run("resume", "--all")
    assert bot.read(bot.refund(100, "c-10"), wait=20)["status"] == "succeeded"
    assert [call.headers["Authorization"] for call in original.receiver.calls] == [f"Bearer {CREDENTIAL}"]

    # A backup of a site at work is of one instant, or its restore would not verify.
    stop, acknowledged = threading.Event(), []

    def propose(agent=site.agent()):  # noqa: B008
        while not stop.wait(0.02):
            acknowledged.append(agent.refund(1 + len(acknowledged), f"busy-{len(acknowledged)}")["id"])

    (proposer := threading.Thread(target=propose)).start()
    try:
        before = set(until(lambda: list(acknowledged)))
        site.run("backup", "busy.gz")
    finally:
        stop.set()
        proposer.join()
    site.close()
    second = new_site()
    checkpoints = original.site.folder / "checkpoints.jsonl"
    _, verified, effects = succeed(
        second,
        ["restore", site.folder / "busy.gz"],
        ["audit", "verify", "--checkpoint", checkpoints],
        ["audit", "effects"],
    )
    assert before <= {str(key) for (key,) in tables_of(second)["approvals_action"]}
    assert "It agrees with 1 checkpoint" in verified
    assert "No breach" in effects
    assert f"were entitled to:\n  action {pending['id']}" in effects


def test_a_bad_file_is_refused_by_name_and_leaves_nothing(original, new_site, tmp_path):
    site, whole, lines = new_site(), original.file.read_bytes(), lines_of(original.file)
    plain, cases = gzip.decompress(whole), []

    def raw(words, content):
        cases.append((tmp_path / f"case-{len(cases)}", words))
        cases[-1][0].write_bytes(content)

    def forged(words, change):
        change(copy := json.loads(json.dumps(lines)))
        cases.append((rewritten(copy, tmp_path / f"case-{len(cases)}"), words))

    raw("not a backup", b"SQLite format 3\0")
    forged("later release", lambda it: it[0].update(version=2))
    forged("later release of Secondkey, which has", lambda it: it[1]["migrations"].append("approvals.9999_later"))
    forged("no release wrote it", lambda it: it[1]["migrations"].remove("agents.0001_initial"))
    forged("its header is not as", lambda it: it[1]["keys"].update({"../outside": ["00" * 32]}))
    forged("vault key in it is not", lambda it: it[1]["keys"].update(vault=["00" * 32]))
    forged("It holds no keys", lambda it: it[1]["keys"].clear())
    forged("will not take its rows", lambda it: set_value(it, "agents_key", "agent_id", 999))
    forged("does not verify", lambda it: set_value(it, "approvals_action", "arguments", "{}"))
    faulty = cases[-1][0]
    if site.is_server:
        forged("reason holds a NUL character", lambda it: set_value(it, "agents_halt", "reason", "a\0b"))
    else:  # The same either way, and each builds the schema first.
        raw("cut short", whole[: len(whole) * 9 // 10])
        raw("checksum of table agents_halt", plain.replace(b'"A sample halt."', b"5"))
        forged("table django_migrations too many", lambda it: it[3].update(table="django_migrations"))

    *refused, accepted, again = run_all(
        site,
        *(["restore", path] for path, _ in cases),
        ["restore", faulty, "--accept-faults"],
        ["restore", original.file],
    )
    for (path, words), result in zip(cases, refused, strict=True):
        assert result.failed
        assert f"Nothing was restored from {path}." in result.said
        assert words in result.said
        assert result.key_files == []
    assert not list(tmp_path.rglob("outside*"))
    assert not accepted.failed, "Only an empty database takes a restore, so no refusal left anything in it."
    assert "Warning: the audit log does not verify" in accepted.said
    assert again.failed
    assert "is not empty" in again.said
    assert sql(site, "SELECT COUNT(*) FROM audit_event WHERE kind = 'database.restored'") == [(1,)]


@pytest.mark.embedded
def test_a_backup_is_private_and_replaces_nothing_unasked(original, new_site):
    site = new_site(copy_of=original.site)
    file, passphrase = site.folder / "out" / "backup.gz", site.folder / "passphrase"
    passphrase.write_text("a sample passphrase\n")
    file.parent.mkdir()
    file.write_text("Earlier.")
    exists, own, nowhere, forced, checked, keyless, locked, unlocked = run_all(
        site,
        ["backup", file],
        ["backup", site.home / "vault.key", "--force"],
        ["backup", site.folder / "no-such-folder" / "backup.gz"],
        ["backup", file, "--force"],
        ["restore", "--check", file],
        ["backup", "keyless.gz", "--no-keys", "--passphrase-file", passphrase],
        ["restore", "--check", "keyless.gz"],
        ["restore", "--check", "keyless.gz", "--passphrase-file", passphrase],
    )
    assert [it.failed for it in (exists, own, nowhere, forced, keyless, locked)] == [True] * 3 + [False] * 2 + [True]
    assert "add --force" in exists.said
    assert "not a file that a backup may replace" in own.said
    assert "No backup was made" in nowhere.said
    assert f"with its keys, of {len(original.tables['approvals_action'])} actions" in checked.said
    assert "It is encrypted" in locked.said
    assert "without its keys" in unlocked.said
    assert file.stat().st_mode & 0o777 == 0o600

    kept = file.read_bytes()
    sql(site, "UPDATE agents_halt SET created_at = 'spoilt'")
    (site.home / "vault.key").rename(site.folder / "vault.key")
    no_vault, spoilt = run_all(site, ["backup", file, "--force"], ["backup", file, "--force", "--no-keys"])
    assert "This host has no vault key" in no_vault.said
    assert "Row 1 of agents_halt cannot be copied: its created_at" in spoilt.said
    assert (list(file.parent.iterdir()), file.read_bytes()) == ([file], kept)

    apart = new_site()
    assert "There is no database in" in apart.run("backup", "nothing.gz", check=False).stderr
    assert not apart.home.exists()
    apart.home.mkdir()
    for name in KEY_FILES:
        shutil.copy(original.site.home / name, apart.home)
    (apart.home / "vault.key").write_text("00" * 32)
    restore = ["restore", site.folder / "keyless.gz", "--passphrase-file", passphrase]
    assert "is another database's, and is never replaced" in apart.run(*restore, check=False).stderr
    assert (apart.home / "vault.key").read_text() == "00" * 32
    assert is_empty(apart)
    shutil.copy(site.folder / "vault.key", apart.home)
    apart.run(*restore)
    assert_kept(original.tables, tables_of(apart), is_restore=True)


@pytest.mark.embedded
def test_a_copied_home_is_made_safe_in_place(original, new_site):
    site = new_site(copy_of=original.site)
    unasked, done = run_all(site, ["restore", "--in-place"], ["restore", "--in-place", "--yes"])
    assert unasked.failed
    assert "Made 5 open writes unknown" in done.said
    assert "idempotency keys" in done.said
    assert_kept(original.tables, tables_of(site), is_restore=True)
