"""A path's argument must not spell another of the document's routes, as `7:cancel` or `me` would in /jobs/{id}."""

import re
from collections.abc import Iterator
from typing import Any

from connectors.kinds.parts import PLACEHOLDER
from policies.engine.schemas import parts_at, types_of
from policies.importing.openapi.operations import Operation, mapped

_ANY = "{}"


def refuse_other_routes(name: str, schema: dict[str, Any], operation: Operation, document: dict[str, Any]) -> None:
    """Changes the schema of the path's parameter of this name."""
    if "string" not in types_of(parts_at(schema, ())):
        return
    if patterns := list(dict.fromkeys(map(_pattern, _other_values(name, operation, document)))):
        refusal = {"not": {"type": "string", "pattern": f"^({'|'.join(patterns)})$"}}
        schema |= {"allOf": [*schema.get("allOf", ()), refusal]} if "not" in schema else refusal


def _other_values(name: str, operation: Operation, document: dict[str, Any]) -> Iterator[str]:
    """What the other routes have in this parameter's place, where they are alike before it and may be after it."""
    before, _, after = (PLACEHOLDER.sub(_ANY, it) for it in operation.path.partition(f"{{{name}}}"))
    suffix, *later = after.split("/")
    start, depth = before.partition(_ANY)[0], operation.path.count("/")
    for path, item in document["paths"].items():
        if not path.startswith(start) or path.count("/") != depth:
            continue
        shape = PLACEHOLDER.sub(_ANY, path)
        if not shape.startswith(before) or not mapped(item).keys() & {operation.method.lower(), "$ref"}:
            continue
        segment, *theirs = shape.removeprefix(before).split("/")
        may_agree = all(one == other or _ANY in one + other for one, other in zip(later, theirs, strict=False))
        if may_agree and segment.endswith(suffix) and (value := segment.removesuffix(suffix)).replace(_ANY, ""):
            yield value


def _pattern(value: str) -> str:
    """In either case, since many servers route so."""
    literals = (re.sub(r"[.*+?^$|()\[\]{}\\]", r"\\\g<0>", it) for it in value.split(_ANY))
    return re.sub(r"[A-Za-z]", lambda it: f"[{it[0].lower()}{it[0].upper()}]", ".+".join(literals))
