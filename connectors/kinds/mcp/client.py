"""The requests that Secondkey makes of an MCP server, in the protocol version that the two agree on."""

import time
from collections.abc import Mapping
from contextlib import suppress
from importlib.metadata import version
from itertools import count
from typing import Any

from mcp import types
from mcp.shared import inbound
from mcp.types.version import HANDSHAKE_PROTOCOL_VERSIONS, LATEST_HANDSHAKE_VERSION, LATEST_MODERN_VERSION
from pydantic import ValidationError

from connectors.kinds.base import Call
from connectors.kinds.http.replies import RETRYABLE_STATUSES
from connectors.kinds.mcp.pins import PINNED_KEYS
from connectors.kinds.mcp.transports import SECONDS_TO_CLOSE, Attempt, Message, NoAnswer, Transport

MAX_PAGES = 100
MAX_TOOLS = 1000
_SECONDS_TO_DISCOVER = 10
_CLIENT = {"name": "Secondkey", "version": version("secondkey")}
_ENVELOPE = {
    types.PROTOCOL_VERSION_META_KEY: LATEST_MODERN_VERSION,
    types.CLIENT_INFO_META_KEY: _CLIENT,
    types.CLIENT_CAPABILITIES_META_KEY: {},
}


class ServerError(Exception):
    def __init__(self, error: types.ErrorData) -> None:
        self.code, self.message = error.code, error.message


class McpClient:
    """Its methods raise `NoAnswer` or `ServerError`."""

    def __init__(self, transport: Transport) -> None:
        self.transport = transport
        self.timed_out_id: int | None = None
        self._version = ""
        self._ids = count(1)

    @property
    def _is_modern(self) -> bool:
        return self._version == LATEST_MODERN_VERSION

    def open(self, attempt: Attempt, *, is_legacy: bool) -> None:
        if is_legacy or not self._discover(attempt):
            try:
                self._initialize(attempt)
            except ServerError as error:
                # A program that was slow to start may have taken up the newer version after all.
                if is_legacy or error.code != types.UNSUPPORTED_PROTOCOL_VERSION or not self._discover(attempt):
                    raise

    def list_tools(self, attempt: Attempt, name: str | None = None) -> list[dict[str, Any]] | None:
        """All of them, or those with that name, each as `_checked` gives it. None if the server lists too many."""
        tools: list[Any] = []
        pages, cursor = set(), None
        for _ in range(MAX_PAGES):
            # An empty cursor is valid, but some servers mean "no more" by it. They then refuse it, or start again.
            try:
                page = self._ask("tools/list", {} if cursor is None else {"cursor": cursor}, attempt)
            except ServerError as error:
                if cursor == "" and (error.code == types.INVALID_PARAMS or (name and name in map(_name_of, tools))):
                    break
                raise
            if not isinstance(page.get("tools"), list) or not isinstance(page.get("nextCursor"), str | int | None):
                raise NoAnswer
            summary = (frozenset(map(_name_of, page["tools"])), page.get("nextCursor"))
            if cursor == "" and summary in pages:
                break
            pages.add(summary)
            tools += page["tools"]
            if len(tools) > MAX_TOOLS:
                return None
            if (cursor := page.get("nextCursor")) is None:
                break
        else:
            return None
        return [self._checked(tool, number) for number, tool in enumerate(tools, 1) if name in (None, _name_of(tool))]

    def _checked(self, tool: Any, number: int) -> dict[str, Any]:
        """Its `name`, and either its pinned keys or its `fault`."""
        if not (name := _name_of(tool)):
            return {"name": f"(entry {number})", "fault": "It has no name."}
        wanted = {key: tool[key] for key in (*PINNED_KEYS, "execution") if key in tool}
        try:
            model = types.Tool.model_validate(wanted | {"name": "checked"}, by_name=False)
            checked = model.model_dump(by_alias=True, exclude_none=True)
        except ValueError as error:
            where = ".".join(map(str, error.errors()[0]["loc"])) if isinstance(error, ValidationError) else "definition"
            return {"name": name, "fault": f"Its {where} is missing or malformed."}
        if model.execution and model.execution.task_support == "required":
            return {"name": name, "fault": "It runs only as an MCP task, which Secondkey does not start."}
        if self._is_modern and inbound.find_invalid_x_mcp_header(checked["inputSchema"]):
            return {"name": name, "fault": "An x-mcp-header in its input schema is not valid."}
        return checked | {"name": name}

    def call_tool(self, tool: Mapping[str, Any], call: Call, attempt: Attempt) -> dict[str, Any] | None:
        """The result as it came. None if the server asks for more input."""
        headers = {}
        if self._is_modern:
            headers = inbound.mcp_param_headers(inbound.x_mcp_header_map(tool["inputSchema"]), call.arguments)
            headers[inbound.MCP_NAME_HEADER] = inbound.encode_header_value(tool["name"])
        params = {"name": tool["name"], "arguments": dict(call.arguments)}
        result = self._ask("tools/call", params, attempt, headers, is_write=not call.is_read)
        if result.get("resultType", "complete") != "complete":
            return None
        if result.get("content") is None and result.get("structuredContent") is not None:
            result["content"] = []
        if not (isinstance(result.get("content"), list) and isinstance(result.get("isError"), bool | None)):
            raise NoAnswer
        if not all(isinstance(block, dict) and isinstance(block.get("type"), str) for block in result["content"]):
            raise NoAnswer
        return result

    def close(self, deadline: float) -> None:
        """A request that timed out is cancelled first. In the newest version, closing its stream has done that."""
        if self.timed_out_id and not (self._is_modern and self.transport.has_streams):
            params = {"requestId": self.timed_out_id, "reason": "The request timed out."}
            attempt = Attempt(min(deadline, time.monotonic() + SECONDS_TO_CLOSE))
            with suppress(NoAnswer):
                self.transport.tell(Message({"method": "notifications/cancelled", "params": params}, {}), attempt)
        self.transport.close(deadline)

    def _discover(self, attempt: Attempt) -> bool:
        """Whether the server speaks the version that has no handshake. An older one may refuse this, or ignore it."""
        self._version, deadline = LATEST_MODERN_VERSION, attempt.deadline
        attempt.deadline = min(deadline, time.monotonic() + _SECONDS_TO_DISCOVER)
        try:
            versions = self._ask("server/discover", {}, attempt).get("supportedVersions")
        except (NoAnswer, ServerError):
            is_busy = attempt.status in RETRYABLE_STATUSES
            if is_busy or attempt.fault or attempt.bytes_left < 0 or time.monotonic() >= deadline:
                raise
            return False
        finally:
            attempt.deadline = deadline
        return isinstance(versions, list) and LATEST_MODERN_VERSION in versions

    def _initialize(self, attempt: Attempt) -> None:
        self._version = ""
        params = {"protocolVersion": LATEST_HANDSHAKE_VERSION, "capabilities": {}, "clientInfo": _CLIENT}
        agreed = self._ask("initialize", params, attempt).get("protocolVersion")
        if agreed not in HANDSHAKE_PROTOCOL_VERSIONS:
            raise NoAnswer
        self._version = str(agreed)
        headers = {inbound.MCP_PROTOCOL_VERSION_HEADER: self._version}
        self.transport.tell(Message({"method": "notifications/initialized"}, headers), attempt)

    def _ask(
        self,
        method: str,
        params: Mapping[str, Any],
        attempt: Attempt,
        headers: Mapping[str, str] | None = None,
        *,
        is_write: bool = False,
    ) -> dict[str, Any]:
        headers = dict(headers or {})
        if self._version:
            headers[inbound.MCP_PROTOCOL_VERSION_HEADER] = self._version
        if self._is_modern:
            params, headers[inbound.MCP_METHOD_HEADER] = {**params, "_meta": _ENVELOPE}, method
        number = next(self._ids)
        content = {"id": number, "method": method, **({"params": params} if params else {})}
        try:
            answer = self.transport.ask(Message(content, headers, is_write), attempt)
        except NoAnswer:
            if attempt.is_late and (attempt.sent or method == "tools/list"):  # The handshake may not be cancelled.
                self.timed_out_id = number
            raise
        if isinstance(answer, types.JSONRPCError):
            raise ServerError(answer.error)
        return answer.result


def _name_of(tool: Any) -> str:
    name = tool.get("name") if isinstance(tool, dict) else None
    return name if isinstance(name, str) else ""
