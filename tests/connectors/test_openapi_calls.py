"""Imported tools, called through their validation and the http kind. openapi-core reads what it can of the calls."""

import json
from pathlib import Path

import pytest

from benchmarks import openapi
from policies.engine.proposals import InvalidArguments, freeze
from policies.importing.openapi.reading import read_document
from tests.connectors.test_openapi import FORM, LIST, TEXT, body, document, having, parameter
from tests.harness.receiver import Receiver

pytestmark = pytest.mark.embedded

KENNEL = Path(__file__).parent / "kennel.yaml"
LONG, WHOLE = "9223372036854775807", {"type": "integer"}


@pytest.fixture(scope="module")
def server():
    server = Receiver()
    yield server
    server.close()


@pytest.fixture(scope="module")
def kennel(server):
    content = read_document(KENNEL)
    return content, openapi.tools_of(content, server.url)


@pytest.fixture
def fake(server, kennel):
    yield openapi.Fake(kennel[0], server)
    server.reset()


@pytest.fixture
def tools(kennel):
    return kennel[1]


def frozen(tool, arguments):
    return freeze(tool, agent=openapi.AGENT, arguments=arguments, reason="").arguments


def accepts(tool, arguments):
    try:
        return frozen(tool, arguments) is not None
    except InvalidArguments:
        return False


@pytest.fixture
def tool_for(server):
    def tool_for(operation, route="post /a", **more):
        method, path = route.split()
        content = document({path: {method: {"operationId": "act", **operation}}}, **more)
        return openapi.tools_of(content, server.url)["act"]

    return tool_for


def sent(server, tool, arguments):
    openapi.perform(tool, frozen(tool, arguments))
    return server.calls.pop()


def test_every_operation_is_valid_by_its_document_and_arrives_as_given(fake, tools):
    assert len(tools) == 11
    assert [result for result in openapi.check(fake, tools) if result[2]] == []


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("cancel", {"id": 1, "if_match": "wrong"}),
        ("cancel", {"id": 1, "if_match": "v1", "notify": True}),
        ("move", {"id": 1, "body_id": True, "rate": "100.00000000001"}),
        ("move", {"id": 1, "body_id": True, "amount": f"-{LONG}"}),
        ("tag", {"id": 1, "body": {"a": 1}}),
        ("label", {"id": 1, "body": {}}),
        ("search", {"ids": [1], "state": "ajar"}),
        ("pay", {"by": "cash"}),
        ("pay", {"iban": "x"}),
    ],
)
def test_what_the_fake_refuses_is_refused_beforehand(fake, tools, name, arguments):
    assert openapi.fault_in(fake, tools[name], arguments).startswith("Both refused it")
    assert fake.read.errors


def test_the_check_sees_a_value_that_changed(fake, tools):
    assert openapi.fault_in(fake, tools["tag"], {"id": LONG, "body": [LONG]}) == ""
    assert fake.changed(tools["tag"], {"id": LONG[:-1] + "6", "body": [LONG, 1]}) == ["id", "body"]


def test_names_media_types_and_digits_are_the_documents(server, tools):
    arguments = {"id": LONG, "query_id": "q", "body_id": True, "note": None, "lines": [{"price": f"0.{LONG}"}]}
    call = sent(server, tools["move"], arguments)
    assert call.path == f"/jobs/{LONG}.json?id=q"
    assert json.loads(call.body, parse_float=lambda it: (it,)) == {
        "id": True,
        "note": None,
        "lines": [{"price": (f"0.{LONG}",)}],
    }
    assert call.headers["Content-Type"] == "application/merge-patch+json; charset=utf-8"
    assert call.headers["Accept"] == "application/vnd.api+json"
    assert "give it as text" in tools["move"].spec.parameters["properties"]["id"]["description"]
    assert "Sent as `id` in the body." in tools["move"].spec.parameters["properties"]["body_id"]["description"]


def test_null_and_an_optional_body_are_left_out(server, tools):
    for name, arguments, path, content in (
        ("cancel", {"id": 1, "if_match": "v1", "x_tags": None}, "/jobs/1:cancel", b""),
        ("rename", {"id": 1}, "/jobs/1/tags", b""),
        ("rename", {"id": 1, "body": None}, "/jobs/1/tags", b""),
        ("search", {"ids": [1], "state": None, "filter": None, "where": None}, "/jobs/among/1", b""),
        ("bill", {"amount": 1, "note": None, "packed": None}, "/bills", b"amount=1"),
    ):
        assert tools[name].validator.is_valid(arguments)
        call = sent(server, tools[name], arguments)
        assert (call.path, call.body, call.headers["X-Tags"]) == (path, content, None)
    assert not accepts(tools["bill"], {"amount": None})


PAIR = having(a=WHOLE, b=TEXT)
ITEMS = {"type": "array", "items": having(price=TEXT)}


@pytest.mark.parametrize(
    ("place", "schema", "how", "value", "target"),
    [
        ("path", TEXT, {"style": "label"}, "x", "/a/.x"),
        ("path", LIST, {"style": "matrix", "explode": True}, ["x", "y"], "/a/;v=x;v=y"),
        ("path", PAIR, {"explode": True}, {"a": 1, "b": "x"}, "/a/a=1,b=x"),
        ("path", {"type": "boolean"}, {}, True, "/a/true"),
        ("path", {"type": "number"}, {}, 1.5, "/a/1.5"),
        ("query", LIST, {"style": "spaceDelimited"}, ["x", "y"], "/a?v=x%20y"),
        ("query", LIST, {"style": "pipeDelimited", "explode": True}, ["x", "y"], "/a?v=x&v=y"),
        ("query", PAIR, {}, {"a": 1, "b": "x"}, "/a?a=1&b=x"),
        ("query", ITEMS, {"style": "deepObject"}, [{"price": "x"}], "/a?v%5B0%5D%5Bprice%5D=x"),
        ("query", {"anyOf": [PAIR, WHOLE]}, {"style": "deepObject"}, 5, "/a?v=5"),
        ("query", {"anyOf": [PAIR, WHOLE]}, {"style": "deepObject"}, {"a": 5}, "/a?v%5Ba%5D=5"),
        ("query", {"type": ["array", "string", "null"], "items": TEXT}, {"explode": False}, ["x", "y"], "/a?v=x,y"),
        ("query", {"anyOf": [WHOLE | {"format": "int64"}, {"type": "null"}]}, {}, LONG, f"/a?v={LONG}"),
        ("query", TEXT | {"pattern": r"/^\d$/"}, {}, "1", "/a?v=1"),
    ],
)
def test_styles_that_the_library_cannot_read(server, tool_for, place, schema, how, value, target):
    route = "get /a/{v}" if place == "path" else "get /a"
    tool = tool_for({"parameters": [parameter("v", place, schema, **how)]}, route, openapi="3.1.0")
    assert sent(server, tool, {"v": value}).path == target


def test_a_forms_object_is_json_by_default(server, tool_for):
    tool = tool_for(body(having(one=PAIR), FORM))
    assert sent(server, tool, {"one": {"a": 1}}).body == b"one=%7B%22a%22%3A1%7D"


def test_a_document_cannot_ask_for_the_servers_values(server, tool_for):
    assert sent(server, tool_for({}, "post /a/{action.id}"), {"action_id": "7"}).path == "/a/7"


def test_an_argument_cannot_spell_another_route(server):
    paths = {path: {"post": {}} for path in ("/a/{x}/{id}", "/a/{y}/{job}:cancel", "/a/{x}/all.json", "/b/{x}/other")}
    tool = openapi.tools_of(document(paths | {"/a/{x}/new": {"get": {}}}), server.url)["post_a_x_id"]
    values = ("7:cancel", "7:CANCEL", "all.json", "7:cancelled", "all-json", "other", "new")
    assert [it for it in values if not accepts(tool, {"x": "1", "id": it})] == ["7:cancel", "7:CANCEL", "all.json"]


def test_text_that_the_document_allows_stays_text(server, tool_for):
    either = {"oneOf": [having("a", a=TEXT, v=TEXT), having("b", b=TEXT, v={"type": "number"})]}
    tool = tool_for(
        body(having(one=either, count=WHOLE, user_id=WHOLE, page=WHOLE | {"format": "int64", "maximum": 9}))
    )
    assert tool.spec.request["numbers"] == ["user_id"]
    assert sent(server, tool, {"one": {"a": "", "v": "1.50"}}).json == {"one": {"a": "", "v": "1.50"}}


def test_an_optional_body_with_alternatives_or_a_parameters_name(server, tool_for):
    shapes = {"oneOf": [having(name, **{name: TEXT}) for name in ("card", "iban")]}
    tool = tool_for(body(shapes), "post /a/{id}")
    assert [accepts(tool, {"id": "1", **it}) for it in ({}, {"card": ""}, {"card": "", "iban": ""})] == [
        True,
        True,
        False,
    ]
    assert sent(server, tool_for(body(shapes), "post /a/{card}"), {"card": "1", "body": {"card": "2"}}).json == {
        "card": "2"
    }


def test_a_value_is_not_refused_for_also_fitting_a_looser_alternative(tool_for):
    tool = tool_for(body(having(discount={"oneOf": [having(dates=LIST), having("rate", rate=TEXT)]})))
    assert [accepts(tool, {"discount": it}) for it in ({"dates": []}, {"rate": "1"}, {"rate": 1})] == [
        True,
        True,
        False,
    ]


def test_a_discriminator_selects_one_schema(tools):
    for name, arguments, is_valid in (
        ("pay", {"by": "card", "last4": "1"}, True),
        ("pay", {"by": "Bank", "iban": "x"}, True),
        ("pay", {"by": "card", "iban": "x"}, False),
        ("board", {"kind": "Cat", "name": "a", "lives": 9}, True),
        ("board", {"kind": "Dog", "tricks": []}, True),
        ("board", {"kind": "Pet"}, True),
        ("board", {"kind": "Cat"}, False),
        ("board", {"kind": "Dog", "lives": 9}, False),
        ("board_dog", {"kind": "Cat"}, False),
    ):
        assert accepts(tools[name], arguments) == is_valid, arguments


def ref(name):
    return {"$ref": f"#/components/schemas/{name}"}


@pytest.mark.parametrize(
    ("base", "cat_kind"),
    [
        ({"discriminator": {"propertyName": "kind", "mapping": {"c": "Cat", "d": "Dog"}}}, TEXT),
        ({"discriminator": {"propertyName": "kind"}, "anyOf": [ref("Cat"), ref("Dog")]}, {"enum": ["c"]}),
        ({"discriminator": {"propertyName": "kind", "mapping": {"c": "Cat"}}, "oneOf": [ref("Cat"), ref("Dog")]}, TEXT),
    ],
)
def test_subtypes_may_be_listed_by_their_base_and_hold_it(tool_for, base, cat_kind):
    schemas = {
        "Pet": having(kind=TEXT, friend=ref("Pet")) | base,
        "Cat": {"allOf": [ref("Pet"), having("lives", lives=WHOLE, kind=cat_kind)]},
        "Dog": {"allOf": [ref("Pet")]},
    }
    tool, cat = tool_for(body(having(pet=ref("Pet"))), components={"schemas": schemas}), {"kind": "c", "lives": 9}
    assert accepts(tool, {"pet": cat | {"friend": cat | {"friend": cat}}})
    for wrong in ({"kind": "c"}, {"kind": "x"}, {"lives": 9}, cat | {"other": 1}):
        assert not accepts(tool, {"pet": wrong})
        assert not accepts(tool, {"pet": cat | {"friend": wrong}})
