from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from policies.engine import schemas
from policies.engine.compiled import Policy
from policies.engine.decide import decide
from policies.engine.document import AgentSpec, Document
from policies.engine.inputs import DecisionInputs
from policies.engine.proposals import InvalidArguments, freeze
from tests.harness.fixtures import at_once

pytestmark = pytest.mark.embedded

NOW = datetime(2030, 1, 1, 9, tzinfo=UTC)
AGENT = AgentSpec(name="a")
STRICTNESS = ["allow", "review", "deny"]


def policy_with(rules=(), limits=(), **tool):
    return Policy(
        Document.model_validate(
            {
                "connectors": [{"name": "c", "kind": "http", "base_url": "https://shop.example"}],
                "tools": [
                    {"name": "t", "connector": "c", "request": {"method": "POST", "path": "/"}, "parameters": {}} | tool
                ],
                "rules": [{"name": f"r{index}", **rule} for index, rule in enumerate(rules)],
                "limits": [
                    {"name": f"l{index}", "per": "all", "window": "1h", **it} for index, it in enumerate(limits)
                ],
            }
        )
    )


def judge(rules, limits=(), **arguments):
    policy = policy_with(rules, limits)
    return decide(
        policy, freeze(policy.tools["t"], agent=AGENT, arguments=arguments, reason="why"), DecisionInputs(), NOW
    )


def test_no_verdict_means_review():
    decision = judge([{"outcome": "allow", "when": "false"}, {"outcome": "allow", "agents": ["b"]}])
    assert (decision.outcome, decision.requirements) == ("review", [{"group": "reviewers", "approvals": 1}])


BROKEN = [
    "args.absent == 1",
    "args.n",
    "1 / (args.n - 1) == 0",
    "amount < 5",
    "args.l.all(a, args.l.all(b, args.l.all(c, true)))",
]


@pytest.mark.parametrize("when", BROKEN)
def test_an_error_counts_against_the_agent_and_is_in_the_trace(when):
    arguments = {"n": 1, "l": list(range(100))}
    assert judge([{"outcome": "allow", "when": when}], **arguments).outcome == "review"
    for outcome in ("review", "deny"):
        decision = judge([{"outcome": "allow"}, {"outcome": outcome, "when": when}], **arguments)
        assert decision.outcome == outcome
        assert decision.trace[1]["error"] not in str(decision.reasons)


def test_rules_see_the_proposal():
    when = 'args.n < 1.5 && tool.name == "t" && tool.effect == "write" && agent.name == "a" && reason == "why"'
    assert (
        judge([{"outcome": "allow", "when": f'{when} && now.getHours() == 9 && currency == ""'}], n=1).outcome
        == "allow"
    )


def test_one_compiled_rule_serves_many_threads():
    rules = [{"outcome": "allow", "when": "args.n % 2 == 0"}]
    jobs = [lambda n=n: {judge(rules, n=n).outcome for _ in range(100)} for n in range(8)]
    assert at_once(*jobs) == [{"allow"}, {"review"}] * 4


CONDITIONS = st.sampled_from(["true", "false", "args.n > 0", "args.absent"])
RULES = st.fixed_dictionaries(
    {"when": CONDITIONS, "outcome": st.sampled_from(["allow", "deny"])}
) | st.fixed_dictionaries(
    {
        "when": CONDITIONS,
        "outcome": st.just("review"),
        "reviewers": st.sampled_from("ab"),
        "approvals": st.integers(1, 3),
        "delay": st.sampled_from(["0s", "5m"]),
    }
)


LIMITS = st.lists(
    st.fixed_dictionaries(
        {
            "max_count": st.integers(0, 1),
            "counts": st.sampled_from(["all", "unreviewed"]),
            "outcome": st.sampled_from(["review", "deny"]),
        }
    ),
    max_size=2,
)


@given(rules=st.lists(RULES, max_size=6), limits=LIMITS, data=st.data(), n=st.integers(-1, 1))
def test_the_order_of_rules_never_matters(rules, limits, data, n):
    one, other = judge(rules, limits, n=n), judge(data.draw(st.permutations(rules)), limits[::-1], n=n)
    assert (one.outcome, one.requirements, one.delay) == (other.outcome, other.requirements, other.delay)


@given(
    rules=st.lists(RULES, max_size=6),
    limits=LIMITS,
    extra=RULES.filter(lambda rule: rule["outcome"] != "allow"),
    n=st.integers(-1, 1),
)
def test_another_review_or_deny_rule_never_loosens(rules, limits, extra, n):
    before, after = judge(rules, limits, n=n), judge([*rules, extra], limits, n=n)
    assert STRICTNESS.index(after.outcome) >= STRICTNESS.index(before.outcome)
    assert after.delay >= before.delay
    if after.outcome == "review" and before.deciding[0].code != "default":
        for old in before.requirements:
            assert any(
                new["group"] == old["group"] and new["approvals"] >= old["approvals"] for new in after.requirements
            )


ADDRESS = {"properties": {"city": {"type": "string"}, "country": {"default": "BR"}}}
SCHEMA = {
    "$defs": {"address": ADDRESS},
    "allOf": [{"properties": {"kind": {"type": "string"}}}],
    "properties": {
        "home": {"$ref": "#/$defs/address"},
        "stops": {"type": "array", "items": ADDRESS},
        "free": {"type": "object"},
        "tags": {"properties": {}, "additionalProperties": {"type": "string"}},
        "mail": {"format": "email"},
        "description": {"type": "string", "description": "Wording."},
    },
    "if": {"properties": {"kind": {"const": "post"}}, "required": ["kind"]},
    "then": {"required": ["home"]},
}


def frozen(arguments):
    return freeze(policy_with(parameters=SCHEMA).tools["t"], agent=AGENT, arguments=arguments, reason="").arguments


def test_defaults_are_filled_in_at_every_depth():
    arguments = {"kind": "post", "home": {}, "stops": [{"country": "PT"}, {}], "free": {"x": 1}, "tags": {"a": "b"}}
    assert frozen(arguments) == arguments | {"home": {"country": "BR"}, "stops": [{"country": "PT"}, {"country": "BR"}]}


@pytest.mark.parametrize(
    ("arguments", "pointer"),
    [
        ({"x": 1}, "/x"),
        ({"home": {"x": 1}}, "/home/x"),
        ({"stops": [{"a/b": 1}]}, "/stops/0/a~1b"),
        ({"mail": "nope"}, "/mail"),
        ({"kind": "post", "free": {}}, "/home"),
    ],
)
def test_objects_are_closed_at_every_depth_without_weakening_conditions(arguments, pointer):
    with pytest.raises(InvalidArguments) as refusal:
        frozen(arguments)
    assert f"/arguments{pointer}" in dict(refusal.value.errors)


def test_an_argument_named_description_is_not_taken_for_wording():
    assert schemas.without_wording(SCHEMA)["properties"]["description"] == {"type": "string"}


@pytest.mark.parametrize(
    ("kind", "amount", "minor"), [("string", "10.5", 1050), ("number", 10.5, 1050), (None, "10.5", None)]
)
def test_an_amount_is_text_only_where_the_schema_asks_for_text(kind, amount, minor):
    money = {"amount": "args.a", "unit": "major", "currency": "USD"}
    tool = policy_with(parameters={"properties": {"a": {"type": kind} if kind else {}}}, money=money).tools["t"]
    try:
        assert freeze(tool, agent=AGENT, arguments={"a": amount}, reason="").amount == minor
    except InvalidArguments:
        assert minor is None
