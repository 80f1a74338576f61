"""Respelling an id or an amount gains nothing, and nor does rewording a write whose outcome is unknown."""

from collections import Counter

import pytest

from approvals.lifecycle import decision_inputs, transaction
from approvals.lifecycle.bulk_review import fit_for_bulk
from approvals.models import Action
from approvals.reports.backtests.replay import backtest
from monitoring.effects.checking import check_all
from policies.engine.proposals import normalise_subject
from policies.engine.spellings import loose_id
from policies.versions import current_policy
from tests.harness.fixtures import at_once
from tests.harness.receiver import answer

PAYEE = ["123.456.789-09", "12345678909", "123 456 789 09", "0012345678909", "\u0661\u0662\u0663.456.789/\u09669"]


@pytest.mark.embedded
def test_ids_are_one_exactly_when_their_letters_and_digits_agree():
    groups = [
        PAYEE,
        ["José O'Neill", "jose o\u02bcneill", "JOSE\u0301-ONEILL"],
        ["Søren Łuk Y\u0131ld\u0131z", "soren luk yildiz"],
        ["INV-0042", "inv42"],
        ["inv420"],
        ["inv402"],
        ["0", "000", "0-0"],
        ["0ab", "ab"],
        ["a0b"],
        ["\ud55c\uae00", "\ud55c \uae00"],
        ["--", "- -"],
        ["++"],
    ]
    forms = [{loose_id(normalise_subject(text)) for text in group} for group in groups]
    assert [len(found) for found in forms] == [1] * len(groups)
    assert len(set().union(*forms) - {""}) == len(groups)


@pytest.fixture
def pay(world, bot):
    """Two tools that take decimal text, whose subjects' kinds differ in case."""
    fields = {"to": {"type": "string"}, "sum": {"type": ["string", "number"]}, "code": {"type": "string"}, "note": {}}
    for name, kind in (("pay", "payee"), ("tip", "Payee")):
        tool = {
            "name": name,
            "connector": "mailer",
            "parameters": {"properties": fields},
            "request": {"method": "POST", "path": "/payments"},
            "money": {"amount": "args.sum", "unit": "major", "currency": "args.code"},
            "subject": {"kind": kind, "id": "args.to"},
            "editable": ["sum"],
            "tiers": [
                {"currency": "BRL", "up_to": "200", "outcome": "allow"},
                {"currency": "BRL", "outcome": "review"},
            ],
        }
        world.policy["tools"].append(tool)
        for agent in ("bot", "other-bot"):
            world.item("agents", agent)["grants"].append({"tool": name})
    world.apply()

    def pay(amount, to=PAYEE[0], *, tool="pay", agent=bot, **more):
        return agent.propose(tool, {"to": to, "sum": amount, "code": "BRL"} | more)

    return pay


def stored(action):
    return Action.objects.get(pk=action["id"])


def total(action):
    return stored(action).trace[0]["figures"]["total"] // 100


def held_for(action):
    return [verdict["code"] for verdict in stored(action).trace if verdict["outcome"] in ("review", "deny")]


def match(world, how, tool="pay"):
    world.item("tools", tool)["subject"]["match"] = how
    return world.apply().version.number


def test_spellings_share_a_total_across_kinds_batches_and_a_change_of_match(world, bot, pay):
    calls = [{"tool": "pay", "arguments": {"to": to, "sum": 10 + n, "code": "BRL"}} for n, to in enumerate(PAYEE)]
    first = bot.batch(*calls)
    assert [total(it) for it in (*first, pay(1, tool="tip"))] == [10, 21, 33, 46, 60, 61]
    assert [stored(it).subject for it in first] == PAYEE
    assert backtest(current_policy()).changes == []

    version = match(world, "exact")
    mixed = bot.batch(*(call | {"tool": tool} for call in calls[:2] for tool in ("pay", "tip")))
    assert [total(it) for it in mixed] == [21, 81, 22, 103]
    assert backtest(current_policy(), version=version).changes == []
    match(world, "loose")
    assert (total(pay(2)), bot.status(first[0])) == (105, "approved")
    assert sum(decision_inputs.inputs_as_judged(current_policy(), stored(first[2])).totals.values()) == 2 * 2100
    world.work()


@pytest.mark.django_db(transaction=True)
def test_two_spellings_at_once_share_a_total(pay, other_bot, slow_totals):
    both = at_once(lambda: pay(150), lambda: pay(151, PAYEE[1], tool="tip", agent=other_bot))
    assert sorted(action["status"] for action in both) == ["approved", "pending"]


@pytest.mark.embedded
@pytest.mark.parametrize("how", ["loose", "exact"])
def test_denials_limits_and_repeats_follow_the_match(world, pay, reviewer, how):
    world.policy["limits"] = [{"name": "once", "tools": ["pay"], "per": "subject", "window": "1h", "max_count": 1}]
    match(world, how)
    reviewer.deny(pay("300"))
    pay("5", "c-1")
    found = [held_for(it) for it in (pay("300.0", PAYEE[1]), pay("5", "c1"))]
    loose = [["tier", "denied", "recent-denial"], ["repeat", "limit"]]
    assert found == (loose if how == "loose" else [["tier"], []])
    assert backtest(current_policy()).changes == []


def test_repeats_compare_money_by_value_before_and_after_an_edit(bot, pay, reviewer):
    pay("49.90")
    for amount, code in [("49.9", "BRL"), ("049.90", "brl"), (49.9, "BRL")]:
        again = pay(amount, code=code)
        assert held_for(again) == ["repeat"]
        bot.cancel(again)
    assert held_for(pay("49.09")) == held_for(pay("4.99")) == []
    reviewer.edit(pay("500", "b"), sum="400")
    assert ["repeat" in held_for(pay(amount, "b")) for amount in ("500.00", 400, 4000)] == [True, True, False]


@pytest.mark.embedded
def test_an_action_with_no_loose_fingerprint_is_known_when_it_comes_again(pay, reviewer):
    pay("49.90")
    reviewer.deny(pay("300", "b"))
    Action.objects.update(loose_fingerprint=None)
    assert (held_for(pay("49.90")), pay("300", "b")["status"]) == (["repeat"], "denied")


@pytest.mark.parametrize(
    ("without", "held"),
    [
        ([], [True, True, True, False, False]),
        (["subject"], [True, False, False, True, False]),
        (["subject", "money", "tiers"], [False] * 5),
    ],
)
def test_a_write_is_reviewed_while_one_like_it_is_unknown(
    world, bot, other_bot, pay, reviewer, receiver, later, without, held
):
    for key in without:
        del world.item("tools", "pay")[key]
    world.add("rules", name="free", tools=["pay"], outcome="allow")
    receiver.will(answer(500))
    world.deliver(lost := pay("20"))
    later(days=3)
    tries = [
        pay("20.00", PAYEE[1], note="Again."),
        pay("21"),
        pay("20", note="Mine.", agent=other_bot),
        pay("20", "someone else"),
        pay("20", tool="tip"),
    ]
    assert [held_for(it) for it in tries] == [["unknown-outcome"] * it for it in held]
    assert [not fit_for_bulk(stored(it)) for it in tries] == held
    assert "repeat" in held_for(pay("20"))
    reviewer.client.force_login(reviewer.user)
    reviewer.settle(lost, "failed")
    assert pay("20", note="Once more.")["status"] == "approved"
    assert backtest(current_policy()).changes == []


@pytest.mark.embedded
@pytest.mark.parametrize("semantics", [1, 2])
def test_the_verifier_matches_ids_as_they_were_matched_then(world, pay, monkeypatch, tampering, semantics):
    monkeypatch.setattr(transaction, "SEMANTICS", semantics)
    monkeypatch.setattr(decision_inputs, "_load_totals", lambda *_, **__: Counter())
    _, respelt, other_kind, same = pay(150), pay(151, PAYEE[1]), pay(152, tool="tip"), pay(153)
    world.work()
    breached = {str(pk) for pk in check_all().breaches}
    assert breached == {it["id"] for it in ([same] if semantics == 1 else [respelt, other_kind, same])}
