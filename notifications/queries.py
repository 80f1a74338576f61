from dataclasses import dataclass

from django.db.models import Q

from notifications.models import Channel, ChannelKind, Delivery, State
from notifications.outbox import MAX_ATTEMPTS_BY_TOPIC

FAILURES_BEFORE_WARNING = 3


@dataclass(frozen=True)
class FailingChannel:
    channel: Channel
    undelivered: int
    cause: str


def failing_channels() -> list[FailingChannel]:
    """Channels whose last few attempts all failed, or that keep refusing one message while others get through."""
    retrying = Q(state=State.WAITING, attempts__gte=FAILURES_BEFORE_WARNING)
    stuck = Delivery.objects.filter(retrying | Q(state=State.FAILED)).exclude(topic__in=MAX_ATTEMPTS_BY_TOPIC)
    failing = Q(active=True, failures__gte=FAILURES_BEFORE_WARNING) | Q(pk__in=stuck.values("channel_id"))
    found = []
    for channel in Channel.objects.filter(failing):
        unsent = channel.deliveries.filter(state__in=[State.WAITING, State.FAILED]).exclude(note="")
        cause = unsent.order_by("-created_at").values_list("note", flat=True).first()
        found.append(FailingChannel(channel, unsent.count(), cause or "Send a test to see why."))
    return found


def partly_refused() -> list[Delivery]:
    """Each e-mail channel's latest mail, if its server took it for some recipients and refused others permanently."""
    channels = Channel.objects.filter(kind=ChannelKind.EMAIL, active=True)
    latest = (it.deliveries.filter(state=State.SENT).order_by("-created_at").first() for it in channels)
    return [delivery for delivery in latest if delivery and delivery.note]
