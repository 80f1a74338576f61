"""Suggests how to rewrite a condition that is refused.

People paste the suggestion, so it never holds a value that they did not write. If the unit is unknown, it gives both.
"""

import re
from collections.abc import Mapping, Sequence

from core.errors import did_you_mean
from policies.engine.conditions.calculator import BOOL, DURATION, NUMBER, TEXT, TIMESTAMP, is_number_like
from policies.engine.conditions.syntax import ARITHMETIC, Node
from policies.engine.conditions.values import ValueInfo

PLAIN_NUMBER = "with digits only, and a point before any decimals"
_PLAIN = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?")
_MAY_BE_THOUSANDS = re.compile(r"-?[1-9][0-9]{0,2}\.[0-9]{3}")


class Advisor:
    """Each method gives a sentence, or nothing."""

    def __init__(self, info: Mapping[Node, ValueInfo], decimals: int) -> None:
        self.info, self.decimals = info, decimals

    def as_numbers(self, operator: str, left: Node, right: Node) -> str:
        """The comparison with both sides read as numbers, or as amounts if one of them is one."""
        sign, sides = f" {operator.strip('_')} ", (left, right)
        units = {self.info[side].unit for side in sides}
        if problem := self._unreadable(sides, is_amount=units != {None}):
            return problem
        if units == {None}:
            return f"Write {sign.join(map(self._as_number, sides))}."
        unsure = next((side for side in sides if not self.info[side].unit), left)
        is_major = "major" in units and not holds_minor(unsure)
        if is_major or self.info[unsure].unit or _is_written_with_decimals(unsure):
            return f"Write {sign.join(map(self._from_major, sides))}."
        if_minor = sign.join(self._from_minor(side) if side is unsure else self._from_major(side) for side in sides)
        if holds_minor(unsure):
            return _either(unsure, if_minor, sign.join(map(self._as_number, sides)))
        if unsure.form == "literal" and unsure.text is None:
            return f"Write {if_minor}."
        return _either(unsure, if_minor, sign.join(map(self._from_major, sides)))

    def in_minor_units(self, node: Node) -> str:
        """For what is compared with, or added to, an amount in minor units."""
        if problem := self._unreadable([node], is_amount=True):
            return problem
        if self.info[node].unit or _is_written_with_decimals(node):
            return f"Write {self._from_major(node)}."
        return _either(_unconverted(node), self._from_minor(node), self._from_major(node))

    def as_one_kind(self, left: Node, right: Node) -> str:
        """One side, converted to the kind of the other: a literal if there is one, and otherwise the text."""
        node, other = sorted((right, left), key=lambda it: (it.form != "literal", not self.info[it].is_only(TEXT)))
        return self.converted(node, min(self.info[other].kinds))

    def converted(self, node: Node, kind: str) -> str:
        info = self.info[node]
        if kind == TEXT and info.kinds <= {NUMBER, BOOL}:
            return f'Write "{node}".' if node.form == "literal" else f"Write string({node})."
        if not info.is_only(TEXT):
            return "Write a span of time with duration(), whose units are h, m and s." if kind == DURATION else ""
        if node.text is not None and kind == NUMBER:
            advice = self._unreadable([node], is_amount=False) or f"Write {node.text}, without quotes."
            return advice if is_number_like(node.text) else ""
        if node.text is not None and kind == BOOL:
            return f"Write {node.text.lower()}, without quotes." if node.text.lower() in ("true", "false") else ""
        if kind == NUMBER:
            return f"Write {self._as_number(node)}."
        function = {TIMESTAMP: "timestamp", DURATION: "duration"}.get(kind)
        return f"Write {function}({node})." if function else ""

    def _unreadable(self, nodes: Sequence[Node], *, is_amount: bool) -> str:
        for node in nodes:
            if node.text is not None and (not _PLAIN.fullmatch(node.text) or _MAY_BE_THOUSANDS.fullmatch(node.text)):
                inside = " inside minor()," if is_amount else ""
                return f"Write {node} as a number,{inside} {PLAIN_NUMBER}."
            decimals = _digits(node).partition(".")[2].rstrip("0")
            if is_amount and node.form == "literal" and len(decimals) > self.decimals:
                return f"{node} has more decimals than this tool's currency."
        return ""

    def _as_number(self, node: Node) -> str:
        if node.form == "literal" or self.info[node].is_only(NUMBER):
            return _digits(node)
        return f"int({node})" if self.info[node].unit == "minor" else f"double({node})"

    def _from_minor(self, node: Node) -> str:
        is_number = self.info[node].is_only(NUMBER) and (node.type != "double" or holds_minor(node))
        is_arithmetic_on_decimals = node.is_call(*ARITHMETIC) and not holds_minor(node)
        if node.text is not None or (is_number and not is_arithmetic_on_decimals):
            return _digits(node)
        return f"int({_unconverted(node)})"

    def _from_major(self, node: Node) -> str:
        """minor() goes around the amounts, and not around a product, which may have too many decimals for it."""
        unit = self.info[node].unit
        if unit == "minor":
            return self._as_number(node)
        if unit and node.is_call(*ARITHMETIC):
            parts = []
            for child in node.children:
                is_amount = node.is_call("_+_", "_-_") or self.info[child].unit
                part = self._from_major(child) if is_amount else str(child)
                parts.append(f"({part})" if child.is_call(*ARITHMETIC) else part)
            return f" {node.name.strip('_')} ".join(parts)
        return str(node) if holds_minor(node) else f"minor({_digits(_unconverted(node))})"


def holds_minor(node: Node) -> bool:
    return any(
        it.is_call("minor") or (it.form, it.name, it.type) == ("variable", "amount", "int") for it in node.walk()
    )


def _either(node: Node, if_minor: str, if_major: str) -> str:
    return f"Write {if_minor} if {node} is in minor units, or {if_major} if it is in major units."


def _digits(node: Node) -> str:
    return node.text or str(node)


def _unconverted(node: Node) -> Node:
    return node.children[0] if node.is_call("double") else node


def _is_written_with_decimals(node: Node) -> bool:
    return node.form == "literal" and "." in _digits(node)


def suggest(word: str, known: Sequence[str]) -> str:
    same = [it for it in known if it.lower() == word.strip().lower()]
    return f" Write '{same[0]}'." if same else did_you_mean(word, known)
