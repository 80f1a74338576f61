"""Open actions under a changed policy, and stored items that this release would refuse."""

from uuid import UUID

import pytest

from approvals.lifecycle import executing
from approvals.lifecycle.rejudging import Rejudged
from approvals.operations import changing_policy
from connectors.kinds.base import Ending, Outcome
from policies import corrections, items, versions
from policies.engine import conditions, proposals
from policies.engine.conditions import faults as condition_faults
from policies.engine.verdicts import stricter_of
from policies.file.loading import InvalidFile
from policies.models import Tool
from tests.admin.forms import address_of, submit, words_of


def bands(*tiers):
    return [{"currency": "USD", "up_to": up_to, "outcome": outcome, **keys} for up_to, outcome, keys in tiers]


def all_reviewed(**keys):
    return bands(("10000.00", "review", keys))


def test_a_pending_action_must_meet_tighter_tiers(world, bot, receiver, reviewer, colleague, treasurer):
    kept, refused = bot.refund(45_000), bot.refund(900_000, "c-2")
    treasurer.approve(refused)
    world.item("tools", "refund")["visible_to"] = ["finance"]
    publication = world.change("tools", "refund", tiers=bands(("1000.00", "review", {"approvals": 2})))
    assert (publication.cancelled, publication.made_stricter) == (1, 1)
    assert (bot.status(refused), bot.codes(refused)) == ("denied", ["tier"])
    assert "denied by policy" in reviewer.review(refused, "deny").text + treasurer.review(refused, "deny").text
    reviewer.approve(kept)
    world.work()
    assert (bot.status(kept), receiver.calls) == ("pending", [])
    assert "Policy has changed." in colleague.page(kept)
    world.change("tools", "refund", tiers=all_reviewed(approvals=2, delay="1s"))
    colleague.approve(kept)
    assert bot.status(kept) == "approved"


def test_approvals_stand_and_an_action_short_of_them_is_cancelled(
    later, world, bot, receiver, reviewer, treasurer, controller
):
    allowed, once, twice = bot.refund(100), bot.refund(45_000, "c-2"), bot.refund(900_000, "c-3")
    reviewer.approve(once)
    treasurer.approve(twice)
    controller.approve(twice)
    world.item("tools", "refund")["tiers"] = all_reviewed(reviewers="finance", approvals=2, step_up=True, delay="1h")
    assert (world.apply(dry_run=True).losses, bot.status(once)) == ("cancels 2 open actions", "approved")
    world.apply()
    world.work()
    assert [bot.codes(it) for it in (allowed, once)] == [["approval-missing"]] * 2
    assert (bot.status(twice), receiver.calls) == ("approved", [])
    later(minutes=61)
    world.work()
    assert bot.status(twice) == "succeeded"


def test_a_looser_policy_changes_nothing(world, bot, treasurer, controller):
    action = bot.refund(900_000)
    for tiers in (all_reviewed(), bands(("10000.00", "allow", {}))):
        publication = world.change("tools", "refund", tiers=tiers)
        assert (publication.cancelled, publication.made_stricter, bot.status(action)) == (0, 0, "pending")
    treasurer.approve(action)
    controller.approve(action)
    world.work()
    assert bot.status(action) == "succeeded"


def test_it_is_judged_on_the_totals_of_its_proposal(world, bot):
    actions = [bot.refund(amount) for amount in (3000, 3001, 3002)]
    world.change("tools", "refund", tiers=bands(("70.00", "allow", {}), ("1000.00", "review", {})))
    assert list(map(bot.status, actions)) == ["approved", "approved", "cancelled"]


def test_an_edit_is_judged_on_the_totals_of_the_edit(world, bot, reviewer):
    world.change("tools", "refund", editable=["amount"])
    edited, other = bot.refund(15_000), bot.refund(50_000)
    assert reviewer.edit(edited, amount=45_000).status_code == 302
    assert world.change("tools", "refund", tiers=bands(("950.00", "review", {}))).cancelled == 0
    world.change("tools", "refund", tiers=bands(("949.99", "review", {})))
    assert bot.status(edited) == "cancelled"
    assert bot.status(other) == "pending"


def test_a_limit_on_unreviewed_actions_is_silent_on_one_that_was_reviewed(world, bot, reviewer):
    limit = {"per": "agent", "window": "24h", "max_amount": "100.00", "currency": "USD", "outcome": "deny"}
    world.add("limits", name="alone", counts="unreviewed", **limit)
    reviewer.approve(action := bot.refund(45_000))
    world.change("tools", "refund", tiers=bands(("500.00", "allow", {})))
    world.work()
    assert bot.status(action) == "succeeded"


@pytest.mark.embedded
def test_what_an_earlier_release_left_approved_is_held_to_this_one(world, bot, receiver, monkeypatch):
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr(items, "problems_in", lambda document: [])
        earlier_release.setattr(changing_policy, "rejudge_open_actions", lambda **named: Rejudged())
        earlier_release.setattr(proposals, "unsent_problems", lambda tool, arguments: iter(()))
        earlier_release.setattr(condition_faults, "faults_in", lambda *given: [])
        world.item("tools", "get_order")["parameters"]["required"].append("expand")
        world.add("rules", name="small", tools=["send_message"], when='args.text <= "200.00"', outcome="allow")
        earlier_release.setattr(conditions.Condition, "holds", lambda *given: True)
        actions = [bot.refund(9000), bot.message("15000.00"), bot.propose("get_order", {"order_id": "1", "expand": []})]
        world.change("tools", "refund", tiers=all_reviewed())
    versions._compiled.clear()
    assert list(map(bot.status, actions)) == ["approved"] * 3
    world.work()
    assert list(map(bot.codes, actions)) == [["approval-missing"], ["approval-missing"], ["invalid-arguments"]]
    assert receiver.calls == []


def test_a_retry_is_judged_by_a_policy_that_came_during_the_call(later, world, bot, receiver):
    action = bot.refund(100)
    claimed = executing.claim_next_step(UUID(action["id"]))
    assert world.change("tools", "refund", tiers=all_reviewed()).cancelled == 0
    executing.record(claimed, Outcome(Ending.NOT_SENT))
    later(seconds=2)
    world.work()
    assert (bot.status(action), receiver.calls) == ("cancelled", [])


@pytest.mark.embedded
def test_the_admins_preview_counts_the_open_actions(bot, admin):
    actions = [bot.refund(9000), bot.refund(45_000, "c-2")]
    typed = {"tiers-0-up_to": "50.00", "tiers-1-approvals": "2", "_preview": "1"}
    words = words_of(submit(admin, address_of(Tool.objects.get(name="refund")), typed))
    assert "Saving ends 1 open action" in words
    assert "It asks more of 1 open action" in words
    assert list(map(bot.status, actions)) == ["approved", "pending"]


@pytest.mark.embedded
@pytest.mark.parametrize(
    ("old", "new", "both"),
    [
        ({"finance": 2}, {"reviewers": 1}, {"finance": 2}),
        ({"reviewers": 1}, {"finance": 2}, {"finance": 2}),
        ({"reviewers": 2}, {"finance": 1}, {"finance": 1, "reviewers": 2}),
        ({"finance": 1}, {"finance": 1, "reviewers": 1}, {"finance": 1, "reviewers": 1}),
        ({"finance": 1}, {"legal": 1}, {"finance": 1, "legal": 1}),
        ({}, {"reviewers": 1}, {"reviewers": 1}),
        ({"reviewers": 1}, {}, {"reviewers": 1}),
    ],
)
def test_the_stricter_of_two_sets_of_requirements(old, new, both):
    def needs(counts):
        return [{"group": group, "approvals": count} for group, count in counts.items()]

    assert stricter_of(needs(old), needs(new)) == needs(both)


@pytest.mark.embedded
def test_a_stored_tool_that_would_now_be_refused_stays_refuses_calls_and_is_named(world, bot, admin, monkeypatch):
    with monkeypatch.context() as earlier_release:
        for module in (items, corrections):
            earlier_release.setattr(module, "problems_in", lambda document: [])
        world.change("tools", "refund", effect="read")
        open_one = bot.refund(100)
    versions._compiled.clear()
    assert world.apply().version is None
    publication = world.change("tools", "send_message", description="Another item can change.")
    assert "Correct tool refund, effect: A tool with `money`" in str(publication.warnings[0])
    assert "Until then it refuses calls." in admin.get("/admin/").text
    refused = bot.send("refund", {"customer_id": "c-1", "amount": 5})
    assert (refused.status_code, "A tool with `money`" in refused.json()["detail"]) == (403, True)
    world.work()
    assert bot.codes(open_one) == ["needs-correction"]
    with pytest.raises(InvalidFile, match="A tool with `money`"):
        world.change("tools", "refund", description="Its next change must correct it.")
    assert world.change("tools", "refund", effect="write").warnings == []
    assert bot.refund(5)["status"] == "approved"
