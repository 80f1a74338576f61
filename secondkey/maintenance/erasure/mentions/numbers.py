"""Document, account and telephone numbers."""

from itertools import accumulate

import regex

from secondkey.maintenance.erasure.mentions.base import Mention, TextSpan, Uncertainty
from secondkey.maintenance.erasure.mentions.spellings import plain

_SHORTEST_CERTAIN = 9
"""In digits. Eight can be a date, or an amount in cents."""
_GAP = r"[ ./()+-]{0,3}"
# No country code is a prefix of another, so the first digits decide its length.
_COUNTRY = r"(?:[17]|2[07]|3[0-469]|4[013-9]|5[1-8]|6[0-6]|8[1246]|9[0-58]|[2-9][0-9]{2})"
_ABROAD = regex.compile(rf"\(?\+ ?({_COUNTRY})|00({_COUNTRY})(?=[ (])")
_WITH_DECIMALS = regex.compile(r"(?:[0-9]+|[0-9]{1,3}(?: [0-9]{3})+)\.[0-9]{1,2}")
_MONEY_KEY = regex.compile(r"(?i)amount|total|price|balance|valor")


def _digits(text: str) -> str:
    return regex.sub(r"[^0-9]", "", plain(text))


def _breaks(text: str) -> set[int]:
    """Where its groups of digits begin, counted from its end."""
    return set(accumulate(map(len, reversed(regex.findall(r"\d+", text)[1:]))))


def is_long(text: str) -> bool:
    return len(regex.findall(r"[^\W_]", text.lstrip("0"))) >= _SHORTEST_CERTAIN


class NumberMention(Mention):
    """A long number is a certain match with any punctuation, and with or without a country's telephone code."""

    FORM = regex.compile(r"[(+ ]*\d[\d ./()-]*")

    def __init__(self, typed: str) -> None:
        abroad = _ABROAD.match(plain(typed))
        self._country = (abroad[1] or abroad[2]) if abroad else ""
        self._national = _digits(typed[abroad.end() :] if abroad else typed)
        self._core = self._national.lstrip("0") or "0"
        self._is_long = len(self._national) >= _SHORTEST_CERTAIN and len(self._core) >= _SHORTEST_CERTAIN - 2
        country = rf"(?:\+ ?|00)?{self._country}" if abroad else rf"(?:\+ ?|00)?{_COUNTRY}"
        prefix = rf"(?:{country}{_GAP})?" if abroad or self._is_long else ""
        super().__init__(typed, rf"{prefix}(?:0{_GAP}){{0,20}}{_GAP.join(self._core)}")

    def uncertainty(self, span: TextSpan) -> Uncertainty | None:
        if span.found != self.typed and _WITH_DECIMALS.fullmatch(span.found):
            return None
        digits = _digits(span.found)
        has_country = bool(digits.removesuffix(self._core).strip("0"))
        if not self._is_long and not (self._country and has_country):
            return self._uncertainty_of_short(span)
        if span.is_joined or (not has_country and self._has_more_groups(span)):
            return Uncertainty.LONGER
        if self._may_be_an_amount(span):
            return Uncertainty.AMOUNT
        if self._country or has_country:
            # Digits before it may be padding, or part of another number.
            is_dialled = span.found.startswith(("+", "00")) and not span.found.isdecimal()
            return Uncertainty.NONE if self._country or is_dialled else Uncertainty.SPELLING
        lost_its_zeros = span.scalar.is_number and digits == self._core
        is_same = (digits == self._national or lost_its_zeros) and self._is_grouped_alike(span)
        return Uncertainty.NONE if is_same else Uncertainty.SPELLING

    def _uncertainty_of_short(self, span: TextSpan) -> Uncertainty | None:
        if regex.search(r"\d[.,]\Z", span.before) or regex.match(r"[.,]\d", span.after):
            return None
        if span.found != self.typed:
            return Uncertainty.SPELLING if len(self._core) > 4 or span.is_whole_value else None
        if span.is_joined:
            return Uncertainty.LONGER
        is_distinct = len(self._national) > 4 and regex.search("[-/]", self.typed)
        return Uncertainty.NONE if is_distinct else Uncertainty.SHORT

    @staticmethod
    def _has_more_groups(span: TextSpan) -> bool:
        before = regex.search(r"(?<![\d.,:/-])\d{1,4}(?:\)| \(|\)? )\Z", span.before)
        return bool(before or (" " in span.found and regex.match(r" \d", span.after)))

    @staticmethod
    def _may_be_an_amount(span: TextSpan) -> bool:
        return bool(
            regex.search(r"\p{Sc} ?\Z", span.before)
            or regex.match(r",\d{1,2}(?!\d)| ?\p{Sc}(?! ?\d)", span.after)
            or (span.is_whole_value and _MONEY_KEY.search(span.scalar.key))
        )

    def _is_grouped_alike(self, span: TextSpan) -> bool:
        """`10.12.113.140` is not `101.21.13.140`. Only telephone numbers may be grouped in any way."""
        typed, found = _breaks(self.typed), _breaks(span.found)
        return typed <= found or found <= typed or bool(regex.search("[ )]", self.typed + span.found))
