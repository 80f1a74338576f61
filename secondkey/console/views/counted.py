"""The rows behind a count on the pages of the fleet, of alerts and of halts."""

from typing import Any

from django.core.paginator import Page, Paginator
from django.http import HttpResponse

from secondkey.console.views.live_pages import live_page
from secondkey.signin.access import ConsoleRequest

PAGE_SIZE = 50


def paginated(request: ConsoleRequest, rows: Any) -> "Page[Any]":
    return Paginator(rows, PAGE_SIZE).get_page(request.GET.get("page"))


def own_address(request: ConsoleRequest, path: str) -> str:
    """Where a fresh copy comes from: the same page of the list, even where a refused form drew this one."""
    return path if request.method == "POST" else request.get_full_path()


def actions_page(
    request: ConsoleRequest, action_ids: Any, *, title: str, back: tuple[str, str], section: str = "fleet"
) -> HttpResponse:
    """`action_ids` is a list or a query. `back` is the address and the name of the page that has the count."""
    page = paginated(request, action_ids)
    actions = request.visibility.lines(list(page))
    return rows_page(request, "actions", page, title=title, back=back, section=section, actions=actions)


def rows_page(request: ConsoleRequest, rows: str, page: "Page[Any]", **context: Any) -> HttpResponse:
    """`rows` names the template of the list. The context has a `title` and a way `back`."""
    return live_page(request, "fleet/counted", {"rows_template": f"console/fleet/{rows}.html", "page": page} | context)
