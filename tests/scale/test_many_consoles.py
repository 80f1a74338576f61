"""What makes a crowd of consoles cheap shows each of them just what it would see alone."""

import asyncio
import re
import time
from uuid import UUID

import pytest
from django.contrib.auth.models import User
from django.db import connection
from django.test.utils import CaptureQueriesContext

from approvals.lifecycle import executing, states
from approvals.lifecycle.transaction import agent_transaction
from approvals.models import Status
from connectors import calls
from core import changes
from secondkey.console import hub, rereads
from secondkey.console.hub import Hub, Subscriber
from secondkey.console.socket import ConsoleSocket
from tests.harness.receiver import answer

HTMX = {"HX-Request": "true"}


def reread(person, path, readings, asked_at, **headers):
    scope = {"asgi.scope": {rereads._SHARING: (asked_at, readings)}}
    return person.get(path, headers=HTMX | headers, **scope)


def state_of(page):
    return re.search(r'data-state="(\w+)"', page.text)[1]


def test_a_reading_is_shared_only_with_those_who_asked_before_it_and_may_look(world, bot, reviewer, owner, treasurer):
    first, twofold = bot.refund(45_000), bot.refund(500_000, "c-2")
    treasurer.approve(twofold)
    reviewer.post("/viewing/", {"action": first["id"]})
    people, pane = (reviewer, owner, treasurer), f"/actions/{first['id']}/"
    states = [state_of(person.get(pane, headers=HTMX)) for person in people]
    alone = [person.get("/queue/", headers=HTMX).text for person in people]
    assert len(set(alone)) == len(set(states)) == 3

    readings, asked_at = {}, time.monotonic()
    for person in (reviewer, treasurer):  # They see different actions, so they share nothing.
        reread(person, "/queue/", readings, asked_at)
        reread(person, pane, readings, asked_at, **{"Secondkey-State": ""})
    with CaptureQueriesContext(connection) as queries:
        assert [reread(person, "/queue/", readings, asked_at).text for person in people] == alone
        for person, state in zip(people, states, strict=True):
            assert reread(person, pane, readings, asked_at, **{"Secondkey-State": state}).status_code == 204
    assert not [query for query in queries if "approvals_" in query["sql"]]
    assert len(queries) <= 6 * 3

    assert first["id"] not in reread(reviewer, "/queue/?q=c-2", readings, asked_at).text
    owner.user.groups.clear()
    assert reread(owner, "/queue/", readings, asked_at).status_code == 403
    bot.cancel(first)
    assert first["id"] not in reread(reviewer, "/queue/", readings, time.monotonic()).text
    assert reread(reviewer, pane, readings, time.monotonic(), **{"Secondkey-State": states[0]}).status_code == 200


@pytest.mark.embedded
def test_only_what_needs_no_person_is_routine(world, bot, reviewer, receiver, monkeypatch):
    heard = []
    monkeypatch.setattr(changes, "announce", lambda finished=(), routine=False: heard.append(routine))

    def is_routine(work):
        heard.clear()
        made.append(work())
        assert heard
        return all(heard)

    made = []
    assert is_routine(lambda: bot.refund(100))
    assert "data-no-routine" not in reviewer.page(made[0])
    assert is_routine(world.work)
    assert not is_routine(lambda: bot.refund(45_000, "c-2"))
    assert "data-no-routine" in reviewer.page(made[-1])
    failing = bot.refund(100, "c-3")
    receiver.will(answer(400))
    assert not is_routine(world.work)
    assert not is_routine(lambda: reviewer.follow_up(failing, "dismiss"))
    claim = executing.claim(UUID(bot.refund(100, "c-4")["id"]))
    outcome = calls.perform(claim.tool.connector, claim.sealed_credential, claim.call)
    with agent_transaction(claim.agent_id) as tx:
        lost = tx.action(claim.action_id)
        states.end_without_success(tx, lost, Status.FAILED, "no-reply", "Lost.", actor="system", may_have_run=True)
    assert not is_routine(lambda: executing.finish(claim, outcome))
    assert "data-no-routine" in reviewer.get("/queue/").text
    assert "data-no-routine" not in reviewer.get("/history/").text


def test_sessions_are_checked_together(reviewer, colleague, owner, treasurer, controller, admin):
    people = (reviewer, colleague, owner, treasurer, controller, admin)
    keys = [person.client.session.session_key for person in people]
    with CaptureQueriesContext(connection) as queries:
        assert hub.no_longer_welcome(keys) == set()
    assert len(queries) == 3
    reviewer.client.logout()
    colleague.user.groups.clear()
    User.objects.filter(pk=owner.user.pk).update(is_active=False)
    treasurer.user.set_password("another long password")
    treasurer.user.save()
    assert hub.no_longer_welcome(keys) == set(keys[:4])


@pytest.mark.embedded
def test_one_subscription_serves_a_crowd_and_ends_with_it():
    async def scene():
        crowd, layer = Hub(), changes.channel_layer()
        queues, history = [Subscriber("", hears_routine=False) for _ in range(99)], Subscriber("")
        await crowd.admit(history)
        assert crowd.rest == 0
        await asyncio.gather(*map(crowd.admit, queues))
        assert (len(layer.groups[changes.CONSOLES]), crowd.rest, crowd.spacing) == (1, 25, 1)
        await layer.group_send(changes.CONSOLES, {"type": "changed", "routine": True})
        await history.stirred.wait()
        assert not any(seat.unsaid for seat in queues)
        await layer.group_send(changes.CONSOLES, {"type": "changed"})
        await queues[0].stirred.wait()
        assert all(seat.unsaid == {"changed"} for seat in queues)
        serving = crowd._serving
        for seat in (*queues, history):
            crowd.release(seat)
        await asyncio.wait([serving])
        assert changes.CONSOLES not in layer.groups

    asyncio.run(asyncio.wait_for(scene(), 20))


@pytest.mark.embedded
def test_a_page_is_told_that_a_change_is_being_held_back():
    async def scene():
        crowd, said = Hub(), asyncio.Queue()
        crowd.longest_wait = lambda: 5
        socket = ConsoleSocket(crowd)
        socket._seat, socket.send_json = Subscriber(""), said.put
        speaking = asyncio.create_task(socket._speak())
        for kind in ("changed", "behind"):
            socket._seat.say("changed")
            assert await said.get() == {"type": kind}
        crowd.longest_wait = lambda: 0
        assert await said.get() == {"type": "changed"}
        speaking.cancel()

    asyncio.run(asyncio.wait_for(scene(), 20))


@pytest.mark.embedded
def test_rereads_wait_for_agents_but_not_for_ever_and_are_dropped_with_their_page(monkeypatch):
    monkeypatch.setattr(rereads, "SHARE", 1e-9)
    monkeypatch.setattr(rereads, "_SAVED_UP", 600)
    monkeypatch.setattr(rereads, "LONGEST_WAIT", 600)
    served = []

    def django(environ, start_response):
        served.append(environ["PATH_INFO"])
        environ["asgi.scope"][rereads._SHARING][1]["key"] = time.monotonic(), "reading"
        start_response("204 No Content", [])
        return []

    async def scene():
        lane, leaving = rereads.Rereads(django, Hub()), asyncio.Event()

        async def nothing(message=None):
            return {"type": "http.request"}

        def ask(path, hung_up=None):
            scope = {"type": "http", "method": "GET", "path": path, "query_string": b"", "headers": []}
            waiting = lane.serve(scope | {"http_version": "1.1"}, b"", (hung_up or asyncio.Event()).wait, nothing)
            return asyncio.create_task(waiting)

        with lane.giving_way():
            await ask("/first")
            put_off = [ask("/gone", leaving), ask("/second")]
            assert not (await asyncio.wait(put_off, timeout=0.2))[0]
            leaving.set()
            await asyncio.sleep(0.05)
        await asyncio.gather(*put_off)
        monkeypatch.setattr(rereads, "LONGEST_WAIT", 0.05)
        with lane.giving_way():
            await ask("/overdue")
        assert served == ["/first", "/second", "/overdue"]
        assert lane._readings == {}

    asyncio.run(asyncio.wait_for(scene(), 20))
