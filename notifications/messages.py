"""What a delivery says, in words that every kind of channel shares. Agents' text has passed through `visible`."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from django.db.models import QuerySet

from approvals.models import Action, Status
from audit.models import Event
from core.money import format_money
from core.text import plural, visible
from notifications.models import ASKING, Delivery, Topic

MOST_LISTED = 100
_MOST_QUOTED = 5
_LONGEST_LINE = 300

_OF_ONE: dict[str, str] = {
    Topic.PENDING: "Needs a decision",
    Topic.ESCALATED: "Escalated to you",
    Topic.EXPIRING: "About to expire",
    Topic.DONE: "Done",
}
_OF_MANY: dict[str, str] = {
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
        return Message(delivery.parameters["text"], [], f"{base_url}/")
    actions = Action.objects.filter(pk__in=delivery.action_ids).order_by("created_at", "pk")
    if delivery.topic in ASKING:
        actions = actions.filter(status=Status.PENDING)
    elif delivery.topic == Topic.ATTENTION:
        actions = actions.exclude(status=Status.SUCCEEDED)
    listed = list(actions.select_related("agent")[:MOST_LISTED])
    if len(listed) > 1:
        return _digest(delivery.topic, actions, listed, base_url)
    return _single(delivery.topic, listed[0], base_url) if listed else None


def shorten(text: str, length: int = _LONGEST_LINE) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def _time(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y-%m-%d %H:%M} UTC"


def _single(topic: str, action: Action, base_url: str) -> Message:
    lines = [f"Agent {action.agent.name}, tool {action.tool}."]
    if action.amount is not None:
        lines.append(f"Amount: {format_money(action.amount, action.currency)}")
    if topic in ASKING:
        lead = _OF_ONE[topic] + (" (edited)" if action.revision > 1 else "")
        lines += [f"Why: {visible(it['explanation'])}" for it in action.trace if it["outcome"] == "review"]
        needs = dict.fromkeys(f"{plural(it['approvals'], 'approval')} from {it['group']}" for it in action.requirements)
        lines.append(f"It needs {' and '.join(needs)}, and expires at {_time(action.expires_at)}.")
    elif topic == Topic.UPDATE:
        lead = _what_became_of(action)
    else:
        lead = _OF_ONE.get(topic) or f"Needs attention ({action.status})"
        lines += [shorten(visible(it["message"])) for it in action.reasons]
        if Event.objects.filter(action_id=action.pk, kind="action.contradicted").exists():
            lines.append("A late reply says that it did take effect. Check at the receiver.")
    url = base_url + action.get_absolute_url()
    return Message(f"{lead}: {shorten(str(action))}", lines, url, [action], Counter([action.status]))


def _what_became_of(action: Action) -> str:
    if action.status == Status.PENDING:
        return "Edited, so this message is out of date"
    if action.status in (Status.EXPIRED, Status.CANCELLED):
        return action.status.capitalize()
    verb, decision = ("Denied", "deny") if action.status == Status.DENIED else ("Approved", "approve")
    reviews = action.reviews.filter(decision=decision, digest=action.digest)
    names = ", ".join(reviews.values_list("reviewer__username", flat=True))
    return ("Edited, then " + verb.lower() if action.revision > 1 else verb) + (f" by {names}" if names else "")


def _digest(topic: str, actions: QuerySet[Action], listed: list[Action], base_url: str) -> Message:
    statuses, tools, totals = Counter[str](), Counter[str](), Counter[str]()
    for status, tool, amount, currency in actions.values_list("status", "tool", "amount", "currency"):
        statuses[status] += 1
        tools[tool] += 1
        if amount is not None:
            totals[currency] += amount
    count = statuses.total()
    lines = [shorten("Tools: " + ", ".join(f"{tool} ({times:,})" for tool, times in tools.most_common()))]
    if totals:
        lines.append("Total: " + ", ".join(format_money(total, code) for code, total in sorted(totals.items())))
    if topic in ASKING:
        lines.append(
            f"The first expires at {_time(actions.values_list('expires_at', flat=True).earliest('expires_at'))}."
        )
    else:
        lines.append("Outcomes: " + ", ".join(f"{status} ({times:,})" for status, times in statuses.most_common()))
    lines += [f"• {shorten(str(action))}" for action in listed[:_MOST_QUOTED]]
    if count > _MOST_QUOTED:
        lines.append(f"and {count - _MOST_QUOTED:,} more")
    page = "/queue/" if topic in ASKING else "/attention/" if topic == Topic.ATTENTION else "/history/"
    title = f"{count:,} actions of {listed[0].agent.name} {_OF_MANY[topic]}"
    return Message(title, lines, base_url + page, listed, statuses, totals)
