import pytest
from playwright.sync_api import expect

from tests.harness.fixtures import policy_text

pytestmark = pytest.mark.embedded


def test_a_revealed_value_is_recorded_once_and_gone_after_a_reload(site, receiver, browse):
    masking = "    sensitive: [args.customer_id]\n    money:"
    site.apply(policy_text(receiver).replace("    money:", masking))
    action = site.agent().refund(45_000, "ana-lima")
    page = browse("admin", f"/actions/{action['id']}/")
    expect(page.locator("#headline")).to_have_text("Refund USD 450.00 to •••••")
    page.get_by_text("1 value is masked").click()
    page.get_by_role("button", name="Reveal args.customer_id").dblclick()
    expect(page.locator("#revealed")).to_have_text("ana-lima")
    page.reload()
    expect(page.get_by_text("1 value is masked")).to_be_visible()
    assert "ana-lima" not in page.content()
    assert site.run("audit", "export").stdout.count("value.revealed") == 1
