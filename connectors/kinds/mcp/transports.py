"""The MCP transports, HTTP and stdio. Each limits time and memory, and records whether the call was sent."""

import json
import os
import subprocess
import time
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from datetime import timedelta
from typing import Any

import anyio
import httpx2
from anyio.streams.memory import MemoryObjectReceiveStream, MemoryObjectSendStream
from mcp.client.streamable_http import streamable_http_client
from mcp.shared.message import SessionMessage
from mcp.types import jsonrpc_message_adapter

from connectors.kinds.programs import TRANSIENT_ERRNOS, kill_group
from core import outbound, tls

MAX_LISTING_BYTES = 4 * 1024 * 1024
_SHUTDOWN_SECONDS = 1
_CHUNK_BYTES = 65536


class McpTransport(ABC):
    def __init__(self, deadline: float) -> None:
        self.deadline = deadline
        self.scope: anyio.CancelScope | None = None
        self.bytes_left = MAX_LISTING_BYTES
        """How many more bytes the server may send."""
        self.sent = False
        """Whether any of `tools/call` may have been sent."""
        self.status = 0
        """The HTTP status of the latest request."""
        self.retry_after: timedelta | None = None
        self.fault = ""
        """Always our own text: a library's message can quote what was sent or received."""
        self.is_misconfigured = False
        """Whether a retry would fail in the same way."""

    @abstractmethod
    def streams(self) -> AbstractAsyncContextManager[Any]: ...

    @property
    def seconds_left(self) -> float:
        return max(self.deadline - time.monotonic(), 0)

    def abort(self, fault: str = "") -> None:
        assert self.scope
        self.fault = self.fault or fault
        self.scope.cancel()

    def accept_chunk(self, chunk: bytes) -> bool:
        self.bytes_left -= len(chunk)
        if self.bytes_left < 0:
            self.abort()
        return self.bytes_left >= 0


class HttpTransport(McpTransport, httpx2.AsyncBaseTransport):
    """Without this, the MCP library would follow a redirect within the origin and read a reply of any length."""

    def __init__(self, deadline: float, url: str, headers: dict[str, str], authority: str | None) -> None:
        super().__init__(deadline)
        self._url = url
        self._headers = {"user-agent": "Secondkey", "accept-encoding": "identity", **headers}
        # On a reused connection, a close by the far side could not be told from a lost reply.
        limits = httpx2.Limits(max_connections=16, max_keepalive_connections=0)
        self._network = httpx2.AsyncHTTPTransport(verify=tls.http_context(authority), trust_env=False, limits=limits)

    @asynccontextmanager
    async def streams(self) -> AsyncIterator[Any]:
        async with (
            self._network,
            httpx2.AsyncClient(transport=self, headers=self._headers, timeout=None, trust_env=False) as client,
            streamable_http_client(self._url, http_client=client, max_sse_event_size=None) as streams,
        ):
            yield streams

    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        if request.method == "GET" and "last-event-id" not in request.headers:
            return httpx2.Response(405)  # Messages that the server starts itself are not needed.
        if request.method == "DELETE":
            with anyio.move_on_after(min(self.seconds_left, _SHUTDOWN_SECONDS)):
                await (await self._network.handle_async_request(request)).aclose()
            return httpx2.Response(204)
        message = json.loads(request.content or "{}")
        is_request = "method" in message and "id" in message
        if message.get("method") == "tools/call":
            if self.sent:
                raise httpx2.WriteError("A call is sent only once.")
            request.extensions["trace"] = self._trace
        if is_request:
            self.status = 0
        try:
            response = await self._network.handle_async_request(request)
        except (httpx2.HTTPError, OSError) as error:
            if isinstance(error, httpx2.ConnectError) and (fault := outbound.tls_fault(error, "The server")):
                self.is_misconfigured = True
                self.abort(fault)
            elif is_request and isinstance(error, httpx2.ConnectError):
                self.abort("The server could not be reached.")
            raise
        if is_request:
            self.status = response.status_code
            self.retry_after = outbound.retry_after(response.headers)
        if 300 <= response.status_code < 400:
            await self._reject(response, f"The server answered {response.status_code}; no redirect is followed.")
        if response.headers.get("content-encoding", "identity").lower() != "identity":
            self.is_misconfigured = True
            await self._reject(response, "The server compressed its reply, although it was asked not to.")
        return httpx2.Response(response.status_code, headers=response.headers, stream=_LimitedStream(response, self))

    async def _reject(self, response: httpx2.Response, fault: str) -> None:
        await response.aclose()
        self.abort(fault)
        raise httpx2.ReadError(fault)

    async def _trace(self, event: str, info: dict[str, Any]) -> None:
        self.sent |= event.endswith("send_request_headers.started")


class _LimitedStream(httpx2.AsyncByteStream):
    def __init__(self, response: httpx2.Response, transport: McpTransport) -> None:
        self._response, self._transport = response, transport

    async def __aiter__(self) -> AsyncIterator[bytes]:
        async for chunk in self._response.aiter_raw():
            if not self._transport.accept_chunk(chunk):
                raise httpx2.ReadError("The reply is too long.")
            yield chunk

    async def aclose(self) -> None:
        await self._response.aclose()


class StdioTransport(McpTransport):
    """Replaces the library's, which passes on part of this process's environment and reads a line of any length."""

    def __init__(self, deadline: float, argv: list[str], environment: dict[str, str]) -> None:
        super().__init__(deadline)
        self._argv, self._environment = argv, environment

    @asynccontextmanager
    async def streams(self) -> AsyncIterator[Any]:
        child = self._start()
        assert child.stdin
        assert child.stdout
        from_server, incoming = anyio.create_memory_object_stream[SessionMessage]()
        outgoing, to_server = anyio.create_memory_object_stream[SessionMessage]()
        try:
            with from_server, incoming, outgoing, to_server:
                async with anyio.create_task_group() as tasks:
                    tasks.start_soon(self._read_messages, child.stdout.fileno(), from_server)
                    tasks.start_soon(self._write_messages, child.stdin.fileno(), to_server)
                    yield incoming, outgoing
                    tasks.cancel_scope.cancel()
            child.stdin.close()
            with anyio.move_on_after(_SHUTDOWN_SECONDS):
                while await _read(child.stdout.fileno()):
                    pass
        finally:
            kill_group(child)  # It has not been reaped, so no other group can have its id.
            child.stdin.close()
            child.stdout.close()

    def _start(self) -> "subprocess.Popen[bytes]":
        try:
            return subprocess.Popen(
                self._argv,
                env=self._environment,
                cwd="/",
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )
        except OSError as error:
            self.fault = f"The program could not be started: {error.strerror}."
            self.is_misconfigured = error.errno not in TRANSIENT_ERRNOS
            raise

    async def _read_messages(self, pipe: int, from_server: MemoryObjectSendStream[SessionMessage]) -> None:
        os.set_blocking(pipe, False)
        partial_line = b""
        with from_server, suppress(anyio.BrokenResourceError):
            while (chunk := await _read(pipe)) and self.accept_chunk(chunk):
                *lines, partial_line = (partial_line + chunk).split(b"\n")
                for line in lines:
                    await anyio.lowlevel.checkpoint()
                    with suppress(ValueError):  # Some servers print a banner here.
                        await from_server.send(
                            SessionMessage(jsonrpc_message_adapter.validate_json(line, by_name=False))
                        )
            self.fault = "The program ended without an answer."

    async def _write_messages(self, pipe: int, to_server: MemoryObjectReceiveStream[SessionMessage]) -> None:
        os.set_blocking(pipe, False)
        with to_server, suppress(BrokenPipeError):
            async for it in to_server:
                self.sent |= getattr(it.message, "method", "") == "tools/call"
                line = it.message.model_dump_json(by_alias=True, exclude_unset=True).encode() + b"\n"
                while line:
                    await anyio.wait_writable(pipe)
                    with suppress(BlockingIOError):
                        line = line[os.write(pipe, line) :]


async def _read(pipe: int) -> bytes:
    while True:
        await anyio.wait_readable(pipe)
        with suppress(BlockingIOError):
            return os.read(pipe, _CHUNK_BYTES)
