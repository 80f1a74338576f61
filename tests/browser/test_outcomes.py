import json

import pytest
from playwright.sync_api import expect
from ruamel.yaml import YAML

from tests.harness.fixtures import policy_text
from tests.harness.receiver import answer

pytestmark = pytest.mark.embedded


def test_a_refund_waits_for_its_receiver_and_is_later_marked_as_reversed(site, browse, receiver):
    bot = site.agent()
    receiver.default = answer(201, {"id": "re_7Hq2", "status": "EM_PROCESSAMENTO"})
    policy = YAML(typ="safe").load(policy_text(receiver))
    check = {"tool": "get_order", "arguments": {"order_id": "result.body.id"}, "every": "1s"}
    confirm = {"succeeded": 'result.body.status == "DONE"', "check": check}
    policy["tools"][1] |= {"confirm": confirm, "receipt": "result.body.id"}
    site.apply(json.dumps(policy))
    action = bot.refund(4500)
    page = browse("reviewer", f"/actions/{action['id']}/")
    expect(page.locator("#awaiting")).to_contain_text("It will not be sent again")
    expect(page.locator("#its-receipt")).to_contain_text("re_7Hq2")

    receiver.default = answer(200, {"status": "DONE"})
    page.get_by_text("Was it undone since?").click()
    page.get_by_label("How you know").fill("The bank sent it back.")
    page.get_by_role("button", name="Mark as reversed").click()
    expect(page.locator(".settled")).to_contain_text("It took effect, and was undone.")
    assert bot.codes(action) == ["reversed"]
    assert [call.method for call in receiver.calls].count("POST") == 1
