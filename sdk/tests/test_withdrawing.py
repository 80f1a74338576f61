"""A call that is cancelled on purpose withdraws its action. One that pauses, or shares its action, does not."""

import asyncio
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import pytest
from agents import Agent, Runner
from faulty_proxy import Proxy, refuse
from framework_helpers import id_in, refund
from langchain.agents import create_agent
from langchain_core.tools import tool
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import interrupt
from mcp import Client
from mcp.client.oauth import BearerAuth
from scripted_chat import Scripted, call
from test_bridge import bridge
from test_langchain import ASK, on, own_graph
from test_openai_agents import call as openai_call
from test_openai_agents import scripted

from secondkey_client import Secondkey, langchain, openai_agents


def until(condition):
    deadline = time.monotonic() + 30
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.03)
    return found


def until_withdrawals_end():
    until(lambda: all(it.name != "secondkey-withdrawal" for it in threading.enumerate()))


class Watcher:
    def __init__(self, client, customer):
        self.client, self.customer, self.arguments = client, customer, refund(customer, 25000)

    def statuses(self):
        return [it.status for it in self.client.actions(limit=10) if self.customer in it.arguments.values()]

    def sees(self, *statuses):
        return until(lambda: self.statuses() == list(statuses))

    async def comes_to_see(self, *statuses):
        await asyncio.to_thread(self.sees, *statuses)

    async def cancel(self, work, when=None):
        task = asyncio.ensure_future(work)
        await (when or self.comes_to_see("pending"))
        await cancel(task)


async def cancel(task):
    task.cancel()
    with pytest.raises(asyncio.CancelledError):
        await task


@pytest.fixture
def bot(server):
    with server.client("bot") as client:
        yield client


@pytest.fixture
def watcher(bot, customer):
    return Watcher(bot, customer)


@pytest.fixture
def proxy(server):
    with closing(Proxy(server.url)) as proxy:
        yield proxy


@contextmanager
def interrupted(when):
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    with ThreadPoolExecutor() as pool:
        pool.submit(lambda: when() and signal.pthread_kill(threading.main_thread().ident, signal.SIGINT))
        with pytest.raises(KeyboardInterrupt):
            yield
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler
    signal.signal(signal.SIGINT, before)


def graph(client, watcher, *later, wait=170):
    model = Scripted(turns=[[call("refund", watcher.arguments)], *later])
    return create_agent(model, langchain.granted_tools(client, wait=wait))


def agent(client, watcher, *later, wait=170):
    model = scripted([openai_call("refund", watcher.arguments)], *later)
    return Agent("Support", model=model, tools=openai_agents.granted_tools(client, wait=wait))


@pytest.mark.parametrize(
    "start",
    [lambda *it: graph(*it).ainvoke(ASK), lambda *it: Runner.run(agent(*it), "Help.")],
    ids=["langchain", "openai"],
)
def test_a_cancelled_task(bot, watcher, start):
    asyncio.run(watcher.cancel(start(bot, watcher)))
    watcher.sees("cancelled")


@pytest.mark.parametrize(
    "start",
    [
        lambda *it: graph(*it).invoke(ASK),
        lambda *it: Runner.run_sync(agent(*it), "Help."),
        lambda bot, watcher: langchain.granted_tools(bot, wait=170)[1].invoke(watcher.arguments),
    ],
    ids=["langchain", "openai", "one tool"],
)
def test_ctrl_c(bot, watcher, start):
    with interrupted(lambda: watcher.sees("pending")):
        start(bot, watcher)
    watcher.sees("cancelled")


def test_a_tools_time_out(bot, watcher):
    support = agent(bot, watcher)
    support.tools[1].timeout_seconds = 1
    asyncio.run(Runner.run(support, "Help."))
    watcher.sees("cancelled")


@pytest.mark.parametrize("way", ["langchain", "openai", "streamed", "streamed, in the call"])
def test_a_run_that_is_cancelled_after_its_call_was_answered(bot, watcher, way):
    thinking, released = threading.Event(), threading.Event()

    def think(words):
        thinking.set()
        released.wait(30)
        return []

    async def go():
        runner, is_thinking = openai_agents.SecondkeyRunner(bot), lambda: asyncio.to_thread(thinking.wait, 30)
        support = agent(bot, watcher, lambda asked: asyncio.to_thread(think, asked), wait=0)
        if way == "langchain":
            await watcher.cancel(graph(bot, watcher, think, wait=0).ainvoke(ASK), is_thinking())
        elif way == "openai":
            await watcher.cancel(runner.run(support, "Help."), is_thinking())
        elif way == "streamed":
            result = runner.run_streamed(support, "Help.")
            await is_thinking()
            result.cancel()
        else:
            result = Runner.run_streamed(agent(bot, watcher), "Help.")
            await watcher.comes_to_see("pending")
            result.cancel()
        await watcher.comes_to_see("cancelled")
        released.set()

    asyncio.run(go())


def test_a_run_that_ends_leaves_its_action(bot, watcher):
    async def go():
        async for _ in (
            openai_agents.SecondkeyRunner(bot).run_streamed(agent(bot, watcher, wait=0), "Go.").stream_events()
        ):
            pass

    asyncio.run(go())
    until_withdrawals_end()
    assert watcher.statuses() == ["pending"]


def test_a_pause_is_no_cancellation_even_for_a_call_that_it_leaves_running(bot, watcher):
    @tool
    def ask():
        """Ask the user."""
        watcher.sees("pending")
        interrupt("Go on?")

    model = Scripted(turns=[[call("refund", watcher.arguments), call("ask", {}, "call_1")]])
    paused = own_graph(model, [*langchain.granted_tools(bot), ask], checkpointer=InMemorySaver())
    assert asyncio.run(paused.ainvoke(ASK, on(watcher.customer)))["__interrupt__"]
    until_withdrawals_end()
    assert watcher.statuses() == ["pending"]


def test_a_proposal_that_arrives_after_the_cancellation(server, proxy, watcher, monkeypatch):
    monkeypatch.setattr("secondkey_client.withdrawing.PATIENCE", 0.5)
    monkeypatch.setattr("secondkey_client.toolbox.FIRST_WAIT", 0)
    arrived, released = threading.Event(), threading.Event()
    run = graph(Secondkey(proxy.url, server.key("bot")), watcher).ainvoke(ASK)
    proxy.faults.append(lambda forward: (arrived.set(), released.wait(30), forward())[-1])
    asyncio.run(watcher.cancel(run, asyncio.to_thread(arrived.wait, 30)))
    until_withdrawals_end()
    released.set()
    watcher.sees("cancelled")


def test_an_outage_hides_no_cancellation_and_the_call_is_not_sent_again(server, proxy, watcher, monkeypatch, caplog):
    monkeypatch.setattr("secondkey_client.withdrawing.PATIENCE", 1.2)
    run = graph(Secondkey(proxy.url, server.key("bot")), watcher).ainvoke(ASK)
    proxy.faults.extend([refuse(503, "unavailable")] * 50)
    asyncio.run(watcher.cancel(run, asyncio.to_thread(until, lambda: len(proxy.faults) < 50)))
    until_withdrawals_end()
    assert "could not be withdrawn" in caplog.text
    assert sum(path.startswith("/api/v1/actions?") for path in proxy.requests) == 1


def test_through_the_bridge(server, bot, customer):
    key = server.key("bot")

    async def alone(host, watcher):
        await watcher.cancel(host.call_tool("refund", watcher.arguments))
        await watcher.comes_to_see("cancelled")

    async def waiting(host, watcher):
        action = bot.propose("refund", watcher.arguments)
        await watcher.cancel(host.call_tool("secondkey_wait", {"id": action.id, "seconds": 50}), host.list_tools())
        await watcher.comes_to_see("cancelled")

    async def joined(host, watcher, other):
        """The first is cancelled once the other has surely joined, or else is answered first."""
        first = asyncio.ensure_future(host.call_tool("refund", watcher.arguments))
        await watcher.comes_to_see("pending")
        second = asyncio.ensure_future(other.call_tool("refund", watcher.arguments))
        await asyncio.sleep(1.5)
        first.cancel()
        assert id_in((await second).content[0].text)
        assert watcher.statuses() == ["pending"]

    async def both(host, watcher):
        await watcher.cancel(asyncio.gather(*(host.call_tool("refund", watcher.arguments) for _ in range(2))))
        await watcher.comes_to_see("cancelled")

    async def anothers(host, watcher):
        bot.propose("refund", watcher.arguments)
        await watcher.cancel(host.call_tool("refund", watcher.arguments), host.list_tools())

    async def go():
        a, b, c, d, e, f, g = watchers = [Watcher(bot, f"{customer}-{n}") for n in range(7)]
        async with bridge(server.url, key) as host, Client(f"{server.url}/mcp", auth=BearerAuth(key)) as direct:
            for case in (alone(host, a), waiting(host, b), both(host, c), anothers(host, d)):
                await case
            await g.cancel(direct.call_tool("refund", g.arguments))
            await asyncio.gather(joined(host, e, host), joined(host, f, direct))
        assert [it.statuses() for it in watchers[3:]] == [["pending"]] * 4

    asyncio.run(go())
