"""Where an operation is served, and how a caller authenticates."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import Any
from urllib.parse import urljoin

from connectors.kinds.http.auth import Auth
from policies.importing.openapi.operations import Operation, followed, listed, mapped, text
from policies.importing.schemas import Unconvertible

CLIENT_ID = "YOUR_CLIENT_ID"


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


def requirements_of(operation: Operation, document: dict[str, Any]) -> list[dict[str, Any]]:
    """The alternatives, each with the scopes of every scheme that it needs. An empty one needs nothing."""
    return [mapped(it) for it in listed(operation.own.get("security", document.get("security")))] or [{}]


def schemes_of(document: dict[str, Any], base_url: str) -> dict[str, Scheme]:
    """Those that the http kind can use."""
    schemes = {}
    for name, entry in mapped(mapped(document.get("components")).get("securitySchemes")).items():
        try:
            if scheme := _scheme(followed(entry, document, "A scheme"), base_url):
                Auth.model_validate(scheme.auth)
                schemes[name] = scheme
        except (Unconvertible, ValueError):
            continue  # Each operation that needs it is reported as not converted.
    return schemes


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
