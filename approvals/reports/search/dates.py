"""Reading a date as people type it, or as their browser writes it."""

import gettext
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache
from pathlib import Path

import django.conf

from approvals.lifecycle.search_text import normalised

_YEARS = range(1970, 3000)
_MONTHS = "January February March April May June July August September October November December"
_CATALOGUES = Path(django.conf.__file__).parent / "locale"
_MONTH_FIRST = ("en", "en-us", "en-ph", "es-us", "fil", "fil-ph")
_DAYS_AGO = {"today": 0, "yesterday": 1}

_DAY, _NAME = r"(?P<day>\d\d?)(?:st|nd|rd|th|er|\.)?", r"(?P<name>[^\W\d_]{3,})\.?"
_YEAR = r"(?:,?[ -](?:del? )?(?P<year>\d{4})(?: ?[\u0433\u0440]\.?)?)?"
# Pages and the export write a time after a date, so it comes along when one is copied. The whole day is searched.
_TIME = r"(?:,? \d\d?:\d\d(?::\d\d)?(?: ?[ap]m|[-+]\d\d:\d\d| utc)?)?"
_SPELLINGS = [
    re.compile(rf"{spelling}{_TIME},?(?!\S)")
    for spelling in (
        r"(?P<year>\d{4})(?:[-/]|[.年년] ?)(?P<month>\d\d?)(?:[-/]|[.月월] ?)(?P<day>\d\d?)[.日일]?",
        r"(?P<first>\d\d?)(?P<mark>[-/]|\. ?)(?P<second>\d\d?)(?P=mark)(?P<year>\d{4}|\d\d)",
        r"(?P<first>\d\d?)(?P<mark>/)(?P<second>\d\d?)",
        rf"{_DAY}[ -](?:de |of )?{_NAME}{_YEAR}",
        rf"{_NAME} {_DAY}{_YEAR}",
        r"(?P<word>today|yesterday)",
    )
]


@dataclass(frozen=True)
class TypedDate:
    text: str
    day: date
    other: date | None = None
    """What it means to someone who puts the day and the month the other way round."""


def date_in(text: str, *, today: date, languages: Sequence[str]) -> TypedDate | None:
    """`text` is normalised, and `languages` are the reader's tags in lower case, the preferred one first."""
    for spelling in _SPELLINGS:
        for start in (0, *(space.end() for space in re.finditer(" ", text))):
            if (found := spelling.match(text, start)) and (days := _days(found.groupdict(), today, languages)):
                return TypedDate(found[0], *days)
    return None


def _days(parts: dict[str, str], today: date, languages: Sequence[str]) -> list[date]:
    if "word" in parts:
        return [today - timedelta(days=_DAYS_AGO[parts["word"]])]
    days = []
    for month, day in _months_and_days(parts, languages):
        # Without a year it is the latest such day.
        year = parts.get("year") or str(today.year - ((month, day) > (today.month, today.day)))
        with suppress(ValueError):
            days.append(date(int(year) + (2000 if len(year) == 2 else 0), month, day))
    return [day for day in dict.fromkeys(days) if day.year in _YEARS]


def _months_and_days(parts: dict[str, str], languages: Sequence[str]) -> Iterator[tuple[int, int]]:
    if "first" in parts:
        pair = int(parts["first"]), int(parts["second"])
        is_month_first = "." not in parts["mark"] and any(tag in _MONTH_FIRST for tag in languages[:1])
        yield from [pair, pair[::-1]] if is_month_first else [pair[::-1], pair]
    elif "month" in parts:
        yield int(parts["month"]), int(parts["day"])
    else:
        for language in (*languages, "en"):
            names = _month_names(language.partition("-")[0])
            months = {month for name, month in names if name.startswith(parts["name"])}
            if len(months) == 1:
                yield months.pop(), int(parts["day"])
                return


@lru_cache(maxsize=100)
def _month_names(language: str) -> list[tuple[str, int]]:
    """From Django's translations, which have the form that is used in a date too."""
    words = gettext.translation("django", _CATALOGUES, [language] if language.isalpha() else [], fallback=True)
    return [
        (normalised(translated), month)
        for month, name in enumerate(_MONTHS.split(), 1)
        for translated in (words.gettext(name), words.pgettext("alt. month", name))
    ]
