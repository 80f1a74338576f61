"""The limit on open files. Each connection takes one, and the usual 1,024 is less than one agent's waits may need."""

import sys
from contextlib import suppress
from functools import cache

_WANTED = 65_536
_FOR_THE_SERVER = 256
"""For the database, the logs, and calls to receivers."""


@cache
def raise_limit() -> int:
    """As far as the system lets this process. Returns the limit that then holds."""
    if sys.platform == "win32":
        return _WANTED
    import resource

    soft, hard = (_WANTED if it == resource.RLIM_INFINITY else it for it in resource.getrlimit(resource.RLIMIT_NOFILE))
    for wanted in (min(hard, _WANTED), 10_240):  # macOS can refuse more than the second, whatever its hard limit.
        if wanted > soft:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
                return wanted
    return soft


def max_connections() -> int:
    limit = raise_limit()
    return limit - min(_FOR_THE_SERVER, limit // 4)
