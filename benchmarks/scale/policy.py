"""The policy of every part: a tool with a subject, tiers and 50 rules, and the proposals that it allows or holds."""

import json
from itertools import count

from benchmarks.stage import DAILY_CAP, LARGE_REFUND, SMALL_REFUND

AGENTS = tuple(f"bot-{number}" for number in range(16))
RULES = 50
# None matches an ordinary refund, so that each is evaluated to its end.
CONDITIONS = (
    "amount > {n}000000 && currency == 'USD'",
    "args.note.contains('word-{n}') || subject == 'blocked-{n}'",
    "!args.note.endsWith('ok') && 'label-{n}' in context.labels",
    "args.note.matches('^[a-z]+-{n}$')",
    "agent.name.startsWith('bot') && amount % 1000 == {n}",
)
OTHER_TOOLS = ("credit", "reship", "close_account")

_numbers = count()


def _tool(name):
    properties = {"customer_id": {"type": "string"}, "amount": {"type": "integer"}, "note": {"type": "string"}}
    return {
        "name": name,
        "connector": "shop",
        "summary": name.capitalize() + " {amount} for {customer_id}",
        "parameters": {"type": "object", "required": list(properties), "properties": properties},
        "request": {"method": "POST", "path": f"/customers/{{customer_id}}/{name}"},
        "money": {"amount": "args.amount", "unit": "minor", "currency": "USD"},
        "subject": {"kind": "customer", "id": "args.customer_id"},
        "tiers": [
            {"currency": "USD", "up_to": "100.00", "outcome": "allow", "daily_cap": DAILY_CAP},
            {"currency": "USD", "up_to": "1000.00", "outcome": "review"},
        ],
    }


def document(receiver):
    tools = ("refund", *OTHER_TOOLS)
    shop = {"name": "shop", "kind": "http", "base_url": f"{receiver.url}/api", "auth": {"type": "bearer"}}
    return {
        "connectors": [shop | {"idempotency_header": "Idempotency-Key", "timeout": "10s"}],
        "tools": [_tool(name) for name in tools],
        "rules": [
            {"name": f"rule-{n}", "tools": ["refund"], "when": CONDITIONS[n % 5].format(n=n + 1), "outcome": "review"}
            for n in range(RULES)
        ],
        "agents": [{"name": name, "grants": [{"tool": tool} for tool in tools]} for name in AGENTS],
    }


def text(policy):
    return json.dumps(policy, indent=1)


def allowed(tool="refund", **arguments):
    """Unless told otherwise, for a customer of its own, so that the amount alone picks the band."""
    number = next(_numbers)
    usual = {"customer_id": f"c-{number}", "amount": SMALL_REFUND, "note": f"Parcel {number} arrived broken."}
    return {"tool": tool, "arguments": usual | arguments, "idempotency_key": f"key-{number}"}


def held(tool="refund", **arguments):
    return allowed(tool, amount=LARGE_REFUND, **arguments)
