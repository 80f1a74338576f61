"""Turning what was typed in the search box into terms."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from approvals.lifecycle.search_index import Term
from approvals.lifecycle.search_text import id_spelling, normalised
from approvals.reports.search.amounts import AMOUNT, pieces_for
from approvals.reports.search.dates import TypedDate, date_in
from core import clock
from core.days import start_of

_WORD = re.compile(r"\S+")
_PART_OF_AN_ID = re.compile(r"[0-9a-f]{4,32}")


@dataclass(frozen=True)
class SearchTerms:
    """An action must hold every term. With a date, it must also have been proposed on that day, or hold its text."""

    terms: tuple[Term, ...] = ()
    date: TypedDate | None = None
    day: tuple[datetime, datetime] | None = None
    """The first instant of that date, and of the next."""


def parse_search_terms(typed: str, time_zone: ZoneInfo, languages: Sequence[str] = ()) -> SearchTerms:
    text = normalised(typed)
    found = date_in(text, today=clock.now().astimezone(time_zone).date(), languages=languages)
    if not found:
        return SearchTerms(tuple(_terms(text)))
    rest = f" {text} ".replace(f" {found.text} ", " ", 1)
    day = start_of(found.day, time_zone), start_of(found.day + timedelta(days=1), time_zone)
    return SearchTerms(tuple(_terms(rest.strip())), found, day)


def _terms(text: str) -> Iterator[Term]:
    """A term for each word. Words such as `12 450` may be one amount, which then satisfies each of them."""
    position = 0
    while first := _WORD.search(text, position):
        amount = AMOUNT.match(text, first.start())
        together = pieces_for(amount["number"]) if amount else []
        for word in (amount or first)[0].split():
            yield tuple(dict.fromkeys([*_readings(word), *together]))
        position = (amount or first).end()


def _readings(word: str) -> Iterator[str]:
    """The word itself, and its spellings as an amount or as part of an action's id if it could be one."""
    yield word
    if amount := AMOUNT.match(word):
        yield from pieces_for(amount["number"])
    if _PART_OF_AN_ID.fullmatch(digits := word.replace("-", "")):
        yield id_spelling(digits)
