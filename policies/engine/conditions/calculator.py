"""Comparisons and arithmetic as a person would do them: exactly, and with an error where the kinds of value differ.

Plain CEL says that "0.00" is not 0, that "15000" is less than "200", and that 1999 / 1000 is 1. The library lets
nobody replace those operators, so `rewriting` turns uses of them into calls of `calculate`.
An error here is stored in a trace, so its message never holds a value.
"""

import operator
import re
from collections.abc import Callable
from contextvars import ContextVar
from datetime import datetime, timedelta
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache, partial
from typing import Any

from core.money import EXPONENTS
from policies.engine.conditions.lists import Lists
from policies.engine.conditions.syntax import IN, NEGATION
from policies.engine.origins.targets import number_as_text

FUNCTION = "@calculate"
OPERAND, SUM, KEEP, KEPT, LISTED, MIXED = "x", "sum", "keep", "kept", "listed", "mixed"
"""Steps of a formula, besides CEL's operators. `MIXED` is a prefix."""

MAX_COST = 100_000
"""For all the conditions that share one `Bindings`, since they run under the agent's lock. Copying a value costs 1."""
MIN_COST = 500
"""What each condition may spend even if the others used up the budget. It is enough for a few plain comparisons."""
_PER_CALL, _PER_OPERATION, _PER_MEMBER, _PER_LOOK_UP = 10, 8, 3, 75
_CHARACTERS_PER_VALUE = 100

TEXT, NUMBER, BOOL, LIST, MAP, NULL = "text", "a number", "true or false", "a list", "a map", "null"
TIMESTAMP, DURATION = "a timestamp", "a duration"
_KINDS: dict[type, str] = {str: TEXT, int: NUMBER, float: NUMBER, Fraction: NUMBER, bool: BOOL, list: LIST, dict: MAP}
_KINDS |= {type(None): NULL, datetime: TIMESTAMP, timedelta: DURATION, bytearray: "bytes"}

_DECIMAL = re.compile(r"[+-]?(?:[0-9]{1,40}(?:\.[0-9]{0,40})?|\.[0-9]{1,40})(?:[eE][+-]?[0-9]{1,2})?")
# Also what people write, such as "R$ 1.000,00", "200,00 EUR", "15%" and "31/12/2030". ISO dates and times do not
# match: they sort as text.
_UNIT = rf"(?:[A-Z]{{0,2}}[$¢£¥₠-₿]|{'|'.join(EXPONENTS)})"
_NUMBER_LIKE = re.compile(
    rf"\s*+[+-]?(?:{_UNIT}\s*+)?[+-]?[.,]?\d[\d.,_'/\s]*+(?:[eE][+-]?\d++)?(?:(?:{_UNIT}|%)\s*+)?"
)
_ISO_TIME = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}[T ][0-9]{2}:")
_READ_AS_NUMBER = (
    "Read an amount with int() if it is in minor units, or minor() if it is in major units, "
    "and any other number with double()"
)


class _Stop(Exception):
    """Ends the evaluation."""


class _Members:
    """The right side of `in`."""

    def __init__(self, values: Any) -> None:
        if not isinstance(values, list | dict):
            raise ValueError(f"`in` needs a list or a map, and was given {kind_of(values)}")
        self.values = values
        self.kinds = set(map(kind_of, values)) - {NULL}
        self.index = frozenset(values) if self.kinds in ({TEXT}, {NUMBER}) else frozenset()
        self.has_point = self.kinds == {TEXT} and "." in "".join(filter(None, values))


class Budget:
    """What is left of `MAX_COST`, the policy's lists, and the lists that the running condition has cached."""

    def __init__(self, lists: Lists) -> None:
        self.left, self.lists = MAX_COST, lists
        self.kept: list[_Members] = []
        self.failure: Exception | None = None
        """What a look-up raised. That is no error of the condition, so it must not become a verdict."""

    def start_condition(self) -> None:
        self.left, self.kept = max(self.left, MIN_COST), []
        _budget.set(self)


_budget = ContextVar[Budget]("budget")
"""That of the condition which is running. CEL cannot pass it to `calculate`."""


def _spend(cost: int) -> None:
    budget = _budget.get()
    budget.left -= cost
    if budget.left < 0:
        raise _Stop


def kind_of(value: Any) -> str:
    return _KINDS.get(type(value), "a type")


def is_number_like(text: str) -> bool:
    return _NUMBER_LIKE.fullmatch(text) is not None


@lru_cache(maxsize=1024)
def _fraction(written: float | str) -> Fraction:
    """A float stands for the decimal that was written, so 0.1 is a tenth."""
    return Fraction(Decimal(str(written)))


def _exact(value: Any) -> int | Fraction:
    if (kind := kind_of(value)) != NUMBER:
        hint = f". {_READ_AS_NUMBER}" if kind == TEXT else ""
        raise ValueError(f"Arithmetic needs numbers, and was given {kind}{hint}")
    number: float | Fraction = value
    if isinstance(number, int):
        return number
    _spend(_PER_OPERATION)
    return number if isinstance(number, Fraction) else _fraction(number)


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
    hint = f". {_READ_AS_NUMBER}. Read an id with string()" if set(kinds) == {TEXT, NUMBER} else ""
    return ValueError(f"It compares {kinds[0]} with {kinds[1]}{hint}")


def _equal(left: Any, right: Any, *, mixed: bool = False) -> bool:
    """With `mixed`, a word simply differs from a value of another kind."""
    _spend(_PER_MEMBER)
    kind = kind_of(left)
    if kind != kind_of(right):
        if left is None or right is None or (mixed and (_is_word(left) or _is_word(right))):
            return False
        _spend(_PER_OPERATION)
        raise _mismatch(left, right)
    if Fraction in (type(left), type(right)):
        return _exact(left) == _exact(right)
    if kind == LIST:
        return len(left) == len(right) and all(map(_equal, left, right))
    if kind == MAP:
        return left.keys() == right.keys() and all(_equal(value, right[key]) for key, value in left.items())
    # "49.9" and "49.90" are one amount, but "1.1" and "1.10" are two versions. "007" and "7" are taken for two ids.
    may_be_one_amount = kind == TEXT and left != right and ("." in left or "." in right)
    if may_be_one_amount and all(map(_DECIMAL.fullmatch, (left, right))) and Decimal(left) == Decimal(right):
        raise ValueError(f"It compares two spellings of one number as text. {_READ_AS_NUMBER}")
    return bool(left == right)


def _is_word(value: Any) -> bool:
    return isinstance(value, str) and not is_number_like(value) and value.lower() not in ("true", "false")


def _is_in(value: Any, members: Any, *, mixed: bool = False) -> bool:
    """As `==` with each member, joined by `||`: a match outweighs an error."""
    if not isinstance(members, _Members):
        members = _Members(members)
    if type(value) in (str, int, float) and members.kinds == {kind_of(value)}:
        if value in members.index:
            return True
        if not (isinstance(value, str) and ("." in value or members.has_point) and _DECIMAL.fullmatch(value)):
            return False
    failure = None
    for member in members.values:
        try:
            if _equal(value, member, mixed=mixed):
                return True
        except ValueError as error:
            failure = error
    if failure:
        raise failure
    return False


def _is_listed(value: Any, name: str) -> bool:
    if value is None:
        return False
    if (kind := kind_of(value)) == NUMBER:
        value = number_as_text(value)
    elif kind != TEXT:
        raise ValueError(f"Only text or a number can be on a list, and it was given {kind}")
    _spend(_PER_LOOK_UP)
    budget = _budget.get()
    if name not in budget.lists.in_file:
        raise ValueError(f"There is no list named '{name}'")
    try:
        return budget.lists.holds(name, value)
    except Exception as error:
        budget.failure = error
        raise _Stop from error


def _keep(members: Any) -> int:
    _budget.get().kept.append(_Members(members))
    return len(_budget.get().kept) - 1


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


_UNARY: dict[str, Callable[[Any], Any]] = {
    NEGATION: lambda value: -_exact(value),
    "double": _number,
    KEEP: _keep,
    KEPT: lambda number: _budget.get().kept[number],
}
_BINARY: dict[str, Callable[[Any, Any], Any]] = {
    "_==_": _equal,
    "_!=_": lambda left, right: not _equal(left, right),
    "_<_": partial(_ordered, operator.lt),
    "_<=_": partial(_ordered, operator.le),
    "_>_": partial(_ordered, operator.gt),
    "_>=_": partial(_ordered, operator.ge),
    IN: _is_in,
    LISTED: _is_listed,
    MIXED + "_==_": partial(_equal, mixed=True),
    MIXED + "_!=_": lambda left, right: not _equal(left, right, mixed=True),
    MIXED + IN: partial(_is_in, mixed=True),
    "_+_": _add_or_join,
    SUM: lambda left, right: _exact(left) + _exact(right),
    "_-_": lambda left, right: _exact(left) - _exact(right),
    "_*_": lambda left, right: _exact(left) * _exact(right),
    "_/_": _divide,
    "_%_": _remainder,
    "minor": _minor,
}


def calculate(formula: str, operands: list[Any]) -> Any:
    """Run a formula in postfix order, such as `x x _*_ x _>_`, where each `x` takes the next operand.

    One call does a whole formula, because CEL has no type that could carry an exact fraction between two calls.
    """
    try:
        return _calculate(formula.split(), operands)
    except _Stop:
        # After an error, a loop would go on. A value that CEL cannot read ends the evaluation.
        return NotImplemented


def _calculate(steps: list[str], operands: list[Any]) -> Any:
    _spend(_PER_CALL + _PER_OPERATION * (len(steps) - len(operands)) + _size(operands))
    stack, unread = list[Any](), iter(operands)
    for step in steps:
        if step == OPERAND:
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


def _size(values: list[Any]) -> int:
    size = len(values)
    for value in values:
        if type(value) is str:
            size += len(value) // _CHARACTERS_PER_VALUE
        elif type(value) is list:
            size += _PER_MEMBER + _size(value)
        elif type(value) is dict:
            size += _PER_MEMBER + _size([*value, *value.values()])
    return size
