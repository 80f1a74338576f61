"""Many open consoles: each learns of a change promptly, and together they use a bounded number of threads."""

import asyncio
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace
from unittest.mock import AsyncMock
from uuid import UUID

import pytest
from django.contrib.auth.models import User
from django.db import connection
from django.test.utils import CaptureQueriesContext

from approvals.lifecycle import executing, states
from approvals.lifecycle.transaction import agent_transaction
from approvals.models import Status
from core import changes
from secondkey.console import hub, refreshing, socket
from secondkey.console.hub import Hub, Subscriber
from tests.harness.fixtures import PASSWORD
from tests.harness.receiver import answer
from tests.harness.services import until
from tests.scale.test_slow_readers import SCOPE


def test_an_unchanged_page_is_not_sent_again(bot, reviewer):
    action = bot.refund(45_000)
    pane, htmx = f"/actions/{action['id']}/", {"HX-Request": "true"}
    shown = {
        "/queue/": reviewer.get("/queue/", headers=htmx)["Secondkey-State"],
        pane: reviewer.get(pane, headers=htmx).context["card"].state,
    }

    def statuses():
        return [reviewer.get(path, headers=htmx | {"Secondkey-State": it}).status_code for path, it in shown.items()]

    assert statuses() == [204, 204]
    bot.cancel(action)
    assert statuses() == [200, 200]


@pytest.mark.embedded
def test_only_what_needs_no_person_is_routine(world, bot, reviewer, receiver, monkeypatch):
    announced = []
    monkeypatch.setattr(changes, "announce", lambda finished=(), routine=False: announced.append(routine))

    def is_routine(work):
        announced.clear()
        made.append(work())
        assert announced
        return all(announced)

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
    claim = executing.claim_next_step(UUID(bot.refund(100, "c-4")["id"]))
    outcome = executing.perform(claim)
    with agent_transaction(claim.agent_id) as tx:
        lost = tx.action(claim.action_id)
        lost.may_have_run = True
        states.end_without_success(tx, lost, Status.FAILED, "no-reply", "Lost.", actor="system")
    assert not is_routine(lambda: executing.record(claim, outcome))
    assert "data-no-routine" in reviewer.get("/queue/").text
    assert "data-no-routine" not in reviewer.get("/history/").text


def test_sessions_are_checked_together(reviewer, colleague, owner, treasurer, controller, admin):
    people = (reviewer, colleague, owner, treasurer, controller, admin)
    keys = [person.client.session.session_key for person in people]
    with CaptureQueriesContext(connection) as queries:
        assert hub.sessions_without_access(keys) == set()
    assert len(queries) == 3
    reviewer.client.logout()
    colleague.user.groups.clear()
    User.objects.filter(pk=owner.user.pk).update(is_active=False)
    treasurer.user.set_password("another long password")
    treasurer.user.save()
    assert hub.sessions_without_access(keys) == set(keys[:4])


@pytest.mark.embedded
def test_one_subscription_serves_all_consoles_and_ends_with_the_last():
    async def run():
        consoles, layer = Hub(), changes.channel_layer()
        queues, history = [Subscriber("", wants_routine=False) for _ in range(99)], Subscriber("")
        await asyncio.gather(*map(consoles.subscribe, (*queues, history)))
        assert len(layer.groups[changes.CONSOLES]) == 1
        await layer.group_send(changes.CONSOLES, {"type": "changed", "routine": True})
        await history.wakeup.wait()
        assert not any(it.unsent for it in queues)
        await layer.group_send(changes.CONSOLES, {"type": "changed"})
        await queues[0].wakeup.wait()
        assert all(list(it.unsent) == ["changed"] for it in queues)
        task = consoles._task
        for subscriber in (*queues, history):
            consoles.unsubscribe(subscriber)
        await asyncio.wait([task])
        assert changes.CONSOLES not in layer.groups

    asyncio.run(asyncio.wait_for(run(), 20))


@pytest.mark.embedded
def test_a_burst_of_changes_is_debounced_and_the_last_reaches_2000_sockets_promptly():
    async def run():
        consoles, layer, sent, senders = Hub(), changes.channel_layer(), asyncio.Queue(), []
        for _ in range(2000):
            link = socket.ConsoleSocket(consoles)
            link._subscriber, link.send_json = Subscriber(""), sent.put
            await consoles.subscribe(link._subscriber)
            senders.append(asyncio.create_task(link._send_messages()))
        began = time.monotonic()
        for burst in (1, 20):
            for _ in range(burst):
                await layer.group_send(changes.CONSOLES, {"type": "changed"})
            assert [await sent.get() for _ in senders] == [{"type": "changed"}] * 2000
        assert socket.DEBOUNCE_SECONDS <= time.monotonic() - began < 10
        assert sent.empty()

    asyncio.run(asyncio.wait_for(run(), 30))


@pytest.mark.embedded
@pytest.mark.parametrize(("count", "pause"), [(1, 0.1), (5, 0.5), (1000, 3)])
def test_the_pause_after_a_notice_grows_with_the_changes_that_it_covered_up_to_a_bound(monkeypatch, count, pause):
    link, pauses = socket.ConsoleSocket(Hub()), []
    link._subscriber, link.send_json, link.close = Subscriber(""), AsyncMock(), AsyncMock()

    async def sleep(seconds):
        pauses.append(seconds)
        link._subscriber.close(1000)

    monkeypatch.setattr(socket, "asyncio", SimpleNamespace(sleep=sleep))
    for _ in range(count):
        link._subscriber.notify("changed")
    asyncio.run(link._send_messages())
    assert (link.send_json.call_count, pauses) == (1, [pause])


@pytest.mark.embedded
def test_a_change_shows_promptly_on_every_page_while_pages_and_an_agent_keep_asking(site):
    reviewer, bot, stop = site.sign_in("reviewer", PASSWORD), site.agent(), threading.Event()
    shown, headers = [""] * 30, {"HX-Request": "true", refreshing.HEADER: "1"}

    def keep_refreshing(page):
        while not stop.is_set():
            shown[page] = reviewer.get("/queue/", headers=headers).text

    def keep_asking():
        while not stop.is_set():
            assert bot.get("/api/v1/tools").status_code == 200

    with ThreadPoolExecutor(len(shown) + 1) as pool:
        jobs = [pool.submit(keep_asking), *(pool.submit(keep_refreshing, page) for page in range(len(shown)))]
        try:
            until(lambda: all(shown))
            action, began = bot.refund(45_000), time.monotonic()
            until(lambda: all(action["id"] in page for page in shown))
            assert time.monotonic() - began < refreshing.MAX_WAIT_SECONDS
        finally:
            stop.set()
    assert [job.result() for job in jobs] == [None] * len(jobs)


@pytest.mark.embedded
def test_refreshes_use_only_their_own_threads_and_one_that_waits_too_long_is_refused(monkeypatch):
    monkeypatch.setattr(refreshing, "MAX_WAIT_SECONDS", 0.05)
    release, statuses = threading.Event(), []

    def django(environ, start_response):
        release.wait(20)
        start_response("204 No Content", [])
        return []

    async def send(message):
        if "status" in message:
            statuses.append(message["status"])

    async def run():
        pool = refreshing.RefreshPool(django)
        running = [asyncio.create_task(pool.serve(SCOPE, b"", send)) for _ in range(refreshing.THREADS)]
        await asyncio.sleep(0)
        await pool.serve(SCOPE, b"", send)
        release.set()
        await asyncio.gather(*running)
        await pool.serve(SCOPE, b"", send)

    asyncio.run(asyncio.wait_for(run(), 20))
    assert statuses == [503, 204, 204, 204]
