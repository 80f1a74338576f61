"""A message as Slack blocks, and whether it may carry buttons. Only our own link is markup."""

import json
from html import escape
from typing import Any

from approvals.lifecycle.calling import preview_of
from approvals.models import Action, ReviewDecision
from approvals.privacy.value_masker import MASK
from core.text import visible
from notifications.messages import Message, shorten
from notifications.models import PENDING_TOPICS, Delivery
from policies import versions

Block = dict[str, Any]

_MAX_SECTION_LENGTH = 3000
# With the title and the summary, this stays under the 13,000 or so characters at which Slack refuses a message.
_MAX_DETAILS_LENGTH = 6000
_MASKED = "Sensitive values are masked here, so decide it in the console."


def _plain(text: str) -> Block:
    return {"type": "plain_text", "text": text, "emoji": False}


def _escaped(text: str) -> str:
    return escape(text, quote=False)


def section(text: str) -> Block:
    """Without `expand`, Slack may fold the end of it away behind "See more", and still show the buttons."""
    return {"type": "section", "text": _plain(shorten(_escaped(text), _MAX_SECTION_LENGTH)), "expand": True}


def _quoted(value: Any) -> str:
    """As JSON, so that no value can pass for another line."""
    return visible(json.dumps(value, ensure_ascii=False))


def _listing(values: dict[str, Any]) -> list[str]:
    return [
        f"{name if name.isascii() and name.isidentifier() else _quoted(name)}: {_quoted(value)}"
        for name, value in values.items()
    ]


def _details(action: Action) -> list[str]:
    """Everything that an approval covers, with nothing cut."""
    tool = versions.policy_of(action.policy_version_id).tools[action.tool]
    lines = []
    if not _has_masks(action):  # A connector can describe only real values.
        preview = preview_of(action, tool)
        lines = [visible(preview.target), *(f"{visible(label)}: {_quoted(text)}" for label, text in preview.lines)]
    # In the schema's order, so that an agent cannot choose what is read first.
    names = [name for name in tool.spec.parameters.get("properties", {}) | action.arguments if name in action.arguments]
    arguments = _listing({name: action.arguments[name] for name in names})
    parts = [[f"What will be sent, through {tool.connector.name}", *lines, *arguments]]
    if action.facts:
        parts.append(["Facts, checked at the source", *_listing(action.facts)])
    if action.reason:
        parts.append(["The agent's claim, not checked", _quoted(action.reason)])
    return ["\n".join(part) for part in parts]


def _has_masks(action: Action) -> bool:
    return MASK in json.dumps([action.arguments, action.facts, action.headline], ensure_ascii=False)


def why_console_only(action: Action) -> str:
    """Why this action, a masked copy, can be decided only in the console, if so."""
    if action.erased_at:
        return "This action has ended, and its content was erased."
    if action.needs_step_up:
        return "Approving this needs a second factor, so decide it in the console."
    if not _fits(action):
        return "This is too long to show here in full, so decide it in the console."
    return _MASKED if _has_masks(action) else ""


def _fits(action: Action) -> bool:
    # Marking hidden characters is slow, so what is plainly too long is not marked first.
    if len(json.dumps([action.arguments, action.facts], ensure_ascii=False)) > 2 * _MAX_DETAILS_LENGTH:
        return False
    # Slack may count as JavaScript does, where some characters are two.
    lengths = [len(_escaped(part).encode("utf-16-le")) // 2 for part in _details(action)]
    return max(lengths) <= _MAX_SECTION_LENGTH and sum(lengths) <= _MAX_DETAILS_LENGTH


def blocks(delivery: Delivery, message: Message) -> list[Block]:
    shown = [section(message.title), section("\n".join(message.lines))]
    if delivery.topic in PENDING_TOPICS and delivery.channel.gets_details and (action := message.action):
        reason = why_console_only(action)
        if reason in ("", _MASKED):
            shown += [{"type": "divider"}, *map(section, _details(action))]
        shown.append(section(reason) if reason else _buttons(f"{delivery.pk} {action.pk} {action.digest}"))
    link = {"type": "mrkdwn", "text": f"<{_escaped(message.url)}|Open in Secondkey>", "verbatim": True}
    return [*shown, {"type": "context", "elements": [link]}]


def _buttons(value: str) -> Block:
    confirm = {
        "title": _plain("Approve this action?"),
        "text": _plain("Once it has its approvals, it is carried out exactly as shown."),
        "confirm": _plain("Approve"),
        "deny": _plain("Go back"),
    }
    button = {"type": "button", "value": value}
    approve = button | {
        "action_id": ReviewDecision.APPROVE,
        "text": _plain("Approve"),
        "style": "primary",
        "confirm": confirm,
    }
    deny = button | {"action_id": ReviewDecision.DENY, "text": _plain("Deny"), "style": "danger"}
    return {"type": "actions", "elements": [approve, deny]}
