"""An operation's parameters: which can be arguments, and how each is sent."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

from connectors.kinds.http.headers import why_reserved
from connectors.kinds.parts import PLACEHOLDER
from policies.importing.openapi import media, styles
from policies.importing.openapi.conversion import schema_of
from policies.importing.openapi.operations import Operation, followed, mapped, text
from policies.importing.openapi.routes import refuse_other_routes
from policies.importing.schemas import Unconvertible, sentences

# OpenAPI has parameters with these names ignored.
_IGNORED_HEADERS = ("accept", "content-type", "authorization")


@dataclass(frozen=True)
class Headers:
    """Names, in lower case."""

    listed: Collection[str] = ()
    """By the admin, to be arguments."""
    supplied: Collection[str] = ()
    """By the connector."""
    secret: Collection[str] = ()
    """Those that the document's security schemes use."""

    def why_never(self, name: str) -> str:
        return "It carries a credential." if name.lower() in self.secret else why_reserved(name)


@dataclass
class Argument:
    name: str
    """As it is sent."""
    place: str
    schema: dict[str, Any]
    is_required: bool
    style: dict[str, Any] = field(default_factory=dict)


def parameters_of(operation: Operation, document: dict[str, Any]) -> list[dict[str, Any]]:
    """One for each placeholder in the path, and then the others."""
    in_path = PLACEHOLDER.findall(operation.path)
    found = {("path", name): {"name": name, "in": "path"} for name in in_path}
    for source in (operation.shared, operation.own):
        entries = source.get("parameters") or []
        if not isinstance(entries, list):
            raise Unconvertible("Its parameters are not a list.")
        for entry in entries:
            parameter = followed(entry, document, "A parameter")
            name, place = text(parameter.get("name")), parameter.get("in")
            if not name or place not in ("path", "query", "header", "cookie"):
                raise Unconvertible("A parameter has no name, or is not in the path, query, header or cookie.")
            is_ignored = (
                name.lower() in _IGNORED_HEADERS if place == "header" else place == "path" and name not in in_path
            )
            if not is_ignored:
                found[place, name.lower() if place == "header" else name] = parameter | {"name": name}
    return list(found.values())


def headers_in(operations: list[Operation], document: dict[str, Any]) -> list[str]:
    """The names of their header parameters, each once."""
    names: dict[str, str] = {}
    for operation in operations:
        try:
            for parameter in parameters_of(operation, document):
                if parameter["in"] == "header":
                    names.setdefault(parameter["name"].lower(), parameter["name"])
        except Unconvertible:
            continue  # That operation is reported as not converted.
    return list(names.values())


def is_idempotency_key(header: str) -> bool:
    return bool(re.search(r"idempoten", header, re.IGNORECASE))


def arguments_in(
    operation: Operation, document: dict[str, Any], headers: Headers, left_out: list[str]
) -> list[Argument]:
    """Adds the optional parameters that cannot be arguments to `left_out`."""
    arguments = []
    for parameter in parameters_of(operation, document):
        name, place = parameter["name"], parameter["in"]
        if place == "header" and name.lower() in headers.supplied:
            continue
        is_required = place == "path" or parameter.get("required") in (True, "true")
        try:
            _check_place(name, place, headers)
            schema, style = _schema_and_style(parameter, document)
        except Unconvertible as error:
            if is_required:
                raise Unconvertible(f"It requires the {place} parameter '{name}'. {error}") from None
            left_out.append(f"the {place} parameter '{name}'. {error}")
            continue
        schema.pop("readOnly", None)  # It speaks of the same schema's use in a body.
        if place == "path":
            refuse_other_routes(name, schema, operation, document)
        if description := text(parameter.get("description")):
            own = schema.get("description", "")
            schema["description"] = own if description in own else sentences(description, own)
        arguments.append(Argument(name, place, schema, is_required, style))
    return arguments


def _check_place(name: str, place: str, headers: Headers) -> None:
    if place == "cookie":
        raise Unconvertible("An argument cannot go in a cookie.")
    if place == "header" and is_idempotency_key(name):
        raise Unconvertible(f"To send it, give the connector `idempotency_header: {name}`, and import with --merge.")
    if place == "header" and (why := headers.why_never(name)):
        raise Unconvertible(why)
    if place == "header" and name.lower() not in headers.listed:
        raise Unconvertible(f"To let agents set it, import with --header {name}")


def _schema_and_style(parameter: dict[str, Any], document: dict[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    for media_type, entry in mapped(parameter.get("content")).items():
        if media.is_json(media_type):
            return schema_of(mapped(entry).get("schema", {}), document), styles.JSON
        plain = styles.narrowed(schema_of(mapped(entry).get("schema", {"type": "string"}), document), depth=0)
        if media.essence(media_type) != "text/plain" or plain is None:
            raise Unconvertible(f"It is {media_type}. Only JSON and plain text can be sent.")
        return styles.styled(plain, {}, parameter["in"])
    return styles.styled(schema_of(parameter.get("schema", {"type": "string"}), document), parameter, parameter["in"])
