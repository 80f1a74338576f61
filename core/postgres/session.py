"""The session settings that Secondkey needs, whatever the server, the database, the role, the URL or PGOPTIONS say."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import psycopg

_PREPARE_AFTER = 2
_SETTINGS = {
    # At a stricter level, the statement that waits for a lock also takes the snapshot, and so the transaction would
    # not see what the last holder wrote.
    "default_transaction_isolation": "read committed",
    # These decide how values are written and read back.
    "client_encoding": "UTF8",
    "standard_conforming_strings": "on",
    "DateStyle": "ISO, MDY",
    "IntervalStyle": "postgres",
    "extra_float_digits": "1",
}


def durable_commits(*, local: bool) -> str:
    """An expression that turns `synchronous_commit` on if it is off. Every other value waits for the disk already."""
    value = "replace(current_setting('synchronous_commit'), 'off', 'on')"
    return f"set_config('synchronous_commit', {value}, {local})"


def configure(connection: psycopg.Connection[Any]) -> None:
    # A pooler may give each transaction another session. So each BEGIN names its level too, and `core.locks.lock`
    # makes its own transaction durable.
    connection.isolation_level = psycopg.IsolationLevel.READ_COMMITTED
    calls = [f"set_config('{name}', '{value}', false)" for name, value in _SETTINGS.items()]
    (answer,) = connection.execute("SELECT " + ", ".join([*calls, durable_commits(local=False), "pg_backend_pid()"]))
    # A pooler gives its clients made-up process ids. Through one, a statement's name could mean another statement.
    connection.prepare_threshold = _PREPARE_AFTER if answer[-1] == connection.info.backend_pid else None


class UnsafeSetting(NamedTuple):
    name: str
    cause: str
    fix: str


def unsafe_settings(connection: psycopg.Connection[Any]) -> Iterator[UnsafeSetting]:
    """The wrong settings that a connection cannot change for itself. Start-up refuses them."""
    query = "SELECT current_setting('server_encoding'), current_setting('session_replication_role')"
    ((encoding, replication_role),) = connection.execute(query)
    if encoding != "UTF8":
        yield UnsafeSetting(
            "encoding",
            f"Database {connection.info.dbname} has the encoding {encoding}, and only UTF8 can store all text.",
            "Create another with `createdb --template=template0 --encoding=UTF8 --locale=C.UTF-8 NAME`. "
            "To keep the data, run `secondkey backup` on this one and `secondkey restore` on the new one.",
        )
    if replication_role == "replica":
        yield UnsafeSetting(
            "triggers",
            "session_replication_role is replica, which turns off the triggers that keep running totals.",
            "Reset it for the server, this database and this role, and take it out of PGOPTIONS and the URL. "
            "If it was in force while Secondkey ran, then run `secondkey migrate --recount`.",
        )
