"""Space on the disk that holds the embedded database. In server mode that disk is PostgreSQL's, and cannot be seen."""

import shutil

from django.conf import settings

RESERVED_BYTES = 100_000_000
"""Kept free for halts, reviews and the outcomes of calls. On a small disk, a tenth is kept."""


def free_bytes() -> int | None:
    return shutil.disk_usage(settings.HOME).free if settings.EMBEDDED else None


def total_bytes() -> int | None:
    return shutil.disk_usage(settings.HOME).total if settings.EMBEDDED else None


def is_nearly_full() -> bool:
    free = free_bytes()
    return free is not None and free < RESERVED_BYTES and free * 10 < (total_bytes() or 0)
