"""Whole pages that `live.js` keeps current."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import render

from core.errors import Refusal
from secondkey.console import listings, refreshing
from secondkey.console.views.panes import STATUS_OF_REFUSAL
from secondkey.signin.access import ConsoleRequest, may_act


def live_page(
    request: ConsoleRequest,
    template: str,
    context: dict[str, Any],
    *,
    address: str = "",
    refusal: Refusal | None = None,
) -> HttpResponse:
    """`address` is the URL from which the page refreshes, if that is not this request's."""
    frame = {"section": "fleet", "address": address or request.get_full_path(), "may_act": may_act(request.user)}
    frame |= listings.overview_counts(request.visibility)
    frame["refusal"] = refusal.message if refusal else ""
    if refreshing.HEADER in request.headers:
        frame["messages"] = []  # They are for the page that a form leads to, and showing them here would consume them.
    status = STATUS_OF_REFUSAL.get(refusal.code, 400) if refusal else 200
    return render(request, f"console/{template}.html", frame | context, status=status)
