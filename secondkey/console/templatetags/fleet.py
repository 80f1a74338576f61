from django import template
from django.utils.translation import gettext as _

from monitoring.alerts import tool_in_words
from secondkey.console.charts import activity_sparkline, format_share

register = template.Library()
register.filter("share", format_share)
register.filter(tool_in_words)
register.filter(activity_sparkline)


@register.filter
def cause_in_words(code: str) -> str:
    causes = {
        "not-granted": _("not granted"),
        "invalid-arguments": _("invalid arguments"),
        "idempotency-mismatch": _("an idempotency key used before"),
        "queue-full": _("too many waiting"),
        "halted": _("under a halt"),
        "tier": _("by the tiers"),
        "rule": _("by a rule"),
        "denied": _("a repeat of what a person denied"),
        "fact-unavailable": _("its facts could not be fetched"),
        "limit": _("over a limit"),
    }
    return causes.get(code, code.replace("-", " "))


@register.filter
def outcome_in_words(outcome: str) -> str:
    return {"ran": _("Ran"), "unknown": _("Unknown"), "waiting": _("Still waiting"), "stopped": _("Stopped")}[outcome]
