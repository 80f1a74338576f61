import pytest
from playwright.sync_api import expect

from tests.harness.receiver import Hold

pytestmark = pytest.mark.embedded
PHONE = {"viewport": {"width": 360, "height": 740}}


def test_halting_from_a_phone_and_resuming_without_javascript(site, browse, new_page, receiver):
    bot, call = site.agent(), Hold()
    bot.refund(45_000, "ada")
    page = browse("reviewer", **PHONE)
    page.evaluate("for (const count of document.querySelectorAll('.top .count')) count.textContent = 12")
    for link in page.locator(".top :is(nav a, .halt-button, summary):visible").all():
        box = link.bounding_box()
        assert 0 <= box["x"] <= box["x"] + box["width"] <= 360

    page.get_by_role("link", name="Halt…").click()
    page.get_by_label("Reason").fill("Odd refunds")
    page.keyboard.press("Enter")  # Nothing is chosen yet, so nothing is sent.
    page.get_by_label("What to halt").select_option(label="Agent bot")
    page.get_by_role("heading", name="Halts").click()
    site.run("halt", "--tool", "get_order", "--reason", "Meanwhile")
    expect(page.locator("#live-halts li")).to_have_count(1)
    expect(page.get_by_label("Reason")).to_have_value("Odd refunds")
    receiver.will(call)
    bot.refund(1, "grace")
    assert call.arrived.wait(20)
    page.get_by_role("button", name="Halt now").click()
    expect(page.locator("#in-flight .status")).to_have_text("running")
    call.released.set()
    expect(page.locator("#in-flight .status")).to_have_text("succeeded")

    cookies = browse("admin", "/admin/").context.storage_state()
    plain = new_page(site.url, java_script_enabled=False, storage_state=cookies)
    plain.goto("/queue/")
    plain.get_by_role("link", name="Halted: agent bot").click()
    expect(plain.locator("#still-pending")).to_contain_text("ada")
    plain.get_by_label("Why it is safe to resume").fill("Fixed")
    plain.get_by_role("button", name="Resume agent bot").click()
    expect(page.locator("#halt-state")).to_contain_text("Fixed")
    expect(page.locator("#resuming")).to_be_hidden()
    plain.get_by_role("link", name="Halt…").click()
    plain.get_by_label("What to halt").select_option(label="Everything")
    plain.get_by_label("Reason").fill("A drill")
    plain.get_by_role("button", name="Halt now").click()
    expect(page.locator("#halts")).to_contain_text("Halted: everything")
