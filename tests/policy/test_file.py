import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agents.models import Agent
from approvals.operations.applying import apply_file
from approvals.operations.rolling_back import roll_back_if_unchanged
from audit.actors import COMMAND_LINE
from policies.checks.placeholders import placeholder_problems
from policies.engine.document import Document
from policies.file.leftovers import TakenOutOfFile, leftovers_of
from policies.file.loading import InvalidFile, parse_file
from policies.file.writer import to_yaml
from policies.models import PolicyVersion, Rule, Tool
from policies.versions import current_items
from tests.admin.forms import submit

TOOL = """\
tools:
  - name: pay
    connector: shop
    parameters:
      type: object
      required: [to, amount]
      properties:
        to: {type: string}
        amount: {type: number}
    request: {method: POST, path: "/pay/{to}"}
    money: {amount: args.amount, unit: major, currency: USD}
    tiers:
      - {currency: USD, up_to: 10.10, outcome: allow}
      - {currency: USD, up_to: 1000.00, outcome: review}
rules:
  - name: no
    tools: [pay]
    when: args.to.endsWith("x")
    outcome: deny
"""
FACT = "    facts: {o: {tool: get_order, arguments: {order_id: args.to}, must_hold: [body.paid]}}\n"


def test_apply_reports_its_changes_and_a_second_time_has_none(world):
    assert [(change.verb, change.label) for change in world.apply(TOOL).changes] == [
        ("added", "tool pay"),
        ("added", "rule no"),
    ]
    assert (world.apply(TOOL).version, PolicyVersion.objects.count()) == (None, 2)
    (change,) = world.apply(TOOL.replace("10.10", "20")).changes
    assert change.details() == [("tiers[0].up_to", "10.10", "20.00")]


def test_a_dry_run_changes_nothing(world):
    assert len(world.apply(TOOL, dry_run=True).changes) == 2
    assert (PolicyVersion.objects.count(), Tool.objects.filter(name="pay").exists()) == (1, False)


def test_an_export_reads_back_to_no_change(world):
    world.apply(TOOL)
    assert world.apply(to_yaml(current_items()), prune=True).changes == []


TEXT = st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\x00"), max_size=12)
TRICKY = st.sampled_from(
    ["no", "null", "~", "1.0", "1e3", "010", "0x1", "1_0", "2030-01-01", "<<", "=", "a: b", "? x", "-"]
)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-(10**9), 10**9) | st.floats(-1e9, 1e9) | TEXT | TRICKY,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT | TRICKY, inner, max_size=3),
    max_leaves=6,
)


@given(value=JSON)
@pytest.mark.embedded
def test_any_value_survives_export_and_json(value):
    tool = {"name": "t", "connector": "c", "parameters": {"const": value}, "request": {"fixed": {"x": value}}}
    for text in (to_yaml({("tools", "t"): tool}), json.dumps({"tools": [tool]}, indent="\t")):
        assert parse_file(text.encode(), "f").items == {("tools", "t"): tool}


def test_items_that_a_file_does_not_name_stay_unless_pruned(world, other_bot):
    action = other_bot.refund(45_000)
    world.policy["agents"].remove(world.item("agents", "other-bot"))
    assert world.apply(keep=True).changes == []
    assert world.apply(prune=True).cancelled == 1
    assert other_bot.get(f"/api/v1/actions/{action['id']}").status_code == 401
    world.add("agents", name="other-bot")
    assert Agent.objects.get(name="other-bot").active
    assert other_bot.get("/api/v1/tools").status_code == 401


def rules_file(name, *rules):
    return parse_file(json.dumps({"rules": [{"name": it, "outcome": "allow"} for it in rules]}).encode(), name)


def apply_rules(name, *rules, **flags):
    return apply_file(rules_file(name, *rules), actor=COMMAND_LINE, **flags)


def test_an_item_taken_out_of_its_file_is_refused_until_it_is_removed_or_moved(world, admin):
    apply_rules("monday/rules.yaml", "a", "b", "c")
    apply_rules("other.yaml", "b", dry_run=True)
    assert apply_rules("rules.yaml", "a", keep=True).changes == []
    with pytest.raises(TakenOutOfFile) as refusal:
        apply_rules("tuesday/rules.yaml", "a", "new")
    removed, others = (re.findall(r"^  (\S+ \S+)", it, re.MULTILINE) for it in str(refusal.value).split("--keep"))
    assert removed == ["rule b", "rule c"]
    pruned = apply_rules("rules.yaml", "a", prune=True, dry_run=True).changes
    assert sorted(removed + others) == sorted(change.label for change in pruned)
    assert ("rules", "new") not in current_items()

    apply_rules("other.yaml", "b")
    admin.post(f"/admin/policies/rule/{Rule.objects.get(name='c').pk}/delete/", {"post": "yes"})
    assert apply_rules("rules.yaml", "a").changes == []
    assert "rule b (set by other.yaml)" in map(str, leftovers_of(rules_file("rules.yaml", "a")))


@pytest.mark.embedded
def test_a_roll_back_returns_an_item_to_its_file_and_one_added_in_the_admin_under_its_name_has_none(world, admin):
    world.add("rules", name="back", outcome="deny")
    before = PolicyVersion.objects.latest("number")
    world.policy["rules"].pop()
    world.apply(prune=True)
    seen = PolicyVersion.objects.latest("number").digest
    roll_back_if_unchanged(to=before, seen=seen, accept_losses=True, seen_losses=None, actor=COMMAND_LINE)
    with pytest.raises(TakenOutOfFile, match=r"(?s)rule back \(set by world.json, changed in the admin.*add --force"):
        world.apply()
    world.apply(prune=True, force=True)
    submit(admin, "/admin/policies/rule/add/", {"name": "back", "outcome": "deny"})
    assert (world.apply().changes, ("rules", "back") in current_items()) == ([], True)


def file_with(fixed="{}", schema="{}", tool="labels: []", count="1"):
    return f"""\
tools:
  - name: t
    connector: c
    request:
      fixed: {fixed}
    parameters:
      properties: {{enum: {schema}}}
    {tool}
limits:
  - name: l
    per: all
    window: 1h
    max_count: {count}
"""


@pytest.mark.parametrize(
    ("part", "text", "cause"),
    [
        ("fixed", "{account: 00123}", '00123 would be read as 123. Write 123, or "00123" for text.'),
        ("fixed", "{to: [{phone: +5511999990000}]}", '"+5511999990000" for text'),
        ("fixed", "{api: 1.10}", 'Write 1.1, or "1.10"'),
        ("fixed", "{api: 2.0}", 'Write 2, or "2.0"'),
        ("fixed", "{commit: 1e3}", 'Write 1000, or "1e3"'),
        ("fixed", "{x: 0.12345678901234567890}", '"0.12345678901234567890" for text'),
        ("fixed", "{x: 0x10}", 'Write "0x10" for text'),
        ("fixed", "{x: 1_000}", 'Write "1_000" for text'),
        ("fixed", "{x: TRUE}", 'Write true, or "TRUE"'),
        ("fixed", "{folder: ~}", 'Write null, or "~"'),
        ("fixed", "{cap: 1,000}", 'Write 1000, or "1,000"'),
        ("fixed", "{cap: 1.000,50, x: 1}", 'Write 1000.5, or "1.000,50"'),
        ("fixed", "{note: thanks, Ana}", "goes in quotes"),
        ("fixed", "{ref: {order_id}}", "goes in quotes"),
        ("fixed", "{note: order #12\n        }", 'Write "order #12"'),
        ("schema", "{enum: [007]}", '"007" for text'),
        ("schema", "{enum: [1,500]}", "put a space after the comma"),
        ("schema", "{enum: [5, 9,90]}", 'Write 9.9, or "9,90"'),
        ("schema", "{items: {anyOf: [{const: 1.10}]}}", '"1.10" for text'),
        ("schema", "{default: 007}", '"007" for text'),
        ("tool", "subject:", "'subject' has no value"),
        ("tool", "subject: null", "'subject' has no value"),
        ("tool", "money:", "'money' has no value"),
        ("tool", "confirm: {succeeded: a, failed: }", "'failed' has no value"),
        ("tool", "receipt:", "'receipt' has no value"),
        ("tool", "tiers: [{currency: USD, outcome: allow, daily_cap: }]", "'daily_cap' has no value"),
        ("tool", "tiers: [{currency: USD, outcome: review, approvals: 02}]", "Write 2."),
        ("tool", "description: 1.10", "in quotes), but found 1.10."),
        ("count", "1.000", "1.000 would be read as 1. Write 1 or 1000."),
        ("count", "1.500", "found 1.500. Write only its digits"),
        ("count", "1,000", "Write only its digits"),
        ("count", "010", "Write 10."),
    ],
)
@pytest.mark.embedded
def test_a_value_that_would_not_come_back_as_typed_is_refused(part, text, cause):
    with pytest.raises(InvalidFile) as refusal:
        parse_file(file_with(**{part: text}).encode(), "f")
    (message,) = str(refusal.value).splitlines()
    assert message.startswith(f"f:{ {'fixed': 5, 'schema': 7, 'tool': 8, 'count': 13}[part] }: ")
    assert cause in message


@pytest.mark.embedded
def test_plain_values_amounts_and_bounds_need_no_quotes():
    text = file_with(
        fixed='{a: "00123", b: -1.5, c: 0.00001, d: no, e: null, f: 2030-01-01, 007: [1,2,3], g: [100,200], h: 1.2.3}',
        schema="{type: number, minimum: 0.50, maximum: 1e3, default: 1.0}",
        tool="description:\n    tiers: [{currency: USD, up_to: 10.50, daily_cap: 100.00, outcome: allow}]",
    )
    fixed = parse_file(text.encode(), "f").items["tools", "t"]["request"]["fixed"]
    assert list(fixed.values()) == ["00123", -1.5, 0.00001, "no", None, "2030-01-01", [1, 2, 3], [100, 200], "1.2.3"]


@pytest.mark.embedded
def test_json_may_spell_numbers_as_programs_do():
    text = '{"tools": [{"name": "t", "connector": "c", "request": {"fixed": {"x": [%s]}}}]}'
    assert parse_file((text % "1.0,1e-7,1,500").encode(), "f").items["tools", "t"]["request"] == {
        "fixed": {"x": [1, 1e-7, 1, 500]}
    }
    with pytest.raises(InvalidFile, match=r"would be read as 1\.1"):
        parse_file((text % "1.10").encode(), "f")


CONNECTORS = {
    "http": {"base_url": "https://shop.example"},
    "command": {"program": "/bin/true"},
    "sql": {"host": "db.example", "database": "shop", "user": "u"},
    "mcp": {"program": "/bin/true"},
}


@pytest.mark.parametrize(
    ("kind", "key", "refused", "accepted"),
    [
        (
            "http",
            "fixed",
            [{"x": it} for it in ("{id}", "Order {{ id }}", "${API_KEY}", ["for {facts.o}"], "a {stauts}")]
            + [{"{action.id}": 1}, {"x": "${action.id}"}, {"x": '{"id": "{facts.o.body.id}"}'}]
            + [{"{id}": 1}, {"x": '{"note": "Order {id}"}'}, {"x": "{ order(id: {id}) { total } }"}],
            [
                {"x": it}
                for it in ('{"a": {}}', "query { order(n: 1) {id} }", r"\p{L}\d{3}", "{ id }", "/?s={CHECKOUT_ID}")
            ],
        ),
        ("command", "argv", [["--id={args.id}"], ["{{ id }}"]], [["{id}", "{print $1}", "%{http_code}", "${HOME}"]]),
        (
            "sql",
            "statement",
            ["SELECT 1 WHERE a IN ('{id}')", "SELECT {id} LIKE '%{id}%'", "SELECT {id}, 'Order {id}'"],
            ["SELECT '{a}', '{1,2}', {id} -- by {id}", "SELECT jsonb_set(data, '{status}', {status})"],
        ),
        ("mcp", "tool", ["close_{status}"], ["close"]),
        ("http", "headers", [{"X-Order": "{id}"}, {"X-Key": "${KEY}"}], [{"X-Filter": '{"a": 1}'}]),
        ("mcp", "args", [["--tenant={tenant}"]], [["--header", "Authorization: ${API_TOKEN}"]]),
        ("http", "default", ["{status}", "by {agent.name}"], ["Now {status}"]),
        ("http", "links", [{"Order {id}": "https://a.example/"}], [{"Order": "https://a.example/{id}"}]),
        ("http", "message", ["{amount} is too much."], ['Send {"a": 1}.']),
    ],
)
@pytest.mark.embedded
def test_a_placeholder_that_nothing_fills_in_is_found_and_other_braces_are_not(kind, key, refused, accepted):
    for value in refused + accepted:
        connector, rule = {"name": "c", "kind": kind, **CONNECTORS[kind]}, {"name": "r", "outcome": "deny"}
        arguments = {"id": {}, "status": {}}
        tool = {"name": "t", "connector": "c", "parameters": {"properties": arguments}, "request": {}}
        places = {"headers": connector, "args": connector, "default": arguments["id"], "links": tool, "message": rule}
        places.get(key, tool["request"])[key] = value
        document = Document.model_validate({"connectors": [connector], "tools": [tool], "rules": [rule]})
        found = [(key in it.path, it.is_wording) for it in placeholder_problems(document)]
        assert found == [(True, key in ("links", "message"))] * (value in refused), value


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("    tiers:", "    teirs:", 12, "Unknown key 'teirs'. Did you mean 'tiers'?"),
        ("rules:", "tools:", 15, "'tools' appears twice; see line 1"),
        ("outcome: deny", "outcome: denny", 19, "Did you mean 'deny'?"),
        ("connector: shop", "connector: shpo", 3, "no connector named 'shpo'. Did you mean 'shop'?"),
        ("tools: [pay]", "tools: [pai]", 17, "no tool named 'pai'"),
        ("tools: [pay]", "tools: []", 17, "would match nothing"),
        ("args.to.", "args.too.", 18, "no argument 'too'. Did you mean 'to'?"),
        ('args.to.endsWith("x")', 'has(args.amuont) || args["to"] == ""', 18, "no argument 'amuont'"),
        ("endsWith", "endWith", 18, "Did you mean 'endsWith'?"),
        ('args.to.endsWith("x")', 'tool.efect == "read"', 18, "Did you mean 'tool.effect'?"),
        ('args.to.endsWith("x")', "amount > 100.00", 18, "minor units"),
        ('args.to.endsWith("x")', "amount + 1", 18, "must be true or false"),
        ('endsWith("x")', 'matches("(")', 18, "not a valid pattern"),
        ('args.to.endsWith("x")', '!args.to.endsWith("x")', 18, "starts with '!' in quotes"),
        ('args.to.endsWith("x")', 'subject in ["a", "CUS_1"]', 18, "Write 'cus_1'"),
        ('args.to.endsWith("x")', 'currency != "usd"', 18, "Write 'USD'"),
        ('args.to.endsWith("x")', "facts.order.body.paid", 18, "has no fact 'order'"),
        ('args.to.endsWith("x")', "'\"a\" in context.lables'", 18, "Did you mean 'context.labels'?"),
        ("outcome: deny", "outcome: allow\n    halt: true", 20, "would cancel"),
        ("outcome: review", "outcome: review, escalate_after: 1h", 14, "go together"),
        ("outcome: deny", "outcome: deny\n    delay: 1h", 20, "no effect unless"),
        ("rules:", "zones: [{name: a, accepts_from: [b]}]\nrules:", 15, "no zone named 'b'"),
        ("rules:", "agents: [{name: a, zone: b}]\nrules:", 15, "no zone named 'b'"),
        ("rules:", "agents: [{name: a, grants: [{tool: pay, expires_at: 01/02/2030}]}]\nrules:", 15, "not a date"),
        ("rules:", "agents: [{name: a, grants: [{tool: pay, when: amount < 5}]}]\nrules:", 15, "A grant sees args"),
        ("rules:", "agents: [{name: a, grants: [{tool: pay, when: args.amuont < 5}]}]\nrules:", 15, "no argument"),
        ("rules:", "limits: [{name: a, per: all, window: 1h}]\nrules:", 15, "either 'max_count' or"),
        ("rules:", "limits: [{name: a, per: all, window: 1h, max_amount: 5}]\nrules:", 15, "'currency' is required"),
        (
            "rules:",
            "limits: [{name: a, tools: [pay], per: subject, window: 1h, max_count: 1}]\nrules:",
            15,
            "never apply",
        ),
        ("amount: args.amount", "amount: facts.o.body.total", 11, "has no fact 'o'"),
        ("    money:", "    facts: {o: {tool: refund}}\n    money:", 11, "must be a read"),
        ("    money:", "    facts: {o: {tool: get_order}}\n    money:", 11, "requires the argument 'order_id'"),
        ("    money:", FACT.replace("args.to", "args.too") + "    money:", 11, "no argument 'too'"),
        ("    money:", FACT.replace("body.paid", "paid") + "    money:", 11, "starts with status or body"),
        ("    money:", FACT.replace("args.to", "facts.o.body.id") + "    money:", 11, "need each other"),
        ("    money:", "    editable: [amuont]\n    money:", 11, "Did you mean 'amount'?"),
        ("    money:", "    editable: [to]\n" + FACT + "    money:", 11, "would leave that fact wrong"),
        ("    money:", '    links: {a: "https://{to}/x"}\n    money:', 11, "with a fixed host"),
        ("    money:", '    links: {a: "javascript:alert(1)"}\n    money:', 11, "with a fixed host"),
        ("when: ", "when: ! ", 18, "starts with '!' in quotes"),
        ('args.to.endsWith("x")', "", 18, "has no value"),
        ("tools: [pay]", "tools:", 17, "has no value"),
        ("up_to: 10.10", "up_to: ", 13, "has no value"),
        ("amount: args.amount", "amount: args.amuont", 11, "Did you mean 'amount'?"),
        ("unit: major, ", "", 11, "'unit' is required"),
        ("10.10", "10.101", 13, "more decimals than USD"),
        ("10.10", "10.100000000000000001", 13, "more decimals than USD"),
        ("10.10", "-5", 13, "above zero"),
        ("1000.00", "1,000.00", 14, "no grouping"),
        ("1000.00", '"1.000,00"', 14, "no grouping"),
        ("1000.00", "1.000", 14, "more decimals than USD"),
        ("1000.00", "10.10", 14, "overlaps"),
        ("1000.00", "5", 14, "unreachable"),
        ("up_to: 10.10, ", "", 14, "has no ceiling"),
        ("USD, up_to: 10.10", "EUR, up_to: 10.10", 13, "always USD"),
        ("USD, up_to: 10.10", "US, up_to: 10.10", 13, "ISO 4217"),
        ("outcome: allow", "outcome: allow, approvals: 2", 13, "no effect unless"),
        ("    money: {amount: args.amount, unit: major, currency: USD}\n", "", 11, "needs `money`"),
        ("{type: string}", "{type: string, maxLenght: 5}", 8, "Did you mean 'maxLength'?"),
        ("{type: string}", "{type: strang}", 8, "not valid JSON Schema"),
        ("{type: string}", "{type: string, default: 5}", 8, "default is not valid"),
        ("{type: string}", '{$ref: "file:///nowhere.json"}', 8, "$defs"),
        ("/pay/{to}", "/pay/{{to}}", 10, "one pair of braces"),
        ("required: [to, amount]", "required: [amount]", 10, "required or has a default"),
        ("    connector: shop", "    connector: shop\n    expires_after: 1 day", 4, "not a duration"),
        ("    connector: shop", "    connector: shop\n    summary: Pay {who}", 4, "no argument 'who'"),
        ("    connector: shop", "\tconnector: shop", 3, "a tab"),
        ("    outcome: deny", "    outcome: deny\n  - {name: no, outcome: deny}", 20, "already a rule no, on line 16"),
        ("rules:", "agents: [{name: a, owner: nobody}]\nrules:", 15, "no user named 'nobody'"),
    ],
)
@pytest.mark.embedded
def test_a_fault_is_refused_with_its_line_and_the_policy_stays(world, old, new, line, cause):
    assert old in TOOL
    with pytest.raises(InvalidFile) as refusal:
        world.apply(TOOL.replace(old, new))
    assert str(refusal.value).startswith(f"policy.yaml:{line}: ")
    assert cause in str(refusal.value)
    assert PolicyVersion.objects.count() == 1


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"base_url": "https://user:secret@shop.example"}, "out of the URL"),
        ({"base_url": "shop.example/api"}, "Expected an address"),
        ({"base_url": "https://shop.example/?key=1"}, "cannot have a query"),
        ({"headers": {"Host": "other.example"}}, "cannot be set"),
        ({"headers": {"Authorization": "Bearer x"}}, "plain view"),
        ({"headers": {"X-A": "1\r\nX-B: 2"}}, "one line"),
        ({"auth": {"type": "header"}}, "'name' is required"),
        ({"kind": "htp"}, "Did you mean 'http'"),
        ({"timeout": "0s"}, "above zero"),
    ],
)
@pytest.mark.embedded
def test_an_unsafe_connector_is_refused(world, settings, cause):
    with pytest.raises(InvalidFile, match=cause):
        world.change("connectors", "shop", **settings)


@pytest.mark.parametrize(
    ("monitors", "cause"),
    [
        ("[{detector: rates}]", "Did you mean 'rate'"),
        ("[{response: halt}]", "'detector' is required"),
        ("[{detector: violations, cuont: 3}]", "Did you mean 'count'"),
        ("[{detector: mix, response: stop}]", "Expected 'none', 'alert'"),
        ("[{detector: mix}, {detector: mix}]", "already a monitor mix"),
    ],
)
@pytest.mark.embedded
def test_a_bad_monitor_is_refused_by_name(world, monitors, cause):
    with pytest.raises(InvalidFile, match=cause):
        world.apply(f"monitors: {monitors}")


def test_pruning_says_what_is_lost_and_refuses_an_empty_file(world, bot):
    bot.message()
    with pytest.raises(InvalidFile, match="is empty"):
        world.apply("# nothing\n", prune=True)
    losses = world.apply("version: 1", prune=True, dry_run=True).losses
    assert losses == "cancels 1 open action, revokes 1 key, deletes 1 credential"


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({"when": '"privte" in context.labels'}, "which no tool has. Did you mean 'private'?"),
        ({"when": 'context.actions.exists(a, a.tool == "get_ordr")'}, "Did you mean 'get_order'?"),
        ({"when": 'context.actions.exists(a, a.args.oder_id == "1")'}, "Did you mean 'order_id'?"),
        ({"escalate_after": "48h", "escalate_to": "finance"}, "expire before"),
    ],
)
@pytest.mark.embedded
def test_a_likely_mistake_gets_a_warning(world, keys, expected):
    world.item("tools", "get_order")["labels"] = ["private"]
    (warning,) = world.add("rules", name="r", tools=["refund"], outcome="review", **keys).warnings
    assert expected in str(warning)


def test_a_change_that_breaks_an_item_in_force_is_refused(world):
    world.apply(TOOL)
    with pytest.raises(InvalidFile, match=r"rule no, when \(in force, and not in this file\)"):
        world.apply(re.sub(r"\bto\b", "payee", TOOL.partition("rules:")[0]))


@pytest.mark.parametrize(
    "saved",
    [
        b"\xef\xbb\xbf" + TOOL.encode(),
        TOOL.encode("utf-16"),
        ("\ufeff" + TOOL).encode("utf-16-be"),
        TOOL.replace("\n", "\r\n").encode(),
        ("%YAML 1.1\n---\n#\ta comment\twith tabs\n" + TOOL).encode(),
        TOOL.replace("USD", "usd").replace("10.10", '"10.1"').replace("1000.00", "1000").encode(),
        TOOL.replace("- {currency: USD, up_to: 10", "- &low {currency: USD, up_to: 10", 1)
        .replace("{currency: USD, up_to: 1000", "{<<: *low, up_to: 1000")
        .encode(),
        (TOOL + "agents:\n").encode(),
    ],
)
@pytest.mark.embedded
def test_a_file_means_the_same_however_it_was_saved(saved):
    assert parse_file(saved, "f").items == parse_file(TOOL.encode(), "f").items


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        pytest.param(b"#" * 5_000_001, "larger than 5 MB", id="large"),
        pytest.param(
            b"a0: &a0 x\n" + b"".join(b"a%d: &a%d [%s]\n" % (n + 1, n + 1, b"*a%d," % n * 10) for n in range(12)),
            "aliases expanded",
            id="aliases",
        ),
        (b"a: &a [*a]", "refers to itself"),
        pytest.param(b"[\n" * 3000, "nested too deeply", id="deep"),
        (b"rules: []\n# caf\xe9", "f:2: This is not UTF-8"),
        ("rules: []".encode("utf-16-le"), "f:1: This is not UTF-8, or UTF-16 with a byte order mark"),
        ("rules: []".encode("utf-32"), "f:1: This is not UTF-8"),
        ("# é\nrules: []\n# \x07".encode("utf-16"), r"f:3: The control character U\+0007"),
        (b"rules: []\na: 9007199254740993", "f:2: The number .* is too large"),
        (b'rules: []\na: "\\0"', "f:2: Text may not hold NUL"),
        ("version:\u00a01\nrules: []".encode(), "no-break space"),
        (b"```yaml\nrules: []\n```", "f:1: .*Markdown fence"),
        (b"- a list", "Expected a mapping"),
        (b"rules: []\n---\ntools: []", "f:2: .*single document"),
        (b"a: !!python/object/apply:print []", "tag"),
    ],
)
@pytest.mark.embedded
def test_an_unreadable_file_is_refused(raw, cause):
    with pytest.raises(InvalidFile, match=cause):
        parse_file(raw, "f")


@pytest.mark.embedded
def test_the_admin_and_the_file_both_refuse_a_placeholder_in_a_message(world, admin):
    rule = {"name": "r", "outcome": "deny", "message": "{amount} is too much."}
    assert "Nothing fills in {amount} here" in submit(admin, "/admin/policies/rule/add/", rule).text
    with pytest.raises(InvalidFile, match="rule r, message: Nothing fills in"):
        world.add("rules", **rule)
