import re
from types import SimpleNamespace

import pytest
from allauth.mfa.models import Authenticator
from django.contrib.sessions.models import Session
from django.test import Client

from audit.models import Event
from secondkey.maintenance.people import password_link
from secondkey.signin import factors
from secondkey.signin.factors import is_enrolled
from secondkey.signin.second_factor import is_fresh, step_up_url
from tests.harness.factors import code, enrol, step_up
from tests.harness.fixtures import PASSWORD

pytestmark = pytest.mark.embedded

CONFIRM, CHALLENGE, ADD_APP = "/accounts/confirm/", "/accounts/login/factor/", "/accounts/factors/app/"


@pytest.fixture
def user(reviewer):
    reviewer.user.set_password(PASSWORD)
    reviewer.user.save()
    reviewer.client.force_login(reviewer.user)
    return reviewer.user


def fresh(person):
    return is_fresh(SimpleNamespace(session=person.client.session, user=person.user))


def after_password():
    client = Client()
    assert client.post("/accounts/login/", {"login": "reviewer", "password": PASSWORD}).url == CHALLENGE
    return client


def is_in(client):
    return client.get("/queue/").status_code == 200


def factor_events():
    return list(Event.objects.filter(kind__startswith="user.factor").order_by("seq").values_list("kind", flat=True))


def test_enrolling_needs_the_password_then_a_code_and_leads_back(reviewer, user):
    assert step_up_url(user, "/history/") == "/accounts/factors/?next=%2Fhistory%2F"
    assert f"{ADD_APP}?next=%2Fhistory%2F" in reviewer.get(step_up_url(user, "/history/")).text
    asked = reviewer.get(f"{ADD_APP}?next=/history/").url
    assert reviewer.post(asked, {"password": "wrong"}).status_code == 200
    page = reviewer.post(asked, {"password": PASSWORD}).url
    assert not fresh(reviewer)
    secret = reviewer.get(page).context["secret"]
    assert secret not in str([session.get_decoded() for session in Session.objects.all()])
    reviewer.post(page, {"code": "12345"})
    assert not is_enrolled(user)
    given = code(secret)
    done = reviewer.post(page, {"code": given}, follow=True)
    assert len(re.findall(r"<code>\d{8}</code>", done.text)) == 10
    assert 'href="/history/"' in done.text
    assert "does not count for approvals yet" in done.text
    assert "already have an authenticator app" in reviewer.get(page, follow=True).text
    assert factor_events() == ["user.factor-added"] * 2
    assert after_password().post(CHALLENGE, {"code": given}).status_code == 200


def test_secrets_are_encrypted_at_rest(user):
    secret, codes = enrol(user), factors.renew_codes(user=user)
    app, recovery = (factor.data for factor in factors.held_by(user))
    assert secret not in str(app)
    assert codes[0] not in str(recovery)


def test_a_factor_is_fresh_for_five_minutes_in_one_session(reviewer, later):
    step_up(reviewer)
    assert not fresh(type(reviewer)("reviewer"))
    later(seconds=290)
    assert fresh(reviewer)
    later(seconds=11)
    assert not fresh(reviewer)


@pytest.mark.parametrize(
    ("back", "reached"), [("/history/?a=1&b=2", "/history/?a=1&b=2"), ("//example.com/", "/queue/"), ("x", "/queue/")]
)
def test_stepping_up_leads_back_only_within_the_site(reviewer, back, reached):
    secret = enrol(reviewer.user)
    assert reviewer.post(step_up_url(reviewer.user, back), {"code": code(secret)}).url == reached


@pytest.mark.parametrize("kind", ["app", "recovery"])
@pytest.mark.both_modes
def test_signing_in_needs_a_code_which_works_once(user, kind):
    given = {"app": code(enrol(user)), "recovery": factors.renew_codes(user=user)[0]}[kind]
    first, second = after_password(), after_password()
    assert not is_in(first)
    for client in (first, second):
        client.post(CHALLENGE, {"code": given})
    assert (is_in(first), is_in(second)) == (True, False)


def test_a_password_changes_no_factor_of_someone_who_has_one(reviewer, user):
    reviewer.post(CONFIRM, {"password": PASSWORD})
    enrol(user)
    assert reviewer.post(CONFIRM, {"password": PASSWORD}).status_code == 200
    for page in ("app", "app/replace", "passkey", "codes", f"{factors.held_by(user).get().pk}/remove"):
        for call in (reviewer.get, reviewer.post):
            assert call(f"/accounts/factors/{page}/").url.startswith(CONFIRM)
    assert "Nothing was changed" in reviewer.get(CONFIRM).text
    assert factor_events() == ["user.factor-added"]


@pytest.mark.both_modes
def test_removing_the_last_factor_removes_the_codes_and_ends_the_step_up(reviewer, colleague):
    step_up(reviewer)
    step_up(colleague)
    page = f"/accounts/factors/{factors.held_by(reviewer.user).get().pk}/remove/"
    reviewer.post("/accounts/factors/codes/")
    assert colleague.post(page).status_code == 404
    reviewer.post(page)
    assert not factors.held_by(reviewer.user).exists()
    assert not fresh(reviewer)
    assert factor_events()[-1] == "user.factor-removed"


def test_a_one_time_link_does_not_bypass_the_factor(user, client):
    secret = enrol(user)
    form = client.get(password_link(user=user, base_url="", actor="cli")).url
    assert client.post(form, {"new_password1": PASSWORD, "new_password2": PASSWORD}).url == CHALLENGE
    assert not is_in(client)
    assert client.get(ADD_APP).url.startswith("/accounts/login/")
    client.post(CHALLENGE, {"code": code(secret)})
    assert is_in(client)


@pytest.mark.parametrize("credential", ["", "{", "{}", "[1]", '"x"', '{"id": "a", "rawId": "a", "response": {}}'])
def test_a_malformed_passkey_is_refused(reviewer, user, credential):
    step_up(reviewer)
    for client, page in ((reviewer, CONFIRM), (reviewer, "/accounts/factors/passkey/"), (after_password(), CHALLENGE)):
        assert client.post(page, {"credential": credential}).status_code == 200
    assert Authenticator.objects.count() == 1


@pytest.mark.both_modes
def test_wrong_codes_share_one_limit_across_sessions_and_pages(reviewer, user, later):
    secret = enrol(user)
    for _ in range(5):
        reviewer.post(CONFIRM, {"code": "1"})
    assert "Try again in 5 minutes" in reviewer.post(CONFIRM, {"code": code(secret)}).text
    assert "Too many" in after_password().post(CHALLENGE, {"code": code(secret)}).text
    later(minutes=6)
    assert reviewer.post(CONFIRM, {"code": code(secret)}).status_code == 302


def test_slow_guessing_is_limited_too(reviewer, later):
    secret = enrol(reviewer.user)
    for _ in range(30):
        assert "Too many" not in reviewer.post(CONFIRM, {"code": "1"}).text
        later(minutes=2)
    assert re.search(r"Try again at [-\d]+ \d\d:\d\d UTC", reviewer.post(CONFIRM, {"code": code(secret)}).text)
    factors.reset(user=reviewer.user, actor="cli")
    again = type(reviewer)("reviewer")
    assert again.post(CONFIRM, {"code": code(enrol(again.user))}).status_code == 302


def test_guessing_the_password_from_a_session_is_limited(reviewer, user):
    change = {"password1": "another long password", "password2": "another long password"}
    for _ in range(3):
        reviewer.post(CONFIRM, {"password": "wrong"})
        reviewer.post("/accounts/password/change/", {"oldpassword": "wrong"} | change)
    assert "Too many" in reviewer.post(CONFIRM, {"password": PASSWORD}).text
    assert "Too many" in reviewer.post("/accounts/password/change/", {"oldpassword": PASSWORD} | change).text


def test_one_address_cannot_try_many_names(user, client):
    for number in range(10):
        client.post("/accounts/login/", {"login": f"person{number}", "password": "wrong"})
    assert "Too many" in client.post("/accounts/login/", {"login": "reviewer", "password": PASSWORD}).text


def test_allauths_records_are_not_in_the_admin(admin):
    for page in ("mfa/authenticator", "socialaccount/socialaccount", "socialaccount/socialapp"):
        assert admin.get(f"/admin/{page}/").status_code == 404
