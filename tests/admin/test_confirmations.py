"""A confirmation covers only what its page said, and a second press says that it did nothing."""

from datetime import timedelta

import pytest

from agents.keys import rotate_key
from agents.models import Agent, Zone
from approvals.models import Action
from audit.actors import COMMAND_LINE
from connectors.models import Connector, Errand
from notifications.models import Delivery, WebhookChannel
from policies.models import Grant, PolicyVersion, Tool
from secondkey.signin import factors
from tests.admin.forms import address_of, fields_of, messages_of, submit, words_of
from tests.admin.test_versions import roll_back
from tests.notifications.receivers import WEBHOOK_SECRET
from tests.review.test_entry_points import everything_stored

pytestmark = [pytest.mark.embedded, pytest.mark.slow]


def statuses():
    return set(Action.objects.values_list("status", flat=True))


@pytest.mark.parametrize("way", ["edit", "delete", "roll back"])
def test_no_more_actions_are_cancelled_than_the_page_counted(world, admin, bot, way):
    world.change("tools", "refund", request={"method": "POST", "path": "/refunds"})
    tool = Tool.objects.get(name="refund")
    bot.refund(45_000)
    ask, confirm = {
        "edit": (
            lambda: submit(admin, address_of(tool), {"money_unit": "major"}),
            lambda page: submit(admin, address_of(tool), {"cancel_open_actions": "on"}, page=page),
        ),
        "delete": (
            lambda: admin.get(address_of(tool, "delete")),
            lambda page: submit(admin, address_of(tool, "delete"), page=page),
        ),
        "roll back": (lambda: roll_back(admin, 1), lambda page: roll_back(admin, 1, page)),
    }[way]
    question = ask()
    bot.refund(45_000, "c-2")
    again = confirm(question)
    assert ("cancels 2 open actions" in words_of(again), statuses()) == (True, {"pending"})
    assert (confirm(again).status_code, statuses()) == (302, {"cancelled"})
    versions = PolicyVersion.objects.count()
    assert "Nothing was saved" not in messages_of(admin, confirm(again))
    assert PolicyVersion.objects.count() == versions


def test_a_roll_back_says_who_changed_the_policy_meanwhile_and_does_nothing_twice(world, admin):
    world.change("tools", "refund", description="Second")
    opened = admin.get("/admin/policies/policyversion/1/change/")
    world.change("tools", "refund", description="Third")
    assert "version 3, by the command line, is in force" in messages_of(admin, roll_back(admin, 1, opened))
    roll_back(admin, 1)
    assert "Nothing was done" in messages_of(admin, roll_back(admin, 1, opened))


@pytest.mark.parametrize(
    ("model", "name", "change", "grants"),
    [
        (Agent, "bot", {"zone": "far"}, "get_order to bot refund to bot send_message to bot"),
        (Connector, "mailer", {"zone": "far"}, "send_message to bot"),
        (Zone, "default", {"accepts_from": []}, "refund to other-bot"),
    ],
)
def test_a_change_of_zone_names_the_grants_that_it_disables(world, admin, model, name, change, grants):
    world.policy["zones"] = [{"name": "far"}, {"name": "near"}, {"name": "default", "accepts_from": ["near"]}]
    world.change("agents", "other-bot", zone="near")
    address, before = address_of(model.objects.get(name=name)), everything_stored()
    question = submit(admin, address, change)
    assert f"agent's: {grants} The agent" in words_of(question, "disabled-grants")
    assert (submit(admin, address, page=question).status_code, everything_stored()) == (200, before)
    assert "now have no effect" in messages_of(admin, submit(admin, address, {"disable_grants": "on"}, page=question))


def test_that_question_covers_only_the_grants_that_it_named_and_is_not_asked_of_a_script(world, admin):
    world.policy["zones"] = [{"name": "far"}, {"name": "near"}, {"name": "default", "accepts_from": ["near"]}]
    world.change("agents", "other-bot", zone="near")
    deleting = admin.get(address_of(Zone.objects.get(name="default"), "delete"))
    assert "this disables the grant of refund to other-bot" in deleting.text
    address = address_of(Connector.objects.get(name="mailer"))
    question = submit(admin, address, {"zone": "far"})
    world.grant("new-bot", "send_message")
    assert "send_message to new-bot" in submit(admin, address, {"disable_grants": "on"}, page=question).text
    scripted = {name: value for name, value in fields_of(question).items() if name != "seen"}
    assert admin.post(address, scripted).status_code == 302


def test_a_grant_is_revoked_as_it_was_shown_and_once(world, admin):
    grant = Grant.objects.get(agent__name="other-bot")
    address = f"/admin/permissions/{grant.pk}/revoke/"
    world.grant("other-bot", "refund", when="false")
    assert "Nothing was revoked" in messages_of(admin, admin.post(address, {"seen": grant.terms}))
    shown = {"seen": Grant.objects.get(pk=grant.pk).terms}
    assert "may no longer propose" in messages_of(admin, admin.post(address, shown))
    assert "nothing was done" in messages_of(admin, admin.post(address, shown))


def test_revoking_a_key_reports_a_rotation_since_and_does_nothing_twice(admin, bot):
    opened, address = admin.get(address_of(bot.key)), address_of(bot.key, "revoke")
    rotate_key(key=bot.key, grace=timedelta(hours=1), actor=COMMAND_LINE)
    assert "The new key was not revoked" in messages_of(admin, submit(admin, address, page=opened))
    assert "nothing was done" in messages_of(admin, submit(admin, address, page=opened))


def test_a_reset_removes_no_second_factor_that_was_added_since(admin, reviewer):
    factors.add_app(user=reviewer.user, secret="A" * 32)
    opened, address = admin.get(address_of(reviewer.user)), address_of(reviewer.user, "reset-factors")
    assert "no second factor now" in messages_of(admin, submit(admin, address, page=opened))
    factors.add_app(user=reviewer.user, secret="B" * 32)
    assert "Nothing was reset" in messages_of(admin, submit(admin, address, page=opened))
    assert factors.held_by(reviewer.user).count() == 1


def test_a_test_is_begun_once_and_a_deleted_item_says_so(world, admin, receiver):
    world.add("connectors", name="spare", kind="http", base_url=receiver.url)
    hook = {"name": "hook", "url": receiver.url, "secret": WEBHOOK_SECRET, "every_group": "on"}
    submit(admin, "/admin/notifications/webhookchannel/add/", hook)
    for row, made in ((Connector.objects.get(name="spare"), Errand), (WebhookChannel.objects.get(), Delivery)):
        said = [messages_of(admin, admin.post(address_of(row, "test"))) for _ in range(2)]
        assert (["no other" in it for it in said], made.objects.count()) == ([False, True], 1)
        submit(admin, address_of(row, "delete"))
        assert "has been deleted" in messages_of(admin, admin.post(address_of(row, "test")))


def test_a_list_action_leaves_alone_what_changed_or_came_since(admin):
    log, channel = "/admin/notifications/delivery/", WebhookChannel.objects.create(name="hook", kind="webhook")
    rows = [Delivery.objects.create(channel=channel, topic="test", state="failed") for _ in range(2)]
    opened, ticked = admin.get(log), {"_selected_action": [row.pk for row in rows], "select_across": "1"}
    rows.append(Delivery.objects.create(channel=channel, topic="test", state="failed"))
    Delivery.objects.filter(pk=rows[0].pk).update(state="dropped")
    said = messages_of(admin, submit(admin, log, ticked | {"action": "send_again"}, page=opened))
    assert "1 message will be tried again. Left 1 message alone" in said
    assert "Left 2 messages alone" in messages_of(admin, submit(admin, log, ticked | {"action": "drop"}, page=opened))
    assert [Delivery.objects.get(pk=row.pk).state for row in rows] == ["dropped", "waiting", "failed"]
    scripted = {"action": "send_again", "_selected_action": rows[1].pk}
    assert "Nothing was done" in messages_of(admin, admin.post(log, scripted))


def test_a_second_erasure_says_that_it_did_nothing(admin, bot):
    bot.refund(9_000_000, "ada")
    typed = {"kind": "customer", "subject": "ada", "force": "on"}
    confirmed = typed | {"seen": fields_of(admin.post("/admin/erasure/", typed))["seen"]}
    assert "Erased 1 action" in messages_of(admin, admin.post("/admin/erasure/", confirmed))
    assert "Nothing was done" in messages_of(admin, admin.post("/admin/erasure/", confirmed))
