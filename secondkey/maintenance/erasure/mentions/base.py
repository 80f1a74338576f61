"""What the kinds of mention share: finding spans that may match, and the reasons why a match is uncertain."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum

import regex
from django.utils.translation import gettext, gettext_noop

_AROUND = 48
_UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Line_Break=SA}]"
"""Scripts in which a word may touch the next."""
UNSPACED = regex.compile(_UNSPACED)
_IN_A_WORD = regex.compile(rf"(?V1)[[\p{{L}}\p{{N}}\p{{M}}]--{_UNSPACED}]")
_JOINED_BEFORE = regex.compile(r"(?r)(?:[^\W_](?:[-_]+|[.@'])|_)\Z")
_JOINED_AFTER = regex.compile(r"(?:[-_]+|[.@])[^\W_]|\+[\w.+-]*@")


class Uncertainty(Enum):
    """Why something is only a near match."""

    NONE = ""
    CASE = gettext_noop("It is in another letter case.")
    SPELLING = gettext_noop("It is spelt differently.")
    SHORT = gettext_noop("A short number can mean anything.")
    WORD = gettext_noop("It may be an ordinary word.")
    AMOUNT = gettext_noop("It may be an amount.")
    LONGER = gettext_noop("It may be part of a longer value.")
    LONGER_NAME = gettext_noop("It may be part of a longer name.")
    KIND = gettext_noop("There it is the id of another kind of subject.")
    SHARED_RUN = gettext_noop("The run may also be about others. Once the person is erased, nothing leads to it.")

    def __bool__(self) -> bool:
        return self is not Uncertainty.NONE

    def __str__(self) -> str:
        return gettext(self.value) if self else ""


@dataclass(frozen=True)
class JsonScalar:
    """One string, number or key of a JSON value."""

    text: str
    key: str = ""
    """The key under which it is stored."""
    is_key: bool = False
    is_number: bool = False


@dataclass(frozen=True)
class TextSpan:
    """A piece of text that may be a mention, with the text around it."""

    scalar: JsonScalar
    before: str
    found: str
    after: str

    @property
    def is_whole_value(self) -> bool:
        """Also true for a whole string inside JSON that is stored as text."""
        is_quoted = self.before.endswith('"') and self.after.startswith('"') and not self.after.startswith('":')
        return is_quoted or not (self.before or self.after or self.scalar.is_key)

    @property
    def is_inside_a_word(self) -> bool:
        return self._touches(_IN_A_WORD)

    @property
    def is_joined(self) -> bool:
        """As `c-1` is in `c-1-b`, `c-1.5`, `c-1/2` or `c-1@example.com`."""
        edges = (self.before[-2:] + self.found[0], self.found[-1] + self.after[:2])
        return bool(
            _JOINED_BEFORE.search(self.before)
            or _JOINED_AFTER.match(self.after)
            or any(regex.fullmatch(r"\d[/:]\d", it) for it in edges)
            or self._touches(UNSPACED)
        )

    def _touches(self, letter: regex.Pattern[str]) -> bool:
        edges = ((self.before[-1:], self.found[0]), (self.found[-1], self.after[:1]))
        return any(letter.match(left) and letter.match(right) for left, right in edges)


class Mention(ABC):
    def __init__(self, typed: str, pattern: str) -> None:
        """The pattern runs on the output of `plain`. It may match too much, since each span is then checked."""
        self.typed, self._pattern = typed, regex.compile(pattern)

    def spans(self, scalar: JsonScalar, text: str, plain_text: str) -> Iterator[TextSpan]:
        for match in self._pattern.finditer(plain_text, overlapped=True):
            start, end = match.span()
            span = TextSpan(scalar, text[max(0, start - _AROUND) : start], text[start:end], text[end : end + _AROUND])
            if not span.is_inside_a_word:
                yield span

    @abstractmethod
    def uncertainty(self, span: TextSpan) -> Uncertainty | None:
        """How certain the span is, or None if it is clearly not a match."""
