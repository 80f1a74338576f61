"""Restoring a backup, and making safe a database that was restored in some other way."""

from dataclasses import dataclass
from typing import IO

from django.conf import settings

from approvals.operations.restoring import EndedActions, make_safe_after_restore
from approvals.reports import verification
from audit.actors import COMMAND_LINE
from audit.corruption import CORRUPT_ROW_ERRORS, decoding
from audit.verification import AuditReport
from core.locks import write_transaction
from secondkey.base import addresses
from secondkey.maintenance.backups import lines, loading, packing, schemas
from secondkey.maintenance.backups.contents import BackupProblem, Contents


@dataclass(frozen=True)
class RestoreResult:
    ended: EndedActions
    report: AuditReport


def opened(file: IO[bytes], passphrase: bytes | None) -> Contents:
    return lines.read(packing.unpacked(file, passphrase))


def check(contents: Contents) -> dict[str, int]:
    """How many rows each table has, if the file is whole and this release can restore it. It needs no database."""
    schemas.plan_for(contents.header.migrations)
    return {table.table: sum(1 for _ in rows) for table, rows in contents.tables}


def restore(contents: Contents, *, accept_faults: bool = False) -> RestoreResult:
    with loading.loaded(contents):
        ended = make_safe_after_restore(backed_up_at=contents.header.made_at, actor=COMMAND_LINE)
        return RestoreResult(ended, loading.verified(accept_faults=accept_faults))


def restore_in_place() -> RestoreResult:
    """The log is verified only afterwards: open writes must be stopped even if the log has faults."""
    if settings.EMBEDDED and addresses.is_being_served():
        raise BackupProblem(
            "This home is being served. Stop the server at once, and run this again. "
            "Do not halt first: that would tell agents that their approved writes never ran."
        )
    try:
        with decoding(), write_transaction():
            ended = make_safe_after_restore(backed_up_at=None, actor=COMMAND_LINE)
            loading.clear_transient_state()
    except CORRUPT_ROW_ERRORS as error:
        raise BackupProblem(
            "An open action cannot be read, so nothing was changed and the database is not safe to start. "
            "Find its row with `secondkey audit verify`, fix it, and run this again."
        ) from error
    return RestoreResult(ended, verification.verify())
