import asyncio
import pickle

import pytest
from framework_helpers import IS_HELD, until_expired

from secondkey_client import AsyncSecondkey, Halted, NotGranted, Refused, Secondkey
from secondkey_client.conversations import KeptConversation
from secondkey_client.messages import pieces_of


def is_held(chat, payee):
    return IS_HELD[chat.propose("pay", {"to": payee}).status]


def test_what_the_user_typed_needs_no_person_in_their_own_conversation(server, assistant):
    chat, other = assistant.conversation("Pay ann."), assistant.conversation()
    assert [it.name for it in chat.tools()] == ["get_order", "pay"]
    assert chat.call("pay", {"to": "ann"}, timeout=30)
    assert is_held(other, "ann")

    held = server.reviewer.next_pending()
    assert (held.arguments, [it.code for it in held.reasons]) == ({"to": "ann"}, ["origin"])
    server.reviewer.approve(held)
    assert other.wait(held, 30)
    chat.add("And cyd.")
    assert assistant.conversation("And dee.", token=chat.access_token).access_token == chat.access_token
    assert [is_held(chat, it) for it in ("cyd", "dee", "eve")] == [False, False, True]


def test_the_async_client_and_a_token_with_a_request(server, assistant):
    async def go():
        async with AsyncSecondkey(server.url, server.key("assistant")) as gateway:
            async with await gateway.conversation("Pay fay.", tools=["pay"]) as chat:
                await chat.add("And gus.")
                assert [it.name for it in await chat.tools()] == ["pay"]
            return chat.access_token, await gateway.token(["pay"], ttl_seconds=60, request="Pay fay or gus.")

    for token in asyncio.run(go()):
        with Secondkey(server.url, token) as holder:
            assert [is_held(holder, it) for it in ("fay", "gus", "hal")] == [False, False, True]


def test_the_key_does_not_go_with_the_token(server, assistant):
    chat = assistant.conversation("Pay ida.")
    sent = pickle.dumps(chat)
    assert server.key("assistant").encode() not in sent
    assert chat.access_token not in repr(chat)
    with pickle.loads(sent) as holder:
        assert not is_held(holder, "ida")
        with pytest.raises(NotGranted):
            holder.conversation("Pay eve.", token=chat.access_token)


@pytest.mark.parametrize("before", [0, 19_985, 19_993, 19_999, 20_000, 20_001, 45_000])
@pytest.mark.parametrize("filler", ["x", "x ", "\N{GRINNING FACE}\n"])
def test_splitting_makes_no_word_that_was_not_typed(before, filler):
    message = f"{(filler * before)[:before]} GB001122334455 {'y' * 20_001} thanks"
    pieces = pieces_of(message)
    assert max(map(len, pieces)) <= 20_000
    assert " ".join(pieces).split() == [word for word in message.split() if len(word) <= 20_000]


def test_a_saved_token_opens_only_unchanged_and_for_its_key_and_owner(server, assistant):
    def restored(client, text, owner):
        conversation = KeptConversation(client)
        conversation.restore(text, owner)
        return conversation.saved("1")

    (conversation := KeptConversation(assistant)).send()
    saved = conversation.saved("1")
    assert restored(assistant, saved, "1") == saved
    assert restored(assistant, saved, "2") is restored(server.client("bot"), saved, "1") is None
    for changed in (saved[:-1] + ("1" if saved[-1] == "0" else "0"), saved[:-2], "", "not hexadecimal"):
        assert restored(assistant, changed, "1") is None


def test_no_message_breaks_a_conversation(assistant, caplog):
    chat = assistant.conversation(f"Pay jon \0 kim\0lee \ud800 {'and so on ' * 100_000} and max.")
    chat.add(" ")
    chat.add("And ned.")
    assert [is_held(chat, it) for it in ("jon", "kim", "max", "ned")] == [False, True, False, False]

    for number in range(6):
        chat.add(" ".join(f"{number}-{word}" for word in range(15_000)))
    assert "A conversation is full" in caplog.text
    assert not is_held(chat, "jon")


def test_an_expired_conversation_is_opened_anew(server, assistant):
    old = assistant.conversation("Pay oli.", ttl_seconds=1)
    until_expired(old.access_token, server)
    with pytest.raises(Refused, match="expired"):
        old.add("And pam.")
    new = assistant.conversation("And pam.", token=old.access_token)
    assert [is_held(new, it) for it in ("oli", "pam")] == [True, False]


def test_a_conversation_opens_while_one_tool_is_halted(server, assistant):
    server.run("halt", "--tool", "pay", "--reason", "A drill.")
    try:
        chat = assistant.conversation("Pay quin.")
        with pytest.raises(Halted):
            chat.propose("pay", {"to": "quin"})
    finally:
        server.run("resume", "--tool", "pay")
    assert not is_held(chat, "quin")
