import pytest
from django.test import Client

from audit.models import Event
from secondkey.maintenance.people import password_link
from tests.harness.fixtures import PASSWORD, at_once

NEW = {"new_password1": PASSWORD, "new_password2": PASSWORD}


def link_for(person):
    return password_link(user=person.user, base_url="", actor="cli")


def sign_in(name, password, **headers):
    return Client().post("/accounts/login/", {"login": name, "password": password}, **headers)


def test_a_new_link_ends_the_older_one_even_if_that_is_open(reviewer, colleague, client):
    old, anothers = link_for(reviewer), link_for(colleague)
    form = client.get(old).url
    new = link_for(reviewer)
    assert "no longer works" in client.post(form, NEW).text
    assert [Client().get(link).status_code for link in (old, new, anothers)] == [200, 302, 302]


@pytest.mark.embedded
def test_changing_a_password_is_an_audit_event(reviewer, client):
    client.post(client.get(link_for(reviewer)).url, NEW)
    change = {"oldpassword": PASSWORD, "password1": "another long one", "password2": "another long one"}
    assert client.post("/accounts/password/change/", change).url == "/queue/"
    event = Event.objects.get(kind="user.password-changed")
    assert (event.actor, event.data) == (f"user:{reviewer.user.pk}", {"user": reviewer.user.pk})
    assert sign_in("reviewer", "another long one").url == "/queue/"


def test_a_lock_out_says_how_long_and_ends_with_a_new_password(reviewer, client, later):
    for name in ("reviewer", "Reviewer", "REVIEWER", "reviewer", "reviewer"):
        sign_in(name, "wrong")
    later(minutes=2)
    assert "Try again in 3 minutes." in sign_in("reviewer", "wrong", HTTP_HOST="localhost").text
    client.post(client.get(link_for(reviewer)).url, NEW)
    for _ in range(6):
        assert sign_in("reviewer", PASSWORD).url == "/queue/"


@pytest.mark.django_db(transaction=True)
def test_guesses_at_one_moment_keep_to_the_limit(world):
    pages = at_once(*[lambda: sign_in("reviewer", "wrong").text] * 8)
    assert sum("Too many" in page for page in pages) == 3
