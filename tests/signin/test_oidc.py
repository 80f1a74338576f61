import time

import httpx2
import jwt
import pytest
from django.contrib.auth.models import User
from django.core.exceptions import ImproperlyConfigured
from django.test import Client

from audit.models import Event
from secondkey.base import oidc_settings
from secondkey.base.logs.entries import entry_for
from secondkey.maintenance import people
from tests.harness.factors import code, enrol
from tests.harness.fixtures import PASSWORD
from tests.harness.provider import IdentityProvider, new_key
from tests.harness.text import without_random_values

pytestmark = pytest.mark.slow

DANA = {"sub": "17", "preferred_username": "dana", "email": "dana@example.com", "groups": ["support", "other"]}


@pytest.fixture
def configure(settings, monkeypatch):
    def apply(**variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        settings.OIDC = oidc_settings.read()
        settings.SOCIALACCOUNT_PROVIDERS = settings.OIDC.for_allauth()

    return apply


@pytest.fixture
def provider(world, configure):
    provider = IdentityProvider()
    configure(**provider.variables)
    yield provider
    provider.close()


def callback_url(provider, client, query="", **claims):
    provider.claims = DANA | claims
    return httpx2.get(client.get(f"/accounts/oidc/login/{query}").url, trust_env=False).headers["Location"]


def sign_in(provider, client=None, query="", **claims):
    client = client or Client()
    return client.get(callback_url(provider, client, query, **claims))


def groups():
    return sorted(User.objects.get(username="dana").groups.values_list("name", flat=True))


def test_a_mapped_person_signs_in_and_reviews_but_is_no_admin(provider, client, bot):
    assert "/accounts/oidc/login/?next=%2Fhistory%2F" in client.get("/accounts/login/?next=/history/").text
    reply = sign_in(provider, client, "?next=/history/", groups=["support", "admin", "finance"], is_superuser=True)
    assert (reply.url, groups()) == ("/history/", ["reviewers"])
    action = bot.refund(45_000)
    client.post(f"/actions/{action['id']}/review/", {"decision": "approve", "digest": action["digest"]})
    assert bot.status(action) == "approved"
    assert client.get("/admin/", follow=True).status_code == 403


def test_groups_follow_the_claim_at_each_sign_in(provider, client):
    sign_in(provider, client, groups="treasury")
    assert groups() == ["finance", "reviewers"]
    for _ in range(2):
        assert sign_in(provider, preferred_username="renamed").url == "/queue/"
    assert groups() == ["reviewers"]
    assert sign_in(provider, groups=[]).status_code == 403
    assert groups() == []
    assert client.get("/queue/").url.startswith("/accounts/login/")
    assert Event.objects.filter(kind="user.changed").count() == 2


@pytest.mark.embedded
def test_groups_may_come_from_a_nested_claim_in_the_user_info(provider, configure):
    configure(SECONDKEY_OIDC_GROUPS_CLAIM="realm.roles")
    provider.user_info = {"realm": {"roles": ["treasury"]}}
    sign_in(provider)
    assert groups() == ["finance", "reviewers"]


@pytest.mark.parametrize(
    ("claims", "status"),
    [
        ({"groups": ["reviewers"]}, 403),
        ({"groups": None}, 403),
        ({"groups": [{"support": 1}]}, 403),
        ({"preferred_username": "Admin"}, 403),
        ({"preferred_username": "a b"}, 403),
        ({"preferred_username": "a\0"}, 403),
        ({"email": "BOSS@example.com", "email_verified": True}, 403),
        ({"email": "BOSS@example.com"}, 403),
        ({"preferred_username": "dana@example.com", "email_verified": False}, 403),
        ({"aud": "another-client"}, 400),
        ({"aud": ["secondkey", "another-client"], "azp": "another-client"}, 400),
        ({"iss": "someone-else"}, 400),
        ({"exp": 1}, 400),
        ({"sub": ""}, 400),
    ],
)
def test_these_claims_make_no_account_and_take_over_none(provider, client, claims, status):
    User.objects.filter(username="admin").update(email="boss@example.com")
    before = User.objects.count()
    assert sign_in(provider, client, **claims).status_code == status
    assert (User.objects.count(), client.get("/queue/").status_code) == (before, 302)


@pytest.mark.embedded
def test_a_token_signed_by_another_key_is_refused(provider):
    provider.signing_key = new_key()
    for provider.header in ({"kid": "1"}, {}):
        assert sign_in(provider).status_code == 400


@pytest.mark.embedded
def test_a_token_need_not_name_its_key_nor_a_key_have_a_name(provider):
    other = jwt.algorithms.RSAAlgorithm.to_jwk(new_key().public_key(), as_dict=True)
    provider.header = {}
    provider.other_keys = [{"kty": "oct", "k": "AAAA"}, {"kty": "unknown"}, other]
    for provider.published in ({"kid": "1"}, {}):
        assert sign_in(provider).url == "/queue/"
    provider.published = {"use": "enc"}
    assert sign_in(provider).status_code == 400


@pytest.mark.embedded
def test_the_providers_clock_may_be_a_little_ahead(provider, client):
    for ahead, status in ((600, 400), (30, 302)):
        times = dict.fromkeys(("iat", "nbf", "auth_time"), int(time.time()) + ahead)
        assert sign_in(provider, client, **times).status_code == status
    assert client.get("/accounts/factors/app/").status_code == 200


@pytest.mark.embedded
def test_the_client_authenticates_as_it_was_registered(provider, configure, caplog):
    basic, post = "client_secret_basic", "client_secret_post"
    for listed in ([basic, post], None, [basic], [post]):
        provider.discovery = {"token_endpoint_auth_methods_supported": listed} if listed else {}
        for provider.client_method in listed or (basic, post):
            assert sign_in(provider).url == "/queue/"
    configure(SECONDKEY_OIDC_CLIENT_SECRET="wrong")
    assert (sign_in(provider).status_code, "invalid_client" in caplog.text) == (400, True)


@pytest.mark.parametrize(
    "said", [{"email_verified": False}, {"email_verified": "false"}, {"xms_edov": False}, {}], ids=str
)
@pytest.mark.embedded
def test_an_unverified_address_does_not_keep_its_owner_out(provider, said):
    assert sign_in(provider, sub="66", preferred_username="eve", **said).url == "/queue/"
    assert User.objects.get(username="eve").email == ("" if said else DANA["email"])
    assert sign_in(provider, email_verified=True).url == "/queue/"
    assert [user.username for user in User.objects.filter(email=DANA["email"])] == ["dana"]
    assert sign_in(provider, sub="18", preferred_username="dana2", email_verified=True).status_code == 403
    sign_in(provider, email_verified=False)
    assert User.objects.get(username="dana").email == DANA["email"]


@pytest.mark.embedded
def test_an_address_is_stored_once_it_is_verified_even_if_it_named_someone_else(provider):
    sign_in(provider, email_verified=False)
    sign_in(provider, sub="66", preferred_username=DANA["email"])
    claimant = User.objects.get(username=DANA["email"])
    sign_in(provider, email_verified=True)
    claimant.refresh_from_db()
    assert (claimant.username, claimant.email) == (f"unverified-{claimant.pk}", "")
    assert User.objects.get(email=DANA["email"]).username == "dana"


@pytest.mark.embedded
def test_a_groups_overage_is_named_and_changes_nothing(provider, client):
    sign_in(provider, client)
    for overage in ({"_claim_names": {"groups": "src1"}}, {"hasgroups": True}):
        reply = sign_in(provider, groups=None, **overage)
        assert (reply.status_code, "too many groups" in reply.text) == (403, True)
    assert (groups(), client.get("/queue/").status_code) == (["reviewers"], 200)


@pytest.mark.embedded
def test_user_info_about_someone_else_is_refused(provider, caplog):
    provider.user_info = {"sub": "18"}
    assert sign_in(provider).status_code == 400
    assert "The user info is about someone other" in entry_for(caplog.records[0])["exception"]


@pytest.mark.embedded
def test_the_callback_works_once_and_only_in_the_browser_that_began_the_sign_in(provider, client):
    address = callback_url(provider, client, "?next=//example.com/")
    assert Client().get(address).status_code == 400
    assert client.get(address).url == "/queue/"
    assert client.get(address).status_code == 400


def test_the_same_subject_at_another_issuer_is_another_person(provider, configure):
    sign_in(provider)
    other = IdentityProvider()
    configure(**other.variables)
    status = sign_in(other).status_code
    other.close()
    assert status == 403


def test_the_provider_bypasses_neither_a_factor_nor_deactivation(provider, client):
    sign_in(provider)
    secret = enrol(User.objects.get(username="dana"))
    challenge = sign_in(provider, client).url
    assert client.get("/queue/").status_code == 302
    assert client.post(challenge, {"code": code(secret)}).url == "/queue/"
    User.objects.filter(username="dana").update(is_active=False)
    assert sign_in(provider).url == "/accounts/inactive/"


def test_a_first_factor_needs_a_recent_sign_in(provider, client, later):
    sign_in(provider, client)
    later(minutes=6)
    assert "again=1" in client.get("/accounts/factors/app/", follow=True).text
    assert "prompt=login" in client.get("/accounts/oidc/login/?again=1").url
    sign_in(provider, client, "?again=1")
    assert client.get("/accounts/factors/app/").status_code == 200


@pytest.mark.embedded
def test_an_old_session_at_the_provider_is_no_recent_sign_in(provider, client):
    assert "max_age=43200" in client.get("/accounts/oidc/login/").url
    assert "max_age=300" in client.get("/accounts/oidc/login/?again=1").url
    provider.user_info = {"auth_time": int(time.time())}
    for auth_time in (int(time.time()) - 30 * 86400, int(time.time()) + 86400, None, "now"):
        assert sign_in(provider, client, auth_time=auth_time).url == "/queue/"
        assert "auth_time" in sign_in(provider, client, "?again=1", auth_time=auth_time).text
        assert client.get("/accounts/factors/app/").url.startswith("/accounts/confirm/")


def test_such_a_person_gets_no_password_and_no_groups_by_hand(provider, client, admin):
    sign_in(provider, client)
    client.post("/accounts/password/set/", {"password1": PASSWORD, "password2": PASSWORD})
    dana = User.objects.get(username="dana")
    assert not dana.has_usable_password()
    with pytest.raises(people.InvalidPerson, match="identity provider"):
        people.password_link(user=dana, base_url="", actor="cli")
    with pytest.raises(people.InvalidPerson, match="identity provider"):
        people.join_groups(user=dana, groups=["finance"], actor="cli")
    assert admin.post(f"/admin/auth/user/{dana.pk}/change/", {"is_active": "on"}).status_code == 302
    assert groups() == ["reviewers"]


@pytest.mark.embedded
def test_a_provider_that_is_down_gives_a_plain_page(provider, client):
    provider.close()
    assert "did not finish" in client.get("/accounts/oidc/login/").text


@pytest.mark.embedded
def test_it_is_rate_limited(provider, client):
    assert [client.get("/accounts/oidc/callback/").status_code for _ in range(61)] == [400] * 60 + [429]


def test_with_no_provider_there_is_no_such_route(world, client):
    assert "oidc" not in without_random_values(client.get("/accounts/login/").text)
    assert client.get("/accounts/oidc/login/").status_code == 404


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("ISSUER", "http://id.example.com"),
        ("ISSUER", "https://id.example.com/.well-known/openid-configuration"),
        ("ISSUER", "https://["),
        ("CLIENT_SECRET", ""),
        ("SCOPES", "profile"),
        *(("GROUPS", value) for value in ("a=b", "{}", "[]", '{"a": 1}', '{"a": []}', '{"a": " b"}')),
    ],
)
@pytest.mark.embedded
def test_a_bad_value_is_named(provider, configure, name, value):
    with pytest.raises(ImproperlyConfigured, match=f"SECONDKEY_OIDC_{name}"):
        configure(**{f"SECONDKEY_OIDC_{name}": value})
