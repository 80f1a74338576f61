import html
import re
from datetime import UTC, datetime
from urllib.parse import quote
from zoneinfo import ZoneInfo

import pytest
import time_machine

from approvals.models import Action
from secondkey.console import listings


def found(person, query):
    reply = person.get(f"/history/?{query}")
    assert reply.status_code == 200
    return [str(row.action.pk) for row in reply.context["rows"]]


def link(page, text):
    return html.unescape(re.search(rf'href="([^"]+)"[^>]*>{text}<', page)[1])


def test_each_filter_narrows_and_they_combine(bot, other_bot, reviewer, colleague):
    small, theirs, message = bot.refund(100, "Straße-1"), other_bot.refund(45_000, "c-2"), bot.message()
    waiting = bot.refund(45_000, "c-3", run="Night 1")
    reviewer.approve(theirs)
    colleague.deny(message)
    for query, expected in {
        "": [message, theirs, small],
        "agent=other-bot": [theirs],
        "tool=refund": [waiting, theirs, small],
        "subject=+%EF%BC%B3TRASSE-1": [small],
        "reviewer=Colleague": [message],
        "status=denied": [message],
        "status=pending": [waiting],
        "tool=refund&agent=bot&status=": [waiting, small],
        "run=Night+1&agent=bot": [waiting],
        "run=night+1": [],
        "tool=refund&reviewer=colleague": [],
        "q=straße-1": [small],
        "q=other-bot": [theirs],
        "q=send_message": [message],
        "q=reviewer": [theirs],
        f"q={small['id']}": [small],
    }.items():
        assert found(reviewer, query) == [action["id"] for action in expected], query


def test_an_action_with_two_approvals_is_found_once(bot, treasurer, controller):
    action = bot.refund(500_000)
    treasurer.approve(action)
    controller.approve(action)
    assert found(treasurer, "q=c-1") == found(treasurer, "reviewer=controller") == [action["id"]]


@pytest.mark.parametrize(
    ("cookie", "day"),
    [("Asia%2FTokyo", 11), ("America%2FSao_Paulo", 10), ("", 10), ("Asia", 10), ("..%2F..%2Fx%00", 10)],
)
def test_days_are_the_reviewers_own(bot, reviewer, later, cookie, day):
    with time_machine.travel(datetime(2024, 3, 10, 23, 30, tzinfo=UTC)):
        action = bot.refund(100)
    reviewer.client.cookies["secondkey_zone"] = cookie
    assert found(reviewer, f"since=2024-03-{day}&until=2024-03-{day}") == [action["id"]]
    assert found(reviewer, f"since=2024-03-{day + 1}") == found(reviewer, f"until=2024-03-{day - 1:02}") == []


def test_a_cards_similar_decisions_lead_to_their_rows(bot, reviewer):
    alike, other, small = bot.refund(45_000, "a"), bot.refund(46_000, "b"), bot.refund(11_000, "c")
    reviewer.approve(alike)
    reviewer.deny(other)
    reviewer.approve(small)
    waiting = bot.refund(50_000, "d")
    query = link(reviewer.page(waiting), "approved 1").partition("?")[2]
    assert found(reviewer, query) == found(reviewer, f"{query}&q=450") == [alike["id"]]
    assert found(reviewer, f"similar=edited:{waiting['id']}") == []


def test_an_instant_is_exact_and_both_ends_are_included(bot, reviewer, later):
    made = [bot.refund(100, f"c-{number}")["id"] for number in range(3)]
    at = Action.objects.get(pk=made[1]).created_at
    reviewer.client.cookies["secondkey_zone"] = "Asia%2FTokyo"
    local = at.astimezone(ZoneInfo("Asia/Tokyo"))
    for text in (quote(at.isoformat()), local.isoformat(), f"{at:%Y-%m-%dT%H:%M:%S.%fZ}", f"{local:%Y-%m-%d %X.%f}"):
        assert found(reviewer, f"since={text}") == [made[2], made[1]], text
        assert found(reviewer, f"since={text}&until={text}") == [made[1]], text
    assert found(reviewer, "since=2999-01-01T00:00-23:59") == []  # More of an offset than PostgreSQL reads.
    assert (
        f'type="text" name="since" value="{at.isoformat()}"'
        in reviewer.get("/history/", {"since": at.isoformat()}).text
    )


def test_bad_input_is_named_and_nothing_is_listed_or_exported(bot, reviewer):
    bot.refund(100)
    for query, message in {
        "agent=bto": "No agent is named “bto”",
        "tool=refnud": "No tool is named “refnud”",
        "reviewer=zed": "Nobody is named “zed”",
        "status=paid": "It must be one of checking, pending",
        "q=" + "%EF%B7%BA" * 255: "30 words at most",
        "policy=maybe": "It must be one of allow, review",
        "similar=paid:1": "It must be one of approved, edited, denied",
        "similar=denied:1": "No action has the id “1”",
        "since=yesterday": "This is not a date such as",
        "until=9999-12-31": "The year must be from",
        "since=0001-01-01": "The year must be from",
        "since=2024-02-02&until=2024-02-01": "This is before the start",
        "subject=a%E2%80%8Bb": "control or invisible character",
        "agent=a%00": "Null characters are not allowed",
        "q=" + "x" * 300: "at most 255 characters",
        "status=denied&status=approved": "more than once",
    }.items():
        page, export = reviewer.get(f"/history/?{query}"), reviewer.get(f"/history/export/?{query}")
        assert (page.status_code, page.context["rows"], export.status_code) == (200, [], 400), query
        assert message in page.text
        assert message in export.text
        assert "Nothing was searched" in reviewer.get(page.context["list_url"], headers={"HX-Request": "true"}).text


def test_a_misspelt_filter_or_page_is_pointed_out(reviewer):
    assert "“agnet” is not a filter" in reviewer.get("/history/?agnet=bot").text
    assert reviewer.get("/history/export/?agnet=bot").status_code == 400
    assert "names no page of history" in reviewer.get("/history/?cursor=junk").text


def test_filters_survive_paging_and_opening_an_action(bot, reviewer, monkeypatch):
    monkeypatch.setattr(listings, "PAGE_SIZE", 1)
    first, _, _ = bot.refund(1, "a&b"), bot.refund(2, "other"), bot.refund(3, "a&b")
    older = reviewer.get(link(reviewer.get("/history/?subject=a%26b").text, "Older"))
    opened = reviewer.get(f"/actions/{first['id']}/{older.context['row_query']}")
    for reply in (older, opened):
        assert [str(row.action.pk) for row in reply.context["rows"]] == [first["id"]]
        assert 'value="a&amp;b"' in reply.text
        assert link(reply.text, "Newest") == "/history/?subject=a%26b"
        assert link(reply.text, "Export CSV") == "/history/export/?subject=a%26b"


@pytest.mark.parametrize(
    "address", ["/history/export/", "/insight/", "/insight/backtest/band/refund:USD:10000-100000/"]
)
def test_only_those_who_may_look_get_in(reviewer, client, address):
    assert client.get(address).url.startswith("/accounts/login/")
    assert (reviewer.get(address).status_code, reviewer.post(address).status_code) == (200, 405)
    reviewer.user.groups.clear()
    assert reviewer.get(address).status_code == 403
