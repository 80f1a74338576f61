"""Showing text that nobody vouches for, so that what a reviewer sees is what is there."""

import json
import re
from datetime import datetime
from typing import Any

from django import template
from django.utils.html import escape, format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe

from approvals.models import Action
from core.durations import format_duration
from core.money import EXPONENTS, format_money, major
from core.text import reveal

register = template.Library()
_SUM = re.compile(r"\b([A-Z]{3}) (\d{1,3}(?:,\d{3})*(?:\.\d+)?)(?!\d)")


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
def sums(text: str) -> SafeString:
    """Marks each amount for the page's script to write in the reader's locale. Never use it on an agent's text."""
    return mark_safe(_SUM.sub(_marked, escape(text)))


def _marked(found: re.Match[str]) -> str:
    return (
        f'<data value="{found[2]}" data-currency="{found[1]}">{found[0]}</data>' if found[1] in EXPONENTS else found[0]
    )


@register.filter
def title_of(action: Action) -> SafeString:
    """The headline, with the action's own amount marked as by `sums`."""
    title = headline(action.headline)
    if not action.amount:
        return title
    amount = format_money(action.amount, action.currency)
    return mark_safe(title.replace(f"<bdi>{amount}</bdi>", sums(amount)))


@register.filter
def figure(amount: int, currency: str) -> str:
    return f"{major(amount, currency):,}" if currency else "0"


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
