"""An operation's parameters and body as one tool's `parameters` and `request`."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

from connectors.kinds.parts import PLACEHOLDER
from policies.engine import schemas
from policies.importing.openapi import media, numbers
from policies.importing.openapi.bodies import Body, body_of
from policies.importing.openapi.conversion import allow_null
from policies.importing.openapi.operations import Operation, mapped, slug
from policies.importing.openapi.parameters import Argument, Headers, arguments_in
from policies.importing.schemas import Unconvertible, sentences

# These would count the parameters too, or see a field's old name.
_WHOLE_OBJECT = {"minProperties", "maxProperties", "propertyNames", "patternProperties", "enum", "const"}
_NAMING_FIELDS = {"if", "not", "dependentRequired", "dependentSchemas"}
# These can refuse an object that has no fields.
_DEMANDS = ["required", "minProperties", "enum", "const", "$ref"]
_DEMANDS += ["allOf", "anyOf", "oneOf", "not", "if", "then", "else"]
# In a tool's path, the server supplies these.
_SERVER_VALUES = ("facts.", "action.")


@dataclass
class ConvertedArguments:
    request: dict[str, Any]
    parameters: dict[str, Any] = field(default_factory=dict)
    left_out: list[str] = field(default_factory=list)
    """The optional inputs that the tool lacks."""

    def set(self, key: str, name: str, value: Any) -> None:
        self.request.setdefault(key, {})[name] = value

    def rename(self, name: str, sent_name: str, place: str, schema: dict[str, Any]) -> None:
        """Says so in the description, since the API's own documentation has only the name that is sent."""
        self.set("names", name, sent_name)
        schema["description"] = sentences(schema.get("description", ""), f"Sent as `{sent_name}` in the {place}.")


def arguments_of(operation: Operation, document: dict[str, Any], headers: Headers) -> ConvertedArguments:
    result = ConvertedArguments({"method": operation.method, "path": operation.path})
    body = body_of(operation, document, result.left_out)
    arguments: dict[str, Argument] = {}
    for argument in sorted(
        arguments_in(operation, document, headers, result.left_out), key=lambda it: it.place == "header"
    ):
        arguments[_free_name(_usual_name(argument), argument.place, arguments)] = argument
    in_path = {it.name: name for name, it in arguments.items() if it.place == "path"}
    result.request["path"] = PLACEHOLDER.sub(lambda match: f"{{{in_path[match[1]]}}}", operation.path)
    fields = _place_body(body, arguments, result) if body else {}
    for name, argument in arguments.items():
        if argument.place == "header":
            result.request.setdefault("headers", []).append(name)
        elif argument.place == "query" and (body or operation.method not in ("GET", "DELETE")):
            result.request.setdefault("query", []).append(name)
        if argument.name != name:
            result.rename(name, argument.name, argument.place, argument.schema)
        if argument.style:
            result.set("styles", name, argument.style)
    result.parameters = _joined(arguments, fields, body, result)
    if accept := media.accept_of(operation, document):
        result.request["accept"] = accept
    return result


def _usual_name(argument: Argument) -> str:
    if argument.place == "header":
        return slug(argument.name).lower().replace("-", "_") or "header"
    is_misread = argument.place == "path" and argument.name.startswith(_SERVER_VALUES)
    return argument.name.replace(".", "_") if is_misread else argument.name


def _free_name(name: str, place: str, taken: Collection[str]) -> str:
    while name in taken:
        name = f"{place}_{name}"
    return name


def _place_body(body: Body, arguments: dict[str, Argument], result: ConvertedArguments) -> dict[str, Any]:
    """Returns the schema of its fields, as arguments. Where they cannot be, the body becomes one of `arguments`."""
    if body.is_form:
        result.request["body"] = "form"
    elif body.media_type != media.JSON or result.request["method"] == "DELETE":
        result.request["content_type"] = body.media_type
    if not body.is_required:
        result.request["optional_body"] = True
    if body.fields is None or not _has_room(body.fields, arguments):
        if body.is_form:
            raise Unconvertible("Its form has a rule over all its fields, which would also judge its parameters.")
        name = result.request["body_from"] = _free_name("body", "request", arguments)
        arguments[name] = Argument(name, "body", body.schema, body.is_required)
        return {}
    fields = body.fields
    own = _field_names(fields)
    if not any("properties" in part for part in schemas.parts_at(fields, ())):
        fields.setdefault("additionalProperties", True)  # Nothing describes it, so every property is let through.
    renamed = {name: _free_name(name, "body", {*own, *arguments}) for name in own if name in arguments}
    if renamed:
        fields["properties"] = {
            renamed.get(name, name): it
            for name, it in (dict.fromkeys(renamed, True) | fields.get("properties", {})).items()
        }
        fields["required"] = [renamed.get(name, name) for name in fields.get("required", ())]
    for name, new in renamed.items():
        if fields["properties"][new] is False:
            del fields["properties"][new]
        else:
            schema = fields["properties"][new] = dict(mapped(fields["properties"][new]))
            result.rename(new, name, "body", schema)
    for name, style in body.styles.items():
        if style:
            result.set("styles", renamed.get(name, name), style)
    return fields


def _field_names(fields: dict[str, Any]) -> list[str]:
    parts = schemas.parts_at(fields, ())
    return list(dict.fromkeys(name for it in parts for name in (*it.get("properties", ()), *it.get("required", ()))))


def _has_room(fields: dict[str, Any], arguments: Collection[str]) -> bool:
    """Whether one schema can judge these other arguments and the body's fields side by side."""
    if not arguments:
        return True
    parts = schemas.parts_at(fields, ())
    shared = [it for _, it in schemas.walk({"$defs": fields.get("$defs", {})})]
    if any(_WHOLE_OBJECT & part.keys() or (_is_closed(part) and any(part is it for it in shared)) for part in parts):
        return False
    return set(arguments).isdisjoint(_field_names(fields)) or not (parts[1:] or _NAMING_FIELDS & fields.keys())


def _is_closed(part: dict[str, Any]) -> bool:
    return any(part.get(keyword, True) is not True for keyword in ("additionalProperties", "unevaluatedProperties"))


def _joined(
    arguments: dict[str, Argument], fields: dict[str, Any], body: Body | None, result: ConvertedArguments
) -> dict[str, Any]:
    definitions = fields.pop("$defs", {})
    for argument in arguments.values():
        for name, definition in argument.schema.pop("$defs", {}).items():
            if definitions.setdefault(name, definition) != definition:
                raise Unconvertible(f"Two of its inputs use the recursive schema '{name}' in different ways.")
    properties = {name: argument.schema for name, argument in arguments.items()} | fields.pop("properties", {})
    whole = {"type": "object", "properties": properties} | fields | ({"$defs": definitions} if definitions else {})
    if paths := numbers.allow_text(whole):
        result.request["numbers"] = paths
    for _, schema in schemas.walk(whole):
        numbers.without_marks(schema)
    for part in filter(_is_closed, schemas.parts_at(whole, ())[1:] if arguments else ()):
        part["properties"] = part.get("properties", {}) | {name: {} for name in arguments}
    optional = [name for name, it in arguments.items() if not it.is_required]
    if body and body.is_form:
        optional += [name for name in properties if name not in (*arguments, *whole.get("required", ()))]
    properties |= {name: allow_null(properties[name]) for name in optional if properties[name] is not False}
    if result.request.get("optional_body"):
        _allow_no_body(whole, list(arguments))
    required = [name for name, it in arguments.items() if it.is_required] + whole.pop("required", [])
    return whole | ({"required": required} if required else {})


def _allow_no_body(whole: dict[str, Any], parameters: list[str]) -> None:
    """What an optional body demands counts only once an argument goes in it."""
    if not (demands := {keyword: whole.pop(keyword) for keyword in _DEMANDS if whole.get(keyword, []) != []}):
        return
    whole["if"] = {"propertyNames": {"enum": parameters}} if parameters else {"maxProperties": 0}
    whole["else"] = demands
    for name in demands.get("required", ()):
        if isinstance(schema := whole["properties"].get(name), dict):
            schema["description"] = sentences(schema.get("description", ""), "Required, unless no body is sent.")
