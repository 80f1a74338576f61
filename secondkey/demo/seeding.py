"""Seeds the demo's empty home with a policy, a credential, users and keys."""

import secrets
from importlib.resources import files

from django.conf import settings

from agents.keys import create_key
from agents.queries import agent_named
from approvals.operations.applying import apply_file
from audit.actors import COMMAND_LINE
from connectors import vault
from connectors.models import Connector
from notifications.models import Channel, ChannelKind
from notifications.secrets import seal
from notifications.transports.webhook import new_secret
from policies.file.loading import load_file
from secondkey.demo.shop import Shop
from secondkey.maintenance.people import add_person

ADMIN, COLLEAGUE = "alex", "sam"
_GROUPS = ("reviewers", "finance")


def connect_shop(shop: Shop) -> None:
    policy = settings.HOME / "policy.yaml"
    policy.write_text(files("secondkey.demo").joinpath("policy.yaml").read_text().replace("SHOP_URL", shop.url))
    apply_file(load_file(policy), actor=COMMAND_LINE)
    vault.set_credential(connector=Connector.objects.get(), secret=shop.credential, actor=COMMAND_LINE)


def add_reviewer(name: str, *, admin: bool) -> str:
    """Returns their password."""
    password = secrets.token_hex(8)
    add_person(name=name, email="", groups=_GROUPS, admin=admin, password=password, actor=COMMAND_LINE)
    return password


def notify_the_staff(shop: Shop) -> None:
    channel = Channel(
        name="sample-staff-inbox", kind=ChannelKind.WEBHOOK, url=shop.url + shop.inbox_path, every_group=True
    )
    channel.details = True
    seal(channel, new_secret())
    channel.save()


def agent_key(name: str) -> str:
    return create_key(agent=agent_named(name), actor=COMMAND_LINE)[1]
