"""Running hand-written statements. Building a query costs the ORM several times what running it does.

Each app keeps the text of its own in `statements.py`. Values are always bound, never written into that text.
"""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from functools import cache, lru_cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections, models
from django.db.models.base import ModelState

_Model = TypeVar("_Model", bound=models.Model)
_Result = TypeVar("_Result")
_BOUND_AS_IT_IS = (models.CharField, models.TextField, models.IntegerField, models.BooleanField)


def marks(values: Sequence[object]) -> str:
    return ", ".join(["%s"] * len(values))


@lru_cache(maxsize=64)  # A transaction writes the same time to many columns.
def moment(value: datetime) -> object:
    return connections[DEFAULT_DB_ALIAS].ops.adapt_datetimefield_value(value)


def read_moment(value: datetime | str) -> datetime:
    """SQLite gives a time with no zone, and as text from a subquery."""
    read = datetime.fromisoformat(value) if isinstance(value, str) else value
    return read if read.tzinfo else read.replace(tzinfo=UTC)


def execute(statement: str, values: Sequence[Any] = ()) -> int:
    """Returns how many rows it changed."""
    return _run(statement, values, lambda cursor: int(cursor.rowcount))


def rows(statement: str, values: Sequence[Any] = ()) -> list[tuple[Any, ...]]:
    return _run(statement, values, lambda cursor: list(cursor.fetchall()))


def _run(statement: str, values: Sequence[Any], read: Callable[[Any], _Result]) -> _Result:
    """As `connection.cursor()` would, with its wrappers and errors, but on the backend's cheapest cursor."""
    connection: Any = connections[DEFAULT_DB_ALIAS]
    if connection.connection is None:
        connection.ensure_connection()
    with connection.wrap_database_errors:
        cursor = connection.statement_cursor()
        (connection.make_debug_cursor if connection.queries_logged else connection.make_cursor)(cursor).execute(
            statement, values
        )
        return read(cursor)


def bound(model: type[models.Model], name: str, value: object) -> object:
    return value if value is None or (prepare := _preparers(model)[name]) is None else prepare(value)


@cache
def _preparers(model: type[models.Model]) -> dict[str, Callable[[Any], object] | None]:
    """How each field's value is bound, by either of its names. None means as it is."""

    def preparer(field: "models.Field[Any, Any]") -> Callable[[Any], object] | None:
        if isinstance(field, models.DateTimeField):
            return moment
        if isinstance(field.target_field if isinstance(field, models.ForeignKey) else field, _BOUND_AS_IT_IS):
            return None
        return lambda value: field.get_db_prep_save(value, connections[DEFAULT_DB_ALIAS])

    return {name: preparer(field) for name, field in _fields(model).items()}


@cache
def columns(model: type[models.Model], alias: str) -> str:
    """What to select for `instance`."""
    return ", ".join(f'{alias}."{field.column}"' for field in model._meta.concrete_fields)


def instance(model: type[_Model], row: Sequence[Any]) -> _Model:
    """`from_db` for a model with no `__init__` or signals of its own, as unpickling does it."""
    connection, values = connections[DEFAULT_DB_ALIAS], list(row)
    for position, column, convert in _converters(model):
        if values[position] is not None:
            values[position] = convert(values[position], column, connection)
    found, state = model.__new__(model), ModelState()
    state.adding, state.db = False, DEFAULT_DB_ALIAS
    vars(found).update(zip(_attributes(model), values, strict=True), _state=state)
    return found


@cache
def _attributes(model: type[models.Model]) -> list[str]:
    return [field.attname for field in model._meta.concrete_fields]


@cache
def _converters(model: type[models.Model]) -> list[tuple[int, Any, Callable[..., Any]]]:
    connection = connections[DEFAULT_DB_ALIAS]
    selected = [field.get_col(model._meta.db_table) for field in model._meta.concrete_fields]
    return [
        (position, column, convert)
        for position, column in enumerate(selected)
        for convert in connection.ops.get_db_converters(column) + column.get_db_converters(connection)
    ]


@cache
def _fields(model: type[models.Model]) -> "dict[str, models.Field[Any, Any]]":
    return {name: field for field in model._meta.concrete_fields for name in (field.name, field.attname)}


@cache
def _inserted(model: type[models.Model]) -> tuple[str, list[tuple[str, Callable[..., Any] | None]]]:
    fields = [field for field in model._meta.concrete_fields if field is not model._meta.auto_field]
    names = ", ".join(f'"{field.column}"' for field in fields)
    preparing = [(it.attname, _preparers(model)[it.name]) for it in fields]
    return f"{model._meta.db_table} ({names})", preparing


def insert(objects: Sequence[models.Model]) -> None:
    """`bulk_create` for a model with no field that fills itself in. An id that the database gives is not read back."""
    if not objects:
        return
    connection, (target, preparing) = connections[DEFAULT_DB_ALIAS], _inserted(type(objects[0]))
    prepared = []
    for item in objects:
        item._state.adding, item._state.db, held = False, DEFAULT_DB_ALIAS, vars(item)
        prepared.append([how(held[name]) if how and held[name] is not None else held[name] for name, how in preparing])
    if len(prepared) == 1:
        # psycopg parses a statement afresh each time if it binds more than 50 values.
        placeholders = ", ".join(["NULL" if value is None else "%s" for value in prepared[0]])
        execute(f"INSERT INTO {target} VALUES ({placeholders})", [it for it in prepared[0] if it is not None])
        return
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            with connection.wrap_database_errors, cursor.copy(f"COPY {target} FROM STDIN") as copy:
                for row in prepared:
                    copy.write_row(row)
        else:
            cursor.executemany(f"INSERT INTO {target} VALUES ({marks(preparing)})", prepared)


def update(item: models.Model, names: Sequence[str], where: str, values: Sequence[Any]) -> int:
    """Write these fields of `item` to the rows that match. Returns how many rows it changed."""
    model = type(item)
    fields = [_fields(model)[name] for name in names]
    assignments = ", ".join([f'"{field.column}" = %s' for field in fields])
    changed = [bound(model, field.attname, getattr(item, field.attname)) for field in fields]
    return execute(f"UPDATE {model._meta.db_table} SET {assignments} WHERE {where}", [*changed, *values])
