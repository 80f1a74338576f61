"""An agent that uses the official Python client, or sends what that client never would."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager

import httpx2
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

PROTOCOL_VERSIONS = ("2025-11-25", "2026-07-28")


class Caller:
    def __init__(self, site, rest, era, **headers):
        self.site, self.rest, self.era = site, rest, era
        self.headers = {"Authorization": f"Bearer {rest.secret}", **headers}

    def token(self, *tools, **terms):
        return Caller(self.site, self.rest.token(*tools, **terms), self.era)

    @asynccontextmanager
    async def connected(self):
        async with httpx2.AsyncClient(headers=self.headers, timeout=70, trust_env=False, verify=False) as http:
            transport = streamable_http_client(f"{self.site.url}/mcp", http_client=http)
            async with Client(transport, mode="legacy" if self.era == PROTOCOL_VERSIONS[0] else "auto") as client:
                assert client.protocol_version == self.era
                yield client

    def using(self, job):
        async def run():
            async with self.connected() as client:
                return await job(client)

        # In a thread, since Playwright may have left a loop running in this one.
        with ThreadPoolExecutor(1) as pool:
            return pool.submit(asyncio.run, run()).result()

    def tools(self):
        return {tool.name: tool for tool in self.using(lambda client: client.list_tools()).tools}

    def call(self, tool, /, timeout=None, **arguments):
        return self.using(lambda client: client.call_tool(tool, arguments, timeout))

    def outcome(self, tool, /, **arguments):
        result = self.call(tool, **arguments)
        if result.structured_content.get("done") is False:
            return self.call("secondkey_wait", id=result.structured_content["id"], seconds=30)
        return result

    def request(self, tool, arguments):
        """The headers and the body of a call. `arguments` is JSON text, or something like it."""
        headers = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}
        headers |= {"MCP-Protocol-Version": self.era, "Mcp-Method": "tools/call", "Mcp-Name": tool}
        meta = {"io.modelcontextprotocol/protocolVersion": self.era, "io.modelcontextprotocol/clientCapabilities": {}}
        params = {"name": tool, "arguments": "?"} | ({} if self.era == PROTOCOL_VERSIONS[0] else {"_meta": meta})
        body = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params})
        return headers | self.headers, body.replace('"?"', arguments).encode()

    def post(self, tool, arguments, **changed):
        headers, body = self.request(tool, arguments)
        headers = {name: value for name, value in (headers | changed).items() if value is not None}
        return self.rest.client.post("/mcp", content=body, headers=headers)

    def actions(self, customer):
        found = self.rest.get("/api/v1/actions?limit=200").json()["results"]
        return [action for action in found if customer in action["arguments"].values()]


def text(result):
    (content,) = result.content
    return content.text
