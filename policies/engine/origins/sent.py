"""What an agent has sent, in a form that ignores case, accents, spaces and punctuation.

A receiver may repeat any of it at a trusted path, and that must give no origin. Stored rows depend on these forms.
"""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from itertools import accumulate, combinations
from urllib.parse import unquote

from policies.engine.spellings import PLAIN_LETTERS

MAX_PROSE = 2_000_000
"""A context that has sent more, by `prose_size`, gains no further value from a record."""

_SHORT_WORDS, _MOST_SHORT_VALUES = 6, 50
_BETWEEN_TEXTS = " | "
_LEAD, _LONGEST_LEAD = re.compile(r"(?:https?|mailto)?(?:www)?0*"), 30
"""What a receiver may add or drop: a scheme, `www` and leading zeros."""
_SEARCH_BUDGET, _COST_OF_OCCURRENCE = 100_000_000, 2000
_MOST_CACHED, _LONGEST_EXPANSION = 20_000, 4


class _Folding(dict[int, str]):
    """For `str.translate`. Normalising each character alone takes linear time, and a whole text may not."""

    def __missing__(self, code: int) -> str:
        parts = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", chr(code)).casefold())
        folded = "".join(map(_folded, parts[:_LONGEST_EXPANSION].translate(PLAIN_LETTERS)))
        if len(self) < _MOST_CACHED:
            self[code] = folded
        return folded


def _folded(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Lo":  # Such scripts may put no space between words, so each letter counts as one.
        return f" {character} "
    if category in ("Ll", "Lu", "Lt", "Nd", "Nl", "No"):
        return str(unicodedata.digit(character, character))
    return "" if category.startswith("M") else " "


_FOLDING = _Folding()


def words_of(text: str) -> list[str]:
    return text.translate(_FOLDING).split()


def loose_form(value: str) -> str:
    """Empty for a value with no letter or digit."""
    return _joined(words_of(value))


def _joined(words: Sequence[str]) -> str:
    joined = "".join(words[1:] if words[1:] and words[0] == "http" else words)  # What follows may start with an s.
    return _LEAD.sub("", joined, count=1) or joined[-1:]


@dataclass
class Sent:
    """Of one action."""

    lasting: set[str] = field(default_factory=set)
    """The loose forms of the whole arguments of a write that no person reviews. They count in every context."""
    phrases: set[str] = field(default_factory=set)
    """The loose form of each run of words in a short value."""
    prose: str = ""
    """The words of longer values, which have too many runs to list."""
    vouched: Sequence[str] = ()
    """Values that had an origin from its own facts, in case its texts name them too."""


def sent_in(values: Iterable[str], *, is_lasting: bool = False) -> Sent:
    sent, long = Sent(), []
    decoded = dict.fromkeys(it for value in values for it in (value, unquote(value)))
    for number, words in enumerate(filter(None, map(words_of, decoded))):
        (sent.lasting if is_lasting else sent.phrases).add(_joined(words))
        if len(words) <= _SHORT_WORDS and number < _MOST_SHORT_VALUES:
            sent.phrases.update(_joined(words[start:end]) for start, end in combinations(range(len(words) + 1), 2))
        elif len(words) > 1:
            long.append(" ".join(words))
    return Sent(sent.lasting, sent.phrases - sent.lasting, _BETWEEN_TEXTS.join(long))


def prose_size(prose: str) -> int:
    return len(prose) + 100


class Prose:
    """The long texts that a context has sent, oldest first."""

    def __init__(self, texts: Sequence[tuple[datetime, str]]) -> None:
        self._times, self._texts = [at for at, _ in texts], [text + _BETWEEN_TEXTS for _, text in texts]
        letters = [text.replace(" ", "") for text in self._texts]
        self._letters, self._ends = "".join(letters), list(accumulate(map(len, letters)))

    @cached_property
    def _word_bounds(self) -> set[int]:
        return {0, *accumulate(map(len, "".join(self._texts).split()))}

    def first_sent(self, forms: Collection[str]) -> dict[str, datetime]:
        """When each first came as whole words. Once the search has cost too much, the rest count as sent."""
        found, budget = {}, _SEARCH_BUDGET
        for form in forms if self._texts else ():
            budget -= len(self._letters)
            start = self._letters.find(form) if budget > 0 else 0
            while start >= 0 and budget > 0 and not self._is_whole(start, start + len(form)):
                budget -= _COST_OF_OCCURRENCE + len(form)
                start = self._letters.find(form, start + 1)
            if start >= 0:
                found[form] = self._times[bisect_right(self._ends, start)]
        return found

    def _is_whole(self, start: int, end: int) -> bool:
        starts = (it for it in range(start - _LONGEST_LEAD, start + 1) if it in self._word_bounds)
        return end in self._word_bounds and any(_LEAD.fullmatch(self._letters, it, start) for it in starts)
