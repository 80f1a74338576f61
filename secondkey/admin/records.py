"""The read-only pages of actions, reviews and audit events."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.views.main import PAGE_VAR, ChangeList
from django.core.paginator import Paginator
from django.http import HttpRequest
from django.utils.functional import cached_property
from django.utils.html import format_html

from approvals.lifecycle.chunking import CONTENT
from approvals.models import Action, Review
from audit.models import Event
from secondkey.admin.base import ReadOnly
from secondkey.console.templatetags.console import headline, passage, tree
from secondkey.signin.access import visibility_of

COUNTED_AHEAD = 900
_OPEN_COLUMNS = ("id", "tool", "created_at", "at", "kind", "actor", "chain", "seq", "action_id")


def _shown(field: str, render: Any) -> Any:
    @admin.display(description=field.replace("_", " ").capitalize())
    def show(self: Any, record: Any) -> Any:
        return render(getattr(record, field))

    return show


class _LimitedCountPaginator(Paginator[Any]):
    most = COUNTED_AHEAD

    @cached_property
    def count(self) -> int:
        records: Any = self.object_list
        return int(records.values("pk")[: self.most].count())


class Records(ReadOnly):
    """Too many to count for each page, so the count stops some way past the one in view."""

    change_list_template = "admin/record_list.html"

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Django takes a filter on any column from the address, which would reveal what a masked one holds."""
        return lookup.partition("__")[0] in (*self.list_filter, *_OPEN_COLUMNS)

    def get_paginator(self, request: HttpRequest, queryset: Any, per_page: int, *more: Any, **named: Any) -> Any:
        paginator, page = _LimitedCountPaginator(queryset, per_page, *more, **named), request.GET.get(PAGE_VAR, "")
        paginator.most = COUNTED_AHEAD + per_page * (int(page) if page.isdecimal() and len(page) < 9 else 1)
        return paginator


@admin.register(Action)
class ActionAdmin(Records):
    list_display = ["what", "status", "agent", "tool", "created_at"]
    list_filter = ["status", "agent"]
    ordering = ["-created_at", "-id"]
    view_on_site = False
    fields = [
        *("what", "in_console", "status", "agent", "key", "tool", "its_arguments", "its_reason", "its_run"),
        *(
            "its_facts",
            "its_fact_report",
            "policy_version",
            "its_trace",
            "its_comment",
            "attempts",
            "its_receipt",
            "its_result",
            "its_whole_result",
            "its_error",
        ),
        *("created_at", "expires_at", "revision", "digest"),
    ]
    what = _shown("headline", headline)
    its_arguments = _shown("arguments", tree)
    its_facts = _shown("facts", tree)
    its_fact_report = _shown("fact_report", tree)
    its_reason = _shown("reason", passage)
    its_run = _shown("run", passage)
    its_trace = _shown("trace", tree)
    its_comment = _shown("comment", passage)
    its_receipt = _shown("receipt", lambda receipt: passage(receipt or ""))
    its_result = _shown("result", tree)
    its_whole_result = _shown("whole_result", tree)
    its_error = _shown("error", tree)

    def get_object(self, request: HttpRequest, object_id: str, from_field: str | None = None) -> Action | None:
        action = super().get_object(request, object_id, from_field)
        return visibility_of(request).masking(action).action if action else None

    def get_changelist_instance(self, request: HttpRequest) -> ChangeList:
        listing = super().get_changelist_instance(request)
        listing.result_list = visibility_of(request).shown(listing.result_list.defer(*CONTENT))
        return listing

    @admin.display(description="Id")
    def in_console(self, action: Action) -> str:
        return format_html('{} <a href="{}">Open in the console</a>', action.pk, action.get_absolute_url())


@admin.register(Review)
class ReviewAdmin(Records):
    list_display = ["created_at", "decision", "reviewer", "action"]
    list_filter = ["decision", "reviewer"]
    ordering = ["-id"]
    fields = ["created_at", "decision", "reviewer", "action", "its_comment", "its_groups", "revision", "digest"]
    its_comment = _shown("comment", passage)
    its_groups = _shown("groups", ", ".join)

    def get_object(self, request: HttpRequest, object_id: str, from_field: str | None = None) -> Review | None:
        review: Review | None = super().get_object(request, object_id, from_field)
        if review:
            masking = visibility_of(request).masking(review.action)
            review.action, review.comment = masking.action, masking.text(review.comment)
        return review

    def get_changelist_instance(self, request: HttpRequest) -> ChangeList:
        listing = super().get_changelist_instance(request)
        reviews = listing.result_list = list(listing.result_list.defer(*(f"action__{it}" for it in CONTENT)))
        for review, action in zip(reviews, visibility_of(request).shown(it.action for it in reviews), strict=True):
            review.action = action
        return listing


@admin.register(Event)
class EventAdmin(Records):
    list_display = ["at", "kind", "actor", "chain", "seq", "action_id"]
    ordering = ["-id"]
    fields = ["at", "kind", "actor", "chain", "seq", "action_id", "its_data", "mac"]
    its_data = _shown("data", tree)
