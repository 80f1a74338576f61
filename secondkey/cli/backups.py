"""Backup, restore and move. They run without `startup.prepare`, which would create a database."""

import os
import stat
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from django.conf import settings
from django.db import connection

from audit.verification import AuditReport
from core import changes
from core.errors import Refusal
from core.text import plural, visible
from secondkey.base import startup
from secondkey.cli.audit import verified_message
from secondkey.cli.terminal import confirm, note
from secondkey.maintenance.backups import checking, moving, restoring, saving
from secondkey.maintenance.backups.loading import listed_faults

_PIPE = Path("-")
_SHORTEST_PASSPHRASE = 12
_AFTER_RESTORE = """
Warning: whatever happened after the backup is lost.
  - Later actions are missing from totals, so tiers and limits allow that much again for one window.
  - Their idempotency keys are forgotten, so a write that an agent sends again would run again, once approved.
  - Keys that were revoked since are among the suspended ones. Revoke them again, and confirm only the others.
  - People who were removed since can sign in again. Old passwords, groups, credentials and policy are back,
    and later halts and denials are gone. Make those changes again.
  - List entries that were removed since are back. Remove them again.
  - A value that an agent has since written to a trusted record now gets an origin from it. Check those records.
  - Data that was erased is back. Erase it again.
  - Later checkpoints rightly fail `audit verify`. Keep {checkpoints} as evidence, and start another.

Make sure that the installation it came from is stopped for good. Then start Secondkey, and:
  1. Check the people and confirm the keys at {page}
     If no admin can sign in, run: secondkey user add NAME --admin
  2. Settle each unknown write under Attention.
  3. Run: secondkey resume --all
  4. End the agents' supervision on the same page, once they have nothing left to send again."""


def _passphrase(path: Path | None) -> bytes | None:
    try:
        return None if path is None else path.read_bytes().rstrip(b"\r\n")
    except OSError as error:
        raise Refusal(f"Cannot read the passphrase in {path}: {error.strerror}.") from None


def backup(options: Namespace) -> None:
    if options.plain and options.passphrase_file:
        raise Refusal("--plain writes the keys in clear, and --passphrase-file encrypts them. Give only one.")
    passphrase, is_piped = _passphrase(options.passphrase_file), options.file == _PIPE
    if passphrase is not None and len(passphrase) < _SHORTEST_PASSPHRASE:
        raise Refusal(f"The passphrase in {options.passphrase_file} needs {_SHORTEST_PASSPHRASE} characters or more.")
    if not is_piped:
        saving.check_destination(options.file, overwrite=options.force)
    elif sys.stdout.isatty():
        raise Refusal("Standard output is a terminal. Redirect it, or name a file.")
    with saving.backup(include_keys=not options.no_keys, passphrase=passphrase, plain=options.plain) as pieces:
        if is_piped:
            _pipe(pieces)
        else:
            saving.save(options.file, pieces, overwrite=options.force)
            print(f"Backed up to {options.file}: {plural(options.file.stat().st_size, 'byte')}.")
    if options.no_keys:
        note("It holds no keys, and cannot be restored without the three key files as they are now.")
    if passphrase is None:
        secrets = "" if options.no_keys else "every credential, and "
        note(f"It is not encrypted, so whoever can read it has {secrets}every action's arguments and result.")


def _pipe(pieces: Iterator[bytes]) -> None:
    with suppress(OSError, AttributeError):  # The shell creates a file that other users can read.
        if stat.S_ISREG(os.fstat(sys.stdout.fileno()).st_mode):
            os.fchmod(sys.stdout.fileno(), 0o600)
    try:
        sys.stdout.buffer.writelines(pieces)
        sys.stdout.buffer.flush()
    except BrokenPipeError:
        raise
    except OSError as error:
        raise Refusal(f"Cannot write the backup: {error.strerror}. What was written is of no use.") from None


@contextmanager
def _reading(path: Path, outcome: str) -> Iterator[IO[bytes]]:
    name = "standard input" if path == _PIPE else path
    try:
        if path == _PIPE:
            if sys.stdin.isatty():
                raise Refusal("That is a terminal. Redirect it, or name a file.")
            yield sys.stdin.buffer
        else:
            with path.open("rb") as file:
                yield file
    except Refusal as refusal:
        raise Refusal(f"{outcome.format(name)} {refusal.message}") from None
    except OSError as error:
        raise Refusal(f"Cannot read {name}: {error.strerror}.") from None


def restore(options: Namespace) -> None:
    if options.in_place:
        _in_place(options)
        return
    passphrase = _passphrase(options.passphrase_file)
    if options.check:
        with _reading(options.file, "Do not rely on {}.") as file:
            contents = restoring.opened(file, passphrase)
            actions = plural(restoring.check(contents).get("approvals_action", 0), "action")
        keys = "with" if contents.header.keys else "without"
        print(f"It is whole: a backup of {contents.header.made_at:%Y-%m-%d %H:%M} UTC, {keys} its keys, of {actions}.")
        return
    with _reading(options.file, "Nothing was restored from {}.") as file:
        contents = restoring.opened(file, passphrase)
        restored = restoring.restore(contents, accept_faults=options.accept_faults)
    print(f"Restored the backup of {contents.header.made_at:%Y-%m-%d %H:%M} UTC.")
    _print_restored(restored)


def _in_place(options: Namespace) -> None:
    if options.check or options.passphrase_file:
        raise Refusal("--check and --passphrase-file are for a backup file, and --in-place reads none.")
    copy = settings.HOME / startup.DATABASE_FILE
    # An empty one would be set up as new, and a copy that failed would then seem to have worked.
    if settings.EMBEDDED and not (copy.is_file() and connection.introspection.table_names()):
        startup.refuse_if_moved(settings.HOME)
        raise Refusal(f"There is no database in {settings.HOME}. Put the copy there, or set SECONDKEY_HOME.")
    if not options.yes:
        warning = "This halts everything, suspends every key, and makes every open write unknown for good."
        if not sys.stdin.isatty():
            raise Refusal(f"{warning} Add --yes to go on.")
        confirm(f"{warning} Type yes to go on.", answers=["yes"])
    startup.prepare()
    restored = restoring.restore_in_place()
    _print_restored(restored)
    if restored.report.faults and not options.accept_faults:
        raise Refusal("The database is halted and safe to start, but its audit log does not verify.")


def _print_restored(restored: restoring.RestoreResult) -> None:
    _print_verification(restored.report)
    writes, reads = plural(restored.ended.writes, "open write"), plural(restored.ended.reads, "open read")
    print(f"Everything is halted. Made {writes} unknown, and cancelled {reads}.")
    print("Every key is suspended until it is confirmed, and every agent is supervised.", flush=True)
    note(_AFTER_RESTORE.format(checkpoints=settings.CHECKPOINT_FILE or "any file of them", page=checking.page_url()))
    changes.flush()


def _print_verification(report: AuditReport) -> None:
    if report.faults:
        note("\n".join(map(visible, f"Warning: the audit log does not verify:{listed_faults(report)}".split("\n"))))
    else:
        print(verified_message(report))


def move(options: Namespace) -> None:
    home = (options.source or settings.HOME).expanduser().absolute()
    try:
        report = moving.move(home, accept_faults=options.accept_faults)
    except Refusal as refusal:
        raise Refusal(f"Nothing was moved. {refusal.message}") from None
    print(f"Moved {home} to PostgreSQL. Start `secondkey serve` and `secondkey worker` with these variables.")
    _print_verification(report)
    print("Its keys are the same, and workers alone need the last:")
    print(*(f"  {path}" for path in settings.KEY_FILES.values()), sep="\n")
    print(f"The old database is now {home / startup.MOVED_FILE}, and will not be served. {startup.HOW_TO_UNDO_MOVE}")
