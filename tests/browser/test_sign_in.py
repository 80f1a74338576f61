import pytest
from playwright.sync_api import expect

from tests.harness.factors import code
from tests.harness.fixtures import PASSWORD
from tests.harness.provider import IdentityProvider

pytestmark = pytest.mark.embedded


def press(page, name):
    page.get_by_role("button", name=name, exact=True).or_(page.get_by_role("link", name=name, exact=True)).click()


def test_a_passkey_is_enrolled_then_signs_in_and_steps_up(site, new_page):
    page = new_page(f"http://localhost:{site.port}")  # A passkey cannot belong to an IP address.
    devtools = page.context.new_cdp_session(page)
    devtools.send("WebAuthn.enable")
    device = {"protocol": "ctap2", "transport": "internal", "hasUserVerification": True, "isUserVerified": True}
    devtools.send("WebAuthn.addVirtualAuthenticator", {"options": device})

    def give_password():
        page.goto("/accounts/factors/")
        page.get_by_label("Username").fill("reviewer")
        page.get_by_label("Password").fill(PASSWORD)
        press(page, "Sign in")

    page.goto("/accounts/login/")
    page.get_by_label("Username").fill("reviewer")
    page.get_by_label("Password").fill("a wrong one")
    press(page, "Sign in")
    expect(page.get_by_role("alert")).to_contain_text("not correct")
    page.wait_for_load_state()
    assert page.reload().request.method == "GET"

    give_password()
    press(page, "Add a passkey")
    page.get_by_label("Name").fill("Laptop")
    press(page, "Add the passkey")
    expect(page.get_by_role("listitem")).to_have_count(10)
    press(page, "I have saved them")
    press(page, "Add a passkey")
    press(page, "Add the passkey")
    expect(page.get_by_role("alert")).to_contain_text("already holds")

    page.context.clear_cookies()
    give_password()
    press(page, "Use a passkey")
    expect(page.get_by_role("link", name="Remove Laptop")).to_be_visible()
    expect(page.locator("#waiting")).to_contain_text("does not count")
    page.goto("/accounts/confirm/?next=/history/")
    press(page, "Use a passkey")
    page.wait_for_url(f"http://localhost:{site.port}/history/")


def test_a_person_comes_in_through_the_provider_and_adds_an_app(stopped_site, new_page, request):
    provider = IdentityProvider()
    request.addfinalizer(provider.close)
    provider.claims = {"sub": "17", "preferred_username": "dana", "groups": ["support"]}
    stopped_site.env |= provider.variables
    page = new_page(stopped_site.start().url)
    page.goto("/queue/")
    press(page, "Continue with single sign-on")
    page.locator("summary", has_text="dana").click()
    press(page, "Second factors")
    press(page, "Add an authenticator app")
    page.get_by_label("Code", exact=True).fill(code(page.locator("code").inner_text()))
    press(page, "Add the app")
    expect(page.get_by_role("heading")).to_have_text("Save your recovery codes")
    codes = page.get_by_role("listitem").all_inner_texts()
    page.reload()
    expect(page.get_by_role("listitem")).to_have_text(codes)
    expect(page.locator("#waiting")).to_contain_text("does not count")
    assert "an authenticator app added on" in stopped_site.run("user", "confirm-factors", "dana").stdout
    assert "dana has no second factor" in stopped_site.run("user", "reset-factors", "dana").stdout
    press(page, "I have saved them")
    expect(page.get_by_role("heading")).to_have_text("Sign in")
