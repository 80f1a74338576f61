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
    expect(page.locator("#refusal")).to_contain_text("1 request more")  # It came while the note was being typed.
    site.run("halt", "--tool", "refund", "--reason", "Meanwhile")
    expect(page.locator("#halts")).to_contain_text("Meanwhile")
    expect(page.get_by_label("Note")).to_have_value("Half a thought")
    page.get_by_role("button", name="Acknowledge").click()
    expect(page.locator("#verdict")).to_contain_text("Half a thought")
    expect(page.locator("#alert-count")).to_be_hidden()

    page.set_viewport_size({"width": 375, "height": 700})
    site.run("halt", "--all", "--reason", "A long reason.\n" * 140)
    page.get_by_role("link", name="Halted: everything").click()
    expect(page.get_by_role("heading", name="Halt on everything")).to_be_visible()
    assert page.locator("#halts").bounding_box()["height"] < 80
    assert page.evaluate("document.documentElement.scrollWidth") == 375
