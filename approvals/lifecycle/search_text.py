"""Which text of an action is searchable. The index stores it, so a change here needs a migration that drops the index.

Ordinary text is stored in lower case. An action's id and its amount are written in capitals, each with letters of its
own, so that a search for `45` finds neither a digit pair of a random id nor the inside of 1,450.00.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from decimal import Decimal
from itertools import chain, filterfalse
from typing import Any

from approvals.models import Action
from core.money import format_money, major
from policies.engine.proposals import fold

COLUMNS = ("tool", "subject", "run", "receipt", "amount", "currency", "headline", "arguments", "agent__name")
"""All that `searchable_text` reads."""
ROOM_FOR_VALUES, ROOM_FOR_WORDS = 2000, 6000
"""In characters, for the headline and the arguments together: values that are kept whole, and the words of the rest."""

_ID_LETTERS = str.maketrans("0123456789abcdef", "KLMNOPQRSTUVWXYZ")
_AMOUNT_LETTERS = str.maketrans("0123456789", "ABCDEFGHIJ")
_LONGEST_WORD, _LIKE_AN_ID = 500, re.compile(r"[\d@]")
# Letters that Unicode does not split into a base and an accent, and what phones and word processors put for ' and -.
_PLAIN = str.maketrans("\u0131øłđħ\u2018\u2019\u02bc\u2010\u2012\u2013\u2212", "ioldh'''----")
_ACCENTS_AND_INVISIBLES = re.compile("[\0\xad\u0300-\u036f\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0f\ufeff]")


def searchable_text(action: Action, reviewers: Iterable[str]) -> str:
    """A line for each value."""
    lines = [id_spelling(action.pk.hex)]
    values = {*_leaves(action.headline), *_leaves(action.arguments)}
    if action.amount is not None and action.currency:
        amount = major(action.amount, action.currency)
        whole, _, fraction = format(amount, "f").partition(".")
        lines.append(amount_spelling(f"{whole}.{fraction}"))
        as_argument = {it for it in values if _is_plain_number(it) and Decimal(it) in (amount, action.amount)}
        lines += sorted(map(amount_spelling, as_argument))
        values -= {format_money(action.amount, action.currency), *as_argument}
    names = [action.agent.name, action.tool, action.subject, action.run, action.receipt, action.currency]
    lines += map(normalised, filter(None, names))
    lines += _shortened(values)
    return with_reviewers("\n".join(lines), reviewers)


def with_reviewers(text: str, reviewers: Iterable[str]) -> str:
    """Their names come last, so that a review adds one without reading the action."""
    lines = [*text.split("\n"), *map(normalised, reviewers)]
    return whole_line("\n".join(dict.fromkeys(filter(None, lines))))


def _shortened(values: Iterable[str]) -> list[str]:
    """The shortest values, then each word of the others once. Ids come first, so that no long text pushes one out."""
    ordered = sorted(sorted(values), key=len)
    lines = list(_fitting(ordered, ROOM_FOR_VALUES))
    pieces = (
        word[at : at + _LONGEST_WORD]
        for word in dict.fromkeys(" ".join(ordered[len(lines) :]).split())
        for at in range(0, len(word), _LONGEST_WORD)
    )
    words = sorted(dict.fromkeys(pieces), key=len)
    ids_first = chain(filter(_LIKE_AN_ID.search, words), filterfalse(_LIKE_AN_ID.search, words))
    return [*lines, *_fitting(ids_first, ROOM_FOR_WORDS)]


def _fitting(texts: Iterable[str], room: int) -> Iterator[str]:
    """Normalising can lengthen a text or empty it, so each takes the room of its longer form."""
    for text in texts:
        if len(text) >= room or len(line := normalised(text)) >= room:
            return
        room -= max(len(text), len(line)) + 1
        yield line


def normalised(text: str) -> str:
    """Without case, accents or invisible marks, and with single spaces."""
    if not text.isascii():
        text = unicodedata.normalize("NFD", fold(text)).translate(_PLAIN)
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
