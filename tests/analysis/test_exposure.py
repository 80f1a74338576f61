from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import product, takewhile

import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from approvals.reports.backtests.timeline import RecordedOutcome, Timeline
from policies.engine.access import NotGranted, validate_proposal
from policies.engine.compiled import Policy
from policies.engine.decide import decide
from policies.exposure.bounds import PERIOD, exposures
from policies.items import InvalidPolicy, items_of, validated

pytestmark = pytest.mark.embedded

NOW = datetime(2030, 1, 1, tzinfo=UTC)
ALLOW_100 = [{"currency": "USD", "up_to": "100", "outcome": "allow"}, {"currency": "USD", "outcome": "review"}]
PAY_CAP, TIP_CAP = "daily_cap of pay", "daily_cap of tip"


def tool(name, currency="USD", **keys):
    return {
        "name": name,
        "connector": "c",
        "parameters": {},
        "request": {"method": "POST", "path": "/"},
        "money": {"amount": "args.amount", "unit": "minor", "currency": currency},
        "subject": {"kind": "customer", "id": "args.who"},
        "repeat_window": "0s",
    } | keys


def policy_of(tools, limits=(), rules=(), agents=({}, {})):
    grants = [{"tool": it["name"]} for it in tools]
    sections = {
        "zones": [{"name": "away"}, {"name": "default", "accepts_from": ["away"]}],
        "connectors": [{"name": "c", "kind": "http", "base_url": "https://shop.example"}],
        "tools": tools,
        "rules": [{"name": f"r{index}", **rule} for index, rule in enumerate(rules)],
        "limits": [{"name": f"l{index}", "per": "agent", "window": "24h", **it} for index, it in enumerate(limits)],
        "agents": [{"name": f"a{index}", "grants": grants, **agent} for index, agent in enumerate(agents)],
    }
    return Policy(validated(items_of(sections)))


def stated(policy, supervised=()):
    return {
        found.agent: {bound.measure: (bound.most, *bound.limits) for bound in found.bounds}
        for found in exposures(policy, supervised=supervised, now=NOW)
    }


def money(amount, **keys):
    return {"max_amount": str(amount), "currency": "USD", **keys}


@pytest.mark.parametrize(
    ("limits", "agent", "fleet"),
    [
        ([], (1_000_000, PAY_CAP, TIP_CAP), (2_000_000, PAY_CAP, TIP_CAP)),
        ([money(5, per="subject")], (1_000_000, PAY_CAP, TIP_CAP), (2_000_000, PAY_CAP, TIP_CAP)),
        ([{"max_count": 500}], (1_000_000, PAY_CAP, TIP_CAP), (2_000_000, PAY_CAP, TIP_CAP)),
        ([money(1000)], (100_000, "l0"), (200_000, "l0")),
        ([money(1000, per="zone")], (100_000, "l0"), (100_000, "l0")),
        ([money(1000), money(1500, per="all")], (100_000, "l0"), (150_000, "l1")),
        ([money(1000, window="7h")], (400_000, "l0"), (800_000, "l0")),
        ([money(1000, window="30d")], (100_000, "l0"), (200_000, "l0")),
        ([money(1000), {"max_count": 3}], (30_000, "l1"), (60_000, "l1")),
        ([money(1000, tools=["pay"])], (600_000, TIP_CAP, "l0"), (1_200_000, TIP_CAP, "l0")),
        (
            [money(1000, tools=["pay"]), money(50, tools=["tip"]), money(2000)],
            (105_000, "l0", "l1"),
            (210_000, "l0", "l1"),
        ),
    ],
)
def test_the_limits_that_bind_are_named(limits, agent, fleet):
    found = stated(policy_of([tool("pay", tiers=ALLOW_100), tool("tip", tiers=ALLOW_100)], limits))
    assert (found["a0"]["USD"], found[None]["USD"]) == (agent, fleet)


@pytest.mark.parametrize(
    ("rules", "writes"),
    [
        ([], 0),
        ([{"outcome": "allow", "when": "args.amount < 5"}], None),
        ([{"outcome": "allow", "when": 'tool.effect == "read" && args.amount < 5'}], 0),
        ([{"outcome": "allow", "when": 'tool.effect == "read" || now.getHours() == 3'}], None),
        ([{"outcome": "allow", "shadow": True}], 0),
        ([{"outcome": "allow", "agents": ["a1"]}], 0),
        ([{"outcome": "allow"}, {"outcome": "review"}], 0),
        ([{"outcome": "allow"}, {"outcome": "deny", "when": "args.amount > 0"}], None),
        ([{"outcome": "allow"}, {"outcome": "deny", "shadow": True}], None),
    ],
)
def test_a_condition_is_taken_to_favour_the_agent_unless_the_tool_or_agent_settles_it(rules, writes):
    assert stated(policy_of([tool("pay")], rules=rules))["a0"]["writes"] == (writes,)


def test_supervision_a_border_and_an_expired_grant_each_leave_nothing():
    agents = [{}, {"zone": "away"}, {"grants": [{"tool": "pay", "expires_at": "2029-01-01"}]}]
    found = stated(policy_of([tool("pay", tiers=ALLOW_100)], agents=agents), supervised=["a0"])
    assert list(found.values()) == [{"writes": (0,)}] * 4


def test_an_agent_that_picks_the_currency_is_unbounded_in_the_others_and_told_how_to_fix_it():
    policy = policy_of([tool("pay", "args.currency")], [money(10)], [{"outcome": "allow"}])
    usd, others, writes = exposures(policy, supervised=(), now=NOW)[0].bounds
    assert (usd.figure, others.figure, writes.figure) == ("USD 10.00", "unbounded", "unbounded")
    assert ("Give pay tiers" in others.advice, "tools: [pay]" in writes.advice) == (True, True)


CURRENCIES = st.sampled_from(["USD", "EUR"])
NAMES = st.lists(st.sampled_from(["t0", "t1"]), min_size=1, unique=True)
BANDS = [*({"outcome": "allow", "daily_cap": cap} for cap in ("none", "none", "2", "4")), {"outcome": "review"}]
TIERS = st.lists(st.sampled_from(BANDS), max_size=2).map(
    lambda bands: [{"currency": "USD", "up_to": str(index + 1), **it} for index, it in enumerate(bands)]
)
TOOLS = st.tuples(
    *(st.builds(tool, st.just(name), st.sampled_from(["USD", "args.currency"]), tiers=TIERS) for name in ("t0", "t1"))
)
SCOPES = st.fixed_dictionaries(
    {
        "per": st.sampled_from(["agent", "agent", "subject", "zone", "all"]),
        "window": st.sampled_from(["7h", "12h", "24h", "48h"]),
        "counts": st.sampled_from(["all", "unreviewed"]),
        "outcome": st.sampled_from(["review", "deny"]),
    },
    optional={"tools": NAMES},
)
MEASURES = st.fixed_dictionaries({"max_count": st.integers(0, 3)}) | st.builds(
    money, st.integers(1, 4), currency=CURRENCIES
)
LIMITS = st.lists(st.builds(dict.__or__, SCOPES, MEASURES), min_size=1, max_size=3)
# Each condition, and what exposure must take it for in a rule with this outcome.
FAVOURING_THE_AGENT = {
    "amount < 150": {"allow": "true", "review": "false"},
    'agent.name == "a0"': {"allow": 'agent.name == "a0"', "review": 'agent.name == "a0"'},
    'tool.name == "t1" || subject == "0"': {"allow": "true", "review": 'tool.name == "t1"'},
}
RULES = st.fixed_dictionaries(
    {"outcome": st.sampled_from(["allow", "allow", "allow", "review"])},
    optional={
        "tools": NAMES,
        "when": st.sampled_from(list(FAVOURING_THE_AGENT)),
    },
)
# Who proposes what, how many hours after the last, and how many hours it then waits for a worker.
STEPS = st.tuples(
    *map(
        st.sampled_from,
        (["a0", "a1"], ["t0", "t1"], ["USD", "USD", "EUR"], [1, 100, 200, 400], [0, 0, 0, 1, 7, 12], [0, 0, 6, 23]),
    )
)


def valid_policy_of(tools, limits, rules):
    try:
        return policy_of(tools, limits, rules)
    except InvalidPolicy:
        reject()


def goes_out(timeline, policy, now, ran_at, agent, name, **arguments):
    """The proposal, if it needs no person. One that would the agent withdraws at once, which leaves it most room."""
    try:
        proposal = validate_proposal(policy, agent=agent, tool=name, arguments=arguments, reason="", now=now)
    except NotGranted:
        return None
    if decide(policy, proposal, timeline.inputs(proposal, None, False, now), now).outcome != "allow":
        return None
    timeline.add(proposal, None, RecordedOutcome(ran_at, ran_at, succeeded_at=ran_at), reviewed=False)
    return proposal


def most_of(measure, bounds):
    return bounds.get(measure, bounds.get("other currencies", (0,)))[0]


@pytest.mark.slow
@settings(max_examples=300)
@given(tools=TOOLS, limits=LIMITS, rules=st.lists(RULES, max_size=2), steps=st.lists(STEPS, min_size=15, max_size=40))
def test_no_sequence_of_proposals_moves_more_than_a_stated_figure(tools, limits, rules, steps):
    policy = valid_policy_of(tools, limits, rules)
    timeline, now, went_out = Timeline(policy), NOW, []
    for who, (agent, name, currency, amount, gap, wait) in enumerate(steps):
        now += timedelta(hours=gap)
        timeline.advance(now)
        ran_at = now + timedelta(hours=wait)
        arguments = {"who": who % 9, "amount": amount, "currency": currency}
        if proposal := goes_out(timeline, policy, now, ran_at, agent, name, **arguments):
            went_out.append((ran_at, proposal))
    for agent, bounds in stated(policy).items():
        for start, _ in went_out:
            day = [it for ran_at, it in went_out if start <= ran_at < start + PERIOD and agent in (None, it.agent)]
            moved = {code: sum(it.amount for it in day if it.currency == code) for code in ("USD", "EUR")}
            for measure, total in (moved | {"writes": len(day)}).items():
                if (most := most_of(measure, bounds)) is not None:
                    assert total <= most


def past_every_limit(policy, agent):
    """The measures in which it gets more out than any of MEASURES allows: five payments at once, or a huge one."""
    found = set()
    for name, currency, amounts in product(policy.tools, ("USD", "EUR", "GBP"), ([100] * 5, [200] * 5, [10**9])):
        pay = partial(goes_out, Timeline(policy), policy, NOW, NOW, agent, name, currency=currency)
        paid = list(takewhile(bool, (pay(who=who, amount=amount) for who, amount in enumerate(amounts))))
        if len(paid) == len(amounts):
            found |= {paid[0].currency, "writes"} if len(paid) > 1 else {paid[0].currency}
    return found


@given(tools=TOOLS, limits=LIMITS, rules=st.lists(RULES, max_size=2))
@pytest.mark.slow
def test_it_says_unbounded_exactly_where_an_agent_can_get_past_every_limit(tools, limits, rules):
    policy = valid_policy_of(tools, limits, rules)
    kindest = [it | {"when": FAVOURING_THE_AGENT[it["when"]][it["outcome"]]} if "when" in it else it for it in rules]
    reached = {agent: past_every_limit(policy_of(tools, limits, kindest), agent) for agent in policy.agents}
    reached[None] = set().union(*reached.values())
    for agent, bounds in stated(policy).items():
        assert {it for it in ("USD", "EUR", "GBP", "writes") if most_of(it, bounds) is None} == reached[agent]


@pytest.mark.parametrize(
    ("schema", "accepts", "context", "is_held"),
    [
        ({"type": "string"}, [], "token", True),
        ({"type": "array", "minItems": 1, "items": {"type": "string"}}, [], "token", True),
        ({"type": "string"}, ["request"], "agent", True),
        ({"type": "string"}, ["request"], "token", False),
        ({"type": "string"}, ["approved"], "token", False),
        ({"type": ["string", "null"]}, [], "token", False),
        ({"type": "array", "items": {"type": "string"}}, [], "token", False),
        (None, [], "token", False),
    ],
)
def test_a_target_bounds_nothing_unless_it_must_be_sent_and_can_have_no_origin(schema, accepts, context, is_held):
    properties = {"amount": {}, "who": {}, "to": schema or {"type": "string"}}
    parameters = {"properties": properties, "required": ["to"] if schema else []}
    pay = tool("pay", tiers=ALLOW_100, parameters=parameters)
    plain, traced = (
        stated(policy_of([it], agents=[{"context": context}])) for it in (pay, pay | {"targets": {"to": accepts}})
    )
    assert traced["a0"] == ({"writes": (0,)} if is_held else plain["a0"])
