import html
import os
import re
import subprocess
import sys

import pytest

from agents.models import Agent
from tests.admin.forms import address_of, words_of
from tests.harness.deployment import ROOT
from tests.harness.fixtures import PASSWORD

pytestmark = pytest.mark.embedded


def snippets(page):
    return [html.unescape(code) for code in re.findall(r"<pre[^>]*>(.*?)</pre>", page, re.DOTALL)]


def test_the_snippets_run_unchanged_and_the_page_then_says_so(site, receiver):
    admin = site.sign_in("admin", PASSWORD)
    address = re.search(r'href="(/admin/agents/agent/\d+/change/)">bot<', admin.get("/admin/agents/agent/").text)[1]
    page = admin.get(address).text
    assert "It has not connected yet." in page
    setting, curl, python, mcp = snippets(page)

    def run(script, stdin=""):
        script = f"{setting.replace('THE_KEY', site.keys['bot'])}\n{script}"
        env = {"PATH": os.environ["PATH"], "PYTHONPATH": str(ROOT / "sdk")}
        return subprocess.run(
            ["sh", "-ec", script], input=stdin, env=env, capture_output=True, text=True, check=True
        ).stdout

    assert "Succeeded." in run(f"'{sys.executable}' -", python)
    assert '"status":"approved"' in run(curl)
    assert run(f'claude() {{ echo "$@"; }}\n{mcp}').endswith(
        f"{site.url}/mcp --header Authorization: Bearer {site.keys['bot']}\n"
    )
    assert {call.method for call in receiver.calls} == {"GET"}
    assert "It has connected" in admin.get(address).text


def test_no_snippet_proposes_a_write(admin):
    reply = admin.get(address_of(Agent.objects.get(name="other-bot")))
    assert "refund" not in "".join(snippets(reply.text))
    assert "It has no key that works." in words_of(reply, "connecting")
