"""Type-checks a condition against one tool's schema: the kind of each value, and the unit of each amount."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cached_property

from core.errors import did_you_mean
from core.money import EXPONENTS
from policies.engine import conditions, paths
from policies.engine.conditions.advice import PLAIN_NUMBER, Advisor, holds_minor
from policies.engine.conditions.calculator import BOOL, DURATION, LIST, MAP, NUMBER, TEXT, TIMESTAMP, is_number_like
from policies.engine.conditions.findings import ConditionFindings
from policies.engine.conditions.lists import is_lists, is_look_up, list_named, parts_of
from policies.engine.conditions.literals import CALENDAR, TIME_METHODS, bad_literal, error_in, evaluate
from policies.engine.conditions.possible_values import LABEL, PAST_TOOL, ValueChecker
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
from policies.engine.conditions.values import Steps, ValueInfo, of_argument, of_type
from policies.engine.document import Document, ToolSpec

Scope = Mapping[str, ValueInfo]
"""The loop variables."""

_SEARCHES: dict[str, Callable[[str, str], bool]] = {
    "startsWith": str.startswith,
    "endsWith": str.endswith,
    "contains": str.__contains__,
}
_TEXT_METHODS = (*_SEARCHES, "matches", "lowerAscii", "upperAscii", "split", "trim", "replace", "substring", "indexOf")
_OPERAND_KINDS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(_TEXT_METHODS, (TEXT,)),
    **dict.fromkeys(TIME_METHODS, (TIMESTAMP, DURATION)),
    **dict.fromkeys(("!_", CHOICE), (BOOL,)),
    **dict.fromkeys(("minor", "double"), (NUMBER, TEXT)),
    "size": (TEXT, LIST, MAP, "bytes"),
    NEGATION: (NUMBER, DURATION),
}
"""The kinds that a function's first operand may have."""
_FINEST_CURRENCY = max(EXPONENTS, key=EXPONENTS.__getitem__)
_PAST_ARGUMENTS = ("context.actions", None, "args")


class TypeChecker:
    def __init__(
        self,
        tree: Node,
        used_in: conditions.UsedIn,
        tool: ToolSpec | None,
        document: Document | None,
        past_arguments: dict[Steps, ValueInfo | None],
    ) -> None:
        """`past_arguments` is a cache that the checks of one document share."""
        self.tree, self.used_in, self.tool, self.document = tree, used_in, tool, document
        self.past_arguments = past_arguments
        self.money = tool.money if tool else None
        self.findings = ConditionFindings()
        self.values = ValueChecker(tool, document, self.findings)
        self.info: dict[Node, ValueInfo] = {}
        # Where the currency varies, only what is wrong in every currency is a fault.
        self.currency = self.money.currency if self.money and self.money.currency in EXPONENTS else _FINEST_CURRENCY
        self.advisor = Advisor(self.info, EXPONENTS[self.currency])

    def run(self) -> ConditionFindings:
        self.expect(self.tree, self.check(self.tree, {}), BOOL)
        self.uses_of_lists()
        return self.findings

    def uses_of_lists(self) -> None:
        """Each list is named where it is used, so that saving can check it and `in` can honour its patterns."""
        for node in self.tree.walk():
            if name := list_named(node):
                self.values.check_list_exists(node, name)
            elif any(map(is_lists, node.children)):
                self.findings.refuse(node, 'Name the list, as in lists.NAME or lists["NAME"].')
            elif node.form in ("list", "map") or node.is_call("dyn"):
                for part in filter(list_named, (part for child in node.children for part in parts_of(child))):
                    self.findings.refuse(part, f"{part} cannot be put inside another value. Join lists with +.")

    def expect(self, node: Node, info: ValueInfo, *kinds: str) -> None:
        if info.cannot_be(kinds):
            advice = self.advisor.converted(node, kinds[0])
            self.findings.refuse(node, f"{node} is {info}, and must be {' or '.join(kinds)} here. {advice}")

    def check(self, node: Node, scope: Scope) -> ValueInfo:
        """Record the faults in this part of the tree, and return what its value can be."""
        info = self.value(node, scope)
        unit = self.money.unit if self.money and self.is_money(info) else unit_of(node, self.info)
        self.info[node] = replace(info, unit=unit)
        return self.info[node]

    def value(self, node: Node, scope: Scope) -> ValueInfo:
        if node.form == "variable":
            return scope.get(node.name) or self.variable(node)
        if node.form == "loop":
            members = self.check(node.children[0], scope)
            self.expect(node.children[0], members, LIST, MAP)
            member = self.inside(node, members, None) if members.is_only(LIST) else ValueInfo()
            for child in node.children[1:]:
                self.check(child, {**scope, node.name: member})
            return replace(of_type(node.type), path=members.path if _is_filter(node) else ())
        if node.is_call("_&&_", "_||_", CHOICE):
            return self.branches(node, scope)
        if node.is_call(IN) and node.children[1].form == "list":
            value, info = node.children[0], self.check(node.children[0], scope)
            for member_node in node.children[1].children:
                self.compare("_==_", value, info, member_node, self.check(member_node, scope))
            self.record_if_mixed(node, value, *node.children[1].children)
            return of_type("bool")
        operands = [self.check(child, scope) for child in node.children]
        if node.key is not None:
            inner = self.inside(node, operands[0], node.key)
            return of_type("bool") if node.form == "has" else inner
        if node.is_call(INDEX) and operands[0].is_only(LIST):
            return self.inside(node, operands[0], None)
        return self.call(node, operands) if node.form in ("call", "method") else of_type(node.type)

    def variable(self, node: Node) -> ValueInfo:
        if node.name == "amount":
            self.findings.require(
                node, bool(self.money), "`amount` needs a tool with `money`. Compare an argument instead."
            )
        values = ("read", "write") if node.name == "tool.effect" else None
        return replace(of_type(node.type), values=values, path=(node.name,))

    def inside(self, node: Node, outer: ValueInfo, name: str | None) -> ValueInfo:
        path = (*outer.path, name) if outer.path else ()
        info: ValueInfo | None = of_type(node.type) if name else ValueInfo()
        if path[:1] == ("args",) and self.tool:
            info = of_argument([self.tool], path[1:])
            # Saving checks the other paths, with a better message.
            if name and None in path and of_argument([self.tool], outer.path[1:]):
                self.findings.require(node, info is not None, f"The items of this list have no field '{name}'.")
        elif path[:3] == _PAST_ARGUMENTS and self.document:
            info = self.past_argument(self.document, path[3:])
        elif path[:1] == ("lists",):
            info = of_type("list" if len(path) == 2 else "string")
        elif path in (PAST_TOOL, LABEL):
            info = of_type("string")
        if info is None or str(node) in self.tested_with_type:
            return ValueInfo(path=path, is_mixed=bool(info and info.is_mixed))
        return replace(info, path=path)

    def past_argument(self, document: Document, names: Steps) -> ValueInfo:
        if len(names) == 1 and (name := names[0]) and self.tool is None:
            listed = {it for tool in document.tools for it in tool.parameters.get("properties", ())}
            if name not in listed:
                hint = did_you_mean(name, listed)
                self.findings.warnings.append(f"past actions for the argument '{name}', which no tool lists.{hint}")
        arguments = self.past_arguments
        if names not in arguments:
            arguments[names] = of_argument(document.tools, names)
        info = arguments[names] or ValueInfo()
        # Earlier actions may have run under an older schema, with other values.
        return ValueInfo(info.kinds, is_mixed=info.is_mixed)

    def record_if_mixed(self, comparison: Node, *operands: Node) -> None:
        sides = [self.info[node] for node in operands if node.type != "null"]
        if any(side.is_mixed for side in sides) and all(side.kinds or side.is_mixed for side in sides):
            self.findings.mixed.add(comparison)

    @cached_property
    def tested_with_type(self) -> set[str]:
        """The values whose kinds the condition tests itself, with type()."""
        return {str(node.children[0]) for node in self.tree.walk() if node.is_call("type")}

    def branches(self, node: Node, scope: Scope) -> ValueInfo:
        """A branch has no fault on a tool for which it does not count, as in `tool.name == "pay" && args.id == 7`."""
        outer, found, results = self.findings.faults, [], []
        for index, child in enumerate(node.children):
            self.findings.faults = []
            results.append(self.check(child, scope))
            if node.name != CHOICE or index == 0:
                self.expect(child, results[-1], BOOL)
            found.append(self.findings.faults)
        for index, faults in enumerate(found):
            if node.name == CHOICE:
                guard, skipped_if = 0, index == 2
            else:
                guard, skipped_if = 1 - index, node.name == "_||_"
            has_no_fault = all(fault.kind == "absent" for fault in found[guard])
            is_skipped = faults and has_no_fault and self.constant_value(node.children[guard]) is skipped_if
            outer += [fault for fault in faults if fault.kind == "absent" or not is_skipped]
        self.findings.faults = outer
        if node.name != CHOICE:
            return of_type("bool")
        return ValueInfo(results[1].kinds | results[2].kinds if results[1].kinds and results[2].kinds else frozenset())

    def constant_value(self, node: Node) -> bool | None:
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

    def call(self, node: Node, operands: list[ValueInfo]) -> ValueInfo:
        if node.name in _OPERAND_KINDS:
            self.expect(node.children[0], operands[0], *_OPERAND_KINDS[node.name])
        if node.name in (*EQUALITIES, *ORDERINGS):
            self.compare(node.name, node.children[0], operands[0], node.children[1], operands[1])
            if node.name in EQUALITIES:
                self.record_if_mixed(node, *node.children)
        elif node.name == IN:
            self.membership(node, *operands)
        elif node.name in ARITHMETIC:
            return self.arithmetic(node, operands)
        elif node.name in _SEARCHES and node.children[1].text is not None:
            self.values.check_search(node.children[0], operands[0], node.children[1], _SEARCHES[node.name])
        elif node.name == "minor":
            self.minor(node, operands[0])
        elif problem := bad_literal(node):
            self.findings.refuse(node, problem)
        if node.name in CALENDAR and operands[0].is_only(TIMESTAMP):
            return replace(of_type("int"), values=CALENDAR[node.name])
        return of_type(node.type)

    def membership(self, node: Node, info: ValueInfo, members: ValueInfo) -> None:
        value, collection = node.children
        if is_look_up(node):
            if info.is_only(LIST):
                advice = f"Write {value}.exists(it, it in {collection}), or the same with all()."
                self.findings.refuse(value, f"{value} is a list, so test each of its items. {advice}")
            else:
                self.expect(value, info, TEXT, NUMBER)
        elif members.is_only(TEXT):
            self.findings.refuse(
                node, f"`in` looks in a list or a map. For text, write {collection}.contains({value})."
            )
        elif members.is_only(LIST):
            member = Node("variable", f"each item of {collection}")
            self.info[member] = self.inside(member, members, None)
            self.compare("_==_", member, self.info[member], value, info)
            self.record_if_mixed(node, value, member)
        else:
            self.expect(collection, members, LIST, MAP)

    def arithmetic(self, node: Node, operands: list[ValueInfo]) -> ValueInfo:
        kinds = {kind for info in operands if len(info.kinds) == 1 for kind in info.kinds}
        if kinds & {TIMESTAMP, DURATION}:
            times = (DURATION, TIMESTAMP) if TIMESTAMP in kinds and node.name == "_+_" else (TIMESTAMP, DURATION)
            for child, info in zip(node.children, operands, strict=True):
                self.expect(child, info, *times)
            return of_type(node.type)
        if node.name == "_+_" and NUMBER not in kinds:
            return of_type("string" if TEXT in kinds else node.type)
        if node.name not in ("_+_", "_-_") or self.has_one_unit(*node.children):
            for child, info in zip(node.children, operands, strict=True):
                self.expect(child, info, NUMBER)
        if node.name in ("_/_", "_%_") and node.children[1].form == "literal" and node.children[1].value == 0:
            self.findings.refuse(node, f"{node} divides by zero.")
        return of_type("int" if node.type == "int" else "double")

    def minor(self, node: Node, info: ValueInfo) -> None:
        (value,) = node.children
        if self.tool:
            hint = f"minor() needs a tool with `money`, for its currency. Write double({value})."
            self.findings.require(node, bool(self.money), hint)
        if info.unit == "minor":
            spelling = f"int({value})" if info.is_only(TEXT) else value
            self.findings.refuse(node, f"{value} is in minor units already. Write {spelling}, without minor().")
        elif (
            self.money and self.used_in == "grant" and any(map(paths.fact_of, (self.money.amount, self.money.currency)))
        ):
            self.findings.refuse(
                node, "This tool's money comes from a fact, which a grant cannot see. Use minor() in a rule."
            )
        elif self.money and value.form == "literal":
            # "1.000" is a thousand in much of the world.
            decimals = len((value.text or "").partition(".")[2])
            if decimals > EXPONENTS[self.currency] or error_in(node, self.currency):
                self.findings.refuse(
                    node, f"{value} is not an amount in this tool's currency. Write it {PLAIN_NUMBER}."
                )

    def is_money(self, info: ValueInfo) -> bool:
        return self.money is not None and info.path == tuple(self.money.amount.split("."))

    def compare(self, operator: str, left: Node, left_info: ValueInfo, right: Node, right_info: ValueInfo) -> None:
        if "null" in (left.type, right.type) and operator in EQUALITIES:
            return
        if not self.has_one_unit(left, right):
            return
        sides = ((left, left_info, right, right_info), (right, right_info, left, left_info))
        for one, info, other, _ in sides:
            if self.is_number_as_text(operator, one, info, other):
                advice = self.advisor.as_numbers(operator, left, right)
                self.findings.refuse(one, f"{one} is text, which does not compare as a number does. {advice}")
                return
        if right_info.kinds and left_info.cannot_be(right_info.kinds):
            if operator in ORDERINGS and left_info.kinds | right_info.kinds == {TEXT, NUMBER}:
                advice = self.advisor.as_numbers(operator, left, right)
            else:
                advice = self.advisor.as_one_kind(left, right)
            self.findings.refuse(left, f"{left} is {left_info}, and {right} is {right_info}. {advice}")
        elif operator in ORDERINGS:
            for one, info, _, _ in sides:
                self.expect(one, info, NUMBER, TEXT, TIMESTAMP, DURATION, BOOL, "bytes")
        else:
            for one, info, other, _ in sides:
                if other.form == "literal":
                    self.values.check_equality(one, info, other)
                elif one.is_call("type") and other.name in ("int", "double") and not self.tests_both_number_types:
                    self.findings.refuse(
                        one, f"A whole number may arrive as either type. Write {one} in [int, double]."
                    )

    @cached_property
    def tests_both_number_types(self) -> bool:
        return {"int", "double"} <= {node.name for node in self.tree.walk() if node.form == "variable"}

    def is_number_as_text(self, operator: str, node: Node, info: ValueInfo, other: Node) -> bool:
        if self.is_money(info) and info.is_only(TEXT):
            return other.text is None or is_number_like(other.text)
        is_literal = node.text is not None and is_number_like(node.text) and "/" not in node.text
        return is_literal and operator in ORDERINGS

    def has_one_unit(self, left: Node, right: Node) -> bool:
        """Refuses an amount in minor units beside what is, or may be, in major units."""
        for one, other in ((left, right), (right, left)):
            one_info, other_info = self.info[one], self.info[other]
            if one_info.unit != "minor" or one_info.is_only(TEXT) or other_info.unit == "minor":
                continue
            is_text = other_info.is_only(TEXT) and (other.text is None or is_number_like(other.text))
            if other_info.unit == "major" or is_text or (is_decimal(other, beside=one) and not holds_minor(other)):
                advice = self.advisor.in_minor_units(other)
                self.findings.refuse(
                    one, f"{one} is a number of minor units, and {other} is not written as one. {advice}"
                )
                return False
        return True


def _is_filter(loop: Node) -> bool:
    """Whether its step is `test ? result + [member] : result`."""
    step = loop.children[3]
    if not (step.is_call(CHOICE) and step.children[1].is_call("_+_")):
        return False
    return [str(it) for it in step.children[1].children[1].children] == [loop.name]
