"""What is known of a value in a condition before it runs, from the compiler and from a tool's schema."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from policies.engine import schemas
from policies.engine.conditions.calculator import BOOL, DURATION, LIST, MAP, NUMBER, TEXT, TIMESTAMP, kind_of
from policies.engine.document import ToolSpec

Steps = tuple[str | None, ...]
"""A variable and the fields inside it. None stands for any member of a list."""
Unit = Literal["minor", "major"]

_CEL_KINDS = {"int": NUMBER, "uint": NUMBER, "double": NUMBER, "string": TEXT, "bool": BOOL, "list": LIST, "map": MAP}
_CEL_KINDS |= {"timestamp": TIMESTAMP, "duration": DURATION, "bytes": "bytes", "type": "a type"}
_SCHEMA_KINDS = {"integer": NUMBER, "number": NUMBER, "string": TEXT, "boolean": BOOL, "array": LIST, "object": MAP}
_COMBINERS = ("$ref", "allOf", "anyOf", "oneOf")


@dataclass(frozen=True)
class ValueInfo:
    kinds: frozenset[str] = frozenset()
    """Empty if it could be anything. Null is left out."""
    values: Sequence[Any] | None = None
    """All that it can be, if that is a short list."""
    is_whole: bool = False
    path: Steps = ()
    unit: Unit | None = None
    """If it is known to be an amount of money."""
    is_mixed: bool = False
    """Whether a schema says that it may be of several kinds."""

    def is_only(self, kind: str) -> bool:
        return self.kinds == {kind}

    def cannot_be(self, kinds: Iterable[str]) -> bool:
        return bool(self.kinds) and self.kinds.isdisjoint(kinds)

    def __str__(self) -> str:
        return " or ".join(sorted(self.kinds))


def of_type(cel_type: str) -> ValueInfo:
    return ValueInfo(frozenset({_CEL_KINDS[cel_type]} if cel_type in _CEL_KINDS else ()), is_whole=cel_type == "int")


def of_argument(tools: Iterable[ToolSpec], names: Steps) -> ValueInfo | None:
    """What it can be on any of these tools. None if none of them has it."""
    found = []
    for tool in tools:
        try:
            found.append(schemas.parts_at(tool.parameters, names) or [{}])
        except schemas.NoSuchArgument:
            continue
    if not found:
        return None
    # The parts may be alternatives, so something is known only if each of them says it.
    parts = [part for parts in found for part in parts if "type" in part or not any(map(part.get, _COMBINERS))]
    parts = [part for part in parts if part.get("type") != "null"]
    listed = [[part["const"]] if "const" in part else part.get("enum") for part in parts]
    # Through JSON, because a file's reader has its own classes for numbers.
    values = json.loads(json.dumps([value for values in listed for value in values or () if value is not None]))
    kinds = frozenset(map(kind_of, values))
    if parts and all(listed):
        return ValueInfo(kinds, values, is_mixed=len(kinds) > 1)
    others = [part for part, its_values in zip(parts, listed, strict=True) if not its_values]
    if not all("type" in part for part in others):
        return ValueInfo()
    types = schemas.types_of(others) - {"null"}
    kinds |= {_SCHEMA_KINDS[name] for name in types}
    return ValueInfo(kinds, is_whole=types == {"integer"} and not values, is_mixed=len(kinds) > 1)
