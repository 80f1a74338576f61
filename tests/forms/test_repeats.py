"""A form that is sent twice is carried out once."""

import re
import threading
from base64 import b64decode

import pytest
from django.db import connection

from agents.models import Halt, Key
from approvals.lifecycle import reviewing
from approvals.models import Note, Review
from core.locks import Busy
from policies.models import PolicyVersion
from secondkey.base.forms import repeats
from secondkey.base.forms.store import EncryptedEntry
from tests.admin.forms import fields_of
from tests.harness.factors import step_up
from tests.harness.fixtures import at_once
from tests.harness.inprocess import LocalPerson


def twice(person, address, fields):
    """As in a double click, the browser never sees the first answer."""
    cookies = person.client.cookies.output(header="", sep=";")
    first = person.post(address, fields)
    person.client.cookies.clear()
    person.client.cookies.load(cookies)
    return first, person.post(address, fields, follow=True)


def form_of(person, address, **changes):
    fields = fields_of(person.get(address))
    return fields | {name: fields[name][-1:] for name in ("csrfmiddlewaretoken", "once")} | changes


def stored_answers():
    with connection.cursor() as cursor:
        cursor.execute("SELECT value FROM core_cache WHERE cache_key LIKE '%form:%'")
        return [value for (value,) in cursor.fetchall()]


def test_a_second_approval_from_the_same_form_reports_the_one_success(bot, reviewer):
    action = bot.refund(45_000)
    address, fields = f"/actions/{action['id']}/review/", form_of(reviewer, action["url"], decision="approve")
    first, second = twice(reviewer, address, fields)
    assert (first.status_code, second.status_code, second.text.count("Approved.")) == (302, 200, 1)
    assert (Review.objects.count(), reviewer.post(address, fields | {"decision": "deny"}).status_code) == (1, 409)


def test_a_late_repeat_says_that_its_answer_is_the_first_one(bot, reviewer, later):
    action = bot.refund(45_000)
    address, fields = f"/actions/{action['id']}/review/", form_of(reviewer, action["url"], decision="deny")
    reviewer.post(address, fields | {"reading_ms": "900"}, follow=True)
    later(seconds=30)
    page = reviewer.post(address, fields | {"reading_ms": "30900"}, follow=True).text
    assert (page.count("Denied."), "was not carried out again" in page) == (1, True)


def test_a_refusal_keeps_its_status_and_is_not_remembered(world, bot, reviewer, admin):
    action = bot.refund(45_000)
    address, fields = f"/actions/{action['id']}/review/", form_of(reviewer, action["url"], decision="approve")
    reviewer.post("/halts/start/", {"target": "all:", "reason": "Looking"})
    assert [reviewer.post(address, fields).status_code for _ in range(2)] == [409, 409]
    admin.post(f"/halts/{Halt.objects.get().pk}/resume/", {"reason": "Fine"})
    assert reviewer.post(address, fields).status_code == 302


def test_the_same_halt_form_halts_again_once_its_halt_was_lifted(world, reviewer, admin):
    fields = form_of(reviewer, "/halts/", target="all:", reason="Looking")
    reviewer.post("/halts/start/", fields)
    admin.post(f"/halts/{Halt.objects.get().pk}/resume/", {"reason": "Fine"})
    reviewer.post("/halts/start/", fields)
    assert Halt.objects.filter(lifted_at=None).count() == 1


def test_a_note_that_a_program_sends_twice_is_stored_once(bot, reviewer):
    action = bot.refund(45_000)
    replies = [reviewer.follow_up(action, "notes", note="Called her.") for _ in range(2)]
    assert ([it.status_code for it in replies], Note.objects.count()) == ([302, 302], 1)


@pytest.mark.embedded
def test_the_admins_forms_are_carried_out_once(bot, admin):
    address, versions, keys = "/admin/agents/zone/add/", PolicyVersion.objects.count(), Key.objects.count()
    _, saved = twice(admin, address, form_of(admin, address, name="billing"))
    assert ("is in force" in saved.text, PolicyVersion.objects.count()) == (True, versions + 1)

    address = f"/admin/agents/key/add/?agent={bot.key.agent_id}"
    first, shown = twice(admin, address, form_of(admin, address))
    assert (shown.request["PATH_INFO"], Key.objects.count()) == (first.url, keys + 1)


@pytest.mark.embedded
def test_new_recovery_codes_can_be_reloaded_in_that_sign_in_alone(world, reviewer, colleague):
    step_up(reviewer)
    first, page = twice(reviewer, "/accounts/factors/codes/", form_of(reviewer, "/accounts/factors/codes/"))
    codes = re.findall("<li><code>(.+?)<", page.text)
    stored = reviewer.user.authenticator_set.get(type="recovery_codes").wrap().get_unused_codes()
    assert (codes, reviewer.get(first.url).text, "no-store" in page["Cache-Control"]) == (stored, page.text, True)

    colleague.client.cookies["csrftoken"] = reviewer.client.cookies["csrftoken"]
    assert [person.get(first.url).status_code for person in (colleague, LocalPerson("reviewer"))] == [410, 410]
    assert not any(codes[0].encode() in b64decode(value) for value in stored_answers())


def test_answers_are_deleted_once_they_are_old(bot, reviewer):
    for number in range(2):
        with connection.cursor() as cursor:
            cursor.execute("UPDATE core_cache SET expires = '2000-01-01 00:00:00'")
        action = bot.message(str(number))
        reviewer.post(f"/actions/{action['id']}/review/", form_of(reviewer, action["url"], decision="deny"))
    assert len(stored_answers()) == 1


@pytest.mark.embedded
@pytest.mark.parametrize("step", ["add", "set"])
def test_a_decision_counts_even_if_its_response_cannot_be_stored(bot, reviewer, monkeypatch, step):
    def refuse(*given):
        raise Busy

    action = bot.refund(45_000)
    monkeypatch.setattr(EncryptedEntry, step, refuse)
    reply = reviewer.post(f"/actions/{action['id']}/review/", form_of(reviewer, action["url"], decision="deny"))
    assert (reply.status_code, bot.status(action)) == (302, "denied")


@pytest.mark.django_db(transaction=True)
def test_copies_that_arrive_together_wait_for_the_first(bot, reviewer, monkeypatch):
    action = bot.refund(45_000)
    address, fields = f"/actions/{action['id']}/review/", form_of(reviewer, action["url"], decision="approve")
    tabs = [LocalPerson("reviewer") for _ in range(4)]
    for tab in tabs:
        tab.client.cookies["csrftoken"] = reviewer.client.cookies["csrftoken"]
    review, gave_up = reviewing.review, threading.Event()

    def slow_review(**given):
        """One copy comes while this is held, and is told that there is no result yet."""
        monkeypatch.setattr(repeats, "LONGEST_WAIT_SECONDS", 0)
        assert "has no result yet" in tabs[3].post(address, fields).text
        monkeypatch.undo()
        gave_up.set()
        return review(**given)

    monkeypatch.setattr(reviewing, "review", slow_review)
    replies = at_once(
        lambda: tabs[0].post(address, fields),
        *[lambda tab=tab: gave_up.wait(30) and tab.post(address, fields) for tab in tabs[1:3]],
    )
    assert ([it.status_code for it in replies], Review.objects.count()) == ([302] * 3, 1)
