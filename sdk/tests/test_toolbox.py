"""A model is told the same by the frameworks' tools as by the MCP endpoint."""

from uuid import uuid4

import httpx2
import pytest

from secondkey_client.toolbox import Toolbox


@pytest.fixture
def mcp(server):
    def ask(method, **params):
        headers = {"Authorization": f"Bearer {server.key('bot')}", "Accept": "application/json, text/event-stream"}
        body = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        reply = httpx2.post(f"{server.url}/mcp", json=body, headers=headers, trust_env=False, timeout=60)
        return reply.json()["result"]

    return ask


def test_both_offer_the_same_tools(server, mcp):
    ours = {it.name: (it.description, it.schema) for it in Toolbox(server.client("bot"), 0).model_tools}
    theirs = {it["name"]: (it["description"], it["inputSchema"]) for it in mcp("tools/list")["tools"]}
    for tools in (ours, theirs):
        del tools["secondkey_wait"][1]["properties"]["seconds"]["description"]  # Their defaults differ.
    assert ours == theirs


def test_both_say_the_same_of_an_earlier_action(server, mcp, customer):
    bot = server.client("bot")
    done = bot.call("refund", {"customer_id": customer, "amount": 100})
    pending = bot.propose("refund", {"customer_id": customer, "amount": 45000})
    toolbox = Toolbox(bot, 0)
    tools = {it.name: it for it in toolbox.model_tools}
    calls = [("secondkey_wait", {"id": it.id, "seconds": 0}) for it in (done, pending)]
    calls += [("secondkey_wait", {"id": done.id, "seconds": "soon"}), ("secondkey_cancel", {"id": done.id})]
    for name in ("secondkey_wait", "secondkey_cancel"):
        calls += [(name, it) for it in ({"id": "c-1"}, {"id": done.id, "force": True}, {"id": str(uuid4())})]
    for name, arguments in calls:
        ours = toolbox.call(tools[name], arguments, replay_id=None, run=None)
        theirs = mcp("tools/call", name=name, arguments=arguments)
        assert (ours.words, ours.is_success) == (theirs["content"][0]["text"], not theirs["isError"])
        assert "nothing was done" not in ours.words
