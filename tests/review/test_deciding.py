import pytest
from django.contrib.auth.models import Group
from django.test import Client

from approvals.models import Review
from tests.harness.fixtures import at_once
from tests.harness.inprocess import LocalPerson


def test_a_denial_ends_the_action_and_the_agent_gets_the_comment(world, bot, reviewer, receiver):
    action = bot.refund(45_000)
    reviewer.deny(action, comment="Ask for a photo.\r\nThen retry.")
    world.work()
    denied = bot.read(action)
    assert (denied["status"], denied["done"], denied["comment"]) == ("denied", True, "Ask for a photo.\nThen retry.")
    assert receiver.calls == []


@pytest.mark.parametrize("decision", [[], "", "yes", "APPROVE", "approve ", ["deny", "approve"]])
def test_only_an_explicit_decision_counts(bot, reviewer, decision):
    action = bot.refund(45_000)
    assert reviewer.review(action, decision).status_code == 400
    assert bot.status(action) == "pending"


@pytest.mark.parametrize(
    "fields", [{"digest": ""}, {"comment": "x" * 4001}, {"comment": "a\x00"}, {"arguments": '{"amount": 1}'}]
)
def test_a_review_that_cannot_be_taken_whole_is_refused(bot, reviewer, fields):
    action = bot.refund(45_000)
    assert reviewer.review(action, "approve", **fields).status_code == 400
    assert bot.status(action) == "pending"


def test_a_review_of_another_digest_is_stale_and_keeps_the_comment_on_the_page(bot, reviewer):
    action, other = bot.refund(45_000), bot.message()
    reply = reviewer.review(action, "approve", digest=other["digest"], comment="my words")
    assert (reply.status_code, "stale" in reply.text, "my words</textarea>" in reply.text) == (409, True, True)


def test_only_the_named_group_decides_and_being_an_admin_is_no_help(bot, treasurer, admin):
    action = bot.refund(45_000)
    for outsider in (treasurer, admin):
        assert [outsider.review(action, word).status_code for word in ("approve", "deny")] == [403, 403]
        assert "Only people in reviewers" in outsider.page(action)


def test_an_owner_may_deny_but_never_approve(bot, other_bot, owner):
    action = bot.refund(45_000)
    assert owner.review(action, "approve").status_code == 403
    owner.deny(action)
    owner.approve(other_bot.refund(45_000, "c-2"))


def test_two_approvals_need_two_people(world, bot, treasurer, controller, receiver):
    action = bot.refund(500_000)
    treasurer.approve(action, comment="Checked the order.")
    again = treasurer.review(action, "approve")
    assert (again.status_code, "already approved" in again.text) == (409, True)
    world.work()
    assert (bot.status(action), receiver.calls) == ("pending", [])
    controller.approve(action)
    world.work()
    assert (bot.status(action), bot.read(action)["comment"]) == ("succeeded", "Checked the order.")


def test_one_denial_ends_it_whatever_approvals_it_has(bot, treasurer, controller):
    action = bot.refund(500_000)
    treasurer.approve(action)
    controller.deny(action)
    assert bot.status(action) == "denied"


def test_every_group_that_a_verdict_names_must_approve(world, bot, reviewer, colleague, treasurer):
    world.add("rules", name="finance-too", tools=["refund"], outcome="review", reviewers="finance")
    action = bot.refund(45_000)
    reviewer.approve(action)
    assert colleague.review(action, "approve").status_code == 409
    assert bot.status(action) == "pending"
    treasurer.approve(action)
    assert bot.status(action) == "approved"


def test_an_approval_stops_counting_when_its_approver_leaves(world, bot, treasurer, controller):
    action = bot.refund(500_000)
    treasurer.approve(action)
    treasurer.user.groups.clear()
    controller.approve(action)
    assert bot.status(action) == "pending"
    world.add_person("deputy", "finance")
    LocalPerson("deputy").approve(action)
    assert bot.status(action) == "approved"


@pytest.mark.django_db(transaction=True)
def test_of_ten_approvals_and_ten_denials_at_once_exactly_one_wins(world, bot, receiver):
    for number in range(20):
        world.add_person(f"racer{number:02}", "reviewers")
    racers = [(LocalPerson(f"racer{number:02}"), ("approve", "deny")[number % 2]) for number in range(20)]
    action = bot.refund(45_000)
    replies = at_once(*(lambda who=who, word=word: who.review(action, word) for who, word in racers))
    assert sorted(reply.status_code for reply in replies) == [302] + [409] * 19
    winner = Review.objects.get()
    assert all(f"by {winner.reviewer.username}." in reply.text for reply in replies if reply.status_code == 409)
    world.work()
    assert len(receiver.calls) == (winner.decision == "approve")


def test_a_deadline_holds_although_nothing_was_running_when_it_passed(world, bot, later, receiver):
    overdue = bot.refund(45_000)
    later(hours=12)
    not_due = bot.message()
    later(hours=13)
    reviewer = LocalPerson("reviewer")
    reply = reviewer.review(overdue, "approve")
    assert (reply.status_code, "has expired" in reply.text) == (409, True)
    world.work()
    assert (bot.status(overdue), bot.status(not_due), receiver.calls) == ("expired", "pending", [])
    reviewer.approve(not_due)


def test_approval_moves_the_deadline(world, bot, later):
    action = bot.refund(45_000)
    later(hours=23)
    LocalPerson("reviewer").approve(action)
    later(hours=23)
    world.work()
    assert bot.status(action) == "succeeded"


@pytest.mark.parametrize(
    ("members", "approvals", "cause"),
    [
        ([], 1, "Group legal has no active members"),
        (["owner"], 1, "The only member of group legal owns the agent"),
        (["colleague"], 2, "It takes 2 approvals from group legal, which has only 1 member"),
    ],
)
def test_a_review_that_nobody_can_give_is_explained_and_a_new_member_unblocks_it(
    world, bot, reviewer, members, approvals, cause
):
    Group.objects.create(name="legal").user_set.set([LocalPerson(name).user for name in members])
    rule = {"name": "legal", "tools": ["send_message"], "outcome": "review", "reviewers": "legal"}
    (warning,) = world.add("rules", **rule, approvals=approvals).warnings
    assert cause in str(warning)
    action = bot.message()
    assert cause in reviewer.page(action)
    world.add_person("counsel", "legal")
    assert cause not in reviewer.page(action)
    for name in ["counsel", "colleague"][:approvals]:
        LocalPerson(name).approve(action)
    assert bot.status(action) == "approved"


def test_a_review_needs_the_csrf_token(bot, reviewer):
    action, forger = bot.refund(45_000), Client(enforce_csrf_checks=True)
    forger.force_login(reviewer.user)
    reply = forger.post(f"/actions/{action['id']}/review/", {"decision": "approve", "digest": action["digest"]})
    assert (reply.status_code, bot.status(action)) == (403, "pending")


def test_the_agent_gets_each_approvers_comment(bot, treasurer, controller):
    action = bot.refund(500_000)
    treasurer.approve(action, comment="Tell them it takes a week.")
    controller.approve(action, comment="Only this once.")
    assert bot.read(action)["comment"] == "Tell them it takes a week.\n\nOnly this once."
    assert treasurer.page(action).count("Only this once.") == 1


@pytest.mark.parametrize("second", ["reviewer", "treasurer"])
def test_nobody_counts_for_two_groups(world, bot, second):
    world.add_person("both", "reviewers", "finance")
    world.add("rules", name="books", tools=["refund"], outcome="review", reviewers="finance")
    action, both = bot.refund(45_000), LocalPerson("both")
    both.approve(action)
    assert (bot.status(action), both.review(action, "approve").status_code) == ("pending", 409)
    LocalPerson(second).approve(action)
    world.work()
    assert bot.status(action) == "succeeded"


def test_any_approver_satisfies_a_built_in_verdict(world, bot, treasurer, controller):
    _, repeat = bot.refund(200_000), bot.refund(200_000)
    assert "repeat" in bot.codes(repeat)
    treasurer.approve(repeat)
    controller.approve(repeat)
    assert bot.status(repeat) == "approved"
