"""One connection to PostgreSQL, on which nothing waits past a deadline.

It drives psycopg's libpq layer. The layer above answers a time-out by cancelling and then waiting for the server.
"""

import os
import re
import selectors
import ssl
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress

import psycopg
from psycopg import pq
from psycopg.conninfo import make_conninfo
from psycopg.pq.abc import PGconn, PGresult

from core import sockets

_NO_FILE = f"{os.devnull}/none"
_OWN_OPTIONS = {
    "application_name": "Secondkey",
    "client_encoding": "UTF8",
    "connect_timeout": "0",
    "tcp_user_timeout": "0",
    "gssencmode": "disable",
    "require_auth": "none,password,md5,scram-sha-256",
    "sslcertmode": "disable",
    "min_protocol_version": "3.0",
    "max_protocol_version": "3.0",
    **dict.fromkeys(("passfile", "sslcert", "sslkey", "sslcrl", "sslrootcert"), _NO_FILE),
}
_NEVER_BLANK = ("service", "scram_", "keepalives")
# In PostgreSQL's words, and then in PgBouncer's.
_SIGN_IN_REFUSED = re.compile(
    r"authentication failed|does not exist|pg_hba\.conf|permission denied|not permitted"
    r"|no such (?:database|user)|login rejected|(?:SSL|TLS connection|certificate) required"
)
_PROTOCOL_VIOLATION = "08P01"


class ConnectionLost(Exception):
    """The connection failed or the time ran out. The message never quotes the server."""


class DatabaseMisconfigured(ConnectionLost):
    """No connection can be made until someone changes a setting."""


class ServerError(Exception):
    """The server answered with an error."""

    def __init__(self, sqlstate: str, message: str, *, is_fatal: bool) -> None:
        self.sqlstate, self.message, self.is_fatal = sqlstate, message, is_fatal


class SqlSession:
    def __init__(self, connection: PGconn, deadline: float) -> None:
        self.connection, self.deadline = connection, deadline

    def time_left(self) -> float:
        return _time_left(self.deadline)

    def run(self, command: str) -> PGresult:
        """For Secondkey's own commands only: this takes several at once."""
        with _translate_errors():
            self.connection.send_query(command.encode())
            return list(self._results())[-1]

    def row(self, query: str, *values: str) -> list[str]:
        """The first row of one of Secondkey's own queries, as text. Empty if there is none."""
        found = [it for it in self.stream(query, values) if it.ntuples]
        return [(found[0].get_value(0, it) or b"").decode() for it in range(found[0].nfields)] if found else []

    def describe(self, statement: str) -> tuple[list[int], list[tuple[str, int]]]:
        """The type of each parameter, and the name and type of each column that it would return. It is not run."""
        with _translate_errors():
            self.connection.send_prepare(b"", statement.encode())
            list(self._results())
            self.connection.send_describe_prepared(b"")
            [shape] = self._results()
        columns = [((shape.fname(it) or b"").decode(errors="replace"), shape.ftype(it)) for it in range(shape.nfields)]
        return [shape.param_type(it) for it in range(shape.nparams)], columns

    def stream(self, statement: str, values: Sequence[str | None]) -> Iterator[PGresult]:
        """A result for each row, and then one with the count."""
        self.time_left()
        with _translate_errors():
            self.connection.send_query_params(statement.encode(), [it if it is None else it.encode() for it in values])
            self.connection.set_single_row_mode()
            yield from self._results()

    def _results(self) -> Iterator[PGresult]:
        while self.connection.flush():
            self._wait(selectors.EVENT_READ | selectors.EVENT_WRITE)
            self.connection.consume_input()
        while True:
            while self.connection.is_busy():
                self._wait(selectors.EVENT_READ)
                self.connection.consume_input()
            if (result := self.connection.get_result()) is None:
                return
            if result.status == pq.ExecStatus.FATAL_ERROR:
                fields = pq.DiagnosticField
                sqlstate, message, severity = (
                    (result.error_field(field) or b"").decode(errors="replace")
                    for field in (fields.SQLSTATE, fields.MESSAGE_PRIMARY, fields.SEVERITY_NONLOCALIZED)
                )
                if not sqlstate:
                    raise psycopg.OperationalError
                if sqlstate == _PROTOCOL_VIOLATION and severity != "ERROR":
                    raise _why_turned_away(message)  # PgBouncer gives this one SQLSTATE to all of its errors.
                raise ServerError(sqlstate, message, is_fatal=severity != "ERROR")
            yield result

    def _wait(self, events: int) -> None:
        with selectors.PollSelector() as selector:
            selector.register(self.connection.socket, events)
            while not selector.select(self.time_left()):
                pass

    def sign_in(self, sign_in_deadline: float) -> None:
        deadline, self.deadline = self.deadline, sign_in_deadline
        self.connection.notice_handler = lambda _: None  # libpq would print notices, unscrubbed.
        if any(option.val for option in self.connection.info if option.keyword.startswith(b"scram_")):
            raise DatabaseMisconfigured(
                "The worker's PGSERVICE holds a key that would replace the credential. Unset it."
            )
        state: int = pq.PollingStatus.WRITING
        while state != pq.PollingStatus.OK:
            if self.connection.status == pq.ConnStatus.BAD:
                raise _why_not_connected(self.connection.error_message.decode(errors="replace"))
            self._wait(selectors.EVENT_READ if state == pq.PollingStatus.READING else selectors.EVENT_WRITE)
            state = self.connection.connect_poll()
        self.connection.nonblocking = 1
        self.deadline = deadline


@contextmanager
def connect(options: Mapping[str, str], authority: str | None, deadline: float) -> Iterator[SqlSession]:
    """Leaving closes the connection, which rolls back whatever was not committed."""
    with ExitStack() as stack:
        options = {**_default_options(), **options}
        if authority:
            roots = stack.enter_context(tempfile.NamedTemporaryFile("w", prefix="secondkey-", suffix=".pem"))
            print(authority, file=roots, flush=True)
            options["sslrootcert"] = roots.name
        elif options["sslmode"] != "disable":
            # The OpenSSL inside psycopg's wheel does not know where this system keeps its authorities.
            options["sslrootcert"] = ssl.get_default_verify_paths().cafile or "system"
        addresses = _addresses(options["host"], deadline)
        while True:
            sign_in_deadline = time.monotonic() + _time_left(deadline) / len(addresses)
            connection = pq.PGconn.connect_start(make_conninfo("", **options | {"hostaddr": addresses.pop(0)}).encode())
            stack.callback(connection.finish)
            session = SqlSession(connection, deadline)
            try:
                with _translate_errors():
                    session.sign_in(sign_in_deadline)
                break
            except ConnectionLost:
                if not addresses:
                    raise
        yield session


def _default_options() -> dict[str, str]:
    """A value for every option. libpq would take a missing one from the worker's environment and files."""
    known = {option.keyword.decode(): (option.compiled or b"").decode() for option in pq.Conninfo.parse(b"")}
    return {key: _OWN_OPTIONS.get(key, value) for key, value in known.items() if not key.startswith(_NEVER_BLANK)}


def _addresses(host: str, deadline: float) -> list[str]:
    with suppress(OSError):
        return sockets.addresses_of(host, deadline)
    raise ConnectionLost("The database's host could not be found.")


def _time_left(deadline: float) -> float:
    if (left := deadline - time.monotonic()) <= 0:
        raise ConnectionLost("The database did not answer in time.")
    return left


def _why_turned_away(reason: str) -> Exception:
    """Only the text tells why the connection was ended, so the SQLSTATEs here are the nearest general ones."""
    if "statement pooling mode" in reason:
        return DatabaseMisconfigured("PgBouncer allows no transaction. Set its pool_mode to transaction or session.")
    return ServerError("28000" if _SIGN_IN_REFUSED.search(reason) else "08004", reason, is_fatal=True)


def _why_not_connected(message: str) -> Exception:
    """libpq gives only text for a failure to connect."""
    if reason := message.partition("FATAL:")[2].strip():
        return _why_turned_away(reason)
    if "definition of service" in message or "service file" in message:
        return DatabaseMisconfigured("The worker's PGSERVICE names a service that cannot be read. Unset it.")
    if "could not read root certificate file" in message:
        return ConnectionLost("The worker could not read its certificate authorities.")  # It may be out of files.
    if "certificate" in message:
        return DatabaseMisconfigured("The database's TLS certificate could not be verified.")
    if "does not support SSL" in message:
        return DatabaseMisconfigured("The database does not offer TLS.")
    if "authentication method requirement" in message:
        return DatabaseMisconfigured("The database asks for a way of signing in other than a password.")
    return ConnectionLost("The database could not be reached.")


@contextmanager
def _translate_errors() -> Iterator[None]:
    try:
        yield
    except (psycopg.Error, OSError):
        raise ConnectionLost("The connection to the database was lost.") from None
