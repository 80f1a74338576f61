"""Credentials, sealed to a public key. Anyone may seal one; only a process with the vault key can open it."""

import json
from datetime import datetime

from audit.chains import record_administration
from connectors import statements
from connectors.kinds import parse_connector
from connectors.kinds.base import ConnectorSpec
from connectors.models import Connector, Credential
from core import keyring
from core.errors import Refusal, did_you_mean
from core.locks import lock, write_transaction
from core.strict_json import digest

MAX_SECRET_LENGTH = 8192
COMMON_KEYS = tuple(ConnectorSpec.model_fields)


class UnusableCredential(Refusal):
    pass


def spec_of(connector: Connector) -> ConnectorSpec:
    return parse_connector(plain_connector(connector))


def plain_connector(connector: Connector) -> dict[str, object]:
    columns = {name: value for name in COMMON_KEYS if (value := getattr(connector, name)) is not None}
    return columns | dict(connector.settings)


def binding_of(spec: ConnectorSpec) -> str:
    return digest(spec.destination())


def seal(spec: ConnectorSpec, secret: str) -> bytes:
    if not spec.needs_credential:
        raise UnusableCredential(
            f"Connector '{spec.name}' has no `auth` or like key, so it would never send a credential."
        )
    if not 0 < len(secret) <= MAX_SECRET_LENGTH:
        raise UnusableCredential(f"A credential has from 1 to {MAX_SECRET_LENGTH} characters.")
    try:
        spec.check_credential(secret)
    except ValueError as error:
        raise UnusableCredential(str(error)) from None
    content = json.dumps({"secret": secret, "binding": binding_of(spec)}).encode()
    return keyring.seal(content)


def set_credential(*, connector: Connector, secret: str, actor: str) -> None:
    """Calls in flight finish with the old one, and every later call uses this."""
    spec = spec_of(connector)
    with write_transaction():
        lock(administration=True)  # So that the vault key does not change between sealing and storing.
        sealed, binding = seal(spec, secret), binding_of(spec)
        Credential.objects.update_or_create(connector=connector, defaults={"sealed": sealed, "binding": binding})
        record_administration("credential.set", actor=actor, connector=connector.name, binding=binding)


def credential_fault(spec: ConnectorSpec) -> str:
    """A message if the credential is missing or was entered for another destination. It is not opened."""
    if not spec.needs_credential:
        return ""
    binding = Credential.objects.filter(connector__name=spec.name).values_list("binding", flat=True).first()
    if binding is None:
        return _missing(spec)
    return "" if binding == binding_of(spec) else _stale(spec)


def sealed_credential(spec: ConnectorSpec) -> bytes | None:
    return statements.sealed_credential(spec.name) if spec.needs_credential else None


def was_set_since(spec: ConnectorSpec, moment: datetime) -> bool:
    return Credential.objects.filter(connector__name=spec.name, updated_at__gt=moment).exists()


def unseal(spec: ConnectorSpec, sealed: bytes | None) -> str:
    """The secret, if it was entered for exactly this destination."""
    if not spec.needs_credential:
        return ""
    if sealed is None:
        raise UnusableCredential(_missing(spec))
    if (opened := keyring.open_sealed(sealed)) is None:
        raise UnusableCredential(f"The credential of connector '{spec.name}' cannot be opened.")
    content = json.loads(opened)
    if content["binding"] != binding_of(spec):
        raise UnusableCredential(_stale(spec))
    return str(content["secret"])


def _missing(spec: ConnectorSpec) -> str:
    return f"Connector '{spec.name}' has no credential yet."


def _stale(spec: ConnectorSpec) -> str:
    return f"The destination of connector '{spec.name}' changed, so its credential must be entered again."


def connector_named(name: str) -> Connector:
    connectors = {connector.name: connector for connector in Connector.objects.all()}
    if name not in connectors:
        hint = did_you_mean(name, connectors) or " Add it to the policy first."
        raise Refusal(f"There is no connector named '{name}'.{hint}")
    return connectors[name]
