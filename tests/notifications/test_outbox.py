import pytest

from notifications import operations, outbox
from notifications.models import Channel, Delivery
from notifications.notifier import fill_outbox
from tests.harness.fixtures import at_once
from tests.harness.receiver import answer, drop

LOG = "/admin/notifications/delivery/"


def test_one_refused_notification_holds_up_no_other_and_an_admin_sees_it(admin, bot, hook, notify):
    hook.connect(admin)
    refused = bot.refund(500_00, "c-0")
    hook.default = lambda handler, call: (answer(400) if refused["id"] in str(call.body) else hook.accept)(
        handler, call
    )
    others = []
    for number in range(1, 4):
        others.append(bot.refund(500_00, f"c-{number}")["id"])
        notify(40)
    assert [event["data"]["id"] for event in hook.events] == others
    for page in ("/admin/", LOG):
        assert "keeps failing, and has not delivered 1 message.\nThe receiver answered 400." in admin.get(page).text
    admin.post(LOG, {"action": "drop", "_selected_action": Delivery.objects.get(state="waiting").pk})
    assert "keeps failing" not in admin.get("/admin/").text


def test_a_retry_waits_and_keeps_its_id(admin, bot, hook, notify, tick):
    hook.connect(admin)
    hook.will(drop, answer(302, headers={"Location": hook.url}))
    bot.message()
    notify(), tick()
    assert len(hook.calls) == 1
    notify(6), notify(31)
    assert (hook.types, Delivery.objects.get().attempts) == (["action.pending"], 3)
    assert len({call.headers["webhook-id"] for call in hook.calls}) == 1


@pytest.mark.parametrize("kind", ["hook", "slack"])
def test_a_receiver_that_asks_for_a_pause_gets_one(request, admin, bot, other_bot, notify, kind):
    target = request.getfixturevalue(kind).connect(admin)
    target.will(answer(429, headers={"Retry-After": 100}))
    bot.message(), other_bot.refund(45_000)
    notify(), notify(60)
    assert len(target.calls) == 1
    notify(41)
    assert [it.state for it in Delivery.objects.all()] == ["sent", "sent"]


def test_retries_end_and_an_admin_can_try_again(world, admin, bot, hook, notify, tick):
    world.change("tools", "send_message", expires_after="7d")
    hook.connect(admin)
    hook.default = answer(500)
    bot.message()
    notify()
    for pause in outbox.RETRY_DELAYS:
        notify(pause.total_seconds() + 1)
    delivery = Delivery.objects.get()
    assert (delivery.state, len(hook.calls)) == ("failed", len(outbox.RETRY_DELAYS) + 1)
    hook.reset()
    admin.client.force_login(admin.user)
    admin.post(LOG, {"action": "send_again", "_selected_action": delivery.pk})
    tick()
    assert hook.types == ["action.pending"]


def test_a_retry_is_dropped_once_the_action_is_decided(admin, bot, reviewer, hook, notify):
    hook.connect(admin)
    hook.will(answer(503))
    action = bot.message()
    notify()
    reviewer.deny(action)
    notify(6)
    assert (Delivery.objects.get().state, len(hook.calls)) == ("dropped", 1)


def test_gone_switches_a_webhook_off(admin, bot, hook, notify):
    hook.connect(admin)
    hook.will(answer(410))
    bot.message("one"), bot.message("two")
    notify()
    assert (Channel.objects.get().active, len(hook.calls)) == (False, 1)
    assert "switched off" in admin.get("/admin/").text


def test_what_a_dead_worker_claimed_is_sent_when_its_claim_ends(admin, bot, hook, notify, monkeypatch):
    hook.connect(admin)
    bot.message()
    with monkeypatch.context() as dying:
        dying.setattr(outbox, "_attempt", lambda *given: None)
        notify()
    notify(60)
    assert hook.calls == []
    notify(61)
    assert hook.types == ["action.pending"]


@pytest.mark.django_db(transaction=True)
def test_several_workers_send_each_message_once(admin, bot, hook, tick, later):
    hook.connect(admin)
    ids = {bot.refund(500_00, f"c-{number}")["id"] for number in range(3)}
    at_once(*[tick] * 4)
    later(seconds=3)
    at_once(*[tick] * 4)
    assert sorted(event["data"]["id"] for event in hook.events) == sorted(ids)


def test_an_idle_pass_only_reads(admin, bot, hook, notify, django_assert_num_queries):
    hook.connect(admin)
    bot.message()
    notify()
    with django_assert_num_queries(3):
        fill_outbox()


def test_the_log_is_kept_for_thirty_days(admin, bot, hook, notify, later):
    hook.connect(admin)
    bot.message()
    notify()
    counts = []
    for days in (29, 2):
        later(days=days)
        operations.delete_old_rows()
        counts.append(Delivery.objects.count())
    assert counts == [1, 0]
