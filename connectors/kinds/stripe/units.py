"""Stripe counts some currencies in other units than ISO 4217 does."""

from core.money import EXPONENTS, format_money

_WHOLE_UNITS = "BIF CLP DJF GNF JPY KMF KRW MGA PYG RWF VND VUV XAF XOF XPF"
_THOUSANDTHS = "BHD JOD KWD OMR TND"
# UGX is left out: Stripe's documents give it both in whole units and in hundredths.
_EXPONENTS = (
    {code: 2 for code, exponent in EXPONENTS.items() if exponent == 2}
    | {"ISK": 2}
    | dict.fromkeys(_WHOLE_UNITS.split(), 0)
    | dict.fromkeys(_THOUSANDTHS.split(), 3)
)


def to_stripe(amount: int, currency: str) -> int:
    """Raises `ValueError` rather than round."""
    exponent = _exponent(currency)
    step = 10 if exponent == 3 else 10 ** max(EXPONENTS[currency] - exponent, 0)
    if amount % step:
        raise ValueError(f"Stripe takes only multiples of {format_money(step, currency)}.")
    return int(amount * 10**exponent // 10 ** EXPONENTS[currency])


def from_stripe(amount: object, currency: str) -> int:
    """Raises `ValueError` rather than round."""
    exponent = _exponent(currency)
    if type(amount) is not int or amount * 10 ** EXPONENTS[currency] % 10**exponent:
        raise ValueError(f"This is not an exact amount of {currency}.")
    return int(amount * 10 ** EXPONENTS[currency] // 10**exponent)


def _exponent(currency: str) -> int:
    if currency not in _EXPONENTS:
        raise ValueError(f"Stripe's unit for {currency} is not certain, so refund this in Stripe's dashboard.")
    return _EXPONENTS[currency]
