"""A card that changes while its reviewer is about to decide."""

import pytest
from playwright.sync_api import expect

from tests.browser.slow import PHONE, HeldReplies, HeldRequest, resume_keys
from tests.browser.test_hurried import add_note, refunds
from tests.harness.fixtures import PASSWORD, policy_text

pytestmark = pytest.mark.embedded


def editable(receiver):
    return policy_text(receiver).replace("    tiers:\n", "    editable: [amount]\n    tiers:\n")


def test_keys_never_approve_an_amount_that_changed_under_them(site, browse, receiver):
    two_reviewers = editable(receiver).replace("reviewers: finance", "reviewers: reviewers")
    site.apply(two_reviewers)
    bot, colleague = site.agent(), site.sign_in("colleague", PASSWORD)
    first, second, third = refunds(bot, 3)
    page = browse("reviewer")
    headline, hint, notice = (page.locator(it) for it in ("#headline", "#hint", "#refusal"))

    def check_keys_decide_nothing(action):
        page.keyboard.type("a\n")
        expect(hint).to_contain_text("changed while it was open")
        assert bot.read(action, wait=0.3)["status"] == "pending"
        resume_keys(page)

    colleague.edit(first, amount=900_000)
    expect(headline).to_contain_text("9,000.00")
    check_keys_decide_nothing(first)

    page.keyboard.type("j")
    expect(headline).to_contain_text("c-1.")
    with HeldRequest(page, "**/review/") as slow:
        page.keyboard.type("a\n")
        slow.wait()
        colleague.edit(second, amount=800_000)
    expect(notice).to_contain_text("Not recorded")
    check_keys_decide_nothing(second)

    page.keyboard.type("j")
    expect(headline).to_contain_text("c-2.")
    page.keyboard.type("e120\n")
    site.apply(policy_text(receiver).replace("reviewers: finance", "reviewers: reviewers"))
    add_note(colleague, third, page)
    expect(notice).to_contain_text("no longer in the form")
    page.keyboard.press("Enter")
    check_keys_decide_nothing(third)
    page.keyboard.type("a\n")
    assert bot.read(third, wait=30)["status"] == "succeeded"
    assert len(receiver.calls) == 1


def test_a_card_says_only_what_is_true_of_the_last_press(site, browse, receiver):
    site.apply(editable(receiver).replace('"1000.00", outcome: review', '"1000.00", delay: 10m, outcome: review'))
    bot, colleague = site.agent(), site.sign_in("colleague", PASSWORD)
    first, second = refunds(bot, 2)
    page = browse("reviewer")
    page.keyboard.type("e1.200\n\n")
    expect(page.locator("#refusal")).to_contain_text("Not recorded")
    page.locator("[name='edit.amount']").fill("120.00")
    with HeldReplies(page, "**/review/") as slow:
        page.locator("#approve").click()
        slow.lose()
    expect(page.get_by_role("button", name="Cancel it")).to_be_visible()
    expect(page.locator("#card")).not_to_contain_text("Not recorded")
    assert bot.read(first)["arguments"]["amount"] == 12_000

    page.locator(".row", has_text="c-1.").click()
    expect(page.locator("#headline")).to_contain_text("c-1.")
    page.keyboard.type("dFraud, do not ")
    colleague.approve(second)
    expect(page.get_by_role("button", name="Cancel it")).to_be_visible()
    page.keyboard.type("pay\n")
    expect(page.locator("#hint")).to_contain_text("Nothing was denied")
    expect(page.locator("#comment")).to_have_value("Fraud, do not pay")


def test_buttons_ignore_taps_when_a_row_is_opened_and_not_when_a_note_arrives(site, browse):
    [action] = refunds(site.agent(), 1)
    page = browse("reviewer", **PHONE)
    row, card = page.locator(".row"), page.locator("#card")
    row.tap()
    page.locator("#approve").tap(trial=True)
    add_note(site.sign_in("colleague", PASSWORD), action, page)
    expect(card).to_have_class("card")
    page.go_back()
    row.tap()
    expect(card).to_have_class("card fresh")
