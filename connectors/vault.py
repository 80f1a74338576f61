"""Credentials, sealed to a public key. Anyone may seal one; only a process with the vault key can open it."""

import json
from dataclasses import asdict
from datetime import datetime, timedelta

from django.utils import timezone

from audit.chains import record_administration
from connectors import statements
from connectors.kinds import parse_connector
from connectors.kinds.base import ConnectorSpec
from connectors.models import Connector, Credential, Part
from core import clock, keyring
from core.errors import Refusal, did_you_mean
from core.locks import lock, write_transaction
from core.strict_json import digest
from core.tls import ClientCertificate

MAX_SECRET_LENGTH = 8192
COMMON_KEYS = tuple(ConnectorSpec.model_fields)
RENEW_WITHIN = timedelta(days=30)

Sealed = dict[str, bytes]
"""A connector's sealed secret and certificate, by `Part`."""


class UnusableCredential(Refusal):
    pass


def spec_of(connector: Connector) -> ConnectorSpec:
    return parse_connector(plain_connector(connector))


def plain_connector(connector: Connector) -> dict[str, object]:
    columns = {name: value for name in COMMON_KEYS if (value := getattr(connector, name)) is not None}
    return columns | dict(connector.settings)


def binding_of(spec: ConnectorSpec) -> str:
    return digest(spec.destination())


def parts_of(spec: ConnectorSpec) -> list[Part]:
    needs = {Part.SECRET: spec.needs_credential, Part.CERTIFICATE: spec.needs_certificate}
    return [part for part, is_needed in needs.items() if is_needed]


def seal(spec: ConnectorSpec, secret: str | None = None, certificate: ClientCertificate | None = None) -> Sealed:
    contents: dict[str, dict[str, str]] = {}
    if secret is not None:
        _check_secret(spec, secret)
        contents[Part.SECRET] = {"secret": secret}
    if certificate is not None:
        require_certificate_use(spec)
        contents[Part.CERTIFICATE] = asdict(certificate) | {"expires_at": certificate.expires_at.isoformat()}
    bound = {"binding": binding_of(spec)}
    return {part: keyring.seal(json.dumps(content | bound).encode()) for part, content in contents.items()}


def _check_secret(spec: ConnectorSpec, secret: str) -> None:
    if not spec.needs_credential:
        cause = "has only a client certificate" if spec.needs_certificate else "has no `auth` or like key"
        raise UnusableCredential(f"Connector '{spec.name}' {cause}, so it would never send a credential.")
    if not 0 < len(secret) <= MAX_SECRET_LENGTH:
        raise UnusableCredential(f"A credential has from 1 to {MAX_SECRET_LENGTH} characters.")
    try:
        spec.check_credential(secret)
    except ValueError as error:
        raise UnusableCredential(str(error)) from None


def require_certificate_use(spec: ConnectorSpec) -> None:
    if not spec.needs_certificate:
        raise UnusableCredential(
            f"Connector '{spec.name}' does not have `client_certificate: true`, so it would never present one."
        )


def set_credential(
    *, connector: Connector, secret: str | None = None, certificate: ClientCertificate | None = None, actor: str
) -> None:
    """A part that is not given is kept. Calls in flight finish with the old one, and every later call uses this."""
    spec = spec_of(connector)
    binding = binding_of(spec)
    with write_transaction():
        lock(administration=True)  # So that the vault key does not change between sealing and storing.
        for part, sealed in seal(spec, secret, certificate).items():
            columns: dict[str, object] = {"sealed": sealed, "binding": binding}
            if certificate and part == Part.CERTIFICATE:
                columns |= {"subject": certificate.subject, "expires_at": certificate.expires_at}
            connector.credentials.update_or_create(part=part, defaults=columns)
            record_administration("credential.set", actor=actor, connector=spec.name, binding=binding, part=str(part))


def stored_parts(spec: ConnectorSpec) -> dict[Part, Credential | None]:
    """Each part that the connector needs, with its row if it has one."""
    if not (parts := parts_of(spec)):
        return {}
    rows = {it.part: it for it in Credential.objects.filter(connector__name=spec.name).defer("sealed")}
    return {part: rows.get(part) for part in parts}


def credential_faults(spec: ConnectorSpec) -> dict[Part, str]:
    """A message for each part that is missing, has expired or was entered for another destination. None is opened."""
    faults = {}
    for part, row in stored_parts(spec).items():
        if row is None:
            faults[part] = _missing(spec, part)
        elif row.binding != binding_of(spec):
            faults[part] = _stale(spec, part)
        elif row.expires_at and row.expires_at < clock.now():
            faults[part] = _expired(spec, row.expires_at)
    return faults


def credential_fault(spec: ConnectorSpec) -> str:
    return " ".join(credential_faults(spec).values())


def expiry_warning(spec: ConnectorSpec) -> str:
    """A message if the client certificate is still valid, and should be renewed."""
    row = stored_parts(spec).get(Part.CERTIFICATE)
    if row and row.expires_at and timedelta() <= row.expires_at - clock.now() <= RENEW_WITHIN:
        return f"The client certificate of connector '{spec.name}' expires on {row.expires_at:%Y-%m-%d %H:%M} UTC."
    return ""


def command_to_set(name: str, part: Part) -> str:
    return f"secondkey credential set {name}" + (" --certificate FILE" if part == Part.CERTIFICATE else "")


def sealed_credential(spec: ConnectorSpec) -> Sealed:
    return statements.sealed_credential(spec.name) if parts_of(spec) else {}


def was_set_since(spec: ConnectorSpec, moment: datetime) -> bool:
    return Credential.objects.filter(connector__name=spec.name, updated_at__gt=moment).exists()


def unseal(spec: ConnectorSpec, sealed: Sealed | None) -> str:
    """The secret, if it was entered for exactly this destination."""
    return _open(spec, sealed, Part.SECRET)["secret"] if spec.needs_credential else ""


def unseal_certificate(spec: ConnectorSpec, sealed: Sealed | None) -> ClientCertificate | None:
    if not spec.needs_certificate:
        return None
    content = _open(spec, sealed, Part.CERTIFICATE)
    expires_at = datetime.fromisoformat(content["expires_at"])
    # By this host's clock, as TLS checks the server's: a call must not wait for the database.
    if expires_at < timezone.now():
        raise UnusableCredential(_expired(spec, expires_at))
    return ClientCertificate(content["chain"], content["key"], content["subject"], expires_at)


def _open(spec: ConnectorSpec, sealed: Sealed | None, part: Part) -> dict[str, str]:
    if not sealed or part not in sealed:
        raise UnusableCredential(_missing(spec, part))
    if (opened := keyring.open_sealed(sealed[part])) is None:
        raise UnusableCredential(f"The {part.label} of connector '{spec.name}' cannot be opened.")
    content: dict[str, str] = json.loads(opened)
    if content["binding"] != binding_of(spec):
        raise UnusableCredential(_stale(spec, part))
    return content


def _missing(spec: ConnectorSpec, part: Part) -> str:
    return f"Connector '{spec.name}' has no {part.label} yet."


def _stale(spec: ConnectorSpec, part: Part) -> str:
    return f"The destination of connector '{spec.name}' changed, so its {part.label} must be entered again."


def _expired(spec: ConnectorSpec, at: datetime) -> str:
    return f"The client certificate of connector '{spec.name}' expired on {at:%Y-%m-%d %H:%M} UTC."


def connector_named(name: str) -> Connector:
    connectors = {connector.name: connector for connector in Connector.objects.all()}
    if name not in connectors:
        hint = did_you_mean(name, connectors) or " Add it to the policy first."
        raise Refusal(f"There is no connector named '{name}'.{hint}")
    return connectors[name]
