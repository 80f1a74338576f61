"""The text of a delivery, which every kind of channel shares.

Agents' text has passed through `visible`. Every action is a masked copy, so no transport has a sensitive value.
"""

from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from django.db.models import QuerySet

from agents.models import Agent, Halt
from approvals.lifecycle.chunking import ROWS_AT_ONCE
from approvals.lifecycle.traced_values import lacks_origin
from approvals.models import Action, Status
from approvals.privacy.masking import Masking
from approvals.reports.halts import show_halts
from audit import actors
from audit.models import Event
from core.money import format_money
from core.text import plural, visible
from notifications.models import FLEET_TOPICS, PENDING_TOPICS, Delivery, Topic
from policies.engine.monitors import MONITORS
from policies.masks import AMOUNT, Masks, stored_masks

MAX_LISTED = 100
_MAX_QUOTED = 5
_MAX_FLEET_QUOTED = 10
_MAX_LINE_LENGTH = 300
NO_DECISIONS_HERE = "This Slack channel takes no decisions now. Open Secondkey to see the action's status."
_NO_ORIGIN = "A target has no origin, so it may have been planted. Open the action to see where it came from."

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
_OTHER_ALERTS = {
    "verification": "An action ran without something that its policy required.",
    "disk": "The database is running out of room. Once it is full, nothing can be approved or halted. Make room now.",
    "byte-budget": "An agent has used nearly all the bytes that it may store in an hour. Beyond them it is refused.",
}
_RESPONSES = {
    "halt": ("halted", "Response: halted, until an admin resumes it."),
    "supervise": ("supervised", "Response: supervised. Every write waits for a person, until an admin ends that."),
}
_ONLY_ALERTED = ("", "Response: an alert only. Nothing was stopped.")
_MOST_URGENT_FIRST = {"halt": 0, "supervise": 1}


@dataclass(frozen=True)
class Message:
    title: str
    lines: list[str]
    url: str
    actions: list[Action] = field(default_factory=list)
    """In a digest, summaries of the first of them."""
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
    if delivery.topic in FLEET_TOPICS:
        return _about_fleet(delivery, base_url)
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
    listed = list(actions.values_list("pk", "agent", "tool", "status", "amount", "currency")[:MAX_LISTED])
    if len(listed) > 1:
        return _digest(delivery, actions, _summaries(listed, masks, delivery.channel.gets_details), masks, base_url)
    action = actions.select_related("agent").filter(pk__in=[pk for pk, *_ in listed]).first()
    if action is None:
        return None
    show_halts([action])
    return _single(delivery, _masked(action, masks), base_url)


def _summaries(rows: list[tuple[Any, ...]], masks: Masks, has_details: bool) -> list[Action]:
    """Only what a digest says of each action. One is loaded whole, and alone, only to mask a headline."""
    agents, found = Agent.objects.in_bulk({row[1] for row in rows}), list[Action]()
    for pk, agent, tool, status, amount, currency in rows:
        shown = None if AMOUNT in masks.get(tool, ()) else amount
        summary = Action(pk=pk, agent=agents[agent], tool=tool, status=status, amount=shown, currency=currency)
        if has_details and len(found) < _MAX_QUOTED:
            stored = Action.objects.filter(pk=pk)
            summary.headline = (
                _masked(stored.get(), masks) if tool in masks else stored.only("headline").get()
            ).headline
        found.append(summary)
    return found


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
        lines += [_NO_ORIGIN] if lacks_origin(action) else []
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
        if untraced := sum(map(lacks_origin, actions.only("trace").iterator(ROWS_AT_ONCE))):
            lines.append(f"A target has no origin in {untraced:,} of them, so it may have been planted.")
    else:
        lines.append("Outcomes: " + ", ".join(f"{status} ({times:,})" for status, times in statuses.most_common()))
    lines += [f"• {_named(action, delivery.channel.gets_details)}" for action in listed[:_MAX_QUOTED]]
    if count > _MAX_QUOTED:
        lines.append(f"and {count - _MAX_QUOTED:,} more")
    page = "/queue/" if topic in PENDING_TOPICS else "/attention/" if topic == Topic.ATTENTION else "/history/"
    title = f"{count:,} actions of {listed[0].agent.name} {_DIGEST_TITLES[topic]}"
    return Message(title, lines, base_url + page, listed, statuses, totals)


def _about_fleet(delivery: Delivery, base_url: str) -> Message | None:
    """An owner's webhook may feed the agent, so a webhook's data never has a halt's reason."""
    items = delivery.parameters["items"]
    if delivery.topic == Topic.ALERT:
        items = sorted(items, key=lambda item: _MOST_URGENT_FIRST.get(item["response"], len(_MOST_URGENT_FIRST)))
        names = dict(Agent.objects.values_list("pk", "name"))
        singles = [_alert(item, names, base_url) for item in items[:MAX_LISTED]]
        title, page = f"{len(items):,} alerts were raised", "/fleet/"
    else:
        halts = Halt.objects.filter(pk__in=[item["id"] for item in items[:MAX_LISTED]]).order_by("pk")
        with_reason = delivery.channel.gets_details and not delivery.parameters.get("without_reasons")
        singles = [_halt(halt, base_url, with_reason) for halt in halts]
        title, page = f"{len(items):,} halts were started", "/halts/"
    if len(singles) < 2:
        return singles[0] if singles else None
    lines = [f"• {it.title}" for it in singles[:_MAX_FLEET_QUOTED]]
    if len(items) > _MAX_FLEET_QUOTED:
        lines.append(f"and {len(items) - _MAX_FLEET_QUOTED:,} more")
    return Message(title, lines, base_url + page, items=[it.items[0] for it in singles])


def about_alert(detector: str) -> str:
    return MONITORS[detector].about if detector in MONITORS else _OTHER_ALERTS.get(detector, "")


def _alert(item: dict[str, Any], names: dict[int, str], base_url: str) -> Message:
    detector, agents = item["detector"], sorted(names[pk] for pk in item["agents"] if pk in names)
    who, (done, response) = shorten(", ".join(agents), 100), _RESPONSES.get(item["response"], _ONLY_ALERTED)
    title = f"Alert: {detector}" + (f", on {who}" if who else "") + (f" ({done})" if done else "")
    lines = [shorten(f"{'Agents' if len(agents) > 1 else 'Agent'}: {', '.join(agents)}")] if agents else []
    lines += [f"Detector: {detector}. {about_alert(detector)}".strip(), response]
    url = f"{base_url}/alerts/{item['id']}/"
    data = {"id": item["id"], "detector": detector, "agents": agents, "response": item["response"], "url": url}
    return Message(title, lines, url, items=[data])


def _halt(halt: Halt, base_url: str, with_reason: bool) -> Message:
    lines = [f"By {visible(actors.name(halt.actor))}."]
    if with_reason:
        lines.append(shorten(f"Reason: {visible(halt.reason)}"))
    lines.append("It has since been lifted." if halt.lifted_at else "It holds until an admin resumes.")
    url = f"{base_url}/halts/{halt.pk}/"
    data = {"id": halt.pk, "scope": halt.scope, "name": halt.name or None, "lifted": bool(halt.lifted_at), "url": url}
    return Message(f"Halted: {halt}", lines, url, items=[data])
