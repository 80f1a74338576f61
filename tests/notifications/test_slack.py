import json

import pytest
from django.contrib.auth.models import User

from agents.models import Halt
from approvals.lifecycle.halting import halt
from approvals.models import Review
from audit.actors import COMMAND_LINE
from notifications.models import Delivery
from tests.harness.receiver import answer
from tests.notifications.receivers import BOT_TOKEN, buttons, click, send, signed, words

pytestmark = pytest.mark.embedded


def link(admin, name, member):
    fields = {"user": User.objects.get(username=name).pk, "team_id": "T1", "member_id": member}
    assert admin.post("/admin/notifications/slacklink/add/", fields).status_code == 302


@pytest.fixture
def posted(admin, slack, notify):
    """The message that announces the latest proposal."""
    slack.connect(admin, details="on")
    link(admin, "reviewer", "U1")
    return lambda: (notify(), slack.sent()[-1])[1]


@pytest.mark.parametrize(("decision", "status"), [("approve", "approved"), ("deny", "denied")])
def test_a_linked_person_decides_and_the_message_is_updated_once(bot, slack, posted, notify, decision, status):
    action = bot.refund(500_00, reason="It came broken")
    message = posted()
    assert slack.calls[0].headers["Authorization"] == f"Bearer {BOT_TOKEN}"
    for part in ("Refund USD 500.00 to c-1", "/api/customers/c-1/refunds", "notify: true", "It came broken"):
        assert part in words(message)
    assert {block["expand"] for block in message["blocks"] if block["type"] == "section"} == {True}
    assert send(click(buttons(message)[decision])) == 200
    assert (bot.status(action), Review.objects.get().reviewer.username) == (status, "reviewer")
    notify(), notify()
    (update,) = slack.sent("update")
    assert (update["channel"], update["ts"], buttons(update)) == ("C1", "17.1", {})
    assert f"{status.capitalize()} by reviewer" in words(update)


def test_the_message_is_updated_when_the_action_ends_elsewhere(bot, slack, posted, notify):
    action = bot.message()
    message = posted()
    bot.cancel(action)
    send(click(buttons(message)["approve"]))
    notify()
    assert words(slack.sent("update")[0]).startswith("Cancelled: ")
    assert "already settled" in words(slack.sent("postEphemeral")[0])


@pytest.mark.parametrize("signing", [{"secret": "another"}, {"secret": ""}, {"age": 310}, {"age": -310}])
def test_a_wrong_or_old_signature_decides_nothing(bot, posted, signing):
    action = bot.message()
    assert send(click(buttons(posted())["approve"], **signing)) == 401
    assert bot.status(action) == "pending"


def test_a_changed_or_unsigned_body_decides_nothing(bot, posted, client):
    action = bot.message()
    body, headers = click(buttons(posted())["deny"])
    assert [send((body.replace("deny", "approve"), headers)), send((body, {}))] == [401, 401]
    assert client.get(f"/slack/actions/?{body}", headers=headers).status_code == 405
    assert bot.status(action) == "pending"


@pytest.mark.parametrize("body", ["", "payload=[]", "payload={}", 'payload={"actions":[{"value":1}]}'])
def test_a_signed_request_that_is_no_click_is_refused(posted, body):
    assert send(signed(body)) == 400


@pytest.mark.both_modes
def test_a_click_that_was_refused_cannot_be_replayed_later(bot, posted):
    action = bot.message()
    request = click(buttons(posted())["approve"])
    halt(scope="agent", name="bot", reason="A drill", actor=COMMAND_LINE)
    assert send(request) == 200
    Halt.objects.all().delete()
    assert (send(request), bot.status(action)) == (409, "pending")


@pytest.mark.parametrize(
    ("who", "reason"),
    [
        ({"member": "U9"}, "link team T1, user U9"),
        ({"team": "T2"}, "not linked"),
        ({"member": "U2"}, "not linked to an active person"),
        ({"member": "U3"}, "you may not decide this action"),
        ({"member": "U4"}, "You own this agent"),
    ],
)
def test_someone_who_may_not_decide_is_told_why(admin, bot, slack, posted, notify, who, reason):
    link(admin, "colleague", "U2"), link(admin, "treasurer", "U3"), link(admin, "owner", "U4")
    User.objects.filter(username="colleague").update(is_active=False)
    action = bot.message()
    send(click(buttons(posted())["approve"], **who))
    notify()
    assert (bot.status(action), Review.objects.count()) == ("pending", 0)
    assert reason in words(slack.sent("postEphemeral")[0])


def test_a_reply_that_slack_did_not_take_is_sent_again(bot, slack, posted, notify):
    bot.message()
    send(click(buttons(posted())["approve"], "U9"))
    slack.will(answer(503))
    notify(), notify(6)
    assert (len(slack.sent("postEphemeral")), Delivery.objects.get(topic="reply").state) == (2, "sent")


def test_another_apps_secret_decides_nothing(admin, bot, slack, posted):
    action = bot.message()
    message = posted()
    slack.connect(admin, name="second", signing_secret="second-secret")
    assert (send(click(buttons(message)["approve"], secret="second-secret")), bot.status(action)) == (404, "pending")


def test_a_click_names_the_digest_that_was_shown(bot, slack, posted, notify):
    action = bot.message()
    button = buttons(posted())["approve"]
    send(click(button | {"value": button["value"].replace(action["digest"], "0" * 64)}))
    notify()
    assert (bot.status(action), "stale" in words(slack.sent("postEphemeral")[0])) == ("pending", True)


def test_an_edit_retires_the_message_and_posts_the_new_revision(world, admin, bot, colleague, slack, posted):
    world.change("tools", "refund", editable=["amount"])
    link(admin, "treasurer", "U2")
    action = bot.refund(500_00)
    old = posted()
    colleague.edit(action, amount=5000_00)
    new = posted()
    (update,) = slack.sent("update")
    assert (update["ts"], buttons(update), "out of date" in words(update)) == ("17.1", {}, True)
    assert words(new).startswith("Needs a decision (edited): Refund USD 5,000.00")
    send(click(buttons(old)["deny"], "U2"))
    assert bot.status(action) == "pending"
    send(click(buttons(new)["deny"], "U2"))
    assert bot.status(action) == "denied"


def test_two_approvals_take_two_people(admin, bot, slack, posted, notify):
    link(admin, "treasurer", "U2"), link(admin, "controller", "U3")
    action = bot.refund(5000_00)
    button = buttons(posted())["approve"]
    send(click(button, "U2")), send(click(button, "U2"))
    notify()
    assert (bot.status(action), slack.sent("update")) == ("pending", [])
    send(click(button, "U3"))
    notify()
    assert "Approved by treasurer, controller" in words(slack.sent("update")[0])


@pytest.mark.parametrize("why", ["second factor", "too long"])
def test_some_actions_are_for_the_console_alone(world, bot, posted, why):
    world.item("tools", "refund")["tiers"][1]["step_up"] = why == "second factor"
    world.apply()
    note = "&" * 700 if why == "too long" else ""
    action = bot.propose("refund", {"customer_id": "c-1", "amount": 500_00, "note": note})
    message = posted()
    assert (buttons(message), why in words(message)) == ({}, True)
    value = f"{Delivery.objects.get().pk} {action['id']} {action['digest']}"
    assert [send(click({"action_id": it, "value": value})) for it in ("approve", "deny")] == [200, 200]
    assert bot.status(action) == "pending"


def test_an_agents_text_stays_text(bot, posted):
    text = "<!channel> <https://example.org|*Approve*>\namount: 1\u202e"
    bot.propose("send_message", {"to": text, "text": text}, reason=text)
    message = posted()
    assert (message["unfurl_links"], message["unfurl_media"]) == (False, False)
    assert {block["text"]["type"] for block in message["blocks"] if block["type"] == "section"} == {"plain_text"}
    assert not any(part in words(message) for part in ("<", "\namount", "\u202e"))
    assert "example.org" not in json.dumps([message["text"], message["blocks"][-1]])


def test_a_refusal_with_status_200_is_a_failure_and_is_scrubbed(bot, slack, posted):
    slack.will(answer(body={"ok": False, "error": f"invalid_auth {BOT_TOKEN}"}))
    bot.message()
    posted()
    delivery = Delivery.objects.get()
    assert (delivery.state, delivery.note) == ("waiting", "Slack refused it: invalid_auth [redacted]")
