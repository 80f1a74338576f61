"""The admin in a real browser, which also holds every page to the content policy."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.embedded


def test_an_admin_previews_a_threshold_saves_it_and_rolls_it_back(site, browse):
    bot = site.agent()
    bot.refund(20_000)
    page = browse("admin", "/admin/policies/tool/")
    page.get_by_role("link", name="refund", exact=True).click()
    page.locator("[name=tiers-0-up_to]").fill("250")
    page.get_by_role("button", name="Preview").first.click()
    expect(page.locator("#preview")).to_contain_text("1 review saved")
    expect(page.locator(".histogram")).to_contain_text("allow up to 250.00")
    assert page.evaluate("[...document.querySelectorAll('html, .tabular')].every(e => e.scrollWidth <= e.clientWidth)")
    page.locator("[name=tiers-0-up_to]").press("Enter")
    expect(page.get_by_text("Policy version 2 is in force")).to_be_visible()
    page.get_by_role("link", name="Policy versions").click()
    page.get_by_role("link", name="Version 1").click()
    page.get_by_role("button", name="Roll back to version 1").click()
    expect(page.get_by_text("Policy version 3 is in force")).to_be_visible()
    assert bot.refund(20_000, "c-2")["status"] == "pending"


def test_an_admin_simulates_and_revokes_in_the_dark(browse):
    page = browse("admin", "/admin/exposure/", color_scheme="dark")
    expect(page.get_by_role("link", name="daily_cap of refund").first).to_be_visible()
    page.get_by_role("link", name="Permission review").click()
    page.get_by_role("button", name="Revoke refund from other-bot").click()
    page.get_by_role("link", name="Simulator").click()
    page.get_by_label("Agent", exact=True).select_option("other-bot")
    page.get_by_label("Tool", exact=True).select_option("refund")
    expect(page.get_by_label("Arguments")).to_have_value('{\n  "customer_id": "",\n  "amount": 0\n}')
    expect(page.get_by_label("Facts")).to_be_hidden()
    page.get_by_label("Arguments").fill('{"customer_id": "c-1", "amount": 500000}')
    page.get_by_role("button", name="Simulate").click()
    expect(page.locator("#result")).to_contain_text("no grant for this tool")
    page.get_by_label("Agent", exact=True).select_option("bot")
    page.get_by_role("button", name="Simulate").click()
    expect(page.locator("#result")).to_contain_text("2 people from finance")
