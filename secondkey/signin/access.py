"""Who may use the console, and who may only read it."""

from collections.abc import Callable
from functools import wraps
from typing import Any, cast

from django.contrib.auth.models import AnonymousUser, User
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.db.models import prefetch_related_objects
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import patch_vary_headers
from django.views.decorators.cache import never_cache
from django_htmx.middleware import HtmxDetails

from approvals.privacy.visibility import Visibility
from policies.engine.document import AUDITORS


class ConsoleRequest(HttpRequest):
    user: User
    htmx: HtmxDetails
    visibility: Visibility


def may_view(user: User | AnonymousUser) -> bool:
    """Whether they may open the console. `Visibility` decides what they see in it."""
    return user.is_active and (user.is_superuser or user.groups.exists())


def is_auditor(user: User | AnonymousUser) -> bool:
    return user.is_active and any(group.name == AUDITORS for group in user.groups.all())


def may_act(user: User | AnonymousUser) -> bool:
    """An auditor changes nothing, even as an admin or a member of other groups."""
    return may_view(user) and not is_auditor(user)


def refuse_change_by_auditor(request: HttpRequest) -> None:
    if request.method not in ("GET", "HEAD") and is_auditor(request.user):
        raise PermissionDenied("An auditor reads everything and changes nothing.")


def visibility_of(request: HttpRequest) -> Visibility:
    """Cached on the request. The admin's pages use it too."""
    if not hasattr(request, "visibility"):
        assert isinstance(request.user, User)
        vars(request)["visibility"] = Visibility(request.user)
    return cast(ConsoleRequest, request).visibility


def console_view(view: Callable[..., HttpResponse], *, only_reads: bool = False) -> Callable[..., HttpResponse]:
    @never_cache
    @wraps(view)
    def guarded(request: ConsoleRequest, **arguments: Any) -> HttpResponse:
        if not request.user.is_active:
            return _to_sign_in(request)
        if request.method == "GET":  # A request that changes something must read the groups under its lock.
            prefetch_related_objects([request.user], "groups")
        if not may_view(request.user):
            return render(request, "console/no_group.html", status=403)
        if not only_reads:
            refuse_change_by_auditor(request)
        visibility_of(request)
        response = view(request, **arguments)
        patch_vary_headers(response, ["HX-Request"])
        return response

    return guarded


def _to_sign_in(request: ConsoleRequest) -> HttpResponse:
    """After signing in, the person returns to a page, never to the URL of the decision that they were posting."""
    if request.method == "POST":
        return redirect_to_login(request.path.rstrip("/").rpartition("/")[0] + "/")  # Forms post one step below it.
    return redirect_to_login(request.get_full_path())
