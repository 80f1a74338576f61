"""Halting and resuming from a form, as the console and the admin both do."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.models import User
from django.http import HttpRequest

from agents.models import Agent, Halt, Scope, Zone
from approvals.operations import stopping
from approvals.operations.reviewing import NotYours
from approvals.operations.supervising import checked_reason
from audit import actors
from core.spec import DEFAULT_ZONE
from policies.models import Tool
from secondkey.console.access import may_act


def form_context(request: HttpRequest) -> dict[str, Any]:
    """Nothing is chosen unless the address names it, so that no slip halts everything."""
    names = {
        Scope.AGENT: Agent.objects.filter(active=True).values_list("name", flat=True),
        Scope.TOOL: Tool.objects.order_by("name").values_list("name", flat=True),
        Scope.ZONE: sorted({DEFAULT_ZONE, *Zone.objects.values_list("name", flat=True)}),
    }
    targets = {scope: [(f"{scope}:{name}", name) for name in found] for scope, found in names.items()}
    chosen = request.POST.get("target") or f"{request.GET.get('scope', '')}:{request.GET.get('name', '')}"
    return {"targets": targets, "chosen": chosen, "draft": request.POST.get("reason", "")}


def start(request: HttpRequest) -> Halt:
    assert isinstance(request.user, User)
    scope, _, name = request.POST.get("target", "").partition(":")
    if scope not in Scope.values or not name.isprintable() or (scope == Scope.ALL) == bool(name):
        raise stopping.InvalidHalt("Choose what to halt: an agent, a tool, a zone or everything.")
    reason = checked_reason(request.POST.get("reason", ""))
    halting = stopping.halt(scope=Scope(scope), name=name, reason=reason, actor=actors.person(request.user))
    if not halting.is_new:
        messages.warning(request, f"Already halted: {halting.halt}. Its first reason stands.")
    return halting.halt


def may_resume(user: Any) -> bool:
    return bool(user.is_superuser) and may_act(user)


def resume(request: HttpRequest, halt: Halt) -> None:
    assert isinstance(request.user, User)
    if not may_resume(request.user):
        raise NotYours("Only an admin can resume.")
    reason, actor = checked_reason(request.POST.get("reason", "")), actors.person(request.user)
    stopping.resume(scope=Scope(halt.scope), name=halt.name, actor=actor, reason=reason, shown=halt.pk)
    messages.success(request, f"Resumed {halt}. What was cancelled stays cancelled.")
