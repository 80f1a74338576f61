"""Links to the admin pages that fix what a warning names."""

from copy import copy

from django import template
from django.contrib.auth.models import Group
from django.db.models import Model
from django.urls import reverse
from django.utils.html import format_html
from django.utils.http import urlencode
from django.utils.translation import gettext as _

from agents.models import Agent, Halt, Scope, Zone
from approvals.lifecycle.calling import CHANGED_UPSTREAM
from audit import actors
from connectors.models import Connector
from policies.models import Limit, Monitor, Rule, Tool, ValueList
from secondkey.console.templatetags.console import line
from secondkey.console.templatetags.halting import excerpt

register = template.Library()

_MODELS: dict[str, type[Model]] = {
    "zones": Zone,
    "connectors": Connector,
    "lists": ValueList,
    "tools": Tool,
    "rules": Rule,
    "limits": Limit,
    "agents": Agent,
    "monitors": Monitor,
    "groups": Group,
}
_INLINES = ("tiers", "grants")
_KEYS_WITH_SUBFIELDS = ("money", "subject", "confirm", "auth")


@register.simple_tag
def admin_url(*path: str | int) -> str:
    """From a section, an item's name and optionally a key. For an item that does not exist, the page that adds it."""
    section, name, *keys = map(str, path)
    model = _MODELS[section]
    view = f"admin:{model._meta.app_label}_{model._meta.model_name}"
    pk = model._default_manager.filter(name=name).values_list("pk", flat=True).first()
    if pk is None:
        return f"{reverse(f'{view}_add')}?{urlencode({'name': name})}"
    address = reverse(f"{view}_change", args=[pk])
    if not keys:
        return address
    if keys[0] in _INLINES:
        return f"{address}#{keys[0]}-group"
    return f"{address}#id_{'_'.join(keys[:2]) if keys[0] in _KEYS_WITH_SUBFIELDS else keys[0]}"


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
    """The stored reason of such a halt ends with a shell command. This copy, without it, is only for display."""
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
