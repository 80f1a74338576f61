"""Two admins on the same pages, one of them without scripts."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.embedded

PEOPLE, TOOLS = "/admin/auth/user/", "/admin/policies/tool/"


def open_item(page, listing, name):
    page.goto(listing)
    page.locator("#result_list").get_by_role("link", name=name, exact=True).click()


def save(page):
    page.locator("[name=_save]").first.click()


def save_and_succeed(page):
    save(page)
    expect(page.get_by_text("was changed successfully")).to_be_visible()


def test_neither_an_old_page_nor_back_undoes_the_other_admins_change(browse):
    first = browse("admin", PEOPLE)
    open_item(first, PEOPLE, "colleague")
    first.get_by_label("Admin", exact=True).check()
    save_and_succeed(first)
    second = browse("colleague", PEOPLE, java_script_enabled=False)

    for page in (first, second):
        open_item(page, PEOPLE, "reviewer")
    second.get_by_label("Active").uncheck()
    save_and_succeed(second)
    first.get_by_label("Email address").fill("reviewer@example.com")
    save(first)
    expect(first.locator("#stale")).to_contain_text("after you opened the page: colleague")
    expect(first.get_by_label("Active")).not_to_be_checked()
    expect(first.get_by_label("Email address")).to_have_value("reviewer@example.com")
    save_and_succeed(first)

    for page, other, mine, theirs in ((first, second, "200", "20.00"), (second, first, "300", "30.00")):
        open_item(page, TOOLS, "refund")
        page.locator("[name=tiers-0-up_to]").fill(mine)
        save_and_succeed(page)
        open_item(other, TOOLS, "refund")
        other.locator("[name=tiers-0-up_to]").fill(theirs)
        save_and_succeed(other)
        page.go_back()
        expect(page.locator("[name=tiers-0-up_to]")).to_have_value(theirs)
