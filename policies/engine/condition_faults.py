"""What shows, before a condition runs, that it cannot mean what it says.

Saving refuses these faults. They are in the engine because a condition that was stored with one counts as an error.
"""

import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Literal, NamedTuple

from core.money import EXPONENTS
from core.spec import DEFAULT_ZONE, check_name
from policies.engine import conditions, paths
from policies.engine.calculator import BOOL, DURATION, LIST, MAP, NUMBER, TEXT, TIMESTAMP, is_number_like
from policies.engine.condition_advice import as_numbers, as_one_kind, converted, near
from policies.engine.condition_literals import CALENDAR, OF_TIMES, bad_literal, error_in, evaluate
from policies.engine.condition_syntax import (
    ARITHMETIC,
    CHOICE,
    EQUALITIES,
    IN,
    INDEX,
    NEGATION,
    ORDERINGS,
    Node,
    literal,
)
from policies.engine.condition_values import Known, of_argument, of_type
from policies.engine.document import Document, ToolSpec

Scope = Mapping[str, Known]
"""The loop variables."""

_SEARCHES: dict[str, Callable[[str, str], bool]] = {
    "startsWith": str.startswith,
    "endsWith": str.endswith,
    "contains": str.__contains__,
}
_OF_TEXT = (*_SEARCHES, "matches", "lowerAscii", "upperAscii", "split", "trim", "replace", "substring", "indexOf")
_TAKES: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(_OF_TEXT, (TEXT,)),
    **dict.fromkeys(OF_TIMES, (TIMESTAMP, DURATION)),
    **dict.fromkeys(("!_", CHOICE), (BOOL,)),
    **dict.fromkeys(("minor", "double"), (NUMBER, TEXT)),
    "size": (TEXT, LIST, MAP, "bytes"),
    NEGATION: (NUMBER, DURATION),
}
"""The kinds that a function's first operand may have."""
_FINEST_CURRENCY = max(EXPONENTS, key=EXPONENTS.__getitem__)
_NAMED = {"agent.name": "agent", "agent.zone": "zone", "tool.name": "tool"}
_NORMALISED: dict[str, Callable[[str], str]] = {
    "subject": lambda text: unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold()),
    "currency": str.upper,
}
_CASES: dict[str, Callable[[str], str]] = {
    "lowerAscii": lambda text: text.encode().lower().decode(),
    "upperAscii": lambda text: text.encode().upper().decode(),
}


class Fault(NamedTuple):
    message: str
    node: Node
    kind: Literal["wrong", "never", "absent"] = "wrong"
    """`never` is a fault only if it is one on all of a rule's tools, such as a value that only some of them take.
    `absent` names something that the policy does not have now. That has a right answer, so it is no error once stored.
    """


def faults_in(
    tree: Node, place: conditions.Place, tool: ToolSpec | None, tools: Iterable[ToolSpec], document: Document | None
) -> list[Fault]:
    """Those that it has on one tool. `tools` are all that it applies to. Names are checked only with a document."""
    faults = _Checker(tree, place, tool, document).faults
    for other in tools:
        if not any(fault.kind == "never" for fault in faults):
            break
        possible = _Checker(tree, place, other, document).possible
        faults = [fault for fault in faults if fault.kind != "never" or fault.node not in possible]
    return faults


class StoredCondition:
    """A rule's or a grant's condition on one tool. If saving would refuse it today, it is always an error."""

    def __init__(
        self, source: str, place: conditions.Place, tool: ToolSpec, tools: Iterable[ToolSpec], document: Document
    ) -> None:
        self._condition = conditions.compiled(source, place)
        self.tree = self._condition.tree
        faults = faults_in(self.tree, place, tool, tools, document)
        self.fault = next((fault.message for fault in faults if fault.kind != "absent"), "")

    def holds(self, bindings: conditions.Bindings) -> bool:
        if self.fault:
            raise conditions.Unevaluable(f"The condition must be corrected. {self.fault.removesuffix('.')}")
        return self._condition.holds(bindings)


class _Checker:
    def __init__(self, tree: Node, place: conditions.Place, tool: ToolSpec | None, document: Document | None) -> None:
        self.tree, self.place, self.tool, self.document = tree, place, tool, document
        self.money = tool.money if tool else None
        self.faults: list[Fault] = []
        self.possible: set[Node] = set()
        """The nodes that could have had a `never` fault, and have none on this tool."""
        self.expect(tree, self.check(tree, {}), BOOL)

    def refuse(self, node: Node, message: str) -> None:
        self.faults.append(Fault(message, node))

    def require(self, node: Node, is_possible: bool, message: str) -> None:
        if is_possible:
            self.possible.add(node)
        else:
            self.faults.append(Fault(message, node, "never"))

    def expect(self, node: Node, known: Known, *kinds: str) -> None:
        if known.cannot_be(kinds):
            spelling = converted(node, known, kinds[0])
            hint = f" Write {spelling}." if spelling else ""
            self.refuse(node, f"{node} is {known}, and must be {' or '.join(kinds)} here.{hint}")

    def check(self, node: Node, scope: Scope) -> Known:
        """Note the faults in this part of the tree, and say what its value can be."""
        if node.form == "variable":
            return scope.get(node.name) or self.variable(node)
        if node.form == "loop":
            members = self.check(node.children[0], scope)
            self.expect(node.children[0], members, LIST, MAP)
            member = self.inside(node, members, None) if members.is_only(LIST) else Known()
            for child in node.children[1:]:
                self.check(child, {**scope, node.name: member})
            return of_type(node.type)
        if node.is_call("_&&_", "_||_", CHOICE):
            return self.branches(node, scope)
        if node.is_call(IN) and node.children[1].form == "list":
            value, known = node.children[0], self.check(node.children[0], scope)
            for member_node in node.children[1].children:
                self.compare("_==_", value, known, member_node, self.check(member_node, scope))
            return of_type("bool")
        operands = [self.check(child, scope) for child in node.children]
        if node.key is not None:
            field = self.inside(node, operands[0], node.key)
            return of_type("bool") if node.form == "has" else field
        if node.is_call(INDEX) and operands[0].is_only(LIST):
            return self.inside(node, operands[0], None)
        return self.call(node, operands) if node.form in ("call", "method") else of_type(node.type)

    def variable(self, node: Node) -> Known:
        if node.name == "amount":
            self.require(node, bool(self.money), "`amount` needs a tool with `money`. Compare an argument instead.")
        values = ("read", "write") if node.name == "tool.effect" else None
        return replace(of_type(node.type), values=values, path=(node.name,))

    def inside(self, node: Node, outer: Known, name: str | None) -> Known:
        path = (*outer.path, name) if outer.path else ()
        known: Known | None = of_type(node.type) if name else Known()
        if path[:1] == ("args",) and self.tool:
            known = of_argument([self.tool], path[1:])
            # Saving checks the other paths, with better words.
            if name and None in path and of_argument([self.tool], outer.path[1:]):
                self.require(node, known is not None, f"The items of this list have no field '{name}'.")
        elif path[:3] == ("context.actions", None, "args") and self.document:
            # Earlier actions may have run under an older schema, with other values.
            known = Known((of_argument(self.document.tools, path[3:]) or Known()).kinds)
        elif path in (("context.actions", None, "tool"), ("context.labels", None)):
            known = of_type("string")
        if known is None or str(node) in self.tested_with_type:
            return Known(path=path)
        return replace(known, path=path)

    @cached_property
    def tested_with_type(self) -> set[str]:
        """The condition sees to the kinds of these itself."""
        return {str(node.children[0]) for node in self.tree.walk() if node.is_call("type")}

    def branches(self, node: Node, scope: Scope) -> Known:
        """A branch has no fault on a tool for which it does not count, as in `tool.name == "pay" && args.id == 7`."""
        outer, found, results = self.faults, [], []
        for index, child in enumerate(node.children):
            self.faults = []
            results.append(self.check(child, scope))
            if node.name != CHOICE or index == 0:
                self.expect(child, results[-1], BOOL)
            found.append(self.faults)
        for index, faults in enumerate(found):
            if node.name == CHOICE:
                guard, skipped_if = 0, index == 2
            else:
                guard, skipped_if = 1 - index, node.name == "_||_"
            is_sound = all(fault.kind == "absent" for fault in found[guard])
            is_skipped = faults and is_sound and self.settled(node.children[guard]) is skipped_if
            outer += [fault for fault in faults if fault.kind == "absent" or not is_skipped]
        self.faults = outer
        if node.name != CHOICE:
            return of_type("bool")
        return Known(results[1].kinds | results[2].kinds if results[1].kinds and results[2].kinds else frozenset())

    def settled(self, node: Node) -> bool | None:
        """Its value, if the tool alone decides it."""
        if self.tool is None:
            return None
        tool = self.tool

        def with_absent_false(node: Node) -> Node:
            is_argument = node.form == "has" and str(node.children[0]) == "args"
            if is_argument and of_argument([tool], (node.name,)) is None:
                return literal(False)
            return replace(node, children=tuple(map(with_absent_false, node.children)))

        try:
            return evaluate(with_absent_false(node), {"tool.name": tool.name, "tool.effect": tool.effect})
        except conditions.Unevaluable:
            return None

    def call(self, node: Node, operands: list[Known]) -> Known:
        if node.name in _TAKES:
            self.expect(node.children[0], operands[0], *_TAKES[node.name])
        if node.name in (*EQUALITIES, *ORDERINGS):
            self.compare(node.name, node.children[0], operands[0], node.children[1], operands[1])
        elif node.name == IN:
            self.membership(node, *operands)
        elif node.name in ARITHMETIC:
            return self.arithmetic(node, operands)
        elif node.name in _SEARCHES and node.children[1].text is not None:
            self.search(node.children[0], operands[0], node.children[1], _SEARCHES[node.name])
        elif node.name == "minor":
            self.minor(node, operands[0])
        elif problem := bad_literal(node):
            self.refuse(node, problem)
        if node.name in CALENDAR and operands[0].is_only(TIMESTAMP):
            return replace(of_type("int"), values=CALENDAR[node.name])
        return of_type(node.type)

    def membership(self, node: Node, known: Known, members: Known) -> None:
        value, collection = node.children
        if members.is_only(TEXT):
            self.refuse(node, f"`in` looks in a list or a map. For text, write {collection}.contains({value}).")
        elif members.is_only(LIST):
            member = Node("variable", f"each item of {collection}")
            self.compare("_==_", member, self.inside(member, members, None), value, known)
        else:
            self.expect(collection, members, LIST, MAP)

    def arithmetic(self, node: Node, operands: list[Known]) -> Known:
        kinds = {kind for known in operands if len(known.kinds) == 1 for kind in known.kinds}
        if kinds & {TIMESTAMP, DURATION}:
            times = (DURATION, TIMESTAMP) if TIMESTAMP in kinds and node.name == "_+_" else (TIMESTAMP, DURATION)
            for child, known in zip(node.children, operands, strict=True):
                self.expect(child, known, *times)
            return of_type(node.type)
        if node.name == "_+_" and NUMBER not in kinds:
            return of_type("string" if TEXT in kinds else node.type)
        for child, known in zip(node.children, operands, strict=True):
            self.expect(child, known, NUMBER)
        if node.name in ("_+_", "_-_"):
            self.units(node.children[0], operands[0], node.children[1], operands[1])
        elif node.name != "_*_" and node.children[1].form == "literal" and node.children[1].value == 0:
            self.refuse(node, f"{node} divides by zero.")
        return of_type("int" if node.type == "int" else "double")

    def minor(self, node: Node, known: Known) -> None:
        (value,) = node.children
        if self.tool:
            hint = f"minor() needs a tool with `money`, for its currency. Write double({value})."
            self.require(node, bool(self.money), hint)
        if _is_minor(value) or (self.is_money(known) and self.money and self.money.unit == "minor"):
            self.refuse(node, f"{value} is in minor units already. Write it without minor().")
        elif self.money and self.place == "grant" and any(map(paths.fact_of, (self.money.amount, self.money.currency))):
            self.refuse(node, "This tool's money comes from a fact, which a grant cannot see. Use minor() in a rule.")
        elif self.money and value.form == "literal":
            # Where the currency varies, only what is wrong in every currency is a fault.
            currency = self.money.currency if self.money.currency in EXPONENTS else _FINEST_CURRENCY
            # "1.000" is a thousand in much of the world.
            decimals = len((value.text or "").partition(".")[2])
            if decimals > EXPONENTS[currency] or error_in(node, currency):
                self.refuse(node, f"{value} is not an amount in this tool's currency. Write one such as 1000.00.")

    def is_money(self, known: Known) -> bool:
        return self.money is not None and known.path == tuple(self.money.amount.split("."))

    def compare(self, operator: str, left: Node, of_left: Known, right: Node, of_right: Known) -> None:
        if "null" in (left.type, right.type) and operator in EQUALITIES:
            return
        count, pair = len(self.faults), ((left, of_left), (right, of_right))
        sides = ((left, of_left, right, of_right), (right, of_right, left, of_left))
        self.units(left, of_left, right, of_right)
        for one, known, other, _ in sides:
            if len(self.faults) == count and self.is_number_as_text(operator, one, known, other):
                spelling = as_numbers(operator, pair, self.money)
                self.refuse(one, f"{one} is text, which does not compare as a number does. Write {spelling}.")
        if len(self.faults) > count:
            return
        if of_right.kinds and of_left.cannot_be(of_right.kinds):
            is_numeric = operator in ORDERINGS and of_left.kinds | of_right.kinds == {TEXT, NUMBER}
            spelling = as_numbers(operator, pair, self.money) if is_numeric else as_one_kind(*pair)
            hint = f" Write {spelling}." if spelling else ""
            self.refuse(left, f"{left} is {of_left}, and {right} is {of_right}.{hint}")
        elif operator in ORDERINGS:
            for one, known, _, _ in sides:
                self.expect(one, known, NUMBER, TEXT, TIMESTAMP, DURATION, BOOL, "bytes")
        else:
            for one, known, other, _ in sides:
                if other.form == "literal":
                    self.can_equal(one, known, other)
                elif one.is_call("type") and other.name in ("int", "double") and not self.tests_both_number_types:
                    self.refuse(one, f"A whole number may arrive as either type. Write {one} in [int, double].")

    @cached_property
    def tests_both_number_types(self) -> bool:
        return {"int", "double"} <= {node.name for node in self.tree.walk() if node.form == "variable"}

    def is_number_as_text(self, operator: str, node: Node, known: Known, other: Node) -> bool:
        if self.is_money(known) and known.is_only(TEXT):
            return other.text is None or is_number_like(other.text)
        is_literal = node.text is not None and is_number_like(node.text) and "/" not in node.text
        return is_literal and operator in ORDERINGS

    def units(self, left: Node, of_left: Known, right: Node, of_right: Known) -> None:
        for one, other, known in ((left, right, of_right), (right, left, of_left)):
            is_major = self.is_money(known) and self.money is not None and self.money.unit == "major"
            if _is_minor(one) and (is_major or _is_decimal(other) or is_number_like(other.text or "")):
                value = other.children[0] if other.is_call("double") else other
                self.refuse(one, f"{one} is a whole number of minor units, and {other} is not. Write minor({value}).")

    def can_equal(self, node: Node, known: Known, value: Node) -> None:
        if known.path and known.path[0] in _NAMED and value.text is not None:
            self.name(node, value.text)
        elif known.path == ("currency",) and value.text and value.text.upper() not in EXPONENTS:
            self.refuse(node, f"{value} is not an ISO 4217 currency code, such as USD.")
        elif isinstance(known.values, range):
            first, last = known.values[0], known.values[-1]
            self.require(
                value, value.value in known.values, f"{node} counts from {first} to {last}: it is never {value}."
            )
        elif known.values is not None:
            words = [it for it in known.values if isinstance(it, str)]
            hint = near(value.text or "", words) or f" It is one of {', '.join(map(str, known.values[:20]))}."
            self.require(value, value.value in known.values, f"{node} is never {value}.{hint}")
        elif known.is_whole and value.type == "double":
            self.require(value, value.value.is_integer(), f"{node} is a whole number, so it is never {value}.")
        else:
            self.normalised(node, known, value)
            if self.exists(known):
                self.possible.add(value)

    def exists(self, known: Known) -> bool:
        return known.path[:1] != ("args",) or not self.tool or of_argument([self.tool], known.path[1:]) is not None

    def search(self, node: Node, known: Known, part: Node, finds: Callable[[str, str], bool]) -> None:
        self.normalised(node, known, part)
        values = self.names(node.name) if known.path and known.path[0] in _NAMED else known.values
        words = [value for value in values or () if isinstance(value, str)]
        # A part of a name may be meant for an agent or a tool that is yet to come. One in the wrong case is not.
        in_other_case = [word for word in words if finds(word.lower(), part.value.lower())]
        if in_other_case or known.values is not None:
            hint = f" Mind the case of '{in_other_case[0]}'." if in_other_case else ""
            message = f"{node} never matches {part}.{hint}"
            self.require(part, any(finds(word, part.value) for word in words), message)
        elif self.exists(known):
            self.possible.add(part)

    def normalised(self, node: Node, known: Known, value: Node) -> None:
        normal = _NORMALISED.get(str(known.path[0])) if known.path else _CASES.get(node.name)
        if normal and value.text is not None and normal(value.text) != value.text:
            self.refuse(
                node, f"`{node}` is normalised, so it never holds '{value.text}'. Write '{normal(value.text)}'."
            )

    def names(self, variable: str) -> list[str]:
        if self.document is None:
            return []
        if variable == "agent.zone":
            return [DEFAULT_ZONE, *(zone.name for zone in self.document.zones)]
        return [item.name for item in (self.document.agents if variable == "agent.name" else self.document.tools)]

    def name(self, variable: Node, name: str) -> None:
        names = self.names(variable.name)
        if self.document is None or name in names:
            return
        try:
            could_exist = check_name(name).lower() not in map(str.lower, names)
        except ValueError:
            could_exist = False
        message = f"There is no {_NAMED[variable.name]} named '{name}'.{near(name, names)}"
        self.faults.append(Fault(message, variable, "absent" if could_exist else "wrong"))


def _is_minor(node: Node) -> bool:
    if node.is_call("_+_", "_-_"):
        return any(map(_is_minor, node.children))
    return node.is_call("minor") or (node.form == "variable" and node.name == "amount" and node.type == "int")


def _is_decimal(node: Node) -> bool:
    """Whether it is written as an amount in major units would be. `facts.limit * 1.5` is not."""
    if node.is_call(*ARITHMETIC):
        return _is_constant(node) and any(map(_is_decimal, node.children))
    return node.type == "double" and not any(map(_is_minor, node.walk()))


def _is_constant(node: Node) -> bool:
    return not any(it.form == "variable" or it.is_call("minor") for it in node.walk())
