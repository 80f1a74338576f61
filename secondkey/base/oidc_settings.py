"""Reads the SECONDKEY_OIDC_* variables. A bad value stops start-up, with a message that says how to fix it."""

import json
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

from secondkey.base.environment import text

PROVIDER_ID = "oidc"
_REQUIRED = ("ISSUER", "CLIENT_ID", "CLIENT_SECRET", "GROUPS")
_OPTIONAL = ("GROUPS_CLAIM", "NAME_CLAIM", "SCOPES", "LABEL")


@dataclass(frozen=True)
class Provider:
    issuer: str
    client_id: str
    client_secret: str = field(repr=False)
    groups: dict[str, list[str]]
    groups_claim: str
    name_claim: str
    scopes: list[str]
    label: str

    def for_allauth(self) -> dict[str, Any]:
        app = {
            "provider_id": PROVIDER_ID,
            "name": self.label,
            "client_id": self.client_id,
            "secret": self.client_secret,
            "settings": {"server_url": self.issuer.rstrip("/"), "oauth_pkce_enabled": True},
        }
        return {"openid_connect": {"APPS": [app]}}


def read() -> Provider | None:
    if not any(_value(name) for name in _REQUIRED + _OPTIONAL):
        return None
    if missing := [f"SECONDKEY_OIDC_{name}" for name in _REQUIRED if not _value(name)]:
        raise ImproperlyConfigured(f"OpenID Connect also needs {', '.join(missing)}.")
    scopes = (_value("SCOPES") or "openid profile email").split()
    if "openid" not in scopes:
        raise ImproperlyConfigured("SECONDKEY_OIDC_SCOPES must be like 'openid profile email', with openid among them.")
    return Provider(
        issuer=_issuer(),
        client_id=_value("CLIENT_ID"),
        client_secret=_value("CLIENT_SECRET"),
        groups=_groups(),
        groups_claim=_value("GROUPS_CLAIM") or "groups",
        name_claim=_value("NAME_CLAIM") or "preferred_username",
        scopes=scopes,
        label=_value("LABEL") or "single sign-on",
    )


def _value(name: str) -> str:
    return text(f"OIDC_{name}")


def _issuer() -> str:
    try:
        url = urlsplit(_value("ISSUER"))
        is_secure = url.scheme == "https" or (
            url.scheme == "http" and url.hostname in ("localhost", "127.0.0.1", "::1")
        )
        is_plain = not ("@" in url.netloc or url.query or url.fragment or "/.well-known/" in url.path)
        if is_secure and is_plain and url.hostname and url.port != 0:
            return _value("ISSUER")
    except ValueError:
        pass
    raise ImproperlyConfigured(
        "SECONDKEY_OIDC_ISSUER must be like https://id.example.com/realms/staff, without /.well-known/. "
        "Only a loopback address may use http."
    )


def _groups() -> dict[str, list[str]]:
    """JSON, because a directory's names for groups hold commas and equals signs."""
    from policies.engine.document import check_group_name  # Slow to import, and most start-ups have no provider.

    try:
        given = json.loads(_value("GROUPS"))
        if isinstance(given, dict) and given:
            mapping = {theirs: ours if isinstance(ours, list) else [ours] for theirs, ours in given.items()}
            if all(
                ours and all(isinstance(it, str) and check_group_name(it) for it in ours) for ours in mapping.values()
            ):
                return mapping
    except ValueError:
        pass
    raise ImproperlyConfigured(
        "SECONDKEY_OIDC_GROUPS must be JSON that maps the provider's groups to Secondkey's, "
        'like {"support": "reviewers", "treasury": ["reviewers", "finance"]}.'
    )
