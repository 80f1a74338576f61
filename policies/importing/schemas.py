"""A foreign JSON Schema (OpenAPI 3.0 or 3.1, draft-07, pydantic's) as one that a tool may have."""

import json
import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from core import strict_json
from policies.checks.schemas import schema_problems
from policies.engine import schemas
from policies.engine.schemas import Schema
from policies.importing.merging import merged

MAX_SCHEMAS = 3000
MAX_CHARACTERS = 500_000
_MAX_DEPTH = 64

_MAP_VALUED = {"properties", "patternProperties", "dependentSchemas"}
_DROPPED = {"$schema", "$id", "$comment", "$defs", "definitions", "$ref", "title", "example", "examples", "default"}
_DROPPED |= {"writeOnly"}
# Any other unknown keyword is an annotation, to the schema's own validator too.
_UNSUPPORTED = ("$dynamicRef", "$recursiveRef", "divisibleBy", "disallow", "extends")
_BOUNDS = {"minimum": "exclusiveMinimum", "maximum": "exclusiveMaximum"}
_UPPER = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties", "maxContains")
_Rewrite = Callable[[dict[str, Any]], dict[str, Any]]


class Unconvertible(Exception):
    """The message says why, in whole sentences. It can quote the foreign text."""


def converted(schema: Any, root: Any, *, rewrite: _Rewrite = dict) -> dict[str, Any]:
    """`root` is what references point into, and `rewrite` sees each schema first. Raises `Unconvertible`.

    A `default` moves into the description. It says what the receiver assumes, whereas Secondkey would send it,
    and so overwrite what a partial update meant to leave alone. A format that cannot be checked becomes `x-format`.
    """
    try:
        result = _Conversion(root, rewrite).whole(schema)
        result = strict_json.checked(result)
    except strict_json.Malformed as error:
        raise Unconvertible(f"The schema cannot be stored. {error}") from None
    except RecursionError:
        raise Unconvertible("The schema is nested too deeply.") from None
    # As an argument, since only a whole tool's schema has to be an object.
    inner = {keyword: value for keyword, value in result.items() if keyword != "$defs"}
    for problem in schema_problems({"properties": {"it": inner}, "$defs": result.get("$defs", {})}):
        path = problem.path[2:] if problem.path[:1] == ("properties",) else problem.path
        raise Unconvertible(f"{strict_json.pointer(path)}: {problem.message}".removeprefix(": "))
    return dict(result)


def sentences(first: str, second: str) -> str:
    first = first.strip()
    stop = "." if second and first[-1:].isalnum() else ""
    return f"{first}{stop} {second}".strip()


def target_of(reference: Any, root: Any) -> Any:
    if isinstance(reference, str) and isinstance(root, dict) and isinstance(own := root.get("$id"), str):
        address, _, fragment = reference.partition("#")
        reference = f"#{fragment}" if address == own.removesuffix("#") else reference
    if not isinstance(reference, str) or not reference.startswith("#"):
        raise Unconvertible(f"It refers to {str(reference)[:200]}, outside this document. Nothing is fetched.")
    target = schemas.resolve(reference, root)
    if target is None:
        named = (it for _, it in schemas.walk(root) if reference[1:] == it.get("$anchor") or reference == it.get("$id"))
        target = next(named, None)
    if target is None:
        raise Unconvertible(f"It refers to {reference[:200]}, which this document does not have.")
    return target


class _Conversion:
    def __init__(self, root: Any, rewrite: _Rewrite) -> None:
        self.root, self.rewrite = root, rewrite
        self.count = self.characters = 0
        self.recursive: dict[str, str] = {}
        """The name in $defs of each reference that leads back to itself. The others are written out in place."""

    def whole(self, schema: Any) -> dict[str, Any]:
        result = self.convert(schema, (), 0)
        definitions: dict[str, Schema] = {}
        while waiting := [it for it in self.recursive.items() if it[1] not in definitions]:
            for reference, name in waiting:
                definitions[name] = self.convert(target_of(reference, self.root), (reference,), 0)
        if isinstance(result, bool):
            return {} if result else {"not": {}}
        if isinstance(schema, dict) and schema.get("properties") == {}:
            result.setdefault("properties", {})  # A tool with no arguments.
        if definitions:
            result["$defs"] = definitions
        for _, inner in schemas.walk(result):
            if "properties" in inner and not inner.keys() & {"additionalProperties", "patternProperties"}:
                for name in inner.get("required", ()):
                    inner["properties"].setdefault(name, {})  # Otherwise the closed object would accept nothing.
        for definition in definitions.values():
            self._refuse_loop(definition, result, ())
        return dict(result)

    def convert(self, schema: Any, within: tuple[str, ...], depth: int) -> Schema:
        self.count += 1
        if self.count > MAX_SCHEMAS or self.characters > MAX_CHARACTERS or depth > _MAX_DEPTH:
            raise Unconvertible("With its references written out, the schema is too large for anyone to review.")
        if isinstance(schema, bool):
            return schema
        if not isinstance(schema, dict):
            raise Unconvertible(f"A schema is a mapping, but one here is {str(schema)[:60]!r}.")
        if depth and schema is not self.root and isinstance(schema.get("$id"), str):
            self._refuse_rebased(schema)
        schema = self.rewrite(schema)
        result: dict[str, Any] = {}
        for keyword, value in _as_2020_12(schema).items():
            if keyword in schemas.SCHEMA_VALUED:
                result[keyword] = self.convert(value, within, depth + 1)
            elif keyword in schemas.LIST_VALUED:
                result[keyword] = [self.convert(it, within, depth + 1) for it in _require_type(keyword, value, list)]
            elif keyword in _MAP_VALUED:
                members = _require_type(keyword, value, dict).items()
                result[keyword] = {name: self.convert(it, within, depth + 1) for name, it in members}
                self.characters += sum(map(len, value))
            elif keyword in (schemas.KEYWORDS - _DROPPED):
                result[keyword] = value
                self.characters += len(str(value))
        if not result.get("properties"):
            result.pop("properties", None)  # It means "anything" there, and would mean "nothing" here.
        _convert_format(result)
        parts = result.pop("allOf", [])
        if "$ref" in schema:
            parts.insert(0, self._referred(schema["$ref"], within, depth))
        whole = merged(result, parts)
        if isinstance(whole, bool):
            return whole
        if schema.get("default") is not None:
            default = f"Default: {json.dumps(schema['default'], ensure_ascii=False)[:200]}."
            whole["description"] = sentences(whole.get("description", ""), default)
        return _or_null(whole, typed="type" in schema) if schema.get("nullable") is True else whole

    def _referred(self, reference: Any, within: tuple[str, ...], depth: int) -> Schema:
        target = target_of(reference, self.root)
        if reference in within and reference not in self.recursive:
            name = re.sub(r"[^A-Za-z0-9_]+", "_", reference.rpartition("/")[2]).strip("_")[:60] or "whole"
            while name in self.recursive.values():
                name += "_"
            self.recursive[reference] = name
        if reference in self.recursive:
            return {"$ref": f"#/$defs/{self.recursive[reference]}"}
        return self.convert(target, (*within, reference), depth + 1)

    def _refuse_rebased(self, schema: dict[str, Any]) -> None:
        if not schema["$id"].startswith("#") and any("$ref" in inner for _, inner in schemas.walk(schema)):
            raise Unconvertible("A schema with its own $id holds references, which may lead outside this document.")

    def _refuse_loop(self, schema: Schema, root: dict[str, Any], seen: tuple[str, ...]) -> None:
        """One that comes back to itself without going into the value has no meaning."""
        if not isinstance(schema, dict):
            return
        self.count += 1
        if schema.get("$ref") in seen or self.count > 10 * MAX_SCHEMAS:
            raise Unconvertible("A schema is defined as itself.")
        if "$ref" in schema:
            self._refuse_loop(schemas.resolve(schema["$ref"], root), root, (*seen, schema["$ref"]))
        same_value = [schema.get(keyword) for keyword in ("not", "if", "then", "else")]
        same_value += [it for keyword in ("allOf", "anyOf", "oneOf") for it in schema.get(keyword, ())]
        for inner in (*same_value, *schema.get("dependentSchemas", {}).values()):
            self._refuse_loop(inner, root, seen)


def _require_type(keyword: str, value: Any, shape: type) -> Any:
    if not isinstance(value, shape):
        raise Unconvertible(f"In a schema, '{keyword}' must be a {'list' if shape is list else 'mapping'}.")
    return value


def _as_2020_12(foreign: dict[str, Any]) -> dict[str, Any]:
    """One schema's own keywords, as 2020-12 spells them."""
    schema = {keyword: value for keyword, value in foreign.items() if value is not None or keyword == "const"}
    if isinstance(schema.get("type"), list):
        schema["type"] = ["null" if name is None else name for name in schema["type"]]  # YAML's, left unquoted.
    elif foreign.get("type", "") is None:
        schema["type"] = "null"
    for keyword in _UNSUPPORTED:
        if keyword in schema:
            raise Unconvertible(f"The schema keyword '{keyword}' is not supported.")
    for inclusive, exclusive in _BOUNDS.items():
        if isinstance(schema.get(exclusive), bool) and schema.pop(exclusive) and inclusive in schema:
            schema[exclusive] = schema.pop(inclusive)
    for keyword in (*_UPPER, "minimum", "exclusiveMinimum"):
        bound = schema.get(keyword)
        if isinstance(bound, int | float) and (bound if keyword in _UPPER else -bound) >= strict_json.NUMBER_BOUND:
            del schema[keyword]  # No argument can reach it.
    if isinstance(schema.get("enum"), list):
        schema["enum"] = [it for it in schema["enum"] if not is_out_of_reach(it)] or schema["enum"]
    if isinstance(schema.get("items"), list):
        schema["prefixItems"] = schema.pop("items")
        if "additionalItems" in schema:
            schema["items"] = schema["additionalItems"]
    if schema.get("prefixItems") == []:
        del schema["prefixItems"]
    for name, needs in _require_type("dependencies", schema.get("dependencies", {}), dict).items():
        keyword = "dependentRequired" if isinstance(needs, list) else "dependentSchemas"
        schema[keyword] = _require_type(keyword, schema.get(keyword, {}), dict) | {name: needs}
    # Draft 3 marked the property itself, and many authors still do.
    listed = schema.pop("required", [])
    required = [] if isinstance(listed, bool) else [*_require_type("required", listed, list)]
    properties = _require_type("properties", schema.get("properties", {}), dict)
    required += [name for name, it in properties.items() if isinstance(it, dict) and it.get("required") is True]
    if required:
        schema["required"] = list(dict.fromkeys(map(str, required)))
    if not isinstance(schema.get("description"), str) or not schema["description"].strip():
        schema.pop("description", None)
    return {key: value for key, value in schema.items() if key not in ("readOnly", "deprecated") or value is True}


def is_out_of_reach(value: Any) -> bool:
    return isinstance(value, int | float) and abs(value) >= strict_json.NUMBER_BOUND


def _convert_format(schema: dict[str, Any]) -> None:
    name = schema.get("format")
    if name is None or (isinstance(name, str) and _is_checked(name)):
        return
    del schema["format"]
    if name == "int32" and schema.get("type") != "string":
        for keyword, bound, tighter in (("minimum", -(2**31), max), ("maximum", 2**31 - 1, min)):
            if isinstance(given := schema.get(keyword, bound), int | float):
                schema[keyword] = tighter(given, bound)
    elif name not in ("int64", "float", "double") or schema.get("type") == "string":
        schema["x-format"] = name


@lru_cache(maxsize=256)
def _is_checked(name: str) -> bool:
    return not strict_json.UNSTORABLE.search(name) and not schema_problems({"format": name})


def _or_null(schema: dict[str, Any], *, typed: bool) -> dict[str, Any]:
    if typed:
        types = schema["type"] if isinstance(schema["type"], list) else [schema["type"]]
        return schema if "null" in types else schema | {"type": [*types, "null"]}
    outer: dict[str, Any] = {
        keyword: schema.pop(keyword) for keyword in ("description", "readOnly") if keyword in schema
    }
    return outer | {"anyOf": [schema, {"type": "null"}]} if schema else outer
