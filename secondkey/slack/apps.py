"""Which Slack app signed a click. The channels are remembered, since a late click needs its proxy with no database."""

import hmac
from dataclasses import dataclass, field

from notifications.models import Channel, ChannelKind
from notifications.secrets import signing_secret


@dataclass(frozen=True)
class App:
    """A Slack app, as one channel has it."""

    channel: Channel
    secret: bytes | None = field(repr=False)

    def has_signed(self, signature: str, timestamp: str, body: bytes) -> bool:
        if not self.secret:
            return False
        expected = "v0=" + hmac.digest(self.secret, f"v0:{timestamp}:".encode() + body, "sha256").hex()
        return hmac.compare_digest(signature.encode(), expected.encode())


_last_read: list[App] | None = None


def read() -> list[App]:
    global _last_read
    apps = _last_read = [App(it, signing_secret(it)) for it in Channel.objects.filter(kind=ChannelKind.SLACK)]
    return apps


def last_known_proxy(signature: str, timestamp: str, body: bytes) -> str | None:
    """Empty only if no channel that the click could be for has one. None if the channels have never been read."""
    if (apps := _last_read) is None:
        return None
    signers = [app for app in apps if app.has_signed(signature, timestamp, body)]
    return max((app.channel.proxy for app in signers or apps), default="")
