"""The one form in which an upstream tool's definition is listed, pinned and compared."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from pydantic import Field, field_validator

from connectors.scrubber import Scrubber
from core import strict_json
from core.spec import Spec

PINNED_KEYS = ("title", "description", "inputSchema", "outputSchema", "annotations")
MAX_DEFINITION_BYTES = 100_000
_NUMBER = "$number"
# Schema keywords, of draft-07 and of 2020-12.
_UNORDERED = {"required", "enum", "type", "examples", "allOf", "anyOf", "oneOf"}
_HOLDS_SCHEMAS = {"allOf", "anyOf", "oneOf", "not", "if", "then", "else", "contentSchema", "propertyNames", "contains"}
_HOLDS_SCHEMAS |= {"items", "prefixItems", "additionalItems", "unevaluatedItems"}
_HOLDS_SCHEMAS |= {"additionalProperties", "unevaluatedProperties"}
_HOLDS_BY_NAME = {"properties", "patternProperties", "$defs", "definitions"}
_HOLDS_BY_NAME |= {"dependencies", "dependentRequired", "dependentSchemas"}


class McpToolRequest(Spec):
    tool: str = Field(min_length=1)
    pinned: dict[str, Any]
    errors_have_no_effect: bool = False
    """Only the admin can know this. MCP reports a refusal and a crash halfway through in the same way."""

    @field_validator("pinned")
    @classmethod
    def _only_pinned_keys(cls, pinned: dict[str, Any]) -> dict[str, Any]:
        if others := sorted(set(pinned) - set(PINNED_KEYS)):
            raise ValueError(f"Unknown key '{others[0]}'. The keys here are {', '.join(PINNED_KEYS)}.")
        return pinned


def listing_of(tools: Sequence[Mapping[str, Any]], scrubber: Scrubber) -> list[dict[str, Any]]:
    """For each name, its `definition`, or the `fault` that keeps it from being pinned."""
    counts = Counter(tool["name"] for tool in tools)
    return [
        {"name": name, **(_pinnable(tool, scrubber) if counts[name] == 1 else {"fault": "It is listed twice."})}
        for name, tool in {tool["name"]: tool for tool in tools}.items()
    ]


def _pinnable(tool: Mapping[str, Any], scrubber: Scrubber) -> dict[str, Any]:
    if "fault" in tool:
        return {"fault": tool["fault"]}
    try:
        pinned = scrubber.value({key: tool[key] for key in PINNED_KEYS if key in tool})
        definition = strict_json.checked(_with_numbers_as_text(pinned))
    except strict_json.Malformed as error:
        return {"fault": f"Its definition cannot be pinned. {error.message}"}
    except RecursionError:
        return {"fault": "Its definition is nested too deeply."}
    if len(strict_json.canonical(definition)) > MAX_DEFINITION_BYTES:
        return {"fault": f"Its definition is longer than {MAX_DEFINITION_BYTES:,} bytes, which nobody could review."}
    return {"definition": definition}


def _with_numbers_as_text(value: Any) -> Any:
    """A policy holds no number from 2^53, so a pin has such a one as `{"$number": "9223372036854775807"}`."""
    if isinstance(value, dict):
        return {key: _with_numbers_as_text(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_with_numbers_as_text(item) for item in value]
    is_large = isinstance(value, int | float) and not abs(value) < strict_json.NUMBER_BOUND
    return {_NUMBER: json.dumps(value)} if is_large else value


def input_schema_of(definition: Mapping[str, Any]) -> Any:
    """As the server wrote it."""
    return json.loads(json.dumps(definition.get("inputSchema", {})), object_hook=_number_or_object)


def _number_or_object(members: dict[str, Any]) -> Any:
    with suppress(ValueError, TypeError, RecursionError):
        if members.keys() == {_NUMBER} and isinstance(number := json.loads(members[_NUMBER]), int | float):
            return number
    return members


def claims_read_only(definition: Mapping[str, Any] | None) -> bool:
    annotations = (definition or {}).get("annotations")
    return isinstance(annotations, dict) and annotations.get("readOnlyHint") is True


def is_same(pinned: Mapping[str, Any], definition: Mapping[str, Any] | None) -> bool:
    if definition is None:
        return False
    return strict_json.canonical(in_order(pinned)) == strict_json.canonical(in_order(definition))


def in_order(definition: Mapping[str, Any]) -> dict[str, Any]:
    """With each list of its schemas sorted, where the order has no meaning."""
    return {key: _schema_in_order(value) if key.endswith("Schema") else value for key, value in definition.items()}


def _schema_in_order(schema: Any) -> Any:
    if isinstance(schema, list):
        return [_schema_in_order(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    result = dict(schema)
    for keyword, value in schema.items():
        if keyword in _HOLDS_SCHEMAS:
            result[keyword] = _schema_in_order(value)
        elif keyword in _HOLDS_BY_NAME and isinstance(value, dict):
            result[keyword] = {name: _sorted(_schema_in_order(item)) for name, item in value.items()}
        if keyword in _UNORDERED:
            result[keyword] = _sorted(result[keyword])
    return result


def _sorted(value: Any) -> Any:
    return sorted(value, key=strict_json.canonical) if isinstance(value, list) else value
