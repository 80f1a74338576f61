import json
import stat

import pytest

from tests.harness.deployment import Deployment
from tests.harness.fixtures import CREDENTIAL, PASSWORD, policy_text


def test_a_day_at_the_command_line(site, receiver):
    bot = site.agent()
    waiting = bot.refund(45_000)

    changed = policy_text(receiver).replace('"100.00"', "50").replace("/refunds", "/credits")
    plan = site.apply(changed, "--dry-run").stdout
    assert '~ tool refund\n    request.path: "/customers/{customer_id}/refunds" -> ' in plan
    assert "this cancels 1 open action" in plan
    exported = site.run("export").stdout
    assert CREDENTIAL not in exported
    assert site.apply(exported, "--prune").stdout == "No changes.\n"
    shorter = policy_text(receiver).replace("  - name: new-bot\n", "")
    assert "no longer in policy.yaml:\n  agent new-bot" in site.apply(shorter, check=False).stderr
    kept = "No changes.\nIn force, and not in policy.yaml:\n  agent new-bot (set by policy.yaml)\n"
    assert site.apply(shorter, "--keep").stdout == kept
    assert "agent new-bot" in site.run("exposure", "policy.yaml").stderr

    assert "Halted tool refund." in site.run("halt", "--tool", "refund", "--reason", "Checking").stdout
    assert bot.send("refund", {}).json()["code"] == "halted"
    assert "1 action still pending" in site.run("resume", "--tool", "refund").stdout

    old = bot.secret
    (bot.secret,) = site.run("key", "rotate", old[:15], "--grace", "0s").stdout.splitlines()
    assert bot.status(waiting) == "pending"
    assert "Cancelled 1 open action" in site.run("key", "revoke", old[:15]).stdout
    listed = site.run("key", "list", "--json").stdout
    assert [key["state"] for key in json.loads(listed) if key["agent"] == "bot"] == ["revoked", "active"]
    assert bot.secret not in listed + site.run("key", "list").stdout

    assert json.loads(site.run("audit", "verify", "--json").stdout)["ok"]
    site.run("shell", "-c", "from audit.models import Event; Event.objects.filter(seq=2).update(actor='x')")
    assert "administration #2" in site.refusal("audit", "verify")


@pytest.mark.embedded
def test_mistakes_name_their_cause_and_fix(stopped_site):
    site = stopped_site
    (site.folder / "bad.yaml").write_text("rules:\n  - {name: r, outcom: deny}\n")
    for words, options, cause in [
        (["apply", "absent.yaml"], {}, "Cannot read absent.yaml"),
        (["apply", "bad.yaml"], {}, "bad.yaml:2: rules[0].outcom: Unknown key 'outcom'. Did you mean 'outcome'?"),
        (["key", "create", "bott"], {}, "Did you mean 'bot'?"),
        (["credential", "set", "shop"], {}, "Nothing was given"),
        (["credential", "set", "mailer"], {"stdin": "x"}, "has no `auth`"),
        (["user", "add", "Reviewer"], {}, "already a user"),
        (["user", "add", "new", "--password-stdin"], {"stdin": "short"}, "too short"),
        (["halt", "--all"], {"code": 2}, "--reason"),
        (["resume", "--all"], {}, "Nothing is halted"),
        (["worker"], {}, "`secondkey serve` runs the worker"),
        (["serve", "--workers", "2"], {}, "needs server mode"),
        (["export"], {"env": {"SECONDKEY_RATE_LIMIT": "lots"}}, "SECONDKEY_RATE_LIMIT must be a whole number"),
        (["export"], {"env": {"SECONDKEY_URL": "example.com"}}, "SECONDKEY_URL must be like"),
        (["export"], {"env": {"SECONDKEY_REDIS_URL": "redis://127.0.0.1:1"}}, "Set both"),
        (["export"], {"env": {"SECONDKEY_HOME": str(site.folder / "bad.yaml")}}, "Name another in SECONDKEY_HOME"),
    ]:
        assert cause in site.refusal(*words, **options)


@pytest.mark.embedded
@pytest.mark.slow
def test_another_package_named_agents_is_reported(tmp_path):
    site = Deployment(tmp_path)  # Only a new interpreter reads PYTHONPATH.
    installed = site.folder / "packages" / "openai_agents-1.dist-info"
    installed.mkdir(parents=True)
    (installed / "METADATA").write_text("Name: openai-agents\nVersion: 1\n")
    assert "environment of its own" in site.refusal("export", env={"PYTHONPATH": str(installed.parent)})


@pytest.mark.parametrize("name", ["secret", "audit", "vault"])
def test_a_missing_or_foreign_key_stops_start_up_and_is_never_replaced(stopped_site, name):
    site, file = stopped_site, stopped_site.home / f"{name}.key"
    command = ["worker"] if site.is_server else ["serve", "--port", site.port]
    file.write_text("ab" * 32)
    assert f"The {name} key at {file} is not this database's" in site.refusal(*command)
    file.unlink()
    assert f"SECONDKEY_{name.upper()}_KEY_FILE" in site.refusal(*command)
    assert not file.exists()


def test_a_new_home_is_private_and_serve_says_how_to_make_an_admin(blank_site):
    site = blank_site
    if site.is_server:
        assert "Run `secondkey migrate`" in site.refusal("serve", "--port", site.port)
        site.run("migrate")
    site.start_web()
    assert "secondkey user add NAME --admin" in site.log()
    private = [site.home, *site.home.glob("*.key"), *site.home.glob("*.sqlite3*")]
    assert len(private) >= 4
    assert not any(path.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO) for path in private)
    assert site.run("user", "add", "first", "--admin").stdout.startswith(f"{site.url}/accounts/invitation/")
    site.run("user", "add", "second", "--password-stdin", stdin=PASSWORD + "\n")
    assert site.sign_in("second", PASSWORD).get("/queue/").status_code == 200
    assert "Choose another --host or --port" in site.refusal("serve", "--port", site.port)


@pytest.mark.server
def test_a_database_that_cannot_be_reached_is_named_without_its_password(blank_site):
    message = blank_site.refusal("migrate", env={"SECONDKEY_DATABASE_URL": "postgresql://u:hunter2@127.0.0.1:1/x"})
    assert "Cannot use the database" in message
    assert "hunter2" not in message
