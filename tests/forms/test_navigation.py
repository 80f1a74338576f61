"""Where a browser is sent after a form, or once its sign-in has ended."""

from urllib.parse import parse_qs, urlsplit

import pytest
from django.test import Client

from tests.admin.forms import fields_of

pytestmark = pytest.mark.embedded


def from_page(address):
    return {"headers": {"Secondkey-Page": address}}


def next_of(address):
    return parse_qs(urlsplit(address).query)["next"][0]


@pytest.mark.parametrize(
    ("address", "page", "words"),
    [
        ("/halts/start/", "/halts/?scope=tool&name=refund", "Nothing was halted."),
        ("/admin/agents/halt/add/", "/admin/agents/halt/add/", "Nothing was halted."),
        ("/floods/bot/refund/decide/", "/floods/bot/refund/?agent=bot", "Your decision was not sent."),
        ("/attention/decide/", "/attention/?page=2", "nothing was changed."),
        ("/admin/agents/key/1/revoke/", "/admin/agents/key/1/change/", "nothing was changed."),
    ],
)
def test_an_ended_sign_in_says_what_was_not_sent_and_leads_back_to_the_page(db, client, address, page, words):
    plain = client.post(address, headers={"Referer": f"http://testserver{page}"})
    scripted = Client(enforce_csrf_checks=True).post(address, **from_page(page))
    assert (plain.status_code, scripted.status_code, scripted["HX-Redirect"]) == (302, 401, plain.url)
    assert (next_of(plain.url), words in client.get(plain.url).text) == (page, True)


@pytest.mark.parametrize("page", ["", "//example.com/", "https://example.com/", "/\\example.com", "javascript:x"])
def test_only_a_page_of_ours_is_returned_to(db, client, page):
    assert next_of(client.post("/attention/decide/", **from_page(page))["HX-Redirect"]) == "/attention/"


def test_a_refusal_keeps_its_status_and_is_shown_once_at_its_pages_address(world, reviewer, colleague):
    reviewer.get("/halts/")
    reply = reviewer.post("/halts/start/", {"target": "all:", "reason": ""}, **from_page("/halts/?scope=all"))
    address = reply["HX-Redirect"]
    assert (reply.status_code, colleague.get(address).url) == (400, "/halts/?scope=all")
    shown, reloaded = reviewer.get(address), reviewer.get(address)
    assert (shown.status_code, shown.text, reloaded.url) == (400, reply.text, "/halts/?scope=all")
    assert ("no-store" in shown["Cache-Control"], "Content-Security-Policy" in shown) == (True, True)


def test_a_failure_leads_nowhere_and_has_a_message_to_show(world, reviewer):
    reply = reviewer.post("/alerts/1/close/", **from_page("/alerts/1/"))
    assert (reply.status_code, "HX-Redirect" in reply, 'id="refusal"' in reply.text) == (404, False, True)


def test_a_page_that_refreshes_itself_leaves_the_message_for_the_next(bot, reviewer):
    reviewer.deny(bot.message())
    assert "Denied." not in reviewer.get("/fleet/", headers={"Secondkey-Refresh": "1"}).text
    assert "Denied." in reviewer.get("/fleet/").text


def test_a_refusal_that_is_sent_again_is_shown_again(world, admin):
    address = "/admin/agents/zone/add/"
    fields = fields_of(admin.get(address))
    pages = [admin.get(admin.post(address, fields, **from_page(address))["HX-Redirect"]) for _ in range(2)]
    assert ["This field is required" in page.text for page in pages] == [True, True]


def test_a_page_that_was_loaded_for_somebody_else_decides_nothing(bot, reviewer, colleague):
    action = bot.refund(45_000)
    fields, headers = {"decision": "approve", "digest": action["digest"]}, {"Secondkey-User": str(reviewer.user.pk)}
    reply = colleague.post(f"/actions/{action['id']}/review/", fields, headers=headers)
    assert (reply.status_code, bot.status(action)) == (403, "pending")


@pytest.mark.parametrize(
    ("headers", "names_the_header"),
    [
        ({"Origin": "null", "Sec-Fetch-Site": "same-origin"}, True),
        ({"Origin": "null"}, True),
        ({}, True),
        ({"Origin": "null", "Sec-Fetch-Site": "cross-site"}, False),
        ({"Origin": "https://other.example"}, False),
    ],
)
def test_a_form_of_unknown_origin_is_refused_with_the_likely_cause(db, headers, names_the_header):
    client = Client(enforce_csrf_checks=True)
    fields = fields_of(client.get("/accounts/login/"))
    reply = client.post("/accounts/login/", fields, headers=headers, secure=True)
    assert (reply.status_code, "Referrer-Policy: no-referrer" in reply.text) == (403, names_the_header)
