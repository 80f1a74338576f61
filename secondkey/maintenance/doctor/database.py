"""The database, through a connection that cannot write."""

import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import Error, connection, transaction

from approvals.lifecycle import search_index
from approvals.operations import tallies
from core.postgres import session
from core.text import plural
from monitoring import capacity
from secondkey.base import startup
from secondkey.maintenance.doctor import clocks
from secondkey.maintenance.doctor.findings import TIMEOUT, CheckResult, cause_of, failure, ok, warning

REACHABLE, MIGRATIONS = "database.reachable", "database.migrations"
_MIB = 1024 * 1024
_NEARLY_FULL = 32 * _MIB
_LONGEST_QUICK_CHECK = 20


def file() -> Path:
    return Path(settings.HOME / startup.DATABASE_FILE)


@contextmanager
def reading() -> Iterator[None]:
    """A read-only transaction. It sets nothing on the session, which a pooler may pass on to another client."""
    try:
        with transaction.atomic():
            if not settings.EMBEDDED:
                with connection.cursor() as cursor:
                    cursor.execute("SET TRANSACTION READ ONLY")
                    cursor.execute(f"SET LOCAL statement_timeout = {TIMEOUT * 1000}")
            yield
    finally:
        connection.close()


def _row(statement: str) -> Any:
    with connection.cursor() as cursor:
        cursor.execute(statement)
        return cursor.fetchone()


def postgres(pool_size: int) -> Iterator[CheckResult]:
    configured = settings.DATABASES["default"]
    address = (
        f"database {configured['NAME']} at {configured['HOST'] or 'the local socket'}:{configured['PORT'] or 5432}"
    )
    try:
        connection.ensure_connection()
    except Error as error:
        fix = "Start PostgreSQL, or correct SECONDKEY_DATABASE_URL. The database itself must exist already."
        yield failure(REACHABLE, f"Cannot connect to {address}: {cause_of(error)}", fix)
        return
    try:
        version = _row("SHOW server_version")[0].split()[0]
        yield ok(REACHABLE, f"PostgreSQL {version} answers, with {address}.")
        for setting in session.unsafe_settings(connection.connection):
            yield failure(f"database.{setting.name}", setting.cause, setting.fix)
        yield _durability()
        yield _writability()
        yield _connections(pool_size)
        yield from stated_size()
        yield clocks.compare("PostgreSQL", _postgres_time)
    finally:
        connection.close()


def _postgres_time() -> float:
    now: datetime = _row("SELECT clock_timestamp()")[0]
    return now.timestamp()


def _durability() -> CheckResult:
    """Every connection turns `synchronous_commit` on for itself, but `fsync` is the whole server's."""
    if _row("SHOW fsync")[0] == "off":
        message = "fsync is off, so a crash can forget that an action ran, and it may then run again."
        return failure("database.durability", message, "Set it to on in the server's configuration.")
    return ok("database.durability", "fsync and synchronous_commit are on.")


def _writability() -> CheckResult:
    is_standby, read_only = _row("SELECT pg_is_in_recovery(), current_setting('transaction_read_only')")
    if is_standby:
        return failure("database.writable", "This is a standby.", "Point SECONDKEY_DATABASE_URL at the primary.")
    if read_only == "on":
        fix = "Turn default_transaction_read_only off. A hosted database may turn it on when its disk is full."
        return failure("database.writable", "The database is read-only.", fix)
    return ok("database.writable", "The database takes writes.")


def _connections(pool_size: int) -> CheckResult:
    # Other roles' rows hide their type, but not their database or user.
    maximum, reserved, used = _row(
        """SELECT current_setting('max_connections')::int, current_setting('superuser_reserved_connections')::int,
           (SELECT count(*) FROM pg_stat_activity
            WHERE datid IS NOT NULL AND usesysid IS NOT NULL AND pid <> pg_backend_pid())"""
    )
    left = max(maximum - reserved - used, 0)
    message = f"Room for {plural(left, 'more connection')}, with max_connections at {maximum}."
    if left > pool_size:
        return ok("database.connections", message)
    fix = f"Raise max_connections, or run fewer processes. Each opens up to {pool_size + 1}."
    return warning("database.connections", message, fix)


def stated_size() -> Iterator[CheckResult]:
    if room := capacity.room():
        fix = "Enlarge PostgreSQL's disk, and raise SECONDKEY_DATABASE_SIZE."
        is_low = room.free < room.threshold
        yield warning("database.disk", room.summary, fix) if is_low else ok("database.disk", room.summary)


def sqlite() -> Iterator[CheckResult]:
    try:
        startup.refuse_if_moved(settings.HOME)
    except startup.CannotStart as refusal:
        message, _, fix = refusal.message.partition("cut off. ")
        yield failure(REACHABLE, f"{message}cut off.", fix)
        return
    nearest = next(it for it in (file(), *file().parents) if os.path.lexists(it))
    fix = "Run as the user who owns it, or name another folder in SECONDKEY_HOME."
    if nearest != file() and not nearest.is_dir():
        yield failure(REACHABLE, f"{nearest} is not a folder.", "Name a folder in SECONDKEY_HOME.")
        return
    needed = [file(), settings.HOME] if nearest == file() else [nearest]
    if denied := [it for it in needed if not os.access(it, os.R_OK | os.W_OK)]:
        yield failure("database.writable", f"This user cannot read and write {denied[0]}.", fix)
    if nearest == file():
        yield from _integrity()
    elif not denied:
        fix = "`secondkey serve` creates it. If you expected one, set SECONDKEY_HOME, or the two URLs of server mode."
        yield warning("database.new", f"There is no database in {settings.HOME} yet.", fix)
    yield _space(nearest)


def _space(path: Path) -> CheckResult:
    free = shutil.disk_usage(path).free
    message = f"{free // _MIB:,} MiB are free on the home's disk."
    if free >= capacity.LOW_BYTES:
        return ok("database.disk", message)
    fix = "Free some space, or move SECONDKEY_HOME. With a full disk nothing can be approved, or halted."
    return (failure if free < _NEARLY_FULL else warning)("database.disk", message, fix)


def _integrity() -> Iterator[CheckResult]:
    restore, deadline = "Restore it from a backup.", time.monotonic() + _LONGEST_QUICK_CHECK
    try:
        _row("SELECT count(*) FROM sqlite_master")
    except Error as error:
        fix = f"Check that {file()} is Secondkey's, and that this user may read it. If it is damaged, restore it."
        yield failure(REACHABLE, f"Cannot read the database: {cause_of(error)}", fix)
        return
    yield ok(REACHABLE, f"Embedded, with {file()}.")
    connection.connection.set_progress_handler(lambda: time.monotonic() > deadline, 100_000)
    try:
        verdict = _row("PRAGMA quick_check(1)")[0]
    except Error as error:
        verdict = cause_of(error)
    finally:
        connection.close()
    if verdict == "ok":
        yield ok("database.integrity", "SQLite's quick check finds no damage.")
    elif time.monotonic() > deadline:
        fix = "Run it on a backup: sqlite3 FILE 'PRAGMA quick_check'"
        yield warning("database.integrity", f"SQLite's quick check needs over {_LONGEST_QUICK_CHECK} s.", fix)
    else:
        yield failure("database.integrity", f"The file is damaged: {' '.join(verdict.split())}", restore)


def migrations() -> Iterator[CheckResult]:
    try:
        count = startup.unapplied_migrations()
    except startup.CannotStart:
        yield failure(MIGRATIONS, "A later release of Secondkey has upgraded this database.", "Install that release.")
        return
    message = f"The database lacks {plural(count, 'migration')}."
    if not count and not tallies.are_maintained():
        yield failure(MIGRATIONS, "The triggers that keep running totals are gone.", "Run: secondkey migrate")
    elif not count and not search_index.is_maintained():
        yield failure(MIGRATIONS, "The search index is gone.", "Run: secondkey migrate")
    elif not count:
        yield ok(MIGRATIONS, "The database is up to date.")
    elif settings.EMBEDDED:
        yield warning(MIGRATIONS, message, "Back it up. The next command, or `secondkey serve`, then upgrades it.")
    else:
        yield failure(MIGRATIONS, message, "Stop web and workers, and run: secondkey migrate")
