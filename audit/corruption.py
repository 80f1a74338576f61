"""Reading rows that may be corrupt, so that `audit verify` and restore can name a bad row and go on to the others."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from django.core.exceptions import ValidationError
from django.db import DataError, OperationalError
from django.db.models import Func, Model, QuerySet, TextField

from core.outages import is_decoding_error
from core.sizes import row_bytes

CORRUPT_ROW_ERRORS = (
    ValueError,
    TypeError,
    LookupError,
    AttributeError,
    ArithmeticError,
    RecursionError,
    ValidationError,
    DataError,
)
"""What reading or hashing a value raises when it is not in the form that Secondkey writes."""

LAST_POSITION = 2**63 - 1
"""SQLite lets a column of integers hold text, and sorts that above this."""

_CHUNK, _CHUNK_BYTES = 500, 1_000_000
_Row = TypeVar("_Row", bound=Model)


def decode_with_replacement(stored: str | bytes | None) -> str:
    return stored.decode(errors="replace") if isinstance(stored, bytes) else stored or ""


class AnyText(Func):
    """A column of text that can be read whatever it holds. SQLite takes bytes that are not UTF-8."""

    template = "%(expressions)s"
    output_field = TextField()

    def as_sqlite(self, compiler: Any, connection: Any, **context: Any) -> Any:
        return self.as_sql(compiler, connection, template="CAST(%(expressions)s AS BLOB)", **context)

    def convert_value(self, value: Any, expression: Any, connection: Any) -> str:
        return decode_with_replacement(value)


@contextmanager
def decoding() -> Iterator[None]:
    """Turn stored text that is not UTF-8 into one of `CORRUPT_ROW_ERRORS`."""
    try:
        yield
    except OperationalError as error:
        if is_decoding_error(error):
            raise ValueError from error
        raise


def readable(rows: QuerySet[_Row], keys: Sequence[Any]) -> list[_Row | None]:
    """The rows with these primary keys, in their order. None for one that cannot be read."""
    try:
        with decoding():
            found = rows.in_bulk(keys)
        return [found.get(rows.model._meta.pk.to_python(key)) for key in keys]
    except CORRUPT_ROW_ERRORS:
        return [readable(rows, [key])[0] for key in keys] if len(keys) > 1 else [None]


def in_chunks(rows: QuerySet[_Row], *labels: Any) -> Iterator[list[tuple[Any, _Row | None]]]:
    """Each row, or None, after its labels. These are plain columns, of which the first is its primary key."""
    for chunk in _bounded(rows.values_list(*labels, row_bytes(rows.model)).iterator(chunk_size=_CHUNK)):
        yield list(zip(chunk, readable(rows.model._default_manager.all(), [it[0] for it in chunk]), strict=True))


def _bounded(sized: Iterator[tuple[Any, ...]]) -> Iterator[list[tuple[Any, ...]]]:
    """Each row ends in its size, which is taken off."""
    chunk, total = [], 0
    for row in sized:
        chunk.append(row[:-1])
        total += row[-1]
        if len(chunk) == _CHUNK or total >= _CHUNK_BYTES:
            yield chunk
            chunk, total = [], 0
    if chunk:
        yield chunk


def readable_values(rows: QuerySet[Any], *columns: str) -> list[tuple[Any, ...]]:
    """These columns of each row that can be read."""
    return [tuple(getattr(row, it) for it in columns) for chunk in in_chunks(rows, "pk") for _, row in chunk if row]
