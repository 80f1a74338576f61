"""Converting each kind of value from a database to JSON and back. A lossy conversion raises `ValueError`."""

import math
from base64 import b64decode, b64encode
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Field

Convert = Callable[[Any], Any]
_CONVERSION_ERRORS = (ValueError, TypeError, AttributeError, OverflowError)
_MICROSECOND = timedelta(microseconds=1)


def _exactly(kind: type, value: Any) -> Any:
    if type(value) is not kind:
        raise ValueError
    return value


_text, _boolean = partial(_exactly, str), partial(_exactly, bool)


def _integer(value: Any) -> int:
    if type(value) is not int or not -(2**63) <= value < 2**63:
        raise ValueError
    return value


def _real(value: Any) -> float:
    if type(value) is not float or not math.isfinite(value):
        raise ValueError
    return value


def _flag(value: Any) -> bool:
    if value not in (0, 1):
        raise ValueError
    return bool(value)


def _time_out(value: datetime | str) -> str:
    moment = datetime.fromisoformat(value) if isinstance(value, str) else value
    return _naive(moment).isoformat(timespec="microseconds") + "Z"


def _naive(moment: datetime) -> datetime:
    return moment.astimezone(UTC).replace(tzinfo=None) if moment.tzinfo else moment


def _time_in(value: str) -> datetime:
    if not value.endswith("Z"):
        raise ValueError
    return datetime.fromisoformat(value)


def _duration_out(value: timedelta | int) -> int:
    return value // _MICROSECOND if isinstance(value, timedelta) else _integer(value)


def _binary_in(value: str) -> bytes:
    return b64decode(value, validate=True)


class _Kind(NamedTuple):
    out: Convert
    to_sqlite: Convert
    to_postgres: Convert


KINDS = {
    "integer": _Kind(_integer, _integer, _integer),
    "real": _Kind(_real, _real, _real),
    "boolean": _Kind(_flag, _boolean, _boolean),
    "text": _Kind(_text, _text, _text),
    "uuid": _Kind(lambda it: str(it if isinstance(it, UUID) else UUID(it)), lambda it: UUID(it).hex, UUID),
    "time": _Kind(_time_out, lambda it: str(_naive(_time_in(it))), _time_in),
    "duration": _Kind(_duration_out, _integer, lambda it: _integer(it) * _MICROSECOND),
    "binary": _Kind(lambda it: b64encode(it).decode(), _binary_in, _binary_in),
}
_KIND_OF_FIELD = {
    "FloatField": "real",
    "BooleanField": "boolean",
    "CharField": "text",
    "TextField": "text",
    "JSONField": "text",  # Never parsed, so that its order, its numbers and its escapes stay as they are.
    "UUIDField": "uuid",
    "DateTimeField": "time",
    "DurationField": "duration",
    "BinaryField": "binary",
}


def _plain(field: "Field[Any, Any]") -> "Field[Any, Any]":
    return _plain(field.target_field) if field.is_relation else field  # type: ignore[attr-defined]


def kind_of(field: "Field[Any, Any]") -> str:
    name = _plain(field).get_internal_type()
    return "integer" if name.endswith(("IntegerField", "AutoField")) else _KIND_OF_FIELD[name]


def importer(field: "Field[Any, Any]", vendor: str) -> Convert:
    kind = kind_of(field)
    if vendor == "sqlite":
        return KINDS[kind].to_sqlite
    if kind != "text":
        return KINDS[kind].to_postgres
    longest = field.max_length if field.get_internal_type() == "CharField" else None

    def fitting(value: Any) -> Any:
        # SQLite stores both. PostgreSQL would silently drop the trailing spaces of a value that is too long.
        if "\0" in _text(value):
            raise UnstorableInPostgres("holds a NUL character")
        if longest and len(value) > longest:
            raise UnstorableInPostgres(f"is longer than {longest} characters")
        return value

    return fitting


class UnstorableInPostgres(ValueError):
    pass


class BadValue(Exception):
    def __init__(self, column: str, cause: Exception) -> None:
        fault = f"{cause}, which PostgreSQL cannot store" if isinstance(cause, UnstorableInPostgres) else ""
        super().__init__(f"its {column} {fault or 'is not in a form that Secondkey writes'}")


def converted(row: Any, converters: dict[str, Convert]) -> list[Any]:
    values = []
    for value, (column, convert) in zip(row, converters.items(), strict=True):
        try:
            values.append(None if value is None else convert(value))
        except _CONVERSION_ERRORS as error:
            raise BadValue(column, error) from None
    return values
