"""A password alone gives no factor that counts for `step_up`."""

import re
from argparse import Namespace

import pytest
from allauth.mfa.adapter import get_adapter
from allauth.mfa.models import Authenticator
from django.test import Client

from audit.models import Event
from secondkey.cli.people import confirm_factors
from secondkey.maintenance.people import password_link
from secondkey.signin import factors
from secondkey.signin.second_factor import is_fresh
from tests.harness.factors import add_app, code, step_up
from tests.harness.fixtures import PASSWORD

pytestmark = pytest.mark.embedded

CONFIRM, CHALLENGE, REPLACE = "/accounts/confirm/", "/accounts/login/factor/", "/accounts/factors/app/replace/"
NEW = "another long password"


def with_password(person, password=None):
    """A browser that has given this person's password."""
    if password is None:
        person.user.set_password(PASSWORD)
        person.user.save()
        person.client.force_login(person.user)
    client = Client()
    client.post("/accounts/login/", {"login": person.user.username, "password": password or PASSWORD})
    return client


def accept(link, **more):
    client = Client()
    form = client.get(link, follow=True).request["PATH_INFO"]
    return client, client.post(form, {"new_password1": NEW, "new_password2": NEW, **more}).url


def link_for(person):
    person.user.refresh_from_db()
    return password_link(user=person.user, base_url="", actor="cli")


def link_in_admin(client, person):
    page = client.post(f"/admin/auth/user/{person.user.pk}/link/", follow=True).text
    return re.search(r"/accounts/invitation/[\w/-]+", page)[0]


def counts(client):
    return is_fresh(client.get("/accounts/factors/").wsgi_request)


def confirm_in_admin(client, person, **fields):
    return client.post(f"/admin/auth/user/{person.user.pk}/confirm-factors/", fields, follow=True).text


@pytest.mark.both_modes
def test_a_first_factor_approves_once_an_admin_has_confirmed_it(world, bot, reviewer, admin):
    world.add("rules", name="careful", tools=["send_message"], outcome="review", step_up=True)
    action, client = bot.message(), with_password(reviewer)
    review = (f"/actions/{action['id']}/review/", {"decision": "approve", "digest": action["digest"]})
    add_app(client)
    assert "does not count until an admin confirms it" in client.post(*review).text
    assert bot.status(action) == "pending"
    assert "waiting to be confirmed" in admin.get("/admin/auth/user/").text
    assert "an authenticator app added on" in admin.get(f"/admin/auth/user/{reviewer.user.pk}/change/").text

    step_up(admin)
    assert "changed after you opened" in confirm_in_admin(admin.client, reviewer, factor_ids="0")
    assert "now count" in confirm_in_admin(admin.client, reviewer)
    assert "already count" in confirm_in_admin(admin.client, reviewer)
    assert Event.objects.get(kind="user.factors-confirmed").actor == f"user:{admin.user.pk}"
    client.post(*review)
    assert bot.status(action) == "approved"


def test_nothing_that_follows_from_an_unconfirmed_factor_counts(reviewer):
    thief = with_password(reviewer)
    add_app(thief)
    assert thief.post(CONFIRM, {"code": factors.renew_codes(user=reviewer.user)[0]}).status_code == 302
    assert not counts(thief)
    add_app(thief, REPLACE)
    assert not counts(thief)
    thief.post(f"/accounts/factors/{factors.devices_of(reviewer.user).get().pk}/remove/")
    add_app(thief)
    assert not counts(thief)
    confirm_factors(Namespace(name="reviewer"))
    assert (counts(thief), Event.objects.get(kind="user.factors-confirmed").actor) == (True, "cli")


def test_an_invitation_confirms_one_factor_and_its_replacement(reviewer):
    client, onward = accept(link_for(reviewer), add_factor="1")
    assert "counts at once" in client.get(onward).text
    old = add_app(client)
    assert counts(client)
    add_app(client, REPLACE)
    assert counts(client)
    assert client.post(CONFIRM, {"code": code(old, ahead=1)}).status_code == 200
    client.post(f"/accounts/factors/{factors.devices_of(reviewer.user).get().pk}/remove/")
    add_app(client)
    assert not counts(client)


def test_an_invitation_confirms_a_factor_only_in_its_own_browser(reviewer):
    owner, _ = accept(link_for(reviewer))
    thief = with_password(reviewer, NEW)
    add_app(thief)
    assert not counts(thief)
    assert owner.get("/accounts/factors/passkey/").url.startswith(CONFIRM)


def test_an_invitation_ends_a_thiefs_sessions_and_does_not_confirm_their_factor(reviewer):
    thief = with_password(reviewer)
    secret = add_app(thief)
    halfway = with_password(reviewer, PASSWORD)
    owner, onward = accept(link_for(reviewer))
    assert "someone else has had your password" in owner.get(onward).text
    assert halfway.post(CHALLENGE, {"code": code(secret, ahead=1)}).url == "/accounts/login/"
    assert [client.get("/queue/").status_code for client in (thief, halfway)] == [302, 302]
    assert factors.is_unconfirmed(reviewer.user)


def test_an_admins_password_confirms_no_factor_of_an_account_that_is_in_use(admin, reviewer):
    with_password(reviewer)
    thief = with_password(admin)
    for person in (reviewer, admin):
        client, _ = accept(link_in_admin(thief, person))
        add_app(client)
        assert not counts(client)
    for person in (reviewer, admin):
        assert "you need a confirmed second factor" in confirm_in_admin(client, person)
        assert factors.is_unconfirmed(person.user)


def test_an_admin_invites_a_newcomer_or_with_a_factor_anyone(admin, reviewer, colleague, later):
    newcomer, _ = accept(link_in_admin(admin.client, reviewer))
    add_app(newcomer)
    assert counts(newcomer)
    add_app(with_password(colleague))
    step_up(admin)
    later(minutes=6)
    assert "Nothing was confirmed yet" in confirm_in_admin(admin.client, colleague)
    factors.reset(user=colleague.user, actor="cli")
    returning, _ = accept(link_in_admin(admin.client, colleague))
    add_app(returning)
    assert counts(returning)


def test_factors_as_earlier_releases_stored_them_count(reviewer):
    secret, encrypt = "A" * 32, get_adapter().encrypt
    Authenticator.objects.create(user=reviewer.user, type="totp", data={"secret": encrypt(secret)})
    Authenticator.objects.create(user=reviewer.user, type=factors.CODES, data={"seed": encrypt("ab"), "used_mask": 1})
    reviewer.post(CONFIRM, {"code": code(secret)})
    assert counts(reviewer.client)
    assert "9 left" in reviewer.get("/accounts/factors/").text
