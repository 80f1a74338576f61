"""Keys, agents and people after a restore, and the admin's page that brings them back."""

import re
from datetime import timedelta
from functools import partial

import pytest
from django.contrib.auth.models import User
from django.db import transaction

from agents import keys
from agents.models import Agent, Key, Scope
from approvals.lifecycle import halting, supervising
from approvals.operations.restoring import make_safe_after_restore
from audit import actors
from audit.models import Event
from secondkey.maintenance.people import password_link
from tests.harness.inprocess import LocalAgent, LocalPerson

PAGE = "/admin/restore/"


def restore():
    make_safe_after_restore(backed_up_at=None, actor="cli")
    halting.resume(scope=Scope.ALL, actor="cli")


def press(person, label, **fields):
    """What the page then says."""
    tags = re.findall(r"<button[^>]* value=.*?</button>", person.get(PAGE).text)
    (tag,) = (it for it in tags if f'"{label}"' in it or f">{label}<" in it)
    name, ids = re.search(r'name="(\w+)" value="([\d ]+)"', tag).groups()
    return person.post(PAGE, {name: ids, **fields}, follow=True).text


def refusal(agent):
    reply = agent.get("/api/v1/tools")
    return reply.json()["detail"] if reply.status_code == 401 else None


def test_what_the_backup_missed_pays_nothing_unreviewed(world, bot, other_bot, admin, receiver):
    with transaction.atomic():  # The time that is lost.
        world.deliver(bot.refund(500, key="paid"))
        halting.revoke_key(key=other_bot.key, actor="cli")
        transaction.set_rollback(True)
    restore()
    for agent in (bot, other_bot):
        assert refusal(agent).startswith("This key is suspended, because Secondkey was restored from a backup.")
    assert "2 keys are suspended since a restore." in admin.get("/admin/").text

    assert "is revoked" in press(admin, f"Revoke {other_bot.key}")
    assert f"Confirmed: {bot.key}." in press(admin, f"Confirm {bot.key}")
    assert Event.objects.get(kind="key.confirmed").actor == actors.person(admin.user)
    assert "suspended since" not in admin.get("/admin/").text
    assert "was revoked" in refusal(other_bot)
    resent = bot.refund(500, key="paid")
    world.work()
    assert (bot.status(resent), bot.codes(resent), len(receiver.calls)) == ("pending", ["supervised"], 1)
    assert "This may have run already" in admin.page(resent)
    press(admin, "End all 3 supervisions that the restore began", nothing_to_resend="on")
    supervising.supervise(agent=bot.key.agent, reason="It misbehaved.", actor="cli")
    assert "This may have run already" not in admin.page(bot.refund(600))


def test_a_restore_ends_password_links_since_it_forgets_that_they_were_used(reviewer, client):
    link = partial(password_link, user=reviewer.user, base_url="", actor="cli")
    old = link()
    restore()
    assert "no longer works" in client.get(old).text
    assert client.get(link()).status_code == 302


@pytest.mark.embedded
def test_only_what_worked_at_the_backup_comes_back(world, bot, admin, reviewer, later):
    token, counted, unknown = bot.token("refund"), bot.token("refund", max_uses=1), bot.refund(45_000)
    revoked, rotated, rotating = (LocalAgent("bot") for _ in range(3))
    halting.revoke_key(key=revoked.key, actor="cli")
    for old, minutes in ((rotated, 0), (rotating, 5)):
        keys.rotate_key(key=old.key, grace=timedelta(minutes=minutes), actor="cli")
    restore()
    assert refusal(token).startswith("The key behind this token is suspended")
    assert reviewer.settle(unknown, "failed").status_code == 302
    assert "An admin must confirm that key first" in reviewer.follow_up(unknown, "again").text
    with pytest.raises(keys.UnusableKey, match="Confirm it first"):
        keys.rotate_key(key=bot.key, grace=timedelta(), actor="cli")
    for dead in (revoked, rotated):
        with pytest.raises(keys.UnusableKey, match="cannot come back"):
            keys.confirm_keys(keys=[bot.key, dead.key], actor="cli")
    assert "is suspended" in refusal(bot)

    assert "Confirmed" in admin.post(f"/admin/agents/key/{bot.key.pk}/confirm/", follow=True).text
    press(admin, "Confirm all 3 suspended keys")
    assert [refusal(it) for it in (bot, token, rotating, counted)] == [None, None, None, "This token has expired."]
    later(minutes=6)
    assert [refusal(it).split()[3] for it in (revoked, rotated, rotating)] == ["revoked.", "rotated.", "rotated."]
    restore()
    assert "is suspended" in refusal(bot)
    assert Key.objects.get(pk=revoked.key.pk).suspended_at is None


@pytest.mark.embedded
def test_the_page_ends_only_the_supervisions_that_the_restore_began(world, admin):
    watched = Agent.objects.get(name="other-bot")
    supervising.supervise(agent=watched, reason="It misbehaved.", actor=actors.MONITOR)
    restore()
    assert re.fullmatch(r"It misbehaved\.\n.*already ran\.", supervising.supervision_of(watched).reason)
    everyone = "End all 2 supervisions that the restore began"
    assert "No supervision was ended" in press(admin, everyone)
    assert "No longer supervised: bot, new-bot." in press(admin, everyone, nothing_to_resend="on")
    admin.post(PAGE, {"end_supervisions": watched.pk, "nothing_to_resend": "on"})
    assert list(Agent.objects.filter(mode="supervised")) == [watched]


def test_people_are_checked_and_an_admin_always_remains(world, admin, reviewer, colleague):
    world.add_person("auditor", "auditors")
    User.objects.filter(username="auditor").update(is_superuser=True)
    User.objects.filter(username="owner").update(is_active=False)
    restore()
    world.add_person("newcomer", "reviewers")
    assert "6 people from the backup can sign in" in admin.get("/admin/").text
    assert not re.search("owner|newcomer", admin.get(PAGE).text)
    assert 'name="confirm_people"' not in (auditor := LocalPerson("auditor")).get(PAGE).text
    assert auditor.post(PAGE, {"confirm_people": reviewer.user.pk}).status_code == 403
    for bad in ({}, {"confirm_people": "x"}, {"confirm_keys": "9" * 30}, {"confirm_keys": "1", "revoke_keys": "1"}):
        assert admin.post(PAGE, bad).status_code == 400

    assert "would leave no active admin" in admin.post(PAGE, {"deactivate_people": admin.user.pk}, follow=True).text
    assert "Deactivated: colleague." in press(admin, "Deactivate colleague")
    assert "Nothing was done" in admin.post(PAGE, {"confirm_people": colleague.user.pk}, follow=True).text
    press(admin, "Confirm all 5 unchecked people")
    assert [it.get("/queue/").status_code for it in (colleague, reviewer)] == [302, 200]
    assert Event.objects.filter(kind="user.confirmed").count() == 5
    assert "from the backup" not in admin.get("/admin/").text
    restore()
    assert "6 people from the backup can sign in" in admin.get("/admin/").text
