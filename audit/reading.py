"""Reading rows that someone may have spoilt by hand, so that one bad row is named and hides no other."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, TypeVar

from django.core.exceptions import ValidationError
from django.db import DataError
from django.db.models import Model, QuerySet

SPOILT = (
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

_CHUNK = 500
_Row = TypeVar("_Row", bound=Model)


def readable(rows: QuerySet[_Row], keys: Sequence[Any]) -> list[_Row | None]:
    """The rows with these primary keys, in their order. None for one that cannot be read."""
    try:
        found = rows.in_bulk(keys)
        return [found.get(rows.model._meta.pk.to_python(key)) for key in keys]
    except SPOILT:
        return [readable(rows, [key])[0] for key in keys] if len(keys) > 1 else [None]


def in_chunks(rows: QuerySet[_Row], *labels: Any) -> Iterator[list[tuple[Any, _Row | None]]]:
    """Each row, or None, after its labels. These are plain columns, of which the first is its primary key."""
    listed = rows.values_list(*labels).iterator(chunk_size=_CHUNK)
    while chunk := list(islice(listed, _CHUNK)):
        yield list(zip(chunk, readable(rows.model._default_manager.all(), [it[0] for it in chunk]), strict=True))
