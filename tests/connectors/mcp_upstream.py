"""A sample MCP server, made with the official library. Its orders and its effects are files in one folder."""

import base64
import json
import os
import subprocess
import sys
from pathlib import Path
from urllib.parse import quote

import anyio
from mcp import types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server
from mcp.shared.exceptions import MCPError


def server_in(folder, credential, vanish):
    def orders():
        return json.loads((folder / "orders.json").read_text())

    async def list_tools(context, params):
        """One tool to a page."""
        tools, at = orders()["tools"], int((params and params.cursor) or 0)
        is_last = at + 1 >= len(tools) and orders()["behaviour"] != "endless"
        page = [types.Tool.model_validate(tool) for tool in tools[at : at + 1]]
        return types.ListToolsResult(tools=page, next_cursor=None if is_last else str(at + 1))

    async def call_tool(context, params):
        behaviour = orders()["behaviour"]
        if behaviour == "refuse":
            return saying("No such customer.", is_error=True)
        if behaviour == "hang":
            await anyio.sleep(60)
        with (folder / "effects").open("a") as effects:
            print(json.dumps(params.arguments), file=effects)
        if behaviour == "lose":
            await vanish()
        if behaviour == "overflow":
            return saying("x" * 5_000_000)
        if behaviour == "echo":
            return saying(credential, base64.b64encode(credential.encode()).decode(), quote(credential, safe=""))
        if behaviour == "crash":
            return saying("It broke halfway.", is_error=True)
        if behaviour == "invalid":
            raise MCPError(types.INVALID_PARAMS, "The output does not fit.")
        if behaviour == "unfound":
            raise MCPError(types.METHOD_NOT_FOUND, "What the tool itself called was not found.")
        if behaviour == "mismatch":
            raise MCPError(types.HEADER_MISMATCH, "Send it again.")
        if behaviour == "ask":
            return types.InputRequiredResult(request_state="again")
        if behaviour == "linger":
            print(credential, file=sys.stderr, flush=True)
            return saying(str(subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"]).pid))
        offered = context.session.client_capabilities.model_dump(exclude_none=True)
        return saying("Done.", structured_content={"offered": offered, "protocol": context.protocol_version})

    return Server("sample", on_list_tools=list_tools, on_call_tool=call_tool)


def saying(*texts, **more):
    return types.CallToolResult(content=[types.TextContent(type="text", text=text) for text in texts], **more)


async def main(folder):
    async def vanish():
        os._exit(1)

    (folder / "environment").write_text(json.dumps(dict(os.environ)))
    server = server_in(folder, os.environ["SAMPLE_TOKEN"], vanish)
    async with stdio_server() as streams:
        await server.run(*streams, server.create_initialization_options())


if __name__ == "__main__":
    print("A banner, which is no message.", flush=True)
    anyio.run(main, Path(sys.argv[1]))
