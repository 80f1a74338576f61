"""One module for each kind of channel."""

from notifications.models import ChannelKind
from notifications.transports.base import Transport
from notifications.transports.mail import Mail
from notifications.transports.slack import Slack
from notifications.transports.webhook import Webhook

TRANSPORTS: dict[str, type[Transport]] = {
    ChannelKind.EMAIL: Mail,
    ChannelKind.SLACK: Slack,
    ChannelKind.WEBHOOK: Webhook,
}
