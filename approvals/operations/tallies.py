"""Checking the tallies, and mending them. Wrong ones would let an agent past a limit."""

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
    """A restore by hand can lose the triggers, and SQLite drops them whenever a migration rebuilds the table."""
    return {name for (name,) in rows(_TRIGGERS[connection.vendor])} >= {"tally_insert", "tally_update", "tally_delete"}


def are_right() -> bool:
    """Reads every action, in one statement and so at one moment."""
    due = _SQL.summed(connection.vendor, _SQL.rows(1, table="approvals_action"))
    kept = f"SELECT {_SQL.KEY}, actions, high, low FROM approvals_tally"
    return not rows(
        f"""SELECT 1 FROM ({kept} UNION ALL {due}) AS side GROUP BY {_SQL.KEY}, actions, high, low
        HAVING COUNT(*) <> 2 LIMIT 1"""
    )


def recount() -> None:
    """Proposals wait meanwhile."""
    with write_transaction(), connection.cursor() as cursor:
        lock(policy=True)
        for statement in (*_SQL.removing(connection.vendor), *_SQL.installing(connection.vendor)):
            cursor.execute(statement)


def recount_if_missing() -> None:
    """For after any migration."""
    if not are_maintained():
        recount()
