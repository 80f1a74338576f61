import fcntl
import os
import shutil
import subprocess
from pathlib import Path
from uuid import uuid4

import pytest
from ruamel.yaml import YAML

from tests.harness import programs
from tests.harness.fixtures import CREDENTIAL, PASSWORD, policy_text
from tests.harness.orders import CANCEL_ORDER
from tests.harness.sites import Site
from tests.mcp_endpoint.callers import PROTOCOL_VERSIONS, Caller

NODE_FOLDER = Path(__file__).parent / "node"
_TEXT = {"type": "string"}
_AWKWARD = {
    "secondkey_wait": {"properties": {"id": _TEXT}},
    "plain": {"properties": {"secondkey_reason": _TEXT, "anything": True}},
    "files.read": {"properties": {"filter[status]": _TEXT}},
    "nested": {"allOf": [{"properties": {"secondkey_reason": _TEXT}}]},
}
# What the conformance suite looks for.
_FIXTURES = {"test_simple_text": {}, "test_error_handling": {}}
_FIXTURES["with_header"] = {"properties": {"region": _TEXT | {"x-mcp-header": "Region"}}}


@pytest.fixture(scope="module")
def site(tmp_path_factory, _template, _receiver):
    """One for the whole module, so each test has a customer of its own."""
    site = Site(tmp_path_factory.mktemp("site"), copy_of=_template)
    policy = YAML(typ="safe").load(policy_text(_receiver))
    next(tool for tool in policy["tools"] if tool["name"] == "refund")["editable"] = ["amount"]
    policy["tools"].append(CANCEL_ORDER)
    policy["agents"][0]["grants"].append({"tool": "cancel_order"})
    for agent, tools in zip(policy["agents"][1:], (_AWKWARD, _FIXTURES), strict=True):
        for name, parameters in tools.items():
            tool = {"name": name, "connector": "shop", "effect": "read", "parameters": {"type": "object", **parameters}}
            policy["tools"].append(tool | {"request": {"method": "POST", "path": f"/{name}"}})
            agent.setdefault("grants", []).append({"tool": name})
    YAML(typ="safe").dump(policy, site.folder / "policy.yaml")
    try:
        site.run("apply", "policy.yaml")
        yield site.start()
    finally:
        site.close()
    assert CREDENTIAL not in site.log()
    assert "Traceback" not in site.log(), site.log()


@pytest.fixture(scope="module")
def node():
    wanted, installed = NODE_FOLDER / "package.json", NODE_FOLDER / "node_modules/.installed"
    with wanted.open() as file:
        fcntl.flock(file, fcntl.LOCK_EX)  # Another worker may be installing them.
        if not installed.exists() or installed.read_text() != wanted.read_text():
            flags = ["--no-package-lock", "--ignore-scripts", "--no-audit", "--no-fund"]
            done = subprocess.run(["npm", "install", *flags], cwd=NODE_FOLDER, capture_output=True, text=True)
            assert done.returncode == 0, done.stderr
            shutil.copy(wanted, installed)

    def run(*words, **env):
        options = {"capture_output": True, "text": True, "timeout": 90}
        return subprocess.run([programs.node(), *words], cwd=NODE_FOLDER, env=os.environ | env, **options)

    return run


@pytest.fixture(params=PROTOCOL_VERSIONS)
def era(request):
    return request.param


@pytest.fixture
def bot(site, receiver, era):
    return Caller(site, site.agent(), era)


@pytest.fixture(scope="module")
def reviewer(site):
    return site.sign_in("reviewer", PASSWORD)


@pytest.fixture
def customer():
    return f"c-{uuid4().hex[:12]}"
