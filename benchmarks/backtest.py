"""Times `secondkey backtest` over a stored history, and reads its peak memory."""

import json
import os
import random
import subprocess
import time

from benchmarks.figures import against, require
from benchmarks.stage import parser, stage, up_to
from tests.harness.fixtures import policy_text

CONTEXT_RULE = """
  - name: look-first
    tools: [refund]
    when: 'amount > 9000 && !context.actions.exists(a, a.tool == "get_order")'
    outcome: review
"""
LIMIT = """
limits:
  - {name: daily, tools: [refund], per: agent, window: 24h, max_amount: 900000, currency: USD, counts: unreviewed}
"""


def fill(count):
    """Runs inside `secondkey shell`. Every action is judged for real; those allowed are then marked as having run."""
    from django.db.models import F

    from agents.callers import Caller
    from agents.models import Key
    from approvals.lifecycle.proposing import Request, propose_all
    from approvals.models import Action

    dice, caller = random.Random(1), Caller(Key.objects.get(), "bot")

    def request(number):
        if number % 4 == 0:
            return Request("get_order", {"order_id": str(number)})
        amount = round(dice.lognormvariate(8, 1.3)) + 1
        return Request("refund", {"customer_id": f"c-{dice.randrange(count // 2 + 1)}", "amount": amount}, "It broke.")

    for start in range(0, count, 100):
        propose_all(caller=caller, requests=[request(number) for number in range(start, min(start + 100, count))])
    times = dict.fromkeys(("last_attempt_at", "counted_at", "ended_at", "updated_at"), F("judged_at"))
    Action.objects.filter(status="approved").update(status="succeeded", attempts=1, due_at=None, wake_at=None, **times)


def main():
    arguments = parser(__doc__)
    arguments.add_argument("--count", type=up_to(1_000_000), default=100_000, help="stored actions")
    options = arguments.parse_args()
    with stage(server=options.server) as (site, receiver):
        site.run("key", "create", "bot")
        print(f"Storing {options.count:,} actions.", flush=True)
        unlimited = {
            "SECONDKEY_RATE_LIMIT": "0",
            "SECONDKEY_BYTE_LIMIT": "0",
            "SECONDKEY_MAX_PENDING": str(options.count),
        }
        script = f"from benchmarks.backtest import fill; fill({options.count})"
        require(site.spawn("fill", "shell", "-c", script, env=unlimited).wait() == 0, site.log())

        changed = policy_text(receiver).replace('"100.00"', '"150.00"').replace("\nrules:\n", f"\nrules:{CONTEXT_RULE}")
        (site.folder / "candidate.yaml").write_text(changed + LIMIT)
        started, command = time.perf_counter(), [*site.command, "backtest", "candidate.yaml", "--json"]
        with subprocess.Popen(command, env=site.env, cwd=site.folder, stdout=subprocess.PIPE) as process:
            report = json.load(process.stdout)
            megabytes = os.wait4(process.pid, 0)[2].ru_maxrss / 1024
        seconds = time.perf_counter() - started
        require(report["replayed"] == options.count, f"it replayed {report['replayed']:,}")
        print(f"Replayed {report['replayed']:,}, of which {report['changed']:,} would change.")
        print(f"Time: {seconds:.1f} s; {against(seconds, 60, 's')}")
        print(f"Peak resident memory: {megabytes:.0f} MB; {against(megabytes, 300, 'MB')}")


if __name__ == "__main__":
    main()
