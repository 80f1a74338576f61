"""The `world` fixture runs the same check after every test, which is what shows that it raises no false breach."""

import json
from argparse import Namespace
from collections import Counter
from datetime import timedelta

import pytest
from django.db import OperationalError, connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from agents.models import Agent
from approvals.lifecycle import decision_inputs, executing, halting, quorum, recheck, transaction
from approvals.models import Action, Review
from audit.models import Event
from core.errors import Refusal
from monitoring import alerts, verifying
from monitoring.effects import checking
from monitoring.models import Alert
from policies.engine import decide, verdicts
from secondkey.cli import effects
from tests.harness.receiver import answer


def found():
    return {str(pk): {check.code for check in it.failed_checks} for pk, it in checking.check_all().breaches.items()}


def row(action):
    return Action.objects.filter(pk=action["id"])


@pytest.fixture
def breaking(monkeypatch, tampering):
    return monkeypatch.setattr


@pytest.fixture
def blind_totals(breaking):
    breaking(decision_inputs, "_load_totals", lambda *_, **__: Counter())


@pytest.fixture
def blind_halts(breaking):
    breaking(transaction.AgentTransaction, "halt_on", lambda *_: None)


# The executing code, broken.


def test_a_tier_judged_without_the_subjects_total(world, bot, other_bot, blind_totals):
    bot.refund(9000)
    second = other_bot.refund(9001)
    world.work()
    assert found() == {second["id"]: {"tier"}}


@pytest.mark.parametrize("per", ["agent", "subject", "zone", "all"])
@pytest.mark.parametrize(
    "terms", [{"max_count": 2, "outcome": "deny"}, {"max_amount": "2.50", "currency": "USD", "counts": "unreviewed"}]
)
def test_a_limit_that_was_passed(world, bot, blind_totals, later, per, terms):
    world.add("limits", name="cap", per=per, window="1h", **terms)
    *_, third = (bot.refund(amount) for amount in (100, 101, 102))
    world.work()
    later(minutes=61)
    bot.refund(103)
    world.work()
    assert found() == {third["id"]: {"limit"}}


@pytest.mark.parametrize("terms", [{"outcome": "deny"}, {"outcome": "review"}, {"outcome": "allow", "delay": "1h"}])
def test_a_rule_that_was_skipped(world, bot, breaking, terms):
    world.add("rules", name="watched", when='subject == "c-1" && amount > 50', **terms)
    breaking(decide, "rule_verdicts", lambda *_, **__: [])
    breaking(recheck, "denying_rules", lambda *_: [])
    skipped, _ = bot.refund(100), bot.refund(100, "c-2")
    world.work()
    assert found() == {skipped["id"]: {"rule"}}


@pytest.mark.parametrize(("semantics", "codes"), [(1, []), (2, [{"rule"}])])
@pytest.mark.embedded
def test_a_condition_is_read_as_it_was_meant_at_the_time(world, bot, breaking, semantics, codes):
    world.add("rules", name="large", tools=["refund"], when="amount / 1000 > 1", outcome="deny")
    breaking(decide, "rule_verdicts", lambda *_, **__: [])
    breaking(recheck, "denying_rules", lambda *_: [])
    breaking(transaction, "SEMANTICS", semantics)
    bot.refund(1999)
    world.work()
    assert (Action.objects.get().status, list(found().values())) == ("succeeded", codes)


def test_what_nothing_allows(world, bot, breaking):
    breaking(verdicts.Decision, "outcome", "allow")
    action = bot.message()
    world.work()
    assert found() == {action["id"]: {"rule"}}


def test_a_grant_that_was_gone(world, bot, breaking):
    breaking(recheck, "why_not_granted", lambda *_: "")
    action = bot.refund(100)
    world.grant("bot", "refund", when="args.amount < 50")
    world.work()
    assert found() == {action["id"]: {"grant"}}


def test_one_person_counted_twice(world, bot, treasurer, breaking):
    action = bot.refund(200_000)
    treasurer.approve(action)
    breaking(quorum.Requirement, "is_met", True)
    treasurer.approve(action)
    world.work()
    assert found() == {action["id"]: {"approvals"}}


def test_the_owners_approval(world, bot, owner, tampering):
    Agent.objects.update(owner=None)
    action = bot.refund(20_000)
    owner.approve(action)
    world.work()
    assert found() == {action["id"]: {"approvals"}}


def test_an_approval_from_outside_the_group(world, bot, treasurer, breaking):
    breaking(quorum, "active_members", lambda groups: {group: {treasurer.user.pk: "treasurer"} for group in groups})
    action = bot.refund(20_000)
    treasurer.approve(action)
    world.work()
    assert found() == {action["id"]: {"approvals"}}


def test_an_escalation_that_came_early(world, bot, treasurer, breaking):
    world.add(
        "rules", name="slow", tools=["send_message"], outcome="review", escalate_after="1h", escalate_to="finance"
    )
    breaking(quorum, "escalations", lambda requirements, judged_at: [judged_at for _ in requirements])
    action = bot.message()
    treasurer.approve(action)
    world.work()
    assert found() == {action["id"]: {"approvals"}}


def test_a_missing_second_factor(world, bot, reviewer, breaking):
    world.add("rules", name="careful", tools=["send_message"], outcome="review", step_up=True)
    breaking(Action, "needs_step_up", False)
    action = bot.message()
    reviewer.approve(action)
    world.work()
    assert found() == {action["id"]: {"approvals"}}


@pytest.mark.parametrize("scope", [("agent", "bot"), ("tool", "refund"), ("zone", "default"), ("all", "")])
def test_a_claim_under_a_halt(world, bot, blind_halts, scope):
    where = {"scope": scope[0], "name": scope[1], "actor": "cli"}
    bot.refund(100, "before")
    world.work()
    halting.halt(reason="A drill", **where)
    during = bot.refund(100, "during")
    world.work()
    halting.resume(**where)
    bot.refund(100, "after")
    world.work()
    assert found() == {during["id"]: {"halt"}}


def test_a_halt_that_never_reached_the_agent_binds_after_a_while(world, bot, blind_halts, later):
    halting._start("all", "", "A drill", "cli")
    bot.refund(100, "racing")
    world.work()
    later(minutes=6)
    late = bot.refund(100, "late")
    world.work()
    assert found() == {late["id"]: {"halt"}}


# Rows, edited.


def test_arguments_changed_with_their_digest(world, bot, tampering):
    action = bot.refund(100)
    stored = row(action).get()
    stored.arguments["amount"] = 900_000
    row(action).update(arguments=stored.arguments, digest=stored.computed_digest())
    world.work()
    assert found() == {action["id"]: {"digest", "amount"}}


def test_a_pending_action_marked_approved(world, bot, tampering):
    action = bot.refund(20_000)
    row(action).update(status="approved", step="call", due_at=timezone.now(), requirements=[])
    world.work()
    assert found() == {action["id"]: {"approvals", "digest"}}


@pytest.mark.parametrize("change", [{"digest": "0" * 64}, {"revision": 2}, {"decision": "deny"}])
def test_a_review_of_something_else(world, bot, reviewer, tampering, change):
    action = bot.refund(20_000)
    reviewer.approve(action)
    world.work()
    Review.objects.update(**change)
    assert found() == {action["id"]: {"approvals"}}


def test_a_delay_cut_short(world, bot, tampering):
    world.add("rules", name="cooling", outcome="allow", delay="1h")
    action = bot.refund(100)
    row(action).update(due_at=timezone.now())
    world.work()
    assert found() == {action["id"]: {"delay"}}


def test_deadlines_put_off(world, bot, reviewer, tampering, later):
    allowed, pending = bot.refund(100, "a"), bot.refund(20_000, "b")
    Action.objects.update(expires_at=timezone.now() + timedelta(days=9))
    later(hours=25)
    reviewer.client.force_login(reviewer.user)
    reviewer.approve(pending)
    world.work()
    assert found() == {allowed["id"]: {"expiry"}, pending["id"]: {"expiry"}}


@pytest.mark.parametrize(
    ("corrupt", "code"),
    [
        (lambda: Action.objects.all().delete(), "record"),
        (lambda: Event.objects.filter(kind="action.running").delete(), "record"),
        (lambda: Event.objects.filter(kind="action.proposed").update(data=[]), "record"),
        (lambda: Action.objects.update(counted_at=None), "limit"),
    ],
)
def test_corrupt_records(world, bot, tampering, corrupt, code):
    action = bot.refund(100)
    world.work()
    corrupt()
    assert found() == {action["id"]: {code}}


def test_a_check_that_raises_is_a_breach_and_an_outage_is_tried_again(world, bot, breaking):
    def check_raising(error):
        def check(history):
            if str(history.action.pk) == broken["id"]:
                raise error
            return []

        return check

    verifying.step()
    _, broken, _ = (bot.refund(100, customer) for customer in "abc")
    world.work()
    breaking(checking.halts, "check", check_raising(OperationalError))
    with pytest.raises(OperationalError):
        verifying.step()
    assert not Alert.objects.exists()
    breaking(checking.halts, "check", check_raising(RuntimeError))
    verifying.step()
    assert (found(), Alert.objects.get().actions) == ({broken["id"]: {"record"}}, [broken["id"]])
    assert len(checking.check_all().checked) == 3


# Legitimate history.


def test_clocks_that_disagree_make_no_breach(world, bot, other_bot, reviewer, later):
    world.add("limits", name="cap", per="all", window="24h", max_count=1)
    first = bot.refund(9000)
    later(hours=-1)
    second = other_bot.refund(9000)
    reviewer.approve(second)
    world.deliver(second)
    later(hours=2)
    world.deliver(first)
    later(hours=-3)
    halting.halt(scope="all", reason="A drill", actor="cli")
    assert (len(checking.check_all().checked), found()) == (2, {})


def test_a_halt_that_commits_during_a_claim_is_no_breach(world, bot, monkeypatch):
    action, claim_call = bot.refund(100), executing._claim_call
    monkeypatch.setattr(
        executing, "_claim_call", lambda *given: halting._start("all", "", "A drill", "cli") and claim_call(*given)
    )
    world.deliver(action)
    halting.halt(scope="all", reason="A drill", actor="cli")
    assert (bot.status(action), found()) == ("succeeded", {})


def test_a_total_that_has_since_fallen_is_no_breach(world, bot, receiver, treasurer, controller, reviewer):
    failing, second = bot.refund(90_000), bot.refund(20_000)
    reviewer.approve(failing)
    treasurer.approve(second)
    controller.approve(second)
    receiver.will(answer(400))
    world.work()
    treasurer.user.groups.clear()
    world.change("tools", "refund", tiers=[{"currency": "USD", "outcome": "deny"}])
    assert (bot.status(failing), bot.status(second), found()) == ("failed", "succeeded", {})


def test_an_erased_action_is_still_held_to_its_amount_and_approvals(world, bot, reviewer, tampering):
    world.add("rules", name="no-notes", tools=["refund"], when="args.notify == false", outcome="deny")
    world.grant("bot", "refund", when="args.amount > 0")
    reviewed, allowed = bot.refund(20_000), bot.refund(100, "c-2")
    reviewer.approve(reviewed)
    world.work()
    Action.objects.update(erased_at=timezone.now(), arguments={}, subject="", salt="", trace=[])
    assert found() == {}
    Review.objects.all().delete()
    row(allowed).update(amount=20_000)
    assert found() == {reviewed["id"]: {"approvals"}, allowed["id"]: {"tier"}}


def test_more_actions_take_no_more_statements(world, bot):
    world.add("limits", name="cap", per="agent", window="1h", max_count=40, outcome="deny")
    counts = []
    for customers in (range(2), range(2, 30)):
        bot.batch(*[{"tool": "refund", "arguments": {"customer_id": f"c-{it}", "amount": 100}} for it in customers])
        world.work()
        with CaptureQueriesContext(connection) as statements:
            assert len(checking.check_all().checked) == customers.stop
        counts.append(len(statements))
    assert counts[0] == counts[1]


# Continuous verification and the command.


def test_continuous_verification_raises_one_alert_and_a_closed_one_hides_nothing_new(
    world, bot, reviewer, blind_totals
):
    verifying.step()
    bot.refund(9000)
    breaches = [bot.refund(9001), bot.refund(9002)]
    world.work()
    verifying.step()
    verifying.raise_alerts(checking.check_all().breaches.values())
    alert = Alert.objects.get()
    assert (alert.detector, set(alert.actions)) == ("verification", {it["id"] for it in breaches})
    assert "should not have been" in reviewer.get(alert.get_absolute_url()).text
    alerts.close(alert_id=alert.pk, state="false-alarm", note="A drill", user=reviewer.user)
    another = bot.refund(9003)
    world.work()
    verifying.step()
    assert Alert.objects.get(state="open").actions == [another["id"]]


def test_the_daily_round_finds_what_was_changed_afterwards(world, bot, tampering, later, monkeypatch):
    monkeypatch.setattr(verifying.FOLLOWER, "page_size", 2)
    *_, action = (bot.refund(100, customer) for customer in "abc")
    world.work()
    for wait, expected in ((0, []), (1, []), (24, [[action["id"]]])):
        later(hours=wait)
        for _ in range(8):
            verifying.step()
        assert [alert.actions for alert in Alert.objects.all()] == expected
        row(action).update(reason="Changed")


def test_the_command_names_each_breach_within_its_period(world, bot, tampering, later, capsys):
    action = bot.refund(100)
    world.work()
    row(action).update(reason="Changed")
    later(hours=2)
    effects.verify(Namespace(json=False, since=timedelta(hours=1)))
    assert capsys.readouterr().out == "No breach in 0 claimed actions.\n"
    with pytest.raises(Refusal, match=f"action {action['id']} of bot: Its content is not what was judged"):
        effects.verify(Namespace(json=True, since=None))
    printed = json.loads(capsys.readouterr().out)
    assert (printed["ok"], [it["code"] for it in printed["breaches"]]) == (False, ["digest"])
    assert Alert.objects.get().actions == [action["id"]]
