"""The pages that list what a number on a fleet, alert or halt page counts."""

from typing import Any

from django.core.paginator import Page, Paginator
from django.http import HttpResponse

from secondkey.console.listings import rows_with_ids
from secondkey.console.views.live_pages import live_page
from secondkey.signin.access import ConsoleRequest

PAGE_SIZE = 50


def paginated(request: ConsoleRequest, rows: Any) -> "Page[Any]":
    return Paginator(rows, PAGE_SIZE).get_page(request.GET.get("page"))


def own_address(request: ConsoleRequest, path: str) -> str:
    """The address from which the page refreshes. After a refused POST, that is not the request's own."""
    return path if request.method == "POST" else request.get_full_path()


def actions_page(
    request: ConsoleRequest, action_ids: Any, *, title: str, back: tuple[str, str], section: str = "fleet"
) -> HttpResponse:
    """`action_ids` is a list or a query. `back` is the address and the name of the page that has the count."""
    page = paginated(request, action_ids)
    rows = rows_with_ids(list(page), request.visibility)
    return rows_page(request, "action_list", page, title=title, back=back, section=section, rows=rows)


def rows_page(request: ConsoleRequest, template: str, page: "Page[Any]", **context: Any) -> HttpResponse:
    """`template` draws the list. The context needs a `title` and a `back` link."""
    return live_page(request, "fleet/counted", {"rows_template": f"console/{template}.html", "page": page} | context)
