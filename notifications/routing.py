"""Which channels are notified of an action's audit event, and when."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from approvals.lifecycle.quorum import asked_groups
from approvals.lifecycle.transaction import JUDGEMENTS
from approvals.models import OPEN, Action, Status
from audit.models import Event
from notifications.models import Channel, Notice, Topic
from policies.engine.document import DEFAULT_REVIEWERS
from policies.models import Effect

MAX_WARNING = timedelta(hours=1)
MIN_WARNING = timedelta(seconds=30)

_ATTENTION_EVENTS = {"action.failed", "action.unknown", "action.expired", "action.cancelled", "action.contradicted"}


@dataclass(frozen=True)
class Listener:
    """An active channel, with the names of its groups."""

    channel: Channel
    groups: frozenset[str]

    def groups_among(self, groups: Sequence[str]) -> list[str]:
        return [group for group in groups if self.channel.every_group or group in self.groups]


def listeners() -> list[Listener]:
    channels = Channel.objects.filter(active=True).prefetch_related("groups")
    return [Listener(channel, frozenset(group.name for group in channel.groups.all())) for channel in channels]


def notices(event: Event, action: Action, listeners: Sequence[Listener], now: datetime) -> Iterator[Notice]:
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


def _for_reviewers(event: Event, action: Action, now: datetime) -> Iterator[tuple[Topic, list[str], datetime]]:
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


def _needs_attention(event: Event, action: Action) -> bool:
    if event.kind == "action.judged":  # A person who proposed it again does not know yet that it was denied.
        return action.retry_of_id is not None and event.data["status"] == Status.DENIED
    on_purpose = event.kind == "action.cancelled" and event.data.get("cause") == "cancelled"
    return event.kind in _ATTENTION_EVENTS and not on_purpose and (action.effect == Effect.WRITE or action.reviewed)


def _ends_it(event: Event, action: Action) -> bool:
    status = event.data["status"]
    if status in OPEN:
        return False
    if event.kind in JUDGEMENTS:
        repeats_a_denial = any((it["code"], it["outcome"]) == ("denied", "deny") for it in action.trace)
        return not repeats_a_denial
    return event.kind in (f"action.{status}", "action.settled", "action.reversed")
