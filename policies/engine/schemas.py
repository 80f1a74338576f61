"""A tool's JSON Schema: closing it, filling in its defaults, and finding its arguments."""

from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from typing import Any
from urllib.parse import unquote

import jsonschema_rs

from core.strict_json import MAX_DEPTH, Path
from policies.engine import patterns

Schema = Any
"""A mapping, or `true` or `false`."""

# Keywords that hold schemas, by shape.
SCHEMA_VALUED = {"additionalProperties", "unevaluatedProperties", "items", "unevaluatedItems", "propertyNames"}
SCHEMA_VALUED |= {"contains", "not", "if", "then", "else", "contentSchema"}
LIST_VALUED = {"allOf", "anyOf", "oneOf", "prefixItems"}
_MAP_VALUED = {"properties", "patternProperties", "dependentSchemas", "$defs", "definitions"}
# Those that describe a value inside this one, and those that only test this one.
_INNER = {"properties", "patternProperties", "additionalProperties", "unevaluatedProperties"}
_INNER |= {"items", "prefixItems", "unevaluatedItems"}
_TESTS = {"not", "if", "contains", "propertyNames", "contentSchema"}

_WORDING = {"title", "description", "examples", "example", "$comment"}
KEYWORDS = SCHEMA_VALUED | LIST_VALUED | _MAP_VALUED | _WORDING
KEYWORDS |= {"$schema", "$ref", "type", "enum", "const", "default", "format", "deprecated", "readOnly", "writeOnly"}
KEYWORDS |= {"multipleOf", "maximum", "exclusiveMaximum", "minimum", "exclusiveMinimum", "maxLength", "minLength"}
KEYWORDS |= {"pattern", "maxItems", "minItems", "uniqueItems", "maxContains", "minContains", "maxProperties"}
KEYWORDS |= {"minProperties", "required", "dependentRequired", "contentEncoding", "contentMediaType", "$id"}
_TIMED_PATTERN = "timedPattern"


class Validator:
    """A value is not valid if its patterns ran out of time."""

    def __init__(self, compiled: jsonschema_rs.Validator) -> None:
        self._compiled = compiled

    def is_valid(self, value: Any) -> bool:
        with patterns.timed() as allowance:
            return self._compiled.is_valid(value) and allowance.seconds > 0

    def iter_errors(self, value: Any) -> Iterator[jsonschema_rs.ValidationError]:
        with patterns.timed() as allowance:
            errors = list(self._compiled.iter_errors(value))
            if allowance.seconds <= 0 and not errors:  # Under `not` or `if`, a match that is given up is no error.
                errors = list(_compile({_TIMED_PATTERN: ""}).iter_errors(""))
        return iter(errors)


def validator(schema: Schema) -> Validator:
    """One that fetches nothing, checks formats, and matches a pattern in linear time or else within a time limit."""
    try:
        return Validator(_compile(schema))
    except jsonschema_rs.ValidationError:
        return Validator(_compile(_with_timed_patterns(schema)))


def _compile(schema: Schema) -> jsonschema_rs.Validator:
    return jsonschema_rs.validator_for(
        schema,
        offline=True,
        validate_formats=True,
        ignore_unknown_formats=False,
        pattern_options=jsonschema_rs.RegexOptions(),
        keywords={_TIMED_PATTERN: patterns.Keyword},
    )


def is_linear(pattern: str) -> bool:
    try:
        _compile({"pattern": pattern})
    except jsonschema_rs.ValidationError:
        return False
    return True


def _with_timed_patterns(schema: Schema) -> Schema:
    if not isinstance(schema, dict):
        return schema
    result = _rebuild(schema, lambda step, inner: _with_timed_patterns(inner))
    if isinstance(pattern := result.get("pattern"), str) and not is_linear(pattern):
        result[_TIMED_PATTERN] = result.pop("pattern")
    return result


def _rebuild(schema: dict[str, Any], change: Callable[[Path, Schema], Schema]) -> dict[str, Any]:
    """A copy with `change` applied to each schema directly inside."""
    rebuilt = dict(schema)
    for keyword, value in schema.items():
        if keyword in SCHEMA_VALUED:
            rebuilt[keyword] = change((keyword,), value)
        elif keyword in LIST_VALUED and isinstance(value, list):
            rebuilt[keyword] = [change((keyword, index), item) for index, item in enumerate(value)]
        elif keyword in _MAP_VALUED and isinstance(value, dict):
            rebuilt[keyword] = {name: change((keyword, name), item) for name, item in value.items()}
    return rebuilt


def walk(schema: Schema, path: Path = ()) -> list[tuple[Path, dict[str, Any]]]:
    if not isinstance(schema, dict):
        return []
    found = [(path, schema)]
    _rebuild(schema, lambda step, inner: found.extend(walk(inner, (*path, *step))))
    return found


def resolve(reference: str, root: Schema) -> Schema | None:
    if reference != "#" and not reference.startswith("#/"):
        return None
    target = root
    for step in unquote(reference).split("/")[1:]:
        step = step.replace("~1", "/").replace("~0", "~")
        if isinstance(target, list) and step.isdecimal() and int(step) < len(target):
            target = target[int(step)]
        elif isinstance(target, dict) and step in target:
            target = target[step]
        else:
            return None
    return target


def _parts(schema: Schema, root: Schema, *, certain: bool, seen: set[int] | None = None) -> Iterator[dict[str, Any]]:
    """The schemas that describe one same value. `certain` leaves out the alternatives."""
    seen = set() if seen is None else seen
    if not isinstance(schema, dict) or id(schema) in seen:
        return
    seen.add(id(schema))
    yield schema
    others = [*schema.get("allOf", ()), resolve(schema.get("$ref", ""), root)]
    if not certain:
        others += [*schema.get("anyOf", ()), *schema.get("oneOf", ()), schema.get("then"), schema.get("else")]
        others += schema.get("dependentSchemas", {}).values()
    for other in others:
        yield from _parts(other, root, certain=certain, seen=seen)


def closed(root: Schema) -> Schema:
    """The schema in which an object that lists `properties` refuses others, unless it says otherwise itself."""

    def close(schema: Schema, whole_value: bool) -> Schema:
        if not isinstance(schema, dict):
            return schema
        result = _rebuild(schema, lambda step, inner: inner if step[0] in _TESTS else close(inner, step[0] in _INNER))
        if whole_value and "additionalProperties" not in schema and "unevaluatedProperties" not in schema:
            parts = list(_parts(schema, root, certain=False))
            if any("properties" in part for part in parts):
                # Closing each part by itself would make every part refuse the properties of the others.
                result["additionalProperties" if len(parts) == 1 else "unevaluatedProperties"] = False
        return result

    return close(root, True)


def without_wording(schema: Schema) -> Schema:
    if not isinstance(schema, dict):
        return schema
    rebuilt = _rebuild(schema, lambda step, inner: without_wording(inner))
    return {keyword: value for keyword, value in rebuilt.items() if keyword not in _WORDING}


def with_defaults(value: Any, schema: Schema, root: Schema, depth: int = 0) -> Any:
    if not isinstance(value, dict | list) or depth > MAX_DEPTH:
        return value
    value = value.copy()
    for part in _parts(schema, root, certain=True):
        if isinstance(value, list):
            first = part.get("prefixItems", [])
            for index, item in enumerate(value):
                inner = first[index] if index < len(first) else part.get("items")
                value[index] = with_defaults(item, inner, root, depth + 1)
            continue
        for name, inner in part.get("properties", {}).items():
            if name not in value and (defaults := _defaults(inner, root)):
                value[name] = deepcopy(defaults[0])
            if name in value:
                value[name] = with_defaults(value[name], inner, root, depth + 1)
    return value


def _defaults(schema: Schema, root: Schema) -> list[Any]:
    return [part["default"] for part in _parts(schema, root, certain=True) if "default" in part]


def always_present(root: Schema) -> set[str]:
    """The top-level arguments that every valid proposal has once its defaults are in."""
    names: set[str] = set()
    for part in _parts(root, root, certain=True):
        names.update(part.get("required", ()))
        names.update(name for name, inner in part.get("properties", {}).items() if _defaults(inner, root))
    return names


class NoSuchArgument(LookupError):
    def __init__(self, name: str, known: list[str]) -> None:
        self.name, self.known = name, known


def parts_at(root: Schema, names: Sequence[str | None]) -> list[dict[str, Any]]:
    """What the schema says of one argument: nothing, where it is open there. Raises if there can be no such one.

    None among the names stands for any item of a list.
    """
    parts = list(_parts(root, root, certain=False))
    for name in names:
        if name is None:
            lists = [part for part in parts if "items" in part or "array" in types_of([part])]
            items = [item for part in lists for item in (*part.get("prefixItems", ()), part.get("items", {}))]
            parts = [part for schema in items for part in _parts(schema, root, certain=False)]
            continue
        listed = [part["properties"] for part in parts if "properties" in part]
        inner = [properties[name] for properties in listed if name in properties]
        if not inner:
            opening = ("additionalProperties", "unevaluatedProperties", "patternProperties")
            is_open = not listed or any(part.get(keyword, False) is not False for part in parts for keyword in opening)
            if is_open and "object" in (types_of(parts) or {"object"}):
                return []
            raise NoSuchArgument(name, [known for properties in listed for known in properties])
        parts = [part for schema in inner for part in _parts(schema, root, certain=False)]
    return parts


def types_of(parts: list[dict[str, Any]]) -> set[str]:
    declared = [part.get("type", []) for part in parts]
    return {name for types in declared for name in ([types] if isinstance(types, str) else types)}
