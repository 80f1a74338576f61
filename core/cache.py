"""Django's cache in the database, made to report an outage."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from django.core.cache.backends import db
from django.db import DatabaseError, connection, transaction

from core.outages import is_outage


class DatabaseCache(db.DatabaseCache):
    """Django's passes over a write that fails, which sign-in then takes for too many attempts."""

    def add(self, *given: Any, **named: Any) -> bool:
        with _raising_outages():
            return super().add(*given, **named)

    def set(self, *given: Any, **named: Any) -> None:
        with _raising_outages():
            super().set(*given, **named)


@contextmanager
def _raising_outages() -> Iterator[None]:
    outages: list[DatabaseError] = []

    def watch(execute: Callable[..., Any], *statement: Any) -> Any:
        try:
            return execute(*statement)
        except DatabaseError as error:
            if is_outage(error):
                outages.append(error)
            raise

    with transaction.atomic(), connection.execute_wrapper(watch):  # The commit too is then out of Django's hands.
        yield
        if outages:
            raise outages[0]
