from django import template

from agents.queries import live_halts
from secondkey.console.access import is_auditor
from secondkey.console.worker_health import worker_warning

register = template.Library()
register.filter(is_auditor)
register.simple_tag(live_halts)
register.simple_tag(worker_warning)
