"""Any form, when the reply is slow or lost, the sign-in has ended, or the person reloads or goes back."""

import pytest
from playwright.sync_api import expect

from tests.browser.slow import PHONE, HeldReplies
from tests.harness.fixtures import PASSWORD, policy_text

pytestmark = pytest.mark.embedded


def sign_in_again(page, name, words):
    expect(page.locator("#ended")).to_contain_text(words)
    page.unroute_all()
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")


def posts_of(page):
    sent = []
    page.on("request", lambda it: it.method == "POST" and "/viewing/" not in it.url and sent.append(it.url))
    return sent


def test_a_halt_that_was_not_sent_says_so_and_comes_back_as_typed(site, browse):
    page = browse("reviewer", "/halts/", **PHONE)
    target, reason = page.get_by_label("What to halt"), page.get_by_label("Reason")
    halt, notice = page.get_by_role("button", name="Halt now"), page.locator("#form-notice")
    target.select_option("tool:refund")
    reason.fill("Paying twice")
    page.route("**/halts/", lambda route: route.abort())
    page.context.clear_cookies()
    halt.click()
    sign_in_again(page, "reviewer", "Nothing was halted.")
    expect(notice).to_contain_text("“Halt now” was not sent")
    expect(target).to_have_value("tool:refund")
    expect(reason).to_have_value("Paying twice")

    page.context.clear_cookies(name="secondkey_session")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    sign_in_again(page, "reviewer", "Sign in to go on where you were.")
    expect(reason).to_have_value("Paying twice")

    site.stop("web", kill=True)
    halt.click()
    expect(notice).to_contain_text("No answer from the server, so “Halt now” is not confirmed.")
    page.route("**/halts/", lambda route: route.abort())
    site.start_web()
    page.context.clear_cookies(name="secondkey_session")
    other_tab = page.context.new_page()
    other_tab.goto("/accounts/login/?ended=page")
    sign_in_again(other_tab, "reviewer", "Your sign-in has ended.")
    other_tab.wait_for_url("**/queue/")
    page.unroute_all()
    sent = posts_of(page)
    halt.dblclick()
    expect(page.get_by_role("heading", name="Halt on tool refund")).to_be_visible()
    page.reload()
    page.go_back()
    expect(reason).to_have_value("")
    assert (len(sent), site.agent().send("refund", {"customer_id": "c", "amount": 1}).status_code) == (1, 403)


def test_filters_place_and_comment_come_back_but_not_for_another_person(site, browse):
    bot = site.agent()
    bot.refund(45_000)
    action = bot.refund(46_000, "c-2")
    page = browse("reviewer", "/queue/?tool=refund")
    page.locator(".row", has_text="c-2").click()
    expect(page.locator("#headline")).to_contain_text("c-2")
    page.get_by_label("Comment").fill("Mine alone")
    for name, comment in (("reviewer", "Mine alone"), ("colleague", "")):
        page.context.clear_cookies(name="secondkey_session")
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        sign_in_again(page, name, "Your sign-in has ended.")
        expect(page).to_have_url(f"{action['url']}?tool=refund")
        expect(page.locator("#link")).to_have_text("Live")
        expect(page.get_by_label("Comment")).to_have_value(comment)


def test_an_admins_form_is_sent_once_and_what_was_typed_fills_in_only_the_same_version(site, browse, receiver):
    page = browse("admin", "/admin/policies/tool/")
    page.get_by_role("link", name="refund", exact=True).click()
    address, sent, notice = page.url, posts_of(page), page.locator("#form-notice")
    save, first = page.locator("[name=_continue]"), page.locator("[name=tiers-0-up_to]")

    first.fill("many")
    save.click()
    expect(page.locator(".errornote")).to_be_visible()
    expect(page).to_have_url(address)
    page.reload()
    expect(first).to_have_value("100.00")
    assert len(sent) == 1

    page.locator("#tiers-group .add-row a").click()
    page.locator("[name=tiers-3-up_to]").fill("250")
    page.locator("[name=tiers-3-outcome]").select_option("allow")
    page.context.clear_cookies(name="secondkey_session")
    save.click()
    sign_in_again(page, "admin", "nothing was changed.")
    expect(notice).to_contain_text("What you typed is filled in again, and is not saved yet.")
    with HeldReplies(page, address, "POST") as slow:
        save.click()
        slow.lose()
    expect(notice).to_contain_text("is not confirmed")
    save.click()
    expect(page.get_by_text("Policy version 2 is in force")).to_be_visible()
    assert site.agent().refund(25_000)["status"] == "approved"

    first.fill("77")
    page.get_by_role("link", name="Tools", exact=True).first.click()
    site.apply(policy_text(receiver), "--force")
    page.go_back()
    page.wait_for_load_state("networkidle")
    expect(first).to_have_value("100.00")

    first.fill("88")
    page.context.clear_cookies(name="secondkey_session")
    save.click()
    site.apply(policy_text(receiver).replace('"100.00"', '"90.00"'))
    sign_in_again(page, "admin", "nothing was changed.")
    expect(notice).to_contain_text("You had typed: 88")
    expect(first).to_have_value("90.00")

    page.goto("/admin/auth/user/")
    page.get_by_role("link", name="reviewer", exact=True).click()
    page.get_by_label("Active").uncheck()
    page.get_by_role("button", name="Make a one-time link").click()
    expect(notice).to_contain_text("Save them first")
    page.route(page.url, lambda route: route.abort(), times=1)
    page.locator("[name=_save]").click()
    expect(notice).to_contain_text("is not confirmed")
    page.reload()
    expect(notice).to_contain_text("is not saved yet")
    expect(page.get_by_label("Active")).not_to_be_checked()
    page.reload()
    expect(page.get_by_label("Active")).to_be_checked()

    page.get_by_label("Email address").fill("reviewer@example")
    page.locator("[name=_save]").click()
    expect(page.locator(".errornote")).to_be_visible()
    page.wait_for_load_state()
    page.get_by_role("button", name="Make a one-time link").click()
    expect(notice).to_contain_text("Save them first")

    once = page.locator("#content [name=once]")
    before = once.input_value()
    page.route(page.url, lambda route: route.fulfill(status=503), times=1)
    page.locator("[name=_save]").click()
    expect(notice).to_contain_text("error 503")
    assert once.input_value() != before


def test_what_was_typed_before_a_preview_or_a_confirmation_outlasts_the_sign_in(site, browse, receiver):
    waiting = site.agent().refund(45_000)
    page = browse("admin", "/admin/policies/tool/")
    page.get_by_role("link", name="refund", exact=True).click()
    notice, save = page.locator("#form-notice"), page.locator("[name=_save]").first
    first, request = page.locator("[name=tiers-0-up_to]"), page.locator("[name=request]")
    first.fill("500")
    page.get_by_role("button", name="Preview").first.click()
    expect(page.locator("#preview")).to_be_visible()
    page.wait_for_load_state()
    page.context.clear_cookies(name="secondkey_session")
    save.click()
    site.apply(policy_text(receiver).replace('"100.00"', '"90.00"'))
    sign_in_again(page, "admin", "nothing was changed.")
    expect(notice).to_contain_text("You had typed: 500")

    first.fill("50")
    site.apply(policy_text(receiver).replace('"100.00"', '"90.00"').replace("Refund part", "Refund some"))
    save.click()
    expect(page.locator("#stale")).to_be_visible()
    page.wait_for_load_state()
    page.context.clear_cookies(name="secondkey_session")
    save.click()
    sign_in_again(page, "admin", "nothing was changed.")
    expect(notice).to_contain_text("What you typed is filled in again")
    expect(first).to_have_value("50")

    page.locator("details:has([name=request]) > summary").click()
    moved = request.input_value().replace("refunds", "paybacks")
    request.fill(moved)
    save.click()
    page.locator("[name=cancel_open_actions]").check()
    page.keyboard.press("Enter")
    expect(notice).to_contain_text("Enter did nothing here")
    page.context.clear_cookies(name="secondkey_session")
    save.click()
    sign_in_again(page, "admin", "nothing was changed.")
    expect(notice).to_contain_text("What you typed is filled in again")
    expect(request).to_be_visible()
    expect(request).to_have_value(moved)
    assert site.agent().status(waiting) == "pending"


def test_the_second_half_of_a_double_click_presses_nothing_on_the_page_that_it_opened(site, browse):
    page = browse("admin", "/admin/agents/key/")
    sent, revoke = posts_of(page), page.get_by_role("button", name="Revoke")
    page.locator("#result_list tbody a").first.click()
    revoke.hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    page.wait_for_load_state("networkidle")
    assert sent == []
    revoke.dblclick()
    expect(page.locator(".messagelist")).to_contain_text("revoked")
    assert len(sent) == 1
