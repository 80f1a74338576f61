"""An operation's body: its media type, its schema, and how a form's fields are written."""

from dataclasses import dataclass, field
from typing import Any

from policies.engine import schemas
from policies.importing.openapi import media, styles
from policies.importing.openapi.conversion import drop_property, drop_read_only, schema_of
from policies.importing.openapi.operations import Operation, followed, mapped, text
from policies.importing.schemas import Unconvertible


@dataclass
class Body:
    media_type: str
    schema: dict[str, Any]
    is_required: bool
    fields: dict[str, Any] | None
    """The schema of the objects that it may be, with no `type`. None if it is never an object."""
    styles: dict[str, dict[str, Any]] = field(default_factory=dict)

    @property
    def is_form(self) -> bool:
        return media.essence(self.media_type) == media.FORM


def body_of(operation: Operation, document: dict[str, Any], left_out: list[str]) -> Body | None:
    """Adds the optional fields that a form cannot send to `left_out`."""
    if operation.own.get("requestBody") is None:
        return None
    written = followed(operation.own["requestBody"], document, "Its body")
    if not (content := mapped(written.get("content"))):
        raise Unconvertible("Its body has no media type.")
    if not (media_type := media.best_of(content)):
        raise Unconvertible(f"Its body is {' or '.join(map(media.essence, content))}. Only JSON and forms can be sent.")
    entry = mapped(content[media_type])
    schema = schema_of(entry.get("schema", {}), document)
    drop_read_only(schema)
    fields = _object_in(dict(schema)) if _may_be_object(schema) else None
    # Some generators give every operation a body, with room for nothing.
    is_empty = {"properties": {}} | (fields or {}) == {"properties": {}, "additionalProperties": False}
    if operation.method in ("GET", "DELETE") and is_empty:
        return None
    if operation.method == "GET":
        raise Unconvertible("It has a body, and a GET is sent with none.")
    if schema.get("x-format") == "binary":
        raise Unconvertible("Its body is a file. Only JSON and forms can be sent.")
    if media.is_range(media_type):
        if not entry.get("schema") or (fields is None and schema.get("type") != "array"):
            raise Unconvertible(f"Its body is {media_type}, and its schema does not show that it is JSON.")
        media_type = media.JSON
    body = Body(media_type.strip(), schema, written.get("required") in (True, "true"), fields)
    if body.is_form:
        _fit_form(body, mapped(entry.get("encoding")), left_out)
    return body


def _object_in(body: dict[str, Any]) -> dict[str, Any]:
    body.pop("description", None)
    for keyword in ("anyOf", "oneOf"):
        if keyword in body:
            branches = body[keyword] = [it for it in body[keyword] if _may_be_object(it)]
            if len(branches) == 1 and body.keys() <= {keyword, "$defs"} and isinstance(branches[0], dict):
                del body[keyword]
                return _object_in(branches[0] | body)
    return {keyword: value for keyword, value in body.items() if keyword != "type"}


def _may_be_object(schema: schemas.Schema) -> bool:
    if isinstance(schema, bool):
        return schema
    if "object" not in (schemas.types_of([schema]) or {"array" if "items" in schema else "object"}):
        return False
    alternatives = all(any(map(_may_be_object, schema.get(keyword, [True]))) for keyword in ("anyOf", "oneOf"))
    return alternatives and schema.get("x-format") != "binary" and all(map(_may_be_object, schema.get("allOf", ())))


def _fit_form(body: Body, encodings: dict[str, Any], left_out: list[str]) -> None:
    if (form := body.fields) is None:
        raise Unconvertible("Its form is not an object, so its fields have no names.")
    if len(schemas.parts_at(form, ())) > 1 or "patternProperties" in form:
        raise Unconvertible("Its form has alternative or patterned fields.")
    styles.narrow_others(form, depth=0)
    for name, schema in list(form.get("properties", {}).items()):
        try:
            if schema is not False:
                form["properties"][name], body.styles[name] = _field(schema, mapped(encodings.get(name)))
        except Unconvertible as error:
            if name in form.get("required", ()):
                raise Unconvertible(f"It requires the form field '{name}'. {error}") from None
            left_out.append(f"the form field '{name}'. {error}")
            drop_property(form, name)


def _field(schema: schemas.Schema, encoding: dict[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """With no style, a field goes by its media type: by default JSON for an object, and text for the rest."""
    schema = {} if schema is True else schema
    if not encoding.keys() & {"style", "explode", "allowReserved"}:
        media_type = text(encoding.get("contentType")).partition(",")[0]
        if media.is_json(media_type) or (not media_type and _is_object(schema)):
            return schema, styles.JSON
        if not media_type and _is_object(mapped(schema.get("items"))):
            return schema, {}  # The name is repeated, each time with JSON.
        if media_type and media.essence(media_type) != "text/plain":
            raise Unconvertible(f"It is {media_type}. Only JSON and plain text can be sent.")
    return styles.styled(schema, encoding, "query")


def _is_object(schema: dict[str, Any]) -> bool:
    parts = schemas.parts_at(schema, ())
    types = schemas.types_of(parts) - {"null"}
    return types == {"object"} or (not types and any("properties" in part for part in parts))
