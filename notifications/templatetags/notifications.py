from typing import Any

from django import template

from notifications.queries import failing_channels, partly_refused

register = template.Library()


@register.inclusion_tag("admin/channel_warnings.html")
def channel_warnings() -> dict[str, Any]:
    return {"failing_channels": failing_channels(), "partly_refused": partly_refused()}
