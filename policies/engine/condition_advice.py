"""The spelling that works, for a condition that is refused."""

import re
from collections.abc import Sequence

from core.errors import did_you_mean
from policies.engine.calculator import BOOL, DURATION, NUMBER, TEXT, TIMESTAMP, is_number_like
from policies.engine.condition_syntax import Node
from policies.engine.condition_values import Known
from policies.engine.document import MoneySpec

Side = tuple[Node, Known]


def as_numbers(operator: str, sides: Sequence[Side], money: MoneySpec | None) -> str:
    """The comparison with both sides read as numbers, or as amounts if one of them is the tool's."""
    unit = money.unit if money and any(str(node) == money.amount for node, _ in sides) else None
    spelt = []
    for node, known in sides:
        written = str(node)
        if node.text is not None:
            written = node.text if re.fullmatch(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?", node.text) else "1000.00"
        if unit == "major" or (unit == "minor" and node.form == "literal" and "." in written):
            written = f"minor({written})"
        elif node.form != "literal" and not known.is_only(NUMBER):
            written = f"double({written})"
        spelt.append(written)
    return f" {operator.strip('_')} ".join(spelt)


def as_one_kind(left: Side, right: Side) -> str:
    """One side, converted to the kind of the other: a literal if there is one, and otherwise the text."""
    (node, known), (_, wanted) = sorted(
        (right, left), key=lambda side: (side[0].form != "literal", not side[1].is_only(TEXT))
    )
    return converted(node, known, min(wanted.kinds))


def converted(node: Node, known: Known, kind: str) -> str:
    """How to write it so that it is of that kind, if there is a way."""
    if kind == TEXT and known.kinds <= {NUMBER, BOOL}:
        return f'"{node}"' if node.form == "literal" else f"string({node})"
    if not known.is_only(TEXT):
        return 'duration("24h"), or another span' if kind == DURATION else ""
    if node.text is not None and kind in (NUMBER, BOOL):
        fits = is_number_like(node.text) if kind == NUMBER else node.text.lower() in ("true", "false")
        return f"{node.text.lower()}, without quotes" if fits else ""
    function = {NUMBER: "double", TIMESTAMP: "timestamp", DURATION: "duration"}.get(kind)
    return f"{function}({node})" if function else ""


def near(word: str, known: Sequence[str]) -> str:
    same = [it for it in known if it.lower() == word.strip().lower()]
    return f" Write '{same[0]}'." if same else did_you_mean(word, known)
