"""Judges tau-bench's refunds on facts from a sample shop, and compares each band with a plain calculation."""

import json
from collections import Counter
from pathlib import Path
from urllib.parse import parse_qs, unquote, urlsplit

from benchmarks.figures import require
from benchmarks.stage import parser, stage
from tests.harness.deployment import ROOT
from tests.harness.receiver import answer
from tests.harness.services import until

BANDS = {"up to 100": 10_000, "up to 1,000": 100_000, "up to 10,000": 1_000_000}
ABOVE = "above, denied"
ROUTES = {(): "up to 100", ("reviewers",): "up to 1,000", ("finance",): "up to 10,000"}
READ_BACK = """
import json
from approvals.models import Action
print(json.dumps({str(action.pk): action.groups for action in Action.objects.all()}))
"""


def lines(path):
    return [json.loads(line) for line in path.read_bytes().splitlines() if line.strip()]


def plain_bands(refunds):
    """What the file alone says: each customer's running total, to which a denied refund adds nothing."""
    totals, bands = Counter(), []
    for refund in refunds:
        total = totals[refund["user_id"]] + refund["amount_cents"]
        bands.append(next((name for name, ceiling in BANDS.items() if total <= ceiling), ABOVE))
        if bands[-1] != ABOVE:
            totals[refund["user_id"]] = total
    return bands


def open_shop(receiver, refunds, calls):
    quotes = {
        (call["tool"], call["arguments"]["order_id"], *call["arguments"].get("item_ids", ())): refund
        for refund, call in zip(refunds, calls, strict=True)
    }

    def quote(received):
        url = urlsplit(received.path)
        asked = (*map(unquote, url.path.split("/")[-2:]), *parse_qs(url.query).get("item_ids", ()))
        return quotes[asked] if received.method == "GET" else {"paid": True}

    receiver.default = answer(body=quote)


def policy(receiver):
    return (ROOT / "examples/retail-refunds.yaml").read_text().replace("https://retail.example", receiver.url)


def judged(agent, call):
    action = agent.propose(call["tool"], call["arguments"])
    until(lambda: agent.status(action) != "checking", what="its facts")
    return agent.read(action)


def main():
    arguments = parser(__doc__)
    arguments.add_argument("folder", type=Path, help="holds calls.jsonl and refunds.jsonl, joined by task_id and step")
    options = arguments.parse_args()
    try:
        refunds, every_call = lines(options.folder / "refunds.jsonl"), lines(options.folder / "calls.jsonl")
    except OSError as error:
        arguments.error(str(error))
    by_step = {(call["task_id"], call["step"]): call for call in every_call}
    calls = [by_step[refund["task_id"], refund["step"]] for refund in refunds]

    with stage(server=options.server, policy=policy, connector="retail") as (site, receiver):
        open_shop(receiver, refunds, calls)
        agent = site.start().agent("retail-bot")
        actions = [judged(agent, call) for call in calls]
        groups = json.loads(site.run("shell", "--no-imports", "-c", READ_BACK).stdout)
        found = [ABOVE if it["status"] == "denied" else ROUTES[tuple(groups[it["id"]])] for it in actions]
        expected = plain_bands(refunds)
        print(f"{'USD per customer':<18}{'Secondkey':>10}{'the file':>10}")
        for band in (*BANDS, ABOVE):
            print(f"{band:<18}{found.count(band):>10}{expected.count(band):>10}")
        require(found == expected, "a refund fell in another band than the file gives")
        allowed = [action for action, band in zip(actions, found, strict=True) if band == ROUTES[()]]
        require(
            all(agent.read(it, wait=60)["status"] == "succeeded" for it in allowed), "an allowed refund did not run"
        )
        paid = [call.headers["Idempotency-Key"] for call in receiver.calls if call.method == "POST"]
        require(sorted(paid) == sorted(action["id"] for action in allowed), "the shop paid something else")
        print(f"Each of the {len(actions)} is in the same band, and the shop paid only the {len(paid)} allowed.")
        print(site.run("backtest", "policy.yaml").stdout, end="")


if __name__ == "__main__":
    main()
