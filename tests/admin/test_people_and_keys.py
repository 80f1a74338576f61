import re

import pytest
from django.contrib.auth.models import Group
from django.test import Client

from agents.models import Agent, Key
from approvals.models import Action, Review
from audit.models import Event
from policies.models import PolicyVersion
from tests.admin.forms import address_of, submit
from tests.harness.fixtures import PASSWORD
from tests.review.test_entry_points import everything_stored

pytestmark = pytest.mark.embedded


def shown_once(reply):
    reply = reply.client.get(reply.url)
    assert "no-store" in reply["Cache-Control"]
    return re.search(r'id="secret">(.*?)<', reply.text)[1]


def test_a_key_is_shown_once_then_rotated_and_revoked(admin, bot):
    bot.secret = shown_once(submit(admin, f"/admin/agents/key/add/?agent={bot.key.agent_id}"))
    key, action = Key.objects.latest("pk"), bot.message()
    assert bot.secret not in admin.get(address_of(key)).text + everything_stored()
    bot.secret = shown_once(admin.post(address_of(key, "rotate")))
    assert bot.status(action) == "pending"
    admin.post(address_of(key, "revoke"))
    assert bot.status(action) == "cancelled"


def test_an_agent_can_be_supervised_and_retired(admin, bot):
    page = address_of(Agent.objects.get(name="bot"))
    opened = admin.get(page)
    submit(admin, page, {"mode": "supervised"})
    assert "Someone changed this" in submit(admin, page, page=opened).text
    assert bot.refund(1)["status"] == "pending"
    assert Event.objects.get(kind="agent.mode").data["mode"] == "supervised"
    submit(admin, page, {"active": [], "cancel_open_actions": "on"})
    assert (bot.get("/api/v1/tools").status_code, Action.objects.get().status) == (401, "cancelled")


def test_an_invited_reviewer_sets_a_password_through_a_link_that_works_once(admin, bot):
    link = shown_once(submit(admin, "/admin/auth/user/add/", {"username": "newcomer"}))
    Client().get(link, follow=True)
    newcomer = Client()
    form = newcomer.get(link, follow=True).request["PATH_INFO"]
    assert "too short" in newcomer.post(form, {"new_password1": "abc", "new_password2": "abc"}).text
    assert newcomer.post(form, {"new_password1": PASSWORD, "new_password2": PASSWORD}).url == "/queue/"
    action = bot.message()
    newcomer.post(f"/actions/{action['id']}/review/", {"decision": "approve", "digest": action["digest"]})
    assert bot.status(action) == "approved"
    assert "no longer works" in Client().get(link, follow=True).text


def test_a_link_expires_after_three_days(admin, reviewer, later):
    link = shown_once(admin.post(address_of(reviewer.user, "link")))
    later(days=3, minutes=1)
    assert "no longer works" in Client().get(link, follow=True).text


def test_changes_to_groups_are_audited(admin, reviewer):
    submit(admin, address_of(Group.objects.get(name="finance")), {"members": [reviewer.user.pk]})
    events = Event.objects.filter(kind="user.changed")
    assert {event.data["user"]: event.data["groups"] for event in events}[reviewer.user.pk] == ["finance", "reviewers"]
    assert events.count() == 3


def test_the_last_admin_cannot_lock_everyone_out(admin):
    assert "no active admin" in submit(admin, address_of(admin.user), {"is_superuser": []}).text


@pytest.mark.parametrize("model", [Action, Review, Event, PolicyVersion])
def test_records_are_read_only(admin, bot, reviewer, model):
    reviewer.deny(bot.message())
    row, before = model.objects.order_by("pk").first(), everything_stored()
    assert admin.get(address_of(row)).status_code == 200
    for address in (address_of(row), address_of(row, "delete"), address_of(row, "add").replace(f"/{row.pk}/", "/")):
        assert admin.post(address, {"status": "approved", "post": "yes"}).status_code == 403
    assert everything_stored() == before
