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
    page = reviewer.page(bot.refund(45_000, reason="It broke."))
    for expected in (
        "With USD 90.00 already open or paid in the last 24h",
        "total is USD 540.00, in the band above USD 100.00 and up to USD 1,000.00",
        f"POST {receiver.url}/api/customers/c-1/refunds",
        "= USD 450.00",
        "0 of 1 approval from",
        "It broke.",
    ):
        assert expected in page


def test_the_page_warns_when_an_approval_would_come_to_nothing(world, bot, reviewer):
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


def test_the_queue_takes_as_many_queries_however_long_it_is(bot, reviewer):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            assert reviewer.get("/queue/").status_code == 200
        return len(captured)

    bot.message()
    few = queries()
    bot.batch(*({"tool": "send_message", "arguments": {"to": str(number)}} for number in range(100)))
    assert (queries(), Action.objects.count()) == (few, 101)


@pytest.mark.parametrize("address", ["/queue/", "/accounts/login/", "/admin/"])
def test_pages_run_no_script_but_their_own(admin, address):
    policy = admin.get(address)["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy
