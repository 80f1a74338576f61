"""Finds a value that PostgreSQL would guess at, cut or round, so that it is refused instead."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal, InvalidOperation

from connectors.kinds.sql.assignments import Assignment
from connectors.kinds.sql.parsing import Statement
from connectors.kinds.sql.session import SqlSession

# boolean, the integers, text, json, char, varchar, uuid and jsonb. Each takes a value exactly or raises an error.
_EXACT_TYPES = (16, 20, 21, 23, 25, 114, 1042, 1043, 2950, 3802)
_DATE = r"[0-9]{4}-[0-9]{2}-[0-9]{2}"
_TIME = r"(?:[01][0-9]|2[0-3]):[0-5][0-9](?::[0-5][0-9](?:\.[0-9]{1,6}0*)?)?"
_OFFSET = r"(?:Z|[+-][0-9]{2}(?::?[0-9]{2})?)"
_UTC = r"(?:Z|[+-]00(?::?00)?)"
_FORMS = {
    "date": (f"{_DATE}|-?infinity", "2030-01-31"),
    "time without time zone": (f"{_TIME}{_UTC}?", "09:30:00, with no offset"),
    "time with time zone": (f"{_TIME}{_OFFSET}?", "09:30:00-03:00"),
    "timestamp without time zone": (
        f"{_DATE}(?:[T ]{_TIME}{_UTC}?)?|-?infinity",
        "2030-01-31T09:30:00, with no offset",
    ),
    "timestamp with time zone": (f"{_DATE}(?:[T ]{_TIME}{_OFFSET}?)?|-?infinity", "2030-01-31T09:30:00-03:00"),
}
_NUMBERS = ("numeric", "real", "double precision", "money", "smallint", "integer", "bigint")
_MODIFIER = re.compile(r"\((.*)\)")
# The type under any domains, arrays and ranges, and whether there was an array or a range on the way.
_INNERMOST = """
    WITH RECURSIVE inside (type, modifier, is_many, depth) AS (
        SELECT start.*, false, 0 FROM ({start}) AS start
        UNION ALL
        SELECT coalesce(r.rngsubtype, nullif(t.typbasetype, 0), t.typelem), greatest(modifier, t.typtypmod),
            is_many OR t.typtype <> 'd', depth + 1
        FROM inside JOIN pg_catalog.pg_type t ON t.oid = type
            LEFT JOIN pg_catalog.pg_range r ON t.oid::text IN (r.rngtypid::text, to_jsonb(r) ->> 'rngmultitypid')
        WHERE t.typtype IN ('d', 'r', 'm') OR t.typcategory = 'A' AND t.typelem <> 0
    )
    SELECT pg_catalog.format_type(type, nullif(modifier, -1)), is_many FROM inside ORDER BY depth DESC LIMIT 1"""
_OF_PARAMETER = _INNERMOST.format(start="SELECT $1::oid, -1")
_COLUMNS = """SELECT atttypid, atttypmod FROM pg_catalog.pg_attribute
    WHERE attrelid = pg_catalog.to_regclass($1) AND attnum > 0 AND NOT attisdropped"""
_OF_NAMED_COLUMN = _INNERMOST.format(start=f"{_COLUMNS} AND attname = (pg_catalog.parse_ident($2))[1]")
_OF_NTH_COLUMN = _INNERMOST.format(start=f"{_COLUMNS} ORDER BY attnum OFFSET $2 LIMIT 1")


def faults(
    session: SqlSession, statement: Statement, types: Sequence[int], values: Sequence[str | None]
) -> Iterator[str]:
    """`types` are those that the server inferred for the parameters. No fault quotes a value."""
    for index, (name, oid, value) in enumerate(zip(statement.names, types, values, strict=True)):
        if value is None or oid in _EXACT_TYPES:
            continue
        type_name, is_many = session.row(_OF_PARAMETER, str(oid))
        entries = _entries(value) if is_many == "t" else [value]
        if form := _FORMS.get(_plain(type_name)):
            if not all(re.fullmatch(form[0], entry, re.IGNORECASE) for entry in entries):
                yield f"'{name}' goes to a {type_name}. Write it as {form[1]}."
        elif _plain(type_name) not in _NUMBERS:
            continue
        for column in (_type_of(session, it) for it in statement.assignments if it.parameter == index):
            if any(_would_round(session, entry, column) for entry in entries):
                yield f"'{name}' would be rounded to fit its column, which is {column}."


def _plain(type_name: str) -> str:
    return _MODIFIER.sub("", type_name)


def _entries(literal: str) -> list[str]:
    """Of an array or a range."""
    entries = (entry.strip() for entry in re.split(r'[{}\[\]()",]', literal))
    return [entry for entry in entries if entry.lower() not in ("", "null", "empty")]


def _type_of(session: SqlSession, assignment: Assignment) -> str:
    query = _OF_NAMED_COLUMN if isinstance(assignment.column, str) else _OF_NTH_COLUMN
    found = session.row(query, assignment.table, str(assignment.column))
    return found[0] if found else ""


def _would_round(session: SqlSession, value: str, column: str) -> bool:
    if _plain(column) in _FORMS:
        precision, fraction = _MODIFIER.search(column), re.search(r"\.([0-9]*[1-9])", value)
        return bool(precision and fraction and len(fraction[1]) > int(precision[1]))
    if _plain(column) not in _NUMBERS:
        return False
    # The server reads and writes money by its locale, in which 1.50 can be 150.
    stored = "$1::money::numeric" if column == "money" else f"$1::numeric::{column}"
    try:
        number = Decimal(value)
        return number.is_finite() and number != Decimal(session.row(f"SELECT {stored}", value)[0])
    except InvalidOperation:
        return column == "money"  # Any other type refuses what is no number by itself.
