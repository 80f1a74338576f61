"""Times the engine alone: one decision with 100 rules on the tool, and again with 1,000 more on other tools."""

import time
from datetime import UTC, datetime
from statistics import median

from benchmarks.figures import against, require, spread
from benchmarks.stage import parser, up_to
from policies.engine.access import validate_proposal
from policies.engine.compiled import Policy
from policies.engine.decide import decide
from policies.engine.document import Document
from policies.engine.inputs import Context, DecisionInputs

CONDITIONS = (
    "amount > {n}000 && currency == 'USD'",
    "args.note.contains('word-{n}') || subject == 'blocked-{n}'",
    "'label-{n}' in context.labels && !args.note.endsWith('ok')",
    "args.note.matches('^[a-z]+-{n}$')",
    "agent.name == 'bot' && amount % 10 == {n} % 10",
)


def policy_with(others):
    def tool(name):
        return {
            "name": name,
            "connector": "shop",
            "parameters": {"properties": {"customer": {}, "amount": {}, "note": {}}},
            "request": {"method": "POST", "path": "/"},
            "money": {"amount": "args.amount", "unit": "minor", "currency": "USD"},
            "subject": {"kind": "customer", "id": "args.customer"},
            "tiers": [{"currency": "USD", "up_to": "100", "outcome": "allow"}],
        }

    def rule(n, name):
        return {"name": f"r{n}", "tools": [name], "when": CONDITIONS[n % 5].format(n=n + 1), "outcome": "review"}

    document = {
        "connectors": [{"name": "shop", "kind": "http", "base_url": "https://shop.example"}],
        "tools": [tool("refund"), *(tool(f"other-{n}") for n in range(50))],
        "rules": [rule(n, "refund") for n in range(100)] + [rule(100 + n, f"other-{n % 50}") for n in range(others)],
        "agents": [{"name": "bot", "grants": [{"tool": "refund"}]}],
    }
    return Policy(Document.model_validate(document))


def main():
    arguments = parser(__doc__, server=False)
    arguments.add_argument("--count", type=up_to(100_000), default=5000, help="decisions under each policy")
    count, now = arguments.parse_args().count, datetime.now(UTC)
    policies, seconds, matched = (policy_with(0), policy_with(1000)), ([], []), ([], [])
    inputs = DecisionInputs(context=Context(["private", "label-3"]))
    for number in range(count + 1):
        said = {"customer": f"c-{number}", "amount": 1 + number * 37 % 9000, "note": "It arrived broken."}
        # In turn, and each first every other time, so that both meet the same noise and the same caches.
        for which in (number % 2, 1 - number % 2):
            proposal = validate_proposal(
                policies[which], agent="bot", tool="refund", arguments=said, reason="", now=now
            )
            started = time.perf_counter()
            decision = decide(policies[which], proposal, inputs, now)
            concluded = decision.outcome, decision.requirements, decision.trace
            seconds[which].append(time.perf_counter() - started)
            matched[which].append(concluded)
    require(matched[0] == matched[1], "rules on other tools changed a decision")
    require(not any("error" in verdict for *_, trace in matched[0] for verdict in trace), "a rule was not evaluated")
    alone, among = (samples[1:] for samples in seconds)  # The first compiles the rules.
    added = (median(among) / median(alone) - 1) * 100
    print(f"100 rules on the tool: {median(alone) * 1e6:.0f} µs; {against(median(alone) * 1000, 1, 'ms')}")
    print(f"  {spread(alone)}")
    print(f"With 1,000 more on other tools: {median(among) * 1e6:.0f} µs, {added:+.1f}%; {against(added, 10, '%')}")


if __name__ == "__main__":
    main()
