import json
import re
import subprocess
import sys

import pytest

from audit.models import Event
from tests.harness.deployment import ROOT

pytestmark = pytest.mark.slow


@pytest.fixture
def check_outside(settings, tmp_path):
    """The script that the docs give, in a process that has nothing of Secondkey."""
    (script,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/evidence.md").read_text(), re.DOTALL)
    words = [sys.executable, "-I", "-c", script, str(settings.KEY_FILES["audit"])]
    return lambda lines: subprocess.run(words, input=lines, capture_output=True, text=True, cwd=tmp_path)


def test_the_macs_can_be_checked_outside(command, paid, chain, check_outside):
    exported = command("audit", "export", "--json")
    assert check_outside(exported).stdout == f"{Event.objects.count()} events verify\n"
    assert f"{chain} #2" in check_outside(exported.replace('"kind":"action.approved"', '"kind":"x"')).stderr
    without = "".join(line for line in exported.splitlines(True) if '"action.running"' not in line)
    assert f"{chain} #4" in check_outside(without).stderr


def test_filters(command, bot, other_bot, paid, chain, later, check_outside):
    later(days=2)
    bot.refund(100)
    other_bot.refund(200)

    def positions(*flags):
        return [(it["chain"], it["seq"]) for it in map(json.loads, command("audit", "export", *flags).splitlines())]

    assert positions("--agent", "bot") == positions("--chain", chain) == [(chain, seq) for seq in range(1, 6)]
    assert positions("--since", "1d", "--agent", "bot") == [(chain, 5)]
    assert (positions("--since", "2000-01-01"), positions("--since", "2999-01-01T00:00Z")) == (positions(), [])
    assert check_outside(command("audit", "export", "--since", "1d")).stdout == "2 events verify\n"
    assert "Did you mean 'bot'" in command.refused("audit", "export", "--agent", "bots")
    assert "administration" in command.refused("audit", "export", "--chain", "nothing")
