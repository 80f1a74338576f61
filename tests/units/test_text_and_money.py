import base64
import html
import json
from datetime import timedelta
from urllib.parse import quote, quote_plus

import pytest
from hypothesis import given
from hypothesis import strategies as st

from connectors.scrubber import Scrubber
from core import money
from core.durations import format_duration, parse_duration
from core.text import visible

pytestmark = pytest.mark.embedded


@given(amount=st.integers(1, money.MAX_MINOR), currency=st.sampled_from(["USD", "JPY", "KWD", "CLF"]))
def test_an_amount_survives_being_written_in_major_units(amount, currency):
    assert money.parse_amount(str(money.major(amount, currency)), currency) == amount


@pytest.mark.parametrize(
    "text", ["", "1e3", "+1", " 1", "1.", ".5", "1,5", "\u0661", "0.00", "-1", "1.005", "NaN", "9" * 20]
)
def test_an_unclear_amount_is_refused(text):
    with pytest.raises(ValueError, match=r"amount|decimals"):
        money.parse_amount(text, "USD")


@given(seconds=st.integers(0, 10**8))
def test_a_duration_survives_being_written(seconds):
    assert parse_duration(format_duration(timedelta(seconds=seconds))).total_seconds() == seconds


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("São João, 東京, שלום", "São João, 東京, שלום"),
        ("a\u200bb\u202ec\x1b[2J", "a⟨U+200B⟩b⟨U+202E⟩c⟨U+001B⟩[2J"),
        (" a\tb\nc ", "⟨1 space⟩a⟨tab⟩b⟨line break⟩c⟨1 space⟩"),
        ("a" + " \n" * 20 + "b", "a⟨20 line breaks, 20 spaces⟩b"),
        ("a\u3164\u2800\U000e0041", "a⟨U+3164⟩⟨U+2800⟩⟨U+E0041⟩"),
        ("e" + "\u0301" * 4, "e" + "\u0301" * 3 + "⟨U+0301⟩"),
    ],
)
def test_what_cannot_be_seen_is_spelt_out(text, shown):
    assert visible(text) == shown


ENCODINGS = [
    str,
    quote,
    quote_plus,
    html.escape,
    lambda secret: quote(quote(secret, safe="")),
    lambda secret: json.dumps(secret)[1:-1].replace("/", "\\/"),
    lambda secret: secret.encode().hex(),
    lambda secret: quote(base64.b64encode(secret.encode()), safe=""),
    lambda secret: base64.urlsafe_b64encode(secret.encode()).decode(),
]
SECRETS = st.text(st.characters(min_codepoint=0x21, max_codepoint=0x7E), min_size=12, max_size=30)


@given(secret=SECRETS, before=st.binary(max_size=5), after=st.binary(max_size=5))
def test_the_scrubber_knows_a_secret_in_every_usual_encoding(secret, before, after):
    scrubber = Scrubber()
    scrubber.learn(secret)
    for encode in ENCODINGS:
        assert scrubber.text(f"« {encode(secret)} »").replace("amp;", "").replace("25", "") == "« [redacted] »"
    assert "[redacted]" in scrubber.text(base64.b64encode(before + secret.encode() + after).decode())


def test_the_scrubber_knows_a_secret_that_comes_back_as_a_number():
    scrubber = Scrubber()
    scrubber.learn("4815162342")
    assert scrubber.value({"pin": 4815162342, "n": 4, "ok": True}) == {"pin": "[redacted]", "n": 4, "ok": True}
