from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import money
from secondkey.console.amounts import read_amount

pytestmark = pytest.mark.embedded

READ = {
    ("BRL", "1200.50"): [
        *("1200.50", "1200,50", "1200,5", "01200.5", "1.200,50", "1,200.50", "1 200,50", "1 200.50", " 1200.50\t"),
        *("1\u00a0200,50", "1\u202f200,50", "1\u2009200,50", "1'200.50", "1\u2019200.50", "1'200,50"),
        *("R$\u00a01.200,50", "r$1200,5", "BRL 1,200.50", "1.200,50 brl", "BRL R$ 1.200,50"),
        *("\u200f\u0661\u066c\u0662\u0660\u0660\u066b\u0665\u0660\u00a0BRL", "\u200f1,200.50\u00a0\u200fBRL"),
    ],
    ("USD", "1200"): ["1200", "1 200", "1'200", "1,200.00", "1.200,00", "$1200", "US$ 1200", "1200 $US", "$1200 USD"],
    ("USD", "1.20"): ["1.20", "1,20", "1,2"],
    ("USD", "1200000"): ["1,200,000", "1.200.000", "1 200 000", "12,00,000"],
    ("INR", "120000.50"): ["1,20,000.50", "₹1,20,000.5", "Rs.120000.50", "१,२०,०००.५०"],  # noqa: RUF001
    ("EUR", "0.05"): ["0,05 €", "€0.05"],
    ("SEK", "12"): ["12 kr"],
    ("JPY", "1200"): ["1200", "1,200", "1.200", "1 200", "¥1,200", "1.200 JPY", "\uffe5\uff11\uff0c\uff12\uff10\uff10"],
    ("KWD", "1200.500"): ["1,200.500", "1.200,500", "1 200,500", "1200.500", "1200,500", "KD 1200.5"],
    ("KWD", "0.255"): ["0.255", "0,255"],
    ("KWD", "1.255"): ["1.2550", "1,2550", "\u0661\u066b\u0662\u0665\u0665"],
    ("CLF", "1.2005"): ["1.2005", "1,2005"],
}
REFUSED = {
    ("USD", "is not an amount in USD"): [
        *("", "forty", "-5", "(5)", "5-", "+5", "1e3", "5K", "5%", "5.", ".5", "$.50", "1²", "9" * 100, "5 $ 5"),
        *("1,200,50", "1.200.50", "1,20.50", "12 00", "1  200", "1,2000.50", "0,200.50", "1.200 000", "1,200.000,5"),
        *("1,20,000,50", "1.20.000", "1 200.50 3", "1\n200", "1\u200b200", "1\u200f200", "\u202e12", "1\u0660"),
        *("€5", "5 EUR", "R$ 5", "CA$5"),
    ],
    ("MMK", "is not an amount"): ["5K"],
    ("USD", "more decimals"): ["0.500", "1234,567", "1,200.505", "1.2000"],
    ("JPY", "more decimals"): ["150.00", "1,5", "0.500", "1,200.000"],
    ("KWD", "more decimals"): ["1.2555", "1.25500"],
    ("USD", "above zero"): ["0", "0,00"],
    ("USD", "too large"): ["9" * 20],
}


@pytest.mark.parametrize(("currency", "amount"), READ)
def test_an_amount_is_read_in_any_usual_spelling(currency, amount):
    read = {typed: money.major(read_amount(typed, currency), currency) for typed in READ[currency, amount]}
    assert read == dict.fromkeys(read, Decimal(amount))


@pytest.mark.parametrize(("currency", "cause"), REFUSED)
def test_anything_else_is_refused(currency, cause):
    for typed in REFUSED[currency, cause]:
        with pytest.raises(ValueError, match=cause):
            read_amount(typed, currency)


@pytest.mark.parametrize(
    ("typed", "currency", "said"),
    [
        ("1.200", "USD", "1.200 could mean USD 1200 or USD 1.20. Type 1200 or 1.20."),
        ("R$ 1,200", "BRL", "1,200 could mean BRL 1200 or BRL 1,20. Type 1200 or 1,20."),
        ("12.345", "USD", "12.345 could mean USD 12345, or USD 12 and a fraction. Type 12345, or at most 2 decimals."),
        ("1.200", "KWD", "1.200 could mean KWD 1200 or KWD 1.20. Type 1200 or 1.20."),
        ("1,255", "KWD", "1,255 could mean KWD 1255 or KWD 1,2550. Type 1255 or 1,2550."),
    ],
)
def test_an_ambiguous_amount_is_refused_with_its_two_readings(typed, currency, said):
    with pytest.raises(ValueError, match="could mean") as refusal:
        read_amount(typed, currency)
    assert str(refusal.value) == said


@given(
    amount=st.integers(1, 10**7) | st.integers(1, money.MAX_MINOR),
    currency=st.sampled_from(["JPY", "USD", "KWD", "CLF"]),
    marks=st.sampled_from([",.", ".,", " ,", "\u202f,", "'."]),
)
def test_an_amount_as_a_card_spells_it_is_never_misread(amount, currency, marks):
    typed = money.format_money(amount, currency).translate(str.maketrans(",.", marks))
    if currency == "KWD" and 1000 <= amount < 1_000_000:
        with pytest.raises(ValueError, match="could mean"):
            read_amount(typed, currency)
    else:
        assert read_amount(typed, currency) == amount
