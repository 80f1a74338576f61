"""Listing and calling tools, in the protocol's terms."""

import asyncio
import json
from collections.abc import Collection
from importlib.metadata import version
from typing import Any
from uuid import UUID

from mcp import types
from mcp.server.lowlevel import Server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from mcp.server.transport_security import TransportSecuritySettings

from core.strict_json import Malformed, malformed
from policies.engine.schemas import walk
from secondkey.api import problems
from secondkey.mcp.endpoint import VISIT, Visit
from secondkey.mcp.relay import Answer

ANSWER_WITHIN = 3.5
"""Seconds. Some hosts give up on a call after five."""
_LONGEST_WAIT = 50
_LONGEST_RESULT = 20_000
_INSTRUCTIONS = (
    "Each call of a tool here is a proposal, which policy or a person approves before it runs. "
    "Only a result that starts with 'Succeeded' means that it was done."
)
_JOINED = " This call joined an identical one that was still open: together they are one action, not two."
# A refusal's usual "nothing was done" would be read as the action's outcome.
_REFUSED = {
    "secondkey_wait": "The outcome could not be read. {detail} It may have run, or may yet: do not send it again.",
    "secondkey_cancel": "This call cancelled nothing. {detail} To learn what became of the action, call {wait}.",
}
_ID = {"type": "string", "description": "The action's id, from an earlier result."}
_SECONDS = {"type": "number", "minimum": 0, "maximum": _LONGEST_WAIT, "description": "How long to wait. Default: 3.5."}
_REASON = {"type": "string", "description": "Why you are doing this, in a sentence, for the person who may review it."}


def session_manager() -> StreamableHTTPSessionManager:
    server = Server(
        "secondkey",
        version=version("secondkey"),
        instructions=_INSTRUCTIONS,
        on_list_tools=_list_tools,
        on_call_tool=_call_tool,
    )
    # The endpoint has already checked the host and the origin.
    unguarded = TransportSecuritySettings(enable_dns_rebinding_protection=False)
    return StreamableHTTPSessionManager(
        server, stateless=True, json_response=True, security_settings=unguarded, json_cancel_on_disconnect=True
    )


def _unlike(name: str, taken: Collection[str]) -> str:
    """Secondkey's own names give way to the policy's."""
    while name in taken:
        name += "_"
    return name


def _own_tool(visit: Visit, verb: str) -> str:
    return _unlike(f"secondkey_{verb}", [tool["name"] for tool in visit.tools])


def _reason_argument(parameters: dict[str, Any]) -> str:
    """A tool's own arguments can be declared anywhere in its schema, such as under `allOf`."""
    named = {name for _, it in walk(parameters) for name in (*it.get("properties", ()), *it.get("required", ()))}
    return _unlike("secondkey_reason", named)


def _described(tool: dict[str, Any]) -> types.Tool:
    schema, is_read = tool["parameters"], tool["effect"] == "read"
    # A schema that is `true` or `false` is valid, but some clients take only objects here.
    properties: dict[str, Any] = {
        name: {True: {}, False: {"not": {}}}[it] if isinstance(it, bool) else it
        for name, it in schema.get("properties", {}).items()
    }
    return types.Tool(
        name=tool["name"],
        description=tool["description"] or tool["name"],
        input_schema=schema | {"properties": properties | {_reason_argument(schema): _REASON}},
        annotations=types.ToolAnnotations(read_only_hint=is_read),
    )


async def _list_tools(context: Any, params: types.PaginatedRequestParams | None) -> types.ListToolsResult:
    visit: Visit = context.request.scope[VISIT]
    by_id = {"type": "object", "properties": {"id": _ID}, "required": ["id"], "additionalProperties": False}
    wait = types.Tool(
        name=_own_tool(visit, "wait"),
        description="Wait for an action that is not done yet, and get its outcome. It never runs anything again.",
        input_schema=by_id | {"properties": {"id": _ID, "seconds": _SECONDS}},
        annotations=types.ToolAnnotations(read_only_hint=True),
    )
    cancel = types.Tool(
        name=_own_tool(visit, "cancel"),
        description="Withdraw an action that has not started to run.",
        input_schema=by_id,
        annotations=types.ToolAnnotations(destructive_hint=False, idempotent_hint=True),
    )
    return types.ListToolsResult(tools=[*map(_described, visit.tools), wait, cancel])


async def _call_tool(context: Any, params: types.CallToolRequestParams) -> types.CallToolResult:
    visit: Visit = context.request.scope[VISIT]
    arguments = dict(params.arguments or {})
    # An own tool's name can lose an underscore between two calls, as when a token is used up and lists nothing.
    own = "" if any(tool["name"] == params.name for tool in visit.tools) else params.name.rstrip("_")
    try:
        if visit.fault:
            raise visit.fault
        if own == "secondkey_wait":
            answer = await _wait(visit, _id_in(arguments, "seconds"), _seconds_in(arguments))
            said = answer.json
        elif own == "secondkey_cancel":
            answer = await visit.relay.ask("POST", f"actions/{_id_in(arguments)}/cancel")
            said = answer.json
        else:
            said = await _propose(visit, params.name, arguments)
    except Malformed as refusal:
        said = problems.problem(refusal)
    if own in _REFUSED and "code" in said:
        said["words"] = _REFUSED[own].format(detail=said["detail"], wait=_own_tool(visit, "wait"))
    return _result(visit, said, is_error=said["status"] != ("cancelled" if own == "secondkey_cancel" else "succeeded"))


async def _propose(visit: Visit, name: str, arguments: dict[str, Any]) -> dict[str, Any]:
    """A tool that is not listed is proposed all the same, so that it is refused and recorded as over REST."""
    parameters: dict[str, Any] = next((tool["parameters"] for tool in visit.tools if tool["name"] == name), {})
    reason = arguments.pop(_reason_argument(parameters), None)
    body = {"tool": name, "arguments": arguments, "reason": reason, "run": visit.relay.header(b"secondkey-run") or None}
    proposed = await visit.relay.ask("POST", "actions", body=body)
    said: dict[str, Any] = proposed.json
    if proposed.is_good and not said["done"]:
        waited = await _wait(visit, said["id"], ANSWER_WITHIN)
        said = waited.json if waited.is_good else said  # The action exists, whatever kept it from being read again.
    if proposed.status == 200:
        said["words"] += _JOINED
    return said


async def _wait(visit: Visit, action_id: str, seconds: float) -> Answer:
    left = max(visit.began + seconds - asyncio.get_running_loop().time(), 0)
    return await visit.relay.ask("GET", f"actions/{action_id}", query=f"wait={left:.3f}")


def _id_in(arguments: dict[str, Any], *others: str) -> str:
    for name in arguments.keys() - {"id", *others}:
        raise malformed((name[:100],), "This tool has no such argument.")
    try:
        return str(UUID(str(arguments.get("id"))))
    except ValueError:
        raise malformed(("id",), "Expected an action's id, from an earlier result.") from None


def _seconds_in(arguments: dict[str, Any]) -> float:
    seconds = arguments.get("seconds")
    if seconds is not None and (isinstance(seconds, bool) or not isinstance(seconds, int | float) or seconds < 0):
        raise malformed(("seconds",), f"Expected a number from 0 to {_LONGEST_WAIT}.")
    return ANSWER_WITHIN if seconds is None else min(seconds, _LONGEST_WAIT)


def _result(visit: Visit, said: dict[str, Any], *, is_error: bool) -> types.CallToolResult:
    """Some hosts show a model only the text, and others only the structure, so both have the words."""
    words = said["words"]
    if said.get("done") is False:
        words += f" To get the outcome, call {_own_tool(visit, 'wait')} with that id. A person may take a while."
    text = words
    if said.get("result") is not None:
        result = json.dumps(said["result"], ensure_ascii=False)
        text += f"\nResult: {result[:_LONGEST_RESULT]}{'… (cut here)' * (len(result) > _LONGEST_RESULT)}"
    content: list[Any] = [types.TextContent(type="text", text=text)]
    return types.CallToolResult(content=content, structured_content=said | {"words": words}, is_error=is_error)
