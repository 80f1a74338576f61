"""One whole call as an agent makes it, from its request to holding the result."""

import json
from uuid import uuid4

from benchmarks.figures import require
from benchmarks.scale.load import as_agent

WAIT = "?wait=50"


class Rest:
    def __init__(self, site, agent):
        self.headers = as_agent(site.agent(agent).secret)
        # A copy that cannot wait in a proposal refuses the parameter, before it looks for the tool.
        probe = site.agent(agent).post(f"/api/v1/actions{WAIT}", {"tool": "no_such_tool", "arguments": {}})
        self.path = "/api/v1/actions" + ("" if probe.status_code == 400 else WAIT)

    async def call(self, connection, tool, arguments):
        body = json.dumps({"tool": tool, "arguments": arguments}).encode()
        headers = self.headers | {"Idempotency-Key": uuid4()}
        action = (await connection.ask("POST", self.path, headers, body)).json(201)
        while not action["done"]:
            require(action["status"] != "pending", f"a call was held: {action['reasons']}")
            action = (await connection.ask("GET", f"/api/v1/actions/{action['id']}{WAIT}", self.headers)).json(200)
        _check(action)


class Mcp:
    def __init__(self, site, agent):
        accepted = {"Accept": "application/json, text/event-stream", "MCP-Protocol-Version": "2025-11-25"}
        self.headers = as_agent(site.agent(agent).secret) | accepted

    async def call(self, connection, tool, arguments):
        action = await self._ask(connection, tool, arguments)
        while action.get("done") is False:
            require(action["status"] != "pending", f"a call was held: {action['reasons']}")
            action = await self._ask(connection, "secondkey_wait", {"id": action["id"], "seconds": 50})
        _check(action)

    async def _ask(self, connection, tool, arguments):
        message = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": tool, "arguments": arguments}}
        reply = await connection.ask("POST", "/mcp", self.headers, json.dumps(message).encode())
        return reply.json(200)["result"]["structuredContent"]


def _check(action):
    require(action.get("status") == "succeeded" and action["result"], f"a call did not succeed: {action}")
