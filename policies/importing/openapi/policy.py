"""Chosen operations as one connector and its tools, each passed by the checks that `apply` makes."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError

from connectors.kinds import parse_connector
from connectors.kinds.parts import PLAIN_HTTP, check_url
from core.errors import Refusal
from core.spec import check_name, problems_of
from policies.checks import problems_in
from policies.engine import schemas
from policies.engine.document import Document
from policies.importing.openapi.access import Scheme, main_server, requirements_of, schemes_of, servers_of
from policies.importing.openapi.arguments import arguments_of, is_idempotency_key, parameters_of
from policies.importing.openapi.operations import Operation, listed, mapped, slug, text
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

    @property
    def may_move_money(self) -> bool:
        names = [name for _, it in schemas.walk(self.item["parameters"]) for name in it.get("properties", ())]
        words = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", " ".join([self.operation.label, *names])).lower()
        return self.item["effect"] == "write" and bool(_MONEY.search(words))


@dataclass
class OpenApiImport:
    title: str
    connector: dict[str, Any]
    advice: list[str] = field(default_factory=list)
    """About the connector."""
    faults: list[str] = field(default_factory=list)
    """What `apply` will refuse in the connector. Only a person may decide how to fix it."""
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
    if not operations:
        raise Refusal(NO_OPERATIONS)
    server = main_server(operations, document)
    connector: dict[str, Any] = {"name": _name(name, document), "kind": "http", "base_url": _base_url(base_url, server)}
    result = OpenApiImport(title_of(document), connector)
    if base_url is None:
        result.advice.append("The address comes from the document. Check it: every call is sent there.")
    schemes = schemes_of(document, connector["base_url"])
    scheme_name = _most_used_scheme(schemes, [requirements_of(it, document) for it in operations])
    if scheme := schemes.get(scheme_name):
        connector["auth"] = dict(scheme.auth)
        problems = parse_connector(connector).check_settings()
        result.faults = [f"Correct {dotted(it.path)} before you apply this: {it.message}" for it in problems]
        if scheme.note:
            result.advice.append(scheme.note)
        result.advice.append(f"After applying, run: secondkey credential set {connector['name']}")
    elif not any(any(requirements_of(it, document)) for it in operations):
        result.advice.append("The document asks for no credential here. If the API needs one, add `auth`.")
    scopes: set[str] = set()
    for operation in operations:
        try:
            if operation.fault:
                raise Unconvertible(operation.fault)
            if server not in (own := servers_of(operation, document)):
                raise Unconvertible(f"It has its own server, {own[0] or '/'}. Import it apart, with --connector.")
            needed = _scopes(requirements_of(operation, document), scheme_name, schemes)
            result.tools.append(_tool(operation, document, connector))
            scopes |= needed
        except Unconvertible as error:
            result.skipped.append((operation, str(error)))
    if scopes and scheme and scheme.auth["type"] == "oauth2":
        connector["auth"]["scope"] = " ".join(sorted(scopes))
    result.advice += _about_idempotency(document, operations)
    return result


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


def _most_used_scheme(schemes: dict[str, Scheme], requirements: list[list[dict[str, Any]]]) -> str:
    """A connector has one credential, so this is the scheme that serves the most operations by itself."""
    counts = {name: sum(any(it.keys() == {name} for it in each) for each in requirements) for name in schemes}
    best = max(counts, key=lambda name: (counts[name], not schemes[name].needs_manual_token), default="")
    return best if counts.get(best) else ""


def _scopes(requirements: list[dict[str, Any]], name: str, schemes: dict[str, Scheme]) -> set[str]:
    for requirement in requirements:
        if requirement.keys() == {name}:
            return set(map(text, listed(requirement[name])))
    if {} in requirements:
        return set()
    needs = " or ".join(" with ".join(requirement) for requirement in requirements)
    if any(len(it) == 1 and it.keys() <= schemes.keys() for it in requirements):
        raise Unconvertible(f"It needs {needs}, but this connector uses {name}. Import it apart, with --connector.")
    raise Unconvertible(f"It needs {needs}. A connector has one of: bearer, basic, a key in a header, OAuth 2.")


def _tool(operation: Operation, document: dict[str, Any], connector: dict[str, Any]) -> ImportedTool:
    if operation.method not in _METHODS:
        raise Unconvertible(f"The http kind does not send {operation.method}.")
    auth = connector.get("auth", {})
    arguments = arguments_of(operation, document, auth.get("name", ""))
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
    return ImportedTool(operation, item, arguments.left_out)


def _description(operation: Operation) -> str:
    summary, rest = (" ".join(text(operation.own.get(key)).split()) for key in ("summary", "description"))
    if summary and rest and not rest.startswith(summary):
        rest = sentences(summary, rest)
    words = rest or summary or text(operation.route)
    if operation.own.get("deprecated") is True:
        words = f"Deprecated. {words}"
    return words if len(words) <= _LONGEST_DESCRIPTION else words[: _LONGEST_DESCRIPTION - 1] + "…"


def _about_idempotency(document: dict[str, Any], operations: list[Operation]) -> list[str]:
    for operation in operations:
        try:
            keys = list(filter(is_idempotency_key, parameters_of(operation, document)))
        except Unconvertible:
            continue
        if keys:
            return [
                f"The document mentions the header {keys[0]['name']}. Add `idempotency_header: {keys[0]['name']}` "
                "only if the API drops repeats by it for every tool here. If it does not, a retry acts twice."
            ]
    return []
