"""What the log says, and what it never does. Every private value here has MARK in it."""

import json
import logging
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import datetime

import psycopg
import pytest
from django.db import transaction

from approvals.lifecycle.transaction import agent_transaction
from approvals.models import Action
from secondkey.base.logs import formats
from tests.harness.deployment import ROOT
from tests.harness.fixtures import CREDENTIAL, PASSWORD
from tests.harness.receiver import answer
from tests.harness.services import until
from tests.mcp_endpoint.callers import PROTOCOL_VERSIONS, Caller

MARK = "zq7marker"
PRIVATE = f"{MARK}\n{MARK}"


def refuse_rows(site, table, condition):
    """The database fails on these rows, and PostgreSQL quotes them."""
    if site.is_server:
        with psycopg.connect(site.env["SECONDKEY_DATABASE_URL"]) as database:
            database.execute(f"ALTER TABLE {table} ADD CHECK (NOT ({condition.replace('NEW.', '')})) NOT VALID")
        return
    with closing(sqlite3.connect(site.home / "secondkey.sqlite3")) as database:
        for change in ("INSERT", "UPDATE"):
            when = f"BEFORE {change} ON {table} WHEN {condition}"
            database.execute(f"CREATE TRIGGER no_{table}_{change} {when} BEGIN SELECT RAISE(ABORT, 'refused'); END")


def test_real_processes_log_each_step_and_each_error_as_json_with_nothing_private(stopped_site, receiver):
    site = stopped_site
    site.env |= {"SECONDKEY_LOG_FORMAT": "json", "SECONDKEY_LOG_LEVEL": "debug"}
    refuse_rows(site, "approvals_action", "NEW.tool = 'get_order' AND NEW.status = 'running' OR NEW.amount = 13")
    refuse_rows(site, "approvals_review", "NEW.comment LIKE 'fail%'")
    site.start()
    bot, reviewer = site.agent(), site.sign_in("reviewer", PASSWORD)
    holder = bot.token("refund")
    receiver.default = answer(body={"private": PRIVATE, "echo": CREDENTIAL}, headers={"X-Private": MARK})

    action = holder.propose("refund", {"customer_id": MARK, "amount": 45_000, "note": PRIVATE}, reason=MARK, run=MARK)
    assert reviewer.review(action, "approve", comment=f"fail {PRIVATE}").status_code == 500
    reviewer.approve(action, comment=PRIVATE)
    assert bot.read(action, wait=30)["status"] == "succeeded"
    assert bot.send("refund", {"customer_id": f"other-{MARK}", "amount": 13}).status_code == 500
    broken = bot.propose("get_order", {"order_id": MARK})
    link, anonymous = f"/accounts/invitation/MQ/{MARK}/", site.client()
    assert anonymous.post(link, data={"new_password1": MARK}).status_code == 403
    assert anonymous.get(link, headers={"Host": f"{MARK}.example.com"}).status_code == 400
    headers, _ = Caller(site, bot, PROTOCOL_VERSIONS[0]).request("refund", "{}")
    for params in ({"name": [MARK], "arguments": MARK}, {"name": MARK}):
        bot.client.post(
            "/mcp", headers=headers, json={"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}
        )
    until(lambda: '"logger": "approvals.worker.tasks"' in site.log())
    assert {site.stop(name) for name in list(site.processes)} == {0}

    keys = [path.read_text().strip() for path in site.home.glob("*.key")]
    for private in (MARK, PASSWORD, bot.secret, holder.secret, reviewer.client.cookies["secondkey_session"], *keys):
        assert private not in site.log()
    lines = sorted(map(json.loads, site.log().splitlines()), key=lambda line: datetime.fromisoformat(line["time"]))
    assert all(line.keys() >= {"time", "level", "logger", "message"} for line in lines)
    assert any(line["message"].startswith(f"Secondkey is at {site.url}") for line in lines)
    steps = [line for line in lines if line.get("action_id") == action["id"] and "event" in line]
    assert {(it["event"], it["status"]) for it in steps} >= {
        ("action.proposed", "pending"),
        ("action.running", "running"),
        ("action.succeeded", "succeeded"),
    }
    assert {(it["tool"], type(it["agent_id"])) for it in steps} == {("refund", int)}
    errors = {line["logger"]: line for line in lines if line["level"] == "error"}
    assert [it["action_id"] for it in lines if "review/ was answered with 500" in it["message"]] == [action["id"]]
    assert errors["approvals.worker.tasks"]["action_id"] == broken["id"]
    assert ("violates check constraint" if site.is_server else "refused") in errors["approvals.worker.tasks"][
        "exception"
    ]
    assert "IntegrityError" in errors["secondkey.api.problems"]["exception"]
    assert "POST /accounts/invitation/<uidb64>/<token>/ was answered with 403. CSRF cookie not set." in site.log()


LEAKY_SCRIPT = """
import errno, logging, os, threading, warnings
import pydantic
from core.logs import about_action
from secondkey.base.logs import process

process.capture_output()
private, ours, theirs = os.environ["PRIVATE"], logging.getLogger("approvals.sample"), logging.getLogger("library")

class FailsOnDelete:
    def __del__(self):
        raise KeyError(private)

def fail():
    with about_action("sample-id"):
        try:
            pydantic.TypeAdapter(int).validate_python(private)
        except ValueError as error:
            error.add_note(private)
            raise ExceptionGroup(private, [OSError(2, private, private), RuntimeError("Fixed words.")]) from error

theirs.info("Not even fixed words.")
theirs.warning(f"Got {private}")
theirs.warning("Got %s after %r", private, KeyError(private), extra={"details": {"message": private}})
theirs.warning("Got %(what)s", {"what": private})
theirs.warning(ValueError(private))
theirs.error("Cannot reach %s: %s", private, OSError(errno.ECONNREFUSED, private))
ours.warning("One\\nline\\x1b: %r", ValueError(private))
ours.warning("Too few places.", private)
warnings.warn(private)
warnings.warn("Fixed warning.")
if process.is_json():
    print(private)
FailsOnDelete()
thread = threading.Thread(target=fail, name="sample")
thread.start()
thread.join()
int(private)
"""


@pytest.mark.embedded
@pytest.mark.parametrize("form", ["json", "plain"])
@pytest.mark.slow
def test_libraries_warnings_and_uncaught_errors_are_logged_without_their_text(form, tmp_path):
    (script := tmp_path / "leaky.py").write_text(LEAKY_SCRIPT)
    env = os.environ | {"SECONDKEY_LOG_FORMAT": form, "SECONDKEY_LOG_LEVEL": "DEBUG", "PRIVATE": PRIVATE}
    done = subprocess.run([sys.executable, script], env=env | {"PYTHONPATH": str(ROOT)}, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (1, "")
    assert MARK not in done.stderr
    assert "Not even" not in done.stderr
    for words in (
        "KeyError [left out] at",
        "Got {private}",
        "ConnectionRefusedError: Connection refused [left out] at",
        "Fixed warning.",
        "Thread sample crashed.",
        "sample-id",
        "ValidationError",
        "FileNotFoundError: No such file or directory",
        "during clean-up",
        "The process crashed.",
    ):
        assert words in done.stderr
    if form == "json":
        assert ": print(private)" in done.stderr
        assert "One\nline\x1b: ValueError" in [json.loads(line)["message"] for line in done.stderr.splitlines()]
    else:
        assert " WARNING approvals.sample: One\\nline\\x1b: ValueError\n" in done.stderr


@pytest.mark.embedded
def test_a_process_that_cannot_start_says_why_in_json(blank_site):
    done = blank_site.run("serve", check=False, env={"SECONDKEY_LOG_FORMAT": "json", "SECONDKEY_LOG_LEVEL": "loud"})
    line = json.loads(done.stderr)
    assert (done.returncode, done.stdout, line["level"]) == (1, "", "critical")
    assert line["message"].startswith("SECONDKEY_LOG_LEVEL must be one of debug, info")


@pytest.mark.django_db(transaction=True)
def test_a_step_is_logged_only_once_committed_and_only_at_info(bot, caplog):
    action = Action.objects.get(pk=bot.message()["id"])
    assert not caplog.records
    caplog.set_level(logging.INFO, "approvals")
    with transaction.atomic():
        with agent_transaction(action.agent_id) as tx:
            tx.record("action.escalated", action, actor="system")
        transaction.set_rollback(True)
    assert not caplog.records
    bot.cancel({"id": action.pk})
    (line,) = map(formats.Plain().format, caplog.records)
    about = f"tool send_message, agent {action.agent_id}, status cancelled. (action {action.pk})"
    assert line.endswith(f"INFO approvals.steps: action.cancelled: {about}")
