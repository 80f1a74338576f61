import pytest


def refunds(first, count):
    numbers = range(first, first + count)
    return [{"tool": "refund", "arguments": {"customer_id": f"c-{it}", "amount": 500_00}} for it in numbers]


@pytest.mark.slow
@pytest.mark.parametrize(("size", "gap"), [(100, 0), (25, 0.8)], ids=["in batches", "over half a minute"])
@pytest.mark.embedded
def test_a_flood_is_at_most_three_messages_and_delays_no_other_agent(
    admin, owner, reviewer, bot, other_bot, hook, slack, mailbox, tick, notify, later, size, gap
):
    hook.connect(admin, owner=owner.user.pk), slack.connect(admin), mailbox.connect(admin)
    for first in range(0, 1000, size):
        bot.batch(*refunds(first, size))
        if first == 500:
            other_bot.refund(200_00, "someone-else")
        tick()
        later(seconds=gap)
    notify()
    assert "Needs a decision: Refund USD 200.00 to someone-else" in mailbox.subjects
    reviewer.post("/floods/bot/refund/decide/", {"decision": "deny-and-halt", "comment": "Stop."})
    notify(), notify(600)
    assert [len(it) - 1 <= 3 for it in (hook.calls, slack.calls, mailbox.mails)] == [True] * 3
    assert any(subject.endswith("actions of bot need a decision") for subject in mailbox.subjects)
    done = hook.events[-1]
    assert (done["type"], done["data"]["statuses"]) == ("digest.done", {"denied": 1000})
    assert max(len(call.body) for call in hook.calls) < 20_000


def test_a_digest_has_the_count_and_the_total(admin, bot, mailbox, notify):
    mailbox.connect(admin)
    bot.batch(*refunds(0, 8))
    notify()
    (mail,) = mailbox.mails
    assert mail["Subject"] == "8 actions of bot need a decision"
    assert "Total: USD 4,000.00" in mail.get_content()


def test_a_steady_stream_becomes_a_digest_too_and_loses_nothing(admin, bot, hook, notify):
    hook.connect(admin)
    for number in range(30):
        bot.refund(500_00, f"c-{number}")
        notify()
    notify(60)
    assert hook.types == ["action.pending"] * 10 + ["digest.pending"]
    assert hook.events[-1]["data"]["count"] == 20
