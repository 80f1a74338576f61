"""Running hand-written statements. Building a query costs the ORM several times what running it does.

Each app keeps the text of its own in `statements.py`. Values are always bound, never written into that text.
"""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections, models

_Model = TypeVar("_Model", bound=models.Model)
_BOUND_AS_IT_IS = (models.CharField, models.TextField, models.IntegerField, models.BooleanField)


def marks(values: Sequence[object]) -> str:
    return ", ".join(["%s"] * len(values))


def moment(value: datetime) -> object:
    return connections[DEFAULT_DB_ALIAS].ops.adapt_datetimefield_value(value)


def rows(statement: str, values: Sequence[Any] = ()) -> list[tuple[Any, ...]]:
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(statement, values)
        return list(cursor.fetchall())


def bound(model: type[models.Model], name: str, value: object) -> object:
    return _fields(model)[name].get_db_prep_save(value, connections[DEFAULT_DB_ALIAS])


@cache
def columns(model: type[models.Model], alias: str) -> str:
    """What to select for `instance`."""
    return ", ".join(f'{alias}."{field.column}"' for field in model._meta.concrete_fields)


def instance(model: type[_Model], row: Sequence[Any]) -> _Model:
    connection, values = connections[DEFAULT_DB_ALIAS], list(row)
    for position, column, convert in _converters(model):
        values[position] = convert(values[position], column, connection)
    return model.from_db(DEFAULT_DB_ALIAS, [field.attname for field in model._meta.concrete_fields], values)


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
    preparing = [(it.attname, None if isinstance(it, _BOUND_AS_IT_IS) else it.get_db_prep_save) for it in fields]
    return f"{model._meta.db_table} ({names})", preparing


def insert(objects: Sequence[models.Model]) -> None:
    """`bulk_create` for a model with no field that fills itself in. An id that the database gives is not read back."""
    if not objects:
        return
    connection, (target, preparing) = connections[DEFAULT_DB_ALIAS], _inserted(type(objects[0]))
    prepared = []
    for item in objects:
        item._state.adding, item._state.db, held = False, DEFAULT_DB_ALIAS, vars(item)
        prepared.append([how(held[name], connection) if how else held[name] for name, how in preparing])
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql" and len(prepared) > 1:
            with connection.wrap_database_errors, cursor.copy(f"COPY {target} FROM STDIN") as copy:
                for row in prepared:
                    copy.write_row(row)
        elif len(prepared) > 1:
            cursor.executemany(f"INSERT INTO {target} VALUES ({marks(preparing)})", prepared)
        else:
            # psycopg parses a statement afresh each time if it binds more than 50 values.
            placeholders = ", ".join(["NULL" if value is None else "%s" for value in prepared[0]])
            cursor.execute(
                f"INSERT INTO {target} VALUES ({placeholders})", [it for it in prepared[0] if it is not None]
            )


def update(item: models.Model, names: Sequence[str], where: str, values: Sequence[Any]) -> int:
    """Write these fields of `item` to the rows that match. Returns how many rows it changed."""
    connection, model = connections[DEFAULT_DB_ALIAS], type(item)
    fields = [_fields(model)[name] for name in names]
    assignments = ", ".join(f'"{field.column}" = %s' for field in fields)
    changed = [field.get_db_prep_save(getattr(item, field.attname), connection) for field in fields]
    with connection.cursor() as cursor:
        cursor.execute(f"UPDATE {model._meta.db_table} SET {assignments} WHERE {where}", [*changed, *values])
        return int(cursor.rowcount)
