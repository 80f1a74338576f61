"""The stored form of a tool's result: what the server gave, less only what cannot be stored or holds the credential."""

import base64
from collections.abc import Mapping
from typing import Any

from connectors.kinds import parts
from connectors.scrubber import REDACTED, Scrubber

_LEFT_OUT = {"type": "text", "text": "Binary data was left out here, because it held the connector's credential."}


def stored(reply: Mapping[str, Any], scrubber: Scrubber) -> dict[str, Any]:
    result: dict[str, Any] = {"content": [_block(it, scrubber) for it in reply["content"]]}
    if (structured := reply.get("structuredContent")) is not None:
        result["structured_content"] = _as_text_if_too_deep(structured) or structured
    return result


def _block(block: dict[str, Any], scrubber: Scrubber) -> dict[str, Any]:
    if text := _as_text_if_too_deep(block):
        return {"type": "text", "text": text}
    resource = block.get("resource")
    data = resource.get("blob") if isinstance(resource, dict) else block.get("data")
    # Redacting inside base64 would garble it, and would miss a credential that is escaped before it is encoded.
    return _LEFT_OUT if isinstance(data, str) and _holds_credential(data, scrubber) else block


def _holds_credential(data: str, scrubber: Scrubber) -> bool:
    try:
        text = f"{data} {base64.b64decode(data).decode('utf-8', 'replace')}"
    except ValueError:
        text = data
    return scrubber.text(text).count(REDACTED) > text.count(REDACTED)


def _as_text_if_too_deep(value: Any) -> str | None:
    if not isinstance(value, dict | list):
        return None
    text = parts.as_text(value)
    return text if isinstance(parts.json_or_text(text), str) else None
