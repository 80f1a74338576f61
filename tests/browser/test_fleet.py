import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

pytestmark = pytest.mark.embedded


def test_an_alert_appears_live_and_a_half_typed_note_survives_its_updates(site, browse):
    page, bot = browse("reviewer", "/fleet/"), site.agent()
    for _ in range(10):
        bot.send("drop_tables", {})
    expect(page.locator("#alert-count")).to_have_text("1")
    assert Axe().run(page).violations_count == 0
    page.get_by_role("link", name="Violations: bot").click()
    page.get_by_label("Note").fill("Half a")
    bot.refund(5_000_000)
    expect(page.locator("#actions")).to_contain_text("denied")
    page.keyboard.type(" thought")
    assert Axe().run(page).violations_count == 0
    page.get_by_role("button", name="Acknowledge").click()
    expect(page.locator("#closing")).to_contain_text("Half a thought")
    expect(page.locator("#alert-count")).to_be_hidden()
