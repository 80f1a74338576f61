"""Policy versions: who changed what, and rolling back."""

from typing import Any

from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path
from django.utils.html import format_html_join
from django.views.decorators.http import require_POST

from approvals.operations.rolling_back import UnconfirmedLosses, roll_back_if_unchanged
from audit import actors
from core.errors import Refusal
from policies.file.writer import to_yaml
from policies.items import ItemChange, changes_between, items_of
from policies.models import PolicyVersion
from secondkey.admin.base import ReadOnly, actor_of, page, report_publication
from secondkey.admin.diffs import diffs_between

_MAX_NAMED = 4


def _summary(change: ItemChange) -> str:
    keys = dict.fromkeys(path.split(".")[0].split("[")[0] for path, _, _ in change.details())
    return f"{change.verb.capitalize()} {change.label}" + (f": {', '.join(keys)}" if keys else "")


@admin.register(PolicyVersion)
class PolicyVersionAdmin(ReadOnly):
    list_display = ["version", "what", "by", "source", "created_at"]
    list_per_page = 25
    ordering = ["-number"]
    fields = ["number"]
    change_form_template = "admin/version.html"

    def get_changelist_instance(self, request: HttpRequest) -> Any:
        """Reads what the columns need once for the whole page."""
        listing = super().get_changelist_instance(request)
        shown = list(listing.result_list)
        documents = {version.number: version.document for version in shown}
        missing = {number - 1 for number in documents} - documents.keys()
        documents |= PolicyVersion.objects.filter(number__in=missing).values_list("number", "document")
        names = actors.names(version.actor for version in shown)
        for version in shown:
            version.changes = changes_between(items_of(documents.get(version.pk - 1, {})), items_of(version.document))
            version.author = names[version.actor]
        return listing

    @admin.display(description="Version", ordering="number")
    def version(self, version: PolicyVersion) -> str:
        return f"Version {version.number}"

    @admin.display(description="What changed")
    def what(self, version: Any) -> str:
        lines = [_summary(change) for change in version.changes[:_MAX_NAMED]]
        if more := len(version.changes) - len(lines):
            lines.append(f"and {more:,} more")
        return format_html_join("", "<div>{}</div>", ((line,) for line in lines))

    @admin.display(description="By")
    def by(self, version: Any) -> str:
        return str(version.author)

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        version, latest = context["original"], PolicyVersion.objects.latest("number")
        previous = PolicyVersion.objects.filter(number=version.number - 1).first()
        items = items_of(version.document)
        context |= {
            "title": f"Policy {version}",
            "subtitle": None,
            "author": actors.name(version.actor),
            "previous": previous,
            "latest": latest,
            "diffs": diffs_between(items_of(previous.document) if previous else {}, items),
            "undoing": diffs_between(items_of(latest.document), items),
            "whole": to_yaml(items),
        }
        return super().render_change_form(request, context, *args, **kwargs)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(require_POST(self._roll_back))
        return [path("<int:number>/roll-back/", view, name="roll_back"), *super().get_urls()]

    def _roll_back(self, request: HttpRequest, number: int) -> HttpResponse:
        version, seen = get_object_or_404(PolicyVersion, number=number), request.POST.get("seen", "")
        try:
            publication = roll_back_if_unchanged(
                to=version,
                seen=seen,
                accept_losses="accept_losses" in request.POST,
                seen_losses=request.POST.get("seen_losses"),
                actor=actor_of(request),
            )
        except UnconfirmedLosses as losses:
            return page(request, "roll_back", title=f"Roll back to {version}?", to=version, seen=seen, losses=losses)
        except Refusal as refusal:
            messages.error(request, f"Nothing was rolled back. {refusal.message}")
            return redirect("admin:policies_policyversion_change", number)
        report_publication(request, publication)
        if publication.version is None:
            messages.info(request, f"Nothing was done: the policy in force is already the same as {version}.")
        return redirect("admin:policies_policyversion_change", (publication.version or version).number)
