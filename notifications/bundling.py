"""Turning notices into messages: one for each action, or one digest for a burst.

Notices are gathered apart for each channel, agent and topic, so one agent's flood never delays another's action.
Alerts and halts are gathered for each channel and topic, since a storm of them spans agents.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.db.models import Exists, Max, Min, OuterRef, QuerySet, Sum

from approvals.models import Action, Status
from core import clock
from core.locks import write_transaction
from notifications.models import ASKING, OF_THE_FLEET, Channel, Delivery, FleetNotice, Notice

MOST_SINGLES = 3
LARGEST_DIGEST = 10_000
MEMORY = timedelta(minutes=10)
MANY = 10


@dataclass(frozen=True)
class Patience:
    quiet: timedelta
    """Send once nothing has been added for this long,"""
    longest: timedelta
    """or once the first has waited for this long."""

    def has_run_out(self, first: datetime, last: datetime, now: datetime) -> bool:
        return now - last >= self.quiet or now - first >= self.longest


AT_FIRST = Patience(timedelta(seconds=2), timedelta(seconds=10))
AFTER_A_FEW = Patience(timedelta(seconds=2), timedelta(minutes=1))
AFTER_MANY = Patience(timedelta(minutes=1), timedelta(minutes=5))


def bundle() -> None:
    now = clock.now()
    kinds: list[QuerySet[Any, Any]] = [
        FleetNotice.objects.values("channel_id", "topic"),
        Notice.objects.values("channel_id", "agent_id", "topic"),
    ]
    for streams in kinds:
        for stream in list(streams.filter(due_at__lte=now).annotate(first=Min("due_at"), last=Max("due_at"))):
            first, last = stream.pop("first"), stream.pop("last")
            if _patience(stream, now).has_run_out(first, last, now):
                _bundle(stream, now)


def _patience(stream: dict[str, Any], now: datetime) -> Patience:
    told = Delivery.objects.filter(**stream, created_at__gt=now - MEMORY).aggregate(told=Sum("size"))["told"]
    return AT_FIRST if not told else AFTER_A_FEW if told < MANY else AFTER_MANY


def _bundle(stream: dict[str, Any], now: datetime) -> None:
    with write_transaction():
        channel = Channel.objects.select_for_update(no_key=True, skip_locked=True).filter(pk=stream["channel_id"])
        if (is_active := channel.values_list("active", flat=True).first()) is None:
            return
        is_of_fleet = stream["topic"] in OF_THE_FLEET
        due: QuerySet[Any] = (FleetNotice if is_of_fleet else Notice).objects.filter(**stream, due_at__lte=now)
        # Judged again under the lock, since another worker may just have sent what made this look ripe.
        span = due.aggregate(first=Min("due_at"), last=Max("due_at"))
        if not span["first"] or not _patience(stream, now).has_run_out(span["first"], span["last"], now):
            return
        if is_of_fleet:
            _bundle_fleet(stream, list(due.order_by("pk")[:LARGEST_DIGEST]), is_active)
            return
        pending = Exists(Action.objects.filter(pk=OuterRef("action_id"), status=Status.PENDING))
        rows = due.annotate(pending=pending).order_by("pk").values_list("pk", "action_id", "groups", "pending")
        notices = list(rows[:LARGEST_DIGEST])
        Notice.objects.filter(pk__in=[pk for pk, *_ in notices]).delete()
        news = [
            (str(action_id), groups)
            for _, action_id, groups, is_pending in notices
            if is_active and (is_pending or stream["topic"] not in ASKING)
        ]
        Delivery.objects.bulk_create(
            Delivery(
                **stream,
                action_ids=[action_id for action_id, _ in message],
                size=len(message),
                groups=sorted({group for _, groups in message for group in groups}),
            )
            for message in ([news] if len(news) > MOST_SINGLES else [[it] for it in news])
        )


def _bundle_fleet(stream: dict[str, Any], notices: list[FleetNotice], is_active: bool) -> None:
    FleetNotice.objects.filter(pk__in=[notice.pk for notice in notices]).delete()
    if is_active:
        Delivery.objects.bulk_create(
            Delivery(
                **stream,
                parameters={"items": [notice.item for notice in message]},
                size=len(message),
                groups=sorted({group for notice in message for group in notice.groups}),
            )
            for message in ([notices] if len(notices) > MOST_SINGLES else [[it] for it in notices])
        )
