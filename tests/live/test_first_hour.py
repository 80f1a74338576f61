"""Runs the commands of docs/first-hour.md, with the shop and the policy that it names. Only the ports differ."""

import json
import re
import shlex
import subprocess
import sys

import pytest

from tests.admin.forms import submit, words_of
from tests.harness.deployment import ROOT, RemotePerson
from tests.harness.fixtures import PASSWORD
from tests.harness.services import free_port

pytestmark = pytest.mark.embedded
GUIDE = (ROOT / "docs" / "first-hour.md").read_text()
SHOP, POLICY = "examples/shop/shop.py", "examples/shop/policy.yaml"


@pytest.fixture
def shop(blank_site):
    """The running shop. The site's folder gets a copy of the policy that leads to its port."""
    command = [sys.executable, "-S", ROOT / SHOP, "--port", str(free_port())]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            url = process.stdout.readline().split()[-1]
            policy = blank_site.folder / POLICY
            policy.parent.mkdir(parents=True)
            policy.write_text((ROOT / POLICY).read_text().replace("http://127.0.0.1:8100", url))
            yield process
        finally:
            process.terminate()


def shell(site, script):
    prelude = f'set -e\nsecondkey() {{ {shlex.join(site.command)} "$@"; }}\n'
    options = {"env": site.env | {"no_proxy": "*"}, "cwd": site.folder, "capture_output": True, "text": True}
    done = subprocess.run(["sh", "-c", prelude + script], stdin=subprocess.DEVNULL, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def answers(output):
    return [json.loads(line) for line in output.splitlines() if line.startswith("{")]


def test_the_guide_quotes_its_policy():
    (excerpt,) = re.findall(r"```yaml\n(.*?)```", GUIDE, re.DOTALL)
    assert excerpt in (ROOT / POLICY).read_text()


def test_the_guide_can_be_followed_to_its_end(blank_site, shop):
    site = blank_site.start()
    blocks = re.findall(r"```sh\n(.*?)```", GUIDE.replace("http://127.0.0.1:8000", site.url), re.DOTALL)
    start_shop, serve, add_user, set_up, propose, read_result, propose_again, halt = blocks
    assert (start_shop, serve) == (f"python3 {SHOP}\n", "secondkey serve\n")

    output = shell(site, add_user + set_up + propose + 'echo "$SECONDKEY_KEY"')
    small, large = answers(output)
    assert (small["status"], large["status"]) == ("approved", "pending")
    # The reader keeps one terminal, and so keeps the key and the function.
    site.keys["support-bot"] = site.env["SECONDKEY_KEY"] = output.split()[-1]
    refund_function = propose[: propose.index("\n}\n") + 3]
    agent = site.agent("support-bot")
    assert agent.read(small, wait=30)["status"] == "succeeded"

    ada = RemotePerson(site.client())
    form = ada.get(re.search(r"http\S+/accounts/\S+", output)[0], follow_redirects=True)
    assert "Set password only" in form.text
    ada.post(form.url.path, {"new_password1": PASSWORD, "new_password2": PASSWORD})
    assert large["id"] in ada.get("/queue/").text
    ada.approve(large)
    agent.read(large, wait=30)
    (listing,) = answers(shell(site, read_result))
    assert [(action["id"], action["status"]) for action in listing["results"]] == [(large["id"], "succeeded")]

    tool_page = re.search(r'href="([^"]+)">refund<', ada.get("/admin/policies/tool/").text)[1]
    preview = submit(ada, tool_page, {"tiers-0-up_to": "200.00", "_preview": "Preview"})
    labels = {"Tools", "refund", "Up to, inclusive", "Preview", "Save changes"}
    assert [label for label in labels if f"**{label}**" not in GUIDE or label not in preview.text] == []
    assert "1 review saved" in words_of(preview, "preview")
    assert submit(ada, tool_page, page=preview).status_code == 302

    allowed, past_the_total = answers(shell(site, refund_function + propose_again))
    assert (allowed["status"], past_the_total["status"]) == ("approved", "pending")
    assert agent.read(allowed, wait=30)["status"] == "succeeded"

    output = shell(site, refund_function + halt)
    assert ([answer["code"] for answer in answers(output)], "verifies" in output) == (["halted"], True)

    shop.terminate()
    made = ["Refunded USD 20.00 to c-1.", "Refunded USD 150.00 to c-2.", "Refunded USD 150.00 to c-3."]
    assert shop.stdout.read().splitlines() == made
