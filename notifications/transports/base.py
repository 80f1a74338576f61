"""What every kind of channel provides."""

import time
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from datetime import timedelta

from core import connections, outbound
from notifications.messages import Message
from notifications.models import Delivery

TIMEOUT = 15


class Undelivered(Exception):
    """Its message goes in the delivery log, once scrubbed."""

    def __init__(self, *args: object, retry_after: timedelta | None = None) -> None:
        super().__init__(*args)
        self.retry_after = retry_after


class PermanentFailure(Undelivered):
    """It is tried again only if an admin asks."""


class NoRecipient(Exception):
    """Nobody whom it would reach may see what it is about."""


class EndpointGone(Undelivered):
    """The receiver has asked never to be called again."""


@dataclass(frozen=True)
class Sent:
    note: str = ""
    receipt: dict[str, str] = field(default_factory=dict)


class Transport(ABC):
    """Call `prepare`, which may read the database, and then `send`, which must not."""

    def __init__(self, delivery: Delivery, message: Message, base_url: str) -> None:
        self.delivery, self.channel, self.message, self.base_url = delivery, delivery.channel, message, base_url

    @abstractmethod
    def prepare(self) -> None: ...

    @abstractmethod
    def send(self, secret: str) -> Sent: ...


def post_json(url: str, body: bytes, headers: dict[str, str], *, proxy: str = "") -> outbound.Reply:
    headers = {"user-agent": "Secondkey", "content-type": "application/json; charset=utf-8", **headers}
    deadline, route = time.monotonic() + TIMEOUT, connections.Route(proxy=proxy or None)
    try:
        with connections.reserved_for(("notification", url)):
            return outbound.request("POST", url, headers=headers, body=body, deadline=deadline, route=route)
    except (outbound.NotSent, outbound.NoReply) as error:
        raise Undelivered(str(error)) from None
