import re

import pytest
from playwright.sync_api import expect

from tests.harness.fixtures import PASSWORD, policy_text

pytestmark = pytest.mark.embedded


def test_cooling_off_counts_down_in_view_and_back_shows_the_filters_of_the_list(site, browse, receiver):
    wait = "rules:\n  - {name: wait, tools: [send_message], outcome: review, delay: 10m}\n"
    site.apply(policy_text(receiver).replace("rules:\n", wait))
    bot, reviewer = site.agent(), site.sign_in("reviewer", PASSWORD)
    bot.refund(100, "sample-3050")
    messages = [bot.message(str(number)) for number in range(5)]
    for number in range(8):
        bot.refund(45_000, f"waiting-{number}")
    page = browse("colleague", viewport={"width": 375, "height": 667})
    row = page.locator(".row", has_text="waiting-0")
    reviewer.approve(messages[0])
    expect(page.locator(".cooling .row")).to_be_in_viewport(ratio=1)
    place = page.locator(".row").first.bounding_box()
    for message in messages[1:]:
        reviewer.approve(message)
    expect(page.locator("#cooling-count")).to_contain_text("5 cooling off")
    expect(page.locator(".row").first).to_contain_text("waiting-0")  # The count may be read a moment after the rows.
    expect(row).to_be_in_viewport()
    assert row.bounding_box() == place

    page.route("**/queue/*", lambda route: route.abort())  # So that only the page's own timer can move it.
    countdown = page.locator(".cooling time").first
    expect(countdown).to_have_text(re.compile(r"^\d+ min \d\d s$"))
    expect(countdown).not_to_have_text(countdown.inner_text())
    page.unroute("**/queue/*")

    page.locator("#search").fill("le-3050")
    page.keyboard.press("Enter")
    expect(page.locator(".row", has_text="sample-3050")).to_contain_text("approved by policy")
    page.locator("#in-history").click()
    expect(page.locator("#matching")).to_have_text("1 action")
    page.locator("#search").fill("nobody")
    page.keyboard.press("Enter")
    expect(page.locator("#matching")).to_have_text("0 actions")
    page.go_back()
    expect(page.locator("#search")).to_have_value("le-3050")

    # A colleague's approval moves the open action to the foot of the list. The keys go on from where it was.
    first, second = bot.message("keys"), bot.message("more keys")
    page.set_viewport_size({"width": 1280, "height": 800})

    def expect_open(action):
        expect(page.locator(f"#row-{action['id']}")).to_have_attribute("aria-current", "true")
        expect(page.locator("#card")).to_have_attribute("data-pane", f"/actions/{action['id']}/")

    page.goto("/queue/?tool=send_message")
    expect_open(first)
    reviewer.approve(first)
    expect(page.locator("#cooling-count")).to_contain_text("6 cooling off")
    page.keyboard.press("j")
    expect_open(second)

    # What is both a match and cooling off is met once.
    page.goto("/queue/?q=send_message")
    expect_open(second)
    for action in (first, *reversed(messages), messages[0]):
        page.keyboard.press("j")
        expect_open(action)
