"""Turning notices into deliveries: one for each action, or one digest for a burst.

Notices are grouped by channel, agent and topic, so one agent's flood never delays another's action.
Alerts and halts are grouped by channel and topic only, since a burst of them can span agents.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.db.models import Max, Min, QuerySet, Sum

from approvals.models import Action, Status
from core import clock
from core.locks import write_transaction
from notifications.models import FLEET_TOPICS, PENDING_TOPICS, Channel, Delivery, FleetNotice, Notice

MAX_SINGLE_MESSAGES = 3
MAX_DIGEST_SIZE = 10_000
RECENT = timedelta(minutes=10)
MANY = 10


@dataclass(frozen=True)
class Debounce:
    """Send once nothing has been added for `quiet`, or once the first notice has waited for `max_wait`."""

    quiet: timedelta
    max_wait: timedelta


AT_FIRST = Debounce(timedelta(seconds=2), timedelta(seconds=10))
AFTER_A_FEW = Debounce(timedelta(seconds=2), timedelta(minutes=1))
AFTER_MANY = Debounce(timedelta(minutes=1), timedelta(minutes=5))


class _BundleKey(NamedTuple):
    channel_id: int
    topic: str
    agent_id: int | None = None


def bundle() -> None:
    now = clock.now()
    groupings: list[QuerySet[Any, Any]] = [
        FleetNotice.objects.values_list("channel_id", "topic"),
        Notice.objects.values_list("channel_id", "topic", "agent_id"),
    ]
    for groups in groupings:
        for *columns, first, last in list(groups.filter(due_at__lte=now).annotate(Min("due_at"), Max("due_at"))):
            if _is_due(key := _BundleKey(*columns), first, last, now):
                _bundle(key, now)


def _is_due(key: _BundleKey, first: datetime, last: datetime, now: datetime) -> bool:
    """The more that was sent recently, the longer it waits."""
    alike = Delivery.objects.filter(channel=key.channel_id, topic=key.topic, agent=key.agent_id)
    sent = alike.filter(created_at__gt=now - RECENT).aggregate(sent=Sum("size"))["sent"]
    debounce = AT_FIRST if not sent else AFTER_A_FEW if sent < MANY else AFTER_MANY
    return now - last >= debounce.quiet or now - first >= debounce.max_wait


def _bundle(key: _BundleKey, now: datetime) -> None:
    with write_transaction():
        channel = Channel.objects.select_for_update(no_key=True, skip_locked=True).filter(pk=key.channel_id)
        if (is_active := channel.values_list("active", flat=True).first()) is None:
            return
        is_fleet = key.topic in FLEET_TOPICS
        notices: QuerySet[Any] = FleetNotice.objects.all() if is_fleet else Notice.objects.filter(agent=key.agent_id)
        due = notices.filter(channel=key.channel_id, topic=key.topic, due_at__lte=now)
        # Check again under the lock, since another worker may just have bundled these notices.
        span = due.aggregate(first=Min("due_at"), last=Max("due_at"))
        if not span["first"] or not _is_due(key, span["first"], span["last"], now):
            return
        if key.topic in PENDING_TOPICS:
            # An index holds these, where SQLite reads past an action's arguments to find its status.
            due.exclude(action_id__in=Action.objects.filter(status=Status.PENDING).values("pk")).delete()
        columns = ("pk", "groups", "item" if is_fleet else "action_id")
        taken = list(due.order_by("pk").values_list(*columns, named=True)[:MAX_DIGEST_SIZE])
        notices.filter(pk__in=[notice.pk for notice in taken]).delete()
        if is_active:
            messages = [taken] if len(taken) > MAX_SINGLE_MESSAGES else [[notice] for notice in taken]
            Delivery.objects.bulk_create(_delivery(key, message) for message in messages)


def _delivery(key: _BundleKey, notices: list[Any]) -> Delivery:
    delivery = Delivery(channel_id=key.channel_id, topic=key.topic, agent_id=key.agent_id, size=len(notices))
    delivery.groups = sorted({group for notice in notices for group in notice.groups})
    if key.topic in FLEET_TOPICS:
        delivery.parameters = {"items": [notice.item for notice in notices]}
    else:
        delivery.action_ids = [str(notice.action_id) for notice in notices]
    return delivery
