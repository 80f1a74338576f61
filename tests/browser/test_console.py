import re

import pytest
from playwright.sync_api import expect

from tests.browser.slow import HeldReplies, resume_keys
from tests.harness.fixtures import PASSWORD
from tests.harness.receiver import drop
from tests.harness.services import until

pytestmark = pytest.mark.embedded


def test_a_half_typed_comment_survives_updates_and_reaches_the_agent(site, browse):
    bot = site.agent()
    action = bot.refund(500_000)
    page = browse("treasurer")
    comment = page.get_by_label("Comment")
    comment.fill("Ask for  first")
    comment.evaluate("box => box.setSelectionRange(8, 8)")
    for number in range(20):
        bot.refund(45_000, f"c-{number + 2}")
    site.sign_in("controller", PASSWORD).approve(action)
    expect(page.locator(".needs")).to_contain_text("1 of 2 approvals")
    expect(page.locator(".row")).to_have_count(21)
    page.keyboard.type("a photo")
    page.get_by_role("button", name="Deny").click()
    assert bot.read(action, wait=30)["comment"] == "Ask for a photo first"
    expect(page).to_have_title(re.compile(r"^\(20\) Queue"))


def test_keys_typed_at_an_action_that_a_colleague_just_settled_fire_no_shortcut(site, browse):
    bot = site.agent()
    action, other = bot.refund(45_000), bot.refund(46_000, "c-2")
    page = browse("reviewer")
    page.get_by_label("Comment").fill("Half a thought")
    colleague = site.sign_in("colleague", PASSWORD)
    colleague.deny(action)
    expect(page.locator("#unsent")).to_contain_text("Half a thought")
    colleague.follow_up(action, "notes", note="Drawn once more.")
    expect(page.get_by_text("Drawn once more.")).to_be_visible()
    page.keyboard.type("just a\n", delay=150)
    expect(page.locator("#headline")).to_contain_text("c-1")

    # Nor does a comment whose `d` came before its card did, or a word that starts with an a.
    held, released = [], False
    page.route(f"**/actions/{other['id']}/", lambda route: route.continue_() if released else held.append(route))
    resume_keys(page)
    page.keyboard.type("jd")
    until(lambda: page.evaluate("true") and held)
    released = True
    for route in held:
        route.continue_()
    expect(page.locator("#headline")).to_contain_text("c-2")
    page.keyboard.type("a\n")
    resume_keys(page)
    page.keyboard.type("a word\n")
    expect(page.get_by_text("shortcuts are paused")).to_be_visible()
    assert bot.read(other, wait=0.5)["status"] == "pending"


@pytest.mark.parametrize("width", [1280, 430])
def test_the_open_action_stays_put_and_a_double_click_or_a_held_key_decides_only_it(site, browse, width):
    bot = site.agent()
    above, read = bot.message("above"), bot.refund(45_000)
    page = browse("reviewer", f"/actions/{read['id']}/", viewport={"width": width, "height": 800})
    approve = page.get_by_role("button", name="Approve")
    approve.hover()
    place = approve.bounding_box()
    bot.cancel(above)
    second, third = bot.refund(46_000, "c-2"), bot.refund(47_000, "c-3")
    expect(page.locator(".row").last).to_contain_text("c-3")
    assert approve.bounding_box() == place
    # What a second click would hit at the instant that the next action is drawn.
    page.evaluate(
        """({x, y}) => document.addEventListener("htmx:afterSwap", ({target}) => {
            if (target.id === "detail" && target.textContent.includes("460.00 to c-2") && window.approve)
                window.underPointer ??= document.elementFromPoint(x + 20, y + 20).matches("button");
        })""",
        place,
    )
    page.mouse.dblclick(place["x"] + 20, place["y"] + 20, delay=60)
    expect(page.locator("#headline")).to_have_text("Refund USD 460.00 to c-2")
    assert page.evaluate("window.underPointer") is False
    assert (bot.read(read, wait=30)["status"], bot.status(second)) == ("succeeded", "pending")

    page.keyboard.down("a")
    page.keyboard.down("Enter")
    expect(page.locator("#headline")).to_contain_text("c-3")
    for key in ["a", "Enter"] * 5:
        page.keyboard.down(key)
    assert (bot.read(second, wait=30)["status"], bot.read(third, wait=0.5)["status"]) == ("succeeded", "pending")


@pytest.mark.parametrize("fault", [1000, 1001, 1011, "stall"])
def test_a_socket_that_closes_or_stalls_shows_a_banner_and_the_queue_catches_up(site, browse, fault):
    page, sockets = browse("reviewer", viewport={"width": 390, "height": 800}), []
    page.clock.install()
    page.route_web_socket(
        "**/ws/console/", lambda socket: sockets.append(socket) or (sockets[1:] and socket.connect_to_server())
    )
    page.reload()
    expect(page.locator("#link")).to_have_text("Live")
    page.evaluate("new MutationObserver(() => (window.warned ||= !stale.hidden)).observe(stale, {attributes: true})")
    site.agent().message()
    page.clock.fast_forward(13_000) if fault == "stall" else sockets[0].close(code=fault)
    expect(page.locator(".row")).to_have_count(1)
    until(lambda: page.evaluate("window.warned && stale.hidden") and len(sockets) > 1)


def test_a_deactivated_reviewers_tab_goes_to_the_sign_in_and_gets_no_more(site, browse):
    bot = site.agent()
    action = bot.refund(45_000)
    page = browse("reviewer", f"/actions/{action['id']}/")
    same_session = site.sign_in("reviewer", PASSWORD)
    site.run("shell", "-c", "User.objects.filter(username='reviewer').update(is_active=False)")
    bot.refund(46_000, "unseen")
    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()
    same_session.review(action, "approve")
    assert (bot.status(action), "unseen" in page.content()) == ("pending", False)


def test_approving_after_the_sign_in_ended_leads_back_to_the_action(site, browse):
    bot = site.agent()
    action = bot.refund(45_000)
    page = browse("reviewer", f"/actions/{action['id']}/")
    page.get_by_label("Comment").fill("Kept")
    page.route(
        lambda url: "/review/" not in url and "/accounts/" not in url and "/static/" not in url, lambda it: it.abort()
    )
    page.context.clear_cookies(name="secondkey_session")
    page.get_by_role("button", name="Approve").click()
    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()
    expect(page.locator("#list")).to_have_count(0)
    page.unroute_all()
    page.get_by_label("Username").fill("reviewer")
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    expect(page.get_by_label("Comment")).to_have_value("Kept")
    assert (page.url, bot.status(action)) == (action["url"], "pending")
    expect(page.locator("#form-notice")).to_contain_text("“Approve” was not sent")
    page.get_by_role("button", name="Approve").click()
    expect(page.locator("#form-notice")).to_have_count(0)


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


def test_long_and_hostile_text_stays_inert_and_inside_a_phone(site, browse):
    markup = "<img src=x onerror=\"document.title='owned'\"><script>document.title='owned'</script>\u202e"
    text = "\n".join(f"line {number}" for number in range(500)) + "w" * 5000 + "END"
    action = site.agent().propose("send_message", {"to": markup, "text": text}, reason=markup, run=markup)
    page = browse("reviewer", f"/actions/{action['id']}/", viewport={"width": 390, "height": 780})
    expect(page.locator("#card img, #card script")).to_have_count(0)
    expect(page.locator("blockquote")).to_have_text(markup.replace("\u202e", "⟨U+202E⟩"))
    assert text in page.locator("#call").inner_text()
    assert page.evaluate(
        "[document.documentElement, document.getElementById('card-body')].every(it => it.scrollWidth <= it.clientWidth)"
    )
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
    expect(page.locator("#attention-count")).to_have_text("1")
    page.get_by_label("It took effect").check()
    page.get_by_role("button", name="Settle").click()
    expect(page.locator(".meta .status")).to_have_text("succeeded")
    assert (bot.status(action), len(receiver.calls)) == ("succeeded", 1)


def test_an_admin_adds_a_band_and_the_api_browser_loads(site, browse):
    page = browse("admin", "/admin/policies/tool/")
    page.get_by_role("link", name="refund", exact=True).click()
    page.get_by_role("button", name="Add a band").click()
    page.locator("[name=tiers-3-up_to]").fill("250")
    page.locator("[name=tiers-3-outcome]").select_option("allow")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_text("Policy version 2 is in force")).to_be_visible()
    assert site.agent().refund(25_000)["status"] == "approved"
    page.goto("/api/v1/docs")
    expect(page.get_by_text("Propose an action", exact=True)).to_be_visible()


def test_a_page_says_that_it_is_delayed_until_a_slow_refresh_ends(site, browse):
    page = browse("reviewer", viewport={"width": 390, "height": 800})
    for path in ("/queue/", "/fleet/"):
        page.goto(path)
        expect(page.locator("#link")).to_have_text("Live")
        with HeldReplies(page, f"**{path}*"):
            site.agent().message(path)
            expect(page.locator("#link")).to_have_text("Delayed")
            expect(page.locator("#delayed")).to_be_visible()
        expect(page.locator("#delayed")).to_be_hidden()
