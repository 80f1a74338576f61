import pytest

from approvals.models import Action
from tests.harness.fixtures import at_once
from tests.harness.inprocess import LocalPerson
from tests.harness.receiver import answer


@pytest.mark.parametrize("first_has_run", [False, True])
def test_an_identical_write_under_a_new_key_is_held_and_marked(
    world, bot, other_bot, reviewer, receiver, first_has_run
):
    first = bot.refund(500, key="a")
    if first_has_run:
        world.work()
    again = other_bot.propose(
        "refund", {"notify": True, "amount": 500.0, "customer_id": "c-1"}, key="b", reason="New plan"
    )
    world.work()
    assert (again["status"], other_bot.codes(again), len(receiver.calls)) == ("pending", ["repeat"], 1)
    assert f'<a href="/actions/{first["id"]}/">The identical action of bot' in reviewer.page(again)
    assert ">repeat</span>" in reviewer.get("/queue/").text
    reviewer.approve(again)
    world.work()
    assert len(receiver.calls) == 2


@pytest.mark.parametrize(
    ("response", "minutes", "status"),
    [(200, 9, "pending"), (200, 11, "approved"), (400, 0, "approved"), (302, 5000, "pending")],
)
def test_what_counts_as_a_repeat_follows_from_how_the_first_ended(
    world, bot, receiver, later, response, minutes, status
):
    bot.refund(500)
    receiver.will(answer(response))
    world.work()
    later(minutes=minutes)
    assert bot.refund(500)["status"] == status


def test_reads_are_never_repeats_and_a_batch_sees_its_own(bot):
    read, write = (
        {"tool": "get_order", "arguments": {"order_id": "1"}},
        {"tool": "refund", "arguments": {"customer_id": "c", "amount": 1}},
    )
    assert [action["status"] for action in bot.batch(read, read, write, write)] == ["approved"] * 3 + ["pending"]


@pytest.mark.django_db(transaction=True)
def test_of_two_identical_writes_at_once_one_is_held_even_with_no_subject(world, bot, other_bot, slow_totals):
    world.grant("other-bot", "send_message")
    world.add("rules", name="free", tools=["send_message"], outcome="allow")
    assert sorted(action["status"] for action in at_once(bot.message, other_bot.message)) == ["approved", "pending"]


@pytest.mark.parametrize("repeat_window", ["10m", "0s"])
def test_what_a_person_denied_stays_denied_for_an_hour_and_makes_no_card(world, bot, reviewer, later, repeat_window):
    world.change("tools", "refund", repeat_window=repeat_window)
    reviewer.deny(bot.refund(15_000), comment="Not without a photo.")
    for number in range(20):
        later(minutes=2)
        again = bot.refund(15_000, key=f"try-{number}")
        assert (again["status"], again["comment"]) == ("denied", "Not without a photo.")
    assert not Action.objects.filter(status="pending").exists()
    later(minutes=21)
    assert bot.refund(15_000)["status"] == "pending"


def test_with_the_window_at_zero_repeats_are_not_held(world, bot):
    world.change("tools", "refund", repeat_window="0s")
    assert [bot.refund(500)["status"] for _ in range(2)] == ["approved"] * 2


def test_a_smaller_try_after_a_denial_is_reviewed_for_the_subjects_window(bot, other_bot, later):
    LocalPerson("reviewer").deny(bot.refund(15_000))
    later(hours=23)
    smaller = other_bot.refund(10_000, "C-1")
    assert (other_bot.codes(smaller), bot.refund(10_000, "c-2")["status"]) == (["recent-denial"], "approved")
    other_bot.cancel(smaller)
    later(hours=2)
    assert bot.refund(10_000)["status"] == "approved"


def test_a_denial_by_policy_leaves_no_mark(bot):
    assert [bot.refund(amount)["status"] for amount in (2_000_000, 500)] == ["denied", "approved"]
