import hashlib
from collections.abc import Callable
from typing import Any, TypeVar

from django.http import HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from secondkey.console import history as past
from secondkey.console import listings
from secondkey.console.local_time import locale_of
from secondkey.console.rereads import shared
from secondkey.signin.access import ConsoleRequest, console_view

_Listing = TypeVar("_Listing")

STATE_HEADER = "Secondkey-State"
"""A page sends the state of what it shows, and gets 204 if that is still current."""


@require_safe
@console_view
def queue(request: ConsoleRequest) -> HttpResponse:
    found = _shared(request, lambda: listings.Queue(request.GET, locale_of(request), request.visibility))
    return _respond(request, found.as_seen_by(request.user))


@require_safe
@console_view
def history(request: ConsoleRequest) -> HttpResponse:
    return _respond(request, _shared(request, lambda: past.history(request)))


@require_safe
@console_view
def attention(request: ConsoleRequest) -> HttpResponse:
    return _respond(request, _shared(request, lambda: listings.attention(request.GET, request.visibility)))


def _shared(request: ConsoleRequest, read: Callable[[], _Listing]) -> _Listing:
    return shared(request, (request.get_full_path(), locale_of(request)), read)


def _respond(request: ConsoleRequest, listing: dict[str, Any]) -> HttpResponse:
    if request.htmx:
        html = render_to_string("console/list_update.html", listing | {"request": request})
        state = hashlib.sha256(html.encode()).hexdigest()[:16]
        if request.headers.get(STATE_HEADER) == state:
            return HttpResponse(status=204)
        return HttpResponse(html, headers={STATE_HEADER: state})
    return render(request, "console/workspace.html", listing)
