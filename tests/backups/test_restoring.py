"""Backups and restores, by real commands."""

import gzip
import hashlib
import json
import shutil
import subprocess
import threading

import pytest
from filelock import FileLock

from tests.backups.tables import assert_kept, is_empty, sql, tables_of
from tests.harness.fixtures import CREDENTIAL, PASSWORD
from tests.harness.services import until

pytestmark = pytest.mark.slow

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


def index_of(lines, table):
    return next(at for at, line in enumerate(lines) if isinstance(line, dict) and line.get("table") == table)


def set_value(lines, table, column, value):
    at = index_of(lines, table)
    lines[at + 1][list(lines[at]["columns"]).index(column)] = value


def few_tables(lines):
    """A backup of a schema that is quick to build."""
    apps, tables = ("core.", "auth.", "contenttypes."), ("core_", "auth_", "django_content_type")
    header = lines[1] | {"migrations": [it for it in lines[1]["migrations"] if it.startswith(apps)]}
    kept, is_wanted = [lines[0], header, lines[2]], False
    for line in lines[3:-2]:
        is_wanted = line["table"].startswith(tables) if isinstance(line, dict) and "table" in line else is_wanted
        kept += [line] * is_wanted
    return kept + lines[-2:]


def test_a_restored_site_has_everything_and_repeats_nothing(original, new_site):
    site = new_site()
    done = site.run("restore", original.file)
    said = done.stdout + done.stderr
    assert "The audit log verifies" in said
    assert "Everything is halted. Made 6 open writes unknown, and cancelled 1 open read." in said
    assert all(words in said for words in ("totals", "idempotency keys", "revoked", "removed", "erased", "checkpoints"))
    assert_kept(original.tables, tables_of(site), is_restore=True)
    for name in KEY_FILES:
        assert (site.home / name).read_text() == (original.site.home / name).read_text()
        assert (site.home / name).stat().st_mode & 0o777 == 0o600

    bot, reviewer = site.start().agent(), site.sign_in("reviewer", PASSWORD)
    for reply in (bot.get(f"/api/v1/actions/{original.actions[0]['id']}?wait=5"), bot.post("/mcp", {})):
        assert (reply.status_code, "restored from a backup" in reply.json()["detail"]) == (401, True)
    assert "3 keys are suspended since a restore." in site.run("doctor", check=False).stdout
    assert "2 keys are suspended" in site.run("key", "confirm", bot.secret).stderr
    assert bot.send("refund", {"customer_id": "c-10", "amount": 100}).json()["code"] == "halted"
    for action in original.actions:
        assert action.items() <= bot.read(action).items() or not action["done"]
    pending = next(it for it in original.actions if it["reason"] == "Broken on arrival.")
    assert reviewer.settle(pending, "succeeded").status_code == 302
    assert "Still suspended since a restore: 2 keys" in site.run("resume", "--all").stdout
    assert site.run("key", "confirm", "--all").stdout.endswith("of other-bot is confirmed.\n")
    listed = {key["agent"]: key["state"] for key in json.loads(site.run("key", "list", "--json").stdout)}
    assert listed == {"bot": "active", "chat-bot": "active", "other-bot": "active", "new-bot": "revoked"}
    reviewer.approve(small := bot.refund(100, "c-10"))
    assert bot.read(small, wait=20)["status"] == "succeeded"
    assert [call.headers["Authorization"] for call in original.receiver.calls] == [f"Bearer {CREDENTIAL}"]

    # A backup of a site at work is of one instant, or its restore would not verify.
    stop, acknowledged = threading.Event(), []

    def propose(agent=site.agent()):  # noqa: B008
        while not stop.wait(0.02):
            acknowledged.append(agent.refund(1 + len(acknowledged), f"busy-{len(acknowledged)}")["id"])

    (passphrase := site.folder / "passphrase").write_text("a sample passphrase\n")
    (proposer := threading.Thread(target=propose)).start()
    try:
        before = set(until(lambda: list(acknowledged)))
        site.run("backup", "busy.gz", "--no-keys", "--passphrase-file", passphrase)
        until(lambda: len(acknowledged) > len(before))
    finally:
        stop.set()
        proposer.join()
    site.close()
    second = new_site()
    restore = ["restore", site.folder / "busy.gz", "--passphrase-file", passphrase]
    second.home.mkdir()
    for name in KEY_FILES:
        shutil.copy(site.home / name, second.home)
    (second.home / "vault.key").write_text("00" * 32)
    assert "is another database's, and is never replaced" in second.refusal(*restore)
    assert (second.home / "vault.key").read_text() == "00" * 32
    assert is_empty(second)
    shutil.copy(site.home / "vault.key", second.home)
    verify = ["audit", "verify", "--checkpoint", original.site.folder / "checkpoints.jsonl"]
    _, verified, effects = (second.run(*words).stdout for words in (restore, verify, ["audit", "effects"]))
    assert before <= {str(key) for (key,) in tables_of(second)["approvals_action"]}
    assert "It agrees with 1 checkpoint" in verified
    assert "No breach" in effects
    assert f"were entitled to:\n  action {pending['id']}" in effects


def test_a_bad_file_is_refused_by_name_and_leaves_nothing(original, new_site, tmp_path):
    site, lines, cases = new_site(), lines_of(original.file), []
    few = few_tables(lines)

    def raw(words, content):
        cases.append((tmp_path / f"case-{len(cases)}", words))
        cases[-1][0].write_bytes(content)

    def forged(words, change, source=few):
        change(copy := json.loads(json.dumps(source)))
        cases.append((rewritten(copy, tmp_path / f"case-{len(cases)}"), words))

    forged("will not take its rows", lambda it: set_value(it, "auth_permission", "content_type_id", 999))
    forged("does not verify", lambda it: set_value(it, "approvals_action", "arguments", "{}"), lines)
    faulty = cases[-1][0]
    if site.is_server:
        forged("name holds a NUL character", lambda it: set_value(it, "auth_group", "name", "a\0b"))
    else:  # The same either way.
        raw("not a backup", b"SQLite format 3\0")
        forged("later release", lambda it: it[0].update(version=2))
        forged("later release of Secondkey, which has", lambda it: it[1]["migrations"].append("approvals.9999_later"))
        forged("Django or django-allauth, which has", lambda it: it[1]["migrations"].append("account.9999_later"))
        forged("no release wrote it", lambda it: it[1]["migrations"].remove("auth.0001_initial"))
        forged("its header is not as", lambda it: it[1]["keys"].update({"../outside": ["00" * 32]}))
        forged("vault key in it is not", lambda it: it[1]["keys"].update(vault=["00" * 32]))
        forged("It holds no keys", lambda it: it[1]["keys"].clear())
        forged("table django_migrations too many", lambda it: it[3].update(table="django_migrations"))
        plain = rewritten(few, tmp_path / "few").read_bytes()
        raw("cut short", plain[: len(plain) * 9 // 10])
        raw("checksum of table auth_group", plain.replace(b'"reviewers"', b"5"))

    for path, words in cases:
        said = site.refusal("restore", path)
        assert f"Nothing was restored from {path}." in said
        assert words in said
        assert list(site.home.glob("*.key")) == []
    assert not list(tmp_path.rglob("outside*"))
    # Only an empty database takes a restore, so no refusal left anything in it.
    assert "Warning: the audit log does not verify" in site.run("restore", faulty, "--accept-faults").stderr
    assert "is not empty" in site.refusal("restore", original.file)
    assert sql(site, "SELECT COUNT(*) FROM audit_event WHERE kind = 'database.restored'") == [(1,)]


@pytest.mark.embedded
def test_a_backup_is_private_and_replaces_nothing_unasked(original, new_site):
    site = new_site(copy_of=original.site)
    file, passphrase = site.folder / "out" / "backup.gz", site.folder / "passphrase"
    passphrase.write_text("a sample passphrase\n")
    file.parent.mkdir()
    file.write_text("Earlier.")
    assert "add --force" in site.refusal("backup", file)
    assert "not a file that a backup may replace" in site.refusal("backup", site.home / "vault.key", "--force")
    assert "Cannot write" in site.refusal("backup", site.folder / "no-such-folder" / "backup.gz", "--plain")
    for destination in (file, "-"):
        assert "It would hold the keys in clear" in site.refusal("backup", destination, "--force")
    assert "Give only one" in site.refusal("backup", file, "--force", "--plain", "--passphrase-file", passphrase)
    assert file.read_text() == "Earlier."
    site.run("backup", file, "--force", "--plain")
    checked = site.run("restore", "--check", file).stdout
    assert f"with its keys, of {len(original.tables['approvals_action'])} actions" in checked
    site.run("backup", "keyless.gz", "--no-keys", "--passphrase-file", passphrase)
    assert "It is encrypted" in site.refusal("restore", "--check", "keyless.gz")
    assert "without its keys" in site.run("restore", "--check", "keyless.gz", "--passphrase-file", passphrase).stdout
    assert file.stat().st_mode & 0o777 == 0o600

    with (redirected := site.folder / "redirected").open("wb") as output:
        redirected.chmod(0o644)
        subprocess.run([*site.command, "backup", "-", "--plain"], env=site.env, stdout=output, check=True)
    assert redirected.stat().st_mode & 0o777 == 0o600

    kept = file.read_bytes()
    sql(site, "UPDATE agents_halt SET created_at = 'corrupt'")
    (site.home / "vault.key").rename(site.folder / "vault.key")
    assert "This host has no vault key" in site.refusal("backup", file, "--force")
    corrupt = site.refusal("backup", file, "--force", "--no-keys")
    assert "Row 1 of agents_halt cannot be copied: its created_at" in corrupt
    assert (list(file.parent.iterdir()), file.read_bytes()) == ([file], kept)


@pytest.mark.embedded
def test_a_copied_home_is_made_safe_in_place(original, new_site):
    site = new_site()
    assert "There is no database in" in site.refusal("backup", "nothing.gz")
    assert not site.home.exists()
    site.home.mkdir()
    (site.home / "secondkey.sqlite3").touch()
    assert "There is no database in" in site.refusal("restore", "--in-place", "--yes")

    shutil.copytree(original.site.home, site.home, dirs_exist_ok=True)
    with FileLock(site.home / "serving.lock"):  # As a server holds it.
        assert "Do not halt first" in site.refusal("restore", "--in-place", "--yes")
        assert "is being served" in site.refusal("restore", original.file)
    assert "Add --yes" in site.refusal("restore", "--in-place")
    done = site.run("restore", "--in-place", "--yes")
    assert "Made 6 open writes unknown" in done.stdout
    assert "idempotency keys" in done.stderr
    assert_kept(original.tables, tables_of(site), is_restore=True)


@pytest.mark.embedded
def test_a_row_too_corrupt_to_end_is_said_to_leave_the_home_unsafe(original, new_site):
    site = new_site()
    shutil.copytree(original.site.home, site.home, dirs_exist_ok=True)
    sql(site, "UPDATE approvals_action SET claim = 'junk' WHERE status = 'checking'")
    in_place = ("restore", "--in-place", "--yes")
    assert "nothing was changed and the database is not safe to start" in site.refusal(*in_place)
    assert "is not in a form that Secondkey writes" in site.refusal("audit", "verify")
    sql(site, "UPDATE approvals_action SET claim = NULL, expires_at = '2026-13-45 00:00:00' WHERE status = 'checking'")
    done = site.run(*in_place, check=False)
    assert (done.returncode, "Everything is halted. Made 6 open writes unknown" in done.stdout) == (1, True)
