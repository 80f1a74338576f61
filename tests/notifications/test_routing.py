from django.contrib.auth.models import Group, User

from approvals.models import Action
from audit.following import Backlog
from notifications import following, routing
from notifications.models import Notice
from tests.harness.orders import CANCEL_ORDER, order, serve
from tests.harness.receiver import answer, drop


def only(group):
    return {"every_group": None, "groups": [Group.objects.get(name=group).pk]}


def for_owner():
    return {"every_group": None, "owner": User.objects.get(username="owner").pk}


def test_a_channel_is_notified_once_of_what_its_groups_must_decide(admin, bot, hook, mailbox, notify):
    hook.connect(admin, **only("finance"))
    mailbox.connect(admin, **only("reviewers"))
    bot.refund(50_00, "c-0"), bot.refund(500_00, "c-1")
    large = bot.refund(5000_00, "c-2")
    notify(), notify()
    assert mailbox.subjects == ["Needs a decision: Refund USD 500.00 to c-1"]
    (event,) = hook.events
    assert (event["type"], event["data"]["id"], event["data"]["groups"]) == ("action.pending", large["id"], ["finance"])


def test_a_new_channel_is_not_notified_of_the_past(admin, bot, hook, notify, monkeypatch):
    monkeypatch.setattr(following.FOLLOWER, "page_size", 2)
    for number in range(5):
        bot.refund(500_00, f"c-{number}")
    hook.connect(admin)
    fresh = bot.message()
    notify()
    assert [event["data"]["id"] for event in hook.events] == [fresh["id"]]


def test_a_new_channel_is_not_notified_of_what_an_older_one_still_waits_for(admin, bot, hook, mailbox, notify):
    hook.connect(admin)
    bot.message()
    mailbox.connect(admin)
    notify()
    assert (hook.types, mailbox.mails) == (["action.pending"], [])


def test_a_worker_that_reads_a_page_late_adds_nothing(admin, bot, hook, notify):
    hook.connect(admin)
    bot.message()
    notify()
    following.read_pages([Backlog(f"agent:{bot.key.agent_id}", 0, 1)], routing.listeners())
    notify()
    assert hook.types == ["action.pending"]


def test_what_is_decided_at_once_is_not_announced(admin, bot, reviewer, hook, tick, notify):
    hook.connect(admin)
    action = bot.message()
    tick()
    reviewer.approve(action)
    notify()
    assert hook.calls == []


def test_a_reminder_comes_before_expiry_and_only_while_pending(world, admin, bot, reviewer, hook, notify, later):
    world.change("tools", "refund", expires_after="1h")
    hook.connect(admin)
    waiting, decided = bot.refund(500_00, "c-1"), bot.refund(500_00, "c-2")
    notify()
    reviewer.deny(decided)
    notify(40 * 60)
    assert hook.types == ["action.pending"] * 2
    notify(6 * 60)
    later(minutes=15)
    world.work()
    notify()
    assert [(it["type"], it["data"]["id"], it["data"]["status"]) for it in hook.events[2:]] == [
        ("action.expiring", waiting["id"], "pending"),
        ("action.attention", waiting["id"], "expired"),
    ]
    assert not Notice.objects.exists()


def test_an_escalation_goes_to_the_new_group(world, admin, bot, hook, mailbox, notify, later):
    world.item("tools", "refund")["tiers"][1].update(escalate_after="10m", escalate_to="finance")
    world.apply()
    hook.connect(admin, **only("finance"))
    mailbox.connect(admin, **only("reviewers"))
    bot.refund(500_00)
    notify()
    later(minutes=11)
    world.work()
    notify()
    assert (hook.types, len(mailbox.mails)) == (["action.escalated"], 1)


def test_a_failed_write_needs_attention_and_a_failed_read_does_not(world, admin, bot, receiver, hook, notify):
    hook.connect(admin, **only("reviewers"))
    receiver.default = answer(422)
    write, read = bot.refund(50_00), bot.propose("get_order", {"order_id": "1"})
    world.work()
    notify()
    assert bot.status(read) == "failed"
    assert [(it["type"], it["data"]["id"]) for it in hook.events] == [("action.attention", write["id"])]


def test_a_denial_by_facts_needs_attention_only_if_a_person_proposed_it_again(
    world, admin, bot, reviewer, receiver, hook, notify
):
    world.add("tools", **CANCEL_ORDER)
    world.grant("bot", "cancel_order")
    orders = serve(receiver, {"small": order(5), "huge": order(5000)})
    receiver.will(receiver.default, receiver.default, answer(400))
    failed = bot.propose("cancel_order", {"order_id": "small"})
    world.work()
    hook.connect(admin)
    orders["small"] = orders["huge"]
    reviewer.follow_up(failed, "again")
    bot.propose("cancel_order", {"order_id": "huge"})
    world.work()
    notify()
    retry = Action.objects.get(retry_of=failed["id"])
    assert Action.objects.filter(status="denied").count() == 2
    assert [(it["type"], it["data"]["id"]) for it in hook.events] == [("action.attention", str(retry.pk))]


def test_an_unknown_outcome_needs_attention_and_its_settling_does_not(
    world, admin, bot, reviewer, receiver, mailbox, notify
):
    mailbox.connect(admin)
    action = bot.message()
    reviewer.approve(action)
    receiver.will(drop)
    world.work()
    notify()
    assert reviewer.settle(action, "failed").status_code == 302
    notify()
    assert mailbox.subjects == ["Needs attention (unknown): Write to a@example.com"]


def test_a_cancellation_needs_attention_unless_it_was_meant(world, admin, bot, reviewer, hook, notify):
    hook.connect(admin)
    bot.cancel(bot.refund(50_00, "c-1"))
    reviewer.call_off(bot.refund(50_00, "c-2"))
    redefined = bot.refund(50_00, "c-3")
    world.change("tools", "refund", request={"method": "PUT", "path": "/refunds"})
    notify()
    assert [(it["type"], it["data"]["id"]) for it in hook.events] == [("action.attention", redefined["id"])]


def test_an_owner_is_notified_when_their_own_agent_is_done(world, admin, bot, other_bot, hook, notify):
    hook.connect(admin, **for_owner())
    action = bot.refund(50_00, "c-1")
    other_bot.refund(50_00, "c-2"), bot.message()
    world.work()
    notify()
    (event,) = hook.events
    assert (event["type"], event["data"]["id"], event["data"]["status"]) == ("action.done", action["id"], "succeeded")
    assert event["data"].keys().isdisjoint({"text", "groups"})


def test_repeats_of_a_denial_make_no_notification(admin, bot, reviewer, hook, notify):
    hook.connect(admin, **for_owner() | {"every_group": "on"})
    action = bot.refund(500_00)
    notify()
    reviewer.deny(action)
    notify()
    assert {bot.refund(500_00, key=f"key-{number}")["status"] for number in range(20)} == {"denied"}
    notify(120)
    assert hook.types == ["action.pending", "action.done"]
