"""The kill switch. A halt is never edited: adding one halts, and its page resumes."""

from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from agents.models import Halt
from approvals.reports.halts import HaltReport
from audit import actors
from core.errors import Refusal
from secondkey.admin.base import ReadOnly, page
from secondkey.console import halting
from secondkey.console.templatetags.admin_links import reason_in_admin
from secondkey.console.views.panes import STATUS_OF_REFUSAL
from secondkey.signin.access import may_act, visibility_of


@admin.register(Halt)
class HaltAdmin(ReadOnly):
    list_display = ["__str__", "its_reason", "by", "created_at", "lifted_at"]
    ordering = ["-id"]

    @admin.display(description="Reason")
    def its_reason(self, halt: Halt) -> str:
        return reason_in_admin(halt)

    def by(self, halt: Halt) -> str:
        return actors.name(halt.actor)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return may_act(request.user)

    def add_view(self, request: HttpRequest, form_url: str = "", extra_context: Any = None) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        status = 200
        if request.method == "POST":
            try:
                return redirect("admin:agents_halt_change", halting.start(request).pk)
            except Refusal as refusal:
                status = _refuse(request, refusal)
        return _page(request, "halt_form", status, title="Halt", **halting.form_context(request))

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        halt, status = self.get_object(request, object_id), 200
        if halt is None:
            raise Http404
        if request.method == "POST":
            try:
                halting.resume(request, halt)
                return redirect("admin:agents_halt_change", halt.pk)
            except Refusal as refusal:
                status = _refuse(request, refusal)
        report, may_resume = HaltReport(halt, visibility_of(request)), halting.may_resume(request.user)
        context = {"halt": halt, "report": report, "may_resume": may_resume, "may_halt": may_resume}
        return _page(request, "halt", status, title=f"Halt on {halt}", draft=request.POST.get("reason", ""), **context)


def _refuse(request: HttpRequest, refusal: Refusal) -> int:
    messages.error(request, refusal.message)
    return STATUS_OF_REFUSAL.get(refusal.code, 400)


def _page(request: HttpRequest, template: str, status: int, **context: Any) -> HttpResponse:
    response = page(request, template, **context)
    response.status_code = status
    return response
