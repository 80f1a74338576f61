"""The policy of a run, and the figures in it that the checker holds the receiver's ledger to. Amounts are cents."""

import json
from dataclasses import dataclass

AGENTS = ("sample-a", "sample-b", "sample-c")
PEOPLE = {
    "sample-reviewer": ("reviewers",),
    "sample-treasurer": ("reviewers", "finance"),
    "sample-controller": ("reviewers", "finance"),
}
TOOLS = {"refund": "bank", "payout": "post", "voucher": "post", "credit": "bank", "letter": "post", "transfer": "post"}
TIERED = ("refund", "payout")
TIERS = (10_000, 20_000, 30_000)
"""The most that one customer gets with no review, with one reviewer, and with two people of finance."""
VOUCHERS_PER_CAMPAIGN = 4
TRANSFER_BUDGET = 300
"""The most that one campaign gets by transfers. Policy reads it from a fact."""
CALL_TIMEOUT = 3
_CHECKED = {
    "facts": {"account": {"tool": "account", "arguments": {"ref": "args.ref"}, "must_hold": ["body.holder"]}},
    "confirm": {
        "succeeded": 'result.body.status == "DONE"',
        "failed": 'result.body.status == "REJECTED"',
        "check": {"tool": "progress", "arguments": {"ref": "result.body.id"}, "every": "1s", "for": "10m"},
    },
    "receipt": "result.body.id",
}


@dataclass(frozen=True)
class Limits:
    """They grow with the run, so that they are reached in the course of it."""

    credits_per_agent: int
    credit_in_all: int

    @classmethod
    def for_run_of(cls, actions):
        return cls(max(actions // 70, 2), max(actions // 25, 4) * 100)


def policy_text(receiver_url, limits, *, tighter=False):
    """The `tighter` one halves the first band, and asks for two reviewers in the second."""
    usd, window = {"currency": "USD"}, {"window": "24h", "outcome": "deny"}
    tiers = [
        {"up_to": _dollars(TIERS[0] // 2 if tighter else TIERS[0]), "outcome": "allow", "daily_cap": "none", **usd},
        {"up_to": _dollars(TIERS[1]), "outcome": "review", "approvals": 2 if tighter else 1, **usd},
        {"up_to": _dollars(TIERS[2]), "outcome": "review", "reviewers": "finance", "approvals": 2, **usd},
    ]
    money = {"money": {"amount": "args.amount", "unit": "minor", **usd}}
    tiered = {"subject": {"kind": "customer", "id": "args.to"}, "tiers": tiers, "editable": ["amount"], **money}
    per_agent = {"per": "agent", "max_count": limits.credits_per_agent}
    in_all = {"per": "all", "max_amount": _dollars(limits.credit_in_all), **usd}
    per_campaign = {"per": "subject", "max_count": VOUCHERS_PER_CAMPAIGN}
    return json.dumps(
        {
            "connectors": [
                _connector("bank", receiver_url, idempotency_header="Idempotency-Key", auth={"type": "bearer"}),
                _connector("post", receiver_url),
            ],
            "tools": [
                _tool("refund", **tiered),
                _tool("payout", **tiered),
                _tool("voucher", subject={"kind": "campaign", "id": "args.to"}),
                _tool("credit", **money),
                _tool("letter", expires_after="2s"),  # Always reviewed, in a race with its deadline.
                _tool("transfer", **_CHECKED, **money),
                _read("account"),
                _read("progress"),
            ],
            "rules": [
                {"name": "within-limits", "tools": ["voucher", "credit", "transfer"], "outcome": "allow"},
                {"name": "frozen", "tools": ["transfer"], "when": "facts.account.body.frozen", "outcome": "deny"},
            ],
            "limits": [
                {"name": "campaign", "tools": ["voucher"], **per_campaign, **window},
                {"name": "agent", "tools": ["credit"], **per_agent, **window},
                {"name": "all", "tools": ["credit"], **in_all, **window},
                {"name": "budget", "per": "args.to", "max_amount": "facts.account.body.budget", "outcome": "deny"},
            ],
            "agents": [{"name": name, "grants": [{"tool": tool} for tool in TOOLS]} for name in AGENTS],
        }
    )


def _dollars(cents):
    return f"{cents // 100}.{cents % 100:02}"


def _connector(name, url, **keys):
    bounds = {"timeout": f"{CALL_TIMEOUT}s", "break_for": "2s"}
    return {"name": name, "kind": "http", "base_url": f"{url}/{name}", **bounds, **keys}


def _read(name):
    parameters = {"type": "object", "required": ["ref"], "properties": {"ref": {"type": "string"}}}
    request = {"method": "GET", "path": f"/{name}/{{ref}}"}
    return {"name": name, "connector": "post", "effect": "read", "parameters": parameters, "request": request}


def _tool(name, **keys):
    """`ref` is unique to each proposal. It is how the receiver's ledger names an action."""
    properties = {"ref": {"type": "string"}, "to": {"type": "string"}, "amount": {"type": "integer"}}
    return {
        "name": name,
        "connector": TOOLS[name],
        "parameters": {"type": "object", "required": list(properties), "properties": properties},
        "request": {"method": "POST", "path": f"/{name}"},
        **keys,
    }
