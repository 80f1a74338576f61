"""Finding a value in texts, however it is written, and quoting the passage around it."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import accumulate, pairwise

from policies.engine.origins.addresses import spellings
from policies.engine.origins.sent import loose_form, words_of

Span = tuple[int, int]
Parts = list[str]
"""A text in pieces, of which every second one is highlighted."""

_SHORTEST_LOOSE = 10
"""In letters and digits. A shorter value occurs by chance inside other words, dates and amounts."""
_MOST_MARKS = 8
"""In a short value. Finding a row of marks in any case or spacing costs its length times the text's."""
_BEFORE, _AFTER = 170, 110
_LONGEST_WORD = 30


class Texts:
    """They are searched as one, so that many small ones cost no more than a large one."""

    def __init__(self, texts: Sequence[str]) -> None:
        self._texts = texts

    @cached_property
    def _written(self) -> tuple[str, list[int]]:
        return _joined(self._texts)

    @cached_property
    def _loose(self) -> tuple[str, list[int]]:
        return _joined([*map(_letters, self._texts)])

    def first_with(self, value: str) -> int | None:
        """The index of the first text that holds it, with or without its scheme, and in any case or spacing."""
        if len(form := loose_form(value)) >= _SHORTEST_LOOSE:
            letters, ends = self._loose
            start = letters.find(form)
        else:
            text, ends = self._written
            start = found.start() if (found := _as_word(value).search(text)) else -1
        return bisect_right(ends, start) if start >= 0 else None


def span_of(value: str, text: str) -> Span | None:
    """Where `Texts` finds it."""
    if len(form := loose_form(value)) < _SHORTEST_LOOSE:
        return found.span() if (found := _as_word(value).search(text)) else None
    for spelling in sorted(spellings(value), key=len, reverse=True):
        if (start := text.find(spelling)) >= 0:
            return start, start + len(spelling)
    if (start := _letters(text).find(form)) < 0:
        return None
    ends = list(accumulate(map(_width, text)))
    return bisect_right(ends, start), bisect_right(ends, start + len(form) - 1) + 1


def _joined(texts: Sequence[str]) -> tuple[str, list[int]]:
    return "\0".join(texts), list(accumulate(len(text) + 1 for text in texts))


def _letters(text: str) -> str:
    return "".join(words_of(text))


@lru_cache(maxsize=20_000)
def _width(character: str) -> int:
    return len(_letters(character))


def _as_word(value: str) -> re.Pattern[str]:
    if min(map(len, spellings(value))) > len(loose_form(value)) + _MOST_MARKS:
        return re.compile(re.escape(value))
    written = (r"\s*".join(map(re.escape, it.split())) for it in spellings(value))
    edge = "[0-9A-Za-z]"
    return re.compile(rf"(?<!{edge})(?<![0-9][-.,:/])(?:{'|'.join(written)})(?!{edge}|[-.,:/][0-9])", re.IGNORECASE)


def in_parts(text: str, spans: Iterable[Span]) -> Parts:
    """Spans that touch become one."""
    cuts: list[int] = []
    for start, end in sorted(spans):
        if cuts and start <= cuts[-1]:
            cuts[-1] = max(end, cuts[-1])
        else:
            cuts += [start, end]
    return [text[start:end] for start, end in pairwise([0, *cuts, len(text)])]


def passage_around(text: str, span: Span) -> Parts:
    """On one line, so that padding cannot push the words around it out of sight."""
    before, found, after = (re.sub(r"\s+", " ", part) for part in in_parts(text, [span]))
    if len(before) > _BEFORE:
        before = "…" + re.sub(rf"^\S{{0,{_LONGEST_WORD}}} ", "", before[-_BEFORE:])
    if len(after) > _AFTER:
        after = re.sub(rf" \S{{0,{_LONGEST_WORD}}}$", "", after[:_AFTER]) + "…"
    return [before.lstrip(), found, after.rstrip()]
