from django import template
from django.http import HttpRequest

from agents.models import Halt, Scope
from agents.queries import live_halts
from approvals.privacy.permissions import UserPermissions
from core.text import cut
from secondkey.console import worker_health
from secondkey.signin.access import visibility_of

register = template.Library()
register.simple_tag(live_halts)
register.simple_tag(worker_health.worker_warning)


@register.filter
def may_halt(request: HttpRequest) -> bool:
    return UserPermissions(visibility_of(request)).may_halt(Scope.ALL)


@register.filter
def excerpt(reason: str, length: int) -> str:
    """Its start, on one line. `truncatechars` would count no combining marks, and so could keep any number."""
    return cut(" ".join(reason.split()), length)


@register.filter
def widest_first(halts: list[Halt]) -> list[Halt]:
    """So that a halt on everything is never the part that is cut off."""
    return sorted(halts, key=lambda halt: (halt.scope != Scope.ALL, halt.scope != Scope.ZONE))
