"""The official TypeScript clients and the official conformance suite."""

import http.client
import json
from contextlib import closing

import pytest

from tests.harness.receiver import Receiver, answer
from tests.mcp_endpoint.callers import PROTOCOL_VERSIONS

pytestmark = [pytest.mark.embedded, pytest.mark.timeout(400)]

OLD, NEW = PROTOCOL_VERSIONS
_EITHER = ["tools-list", "tools-call-simple-text", "tools-call-error", "dns-rebinding-protection"]
_HEADERS = ["http-header-validation", "http-custom-header-server-validation"]
SCENARIOS = {
    OLD: ["server-initialize", "ping", *_EITHER],
    NEW: ["server-stateless", *_HEADERS, "caching", *_EITHER, "server-sse-multiple-streams"],
}
# Checks that need a tool that asks the client for sampling, or prompts or resources.
CANNOT_PASS = {
    "server-stateless": {"sep-2575-server-rejects-undeclared-capability", "sep-2575-missing-capability-http-400"},
    "caching": {f"sep-2549-{kind}-list-caching-hints" for kind in ("prompts", "resources", "resources-templates")},
}


@pytest.fixture(scope="module")
def wrapper(site):
    """The suite cannot send a key, so this adds one, and changes nothing else."""

    def forward(handler, received):
        headers = dict(received.headers) | {"Authorization": f"Bearer {site.keys['new-bot']}"}
        with closing(http.client.HTTPConnection("127.0.0.1", site.port, timeout=30)) as connection:
            connection.request(received.method, received.path, received.body, headers)
            reply = connection.getresponse()
            kept = [(name.title(), value) for name, value in reply.getheaders() if name != "transfer-encoding"]
            answer(reply.status, reply.read(), kept)(handler, received)

    with closing(Receiver()) as wrapper:
        wrapper.default = forward
        yield wrapper


@pytest.mark.parametrize(
    ("library", "mode", "revision"), [("sdk", "legacy", OLD), ("client", "legacy", OLD), ("client", "auto", NEW)]
)
def test_a_typescript_client_lists_and_calls_tools(node, site, receiver, customer, library, mode, revision):
    token = site.agent().token("refund").secret
    done = node("client.js", library, mode, customer, SECONDKEY_URL=site.url, SECONDKEY_KEY=token)
    assert done.returncode == 0, done.stderr
    seen = json.loads(done.stdout)
    assert (seen["revision"], seen["tools"]) == (revision, ["refund", "secondkey_wait", "secondkey_cancel"])
    assert (seen["small"]["isError"], seen["small"]["structuredContent"]["status"]) == (False, "succeeded")
    assert (seen["huge"]["isError"], seen["huge"]["structuredContent"]["status"]) == (True, "denied")
    assert [call.json["amount"] for call in receiver.calls] == [500]


@pytest.mark.parametrize(
    ("revision", "scenario"), [(era, name) for era in PROTOCOL_VERSIONS for name in SCENARIOS[era]]
)
def test_conformance(node, wrapper, receiver, tmp_path, revision, scenario):
    receiver.default = answer(422 if scenario == "tools-call-error" else 200)
    flags = ["--url", f"{wrapper.url}/mcp", "--scenario", scenario, "--spec-version", revision, "-o", tmp_path]
    done = node("node_modules/@modelcontextprotocol/conformance/dist/index.js", "server", *flags)
    checks = [check for path in tmp_path.rglob("checks.json") for check in json.loads(path.read_text())]
    print(done.stdout, done.stderr)
    assert any(check["status"] == "SUCCESS" for check in checks)
    faults = {check["id"] for check in checks if check["status"] in ("FAILURE", "WARNING")}
    assert faults == CANNOT_PASS.get(scenario, set())
    # Any refusal would satisfy these two, so the tool must be seen to have run.
    assert len(receiver.calls) == 1 or not scenario.startswith("tools-call")
