"""An action's `content`: an MCP server's result as content blocks."""

from collections import Counter
from typing import Any

from approvals.models import Action
from connectors.kinds.parts import json_or_text
from core.text import plural
from policies.versions import cached_policy, policy_of
from secondkey.api.results.blocks import (
    MAX_BLOCKS,
    Block,
    base64_key,
    dumps,
    payloads_in,
    text_block,
    well_formed,
    without_payloads,
)
from secondkey.api.results.shortening import CUT, MAX_TEXT, Shortener

MAX_BASE64 = 5_000_000
"""Anthropic refuses a larger image."""


def content_of(action: Action) -> list[Block]:
    """The first block is Secondkey's, and continues the action's `words`. Another kind's result has none."""
    if not _is_from_mcp(action):
        return []
    given, rest = _split(action.result)
    selection = _Selection(payloads_in(given))
    for block in given[:MAX_BLOCKS]:
        selection.add(block)
    selection.left_out["over the size limit"] += len(given[MAX_BLOCKS:])
    if "structured_content" in rest and _is_repeated(rest["structured_content"], given):
        del rest["structured_content"]
    if rest:
        shortener = Shortener(selection.payloads)
        value = rest["structured_content"] if rest.keys() == {"structured_content"} else rest
        selection.add(text_block(dumps(shortener.shorten(value)) + CUT * shortener.has_cut))
    notes = [f"Left out: {plural(count, 'block')} {why}." for why, count in selection.left_out.items() if count]
    if selection.has_cut:
        notes.append(f"The text is cut at {MAX_TEXT:,} characters.")
    lead = "Result, in the tool's own words and not Secondkey's:" if selection.blocks else "Result: nothing to show."
    return [text_block(" ".join([*notes, lead])), *selection.blocks]


def shortener_for(result: dict[str, Any]) -> Shortener:
    """For a result that goes to a model beside its content."""
    return Shortener(payloads_in(_split(result)[0]))


def _is_from_mcp(action: Action) -> bool:
    """The result's shape cannot tell, since any receiver could copy that."""
    if not (isinstance(action.result, dict) and action.result.keys() & {"content", "structured_content"}):
        return False
    tool = cached_policy().tools.get(action.tool)
    if tool is None or tool.definition != action.definition:
        tool = policy_of(action.policy_version_id).tools.get(action.tool)
    return tool is not None and tool.connector.kind == "mcp"


def _split(result: dict[str, Any]) -> tuple[list[Any], dict[str, Any]]:
    """The blocks, and the rest."""
    if not isinstance(result.get("content"), list):
        return [], dict(result)
    return result["content"], {key: value for key, value in result.items() if key != "content"}


def _is_repeated(structured: Any, blocks: list[Any]) -> bool:
    """Servers also give it as text, and wrap a value that is not an object in one that has a single key."""
    texts = [it["text"] for it in blocks[:MAX_BLOCKS] if isinstance(it, dict) and isinstance(it.get("text"), str)]
    values = [json_or_text(text) for text in texts]
    wrapped = list(structured.values()) if isinstance(structured, dict) and len(structured) == 1 else []
    return any(it in (blocks, texts, values, *texts, *values) for it in (structured, *wrapped))


class _Selection:
    """The blocks that are well formed and that fit. Only text is ever cut."""

    def __init__(self, payloads: list[str]) -> None:
        self.payloads = payloads
        self.blocks: list[Block] = []
        self.left_out: Counter[str] = Counter()
        self.has_cut = False
        self._text_left, self._base64_left, self._details_left = MAX_TEXT, MAX_BASE64, 2 * MAX_TEXT

    def add(self, given: Any) -> None:
        if (block := well_formed(given)) is None:
            self.left_out["malformed, of an unknown type, or hidden by policy"] += 1
            return
        holder = block.get("resource", block)
        key = base64_key(holder) or "text"
        body = holder.pop(key, "")
        details = len(dumps(block))
        has_room = (self._text_left > 0 or not body) if key == "text" else len(body) <= self._base64_left
        if not has_room or details > self._details_left:
            self.left_out["over the size limit"] += 1
            return
        self._details_left -= details
        if key != "text":
            holder[key] = body
            self._base64_left -= len(body)
        elif block["type"] != "resource_link":
            text = without_payloads(self.payloads, body)
            is_cut = len(text) > max(self._text_left, 0)
            holder[key] = text[: self._text_left] + CUT * is_cut
            self.has_cut |= is_cut
            self._text_left -= len(text)
        self.blocks.append(block)
