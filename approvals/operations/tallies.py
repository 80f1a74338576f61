"""Checking and rebuilding the tallies (the stored running totals). Wrong ones would let an agent exceed a limit."""

from importlib import import_module

from django.db import connection

from core.locks import lock, write_transaction
from core.statements import rows

_SQL = import_module("approvals.migrations.0011_tallies_by_subject_key")
_TRIGGERS = {
    "sqlite": "SELECT name FROM sqlite_master WHERE type = 'trigger' AND tbl_name = 'approvals_action'",
    # The other states are disabled, and enabled only on a replica.
    "postgresql": "SELECT tgname FROM pg_trigger WHERE tgrelid = 'approvals_action'::regclass AND tgenabled ~ '[OA]'",
}


def are_maintained() -> bool:
    """Whether the triggers exist. A manual restore can lose them, and so does an SQLite table rebuild."""
    return {name for (name,) in rows(_TRIGGERS[connection.vendor])} >= {"tally_insert", "tally_update", "tally_delete"}


def are_correct() -> bool:
    """Compare the tallies with the actions. It is one statement, so it sees one consistent snapshot."""
    expected = _SQL.summed(connection.vendor, _SQL.rows(1, table="approvals_action"))
    stored = f"SELECT {_SQL.KEY}, actions, high, low FROM approvals_tally"
    return not rows(
        f"""SELECT 1 FROM ({stored} UNION ALL {expected}) AS side GROUP BY {_SQL.KEY}, actions, high, low
        HAVING COUNT(*) <> 2 LIMIT 1"""
    )


def recount() -> None:
    """Reinstall the triggers and rebuild the tallies. Proposals wait until this ends."""
    with write_transaction(), connection.cursor() as cursor:
        lock(policy=True)
        for statement in (*_SQL.removing(connection.vendor), *_SQL.installing(connection.vendor)):
            cursor.execute(statement)


def recount_if_missing() -> None:
    """Call this after any migration."""
    if not are_maintained():
        recount()
