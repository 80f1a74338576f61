"""The part of a connector's page that takes its secret and its client certificate. Neither is ever shown."""

from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils.html import escape, format_html_join

from connectors import vault
from connectors.kinds.base import ConnectorSpec
from connectors.models import Credential, Part
from core import certificates, clock
from core.tls import ClientCertificate

_SECRET_HELP = "It is sealed at once, and can never be read here. Leave this empty to keep the one that is set."


def _password_field(label: str, help_text: str, **options: Any) -> forms.Field:
    widget = forms.PasswordInput({"autocomplete": "new-password", "class": "vTextField"})
    return forms.CharField(label=label, required=False, widget=widget, help_text=help_text, **options)


def _file_field(label: str, help_text: str) -> forms.Field:
    return forms.FileField(label=label, required=False, widget=forms.FileInput, help_text=help_text)


def fields_for(kind: type[ConnectorSpec]) -> dict[str, forms.Field]:
    fields = {"secret": _password_field("New credential", f"{escape(kind.credential_help)} {_SECRET_HELP}")}
    if "client_certificate" in kind.model_fields:
        fields |= {
            "certificate": _file_field(
                "New certificate",
                "With Client certificate ticked: a PEM, DER or PKCS#12 (.p12, .pfx) file, with any chain. "
                "Choose none to keep the one that is set.",
            ),
            "certificate_key": _file_field("Its private key", "Only if that has a file of its own."),
            "certificate_passphrase": _password_field(
                "Its passphrase", "For an encrypted key or a PKCS#12 file. It is not stored.", strip=False
            ),
        }
    return fields


def uploaded_certificate(request: HttpRequest) -> ClientCertificate | None:
    """Raises `UnusableCertificate`."""
    file, key = (
        upload.read(certificates.MAX_FILE_BYTES + 1) if (upload := request.FILES.get(name)) else None
        for name in ("certificate", "certificate_key")
    )
    if file is None:
        if key is not None:
            raise certificates.UnusableCertificate("Choose the certificate together with its key.")
        return None
    return certificates.read(file, key, request.POST.get("certificate_passphrase", "").encode(), now=clock.now())


def ask_again(request: HttpRequest, form: Any) -> None:
    """For a form that comes back unsaved."""
    if request.POST.get("secret") and "secret" not in form.errors:
        form.add_error("secret", "Enter it again: a credential is never sent back to the browser.")
    if request.FILES and "certificate" in form.fields and "certificate" not in form.errors:
        form.add_error("certificate", "Choose it again, with any key and passphrase: they are never sent back.")


def state_of(spec: ConnectorSpec) -> str:
    faults = vault.credential_faults(spec)
    lines = [faults.get(part) or _describe(row) for part, row in vault.stored_parts(spec).items()]
    if Part.CERTIFICATE not in faults and vault.expiry_warning(spec):
        lines[-1] += ". It expires soon: renew it."
    return format_html_join("", "<div>{}</div>", ([line] for line in lines)) or "None is needed"


def _describe(row: Credential | None) -> str:
    assert row  # A missing one is a fault.
    if row.expires_at:
        return f"Certificate of {row.subject}, valid until {row.expires_at:%Y-%m-%d}"
    return f"Set on {row.updated_at:%Y-%m-%d %H:%M} UTC"
