"""Tools as model providers accept them, and calls that use the offered names."""

import json
import re

import pytest

from policies.engine import schemas
from policies.versions import current_policy
from secondkey.api.offers.names import ArgumentNames, tool_names
from secondkey.api.offers.schemas import offered_schema
from secondkey.api.offers.tools import offers_to

pytestmark = pytest.mark.embedded

TEXT, NUMBER = {"type": "string"}, {"type": "number"}
CARD = {"properties": {"kind": {"const": "card"}, "card-no": TEXT}, "required": ["kind", "card-no"]}
BANK = {"properties": {"kind": {"const": "bank"}, "iban": TEXT, "bic": TEXT}, "required": ["kind", "iban"]}
TREE = {"type": "object", "properties": {"$ref": TEXT, "sub-trees": {"items": {"$ref": "#/$defs/tree"}}}}
DEEP_TREE = {"sub-trees": [{"sub-trees": [{"sub-trees": [{"$ref": "a"}]}]}]}
REFUSED = {"$ref", "$defs", "oneOf", "allOf", "not", "if", "then", "const", "prefixItems", "unevaluatedProperties"}


def renamed(value, names):
    if isinstance(value, dict):
        return {names.offered.get(key, key): renamed(item, names) for key, item in value.items()}
    return [renamed(item, names) for item in value] if isinstance(value, list) else value


def offered(parameters):
    """It must keep every provider's rules."""
    root = schemas.closed(parameters)
    names = ArgumentNames(root)
    schema, notes = offered_schema(root, names)
    assert schema["type"] == "object"
    assert {"type", "properties"} <= schema.keys() <= {"type", "properties", "required", "additionalProperties"}
    for _, part in schemas.walk(schema):
        properties = part.get("properties", {})
        assert not part.keys() & REFUSED
        assert isinstance(part.get("type", ""), str)
        assert part.get("type") != "array" or isinstance(part["items"], dict)
        assert all(re.fullmatch("[A-Za-z_][A-Za-z0-9_]{0,63}", name) for name in properties)
        assert all(isinstance(it, dict) for it in (*properties.values(), *part.get("anyOf", ())))
        assert all(it and isinstance(it, str) for it in part.get("enum", ["x"]) or [""])
        assert set(part.get("required", ())) <= properties.keys()
    return schema, notes, names


@pytest.mark.parametrize(
    ("parameters", "valid", "told"),
    [
        ({"oneOf": [CARD, BANK]}, {"kind": "card", "card-no": "4"}, '(kind = \\"bank\\", iban, bic?)'),
        (
            {"properties": {"a": TEXT, "b": TEXT}, "anyOf": [{"required": ["a"]}, {"required": ["b"]}]},
            {"b": ""},
            "(a) or",
        ),
        (
            {"allOf": [{"oneOf": [CARD, BANK]}, {"anyOf": [{"properties": {"n": NUMBER}}, True]}]},
            {"kind": "bank", "iban": "", "n": 1},
            "iban",
        ),
        ({"$ref": "#/$defs/card", "$defs": {"card": CARD}}, {"kind": "card", "card-no": "4"}, "Also called"),
        ({"properties": {"to": {"oneOf": [CARD, BANK]}}}, {"to": {"kind": "card", "card-no": "4"}}, "anyOf"),
        (
            {"properties": {"a": TEXT}, "if": {"required": ["a"]}, "then": {"properties": {"b": TEXT}}},
            {"a": "", "b": ""},
            "then",
        ),
        ({"properties": {"a": TEXT}, "not": {"required": ["b"]}, "enum": [{"a": "x"}]}, {"a": "x"}, "Must not fit"),
        ({"properties": {"a": True, "b": False, "c": {"type": "array"}, "d": {"items": True}}}, {"a": 1, "c": [1]}, ""),
        (
            {"properties": {"at": {"type": "array", "prefixItems": [NUMBER, TEXT], "items": False}}},
            {"at": [1, ""]},
            "in order",
        ),
        (
            {"properties": {"a": {"type": ["array", "null"]}, "b": {"enum": ["x", 2, None]}}},
            {"a": None, "b": 2},
            "One of: 2",
        ),
        (
            {"properties": {"tree": {"$ref": "#/$defs/tree"}}, "$defs": {"tree": TREE}},
            {"tree": DEEP_TREE},
            "not repeated",
        ),
        (
            {"properties": {"a-b": TEXT, "next": {"$ref": "#"}}},
            {"next": {"next": {"next": {"a-b": ""}}}},
            "not repeated",
        ),
        ({"properties": {"a": TEXT}, "patternProperties": {"^x": NUMBER}}, {"x1": 1}, "matches ^x"),
        (
            {"properties": {"by_id": {"additionalProperties": CARD}}},
            {"by_id": {"card_no": {"kind": "card", "card-no": ""}}},
            "",
        ),
        ({"properties": {"a": {"pattern": r"^\p{L}$"}, "n": {"maximum": 2**63}}}, {"a": "é"}, "Must match"),
        ({"required": ["é"]}, {"é": 1}, ""),
        ({"if": CARD, "else": BANK}, {"kind": "card", "card-no": "4"}, "else"),
        ({"properties": {"a": True}, "allOf": [{"properties": {"a": TEXT}}]}, {"a": ""}, ""),
        ({"properties": {"a-b": TEXT}, "examples": [{"a-b": "", "a_b": ""}]}, {"a-b": ""}, ""),
        ({"properties": {"a": {"type": ["string", "integer"], "enum": [1]}}}, {"a": 1}, "One of: 1"),
    ],
    ids=range(20),
)
def test_an_offer_accepts_what_the_tool_does_and_tells_what_it_lost(parameters, valid, told):
    schema, notes, names = offered(parameters)
    as_offered = renamed(valid, names)
    assert schemas.validator(schemas.closed(parameters)).is_valid(valid)
    assert schemas.validator(schema).is_valid(as_offered)
    assert names.to_true(as_offered) == names.to_true(valid) == valid
    assert told in json.dumps([schema, notes])


def test_references_that_multiply_are_followed_only_so_far():
    definitions = {f"d{n}": {"properties": {it: {"$ref": f"#/$defs/d{n + 1}"} for it in "abcd"}} for n in range(30)}
    schema, _, _ = offered({"$ref": "#/$defs/d0", "$defs": definitions | {"d30": TEXT}})
    assert "properties" in schema["properties"]["a"]
    assert len(json.dumps(schema)) < 100_000


def test_options_that_multiply_are_offered_only_so_far():
    deep = TEXT
    for _ in range(25):
        deep = {"items": deep, "anyOf": [{"minItems": 1}, {"maxItems": 5}]}
    wide = {"enum": [f"v{n}" for n in range(300)], "anyOf": [{"minLength": n} for n in range(300)]}
    for hostile in (deep, wide):
        schema, _, _ = offered({"properties": {"a": hostile, "b": TEXT | {"description": "Kept."}}})
        assert schema["properties"]["b"] == TEXT | {"description": "Kept."}
        assert len(json.dumps(schema)) < 100_000


def test_names_that_fit_are_kept_and_no_two_are_the_same():
    plain = {"DateSent": "DateSent", "DateSent<": "DateSent_lt", "$top": "top", "endereço": "endereco", "3d": "_3d"}
    odd = ["a_b", "a.b", "a-b", "名", "姓", "", "x" * 65, "x" * 66, "secondkey-reason"]
    schema, _, names = offered({"properties": dict.fromkeys([*plain, *odd], TEXT)})
    assert list(schema["properties"])[:6] == [*plain.values(), "a_b"]
    assert (len(schema["properties"]), names.reason in schema["properties"]) == (14, False)
    assert names.reason == "secondkey_reason"
    assert ArgumentNames({"allOf": [{"required": ["secondkey_reason"]}]}).reason == "secondkey_reason_"

    true = ["a-b", "files.read", "a_b", "a.b", "1" * 64, "secondkey.wait"]
    true.append(tool_names(true)["a.b"])
    names = list(map(tool_names(true).get, true))
    assert (names[:3], names[-1], len({*names, "secondkey_wait"})) == (["a-b", "files_read", "a_b"], true[-1], 8)
    assert all(re.fullmatch("[A-Za-z_][A-Za-z0-9_-]{0,63}", name) for name in names)


def test_a_proposal_as_offered_is_judged_by_its_true_names_and_schema(world, bot):
    request = {"method": "POST", "path": "/pay"}
    world.add(
        "tools",
        name="pay.out",
        connector="shop",
        parameters={"properties": {"$n": NUMBER, "by": {"enum": ["$n"]}}, "allOf": [CARD]},
        request=request,
    )
    world.grant("bot", "pay.out")
    (tool,) = (it for it in bot.get("/api/v1/tools?offers=true").json()["results"] if it["name"] == "pay.out")
    assert (tool["offer"]["name"], tool["parameters"]["allOf"]) == ("pay_out", [CARD])
    assert offers_to(current_policy(), "bot") is offers_to(current_policy(), "bot")

    def send(**arguments):
        return bot.post("/api/v1/actions", {"tool": "pay.out", "arguments": arguments, "as_offered": True}).json()

    assert send(kind="card", card_no="4", n=1)["arguments"] == {"kind": "card", "card-no": "4", "$n": 1}
    refused = send(kind="card")
    assert refused["errors"][0]["pointer"] == "/arguments/card_no"
    assert "card-no" not in json.dumps(refused)
    assert '"$n"' in send(kind="card", card_no="4", by="x")["detail"]  # A value is not a name.
    assert "given twice" in send(**{"kind": "card", "card_no": "4", "card-no": "5"})["detail"]
    assert bot.send("pay.out", {"kind": "card", "card_no": "4"}).status_code == 422
