from django import template

from agents.queries import live_halts
from secondkey.console import worker_health
from secondkey.console.access import is_auditor
from secondkey.console.rereads import shared

register = template.Library()
register.filter(is_auditor)
register.simple_tag(live_halts)


@register.simple_tag(takes_context=True)
def worker_warning(context: template.Context) -> worker_health.WorkerWarning | None:
    return shared(context["request"], "workers", worker_health.worker_warning)
