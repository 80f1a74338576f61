"""Responding with a detail pane: alone for htmx, or inside the whole page."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import render

from secondkey.console import listings
from secondkey.console.history import history_listing
from secondkey.console.local_time import locale_of
from secondkey.signin.access import ConsoleRequest

STATUS_OF_REFUSAL = {"malformed": 400, "forbidden": 403, "conflict": 409, "unavailable": 503}


def pane(request: ConsoleRequest, path: str, template: str, context: dict[str, Any], status: int = 200) -> HttpResponse:
    context |= {"pane": path, "pane_template": template}
    if request.htmx:
        response = render(request, template, context, status=status)
        response["Secondkey-Pane"] = path
        return response
    return render(request, "console/workspace.html", _listing(request) | context, status=status)


def _listing(request: ConsoleRequest) -> dict[str, Any]:
    match request.GET.get("from"):
        case "history":
            return history_listing(request)
        case "attention":
            return listings.attention(request.GET, request.visibility)
        case _:
            return listings.queue(request.GET, locale_of(request), request.visibility)
