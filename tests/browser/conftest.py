import pytest
from playwright.sync_api import expect, sync_playwright

from tests.harness import programs
from tests.harness.fixtures import PASSWORD

expect.set_options(timeout=15_000)
_OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"]


@pytest.fixture(scope="module")
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=programs.lightest_chromium(), args=_OFFLINE)
        yield browser
        browser.close()


@pytest.fixture
def new_page(chromium):
    """Each page is a browser of its own. A script error or a breach of the content policy fails the test."""
    contexts, faults = [], []

    def open_page(base_url, **options):
        contexts.append(
            chromium.new_context(base_url=base_url, **{"viewport": {"width": 1280, "height": 800}} | options)
        )
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def browse(site, new_page):
    def sign_in(name, path="/queue/", **options):
        page = new_page(site.url, **options)
        page.goto(path)
        page.get_by_label("Username").fill(name)
        page.get_by_label("Password").fill(PASSWORD)
        page.get_by_role("button", name="Sign in").click()
        page.wait_for_url(f"**{path}")
        if not path.startswith("/admin/"):
            expect(page.locator("#link")).to_have_text("Live")
            if page.locator(".row[aria-current]").count():
                expect(page.locator("#card")).to_be_attached()
        return page

    return sign_in
