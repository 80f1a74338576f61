"""For an agent's page: whether it has connected, and snippets that connect it."""

import json
import shlex
from typing import Any

from django.db.models import Max
from django.http import HttpRequest

from agents.models import Agent
from approvals.lifecycle.chunking import CONTENT
from core import clock
from policies.engine import schemas
from policies.engine.access import reachable_tools
from policies.engine.compiled import CompiledTool
from policies.versions import current_policy
from secondkey.base.addresses import base_url

_SAMPLES = {"string": "sample", "integer": 1, "number": 1, "boolean": False, "array": [], "object": {}}
_FORMATS = {
    "email": "sample@example.com",
    "uri": "https://example.com/",
    "date": "2030-01-31",
    "date-time": "2030-01-31T18:00:00Z",
    "uuid": "00000000-0000-4000-8000-000000000000",
}


def connection_help(agent: Agent, request: HttpRequest) -> dict[str, Any]:
    url, now = base_url(request), clock.now()
    # Only a read tool is used in a snippet, so that pasting one can move no money.
    reads = [tool for tool in reachable_tools(current_policy(), agent.name, now) if tool.spec.effect == "read"]
    samples = ((tool.name, sample) for tool in reads if tool.validator.is_valid(sample := _sample_arguments(tool)))
    proposal = next(samples, None) if agent.context != "token" else None
    return {
        "has_key": any(key.works(now) for key in agent.keys.all()),
        "last_used_at": agent.keys.aggregate(at=Max("last_used_at"))["at"],
        "last_action": agent.actions.defer(*CONTENT).order_by("-created_at").first(),
        "setting": f"export SECONDKEY_URL={shlex.quote(url)}\nexport SECONDKEY_KEY=THE_KEY",
        "snippets": {"curl": _curl(proposal), "Python": _python(proposal), "MCP, in Claude Code": _CLAUDE_CODE},
        "mcp_url": f"{url}/mcp",
    }


def _sample_arguments(tool: CompiledTool) -> dict[str, Any]:
    root = tool.spec.parameters
    return {
        name: _sample(schemas.parts_at(root, [name]))
        for name in root.get("required", ())
        if name in root.get("properties", ())
    }


def _sample(parts: Any) -> Any:
    for part in parts:
        for offered in (part.get("examples"), part.get("enum"), [part["const"]] if "const" in part else None):
            if offered:
                return offered[0]
        if part.get("format") in _FORMATS:
            return _FORMATS[part["format"]]
    return next((value for kind, value in _SAMPLES.items() if kind in schemas.types_of(parts)), "sample")


_BEARER = '"Authorization: Bearer $SECONDKEY_KEY"'
_CLAUDE_CODE = f'claude mcp add --transport http secondkey "$SECONDKEY_URL/mcp" --header {_BEARER}'


def _curl(proposal: tuple[str, dict[str, Any]] | None) -> str:
    listing = f'curl "$SECONDKEY_URL/api/v1/tools" --header {_BEARER}'
    if proposal is None:
        return listing
    body = shlex.quote(json.dumps({"tool": proposal[0], "arguments": proposal[1], "reason": "A first try."}))
    return f'{listing}\n\ncurl "$SECONDKEY_URL/api/v1/actions" --header {_BEARER} \\\n  --data {body}'


def _python(proposal: tuple[str, dict[str, Any]] | None) -> str:
    lines = ["from secondkey_client import Secondkey", "", "gateway = Secondkey()"]
    lines.append("print([tool.name for tool in gateway.tools()])")
    if proposal:
        lines.append(f"action = gateway.propose({proposal[0]!r}, {proposal[1]!r}, reason='A first try.')")
        lines.append("print(gateway.wait(action, timeout=10).words)")
    return "\n".join(lines)
