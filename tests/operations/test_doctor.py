"""`secondkey doctor`, as a process, on sites that are healthy and on sites that are broken in several ways at once."""

import json
import secrets
import shutil
import signal
import socket
import threading
from types import SimpleNamespace

import psycopg
import pytest

from secondkey.maintenance.doctor import clocks, database
from secondkey.maintenance.doctor.findings import ok, run_check
from tests.harness.deployment import ROOT
from tests.harness.services import Redis, free_port, until

SECRET = "sample-pw-4f9c"


def doctor(site, **variables):
    """The text of each warning and failure, by status and check."""
    done = site.run("doctor", "--json", check=False, env={f"SECONDKEY_{it}": str(variables[it]) for it in variables})
    report, found = json.loads(done.stdout), {}
    for it in report["findings"]:
        assert bool(it["mend"]) == (it["status"] in ("warning", "failure"))
        key = f"{it['status']} {it['check']}"
        found[key] = f"{found.get(key, '')}{it['message']} {it['mend']}\n"
    assert (done.returncode, done.stderr) == (int(not report["ok"]), "")
    assert report["ok"] == (not checks(found, "failure"))
    assert SECRET not in done.stdout
    return found


def checks(found, status):
    return {key.split()[1] for key in found if key.startswith(status)}


def contents(site):
    return {path.name: (path.read_bytes(), path.stat().st_mtime_ns) for path in site.home.iterdir()}


def test_a_running_site_is_healthy(site):
    site.env["SECONDKEY_URL"] = "https://secondkey.example.com"
    found = until(lambda: "ok workers.alive" in (found := doctor(site)) and found, 60)
    assert {key.split()[0] for key in found} == {"ok"}, found
    own = {"redis.publish", "database.durability", "clocks.postgresql", "clocks.redis", "clocks.workers"}
    assert checks(found, "ok") >= {"keys.vault", "setup.policy"} | (own if site.is_server else {"database.integrity"})

    without_vault = site.run("doctor", check=False, env={"SECONDKEY_VAULT_KEY_FILE": str(site.folder / "none")})
    if site.is_server:
        assert (without_vault.returncode, "right for a web host" in without_vault.stdout) == (0, True)
    else:
        assert without_vault.returncode == 1
        assert "FAILURE  Cannot read the vault key" in without_vault.stdout
        assert without_vault.stdout.endswith("\n1 failure and 0 warnings.\n")


@pytest.mark.embedded
def test_it_goes_on_past_bad_variables_and_keys_and_changes_nothing(stopped_site):
    site = stopped_site
    (site.home / "secret.key").unlink()
    (site.home / "audit.key").write_text(secrets.token_hex(32))
    with (site.home / "vault.key").open("a") as file:
        file.write(secrets.token_hex(32))
    (site.home / "vault.key").chmod(0o644)
    site.env["FORWARDED_ALLOW_IPS"] = "*,nginx"
    before = contents(site)

    variables = {"MAX_PENDING": "many", "RETENTION": "soon", "RATE_LIMT": SECRET, "URL": "http://secondkey.example.com"}
    found = doctor(
        site, **variables, OIDC_CLIENT_SECRET=SECRET, OIDC_ISUER="x", CHECKPOINT_FILE=site.folder / "no/file"
    )

    assert contents(site) == before
    assert checks(found, "failure") == {"settings.variables", "keys.secret", "keys.audit"}
    assert all(name in found["failure settings.variables"] for name in ("MAX_PENDING", "RETENTION", "OIDC_ISSUER"))
    assert all(f"mean 'SECONDKEY_{it}'?" in found["warning settings.unknown"] for it in ("RATE_LIMIT", "OIDC_ISSUER"))
    assert checks(found, "warning") >= {"settings.url", "settings.files", "workers.alive"}
    assert found["warning settings.proxy"].count("FORWARDED_ALLOW_IPS") == 2
    assert f"chmod 600 {site.home / 'vault.key'}" in found["warning keys.mode"]
    assert "secondkey vault rotate" in found["warning keys.rotation"]
    assert "ok setup.policy" in found


@pytest.mark.embedded
def test_a_new_home_is_not_made_and_an_unfinished_set_up_only_warns(blank_site):
    site = blank_site
    assert checks(doctor(site), "warning") == {"database.new"}
    assert not site.home.exists()
    site.home.mkdir()
    (site.home / "secondkey.sqlite3").touch()
    before = contents(site)
    assert checks(doctor(site), "warning") == {"database.migrations"}
    assert contents(site) == before

    site.run("apply", ROOT / "examples/connectors/command.yaml")
    site.run("halt", "--tool", "restart_service", "--reason", "A drill")
    found = doctor(site)
    assert not checks(found, "failure")
    for check, fix in {
        "admin": "secondkey user add NAME --admin",
        "halts": "secondkey resume --tool restart_service",
        "reviewers": "secondkey user add NAME --group reviewers",
        "credentials": "secondkey credential set services",
        "programs": "SECONDKEY_PROGRAMS does not list",
    }.items():
        assert fix in found[f"warning setup.{check}"]


@pytest.mark.embedded
def test_a_damaged_file(stopped_site):
    file = stopped_site.home / "secondkey.sqlite3"
    with file.open("r+b") as pages:
        pages.seek(4096)
        pages.write(b"\xff" * 4096)
    assert "failure database.integrity" in doctor(stopped_site)
    file.write_text("Not a database. " * 100)
    found = doctor(stopped_site)
    assert (checks(found, "failure"), checks(found, "skipped")) == (
        {"database.reachable"},
        {"workers.all", "setup.all"},
    )


@pytest.mark.embedded
def test_services_that_are_down_silent_or_badly_named(blank_site):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        found = doctor(
            blank_site,
            DATABASE_URL=f"postgresql://sample:{SECRET}@127.0.0.1:{silent.getsockname()[1]}/sample",
            REDIS_URL=f"redis://:{SECRET}@127.0.0.1:{free_port()}/0",
        )
    assert "timeout" in found["failure database.reachable"]
    assert "refused" in found["failure redis.reachable"]
    assert checks(found, "failure") >= {"keys.secret", "keys.audit"}

    found = doctor(blank_site, DATABASE_URL=f"postgresql://sample:a@127.0.0.1/{SECRET}@127.0.0.1/sample")
    assert all(it in found["failure settings.variables"] for it in ("percent-encode", "REDIS_URL is not set"))
    assert checks(found, "skipped") >= {"database.reachable", "redis.reachable"}
    assert not blank_site.home.exists()


@pytest.mark.server
def test_services_that_answer_and_are_misconfigured(stopped_site):
    redis = Redis().start()
    try:
        site = stopped_site
        site.env["SECONDKEY_REDIS_URL"] = redis.url
        with psycopg.connect(site.env["SECONDKEY_DATABASE_URL"], autocommit=True) as sql, redis.client() as broker:
            sql.execute("UPDATE connectors_credential SET sealed = 'corrupt'")
            for setting in (
                "synchronous_commit = off",
                "session_replication_role = replica",
                "default_transaction_read_only = on",
            ):
                sql.execute(f"ALTER DATABASE {site.database} SET {setting}")
            broker.execute_command("ACL", "SETUSER", "default", "-publish")
            broker.config_set("maxmemory", 1)
            found = doctor(site)
            misconfigured = {"database.triggers", "database.writable", "redis.publish", "redis.writable"}
            assert checks(found, "failure") == misconfigured | {"workers.alive"}
            assert "cannot be opened" in found["warning setup.credentials"]

            sql.execute("DELETE FROM django_migrations WHERE app = 'monitoring'")
        redis.process.send_signal(signal.SIGSTOP)
        found = doctor(site)
        assert "secondkey migrate" in found["failure database.migrations"]
        assert "Timeout" in found["failure redis.reachable"]
    finally:
        redis.process.send_signal(signal.SIGCONT)
        redis.remove()


@pytest.mark.server
def test_few_connections_left(db):
    assert [database._connections(size).status for size in (1, 1000)] == ["ok", "warning"]


@pytest.mark.embedded
@pytest.mark.parametrize(
    ("service", "offset", "status", "words"),
    [
        ("PostgreSQL", 0, "ok", "within a second"),
        ("PostgreSQL", 5, "warning", "5.0 s behind"),
        ("PostgreSQL", -60, "warning", "60.0 s ahead of"),
        ("Redis", 60, "warning", "60.0 s behind"),
    ],
)
def test_clocks(monkeypatch, service, offset, status, words):
    monkeypatch.setattr(clocks, "time", SimpleNamespace(time=iter([1000, 1003]).__next__))
    finding = clocks.compare(service, lambda: offset + (1003 if offset > 0 else 1000))
    assert (finding.status, words in finding.message) == (status, True)


@pytest.mark.embedded
def test_a_disk_that_is_filling(monkeypatch, tmp_path):
    for free, status in ((2**30, "ok"), (2**27, "warning"), (2**20, "failure")):
        monkeypatch.setattr(shutil, "disk_usage", lambda path, free=free: SimpleNamespace(free=free))
        assert database._space(tmp_path).status == status


@pytest.mark.embedded
def test_a_check_that_hangs_or_breaks_keeps_what_it_found_and_hides_passwords(monkeypatch):
    monkeypatch.setenv("SECONDKEY_REDIS_URL", "redis://:sample%2Fpw@127.0.0.1/0")
    released = threading.Event()

    def hanging():
        yield ok("sample.first", "Fine.")
        released.wait()

    def breaking():
        raise ValueError("No sample/pw here")

    found = run_check("sample.rest", hanging, fix="Fix it.", seconds=0.5) + run_check("sample.b", breaking, fix="Do.")
    released.set()
    assert [(it.status, it.message) for it in found] == [
        ("ok", "Fine."),
        ("failure", "This check did not end within 0.5 s."),
        ("failure", "This check raised an error: No [redacted] here."),
    ]
