"""For the admin's templates: links to the pages that fix what a warning names."""

from copy import copy

from django import template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext as _

from agents.models import Halt, Scope
from approvals.lifecycle.calling import CHANGED_UPSTREAM
from audit import actors
from policies.models import Tool
from secondkey.admin.links import page_of
from secondkey.console.templatetags.console import line
from secondkey.console.templatetags.halting import excerpt

register = template.Library()
register.simple_tag(page_of)


@register.filter
def upstream_link(halt: Halt) -> str:
    """For a live halt on a tool that its server changed: a link to where the change is accepted."""
    if halt.lifted_at or not _is_by_upstream_change(halt):
        return ""
    connector = Tool.objects.filter(name=halt.name, connector__kind="mcp").values_list("connector", flat=True).first()
    if connector is None:
        return ""
    address = reverse("admin:connector_tools", args=[connector])
    return format_html('<a href="{}">{}</a>', address, _("Read the difference and accept it"))


@register.filter
def without_command(halt: Halt) -> Halt:
    """The stored reason of such a halt ends with a shell command. This copy is only for drawing."""
    if not _is_by_upstream_change(halt):
        return halt
    shown = copy(halt)
    shown.reason = CHANGED_UPSTREAM
    return shown


@register.filter
def reason_in_admin(halt: Halt) -> str:
    return format_html("{} {}", line(excerpt(without_command(halt).reason, 300)), upstream_link(halt))


def _is_by_upstream_change(halt: Halt) -> bool:
    return halt.scope == Scope.TOOL and halt.actor == actors.SYSTEM and halt.reason.startswith(CHANGED_UPSTREAM)
