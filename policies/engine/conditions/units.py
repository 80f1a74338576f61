"""Whether a part of a condition is an amount in minor or in major units."""

from collections.abc import Mapping
from decimal import Decimal

from policies.engine.conditions.syntax import ARITHMETIC, CHOICE, NEGATION, Node
from policies.engine.conditions.values import Unit, ValueInfo


def unit_of(node: Node, info: Mapping[Node, ValueInfo]) -> Unit | None:
    """The node's unit, derived from the units of its operands."""
    if _is_minor(node):
        return "minor"
    if not node.is_call("double", "int", NEGATION, CHOICE, "_+_", "_-_", "_*_", "_/_"):
        return None
    units = [info[child].unit for child in node.children]
    if node.name == CHOICE:
        return units[1] if units[1] == units[2] else None
    if node.name not in ("_*_", "_/_"):
        return next(filter(None, units), None)
    if all(units) or (node.name == "_/_" and units[1]):
        return None
    factor = node.children[1 if units[0] else 0]
    # A power of ten may convert between the units, and a fact that divides may be an amount itself.
    is_by_fact = node.name == "_/_" and any(it in info and info[it].path[:1] == ("facts",) for it in factor.walk())
    return None if is_by_fact or any(map(_is_power_of_ten, factor.walk())) else units[0] or units[1]


def is_decimal(node: Node, *, beside: Node) -> bool:
    """Whether it is written as an amount in major units would be. `facts.limit * 1.5` is not."""
    if node.form == "literal":
        # `amount / args.total` may be a ratio, and zero is the same in both units.
        is_ratio = any(it.is_call("_/_") and not _is_constant(it.children[1]) for it in beside.walk())
        return node.type == "double" and node.value != 0 and not is_ratio
    if not _is_minor(beside):
        return False
    if node.is_call(*ARITHMETIC):
        return _is_constant(node) and any(it.type == "double" for it in node.walk())
    return node.type == "double"


def _is_minor(node: Node) -> bool:
    """Whether it is `amount`, a call of minor(), or a sum with one of them."""
    if node.is_call("_+_", "_-_"):
        return any(map(_is_minor, node.children))
    return node.is_call("minor") or (node.form == "variable" and node.name == "amount" and node.type == "int")


def _is_power_of_ten(node: Node) -> bool:
    is_number = node.form == "literal" and node.type in ("int", "uint", "double")
    return is_number and abs(node.value) != 1 and Decimal(str(node.value)).normalize().as_tuple().digits == (1,)


def _is_constant(node: Node) -> bool:
    return not any(it.form == "variable" or it.is_call("minor") for it in node.walk())
