"""The address that goes in links, and whether an embedded server is at it."""

from contextlib import suppress
from functools import cache
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest
from filelock import FileLock, Timeout

_DEFAULT = "http://127.0.0.1:8000"
_FILE = "address"


def base_url(request: HttpRequest | None = None) -> str:
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL)
    if request is not None:
        return f"{request.scheme}://{request.get_host()}"
    try:
        return str((settings.HOME / _FILE).read_text().strip())
    except OSError:
        return _DEFAULT


def remember(url: str) -> None:
    """Save this server's address, so that commands on the same host print links with the right port."""
    with suppress(OSError):
        (settings.HOME / _FILE).write_text(url + "\n")
    if settings.EMBEDDED:
        with suppress(OSError, Timeout):
            _serving_lock().acquire(timeout=1)  # Until the process ends.


def is_being_served() -> bool:
    if not Path(_serving_lock().lock_file).exists():  # Taking the lock would create the home folder.
        return False
    try:
        with _serving_lock().acquire(timeout=0):
            return False
    except Timeout:
        return True


@cache
def _serving_lock() -> FileLock:
    return FileLock(settings.HOME / "serving.lock", mode=0o600)
