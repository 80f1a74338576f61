"""Where an operation is served, and how a caller authenticates."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from urllib.parse import urljoin

from connectors.kinds.http.auth import Auth
from policies.importing.openapi.operations import Operation, followed, listed, mapped, text
from policies.importing.schemas import Unconvertible

CLIENT_ID = "YOUR_CLIENT_ID"


@dataclass(frozen=True)
class Requirement:
    """One way to be let in."""

    scopes: dict[str, Any]
    """By the name of each scheme that it needs, other than a client certificate."""
    needs_certificate: bool = False


@dataclass(frozen=True)
class Scheme:
    auth: dict[str, Any]
    note: str = ""
    needs_manual_token: bool = False


def servers_of(operation: Operation, document: dict[str, Any]) -> list[str]:
    """With each variable at its default. One that is offered over both https and http is taken over https."""
    servers = next(filter(None, (listed(it.get("servers")) for it in (operation.own, operation.shared, document))), [])
    addresses = [_address(mapped(server)) for server in servers] or [""]
    return [secure if (secure := re.sub(r"^http:", "https:", it)) in addresses else it for it in addresses]


def main_server(operations: list[Operation], document: dict[str, Any]) -> str:
    return Counter(servers_of(it, document)[0] for it in operations).most_common(1)[0][0]


def _address(server: dict[str, Any]) -> str:
    def default(match: re.Match[str]) -> str:
        variable = mapped(mapped(server.get("variables")).get(match[1]))
        return text(variable["default"]) if "default" in variable else match[0]

    return re.sub(r"\{([^{}]*)\}", default, text(server.get("url"))).rstrip("/")


def requirements_of(operation: Operation, document: dict[str, Any]) -> list[Requirement]:
    """The alternatives, those with no client certificate first."""
    certificates = {name for name, entry in _entries(document).items() if entry.get("type") == "mutualTLS"}
    found = [
        Requirement({name: it[name] for name in it if name not in certificates}, not certificates.isdisjoint(it))
        for it in map(mapped, listed(operation.own.get("security", document.get("security"))) or [{}])
    ]
    return sorted(found, key=lambda it: it.needs_certificate)


def credential_headers(document: dict[str, Any]) -> set[str]:
    keys = [it for it in _entries(document).values() if it.get("type") == "apiKey" and it.get("in") == "header"]
    return {text(it.get("name")).lower() for it in keys}


def _entries(document: dict[str, Any]) -> dict[str, dict[str, Any]]:
    entries = {}
    for name, entry in mapped(mapped(document.get("components")).get("securitySchemes")).items():
        with suppress(Unconvertible):  # Each operation that needs it is reported as not converted.
            entries[name] = followed(entry, document, "A scheme")
    return entries


def schemes_of(document: dict[str, Any], base_url: str) -> dict[str, Scheme]:
    """Those that the http kind can use."""
    schemes = {}
    for name, entry in _entries(document).items():
        with suppress(ValueError):
            if scheme := _scheme(entry, base_url):
                Auth.model_validate(scheme.auth)
                schemes[name] = scheme
    return schemes


def most_used_scheme(schemes: dict[str, Scheme], requirements: list[list[Requirement]]) -> str:
    """A connector has one credential, so this is the scheme that serves the most operations by itself."""
    counts = {name: sum(any(it.scopes.keys() == {name} for it in each) for each in requirements) for name in schemes}
    best = max(counts, key=lambda name: (counts[name], not schemes[name].needs_manual_token), default="")
    return best if counts.get(best) else ""


def met_by(name: str, requirements: list[Requirement], schemes: dict[str, Scheme]) -> Requirement:
    """The one that a connector with this scheme meets."""
    for wanted in ({name}, set()):
        if found := next((it for it in requirements if it.scopes.keys() == wanted), None):
            return found
    needs = " or ".join(" with ".join(it.scopes) for it in requirements)
    if any(len(it.scopes) == 1 and it.scopes.keys() <= schemes.keys() for it in requirements):
        raise Unconvertible(f"It needs {needs}, but this connector uses {name}. Import it apart, with --connector.")
    raise Unconvertible(f"It needs {needs}. A connector has one of: bearer, basic, a key in a header, OAuth 2.")


def _scheme(entry: dict[str, Any], base_url: str) -> Scheme | None:
    kind, word = entry.get("type"), text(entry.get("scheme")).lower()
    if kind == "http" and word in ("bearer", "basic"):
        return Scheme({"type": word})
    if kind == "apiKey" and entry.get("in") == "header":
        return Scheme({"type": "header", "name": entry.get("name")})
    if kind == "oauth2" and (url := text(mapped(mapped(entry.get("flows")).get("clientCredentials")).get("tokenUrl"))):
        auth = {"type": "oauth2", "token_url": urljoin(base_url + "/", url), "client_id": CLIENT_ID}
        return Scheme(auth, f"Replace {CLIENT_ID}, and check token_url: the client's secret is sent there.")
    if kind in ("oauth2", "openIdConnect"):
        note = "This API's tokens come from a person's sign-in. Get one yourself: Secondkey cannot renew it."
        return Scheme({"type": "bearer"}, note, needs_manual_token=True)
    return None
