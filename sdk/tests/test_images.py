"""An image in a result reaches the model as an image."""

from contextlib import closing

import pytest
import test_openai_agents as openai_tests
from faulty_proxy import Proxy, alter
from langchain.agents import create_agent
from scripted_chat import Scripted, call
from test_langchain import invoke

from secondkey_client import Secondkey, langchain, openai_agents

DATA = "c2FtcGxlIGltYWdlIGJ5dGVz"
CONTENT = [
    {"type": "text", "text": "Result:"},
    {"type": "image", "data": DATA, "mimeType": "image/png"},
    {"type": "text", "text": ""},
    {"type": "image", "data": DATA, "mimeType": "image/svg+xml"},
    {"type": "resource", "resource": {"uri": "file:///a.txt", "text": "abc"}},
]
TEXTS = ["Succeeded.\nResult:", "(image/svg+xml: left out here, since it is not text.)", "file:///a.txt:\nabc"]


@pytest.fixture
def bot(server):
    with closing(Proxy(server.url)) as proxy, Secondkey(proxy.url, server.key("bot")) as client:
        proxy.faults.extend([alter(content=CONTENT)] * 20)
        yield client


def test_langchain(bot):
    model = Scripted(turns=[[call("get_order", {"order_id": "1"})]])
    invoke(create_agent(model, langchain.granted_tools(bot)))
    blocks = model.told[0].content_blocks
    assert blocks.pop(1) == {"type": "image", "base64": DATA, "mime_type": "image/png"}
    assert [it["text"] for it in blocks] == TEXTS


def test_openai_agents(bot):
    model = openai_tests.scripted([openai_tests.call("get_order", {"order_id": "1"})])
    openai_tests.run(model, openai_agents.granted_tools(bot))
    (items,) = openai_tests.told(model)
    assert items[1] == {"type": "input_image", "image_url": f"data:image/png;base64,{DATA}"}
    assert [it["text"] for it in (items[0], *items[2:])] == TEXTS


def test_words_have_no_base64(bot):
    assert DATA not in bot.call("get_order", {"order_id": "1"}).words
