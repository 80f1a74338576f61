"""Free space on the disk that holds the embedded database."""

import shutil

from django.conf import settings

RESERVED_BYTES = 100_000_000
"""Agents may add nothing while less than this is free, so that a halt and the outcomes of calls can still be stored."""


def free_bytes() -> int | None:
    """None in server mode, where the data is on PostgreSQL's disk, which cannot be seen from here."""
    return shutil.disk_usage(settings.HOME).free if settings.EMBEDDED else None
