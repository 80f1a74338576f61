"""Moving from embedded to PostgreSQL. The two must never both be served, or each would run the same actions."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from pathlib import Path

from django.conf import settings
from django.db import OperationalError
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.utils import ConnectionHandler
from filelock import FileLock, Timeout

from audit.actors import COMMAND_LINE
from audit.chains import record_administration
from audit.verification import AuditReport
from secondkey.base import startup
from secondkey.maintenance.backups import keys, loading
from secondkey.maintenance.backups.contents import BackupProblem
from secondkey.maintenance.backups.disk import sync_folder
from secondkey.maintenance.backups.snapshots import snapshot

MOVED = "database.moved"


def move(home: Path, *, accept_faults: bool = False) -> AuditReport:
    if settings.EMBEDDED:
        raise BackupProblem("Name the PostgreSQL to move to: set SECONDKEY_DATABASE_URL and SECONDKEY_REDIS_URL.")
    served, moved = home / startup.DATABASE_FILE, home / startup.MOVED_FILE
    startup.refuse_if_moved(home)
    if not served.is_file():
        raise BackupProblem(f"There is no embedded database in {home}. Name its home with --from.")
    loading.refuse_unless_empty()
    with _lock_home(home):
        startup.refuse_if_moved(home)
        _merge_journal(served)
        with ExitStack() as undo:
            _rename(served, moved)
            undo.callback(_rename, moved, served)
            with closing(_sqlite(moved)) as source, snapshot(source) as contents:
                header = keys.with_keys(contents.header, _key_files(home))
                with loading.loaded(replace(contents, header=header)):
                    record_administration(MOVED, actor=COMMAND_LINE)
                    report = loading.verified(accept_faults=accept_faults)
                    undo.pop_all()  # A commit that seems to fail may have gone through.
    return report


@contextmanager
def _lock_home(home: Path) -> Iterator[None]:
    with ExitStack() as locks:
        try:
            for name in ("serving.lock", "migrate.lock"):
                locks.enter_context(FileLock(home / name, mode=0o600, timeout=1))
        except Timeout:
            raise BackupProblem(f"The embedded server of {home} is running. Stop it first.") from None
        except OSError as error:
            raise BackupProblem(f"Cannot write to {home}: {error.strerror}. Run this as its owner.") from None
        yield


def _sqlite(path: Path) -> BaseDatabaseWrapper:
    wanted = {"ENGINE": "django.db.backends.sqlite3", "NAME": path, "OPTIONS": {"timeout": 1}}
    return ConnectionHandler({"default": wanted})["default"]


def _merge_journal(path: Path) -> None:
    """Merge the write-ahead log into the file. SQLite allows that only while nobody else has it open."""
    with closing(_sqlite(path)) as source:
        try:
            with source.cursor() as cursor:
                cursor.execute("PRAGMA journal_mode=DELETE")
                if cursor.fetchone() == ("delete",):
                    return
        except OperationalError as error:
            if "locked" not in str(error):
                raise
    raise BackupProblem(f"Another program has {path} open. Stop it first.")


def _rename(old: Path, new: Path) -> None:
    try:
        old.rename(new)
    except OSError as error:
        raise BackupProblem(f"Cannot rename {old} to {new.name}: {error.strerror}.") from None
    sync_folder(new.parent)


def _key_files(home: Path) -> dict[str, Path]:
    """Each key file of the old home or, if it is not there, the one in the settings."""
    usual = {name: home / f"{name}.key" for name in settings.KEY_FILES}
    return {name: path if path.exists() else settings.KEY_FILES[name] for name, path in usual.items()}
