"""Values on their way out: placeholders in `fixed`, exact numbers, and text."""

import json
import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from decimal import Decimal
from typing import Any

from connectors.kinds.base import Withheld
from core import strict_json

SUPPLIED = re.compile(r"\{(action\.id|facts(?:\.[^.\s{}]+){2,})\}")
"""A placeholder for a value that the server supplies."""
_write_json = json.JSONEncoder(ensure_ascii=False).encode


class Unsendable(Exception):
    """The message never quotes the value, which may be a fact."""


def placeholders_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield from SUPPLIED.findall(value)
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from placeholders_in(item)


def filled(value: Any, supplied: Mapping[str, Any]) -> Any:
    """A fixed value with its placeholders filled in. What is filled in is not searched for more."""
    if isinstance(value, dict):
        return {key: filled(item, supplied) for key, item in value.items()}
    if isinstance(value, list):
        return [filled(item, supplied) for item in value]
    if not isinstance(value, str):
        return value
    inserted = [supplied.get(path) for path in SUPPLIED.findall(value)]
    if SUPPLIED.fullmatch(value):
        return inserted[0]
    if any(isinstance(it, dict | list | bool | None) for it in inserted):
        raise Unsendable("Only text or a number can be part of a longer text.")
    text = SUPPLIED.sub(lambda match: text_of(supplied[match[1]]), value)
    return Withheld(text) if any(isinstance(it, Withheld) for it in inserted) else text


def with_numbers(value: Any, path: str, numbers: Collection[str]) -> Any:
    """A copy in which the text at each of these paths is a `Decimal`. A path passes through lists."""
    if not numbers or isinstance(value, Withheld) or not any(it.startswith(path) for it in numbers):
        return value
    if isinstance(value, list):
        return [with_numbers(item, path, numbers) for item in value]
    if isinstance(value, dict):
        return {key: with_numbers(item, f"{path}.{key}", numbers) for key, item in value.items()}
    if path not in numbers or not isinstance(value, str):
        return value
    if not strict_json.DECIMAL_TEXT.fullmatch(value):
        raise Unsendable(f"'{path}' is sent as a number, so write plain digits, as in 1200 or -0.25.")
    return Decimal(value)


def text_of(value: Any) -> str:
    return value if isinstance(value, str) else json_of(value, compact=True)


def json_of(value: Any, *, compact: bool = False) -> str:
    """The standard library is much quicker, but cannot write a `Decimal` as a number."""
    if not compact:
        with suppress(TypeError):
            return _write_json(value)
    comma, colon = (",", ":") if compact else (", ", ": ")
    if isinstance(value, dict):
        keys = sorted(value) if compact else value
        return "{" + comma.join(json_of(key) + colon + json_of(value[key], compact=compact) for key in keys) + "}"
    if isinstance(value, list):
        return "[" + comma.join(json_of(item, compact=compact) for item in value) + "]"
    if isinstance(value, Decimal) or type(value) is int:
        return format(Decimal(value), "f")
    return strict_json.canonical(value).decode()
