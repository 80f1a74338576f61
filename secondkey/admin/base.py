"""What several admin pages share."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.options import BaseModelAdmin
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.response import TemplateResponse

from approvals.operations.changing_policy import Publication
from audit import actors
from core.text import plural
from secondkey.admin.links import warning_with_link
from secondkey.base.forms import secret_pages


def actor_of(request: HttpRequest) -> str:
    assert isinstance(request.user, User)
    return actors.person(request.user)


def page(request: HttpRequest, template: str, **context: Any) -> TemplateResponse:
    return TemplateResponse(request, f"admin/{template}.html", admin.site.each_context(request) | context)


def show_once(site: admin.AdminSite, request: HttpRequest, **context: str) -> HttpResponse:
    """A page for a secret. A message would be kept, unencrypted, in a cookie or the session until it was read."""
    shown = render(request, "admin/shown_once.html", site.each_context(request) | context)
    return secret_pages.redirect_to(request, shown)


def report_publication(request: HttpRequest, publication: Publication) -> None:
    if publication.version:
        cancelled = f" It cancelled {plural(publication.cancelled, 'open action')}." if publication.cancelled else ""
        messages.success(
            request, f"Policy {publication.version} is in force.{cancelled} {publication.tightened}".strip()
        )
    for warning in publication.warnings:
        messages.warning(request, warning_with_link(warning))


class FormShownToAuditors(BaseModelAdmin[Any]):
    """Django's read-only page leaves out every field that is not a column, so an auditor gets the form, disabled."""

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        if obj is not None and request.method in ("GET", "HEAD"):
            return self.has_view_permission(request, obj)
        return super().has_change_permission(request, obj)


class NeverDeleted(admin.ModelAdmin[Any]):
    actions = None

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class ReadOnly(NeverDeleted):
    show_full_result_count = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
