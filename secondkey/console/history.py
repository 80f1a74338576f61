"""The list of what has been decided."""

from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest
from django.urls import reverse

from approvals.models import Action
from core.strict_json import Malformed
from secondkey.console import listings
from secondkey.console.listings import Row, listed, overview_counts
from secondkey.console.local_time import time_zone_of
from secondkey.console.search_form import SearchForm


def history(request: HttpRequest) -> dict[str, Any]:
    form = SearchForm(request.GET, time_zone_of(request))
    cursor, warnings = request.GET.get("cursor", ""), []
    page: list[Action] = []
    older = None
    if form.is_valid():
        try:
            page, older = form.search.page(listed(), cursor=cursor, size=listings.PAGE_SIZE)
        except Malformed:
            cursor = ""
            warnings.append("That address names no page of history, so this is the newest.")
            page, older = form.search.page(listed(), cursor=cursor, size=listings.PAGE_SIZE)
    warnings += [f"{stray} It was left out." for stray in form.strays("cursor", "from")]
    filters = form.given
    place = [*filters, ("cursor", cursor)] if cursor else filters
    return overview_counts() | {
        "section": "history",
        "list_url": _address("history", place),
        "row_query": "?" + urlencode([("from", "history"), *place]),
        "rows": [Row(action) for action in page],
        "search_form": form,
        "search_warnings": warnings,
        "export_url": _address("export", filters),
        "newest_url": cursor and _address("history", filters),
        "older_url": older and _address("history", [*filters, ("cursor", older)]),
    }


def _address(route: str, parameters: list[tuple[str, str]]) -> str:
    return f"{reverse(route)}?{urlencode(parameters)}".removesuffix("?")
