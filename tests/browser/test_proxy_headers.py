"""Behind a real nginx that adds `Referrer-Policy: no-referrer`, as many hardening guides advise."""

import pytest
from playwright.sync_api import expect

from tests.harness.fixtures import PASSWORD
from tests.operations.test_proxy import Nginx

pytestmark = pytest.mark.embedded

HARDENING = "proxy_hide_header Referrer-Policy; add_header Referrer-Policy no-referrer always;"


@pytest.fixture
def nginx(stopped_site):
    proxy = Nginx()
    proxy.url = stopped_site.env["SECONDKEY_URL"] = f"https://127.0.0.1:{proxy.port}"
    try:
        yield proxy.start(stopped_site.start(), HARDENING)
    finally:
        proxy.remove()


def sign_in(page, name, path):
    assert page.goto(path).headers["referrer-policy"] == "no-referrer"
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    page.wait_for_url(lambda url: "/login/" not in url)


def test_forms_and_the_socket_work_with_scripts_and_without(nginx, new_page):
    bot = nginx.agent(Host="127.0.0.1")
    for has_scripts in (True, False):
        page = new_page(nginx.url, ignore_https_errors=True, java_script_enabled=has_scripts)
        action = bot.refund(45_000, f"customer-{has_scripts}")
        sign_in(page, "reviewer", f"/actions/{action['id']}/")
        if has_scripts:
            expect(page.locator("#link")).to_have_text("Live")
        page.get_by_label("Comment").fill("Not this one.")
        page.get_by_role("button", name="Deny").click()
        assert bot.read(action, wait=15)["status"] == "denied"

        page = new_page(nginx.url, ignore_https_errors=True, java_script_enabled=has_scripts)
        sign_in(page, "admin", "/admin/agents/zone/add/")
        page.get_by_label("Name").fill(f"zone-{has_scripts}")
        page.get_by_role("button", name="Save", exact=True).click()
        expect(page.get_by_text("was added")).to_be_visible()

    # As an extension may, or a proxy that rewrites pages.
    page.evaluate("document.querySelector('meta[name=referrer]').content = 'no-referrer'")
    page.get_by_role("button", name="Sign out").click()
    expect(page.locator("#refusal")).to_contain_text("Referrer-Policy: no-referrer")
