"""What a call answers. Some hosts show a model only the blocks, and others only the structured content."""

from mcp import types

from secondkey.api.problems import ProblemSchema
from secondkey.api.replies import ActionSchema
from secondkey.api.results.blocks import Block, dumps, text_block
from secondkey.api.results.content import shortener_for
from secondkey.api.results.shortening import CUT, MAX_TEXT, Shortener

_FIRST_VERSION_WITH = {"audio": "2025-03-26", "resource_link": "2025-06-18"}


def refusal_result(problem: ProblemSchema) -> types.CallToolResult:
    structured = {name: Shortener().shorten(value) for name, value in problem.as_json().items()}
    text = types.TextContent(text=structured["words"])
    return types.CallToolResult(content=[text], structured_content=structured, is_error=True)


def action_result(action: ActionSchema, protocol_version: str, *, is_error: bool) -> types.CallToolResult:
    """Secondkey's words always come first, in a block that no MCP server writes to."""
    blocks = [text_block(_own_text(action)), *(_for_version(block, protocol_version) for block in action.content[1:])]
    structured = action.model_dump(mode="json", exclude={"content", "arguments", "result"})
    for_result = shortener_for(action.result) if action.content else Shortener()
    for name, shortener in (("arguments", Shortener()), ("result", for_result)):
        structured[name] = shortener.shorten(getattr(action, name))
        if shortener.has_cut:
            structured["words"] += f" `{name}` is cut here, at about {MAX_TEXT:,} characters."
            structured.setdefault("truncated", []).append(name)
    return types.CallToolResult.model_validate(
        {"content": blocks, "structuredContent": structured, "isError": is_error}
    )


def _own_text(action: ActionSchema) -> str:
    if action.content:
        return f"{action.words}\n{action.content[0]['text']}"
    if action.result is None:
        return action.words
    result = dumps(action.result)
    return f"{action.words}\nResult: {result[:MAX_TEXT]}{CUT * (len(result) > MAX_TEXT)}"


def _for_version(block: Block, protocol_version: str) -> Block:
    if protocol_version >= _FIRST_VERSION_WITH.get(block["type"], ""):
        return block
    if block["type"] == "audio":
        return text_block("(Audio is left out here: this host's version of MCP has none.)")
    return text_block(dumps(block))
