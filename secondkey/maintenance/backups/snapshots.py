"""Reading a consistent snapshot of a whole database, while others go on writing to it."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.metadata import PackageNotFoundError, version

from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Model

from approvals.lifecycle.chunking import ROWS_AT_ONCE
from core import clock, keyring
from secondkey.base import startup
from secondkey.maintenance.backups import schemas, values
from secondkey.maintenance.backups.contents import BackupProblem, Contents, Header, Rows, Table

NO_TIME_LIMITS = "SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0"
# Loaded in this order, recent actions lie together on disk, as they did.
_ORDER = {"approvals_action": "created_at, id"}


@contextmanager
def snapshot(database: BaseDatabaseWrapper) -> Iterator[Contents]:
    """The contents, without keys. The database is read at its current migrations, so a backup upgrades nothing."""
    with _read_transaction(database):
        header = _header(database)
        models = schemas.copied_models(schemas.state_after(schemas.plan_for(header.migrations)))
        with closing(_tables(database, models)) as tables:  # type: ignore[type-var]
            yield Contents(header, tables)


@contextmanager
def _read_transaction(database: BaseDatabaseWrapper) -> Iterator[None]:
    """A read-only transaction. `atomic` would block every writer on SQLite."""
    is_sqlite = database.vendor == "sqlite"
    with database.cursor() as cursor:
        cursor.execute("BEGIN DEFERRED" if is_sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
        try:
            if not is_sqlite:
                cursor.execute(NO_TIME_LIMITS)
            yield
        finally:
            cursor.execute("ROLLBACK")


def _header(database: BaseDatabaseWrapper) -> Header:
    fingerprints = {}
    with database.cursor() as cursor:
        if "core_keyrecord" in database.introspection.table_names(cursor):
            cursor.execute("SELECT name, fingerprint FROM core_keyrecord ORDER BY name")
            fingerprints = dict(cursor.fetchall())
        if fingerprints.keys() != {keyring.SECRET, keyring.AUDIT, keyring.VAULT}:
            raise BackupProblem(
                "This is not a database that Secondkey has set up, so there is nothing to copy. "
                "Check SECONDKEY_DATABASE_URL, or SECONDKEY_HOME when embedded."
            )
        cursor.execute("SELECT app, name FROM django_migrations")
        applied = cursor.fetchall()
    known = schemas.known_migrations()
    # Libraries leave records of migrations that they have since merged or dropped.
    names = {f"{app}.{name}" for app, name in applied if f"{app}.{name}" in known or app in startup.OWN_APPS}
    return Header(made_at=clock.now(), release=_release(), migrations=sorted(names), fingerprints=fingerprints, keys={})


def _release() -> str:
    try:
        return version("secondkey")
    except PackageNotFoundError:
        return ""


def _tables(database: BaseDatabaseWrapper, models: dict[str, type[Model]]) -> Iterator[tuple[Table, Rows]]:
    for name, model in models.items():
        columns = schemas.kinds_of(schemas.fields_of(model))
        table = Table(table=name, columns=columns, last_id=_last_id(database, model))
        with closing(_rows(database, table)) as rows:  # type: ignore[type-var]
            yield table, rows


def _last_id(database: BaseDatabaseWrapper, model: type[Model]) -> int:
    if (counter := model._meta.auto_field) is None:
        return 0
    with database.cursor() as cursor:
        if database.vendor == "sqlite":
            cursor.execute("SELECT MAX(seq) FROM sqlite_sequence WHERE name = %s", [model._meta.db_table])
        else:
            asked = "SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, %s))"
            cursor.execute(asked, [model._meta.db_table, counter.column])
        return int(cursor.fetchone()[0] or 0)


def _rows(database: BaseDatabaseWrapper, table: Table) -> Rows:
    quote = database.ops.quote_name
    # The plus keeps SQLite's driver from converting a value, which would turn a corrupt time into NULL.
    prefix = "+" if database.vendor == "sqlite" else ""
    columns = ", ".join(prefix + quote(column) for column in table.columns)
    order = _ORDER.get(table.table) or quote(next(iter(table.columns)))
    converters = {column: values.KINDS[kind].out for column, kind in table.columns.items()}
    with database.chunked_cursor() as cursor:
        cursor.execute(f"SELECT {columns} FROM {quote(table.table)} ORDER BY {order}")
        while rows := cursor.fetchmany(ROWS_AT_ONCE):
            for row in rows:
                try:
                    yield values.converted(row, converters)
                except values.BadValue as fault:
                    raise BackupProblem(
                        f"Row {row[0]} of {table.table} cannot be copied: {fault}. "
                        "Keep a copy made with the database's own tools, and run `secondkey audit verify`."
                    ) from None
