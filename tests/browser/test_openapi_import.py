import json

import pytest
from playwright.sync_api import expect

from tests.admin.test_openapi_import import DOCUMENT

pytestmark = pytest.mark.embedded


def test_an_admin_uploads_filters_ticks_previews_and_applies(browse):
    page = browse("admin", "/admin/connectors/connector/", viewport={"width": 390, "height": 800})
    page.locator(".object-tools").get_by_role("link", name="Import OpenAPI").click()
    file = {"name": "till.json", "mimeType": "application/json", "buffer": json.dumps(DOCUMENT).encode()}
    page.get_by_label("Document").set_input_files(file)
    page.get_by_role("button", name="Upload").click()
    page.get_by_label("Base URL").fill("http://127.0.0.1:9")
    page.get_by_label("Filter the operations").fill("/PAYOUTS")
    page.get_by_label("Tick all shown").check()
    page.get_by_label("Filter the operations").fill("post payouts")
    expect(page.locator("#ticked")).to_have_text("2 ticked, of which the filter hides 1")
    page.get_by_role("button", name="Preview").click()
    expect(page.locator("#added")).to_contain_text("Adds 2 tools")
    page.reload()
    page.get_by_role("button", name="Apply").dblclick()
    expect(page.get_by_text("Policy version 2 is in force")).to_be_visible()
    expect(page.locator("#result_list tbody tr")).to_have_count(2)
