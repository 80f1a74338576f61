"""One session with an MCP server: list its tools, and call one if it is still as it was pinned."""

import logging
from contextvars import ContextVar
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any, Literal

import anyio
from mcp import Client, ClientSession, types
from mcp.shared.exceptions import ConnectionClosedError, MCPError

from connectors.kinds import parts
from connectors.kinds.base import Call, Ending, Outcome
from connectors.kinds.mcp.pins import McpToolRequest, is_same, listing_of
from connectors.kinds.mcp.transports import MAX_LISTING_BYTES, McpTransport
from connectors.scrubber import Scrubber
from core import outbound

MAX_PAGES = 100
MAX_TOOLS = 1000
_CLIENT = types.Implementation(name="Secondkey", version=version("secondkey"))
# Not 400, which also carries an error that the tool itself raised.
_REJECTED_STATUSES = (401, 403, 404, 405, 406, 413, 415, 429)
# The library creates its own errors with these codes, and quotes parts of a reply in them.
_LIBRARY_ERROR_CODES = (types.PARSE_ERROR, types.INVALID_REQUEST)

_in_session = ContextVar("in_mcp_session", default=False)


def _is_outside_a_session(record: logging.LogRecord) -> bool:
    """The libraries log truncated replies, and the scrubber cannot recognise part of a secret."""
    return not _in_session.get()


def _silence_library_logs() -> None:
    for name in list(logging.root.manager.loggerDict):
        if name.partition(".")[0] in ("mcp", "client", "httpx2", "httpcore2"):
            logging.getLogger(name).addFilter(_is_outside_a_session)


@dataclass
class McpSession:
    transport: McpTransport
    scrubber: Scrubber
    mode: Literal["auto", "legacy"]
    max_reply_bytes: int
    outcome: Outcome | None = None

    def run(self, call: Call | None) -> Outcome:
        """With no call, the result is the listing."""
        if self.transport.seconds_left:
            _silence_library_logs()
            outbound.run(self._run(call))
        return self.outcome or self._without_answer()

    async def _run(self, call: Call | None) -> None:
        _in_session.set(True)
        with anyio.move_on_after(self.transport.seconds_left) as self.transport.scope:
            try:
                async with Client(
                    self.transport.streams(),
                    mode=self.mode,
                    client_info=_CLIENT,
                    cache=None,
                    validate_tool_results=False,
                ) as client:
                    # Kept before the session is closed, which can fail too.
                    self.outcome = await self._list_and_call(client.session, call)
            except Exception:
                return  # The transport recorded how far the call got. The error's message may quote a secret.

    async def _list_and_call(self, session: ClientSession, call: Call | None) -> Outcome | None:
        tools = await _list_tools(session)
        if tools is None:
            error = f"The server lists more than {MAX_TOOLS:,} tools, or more than {MAX_PAGES} pages of them."
            return Outcome(Ending.REFUSED, error=error)
        if call is None:
            return Outcome(Ending.SUCCEEDED, listing_of(tools, self.scrubber))
        request = McpToolRequest.model_validate(call.request)
        # Scrubbed twice to match the pin, which `listing_of` and then `connectors.calls` scrubbed.
        found = self.scrubber.value(listing_of([it for it in tools if it["name"] == request.tool], self.scrubber))
        if not found or not is_same(request.pinned, found[0].get("definition")):
            change = "has changed this tool's definition" if found else "no longer lists this tool"
            error = f"Nothing was called: the server {change}. The tool is halted until an admin has looked."
            return Outcome(Ending.REFUSED, error=error, has_changed=True)
        self.transport.bytes_left = self.max_reply_bytes
        try:
            # The session's own method, since the client's sends a call again when a server asks it to.
            reply = await session.call_tool(request.tool, dict(call.arguments), allow_input_required=True)
        except MCPError as error:
            return self._after_error(error, request)
        if not isinstance(reply, types.CallToolResult):
            return Outcome(Ending.INCONCLUSIVE, error="The server asked for more input, which Secondkey never gives.")
        dumped = reply.model_dump(mode="json", by_alias=True, exclude_none=True, include={"content"})
        result = {"content": _storable(dumped["content"])}
        if reply.structured_content is not None:
            result["structured_content"] = _storable(reply.structured_content)
        if not reply.is_error:
            return Outcome(Ending.SUCCEEDED, result)
        ending = Ending.REFUSED if request.errors_have_no_effect else Ending.INCONCLUSIVE
        return Outcome(ending, result, "The tool reported an error.")

    def _after_error(self, error: MCPError, request: McpToolRequest) -> Outcome | None:
        is_from_library = isinstance(error, ConnectionClosedError) or error.code in _LIBRARY_ERROR_CODES
        # "Method not found" goes out as 404 even when a running tool raised it.
        may_come_from_tool = (self.transport.status, error.code) == (404, types.METHOD_NOT_FOUND)
        is_rejected = self.transport.status in _REJECTED_STATUSES and not may_come_from_tool
        if is_from_library or self.transport.bytes_left < 0 or is_rejected or self.transport.status > 500:
            return None
        # Some servers also answer "invalid params" when a tool has run and its output does not fit its schema.
        is_refusal = request.errors_have_no_effect and error.code in (types.METHOD_NOT_FOUND, types.INVALID_PARAMS)
        result = {"content": [{"type": "text", "text": error.message}], "error_code": str(error.code)}
        ending = Ending.REFUSED if is_refusal else Ending.INCONCLUSIVE
        return Outcome(ending, result, "The server answered the call with an error.")

    def _without_answer(self) -> Outcome:
        transport = self.transport
        if transport.bytes_left < 0 and transport.sent:
            error = "The server's reply was longer than the connector's max_reply_bytes, so it was not read."
            return Outcome(Ending.INCONCLUSIVE, {"content": [], "truncated": True}, error, is_whole=False)
        if transport.bytes_left < 0:
            return Outcome(Ending.REFUSED, error=f"The server's list of tools is over {MAX_LISTING_BYTES:,} bytes.")
        if transport.is_misconfigured and not transport.sent:
            return Outcome.misconfigured(transport.fault)
        ending = Ending.UNCERTAIN if transport.sent else Ending.NOT_SENT
        if transport.status in _REJECTED_STATUSES:
            ending = Ending.NOT_SENT if transport.status == 429 else Ending.REFUSED
        elif 300 <= transport.status < 400:
            ending = Ending.INCONCLUSIVE if transport.sent else Ending.REFUSED
        if transport.fault:
            error = transport.fault
        elif transport.status >= 400:
            error = f"The server answered {transport.status}."
        else:
            error = (
                "The server gave no valid answer." if transport.seconds_left else "The server did not answer in time."
            )
        return Outcome(ending, error=error, retry_after=transport.retry_after)


async def _list_tools(session: ClientSession) -> list[dict[str, Any]] | None:
    tools: list[dict[str, Any]] = []
    params = None
    for _ in range(MAX_PAGES):
        page = await session.list_tools(params=params)
        tools += (tool.model_dump(by_alias=True, exclude_none=True) for tool in page.tools)
        if len(tools) > MAX_TOOLS:
            break
        if not page.next_cursor:
            return tools
        params = types.PaginatedRequestParams(cursor=page.next_cursor)
    return None


def _storable(value: Any) -> Any:
    return value if isinstance(value, str) else parts.json_or_text(parts.as_text(value))
