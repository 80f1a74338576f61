"""Which channels are notified of an audit event, and when."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import QuerySet

from agents.models import Agent, Scope
from approvals.lifecycle.quorum import asked_groups
from approvals.lifecycle.transaction import JUDGEMENTS
from approvals.models import OPEN, Action, Status
from audit import actors
from audit.statements import LoggedEvent
from notifications import statements
from notifications.models import Alerts, Channel, FleetNotice, Notice, Topic
from policies.engine.document import DEFAULT_REVIEWERS
from policies.models import Effect

MAX_WARNING = timedelta(hours=1)
MIN_WARNING = timedelta(seconds=30)
COLUMNS: tuple[str, ...] = ("agent__owner", "effect", "status", "requirements", "reviewed", "trace", "retry_of")
COLUMNS += ("created_at", "judged_at", "expires_at")
"""All that is read of an action here."""

_ATTENTION_EVENTS = {"action.failed", "action.unknown", "action.expired", "action.cancelled", "action.contradicted"}


@dataclass(frozen=True)
class Listener:
    """An active channel, with the names of its groups."""

    channel: Channel
    groups: frozenset[str]

    def groups_among(self, groups: Sequence[str]) -> list[str]:
        return [group for group in groups if self.channel.every_group or group in self.groups]


def listeners() -> list[Listener]:
    groups = statements.channel_groups()
    return [
        Listener(channel, frozenset(name for channel_id, name in groups if channel_id == channel.pk))
        for channel in statements.active_channels()
    ]


def may_notify(event: LoggedEvent, listeners: Sequence[Listener]) -> bool:
    """False for the steps of a call that goes well, unless an owner is listening. Its action need not be read."""
    if not event.action_id or "status" not in event.data:
        return False
    if event.kind in _ATTENTION_EVENTS or event.data["status"] in (Status.PENDING, Status.DENIED):
        return True
    return event.data["status"] not in OPEN and any(listener.channel.owner_id for listener in listeners)


def action_notices(
    event: LoggedEvent, action: Action, listeners: Sequence[Listener], now: datetime
) -> Iterator[Notice]:
    about = {"agent_id": action.agent_id, "action_id": action.pk}
    for_reviewers, is_done = list(_for_reviewers(event, action, now)), _ends_it(event, action)
    for listener in listeners:
        channel = listener.channel
        if event.at < channel.since:
            continue
        for topic, groups, due_at in for_reviewers:
            if own_groups := listener.groups_among(groups):
                yield Notice(channel=channel, topic=topic, groups=own_groups, due_at=due_at, **about)
        if is_done and channel.owner_id and channel.owner_id == action.agent.owner_id:
            yield Notice(channel=channel, topic=Topic.DONE, due_at=now, **about)


def _for_reviewers(event: LoggedEvent, action: Action, now: datetime) -> Iterator[tuple[Topic, list[str], datetime]]:
    if _needs_attention(event, action):
        yield Topic.ATTENTION, action.groups or [DEFAULT_REVIEWERS], now
    if not event.data["status"] == action.status == Status.PENDING:
        return
    if event.kind == "action.escalated":
        topic, groups = Topic.ESCALATED, event.data["groups"]
    elif event.kind in JUDGEMENTS:
        topic, groups = Topic.PENDING, sorted(asked_groups(action, event.at))
    else:
        return
    yield topic, groups, now
    warning = min((action.expires_at - (action.judged_at or action.created_at)) / 4, MAX_WARNING)
    remind_at = action.expires_at - warning
    if warning >= MIN_WARNING and remind_at > now:
        yield Topic.EXPIRING, sorted(asked_groups(action, remind_at)), remind_at


def _needs_attention(event: LoggedEvent, action: Action) -> bool:
    if event.kind == "action.judged":  # A person who proposed it again does not know yet that it was denied.
        return action.retry_of_id is not None and event.data["status"] == Status.DENIED
    on_purpose = event.kind == "action.cancelled" and event.data.get("cause") == "cancelled"
    return event.kind in _ATTENTION_EVENTS and not on_purpose and (action.effect == Effect.WRITE or action.reviewed)


def _ends_it(event: LoggedEvent, action: Action) -> bool:
    status = event.data["status"]
    if status in OPEN:
        return False
    if event.kind in JUDGEMENTS:
        repeats_a_denial = any((it["code"], it["outcome"]) == ("denied", "deny") for it in action.trace)
        return not repeats_a_denial
    return event.kind in (f"action.{status}", "action.settled", "action.reversed")


def fleet_notices(event: LoggedEvent, listeners: Sequence[Listener], now: datetime) -> Iterator[FleetNotice]:
    data = event.data
    if event.kind == "alert.raised":
        topic, agents = Topic.ALERT, Agent.objects.filter(pk__in=data["agents"])
        item = {"id": data["alert"], "tools": data.get("tools", [])}
        item |= {key: data[key] for key in ("detector", "response", "agents")}
    elif event.kind == "halt.started" and event.actor != actors.MONITOR:  # A detector's halt has an alert.
        topic, agents, item = Topic.HALT, _fully_halted_agents(data["scope"], data["name"]), {"id": data["halt"]}
    else:
        return
    owners = dict(agents.values_list("pk", "owner_id"))
    for listener in listeners:
        channel = listener.channel
        if event.at < channel.since or channel.alerts == Alerts.NONE:
            continue
        if groups := _fleet_groups(listener):
            yield FleetNotice(channel=channel, topic=topic, item=item, groups=groups, due_at=now)
        elif own := [pk for pk, owner in owners.items() if owner and owner == channel.owner_id]:
            own_item = item | {"agents": own} if topic == Topic.ALERT else item
            yield FleetNotice(channel=channel, topic=topic, item=own_item, due_at=now)


def _fleet_groups(listener: Listener) -> list[str]:
    """The groups whose members are notified. Empty if the channel is not for the whole fleet."""
    if listener.channel.alerts == Alerts.ALL:
        return sorted({*listener.groups, *listener.groups_among([DEFAULT_REVIEWERS])}) or [DEFAULT_REVIEWERS]
    return listener.groups_among([DEFAULT_REVIEWERS])


def _fully_halted_agents(scope: str, name: str) -> QuerySet[Agent]:
    if scope == Scope.TOOL:
        return Agent.objects.none()
    named: dict[str, dict[str, str]] = {Scope.AGENT: {"name": name}, Scope.ZONE: {"zone": name}, Scope.ALL: {}}
    return Agent.objects.filter(**named[scope])
