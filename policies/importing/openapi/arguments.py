"""An operation's parameters and body as one tool's `parameters` and `request`."""

import re
from dataclasses import dataclass, field
from typing import Any

from connectors.kinds.parts import PLACEHOLDER
from policies.engine import schemas
from policies.importing.openapi.flat import PATH_TYPES, SCALARS, narrowed, repeats_lists
from policies.importing.openapi.operations import Operation, followed, mapped, text
from policies.importing.schemas import Unconvertible, converted, sentences

_MEDIA = {"application/json": "json", "application/*": "json", "*/*": "json"}
_MEDIA |= {"application/x-www-form-urlencoded": "form"}
# OpenAPI has parameters with these names ignored.
_RESERVED_HEADERS = ("accept", "content-type", "authorization")
_WHOLE_OBJECT = ("minProperties", "maxProperties", "propertyNames", "patternProperties", "enum", "const")
_NOT_FLAT = "cannot be sent as plain name=value pairs"


@dataclass
class ConvertedArguments:
    request: dict[str, Any]
    parameters: dict[str, Any] = field(default_factory=dict)
    left_out: list[str] = field(default_factory=list)
    """The optional inputs that the tool lacks."""


def parameters_of(operation: Operation, document: dict[str, Any]) -> list[dict[str, Any]]:
    found = {}
    for source in (operation.shared, operation.own):
        entries = source.get("parameters") or []
        if not isinstance(entries, list):
            raise Unconvertible("Its parameters are not a list.")
        for entry in entries:
            parameter = followed(entry, document, "A parameter")
            name, location = text(parameter.get("name")), parameter.get("in")
            if not name or location not in ("path", "query", "header", "cookie"):
                raise Unconvertible("A parameter has no name, or is not in the path, query, header or cookie.")
            found[location, name.lower() if location == "header" else name] = parameter | {"name": name}
    return list(found.values())


def is_idempotency_key(parameter: dict[str, Any]) -> bool:
    return parameter["in"] == "header" and bool(re.search(r"idempoten", parameter["name"], re.IGNORECASE))


def arguments_of(operation: Operation, document: dict[str, Any], auth_header: str) -> ConvertedArguments:
    result = ConvertedArguments({"method": operation.method, "path": operation.path})
    whole = _body(operation, document, result)
    # Of a body that nothing describes, every property is let through.
    if whole is not None and not any("properties" in part for part in schemas.parts_at(whole, ())):
        whole.setdefault("additionalProperties", True)
    whole = whole or {}
    taken = {name for part in schemas.parts_at(whole, ()) for name in part.get("properties", ())}
    taken |= set(whole.get("required", ()))
    in_path = PLACEHOLDER.findall(operation.path)
    declared = [it for it in parameters_of(operation, document) if it["in"] != "path" or it["name"] in in_path]
    described = {it["name"] for it in declared if it["in"] == "path"}
    declared += [{"name": name, "in": "path"} for name in dict.fromkeys(in_path) if name not in described]
    properties, required = {}, []
    for parameter in declared:
        name, location = parameter["name"], parameter["in"]
        if location == "header" and name.lower() in (*_RESERVED_HEADERS, auth_header.lower()):
            continue
        is_required = location == "path" or parameter.get("required") in (True, "true")
        if location in ("path", "query") and name in taken:
            raise Unconvertible(f"The name '{name}' is used in two places, and an argument goes to only one.")
        try:
            properties[name] = _parameter(parameter, document)
        except Unconvertible as error:
            if is_required:
                raise Unconvertible(f"It requires the {location} parameter '{name}'. {error}") from None
            result.left_out.append(f"the {location} parameter '{name}'. {error}")
            continue
        taken.add(name)
        if is_required:
            required.append(name)
        if location == "query" and operation.method not in ("GET", "DELETE"):
            result.request.setdefault("query", []).append(name)
    if properties:
        _allow_parameters(whole, list(properties))
    required += whole.pop("required", [])
    result.parameters = {"type": "object", "properties": properties | whole.pop("properties", {})}
    result.parameters |= ({"required": required} if required else {}) | whole
    return result


def _parameter(parameter: dict[str, Any], document: dict[str, Any]) -> dict[str, Any]:
    if parameter["in"] in ("header", "cookie"):
        raise Unconvertible("An argument cannot go in a header or a cookie.")
    if "content" in parameter:
        raise Unconvertible(f"It has a media type, so it {_NOT_FLAT}.")
    in_path = parameter["in"] == "path"
    styles = ("simple",) if in_path else ("form", "spaceDelimited", "pipeDelimited")
    if (style := parameter.get("style", styles[0])) not in styles:
        raise Unconvertible(f"Its style, {text(style)}, cannot be sent.")
    schema = converted(parameter.get("schema", {"type": "string"}), document)
    flat = narrowed(schema, PATH_TYPES if in_path else SCALARS, lists=not in_path and repeats_lists(parameter))
    if flat is None or "$defs" in flat:
        raise Unconvertible("Only text or a whole number can go in a path." if in_path else f"It {_NOT_FLAT}.")
    if description := text(parameter.get("description")):
        own = flat.get("description", "")
        flat["description"] = own if description in own else sentences(description, own)
    return flat


def _body(operation: Operation, document: dict[str, Any], result: ConvertedArguments) -> dict[str, Any] | None:
    if operation.own.get("requestBody") is None:
        return None
    content = mapped(followed(operation.own["requestBody"], document, "Its body").get("content"))
    if not content:
        raise Unconvertible("Its body has no media type.")
    media = {name.partition(";")[0].strip().lower(): mapped(value) for name, value in content.items()}
    if (kind := next((name for name in _MEDIA if name in media), None)) is None:
        raise Unconvertible(f"Its body is {' or '.join(media)}. Only application/json and plain forms can be sent.")
    if "*" in kind and not media[kind].get("schema"):
        raise Unconvertible(f"Its body is {kind}, with no schema.")
    body = _object_in(converted(media[kind].get("schema", {}), document))
    if operation.method in ("GET", "DELETE"):
        # Some generators give every operation a body, with room for nothing.
        if {"properties": {}} | body == {"properties": {}, "additionalProperties": False}:
            return None
        raise Unconvertible(f"It has a body, and a {operation.method} is sent with none.")
    _drop_read_only(body)
    if _MEDIA[kind] == "form":
        result.request["body"] = "form"
        _fit_form(body, mapped(media[kind].get("encoding")), result)
    return body


def _object_in(body: dict[str, Any]) -> dict[str, Any]:
    body.pop("description", None)
    for keyword in ("anyOf", "oneOf"):
        if keyword in body and (branches := [it for it in body[keyword] if _may_be_object(it)]):
            body[keyword] = branches
            if len(branches) == 1 and body.keys() <= {keyword, "$defs"} and isinstance(branches[0], dict):
                del body[keyword]
                return _object_in(branches[0] | body)
    if not _may_be_object(body):
        raise Unconvertible("Its body is not an object, and a tool's arguments are one.")
    return {keyword: value for keyword, value in body.items() if keyword != "type"}


def _may_be_object(schema: schemas.Schema) -> bool:
    if isinstance(schema, bool):
        return schema
    if "object" not in (schemas.types_of([schema]) or {"array" if "items" in schema else "object"}):
        return False
    alternatives = all(any(map(_may_be_object, schema.get(keyword, [True]))) for keyword in ("anyOf", "oneOf"))
    return alternatives and schema.get("x-format") != "binary" and all(map(_may_be_object, schema.get("allOf", ())))


def _drop_read_only(body: dict[str, Any]) -> None:
    """Such a property belongs to replies, even where it is required."""
    for _, schema in schemas.walk(body):
        properties = schema.get("properties", {})
        for name in [name for name, inner in properties.items() if mapped(inner).get("readOnly")]:
            del properties[name]
            if schema.get("additionalProperties", False) is not False:
                properties[name] = False
            if name in schema.get("required", ()):
                schema["required"].remove(name)


def _fit_form(body: dict[str, Any], encodings: dict[str, Any], result: ConvertedArguments) -> None:
    parts = schemas.parts_at(body, ())
    if len(parts) > 1 or "patternProperties" in body:
        raise Unconvertible("Its form has alternative or patterned fields.")
    if not body.get("properties") or body.get("additionalProperties", False) is not False:
        others = narrowed(body.get("additionalProperties", True), SCALARS, lists=False)
        body["additionalProperties"] = others or False
    for name, schema in list(body.get("properties", {}).items()):
        encoding = mapped(encodings.get(name))
        is_text = encoding.get("contentType", "text/plain") == "text/plain"
        if is_text and (flat := narrowed(schema, SCALARS, lists=repeats_lists(encoding))):
            body["properties"][name] = flat
        elif name in body.get("required", ()):
            raise Unconvertible(f"It requires the form field '{name}', which {_NOT_FLAT}.")
        elif schema is not False:
            result.left_out.append(f"the form field '{name}'. It {_NOT_FLAT}.")
            del body["properties"][name]
            if body.get("additionalProperties"):
                body["properties"][name] = False


def _allow_parameters(body: dict[str, Any], names: list[str]) -> None:
    """The body's schema now judges the arguments of the path and the query too, and must not count them."""
    parts = schemas.parts_at(body, ())
    for part in parts:
        if keyword := next((keyword for keyword in _WHOLE_OBJECT if keyword in part), None):
            raise Unconvertible(f"Its body's '{keyword}' would also apply to the arguments of the path and query.")
    for part in parts[1:]:
        if any(part.get(keyword, True) is not True for keyword in ("additionalProperties", "unevaluatedProperties")):
            if any(part is it for _, it in schemas.walk({"$defs": body.get("$defs", {})})):
                raise Unconvertible("Its body is recursive, and leaves no room for the path's and query's arguments.")
            part["properties"] = part.get("properties", {}) | {name: {} for name in names}
