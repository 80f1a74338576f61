import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.monitoring.test_runs import note, report, result

pytestmark = pytest.mark.embedded


def test_a_run_grows_live_and_fits_a_phone(site, browse):
    bot, label = site.agent(), "conversation-" + "7" * 150
    page = browse("reviewer", "/fleet/bot/runs/", viewport={"width": 375, "height": 740})
    fits = "document.documentElement.scrollWidth <= innerWidth && [...document.querySelectorAll('main *')]"
    fits += ".every(it => !it.checkVisibility() || it.getBoundingClientRect().right <= innerWidth)"
    report(bot, {"type": "model.call", "data": {"input_tokens": 1200, "text": "A long thought. " * 50}}, run=label)
    expect(page.locator("#runs")).to_contain_text("1 event")
    assert page.evaluate(fits)
    page.get_by_role("link", name=label).click()
    page.get_by_text("Its data").click()
    denied = bot.refund(5_000_000, run=label)
    nested = {"type": "t" * 64, "data": {"arguments": {"items": [{"a_long_name_" * 4: {"id": "x" * 90}}]}}}
    report(bot, result(denied, "succeeded"), nested, note("y" * 65_000), run=label)
    expect(page.locator("#contradictions")).to_contain_text("contradicts 1")
    expect(page.get_by_text("A long thought.").first).to_be_visible()
    assert page.evaluate(fits)
    assert Axe().run(page).violations_count == 0
    page.get_by_role("link", name="Its data").click()
    expect(page.get_by_text("y" * 100).first).to_be_visible()
