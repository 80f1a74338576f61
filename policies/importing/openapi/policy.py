"""Chosen operations as one connector and its tools, each passed by the checks that `apply` makes."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError

from connectors.kinds import parse_connector
from connectors.kinds.parts import PLAIN_HTTP, check_url
from core.errors import Refusal, did_you_mean
from core.spec import check_name, problems_of
from policies.checks import problems_in
from policies.engine import schemas
from policies.engine.document import Document
from policies.importing.openapi import access, existing
from policies.importing.openapi.access import Scheme
from policies.importing.openapi.arguments import arguments_of
from policies.importing.openapi.operations import Operation, listed, mapped, operations_of, slug, text
from policies.importing.openapi.parameters import Headers, headers_in, is_idempotency_key
from policies.importing.schemas import Unconvertible, sentences
from policies.items import Items, dotted

NO_OPERATIONS = "The document has no operations under 'paths'."
_METHODS = ("GET", "POST", "PUT", "PATCH", "DELETE")
_LONGEST_DESCRIPTION = 1000
_MONEY = re.compile(
    r"\b(amount|price|currency|cent|refund|pay|payment|payout|charge|transfer|invoice|withdraw|withdrawal|deposit)s?\b"
)


@dataclass
class ImportedTool:
    operation: Operation
    item: dict[str, Any]
    left_out: list[str]
    kept: str
    """What becomes of the policy's tool of this name."""

    @property
    def may_move_money(self) -> bool:
        names = [name for _, it in schemas.walk(self.item.get("parameters")) for name in it.get("properties", ())]
        words = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", " ".join([self.operation.label, *names])).lower()
        return self.item.get("effect") != "read" and "money" not in self.item and bool(_MONEY.search(words))


@dataclass
class OpenApiImport:
    title: str
    connector: dict[str, Any]
    advice: list[str] = field(default_factory=list)
    """About the connector."""
    faults: list[str] = field(default_factory=list)
    """What `apply` will refuse in the connector. Only a person may decide how to fix it."""
    kept: str = ""
    """What becomes of the policy's connector of this name."""
    tools: list[ImportedTool] = field(default_factory=list)
    skipped: list[tuple[Operation, str]] = field(default_factory=list)
    headers: list[str] = field(default_factory=list)
    """The operations' header parameters that an admin may list."""


def imported(
    document: dict[str, Any],
    operations: list[Operation],
    *,
    name: str | None = None,
    base_url: str | None = None,
    headers: Collection[str] = (),
    in_force: Items | None = None,
) -> OpenApiImport:
    """`headers` are the header parameters that become arguments. Items that are `in_force` keep their settings."""
    if not operations:
        raise Refusal(NO_OPERATIONS)
    name, server = _name(name, document), access.main_server(operations, document)
    kept = existing.kept_connector(name, in_force or {})
    address = _base_url(kept.get("base_url") if base_url is None else base_url, server)
    schemes = access.schemes_of(document, address)
    scheme_name = access.most_used_scheme(schemes, [access.requirements_of(it, document) for it in operations])
    scheme = schemes.get(scheme_name)
    connector: dict[str, Any] = (kept or {"name": name, "kind": "http"}) | {"base_url": address}
    if scheme and not kept:
        connector["auth"] = dict(scheme.auth)
    rules = Headers({it.lower() for it in headers}, _supplied_headers(connector), access.credential_headers(document))
    in_document = headers_in(operations, document)
    result = OpenApiImport(title_of(document), connector, headers=[it for it in in_document if not rules.why_never(it)])
    met = []
    for operation in operations:
        try:
            if operation.fault:
                raise Unconvertible(operation.fault)
            if server not in (own := access.servers_of(operation, document)):
                raise Unconvertible(f"It has its own server, {own[0] or '/'}. Import it apart, with --connector.")
            requirement = access.met_by(scheme_name, access.requirements_of(operation, document), schemes)
            result.tools.append(_tool(operation, document, connector, rules, in_force or {}))
            met.append(requirement)
        except Unconvertible as error:
            result.skipped.append((operation, str(error)))
    scopes = {text(scope) for it in met for scope in listed(it.scopes.get(scheme_name))}
    if kept:
        result.kept = existing.connector_note(connector, kept, scopes)
    else:
        if scopes and scheme and scheme.auth["type"] == "oauth2":
            connector["auth"]["scope"] = " ".join(sorted(scopes))
        if any(it.needs_certificate for it in met):
            connector["client_certificate"] = True
        if base_url is None:
            result.advice.append("The address comes from the document. Check it: every call is sent there.")
        result.advice += _about_credentials(connector, scheme) + _about_idempotency(in_document)
    try:
        problems = list(parse_connector(connector).check_settings())
    except ValidationError as error:
        problems = problems_of(error)
    result.faults = [f"Correct {dotted(it.path)} before you apply this: {it.message}" for it in problems]
    return result


def check_headers(names: Collection[str], document: dict[str, Any]) -> None:
    """Refuses a name that no operation can take as an argument."""
    known = headers_in(operations_of(document), document) if names else []
    for name in names:
        if why := Headers(secret=access.credential_headers(document)).why_never(name):
            raise Refusal(f"--header {name}: {why}")
        if name.lower() not in map(str.lower, known):
            raise Refusal(f"--header {name}: No operation has this header parameter.{did_you_mean(name, known)}")


def title_of(document: dict[str, Any]) -> str:
    return text(mapped(document.get("info")).get("title"))


def default_name(document: dict[str, Any]) -> str:
    return slug(title_of(document).lower()).replace("_", "-") or "api"


def _name(given: str | None, document: dict[str, Any]) -> str:
    try:
        return default_name(document) if given is None else check_name(given)
    except ValueError as error:
        raise Refusal(f"--connector: {error}") from None


def _base_url(given: str | None, server: str) -> str:
    try:
        return check_url(server if given is None else given).rstrip("/")
    except ValueError as error:
        if given is not None:
            raise Refusal(f"--base-url: {error}") from None
    fault = f"The document's server, '{server[:200]}', cannot be used" if server else "The document names no server"
    example = "https://api.example.com" + (server[:200] if re.match(r"/(?!/)", server) else "")
    raise Refusal(f"{fault}. Give the whole address, as in --base-url {example}")


def _supplied_headers(connector: dict[str, Any]) -> set[str]:
    names = [connector.get("auth", {}).get("name"), connector.get("idempotency_header"), *connector.get("headers", ())]
    return {name.lower() for name in names if name}


def _tool(
    operation: Operation, document: dict[str, Any], connector: dict[str, Any], headers: Headers, in_force: Items
) -> ImportedTool:
    if operation.method not in _METHODS:
        raise Unconvertible(f"The http kind does not send {operation.method}.")
    arguments = arguments_of(operation, document, headers)
    item = {
        "name": operation.name,
        "description": _description(operation),
        "connector": connector["name"],
        "effect": "read" if operation.method == "GET" else "write",
        "request": arguments.request,
        "parameters": arguments.parameters,
    }
    try:
        problems = problems_in(Document.model_validate({"connectors": [connector], "tools": [item]}))
    except ValidationError as error:
        problems = problems_of(error)
    if problems := [it for it in problems if it.message != PLAIN_HTTP]:  # That one is among the import's `faults`.
        raise Unconvertible(f"{dotted(problems[0].path[2:])}: {problems[0].message}")
    item, kept = existing.over_existing(item, in_force)
    return ImportedTool(operation, item, arguments.left_out, kept)


def _description(operation: Operation) -> str:
    summary, rest = (" ".join(text(operation.own.get(key)).split()) for key in ("summary", "description"))
    if summary and rest and not rest.startswith(summary):
        rest = sentences(summary, rest)
    words = rest or summary or text(operation.route)
    if operation.own.get("deprecated") is True:
        words = f"Deprecated. {words}"
    return words if len(words) <= _LONGEST_DESCRIPTION else words[: _LONGEST_DESCRIPTION - 1] + "…"


def _about_credentials(connector: dict[str, Any], scheme: Scheme | None) -> list[str]:
    advice = [scheme.note] if scheme and scheme.note else []
    if scheme:
        advice.append(f"After applying, run: secondkey credential set {connector['name']}")
    if connector.get("client_certificate"):
        advice.append(f"After applying, run: secondkey credential set {connector['name']} --certificate FILE")
    return advice or ["No credential is sent. If the API needs one, add `auth`."]


def _about_idempotency(headers: list[str]) -> list[str]:
    return [
        f"The document mentions the header {name}. Add `idempotency_header: {name}` "
        "only if the API drops repeats by it for every tool here. If it does not, a retry acts twice."
        for name in filter(is_idempotency_key, headers)
    ]
