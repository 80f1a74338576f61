import pytest
from playwright.sync_api import expect

from secondkey.console.amounts import read_amount
from tests.browser.test_redraws import editable

pytestmark = pytest.mark.embedded

LOCALES = "en-US en-IN en-ZA de-DE de-AT de-CH fr-FR fr-CH es-ES pt-BR sv pl ru he ar-EG ar-MA fa bn mr my ja"
SPELL = """([locales, currency, amount]) => locales.flatMap((locale) => ["code", "symbol"].map((currencyDisplay) =>
  new Intl.NumberFormat(locale, { style: "currency", currency, currencyDisplay }).format(amount)))"""


def test_the_amount_field_is_formatted_like_the_card_and_accepts_that_format(site, browse, receiver):
    site.apply(editable(receiver).replace("USD", "KWD").replace('"100.00"', '"1"').replace('"1000.00"', '"2000"'))
    bot = site.agent()
    untouched, edited = bot.refund(1_200, "a"), bot.refund(1_349_900, "b")
    page = browse("reviewer", f"/actions/{untouched['id']}/", locale="de-DE")
    field, approve = page.locator("[name='edit.amount']"), page.locator("#approve")
    expect(field).to_have_value("1,200")
    expect(approve).to_have_text("Approve")
    approve.click()
    assert [bot.read(untouched, wait=30)[key] for key in ("status", "revision")] == ["succeeded", 1]

    expect(page.locator("#headline")).to_contain_text("1.349,900")
    page.locator("#editing > summary").click()
    expect(field).to_have_value("1.349,900")
    field.fill("1.200")
    approve.click()
    expect(page.locator("#refusal")).to_contain_text("could mean KWD 1200 or KWD 1.20")
    expect(field).to_have_value("1.200")
    page.get_by_role("button", name="Undo edits").click()
    expect(field).to_have_value("1.349,900")
    expect(approve).to_have_text("Approve")
    field.fill("1.200,50")
    approve.click()
    assert bot.read(edited, wait=30)["arguments"]["amount"] == 1_200_500

    for currency, amount, minor in [("EUR", "120000.5", 12_000_050), ("INR", "1200", 120_000), ("JPY", "1200", 1200)]:
        spellings = page.evaluate(SPELL, [LOCALES.split(), currency, amount])
        assert {it: read_amount(it, currency) for it in spellings} == dict.fromkeys(spellings, minor)
