"""Warnings and errors, each with a link to the page that fixes it."""

from django.contrib.auth.models import Group
from django.db.models import Model
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.http import urlencode
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from agents.models import Agent, Zone
from connectors.models import Connector
from core.spec import Problem
from core.strict_json import Path
from policies.items import describe, label
from policies.models import Limit, Monitor, Rule, Tool
from policies.warnings import PolicyWarning

_MODELS: dict[str, type[Model]] = {
    "zones": Zone,
    "connectors": Connector,
    "tools": Tool,
    "rules": Rule,
    "limits": Limit,
    "agents": Agent,
    "monitors": Monitor,
    "groups": Group,
}
_INLINES = ("tiers", "grants")
_IN_PARTS = ("money", "subject", "confirm", "auth")


def page_of(*place: str | int) -> str:
    """The address of an item's page, at the field of the key that follows its name. One with no row gets added."""
    section, name, *keys = map(str, place)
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
    return f"{address}#id_{'_'.join(keys[:2]) if keys[0] in _IN_PARTS else keys[0]}"


def linked(warning: PolicyWarning) -> SafeString:
    return format_html('{} <a href="{}">{}</a>', warning.message, page_of(*warning.place), _fix_of(warning.place))


def _fix_of(place: Path) -> str:
    match place:
        case ("groups", name, *_rest):
            return _("Add a member to %(group)s") % {"group": name}
        case ("connectors", name, "secret"):
            return _("Enter the credential of %(connector)s") % {"connector": name}
        case _:
            return _("Edit %(item)s") % {"item": label(place)}


def would_break(problems: list[Problem]) -> SafeString:
    """For a change that is refused because of other items. They open in a new tab, so that nothing typed is lost."""
    return format_html_join(
        " ",
        '{} <a href="{}" target="_blank">{}</a>',
        (
            (
                _("It would break %(item)s: %(cause)s") % {"item": describe(it.path), "cause": it.message},
                page_of(*it.path),
                _fix_of(it.path),
            )
            for it in problems
        ),
    )
