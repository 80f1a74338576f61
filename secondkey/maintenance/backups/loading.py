"""Loading an empty database in one transaction that also creates its tables, so nothing can start before the end."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import islice
from pathlib import Path

from django.conf import settings
from django.core.management import call_command
from django.db import DataError, IntegrityError, connection, transaction
from django.db.migrations import Migration
from django.db.migrations.executor import MigrationExecutor
from django.db.models import F, Model

from approvals.lifecycle import search_index
from approvals.lifecycle.chunking import ROWS_AT_ONCE
from approvals.operations import tallies
from approvals.reports import verification
from audit.verification import AuditReport
from core import keyring
from monitoring.models import Progress
from secondkey.base import addresses, startup
from secondkey.maintenance.backups import keys, schemas, values
from secondkey.maintenance.backups.contents import BackupProblem, Contents, Rows, Table
from secondkey.maintenance.backups.snapshots import NO_TIME_LIMITS

_FAULTS_SHOWN = 20


def refuse_unless_empty() -> None:
    if settings.EMBEDDED:
        startup.refuse_if_moved(settings.HOME)
        if addresses.is_being_served():  # Even if its database was deleted under it.
            raise BackupProblem(f"{settings.HOME} is being served. Stop that server for good, and use a new folder.")
        if not Path(connection.settings_dict["NAME"]).exists():
            return
    else:
        startup.check_database()
    if connection.introspection.table_names():
        name, fix = f"Database {connection.settings_dict['NAME']}", "Create another, and do not migrate it."
        if settings.EMBEDDED:
            name, fix = f"The database in {settings.HOME}", "Name a new folder in SECONDKEY_HOME."
        raise BackupProblem(f"{name} is not empty, and nothing is ever loaded over what is there. {fix}")


@contextmanager
def loaded(contents: Contents) -> Iterator[None]:
    """In the block, the database is loaded and migrated and its keys are installed. An error undoes both."""
    plan = schemas.plan_for(contents.header.migrations)
    refuse_unless_empty()
    key_files = keys.missing_files(contents.header)
    settings.SECRET_KEY = "unused while loading"
    with ExitStack() as stack:
        if settings.EMBEDDED:
            stack.enter_context(startup.exclusive_home())
            startup.add_pointer_maps()
        # SQLite can change a schema inside a transaction only if this came first.
        stack.enter_context(connection.constraint_checks_disabled())
        stack.enter_context(transaction.atomic())
        refuse_unless_empty()
        _load(contents, plan)
        call_command("migrate", interactive=False, verbosity=0)
        tallies.recount_if_missing()
        search_index.rebuild()
        clear_transient_state()
        # Install the keys before the commit. They stay if the commit raises, since it may have succeeded.
        with keys.installed(key_files):
            keyring.verify(keyring.SECRET, keyring.AUDIT)
            yield


def clear_transient_state() -> None:
    for table in set(schemas.TRANSIENT).intersection(connection.introspection.table_names()):
        _execute(f"DELETE FROM {table}")
    Progress.objects.update(holder="", held_until=F("started_at"))


def verified(*, accept_faults: bool) -> AuditReport:
    report = verification.verify()
    if report.faults and not accept_faults:
        fix = "Use another copy, or add --accept-faults to take it as it is"
        raise BackupProblem(f"Its audit log does not verify. {fix}:{listed_faults(report)}")
    return report


def listed_faults(report: AuditReport) -> str:
    listed = "".join(f"\n  {fault.place}: {fault.detail}" for fault in report.faults[:_FAULTS_SHOWN])
    unlisted = len(report.faults) - _FAULTS_SHOWN
    return f"{listed}\n  and {unlisted:,} more" if unlisted > 0 else listed


def _load(contents: Contents, plan: list[Migration]) -> None:
    if not settings.EMBEDDED:
        _execute(NO_TIME_LIMITS)
    state = MigrationExecutor(connection).migrate([], plan=[(migration, False) for migration in plan])
    expected = schemas.copied_models(state)
    try:
        for table, rows in contents.tables:
            if table.table in schemas.DERIVED + schemas.TRANSIENT:
                continue
            with _reporting_damage_first(rows):
                if (model := expected.pop(table.table, None)) is None:
                    raise BackupProblem(f"It has a table {table.table} too many for the migrations that it lists.")
                _fill(model, table, rows)
        if expected:
            raise BackupProblem(f"It lacks the table {next(iter(expected))}.")
        connection.check_constraints()
    except (IntegrityError, DataError, UnicodeError) as error:
        cause = "some text is not Unicode" if isinstance(error, UnicodeError) else str(error).partition("\n")[0]
        raise BackupProblem(f"The database will not take its rows: {cause}") from None
    if not settings.EMBEDDED:
        _execute("ANALYZE")  # Or verification would be planned as for empty tables.


@contextmanager
def _reporting_damage_first(rows: Rows) -> Iterator[None]:
    """On an error, read on to the table's checksum. If the file is damaged, that is the error to report."""
    try:
        yield
    except (BackupProblem, IntegrityError, DataError):
        for _ in rows:
            pass
        raise


def _fill(model: type[Model], table: Table, rows: Rows) -> None:
    fields, quote = schemas.fields_of(model), connection.ops.quote_name
    if table.columns != schemas.kinds_of(fields):
        raise BackupProblem(f"The columns of its table {table.table} are not those of the migrations that it lists.")
    converters = {column: values.importer(fields[column], connection.vendor) for column in table.columns}
    target = f"{quote(table.table)} ({', '.join(map(quote, table.columns))})"
    ready = _converted(table, rows, converters)
    _execute(f"DELETE FROM {quote(table.table)}")  # The backup also holds any rows that a migration inserted.
    with connection.cursor() as cursor, connection.wrap_database_errors:
        if settings.EMBEDDED:
            while some := list(islice(ready, ROWS_AT_ONCE)):
                cursor.executemany(f"INSERT INTO {target} VALUES ({', '.join(['%s'] * len(fields))})", some)
        else:
            with cursor.copy(f"COPY {target} FROM STDIN") as copy:
                for row in ready:
                    copy.write_row(row)
    if counter := model._meta.auto_field:
        _set_sequence(table, str(counter.column))


def _converted(table: Table, rows: Rows, converters: dict[str, values.Convert]) -> Rows:
    for row in rows:
        try:
            yield values.converted(row, converters)
        except values.BadValue as fault:
            raise BackupProblem(f"Row {str(row[0])[:100]} of {table.table} cannot be loaded: {fault}.") from None


def _set_sequence(table: Table, column: str) -> None:
    quote = connection.ops.quote_name
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT MAX({quote(column)}) FROM {quote(table.table)}")
        if (last := max(table.last_id, cursor.fetchone()[0] or 0)) == 0:
            return
        if settings.EMBEDDED:
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table.table])
            cursor.execute("INSERT INTO sqlite_sequence (name, seq) VALUES (%s, %s)", [table.table, last])
        else:
            cursor.execute("SELECT setval(pg_get_serial_sequence(%s, %s), %s)", [table.table, column, last])


def _execute(statement: str) -> None:
    with connection.cursor() as cursor:
        cursor.execute(statement)
