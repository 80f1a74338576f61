"""How a `request` is built. These judge a proposal as the engine does, with no database."""

import time
from decimal import Decimal

import pytest

from connectors.kinds.base import Call, Ending
from connectors.kinds.http.headers import why_reserved
from connectors.scrubber import Scrubber
from core import strict_json
from policies.checks import problems_in
from policies.engine import facts
from policies.engine.compiled import Policy
from policies.engine.document import AgentSpec, Document
from policies.engine.proposals import InvalidArguments, UnusableValue, freeze, supplied_values, with_facts

pytestmark = pytest.mark.embedded
ID, BIG, LONG = "0123456789abcdef" * 2, "9223372036854775807", "0.12345678901234567890"
FACT = "{facts.f.body.v}"
COLOURS, RGB = ["blue", "black"], {"R": 100, "G": 200}


def document(request, parameters=None, url="http://127.0.0.1"):
    """The tool `t`. Its schema is open, and lists `x` and `y`, unless another is given."""
    connector = {"name": "c", "kind": "http", "base_url": url, "headers": {"X-Team": "a"}, "idempotency_header": "Once"}
    read = {"name": "r", "connector": "c", "effect": "read", "request": {"method": "GET", "path": "/r"}}
    request = {"method": "GET", "path": "/p"} | request
    required = [name for name in "xy" if f"{{{name}}}" in request["path"]]
    parameters = parameters or {"properties": {"x": {}, "y": {}}, "required": required, "additionalProperties": True}
    tool = {"name": "t", "connector": "c", "request": request, "parameters": parameters, "facts": {"f": {"tool": "r"}}}
    return Document.model_validate({"connectors": [connector], "tools": [read, tool]})


def tool_of(*terms, **more):
    policy = document(*terms, **more)
    assert problems_in(policy) == []
    return Policy(policy).tools["t"]


def call_of(tool, arguments, fact=None):
    proposal = freeze(tool, agent=AgentSpec(name="a"), arguments=arguments, reason="")
    proposal = with_facts(tool, proposal, {"f": {"body": {"v": fact}}})
    supplied = supplied_values(tool, proposal.facts, ID)
    return Call(tool.spec.request, proposal.arguments, "key", time.monotonic() + 20, supplied=supplied)


def sent(request, arguments, parameters=None, fact=None):
    """The target, and the body after a space."""
    tool = tool_of(request, parameters)
    preview = tool.connector.preview_call(call_of(tool, arguments, fact))
    return f"{preview.target.partition('127.0.0.1')[2]} {preview.body}".strip()


def styled(style, explode=None, **request):
    return {"styles": {"x": {"style": style, "explode": explode}}, **request}


@pytest.mark.parametrize(
    ("style", "explode", "expected"),
    [
        ("simple", None, ["/blue", "/blue,black", "/R,100,G,200"]),
        ("simple", True, ["/blue", "/blue,black", "/R=100,G=200"]),
        ("label", None, ["/.blue", "/.blue,black", "/.R,100,G,200"]),
        ("label", True, ["/.blue", "/.blue.black", "/.R=100.G=200"]),
        ("matrix", None, ["/;x=blue", "/;x=blue,black", "/;x=R,100,G,200"]),
        ("matrix", True, ["/;x=blue", "/;x=blue;x=black", "/;R=100;G=200"]),
        ("form", False, ["x=blue", "x=blue,black", "x=R,100,G,200"]),
        ("form", None, ["x=blue", "x=blue&x=black", "R=100&G=200"]),
        ("spaceDelimited", None, ["x=blue", "x=blue%20black", "x=R%20100%20G%20200"]),
        ("pipeDelimited", None, ["x=blue", "x=blue%7Cblack", "x=R%7C100%7CG%7C200"]),
        ("deepObject", True, ["x=blue", "x%5B0%5D=blue&x%5B1%5D=black", "x%5BR%5D=100&x%5BG%5D=200"]),
        ("json", None, ["x=%22blue%22", "x=%5B%22blue%22%2C%22black%22%5D", "x=%7B%22G%22%3A200%2C%22R%22%3A100%7D"]),
    ],
)
def test_each_style_is_written_as_openapi_says(style, explode, expected):
    for value, text in zip(("blue", COLOURS, RGB), expected, strict=True):
        if text.startswith("/"):
            assert sent(styled(style, explode, path="/{x}"), {"x": value}) == text
        else:
            assert sent(styled(style, explode), {"x": value}) == f"/p?{text}"
            assert sent(styled(style, explode, method="POST", body="form"), {"x": value}) == f"/p {text}"


POST = {"method": "POST"}


@pytest.mark.parametrize(
    ("shape", "arguments", "expected"),
    [
        ({"path": "/jobs/{x}:cancel"}, {"x": "a.b c"}, "/jobs/a.b%20c:cancel"),
        ({"path": "/Calls/{x}.json"}, {"x": "CA-1"}, "/Calls/CA-1.json"),
        ({"path": "/{x}.json"}, {"x": "ann@shop.example"}, "/ann%40shop.example.json"),
        ({"path": "/job-{x}"}, {"x": "a-b"}, "/job-a-b"),
        ({"path": "/{x}.{y}"}, {"x": "a", "y": 1}, "/a.1"),
        ({"path": "/{x}.json", "slashes": ["x"]}, {"x": "a/b.c"}, "/a%2Fb.c.json"),
        ({"path": "/{x}"}, {"x": "arn:a.b"}, "/arn%3Aa.b"),
        (POST | {"path": "/{x}", "names": {"y": "x"}}, {"x": 1, "y": 2}, '/1 {"x": 2}'),
        (POST | {"body_from": "x"}, {"x": [1, None], "y": 2}, "/p?y=2 [1, null]"),
        (POST | {"body_from": "x"}, {"x": None}, "/p null"),
        (POST | {"body_from": "x", "optional_body": True}, {"x": None}, "/p"),
        (POST | {"body_from": "x"}, {}, "/p"),
        (POST | {"body_from": "x", "body": "form"}, {"x": {"a": [1, 2], "b": None}}, "/p a=1&a=2"),
        (POST | {"optional_body": True}, {}, "/p"),
        (POST | {"optional_body": True}, {"x": None}, '/p {"x": null}'),
        (POST, {}, "/p {}"),
        ({"method": "DELETE", "body": "json"}, {"x": 1}, "/p?x=1"),
        ({"method": "DELETE", "content_type": "application/json", "query": ["y"]}, {"x": 1, "y": 2}, '/p?y=2 {"x": 1}'),
        (POST | {"omit": ["x"], "fixed": {"x": 1}}, {"x": 2}, '/p {"x": 1}'),
        ({"fixed": {"parent": None}}, {"x": None, "y": {"a": None}}, "/p?y=%7B%22a%22%3Anull%7D&parent=null"),
        (POST | {"body": "form"}, {"x": None, "y": ""}, "/p y="),
        (styled("deepObject"), {"x": {"a": [{"b": 1, "c": None}]}}, "/p?x%5Ba%5D%5B0%5D%5Bb%5D=1"),
        (styled("form"), {"x": {"a&b=": "c&d=e"}}, "/p?a%26b%3D=c%26d%3De"),
        (
            POST | {"numbers": ["x", "y.n"]},
            {"x": BIG, "y": [{"n": LONG, "m": "1"}, {"n": 2}, {"n": None}]},
            f'/p {{"x": {BIG}, "y": [{{"n": {LONG}, "m": "1"}}, {{"n": 2}}, {{"n": null}}]}}',
        ),
        ({"path": "/{x}", "numbers": ["x", "y"]}, {"x": "1.5", "y": BIG}, f"/1.5?y={BIG}"),
        (
            POST | {"path": "/{action.id}", "fixed": {"a": ["of {action.id} {OTHER}"]}},
            {"action.id": "mine", "x": "{action.id}"},
            f'/{ID} {{"action.id": "mine", "x": "{{action.id}}", "a": ["of {ID} {{OTHER}}"]}}',
        ),
    ],
)
def test_a_request_is_built_as_its_keys_say(shape, arguments, expected):
    assert sent(shape, arguments) == expected


@pytest.mark.parametrize(
    ("shape", "values", "cause"),
    [
        ({"path": "/jobs/{x}:cancel"}, ["1:delete"], "hold ':'"),
        ({"path": "/job-{x}"}, ["1:delete"], "hold ':'"),
        ({"path": "/{x}:cancel", "slashes": ["x"]}, ["a/1:delete"], "hold ':'"),
        ({"path": "/{x}.{y}"}, ["1.xml"], r"hold '\.'"),
        ({"path": "/v1.{x}.json"}, ["1.2"], r"hold '\.'"),
        ({"path": "/{x}.json"}, ["", ".", "..", " "], "may be empty"),
        ({"path": "/{x}.json"}, ["a/b", "a;b", "%2e1"], "hold '/'"),
        ({"path": "/{x}..", "slashes": ["x"]}, ["a/"], "may be empty"),
        ({"path": "/Users('{x}')"}, ["a',b='c"], "hold '''"),
        ({"path": "/{x}-{action.id}"}, ["a-b", "a-"], "repeat the '-'"),
        ({"path": "/{action.id}--{x}"}, ["-b"], "repeat the '--'"),
        ({"path": "/{x}"}, [None, True, 1.5, ["a"]], "text or a whole number"),
        (styled("simple", path="/{x}"), [None, [], {"a": None}], "null or empty"),
        (styled("simple", path="/{x}"), [["a", ".."], ["a", ""]], "may be empty"),
        (styled("simple", True, path="/{x}"), [{"a": "b=c"}], "hold '='"),
        (styled("label", path="/{x}"), [".a"], r"hold '\.'"),
        (styled("matrix", path="/a{x}", slashes=["x"]), ["1;y=2"], "hold ';'"),
        (styled("form", False), [["a,b"], {"a,b": 1}], "between them"),
        (styled("pipeDelimited"), [["a|b"]], "between them"),
        (styled("spaceDelimited"), [["a b"]], "between them"),
        (styled("deepObject"), [{"a][b": 1}, {"": 1}], "A key here"),
        (styled("deepObject"), [{"a": []}, {"a": {"b": None}}], "empty list or object"),
        (styled("deepObject", names={"y": "x[owner]"}), [{"owner": 1}, {"Owner": {"a": 1}}], "another parameter"),
        (styled("form", fixed={"mode": 1}), [{it: 2} for it in ("Mode[]", "y", "Y.a", "_method")], "another parameter"),
        (styled("form", path="/{y}"), [{"y": 2}], "another parameter"),
        (styled("form", omit=["y"]), [{"y": 2}], "another parameter"),
        (POST | {"body_from": "x", "query": ["mode"], "fixed": {"mode": 1}}, [{"Mode": 2}], "another parameter"),
        (styled("deepObject"), [{"k" * 255: [1]}], "255 characters"),
        (styled("form"), [{"k" * 256: [1]}], "255 characters"),
        ({}, [[None]], "cannot hold null"),
        ({"headers": ["x"]}, ["a\r\nHost: b", "é", " a", "a" * 4001], "goes in a header"),
        (POST | {"numbers": ["x"]}, ["007", "1e5", '1, "y": 2', "", "1\n", "\u0661"], "plain digits"),
        (POST | {"body": "form", "body_from": "x"}, [[1]], "must be an object"),
    ],
)
def test_a_value_that_could_change_the_request_is_refused(shape, values, cause):
    tool = tool_of(shape)
    for value in values:
        with pytest.raises(InvalidArguments, match=f"^/arguments/x: .*{cause}"):
            call_of(tool, {"x": value} | ({"y": 1} if "{y}" in shape.get("path", "") else {}))


def test_no_argument_or_key_takes_the_place_of_another():
    with pytest.raises(InvalidArguments, match="/Amount: This tool has no such argument"):
        sent(POST | {"names": {"x": "amount"}}, {"x": 1, "Amount": 2})
    both = {"styles": {name: {"style": "form"} for name in "xy"}}
    schema = {"properties": {"x": {}, "y": {"properties": {"size": {}}}}}
    assert sent(both, {"x": {"a": 1}, "y": {"size": 2}}, schema) == "/p?a=1&size=2"
    for arguments, parameters in (({"x": {"size": 1}}, schema), ({"x": {"a": 1}, "y": {"a": 2}}, None)):
        with pytest.raises(InvalidArguments, match="another parameter"):
            sent(both, arguments, parameters)


@pytest.mark.parametrize("shape", [{}, POST | {"body": "form"}, POST | {"headers": ["x"]}])
def test_a_null_that_sends_nothing_is_absent_for_defaults_and_policy_too(shape):
    def frozen(schema, **more):
        return call_of(tool_of(shape, {"properties": {"x": schema}, **more}), {"x": None}).arguments

    assert (frozen({"type": "string"}), frozen({"default": "a"})) == ({}, {"x": "a"})
    for schema in ({}, {"default": None}, {"default": []}):
        with pytest.raises(InvalidArguments, match="required"):
            frozen(schema, required=["x"])


def test_a_number_as_text_meets_the_bounds_and_has_one_spelling():
    either = {"type": ["integer", "string"], "minimum": 1}
    schema = {"properties": {"x": {"oneOf": [{"type": "array", "items": either}]}, "y": {"type": "string"}}}
    tool = tool_of(POST | {"numbers": ["x", "y"]}, schema)
    call = call_of(tool, {"x": ["42", "42.0", BIG], "y": "19.90"})
    assert call.arguments == {"x": [42, 42, BIG], "y": "19.90"}
    assert tool.connector.preview_call(call).body == f'{{"x": [42, 42, {BIG}], "y": 19.90}}'
    for value in ("0", f"-{BIG}", f"{BIG}.5"):
        with pytest.raises(InvalidArguments):
            call_of(tool, {"x": [value]})


@pytest.mark.parametrize(
    ("kind", "value", "expected"),
    [("integer", BIG, int(BIG)), ("number", LONG, Decimal(LONG)), ("string", BIG, BIG), ("string", 7, "7")],
)
def test_a_read_is_asked_digit_for_digit_whichever_type_it_takes(kind, value, expected):
    tool = tool_of({"path": "/{x}"}, {"properties": {"x": {"type": kind}}, "required": ["x"]})
    arguments = facts.read_arguments(tool, {"x": value})
    assert arguments == {"x": expected}
    assert tool.connector.preview(tool.spec.request, arguments).target.endswith(f"/{value}")


@pytest.mark.parametrize(
    "text", [LONG, "1234567890123456.7", "4503599627370497.5", "1.00000000000000000001", "1e-400", "1e-" + "9" * 30]
)
def test_a_number_that_a_double_would_change_is_refused(text):
    with pytest.raises(strict_json.Malformed, match=r"^/a/0: This number has more digits"):
        strict_json.loads(b'{"a": [%s]}' % text.encode())


@pytest.mark.parametrize("text", ["0.10000000000000001", "9.949999999999999", "0.30000000000000004", "19.90", "2.0E-3"])
def test_the_usual_spellings_of_a_double_pass(text):
    assert strict_json.loads(text.encode()) == float(text)


def test_a_fact_keeps_its_type_and_its_text_is_not_filled_in():
    shape = POST | {"fixed": {"a": {"b": [FACT]}}}
    for fact, text in ((5, "5"), (None, "null"), ({"c": True}, '{"c": true}'), ("{action.id}", '"{action.id}"')):
        assert sent(shape, {}, fact=fact) == f'/p {{"a": {{"b": [{text}]}}}}'
    shape = POST | {"path": f"/{FACT}", "fixed": {"n": FACT, "t": f"no. {FACT}"}, "numbers": ["n"]}
    assert sent(shape, {}, fact=BIG) == f'/{BIG} {{"n": {BIG}, "t": "no. {BIG}"}}'


@pytest.mark.parametrize(
    ("shape", "values"),
    [
        ({"path": f"/{FACT}"}, [None, "", "..", "a/b", True, {}, "a" * 8000]),
        ({"path": f"/{FACT}:cancel"}, ["a:b"]),
        ({"fixed": {"owner": FACT}}, [None, "", []]),
        (POST | {"fixed": {"note": f"For {FACT}"}}, [None, True, ["a"]]),
        (POST | {"fixed": {"n": FACT}, "numbers": ["n"]}, ["1,2"]),
        ({"fixed": {"If-Match": FACT}, "headers": ["If-Match"]}, ["a\nb", None]),
        ({"fixed": {"where": FACT}, "styles": {"where": {"style": "form"}}}, [{"x": 1}]),
    ],
)
def test_a_fact_that_cannot_be_sent_is_unusable(shape, values):
    tool = tool_of(shape)
    for value in values:
        with pytest.raises(UnusableValue, match=r"^facts\.f\.body\.v: "):
            call_of(tool, {}, value)


@pytest.mark.parametrize("name", ["user.id", "action.id", "facts.f.body.v"])
def test_a_path_may_still_name_a_required_argument_with_a_dot(name):
    parameters = {"properties": {name: {}}, "required": [name]}
    assert sent({"path": f"/{{{name}}}"}, {name: "a"}, parameters) == "/a"


def test_headers_and_media_types_are_sent_as_they_are_shown(receiver):
    shape = {"method": "DELETE", "content_type": "application/merge-patch+json", "accept": "application/hal+json"}
    shape |= {"headers": ["x", "y", "X-Request-Id"], "names": {"x": "If-Match", "y": "Arg"}}
    shape |= {"fixed": {"X-Request-Id": "{action.id}"}, "styles": {"y": {"style": "json"}}}
    tool = tool_of(shape, url=receiver.url)
    call = call_of(tool, {"x": ['"a"', '"b"'], "y": {"p": "é"}, "z": 1})
    assert tool.connector.perform(call, "", Scrubber()).ending is Ending.SUCCEEDED
    expected = {"If-Match": '"a","b"', "Arg": r'{"p":"\u00e9"}', "X-Request-Id": ID}
    expected |= {"Content-Type": shape["content_type"], "Accept": shape["accept"]}
    (received,) = receiver.calls
    assert ({name: ", ".join(received.headers.get_all(name)) for name in expected}, received.json) == (
        expected,
        {"z": 1},
    )
    assert dict(tool.connector.preview_call(call).headers) == expected


def test_fixed_values_that_are_sent_under_one_name_are_both_shown():
    tool = tool_of(POST | {"fixed": {"a": 1, "b": 2}, "query": ["b"], "names": {"b": "a"}})
    assert tool.connector.preview_call(call_of(tool, {})).fixed == (("a", "1"), ("a", "2"))


def test_no_header_of_credentials_or_routing_can_be_listed():
    reserved = """Authorization Cookie Host Proxy-Connection Forwarded X-Forwarded-For X_Forwarded_Host X-Real-IP
        X-HTTP-Method X-HTTP-Method-Override X-Original-URL X-Rewrite-URL api_key X-ApiKey apikey X-Auth-User TE
        Ocp-Apim-Subscription-Key PRIVATE-TOKEN X-Amz-Target Content-Length Content_Length Transfer-Encoding Accept
        Content-Type Content-Encoding Accept-Encoding Idempotency-Key Impersonate-User Sudo X-Session-Id a:b"""
    assert [name for name in reserved.split() if not why_reserved(name)] == []
    ordinary = "If-Match Accept-Language Prefer X-Request-Id X-Author X-Twilio-Webhook-Enabled X-Page-Token Api-Version"
    assert [name for name in ordinary.split() if why_reserved(name)] == []


@pytest.mark.parametrize(
    ("shape", "cause"),
    [
        ({"path": "/{facts.g.body.v}"}, "has no fact 'g'"),
        ({"fixed": {"a": [{"b": "{facts.f.v}"}]}}, "starts with status or body"),
        ({"path": "/{x}{y}"}, "between the placeholders"),
        ({"omit": ["z"]}, "no argument 'z'"),
        ({"path": "/{x}", "omit": ["x"]}, "already in the path"),
        ({"omit": ["x"], "names": {"x": "z"}}, "is in `omit`"),
        ({"headers": ["x"], "query": ["x"]}, "already in `query`"),
        ({"headers": ["x"], "names": {"x": "x_team"}}, "connector already sets"),
        ({"headers": ["x"], "names": {"x": "once"}}, "connector already sets"),
        ({"headers": ["x"], "names": {"x": "Cookie"}}, "may carry a credential"),
        ({"headers": ["x", "y"], "names": {"x": "Y"}}, "listed twice"),
        ({"headers": ["H"], "fixed": {"H": "a\nb"}}, "goes in a header"),
        ({"names": {"x": "y"}}, "also sent as 'y'"),
        ({"names": {"x": "Mode"}, "fixed": {"mode": 1}}, "could override a fixed value"),
        ({"numbers": ["z.a"]}, "no argument 'z'"),
        ({"body_from": "x"}, "A GET has no body"),
        (POST | {"body_from": "x", "fixed": {"a": 1}}, "list 'a' in `query`"),
        (POST | {"content_type": "text/xml"}, "a JSON media type"),
        (POST | {"content_type": "application/json; charset=latin-1"}, "in UTF-8"),
        (POST | styled("form"), "takes no style"),
        (styled("matrix"), "the styles are form"),
    ],
)
def test_a_request_that_could_not_work_is_not_saved(shape, cause):
    (problem,) = problems_in(document(shape))
    assert (problem.path[:3], cause in problem.message) == (("tools", "t", "request"), True), problem
