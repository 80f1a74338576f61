import json
import re
import shlex
import subprocess

import pytest

from tests.harness.deployment import ROOT, RemotePerson
from tests.harness.fixtures import CREDENTIAL, PASSWORD

pytestmark = pytest.mark.embedded


def test_the_guide_leads_to_a_real_approval(blank_site, receiver):
    site = blank_site.start()
    guide = (ROOT / "docs" / "first-hour.md").read_text()
    guide = guide.replace("https://shop.example", receiver.url).replace("http://127.0.0.1:8000", site.url)
    *before_approval, after_approval = re.findall(r"```sh\n(.*?)```", guide, re.DOTALL)

    def shell(script):
        prelude = f'set -e\nsecondkey() {{ {shlex.join(site.command)} "$@"; }}\ncurl() {{ command curl "$@"; echo; }}\n'
        options = {"env": site.env | {"no_proxy": "*"}, "cwd": site.folder, "capture_output": True, "text": True}
        done = subprocess.run(["sh", "-c", prelude + script], input=CREDENTIAL, **options)
        assert done.returncode == 0, done.stderr
        return done.stdout.splitlines()

    _, link, *_, read, write, key = shell("".join(before_approval) + 'echo "$SECONDKEY_KEY"')
    read, write = json.loads(read), json.loads(write)
    assert (read["status"], write["status"]) == ("approved", "pending")

    ben = RemotePerson(site.client())
    form = ben.get(link, follow_redirects=True)
    ben.post(form.url.path, {"new_password1": PASSWORD, "new_password2": PASSWORD})
    assert (write["id"] in ben.get("/queue/").text, "Ordered twice." in ben.page(write)) == (True, True)
    ben.approve(write)

    result, verified = shell(f"SECONDKEY_KEY={key}\n" + after_approval.replace("/ID?", f"/{write['id']}?"))
    assert (json.loads(result)["status"], "verifies" in verified) == ("succeeded", True)
    (call,) = [call for call in receiver.calls if call.method == "POST"]
    assert (call.path, call.headers["Authorization"]) == ("/api/orders/1001/cancel", f"Bearer {CREDENTIAL}")
