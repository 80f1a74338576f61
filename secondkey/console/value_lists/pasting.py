"""The ways to read a pasted text or file. A wrong entry lets an action go with no person, so nothing is guessed."""

import csv
import io
import re
from collections import Counter
from collections.abc import Container
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext as _

from approvals.lifecycle.reviewing import InvalidReview
from secondkey.console.value_lists import cells

MAX_BYTES = 800_000
"""Three times this fits in a form."""
MAX_VALUES = 10_000
"""Every decision waits while they are stored."""
MAX_COLUMNS = 100
EVERY_VALUE, WHOLE_LINES = "all", "lines"

_DELIMITERS = "\t;,"
_SAMPLE, _TITLE_ROWS = 20, 4


class Cell(NamedTuple):
    line: int
    text: str


class Found(NamedTuple):
    line: int
    value: str
    remark: str = ""


@dataclass(frozen=True)
class Reading:
    """One choice of what to take from the text."""

    key: str
    label: str
    cells: list[Cell]
    last_heading: int
    """The last line that could be a title or a header."""

    def _values(self, some: list[Cell]) -> list[Found]:
        is_whole = self.key == WHOLE_LINES
        return [
            Found(line, value)
            for line, text in some
            for value in ([text.strip()] if is_whole else cells.values_in(text))
        ]

    @cached_property
    def sample(self) -> list[str]:
        return [it.value for it in self._values(self.cells[:_SAMPLE])]

    @cached_property
    def _found(self) -> list[Found]:
        most = MAX_VALUES + _TITLE_ROWS
        if len(self.cells) > most or len(found := self._values(self.cells)) > most:
            raise _too_many()
        return [it._replace(remark=cells.why_refused(it.value)) for it in found]

    @property
    def refused(self) -> list[Found]:
        return [it for it in self._found if it.remark]

    @cached_property
    def usable(self) -> list[Found]:
        """One with a remark is added only if the person ticks it."""
        found = [it for it in self._found if not it.remark]
        unlike = self._unlike_the_rest(found)
        return [it._replace(remark=cells.why_doubtful(it.value) or unlike.get(it, "")) for it in found]

    def entries(self, ticked: Container[str] = ()) -> list[str]:
        chosen = (it.value for it in self.usable if not it.remark or it.value in ticked)
        return [entry for value in chosen for entry in cells.entries_for(value)]

    def _unlike_the_rest(self, found: list[Found]) -> dict[Found, str]:
        others = [it for it in found if not cells.is_certain(it.value)]
        if len(others) == len(found):
            others = [it for it in found if " " in it.value or not any(map(str.isdigit, it.value))]
            if len(others) * 2 > len(found):  # They are words, among which only its place gives a header away.
                others = [it for it in others if it.line <= self.last_heading]
        heading, unlike = _("This may be a title or a header."), _("This is unlike the other values.")
        return {it: heading if it.line <= self.last_heading else unlike for it in others}


class Paste:
    def __init__(self, text: str) -> None:
        if "\0" in text:
            raise InvalidReview(not_text())
        if len(text.encode(errors="replace")) > MAX_BYTES:
            raise InvalidReview(too_large())
        self._lines = io.StringIO(text.removeprefix("\ufeff").rstrip() + "\n", newline=None).readlines()
        self._rows = _table(self._lines)
        self._columns = sorted({column for row in self._rows.values() for column in row})
        if not self._rows:
            raise InvalidReview(_("There is nothing to add. Paste some values, or choose a file."))

    @cached_property
    def readings(self) -> list[Reading]:
        """The first is every value."""
        rows, heading = self._rows.items(), self._last_heading()
        every = [Cell(line, text) for line, row in rows for text in row.values()]
        found = [Reading(EVERY_VALUE, _("Every value"), every, heading)]
        for column in self._columns[:MAX_COLUMNS] if len(rows) > 1 and len(self._columns) > 1 else ():
            own = [Cell(line, row[column]) for line, row in rows if column in row]
            found.append(Reading(str(column + 1), _("Column %(number)s") % {"number": column + 1}, own, heading))
        lines = [Cell(number, text) for number, text in enumerate(self._lines, 1) if text.strip()]
        is_changed = len(lines) != len(every) or any(cells.values_in(it.text) != [it.text.strip()] for it in lines)
        if is_changed and not any("\t" in it.text.strip() for it in lines):
            found.append(Reading(WHOLE_LINES, _("Each line, exactly as it is"), lines, heading))
        return found

    def _last_heading(self) -> int:
        """A header is the first full row, or follows a title and an empty row."""
        if len(self._rows) == 1:
            return 0
        [(width, _count)] = Counter(map(len, self._rows.values())).most_common(1)
        after_a_gap = [line for line in list(self._rows)[:_TITLE_ROWS] if line - 1 not in self._rows]
        return max(next(line for line, row in self._rows.items() if len(row) >= width), *after_a_gap[:2])

    @property
    def likeliest(self) -> Reading | None:
        """The one to show first. None if the person must choose."""
        if len(self._columns) == 1:
            return self.readings[0]
        candidates = self.readings[:1] if len(self._rows) == 1 else [it for it in self.readings if it.key.isdecimal()]
        with_addresses = [it for it in candidates if any(map(cells.is_certain, it.sample))]
        return with_addresses[0] if len(with_addresses) == 1 else None

    @property
    def is_plain(self) -> bool:
        """Whether it is one row or one column with nothing but addresses and IBANs, and needs no confirming."""
        if len(self._rows) > 1 and len(self._columns) > 1:
            return False
        every, is_whole = self.readings[0], cells.is_certain if len(self._columns) == 1 else cells.holds_no_separator
        return (
            bool(every.usable)
            and not every.refused
            and all(is_whole(it.value) and not it.remark for it in every.usable)
        )


def _table(lines: list[str]) -> dict[int, dict[int, str]]:
    """The cells that are not empty, by line and column."""
    unquoted = re.sub(r'"[^"\n]*"', "", "".join(lines)).split("\n")
    counts = {delimiter: sum(delimiter in line for line in unquoted) for delimiter in _DELIMITERS}
    # Decimal commas can be on more lines than the real delimiter.
    delimiter = next(it for it in _DELIMITERS if counts[it] * 2 >= max(counts.values()))
    reader = csv.reader([*lines, "\n"], delimiter=delimiter, skipinitialspace=True)
    rows, line = dict[int, dict[int, str]](), 1
    try:
        for row in reader:
            if row and reader.line_num > len(lines):
                raise InvalidReview(_("Line %(line)s opens a quotation mark that is never closed.") % {"line": line})
            if filled := {column: text for column, text in enumerate(row) if text and not cells.is_empty(text)}:
                rows[line] = filled
            if len(rows) > MAX_VALUES + _TITLE_ROWS:
                raise _too_many()
            line = reader.line_num + 1
    except csv.Error:
        message = _("Line %(line)s has a value that is far too long, or a quotation mark that is never closed.")
        raise InvalidReview(message % {"line": line}) from None
    return rows


def not_text() -> str:
    return _("This is not text. Save a spreadsheet, such as an .xlsx, as “CSV UTF-8” first.")


def too_large() -> str:
    return _("At most %(size)s KB can be added at a time. Split it into parts.") % {"size": MAX_BYTES // 1000}


def _too_many() -> InvalidReview:
    message = _("At most %(most)s values can be added at a time. Split them into parts.")
    return InvalidReview(message % {"most": f"{MAX_VALUES:,}"})
