"""Measuring rows in the database, to decide how many to load. SQLite must read a value to measure it."""

from django.db import connection
from django.db.models import IntegerField, JSONField, Model, TextField
from django.db.models.expressions import RawSQL


def bytes_in(*columns: str) -> str:
    """SQL for the size of these columns of text, whatever they hold."""
    length = "LENGTH(CAST({} AS BLOB))" if connection.vendor == "sqlite" else "OCTET_LENGTH({})"
    return " + ".join(f"COALESCE({length.format(column)}, 0)" for column in columns)


def row_bytes(model: type[Model]) -> RawSQL:
    """The size of a row's columns of unlimited length."""
    unlimited = [it.column for it in model._meta.concrete_fields if isinstance(it, TextField | JSONField)]
    return RawSQL(bytes_in(*(f'"{model._meta.db_table}"."{it}"' for it in unlimited)), [], IntegerField())
