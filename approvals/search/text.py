"""Which text of an action is searchable. The index stores it, so a change here needs a migration that drops the index.

Ordinary text is stored in lower case. An action's id and its amount are written in capitals, each with letters of its
own, so that a search for `45` finds neither a digit pair of a random id nor the inside of 1,450.00.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import Any

from approvals.models import Action
from core.money import format_money, major
from policies.engine.proposals import fold

COLUMNS = ("tool", "subject", "run", "receipt", "amount", "currency", "headline", "arguments", "agent__name")
"""All that `searchable_text` reads."""
MOST_CHARACTERS = 2000
"""Of the headline and the arguments together."""

_ID_LETTERS = str.maketrans("0123456789abcdef", "KLMNOPQRSTUVWXYZ")
_AMOUNT_LETTERS = str.maketrans("0123456789", "ABCDEFGHIJ")
_ACCENTS_AND_INVISIBLES = re.compile("[\0\xad\u0300-\u036f\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0f\ufeff]")


def searchable_text(action: Action, reviewers: Iterable[str]) -> str:
    """A line for each value. The shortest arguments come first, so that a long text never pushes out an id."""
    lines = [id_spelling(action.pk.hex)]
    values = {*_leaves(action.headline), *_leaves(action.arguments)}
    if action.amount is not None and action.currency:
        amount = major(action.amount, action.currency)
        whole, _, fraction = format(amount, "f").partition(".")
        lines.append(amount_spelling(f"{whole}.{fraction}"))
        as_argument = {it for it in values if _is_plain_number(it) and Decimal(it) in (amount, action.amount)}
        lines += sorted(map(amount_spelling, as_argument))
        values -= {format_money(action.amount, action.currency), *as_argument}
    names = [action.agent.name, action.tool, *reviewers, action.subject, action.run, action.receipt, action.currency]
    lines += map(normalised, filter(None, names))
    room = MOST_CHARACTERS
    for value in sorted(values, key=lambda it: (len(it), it)):
        if room <= 0:
            break
        lines.append(normalised(value[:room])[:room])
        room -= len(lines[-1]) + 1
    return whole_line("\n".join(dict.fromkeys(filter(None, lines))))


def normalised(text: str) -> str:
    """Without case, accents or invisible marks, and with single spaces."""
    if not text.isascii():
        text = unicodedata.normalize("NFD", fold(text)).replace("\u0131", "i")
    return " ".join(unicodedata.normalize("NFC", _ACCENTS_AND_INVISIBLES.sub("", text)).lower().split())


def whole_line(text: str) -> str:
    return f"\n{text}\n"


def id_spelling(digits: str) -> str:
    return digits.translate(_ID_LETTERS)


def amount_spelling(number: str) -> str:
    return number.translate(_AMOUNT_LETTERS)


def _is_plain_number(text: str) -> bool:
    return re.fullmatch(r"[0-9]{1,30}(\.[0-9]{1,30})?", text) is not None


def _leaves(value: Any) -> Iterator[str]:
    unseen = [value]
    while unseen:
        value = unseen.pop()
        if isinstance(value, dict | list):
            unseen += value.values() if isinstance(value, dict) else value
        elif value is not None and not isinstance(value, bool):
            yield str(value)
