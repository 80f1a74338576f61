"""Numbers that are written as text, because a double could not hold them all."""

from collections.abc import Callable, Mapping
from decimal import Decimal
from functools import cache, partial
from typing import Any

from core.strict_json import DECIMAL_TEXT, NUMBER_BOUND
from policies.engine import schemas
from policies.engine.compiled import CompiledTool

_Steps = tuple[str | None, ...]
_NUMERIC = {"integer", "number"}


def in_one_spelling(tool: CompiledTool, arguments: Mapping[str, Any]) -> Mapping[str, Any]:
    """Text that is sent as a number becomes one where it can, or "42" would pass a rule that denies 42."""
    return _converted(tool, arguments, lambda text: text if (number := _exact(text)) is None else number)


def as_decimals(tool: CompiledTool, arguments: Mapping[str, Any]) -> Mapping[str, Any]:
    """For validation, since a schema's `maximum` and its like say nothing of text."""
    return _converted(tool, arguments, Decimal)


def for_argument(tool: CompiledTool, name: str, value: Any) -> Any:
    """A number from a fact or an answer, where only a long one is text, as the type that this argument takes."""
    types = _types_at(tool, (name,))
    if type(value) is int and "string" in types and not types & _NUMERIC:
        return str(value)
    is_long = isinstance(value, str) and DECIMAL_TEXT.fullmatch(value) and _exact(value) is None
    if is_long and tool.connector.takes_long_numbers and types & _NUMERIC and "string" not in types:
        return Decimal(value) if "." in value else int(value)
    return value


def _converted(tool: CompiledTool, arguments: Mapping[str, Any], convert: Callable[[str], Any]) -> Mapping[str, Any]:
    """Each text that is sent as a number, where the schema also takes one."""
    if not tool.number_paths:
        return arguments
    types_at = cache(partial(_types_at, tool))

    def visit(value: Any, steps: _Steps) -> Any:
        path = ".".join(it for it in steps if it is not None)
        if not any(it.startswith(path) for it in tool.number_paths):
            return value
        if isinstance(value, list):
            return [visit(item, (*steps, None)) for item in value]
        if isinstance(value, dict):
            return {key: visit(item, (*steps, key)) for key, item in value.items()}
        is_number = path in tool.number_paths and isinstance(value, str) and DECIMAL_TEXT.fullmatch(value)
        return convert(value) if is_number and (types_at(steps) or _NUMERIC) & _NUMERIC else value

    return {name: visit(value, (name,)) for name, value in arguments.items()}


def _exact(text: str) -> int | float | None:
    number = float(text)
    if abs(number) >= NUMBER_BOUND or Decimal(repr(number)) != Decimal(text):
        return None
    return int(number) if number.is_integer() else number


def _types_at(tool: CompiledTool, steps: _Steps) -> set[str]:
    try:
        return schemas.types_of(schemas.parts_at(tool.spec.parameters, steps))
    except schemas.NoSuchArgument:
        return set()
