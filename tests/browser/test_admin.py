"""The admin in a real browser, which also holds every page to the content policy."""

import pytest
from playwright.sync_api import expect

from tests.connectors.test_client_certificates import PHRASE, issued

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
    outdated = page.get_by_text("this preview is out of date")
    expect(outdated).to_be_hidden()
    page.locator("[name=tiers-0-up_to]").fill("260")
    expect(outdated).to_be_visible()
    page.locator("[name=tiers-0-up_to]").press("Enter")
    expect(page.get_by_text("Policy version 2 is in force")).to_be_visible()
    page.get_by_role("link", name="Policy versions").click()
    page.get_by_role("link", name="Version 1").click()
    page.get_by_role("button", name="Roll back to version 1").click()
    expect(page.get_by_text("Policy version 3 is in force")).to_be_visible()
    assert bot.refund(20_000, "c-2")["status"] == "pending"


CUT_OFF = """[...document.querySelectorAll("html, #content-start, .rows :is(.inline-related, input, textarea)")]
    .filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.name || it.id || it.tagName)"""


def assert_fits_at_every_width(page):
    for width in (1440, 1024, 768, 375):
        page.set_viewport_size({"width": width, "height": 800})
        expect(page.locator("#nav-sidebar")).to_be_visible(visible=width >= 768)
        assert page.evaluate(CUT_OFF) == [], width


def test_bands_read_as_ranges_and_every_digit_shows_at_every_width(site, browse):
    page = browse("admin", "/admin/policies/tool/")
    page.get_by_role("link", name="refund", exact=True).click()
    bands, uncovered = page.locator(".band:visible"), page.locator("#uncovered")
    rows = [page.locator(f"#tiers-{index}") for index in range(4)]
    expect(uncovered).to_have_text("Above USD 10,000.00 Deny No band covers it.")
    expect(rows[0].locator(".row-field:visible label")).to_have_text(
        ["Currency", "Up to, inclusive", "Outcome", "Daily cap", "Delay"]
    )
    expect(rows[1].get_by_label("Daily cap")).to_be_hidden()
    rows[0].get_by_label("Daily cap").fill("90000000000000.00")
    rows[1].get_by_label("Up to").fill("50")
    expect(bands.nth(1)).to_contain_text("Never reached")
    rows[1].get_by_label("Remove").check()
    rows[2].get_by_label("Up to").fill("1000000.00")
    page.get_by_role("button", name="Add a band").click()
    page.keyboard.type("2,5")
    rows[3].get_by_label("Outcome").select_option("review")
    page.get_by_role("button", name="Save changes").click()
    expect(rows[3].locator(".field-up_to")).to_contain_text("not a plain amount")
    assert_fits_at_every_width(page)

    rows[3].get_by_label("Up to").fill("250.00")
    rows[3].get_by_label("Reviewers").select_option(label="finance")
    page.get_by_role("button", name="Add a band").click()
    page.locator("#tiers-4").get_by_label("Outcome").select_option("deny")
    expect(uncovered).to_be_empty()
    page.locator("#tiers-4").get_by_role("button", name="Remove").click()
    low, middle, high = (
        "Up to USD 100.00 Allow",
        "Above USD 100.00, up to USD 250.00 Review",
        "Above USD 250.00, up to USD 1,000,000.00 Review",
    )
    expect(bands).to_have_text([low, "This band is removed when you save", high, middle], use_inner_text=True)
    expect(uncovered).to_contain_text("Above USD 1,000,000.00 Deny")
    page.get_by_role("button", name="Save changes").click()
    expect(page.get_by_text("was changed successfully")).to_be_visible()
    page.get_by_role("link", name="refund", exact=True).last.click()
    expect(bands).to_have_text([low, middle, high])

    page.goto("/admin/agents/agent/")
    page.get_by_role("link", name="new-bot", exact=True).click()
    page.get_by_role("button", name="Grant a tool").click()
    page.locator("#grants-0").get_by_label("Tool").select_option(label="refund")
    page.locator("#grants-0").get_by_label("Expires").fill("2090-01-31 18:00:00")
    assert_fits_at_every_width(page)
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_text("Policy version 3 is in force")).to_be_visible()


def test_an_admin_simulates_and_revokes_in_the_dark(browse):
    page = browse("admin", "/admin/exposure/", color_scheme="dark")
    expect(page.get_by_role("link", name="daily_cap of refund").first).to_be_visible()
    page.get_by_role("link", name="Permission review").click()
    page.get_by_role("button", name="Revoke refund from other-bot").click()
    expect(page.get_by_text("may no longer propose refund")).to_be_visible()
    page.get_by_role("link", name="Simulator").click()
    page.get_by_label("Agent", exact=True).select_option("other-bot")
    page.get_by_label("Tool", exact=True).select_option("refund")
    expect(page.get_by_label("Arguments")).to_have_value('{\n  "customer_id": "",\n  "amount": 0\n}')
    expect(page.get_by_label("Facts")).to_be_hidden()
    page.get_by_label("Arguments").fill('{"customer_id": "c-1", "amount": 500000}')
    page.get_by_role("button", name="Simulate").click()
    expect(page.locator("#result")).to_contain_text("no grant for this tool")
    page.get_by_label("Agent", exact=True).select_option("bot")
    expect(page.get_by_text("this result is out of date")).to_be_visible()
    page.get_by_role("button", name="Simulate").click()
    expect(page.locator("#result")).to_contain_text("2 people from finance")


def test_an_admin_ticks_a_target_and_sees_what_it_would_have_held(site, browse):
    site.agent().refund(100)
    page = browse("admin", "/admin/policies/tool/")
    page.get_by_role("link", name="refund", exact=True).click()
    row = page.locator("#id_targets").get_by_role("group", name="customer_id")
    expect(row.get_by_label("an earlier approval")).to_be_hidden()
    row.get_by_label("customer_id").check()
    expect(row.get_by_text("always ask")).to_be_visible()
    row.get_by_label("an earlier approval").check()
    expect(row.get_by_text("always ask")).to_be_hidden()
    assert_fits_at_every_width(page)
    page.get_by_role("button", name="Preview").last.click()
    expect(page.locator("#needing-people")).to_have_text("1 would have needed a person, where 0 did")
    page.get_by_role("button", name="Save changes").click()
    expect(page.get_by_text("Policy version 2 is in force")).to_be_visible()
    assert site.agent().refund(100, "c-2")["reasons"][0]["code"] == "origin"


def test_an_admin_uploads_a_client_certificate(site, browse):
    page = browse("admin", "/admin/connectors/connector/add/")
    page.get_by_label("Name:").fill("bank")
    page.get_by_label("Base URL").fill("https://bank.example")
    page.get_by_label("Client certificate").check()
    file = {"name": "client.p12", "mimeType": "application/x-pkcs12", "buffer": issued("first").pkcs12()}
    page.get_by_label("New certificate").set_input_files(file)
    page.get_by_label("Its passphrase").fill(PHRASE.decode())
    page.get_by_role("button", name="Save", exact=True).dblclick()
    expect(page.locator("#result_list")).to_contain_text("Certificate of first")
