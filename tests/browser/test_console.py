import re

from playwright.sync_api import expect

from tests.harness.cast import PASSWORD
from tests.harness.receiver import drop


def test_a_half_typed_comment_survives_updates_and_reaches_the_agent(site, browse):
    bot = site.agent()
    action = bot.refund(500_000)
    page = browse("treasurer")
    comment = page.get_by_label("Comment")
    comment.fill("Ask for  first")
    comment.evaluate("box => box.setSelectionRange(8, 8)")
    for number in range(20):
        bot.message(str(number))
    site.sign_in("controller", PASSWORD).approve(action)
    expect(page.locator(".needs")).to_contain_text("1 of 2 approvals")
    expect(page.locator(".row")).to_have_count(21)
    page.keyboard.type("a photo")
    page.get_by_role("button", name="Deny").click()
    assert bot.read(action, wait=30)["comment"] == "Ask for a photo first"
    expect(page).to_have_title(re.compile(r"^\(20\) Queue"))


def test_the_open_action_stays_put_and_a_double_click_decides_only_it(site, browse):
    bot = site.agent()
    above, read = bot.message("above"), bot.refund(45_000)
    page = browse("reviewer", f"/actions/{read['id']}/")
    approve = page.get_by_role("button", name="Approve")
    approve.hover()
    place = approve.bounding_box()
    bot.cancel(above)
    arrival = bot.refund(46_000, "c-2")
    expect(page.locator(".row").last).to_contain_text("c-2")
    assert approve.bounding_box() == place
    page.mouse.dblclick(place["x"] + 10, place["y"] + 10, delay=150)
    assert (bot.read(read, wait=30)["status"], bot.status(arrival)) == ("succeeded", "pending")
    page.get_by_role("link", name="Next in the queue").click()
    expect(page.locator("#card h2")).to_have_text("Refund USD 460.00 to c-2")


def test_a_double_tap_on_next_does_not_decide_the_action_that_it_opens(site, browse):
    bot = site.agent()
    first, second = bot.refund(45_000), bot.refund(46_000, "c-2")
    page = browse("reviewer", f"/actions/{first['id']}/", viewport={"width": 430, "height": 800})
    approve = page.get_by_role("button", name="Approve")
    place = approve.bounding_box()
    approve.click()
    expect(page.locator(".meta .status")).to_have_text("succeeded")
    # What is under the finger at the instant that the next action is drawn.
    page.evaluate(
        """({x, y}) => document.addEventListener("htmx:afterSwap", ({target}) => {
            if (target.id === "detail") window.underFinger ??= document.elementFromPoint(x + 20, y + 20).tagName;
        })""",
        place,
    )
    page.get_by_role("link", name="Next in the queue").click()
    expect(page.locator("#card h2")).to_contain_text("c-2")
    assert (approve.bounding_box(), page.evaluate("window.underFinger")) == (place, "FORM")
    assert bot.status(second) == "pending"


def test_a_page_that_loses_the_server_says_so_sends_nothing_later_and_catches_up(site, browse):
    bot = site.agent()
    action = bot.refund(45_000)
    page = browse("reviewer")
    site.stop("web", kill=True)
    expect(page.get_by_text("may be out of date")).to_be_visible()
    page.get_by_role("button", name="Approve").click()
    expect(page.get_by_text("your decision is not confirmed")).to_be_visible()
    site.start_web()
    bot.message()
    expect(page.locator("#link")).to_have_text("Live")
    expect(page.locator(".row")).to_have_count(2)
    assert bot.status(action) == "pending"

    site.run("halt", "--all", "--reason", "Looking into it")
    expect(page.locator(".halt")).to_contain_text("Looking into it")
    expect(page.get_by_role("button", name="Approve")).to_be_disabled()

    page.context.clear_cookies(name="secondkey_session")
    page.wait_for_url("**/accounts/login/**")


def test_long_and_hostile_text_stays_inert_and_inside_a_phone(site, browse):
    markup = "<img src=x onerror=\"document.title='owned'\"><script>document.title='owned'</script>\u202e"
    text = "\n".join(f"line {number}" for number in range(500)) + "w" * 5000 + "END"
    action = site.agent().propose("send_message", {"to": markup, "text": text}, reason=markup, run=markup)
    page = browse("reviewer", f"/actions/{action['id']}/", viewport={"width": 390, "height": 780})
    expect(page.locator("#card img, #card script")).to_have_count(0)
    expect(page.locator("blockquote")).to_have_text(markup.replace("\u202e", "⟨U+202E⟩"))
    assert text in page.locator(".box").inner_text()
    assert page.evaluate("[document.documentElement, reading].every(it => it.scrollWidth <= it.clientWidth)")
    for name in ("Approve", "Deny"):
        expect(page.get_by_role("button", name=name)).to_be_in_viewport(ratio=1)
    page.get_by_role("link", name="Back to the list").click()
    expect(page.locator(".row")).to_be_visible()


def test_a_reviewer_settles_an_unknown_outcome(site, browse, receiver):
    bot = site.agent()
    action = bot.message()
    receiver.will(drop)
    page = browse("reviewer")
    page.get_by_role("button", name="Approve").click()
    expect(page.get_by_role("heading", name="Outcome unknown")).to_be_visible()
    page.get_by_label("It took effect").check()
    page.get_by_role("button", name="Settle").click()
    expect(page.locator(".meta .status")).to_have_text("succeeded")
    assert (bot.status(action), len(receiver.calls)) == ("succeeded", 1)


def test_an_admin_adds_a_band_and_the_api_browser_loads(site, browse):
    page = browse("admin", "/admin/policies/tool/")
    page.get_by_role("link", name="refund", exact=True).click()
    page.get_by_text("Add another Tier").click()
    page.locator("[name=tiers-3-up_to]").fill("250")
    page.locator("[name=tiers-3-outcome]").select_option("allow")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_text("Policy version 2 is in force")).to_be_visible()
    assert site.agent().refund(25_000)["status"] == "approved"
    page.goto("/api/v1/docs")
    expect(page.get_by_text("Propose an action", exact=True)).to_be_visible()
