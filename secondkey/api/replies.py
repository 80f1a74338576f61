"""What agents are shown. Thresholds, totals, facts, the trace and the salt never come through here."""

from datetime import UTC, datetime
from typing import Any

from agents.models import Token
from approvals.models import Action, Status
from policies.engine.compiled import CompiledTool
from secondkey.api import words

_EDITED = [
    {"code": "edited", "message": "A reviewer edited it. `arguments` has the values that count, not those sent."}
]


def _time(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="microseconds").replace("+00:00", "Z")


def action_reply(action: Action, base_url: str) -> dict[str, Any]:
    reasons = action.reasons + _EDITED * (action.revision > 1)
    return {
        "id": str(action.pk),
        "tool": action.tool,
        "arguments": action.arguments,
        "reason": action.reason,
        "run": action.run or None,
        "status": str(action.status),
        "done": action.done,
        "revision": action.revision,
        "digest": None if action.status == Status.CHECKING else action.digest,
        "reasons": reasons,
        "words": words.about_action(action, reasons),
        "comment": action.comment or None,
        "result": action.result,
        "receipt": action.receipt,
        "error": action.error,
        "created_at": _time(action.created_at),
        "expires_at": _time(action.expires_at),
        "url": base_url + action.get_absolute_url(),
    }


def tool_reply(tool: CompiledTool) -> dict[str, Any]:
    return {
        "name": tool.name,
        "description": tool.spec.description,
        "effect": tool.spec.effect,
        "parameters": {"type": "object", **tool.schema},
    }


def token_reply(token: Token, secret: str) -> dict[str, Any]:
    return {"token": secret, "expires_at": _time(token.expires_at)}
