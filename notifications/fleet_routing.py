"""Which channels are notified of an alert or a halt, and of which agents in it."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from django.db.models import QuerySet

from agents.models import Agent, Scope
from audit import actors
from audit.models import Event
from notifications.models import Alerts, FleetNotice, Topic
from notifications.routing import Listener
from policies.engine.document import DEFAULT_REVIEWERS


def notices(event: Event, listeners: Sequence[Listener], now: datetime) -> Iterator[FleetNotice]:
    data = event.data
    if event.kind == "alert.raised":
        topic, agents = Topic.ALERT, Agent.objects.filter(pk__in=data["agents"])
        item = {"id": data["alert"], "tools": data.get("tools", [])} | {
            key: data[key] for key in ("detector", "response", "agents")
        }
    elif event.kind == "halt.started" and event.actor != actors.MONITOR:  # A detector's halt has an alert.
        topic, agents, item = Topic.HALT, _fully_halted_agents(data["scope"], data["name"]), {"id": data["halt"]}
    else:
        return
    owners = dict(agents.values_list("pk", "owner_id"))
    for listener in listeners:
        channel = listener.channel
        if event.at < channel.since or channel.alerts == Alerts.NONE:
            continue
        if groups := _groups(listener):
            yield FleetNotice(channel=channel, topic=topic, item=item, groups=groups, due_at=now)
        elif own := [pk for pk, owner in owners.items() if owner and owner == channel.owner_id]:
            own_item = item | {"agents": own} if topic == Topic.ALERT else item
            yield FleetNotice(channel=channel, topic=topic, item=own_item, due_at=now)


def _groups(listener: Listener) -> list[str]:
    """The groups whose members are notified. Empty if the channel is not for the whole fleet."""
    if listener.channel.alerts == Alerts.ALL:
        return sorted({*listener.groups, *listener.groups_among([DEFAULT_REVIEWERS])}) or [DEFAULT_REVIEWERS]
    return listener.groups_among([DEFAULT_REVIEWERS])


def _fully_halted_agents(scope: str, name: str) -> QuerySet[Agent]:
    if scope == Scope.TOOL:
        return Agent.objects.none()
    named: dict[str, dict[str, str]] = {Scope.AGENT: {"name": name}, Scope.ZONE: {"zone": name}, Scope.ALL: {}}
    return Agent.objects.filter(**named[scope])
