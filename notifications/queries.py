from dataclasses import dataclass

from django.db.models import Q

from notifications.models import Channel, Delivery, State
from notifications.outbox import TRIED_ONCE

WORRYING_FAILURES = 3


@dataclass(frozen=True)
class Trouble:
    channel: Channel
    undelivered: int
    cause: str


def troubles() -> list[Trouble]:
    """Channels whose last few attempts all failed, or that keep refusing one message while others get through."""
    retrying = Q(state=State.WAITING, attempts__gte=WORRYING_FAILURES)
    stuck = Delivery.objects.filter(retrying | Q(state=State.FAILED)).exclude(topic__in=TRIED_ONCE)
    failing = Q(active=True, failures__gte=WORRYING_FAILURES) | Q(pk__in=stuck.values("channel_id"))
    found = []
    for channel in Channel.objects.filter(failing):
        unsent = channel.deliveries.filter(state__in=[State.WAITING, State.FAILED]).exclude(note="")
        cause = unsent.order_by("-created_at").values_list("note", flat=True).first()
        found.append(Trouble(channel, unsent.count(), cause or "Send a test to see why."))
    return found
