from typing import Any

from allauth.account.adapter import get_adapter
from allauth.core import context, ratelimit
from allauth.mfa.base.forms import AuthenticateForm
from allauth.mfa.totp.internal.auth import validate_totp_code
from allauth.mfa.webauthn.forms import AddWebAuthnForm
from django import forms

from secondkey.signin import factors


def _code_field() -> forms.CharField:
    attributes = {"autocomplete": "one-time-code", "inputmode": "numeric", "autofocus": True}
    return forms.CharField(max_length=32, widget=forms.TextInput(attributes))


class CodeForm(AuthenticateForm):  # type: ignore[misc]
    """A code from an authenticator app, or a recovery code."""

    code = _code_field()

    def clean_code(self) -> str:
        """allauth's limit stops a burst, but six digits would fall to months of slow guessing."""
        # A reset of the person's factors changes the key, and so lifts the limit.
        key = str(factors.held_by(self.user).values_list("pk", flat=True).first())
        if not ratelimit.consume(context.request, action="code_failed", key=key):
            raise get_adapter().validation_error("too_many_login_attempts")
        code: str = super().clean_code()
        ratelimit.clear(context.request, action="code_failed", key=key)
        return code


class NewAppForm(forms.Form):
    code = _code_field()

    def __init__(self, *args: Any, secret: str, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.secret = secret

    def clean_code(self) -> str:
        code: str = self.cleaned_data["code"]
        if not validate_totp_code(self.secret, code):
            raise forms.ValidationError("That is not the app's code. Check the phone's clock, and try the next one.")
        return code


class NewPasskeyForm(AddWebAuthnForm):  # type: ignore[misc]
    name = forms.CharField(max_length=60, required=False)
