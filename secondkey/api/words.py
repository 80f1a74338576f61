"""The `words` field: text for a model about an action or a refusal. REST, MCP and the client all pass it on."""

import json
import re
from collections.abc import Sequence
from typing import Any

from approvals.models import Action, Status
from core.strict_json import changed_names

_MAX_VALUE_LENGTH = 200
_MAX_ERRORS = 5
_DO_NOT_RETRY = "Sending it again will not help."
_WAIT = "Do not send it again, and do not report it as done."
_STATUS_TEXT = {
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
_REASONS_SHOWN = {
    Status.PENDING: ("rule", "origin", "repeat", "unknown-outcome", "halted"),
    Status.RUNNING: ("awaiting-receiver", "halted"),
    Status.SUCCEEDED: ("settled", "confirmed"),
}
_ADVICE_BY_REASON = {
    "expired": "If it is still needed, you may propose it again.",
    "not-sent": "A later try may work.",
    "no-reply": "A later try may work.",
    "settled": "If it is still needed, you may propose it again.",
    "supervised": "If it is still needed, propose it again, and a person will decide.",
    "approval-missing": "If it is still needed, propose it again, and a person will decide.",
    "definition-changed": "List the tools again before another try.",
    "receiver-error": "Try again only if the result shows what to change.",
    "rejected": "Try again only if you know what to change.",
    "reversed": "Do not send it again unless you are asked to.",
    "halted": "Do not try again until an admin lifts the halt.",
    "cancelled": "Do not send it again unless you are asked to.",
    "erased": "Do not send it again unless you are asked to.",
    "rule": "Sending it again will not help until that changes.",
}
_HAS_RETRY_ADVICE = re.compile(r"\b(?:it|try) again|later try", re.IGNORECASE)
_ADVICE_BY_REFUSAL = {
    "malformed": "Fix the call, and try again.",
    "invalid-arguments": "Fix the arguments, and try again.",
    "too-large": "Send less.",
    "rate-limited": "A later try may work.",
    "queue-full": "A later try may work.",
    "halted": _ADVICE_BY_REASON["halted"],
}


def about_action(action: Action, reasons: list[dict[str, str]]) -> str:
    """It leaves out the result, which a host is given next."""
    status, codes = Status(action.status), [reason["code"] for reason in reasons]
    if status == Status.SUCCEEDED or not action.done:
        reasons = [it for it in reasons if it["code"] in _REASONS_SHOWN.get(status, ("halted",))]
    elif "proposed-again" in codes and status != Status.DENIED:
        reasons = [it for it in reasons if it["code"] == "proposed-again"]  # Others may advise a retry.
    elif status == Status.DENIED:
        # A limit says that a later try may work, which is untrue beside any other denial.
        reasons = [it for it in reasons if it["code"] not in ("limit", "edited")] or reasons
    explanations = list(
        dict.fromkeys(_sentence(it["message"]) for it in reasons if it["code"] not in ("edited", "erased"))
    )
    parts = [
        "Reversed." if "reversed" in codes else _STATUS_TEXT[status],
        *explanations,
        _describe_edit(action),
        "Its content was erased." if action.erased_at else "",
    ]
    if action.receipt:
        parts.append(f"Receipt: {json.dumps(action.receipt, ensure_ascii=False)}.")
    if action.comment:
        parts.append(f"The reviewer wrote: {json.dumps(action.comment, ensure_ascii=False)}")
    if not action.done:
        parts.append(f"Its id is {action.pk}. {_WAIT}")
    elif status != Status.SUCCEEDED and not any(map(_HAS_RETRY_ADVICE.search, explanations)):
        advice = next((_ADVICE_BY_REASON[code] for code in reversed(codes) if code in _ADVICE_BY_REASON), _DO_NOT_RETRY)
        parts.append(f"It may have taken effect. {_WAIT}" if status == Status.UNKNOWN else advice)
    return " ".join(filter(None, parts))


def _sentence(text: str) -> str:
    """A rule's message and a schema error may come with no full stop."""
    text = text.strip()
    return text if not text or text[-1] in ".!?…。" else f"{text}."


def _describe_edit(action: Action) -> str:
    if action.erased_at:
        return "A reviewer edited it." if action.revision > 1 else ""
    first = action.earlier_revisions.order_by("number").first() if action.revision > 1 else None
    if first is None:
        return ""
    changes = [
        f"{name} is {_format_argument(action.arguments, name)}, not {_format_argument(first.arguments, name)}"
        for name in changed_names(first.arguments, action.arguments)
    ]
    return f"A reviewer edited it: {'; '.join(changes)}." if changes else ""


def _format_argument(arguments: dict[str, Any], name: str) -> str:
    text = json.dumps(arguments[name], ensure_ascii=False) if name in arguments else "left out"
    return text if len(text) <= _MAX_VALUE_LENGTH else f"{text[:_MAX_VALUE_LENGTH]}… (cut here)"


def about_unread_request(detail: str) -> str:
    return f"Refused. {_sentence(detail)} Any earlier action may have run, or may yet."


def about_refusal(code: str, detail: str, errors: Sequence[tuple[str, str]]) -> str:
    if code in ("internal", "unavailable"):
        return "Secondkey could not answer, so it is not known whether this was received. Do not report it as done."
    if code == "conflict":  # The action may well have run, so "nothing was done" would mislead.
        return f"Too late. {_sentence(detail)} {_DO_NOT_RETRY}"
    if code in ("unauthenticated", "not-found"):  # These also answer a wait, and a proposal that is sent again.
        return f"{about_unread_request(detail)} {_DO_NOT_RETRY}"
    if code == "idempotency-mismatch":
        return "Refused. An earlier action has this idempotency key: it may have run, or may yet. Do not repeat it."
    sentences = [_sentence(f"{pointer}: {text}" if pointer else text) for pointer, text in errors[:_MAX_ERRORS]]
    if len(errors) > _MAX_ERRORS:
        sentences.append("There are more errors.")
    cause = " ".join(sentences) or _sentence(detail)
    advice = "" if not errors and _HAS_RETRY_ADVICE.search(cause) else _ADVICE_BY_REFUSAL.get(code, _DO_NOT_RETRY)
    return f"Refused, so nothing was done. {cause} {advice}".strip()
