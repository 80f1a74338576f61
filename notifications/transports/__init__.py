"""One module for each kind of channel."""

from notifications.models import Kind
from notifications.transports.base import Transport
from notifications.transports.mail import Mail
from notifications.transports.slack import Slack
from notifications.transports.webhook import Webhook

TRANSPORTS: dict[str, type[Transport]] = {Kind.EMAIL: Mail, Kind.SLACK: Slack, Kind.WEBHOOK: Webhook}
