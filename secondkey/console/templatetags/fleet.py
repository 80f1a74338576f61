from django import template
from django.utils.translation import gettext as _

from monitoring.alerts import tool_in_words
from secondkey.console.charts import spell_share

register = template.Library()
register.filter("share", spell_share)
register.filter(tool_in_words)
_HEIGHT = 24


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
def spark(counts: list[int]) -> list[tuple[int, int, int]]:
    """The x, y and height of a small bar for each count."""
    heights = [max(2, round(count / max(counts) * _HEIGHT)) if count else 1 for count in counts]
    return [(index * 4, _HEIGHT - height, height) for index, height in enumerate(heights)]


@register.filter
def outcome_in_words(outcome: str) -> str:
    return {"ran": _("Ran"), "unknown": _("Unknown"), "waiting": _("Still waiting"), "stopped": _("Stopped")}[outcome]
