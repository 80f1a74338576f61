"""The one line that says what an action would do."""

import re
from typing import Any

from core.money import format_money
from core.text import cut
from policies.engine import paths
from policies.engine.compiled import CompiledTool
from policies.engine.proposals import Proposal

PLACEHOLDER = re.compile(r"\{([^{}]+)\}")
_LONGEST_VALUE = 80


def path_of(placeholder: str) -> str:
    return placeholder if placeholder.startswith("facts.") else f"args.{placeholder}"


def headline(tool: CompiledTool, proposal: Proposal) -> list[str]:
    """The admin's text alternating with the proposal's values, so that pages can tell them apart."""
    amount = " {amount}" if proposal.currency else ""
    subject = " for {subject}" if proposal.subject else ""
    parts = PLACEHOLDER.split(tool.spec.summary or f"{tool.name}{amount}{subject}")
    awaits_facts = bool(tool.spec.facts) and not proposal.facts
    return [_value(part, proposal, awaits_facts) if index % 2 else part for index, part in enumerate(parts)]


def _value(name: str, proposal: Proposal, awaits_facts: bool) -> str:
    if name == "amount" and proposal.amount is not None:
        return format_money(proposal.amount, proposal.currency)
    value = proposal.at(path_of(name))
    if value is paths.ABSENT:
        value = {"subject": proposal.subject, "currency": proposal.currency}.get(name) or (
            "…" if awaits_facts else "(not given)"
        )
    return in_headline(value)


def in_headline(value: Any) -> str:
    return cut(_plain(value), _LONGEST_VALUE)


def _plain(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(_plain, value))
    if isinstance(value, dict):
        return ", ".join(f"{name}: {_plain(item)}" for name, item in value.items())
    return str(value).lower() if isinstance(value, bool) else "null" if value is None else str(value)
