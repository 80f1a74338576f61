"""The messages about alerts and halts. An owner's webhook may feed the agent, so webhooks carry no halt's reason."""

from dataclasses import replace
from typing import Any

from agents.models import Agent, Halt
from audit import actors
from core.text import visible
from notifications.messages import MAX_LISTED, Message, shorten
from notifications.models import Delivery, Topic
from policies.engine.monitors import MONITORS

_MAX_QUOTED = 10
_BREACH = "An action ran without something that its policy required."
_DONE = {
    "halt": ("halted", "Response: halted, until an admin resumes it."),
    "supervise": ("supervised", "Response: supervised. Every write waits for a person, until an admin ends that."),
}
_ONLY_ALERTED = ("", "Response: an alert only. Nothing was stopped.")
_MOST_URGENT_FIRST = {"halt": 0, "supervise": 1}


def compose(delivery: Delivery, base_url: str) -> Message | None:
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
    lines = [f"• {it.title}" for it in singles[:_MAX_QUOTED]]
    if len(items) > _MAX_QUOTED:
        lines.append(f"and {len(items) - _MAX_QUOTED:,} more")
    return Message(title, lines, base_url + page, items=[it.items[0] for it in singles])


def _about(message: Message, **item: Any) -> Message:
    return replace(message, items=[item | {"url": message.url}])


def _alert(item: dict[str, Any], names: dict[int, str], base_url: str) -> Message:
    detector, agents = item["detector"], sorted(names[pk] for pk in item["agents"] if pk in names)
    who, (done, response) = shorten(", ".join(agents), 100), _DONE.get(item["response"], _ONLY_ALERTED)
    about = MONITORS[detector].about if detector in MONITORS else _BREACH if detector == "verification" else ""
    title = f"Alert: {detector}" + (f", on {who}" if who else "") + (f" ({done})" if done else "")
    lines = [shorten(f"{'Agents' if len(agents) > 1 else 'Agent'}: {', '.join(agents)}")] if agents else []
    lines += [f"Detector: {detector}. {about}".strip(), response]
    message = Message(title, lines, f"{base_url}/alerts/{item['id']}/")
    return _about(message, id=item["id"], detector=detector, agents=agents, response=item["response"])


def _halt(halt: Halt, base_url: str, with_reason: bool) -> Message:
    lines = [f"By {visible(actors.name(halt.actor))}."]
    if with_reason:
        lines.append(shorten(f"Reason: {visible(halt.reason)}"))
    lines.append("It has since been lifted." if halt.lifted_at else "It holds until an admin resumes.")
    message = Message(f"Halted: {halt}", lines, f"{base_url}/halts/{halt.pk}/")
    return _about(message, id=halt.pk, scope=halt.scope, name=halt.name or None, lifted=bool(halt.lifted_at))
