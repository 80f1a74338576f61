"""Runs one statement in one transaction, and gives its outcome. Until COMMIT is sent, nothing has had an effect."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any

from connectors.kinds.base import Ending, Outcome
from connectors.kinds.sql import values
from connectors.kinds.sql.parsing import Statement
from connectors.kinds.sql.rows import RowCollector, as_json
from connectors.kinds.sql.session import ConnectionLost, DatabaseMisconfigured, ServerError, SqlSession
from connectors.scrubber import Scrubber
from core import sending

_MAX_MESSAGE = 4000
# A lost connection, a deadlock or serialisation failure, a lack of resources, a lock, a time-out or a shutdown.
_TRANSIENT_STATES = ("08", "25P03", "25P04", "40001", "40P01", "53", "55P03", "57")
# What deferred constraints and their triggers raise, and the failures that a commit can be the first to see.
_ROLLS_BACK_A_COMMIT = ("22", "23", "40001", "40002", "40P01", "P0")
# The parser's reading of quotes, the form of values, and what PGTZ, PGDATESTYLE and PGGEQO would otherwise decide.
_SETTINGS = {
    "standard_conforming_strings": "on",
    "TimeZone": "UTC",
    "DateStyle": "ISO, YMD",
    "IntervalStyle": "iso_8601",
    "extra_float_digits": "3",
    "bytea_output": "hex",
    "geqo": "on",
}


@dataclass(frozen=True)
class SqlCall:
    statement: Statement
    values: Sequence[str | None]
    is_read: bool
    max_rows: int
    max_bytes: int
    min_rows_affected: int
    max_rows_affected: int


def perform(connecting: AbstractContextManager[SqlSession], call: SqlCall, scrubber: Scrubber) -> Outcome:
    is_committing = False
    try:
        with connecting as session:
            outcome = _run(session, call)
            if outcome.ending is Ending.SUCCEEDED and not call.is_read:
                session.time_left()
                sending.begin()
                is_committing = True
                session.run("COMMIT")
            return outcome
    except (ConnectionLost, ServerError) as error:
        return _failure(error, scrubber, is_committing=is_committing)


def test(connecting: AbstractContextManager[SqlSession], scrubber: Scrubber) -> Outcome:
    try:
        with connecting as session:
            _begin(session, is_read=True)
            connection = session.connection
            summary = f"Signed in to PostgreSQL {connection.server_version // 10_000}"
            summary += " over verified TLS." if connection.ssl_in_use else " without TLS."
            if not connection.used_password:
                summary += " It asked for no password, so the credential was not tried."
            return Outcome(Ending.SUCCEEDED, summary)
    except (ConnectionLost, ServerError) as error:
        return _failure(error, scrubber, is_committing=False)


def _begin(session: SqlSession, *, is_read: bool) -> None:
    # The server gives up a little sooner than the worker, so that it can say why and its locks are freed.
    limit = str(max(1, int(session.time_left() * 900)))
    settings = _SETTINGS | {"statement_timeout": limit, "idle_in_transaction_session_timeout": limit}
    begin = "BEGIN READ ONLY" if is_read else "BEGIN"
    session.run("; ".join([begin, *(f"SET LOCAL {name} = '{value}'" for name, value in settings.items())]))


def _run(session: SqlSession, call: SqlCall) -> Outcome:
    _begin(session, is_read=call.is_read)
    text = call.statement.text
    types, columns = session.describe(text)
    if len(dict(columns)) < len(columns):
        return Outcome(Ending.REFUSED, error="Nothing was run: two columns share a name. Name each with AS.")
    if fault := next(values.faults(session, call.statement, types, call.values), ""):
        return Outcome(Ending.REFUSED, error=f"Nothing was run: {fault}")
    rows, count = RowCollector(columns, call.max_rows, call.max_bytes), None
    # A write runs to its end however few of its rows are read, and one row past the cap shows that it was passed.
    enough = 1 + (call.max_rows if call.is_read else call.max_rows_affected)
    statement = as_json(text, enough, call.max_bytes) if columns else text
    for reply in session.stream(statement, call.values):
        count = reply.command_tuples
        if reply.ntuples and columns:
            rows.add(reply.get_value(0, 0))
        if rows.is_cut and call.is_read:
            break
    result: dict[str, Any] = {"rows": rows.kept} | ({"truncated": True} if rows.is_cut else {})
    if call.is_read:
        return Outcome(Ending.SUCCEEDED, result, is_whole=not rows.is_cut)
    if count is None or count > call.max_rows_affected:
        error = f"It would have changed more rows than the {call.max_rows_affected:,} allowed, and was rolled back."
        return Outcome(Ending.REFUSED, {"rows": [], "rows_affected": 0}, error)
    if count < call.min_rows_affected:
        error = f"It would have changed fewer rows than the {call.min_rows_affected:,} required, and was rolled back."
        error = error if count else "It found no row to change, so it had no effect."
        return Outcome(Ending.REFUSED, {"rows": [], "rows_affected": 0}, error)
    return Outcome(Ending.SUCCEEDED, result | {"rows_affected": count}, is_whole=not rows.is_cut)


def _failure(error: ConnectionLost | ServerError, scrubber: Scrubber, *, is_committing: bool) -> Outcome:
    in_doubt = "COMMIT was sent, and the database did not confirm it."
    if isinstance(error, DatabaseMisconfigured) and not is_committing:
        return Outcome.misconfigured(f"{error} Nothing was changed.")
    if isinstance(error, ConnectionLost):
        if is_committing:
            return Outcome(Ending.UNCERTAIN, error=in_doubt)
        return Outcome(Ending.NOT_SENT, error=f"{error} Nothing was changed.")
    is_whole = len(error.message) <= _MAX_MESSAGE
    message = error.message if is_whole else scrubber.cut_text(error.message[:_MAX_MESSAGE])
    result = {"error": {"sqlstate": error.sqlstate, "message": message}, **({} if is_whole else {"truncated": True})}
    if is_committing and (error.is_fatal or not error.sqlstate.startswith(_ROLLS_BACK_A_COMMIT)):
        ending, summary = Ending.UNCERTAIN, in_doubt
    elif error.sqlstate == "57014":
        ending, summary = Ending.NOT_SENT, "The statement ran out of time or was cancelled. Nothing was changed."
    elif error.sqlstate.startswith(_TRANSIENT_STATES) and error.sqlstate != "08P01":
        ending, summary = Ending.NOT_SENT, "The database could not do it just now. Nothing was changed."
    elif error.sqlstate.startswith("28"):
        ending, summary = Ending.REFUSED, "The database refused the sign-in. Check the user, password and database."
    else:
        ending, summary = Ending.REFUSED, "The database refused the statement. Nothing was changed."
    return Outcome(ending, result, summary, is_whole=is_whole)
