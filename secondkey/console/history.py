"""The list of what has been decided or, once it is searched or filtered, of every match."""

from typing import Any
from urllib.parse import urlencode

from django.urls import reverse

from approvals.models import Action
from approvals.reports.search.finding import ResultCount
from core.strict_json import Malformed
from secondkey.console import listings
from secondkey.console.listings import listed, overview_counts, rows_of
from secondkey.console.local_time import locale_of
from secondkey.console.search_form import SearchForm
from secondkey.signin.access import ConsoleRequest


def history_listing(request: ConsoleRequest) -> dict[str, Any]:
    visibility = request.visibility
    form = SearchForm(request.GET, locale_of(request), visibility)
    cursor, warnings = request.GET.get("cursor", ""), []
    page: list[Action] = []
    older, count = None, None
    if form.is_valid():
        search = form.search
        try:
            page, older = search.page(listed(visibility), cursor=cursor, size=listings.PAGE_SIZE)
        except Malformed:
            cursor = ""
            warnings.append("That address names no page of history, so this is the newest.")
            page, older = search.page(listed(visibility), cursor=cursor, size=listings.PAGE_SIZE)
        count = search.count() if cursor or older else ResultCount(len(page))
    warnings += [f"{unknown} It was left out." for unknown in form.unknown_parameters("cursor", "from")]
    filters = form.given
    parameters = [*filters, ("cursor", cursor)] if cursor else filters
    return overview_counts(visibility) | {
        "section": "history",
        "list_url": _address("history", parameters),
        "row_query": "?" + urlencode([("from", "history"), *parameters]),
        "rows": rows_of(page, visibility),
        "count": count,
        "search_form": form,
        "search_warnings": warnings,
        "export_url": _address("export", filters),
        "newest_url": cursor and _address("history", filters),
        "older_url": older and _address("history", [*filters, ("cursor", older)]),
    }


def _address(route: str, parameters: list[tuple[str, str]]) -> str:
    return f"{reverse(route)}?{urlencode(parameters)}".removesuffix("?")
