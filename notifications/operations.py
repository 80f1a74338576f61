"""An admin's operations on the outbox, and the deletion of old rows."""

from datetime import timedelta

from django.contrib.auth.models import User
from django.db.models import QuerySet

from core import clock
from core.locks import lock, write_transaction
from notifications.models import Channel, Delivery, SlackRequest, State, Topic

LOG_KEPT = timedelta(days=30)
_SIGNATURES_KEPT = timedelta(hours=1)
_BATCH = 1000


def send_test(channel: Channel, *, asked_by: User) -> Delivery | None:
    """Only queues it: the web tier cannot open the channel's secret. None if this person's last test still waits."""
    parameters = {"asked_by": asked_by.pk}
    with write_transaction():
        lock(administration=True)
        untried = channel.deliveries.filter(topic=Topic.TEST, state=State.WAITING, attempts=0)
        if any(it.parameters == parameters for it in untried):
            return None
        return Delivery.objects.create(channel=channel, topic=Topic.TEST, parameters=parameters)


def send_again(deliveries: QuerySet[Delivery]) -> int:
    with write_transaction():
        unsent = deliveries.exclude(state=State.SENT).exclude(state=State.WAITING, due_at__lte=clock.now())
        return unsent.update(state=State.WAITING, due_at=clock.now(), ended_at=None)


def drop(deliveries: QuerySet[Delivery]) -> int:
    with write_transaction():
        unsent = deliveries.filter(state__in=[State.WAITING, State.FAILED])
        return unsent.update(state=State.DROPPED, due_at=None, ended_at=clock.now())


def delete_old_rows() -> None:
    now = clock.now()
    deliveries = Delivery.objects.filter(created_at__lt=now - LOG_KEPT, shown_action=None).exclude(state=State.WAITING)
    while batch := list(deliveries.values_list("pk", flat=True)[:_BATCH]):
        with write_transaction():
            deliveries.filter(pk__in=batch).delete()
    with write_transaction():
        SlackRequest.objects.filter(received_at__lt=now - _SIGNATURES_KEPT).delete()
