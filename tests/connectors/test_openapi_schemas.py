import datetime

import pydantic
import pytest

from policies.checks.schemas import schema_problems
from policies.engine import schemas
from policies.importing.schemas import Unconvertible, converted

pytestmark = pytest.mark.embedded

TEXT = {"type": "string"}


def accepts(schema, value):
    """As a tool would judge it, once closed."""
    result = converted(schema, schema)
    return schemas.validator(schemas.closed(result)).is_valid(value)


def having(**properties):
    return {"type": "object", "properties": properties}


@pytest.mark.parametrize(
    ("schema", "good", "bad"),
    [
        ({"type": "string", "nullable": True}, None, 1),
        ({"allOf": [TEXT], "nullable": True}, None, 1),
        ({"type": ["string", None]}, None, 1),
        ({"minimum": 0, "exclusiveMinimum": True}, 1, 0),
        ({"maximum": 5, "exclusiveMaximum": False}, 5, 6),
        ({"type": "integer", "format": "int32", "minimum": 1}, 1, 2**31),
        ({"type": "integer", "format": "int64", "maximum": 2**63 - 1}, 2**52, "1"),
        ({"type": "string", "format": "date"}, "2030-01-31", "soon"),
        ({"items": [TEXT], "additionalItems": False}, ["a"], ["a", "b"]),
        ({"items": [], "additionalItems": False}, [], ["a"]),
        ({"type": "integer", "format": "uint64", "minimum": 0, "maximum": 2**64 - 1}, 2**52, -1),
        ({"exclusiveMinimum": -1.7976931348623157e308, "maximum": float("inf"), "type": "number"}, -0.5, "1"),
        ({"enum": [1, 2**63 - 1]}, 1, str(2**63 - 1)),
        ({"items": {"$ref": "#it"}, "definitions": {"a": TEXT | {"$id": "#it"}}}, ["a"], [1]),
        ({"items": {"$ref": "#it"}, "$defs": {"a": TEXT | {"$anchor": "it"}}}, ["a"], [1]),
        ({"$id": "urn:a", "items": {"$ref": "urn:a#/$defs/a"}, "$defs": {"a": TEXT}}, ["a"], [1]),
        (having(a={"pattern": r"^(?!\.)[a-z.]+$"}), {"a": "a."}, {"a": ".a"}),
        ({"dependencies": {"a": ["b"]}}, {"a": 1, "b": 1}, {"a": 1}),
        (having(a={"required": True}), {"a": 1}, {}),
        (having(a=TEXT) | {"required": ["b"]}, {"b": 1}, {"b": 1, "c": 1}),
        (having(free=having()), {"free": {"any": 1}}, {"other": 1}),
        (having(), {}, {"any": 1}),
        (having(default=TEXT, nullable=TEXT), {"default": "a"}, {"default": 1}),
        ({"allOf": [having(a=having(x=TEXT)), having(a=having(y=TEXT))]}, {"a": {"x": "", "y": ""}}, {"a": {"z": ""}}),
        ({"allOf": [{"maximum": 9}, {"maximum": 5}]}, 5, 6),
        ({"allOf": [{"type": ["integer", "null"]}, {"type": ["number", "null"]}]}, 1, 1.5),
        ({"allOf": [having(a=TEXT) | {"additionalProperties": False}, having(b=TEXT)]}, {"a": ""}, {"b": ""}),
        ({"allOf": [having(a=TEXT) | {"unevaluatedProperties": False}, having(b=TEXT)]}, {"a": ""}, {"b": ""}),
        ({"$ref": "#/definitions/a", "maxLength": 1, "definitions": {"a": TEXT}}, "a", "ab"),
        (having(next={"$ref": "#"}), {"next": {"next": {"next": {}}}}, {"next": {"next": {"other": 1}}}),
    ],
)
def test_a_schema_keeps_its_meaning(schema, good, bad):
    assert accepts(schema, good)
    assert not accepts(schema, bad)


def test_a_default_is_described_and_never_sent():
    class Node(pydantic.BaseModel):
        size: int = 3
        day: datetime.date | None = None
        children: list["Node"] = []

    foreign = Node.model_json_schema()
    result = converted(foreign, foreign)
    assert schema_problems(result) == []
    assert schemas.with_defaults({"children": [{}]}, result, result) == {"children": [{}]}
    assert result["properties"]["size"] == {"type": "integer", "description": "Default: 3."}


def test_annotations_go_and_an_unchecked_format_stays_in_view():
    foreign = {"type": "string", "format": "iban", "xml": {}, "example": "a", "x-internal": True, "title": "A"}
    assert converted(foreign, {}) == {"type": "string", "x-format": "iban"}


DOUBLING = {f"n{n}": having(a={"$ref": f"#/d/n{n + 1}"}, b={"$ref": f"#/d/n{n + 1}"}) for n in range(14)}


@pytest.mark.parametrize(
    ("schema", "why"),
    [
        ({"$ref": "other.json#/a"}, "Nothing is fetched"),
        ({"$ref": "#/nowhere"}, "does not have"),
        ({"anyOf": [{"$ref": "#"}]}, "defined as itself"),
        ({"$ref": "#/d/n0", "d": DOUBLING | {"n14": TEXT}}, "too large"),
        (having(a={"pattern": "(?=a"}), "/properties/a/pattern: .*not closed"),
        ({"$dynamicRef": "#a"}, "not supported"),
        (having(a={"$id": "urn:a", "items": {"$ref": "#"}}), r"own \$id"),
        ({"minimum": 2**60}, "2\\^53"),
        ({"type": "file"}, "not valid"),
        ({"properties": []}, "must be a mapping"),
        ("string", "is a mapping"),
    ],
)
def test_what_cannot_be_kept_is_refused(schema, why):
    with pytest.raises(Unconvertible, match=why):
        converted(schema, schema)


def test_a_remote_reference_is_not_fetched(receiver):
    with pytest.raises(Unconvertible, match="outside this document"):
        converted({"$ref": f"{receiver.url}/schema.json"}, {})
    assert receiver.calls == []
