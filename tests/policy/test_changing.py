"""A change of policy is checked before its lock is taken, and reaches open actions after it has committed."""

import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from threading import Barrier

import pytest
from django.db import OperationalError, connection
from django.test.utils import CaptureQueriesContext

from agents.models import Agent, Scope
from approvals.lifecycle import canceller, chunking, halting, rejudging
from approvals.operations import changing_policy
from approvals.operations.revoking_grants import revoke_grant
from approvals.operations.rolling_back import roll_back_if_unchanged
from audit.actors import COMMAND_LINE
from core.locks import Busy
from policies import items, versions
from policies.file.loading import InvalidFile
from policies.models import Grant, PolicyVersion, Rule, Tool
from tests.admin.forms import address_of, submit, words_of

NOTED = "rules: [{name: noted, tools: [refund], when: 'has(args.note)', outcome: review}]"


def band(outcome, **keys):
    return [{"currency": "USD", "up_to": "10000.00", "outcome": outcome, **keys}]


def after_each_check(monkeypatch, *others):
    """Someone else's changes, one between each check and the lock that follows it."""
    waiting, expect = list(others), changing_policy.PolicyChange.expect

    def expect_then_change(change, draft):
        if waiting:
            with monkeypatch.context() as undisturbed:
                undisturbed.setattr(changing_policy.PolicyChange, "expect", expect)
                waiting.pop(0)()
        return expect(change, draft)

    monkeypatch.setattr(changing_policy.PolicyChange, "expect", expect_then_change)


def interrupted(monkeypatch, change):
    """As if the process died once the change had committed."""
    with monkeypatch.context() as dying:
        dying.setattr(changing_policy, "rejudge_open_actions", rejudging.Rejudged)
        change()


@pytest.mark.embedded
def test_each_kind_of_change_is_checked_once_and_outside_any_transaction(world, admin, monkeypatch):
    depths, problems_in, outside = [], items.problems_in, len(connection.atomic_blocks)
    monkeypatch.setattr(
        items, "problems_in", lambda it: depths.append(len(connection.atomic_blocks)) or problems_in(it)
    )
    first = versions.latest_version()
    world.apply(NOTED)
    assert submit(admin, address_of(Tool.objects.get(name="refund")), {"tiers-0-up_to": "50.00"}).status_code == 302
    assert admin.post(address_of(Rule.objects.get(name="noted"), "delete"), {"post": "yes"}).status_code == 302
    revoke_grant(grant_id=Grant.objects.get(agent__name="other-bot").pk, actor=COMMAND_LINE)
    seen = versions.latest_version().digest
    roll_back_if_unchanged(to=first, seen=seen, accept_losses=False, seen_losses=None, actor=COMMAND_LINE)
    assert (depths, PolicyVersion.objects.count()) == ([outside] * 5, 6)


def test_the_statements_of_an_apply_do_not_follow_its_size(world):
    def statements_to_add(names):
        for name in names:
            world.policy["tools"].append(deepcopy(world.item("tools", "refund")) | {"name": name})
            world.policy["rules"].append({"name": name, "tools": [name], "outcome": "review"})
            world.policy["agents"].append({"name": name, "grants": [{"tool": name}, {"tool": "refund"}]})
        with CaptureQueriesContext(connection) as statements:
            world.apply()
        return len(statements)

    assert statements_to_add("ab") == statements_to_add("cdefghijklmn")


def test_a_grant_that_stays_keeps_its_row(world):
    def grants():
        return set(Grant.objects.filter(agent__name="bot").values_list("pk", "tool__name", "created_at"))

    before = grants()
    Agent.objects.filter(name="bot").update(rate_used=7)
    world.grant("bot", "refund", when="args.amount < 5", expires_at="2099-01-01")
    assert (grants(), Agent.objects.get(name="bot").rate_used) == (before, 7)
    assert versions.current_policy().grants["bot", "refund"].expires_at.year == 2099


@pytest.mark.parametrize("others", [1, changing_policy._TRIES])
def test_changes_that_come_between_the_check_and_the_lock_are_kept(world, monkeypatch, others):
    names = [f"zone-{number}" for number in range(others)]
    after_each_check(monkeypatch, *(lambda name=name: world.apply(f"zones: [{{name: {name}}}]") for name in names))
    assert [it.label for it in world.apply(NOTED).changes] == ["rule noted"]
    assert {("rules", "noted"), *(("zones", name) for name in names)} <= versions.current_items().keys()


def test_a_file_is_checked_against_a_change_that_came_after_its_check(world, monkeypatch):
    after_each_check(monkeypatch, lambda: world.apply(NOTED))
    del world.item("tools", "refund")["parameters"]["properties"]["note"]
    with pytest.raises(InvalidFile, match="rule noted"):
        world.apply()
    assert "note" in versions.current_policy().tools["refund"].spec.parameters["properties"]


def test_a_save_is_checked_against_a_change_that_came_after_its_check(world, admin, monkeypatch):
    after_each_check(monkeypatch, lambda: world.apply(NOTED))
    tool = Tool.objects.get(name="refund")
    parameters = '{"properties": {"customer_id": {}, "amount": {}}, "required": ["customer_id", "amount"]}'
    assert "has no argument 'note'" in words_of(submit(admin, address_of(tool), {"parameters": parameters}))
    assert (PolicyVersion.objects.count(), Tool.objects.get(name="refund").parameters) == (2, tool.parameters)


@pytest.mark.embedded
def test_threads_that_meet_a_new_version_compile_it_once(world, monkeypatch):
    latest, together = versions.latest_version(), Barrier(4)
    versions._compiled.clear()
    monkeypatch.setattr(PolicyVersion.objects, "get", lambda number: (together.wait(10), latest)[1])
    with ThreadPoolExecutor(4) as threads:
        policies = list(threads.map(lambda _: versions.compiled(latest.number, latest.digest), range(4)))
    assert len(set(policies)) == 1


def test_nothing_is_approved_or_run_on_terms_that_a_change_has_not_reached(
    later, world, bot, reviewer, receiver, monkeypatch
):
    short, message = bot.refund(45_000), bot.message("Hello")
    allowed = bot.refund(100, "c-2")
    world.item("tools", "send_message")["request"]["path"] = "/letters"
    interrupted(monkeypatch, lambda: world.change("tools", "refund", tiers=band("review", approvals=2)))
    assert list(map(bot.status, (short, message, allowed))) == ["pending", "pending", "approved"]
    reviewer.approve(short)
    reviewer.review(message, "approve")
    assert (bot.status(short), bot.codes(message)) == ("pending", ["definition-changed"])
    world.work()
    assert (bot.codes(allowed), receiver.calls) == (["approval-missing"], [])


def test_a_longer_delay_holds_an_action_that_the_change_has_not_reached(later, world, bot, receiver, monkeypatch):
    action = bot.refund(100)
    interrupted(monkeypatch, lambda: world.change("tools", "refund", tiers=band("allow", delay="1h")))
    world.work()
    assert (bot.status(action), receiver.calls) == ("approved", [])
    later(minutes=61)
    world.work()
    assert bot.status(action) == "succeeded"


def test_a_change_that_could_not_reach_an_action_says_so_and_the_next_apply_does(world, bot, monkeypatch):
    def busy(operation):
        raise Busy

    action = bot.refund(45_000)
    with monkeypatch.context() as flooded:
        flooded.setattr(rejudging, "retry_while_busy", busy)
        publication = world.change("tools", "refund", tiers=band("deny"))
    assert (publication.version.number, "1 open action could not" in publication.unfinished) == (2, True)
    assert (world.apply().cancelled, bot.status(action)) == (1, "denied")


@pytest.mark.parametrize("comes", ["before the check", "after the check"])
@pytest.mark.parametrize("key", ["tiers", "request"])
def test_undoing_an_interrupted_change_revives_nothing(world, bot, receiver, monkeypatch, key, comes):
    actions, old = (bot.refund(100), bot.refund(45_000, "c-2")), deepcopy(world.item("tools", "refund")[key])
    new = band("deny") if key == "tiers" else old | {"path": "/elsewhere"}
    interrupted(monkeypatch, lambda: world.change("tools", "refund", **{key: new}))
    if comes == "after the check":  # Then only `publish` is left to notice it.
        passes = iter([rejudging.Rejudged, rejudging.rejudge_open_actions, rejudging.rejudge_open_actions])
        monkeypatch.setattr(changing_policy, "rejudge_open_actions", lambda: next(passes)())
    world.change("tools", "refund", **{key: old})
    world.work()
    assert list(map(bot.status, actions)) == ["cancelled", "denied" if key == "tiers" else "cancelled"]
    assert receiver.calls == []


def test_no_version_follows_one_that_cannot_reach_its_actions(world, bot, monkeypatch):
    def fail(*given):
        raise OperationalError

    action, old = bot.refund(45_000), world.item("tools", "refund")["tiers"]
    with monkeypatch.context() as failing:
        failing.setattr(rejudging, "_rejudge", fail)
        world.change("tools", "refund", tiers=band("deny"))
        with pytest.raises(Busy, match="has yet to reach 1 open action"):
            world.change("tools", "refund", tiers=old)
    assert (world.change("tools", "refund", tiers=old).version.number, bot.status(action)) == (3, "denied")


def test_a_worker_finishes_an_interrupted_change_and_then_reads_no_action(
    world, bot, monkeypatch, django_assert_num_queries
):
    denied, unaffected = bot.refund(45_000), bot.refund(100, "c-2")
    tiers = [{"currency": "USD", "up_to": "10.00", "outcome": "allow"}]
    interrupted(monkeypatch, lambda: world.change("tools", "refund", tiers=tiers))
    canceller.step()
    assert (bot.status(denied), bot.status(unaffected)) == ("denied", "approved")
    with django_assert_num_queries(3):  # Halts, revoked keys and the latest version.
        canceller.step()


def test_a_change_counts_what_a_worker_came_to_first(world, bot, monkeypatch):
    bot.refund(100), bot.refund(45_000, "c-2"), bot.message("Hello")

    def after_a_worker(action_ids):
        monkeypatch.setattr(rejudging, "chunks_to_change", chunking.chunks_to_change)
        canceller.step()
        return chunking.chunks_to_change(action_ids)

    monkeypatch.setattr(rejudging, "chunks_to_change", after_a_worker)
    world.item("tools", "send_message")["request"]["path"] = "/letters"
    publication = world.change("tools", "refund", tiers=band("review", approvals=2))
    assert (publication.cancelled, publication.ended_by_verdict, publication.made_stricter) == (2, 1, 1)


def test_a_move_out_of_a_halted_zone_frees_nothing_that_the_halt_stopped(world, bot, receiver, monkeypatch):
    action = bot.refund(100)
    monkeypatch.setattr(halting, "_CHUNKS_CANCELLED", 0)
    halting.halt(scope=Scope.ZONE, name="default", reason="A drill.", actor=COMMAND_LINE)
    for item in (*world.policy["agents"], *world.policy["connectors"]):
        item["zone"] = "other"
    world.add("zones", name="other")
    world.work()
    assert (bot.codes(action), receiver.calls) == (["halted"], [])


def test_arguments_are_loaded_only_for_a_rule_that_reads_them_and_then_in_chunks(world, bot, monkeypatch):
    size = 300_000
    actions = [bot.message(f"{number}{'x' * size}") for number in range(11)]
    monkeypatch.setattr(chunking, "MOST_BYTES", size)

    def with_peak(change):
        tracemalloc.start()
        try:
            return change(), tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    def rejudged(**rule):
        interrupted(monkeypatch, lambda: world.add("rules", tools=["send_message"], **rule))
        return with_peak(rejudging.rejudge_open_actions)

    counts, peak = rejudged(name="twice", outcome="review", approvals=2)
    assert (counts.made_stricter, peak < size) == (11, True)
    counts, peak = rejudged(name="ones", outcome="deny", when='args.text.startsWith("1")')
    assert (counts.ended_by_verdict, peak < 8 * size) == (2, True)
    assert [bot.status(it) for it in actions[:3]] == ["pending", "denied", "pending"]
