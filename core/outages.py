"""Which errors mean that the database cannot be used just now, as opposed to a mistake in the code."""

from django.db import Error, InterfaceError, OperationalError

from core.locks import Busy

RETRY_AFTER = 2
# PostgreSQL classes these as misuse: a standby that takes no writes, and a transaction ended for standing idle.
_PASSING_STATES = ("25006", "25P03")


def is_outage(error: BaseException | None) -> bool:
    if isinstance(error, OperationalError | InterfaceError | Busy):
        return True
    return isinstance(error, Error) and getattr(error.__cause__, "sqlstate", "") in _PASSING_STATES
