"""allauth's forms, with Secondkey's limits on guessing."""

from typing import Any

from allauth.account.forms import ChangePasswordForm
from allauth.core import context
from allauth.mfa.base.forms import AuthenticateForm
from allauth.mfa.models import Authenticator
from allauth.mfa.webauthn.forms import AddWebAuthnForm, AuthenticateWebAuthnForm
from django import forms

from secondkey.signin import limits


def _code_field() -> forms.CharField:
    attributes = {"autocomplete": "one-time-code", "inputmode": "numeric", "autofocus": True}
    return forms.CharField(max_length=32, widget=forms.TextInput(attributes))


class CodeForm(AuthenticateForm):  # type: ignore[misc]
    """A code from an authenticator app, or a recovery code."""

    code = _code_field()

    def clean_code(self) -> Any:
        self.cleaned_data["code"] = "".join(self.cleaned_data["code"].replace("-", " ").split())
        with limits.attempt(context.request, limits.wrong_factors(self.user), limits.wrong_codes(self.user)):
            return super().clean_code()


class PasskeyForm(AuthenticateWebAuthnForm):  # type: ignore[misc]
    def clean_credential(self) -> Any:
        with limits.attempt(context.request, limits.wrong_factors(self.user)):
            return super().clean_credential()


class PasswordChangeForm(ChangePasswordForm):  # type: ignore[misc]
    def clean_oldpassword(self) -> Any:
        with limits.attempt(context.request, limits.wrong_passwords(self.user.username)):
            return super().clean_oldpassword()


class NewAppForm(forms.Form):
    code = _code_field()

    def __init__(self, *args: Any, app: Authenticator, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.app = app

    def clean_code(self) -> str:
        code: str = self.cleaned_data["code"]
        if not self.app.wrap().validate_code(code):  # This uses the code up.
            raise forms.ValidationError("That is not the app's code. Check the phone's clock, and try the next one.")
        return code


class NewPasskeyForm(AddWebAuthnForm):  # type: ignore[misc]
    name = forms.CharField(max_length=60, required=False)
