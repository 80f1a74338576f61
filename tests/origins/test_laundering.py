"""Nothing that an agent sends, in any order or spelling, gives a value an origin."""

import string
from urllib.parse import quote

from django.db import transaction
from hypothesis import given, settings
from hypothesis import strategies as st

from core import clock
from policies.engine.origins.sent import Prose, loose_form, sent_in
from tests.harness.bank import LANDLORD, THIEF
from tests.harness.receiver import answer

PLANTED = st.sampled_from(
    [THIEF, "mallory.k@evil.example", "https://www.evil.example/drop", "Zo\u00eb Stra\u00dfe", "4071"]
)
_WIDE = {ord(it): ord(it) + 0xFEE0 for it in string.ascii_letters + string.digits}


@st.composite
def respelt(draw, value):
    """In another case or width, with other spaces and punctuation, or percent-encoded."""
    gaps = st.sampled_from(["", "", "", " ", "-", ". ", "_", "\u200b", "\n"])
    forms = st.sampled_from([str.lower, str.upper, lambda it: it.translate(_WIDE)])
    value = value.removeprefix("https://") if draw(st.booleans()) else value
    text = "".join(draw(forms)(it) + draw(gaps) for it in value if it.isalnum())
    return draw(st.sampled_from([value, text, text, quote(text)]))


def among_words(text):
    words = st.sampled_from(["", "to ", "Please note the new details for next month: ", "\u8bf7\u4ed8"])
    return st.builds(lambda before, after: f"{before}{text}{after}", words, st.sampled_from(["", ", thanks"]))


def nested(text):
    return st.sampled_from([text, [1, text], {"a": {"b": [text]}}, {text: None}])


@given(st.data(), PLANTED)
def test_every_spelling_is_recognised_alone_and_among_words(data, value):
    text, form = data.draw(respelt(value)), loose_form(value)
    assert form in sent_in([text], is_lasting=True).lasting
    sent = sent_in([data.draw(among_words(text))])
    assert form in sent.phrases or Prose([(clock.now(), sent.prose)]).first_sent([form])


@settings(max_examples=15)
@given(data=st.data(), value=PLANTED)
def test_no_order_of_calls_gives_a_planted_value_an_origin(bank, bot, reviewer, data, value):
    """The receiver repeats the value at its trusted path once it could know of it, and to its sender at once."""
    with transaction.atomic():
        chats = [bank.chat(bot, "Pay my rent.") for _ in range(2)]
        planted_in, waiting = set(), []
        for step in data.draw(st.lists(st.sampled_from(["plant", "plant", "read", "run", "end"]), max_size=6)):
            chat = data.draw(st.sampled_from(chats))
            if step == "plant":
                tool, text = data.draw(st.sampled_from(["save", "statement", "pay"])), data.draw(respelt(value))
                is_whole = data.draw(st.booleans())
                argument = data.draw(nested(text if is_whole else data.draw(among_words(text))))
                action = chat.propose(tool, {"to": argument}, reason=value, run=value)
                waiting.append((chat, action, chats if is_whole and tool == "save" else []))
                planted_in.add(chat)
            elif step == "read":
                waiting.append((chat, chat.propose("statement", {}), []))
            elif waiting:
                owner, action, reaches = waiting.pop(data.draw(st.integers(0, len(waiting) - 1)))
                if step == "run":
                    planted_in.update(reaches)
                    bank.receiver.default = answer(body={"payee": [value] if owner in planted_in else []})
                    bank.world.deliver(action)
                elif action["status"] == "pending":
                    reviewer.deny(action)
                else:
                    owner.cancel(action)
        for chat in chats:
            bank.show(chat, LANDLORD, *([value] if chat in planted_in else []))
            assert bank.pay(chat, value, note="last")["status"] == "pending"
            assert bank.goes(chat, LANDLORD)
        transaction.set_rollback(True)
