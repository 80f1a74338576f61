"""The forms of the three kinds of channel. A secret can be set, and is never shown."""

import re
from typing import Any, ClassVar
from urllib.parse import urlsplit

from django import forms
from django.contrib.auth.models import Group
from django.core.validators import RegexValidator, validate_email
from django.utils.translation import gettext_lazy as _

from connectors.kinds.parts import PROXY_HELP, check_proxy
from connectors.vault import MAX_SECRET_LENGTH
from core import clock
from notifications import secrets
from notifications.models import Alerts, Channel, ChannelKind
from notifications.transports import slack, webhook
from secondkey.admin.fields import TextList

_SECRET_HELP = "It can never be read here. Leave this empty to keep the one that is set."
_ONE_WORD = RegexValidator(r"\A[\x21-\x7e]+\Z", "Use plain ASCII, with no spaces.")
_ASCII = RegexValidator(r"\A[\x20-\x7e]+\Z", "Use plain ASCII.")
_HOST = RegexValidator(r"\A[A-Za-z0-9._:-]+\Z", "Expected a name such as smtp.example.com.")


def _secret_field(label: str, help_text: str, validator: RegexValidator = _ONE_WORD) -> forms.CharField:
    return forms.CharField(
        label=label,
        required=False,
        max_length=MAX_SECRET_LENGTH,
        validators=[validator],
        widget=forms.PasswordInput({"autocomplete": "new-password", "class": "vTextField"}),
        help_text=help_text,
    )


def _text_field(label: str, help_text: str, *validators: Any, length: int, required: bool = True) -> forms.CharField:
    widget = forms.TextInput({"class": "vTextField"})
    return forms.CharField(
        label=label, help_text=help_text, validators=validators, max_length=length, required=required, widget=widget
    )


def _check_url(url: str) -> None:
    try:
        parts = urlsplit(url)
        is_address = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_address = False
    if not is_address or "@" in parts.netloc or parts.fragment:
        raise forms.ValidationError("Expected an address such as https://example.com/path, with no user or password.")


class _ProxyField(forms.CharField):
    def __init__(self) -> None:
        super().__init__(
            required=False, max_length=300, help_text=PROXY_HELP, widget=forms.TextInput({"class": "vTextField"})
        )

    def clean(self, value: Any) -> str:
        try:
            return check_proxy(url) if (url := super().clean(value)) else ""
        except ValueError as error:
            raise forms.ValidationError(str(error)) from None


class ChannelForm(forms.ModelForm[Channel]):
    kind: ClassVar[ChannelKind]
    made_secret = ""
    groups = forms.ModelMultipleChoiceField(
        Group.objects.order_by("name"), required=False, widget=forms.CheckboxSelectMultiple
    )

    def clean(self) -> dict[str, Any]:
        super().clean()
        data, self.instance.kind = self.cleaned_data, self.kind
        if not (data.get("every_group") or data.get("groups") or data.get("owner") or data.get("alerts") == Alerts.ALL):
            self.add_error("groups", "Choose who it is for, or it would never be told anything.")
        if self.errors:
            return data
        fields = {name: data[name] for name in ("url", "proxy", "host", "port", "security", "username") if name in data}
        typed = Channel(kind=self.kind, binding=self.instance.binding, **fields)
        if fault := secrets.why_in_clear(typed):
            self.add_error("url" if "url" in data else "security", fault)
        elif not data["secret"] and secrets.lacks_secret(typed):
            self.handle_missing_secret()
        return data

    def handle_missing_secret(self) -> None:
        again = "The destination changed, so this must be entered again."
        self.add_error("secret", again if self.instance.binding else "This field is required.")

    def save(self, commit: bool = True) -> Channel:
        channel = self.instance
        if not secrets.needs_secret(channel):
            channel.sealed, channel.binding = b"", ""
        elif secret := self.cleaned_data["secret"] or self.made_secret:
            secrets.seal(channel, secret)
        if signing_secret := self.cleaned_data.get("signing_secret"):
            secrets.set_signing_secret(channel, signing_secret)
        if channel.active and "active" in self.changed_data:
            channel.since, channel.failures = clock.now(), 0
        return super().save(commit)


class EmailForm(ChannelForm):
    kind = ChannelKind.EMAIL
    host = _text_field("SMTP server", "", _HOST, length=253)
    username = _text_field("User name", "Empty if the server asks for none.", _ASCII, length=254, required=False)
    secret = _secret_field("Password", _SECRET_HELP, _ASCII)
    sender = _text_field("From", "Such as secondkey@example.com.", validate_email, _ONE_WORD, length=254)
    recipients = TextList(
        label="To",
        required=False,
        help_text="One address on each line. If empty, mail goes to the members of the group that is asked. "
        "A person's address gets only what they may see. Any other, such as a mailing list, gets every headline.",
    )

    def clean_recipients(self) -> str:
        addresses = re.findall(r"[^\s,;]+", "\n".join(self.cleaned_data["recipients"]))
        for address in addresses:
            validate_email(address)
            _ONE_WORD(address)
        return "\n".join(addresses)


class SlackForm(ChannelForm):
    kind = ChannelKind.SLACK
    details = forms.BooleanField(
        label=_("Show details and buttons to everyone in this Slack channel"),
        required=False,
        help_text=_(
            "Its members and guests, whoever joins later, and your Slack admins will read each action's headline, "
            "arguments and facts, whatever they may see in Secondkey. Sensitive values stay masked."
        ),
    )
    slack_channel = _text_field("Channel id", "Such as C012AB3CD. Invite the app to it.", _ONE_WORD, length=80)
    url = _text_field(
        "API URL", "If this changes, the token must be entered again.", _ONE_WORD, _check_url, length=2000
    )
    proxy = _ProxyField()
    secret = _secret_field("Bot token", f"It needs the scope chat:write. {_SECRET_HELP}")
    signing_secret = _secret_field("Signing secret", f"It proves that a click comes from Slack. {_SECRET_HELP}")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial = {**self.initial, "url": self.instance.url or slack.API_URL}
        self.fields["signing_secret"].required = not self.instance.encrypted_signing_secret


class WebhookForm(ChannelForm):
    kind = ChannelKind.WEBHOOK
    details = forms.BooleanField(
        label=_("Send details to everyone who can read what this URL receives"),
        required=False,
        help_text=_(
            "Whoever runs the receiver, and whoever it passes messages on to, will read each action's headline, "
            "arguments and facts, whatever they may see in Secondkey. Sensitive values stay masked."
        ),
    )
    url = _text_field("URL", "A new address needs a new secret.", _ONE_WORD, _check_url, length=2000)
    proxy = _ProxyField()
    secret = _secret_field(
        "Secret", "Leave this empty to keep the one that is set or, for a new address, to have one made and shown once."
    )

    def clean_secret(self) -> str:
        secret: str = self.cleaned_data["secret"]
        try:
            if secret:
                webhook.key_of(secret)
        except ValueError:
            raise forms.ValidationError("Expected whsec_ and then 24 to 64 bytes in base64.") from None
        return secret

    def handle_missing_secret(self) -> None:
        if "proxy" in self.changed_data and "url" not in self.changed_data:
            self.add_error("secret", "The proxy changed, so enter the secret again. The receiver has a copy.")
        else:
            self.made_secret = webhook.new_secret()
