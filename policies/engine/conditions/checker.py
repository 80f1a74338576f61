"""Walks a condition's syntax tree with what one tool's schema says of each value, and notes what cannot work."""

import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Literal, NamedTuple

from core.errors import did_you_mean
from core.money import EXPONENTS
from core.spec import DEFAULT_ZONE, check_name
from policies.engine import conditions, paths
from policies.engine.conditions.advice import PLAIN_NUMBER, Advisor, holds_minor, near
from policies.engine.conditions.calculator import BOOL, DURATION, LIST, MAP, NUMBER, TEXT, TIMESTAMP, is_number_like
from policies.engine.conditions.literals import CALENDAR, OF_TIMES, bad_literal, error_in, evaluate
from policies.engine.conditions.syntax import (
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
from policies.engine.conditions.units import is_decimal, unit_of
from policies.engine.conditions.values import Known, Steps, of_argument, of_type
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
_LABEL, _PAST_TOOL = ("context.labels", None), ("context.actions", None, "tool")
_PAST_ARGUMENTS = ("context.actions", None, "args")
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


class Checker:
    def __init__(
        self,
        tree: Node,
        place: conditions.Place,
        tool: ToolSpec | None,
        document: Document | None,
        past_arguments: dict[Steps, Known | None],
    ) -> None:
        """`past_arguments` is a cache that the checks of one document share."""
        self.tree, self.place, self.tool, self.document = tree, place, tool, document
        self.past_arguments = past_arguments
        self.money = tool.money if tool else None
        self.faults: list[Fault] = []
        self.possible: set[Node] = set()
        """The nodes that could have had a `never` fault, and have none on this tool."""
        self.mixed: set[Node] = set()
        """The comparisons of an argument that may be of several kinds, with no fact or result on the other side."""
        self.doubts: list[str] = []
        self.known: dict[Node, Known] = {}
        # Where the currency varies, only what is wrong in every currency is a fault.
        self.currency = self.money.currency if self.money and self.money.currency in EXPONENTS else _FINEST_CURRENCY
        self.advisor = Advisor(self.known, EXPONENTS[self.currency])
        self.expect(tree, self.check(tree, {}), BOOL)

    def refuse(self, node: Node, message: str) -> None:
        self.faults.append(Fault(message.rstrip(), node))

    def require(self, node: Node, is_possible: bool, message: str) -> None:
        if is_possible:
            self.possible.add(node)
        else:
            self.faults.append(Fault(message, node, "never"))

    def expect(self, node: Node, known: Known, *kinds: str) -> None:
        if known.cannot_be(kinds):
            advice = self.advisor.converted(node, kinds[0])
            self.refuse(node, f"{node} is {known}, and must be {' or '.join(kinds)} here. {advice}")

    def check(self, node: Node, scope: Scope) -> Known:
        """Note the faults in this part of the tree, and say what its value can be."""
        known = self.value(node, scope)
        unit = self.money.unit if self.money and self.is_money(known) else unit_of(node, self.known)
        self.known[node] = replace(known, unit=unit)
        return self.known[node]

    def value(self, node: Node, scope: Scope) -> Known:
        if node.form == "variable":
            return scope.get(node.name) or self.variable(node)
        if node.form == "loop":
            members = self.check(node.children[0], scope)
            self.expect(node.children[0], members, LIST, MAP)
            member = self.inside(node, members, None) if members.is_only(LIST) else Known()
            for child in node.children[1:]:
                self.check(child, {**scope, node.name: member})
            return replace(of_type(node.type), path=members.path if _is_filter(node) else ())
        if node.is_call("_&&_", "_||_", CHOICE):
            return self.branches(node, scope)
        if node.is_call(IN) and node.children[1].form == "list":
            value, known = node.children[0], self.check(node.children[0], scope)
            for member_node in node.children[1].children:
                self.compare("_==_", value, known, member_node, self.check(member_node, scope))
            self.note_if_mixed(node, value, *node.children[1].children)
            return of_type("bool")
        operands = [self.check(child, scope) for child in node.children]
        if node.key is not None:
            inner = self.inside(node, operands[0], node.key)
            return of_type("bool") if node.form == "has" else inner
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
        elif path[:3] == _PAST_ARGUMENTS and self.document:
            known = self.past_argument(self.document, path[3:])
        elif path in (_PAST_TOOL, _LABEL):
            known = of_type("string")
        if known is None or str(node) in self.tested_with_type:
            return Known(path=path, is_mixed=bool(known and known.is_mixed))
        return replace(known, path=path)

    def past_argument(self, document: Document, names: Steps) -> Known:
        if len(names) == 1 and (name := names[0]) and self.tool is None:
            listed = {it for tool in document.tools for it in tool.parameters.get("properties", ())}
            if name not in listed:
                hint = did_you_mean(name, listed)
                self.doubts.append(f"past actions for the argument '{name}', which no tool lists.{hint}")
        arguments = self.past_arguments
        if names not in arguments:
            arguments[names] = of_argument(document.tools, names)
        known = arguments[names] or Known()
        # Earlier actions may have run under an older schema, with other values.
        return Known(known.kinds, is_mixed=known.is_mixed)

    def note_if_mixed(self, comparison: Node, *operands: Node) -> None:
        sides = [self.known[node] for node in operands if node.type != "null"]
        if any(side.is_mixed for side in sides) and all(side.kinds or side.is_mixed for side in sides):
            self.mixed.add(comparison)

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
            if node.name in EQUALITIES:
                self.note_if_mixed(node, *node.children)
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
            self.known[member] = self.inside(member, members, None)
            self.compare("_==_", member, self.known[member], value, known)
            self.note_if_mixed(node, value, member)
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
        if node.name not in ("_+_", "_-_") or self.has_one_unit(*node.children):
            for child, known in zip(node.children, operands, strict=True):
                self.expect(child, known, NUMBER)
        if node.name in ("_/_", "_%_") and node.children[1].form == "literal" and node.children[1].value == 0:
            self.refuse(node, f"{node} divides by zero.")
        return of_type("int" if node.type == "int" else "double")

    def minor(self, node: Node, known: Known) -> None:
        (value,) = node.children
        if self.tool:
            hint = f"minor() needs a tool with `money`, for its currency. Write double({value})."
            self.require(node, bool(self.money), hint)
        if known.unit == "minor":
            spelling = f"int({value})" if known.is_only(TEXT) else value
            self.refuse(node, f"{value} is in minor units already. Write {spelling}, without minor().")
        elif self.money and self.place == "grant" and any(map(paths.fact_of, (self.money.amount, self.money.currency))):
            self.refuse(node, "This tool's money comes from a fact, which a grant cannot see. Use minor() in a rule.")
        elif self.money and value.form == "literal":
            # "1.000" is a thousand in much of the world.
            decimals = len((value.text or "").partition(".")[2])
            if decimals > EXPONENTS[self.currency] or error_in(node, self.currency):
                self.refuse(node, f"{value} is not an amount in this tool's currency. Write it {PLAIN_NUMBER}.")

    def is_money(self, known: Known) -> bool:
        return self.money is not None and known.path == tuple(self.money.amount.split("."))

    def compare(self, operator: str, left: Node, of_left: Known, right: Node, of_right: Known) -> None:
        if "null" in (left.type, right.type) and operator in EQUALITIES:
            return
        if not self.has_one_unit(left, right):
            return
        sides = ((left, of_left, right, of_right), (right, of_right, left, of_left))
        for one, known, other, _ in sides:
            if self.is_number_as_text(operator, one, known, other):
                advice = self.advisor.as_numbers(operator, left, right)
                self.refuse(one, f"{one} is text, which does not compare as a number does. {advice}")
                return
        if of_right.kinds and of_left.cannot_be(of_right.kinds):
            if operator in ORDERINGS and of_left.kinds | of_right.kinds == {TEXT, NUMBER}:
                advice = self.advisor.as_numbers(operator, left, right)
            else:
                advice = self.advisor.as_one_kind(left, right)
            self.refuse(left, f"{left} is {of_left}, and {right} is {of_right}. {advice}")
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

    def has_one_unit(self, left: Node, right: Node) -> bool:
        """Refuses an amount in minor units beside what is, or may be, in major units."""
        for one, other in ((left, right), (right, left)):
            of_one, of_other = self.known[one], self.known[other]
            if of_one.unit != "minor" or of_one.is_only(TEXT) or of_other.unit == "minor":
                continue
            is_text = of_other.is_only(TEXT) and (other.text is None or is_number_like(other.text))
            if of_other.unit == "major" or is_text or (is_decimal(other, beside=one) and not holds_minor(other)):
                advice = self.advisor.in_minor_units(other)
                self.refuse(one, f"{one} is a number of minor units, and {other} is not written as one. {advice}")
                return False
        return True

    def can_equal(self, node: Node, known: Known, value: Node) -> None:
        if known.path and known.path[0] in _NAMED and value.text is not None:
            self.name(node, value.text)
        elif known.path in (_LABEL, _PAST_TOOL) and value.text is not None and self.document:
            self.name_in_context(node, known.path, value.text, self.document)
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

    def name_in_context(self, node: Node, path: Steps, name: str, document: Document) -> None:
        """An unknown name is only a doubt, since earlier actions may have run under another policy."""
        labels = [label for tool in document.tools for label in tool.labels]
        noun, names = ("label", labels) if path == _LABEL else ("tool", self.names("tool.name"))
        if name in names:
            return
        if name.lower() in map(str.lower, names):
            self.refuse(node, f"There is no {noun} named '{name}'.{near(name, names)}")
        elif self.tool is None and path == _LABEL:
            self.doubts.append(f"the label '{name}', which no tool has.{did_you_mean(name, names)}")
        elif self.tool is None:
            self.doubts.append(f"past actions for the tool '{name}', which does not exist.{did_you_mean(name, names)}")


def _is_filter(loop: Node) -> bool:
    """Whether its step is `test ? result + [member] : result`."""
    step = loop.children[3]
    if not (step.is_call(CHOICE) and step.children[1].is_call("_+_")):
        return False
    return [str(it) for it in step.children[1].children[1].children] == [loop.name]
