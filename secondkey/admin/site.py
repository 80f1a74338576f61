from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import admin
from django.contrib.auth import REDIRECT_FIELD_NAME
from django.core.exceptions import BadRequest, PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver, path, reverse

_SECTIONS = {
    "Policy": ("Tool", "Rule", "Limit", "ValueList", "Monitor", "Zone", "Connector", "openapi", "PolicyVersion"),
    "Analysis": ("simulator", "exposure", "permissions"),
    "Agents": ("Agent", "Grant", "Key", "Halt", "restore"),
    "People": ("User", "Group"),
    "Notifications": ("EmailChannel", "SlackChannel", "WebhookChannel", "SlackLink", "Delivery"),
    "Records": ("Action", "Review", "Event", "erasure"),
}
_PAGES = {
    "openapi": "Import OpenAPI",
    "simulator": "Simulator",
    "exposure": "Exposure",
    "permissions": "Permission review",
    "erasure": "Erasure",
    "restore": "After a restore",
}


class Site(admin.AdminSite):
    site_header = site_title = "Secondkey admin"
    index_title = "Overview"
    site_url = "/queue/"
    index_template = "admin/overview.html"

    def has_permission(self, request: HttpRequest) -> bool:
        from secondkey.signin.access import is_auditor

        return (request.user.is_active and request.user.is_superuser) or is_auditor(request.user)

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        from secondkey.signin.access import may_act

        return super().each_context(request) | {"may_act": may_act(request.user)}

    def admin_view(self, view: Callable[..., Any], cacheable: bool = False, *, only_reads: bool = False) -> Any:
        from secondkey.signin.access import refuse_change_by_auditor

        @wraps(view)
        def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
            if not only_reads:
                refuse_change_by_auditor(request)
            # Filters hand their values straight to the database, and PostgreSQL cannot take this one.
            if any("\0" in text for name, values in request.GET.lists() for text in (name, *values)):
                raise BadRequest("An address may not hold NUL.")
            return view(request, *args, **kwargs)

        return super().admin_view(guarded, cacheable)

    def get_urls(self) -> list[URLPattern | URLResolver]:
        from secondkey.admin import erasure, exposure, openapi, permissions, restore, simulator

        return [
            path("simulator/", self.admin_view(simulator.show, only_reads=True), name="simulator"),
            path("erasure/", self.admin_view(erasure.show), name="erasure"),
            path("exposure/", self.admin_view(exposure.show), name="exposure"),
            path("permissions/", self.admin_view(permissions.show), name="permissions"),
            path("permissions/<int:grant_id>/revoke/", self.admin_view(permissions.revoke), name="grant_revoke"),
            path("restore/", self.admin_view(restore.show), name="restore"),
            path("openapi/", self.admin_view(openapi.upload), name="openapi"),
            path("openapi/<slug:key>/", self.admin_view(openapi.choose), name="openapi_choose"),
            path("openapi/<slug:key>/preview/", self.admin_view(openapi.preview), name="openapi_preview"),
            *super().get_urls(),
        ]

    def login(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        """There is one sign-in page, with one set of rate limits."""
        from django.contrib.auth.views import redirect_to_login

        if self.has_permission(request):
            return redirect("admin:index")
        if request.user.is_authenticated:
            raise PermissionDenied("Only an admin or an auditor can open these pages.")
        return redirect_to_login(request.GET.get(REDIRECT_FIELD_NAME, reverse("admin:index")))

    def password_change(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> Any:
        return redirect("account_change_password")

    def logout(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> Any:
        from allauth.account.views import logout

        return logout(request)

    def get_app_list(self, request: HttpRequest, app_label: str | None = None) -> list[Any]:
        """Grouped by what an admin is doing, not by Python package."""
        apps = super().get_app_list(request, app_label)
        if app_label or not apps:
            return apps
        models = {model["object_name"]: model for app in apps for model in app["models"]}
        for name, title in _PAGES.items():
            models[name] = {
                "name": title,
                "object_name": name,
                "admin_url": reverse(f"admin:{name}"),
                "view_only": True,
            }
        sections = {title: [models[name] for name in names if name in models] for title, names in _SECTIONS.items()}
        return [
            {"name": title, "app_label": title.lower(), "app_url": listed[0]["admin_url"], "models": listed}
            for title, listed in sections.items()
            if listed
        ]

    def index(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> TemplateResponse:
        from approvals.operations.changing_policy import warnings_about
        from policies.versions import current_policy
        from secondkey.admin.links import warning_with_link
        from secondkey.maintenance.backups.checking import restore_warnings

        policy = current_policy()
        warnings = [warning_with_link(warning) for warning in warnings_about(policy)]
        return super().index(request, {"warnings": warnings, "is_new": not policy.tools, "waits": restore_warnings()})
