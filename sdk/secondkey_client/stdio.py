"""Forwards MCP from stdio to /mcp, which keeps no session: each request is one POST, and a restart breaks nothing."""

import io
import json
import sys
from contextlib import suppress
from importlib.metadata import version
from typing import Any

import anyio
import httpx2
from anyio.abc import TaskGroup
from mcp import MCPError, types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server

from secondkey_client import decimals
from secondkey_client.clients import Secondkey, may_use_proxy
from secondkey_client.errors import Unreachable
from secondkey_client.host_calls import HostCalls, Incoming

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


class _Input(io.TextIOWrapper):
    """The library rounds a long decimal as it reads a line, so the line is looked at first."""

    def __init__(self) -> None:
        super().__init__(sys.stdin.buffer, encoding="utf-8", errors="replace")
        self.rounded: set[str] = set()
        """The ids of the calls whose lines had one."""

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        line = super().readline(size)
        with suppress(KeyError, TypeError):
            if decimals.would_round(line) and (message := json.loads(line))["method"] == "tools/call":
                self.rounded.add(str(message["id"]))
        return line


class _Forwarder:
    def __init__(self, http: httpx2.AsyncClient, url: str, calls: HostCalls, tasks: TaskGroup) -> None:
        self._http, self._url, self._calls, self._tasks = http, f"{url}/mcp", calls, tasks
        self.input = _Input()

    async def list_tools(self, context: Any, params: types.PaginatedRequestParams | None) -> types.ListToolsResult:
        try:
            return types.ListToolsResult.model_validate(await self._request("tools/list", {}))
        except (Rejected, Unreachable) as error:
            raise MCPError(types.INTERNAL_ERROR, str(error)) from None

    async def call_tool(self, context: Any, params: types.CallToolRequestParams) -> types.CallToolResult:
        """The request goes on after a cancellation, since only its end shows that it will make no action."""
        if str(context.request_id) in self.input.rounded:
            self.input.rounded.remove(str(context.request_id))
            return _error(f"Refused, so nothing was done. {decimals.TOO_LONG}")
        call, results, answered = self._calls.begin(params), [], anyio.Event()

        async def forward() -> None:
            with call.sending():
                if not call.is_cancelled:
                    results.append(await self._forward(params, call.keys[-1], context.protocol_version))
            answered.set()

        self._tasks.start_soon(forward)
        try:
            await answered.wait()
        finally:
            if self._calls.was_cancelled(context.request_id):
                call.withdraw()
        return results[0]

    async def _forward(self, params: types.CallToolRequestParams, key: str, host_version: str) -> types.CallToolResult:
        """Never retried: had it joined an action that is done by then, the retry would make a second one."""
        # An older host cannot read every type of block.
        headers = {"Idempotency-Key": key, "MCP-Protocol-Version": min(host_version, _PROTOCOL_VERSION)}
        try:
            call = {"name": params.name, "arguments": params.arguments or {}}
            result = await self._request("tools/call", call, headers=headers)
            return types.CallToolResult.model_validate(result)
        except Rejected as error:
            words = f"Secondkey refused this call. Earlier actions may still run. {error}"
        except Unreachable as error:
            words = error.words
        except ValueError as error:  # The answer is not a tool's result.
            words = Unreachable(str(error)).words
        return _error(words)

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


def _error(words: str) -> types.CallToolResult:
    return types.CallToolResult(content=[types.TextContent(type="text", text=words)], is_error=True)


async def serve(url: str, key: str) -> None:
    headers = {
        "Authorization": f"Bearer {key}",
        "Content-Type": "application/json",
        "Accept": "application/json, text/event-stream",
        "MCP-Protocol-Version": _PROTOCOL_VERSION,
    }
    limits = httpx2.Limits(max_connections=None, keepalive_expiry=2)  # Each wait holds a connection.
    calls, tasks = HostCalls(Secondkey(url, key)), anyio.create_task_group()
    async with httpx2.AsyncClient(headers=headers, limits=limits, trust_env=may_use_proxy(url)) as http:
        forwarder = _Forwarder(http, url, calls, tasks)
        server = Server(
            "secondkey",
            version=version("secondkey-client"),
            instructions=await forwarder.instructions(),
            on_list_tools=forwarder.list_tools,
            on_call_tool=forwarder.call_tool,
        )
        async with stdio_server(anyio.wrap_file(forwarder.input)) as (reading, writing), tasks:
            sender, watched = anyio.create_memory_object_stream[Incoming]()
            tasks.start_soon(calls.watch, reading, sender)
            await server.run(watched, writing, server.create_initialization_options())
            tasks.cancel_scope.cancel()
