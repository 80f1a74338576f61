import hashlib
from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from secondkey.console import listings
from secondkey.console.history import history_listing
from secondkey.console.local_time import locale_of
from secondkey.signin.access import ConsoleRequest, console_view

STATE_HEADER = "Secondkey-State"
"""A page sends the state of what it shows, and gets 204 if that is still current."""


@require_safe
@console_view
def queue(request: ConsoleRequest) -> HttpResponse:
    return _respond(request, listings.queue(request.GET, locale_of(request), request.visibility))


@require_safe
@console_view
def history(request: ConsoleRequest) -> HttpResponse:
    return _respond(request, history_listing(request))


@require_safe
@console_view
def attention(request: ConsoleRequest) -> HttpResponse:
    return _respond(request, listings.attention(request.GET, request.visibility))


def _respond(request: ConsoleRequest, listing: dict[str, Any]) -> HttpResponse:
    if request.htmx:
        html = render_to_string("console/list_update.html", listing | {"request": request})
        state = hashlib.sha256(html.encode()).hexdigest()[:16]
        if request.headers.get(STATE_HEADER) == state:
            return HttpResponse(status=204)
        return HttpResponse(html, headers={STATE_HEADER: state})
    return render(request, "console/workspace.html", listing)
