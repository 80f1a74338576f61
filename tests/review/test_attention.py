from copy import deepcopy

import pytest

from agents.models import Halt
from approvals.lifecycle.halting import revoke_key
from approvals.models import Action
from tests.harness.inprocess import LocalPerson
from tests.harness.orders import CANCEL_ORDER, order
from tests.harness.receiver import answer


def listed(person):
    return {str(row.action.pk) for row in person.get("/attention/").context["rows"]}


def ended(world, bot, receiver, status, amount=500):
    action = bot.refund(amount)
    receiver.will(answer(status))
    world.deliver(action)
    return action


def test_what_failed_is_unknown_expired_or_failed_its_recheck_is_listed(world, bot, other_bot, receiver, later):
    expired = bot.message()
    later(hours=25)
    ended(world, bot, receiver, 200, 3)
    failed, unknown = ended(world, bot, receiver, 400, 1), ended(world, bot, receiver, 302, 2)
    bot.cancel(bot.refund(4))
    stopped = other_bot.refund(5, "c-2")
    bot.propose("get_order", {"order_id": "1"})
    receiver.will(answer(404))
    world.change("agents", "other-bot", grants=[])
    world.work()
    reviewer = LocalPerson("reviewer")
    assert listed(reviewer) == {action["id"] for action in (expired, failed, unknown, stopped)}
    reviewer.post("/attention/decide/", {"decision": "dismiss", "action": sorted(listed(reviewer))})
    assert listed(reviewer) == {unknown["id"]}
    reviewer.settle(unknown, "succeeded")
    assert listed(reviewer) == set()


def test_proposing_again_makes_one_linked_action_that_is_always_reviewed(world, bot, reviewer, treasurer, receiver):
    failed = ended(world, bot.token("refund", max_uses=1), receiver, 400)
    assert treasurer.follow_up(failed, "again").status_code == 403
    assert [reviewer.follow_up(failed, "again").status_code for _ in range(2)] == [302, 409]
    retry = bot.read({"id": Action.objects.get(retry_of=failed["id"]).pk})
    assert (retry["status"], retry["arguments"], bot.codes(retry)) == (
        "pending",
        failed["arguments"],
        ["proposed-again"],
    )
    assert (retry["id"] in bot.read(failed)["reasons"][-1]["message"], listed(reviewer)) == (True, set())
    reviewer.approve(retry)
    world.work()
    assert [call.headers["Idempotency-Key"] for call in receiver.calls] == [failed["id"], retry["id"]]


def test_in_bulk_each_is_judged_afresh(world, bot, reviewer, receiver):
    actions = [ended(world, bot, receiver, 400, amount) for amount in (1, 2)]
    world.add("rules", name="no", tools=["refund"], when="amount == 2", outcome="deny", halt=True)
    reviewer.post("/attention/decide/", {"decision": "again", "action": [action["id"] for action in actions]})
    assert [str(it) for it in Action.objects.filter(status="pending").values_list("retry_of", flat=True)] == [
        actions[0]["id"]
    ]
    assert (listed(reviewer), Action.objects.count(), Halt.objects.exists()) == ({actions[1]["id"]}, 3, False)


@pytest.mark.parametrize("fact", [answer(404), answer(body=order(5000))], ids=["no fact", "above every tier"])
def test_a_retry_that_its_facts_deny_takes_its_place_on_the_list(world, bot, reviewer, receiver, settings, fact):
    settings.FACT_PAUSES = ()
    world.add("tools", **deepcopy(CANCEL_ORDER))
    world.grant("bot", "cancel_order")
    receiver.will(*[answer(body=order(5))] * 2, answer(400), fact)
    failed = bot.propose("cancel_order", {"order_id": "1"})
    world.work()
    reviewer.follow_up(failed, "again")
    world.work()
    retry = bot.read({"id": Action.objects.get(retry_of=failed["id"]).pk})
    assert (retry["status"], listed(reviewer)) == ("denied", {retry["id"]})
    assert (reviewer.follow_up(retry, "again").status_code, listed(reviewer)) == (302, set())


def test_it_is_not_offered_while_it_could_double_an_effect(world, bot, reviewer, receiver):
    failed, unknown = ended(world, bot, receiver, 400), ended(world, bot, receiver, 302)
    for action in (failed, unknown):
        assert (reviewer.follow_up(action, "again").status_code, "Propose again" in reviewer.page(action)) == (
            409,
            False,
        )
    reviewer.settle(unknown, "succeeded")
    assert "An identical action is succeeded" in reviewer.follow_up(failed, "again").text


def test_nor_under_a_revoked_key_or_without_the_grant(world, bot, other_bot, reviewer, receiver):
    revoked, ungranted = ended(world, bot, receiver, 400, 1), ended(world, other_bot, receiver, 400, 2)
    revoke_key(key=bot.key, actor="cli")
    world.change("agents", "other-bot", grants=[])
    assert [reviewer.follow_up(action, "again").status_code for action in (revoked, ungranted)] == [409, 409]


def test_a_reviewer_can_lift_the_block_of_a_mistaken_denial(bot, reviewer, owner):
    action = bot.refund(15_000)
    reviewer.deny(action)
    assert ("Lift the block" in reviewer.page(action), owner.follow_up(action, "lift").status_code) == (True, 403)
    assert [reviewer.follow_up(action, "lift").status_code for _ in range(2)] == [302, 409]
    assert (bot.status(action), bot.refund(1)["status"], bot.refund(15_000)["status"]) == (
        "denied",
        "approved",
        "pending",
    )


def test_a_duplicate_that_was_left_to_expire_cannot_be_proposed_again(world, bot, later):
    paid, duplicate = bot.refund(500), bot.refund(500)
    world.deliver(paid)
    later(hours=25)
    world.work()
    assert "would double it" in LocalPerson("reviewer").follow_up(duplicate, "again").text


def test_proposing_again_keeps_the_reviewers_of_a_limit_on_unreviewed_actions(world, bot, later):
    world.add(
        "limits",
        name="cap",
        per="agent",
        window="1h",
        max_count=0,
        counts="unreviewed",
        reviewers="finance",
        step_up=True,
    )
    action = bot.refund(500)
    later(hours=25)
    world.work()
    LocalPerson("treasurer").follow_up(action, "again")
    assert Action.objects.get(retry_of=action["id"]).requirements == [
        {"group": "finance", "approvals": 1, "step_up": True}
    ]
