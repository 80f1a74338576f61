"""An agent's share of a web process, with no server: bodies, unread replies, processor time and wake-ups."""

import asyncio
from contextlib import AsyncExitStack
from types import SimpleNamespace
from uuid import uuid4

import pytest

from secondkey.api import bodies, shares
from secondkey.api.problems import Overloaded
from secondkey.api.waiting import Wait, Waiters
from secondkey.base.threads import Threads

pytestmark = pytest.mark.embedded


async def settle():
    for _ in range(10):
        await asyncio.sleep(0)


def test_bodies_that_do_not_fit_wait_unread_and_only_so_many(monkeypatch):
    monkeypatch.setattr(bodies, "_MAX_QUEUED", 1)
    buffer, read = bodies.BodyBuffer(250), []

    def hold(size, name=b"content-length"):
        async def receive():
            read.append(size)
            return {"type": "http.request", "body": b"x" * size}

        return buffer.hold({"headers": [(name, b"%d" % size)]}, receive, 200)

    async def run():
        async with AsyncExitStack() as outer:
            await outer.enter_async_context(hold(1, b"transfer-encoding"))
            async with hold(200):
                queued = asyncio.create_task(outer.enter_async_context(hold(199)))
                await settle()
                with pytest.raises(Overloaded, match="Too many large requests"):
                    await outer.enter_async_context(hold(198))
                await outer.enter_async_context(hold(40))
                assert read == [1, 200, 40]
            assert len(await queued) == 199

    asyncio.run(run())


def test_an_agent_that_reads_no_replies_gets_no_more_of_them(monkeypatch):
    monkeypatch.setattr(bodies, "MAX_QUEUE_SECONDS", 0.01)

    async def run():
        share, is_read = shares.Share(Threads(None, 1)), asyncio.Event()
        reply = {"type": "http.response.body", "body": b"x" * 3_000_000}
        sends = [asyncio.create_task(share.send(lambda _: is_read.wait(), reply)) for _ in range(3)]
        await settle()
        for _ in range(3):
            with pytest.raises(Overloaded):
                await share.run(lambda: "more")
        is_read.set()
        await asyncio.gather(*sends)
        assert await share.run(lambda: "more") == "more"

    asyncio.run(run())


@pytest.mark.parametrize(("beside_a_quiet_agent", "share_of_time"), [(False, 1), (True, 0.21)])
def test_costly_requests_are_spaced_out_only_beside_a_quiet_agent(beside_a_quiet_agent, share_of_time, monkeypatch):
    clock = SimpleNamespace(now=0, used=0)
    monkeypatch.setattr(shares, "time", SimpleNamespace(monotonic=lambda: clock.now, thread_time=lambda: clock.used))

    def work(seconds):
        clock.now, clock.used = clock.now + seconds, clock.used + seconds

    async def sleep(seconds):
        clock.now += seconds + 1e-9

    async def run():
        monkeypatch.setattr(shares, "asyncio", SimpleNamespace(**vars(asyncio) | {"sleep": sleep}))
        by_agent = shares.Shares(Threads(None, 1))._by_agent
        for _ in range(100):
            await by_agent[1].run(lambda: work(0.1))
            await by_agent[2 if beside_a_quiet_agent else 1].run(lambda: work(0.001))

    asyncio.run(run())
    assert clock.used / clock.now == pytest.approx(share_of_time, abs=0.02)


def test_a_wake_up_between_reading_and_waiting_is_not_lost_and_an_earlier_one_does_not_count():
    async def run():
        waiters, wait = Waiters(), Wait(uuid4(), 60, is_halted=False)
        before = waiters.position
        waiters._on_finished([str(wait.action_id), "another"])
        late, early = (asyncio.create_task(waiters.wait(wait, it)) for it in (before, waiters.position))
        await settle()
        assert (late.done(), early.done()) == (True, False)

    asyncio.run(run())
