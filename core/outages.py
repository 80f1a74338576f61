"""Which errors mean that the database cannot be used just now, as opposed to a mistake in the code."""

import psycopg
from django.db import Error, InterfaceError, OperationalError

from core.locks import Busy

RETRY_AFTER = 2
_PASSING_STATES = (
    "25006",  # A standby that takes no writes.
    "25P03",  # A transaction ended for standing idle.
    "XX000",  # The server's own failure, which is how it reports a file that meets a quota or a limit on its size.
)


def is_outage(error: BaseException | None) -> bool:
    # Django lets psycopg's own errors through where it closes a server-side cursor.
    if isinstance(error, OperationalError | InterfaceError | Busy | psycopg.OperationalError):
        return True
    return getattr(error.__cause__ if isinstance(error, Error) else error, "sqlstate", "") in _PASSING_STATES
