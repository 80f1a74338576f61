"""The requests that Secondkey makes of an MCP server, in the protocol version that the two agree on."""

import time
from collections.abc import Mapping
from importlib.metadata import version
from itertools import count
from typing import Any

from mcp import types
from mcp.shared import inbound
from mcp.types.methods import validate_server_result
from mcp.types.version import HANDSHAKE_PROTOCOL_VERSIONS, LATEST_HANDSHAKE_VERSION, LATEST_MODERN_VERSION

from connectors.kinds.base import Call
from connectors.kinds.mcp.transports import Attempt, Message, NoAnswer, Transport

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
    """Its methods raise `NoAnswer`, `ServerError`, or pydantic's `ValidationError` for a malformed answer."""

    def __init__(self, transport: Transport) -> None:
        self.transport = transport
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
        """All of them, or those with that name. None if the server lists too many."""
        found: list[dict[str, Any]] = []
        params: dict[str, Any] = {}
        listed = 0
        for _ in range(MAX_PAGES):
            page = self._ask("tools/list", params, attempt)
            tools = page.get("tools")
            if not (isinstance(tools, list) and all(isinstance(it, dict) and "name" in it for it in tools)):
                raise NoAnswer
            if (listed := listed + len(tools)) > MAX_TOOLS:
                break
            wanted = [tool for tool in tools if name in (None, tool["name"])]
            validate_server_result("tools/list", self._version, page | {"tools": wanted, "ttlMs": 0})
            found += (
                types.Tool.model_validate(tool, by_name=False).model_dump(by_alias=True, exclude_none=True)
                for tool in wanted
                if not (self._is_modern and inbound.find_invalid_x_mcp_header(tool["inputSchema"]))
            )
            if not page.get("nextCursor"):
                return found
            params = {"cursor": page["nextCursor"]}
        return None

    def call_tool(self, tool: Mapping[str, Any], call: Call, attempt: Attempt) -> types.CallToolResult | None:
        """None if the server asks for more input."""
        headers = {}
        if self._is_modern:
            headers = inbound.mcp_param_headers(inbound.x_mcp_header_map(tool["inputSchema"]), call.arguments)
            headers[inbound.MCP_NAME_HEADER] = inbound.encode_header_value(tool["name"])
        params = {"name": tool["name"], "arguments": dict(call.arguments)}
        result = self._ask("tools/call", params, attempt, headers, is_write=not call.is_read)
        validate_server_result("tools/call", self._version, result)
        if result.get("resultType", "complete") != "complete":
            return None
        return types.CallToolResult.model_validate(result, by_name=False)

    def _discover(self, attempt: Attempt) -> bool:
        """Whether the server speaks the version that has no handshake. An older one may refuse this, or ignore it."""
        self._version, deadline = LATEST_MODERN_VERSION, attempt.deadline
        attempt.deadline = min(deadline, time.monotonic() + _SECONDS_TO_DISCOVER)
        try:
            versions = self._ask("server/discover", {}, attempt).get("supportedVersions")
        except (NoAnswer, ServerError):
            if attempt.fault or attempt.bytes_left < 0 or time.monotonic() >= deadline:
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
        content = {"id": next(self._ids), "method": method, **({"params": params} if params else {})}
        answer = self.transport.ask(Message(content, headers, is_write), attempt)
        if isinstance(answer, types.JSONRPCError):
            raise ServerError(answer.error)
        return answer.result
