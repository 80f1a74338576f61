"""What the calls reach, and its part of the policy. Each upstream keeps the requests that it gets."""

import json
import os
import shlex
import subprocess
from contextlib import closing

from ruamel.yaml import YAML

from benchmarks.calls.clients import Mcp, Rest
from benchmarks.stage import SMALL_REFUND, roomy_policy
from connectors.kinds.mcp.pins import PINNED_KEYS
from tests.harness.receiver import Receiver, answer

_HELLO = {"protocolVersion": "2025-11-25", "capabilities": {"tools": {}}, "serverInfo": {"name": "it", "version": "1"}}


def _strings(*names):
    return {"type": "object", "required": names, "properties": {name: {"type": "string"} for name in names}}


def _mcp_tool(connector, effect, definition):
    return {
        "name": definition["name"],
        "connector": connector,
        "effect": effect,
        "parameters": _strings(*definition["inputSchema"]["required"]),
        "request": {"tool": definition["name"], "pinned": {k: v for k, v in definition.items() if k in PINNED_KEYS}},
    }


class _OverHttp:
    def __init__(self, stack):
        self.receiver = stack.enter_context(closing(Receiver(keep_alive=True)))

    def take_requests(self):
        calls, self.receiver.calls = self.receiver.calls, []
        return [f"{it.path} {it.body.decode()}" for it in calls]


class Shop(_OverHttp):
    """The REST API of the tests' policy. A refund has a subject, tiers and a daily cap."""

    client = Rest

    def __init__(self, stack, copy=None, options=None):
        super().__init__(stack)
        policy = YAML(typ="safe").load(roomy_policy(self.receiver))
        self.connector, self.tools = policy["connectors"][0], policy["tools"][:2]

    def proposal(self, effect, mark):
        if effect == "read":
            return "get_order", {"order_id": mark}
        return "refund", {"customer_id": mark, "amount": SMALL_REFUND}


class Tickets(_OverHttp):
    """An MCP server over HTTP, which starts with the handshake and answers in JSON."""

    client = Mcp
    _DEFINITIONS = {
        "read": {"name": "get_ticket", "description": "Read a ticket.", "inputSchema": _strings("ticket_id")},
        "write": {"name": "close_ticket", "description": "Close a ticket.", "inputSchema": _strings("ticket_id")},
    }
    _RESULTS = {
        "initialize": _HELLO,
        "tools/list": {"tools": list(_DEFINITIONS.values())},
        "tools/call": {"content": [{"type": "text", "text": "Done."}]},
    }

    def __init__(self, stack, copy, options):
        super().__init__(stack)
        self.receiver.default = self._respond
        self.connector = {
            "name": "tickets",
            "kind": "mcp",
            "url": f"{self.receiver.url}/mcp",
            "auth": {"type": "bearer"},
        }
        self.tools = [_mcp_tool("tickets", *it) for it in self._DEFINITIONS.items()]

    def proposal(self, effect, mark):
        return self._DEFINITIONS[effect]["name"], {"ticket_id": mark}

    def _respond(self, handler, received):
        if received.method != "POST":
            respond = answer(405, b"")
        elif "id" not in (message := received.json):
            respond = answer(202, b"")
        elif result := self._RESULTS.get(message["method"]):
            respond = answer(body={"jsonrpc": "2.0", "id": message["id"], "result": result})
        else:
            error = {"code": -32601, "message": "Method not found"}
            respond = answer(body={"jsonrpc": "2.0", "id": message["id"], "error": error})
        respond(handler, received)


class Files:
    """The reference filesystem server on stdio, started by a script that also copies its input to a log."""

    client = Mcp
    _NAMES = {"read": "read_text_file", "write": "write_file"}

    def __init__(self, stack, copy, options):
        self.folder, self._log, script = (copy.folder.resolve() / it for it in ("files", "files.requests", "files.sh"))
        self.folder.mkdir()
        self._log.touch()
        command = [*shlex.split(options.filesystem), str(self.folder)]
        script.write_text(
            f"#!/bin/bash\nexport PATH={shlex.quote(os.environ['PATH'])}\n"
            f"exec {shlex.join(command)} < <(exec tee -a {shlex.quote(str(self._log))})\n"
        )
        script.chmod(0o700)
        copy.env["SECONDKEY_PROGRAMS"] = str(script)
        self.connector = {"name": "files", "kind": "mcp", "program": str(script)}
        listed = _list_tools(command)
        self.tools = [_mcp_tool("files", effect, listed[name]) for effect, name in self._NAMES.items()]

    def proposal(self, effect, mark):
        path = self.folder / mark
        if effect == "write":
            return self._NAMES[effect], {"path": str(path), "content": "Hello."}
        path.write_text("Hello.")
        return self._NAMES[effect], {"path": str(path)}

    def take_requests(self):
        lines = self._log.read_text().splitlines()
        self._log.write_text("")
        return lines


def _list_tools(command):
    hello = {"protocolVersion": _HELLO["protocolVersion"], "capabilities": {}, "clientInfo": _HELLO["serverInfo"]}
    messages = [{"id": 1, "method": "initialize", "params": hello}, {"id": 2, "method": "tools/list"}]
    sent = "".join(json.dumps({"jsonrpc": "2.0", **it}) + "\n" for it in messages)
    replies = subprocess.run(command, input=sent, capture_output=True, text=True, check=True, timeout=60).stdout
    return {it["name"]: it for line in replies.splitlines() for it in json.loads(line)["result"].get("tools", ())}
