"""Replaces each formula that CEL could get wrong with a call of `calculator.calculate`.

A call costs as much as fifty of CEL's own comparisons, so CEL keeps those that it is sure to get right.
"""

from collections.abc import Set
from dataclasses import replace
from functools import reduce

from policies.engine.conditions.calculator import FUNCTION, KEEP, KEPT, LISTED, MIXED, OPERAND, SUM, is_number_like
from policies.engine.conditions.lists import is_look_up, list_named
from policies.engine.conditions.syntax import ARITHMETIC, CHOICE, EQUALITIES, IN, NEGATION, ORDERINGS, Node, literal

_EXAMPLES = {"int": 0, "double": 0.0, "string": "", "bool": False}
_AFTER_DIGITS = ":"


def rewritten(tree: Node, mixed: Set[Node]) -> Node:
    """`mixed` has the comparisons of arguments that the schema allows to be of several kinds."""
    rewriter = _Rewriter(tree, mixed)
    body = rewriter.rewrite(tree)
    for name, members in rewriter.kept.items():
        # This is how CEL spells a local variable. It is evaluated once, on first use.
        variable = Node("variable", name)
        parts = (Node("list"), _calculation([OPERAND, KEEP], [members]), literal(False), variable, body)
        body = Node("loop", "#unused", parts, value=name)
    return body


class _Rewriter:
    def __init__(self, tree: Node, mixed: Set[Node]) -> None:
        self.mixed = mixed
        self.loop_variables = {node.name for node in tree.walk() if node.form == "loop"}
        self.kept: dict[str, Node] = {}
        """Lists that are handed to the calculator once, and not on each iteration of a loop."""

    def rewrite(self, node: Node) -> Node:
        if is_look_up(node):
            return self.look_up(*node.children)
        if not _needs_calculating(node):
            return replace(node, children=tuple(map(self.rewrite, node.children)))
        operands: list[Node] = []
        calculation = _calculation(self.steps(node, operands, must_be_number=False), operands)
        test = _when_cel_is_right(node)
        return _call(CHOICE, test, node, calculation) if test else calculation

    def look_up(self, value: Node, members: Node) -> Node:
        if name := list_named(members):
            return _calculation([OPERAND, OPERAND, LISTED], [self.rewrite(value), literal(name)])
        tests = [self.rewrite(_call(IN, value, part)) for part in members.children[-2:]]
        return _call(CHOICE, self.rewrite(members.children[0]), *tests) if members.is_call(CHOICE) else _any(*tests)

    def steps(self, node: Node, operands: list[Node], *, must_be_number: bool) -> list[str]:
        # minor("10" + "20") must not be 1020.
        is_sum = must_be_number and node.is_call("_+_")
        if is_look_up(node) or not (is_sum or _needs_calculating(node)):
            operands.append(self.rewrite(node))
            return [OPERAND]
        name = SUM if is_sum else MIXED + node.name if node in self.mixed else node.name
        if node.name == IN and self.loop_variables and self.is_loop_invariant(node.children[1]):
            steps = self.steps(node.children[0], operands, must_be_number=False)
            variable = f"@kept{len(self.kept)}"
            self.kept[variable] = node.children[1]
            operands.append(Node("variable", variable))
            return [*steps, OPERAND, KEPT, name]
        of_numbers = is_sum or node.is_call("minor", "double")
        steps = [step for child in node.children for step in self.steps(child, operands, must_be_number=of_numbers)]
        if node.name == "minor":
            operands.append(Node("variable", ".currency"))  # The dot passes over a loop variable of that name.
            steps.append(OPERAND)
        return [*steps, name]

    def is_loop_invariant(self, node: Node) -> bool:
        variables = {it.name.lstrip(".") for it in node.walk() if it.form == "variable"}
        return _is_plain(node) and variables.isdisjoint(self.loop_variables)


def _needs_calculating(node: Node) -> bool:
    """False where the compiler's types show that CEL is right."""
    if node.form != "call":
        return False
    types = {child.type for child in node.children}
    if node.name in (*ARITHMETIC, NEGATION):
        return types <= {"int", "uint", "double", "dyn"} and (types != {"int"} or node.name == "_/_")
    if node.name in (*EQUALITIES, *ORDERINGS):
        if len(types) == 1 and types <= {"int", "bool", "timestamp", "duration", "type"}:
            return False
        if node.name in EQUALITIES:
            return not ("null" in types or (types == {"string"} and any(map(_is_word, node.children))))
        return True
    if node.name == IN:
        value, members = node.children
        if value.type == "type" and members.form == "list" and all(it.type == "type" for it in members.children):
            return False
        return not (_is_word(value) and members.form == "variable" and members.name == "context.labels")
    return node.name in ("minor", "double")


def _when_cel_is_right(node: Node) -> Node | None:
    """For a comparison, a test in CEL that its operands are two numbers, or otherwise safe to compare there."""
    if not node.is_call(*EQUALITIES, *ORDERINGS, IN) or not all(map(_is_plain, node.children)):
        return None
    left, right = node.children
    if node.name == IN:
        if right.form == "list" and all(map(_is_word, right.children)):
            return _has_type(left, "string")
        is_of_numbers = right.form == "list" and all(it.type in ("int", "double") for it in right.children)
        return _has_type(left, "int", "double") if is_of_numbers else None

    def both(*types: str) -> Node:
        return _call("_&&_", _has_type(left, *types), _has_type(right, *types))

    if node.name in ORDERINGS:
        return both("int", "double")
    # Two spellings of one decimal both start with a digit, a sign or a point, and one of them has a point.
    words = [_call("_>=_", side, literal(_AFTER_DIGITS)) for side in node.children]
    points = [Node("method", "contains", (side, literal("."))) for side in node.children]
    texts = _call("_&&_", both("string"), _any(*words, _call("!_", _any(*points))))
    nulls = [_call("_==_", side, Node("literal", type="null")) for side in node.children]
    return _any(both("int", "double"), texts, both("bool"), *nulls)


def _has_type(node: Node, *types: str) -> Node:
    if node.form == "literal":
        return literal(node.type in types)
    # By example, because a loop variable may be named `int`.
    examples = [Node("literal", value=_EXAMPLES[name], type=name) for name in types]
    return _any(*(_call("_==_", _call("type", node), _call("type", example)) for example in examples))


def _is_plain(node: Node) -> bool:
    """Whether CEL gets it right by itself, and may evaluate it twice."""
    return not any(it.form == "loop" or _needs_calculating(it) for it in node.walk())


def _is_word(node: Node) -> bool:
    return node.text is not None and not is_number_like(node.text)


def _calculation(steps: list[str], operands: list[Node]) -> Node:
    return _call(FUNCTION, literal(" ".join(steps)), Node("list", children=tuple(operands)))


def _any(*tests: Node) -> Node:
    return reduce(lambda left, right: _call("_||_", left, right), tests)


def _call(name: str, *operands: Node) -> Node:
    return Node("call", name, operands)
