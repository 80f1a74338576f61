"""Generated requests, valid and not, against a real server: no server error, and no reply outside its own document."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from secondkey_client.testing import Server

CHECKS = (
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_headers_conformance",
    "response_schema_conformance",
    "ignored_auth",
)
# An id that exists, and no long waits, so that the calls get past their refusals.
CONFIG = """
[[operations]]
include-operation-id = ["get_action", "cancel_action"]
parameters = {{ "query.wait" = "0.01", "path.id" = "{id}" }}
"""


@pytest.mark.timeout(400)
@pytest.mark.slow
def test_schemathesis_finds_nothing(tmp_path, shop):
    """On a server of its own, since what it sends would trip the detectors and the limits of others."""
    policy = Path(__file__).with_name("policy.yaml")
    with Server(policy, {"shop": shop.credential}, replace={"https://shop.example": shop.url}) as server:
        statuses = fuzz(server, tmp_path)
        assert {200, 201, 202, 400, 403, 409} <= statuses
        assert "Traceback" not in server.log


def fuzz(server, tmp_path):
    with server.client("bot") as bot:
        pending = bot.propose("refund", {"customer_id": "c-2", "amount": 45_000})
    (tmp_path / "schemathesis.toml").write_text(CONFIG.format(id=pending.id))
    command = [Path(sys.executable).with_name("schemathesis"), "run", f"{server.url}/api/v1/schema"]
    command += ["--header", f"Authorization: Bearer {server.key('bot')}", "--checks", ",".join(CHECKS), "--seed", "1"]
    command += ["--max-examples", "25", "--phases", "examples,coverage,fuzzing", "--generation-database", "none"]
    command += ["--suppress-health-check", "all", "--report", "har", "--report-har-path", "calls.har", "--no-color"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, env=os.environ | {"NO_PROXY": "*"})
    assert done.returncode == 0, done.stdout + done.stderr
    calls = json.loads((tmp_path / "calls.har").read_text())["log"]["entries"]
    return {call["response"]["status"] for call in calls}
