"""A condition gives the answer that a person with a calculator would give, is an error, or is refused when saved."""

import re
from datetime import UTC, datetime
from pathlib import Path

import pytest

from policies.checks import problems_in
from policies.checks.conditions import confirm_problems
from policies.checks.warnings import policy_warnings
from policies.engine import conditions
from policies.engine.access import NotGranted, validate_proposal
from policies.engine.compiled import Policy
from policies.engine.conditions import faults as condition_faults
from policies.engine.decide import decide
from policies.engine.document import Document
from policies.engine.inputs import DecisionInputs

pytestmark = pytest.mark.embedded

NOW = datetime(2030, 1, 1, 9, tzinfo=UTC)
TEXT, NUMBER = {"type": "string"}, {"type": "number"}
PAY = {
    "amount": TEXT,
    "price": NUMBER,
    "customer": TEXT,
    "count": {"type": "integer"},
    "urgent": {"type": "boolean"},
    "method": {"enum": ["pix", "card"]},
    "due": {"anyOf": [TEXT, {"type": "null"}]},
    "either": {"anyOf": [TEXT, {"minimum": 1}]},
    "qty": {"anyOf": [{"type": "integer"}, {"const": "all"}]},
    "open": {},
    "lines": {"type": "array", "items": {"type": "object", "properties": {"sku": TEXT, "price": NUMBER}}},
    "tags": {"type": "array", "items": TEXT},
}
FIND = {"customer": {"type": "integer"}, "method": {"enum": ["wire"]}}
MAJOR_NUMBER, MINOR_NUMBER, MINOR_TEXT = (NUMBER, "major"), ({"type": "integer"}, "minor"), (TEXT, "minor")


def document(when=None, grant=None, amount=(TEXT, "major"), **rule):
    def given(keys):
        return {key: value for key, value in keys.items() if value is not None}

    def tool(name, properties, **keys):
        request = {"method": "GET" if "effect" in keys else "POST", "path": "/"}
        parameters = {"type": "object", "properties": properties}
        return {"name": name, "connector": "shop", "parameters": parameters, "request": request, **keys}

    pay = tool(
        "pay", PAY | {"amount": amount[0]}, money={"amount": "args.amount", "unit": amount[1], "currency": "BRL"}
    )
    pay["facts"] = {name: {"tool": "find"} for name in ("order", "account")}
    pay["parameters"]["required"] = ["amount"]
    return Document.model_validate(
        {
            "connectors": [{"name": "shop", "kind": "http", "base_url": "https://shop.example"}],
            "tools": [pay, tool("find", FIND, effect="read", labels=["private"])],
            "rules": [given({"name": "r", "tools": ["pay"], "when": when, "outcome": "deny", **rule})],
            "agents": [{"name": "bot", "grants": [given({"tool": "pay", "when": grant})]}],
        }
    )


def answer(when, a=None, b=None, currency="BRL", **options):
    """With two values whose types are known only now, as those of facts are."""
    values = {"facts": {"a": a, "b": b}, "amount": 5050, "currency": currency, "now": NOW}
    source = re.sub(r"\b([AB])\b", lambda name: f"facts.{name[1].lower()}", when)
    return conditions.compiled(source, **options).holds(conditions.Bindings(values))


@pytest.mark.parametrize(
    ("when", "a", "b"),
    [
        ("A / 1000 > 1 && A / B == 1.999", 1999, 1000),
        ("amount / 100 == 50.5 && int(amount / 100) == 50 && amount * 1.2 == 6060", None, None),
        ("A * 1.2 < 24 && B * 1.2 == 24.0", 19.99, 20),
        ("A * 100 == 1999 && int(A * 100) == 1999 && -A + 20 == 0.01", 19.99, None),
        ("A + B == 0.3 && A + B in [0.3] && 0.1 + 0.2 <= 0.3", 0.1, 0.2),
        ("A / 3 * 3 == A && B % 0.01 == 0 && -7 % 3 == -1", 100, 19.99),
        ("A.map(x, x / 2).exists_one(x, x == 0.5) && A[B / 2] == 2", [1, 2], 2.0),
        ("minor(A) == 1999 && minor(B) == -14990 && minor(0) == 0", 19.99, "-149.9000"),
        ("minor(A) > minor(B) && double(A) > double(B)", "199.00", "20.00"),
        ("A.exists(currency, minor(currency) == 100)", [1], None),
        ("A < B", "2030-01-09", "2030-01-10"),
        ("A > B", "2030-01-01T10:00:00-03:00", "2030-01-01T12:00:00Z"),
        ("A != B && A + B == '0077'", "007", "7"),
        ("A != 0 && A != '' && A == null && B == [1.0, {'k': 2}]", None, [1, {"k": 2.0}]),
        ("A in B && !(8 in [A, null])", 7, ["7", 7]),
        ("A.exists(i, i in B) && !A.all(i, i in B)", [*range(1500)], [*range(1499, 9000)]),
        ("A.all(int, A.filter(j, j == int).size() == 1)", [*range(96), 0.5], None),
        ("A.all(i, i in B) && A.all(i, i > 0 || i in facts.gone)", [1.0], [None, 1]),
        ("A.exists(it, 2 in it) && B.all(it, it in ['a.b', null])", [[1], [2]], ["a.b", None]),
        ("A < B", "INV 2029", "INV 2030"),
        ("A == 1 || string(A) == '1'", "1", None),
        ("now - duration('1h') < now && type(A) == string && {'k': b'x'}.k == b'x' && 1u == 1", "x", None),
    ],
)
def test_it_gives_a_calculators_answer(when, a, b):
    assert answer(when, a, b) is True
    assert answer(f"!({when})", a, b) is False


@pytest.mark.parametrize(
    ("when", "a", "b", "cause"),
    [
        ("A == 0", "0.00", None, "text with a number"),
        ("A != B", 42, "42", "a number with text"),
        ("A == true", 1, None, "a number with true or false"),
        ("A in B", 42, [*map(str, range(5000))], "a number with text"),
        ("A in B", 42, {"42": True}, "a number with text"),
        ("A == B", [{"k": 1}], [{"k": "1"}], "a number with text"),
        ("A.exists(x, x.id == 7)", [{"id": "7"}], None, "text with a number"),
        ("(B ? A : 1) == 7", "7", True, "text with a number"),
        ("{'k': 1, 'j': A}.j == 7", "7", None, "text with a number"),
        ("A > B", "199.00", "20.00", "orders numbers as text"),
        ("A <= B", "R$ 15.000,00", "R$ 200,00", "orders numbers as text"),
        ("A <= B", "USD 15000.00", "USD 200.00", "orders numbers as text"),
        ("A <= B", "15000,00 €", "200,00 €", "orders numbers as text"),
        ("A <= B", "15%", "5%", "orders numbers as text"),
        ("amount > A", "14990", None, r"int\(\) if it is in minor units, or minor\(\) if it is in major"),
        ("A == 'all'", 5, None, "a number with text"),
        ("A.exists(it, it in B)", ["49.9"], ["a", "49.90"], "two spellings"),
        ("A.exists(it, it in B)", [1], [True], "a number with true or false"),
        ("A in ['a', 'b']", 1, None, "a number with text"),
        ("A < B", "31/12/2029", "01/01/2030", "orders numbers as text"),
        ("A == B", "49.9", "49.90", "two spellings"),
        ("minor(A + B) > 0", "10", "20", "needs numbers"),
        ("double(A) > 1", "NaN", None, "decimal text"),
        ("minor(A) > 1", "1,000.00", None, "decimal text"),
        ("minor(A) > 1", True, None, "decimal text"),
        ("minor(A) > 1", 1.005, None, "more decimals than BRL"),
        ("A / B > 1", 1.0, 0.0, "divides by zero"),
        ("A.all(x, x in B)", [0] * 9000, [[0] * 200_000], "too many values"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_has_no_sure_answer_is_an_error(when, a, b, cause):
    with pytest.raises(conditions.Unevaluable, match=cause):
        answer(when, a, b)


def test_minor_follows_the_currency():
    assert answer("minor('5') == 5", currency="JPY")
    assert answer("minor(1.005) == 1005", currency="KWD")
    with pytest.raises(conditions.Unevaluable, match="needs a currency"):
        answer("minor(5) > 0", currency="")


def test_all_the_conditions_of_a_proposal_share_one_budget():
    bindings = conditions.Bindings({"args": {"prices": [1.5] * 1500}, "amount": 100, "currency": "BRL"})
    costly = conditions.compiled("args.prices.all(price, price * 3 < 100)")
    assert costly.holds(bindings)
    with pytest.raises(conditions.Unevaluable, match="too many values"):
        costly.holds(bindings)
    assert conditions.compiled("amount == minor(1)").holds(bindings)


def refusal_of(when, **keys):
    return " ".join(problem.message for problem in problems_in(document(when, **keys)))


ADVICE = {
    ("string", "major"): [
        ('«args.amount <= "200.00"»', "minor(args.amount) <= minor(200.00)"),
        ("«args.amount > 200»", "minor(args.amount) > minor(200)"),
        ("«args.amount > FACT»", "minor(args.amount) > minor(FACT)"),
        ('«args.amount in ["5.00"]»', "minor(args.amount) == minor(5.00)"),
        ("«args.amount» > minor(FACT) * 1.1", "minor(args.amount)"),
        ("«args.amount > amount / 100»", "minor(args.amount) > amount / 100", "double(args.amount) > amount / 100"),
        ('«FACT > "20"»', "double(FACT) > 20"),
        ('«args.price > "20.50"»', "args.price > 20.50"),
        ("args.customer == «42»", '"42"'),
        ('args.customer in ["41", «42»]', '"42"'),
        ("«42» in args.tags", '"42"'),
        ('args.price != «"5"»', "5"),
        ('args.urgent == «"true"»', "true"),
        ("args.lines.exists(line, line.sku == «7»)", '"7"'),
        ("context.actions.exists(a, a.args.count == «args.customer»)", "double(args.customer)"),
        ("(args.urgent ? args.customer : args.due) == «5»", '"5"'),
        ("«args.due» < now", "timestamp(args.due)"),
        ("«args.due».getHours() > 9", "timestamp(args.due)"),
        ("«args.customer» * 2 > 5", "double(args.customer)"),
        ('«args.count».startsWith("1")', "string(args.count)"),
        ('«"vip" in args.customer»', 'args.customer.contains("vip")'),
        ("«type(args.price) == double»", "type(args.price) in [int, double]"),
        ('args.method == «"PIX"»', "'pix'"),
        ('args.customer.lowerAscii() == «"Ann"»', "'ann'"),
        ("amount > «99.5»", "minor(99.5)"),
        ("amount * 2 > «99.5»", "minor(99.5)"),
        ("minor(args.price) + «0.5» > 1", "minor(0.5)"),
        ("amount > «double(FACT)»", "int(FACT)", "minor(FACT)"),
        ("amount + «args.customer» > 1", "int(args.customer)", "minor(args.customer)"),
        ("amount > «20000 * 1.5»", "int(20000 * 1.5)", "minor(20000 * 1.5)"),
        ('amount > «"20000"»', "20000", "minor(20000)"),
        ("«args.amount» > minor(200)", "minor(args.amount)"),
        ("«minor(amount)» > 1", "amount"),
        ("amount > «minor(minor(FACT) * 1.1)»", "minor(FACT) * 1.1"),
        ('agent.name == «"Bot"»', "'bot'"),
        ('tool.name == «"Pay"»', "'pay'"),
        ('«"Write"» == tool.effect', "'write'"),
        ('«"Private"» in context.labels', "'private'"),
        ('context.labels.exists(l, l == «"Private"»)', "'private'"),
        ('context.actions.filter(a, has(a.args)).exists(a, a.tool in [«"Pay"»])', "'pay'"),
        ('now - timestamp(args.due) > «duration("30d")»', 'duration("720h")'),
        ('now - timestamp(args.due) > «duration("30 days")»', 'duration("720h")'),
        ('now > «timestamp("2030-02-01")»', 'timestamp("2030-02-01T00:00:00Z")'),
    ],
    ("number", "major"): [
        ("«args.amount» <= minor(200) * 2", "minor(args.amount)"),
        ("«args.amount» <= minor(FACT) * 0.5", "minor(args.amount)"),
        ("«args.amount * args.count» <= minor(200)", "minor(args.amount) * args.count"),
        ("«(args.amount + args.price) / 3» <= minor(200)", "(minor(args.amount) + minor(args.price)) / 3"),
    ],
    ("integer", "minor"): [
        ("args.amount >= «200.00»", "minor(200.0)"),
        ('args.amount >= «"200.00"»', "minor(200.00)"),
        ("amount > «double(FACT)»", "int(FACT)", "minor(FACT)"),
    ],
    ("string", "minor"): [
        ('«args.amount <= "200.00"»', "int(args.amount) <= minor(200.00)"),
        ("«args.amount <= 20000»", "int(args.amount) <= 20000"),
        ("«args.amount <= minor(200)»", "int(args.amount) <= minor(200)"),
        ("«minor(args.amount)» <= minor(200)", "int(args.amount)"),
        ("«args.amount > FACT»", "int(args.amount) > int(FACT)", "int(args.amount) > minor(FACT)"),
    ],
}
"""By the amount's type and unit: a condition with its wrong part marked, and each spelling that is advised for it."""


@pytest.mark.parametrize(("amount", "case"), [(key, case) for key, cases in ADVICE.items() for case in cases], ids=str)
def test_saving_refuses_it_with_a_spelling_that_saves(amount, case):
    when, *spellings = (text.replace("FACT", "facts.order.body.total") for text in case)
    before, wrong, after = re.split("[«»]", when)
    amount = {"type": amount[0]}, amount[1]
    message = refusal_of(before + wrong + after, amount=amount)
    for spelling in spellings:
        assert re.search(rf"([Ww]rite|or) {re.escape(spelling)}([.,]| if| for)", message)
        assert refusal_of(before + spelling + after, amount=amount) == ""
    assert ("if it is in major units" in message) == (len(spellings) == 2)


@pytest.mark.parametrize(
    ("when", "cause"),
    [
        ('args.amount <= "50,00"', "a point before any decimals"),
        ('args.amount <= "1.500"', "a point before any decimals"),
        ('amount <= "1,500.00"', "a point before any decimals"),
        ('args.price == "R$ 200"', "a point before any decimals"),
        ("amount > 0.001", "more decimals than"),
        ('amount > minor("1.000")', "not an amount"),
        ("amount > minor(0.001)", "not an amount"),
        ('now - duration("1d12h") < now', "not a duration"),
        ('now > timestamp("2030-02-01T18:00:00")', "not a timestamp"),
        ("args.lines.exists(line, has(line.prize))", "no field 'prize'"),
        ("args.customer && true", "must be true or false"),
        ("args.price * 2", "must be true or false"),
        ("args.price / 0 > 1", "divides by zero"),
        ("args.count == 1.5", "whole number"),
        ('args.method != "boleto"', "one of pix, card"),
        ('agent.name in ["bot", "gone"]', "no agent named 'gone'"),
        ('agent.name.startsWith("Bo")', "Mind the case of 'bot'"),
        ('agent.zone != "defualt"', "Did you mean 'default'?"),
        ('currency == "REAL"', "not an ISO 4217"),
        ('now.getHours("BRT") > 18', "America/Sao_Paulo"),
        ("now.getMonth() == 12", "from 0 to 11"),
        ('matches(args.customer, "(")', "not a valid pattern"),
    ],
)
def test_saving_refuses_it_and_invents_no_value(when, cause):
    message = refusal_of(when)
    assert cause in message
    assert not re.search(r"(minor|duration|timestamp)\([^)]", message)


@pytest.mark.parametrize(
    ("when", "amount"),
    [
        ("amount / 100 > args.amount && args.amount * 100 <= minor(200) && amount * 0.01 > 99.5", MAJOR_NUMBER),
        ('args.amount * (currency == "JPY" ? 1 : 100) == amount && args.amount * 1.2 < 200.00', MAJOR_NUMBER),
        ("amount / minor(args.price) > 0.5 && amount / args.count > 0.5 && minor(amount / 100) > 1", MAJOR_NUMBER),
        ("args.amount > 20000 * 1.5 && args.amount > 0.0 && args.amount > double(facts.order.body.n)", MINOR_NUMBER),
        ("args.amount >= 200 && args.amount / 100 < 99.5 && args.amount * 2 < minor(5)", MINOR_NUMBER),
        ("double(args.amount) <= minor(200.00) && int(args.amount) == amount", MINOR_TEXT),
    ],
)
def test_units_that_agree_are_saved(when, amount):
    assert refusal_of(when, amount=amount) == ""


def test_a_rule_is_checked_once_for_each_tool(monkeypatch):
    small = document('tool.effect == "write" && currency == "BRL" && amount > minor(100)', tools=None)
    others = [small.tools[1].model_copy(update={"name": f"t{n}", "effect": "write"}) for n in range(20)]
    many = small.model_copy(update={"tools": [*others, *small.tools]})
    checked, checker = [], condition_faults.TypeChecker
    monkeypatch.setattr(condition_faults, "TypeChecker", lambda *given: checked.append(given) or checker(*given))
    problems_in(many)
    assert not any(rule.fault for tool in Policy(many).tools.values() for rule in tool.rules)
    assert len(checked) == len(many.tools)


@pytest.mark.parametrize(
    "when", ['context.labels.exists(l, l == "privte")', 'context.actions.exists(a, "fnd" == a["tool"])']
)
def test_another_unknown_name_in_the_context_is_only_a_warning(when):
    (warning,) = policy_warnings(Policy(document(when)))
    assert (refusal_of(when), "Did you mean" in str(warning)) == ("", True)


@pytest.mark.parametrize(
    ("when", "tools"),
    [
        ("minor(args.amount) <= minor(200.00) && amount > minor(facts.order.body.total) * 0.5", ["pay"]),
        ('args.due != null && args.due > "2030-01-01" && args.either == 5 && args.amount != ""', ["pay"]),
        ("type(args.either) in [int, double] && args.lines.all(line, line.price * args.count < 9.5)", ["pay"]),
        ('agent.name.startsWith("temp-") || now.getHours("-03:00") == 23 || "// args.x" == reason', ["pay"]),
        ('args.method == "wire" || amount > minor(5)', None),
        ('tool.name == "find" && args.customer == 42', None),
        ('tool.effect == "read" ? args.customer == 42 : args.customer == "42"', None),
        ('!has(args.price) || args.customer == "42"', None),
        ("type(args.customer) == string || args.customer > 42", None),
    ],
)
def test_what_can_work_is_saved_and_has_no_fault(when, tools):
    saved = document(when, tools=tools)
    assert problems_in(saved) == []
    assert not any(rule.fault for tool in Policy(saved).tools.values() for rule in tool.rules)


def test_a_rule_for_every_tool_must_work_on_each():
    (problem,) = problems_in(document("args.customer == 42", tools=None))
    assert problem.message.startswith("On tool 'pay': args.customer is text")
    assert "needs a tool with `money`" in problems_in(document("minor(args.customer) > 1", tools=["find"]))[0].message


def test_every_condition_in_the_manual_is_saved():
    manual = (Path(__file__).parents[2] / "docs/conditions.md").read_text()
    sources = re.findall(r"^ *when: (.*)", manual, re.MULTILINE) + re.findall(r"`([^`]*)` \|$", manual, re.MULTILINE)
    assert len(sources) > 5
    assert [problem for source in sources for problem in problems_in(document(source))] == []


def judged(stored, **arguments):
    policy = Policy(stored)
    proposal = validate_proposal(
        policy, agent="bot", tool="pay", arguments={"amount": "15000.00"} | arguments, reason="", now=NOW
    )
    return decide(policy, proposal, DecisionInputs(), NOW)


@pytest.mark.parametrize(
    ("when", "arguments", "result"),
    [
        ('args.qty == "all"', {"qty": 5}, "false"),
        ('args.qty != "all" && args.qty in ["all", 5]', {"qty": 5}, "true"),
        ("args.qty in [0, 5] || args.qty == args.count", {"qty": "all", "count": 5}, "false"),
        ("args.qty == args.customer", {"qty": 5, "customer": "5"}, "error"),
        ('args.qty == (true ? "all" : facts.order.body)', {"qty": 5}, "error"),
        ('args.open == "all"', {"open": ["all"]}, "error"),
    ],
)
def test_an_argument_of_several_kinds_can_be_tested_for_a_word(when, arguments, result):
    assert refusal_of(when) == ""
    decision = judged(document(when), **arguments)
    assert ("error" if "error" in decision.trace[0] else str(decision.outcome == "deny").lower()) == result


def test_a_stored_label_in_the_wrong_case_is_an_error():
    assert "must be corrected" in judged(document('"Private" in context.labels')).trace[0]["error"]


@pytest.mark.parametrize("when", ['args.amount <= "200.00"', 'agent.name != "Bot"', 'args.method != "PIX"'])
def test_a_stored_fault_counts_against_the_agent_and_never_halts_it(when):
    assert judged(document(when, outcome="allow"), method="pix").outcome == "review"
    decision = judged(document(when, halt=True), method="pix")
    assert (decision.outcome, decision.halting_rules) == ("deny", [])
    assert "must be corrected" in decision.trace[0]["error"]
    assert problems_in(document(grant=when))
    with pytest.raises(NotGranted) as refusal:
        judged(document(grant=when), method="pix")
    assert "must be corrected" in refusal.value.cause


def test_a_stored_rule_about_a_removed_agent_does_not_stop_the_others():
    assert judged(document('agent.name == "gone"')).outcome == "review"
    assert judged(document('tool.name == "gone" && args.customer == 42')).outcome == "review"


@pytest.mark.parametrize("outcome", ["deny", "review"])
def test_an_error_does_not_pass_for_the_rules_message(outcome):
    stored = document("args.price > 5", outcome=outcome, message="It is too dear.")
    assert judged(stored, price=6).reasons[0]["message"] == "It is too dear."
    decision = judged(stored)
    assert "could not be evaluated" in decision.reasons[0]["message"]
    assert "too dear" not in str([decision.reasons, decision.trace])


def test_a_grant_compares_money_with_minor():
    stored = document(grant="minor(args.amount) <= minor(200.00)")
    assert (problems_in(stored), judged(stored, amount="99.90").outcome) == ([], "deny")
    with pytest.raises(NotGranted):
        judged(stored)


@pytest.mark.parametrize(
    ("when", "names"),
    [
        ('facts.order.body.total > 1 && reason != "facts.account"', {"order"}),
        ('has(facts.order) || (facts)["account"].body.frozen', {"order", "account"}),
        ("facts[args.customer].body.frozen", {"order", "account"}),
        ("[facts].exists(it, it.order.body.frozen)", {"order", "account"}),
        ("amount > 1", set()),
    ],
)
def test_a_rule_knows_the_facts_that_it_could_read(when, names):
    assert Policy(document(when)).tools["pay"].rules[0].facts_read == names


def test_a_confirmation_is_as_strict():
    def problems(source):
        return " ".join(confirm_problems(source, document().tools[0], ["status", "body"]))

    source = "minor(result.body.paid) == minor(args.amount)"
    values = {"result": {"body": {"paid": 49.9}}, "args": {"amount": "49.90"}, "currency": "BRL"}
    assert conditions.compiled(source, "confirm").holds(conditions.Bindings(values, "confirm"))
    assert problems(source) == ""
    assert "minor(args.amount)" in problems("result.body.paid == args.amount")
    assert "starts with status or body" in problems('result.state == "DONE"')


FILE = """\
tools:
  - name: pay
    connector: shop
    parameters:
      type: object
      required: [amount]
      properties: {amount: {type: string}, instalments: {enum: [1, 3], default: 1}}
    request: {method: POST, path: /pay}
    money: {amount: args.amount, unit: major, currency: USD}
rules:
  - {name: small, tools: [pay], when: 'minor(args.amount) <= minor(200.00) && args.instalments == 1', outcome: allow}
agents:
  - {name: bot, grants: [{tool: pay, when: minor(args.amount) < minor(20000)}]}
"""


def test_only_the_small_payment_runs_with_no_person(world, bot):
    world.apply(FILE)
    actions = [bot.propose("pay", {"amount": amount}) for amount in ("99.90", "15000.00")]
    world.work()
    assert [bot.status(action) for action in actions] == ["succeeded", "pending"]
