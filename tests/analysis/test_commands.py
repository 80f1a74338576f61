import json
import os
import pty
import subprocess
import sys
from contextlib import suppress

import pytest

from tests.harness.deployment import ROOT
from tests.harness.fixtures import PASSWORD, policy_text

pytestmark = pytest.mark.embedded


def on_a_terminal(site, *words):
    """What a command draws on standard error when that is a terminal."""
    reader, writer = pty.openpty()
    options = {"env": site.env | {"TERM": "xterm"}, "cwd": site.folder, "stdout": subprocess.DEVNULL, "stderr": writer}
    with subprocess.Popen([*site.command, *words], **options), os.fdopen(reader, "rb", buffering=0) as screen:
        os.close(writer)
        drawn = b""
        with suppress(OSError):
            while chunk := screen.read(4096):
                drawn += chunk
    return drawn.decode()


def test_a_file_is_tried_before_it_is_trusted(site, receiver):
    bot = site.agent()
    site.sign_in("reviewer", PASSWORD).deny(denied := bot.refund(25_000), comment="Fraud.")
    bot.refund(1, "c-2")
    limit = "limits: [{name: cap, tools: [refund], per: agent, window: 24h, max_amount: 1000, currency: USD}]"
    (site.folder / "new.yaml").write_text(policy_text(receiver).replace('"100.00"', "300") + limit)

    printed = site.run("backtest", "new.yaml").stdout
    assert printed.startswith("WARNING: this policy would allow 1 action that a person denied.")
    assert all(text in printed for text in (denied["id"], "Fraud.", "1 saved and 0 added"))
    report = json.loads(site.run("backtest", "new.yaml", "--json", "--since", "1h").stdout)
    assert ([shift["id"] for shift in report["denied_now_allowed"]], report["replayed"]) == ([denied["id"]], 2)
    assert "Replaying" in on_a_terminal(site, "backtest", "new.yaml")

    assert "USD 10,000.00  daily_cap of refund" in site.run("exposure").stdout
    (site.folder / "uncapped.yaml").write_text(policy_text(receiver).replace('"100.00"', "100, daily_cap: none"))
    assert "To bound USD: Add a limit" in site.run("exposure", "uncapped.yaml").stdout
    fleet = json.loads(site.run("exposure", "new.yaml", "--json").stdout)["fleet"]
    assert fleet["money"] == {"USD": {"most": "2000.00", "limits": ["cap"], "advice": None}}
    assert site.apply(policy_text(receiver)).stdout.startswith("No changes.")


def benchmark(*words):
    done = subprocess.run([sys.executable, "-m", *words], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.slow
@pytest.mark.server
def test_real_workers_judge_refunds_on_facts_as_a_plain_calculation_does(tmp_path):
    calls, refunds = [], []
    for step, (user, cents) in enumerate([("a", 9_000), ("a", 2_000), ("b", 900_000), ("b", 200_000), ("b", 1)]):
        arguments = {"order_id": "#1", "item_ids": [str(step), "x"], "payment_method_id": "card"}
        calls.append({"task_id": "t", "step": step, "tool": "return_delivered_order_items", "arguments": arguments})
        refunds.append({"task_id": "t", "step": step, "user_id": user, "amount_cents": cents, "currency": "usd"})
    for name, rows in (("calls", calls), ("refunds", refunds)):
        (tmp_path / f"{name}.jsonl").write_text("\n".join(map(json.dumps, rows)))
    printed = benchmark("benchmarks.refunds", tmp_path, "--server")
    assert "Each of the 5 is in the same band, and the shop paid only the 1 allowed." in printed
    assert "Replayed 5 actions: 0 would change." in printed


@pytest.mark.slow
def test_the_benchmarks_of_the_engine_still_run():
    assert "With 1,000 more on other tools" in benchmark("benchmarks.deciding", "--count", "10")
    assert "Replayed 150, of which" in benchmark("benchmarks.backtest", "--count", "150")
