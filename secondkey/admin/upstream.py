"""The tools of an upstream MCP server: listing them, importing them, and accepting a change to one."""

import json
from dataclasses import dataclass, field
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_http_methods

from approvals.models import OPEN, Action
from approvals.operations import importing
from approvals.operations.importing import Acceptance, UpstreamTool
from connectors import jobs
from connectors.kinds.mcp.pins import in_order
from connectors.models import Connector, Errand, JobKind
from core.errors import Refusal
from core.strict_json import digest
from core.text import plural, visible
from policies.items import ItemChange
from secondkey.admin.base import actor_of, page, report_publication
from secondkey.admin.diffs import Diff


@dataclass
class _ChangedTool:
    upstream: UpstreamTool
    diffs: list[Diff] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    obstacles: list[str] = field(default_factory=list)

    @property
    def version(self) -> str:
        """Covers the tool as the policy has it and what accepting does, including the count that it cancels."""
        return digest([self.upstream.tool, self.notes])


@require_http_methods(["GET", "HEAD", "POST"])
def show(request: HttpRequest, connector_id: int) -> HttpResponse:
    if request.method == "POST" and not Connector.objects.filter(pk=connector_id).exists():
        messages.error(request, "Nothing was changed: that connector has been deleted.")
        return redirect("admin:connectors_connector_changelist")
    connector = get_object_or_404(Connector, pk=connector_id, kind="mcp")
    latest = connector.errands.filter(task=JobKind.DISCOVER).order_by("-pk").first()
    listing = jobs.refresh(latest) if latest else None
    if request.method == "POST":
        try:
            _act(request, connector, listing)
            return redirect(request.path)
        except Refusal as refusal:
            messages.error(request, f"Nothing was changed. {refusal.message}")
            if "import" not in request.POST:
                return redirect(request.path)
    context = _listing_context(listing) if listing and listing.succeeded else {}
    context |= {"chosen": request.POST.getlist("chosen"), "prefix": request.POST.get("prefix", "")}
    context["reads"] = request.POST.getlist("read")
    response = page(request, "upstream", title=f"Tools of {connector}", connector=connector, listing=listing, **context)
    if listing and not listing.ended_at:
        response["Refresh"] = "1"
    return response


def _act(request: HttpRequest, connector: Connector, listing: Errand | None) -> None:
    asked, actor = request.POST, actor_of(request)
    if "import" not in asked and "accept" not in asked:
        _, is_new = jobs.submit_once(connector=connector, task=JobKind.DISCOVER, actor=actor)
        messages.info(request, "A listing has begun." if is_new else "A listing is under way, so no other was begun.")
    elif listing is None or not listing.succeeded:
        raise Refusal("The listing that you read is no longer the latest. Read this page again.")
    elif "accept" in asked:
        _accept(request, listing)
    else:
        _import(request, listing)


def _accept(request: HttpRequest, listing: Errand) -> None:
    tool, seen = request.POST["accept"], request.POST.get("seen")

    def confirm(upstream: UpstreamTool, acceptance: Acceptance) -> None:
        if seen and seen != _ChangedTool(upstream, notes=_notes(upstream, acceptance)).version:
            raise Refusal(f"Tool {tool}, or what accepting does, changed after you opened the page. Read it again.")

    publication = importing.accept(
        listing=listing, tool=tool, digest=request.POST.get("digest", ""), actor=actor_of(request), confirm=confirm
    )
    messages.success(request, f"Tool {tool} is accepted.")
    report_publication(request, publication)


def _import(request: HttpRequest, listing: Errand) -> None:
    names = {it.digest: it.name for it in importing.compare_with_policy(listing) if it.digest}
    chosen, reads = request.POST.getlist("chosen"), request.POST.getlist("read")
    if not (chosen or reads):
        raise Refusal("Tick at least one tool.")
    if not names.keys() >= {*chosen, *reads}:
        raise Refusal("A tool that you ticked has changed since you read it. Read this page again.")
    prefix = request.POST.get("prefix", "").strip()
    done = importing.import_tools(
        listing=listing,
        names=[names[it] for it in chosen],
        reads=[names[it] for it in reads],
        prefix=prefix,
        actor=actor_of(request),
    )
    causes = [f"Left out {visible(name[:130])}: {visible(cause[:400])}" for name, cause in done.left_out]
    if causes and not done.publication.changes:
        raise Refusal(" ".join(causes))
    if changes := done.publication.changes:
        messages.success(request, _summary(changes))
        report_publication(request, done.publication)
    else:
        messages.info(request, "Nothing was imported.")
    for cause in causes:
        messages.error(request, cause)


def _summary(changes: list[ItemChange]) -> str:
    added = [it.after.get("effect", "write") for it in changes if it.after and not it.before]
    kinds = " and ".join(plural(added.count(effect), effect) for effect in ("read", "write") if effect in added)
    imported = [f"Imported {plural(len(added), 'tool')}, granted to nobody: {kinds}."] if added else []
    return " ".join(imported + [f"Tool {it.key[1]} is now a read." for it in changes if it.before])


def _listing_context(listing: Errand) -> dict[str, Any]:
    try:
        found = importing.compare_with_policy(listing)
    except Refusal as refusal:
        return {"outdated": refusal.message}
    due = [it for it in found if it.state == "changed" or (it.state == "unchanged" and it.is_halted)]
    new = [it for it in found if it.state == "new"]
    unchanged = [it for it in found if it.state == "unchanged" and not it.is_halted]
    return {
        "is_listed": True,
        "changed_tools": [_changed_tool(it, listing) for it in due],
        "new": [(it, _diffs(it)) for it in new],
        "can_import": any(not it.fault for it in new),
        "vanished": [it for it in found if it.state == "vanished"],
        "unchanged": unchanged,
        "offered_as_reads": [(it, _open_actions(it)) for it in unchanged if it.claims_read_only and not it.is_read],
    }


def _changed_tool(upstream: UpstreamTool, listing: Errand) -> _ChangedTool:
    diffs = [] if upstream.state == "unchanged" else _diffs(upstream)
    try:
        return _ChangedTool(upstream, diffs, _notes(upstream, importing.acceptance_of(upstream, listing)))
    except Refusal as refusal:
        return _ChangedTool(upstream, diffs, obstacles=refusal.message.split("\n"))


def _open_actions(upstream: UpstreamTool) -> int:
    assert upstream.tool
    return Action.objects.filter(tool=upstream.tool["name"], status__in=OPEN).count()


def _notes(upstream: UpstreamTool, acceptance: Acceptance) -> list[str]:
    waiting = 0 if upstream.state == "unchanged" else _open_actions(upstream)
    return acceptance.notes + ([f"Accepting cancels {plural(waiting, 'open action')}."] if waiting else [])


def _diffs(upstream: UpstreamTool) -> list[Diff]:
    if upstream.definition is None:
        return []
    sides = map(in_order, (upstream.pinned, upstream.definition))
    before, after = (json.loads(json.dumps(it, sort_keys=True)) for it in sides)
    return [Diff(ItemChange(("tools", upstream.name), before or None, after))]
