"""MCP content blocks, for a model that reads text and sees images."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

Block = dict[str, Any]

_MAX_TEXT = 20_000
_IMAGE_TYPES = ("image/png", "image/jpeg", "image/gif", "image/webp")
"""A provider refuses the whole request for any other."""


@dataclass(frozen=True)
class Image:
    base64: str
    media_type: str


def text_block(text: str) -> Block:
    return {"type": "text", "text": text}


def blocks_of(result: Any) -> list[Block]:
    """For a result that came with no `content`."""
    if result is None:
        return []
    text = json.dumps(result, ensure_ascii=False)
    return [text_block(f"Result: {text[:_MAX_TEXT]}{'… (cut here)' * (len(text) > _MAX_TEXT)}")]


def as_text(blocks: Iterable[Block]) -> str:
    return "\n".join(map(_text_of, blocks))


def as_parts(blocks: Iterable[Block]) -> list[str | Image]:
    """With no empty text, which a provider refuses."""
    return [part for block in blocks if (part := _image_in(block) or _text_of(block))]


def _image_in(block: Block) -> Image | None:
    holder = block.get("resource", block)
    data, media_type = holder.get("data") or holder.get("blob"), holder.get("mimeType", "").partition(";")[0].lower()
    return Image(data, media_type) if data and media_type in _IMAGE_TYPES else None


def _text_of(block: Block) -> str:
    if block["type"] == "text":
        return str(block["text"])
    if block["type"] == "resource_link":
        return json.dumps(block, ensure_ascii=False)
    holder = block.get("resource", block)
    name = " ".join(holder[key] for key in ("uri", "mimeType") if key in holder)
    return f"{name}:\n{holder['text']}" if "text" in holder else f"({name}: left out here, since it is not text.)"
