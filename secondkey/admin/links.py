"""Warnings and errors, each with a link to the page that fixes it."""

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from core.spec import Problem
from core.strict_json import Path
from policies.items import describe, label
from policies.warnings import PolicyWarning
from secondkey.console.templatetags.admin_links import admin_url


def warning_with_link(warning: PolicyWarning) -> SafeString:
    return format_html('{} <a href="{}">{}</a>', warning.message, admin_url(*warning.place), _link_text(warning.place))


def _link_text(path: Path) -> str:
    match path:
        case ("groups", name, *_rest):
            return _("Add a member to %(group)s") % {"group": name}
        case ("connectors", name, "secret" | "certificate"):
            return _("Enter the credential of %(connector)s") % {"connector": name}
        case _:
            return _("Edit %(item)s") % {"item": label(path)}


def would_break(problems: list[Problem]) -> SafeString:
    """For a change that is refused because of other items. They open in a new tab, so that nothing typed is lost."""
    return format_html_join(
        " ",
        '{} <a href="{}" target="_blank">{}</a>',
        (
            (
                _("It would break %(item)s: %(cause)s") % {"item": describe(it.path), "cause": it.message},
                admin_url(*it.path),
                _link_text(it.path),
            )
            for it in problems
        ),
    )
