"""The address that goes in links."""

from contextlib import suppress

from django.conf import settings
from django.http import HttpRequest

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
    """So that commands run beside this server print links to the port that it took."""
    with suppress(OSError):
        (settings.HOME / _FILE).write_text(url + "\n")
