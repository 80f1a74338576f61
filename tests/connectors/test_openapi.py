import json
from importlib.resources import files

import pytest
from ruamel.yaml import YAML

from core.errors import Refusal
from policies.importing.openapi.survey import survey
from secondkey.cli.arguments import build_parser
from secondkey.cli.importing import openapi
from secondkey.cli.policy import apply

pytestmark = pytest.mark.embedded

TEXT = {"type": "string"}
FORM = "application/x-www-form-urlencoded"


def having(*required, **properties):
    return {"type": "object", "properties": properties, "required": list(required)}


def body(schema, media="application/json", **more):
    return {"requestBody": {"content": {media: {"schema": schema, **more}}}}


def parameter(name, place="query", schema=TEXT, **more):
    return {"name": name, "in": place, "schema": schema, **more}


def needs(*arguments, **more):
    return {"parameters": [parameter(*arguments, required=True, **more)]}


def document(paths, **more):
    top = {"openapi": "3.0.3", "info": {"title": "Sample Shop"}, "servers": [{"url": "https://shop.example/v1/"}]}
    return top | {"paths": {"/ping": {"get": {"operationId": "ping"}}} | paths} | more


class Printed:
    def __init__(self, captured):
        self.text, self.notes = captured

    @property
    def policy(self):
        return YAML(typ="safe", pure=True).load(self.text)

    @property
    def tools(self):
        return {tool["name"]: tool for tool in self.policy["tools"]}


@pytest.fixture
def run(tmp_path, capsys):
    def run(content, *flags):
        path = tmp_path / "api"
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        capsys.readouterr()
        openapi(build_parser().parse_args(["openapi", "import", str(path), *flags]))
        return Printed(capsys.readouterr())

    return run


@pytest.fixture
def call(world, bot, receiver, run):
    """Imports a document whose operation `act` is then called. Returns the request that arrives."""

    def call(content, arguments):
        world.apply(run(content, "--base-url", f"{receiver.url}/v1").text)
        if "security" in content:
            world.set_credential("sample-shop", "sample-key")
        world.add("rules", name="acts-are-free", tools=["act"], outcome="allow")
        world.grant("bot", "act")
        action = bot.propose("act", arguments)
        world.work()
        assert bot.status(action) == "succeeded"
        return receiver.calls[-1]

    return call


def test_our_own_document_is_applied(world, client, run):
    printed = run(client.get("/api/v1/schema").content, "--base-url", "https://secondkey.example")
    assert len(world.apply(printed.text).changes) == len(printed.tools) + 1 > 5
    assert printed.policy["connectors"][0]["auth"] == {"type": "bearer"}
    assert printed.policy.keys() == {"version", "connectors", "tools"}


@pytest.mark.slow
def test_the_document_of_another_project_is_applied(world, run):
    content = (files("allauth") / "headless/spec/doc/openapi.yaml").read_bytes()
    printed = run(content, "--base-url", "https://accounts.example")
    assert len(world.apply(printed.text).changes) == len(printed.tools) + 1 > 20
    login = next(it for it in printed.tools.values() if it["request"]["path"].endswith("/auth/login"))
    assert "password" in login["parameters"]["required"]


def test_a_tool_calls_as_the_document_says(call, bot):
    order = having("id", "note", id=TEXT | {"readOnly": True}, note=TEXT, state=TEXT | {"default": "new"})
    components = {
        "parameters": {"Id": parameter("id", "path", required=True)},
        "requestBodies": {"Order": body({"allOf": [{"$ref": "#/components/schemas/Order"}]})["requestBody"]},
        "schemas": {"Order": order},
        "securitySchemes": {"key": {"type": "apiKey", "in": "header", "name": "X-Key"}},
    }
    operation = {
        "operationId": "act",
        "parameters": [
            parameter("tag", schema={"type": "array", "items": TEXT}),
            *needs("x-key", "header")["parameters"],
        ],
        "requestBody": {"$ref": "#/components/requestBodies/Order"},
    }
    paths = {"/orders/{id}": {"parameters": [{"$ref": "#/components/parameters/Id"}], "patch": operation}}
    content = document(paths, components=components, security=[{"key": []}])
    sent = call(content, {"id": "a b", "tag": ["x", "y"], "note": "é"})
    assert (sent.method, sent.path, sent.json) == ("PATCH", "/v1/orders/a%20b?tag=x&tag=y", {"note": "é"})
    assert sent.headers["X-Key"] == "sample-key"
    assert bot.send("act", {"id": "1", "note": "", "other": 1}).status_code == 422


def test_a_form_is_sent_as_one_and_takes_only_what_a_form_can_say(call, bot):
    form = having("amount", amount={"type": "integer"}, note=TEXT | {"nullable": True}, extra={"items": LIST})
    sent = call(
        document({"/refunds": {"post": {"operationId": "act", **body(form, FORM)}}}), {"amount": 5, "note": "&"}
    )
    assert (sent.headers["Content-Type"], sent.body) == (FORM, b"amount=5&note=%26")
    assert bot.send("act", {"amount": 5, "extra": [["a"]]}).status_code == 422


def test_closed_alternatives_leave_room_for_the_path(call):
    shapes = [having(name, **{name: TEXT}) | {"additionalProperties": False} for name in ("card", "iban")]
    operation = {"operationId": "act", **body({"oneOf": shapes})}
    sent = call(document({"/people/{id}": {"put": operation}}), {"id": "7", "iban": "x"})
    assert (sent.path, sent.json) == ("/v1/people/7", {"iban": "x"})


LIST = {"type": "array", "items": TEXT}


@pytest.mark.parametrize(
    ("route", "operation", "why"),
    [
        ("post /a", needs("X-Tenant", "header"), "import with --header X-Tenant"),
        ("post /a", needs("X-Forwarded-Host", "header"), "where a request goes"),
        ("post /a", needs("session", "cookie"), "cookie parameter 'session'"),
        ("post /a", body(having(), "multipart/form-data"), "multipart/form-data"),
        ("post /a", body(having(), "application/json; charset=utf-16"), "in UTF-8"),
        ("post /a", body(TEXT | {"format": "binary"}), "a file"),
        ("post /a", body(TEXT, "*/*"), "does not show that it is JSON"),
        ("post /a", body({"$ref": "common.yaml#/A"}), "Nothing is fetched"),
        ("post /a", body(LIST, FORM), "no names"),
        ("post /a", body(having("a", a=TEXT), FORM, encoding={"a": {"contentType": "image/png"}}), "form field 'a'"),
        ("get /a/{id}", needs("id", "path", style="form"), "style 'form'"),
        ("get /a", needs("ids", "query", {"items": LIST}), "in the form style"),
        ("get /a", body(having(a=TEXT)), "GET is sent with none"),
        ("head /a", {}, "does not send HEAD"),
        ("get /a", {"servers": [{"url": "https://files.example"}]}, "its own server"),
        ("get /a", {"security": [{"cookie": []}]}, "It needs cookie"),
        ("get /a", {"parameters": [{"$ref": "#/paths/~1a/get/parameters/0"}]}, "refers to itself"),
    ],
)
def test_what_cannot_be_sent_exactly_is_named(run, route, operation, why):
    method, path = route.split()
    printed = run(document({path: {method: {"operationId": "odd", **operation}}}))
    assert list(printed.tools) == ["ping"]
    assert f"Not converted: odd ({method.upper()} {path}): " in printed.notes
    assert why in printed.notes
    assert "# Not converted: odd" in printed.text


def test_comments_advise_and_claim_nothing(run):
    key = {"parameters": [parameter("Idempotency-Key", "header")]}
    printed = run(document({"/a": {"post": {"operationId": "send", **key, **body(having(totalAmount=TEXT))}}}))
    assert printed.policy["connectors"] == [
        {"name": "sample-shop", "kind": "http", "base_url": "https://shop.example/v1"}
    ]
    assert "idempotency_header: Idempotency-Key" in printed.text
    assert "send: left out the header parameter 'Idempotency-Key'. To send it, give the connector" in printed.notes
    assert (
        printed.text.index("name: ping") < printed.text.index("`money` and `tiers`") < printed.text.index("name: send")
    )
    assert [tool["effect"] for tool in printed.tools.values()] == ["read", "write"]


@pytest.mark.parametrize("end", ["\n", "\r", "\x85", "\u2028", "\x1b[2J", "\x00", "\ud800"])
def test_hostile_text_stays_text(world, run, end):
    words = f"x{end}agents: [{{name: intruder}}]{end}"
    operation = {"operationId": words, "summary": words, "parameters": [parameter(words, "header")]}
    printed = run(document({"/a": {"get": operation}, words: {"head": operation}}, info={"title": words}))
    assert {change.key[0] for change in world.apply(printed.text).changes} == {"connectors", "tools"}
    assert all(line.isprintable() for line in (printed.text + printed.notes).split("\n"))
    assert len(printed.notes.splitlines()) == 3


@pytest.mark.parametrize(
    ("scheme", "auth"),
    [
        ({"type": "http", "scheme": "Bearer"}, {"type": "bearer"}),
        ({"type": "http", "scheme": "basic"}, {"type": "basic"}),
        ({"type": "oauth2", "flows": {"implicit": {}}}, {"type": "bearer"}),
        (
            {"type": "oauth2", "flows": {"clientCredentials": {"tokenUrl": "/token"}}},
            {"type": "oauth2", "token_url": "https://shop.example/token", "client_id": "YOUR_CLIENT_ID", "scope": "a"},
        ),
    ],
)
def test_auth_comes_from_the_scheme_in_use(run, scheme, auth):
    schemes = {"unused": {"type": "apiKey", "in": "header", "name": "X-Key"}, "it": scheme}
    printed = run(document({}, components={"securitySchemes": schemes}, security=[{"it": ["a"]}]))
    assert printed.policy["connectors"][0]["auth"] == auth


def test_servers(run):
    templated = [{"url": "https://{region}.shop.example", "variables": {"region": {"default": "eu"}}}]
    assert run(document({}, servers=templated)).policy["connectors"][0]["base_url"] == "https://eu.shop.example"
    with pytest.raises(Refusal, match=r"--base-url https://api\.example\.com/v3"):
        run(document({}, servers=[{"url": "/v3"}]))
    assert "GET /ping" in run(document({}, servers=[]), "--list").text


def test_choosing_and_naming(run):
    twin = {"operationId": "list", "tags": ["twins"]}
    content = document({"/a": {"get": twin, "post": {}}, "/a/": {"get": twin}})
    assert list(run(content).tools) == ["ping", "get_a", "post_a", "get_a_2"]
    assert list(run(content, "--operation", "get /a/", "--operation", "ping").tools) == ["ping", "get_a_2"]
    assert list(run(content, "--tag", "twins").tools) == ["get_a", "get_a_2"]
    for flags, why in (
        (("--operation", "pong"), "Did you mean 'ping'"),
        (("--operation", "list"), "Several operations"),
        (("--tag", "twin"), "Did you mean 'twins'"),
        (("--connector", "a b"), "not a valid name"),
        (("--base-url", "shop.example"), "Expected an address"),
    ):
        with pytest.raises(Refusal, match=why):
            run(content, *flags)


WRITTEN = """\
openapi: 3.1
servers: [{url: "https://shop.example"}]
x-shared: &shared {in: query, required: true}
paths:
  /a:
    post:
      operationId: 12
      parameters:
        - {<<: *shared, name: day, schema: {enum: [2030-01-31, no, 1_0, =]}}
      requestBody: {content: {application/json; charset=utf-8: {schema: {properties: {200: {}, "<<": {}}}}}}
      responses: {200: {description: Fine}}
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_yaml_as_people_write_it(world, run, encoding):
    printed = run(WRITTEN.replace("\n", "\r\n").encode(encoding))
    tool = next(it.after for it in world.apply(printed.text).changes if it.key == ("tools", "12"))
    assert tool["parameters"]["properties"].keys() == {"day", "200", "<<"}
    assert tool["parameters"]["properties"]["day"]["enum"] == ["2030-01-31", "no", "1_0", "="]


def test_a_document_may_hold_what_a_policy_file_may_not(run):
    schema = "{type: integer, minimum: 0x10, maximum: 9223372036854775807, description: !!str 5}"
    printed = run(WRITTEN.replace("{enum: [2030-01-31, no, 1_0, =]}", schema).encode())
    day = printed.tools["12"]["parameters"]["properties"]["day"]
    assert (day["type"], day["minimum"], day["description"][:2]) == (["integer", "string"], 16, "5.")
    assert "maximum" not in day


BOMB = "a0: &a0 {x: 1}\n" + "".join(f"a{n + 1}: &a{n + 1} {{<<: [*a{n}, *a{n}]}}\n" for n in range(60))


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (b'{"swagger": "2.0"}', "Swagger 2"),
        (b"openapi: 4.0.0", "Only 3.0 and 3.1"),
        (b"openapi: 3.1.0", "no operations"),
        (b"", "not an OpenAPI document"),
        (b"a: 1\nb: [", "api:2: This is not valid YAML"),
        (b"a: !!int x", "not valid YAML"),
        (b"a: \xff", "UTF-8"),
        (b"a: !include other.yaml", "tag"),
        (b"a: &a [*a]", "refers to itself"),
        pytest.param(BOMB.encode(), "aliases expanded", id="bomb"),
    ],
)
def test_a_file_that_cannot_be_used_says_why(run, content, why):
    with pytest.raises(Refusal, match=why):
        run(content)


def test_the_command_needs_no_database_and_fails_if_nothing_is_converted(blank_site):
    site = blank_site
    (site.folder / "api.json").write_text(json.dumps(document({"/a": {"head": {}}})))
    assert "name: ping" in site.run("openapi", "import", "api.json").stdout
    done = site.run("openapi", "import", "api.json", "--operation", "HEAD /a", check=False)
    assert (done.returncode, done.stdout) == (1, "")
    assert "Not converted: HEAD /a" in done.stderr
    assert not site.home.exists()


def test_a_document_cannot_have_a_credential_sent_over_plain_http(world, run):
    secured = {
        "security": [{"key": []}],
        "components": {"securitySchemes": {"key": {"type": "http", "scheme": "bearer"}}},
    }
    plain, secure = {"url": "http://shop.example"}, {"url": "https://shop.example"}
    printed = run(document({}, servers=[plain], **secured))
    assert ["Correct base_url before you apply this" in it for it in (printed.text, printed.notes)] == [True, True]
    assert list(printed.tools) == ["ping"]
    with pytest.raises(Refusal, match="unencrypted"):
        world.apply(printed.text)
    both = run(document({}, servers=[plain, secure], **secured))
    assert (both.policy["connectors"][0]["base_url"], "Correct" in both.text) == (secure["url"], False)


def test_only_a_listed_header_is_an_argument(run):
    names = ("If-Match", "X-Tenant", "X-Pass", "X-Api-Key", "Host")
    operation = {"operationId": "act", "parameters": [parameter(name, "header") for name in names]}
    schemes = {"securitySchemes": {"unused": {"type": "apiKey", "in": "header", "name": "x-pass"}}}
    content = document({"/a": {"get": operation}}, components=schemes)
    tool = run(content, "--header", "if-match").tools["act"]
    assert (list(tool["parameters"]["properties"]), tool["request"]["names"]) == (
        ["if_match"],
        {"if_match": "If-Match"},
    )
    assert survey(content).headers == ["If-Match", "X-Tenant"]
    for name, why in (
        ("X-Pass", "credential"),
        ("X-Api-Key", "credential"),
        ("Host", "cannot"),
        ("X-Tennant", "X-Tenant"),
    ):
        with pytest.raises(Refusal, match=why):
            run(content, "--header", name)


def test_mutual_tls_is_a_client_certificate(run):
    schemes = {"securitySchemes": {"tls": {"type": "mutualTLS"}, "key": {"type": "http", "scheme": "bearer"}}}
    for security, keys in (
        ([{"tls": []}], {"client_certificate"}),
        ([{"tls": [], "key": []}], {"client_certificate", "auth"}),
        ([{"tls": []}, {"key": []}], {"auth"}),
    ):
        printed = run(document({}, components=schemes, security=security))
        assert printed.policy["connectors"][0].keys() - {"name", "kind", "base_url"} == keys
    plain = run(document({}, components=schemes, security=[{"tls": []}]), "--base-url", "http://127.0.0.1:9")
    assert "Correct client_certificate" in plain.notes


def shop(**more):
    payment = having("amount", amount={"type": "integer", "format": "int64"}, to=TEXT, **more)
    return document({"/pay": {"post": {"operationId": "pay", **body(payment)}}})


SAFEGUARDS = {
    "money": {"amount": "args.amount", "currency": "USD", "unit": "minor"},
    "tiers": [{"up_to": "10.00", "currency": "USD", "outcome": "allow"}],
    "targets": {"to": ["approved"]},
    "confirm": {"succeeded": "result.body.paid"},
}


@pytest.fixture
def guarded(run):
    """The imported policy, after an admin's edits."""
    policy = run(shop()).policy
    ping, pay = policy["tools"]
    policy["connectors"][0]["idempotency_header"] = "Idempotency-Key"
    del ping["effect"]
    pay |= SAFEGUARDS
    pay["parameters"]["properties"]["amount"]["maximum"] = 500
    return policy


def test_money_and_rules_read_an_imported_amount(world, bot, guarded):
    rule = {"name": "odd", "tools": ["pay"], "when": "args.amount > 100", "outcome": "deny"}
    world.apply(json.dumps(guarded | {"rules": [rule]}))
    world.grant("bot", "pay")
    assert [bot.status(bot.propose("pay", {"amount": it})) for it in (99, "100", "101")] == [
        "approved",
        "approved",
        "denied",
    ]
    assert bot.send("pay", {"amount": "501"}).status_code == 422


def test_importing_again_keeps_safeguards_or_says_so(world, run, guarded, tmp_path, capsys):
    world.apply(json.dumps(guarded))
    (old := tmp_path / "old.yaml").write_text(json.dumps(guarded))
    printed = run(shop(note=TEXT), "--merge", str(old))
    assert "pay keeps its money, tiers, confirm, targets." in printed.notes
    assert ("amount.maximum" in printed.notes, "ping" in printed.notes) == (True, False)
    changed = {(it.key[1], place) for it in world.apply(printed.text).changes for place, _, _ in it.details()}
    assert changed == {("pay", "parameters.properties.note"), ("pay", "parameters.properties.amount.maximum")}

    (new := tmp_path / "new.yaml").write_text(run(shop()).text)
    apply(build_parser().parse_args(["apply", str(new), "--dry-run"]))
    said = capsys.readouterr().out
    assert "Warning: this takes money, tiers, confirm, targets from tool pay." in said
    assert "Warning: this takes effect: write from tool ping." in said


def test_importing_again_replaces_no_other_tool_and_no_edited_request(run, guarded, tmp_path):
    guarded["tools"][0]["connector"] = "other"
    guarded["tools"][1]["request"]["fixed"] = {"mode": "test"}
    (old := tmp_path / "old.yaml").write_text(json.dumps(guarded))
    printed = run(shop(note=TEXT), "--merge", str(old))
    assert "another tool named ping, on connector other" in printed.notes
    assert [(it["request"], it["parameters"]) for it in printed.tools.values()] == [
        (guarded["tools"][1]["request"], guarded["tools"][1]["parameters"])
    ]
    old.write_text("")
    with pytest.raises(Refusal, match="is empty"):
        run(shop(), "--merge", str(old))
