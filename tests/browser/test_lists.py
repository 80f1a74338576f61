from playwright.sync_api import expect

from tests.harness.bank import LANDLORD
from tests.harness.fixtures import policy_text

LIST = 'lists: [{name: payees, entries: ["*@corp.example"], managers: reviewers}]\n'
TARGET = '    targets: {customer_id: ["list:payees"]}\n    editable: [amount]\n    tiers:'
SHEET = "Payees 2030\r\n\r\nName\tIBAN\tLimit\r\nJosé\tgb29 nwbk 6016 1331 9268 19\t1,50\r\nBo\t1.2E+11\t2,00\r\n"


def test_a_list_is_filled_from_a_file_and_from_a_card(site, browse, receiver):
    site.apply(LIST + policy_text(receiver).replace("    tiers:", TARGET, 1))
    page = browse("reviewer")
    page.get_by_role("link", name="Lists").click()
    page.get_by_role("link", name="payees").click()

    def upload(content):
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name="Choose a file").click()
        chooser.value.set_files({"name": "payees", "mimeType": "text/csv", "buffer": content})

    upload(b"PK\3\4\0\0")
    expect(page.locator("#form-notice")).to_contain_text("such as an .xlsx")
    upload(SHEET.encode("utf-16"))
    expect(page.locator("#text")).to_have_value(SHEET.replace("\r", ""))
    page.get_by_role("button", name="Add", exact=True).click()
    page.get_by_label("Column 1").check()
    expect(page.locator(".taken")).to_contain_text("José")
    page.reload()
    expect(page.locator("#text")).to_have_value(SHEET.replace("\r", ""))
    expect(page.locator("#form-notice")).not_to_contain_text("José")
    page.get_by_role("button", name="Add", exact=True).click()
    page.get_by_label("Column 1").check()
    expect(page.locator(".taken")).to_contain_text("José")
    page.get_by_label("Column 2").check()
    expect(page.locator(".refused")).to_contain_text("Line 5. A spreadsheet has rounded")
    page.get_by_role("button", name="Confirm and add").dblclick()
    expect(page.locator(".notice.good")).to_have_text("Added 2 entries.")
    expect(page.locator("#text")).to_be_empty()
    expect(page.get_by_label(LANDLORD, exact=True)).to_be_visible()

    bot = site.agent()
    page.goto(f"/actions/{bot.refund(10_00, 'c-7')['id']}/")
    expect(page.locator(".list-offer")).to_contain_text("c-7")
    page.locator("#editing summary").click()
    page.locator("[data-initial]").first.fill("9")
    expect(page.locator(".list-offer")).to_be_hidden()
    page.locator("[data-undo]").click()
    page.get_by_role("button", name="Approve and add to list payees").press("Enter")
    expect(page.locator("#decision-notice")).to_contain_text("Approved, and added to the list")
    assert bot.refund(11_00, "c-7")["status"] != "pending"
