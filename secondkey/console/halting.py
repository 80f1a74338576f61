"""Halting and resuming from a form, as the console and the admin both do."""

from collections.abc import Sequence
from typing import Any

from django.contrib import messages
from django.contrib.auth.models import User
from django.http import HttpRequest
from django.utils.translation import gettext as _

from agents.models import Agent, Halt, Scope, Zone
from approvals.lifecycle import halting
from approvals.lifecycle.remarks import clean_name, clean_remark
from approvals.lifecycle.reviewing import NotEligible
from approvals.lifecycle.supervising import checked_reason
from approvals.lifecycle.transaction import Conflict
from approvals.privacy.permissions import UserPermissions
from approvals.reports.halts import HaltReport
from audit import actors
from core.spec import DEFAULT_ZONE
from policies.models import Tool
from secondkey.signin.access import may_act, visibility_of

_MAX_NAMED = 3


def form_context(request: HttpRequest) -> dict[str, Any]:
    """Nothing is chosen unless the address names it, so that nobody halts everything by accident."""
    names = {
        Scope.AGENT: Agent.objects.filter(active=True).values_list("name", flat=True),
        Scope.TOOL: Tool.objects.order_by("name").values_list("name", flat=True),
        Scope.ZONE: sorted({DEFAULT_ZONE, *Zone.objects.values_list("name", flat=True)}),
    }
    authority = UserPermissions(visibility_of(request))
    targets = {
        scope: [(f"{scope}:{name}", name) for name in found if authority.may_halt(scope, name)]
        for scope, found in names.items()
    }
    chosen = request.POST.get("target") or f"{request.GET.get('scope', '')}:{request.GET.get('name', '')}"
    why_not = authority.why_not_halt(Scope.ALL)
    return {"targets": targets, "chosen": chosen, "draft": request.POST.get("reason", ""), "cannot_halt": why_not}


def start(request: HttpRequest) -> Halt:
    assert isinstance(request.user, User)
    scope, name = map(clean_name, request.POST.get("target", "").partition(":")[::2])
    if scope not in Scope.values or (scope == Scope.ALL) == bool(name):
        raise halting.InvalidHalt("Choose what to halt: an agent, a tool, a zone or everything.")
    if why_not := UserPermissions(visibility_of(request)).why_not_halt(scope, name):
        raise NotEligible(why_not)
    reason, actor = request.POST.get("reason", ""), actors.person(request.user)
    result = halting.halt(scope=Scope(scope), name=name, reason=reason, actor=actor)
    halt = result.halt
    if result.is_new or (halt.actor, halt.reason) == (actor, clean_remark(reason)):
        messages.success(request, _("Halted %(halt)s.") % {"halt": halt})
    else:
        text = _("Already halted: %(halt)s, by %(who)s. Its first reason stands.")
        messages.warning(request, text % {"halt": halt, "who": actors.name(halt.actor)})
    return halt


def may_resume(user: Any) -> bool:
    return bool(user.is_superuser) and may_act(user)


def resume(request: HttpRequest, halt: Halt) -> None:
    assert isinstance(request.user, User)
    if not may_resume(request.user):
        raise NotEligible("Only an admin can resume.")
    reason, actor = checked_reason(request.POST.get("reason", "")), actors.person(request.user)
    try:
        halting.resume(scope=Scope(halt.scope), name=halt.name, actor=actor, reason=reason, shown=halt.pk)
    except Conflict:
        halt.refresh_from_db()
        if (halt.lifted_by, halt.lift_reason) != (actor, reason):
            raise
    report = HaltReport(halt, visibility_of(request))
    sentences = [_("Resumed %(halt)s. What was cancelled stays cancelled.") % {"halt": halt}]
    if report.supervised:
        sentences.append(_("Still supervised: %(agents)s.") % {"agents": join_first_few(report.supervised)})
    if report.others:
        sentences.append(_("Still halted: %(halts)s.") % {"halts": join_first_few(report.others)})
    messages.add_message(request, messages.WARNING if sentences[1:] else messages.SUCCESS, " ".join(sentences))


def join_first_few(things: Sequence[object]) -> str:
    named, more = ", ".join(map(str, things[:_MAX_NAMED])), len(things) - _MAX_NAMED
    return _("%(named)s and %(more)d more") % {"named": named, "more": more} if more > 0 else named
