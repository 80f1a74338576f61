"""What a model is told of an action or a refusal. Every door passes these words on, so they are the same everywhere."""

import json
import re
from typing import Any

from approvals.models import Action, Status
from approvals.operations.editing import changed_names

_LONGEST_VALUE = 200
_NO_USE = "Sending it again will not help."
_WAIT = "Do not send it again, and do not report it as done."
_HAPPENED = {
    Status.CHECKING: "Not done yet: it is being checked.",
    Status.PENDING: "Not done yet: it is pending a person's approval.",
    Status.APPROVED: "Not done yet: it is approved, and has not run.",
    Status.RUNNING: "Not done yet: it is running.",
    Status.SUCCEEDED: "Succeeded.",
    Status.FAILED: "Failed, with no effect.",
    Status.UNKNOWN: "Outcome unknown.",
    Status.DENIED: "Denied, so nothing was done.",
    Status.EXPIRED: "Expired, so nothing was done.",
    Status.CANCELLED: "Cancelled, so nothing was done.",
}
_WORTH_SAYING = {Status.PENDING: ("rule", "repeat", "halted"), Status.SUCCEEDED: ("settled",)}
_TRYING_AGAIN = {
    "expired": "If it is still needed, you may propose it again.",
    "not-sent": "A later try may work.",
    "no-reply": "A later try may work.",
    "settled": "If it is still needed, you may propose it again.",
    "supervised": "If it is still needed, propose it again, and a person will decide.",
    "approval-missing": "If it is still needed, propose it again, and a person will decide.",
    "definition-changed": "List the tools again before another try.",
    "receiver-error": "Try again only if the result shows what to change.",
    "halted": "Do not try again until an admin lifts the halt.",
    "cancelled": "Do not send it again unless you are asked to.",
    "proposed-again": "",
}
_SAYS_IT_ITSELF = re.compile(r"it again|later try")
_AFTER_REFUSAL = {
    "malformed": "Mend the call, and try again.",
    "invalid-arguments": "Mend the arguments, and try again.",
    "too-large": "Send less.",
    "rate-limited": "A later try may work.",
    "queue-full": "A later try may work.",
}


def about_action(action: Action, reasons: list[dict[str, str]]) -> str:
    """Without its result, which each door adds in its own way."""
    status, codes = Status(action.status), [reason["code"] for reason in reasons]
    if status == Status.SUCCEEDED or not action.done:
        reasons = [it for it in reasons if it["code"] in _WORTH_SAYING.get(status, ("halted",))]
    why = list(dict.fromkeys(it["message"] for it in reasons if it["code"] != "edited"))
    parts = [_HAPPENED[status], *why, _edit(action)]
    if action.comment:
        parts.append(f"The reviewer wrote: {json.dumps(action.comment, ensure_ascii=False)}")
    if not action.done:
        parts.append(f"Its id is {action.pk}. {_WAIT}")
    elif status not in (Status.SUCCEEDED, Status.UNKNOWN):
        advice = next((_TRYING_AGAIN[code] for code in reversed(codes) if code in _TRYING_AGAIN), _NO_USE)
        parts.append("" if any(map(_SAYS_IT_ITSELF.search, why)) else advice)
    return " ".join(filter(None, parts))


def _edit(action: Action) -> str:
    first = action.earlier_revisions.order_by("number").first() if action.revision > 1 else None
    if first is None:
        return ""
    changes = [
        f"{name} is {_shown(action.arguments, name)}, not {_shown(first.arguments, name)}"
        for name in changed_names(first.arguments, action.arguments)
    ]
    return f"A reviewer edited it: {'; '.join(changes)}." if changes else ""


def _shown(arguments: dict[str, Any], name: str) -> str:
    text = json.dumps(arguments[name], ensure_ascii=False) if name in arguments else "left out"
    return text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}… (cut here)"


def about_refusal(code: str, detail: str, errors: list[tuple[str, str]]) -> str:
    if code in ("internal", "unavailable"):
        return "Secondkey could not answer, so it is not known whether this was received. Do not report it as done."
    said = " ".join(f"{pointer}: {fault}" for pointer, fault in errors) or detail
    return f"Refused, so nothing was done. {said} {_AFTER_REFUSAL.get(code, _NO_USE)}"
