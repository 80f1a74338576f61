"""The queue as a hurried reviewer works it: with slow replies, Back, and keys pressed ahead."""

import pytest
from playwright.sync_api import expect

from tests.browser.slow import PHONE, HeldReplies, HeldRequest, resume_keys
from tests.harness.fixtures import PASSWORD
from tests.review.test_floods import flood

pytestmark = pytest.mark.embedded


def refunds(bot, count):
    return [bot.refund(45_000 + number, f"c-{number}.") for number in range(count)]


def stop_the_clock(page):
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 1)


def add_note(person, action, page):
    person.post(f"/actions/{action['id']}/notes/", {"note": "I rang them."})
    expect(page.locator("#card")).to_contain_text("I rang them.")


def test_on_a_phone_only_the_card_that_was_tapped_is_live_and_back_leads_to_the_list(site, browse):
    bot = site.agent()
    first, second, third = refunds(bot, 3)
    page = browse("reviewer", "/queue/?agent=bot", **PHONE)
    approve, back = page.locator("#approve"), page.get_by_role("link", name="Back to the list")
    page.get_by_text("c-0.").tap()
    place = approve.bounding_box()
    page.go_back()
    expect(page).to_have_url(f"{site.url}/queue/?agent=bot")

    with HeldReplies(page, f"**/actions/{second['id']}/") as slow:
        page.locator(".row", has_text="c-1.").tap()
        slow.wait()
        expect(approve).to_be_hidden()
        expect(approve).to_be_disabled()
        expect(page.locator("#loading")).to_contain_text("Loading")
        page.touchscreen.tap(place["x"] + 20, place["y"] + 20)
    expect(page.locator("#headline")).to_contain_text("c-1.")

    approve.tap()
    expect(page.locator("#decision-notice")).to_contain_text("Approved: Refund USD 450.01 to c-1.")
    link, receipt = back.bounding_box(), page.locator("#decision-notice").bounding_box()
    assert link["x"] + link["width"] <= receipt["x"]
    back.tap()
    expect(page).to_have_url(f"{site.url}/queue/?agent=bot")
    page.go_forward()
    expect(page.locator("#headline")).to_contain_text("c-2.")
    assert [bot.status(it) for it in (first, third)] == ["pending", "pending"]

    page.route(f"**/actions/{first['id']}/", lambda route: route.abort())
    back.tap()
    page.locator(".row", has_text="c-0.").tap()
    expect(page.locator("#loading")).to_contain_text("did not send this action")
    back.tap()
    expect(page.locator("#list")).to_be_visible()


def test_keys_that_come_during_a_load_decide_nothing_and_are_answered(site, browse):
    bot = site.agent()
    actions = refunds(bot, 6)
    page = browse("reviewer")
    headline, hint = page.locator("#headline"), page.locator("#hint")
    with HeldReplies(page, "**/review/") as slow:
        page.keyboard.type("dToo late\n")
        slow.wait()
        expect(page.locator("#deny")).to_be_disabled()
        page.keyboard.type("dNo nota fiscal nesta compr")
    expect(headline).to_contain_text("c-1.")
    page.keyboard.type("a\n")
    expect(page.locator("#paused")).to_be_visible()
    assert (bot.read(actions[0])["comment"], bot.read(actions[1], wait=0.3)["status"]) == ("Too late", "pending")

    resume_keys(page)
    stop_the_clock(page)
    with HeldReplies(page, "**/review/") as slow:
        page.keyboard.type("a\n")
        slow.wait()
        page.keyboard.type("a\n")
    expect(headline).to_contain_text("c-2.")
    for _ in range(3):
        page.clock.run_for(250)
        page.keyboard.type("a\n")
    expect(hint).to_contain_text("so they did nothing")
    page.clock.run_for(1000)
    page.clock.resume()
    page.keyboard.press("Enter")
    expect(hint).to_contain_text("Enter did nothing")
    page.keyboard.type("a")
    page.keyboard.press("Shift+B")
    page.keyboard.type("\n")
    assert bot.read(actions[2], wait=0.3)["status"] == "pending"

    resume_keys(page)
    page.keyboard.type("j")
    expect(headline).to_contain_text("c-3.")
    site.sign_in("colleague", PASSWORD).deny(actions[3])
    expect(page.locator(".row")).to_have_count(3)
    expect(page.locator(".meta .status")).to_have_text("denied")
    page.keyboard.type("a")
    expect(hint).to_contain_text("does nothing here")
    page.keyboard.type("j")
    expect(headline).to_contain_text("c-4.")
    page.keyboard.type("jj")
    expect(hint).to_contain_text("The list ends there")


def test_an_escape_that_was_typed_ahead_does_not_resume_the_keys(site, browse):
    bot = site.agent()
    _, second = refunds(bot, 2)
    page = browse("reviewer")
    stop_the_clock(page)
    with HeldReplies(page, "**/review/") as slow:
        page.keyboard.type("a\n")
        slow.wait()
        page.keyboard.type("e15")
        page.keyboard.press("Escape")
    expect(page.locator("#headline")).to_contain_text("c-1.")
    for key in ("0", "Escape", "a", "Enter"):
        page.clock.run_for(250)
        page.keyboard.press(key)
    expect(page.locator("#paused")).to_be_visible()
    assert bot.read(second, wait=0.3)["status"] == "pending"
    page.clock.run_for(1000)
    page.keyboard.press("Escape")
    page.keyboard.type("a\n")
    assert bot.read(second, wait=30)["status"] == "succeeded"


def test_a_refusal_outlasts_a_redraw_and_follows_its_reader_to_the_list(site, browse):
    bot, colleague = site.agent(), site.sign_in("colleague", PASSWORD)
    first, second, _ = refunds(bot, 3)
    page = browse("reviewer")
    refusal = page.locator("#refusal")
    with HeldRequest(page, "**/review/") as slow:
        page.keyboard.type("dFraud\n")
        slow.wait()
        colleague.approve(first)
    expect(refusal).to_contain_text("Not recorded")
    add_note(colleague, first, page)
    expect(refusal).to_contain_text("Not recorded")

    page.locator(".row", has_text="c-1.").click()
    expect(page.locator("#headline")).to_contain_text("c-1.")
    expect(refusal).to_have_count(0)
    page.set_viewport_size(PHONE["viewport"])
    with HeldRequest(page, "**/review/") as slow:
        page.locator("#deny").click()
        slow.wait()
        page.go_back()
        expect(page.locator("#list")).to_be_visible()
        colleague.approve(second)
    expect(page.locator("#toast")).to_contain_text("Refund USD 450.01 to c-1.: Not recorded")
    expect(page.locator("#toast")).to_be_visible()


def test_a_flood_is_decided_by_what_is_on_screen(site, browse):
    bot = site.agent()
    actions = flood(bot, 60)
    page = browse("reviewer", "/floods/bot/refund/")
    ticks = page.locator("[name=item]")
    for row in (2, 20, 30):
        ticks.nth(row).check()
    page.get_by_role("link", name="Open", exact=True).first.click()
    page.get_by_role("button", name="Deny").click()
    expect(page.locator("#decision-notice")).to_contain_text("Denied")
    page.go_back()
    expect(ticks).to_have_count(59)
    page.wait_for_load_state("networkidle")
    expect(page.locator("[name=item]:checked")).to_have_count(0)

    for row in range(10):
        ticks.nth(row).check()
    page.keyboard.type("DLoop\n")
    expect(page.locator("#hint")).to_contain_text("Enter did nothing here")
    assert bot.read(actions[1], wait=0.3)["status"] == "pending"
    with HeldReplies(page, "**/decide/") as slow:
        page.get_by_role("button", name="Approve the ticked").dblclick()
        slow.wait()
        assert len(slow.held) == 1
    expect(page.get_by_text("Approved: 10 actions.")).to_be_visible()
    expect(page.locator("#link")).to_have_text("Live")
    page.goto("/queue/")
    expect(page.locator("#headline")).to_contain_text("49")
    bystander = site.agent("other-bot").refund(45_000, "bystander")

    def check_keys_are_paused_after(message):
        expect(page.get_by_text(message)).to_be_visible()
        expect(page.locator("#headline")).to_contain_text("bystander")
        expect(page.locator("#paused")).to_be_visible()
        page.keyboard.type("a\n")
        assert site.agent("other-bot").read(bystander, wait=0.3)["status"] == "pending"

    with HeldReplies(page, "**/decide/") as slow:
        page.keyboard.type("dA loop\n")
        slow.wait()
        page.keyboard.type("dNo nota fiscal nesta compr")
    check_keys_are_paused_after("Denied: 49 actions.")
    assert (bot.read(actions[-1])["comment"], page.locator(".halt").count()) == ("A loop", 0)

    flood(bot, 51, 100)
    page.goto("/floods/bot/refund/")
    expect(page.locator("#headline")).to_contain_text("51")
    expect(page.get_by_label("Comment")).to_have_value("")

    with HeldReplies(page, "**/decide/") as slow:
        page.get_by_role("button", name="Deny all", exact=True).click()
        slow.wait()
        page.locator(".row", has_text="bystander").click()
        expect(page.locator("#headline")).to_contain_text("bystander")
        expect(page.locator("#approve")).to_be_disabled()
        page.keyboard.type("dNo nota fiscal nesta compr")
    check_keys_are_paused_after("Denied: 51 actions.")

    flood(bot, 51, 200)
    page.clock.install()
    page.goto("/floods/bot/refund/")
    with HeldReplies(page, "**/decide/") as slow:
        page.get_by_role("button", name="Deny all", exact=True).click()
        slow.wait()
        page.clock.fast_forward(16_000)
        expect(page.locator("#form-notice")).to_contain_text("is not confirmed")
        page.get_by_label("Comment").press_sequentially("Outra compr")
    check_keys_are_paused_after("Denied: 51 actions.")
