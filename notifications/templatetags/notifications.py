from typing import Any

from django import template

from notifications.queries import troubles

register = template.Library()


@register.inclusion_tag("admin/channel_warnings.html")
def channel_warnings() -> dict[str, Any]:
    return {"troubles": troubles()}
