"""Which errors mean that the database cannot be used just now, as opposed to a mistake in the code."""

import psycopg
from django.db import Error, InterfaceError, OperationalError

from core.locks import Busy

RETRY_AFTER = 2
_OUTAGE_SQLSTATES = (
    "25006",  # A standby that takes no writes.
    "25P03",  # A transaction that was idle for too long.
    "XX000",  # An internal error, which is how the server reports a file that reaches a quota or a size limit.
)


def is_decoding_error(error: BaseException | None) -> bool:
    """SQLite reports stored text that is not UTF-8 with the same class of error as an outage."""
    return isinstance(error, OperationalError) and str(error).startswith("Could not decode")


def is_outage(error: BaseException | None) -> bool:
    if is_decoding_error(error):
        return False
    # Django lets psycopg's own errors through where it closes a server-side cursor.
    if isinstance(error, OperationalError | InterfaceError | Busy | psycopg.OperationalError):
        return True
    return getattr(error.__cause__ if isinstance(error, Error) else error, "sqlstate", "") in _OUTAGE_SQLSTATES
