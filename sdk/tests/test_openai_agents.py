import asyncio
import socket

import pytest
from agents import Agent, ModelBehaviorError, Runner, RunState, Usage, function_tool, set_tracing_disabled
from agents.testing import ModelStep, ScriptedModel, assistant_message, function_call
from framework_helpers import CutOff, Recording, deciding, each_decision, id_in, refund, run_python, timeline

from secondkey_client.openai_agents import DistinctCallIds, SecondkeyHooks, granted_tools

set_tracing_disabled(True)
both_ways = pytest.mark.parametrize("is_streamed", [False, True], ids=["whole", "streamed"])


def call(name, arguments, id="call_0"):
    return function_call(name, arguments, call_id=id)


def scripted(*turns):
    usage = Usage(requests=1, input_tokens=120, output_tokens=7, total_tokens=127)
    steps = [*turns, [assistant_message("That is all from me.")]]
    model = ScriptedModel([ModelStep.respond(it) if callable(it) else ModelStep(it, usage) for it in steps])
    model.model = "sample-model"
    return model


def results_in(asked):
    return [it["output"] for it in asked.input if it.get("type") == "function_call_output"]


def told(model):
    return results_in(model.last_call)


def run(model, tools, is_streamed=False, **options):
    async def go():
        agent = Agent("Support", model=model, tools=tools)
        if not is_streamed:
            return await Runner.run(agent, "Please help.", **options)
        result = Runner.run_streamed(agent, "Please help.", **options)
        async for _ in result.stream_events():
            pass
        return result

    return asyncio.run(go())


@pytest.fixture
def bot(server):
    with Recording(server) as client:
        yield client


@both_ways
@each_decision
def test_a_refund_and_its_timeline(server, shop, bot, customer, is_streamed, amount, decide, words, status, paid):
    model = scripted([call("refund", refund(customer, amount, secondkey_reason="It came broken."))])
    hooks = SecondkeyHooks(bot, text=True)
    with deciding(server, decide):
        run(model, granted_tools(bot, wait=60), is_streamed, hooks=hooks)

    assert (told(model), shop.refunds(customer)) == ([words], paid)
    assert hooks.reporter.flush(30)
    assert bot.types() == ["run.started", "model.call", "tool.call", "tool.result", "model.call", "run.ended"]
    (label,) = {label for label, _ in bot.reported}
    (action,) = bot.actions(run=label)
    assert bot.data("tool.result") == [
        {"tool": "refund", "call_id": "call_0", "action": action.id, "status": status, "text": words}
    ]
    assert "It came broken." in server.reviewer.page(action.url)
    shown = timeline(server, label)
    for expected in ("sample-model", "That is all from me.", "240", f"to {customer}"):
        assert expected in shown


def test_a_long_decimal_is_refused_and_never_rounded(bot, customer):
    texts = (f'{{"customer_id": "{customer}", "amount": {it}}}' for it in ("100.000000000000000001", "100.0"))
    model = scripted(*([call("refund", text, f"call_{number}")] for number, text in enumerate(texts)))
    run(model, granted_tools(bot))
    assert "more digits than a double holds" in told(model)[0]
    assert told(model)[1].startswith("Succeeded.")


def test_optional_arguments_stay_optional(bot):
    model = scripted()
    run(model, granted_tools(bot))

    schemas = {it.name: it.params_json_schema for it in model.last_call.tools}
    assert set(schemas) == {"get_order", "refund", "secondkey_wait", "secondkey_cancel"}
    assert schemas["secondkey_wait"]["required"] == ["id"]
    assert schemas["refund"]["properties"].pop("secondkey_reason")["type"] == "string"
    assert schemas["refund"] == next(it.parameters for it in bot.tools() if it.name == "refund")


def test_a_pending_action_is_waited_for_and_cancelled(bot, customer):
    def follow_up(name):
        return lambda asked: [call(name, {"id": id_in(results_in(asked)[0])}, name)]

    first = [call("refund", refund(customer, 25000))]
    model = scripted(first, follow_up("secondkey_wait"), follow_up("secondkey_cancel"))
    run(model, granted_tools(bot, wait=0.1))

    assert [it.split()[0] for it in told(model)] == ["Not", "Not", "Cancelled,"]


def test_bad_arguments_and_an_outage_are_told_to_the_model(bot):
    model = scripted([call("refund", text, text) for text in ("{}", "[1]", "{broken", '{"amount": NaN}')])
    run(model, granted_tools(bot), hooks=SecondkeyHooks(bot))
    assert [it.startswith("Refused, so nothing was done.") for it in told(model)] == [True] * 4

    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        cut_off, model = CutOff(f"http://127.0.0.1:{closed.getsockname()[1]}"), scripted([call("refund", {})])
        run(model, granted_tools(cut_off), hooks=SecondkeyHooks(cut_off))
    assert told(model)[0].startswith("Secondkey gave no answer")


def test_a_call_id_that_comes_again_in_the_next_run_gets_a_new_action(bot, customer):
    tools, context = granted_tools(bot), {"secondkey_run": customer}
    for order in ("o-1", "o-1", "o-2"):
        model = scripted([call("get_order", {"order_id": order})])
        run(model, tools, context=context)
        assert told(model)[0].startswith("Succeeded.")
        assert order in told(model)[0]

    assert (len(bot.actions(run=customer)), context) == (3, {"secondkey_run": customer})


@both_ways
def test_a_call_id_that_comes_again_in_one_run_gets_a_new_action(server, customer, is_streamed):
    bot = server.client("bot", run=customer)
    first, second = (call("get_order", {"order_id": order}) for order in ("o-1", "o-2"))
    with pytest.raises(ModelBehaviorError):
        run(scripted([first, second]), granted_tools(bot), is_streamed)

    model = scripted([first, second], [first])
    run(DistinctCallIds(model), granted_tools(bot), is_streamed)

    assert [it.startswith("Succeeded.") for it in told(model)] == [True] * 3
    assert sorted(it.arguments["order_id"] for it in bot.actions(run=customer)) == ["o-1", "o-1", "o-2"]


def refunding_agent(client, *turns):
    """The SDK's own approvals stop its run before the calls, which leaves a state to replay."""
    tools = granted_tools(client, wait=10)
    for tool in tools:
        tool.needs_approval = True
    return Agent("Support", model=scripted(*turns), tools=tools)


async def carry_on(client, saved):
    agent = refunding_agent(client)
    state = await RunState.from_string(agent, saved)
    for it in state.get_interruptions():
        state.approve(it)
    await Runner.run(agent, state, hooks=SecondkeyHooks(client))
    return told(agent.model)


def test_a_saved_run_replayed_here_and_in_another_process_pays_once(server, shop, customer, tmp_path):
    bot = server.client("bot", run=customer)
    agent = refunding_agent(bot, [call("refund", refund(customer, it), f"call_{it}") for it in (100, 200)])
    saved = asyncio.run(Runner.run(agent, "Please help.")).to_state().to_string()
    (tmp_path / "state.json").write_text(saved)

    here = asyncio.run(carry_on(bot, saved))
    there = run_python(
        "import asyncio, secondkey_client, test_openai_agents as it;"
        "print(asyncio.run(it.carry_on(secondkey_client.Secondkey(), open('state.json').read())))",
        server,
        tmp_path,
    )

    assert here == [f'Succeeded.\nResult: {{"status": 200, "body": {{"refunded": {it}}}}}' for it in (100, 200)]
    assert there.strip() == repr(here)
    assert (sorted(shop.refunds(customer)), len(bot.actions(run=customer))) == ([100, 200], 2)


def test_an_agent_used_as_a_tool_shares_the_run_and_not_the_actions(bot):
    inner, hooks = ScriptedModel(), SecondkeyHooks(bot)
    inner.extend([[call("get_order", {"order_id": "o-1"})], [assistant_message("Found.")]] * 2)
    clerk = Agent("Clerk", model=inner, tools=granted_tools(bot)).as_tool("clerk", "Finds orders.", hooks=hooks)
    run(scripted(*([call("clerk", {"input": "Find it."}, id)] for id in "ab")), [clerk], hooks=hooks)

    assert hooks.reporter.flush(30)
    (label,) = {label for label, _ in bot.reported}
    assert len(bot.actions(run=label)) == 2
    assert [it for it in bot.types() if it.startswith("run.")] == ["run.started", "run.ended"]


def test_own_tools_and_errors_are_reported_without_text(bot):
    @function_tool
    def look_up(query: str) -> str:
        return "private answer"

    def fail(asked):
        raise RuntimeError("private fault")

    hooks = SecondkeyHooks(bot)
    with pytest.raises(RuntimeError), hooks.reporting_errors():
        run(scripted([call("look_up", {"query": "private question"})], fail), [look_up], hooks=hooks)

    assert hooks.reporter.flush(30)
    assert bot.data("tool.result") == [{"tool": "look_up", "call_id": "call_0"}]
    assert bot.data("error") == [{"kind": "RuntimeError"}]
    assert bot.data("tool.call") == [{"tool": "look_up", "call_id": "call_0"}]
    assert "private" not in repr(bot.reported)


def test_the_example(server, shop, bot, customer, tmp_path):
    model = f"it.scripted([it.call('refund', {refund(customer, 2500)!r})])"
    printed = run_python(
        f"import openai_agent, test_openai_agents as it; openai_agent.main({model}, 'Help.')", server, tmp_path
    )

    assert (printed, shop.refunds(customer)) == ("That is all from me.\n", [2500])
    action = next(it for it in bot.actions() if it.arguments.get("customer_id") == customer)
    shown = timeline(server, action.run)
    assert (action.id in shown, "That is all from me." in shown) == (True, False)
