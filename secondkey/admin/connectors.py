from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest
from pydantic import ValidationError

from connectors import vault
from connectors.kinds import KINDS
from connectors.models import Connector
from core.errors import Refusal
from core.spec import Problem
from secondkey.admin.base import actor_of
from secondkey.admin.fields import JSONObject, zone_choices
from secondkey.admin.policy import PolicyAdmin, Rejection

_HTTP_KEYS = ("base_url", "headers", "idempotency_header", "idempotency_window")
_AUTH_TYPES = [("", "None"), ("bearer", "Bearer token"), ("basic", "Basic (USER:PASSWORD)"), ("header", "Named header")]


class ConnectorForm(forms.ModelForm[Connector]):
    kind = forms.ChoiceField(choices=[(kind, kind) for kind in KINDS])
    zone = forms.ChoiceField(
        choices=zone_choices, help_text="Agents of another zone reach it only if this zone accepts theirs."
    )
    base_url = forms.CharField(label="Base URL", widget=forms.TextInput({"class": "vLargeTextField"}))
    auth_type = forms.ChoiceField(label="Auth", required=False, choices=_AUTH_TYPES)
    auth_name = forms.CharField(label="Auth header", required=False, help_text="For a named header, such as X-Api-Key.")
    headers = JSONObject(rows=3, required=False, help_text="Fixed headers, as JSON. They are not secret.")
    idempotency_header = forms.CharField(
        required=False, help_text="Only if the receiver drops repeats by it. Then a lost reply is retried safely."
    )
    idempotency_window = forms.CharField(required=False, help_text="How long it remembers a key. Empty is 1h.")
    secret = forms.CharField(
        label="New credential",
        required=False,
        widget=forms.PasswordInput({"autocomplete": "new-password", "class": "vTextField"}),
        help_text="It is sealed at once, and can never be read here. Leave this empty to keep the one that is set.",
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        settings = self.instance.settings
        self.initial = {**self.initial, **settings, **{f"auth_{k}": v for k, v in settings.get("auth", {}).items()}}

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        auth = {part: value for part in ("type", "name") if (value := data.get(f"auth_{part}"))}
        settings = {key: data.get(key) for key in _HTTP_KEYS} | {"auth": auth}
        self.instance.settings = {key: value for key, value in settings.items() if value}
        return data


@admin.register(Connector)
class ConnectorAdmin(PolicyAdmin):
    section = "connectors"
    form = ConnectorForm
    list_display = ["name", "kind", "zone", "address", "credential_state"]
    readonly_fields = ["credential_state"]
    fieldsets = [
        (None, {"fields": ["name", "kind", "zone", "timeout"]}),
        (
            "Destination",
            {
                "fields": ["base_url", "auth_type", "auth_name", "headers"],
                "description": "Changing these cancels open actions, and the credential must be entered again.",
            },
        ),
        ("Credential", {"fields": ["credential_state", "secret"]}),
        ("Retries", {"fields": ["idempotency_header", "idempotency_window"]}),
    ]

    @admin.display(description="Address")
    def address(self, connector: Connector) -> str:
        return str(connector.settings.get("base_url", ""))

    @admin.display(description="Credential")
    def credential_state(self, connector: Connector) -> str:
        stored = Connector.objects.filter(pk=connector.pk).first()
        if stored is None:
            return "Not set"
        spec = vault.spec_of(stored)
        if not spec.needs_credential:
            return "None is needed"
        return vault.credential_fault(spec) or f"Set on {stored.credential.updated_at:%Y-%m-%d %H:%M} UTC"

    def save_model(self, request: HttpRequest, obj: Connector, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if secret := form.cleaned_data["secret"]:
            try:
                vault.set_credential(connector=obj, secret=secret, actor=actor_of(request))
            except ValidationError:
                pass  # The check of the whole policy comes next, and names the field.
            except Refusal as refusal:
                raise Rejection([Problem((*self.item_key(obj), "secret"), refusal.message)]) from None

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        form = context["adminform"].form
        if request.POST.get("secret") and "secret" not in form.errors:
            form.add_error("secret", "Enter it again: a credential is never sent back to the browser.")
        return super().render_change_form(request, context, *args, **kwargs)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        deleted, counts, _, protected = super().get_deleted_objects(objs, request)
        return deleted, counts, set(), protected
