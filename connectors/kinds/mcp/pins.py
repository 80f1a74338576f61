"""The one form in which an upstream tool's definition is listed, pinned and compared."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import Field, field_validator

from connectors.scrubber import Scrubber
from core import strict_json
from core.spec import Spec

PINNED_KEYS = ("title", "description", "inputSchema", "outputSchema", "annotations")
MAX_DEFINITION_BYTES = 100_000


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
    try:
        definition = strict_json.checked(scrubber.value({key: tool[key] for key in PINNED_KEYS if key in tool}))
    except strict_json.Malformed as error:
        return {"fault": f"Its definition cannot be pinned. {error.message}"}
    if len(strict_json.canonical(definition)) > MAX_DEFINITION_BYTES:
        return {"fault": f"Its definition is longer than {MAX_DEFINITION_BYTES:,} bytes, which nobody could review."}
    return {"definition": definition}


def is_same(pinned: Mapping[str, Any], definition: Mapping[str, Any] | None) -> bool:
    return strict_json.canonical(pinned) == strict_json.canonical(definition)
