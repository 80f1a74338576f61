"""Forwards MCP from stdio to /mcp, which keeps no session: each request is one POST, and a restart breaks nothing."""

import json
import sys
from contextlib import suppress
from importlib.metadata import version
from typing import Any

import httpx2
from mcp import MCPError, types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server

from secondkey_client.clients import may_use_proxy
from secondkey_client.errors import Unreachable

_PROTOCOL_VERSION = "2025-11-25"
_TIMEOUT = httpx2.Timeout(4, read=70)  # A wait lasts 50 seconds at most.
_INITIALIZE_TIMEOUT = httpx2.Timeout(4, read=15)
_CHECK = "Check SECONDKEY_URL, and that Secondkey is running."


class Rejected(Exception):
    """Secondkey itself refused the request, for example for a bad key."""


class _NeverSent(Unreachable):
    @property
    def words(self) -> str:
        return "Secondkey cannot be reached, so this call was not sent. Earlier actions stand. A later try may work."


class _Forwarder:
    def __init__(self, http: httpx2.AsyncClient, url: str) -> None:
        self._http, self._url = http, f"{url}/mcp"

    async def list_tools(self, context: Any, params: types.PaginatedRequestParams | None) -> types.ListToolsResult:
        try:
            return types.ListToolsResult.model_validate(await self._request("tools/list", {}))
        except (Rejected, Unreachable) as error:
            raise MCPError(types.INTERNAL_ERROR, str(error)) from None

    async def call_tool(self, context: Any, params: types.CallToolRequestParams) -> types.CallToolResult:
        """Never retried: the first action could be done by then, and the retry would make a second one."""
        try:
            call = {"name": params.name, "arguments": params.arguments or {}}
            # An older host cannot read every type of block.
            headers = {"MCP-Protocol-Version": min(context.protocol_version, _PROTOCOL_VERSION)}
            result = await self._request("tools/call", call, headers=headers)
            return types.CallToolResult.model_validate(result)
        except Rejected as error:
            words = f"Secondkey refused this call. Earlier actions may still run. {error}"
        except Unreachable as error:
            words = error.words
        return types.CallToolResult(content=[types.TextContent(type="text", text=words)], is_error=True)

    async def instructions(self) -> str | None:
        """A host may start before the server does, so only a refusal is fatal."""
        own = {"name": "secondkey-mcp", "version": version("secondkey-client")}
        params = {"protocolVersion": _PROTOCOL_VERSION, "capabilities": {}, "clientInfo": own}
        try:
            return (await self._request("initialize", params, _INITIALIZE_TIMEOUT)).get("instructions")
        except Unreachable as error:
            print(f"secondkey-mcp: {error}", file=sys.stderr)
            return None

    async def _request(
        self,
        method: str,
        params: dict[str, Any],
        timeout: httpx2.Timeout = _TIMEOUT,
        headers: dict[str, str] | None = None,
    ) -> dict[str, Any]:
        body = json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}, ensure_ascii=False)
        try:
            reply = await self._http.post(self._url, content=body.encode(), headers=headers, timeout=timeout)
        except (httpx2.ConnectError, httpx2.ConnectTimeout):
            raise _NeverSent(f"Nothing answers at {self._url}. {_CHECK}") from None
        except httpx2.HTTPError as error:
            raise Unreachable(f"No answer came from {self._url} ({type(error).__name__}). {_CHECK}") from None
        with suppress(ValueError, KeyError, TypeError, AttributeError):
            answer = reply.json()
            if reply.is_success:
                return dict(answer["result"])
            # A proxy's refusal could come after the request got through.
            if reply.is_client_error and answer["type"].startswith("urn:secondkey:problem:"):
                hint = " Check SECONDKEY_KEY." if reply.status_code == 401 else ""
                raise Rejected(answer["detail"] + hint)
        raise Unreachable(f"{self._url} answered {reply.status_code}, with no result. {_CHECK}")


async def serve(url: str, key: str) -> None:
    headers = {
        "Authorization": f"Bearer {key}",
        "Content-Type": "application/json",
        "Accept": "application/json, text/event-stream",
        "MCP-Protocol-Version": _PROTOCOL_VERSION,
    }
    limits = httpx2.Limits(max_connections=None, keepalive_expiry=2)  # Each wait holds a connection.
    async with httpx2.AsyncClient(headers=headers, limits=limits, trust_env=may_use_proxy(url)) as http:
        forwarder = _Forwarder(http, url)
        server = Server(
            "secondkey",
            version=version("secondkey-client"),
            instructions=await forwarder.instructions(),
            on_list_tools=forwarder.list_tools,
            on_call_tool=forwarder.call_tool,
        )
        async with stdio_server() as (reading, writing):
            await server.run(reading, writing, server.create_initialization_options())
