"""Django's cache in the database, made to report an outage."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from django.core.cache.backends import db
from django.db import DatabaseError, connection, transaction
from django.utils import timezone

from core.outages import is_outage


class DatabaseCache(db.DatabaseCache):
    """Django's ignores a write that fails, which sign-in would then report as too many attempts."""

    def add(self, *args: Any, **kwargs: Any) -> bool:
        with _raising_outages():
            self._delete_expired()
            return super().add(*args, **kwargs)

    def set(self, *args: Any, **kwargs: Any) -> None:
        with _raising_outages():
            super().set(*args, **kwargs)

    def _delete_expired(self) -> None:
        """Django keeps them until the table is full, and a form's answer can be large."""
        with connection.cursor() as cursor:
            now = connection.ops.adapt_datetimefield_value(timezone.now())
            cursor.execute("DELETE FROM core_cache WHERE expires < %s", [now])


@contextmanager
def _raising_outages() -> Iterator[None]:
    outages: list[DatabaseError] = []

    def record_outage(execute: Callable[..., Any], *statement: Any) -> Any:
        try:
            return execute(*statement)
        except DatabaseError as error:
            if is_outage(error):
                outages.append(error)
            raise

    # The outer transaction moves the commit out of Django's `try`, so that its failure is raised too.
    with transaction.atomic(), connection.execute_wrapper(record_outage):
        yield
        if outages:
            raise outages[0]
