"""Masking sensitive values where other text repeats them: in a result, an error, a reason or a comment."""

import html
import json
import re
from bisect import bisect_left
from collections.abc import Iterable
from typing import Any
from urllib.parse import quote

from approvals.lifecycle.search_text import normalised

MASK = "•••••"
SHORTEST = 3
"""In letters and digits. A shorter value occurs everywhere by chance, so it is masked only at its own path."""

# An escaped separator is not a word. In scripts that are written without spaces, each letter is a word.
_WORD = re.compile(
    r"\\[nrt]|%[0-7][0-9A-F]|&(?:#\w+|amp|lt|gt|quot|apos|nbsp);|([^\W_\u0e00-\u1dff\u2e80-\ud7ff]+|[^\W_])"
)
_MAX_STEPS = 300_000


class ValueMasker:
    """Masks each run of whole words that has a value's letters and digits, whatever the case, accents and spacing.

    An agent controls both the values and the text, so the work is limited. Past the limit, all text is masked.
    """

    def __init__(self, values: Iterable[str]) -> None:
        self._steps_left = _MAX_STEPS
        spellings = {it for value in values for it in (value, quote(value), html.escape(value), json.dumps(value))}
        keys = {"".join(word for word, _, _ in self._words(it)) for it in spellings}
        self._keys = sorted(key for key in keys if len(key) >= SHORTEST or not key.isascii())

    def in_value(self, value: Any) -> Any:
        """A copy of any JSON value, with each repeat masked."""
        if isinstance(value, dict):
            return {self.in_text(name): self.in_value(item) for name, item in value.items()}
        if isinstance(value, list):
            return [self.in_value(item) for item in value]
        if isinstance(value, str):
            return self.in_text(value)
        is_number = value is not None and not isinstance(value, bool)
        return MASK if is_number and self.in_text(str(value)) != str(value) else value

    def in_text(self, text: str) -> str:
        if not text or (not self._keys and self._steps_left > 0):
            return text
        words, pieces, shown_from, first = self._words(text), [], 0, 0
        while first < len(words) and self._steps_left > 0:
            if (last := self._longest_from(words, first)) is not None:
                pieces += [text[shown_from : words[first][1]], MASK]
                shown_from, first = words[last][2], last
            first += 1
        return "".join([*pieces, text[shown_from:]]) if self._steps_left > 0 else MASK

    def _words(self, text: str) -> list[tuple[str, int, int]]:
        """Each normalised word, with its start and end in the text."""
        words = []
        for found in _WORD.finditer(text):
            self._steps_left -= 1
            if self._steps_left <= 0:
                break
            if word := found[1]:
                words.append((word.lower() if word.isascii() else normalised(word), *found.span()))
        return words

    def _longest_from(self, words: list[tuple[str, int, int]], first: int) -> int | None:
        """The index of the last word of the longest value that starts at word `first`."""
        joined, longest = "", None
        for last in range(first, len(words)):
            joined += words[last][0]
            index = bisect_left(self._keys, joined)
            if index == len(self._keys) or not self._keys[index].startswith(joined):
                break
            self._steps_left -= 1
            if self._keys[index] == joined:
                longest = last
        return longest
