"""MCP content blocks: which are well formed, and where their base64 is."""

import json
import re
from collections.abc import Callable
from typing import Any

from core.strict_json import NUMBER_BOUND

Block = dict[str, Any]

MAX_BLOCKS = 200
LEFT_OUT = "(base64, left out here)"
_MAX_META = 2000
_PAYLOAD = re.compile(r"[A-Za-z0-9+/=\r\n]{16,}")
"""Shorter base64 could occur in a text by chance. Other text could occur in `LEFT_OUT`, which would then multiply."""
_BASE64 = re.compile(r"[A-Za-z0-9+/]+={0,2}")
_MEDIA_TYPE = re.compile(r"[\w.+-]{1,100}/[\w.+-]{1,100}(;[ -~]{0,100})?", re.ASCII)
_TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)", re.ASCII)
_ANNOTATIONS: dict[str, Callable[[Any], object]] = {
    "audience": lambda it: isinstance(it, list) and len(it) <= 2 and all(role in ("user", "assistant") for role in it),
    "priority": lambda it: type(it) in (int, float) and 0 <= it <= 1,
    "lastModified": lambda it: isinstance(it, str) and len(it) < 40 and _TIME.fullmatch(it),
}


def text_block(text: str) -> Block:
    return {"type": "text", "text": text}


def dumps(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def base64_key(value: Any) -> str | None:
    """Where a block or a resource has its base64, if it has any."""
    if isinstance(value, dict):
        if isinstance(value.get("blob"), str):
            return "blob"
        if isinstance(value.get("data"), str) and ("mimeType" in value or value.get("type") in ("image", "audio")):
            return "data"
    return None


def payloads_in(blocks: list[Any]) -> list[str]:
    holders = (block.get("resource", block) for block in blocks[:MAX_BLOCKS] if isinstance(block, dict))
    return [it[key] for it in holders if (key := base64_key(it)) and _PAYLOAD.fullmatch(it[key])]


def without_payloads(payloads: list[str], text: str) -> str:
    for payload in payloads:
        text = text.replace(payload, LEFT_OUT)
    return text


def well_formed(given: Any) -> Block | None:
    """A copy with only what hosts accept, since most refuse a whole result for one bad field."""
    if not isinstance(given, dict):
        return None
    kind = given.get("type") or _type_by_fields(given)
    block: Block | None = None
    if kind == "text":
        block = _texts(given, "text")
    elif kind in ("image", "audio"):
        block = _texts(given, "data", "mimeType")
    elif kind == "resource_link":
        block = _texts(given, "uri", "name", optional=("title", "description", "mimeType"))
        if block and type(given.get("size")) is int and 0 <= given["size"] < NUMBER_BOUND:
            block["size"] = given["size"]
    elif kind == "resource" and isinstance(inner := given.get("resource"), dict):
        resource = _texts(inner, "uri", base64_key(inner) or "text", optional=("mimeType",))
        block = None if resource is None or "data" in resource else {"resource": resource}
    if block is None:
        return None
    notes = given["annotations"] if isinstance(given.get("annotations"), dict) else {}
    if kept := {key: it for key, it in notes.items() if key in _ANNOTATIONS and _ANNOTATIONS[key](it)}:
        block["annotations"] = kept
    if isinstance(given.get("_meta"), dict) and len(dumps(given["_meta"])) <= _MAX_META:
        block["_meta"] = given["_meta"]
    return {"type": kind, **block}


def _type_by_fields(block: Block) -> str:
    """A tool's `returns` may have kept a block's fields and not its type."""
    if "data" in block:
        return str(block.get("mimeType")).partition("/")[0]
    return "text" if "text" in block else "resource" if "resource" in block else "resource_link"


def _texts(given: Block, *required: str, optional: tuple[str, ...] = ()) -> Block | None:
    """These fields, or None if a required one is not valid."""
    found = {key: given[key] for key in (*required, *optional) if isinstance(given.get(key), str)}
    if not _MEDIA_TYPE.fullmatch(found.get("mimeType", "")):
        found.pop("mimeType", None)
    for key in found.keys() & {"data", "blob"}:
        found[key] = "".join(found[key].split())
        if len(found[key]) % 4 or not _BASE64.fullmatch(found[key]):
            return None
    return found if found.keys() >= set(required) else None
