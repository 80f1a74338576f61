import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from approvals.models import Action
from secondkey.console import listings

HOSTILE = "<img src=x onerror=alert(1)>\u200b\u202egpj.exe" + " " * 300 + "tail{{ 7|add:7 }}"


def test_what_an_agent_wrote_is_inert_and_whole_on_every_page(world, bot, reviewer, admin):
    arguments = {"to": HOSTILE, "text": "top" + "\n" * 200 + HOSTILE, "extra": {HOSTILE: [HOSTILE]}}
    action = bot.propose("send_message", arguments, reason=HOSTILE, run=HOSTILE[:60])
    detail = reviewer.page(action)
    assert "⟨200 line breaks⟩" in detail
    assert detail.count("⟨300 spaces⟩</mark>tail{{ 7|add:7 }}") >= 5
    pages = [detail, reviewer.get("/queue/").text]
    reviewer.deny(action, comment=HOSTILE)
    pages += [reviewer.get("/history/").text, reviewer.page(action)]
    records = ("action/", f"action/{action['id']}/change/", "review/")
    pages += [admin.get(f"/admin/approvals/{path}").text for path in records]
    for page in pages:
        assert "&lt;img src=x" in page
        assert "⟨U+200B⟩" in page
        assert "⟨U+202E⟩" in page
        assert not any(raw in page for raw in ("<img src=x", "\u200b", "\u202e"))


def test_the_page_says_why_and_shows_all_that_will_be_sent(bot, reviewer, receiver):
    bot.refund(9_000)
    page = re.sub(r"</?data[^>]*>", "", reviewer.page(bot.refund(45_000, reason="It broke.")))
    for expected in (
        "With USD 90.00 already open or paid in the last 24h",
        "total is USD 540.00, in the band above USD 100.00 and up to USD 1,000.00",
        f"POST {receiver.url}/api/customers/c-1/refunds",
        "= USD 450.00",
        "0 of 1 approval from",
        "It broke.",
    ):
        assert expected in page


def test_the_page_warns_when_an_approval_would_have_no_effect(world, bot, reviewer):
    action = bot.refund(45_000)
    world.change("agents", "bot", grants=[])
    assert "it will be cancelled. The agent&#x27;s grant for this was removed" in reviewer.page(action)


def test_the_queue_is_oldest_first_in_pages_and_history_filters(bot, reviewer, monkeypatch):
    monkeypatch.setattr(listings, "PAGE_SIZE", 2)
    first, second, third, denied = (bot.message(str(number)) for number in range(4))
    reviewer.deny(denied)
    allowed = bot.refund(1)

    def listed(address):
        return [str(row.action.pk) for row in reviewer.get(address).context["rows"]]

    assert listed("/queue/") == [first["id"], second["id"]]
    assert listed("/queue/?page=2") == listed("/queue/?page=99") == [third["id"]]
    assert listed("/history/") == listed("/history/?cursor=junk") == [allowed["id"], denied["id"]]
    assert listed("/history/?status=denied") == [denied["id"]]


@pytest.mark.embedded
@pytest.mark.slow
def test_the_queue_takes_as_many_queries_with_10_and_with_5000_pending(settings, bot, other_bot, reviewer):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            assert reviewer.get("/queue/").status_code == 200
        return len(captured)

    for number in range(10):
        bot.message(str(number))
    few = queries()
    for start in range(0, 4990, 100):
        refunds = ({"customer_id": str(n), "amount": 50_000} for n in range(start, min(start + 100, 4990)))
        other_bot.batch(*({"tool": "refund", "arguments": arguments} for arguments in refunds))
    assert (queries(), Action.objects.filter(status="pending").count()) == (few, 5000)
    settings.FLOOD_COUNT = 5000
    assert queries() == few


def test_the_queue_is_searched_and_filtered_by_its_address(bot, other_bot, reviewer):
    ana, ben, message = bot.refund(45_000, "Ana-7"), other_bot.refund(46_000, "ben"), bot.message()

    def found(query):
        return [str(row.action.pk) for row in reviewer.get(f"/queue/?{query}").context["rows"]]

    assert (found("q=ANA-7"), found("q=refund+460"), found("q=%00"), found("q=%25")) == (
        [ana["id"]],
        [ben["id"]],
        [],
        [],
    )
    assert (found("agent=bot"), found("agent=bot&tool=send_message")) == ([ana["id"], message["id"]], [message["id"]])
    assert f'href="/actions/{ben["id"]}/?q=ben"' in reviewer.get("/queue/?q=ben").text


def test_the_card_shows_related_activity(world, bot, other_bot, reviewer):
    world.change(
        "tools",
        "refund",
        links={"The customer": "https://shop.example/c/{customer_id}?n={note}", "Home": "https://shop.example"},
    )
    reviewer.approve(bot.refund(40_000, "x"))
    reviewer.deny(bot.refund(80_000, "y"))
    reviewer.approve(bot.refund(11_000, "far-smaller"))
    earlier, looked = other_bot.refund(9_000, "a?b"), bot.propose("get_order", {"order_id": "1"})
    action = bot.propose("refund", {"customer_id": "a?b", "amount": 45_000, "note": '"><x'})
    reply = reviewer.get(f"/actions/{action['id']}/")
    card = reply.context["card"]
    assert [str(it.pk) for it in card.related["subject"]] == [earlier["id"]]
    assert str(card.related["before"][0].pk) == looked["id"]
    assert "People approved 1, edited 0 and denied 1." in re.sub(r"</?a[^>]*>", "", reply.text)
    own = card.gauge.rects[-1]
    assert (own.x, 25 < own.x + own.width < 50) == (22.5, True)
    assert 'href="https://shop.example/c/a%3Fb?n=%22%3E%3Cx"' in reply.text
    assert [label for label, _ in reviewer.get(f"/actions/{earlier['id']}/").context["card"].links] == ["Home"]


def test_notes_are_for_people_only_and_colleagues_see_who_has_an_action_open(bot, reviewer, treasurer, later):
    action = bot.refund(45_000)
    assert treasurer.follow_up(action, "notes", note=" ").status_code == 400
    treasurer.follow_up(action, "notes", note="I phoned <them>.")
    treasurer.post("/viewing/", {"action": action["id"], "left": "nonsense"})
    assert all(text in reviewer.page(action) for text in ("I phoned &lt;them&gt;.", "also open: treasurer"))
    assert ("open: treasurer" in reviewer.get("/queue/").text, "also open" in treasurer.page(action)) == (True, False)
    assert bot.read(action) == action
    later(seconds=16)
    assert "also open" not in reviewer.page(action)


@pytest.mark.parametrize("address", ["/queue/", "/accounts/login/", "/admin/"])
def test_pages_run_no_script_but_their_own(admin, address):
    policy = admin.get(address)["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy
