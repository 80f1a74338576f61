"""What every process checks before it does any work."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from importlib.metadata import distributions
from importlib.util import find_spec
from pathlib import Path

import django
from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from core.errors import Refusal
from core.postgres import session

OWN_APPS = ("core", "audit", "agents", "connectors", "policies", "approvals", "notifications", "monitoring")
DATABASE_FILE, MOVED_FILE = "secondkey.sqlite3", "moved.sqlite3"
LARGEST_REBUILT = 128 * 2**20
"""The size in bytes up to which SQLite's file is rebuilt unasked. Every writer waits meanwhile."""
HOW_TO_UNDO_MOVE = (
    f"To go back, stop every process that uses PostgreSQL and rename {MOVED_FILE} to {DATABASE_FILE}. "
    "If any was ever started, run `secondkey restore --in-place` before serving, or an action may run twice."
)


class CannotStart(Refusal):
    pass


def load_django() -> None:
    """Safe to call again. It touches neither the database nor the home."""
    found = find_spec("agents")
    ours = Path(__file__).resolve().parents[2] / "agents"
    elsewhere = found is None or found.origin is None or Path(found.origin).resolve().parent != ours
    # Installed side by side, the two packages overwrite each other's files in one folder.
    if elsewhere or any(distributions(name="openai-agents")):
        raise CannotStart(
            "The name `agents` resolves to another package here, most likely the OpenAI Agents SDK. "
            "Give Secondkey an environment of its own, as `pipx` and `uv tool` do."
        )
    os.environ["DJANGO_SETTINGS_MODULE"] = "secondkey.settings"
    django.setup()


def prepare(*, opens_credentials: bool = False) -> None:
    """Leave this process with a current database and the keys that it was created with, or refuse."""
    load_django()
    from approvals.lifecycle import search_index
    from approvals.operations import tallies
    from core import keyring  # Models can be imported only once Django is loaded.

    if settings.EMBEDDED:
        migrate()
    else:
        check_database()
        if unapplied_migrations() or not tallies.are_maintained() or not search_index.is_maintained():
            raise CannotStart("The database is not up to date. Run `secondkey migrate` first.")
    keyring.verify(keyring.SECRET, keyring.AUDIT)
    if opens_credentials:
        keyring.verify(keyring.VAULT)
    settings.SECRET_KEY = keyring.read(keyring.SECRET).hex()


def migrate() -> tuple[int, bool]:
    """How many migrations were applied, and whether the database was new."""
    if not settings.EMBEDDED:
        check_database()
        return _migrate()
    with exclusive_home():
        return _migrate()


def check_database() -> None:
    """Refuse a PostgreSQL database with unsafe settings. Only `backup` skips this, so that its data can be moved."""
    # The pool would only say that it timed out. A direct attempt says why.
    with connection.Database.connect(**connection.get_connection_params()) as direct:  # type: ignore[attr-defined]
        for setting in session.unsafe_settings(direct):
            raise CannotStart(f"{setting.cause} {setting.fix}")


@contextmanager
def exclusive_home() -> Iterator[None]:
    """An embedded home with a database file. Other processes that are starting wait until the block ends."""
    if sqlite3.sqlite_version_info < (3, 34):
        raise CannotStart(f"Search needs SQLite 3.34 or later, and this Python has {sqlite3.sqlite_version}.")
    with ExitStack() as stack:
        try:
            settings.HOME.mkdir(mode=0o700, parents=True, exist_ok=True)
            stack.enter_context(FileLock(settings.HOME / "migrate.lock", mode=0o600))
            refuse_if_moved(settings.HOME)
            # SQLite gives its journal files the mode of this one.
            Path(connection.settings_dict["NAME"]).touch(mode=0o600)
        except OSError as error:
            fix = "Name another in SECONDKEY_HOME."
            raise CannotStart(f"Cannot use {settings.HOME}: {error.strerror}. {fix}") from None
        yield


def add_pointer_maps() -> None:
    """With these, SQLite skips over a large value to reach a later column, where it would read every page of it.

    They come with `auto_vacuum`, and adding them rebuilds the file. A large or busy one is left as it is.
    """
    if not settings.EMBEDDED:
        return
    with suppress(DatabaseError), connection.cursor() as cursor:
        cursor.execute("PRAGMA auto_vacuum")
        if not cursor.fetchone()[0] and Path(connection.settings_dict["NAME"]).stat().st_size <= LARGEST_REBUILT:
            for statement in ("PRAGMA auto_vacuum = INCREMENTAL", "VACUUM", "PRAGMA wal_checkpoint(TRUNCATE)"):
                cursor.execute(statement)


def refuse_if_moved(home: Path) -> None:
    if os.path.lexists(home / MOVED_FILE):
        raise CannotStart(
            f"{home} was moved to PostgreSQL, or its move was cut off. "
            f"To use PostgreSQL, set SECONDKEY_DATABASE_URL and SECONDKEY_REDIS_URL. {HOW_TO_UNDO_MOVE}"
        )


def _migrate() -> tuple[int, bool]:
    from approvals.lifecycle import search_index
    from approvals.operations import tallies
    from core import keyring

    if count := unapplied_migrations():
        settings.SECRET_KEY = "unused while migrating"
        add_pointer_maps()
        call_command("migrate", interactive=False, verbosity=0)
    tallies.recount_if_missing()
    search_index.rebuild_if_missing()
    return count, keyring.create_for_new_database()


def unapplied_migrations() -> int:
    executor = MigrationExecutor(connection)
    known = executor.loader.disk_migrations
    if any(key not in known and key[0] in OWN_APPS for key in executor.loader.applied_migrations):
        raise CannotStart("This database was upgraded by a later release of Secondkey. Install that release.")
    return len(executor.migration_plan(executor.loader.graph.leaf_nodes()))
