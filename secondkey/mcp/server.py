"""The MCP server: it lists the caller's tools, and turns each call into a proposal."""

import asyncio
import logging
from dataclasses import replace
from importlib.metadata import version
from typing import Any
from uuid import UUID

from mcp import types
from mcp.server.lowlevel import Server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from mcp.server.transport_security import TransportSecuritySettings

from agents.callers import Caller
from approvals.models import Status
from core.strict_json import malformed
from secondkey.api import live_calls, services
from secondkey.api.offers.names import REASON, unused_name
from secondkey.api.offers.tools import Offer
from secondkey.api.problems import problem_for
from secondkey.api.replies import ActionSchema
from secondkey.api.requests import ProposalSchema, parse, read_idempotency_key
from secondkey.api.waiting import Wait
from secondkey.base.addresses import base_url
from secondkey.mcp.endpoint import McpHttpRequest, callers_tools
from secondkey.mcp.results import action_result, refusal_result

logger = logging.getLogger(__name__)

ANSWER_WITHIN = 3.5
"""Seconds. Some hosts give up on a call after five."""
_MAX_WAIT = 50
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
_SECONDS = {"type": "number", "minimum": 0, "maximum": _MAX_WAIT, "description": "How long to wait. Default: 3.5."}


def session_manager() -> StreamableHTTPSessionManager:
    server = Server(
        "secondkey",
        version=version("secondkey"),
        instructions=_INSTRUCTIONS,
        on_list_tools=_list_tools,
        on_call_tool=_call_tool,
        get_tool_input_schema=_input_schema,
    )
    server.middleware.clear()  # It holds only tracing, which has nowhere to go.
    # The endpoint has already checked the host and the origin.
    unchecked = TransportSecuritySettings(enable_dns_rebinding_protection=False)
    return StreamableHTTPSessionManager(
        server, stateless=True, json_response=True, security_settings=unchecked, json_cancel_on_disconnect=True
    )


def _own_tool_name(request: McpHttpRequest, verb: str) -> str:
    return unused_name(f"secondkey_{verb}", [tool.name for tool in request.tools])


def _as_mcp_tool(offer: Offer) -> types.Tool:
    return types.Tool(
        name=offer.name,
        description=offer.description,
        input_schema=offer.parameters,
        annotations=types.ToolAnnotations(read_only_hint=offer.is_read),
    )


def _input_schema(name: str) -> dict[str, Any] | None:
    """Without this, the library would list every tool for each call, to check its headers."""
    return next((it.parameters for it in callers_tools.get() if name in (it.name, it.tool)), None)


async def _list_tools(context: Any, params: types.PaginatedRequestParams | None) -> types.ListToolsResult:
    request: McpHttpRequest = context.request.state.secondkey
    by_id = {"type": "object", "properties": {"id": _ID}, "required": ["id"], "additionalProperties": False}
    wait = types.Tool(
        name=_own_tool_name(request, "wait"),
        description="Wait for an action that is not done yet, and get its outcome. It never runs anything again.",
        input_schema=by_id | {"properties": {"id": _ID, "seconds": _SECONDS}},
        annotations=types.ToolAnnotations(read_only_hint=True),
    )
    cancel = types.Tool(
        name=_own_tool_name(request, "cancel"),
        description="Withdraw an action that has not started to run.",
        input_schema=by_id,
        annotations=types.ToolAnnotations(destructive_hint=False, idempotent_hint=True),
    )
    listed = await request.share.run(lambda: list(map(_as_mcp_tool, request.tools)))
    return types.ListToolsResult(tools=[*listed, wait, cancel])


async def _call_tool(context: Any, params: types.CallToolRequestParams) -> types.CallToolResult:
    request: McpHttpRequest = context.request.state.secondkey
    arguments = dict(params.arguments or {})
    # An own tool's name can lose an underscore between two calls, as when a token is used up and lists nothing.
    own_tool = "" if any(tool.name == params.name for tool in request.tools) else params.name.rstrip("_")
    try:
        if request.fault:
            raise request.fault
        if own_tool == "secondkey_wait":
            action = await _read(request, _read_id(arguments, "seconds"), _read_seconds(arguments))
        elif own_tool == "secondkey_cancel":
            action = await _cancel(request, _read_id(arguments))
        else:
            action = await _propose(request, params.name, arguments)
    except Exception as error:
        problem = problem_for(error)
        if own_tool in _REFUSED:
            problem.words = _REFUSED[own_tool].format(detail=problem.detail, wait=_own_tool_name(request, "wait"))
        return refusal_result(problem)
    if not action.done:
        wait = _own_tool_name(request, "wait")
        action.words += f" To get the outcome, call {wait} with that id. A person may take a while."
    wanted = Status.CANCELLED if own_tool == "secondkey_cancel" else Status.SUCCEEDED
    return action_result(action, context.protocol_version, is_error=action.status != wanted)


async def _propose(request: McpHttpRequest, name: str, arguments: dict[str, Any]) -> ActionSchema:
    """A tool that is not listed is proposed anyway, so that it is refused and recorded as over REST."""
    offer = next((it for it in request.granted if name in (it.name, it.tool)), None)
    reason_argument = offer.arguments.reason if offer else REASON
    if not isinstance(reason := arguments.pop(reason_argument, None), str | None):
        raise malformed((reason_argument,), "Expected text.")
    run = request.http.headers.get("Secondkey-Run", "").encode("latin-1").decode("utf-8", "replace")

    def propose(caller: Caller) -> tuple[ActionSchema, bool]:
        body = parse(ProposalSchema, {"tool": name, "arguments": arguments, "reason": reason, "run": run})
        proposal = body.to_request(read_idempotency_key(request.http), joins=True)
        return services.propose_action(caller, proposal, base_url(request.http), offer, with_content=True)

    position = request.waiters.position
    action, is_new = await request.run(propose)
    if not action.done and request.share.can_wait:
        try:
            await _wait(request, Wait(action.id, ANSWER_WITHIN, action.is_halted), position)
            action = await _get(request, action.id)
        except Exception as error:
            # The action exists, so an error in reading it again must not be reported as a refusal of the proposal.
            logger.warning("Could not read action %s again after proposing it (%r).", action.id, error)
    if not is_new:
        action.words += _JOINED
    return action


async def _read(request: McpHttpRequest, action_id: UUID, seconds: float) -> ActionSchema:
    position = request.waiters.position
    if seconds and (wait := await request.run(lambda caller: services.wait_for(caller, action_id, seconds))):
        await _wait(request, wait, position)
    return await _get(request, action_id)


async def _wait(request: McpHttpRequest, wait: Wait, position: int) -> None:
    """The time counts from the request's arrival."""
    seconds_left = request.received_at + wait.seconds - asyncio.get_running_loop().time()
    with request.share.wait(), live_calls.waiting_for(wait.action_id, read_idempotency_key(request.http)):
        await request.waiters.wait(replace(wait, seconds=seconds_left), position)


async def _get(request: McpHttpRequest, action_id: UUID) -> ActionSchema:
    base = base_url(request.http)
    return await request.run(lambda caller: services.get_action(caller, action_id, base, with_content=True))


async def _cancel(request: McpHttpRequest, action_id: UUID) -> ActionSchema:
    return await request.run(lambda caller: services.cancel_action(caller, action_id, base_url(request.http)))


def _read_id(arguments: dict[str, Any], *other_names: str) -> UUID:
    for name in arguments.keys() - {"id", *other_names}:
        raise malformed((name[:100],), "This tool has no such argument.")
    try:
        return UUID(str(arguments.get("id")))
    except ValueError:
        raise malformed(("id",), "Expected an action's id, from an earlier result.") from None


def _read_seconds(arguments: dict[str, Any]) -> float:
    seconds = arguments.get("seconds")
    if seconds is not None and (isinstance(seconds, bool) or not isinstance(seconds, int | float) or seconds < 0):
        raise malformed(("seconds",), f"Expected a number from 0 to {_MAX_WAIT}.")
    return ANSWER_WITHIN if seconds is None else min(seconds, _MAX_WAIT)
