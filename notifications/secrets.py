"""A channel's secrets. Only workers can open the one that sends; the web tier reads Slack's signing secret."""

import hmac
import json

from django.utils.translation import gettext as _
from nacl.exceptions import CryptoError
from nacl.secret import SecretBox

from connectors.kinds.parts import is_loopback, is_plain_http
from core import keyring
from core.errors import Refusal
from core.strict_json import digest
from notifications.models import Channel, ChannelKind, Security


class UnusableSecret(Refusal):
    pass


def binding_of(channel: Channel) -> str:
    """Covers every setting that decides who receives the secret. Sealed secrets depend on this exact form."""
    server = [channel.host, channel.port, channel.security, channel.username]
    address = server if channel.kind == ChannelKind.EMAIL else channel.url
    return digest(["channel", channel.kind, address, *([channel.proxy] if channel.proxy else [])])


def needs_secret(channel: Channel) -> bool:
    return channel.kind != ChannelKind.EMAIL or bool(channel.username)


def lacks_secret(channel: Channel) -> bool:
    return needs_secret(channel) and channel.binding != binding_of(channel)


def why_in_clear(channel: Channel) -> str:
    """A webhook's secret only signs, and is never sent."""
    if channel.kind == ChannelKind.SLACK and is_plain_http(channel.url, channel.proxy):
        return _("The bot token would cross the network in clear. Use an https address.")
    if channel.kind == ChannelKind.EMAIL and channel.username and channel.security == Security.NONE:
        return "" if is_loopback(channel.host) else _("The password would cross the network in clear. Use TLS.")
    return ""


def seal(channel: Channel, secret: str) -> None:
    channel.binding = binding_of(channel)
    content = json.dumps({"secret": secret, "binding": channel.binding}).encode()
    channel.sealed = keyring.seal(content)


def unseal(channel: Channel) -> str:
    if not needs_secret(channel):
        return ""
    if reason := why_in_clear(channel):
        raise UnusableSecret(reason)
    if (opened := keyring.open_sealed(bytes(channel.sealed))) is None:
        raise UnusableSecret("The channel's secret cannot be opened, so it must be entered again.")
    content = json.loads(opened)
    if content["binding"] != binding_of(channel):
        raise UnusableSecret("The channel's destination changed, so its secret must be entered again.")
    return str(content["secret"])


def _signing_box() -> SecretBox:
    return SecretBox(hmac.digest(keyring.read(keyring.SECRET), b"secondkey slack signing secrets", "sha256"))


def set_signing_secret(channel: Channel, secret: str) -> None:
    channel.encrypted_signing_secret = bytes(_signing_box().encrypt(secret.encode()))


def signing_secret(channel: Channel) -> bytes | None:
    try:
        return _signing_box().decrypt(bytes(channel.encrypted_signing_secret))
    except CryptoError:
        return None
