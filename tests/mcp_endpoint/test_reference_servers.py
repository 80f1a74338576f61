"""The official reference servers from npm, behind Secondkey."""

import base64
import json
import subprocess

import httpx2
import pytest
from ruamel.yaml import YAML

from tests.harness import programs
from tests.harness.services import free_port, until
from tests.harness.sites import Site
from tests.mcp_endpoint.callers import PROTOCOL_VERSIONS, Caller
from tests.mcp_endpoint.conftest import NODE_FOLDER

pytestmark = [pytest.mark.embedded, pytest.mark.slow, pytest.mark.timeout(400)]

PACKAGES = NODE_FOLDER / "node_modules/@modelcontextprotocol"
PICTURE = bytes(range(256)) * 40
# Not gzip-file-as-resource, which fetches an address.
GRANTED = ["files_read_text_file", "files_read_media_file", "files_write_file", "http_get-tiny-image", "http_echo"]
GRANTED += ["stdio_get-resource-links", "stdio_get-annotated-message", "stdio_get-structured-content"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("files")


@pytest.fixture(scope="module")
def everything(node, tmp_path_factory):
    """Its URL, and its log."""
    port, log = free_port(), tmp_path_factory.mktemp("everything") / "log"
    with log.open("w") as file:
        command = [programs.node(), NODE_FOLDER / "everything-on-loopback.js"]
        with subprocess.Popen(command, env={"PORT": str(port)}, stdout=file, stderr=file) as process:
            try:
                until(lambda: "listening" in log.read_text(), 60)
                yield f"http://127.0.0.1:{port}/mcp", log
            finally:
                process.kill()


@pytest.fixture(scope="module")
def site(tmp_path_factory, _template, everything, folder):
    site = Site(tmp_path_factory.mktemp("site"), copy_of=_template)
    site.env["SECONDKEY_PROGRAMS"] = programs.node()
    stdio = {"kind": "mcp", "program": programs.node()}
    connectors = [
        {"name": "files", **stdio, "args": [str(PACKAGES / "server-filesystem/dist/index.js"), str(folder)]},
        {"name": "stdio", **stdio, "args": [str(PACKAGES / "server-everything/dist/index.js"), "stdio"]},
        {"name": "http", "kind": "mcp", "url": f"{everything[0]}?team=support"},
    ]
    grants = {
        "agents": [{"name": "reader", "grants": [{"tool": name} for name in GRANTED]}],
        "rules": [{"name": "upstream-is-free", "tools": GRANTED, "outcome": "allow"}],
    }
    try:
        YAML(typ="safe").dump({"connectors": connectors}, site.folder / "servers.yaml")
        YAML(typ="safe").dump(grants, site.folder / "grants.yaml")
        site.run("apply", "servers.yaml")
        site.start()
        names = (it["name"] for it in connectors)
        site.imports = {it: site.run("mcp", "import", it, "--prefix", f"{it}_", "--read-hinted") for it in names}
        site.run("apply", "grants.yaml")
        yield site
    finally:
        site.close()
    assert "Traceback" not in site.log(), site.log()


@pytest.fixture(scope="module")
def call(site):
    agent = site.agent("reader")

    def call(tool, **arguments):
        action = agent.propose(tool, arguments)
        return agent.get(f"/api/v1/actions/{action['id']}?wait=30").json()

    return call


def test_every_tool_imports_but_the_one_that_needs_tasks(site):
    assert {name: done.stdout.count("+ tool") for name, done in site.imports.items()} == {
        "files": 14,
        "stdio": 12,
        "http": 12,
    }
    skipped = "Left out simulate-research-query: It runs only as an MCP task, which Secondkey does not start.\n"
    assert [done.stderr for done in site.imports.values()] == ["", skipped, skipped]


def test_a_file_is_read_twice_and_a_missing_one_fails_in_the_servers_words(call, folder):
    path = str(folder / "note.txt")
    missing = call("files_read_text_file", path=path)
    assert (missing["status"], "ENOENT" in missing["result"]["content"][0]["text"]) == ("failed", True)
    assert call("files_write_file", path=path, content="Olá")["status"] == "succeeded"
    for _ in range(2):
        assert call("files_read_text_file", path=path)["result"]["structured_content"] == {"content": "Olá"}


def test_a_picture_is_stored_whole_but_is_neither_shown_nor_searched_as_text(call, folder, reviewer):
    (folder / "picture.png").write_bytes(PICTURE)
    action, data = call("files_read_media_file", path=str(folder / "picture.png")), base64.b64encode(PICTURE).decode()
    assert action["result"]["content"] == [{"type": "image", "data": data, "mimeType": "image/png"}]
    card = reviewer.get(f"/actions/{action['id']}/").text
    assert ("10.0 KB of binary data" in card, data[:40] in card) == (True, False)
    found = [action["id"] in reviewer.get(f"/history/?q={text}").text for text in ("picture.png", data[:40])]
    assert found == [True, False]


@pytest.mark.parametrize("version", PROTOCOL_VERSIONS)
def test_a_host_gets_the_image_as_an_image(site, version):
    blocks = Caller(site, site.agent("reader"), version).outcome("http_get-tiny-image").content
    [image] = [block for block in blocks if block.type == "image"]
    assert (image.mime_type, base64.b64decode(image.data)[:4]) == ("image/png", b"\x89PNG")
    assert not any(image.data[:40] in block.text for block in blocks if block.type == "text")


def test_links_annotations_and_structured_content_are_stored(call):
    links = call("stdio_get-resource-links", count=1)["result"]["content"]
    assert [block["type"] for block in links] == ["text", "resource_link"]
    [message] = call("stdio_get-annotated-message", messageType="error")["result"]["content"]
    assert message["annotations"] == {"priority": 1, "audience": ["user", "assistant"]}
    weather = call("stdio_get-structured-content", location="Chicago")["result"]
    assert weather["structured_content"] == json.loads(weather["content"][0]["text"])


def test_a_session_that_the_server_has_forgotten_is_renewed(call, everything):
    url, log = everything
    call("http_echo", message="one")
    session = log.read_text().rpartition("Session initialized with ID: ")[2].split()[0]
    assert httpx2.delete(url, headers={"mcp-session-id": session}, trust_env=False).is_success
    assert call("http_echo", message="two")["result"]["content"] == [{"type": "text", "text": "Echo: two"}]
