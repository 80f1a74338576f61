"""Reading an amount as people type it, whatever their locale."""

import re
import unicodedata

from approvals.lifecycle.search_text import amount_spelling

_SYMBOLS = re.escape("".join(it for it in map(chr, range(0x20D0)) if unicodedata.category(it) == "Sc"))
_SIGN = rf"(?:[a-z]{{0,3}}[{_SYMBOLS}]|kr\.?|rs\.?|zl|kc|ft|lei|円|元|원)"
_NUMBER = r"\d{1,3}(?: \d{3})+(?:[.,\u066b]\d{1,4})?|\d+(?:[.,'\u066b\u066c]\d+)*"
AMOUNT = re.compile(rf"(?:{_SIGN} ?)?(?P<number>{_NUMBER})(?: ?{_SIGN})?(?= |$)")
"""It matches normalised text."""

_MARKS = str.maketrans("\u066b\u066c", ".'")
_WHOLE = re.compile(r"\d+|[1-9]\d{0,2}(?:([., '])\d{2,3})*?([., '])\d{3}")


def pieces_for(number: str) -> list[str]:
    """The index text for each amount that this number could mean. `450` means any amount from 450 to 450.99."""
    number = "".join(str(unicodedata.decimal(it, it)) for it in number.translate(_MARKS))
    readings = [(number, "")]
    if (split := re.fullmatch(r"(.+)([.,])(\d{1,4})", number)) and split[2] not in split[1]:
        readings.append((split[1], split[3].ljust(2, "0")))
    amounts = [f"{re.sub(r'[^0-9]', '', whole)}.{fraction}" for whole, fraction in readings if _is_whole(whole)]
    if number.isdecimal():
        amounts.append(f"{number}\n")  # The argument as the agent sent it, which may be in minor units.
    return ["\n" + amount_spelling(it) for it in amounts]


def _is_whole(number: str) -> bool:
    found = _WHOLE.fullmatch(number)
    return found is not None and found[1] in (None, found[2])
