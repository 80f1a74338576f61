"""The text of a delivery, which every kind of channel shares.

Agents' text has passed through `visible`. Every action is a masked copy, so no transport has a sensitive value.
"""

from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from django.db.models import QuerySet

from approvals.models import Action, Status
from approvals.privacy.masking import Masking
from audit.models import Event
from core.money import format_money
from core.text import plural, visible
from notifications.models import PENDING_TOPICS, Delivery, Topic
from policies.masks import AMOUNT, Masks, stored_masks

MAX_LISTED = 100
_MAX_QUOTED = 5
_MAX_LINE_LENGTH = 300
NO_DECISIONS_HERE = "This Slack channel takes no decisions now. Open Secondkey to see the action's status."

_SINGLE_TITLES: dict[str, str] = {
    Topic.PENDING: "Needs a decision",
    Topic.ESCALATED: "Escalated to you",
    Topic.EXPIRING: "About to expire",
    Topic.DONE: "Done",
}
_DIGEST_TITLES: dict[str, str] = {
    Topic.PENDING: "need a decision",
    Topic.ESCALATED: "were escalated to you",
    Topic.EXPIRING: "are about to expire",
    Topic.ATTENTION: "need attention",
    Topic.DONE: "are done",
}


@dataclass(frozen=True)
class Message:
    title: str
    lines: list[str]
    url: str
    actions: list[Action] = field(default_factory=list)
    """The first of them, in a digest."""
    statuses: Counter[str] = field(default_factory=Counter)
    totals: Counter[str] = field(default_factory=Counter)
    items: list[dict[str, Any]] = field(default_factory=list)
    """The alerts or halts that it is about, as a webhook gives them."""

    @property
    def action(self) -> Action | None:
        """The one that it is about, unless it is a digest or a test."""
        return self.actions[0] if self.statuses.total() == 1 else None


def compose(delivery: Delivery, base_url: str) -> Message | None:
    """None if there is no longer anything to say."""
    if delivery.topic == Topic.TEST:
        return Message("A test from Secondkey", [f"Channel {visible(delivery.channel.name)} works."], f"{base_url}/")
    if delivery.topic == Topic.REPLY:
        text = delivery.parameters["text"] if delivery.channel.gets_details else NO_DECISIONS_HERE
        return Message(text, [], f"{base_url}/")
    actions = Action.objects.filter(pk__in=delivery.action_ids).order_by("created_at", "pk")
    if delivery.topic in PENDING_TOPICS:
        actions = actions.filter(status=Status.PENDING)
    elif delivery.topic == Topic.ATTENTION:
        actions = actions.exclude(status=Status.SUCCEEDED)
    masks = stored_masks()
    listed = [_masked(action, masks) for action in actions.select_related("agent")[:MAX_LISTED]]
    if len(listed) > 1:
        return _digest(delivery, actions, listed, masks, base_url)
    return _single(delivery, listed[0], base_url) if listed else None


def _masked(action: Action, masks: Masks) -> Action:
    masking = Masking(action, masks)
    masking.action.run = masking.text(action.run)
    return masking.action


def shorten(text: str, length: int = _MAX_LINE_LENGTH) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def _time(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y-%m-%d %H:%M} UTC"


def _single(delivery: Delivery, action: Action, base_url: str) -> Message:
    topic, has_details = delivery.topic, delivery.channel.gets_details
    lines = [f"Agent {action.agent.name}, tool {action.tool}."]
    if action.amount is not None:
        lines.append(f"Amount: {format_money(action.amount, action.currency)}")
    if topic in PENDING_TOPICS:
        lead = _SINGLE_TITLES[topic] + (" (edited)" if action.revision > 1 else "")
        lines += _why_it_waits(action) if has_details else [f"It expires at {_time(action.expires_at)}."]
    elif topic == Topic.UPDATE:
        lead = _update_title(action, delivery)
    else:
        lead = _SINGLE_TITLES.get(topic) or f"Needs attention ({action.status})"
        lines += [shorten(visible(it["message"])) for it in action.reasons if has_details]
        if Event.objects.filter(action_id=action.pk, kind="action.contradicted").exists():
            lines.append("A late reply says that it did take effect. Check at the receiver.")
    url = base_url + action.get_absolute_url()
    return Message(f"{lead}: {_named(action, has_details)}", lines, url, [action], Counter([action.status]))


def _named(action: Action, has_details: bool) -> str:
    if has_details:
        return shorten(str(action))
    amount = "" if action.amount is None else f", {format_money(action.amount, action.currency)}"
    return f"{action.tool}{amount}, from {action.agent.name}"


def _why_it_waits(action: Action) -> list[str]:
    lines = [f"Why: {visible(it['explanation'])}" for it in action.trace if it["outcome"] == "review"]
    needs = dict.fromkeys(f"{plural(it['approvals'], 'approval')} from {it['group']}" for it in action.requirements)
    return [*lines, f"It needs {' and '.join(needs)}, and expires at {_time(action.expires_at)}."]


def _update_title(action: Action, update: Delivery) -> str:
    if action.status == Status.PENDING:
        is_current = action.digest == update.parameters.get("digest")
        return _SINGLE_TITLES[Topic.PENDING] if is_current else "Edited, so this message is out of date"
    if action.status in (Status.EXPIRED, Status.CANCELLED):
        return action.status.capitalize()
    verb, decision = ("Denied", "deny") if action.status == Status.DENIED else ("Approved", "approve")
    reviews = action.reviews.filter(decision=decision, digest=action.digest)
    names = ", ".join(reviews.values_list("reviewer__username", flat=True)) if update.channel.gets_details else ""
    return ("Edited, then " + verb.lower() if action.revision > 1 else verb) + (f" by {names}" if names else "")


def _digest(
    delivery: Delivery, actions: QuerySet[Action], listed: list[Action], masks: Masks, base_url: str
) -> Message:
    topic, statuses, tools, totals = delivery.topic, Counter[str](), Counter[str](), Counter[str]()
    for status, tool, amount, currency in actions.values_list("status", "tool", "amount", "currency"):
        statuses[status] += 1
        tools[tool] += 1
        if amount is not None and AMOUNT not in masks.get(tool, ()):
            totals[currency] += amount
    is_whole = not any(AMOUNT in masks.get(tool, ()) for tool in tools)
    count = statuses.total()
    lines = [shorten("Tools: " + ", ".join(f"{tool} ({times:,})" for tool, times in tools.most_common()))]
    if totals:
        sums = ", ".join(format_money(total, code) for code, total in sorted(totals.items()))
        lines.append(f"Total: {sums}" + ("" if is_whole else ", apart from amounts that are masked"))
    if topic in PENDING_TOPICS:
        lines.append(
            f"The first expires at {_time(actions.values_list('expires_at', flat=True).earliest('expires_at'))}."
        )
    else:
        lines.append("Outcomes: " + ", ".join(f"{status} ({times:,})" for status, times in statuses.most_common()))
    lines += [f"• {_named(action, delivery.channel.gets_details)}" for action in listed[:_MAX_QUOTED]]
    if count > _MAX_QUOTED:
        lines.append(f"and {count - _MAX_QUOTED:,} more")
    page = "/queue/" if topic in PENDING_TOPICS else "/attention/" if topic == Topic.ATTENTION else "/history/"
    title = f"{count:,} actions of {listed[0].agent.name} {_DIGEST_TITLES[topic]}"
    return Message(title, lines, base_url + page, listed, statuses, totals)
