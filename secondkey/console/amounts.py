"""Parsing an amount that a person typed or pasted, in any usual locale, without guessing."""

import re
import unicodedata
from decimal import Decimal

from django.utils.translation import gettext as _

from core import money

# From Unicode's CLDR: each currency's symbols in English and where it is used. A few everyday ones are added.
_SYMBOLS_BY_CODE = """
    AED د.إ.; AFN ؋; ALL Lekë; AMD ֏; AOA Kz; ARS $; AUD A$ AU$ $; AWG Afl.; AZN ₼; BAM КМ KM; BBD $; BDT ৳; BGN лв.;
    BHD د.ب. BD; BIF FBu; BMD $; BND $; BOB Bs; BRL R$; BSD $; BTN Nu.; BWP P; BYN Br; BZD $; CAD CA$ C$ $; CDF FC;
    CHF Fr.; CLP $; CNY CN¥ ¥ 元; COP $; CRC ₡; CUP $; CZK Kč; DJF Fdj; DKK kr.; DOP RD$ $; DZD د.ج. DA; EGP ج.م. E£;
    ERN Nfk; ETB ብር; EUR €; FJD $; FKP £; GBP £; GEL ₾; GHS GH₵; GIP £; GMD D; GNF FG; GTQ Q; GYD $; HKD HK$ $; HNL L;
    HTG G; HUF Ft; IDR Rp; ILS ₪; INR ₹ Rs.; IQD د.ع.; IRR ریال; ISK kr.; JMD $; JOD د.أ. JD; JPY JP¥ ¥ 円; KES Ksh;
    KGS сом; KHR ៛; KMF CF; KRW ₩ 원; KWD د.ك. KD; KYD $; KZT ₸; LAK ₭; LBP ل.ل.; LKR රු. Rs.; LRD $; LSL M; LYD د.ل.;
    MAD د.م.; MDL L; MGA Ar; MKD ден.; MMK K; MNT ₮; MOP MOP$; MRU أ.م.; MUR Rs; MVR ރ. Rf; MWK MK; MXN MX$ $; MYR RM;
    MZN MTn; NAD $; NGN ₦; NIO C$; NOK kr; NPR नेरू; NZD NZ$ $; OMR ر.ع.; PAB B/.; PEN S/; PGK K; PHP ₱; PKR Rs;
    PLN zł; PYG ₲ Gs.; QAR ر.ق.; RON lei; RUB ₽; RWF RF; SAR ر.س.; SBD $; SCR SR; SDG ج.س.; SEK kr; SGD S$ $; SHP £;
    SLE Le; SOS S; SRD $; SSP £; STN Db; SYP ل.س.; SZL E; THB ฿; TND د.ت. DT; TOP T$; TRY ₺ TL; TTD $; TWD NT$ $;
    TZS TSh; UAH ₴; UGX USh; USD US$ $US $; UYU $; UZS soʻm сўм; VES Bs.S; VND ₫; VUV VT; WST WS$; XAF FCFA;
    XCD EC$ $; XCG Cg.; XOF FCFA; XPF CFPF FCFP; YER ر.ي.; ZAR R; ZMW K
"""  # noqa: RUF001
_SYMBOLS = {code: symbols for code, *symbols in map(str.split, _SYMBOLS_BY_CODE.split(";"))}

_MAX_LENGTH = 80
# Browsers put direction marks around an amount in Arabic and Hebrew.
_PADDING = r"[\s\u061c\u200e\u200f]*"
_ARABIC_DECIMAL = "\u066b"
_NORMALISED_CHARACTERS = str.maketrans(
    {"\u2019": "'", "\u02bc": "'", "\u066c": "'", "\uff0c": ",", "\uff0e": "."}
    | {"\uff04": "$", "\uffe1": "£", "\uffe5": "¥", "\uffe6": "₩"}
)
_NUMBER = re.compile(
    rf"""(?P<whole> [0-9]+
          | [1-9][0-9]{{0,2}} (?P<group>[.,' ]) [0-9]{{3}} (?:(?P=group)[0-9]{{3}})*
          | [1-9][0-9]? (?P<lakh>,) (?:[0-9]{{2}},)+ [0-9]{{3}} )
        (?: (?P<point>[.,{_ARABIC_DECIMAL}]) (?P<fraction>[0-9]+) )?""",
    re.VERBOSE,
)
_AMBIGUOUS = re.compile(r"([1-9][0-9]{0,2})([.,])([0-9]{3})")


def read_amount(typed: str, currency: str) -> int:
    """In minor units. Raises `ValueError`, with what to type instead."""
    number, places = _extract_number(typed, currency), money.EXPONENTS[currency]
    if found := _AMBIGUOUS.fullmatch(number):
        # Also where a currency has two decimals: 12.345 may be a calculator's 15% of 82.30, not twelve thousand.
        if places:
            whole, point, rest = found.groups()
            raise ValueError(_ambiguity_message(whole, point, rest, currency))
        return money.parse_amount(found[1] + found[3], currency)
    found = _NUMBER.fullmatch(number)
    if not found or (found["point"] and found["point"] in (found["group"], found["lakh"])):
        example = money.major(1200 * 10**places + 10**places // 2, currency)
        text = _("“%(typed)s” is not an amount in %(currency)s. Type one such as %(example)s.")
        raise ValueError(text % {"typed": typed[:40], "currency": currency, "example": example})
    whole, fraction = re.sub("[^0-9]", "", found["whole"]), found["fraction"] or ""
    if len(fraction) == 4 and places == 3:
        fraction = fraction.removesuffix("0")  # The only clear way to write 1.255 of a currency with three decimals.
    return money.parse_amount(f"{whole}.{fraction}" if fraction else whole, currency)


def _extract_number(typed: str, currency: str) -> str:
    """Without the currency's own code or symbol, and in ASCII digits. Empty if there is anything else around it."""
    symbols = [
        re.escape(it.removesuffix(".")) + (r"\.?" if it.endswith(".") else "") for it in _SYMBOLS.get(currency, [])
    ]
    # After a number, a lone K or M is a thousand or a million to many readers.
    after = [it for it in symbols if not re.fullmatch("[A-Z]", it)]
    before_it, after_it = (f"(?:{_PADDING}(?:{'|'.join([currency, *it])})){{0,2}}{_PADDING}" for it in (symbols, after))
    pattern = rf"{before_it}(\d(?:.*\d)?){after_it}"
    found = len(typed) <= _MAX_LENGTH and re.fullmatch(pattern, typed.translate(_NORMALISED_CHARACTERS), re.IGNORECASE)
    # Digits of two scripts can be displayed out of order, and some look like a decimal point.
    if not found or len({ord(it) - int(it) for it in found[1] if it.isdecimal()}) > 1:
        return ""
    return "".join(" " if unicodedata.category(it) == "Zs" else str(unicodedata.decimal(it, it)) for it in found[1])


def _ambiguity_message(whole: str, point: str, rest: str, currency: str) -> str:
    places, small = money.EXPONENTS[currency], Decimal(f"{whole}.{rest}")
    decimals = rest.rstrip("0").ljust(2, "0") if len(rest.rstrip("0")) < 3 else rest + "0"
    values = {"typed": whole + point + rest, "currency": currency, "large": whole + rest, "places": places}
    if small != round(small, places):
        text = _(
            "%(typed)s could mean %(currency)s %(large)s, or %(whole)s and a fraction. "
            "Type %(large)s, or at most %(places)s decimals."
        )
        return text % (values | {"whole": f"{currency} {whole}"})
    text = _("%(typed)s could mean %(currency)s %(large)s or %(currency)s %(small)s. Type %(large)s or %(small)s.")
    return text % (values | {"small": whole + point + decimals})
