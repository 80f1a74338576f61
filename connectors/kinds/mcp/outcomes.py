"""Lists a server's tools, or calls one if it is still as it was pinned, and says what the answer proves."""

import time
from typing import Any

from mcp import types

from connectors.kinds import parts
from connectors.kinds.base import Call, Ending, Outcome
from connectors.kinds.mcp.client import MAX_PAGES, MAX_TOOLS, McpClient, ServerError
from connectors.kinds.mcp.pins import McpToolRequest, is_same, listing_of
from connectors.kinds.mcp.transports import MAX_LISTING_BYTES, Attempt, NoAnswer
from connectors.scrubber import Scrubber

# Not 400, which also carries an error that the tool itself raised.
_REJECTED_STATUSES = (401, 403, 404, 405, 406, 413, 415, 429)
_TOO_MANY = Outcome(
    Ending.REFUSED, error=f"The server lists more than {MAX_TOOLS:,} tools, or more than {MAX_PAGES} pages of them."
)


def of_listing(client: McpClient, attempt: Attempt, scrubber: Scrubber) -> Outcome:
    tools = client.list_tools(attempt)
    return _TOO_MANY if tools is None else Outcome(Ending.SUCCEEDED, listing_of(tools, scrubber))


def of_call(client: McpClient, call: Call, attempt: Attempt, scrubber: Scrubber, max_bytes: int) -> Outcome | None:
    request = McpToolRequest.model_validate(call.request)
    if (tools := client.list_tools(attempt, request.tool)) is None:
        return _TOO_MANY
    # Scrubbed twice to match the pin, which `listing_of` and then `connectors.calls` scrubbed.
    found = scrubber.value(listing_of(tools, scrubber))
    if not found or not is_same(request.pinned, found[0].get("definition")):
        change = "has changed this tool's definition" if found else "no longer lists this tool"
        error = f"Nothing was called: the server {change}. The tool is halted until an admin has looked."
        return Outcome(Ending.REFUSED, error=error, has_changed=True)
    attempt.bytes_left = max_bytes
    try:
        reply = client.call_tool(tools[0], call, attempt)
    except ServerError as error:
        return _after_error(error.code, error.message, request, attempt)
    except NoAnswer:
        return _after_error(types.METHOD_NOT_FOUND, "Not Found", request, attempt) if attempt.status == 404 else None
    if reply is None:
        return Outcome(Ending.INCONCLUSIVE, error="The server asked for more input, which Secondkey never gives.")
    dumped = reply.model_dump(mode="json", by_alias=True, exclude_none=True, include={"content"})
    result = {"content": _storable(dumped["content"])}
    if reply.structured_content is not None:
        result["structured_content"] = _storable(reply.structured_content)
    if not reply.is_error:
        return Outcome(Ending.SUCCEEDED, result)
    ending = Ending.REFUSED if request.errors_have_no_effect else Ending.INCONCLUSIVE
    return Outcome(ending, result, "The tool reported an error.")


def _after_error(code: int, message: str, request: McpToolRequest, attempt: Attempt) -> Outcome | None:
    # "Method not found" goes out as 404 even when a running tool raised it.
    may_come_from_tool = attempt.status == 404 and not attempt.has_expired
    if (attempt.status in _REJECTED_STATUSES and not may_come_from_tool) or attempt.status > 500:
        return None
    # Some servers also answer "invalid params" when a tool has run and its output does not fit its schema.
    is_refusal = request.errors_have_no_effect and code in (types.METHOD_NOT_FOUND, types.INVALID_PARAMS)
    result = {"content": [{"type": "text", "text": message}], "error_code": str(code)}
    ending = Ending.REFUSED if is_refusal else Ending.INCONCLUSIVE
    return Outcome(ending, result, "The server answered the call with an error.")


def without_answer(attempt: Attempt) -> Outcome:
    if attempt.bytes_left < 0 and attempt.sent:
        error = "The server's reply was longer than the connector's max_reply_bytes, so it was not read."
        return Outcome(Ending.INCONCLUSIVE, {"content": [], "truncated": True}, error, is_whole=False)
    if attempt.bytes_left < 0:
        return Outcome(Ending.REFUSED, error=f"The server's list of tools is over {MAX_LISTING_BYTES:,} bytes.")
    if attempt.is_misconfigured and not attempt.sent:
        return Outcome.misconfigured(attempt.fault)
    ending = Ending.UNCERTAIN if attempt.sent else Ending.NOT_SENT
    if attempt.status == 429 or attempt.has_expired:
        ending = Ending.NOT_SENT
    elif attempt.status in _REJECTED_STATUSES:
        ending = Ending.REFUSED
    elif 300 <= attempt.status < 400:
        ending = Ending.INCONCLUSIVE if attempt.sent else Ending.REFUSED
    if attempt.fault:
        error = attempt.fault
    elif attempt.status >= 400:
        error = f"The server answered {attempt.status}."
    elif time.monotonic() < attempt.deadline:
        error = "The server gave no valid answer."
    else:
        error = "The server did not answer in time."
    return Outcome(ending, error=error, retry_after=attempt.retry_after)


def _storable(value: Any) -> Any:
    return value if isinstance(value, str) else parts.json_or_text(parts.as_text(value))
