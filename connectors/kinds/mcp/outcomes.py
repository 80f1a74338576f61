"""Lists a server's tools, or calls one if it is still as it was pinned, and says what the answer proves."""

from mcp import types

from connectors.kinds.base import Call, Ending, Outcome
from connectors.kinds.http.replies import RETRYABLE_STATUSES
from connectors.kinds.mcp.client import MAX_PAGES, MAX_TOOLS, McpClient, ServerError
from connectors.kinds.mcp.pins import McpToolRequest, is_same, listing_of
from connectors.kinds.mcp.results import stored
from connectors.kinds.mcp.transports import MAX_LISTING_BYTES, Attempt, NoAnswer
from connectors.scrubber import Scrubber

# Not 400, which also carries an error that the tool itself raised.
_REJECTED_STATUSES = (401, 403, 404, 405, 406, 413, 415, *RETRYABLE_STATUSES)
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
    attempt.bytes_left, has_no_effect = max_bytes, call.is_read or request.errors_have_no_effect
    try:
        reply = client.call_tool(tools[0], call, attempt)
    except ServerError as error:
        return _after_error(error.code, error.message, has_no_effect, attempt)
    except NoAnswer:
        if attempt.status != 404 or attempt.has_expired:
            return None
        if attempt.had_session:
            doubt = "The server answered 404. Its session may have ended while the call ran."
            return Outcome(Ending.INCONCLUSIVE, error=doubt)
        return _after_error(types.METHOD_NOT_FOUND, "Not Found", has_no_effect, attempt)
    if reply is None:
        return Outcome(Ending.INCONCLUSIVE, error="The server asked for more input, which Secondkey never gives.")
    if not reply.get("isError"):
        return Outcome(Ending.SUCCEEDED, stored(reply, scrubber))
    ending = Ending.REFUSED if has_no_effect else Ending.INCONCLUSIVE
    return Outcome(ending, stored(reply, scrubber), "The tool reported an error.")


def _after_error(code: int, message: str, has_no_effect: bool, attempt: Attempt) -> Outcome | None:
    # "Method not found" goes out as 404 even when a running tool raised it.
    is_rejected = attempt.status in _REJECTED_STATUSES and attempt.status != 404
    if is_rejected or attempt.has_expired or attempt.status > 500:
        return None
    # Some servers also answer "invalid params" when a tool has run and its output does not fit its schema.
    is_refusal = has_no_effect and code in (types.METHOD_NOT_FOUND, types.INVALID_PARAMS)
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
    if attempt.status in RETRYABLE_STATUSES or attempt.has_expired:
        ending = Ending.NOT_SENT
    elif attempt.status in _REJECTED_STATUSES:
        ending = Ending.REFUSED
    elif 300 <= attempt.status < 400:
        ending = Ending.INCONCLUSIVE if attempt.sent else Ending.REFUSED
    if attempt.fault:
        error = attempt.fault
    elif attempt.status >= 400:
        error = f"The server answered {attempt.status}."
    elif not attempt.is_late:
        error = "The server gave no valid answer."
    else:
        error = "The server did not answer in time."
    return Outcome(ending, error=error, retry_after=attempt.retry_after)
