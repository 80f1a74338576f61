"""Comparisons and arithmetic as a person would do them: exactly, and with an error where the kinds of value differ.

Plain CEL says that "0.00" is not 0, that "15000" is less than "200", and that 1999 / 1000 is 1. The library lets
nobody replace those operators, so `rewritten` turns each use of them into a call of `calculate`.
An error here is stored in a trace, so its message never holds a value.
"""

import operator
import re
import threading
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, timedelta
from fractions import Fraction
from functools import lru_cache, partial
from typing import Any

from core.money import EXPONENTS
from policies.engine.condition_syntax import ARITHMETIC, EQUALITIES, IN, NEGATION, ORDERINGS, Node, literal

FUNCTION = "@calculate"
MAX_VALUES = 500_000
"""How many values inside lists and maps one evaluation may compare. Each is copied, while the agent's lock is held."""
_CHARACTERS_PER_VALUE = 100

TEXT, NUMBER, BOOL, LIST, MAP, NULL = "text", "a number", "true or false", "a list", "a map", "null"
TIMESTAMP, DURATION = "a timestamp", "a duration"
_KINDS: dict[type, str] = {str: TEXT, int: NUMBER, float: NUMBER, Fraction: NUMBER, bool: BOOL, list: LIST, dict: MAP}
_KINDS |= {type(None): NULL, datetime: TIMESTAMP, timedelta: DURATION, bytearray: "bytes"}

_DECIMAL = re.compile(r"[+-]?(?:[0-9]{1,40}(?:\.[0-9]{0,40})?|\.[0-9]{1,40})(?:[eE][+-]?[0-9]{1,2})?")
# Also what people write, such as "R$ 1.000,00" and "31/12/2030". ISO dates and times do not match: they sort as text.
_NUMBER_LIKE = re.compile(r"\s*+[+-]?(?:[A-Z]{0,2}[$€£¥]\s*+)?[+-]?[.,]?\d[\d.,_'/\s]*+(?:[eE][+-]?\d++)?")
_ISO_TIME = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}[T ][0-9]{2}:")
_READ_AS_NUMBER = "Read decimal text with minor() or double()"


class _Work(threading.local):
    left = MAX_VALUES


work = _Work()


def kind_of(value: Any) -> str:
    return _KINDS.get(type(value), "a type")


def is_number_like(text: str) -> bool:
    return _NUMBER_LIKE.fullmatch(text) is not None


@lru_cache(maxsize=1024)
def _fraction(written: float | str) -> Fraction:
    """A float stands for the decimal that was written, so 0.1 is a tenth."""
    return Fraction(str(written))


def _exact(value: Any) -> int | Fraction:
    if (kind := kind_of(value)) != NUMBER:
        raise ValueError(f"Arithmetic needs numbers, and was given {kind}" + f". {_READ_AS_NUMBER}" * (kind == TEXT))
    number: float | Fraction = value
    return number if isinstance(number, int | Fraction) else _fraction(number)


def _number(value: Any) -> int | Fraction:
    if isinstance(value, str) and _DECIMAL.fullmatch(value):
        return _fraction(value)
    if (kind := kind_of(value)) != NUMBER:
        given = "other text" if kind == TEXT else kind
        raise ValueError(f'Expected a number or decimal text such as "1000.00", and was given {given}')
    return _exact(value)


def _minor(value: Any, currency: str) -> int:
    if currency not in EXPONENTS:
        raise ValueError("minor() needs a currency, and this action has none")
    number = _number(value)
    units, rest = divmod(number.numerator * 10 ** EXPONENTS[currency], number.denominator)
    if rest:
        raise ValueError(f"minor() was given more decimals than {currency} has")
    return int(units)


def _mismatch(left: Any, right: Any) -> ValueError:
    kinds = kind_of(left), kind_of(right)
    hint = f". {_READ_AS_NUMBER}, or an id with string()" if set(kinds) == {TEXT, NUMBER} else ""
    return ValueError(f"It compares {kinds[0]} with {kinds[1]}{hint}")


def _equal(left: Any, right: Any) -> bool:
    kind = kind_of(left)
    if kind != kind_of(right):
        if left is None or right is None:
            return False
        raise _mismatch(left, right)
    if Fraction in (type(left), type(right)):
        return _exact(left) == _exact(right)
    if kind == LIST:
        return len(left) == len(right) and all(map(_equal, left, right))
    if kind == MAP:
        return left.keys() == right.keys() and all(_equal(value, right[key]) for key, value in left.items())
    # "49.9" and "49.90" are one amount, but "1.1" and "1.10" are two versions. "007" and "7" are taken for two ids.
    may_be_one_amount = kind == TEXT and left != right and ("." in left or "." in right)
    if may_be_one_amount and all(map(_DECIMAL.fullmatch, (left, right))) and Fraction(left) == Fraction(right):
        raise ValueError(f"It compares two spellings of one number as text. {_READ_AS_NUMBER}")
    return bool(left == right)


def _is_in(value: Any, members: Any) -> bool:
    """As `==` with each member, joined by `||`: a match outweighs an error."""
    if not isinstance(members, list | dict):
        raise ValueError(f"`in` needs a list or a map, and was given {kind_of(members)}")
    failure = None
    for member in members:
        try:
            if _equal(value, member):
                return True
        except ValueError as error:
            failure = error
    if failure:
        raise failure
    return False


def _ordered(compare: Callable[[Any, Any], bool], left: Any, right: Any) -> bool:
    kind = kind_of(left)
    if kind != kind_of(right) or kind in (LIST, MAP, NULL):
        raise _mismatch(left, right)
    if Fraction in (type(left), type(right)):
        return compare(_exact(left), _exact(right))
    if kind == TEXT and (is_number_like(left) or is_number_like(right)):
        raise ValueError(f"It orders numbers as text, where 15000 comes before 200. {_READ_AS_NUMBER}")
    if kind == TEXT and _ISO_TIME.match(left) and _ISO_TIME.match(right):
        try:  # As text, times with different offsets would be out of order.
            return compare(datetime.fromisoformat(left), datetime.fromisoformat(right))
        except (TypeError, ValueError):
            raise ValueError("It orders two times, of which one is not valid or lacks its offset from UTC") from None
    return compare(left, right)


def _add_or_join(left: Any, right: Any) -> Any:
    if kind_of(left) == kind_of(right) and isinstance(left, str | list):
        return left + right
    return _exact(left) + _exact(right)


def _divide(left: Any, right: Any) -> Fraction:
    if _exact(right) == 0:
        raise ValueError("It divides by zero")
    return Fraction(_exact(left), _exact(right))


def _remainder(left: Any, right: Any) -> int | Fraction:
    return _exact(left) - int(_divide(left, right)) * _exact(right)


_UNARY: dict[str, Callable[[Any], Any]] = {NEGATION: lambda value: -_exact(value), "double": _number}
_BINARY: dict[str, Callable[[Any, Any], Any]] = {
    "_==_": _equal,
    "_!=_": lambda left, right: not _equal(left, right),
    "_<_": partial(_ordered, operator.lt),
    "_<=_": partial(_ordered, operator.le),
    "_>_": partial(_ordered, operator.gt),
    "_>=_": partial(_ordered, operator.ge),
    IN: _is_in,
    "_+_": _add_or_join,
    "sum": lambda left, right: _exact(left) + _exact(right),
    "_-_": lambda left, right: _exact(left) - _exact(right),
    "_*_": lambda left, right: _exact(left) * _exact(right),
    "_/_": _divide,
    "_%_": _remainder,
    "minor": _minor,
}
_OPERAND = "x"


def calculate(formula: str, operands: list[Any]) -> Any:
    """Run a formula in postfix order, such as `x x _*_ x _>_`, where each `x` takes the next operand.

    One call does a whole formula, because CEL has no type that could carry an exact fraction between two calls.
    """
    _count_work(operands)
    if work.left < 0:
        # After an error, a loop would go on. A value that CEL cannot read ends the evaluation.
        return NotImplemented
    stack, unread = list[Any](), iter(operands)
    for step in formula.split():
        if step == _OPERAND:
            stack.append(next(unread))
        elif step in _UNARY:
            stack[-1] = _UNARY[step](stack[-1])
        else:
            right = stack.pop()
            stack[-1] = _BINARY[step](stack[-1], right)
    (result,) = stack
    if kind_of(result) != NUMBER:
        return result
    if abs(result) >= 2**63:
        raise ValueError("A number is too large")
    return int(result) if result.denominator == 1 and step != "double" else float(result)


def _count_work(operands: list[Any]) -> None:
    unseen = operands.copy()
    while unseen and work.left >= 0:
        value = unseen.pop()
        if isinstance(value, str):
            work.left -= len(value) // _CHARACTERS_PER_VALUE
        elif isinstance(value, list | dict):
            work.left -= len(value)
            unseen += [*value, *value.values()] if isinstance(value, dict) else value


def rewritten(node: Node) -> Node:
    """The tree with a call of `calculate` in the place of each formula that CEL could get wrong."""
    if not _needs_calculating(node):
        return replace(node, children=tuple(map(rewritten, node.children)))
    operands: list[Node] = []
    formula = " ".join(_steps(node, operands, must_be_number=False))
    return Node("call", FUNCTION, (literal(formula), Node("list", children=tuple(operands))))


def _steps(node: Node, operands: list[Node], *, must_be_number: bool) -> list[str]:
    # minor("10" + "20") must not be 1020.
    is_sum = must_be_number and node.is_call("_+_")
    if not (is_sum or _needs_calculating(node)):
        operands.append(rewritten(node))
        return [_OPERAND]
    of_numbers = is_sum or node.is_call("minor", "double")
    steps = [step for child in node.children for step in _steps(child, operands, must_be_number=of_numbers)]
    if node.name == "minor":
        operands.append(Node("variable", ".currency"))  # The dot passes over a loop variable of that name.
        steps.append(_OPERAND)
    return [*steps, "sum" if is_sum else node.name]


def _needs_calculating(node: Node) -> bool:
    """False where the compiler's types show that CEL is right, which is also faster."""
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
        return not (_is_word(value) and members.form == "variable" and members.name == "context.labels")
    return node.name in ("minor", "double")


def _is_word(node: Node) -> bool:
    return node.text is not None and not is_number_like(node.text)
