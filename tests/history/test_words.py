"""What the search box finds, in the queue, in history and in the export."""

import html
import re
from datetime import UTC, date, datetime, timedelta
from itertools import product
from uuid import UUID

import pytest
import time_machine
from django.db import connection

from approvals.lifecycle import search_index
from approvals.lifecycle.search_text import ROOM_FOR_VALUES, ROOM_FOR_WORDS, normalised
from approvals.models import Action, SearchEntry
from approvals.reports.search import finding
from approvals.reports.search.dates import date_in
from secondkey.console import listings
from secondkey.maintenance.doctor import database
from secondkey.maintenance.erasure.by_age import RetentionJob
from secondkey.maintenance.erasure.finding import plan_for
from secondkey.maintenance.erasure.on_request import carry_out
from secondkey.maintenance.erasure.plans import ErasureRequest
from tests.harness.inprocess import LocalPerson
from tests.harness.receiver import answer


@pytest.fixture(autouse=True)
def _through_the_index(monkeypatch):
    """Otherwise so few actions would all be read directly."""
    monkeypatch.setattr(finding, "_RECENT", 0)


@pytest.fixture(autouse=True)
def _plain_ids(monkeypatch):
    """A random one can hold 3050."""
    ids = (f"abcdefab-cdef-4abc-8def-abcdefab{number:04x}" for number in range(0xA000, 0xB000))
    monkeypatch.setitem(vars(Action._meta.pk), "_get_default", lambda: UUID(next(ids)))


def ids(rows):
    return {str(row.action.pk) for row in rows}


def found(person, words, **headers):
    """History's matches, which the queue and the export must agree with."""
    history, queue, export = (
        person.get(path, {"q": words}, headers=headers) for path in ("/history/", "/queue/", "/history/export/")
    )
    matches = ids(history.context["rows"])
    assert history.context["count"] == (len(matches), True)
    assert ids(queue.context["rows"]) | ids(queue.context["other_rows"]) == matches
    assert set(re.findall(r'^"([0-9a-f-]{36})"', export.getvalue().decode(), re.MULTILINE)) == matches
    return matches


@pytest.mark.slow
def test_ids_arguments_amounts_and_names_are_found_in_every_status(world, bot, other_bot, reviewer, receiver):
    world.change("tools", "refund", receipt="result.body.id", editable=["amount"])
    world.add_person("Åsa", "reviewers")
    large, waiting = bot.refund(134_990, "sample-3050"), other_bot.refund(45_000, "Иван-Straße")
    edited, small = bot.refund(77_700, "edited"), bot.refund(4500, "İzmir", run="Night-Shift Łódź Søren O'Hara")
    order = bot.propose("get_order", {"order_id": "#W2378156", "expand": ["给王伟退款"]})
    odd = bot.message('50% off_all "now" OR NEAR(x) it\'s a\\b*')
    assert reviewer.edit(edited, amount=145_00).status_code == 302
    LocalPerson("Åsa").deny(odd)
    receiver.will(answer(200, {"id": "Re_First"}))
    world.deliver(small)
    for expected, typed in (
        ([large], ["3050", "LE-30", large["id"], large["id"].replace("-", "").upper(), large["id"][-15:]]),
        (
            [large],
            ["1349.90", "1.349,90", "1,349.90", "1349,9", "1\u202f349,90 €", "1'349.90", "USD 1,349.90", "134990"],
        ),
        ([waiting], ["R$\xa0450,00", "$450", "450", "٤٥٠", "иВАН", "STRASSE", "Other-Bot", "refund 450.00"]),
        ([small], ["45,00", "izmir", "re_FIRST", "e_fir", "night\u2011shift", "lodz soren o\u2019hara"]),
        ([large], ["30 305"]),
        ([order], ["#w2378156", "2378", "王伟", "GET_ORDER"]),
        ([edited], ["145", "REVIEWER", "\u200fedited "]),
        ([odd], ["åSA", "%", "0% o", "f_a", '"now"', "NEAR(x)", "it's", "a\\b*", "*"]),
        ([], ["777", "349.90", "1349.09", "sample%3050", "sample_3050", '"3050"', "3050 OR 450", "305*", "text:3050"]),
    ):
        for words in typed:
            assert found(reviewer, words) == {action["id"] for action in expected}, words


def test_a_long_text_is_cut_and_pushes_out_no_id(bot, reviewer):
    prose = " ".join(map("".join, product("abcdefgh", repeat=4)))
    text = f"start {'filler ' * 5000} finish"
    letter = bot.message(f"{prose} about order W9981234, for ana@shop.example")
    action = bot.propose("send_message", {"text": text, "to": "x", "extra": {"deep": [{"order": 90817263}]}})
    assert found(reviewer, "start finish 90817263") == {action["id"]}
    assert found(reviewer, "w9981234 ana@shop aaaa") == {letter["id"]}
    assert found(reviewer, "hhhh") == set()
    assert len(SearchEntry.objects.get(action=letter["id"]).text) < ROOM_FOR_VALUES + ROOM_FOR_WORDS


def test_a_date_is_the_readers_day_and_an_ambiguous_one_says_how_it_was_read(bot, reviewer, later):
    made = []
    for month, day in ((3, 3), (4, 2)):
        with time_machine.travel(datetime(2024, month, day, 23, 30, tzinfo=UTC)):
            made.append({bot.refund(100, f"c-{month}")["id"]})
    march, april = made
    named = {bot.refund(100, "order-2024-03-04")["id"]}
    assert found(reviewer, "2024-03-03") == march
    reviewer.client.cookies["secondkey_zone"] = "Asia%2FTokyo"
    assert found(reviewer, "2024-03-04") == march | named
    assert found(reviewer, "c-3 4 March 2024") == found(reviewer, "03/04/2024", accept_language="en-US") == march
    assert found(reviewer, "03/04/2024", accept_language="pt-BR,en-US;q=0.8") == april
    for path in ("/history/", "/queue/"):
        page = reviewer.get(path, {"q": "refund 03/04/2024"}).text
        assert "was read as 3 April 2024, in Asia/Tokyo time" in page
        other = html.unescape(re.search(r'href="([^"]+)">Search 4 March 2024 instead', page)[1])
        assert other == f"{path}?q=refund+2024-03-04"


@pytest.mark.embedded
def test_the_usual_spellings_of_a_date():
    def read(text, language="en-gb"):
        typed = date_in(normalised(text), today=date(2030, 2, 1), languages=[language])
        assert not typed or typed.text == normalised(text)
        return typed and (typed.day, typed.other)

    spellings = ["2030-01-31", "2030/1/31", "31/01/2030", "1/31/30", "31.01.2030", "31. 1. 2030", "31-01-2030", "31/1"]
    spellings += ["31 Jan 2030", "Jan 31, 2030,", "31st January", "2030年1月31日", "2030. 1. 31.", "Yesterday"]
    spellings += ["2030-01-31 09:30:00+09:00", "Jan 31, 2030, 9:30\u202fAM"]
    local = {"pt-br": "31 de jan. de 2030", "es": "31 ene 2030", "de": "31. Januar 2030", "ru": "31 января 2030"}
    for language, text in (*(("en-gb", it) for it in spellings), *local.items()):
        assert read(text, language) == (date(2030, 1, 31), None), text
    assert read("5 Dec") == (date(2029, 12, 5), None)
    assert read("03.04.2030", "en-us") == (date(2030, 4, 3), date(2030, 3, 4))
    for text in ("31/02/2030", "0001-01-01", "9999-12-31", "12.05", "450 refund", "3 orders", "x2030-01-31"):
        assert read(text, "../..") is None, text


def test_rows_say_who_decided(bot, reviewer, treasurer, controller):
    both, denied, overruled = bot.refund(500_000, "a"), bot.message(), bot.refund(500_000, "b")
    for action in (both, overruled):
        treasurer.approve(action)
    controller.approve(both)
    controller.deny(overruled)
    reviewer.deny(denied)
    bot.refund(100, "c")
    bot.refund(9_000_000, "d")
    bot.cancel(bot.refund(45_000, "e"))
    page = reviewer.get("/history/")
    said = ["", "denied by policy", "approved by policy", "denied by controller", "denied by reviewer"]
    assert [row.decision for row in page.context["rows"]] == [*said, "approved by treasurer, controller"]
    assert "approved by treasurer, controller" in page.text


def test_a_count_is_bounded_and_says_so(bot, reviewer, monkeypatch):
    monkeypatch.setattr(listings, "PAGE_SIZE", 1)
    monkeypatch.setattr(finding, "MOST_COUNTED", 3)
    monkeypatch.setattr(finding, "MOST_COUNTED_BY_WORDS", 2)
    for number in range(4):
        bot.refund(100 + number, f"c-{min(number, 1)}")
    for query, count in {"": "more than 3", "subject=c-1": "3", "q=refund": "more than 2"}.items():
        assert f'id="matching">{count} actions<' in reviewer.get(f"/history/?{query}").text


def test_a_bad_search_of_the_queue_is_named(bot, reviewer):
    bot.message()
    for query, message in {"agent=bto": "No agent is named “bto”", "q=" + "x" * 300: "at most 255"}.items():
        page = reviewer.get(f"/queue/?{query}")
        assert (page.context["rows"], message in page.text, "Nothing was searched" in page.text) == ([], True, True)


def test_cooling_off_is_counted_and_leads_to_the_rest(world, bot, reviewer, later):
    world.add("rules", name="wait", tools=["send_message"], outcome="review", delay="10m")
    made = [bot.message(str(number)) for number in range(5)]
    for action in reversed(made):
        reviewer.approve(action)
    soonest_first = [action["id"] for action in reversed(made)]
    page = reviewer.get("/queue/").text
    assert re.findall(r'id="cooling-([0-9a-f-]{36})"', page) == soonest_first[:3]
    assert "5 cooling off" in page
    rest = reviewer.get(re.search(r'href="([^"]+)">3 of 5: see all', page)[1]).text
    assert re.findall(r'id="row-([^"]+)"', rest) == soonest_first
    due = [it.isoformat() for it in Action.objects.order_by("due_at").values_list("due_at", flat=True)]
    assert re.findall(r'datetime="([^"]+)" data-style="countdown"', rest) == due


def fragments_in_index(text):
    """SQLite's index holds each trigram after the part that it shares with the one before."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT block FROM approvals_searchindex_data")
        return any(text.encode() in bytes(block) for (block,) in cursor.fetchall())


@pytest.mark.parametrize("by", ["request", "age"])
def test_nothing_erased_is_found_or_stays_in_the_index(world, bot, reviewer, later, by):
    action = bot.refund(100, "王伟明")
    world.work()
    later(days=40)
    kept = bot.refund(200, "bystander")
    is_sqlite = connection.vendor == "sqlite"
    assert not is_sqlite or fragments_in_index("伟明")
    if by == "request":
        carry_out(plan_for(ErasureRequest(subject=("customer", "王伟明"))), actor="command-line")
    else:
        retention = RetentionJob(timedelta(days=30))
        while retention.step():
            pass
    reviewer.client.force_login(reviewer.user)
    assert found(reviewer, "王伟明") == set()
    assert (found(reviewer, action["id"]), found(reviewer, "bystander")) == ({action["id"]}, {kept["id"]})
    assert not (is_sqlite and fragments_in_index("伟明"))


def test_a_lost_index_is_named_by_the_doctor_and_rebuilt_as_it_was(world, bot, reviewer):
    reviewer.approve(action := bot.refund(45_000, "sample-3050"))
    bot.message()
    world.work()
    entries = set(SearchEntry.objects.values_list("action", "created_at", "text"))
    with connection.cursor() as cursor:
        cursor.execute(
            {"sqlite": "DROP TRIGGER search_insert"}.get(connection.vendor, "DROP INDEX approvals_searchindex")
        )
    assert [it.message for it in database.migrations()] == ["The search index is gone."]
    search_index.rebuild_if_missing()
    assert (search_index.is_maintained(), set(SearchEntry.objects.values_list("action", "created_at", "text"))) == (
        True,
        entries,
    )
    assert found(reviewer, "3050 reviewer") == {action["id"]}


@pytest.mark.embedded
@pytest.mark.django_db(transaction=True)
def test_a_damaged_index_stops_neither_the_record_of_an_effect_nor_a_search(world, bot, reviewer, receiver):
    def damage():
        with connection.cursor() as cursor:
            cursor.execute("DELETE FROM approvals_searchindex_data")

    world.change("tools", "refund", receipt="result.body.id")
    action = bot.refund(100)
    receiver.will(answer(200, {"id": "Re_First"}))
    damage()
    world.deliver(action)
    assert (bot.status(action), found(reviewer, "re_first")) == ("succeeded", {action["id"]})
    assert [it.message for it in database.migrations()] == ["The search index is gone."]
    search_index.rebuild_if_missing()
    damage()
    assert found(reviewer, "re_first") == {action["id"]}
    search_index.rebuild_if_missing()
    assert search_index.is_maintained()


@pytest.mark.server
def test_candidates_on_many_pages_are_not_indexed_again_to_be_checked(db):
    with connection.cursor() as cursor:
        cursor.execute("SET LOCAL work_mem = '64kB'; SET LOCAL enable_seqscan = off")
        cursor.execute("ALTER TABLE approvals_searchentry SET (fillfactor = 10)")
        cursor.execute("""INSERT INTO approvals_searchentry (action_id, created_at, text)
            SELECT gen_random_uuid(), now(), repeat('word ', 90) FROM generate_series(1, 1200)""")

    def plan():
        return search_index.looked_up([("word",)]).explain(analyze=True)

    assert ("lossy" in plan(), "lossy" in search_index.read(plan)) == (True, False)
