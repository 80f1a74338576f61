"""`secondkey-mcp` as a host runs it: a process, spoken to by the official client."""

import json
import os
import subprocess
import sys
from contextlib import closing
from importlib.metadata import entry_points

import anyio
import pytest
from faulty_proxy import Proxy
from mcp import Client, MCPError, StdioServerParameters
from mcp.client.oauth import BearerAuth

(SCRIPT,) = entry_points(group="console_scripts", name="secondkey-mcp")
RUN = f"from {SCRIPT.module} import {SCRIPT.attr}; {SCRIPT.attr}()"


def bridge(url, key, mode="auto", **more):
    env = {"SECONDKEY_URL": url, "SECONDKEY_KEY": key, **more}
    return Client(StdioServerParameters(command=sys.executable, args=["-c", RUN], env=env), mode=mode)


def complaint(first="", **settings):
    env = {name: value for name, value in os.environ.items() if not name.startswith("SECONDKEY_")} | settings
    done = subprocess.run([sys.executable, "-c", first + RUN], env=env, input="", capture_output=True, text=True)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (1, "", 1), done.stderr
    return done.stderr


@pytest.mark.parametrize(("mode", "revision"), [("legacy", "2025-11-25"), ("auto", "2026-07-28")])
def test_tools_and_results_pass_unchanged(server, shop, customer, mode, revision):
    key = server.key("bot")

    async def host():
        direct = Client(f"{server.url}/mcp", auth=BearerAuth(key), mode=mode)
        async with bridge(server.url, key, mode) as bridged, direct:
            assert (bridged.protocol_version, bridged.instructions) == (revision, direct.instructions)
            assert (await bridged.list_tools()).tools == (await direct.list_tools()).tools
            for amount, is_error in ((500, False), (500_000_000, True)):
                arguments = {"customer_id": customer, "amount": amount, "secondkey_reason": "Café ☕"}
                action = (await bridged.call_tool("refund", arguments)).structured_content
                assert action["reason"] == "Café ☕"
                wait = {"id": action["id"], "seconds": 30}
                ours, theirs = [await client.call_tool("secondkey_wait", wait) for client in (bridged, direct)]
                assert (ours.content, ours.structured_content) == (theirs.content, theirs.structured_content)
                assert ours.is_error is is_error
            large = await bridged.call_tool("refund", {"customer_id": "x" * 2**20, "amount": 1})
            assert large.is_error
            assert "1 MiB" in large.content[0].text

    anyio.run(host)
    assert shop.refunds(customer) == [500]


def test_it_outlives_the_server_and_never_passes_silence_for_success(server, customer):
    key = server.key("bot")
    arguments = {"customer_id": customer, "amount": 45_000}

    async def crash():
        with server.client("bot") as bot:
            while not any(action.arguments == action.arguments | arguments for action in bot.actions(status="pending")):
                await anyio.sleep(0.05)
        server.stop()

    async def host():
        async with bridge(server.url, key) as early:
            async with anyio.create_task_group() as group:
                group.start_soon(crash)
                cut = await early.call_tool("refund", arguments)
            assert cut.is_error
            assert "not known whether" in cut.content[0].text
            async with bridge(server.url, key) as late:
                unsent = await late.call_tool("refund", arguments)
                assert unsent.is_error
                assert "was not sent" in unsent.content[0].text
                with pytest.raises(MCPError, match="SECONDKEY_URL"):
                    await late.list_tools()
                server.start()
                assert "refund" in [tool.name for tool in (await late.list_tools()).tools]
            assert "joined" in (await early.call_tool("refund", arguments)).content[0].text

    try:
        anyio.run(host)
    finally:
        server.start()


@pytest.mark.slow
def test_another_servers_answer_is_no_success(shop):
    async def host():
        async with bridge(shop.url, "sample-key") as client:
            return await client.call_tool("refund", {})

    result = anyio.run(host)
    assert result.is_error
    assert "Do not report it as done" in result.content[0].text


@pytest.mark.slow
def test_loopback_is_not_sent_through_the_environments_proxy(shop):
    async def host():
        async with bridge(shop.url, "sample-key", http_proxy=proxy.url) as client:
            await client.call_tool("refund", {})

    with closing(Proxy(shop.url)) as proxy:
        proxy.faults.extend([lambda forward: None] * 5)
        anyio.run(host)
    assert proxy.requests == []


def test_it_says_why_it_cannot_start(server):
    assert "SECONDKEY_URL and SECONDKEY_KEY" in complaint()
    assert "SECONDKEY_URL" in complaint(SECONDKEY_URL="nowhere", SECONDKEY_KEY="sample-key")
    settings = {"SECONDKEY_URL": server.url, "SECONDKEY_KEY": "sample-key"}
    refused = complaint(**settings)
    assert "Check SECONDKEY_KEY" in refused
    assert "sample-key" not in refused
    assert "secondkey-client[mcp]" in complaint("import sys; sys.modules['mcp'] = None; ", **settings)


@pytest.mark.slow
def test_a_long_decimal_is_refused_and_never_rounded(shop):
    hello = {"protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": {"name": "host", "version": "1"}}
    call = {"name": "pay", "arguments": {"amount": "?"}}
    env = os.environ | {"SECONDKEY_URL": shop.url, "SECONDKEY_KEY": "sample-key"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", RUN], env=env, **pipes) as process:
        for number, (method, params) in enumerate([("initialize", hello), ("tools/call", call)]):
            line = json.dumps({"jsonrpc": "2.0", "id": number, "method": method, "params": params})
            print(line.replace('"?"', "0.12345678901234567890"), file=process.stdin, flush=True)
            answer = process.stdout.readline()
    assert "more digits than a double holds" in answer
    assert process.returncode == 0
