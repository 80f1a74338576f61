"""The worked example of a kind from another package, found by its entry point."""

import socket
import threading
import tomllib
from contextlib import closing

import pytest

from connectors import kinds
from connectors.kinds.http.connector import HttpConnector
from connectors.models import Connector
from core.errors import Refusal
from tests.admin.forms import submit
from tests.connectors.counterparts import TEXT_ARGUMENT
from tests.harness.deployment import ROOT

pytestmark = pytest.mark.embedded
EXAMPLE = ROOT / "examples" / "journal-kind"


@pytest.fixture(autouse=True)
def installed(tmp_path, monkeypatch):
    declared = tomllib.loads((EXAMPLE / "pyproject.toml").read_text())["project"]["entry-points"][kinds.ENTRY_POINTS]
    declared |= {"http": declared["journal"], "absent": "no_such_module:Kind", "other": "json:loads"}
    declared |= {"unfinished": "connectors.kinds.base:ConnectorSpec"}
    (folder := tmp_path / "secondkey_journal-1.0.dist-info").mkdir()
    (folder / "METADATA").write_text("Metadata-Version: 2.1\nName: secondkey-journal\nVersion: 1.0\n")
    lines = [f"[{kinds.ENTRY_POINTS}]", *(f"{name} = {value}" for name, value in declared.items())]
    (folder / "entry_points.txt").write_text("\n".join(lines))
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.syspath_prepend(EXAMPLE)
    monkeypatch.setattr(kinds, "KINDS", dict(kinds.KINDS))
    kinds._installed.cache_clear()
    yield
    kinds._installed.cache_clear()


def test_it_gets_a_form_a_preview_and_the_credential(world, admin, bot, reviewer):
    heard = []

    def serve():
        with closing(listener.accept()[0]) as client, client.makefile() as lines:
            heard.extend([lines.readline(), lines.readline()])
            client.sendall(b"OK")

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=serve, daemon=True).start()
        typed = {"name": "log", "host": "127.0.0.1", "port": listener.getsockname()[1], "secret": "open sesame"}
        assert submit(admin, "/admin/connectors/connector/add/?kind=journal", typed).status_code == 302
        assert Connector.objects.get(name="log").kind == "journal"
        world.add("tools", name="note", connector="log", parameters=TEXT_ARGUMENT, request={"line": "text"})
        world.grant("bot", "note")
        assert bot.send("note", {"text": "a\nb"}).status_code == 422
        action = bot.propose("note", {"text": "héllo"})
        assert "Append to the journal at 127.0.0.1" in reviewer.page(action)
        reviewer.approve(action)
        world.work()
    assert (bot.read(action)["result"], heard) == ({"answer": "OK"}, ["open sesame\n", "héllo\n"])


def test_a_package_cannot_replace_a_built_in_kind():
    assert kinds.kind_named("http") is HttpConnector


@pytest.mark.parametrize(
    ("kind", "cause"),
    [
        ("absent", "No module named"),
        ("other", "not a subclass"),
        ("unfinished", "lacks check_arguments"),
        ("jornal", "'journal'"),
    ],
)
def test_a_kind_that_cannot_be_used_is_refused_with_the_cause(world, kind, cause):
    with pytest.raises(Refusal, match=cause):
        world.apply(f"connectors: [{{name: c, kind: {kind}}}]")
