"""Showing text that nobody vouches for, so that what a reviewer sees is what is there."""

import json
from datetime import datetime
from typing import Any

from django import template
from django.utils.html import escape, format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe

from core.durations import format_duration
from core.money import format_money
from core.text import reveal

register = template.Library()


def _revealed(text: object, *, keep_lines: bool) -> SafeString:
    pieces = (
        format_html('<mark class="escape">⟨{}⟩</mark>', piece) if hidden else escape(piece)
        for piece, hidden in reveal(str(text), keep_lines=keep_lines)
    )
    return mark_safe("".join(pieces))


@register.filter
def line(text: object) -> SafeString:
    """Isolated, so that right-to-left text cannot reorder the words around it."""
    return format_html("<bdi>{}</bdi>", _revealed(text, keep_lines=False))


@register.filter
def passage(text: object) -> SafeString:
    return format_html('<bdi class="passage">{}</bdi>', _revealed(text, keep_lines=True))


@register.filter
def headline(parts: list[str]) -> SafeString:
    pieces = (
        format_html('<span class="value">{}</span>', line(part)) if index % 2 else escape(part)
        for index, part in enumerate(parts)
    )
    return mark_safe("".join(pieces))


@register.filter
def tree(value: Any) -> SafeString:
    """Any JSON value, whole. Text and the other types look different, so "true" cannot pass for true."""
    if isinstance(value, dict) and value:
        members = ((line(name), tree(item)) for name, item in value.items())
        return format_html('<dl class="tree">{}</dl>', format_html_join("", "<dt>{}</dt><dd>{}</dd>", members))
    if isinstance(value, list) and value:
        return format_html('<ol class="tree">{}</ol>', format_html_join("", "<li>{}</li>", ((tree(i),) for i in value)))
    if isinstance(value, str) and value:
        return passage(value)
    return format_html('<code class="literal">{}</code>', json.dumps(value))


@register.filter
def money(amount: int, currency: str) -> str:
    return format_money(amount, currency)


register.filter("duration", format_duration)


@register.filter
def moment(when: datetime, style: str = "date") -> SafeString:
    """In UTC until the page's script rewrites it: as a local `date`, as time `left`, or as time `ago`."""
    text = f"{'until ' if style == 'left' else ''}{when:%d %b %H:%M} UTC"
    return format_html('<time datetime="{}" data-style="{}">{}</time>', when.isoformat(), style, text)
