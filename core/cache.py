"""Django's cache in the database, made to report an outage."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from django.core.cache.backends import db
from django.db import DatabaseError, connection, transaction
from django.utils import timezone

from core.outages import is_outage


class DatabaseCache(db.DatabaseCache):
    """Django's passes over a write that fails, which sign-in then takes for too many attempts."""

    def add(self, *given: Any, **named: Any) -> bool:
        with _raising_outages():
            self._delete_expired()
            return super().add(*given, **named)

    def set(self, *given: Any, **named: Any) -> None:
        with _raising_outages():
            super().set(*given, **named)

    def _delete_expired(self) -> None:
        """Django keeps them until the table is full, and a form's answer can be large."""
        with connection.cursor() as cursor:
            now = connection.ops.adapt_datetimefield_value(timezone.now())
            cursor.execute("DELETE FROM core_cache WHERE expires < %s", [now])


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
