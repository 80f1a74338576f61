"""What a host gets of a result."""

import base64
import json

import pytest

from approvals.models import Action
from secondkey.api.replies import action_reply
from secondkey.mcp.results import action_result
from tests.connectors.counterparts.mcp import NOTE
from tests.harness.receiver import answer

pytestmark = pytest.mark.embedded

DATA = base64.b64encode(bytes(range(256))).decode()
TEXT = {"type": "text", "text": 'Succeeded. "Two"\nlines', "annotations": {"audience": ["user"], "priority": 1}}
IMAGE = {"type": "image", "data": DATA, "mimeType": "image/png"}
AUDIO = {"type": "audio", "data": DATA, "mimeType": "audio/wav"}
LINK = {"type": "resource_link", "uri": "file:///a.txt", "name": "a", "size": 3}
FILE = {"type": "resource", "resource": {"uri": "file:///a.txt", "text": "abc"}}
BLOB = {"type": "resource", "resource": {"uri": "file:///a.gz", "mimeType": "application/gzip", "blob": DATA}}


def sent(action, version="2025-11-25"):
    result = action_result(action_reply(action, "", True), version, is_error=False)
    return result.model_dump(mode="json", by_alias=True, exclude_none=True)


@pytest.fixture
def given(world, bot):
    """What the host is sent if an MCP tool's action has this result."""
    world.add("connectors", name="far", kind="mcp", url="http://127.0.0.1:9/mcp")
    world.add("tools", name="note", connector="far", request={"tool": "note", "pinned": NOTE})
    world.grant("bot", "note")
    action = Action.objects.get(pk=bot.propose("note", {})["id"])

    def send(*blocks, version="2025-11-25", **more):
        action.result = {"content": list(blocks), **more}
        result = sent(action, version)
        own, *others = result["content"]
        assert own["text"].startswith(action_reply(action, "", False).words + "\n")
        return own["text"], others, result["structuredContent"]

    return send


def test_blocks_follow_secondkeys_words_and_base64_is_only_in_them(world, given):
    blocks = [TEXT, IMAGE, AUDIO, LINK, FILE, BLOB]
    own, others, structured = given(*blocks, structured_content={"content": blocks})
    assert (others, "Two" in own) == (blocks, False)
    assert DATA not in json.dumps(structured)
    assert structured["result"]["content"][0] == TEXT

    _, others, structured = given(IMAGE, structured_content={"url": f"data:image/png;base64,{DATA}", "id": 2**63 + 1})
    assert json.loads(others[1]["text"])["id"] == structured["result"]["structured_content"]["id"] == str(2**63 + 1)
    assert DATA not in json.dumps([others[1], structured])
    as_text = {"type": "text", "text": '{"a": 1}'}
    assert given(as_text, structured_content={"a": 1})[1] == [as_text]
    assert [it["type"] for it in given(AUDIO, LINK, version="2024-11-05")[1]] == ["text", "text"]

    world.item("tools", "note").update(connector="shop", request={"method": "POST", "path": "/notes"})
    world.apply()
    assert given(IMAGE)[1] == [IMAGE]


def test_only_a_caller_that_asks_gets_content_over_rest(bot, given):
    Action.objects.update(result={"content": [IMAGE]})
    path, asking = f"/api/v1/actions/{Action.objects.get().pk}", {"Secondkey-Content": "true"}
    assert bot.request("GET", path, "", asking).json()["content"][1:] == [IMAGE]
    assert "content" not in bot.get(path).json()
    assert "content" not in bot.request("GET", "/api/v1/actions", "", asking).json()["results"][0]


def test_data_that_is_no_base64_cannot_make_a_text_grow(given):
    block = {"type": "text", "text": "(base64, left out here)"}
    assert given(block, *[IMAGE | {"data": block["text"][:16]}] * 20)[1] == [block]


def test_a_malformed_block_spoils_no_other(given):
    malformed = [7, {"type": "video", "data": DATA, "mimeType": "video/mp4"}, {"type": ["text"]}, {"type": "image"}]
    malformed += [
        IMAGE | {"data": "AA[redacted]"},
        IMAGE | {"mimeType": 1},
        TEXT | {"text": None},
        FILE | {"resource": 1},
    ]
    odd = {"annotations": {"priority": 9, "lastModified": "today", "audience": [{}]}, "_meta": [], "extra": DATA[:8]}
    own, others, structured = given(*malformed, IMAGE | odd, {"text": "Kept by `returns`."})
    assert others == [IMAGE, {"type": "text", "text": "Kept by `returns`."}]
    assert "Left out: 8 blocks" in own
    assert DATA not in json.dumps(structured)


def test_everything_is_bounded_and_an_image_is_whole_or_absent(given):
    large, long = IMAGE | {"data": "A" * 3_000_000}, {"type": "text", "text": "é" * 15_000}
    own, others, structured = given(long, long, large, large, long, IMAGE)
    assert others == [long, {"type": "text", "text": "é" * 5000 + "… (cut here)"}, large, IMAGE]
    assert "Left out: 2 blocks over the size limit. The text is cut" in own
    assert (structured["truncated"], "`result` is cut" in structured["words"]) == (["result"], True)
    for blocks in ([LINK | {"description": "x" * 900}] * 300, [{"type": "text", "text": ""}] * 9000):
        own, others, structured = given(*blocks, structured_content={"rows": [[]] * 50_000})
        assert "over the size limit" in own
        assert (len(json.dumps(others)) < 65_000, len(json.dumps(structured)) < 25_000) == (True, True)


def test_another_kinds_result_is_bounded_text_whatever_it_looks_like(world, bot, receiver):
    receiver.will(answer(200, {"content": [IMAGE], "id": 2**63 + 1, "rows": ["row"] * 20_000}))
    bot.propose("get_order", {"order_id": "7"})
    world.work()
    action = Action.objects.get()
    result = sent(action)
    (block,) = result["content"]
    assert (block["text"][:20], block["text"][-12:]) == ("Succeeded.\nResult: {", "… (cut here)")
    assert str(2**63 + 1) in block["text"]
    assert result["structuredContent"]["result"]["body"]["id"] == str(2**63 + 1)
    assert len(json.dumps(result)) < 50_000

    action.result = {"content": [IMAGE]}
    assert len(sent(action)["content"]) == 1
