import json
import socket
import sys
import threading

import anyio
import pytest
import uvicorn
from starlette.responses import Response

from connectors.kinds.mcp import sessions
from tests.connectors import mcp_upstream
from tests.connectors.counterparts import TEXT_ARGUMENT, Counterpart

NOTE = {"description": "Keeps a note.", "inputSchema": TEXT_ARGUMENT}


class Mcp(Counterpart):
    after_overflow = "unknown"

    def __init__(self, folder):
        self.folder, self._orders = folder, {"behaviour": "succeed"}
        (folder / "effects").touch()
        self.offer(note=NOTE)

    @property
    def behaviour(self):
        return self._orders["behaviour"]

    @behaviour.setter
    def behaviour(self, behaviour):
        self.order(behaviour=behaviour)

    def offer(self, **definitions):
        self.order(tools=[{"name": name, **definition} for name, definition in definitions.items()])

    def order(self, **orders):
        self._orders |= orders
        (self.folder / "orders.json").write_text(json.dumps(self._orders))

    def tool(self):
        return {"parameters": TEXT_ARGUMENT, "request": {"tool": "note", "pinned": NOTE, "errors_have_no_effect": True}}

    def calls(self):
        return [json.loads(line) for line in (self.folder / "effects").read_text().splitlines()]

    def effects(self):
        return [arguments["text"] for arguments in self.calls()]


class McpStdio(Mcp):
    marks = (pytest.mark.embedded, pytest.mark.slow)
    programs = (sys.executable,)
    examples = 1
    time_out = "10s"  # The program has to start first.

    def connector(self):
        args = [mcp_upstream.__file__, str(self.folder)]
        return {"kind": "mcp", "program": sys.executable, "args": args, "credential_variable": "SAMPLE_TOKEN"}

    def close(self):
        sessions.idle_programs.discard()
        (self.folder / "orders.json").unlink(missing_ok=True)


class McpHttp(Mcp):
    examples = 15
    knows_discover = True

    def __init__(self, folder, certificate=None):
        super().__init__(folder)
        self.seen, self.instead = [], {}
        """Each JSON-RPC method that came, and for some of them a response to send in place of the server's."""
        self._app = mcp_upstream.server_in(folder, self.credential, self._vanish).streamable_http_app()
        listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"{'https' if certificate else 'http'}://127.0.0.1:{listener.getsockname()[1]}/mcp"
        config = uvicorn.Config(
            self._door,
            interface="asgi3",
            log_config=None,
            ws="none",
            timeout_graceful_shutdown=0,
            ssl_certfile=certificate,
        )
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()
        while not self._server.started and self._thread.is_alive():
            self._thread.join(0.002)

    def connector(self):
        return {"kind": "mcp", "url": self.url, "auth": {"type": "bearer"}}

    def close(self):
        sessions.idle_over_http.discard()
        self._server.should_exit = True
        self._thread.join()

    async def _vanish(self):
        for connection in list(self._server.server_state.connections):
            connection.transport.abort()
        await anyio.sleep(60)

    async def _door(self, scope, receive, send):
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        if dict(scope["headers"]).get(b"authorization") != f"Bearer {self.credential}".encode():
            return await Response(status_code=401)(scope, receive, send)
        events = [await receive()]
        while events[-1].get("more_body"):
            events.append(await receive())
        method = json.loads(b"".join(event.get("body", b"") for event in events) or "{}").get("method", scope["method"])
        self.seen.append(method)
        if method == "server/discover" and not self.knows_discover:
            return await Response(status_code=400)(scope, receive, send)

        async def replay():
            return events.pop(0) if events else await receive()

        return await self.instead.get(method, self._app)(scope, replay, send)


class McpOlderHttp(McpHttp):
    """From before 2026-07-28, with a handshake and a session."""

    knows_discover = False


COUNTERPARTS = [McpHttp, McpOlderHttp, McpStdio]
