"""The rows behind a count on the pages of the fleet, of alerts and of halts."""

from typing import Any

from django.core.paginator import Page, Paginator
from django.http import HttpResponse

from approvals.halt_reports import in_brief
from secondkey.console.access import ConsoleRequest
from secondkey.console.views.live_pages import live_page

PAGE_SIZE = 50


def page_of(request: ConsoleRequest, rows: Any, *, size: int = 0) -> "Page[Any]":
    return Paginator(rows, size or PAGE_SIZE).get_page(request.GET.get("page"))


def own_address(request: ConsoleRequest, path: str) -> str:
    """Where a fresh copy comes from: the same page of the list, even where a refused form drew this one."""
    return path if request.method == "POST" else request.get_full_path()


def actions_page(
    request: ConsoleRequest, action_ids: Any, *, title: str, back: tuple[str, str], section: str = "fleet"
) -> HttpResponse:
    """`action_ids` is a list or a query. `back` is the address and the name of the page that has the count."""
    page = page_of(request, action_ids)
    context = {"section": section, "title": title, "back": back, "page": page, "actions": in_brief(list(page))}
    return live_page(request, "fleet/counted", context)
