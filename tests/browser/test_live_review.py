from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

from tests.harness.fixtures import CREDENTIAL


def test_a_click_makes_a_worker_pay_with_a_key_that_the_agent_never_saw(site, browse, receiver):
    first, second = browse("reviewer"), browse("colleague")
    for page in (first, second):
        expect(page.get_by_text("Nothing is waiting")).to_be_visible()
        page.evaluate("window.neverReloaded = true")
    bot = site.agent()

    action = bot.refund(45_000, reason="The parcel arrived broken.")
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(bot.read, action, wait=60)
        expect(second.locator(".row")).to_contain_text("Refund USD 450.00 to c-1")
        first.locator(".row").click()
        expect(first.locator("blockquote")).to_have_text("The parcel arrived broken.")
        assert receiver.calls == []
        first.get_by_role("button", name="Approve").click()
        result = waiting.result()

    assert (result["status"], result["result"]) == ("succeeded", {"status": 200, "body": {"ok": True}})
    (call,) = receiver.calls
    assert call.headers["Authorization"] == f"Bearer {CREDENTIAL}"
    assert (call.path, call.json) == ("/api/customers/c-1/refunds", {"amount": 45_000, "notify": True})
    expect(first.locator(".meta .status")).to_have_text("succeeded")
    expect(second.locator(".row")).to_have_count(0)
    assert first.evaluate("window.neverReloaded")
    assert second.evaluate("window.neverReloaded")
