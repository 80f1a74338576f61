from dataclasses import dataclass

from django.db.models import Q

from notifications.models import Channel, Delivery, Kind, State
from notifications.outbox import FEW_ATTEMPTS

WORRYING_FAILURES = 3


@dataclass(frozen=True)
class FailingChannel:
    channel: Channel
    undelivered: int
    cause: str


def failing_channels() -> list[FailingChannel]:
    """Channels whose last few attempts all failed, or that keep refusing one message while others get through."""
    retrying = Q(state=State.WAITING, attempts__gte=WORRYING_FAILURES)
    stuck = Delivery.objects.filter(retrying | Q(state=State.FAILED)).exclude(topic__in=FEW_ATTEMPTS)
    failing = Q(active=True, failures__gte=WORRYING_FAILURES) | Q(pk__in=stuck.values("channel_id"))
    found = []
    for channel in Channel.objects.filter(failing):
        unsent = channel.deliveries.filter(state__in=[State.WAITING, State.FAILED]).exclude(note="")
        cause = unsent.order_by("-created_at").values_list("note", flat=True).first()
        found.append(FailingChannel(channel, unsent.count(), cause or "Send a test to see why."))
    return found


def partly_refused() -> list[Delivery]:
    """Each e-mail channel's latest mail, if its server took it for some recipients and refused others for good."""
    channels = Channel.objects.filter(kind=Kind.EMAIL, active=True)
    latest = (it.deliveries.filter(state=State.SENT).order_by("-created_at").first() for it in channels)
    return [delivery for delivery in latest if delivery and delivery.note]
