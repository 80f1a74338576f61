"""Money as an integer of ISO 4217 minor units."""

import re
from decimal import Decimal

MAX_MINOR = 2**53 - 1

# Stored amounts depend on these exponents, so they are fixed here and not read from locale data, whose digits
# follow cash usage and change between releases. A code is never removed.
_CODES_BY_EXPONENT = {
    0: "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF",
    2: """AED AFN ALL AMD ANG AOA ARS AUD AWG AZN BAM BBD BDT BGN BMD BND BOB BOV BRL BSD BTN BWP BYN BZD CAD CDF
        CHE CHF CHW CNY COP COU CRC CUP CVE CZK DKK DOP DZD EGP ERN ETB EUR FJD FKP GBP GEL GHS GIP GMD GTQ GYD HKD
        HNL HTG HUF IDR ILS INR IRR JMD KES KGS KHR KPW KYD KZT LAK LBP LKR LRD LSL MAD MDL MGA MKD MMK MNT MOP MRU
        MUR MVR MWK MXN MXV MYR MZN NAD NGN NIO NOK NPR NZD PAB PEN PGK PHP PKR PLN QAR RON RSD RUB SAR SBD SCR SDG
        SEK SGD SHP SLE SOS SRD SSP STN SVC SYP SZL THB TJS TMT TOP TRY TTD TWD TZS UAH USD USN UYU UZS VED VES WST
        XCD XCG YER ZAR ZMW ZWG""",
    3: "BHD IQD JOD KWD LYD OMR TND",
    4: "CLF UYW",
}
EXPONENTS = {code: exponent for exponent, codes in _CODES_BY_EXPONENT.items() for code in codes.split()}

_PLAIN_DECIMAL = re.compile(r"([0-9]{1,30})(?:\.([0-9]{1,30}))?")


def currency_code(text: str) -> str:
    code = text.strip().upper()
    if not text.isascii() or code not in EXPONENTS:
        raise ValueError(f"{text[:20]!r} is not an ISO 4217 currency code, such as USD.")
    return code


def parse_amount(text: str, currency: str, *, minor: bool = False) -> int:
    """Read a plain decimal above zero, exactly, into minor units.

    Surplus decimals are refused even when they are zeros: `1.000` is a thousand in much of the world.
    """
    match = _PLAIN_DECIMAL.fullmatch(text.removeprefix("-"))
    if not match:
        raise ValueError(
            f"{text[:40]!r} is not a plain amount. Use digits and a decimal point, with no grouping: 1000.00."
        )
    whole, fraction = match[1], match[2] or ""
    places = 0 if minor else EXPONENTS[currency]
    if len(fraction) > places:
        if minor:
            raise ValueError(f"{text} is not a whole number of minor units.")
        raise ValueError(f"{text} has more decimals than {currency}, which has {places}.")
    amount = int(whole + fraction.ljust(places, "0"))
    if amount == 0 or text.startswith("-"):
        raise ValueError("An amount must be above zero.")
    if amount > MAX_MINOR:
        raise ValueError("This amount is too large to be handled exactly.")
    return amount


def major(amount: int, currency: str) -> Decimal:
    return Decimal(amount).scaleb(-EXPONENTS[currency])


def format_money(amount: int, currency: str) -> str:
    """Such as `BRL 1,998.00`. The code is spelt out because many currencies share a symbol."""
    return f"{currency} {major(amount, currency):,}"
