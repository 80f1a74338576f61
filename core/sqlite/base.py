import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

from django.db.backends.sqlite3 import base


@lru_cache(maxsize=256)
def _with_question_marks(statement: str) -> str:
    return statement % (("?",) * statement.count("%s"))


class _Cursor(sqlite3.Cursor):
    def execute(self, statement: str, values: Any = (), /) -> Any:
        return super().execute(_with_question_marks(statement), values)

    def fetchall(self) -> list[Any]:
        """A corrupt row would leave the statement open, and the connection reading the database as it was then."""
        try:
            return super().fetchall()
        finally:
            self.close()


class DatabaseWrapper(base.DatabaseWrapper):
    def statement_cursor(self) -> sqlite3.Cursor:
        """Django's would search each statement for its placeholders every time."""
        return _Cursor(self.connection)

    @contextmanager
    def journals_in_memory(self) -> Iterator[None]:
        """Around a transaction that changes little. Otherwise each write of an action creates a temporary file."""
        self.ensure_connection()
        with self.wrap_database_errors:
            raw = self.connection
            raw.execute("PRAGMA temp_store = MEMORY")
        try:
            yield
        finally:
            if self.connection is raw:  # Django closes a connection that it cannot roll back.
                raw.execute("PRAGMA temp_store = DEFAULT")
