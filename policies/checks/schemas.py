"""Faults in a tool's `parameters`."""

from collections.abc import Iterator
from typing import Any

import jsonschema_rs

from core.errors import did_you_mean
from core.spec import Problem
from policies.engine import patterns, schemas

_DIALECT = "https://json-schema.org/draft/2020-12/schema"


def schema_problems(root: dict[str, Any]) -> list[Problem]:
    if root.get("type", "object") != "object":
        return [Problem(("type",), "A tool's arguments are an object, so the type here must be 'object'.")]
    problems = []
    for path, schema in schemas.walk(root):
        for keyword, value in schema.items():
            if keyword not in schemas.KEYWORDS and not keyword.startswith("x-"):
                hint = did_you_mean(keyword, schemas.KEYWORDS)
                problems.append(Problem((*path, keyword), f"Unknown or unsupported schema keyword '{keyword}'.{hint}"))
            elif keyword == "$ref" and not _is_local_definition(value, root):
                problems.append(Problem((*path, keyword), "A reference must name an entry of this schema's $defs."))
            elif keyword == "$schema" and str(value).rstrip("#") != _DIALECT:
                problems.append(Problem((*path, keyword), "Only JSON Schema 2020-12 is supported."))
            elif keyword == "$id" and path:
                problems.append(Problem((*path, keyword), "Only the whole schema may have an $id."))
    return problems or _validity(root)


def _is_local_definition(reference: object, root: dict[str, Any]) -> bool:
    if not isinstance(reference, str) or schemas.resolve(reference, root) is None:
        return False
    return reference == "#" or reference.split("/")[1] in ("$defs", "definitions", "properties")


def _validity(root: dict[str, Any]) -> list[Problem]:
    try:
        schemas.validator(root)
    except jsonschema_rs.ValidationError as error:
        invalid = Problem(tuple(error.instance_path), f"This is not valid JSON Schema: {error.message}.")
        return list(_pattern_problems(root)) or [invalid]
    except (ValueError, jsonschema_rs.ReferencingError) as error:
        return [Problem((), f"This is not valid JSON Schema: {error}.")]
    return [
        Problem((*path, "default"), "This default is not valid by its own schema.")
        for path, schema in schemas.walk(root)
        if "default" in schema
        and not any("$ref" in inner for _, inner in schemas.walk(schema))
        and not schemas.validator(schema).is_valid(schema["default"])
    ]


def _pattern_problems(root: dict[str, Any]) -> Iterator[Problem]:
    for path, schema in schemas.walk(root):
        if isinstance(pattern := schema.get("pattern"), str) and not schemas.is_linear(pattern):
            try:
                patterns.compiled(pattern)
            except ValueError as error:
                yield Problem((*path, "pattern"), f"This pattern cannot be used: {error}.")
        if isinstance(keys := schema.get("patternProperties"), dict) and not all(map(schemas.is_linear, keys)):
            message = "A pattern here is not valid, or has look-around or a back-reference, which only `pattern` may."
            yield Problem((*path, "patternProperties"), message)
