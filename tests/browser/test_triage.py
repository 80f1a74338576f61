import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.urls import reverse
from playwright.sync_api import expect

from tests.harness.fixtures import PASSWORD, policy_text
from tests.harness.receiver import answer
from tests.review.test_floods import flood

pytestmark = pytest.mark.embedded

# As the page does when the first answer is slow.
ASK_FOR_THE_PANE_AGAIN = """() => new Promise((done) => {
    detail.addEventListener("htmx:afterRequest", done);
    htmx.trigger(detail, "refresh");
}).then(() => null)"""


def with_edits(site, receiver):
    site.apply(policy_text(receiver).replace("    tiers:\n", "    editable: [amount, note, notify]\n    tiers:\n"))


def test_twenty_actions_are_decided_by_keyboard_alone_with_two_keys_each(site, browse):
    bot = site.agent()
    actions = [bot.refund(20_000 + number, f"c-{number}.") for number in range(20)]
    page = browse("reviewer")
    for key, customer in (("", 0), ("j", 1), ("k", 0)):
        page.keyboard.type(key)
        expect(page.locator("#headline")).to_contain_text(f"c-{customer}.")
    for number in range(20):
        expect(page.locator("#headline")).to_contain_text(f"c-{number}.")
        page.keyboard.type("d\n" if number % 4 == 0 else "a\n")
    assert [bot.read(action, wait=30)["status"] for action in actions] == ["denied", *["succeeded"] * 3] * 5
    page.keyboard.press("?")
    expect(page.get_by_role("dialog")).to_contain_text("Next and previous")
    page.keyboard.press("Escape")
    page.keyboard.type("/nobody\n")
    page.wait_for_url("**/queue/?q=nobody*")


def test_an_edit_in_the_reviewers_own_locale_and_with_a_colleague_in_view(site, browse, receiver):
    with_edits(site, receiver)
    bot = site.agent()
    action = bot.refund(100_000)
    page, other = browse("reviewer", locale="de-DE", timezone_id="Asia/Tokyo"), browse("colleague")
    expect(page.locator("#headline")).to_have_text("Refund 1.000,00 USD to c-1")
    expect(page.get_by_text("also open: colleague")).to_be_visible()
    page.keyboard.type("e40,50")
    other.get_by_text("Add a note").click()
    other.get_by_label("A note").fill("Only the lid is missing.")
    other.get_by_role("button", name="Save note").click()
    expect(page.get_by_text("Only the lid is missing.")).to_be_visible()
    expect(page.locator("#approve")).to_have_text("Approve as edited")
    page.keyboard.type("\n\n")
    assert bot.read(action, wait=30)["arguments"]["amount"] == receiver.calls[0].json["amount"] == 4_050
    expect(other.locator("ins")).to_have_text("USD 40.50")
    expect(page.locator("ins")).to_have_text("40,50 USD")
    page.goto("/insight/")
    expect(page.locator("[data-day]").first).to_have_text(re.compile(r"^\d\d\.\d\d\.\d{4}$"))


def test_a_flood_is_one_row_whose_checked_amounts_are_totalled(site, browse, receiver):
    bot = site.agent()
    actions = flood(bot, 60, amount=50_001)
    page = browse("reviewer")
    expect(page.locator(".row")).to_have_count(1)
    page.locator("[name=item]").nth(0).check()
    page.evaluate(ASK_FOR_THE_PANE_AGAIN)
    page.locator("[name=item]").nth(2).check()
    expect(page.locator("#ticked")).to_have_text("2 ticked, USD 1,000.02")
    page.get_by_role("button", name="Approve the ticked").click()
    page.get_by_role("button", name="Deny all and halt the agent").click()
    expect(page.locator(".halt")).to_contain_text("agent bot")
    assert [bot.read(action, wait=30)["status"] for action in actions[1:4:2]] == ["denied", "denied"]
    assert {call.headers["Idempotency-Key"] for call in receiver.calls} <= {actions[0]["id"], actions[2]["id"]}


def test_a_desktop_notification_is_shown_only_to_those_who_ask(site, browse):
    page = browse("reviewer")
    page.evaluate(
        """() => {
            window.shown = [];
            document.hasFocus = () => false;
            window.Notification = class {
                static permission = "granted";
                static requestPermission = async () => "granted";
                constructor(title, {body}) { shown.push(body); }
            };
        }"""
    )
    for count in (1, 2):
        site.agent().message(str(count))
        expect(page.locator(".row")).to_have_count(count)
        page.get_by_label("Keys and notifications").click()
        page.get_by_label("Notify me on the desktop").check()
        page.keyboard.press("Escape")
    assert page.evaluate("shown") == ["2 actions are waiting for a decision."]


def test_axe_finds_no_serious_fault_on_any_page(site, browse, new_page, receiver):
    with_edits(site, receiver)
    bot, reviewer = site.agent(), site.sign_in("reviewer", PASSWORD)
    receiver.will(answer(400), answer(302))
    failed, unknown = (bot.read(bot.refund(amount), wait=30) for amount in (1, 2))
    pending, denied, edited = bot.refund(45_000, reason="Broken\u200b"), bot.message(), bot.refund(46_000, "c-2")
    reviewer.deny(denied, comment="No.")
    reviewer.edit(edited, amount=500_000)
    flood(site.agent("other-bot"), 51, 100)
    site.run("halt", "--tool", "get_order", "--reason", "Checking")
    paths = [f"/actions/{action['id']}/" for action in (pending, failed, unknown, denied, edited)]
    paths += [
        "/queue/",
        "/floods/other-bot/refund/",
        "/attention/",
        "/history/",
        "/insight/",
        "/accounts/password/change/",
        reverse("factors"),
    ]
    faults = []

    def check(page, path):
        page.goto(path)
        if page.locator(".row[aria-current]").count():
            expect(page.locator("#card")).to_be_attached()
        page.evaluate("document.querySelectorAll('details').forEach(it => (it.open = true))")
        found = Axe().run(page).response["violations"]
        serious = (it for it in found if it["impact"] in ("serious", "critical"))
        faults.extend((path, it["id"], it["nodes"][0]["html"][:150]) for it in serious)

    check(new_page(site.url, bypass_csp=True), "/accounts/login/")
    for scheme, width in (("light", 1280), ("dark", 390)):
        page = browse("reviewer", color_scheme=scheme, viewport={"width": width, "height": 800}, bypass_csp=True)
        for path in paths:
            check(page, path)
            assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), path
    assert not faults, "\n".join(map(str, faults))
