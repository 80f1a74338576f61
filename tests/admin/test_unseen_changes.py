"""No admin form overwrites a change that its user has not seen."""

import pytest
from django.contrib import admin as django_admin
from django.contrib.auth.models import Group, User
from django.test import RequestFactory

from agents.models import Agent, Halt, Key, Zone
from audit.actors import COMMAND_LINE, SYSTEM
from connectors.models import Connector
from core.locks import Busy
from notifications.models import Channel, EmailChannel, SlackChannel, SlackLink, WebhookChannel
from policies.models import Grant, Limit, Monitor, Rule, Tool, ValueList
from policies.versions import current_items
from secondkey.admin import guarded
from secondkey.maintenance import people
from tests.admin.forms import address_of, fields_of, messages_of, submit, words_of
from tests.harness.fixtures import at_once
from tests.harness.inprocess import LocalPerson
from tests.notifications.receivers import WEBHOOK_SECRET
from tests.review.test_entry_points import everything_stored

pytestmark = pytest.mark.slow


@pytest.fixture
def second(world):
    people.add_person(name="second", email="", groups=[], admin=True, password=None, actor=COMMAND_LINE)
    return LocalPerson("second")


@pytest.fixture
def refund_page(world):
    return address_of(Tool.objects.get(name="refund"))


def bands():
    return [tier.get("up_to") for tier in current_items()["tools", "refund"]["tiers"]]


def adding(model):
    return f"/admin/{model._meta.app_label}/{model._meta.model_name}/add/" + ("?name=rate" if model is Monitor else "")


def pk_of(model, name):
    return str(model.objects.get(**{"username" if model is User else "name": name}).pk)


def cases(url):
    """For each model: what adds one, one admin's edit, and another's edit of something else if it has more."""
    channel, off = {"every_group": "on"}, {"active": []}
    refund, reviewers = pk_of(Tool, "refund"), pk_of(Group, "reviewers")
    return {
        User: ({"username": "new"}, {"is_active": []}, {"email": "new@example.com"}),
        Group: ({"name": "new"}, {"members": pk_of(User, "owner")}, None),
        Zone: ({"name": "new"}, {"accepts_from": "default"}, None),
        Connector: ({"name": "new", "base_url": url}, {"timeout": "5s"}, {"break_after": "3"}),
        Tool: (
            {"name": "new", "connector": pk_of(Connector, "mailer"), "request": '{"method": "POST", "path": "/"}'},
            {"expires_after": "2h"},
            {"description": "Mine"},
        ),
        Rule: ({"name": "new", "outcome": "review"}, {"shadow": "on"}, {"message": "Mine"}),
        Limit: (
            {"name": "new", "per": "agent", "window": "1h", "max_count": "5", "outcome": "deny"},
            {"max_count": "2"},
            {"window": "2h"},
        ),
        ValueList: ({"name": "new"}, {"managers": reviewers}, {"entries": "mine"}),
        Monitor: ({}, {"response": "halt"}, None),
        Agent: ({"name": "new"}, {"mode": "supervised"}, {"description": "Mine"}),
        Grant: ({"agent": pk_of(Agent, "new-bot"), "tool": refund}, {"when": "false"}, {"expires_at": "2099-01-31"}),
        Key: ({"agent": pk_of(Agent, "bot")}, None, None),
        EmailChannel: ({"name": "e", "host": "127.0.0.1", "sender": "a@example.com"} | channel, off, {"name": "e2"}),
        SlackChannel: (
            {"name": "s", "slack_channel": "C1", "url": url, "secret": "token", "signing_secret": "signs"} | channel,
            off,
            {"slack_channel": "C2"},
        ),
        WebhookChannel: ({"name": "w", "url": url, "secret": WEBHOOK_SECRET} | channel, off, {"groups": reviewers}),
        SlackLink: ({"user": pk_of(User, "owner"), "team_id": "T1", "member_id": "U1"}, None, None),
    }


def allowed(person, model):
    request, page = RequestFactory().post("/"), django_admin.site.get_model_admin(model)
    request.user = person.user
    return {verb for verb in ("add", "change", "delete") if getattr(page, f"has_{verb}_permission")(request)}


def test_every_form_refuses_an_unseen_change_and_takes_a_repeat(admin, second, receiver):
    listed = cases(receiver.url)
    # A halt is never edited, and its two POSTs are the console's.
    assert {model for model in django_admin.site._registry if allowed(admin, model)} - {Halt} == set(listed)
    for model, (new, theirs, mine) in listed.items():
        assert (theirs is not None) == ("change" in allowed(admin, model)), model
        blank, count = admin.get(adding(model)), model.objects.count()
        first, repeat = (submit(admin, adding(model), new | {"once": "1"}, page=blank) for _ in range(2))
        assert first.url == repeat.url, model
        assert model.objects.count() == count + 1, model
        row = model.objects.latest("pk")
        deleting = admin.get(address_of(row, "delete"))
        if theirs:
            check_changing(admin, second, address_of(row), theirs, mine or {})
        if "delete" in allowed(admin, model):
            check_deleting(admin, row, deleting if theirs else None)


def check_changing(admin, second, address, theirs, mine):
    opened = admin.get(address)
    second.get(address)
    theirs_once = theirs | {"once": "1"}
    assert submit(second, address, theirs_once, page=opened).status_code == 302, address
    stored = everything_stored()
    assert "changed successfully" in messages_of(second, submit(second, address, theirs_once, page=opened)), address
    refusal = submit(admin, address, mine, page=opened)
    assert (refusal.status_code, everything_stored()) == (409, stored), address
    assert "Someone changed this after you opened the page: second." in words_of(refusal, "stale"), address
    assert "correct the error" not in refusal.text
    assert submit(admin, address, page=refusal).status_code == 302, address
    now = fields_of(admin.get(address))
    assert all(now.get(name, []) in (value, [value]) for name, value in (theirs | mine).items()), address


def check_deleting(admin, row, older_page):
    address = address_of(row, "delete")
    if older_page:
        assert "Nothing was deleted. Someone changed" in words_of(submit(admin, address, page=older_page), "stale")
    page, form = admin.get(address), admin.get(address_of(row))
    assert "deleted successfully" in messages_of(admin, submit(admin, address, page=page)), address
    assert "already deleted" in messages_of(admin, submit(admin, address, page=page)), address
    if older_page:
        refusal = submit(admin, address_of(row), page=form)
        assert "was deleted after you opened the page, by admin." in words_of(refusal, "stale"), address
        assert set(refusal.context["adminform"].form.errors) <= {"secret", "signing_secret"}, address


def test_a_refusal_names_each_change_and_warns_where_both_changed_one_field(admin, second, reviewer):
    address = address_of(reviewer.user)
    opened = admin.get(address)
    submit(second, address, {"is_active": [], "email": "theirs@example.com", "groups": []})
    mine = {"email": "mine@example.com", "groups": [pk_of(Group, "reviewers"), pk_of(Group, "finance")]}
    refusal = submit(admin, address, mine, page=opened)
    words = words_of(refusal, "stale")
    assert "Email address is now “theirs@example.com” (it was empty). You changed it too" in words
    assert "Groups: removed reviewers. Active is now off (it was on)." in words
    submit(admin, address, page=refusal)
    user = User.objects.get(pk=reviewer.user.pk)
    assert (user.email, user.is_active, [it.name for it in user.groups.all()]) == (mine["email"], False, ["finance"])


def test_the_command_line_and_the_identity_provider_count_too(world, admin, reviewer):
    finance, shop = address_of(Group.objects.get(name="finance")), address_of(Connector.objects.get(name="shop"))
    opened = {address: admin.get(address) for address in (finance, shop)}
    people.set_groups(user=reviewer.user, groups=["finance"], actor=SYSTEM)
    world.set_credential("shop", "their-secret")
    assert "the identity provider. Members: added reviewer." in words_of(submit(admin, finance, page=opened[finance]))
    refusal = submit(admin, shop, {"secret": "my-secret"}, page=opened[shop])
    assert "the command line. The credential has changed." in words_of(refusal)
    assert ("Enter it again" in refusal.text, "-secret" in words_of(refusal)) == (True, False)
    assert "my-secret" not in refusal.text


def test_signing_in_traffic_and_deliveries_leave_a_form_fresh(admin, bot, reviewer, receiver):
    submit(admin, adding(WebhookChannel), cases(receiver.url)[WebhookChannel][0])
    rows = (reviewer.user, bot.key.agent, WebhookChannel.objects.get(), Tool.objects.get(name="refund"))
    opened = {address_of(row): admin.get(address_of(row)) for row in rows}
    LocalPerson("reviewer"), bot.refund(1), Channel.objects.update(failures=3)
    for address, page in opened.items():
        assert "Nothing was changed" in messages_of(admin, submit(admin, address, page=page))


def test_a_repeat_does_not_undo_what_came_after_it(admin, second, refund_page):
    opened, mine = admin.get(refund_page), {"tiers-0-up_to": "250"}
    mine |= {"tiers-TOTAL_FORMS": 4, "tiers-3-currency": "usd", "tiers-3-up_to": "500", "tiers-3-outcome": "review"}
    assert [submit(admin, refund_page, mine | {"once": "1"}, page=opened).status_code for _ in range(2)] == [302, 302]
    submit(second, refund_page, {"tiers-0-up_to": "10"})
    assert submit(admin, refund_page, mine, page=opened).status_code == 409
    assert bands() == ["10.00", "500.00", "1000.00", "10000.00"]


@pytest.mark.parametrize(
    ("mine", "caution", "result"),
    [
        ({"tiers-2-up_to": "9000"}, False, ["100.00", "9000.00"]),
        ({"tiers-1-up_to": "900"}, True, ["100.00", "900.00", "10000.00"]),
    ],
)
def test_a_deleted_tier_is_named_and_comes_back_only_if_it_was_edited(
    admin, second, refund_page, mine, caution, result
):
    opened = admin.get(refund_page)
    submit(second, refund_page, {"tiers-1-DELETE": "on"})
    refusal = submit(admin, refund_page, mine, page=opened)
    words = words_of(refusal, "stale")
    assert ("1,000.00” was deleted" in words.replace(" USD", ""), "adds it back" in words) == (True, caution)
    assert submit(admin, refund_page, page=refusal).status_code == 302
    assert bands() == result
    scripted = {name: value for name, value in fields_of(opened).items() if name != "seen"}
    assert "A tier that was sent has been deleted" in admin.post(refund_page, scripted).text


def test_tiers_that_a_file_stored_again_are_the_same_tiers(world, admin, refund_page):
    opened = admin.get(refund_page)
    world.change("tools", "refund", description="<b>Theirs</b>")
    refusal = submit(admin, refund_page, {"tiers-0-up_to": "50"}, page=opened)
    assert [it.sentence.split(" (")[0] for it in refusal.context["stale"].changes] == [
        "Description is now “<b>Theirs</b>”"
    ]
    assert "<b>Theirs" not in refusal.text
    submit(admin, refund_page, page=refusal)
    assert bands() == ["50.00", "1000.00", "10000.00"]


def test_a_revoked_grant_stays_revoked_and_a_new_one_stays(world, admin):
    address = address_of(Agent.objects.get(name="other-bot"))
    opened = admin.get(address)
    world.change("agents", "other-bot", grants=[{"tool": "get_order"}])
    refusal = submit(admin, address, {"description": "Mine"}, page=opened)
    assert "get_order” was added. Grant “other-bot may propose refund” was deleted." in words_of(refusal, "stale")
    submit(admin, address, page=refusal)
    assert current_items()["agents", "other-bot"]["grants"] == [{"tool": "get_order"}]


def test_a_deleted_item_is_offered_as_a_new_one_with_what_was_typed(admin, second, refund_page):
    opened = admin.get(refund_page)
    submit(second, refund_page.replace("change", "delete"))
    refusal = submit(admin, refund_page, {"tiers-0-up_to": "50"}, page=opened)
    assert "This tool was deleted after you opened the page, by second." in words_of(refusal, "stale")
    assert (refusal.status_code, ("tools", "refund") in current_items()) == (409, False)
    assert submit(admin, refusal.context["form_url"], page=refusal).status_code == 302
    assert bands() == ["50.00", "1000.00", "10000.00"]


def test_a_script_is_not_checked_and_an_unreadable_snapshot_is_refused(admin, reviewer):
    address, typed = address_of(reviewer.user), {"email": "mine@example.com", "is_active": "on"}
    refusal = admin.post(address, typed | {"seen": "0" * 64})
    assert (refusal.status_code, "too old" in refusal.text, fields_of(refusal)["email"]) == (
        409,
        True,
        [typed["email"]],
    )
    assert admin.post(address, typed).status_code == 302


def test_a_busy_database_keeps_what_was_typed(admin, refund_page, monkeypatch):
    def refuse(**wanted):
        raise Busy

    monkeypatch.setattr(guarded, "lock", refuse)
    reply = submit(admin, refund_page, {"tiers-0-up_to": "7"})
    assert (reply.status_code, "is busy" in reply.text, fields_of(reply)["tiers-0-up_to"]) == (503, True, ["7"])


@pytest.mark.django_db(transaction=True)
def test_of_two_saves_at_once_one_is_refused(admin, second, reviewer):
    address = address_of(reviewer.user)
    opened = admin.get(address)
    replies = at_once(
        lambda: submit(admin, address, {"email": "mine@example.com"}, page=opened),
        lambda: submit(second, address, {"is_active": []}, page=opened),
    )
    assert sorted(reply.status_code for reply in replies) == [302, 409]
