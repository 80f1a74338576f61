import asyncio
import re
import socket
from uuid import uuid4

import pytest
from framework_helpers import CutOff, Recording, deciding, each_decision, id_in, refund, run_python, timeline
from langchain.agents import create_agent
from langchain.agents.middleware import wrap_tool_call
from langchain_core.tools import tool
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition
from langgraph.types import Command, RetryPolicy
from scripted_chat import Scripted, call

from secondkey_client import AsyncSecondkey, StillPending, Unreachable
from secondkey_client.langchain import SecondkeyMiddleware, aresume, granted_tools, pauses, resume
from secondkey_client.testing import Server

ASK = {"messages": [{"role": "user", "content": "Please help."}]}
both_ways = pytest.mark.parametrize("is_async", [False, True], ids=["sync", "async"])


def invoke(agent, config=None, is_async=False):
    return asyncio.run(agent.ainvoke(ASK, config)) if is_async else agent.invoke(ASK, config)


def on(thread):
    return {"configurable": {"thread_id": thread}}


def own_graph(model, tools, **options):
    """All of a turn's calls are one task here, so a replay makes each of them again."""
    graph = StateGraph(MessagesState)
    graph.add_node("model", lambda state: {"messages": [model.invoke(state["messages"])]})
    graph.add_node("tools", ToolNode(tools))
    graph.add_edge(START, "model").add_conditional_edges("model", tools_condition).add_edge("tools", "model")
    return graph.compile(**options)


both_graphs = pytest.mark.parametrize("build", [create_agent, own_graph])


@pytest.fixture
def bot(server):
    with Recording(server) as client:
        yield client


@pytest.fixture
def cut_off():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        yield CutOff(f"http://127.0.0.1:{closed.getsockname()[1]}")


@both_ways
@each_decision
def test_a_refund_and_its_timeline(server, shop, bot, customer, is_async, amount, decide, words, status, paid):
    model = Scripted(turns=[[call("refund", refund(customer, amount, secondkey_reason="It came broken."))]])
    middleware = SecondkeyMiddleware(bot, text=True)
    with deciding(server, decide):
        output = invoke(create_agent(model, granted_tools(bot, wait=60), middleware=[middleware]), is_async=is_async)

    assert [(it.text, it.status) for it in model.told] == [(words, "success" if paid else "error")]
    assert shop.refunds(customer) == paid
    assert list(output) == ["messages"]
    assert middleware.reporter.flush(30)
    assert bot.types() == ["run.started", "model.call", "tool.call", "tool.result", "model.call", "run.ended"]
    (run,) = {run for run, _ in bot.reported}
    (action,) = bot.actions(run=run)
    assert bot.data("tool.result") == [
        {"tool": "refund", "call_id": "call_0", "action": action.id, "status": status, "text": words}
    ]
    assert "It came broken." in server.reviewer.page(action.url)
    shown = timeline(server, run)
    for expected in ("sample-model", "I was told:", "240", f"to {customer}"):
        assert expected in shown


@pytest.mark.slow
def test_schemas_are_kept_and_names_are_fit_for_providers(shop):
    names = ["orders.hold", "orders_hold", "orders.free", "secondkey_wait"]
    awkward = ["self", "config", "run_manager", "callbacks", "runtime", "secondkey_reason"]
    properties = {name: {"type": "string"} for name in (*awkward, "filter[status]")}
    schema = {"type": "object", "properties": properties, "required": ["config"]}
    policy = {
        "connectors": [{"name": "shop", "kind": "http", "base_url": shop.url}],
        "tools": [
            {"name": name, "connector": "shop", "parameters": schema, "request": {"method": "POST", "path": "/holds"}}
            for name in names
        ],
        "agents": [{"name": "bot", "grants": [{"tool": name} for name in names]}],
    }
    with Server(repr(policy)) as server:
        bot, arguments = server.client("bot"), {name: f"a {name}" for name in awkward}
        tools = granted_tools(bot, wait=0)
        model = Scripted(
            turns=[[call("orders_free", arguments | {"secondkey_reason_": "Why not.", "filter_status": "open"})]]
        )
        invoke(create_agent(model, tools))
        (action,) = bot.actions()

    assert (action.tool, action.arguments) == ("orders.free", arguments | {"filter[status]": "open"})
    assert "call secondkey_wait_ with" in model.told[0].text
    assert len(model.offered) == 6
    assert "orders_hold" in model.offered
    assert all(re.fullmatch(r"[\w-]{1,64}", name) for name in model.offered)
    offered = model.offered["orders_free"]["parameters"]
    assert (offered["required"], set(offered["properties"])) == (
        ["config"],
        {*awkward, "filter_status", "secondkey_reason_"},
    )


def test_a_pending_action_is_waited_for_later(server, shop, bot, customer):
    def wait_once_approved(words):
        server.reviewer.approve(id_in(words))
        return [call("secondkey_wait", {"id": id_in(words), "seconds": 50})]

    model = Scripted(turns=[[call("refund", refund(customer, 25000))], wait_once_approved])
    invoke(create_agent(model, granted_tools(bot, wait=0.1, pause=True)))  # With no checkpointer, it cannot pause.

    pending, done = model.told
    assert pending.text.startswith("Not done yet")
    assert "call secondkey_wait with that id" in pending.text
    assert (pending.status, done.status, shop.refunds(customer)) == ("error", "success", [25000])


def test_cancelling_in_time_and_too_late(bot, customer):
    done, pending = bot.call("refund", refund(customer, 100)), bot.propose("refund", refund(customer, 25000))
    model = Scripted(turns=[[call("secondkey_cancel", {"id": it.id}, it.id) for it in (pending, done)]])
    invoke(create_agent(model, granted_tools(bot)))

    in_time, late = model.told
    assert (in_time.status, bot.get(pending).status) == ("success", "cancelled")
    assert late.status == "error"
    assert late.text.startswith("This call cancelled nothing. This action can no longer be cancelled: it is succeeded.")


def test_nothing_else_looks_like_success(bot, customer):
    expected = {
        "Fix the arguments": call("refund", {"amount": "lots"}),
        "must be a JSON object": call("refund", refund(customer, float("nan"))),
        "Expected text": call("refund", refund(customer, 1, secondkey_reason=7)),
        "Failed, with no effect.": call("refund", refund(f"closed-{customer}", 1)),
        "Outcome unknown.": call("refund", refund(f"silent-{customer}", 1)),
        "Expected an action's id": call("secondkey_wait", {"id": "../tools"}),
        "Expected a number": call("secondkey_wait", {"id": str(uuid4()), "seconds": "soon"}),
        "no such argument": call("secondkey_cancel", {"id": str(uuid4()), "force": True}),
        "no action with this id": call("secondkey_cancel", {"id": str(uuid4())}),
    }
    model = Scripted(turns=[list(expected.values())])
    invoke(create_agent(model, granted_tools(bot)))

    for words, told in zip(expected, model.told, strict=True):
        assert words in told.text
        assert told.status == "error"


@both_ways
def test_an_outage_is_told_to_the_model(cut_off, is_async):
    model = Scripted(turns=[[call("refund", refund("c-1", 1))]])
    invoke(create_agent(model, granted_tools(cut_off), middleware=[SecondkeyMiddleware(cut_off)]), is_async=is_async)

    (told,) = model.told
    assert told.status == "error"
    assert told.text.startswith("Secondkey gave no answer")


def test_an_async_client_is_refused():
    with pytest.raises(TypeError, match="Give a Secondkey"):
        granted_tools(AsyncSecondkey(key="sample-key"))


@both_graphs
@pytest.mark.parametrize("saver", ["none", "kept", "new each run"])
def test_a_repeated_call_id_never_gets_an_earlier_action(server, customer, build, saver):
    bot, kept = server.client("bot", run=customer), InMemorySaver()
    first, second = ({"order_id": f"{customer}-{number}"} for number in (1, 2))
    turns = [[call("get_order", first), call("get_order", second)], [call("get_order", first)]]
    model = Scripted(turns=turns, message_id=None if saver == "kept" else "the-same-each-run")
    for _ in range(2):
        checkpointer = {"none": None, "kept": kept, "new each run": InMemorySaver()}[saver]
        invoke(build(model, granted_tools(bot), checkpointer=checkpointer), on("1"))
        assert [it.status for it in model.told] == ["success"] * 3

    assert len(bot.actions(run=customer)) == 6


def test_a_call_that_middleware_makes_again_keeps_its_action(shop, bot, customer):
    @wrap_tool_call
    def twice(request, handler):
        handler(request)
        return handler(request)

    model = Scripted(turns=[[call("refund", refund(customer, 100))]])
    invoke(create_agent(model, granted_tools(bot, wait=10), middleware=[twice]))

    assert (model.told[0].status, shop.refunds(customer)) == ("success", [100])


def test_a_node_that_calls_tools_itself_can_be_retried(server, customer):
    bot, attempts = server.client("bot", run=customer), []
    get_order = next(it for it in granted_tools(bot) if it.name == "get_order")

    def node(state):
        attempts.append([get_order.invoke({"order_id": customer}) for _ in range(2)])
        if len(attempts) == 1:
            raise ConnectionError

    graph = StateGraph(MessagesState).add_node(node, retry_policy=RetryPolicy(initial_interval=0, jitter=False))
    invoke(graph.add_edge(START, "node").compile())
    assert (len(attempts), len(bot.actions(run=customer))) == (2, 2)

    assert get_order.invoke({"order_id": customer}).startswith("Succeeded.")
    assert len(bot.actions(run=customer)) == 3


def test_a_node_that_calls_tools_itself_can_be_resumed_in_the_same_process(server, shop, bot, customer):
    tool = next(it for it in granted_tools(bot, pause=True) if it.name == "refund")

    def node(state):
        return {"messages": [tool.invoke(refund(customer, 25000))]}

    graph = StateGraph(MessagesState).add_node(node).add_edge(START, "node").compile(checkpointer=InMemorySaver())
    invoke(graph, on(customer))
    graph.invoke(Command(resume=True), on(customer))
    (action,) = bot.actions(run=customer)
    server.reviewer.approve(action)

    assert resume(graph, on(customer), bot, timeout=30)["messages"][-1].text.startswith("Succeeded.")
    assert (len(bot.actions(run=customer)), shop.refunds(customer)) == (1, [25000])


@both_graphs
def test_replayed_parallel_calls_keep_their_actions(server, shop, bot, customer, build):
    amounts, config = [100, 20000, 30000], on(customer)
    model = Scripted(turns=[[call("refund", refund(f"{customer}-{it}", it), f"call_{it}") for it in amounts]])
    graph = build(model, granted_tools(bot, pause=True), checkpointer=InMemorySaver())

    output = invoke(graph, config)
    action = bot.get(output["__interrupt__"][0].value["action"])
    assert {"type": "secondkey", "tool": "refund", "action": action.id, "url": action.url, "status": "pending"} in (
        pauses(graph, config)
    )
    for _ in range(2):
        output = graph.invoke(
            Command(resume={it.id: {"status": "succeeded"} for it in output["__interrupt__"]}), config
        )
        assert not model.told
    with pytest.raises(StillPending):
        resume(graph, config, bot, timeout=0)

    by_amount = {it.arguments["amount"]: it for it in bot.actions(run=customer)}
    server.reviewer.approve(by_amount[20000])
    server.reviewer.deny(by_amount[30000])
    resume(graph, config, bot)

    assert [it.artifact["secondkey"]["action"] for it in model.told] == [by_amount[it].id for it in amounts]
    assert [it.status for it in model.told] == ["success", "success", "error"]
    assert [shop.refunds(f"{customer}-{it}") for it in amounts] == [[100], [20000], []]
    assert (len(bot.actions(run=customer)), pauses(graph, config)) == (3, [])


@both_graphs
def test_a_thread_replayed_from_an_earlier_checkpoint_or_edited_pays_once(shop, bot, customer, build):
    model = Scripted(turns=[[call("refund", refund(customer, 100))]])
    graph = build(model, granted_tools(bot, wait=10), checkpointer=InMemorySaver())
    invoke(graph, on(customer))
    before = next(it.config for it in graph.get_state_history(on(customer)) if it.next == ("tools",))

    graph.invoke(None, before)
    graph.invoke(None, graph.update_state(before, {"messages": []}, as_node="model"))

    assert (model.told[0].status, len(bot.actions(run=customer)), shop.refunds(customer)) == ("success", 1, [100])


def test_an_async_graph_pauses_twice_and_keeps_its_label_under_another_client(server, shop, customer):
    model = Scripted(turns=[[call("refund", refund(customer, amount))] for amount in (20000, 30000)])
    saver, config = InMemorySaver(), on(customer)

    def agent(client):
        tools, middleware = granted_tools(client, pause=True), [SecondkeyMiddleware(client)]
        return create_agent(model, tools, middleware=middleware, checkpointer=saver)

    def approve_both(reviewer, action):
        reviewer.approve(action)
        reviewer.approve(reviewer.next_pending())

    invoke(agent(server.client("bot", run=f"{customer}-first")), config, is_async=True)
    later = server.client("bot", run=f"{customer}-later")
    with deciding(server, approve_both):
        output = asyncio.run(aresume(agent(later), config, later))

    assert output["messages"][-1].text.count("Succeeded.") == 2
    assert (shop.refunds(customer), len(later.actions(run=f"{customer}-first"))) == ([20000, 30000], 2)


def test_a_replay_under_another_label_makes_no_second_action(server, customer):
    model, saver = Scripted(turns=[[call("refund", refund(customer, 25000))]]), InMemorySaver()
    first, later = (
        create_agent(model, granted_tools(server.client("bot", run=f"{customer}-{it}"), pause=True), checkpointer=saver)
        for it in (1, 2)
    )
    invoke(first, on(customer))
    later.invoke(Command(resume=True), on(customer))

    assert model.told[0].status == "error"
    assert "sent before" in model.told[0].text
    assert server.client("bot").actions(run=f"{customer}-2") == []


def test_an_outage_leaves_a_thread_paused(server, shop, bot, cut_off, customer):
    model, saver, config = Scripted(turns=[[call("refund", refund(customer, 25000))]]), InMemorySaver(), on(customer)
    up, down = (create_agent(model, granted_tools(it, pause=True), checkpointer=saver) for it in (bot, cut_off))
    invoke(up, config)
    server.reviewer.approve(server.reviewer.next_pending())

    down.invoke(Command(resume=True), config)
    assert [it["status"] for it in pauses(down, config)] == ["unanswered"]
    with pytest.raises(Unreachable):
        resume(down, config, cut_off)
    resume(up, config, bot)

    assert (model.told[0].status, shop.refunds(customer)) == ("success", [25000])


def test_own_tools_and_errors_are_reported_without_text(bot):
    @tool
    def look_up(query: str) -> str:
        """Look something up."""
        return "private answer"

    def fail(words):
        raise RuntimeError("private fault")

    middleware = SecondkeyMiddleware(bot)
    model = Scripted(turns=[[call("look_up", {"query": "private question"})], fail])
    with pytest.raises(RuntimeError):
        invoke(create_agent(model, [look_up], middleware=[middleware]), {"configurable": {"secondkey_run": "a" * 300}})

    assert middleware.reporter.flush(30)
    assert bot.data("tool.result") == [{"tool": "look_up", "call_id": "call_0", "status": "succeeded"}]
    assert bot.data("error") == [{"kind": "RuntimeError"}]
    assert bot.data("tool.call") == [{"tool": "look_up", "call_id": "call_0"}]
    assert "private" not in repr(bot.reported)


def example(name, calls, *arguments):
    model = f"Scripted(turns=[{calls!r}])"
    return f"from scripted_chat import Scripted; import {name}; {name}.main({model}, *{arguments!r})"


def test_the_example(server, shop, customer, tmp_path):
    printed = run_python(
        example("langchain_agent", [call("refund", refund(customer, 2500))], "Help."), server, tmp_path
    )

    assert "Succeeded." in printed
    assert shop.refunds(customer) == [2500]


def test_the_example_pauses_in_one_process_and_resumes_in_another(server, shop, bot, customer, tmp_path):
    calls = [call("refund", refund(customer, amount)) for amount in (100, 20000, 30000)]
    printed = run_python(example("langgraph_pause", calls, customer, "Help."), server, tmp_path)

    pending = {it.arguments["amount"]: it for it in bot.actions(status="pending", run=customer)}
    assert sorted(printed.splitlines()) == sorted(f"Paused on refund: {it.url}" for it in pending.values())
    server.reviewer.edit(pending.pop(30000), {"amount": 25000})
    for action in pending.values():  # The calls are parallel, so the small one is held too unless it is judged first.
        server.reviewer.approve(action)
    printed = run_python(example("langgraph_pause", calls, customer), server, tmp_path)

    assert printed.count("Succeeded.") == 3
    assert "amount is 25000, not 30000" in printed
    assert (sorted(shop.refunds(customer)), len(bot.actions(run=customer))) == ([100, 20000, 25000], 3)
    shown = timeline(server, customer)
    assert ("run.ended" in shown, "I was told:" in shown) == (True, False)
