"""Filters that show untrusted text, with every hidden character marked, and amounts and times."""

import html
import json
import re
from collections.abc import Iterator
from datetime import datetime
from itertools import islice
from typing import Any

import regex
from django import template
from django.template.defaultfilters import filesizeformat
from django.utils.html import escape, format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from approvals.models import Action
from core import readable_json
from core.durations import format_duration
from core.money import EXPONENTS, format_money, major
from core.text import escaped, reveal

register = template.Library()
_AMOUNT = re.compile(r"\b([A-Z]{3}) (\d{1,3}(?:,\d{3})*(?:\.\d+)?)(?!\d)")

# An element costs a page and a browser far more than a character does. Past these, a value is shown as plain text.
_MAX_MARKS = 200
_MAX_ELEMENTS = 3000
_CHARACTERS_AN_ELEMENT = 50
_FEW_MEMBERS = 20

_LONG_TEXT = 10_000
_LONG_REMARK, _MANY_LINES = 500, 10
_BLOCK = 2000
_UP_TO_A_BREAK = re.compile("|".join(rf".{{1,{_BLOCK}}}{end}" for end in (r"\Z", r"\n", " ", "")), re.DOTALL)
_EDGES = re.compile(r"([ \r\n]{0,4})(.*?)([ \r\n]{0,4})", re.DOTALL)
_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}\p{Bidi_Class=AN}]")
_END_OF_STRING = re.compile(r'(?:"|&quot;)(?=[,:\]}])')
_BASE64 = re.compile(r"[A-Za-z0-9+/\r\n]{100,}+={0,2}\s*")

Pieces = list[tuple[str, bool]]


def _pieces(text: str, *, keep_lines: bool) -> Pieces:
    found = reveal(text, keep_lines=keep_lines)
    pieces = list(islice(found, 2 * _MAX_MARKS + 1))
    if next(found, None) is None:
        return pieces
    legend = _("too many hidden characters to mark: each is written as a count, or as an escape such as \\u200b")
    return [(legend, True), ("\n" if keep_lines else " ", False), (escaped(text, keep_lines=keep_lines), False)]


def _mark(description: str) -> str:
    return f'<mark class="escape">⟨{escape(description)}⟩</mark>'


def _blocks(pieces: Pieces) -> Iterator[str]:
    """A browser lays out only the blocks that are in view."""
    size = 0
    for piece, is_hidden in pieces:
        if is_hidden:
            yield _mark(piece)
            continue
        for part in _UP_TO_A_BREAK.findall(piece):
            if size >= _BLOCK:
                size = 0
                yield "</span><span>"
            size += len(part)
            yield html.escape(part, quote=False)


def _inline(text: str, *, keep_lines: bool = True) -> str:
    return "".join(_mark(it) if is_hidden else escape(it) for it, is_hidden in _pieces(text, keep_lines=keep_lines))


def _text(text: str, *, keep_lines: bool, in_a_box: bool = False) -> SafeString:
    if in_a_box or len(text) > _LONG_TEXT:
        return format_html(
            '<span class="long"><span class="length">{}</span><bdi class="passage" tabindex="0">{}</bdi></span>',
            _("%(count)s characters, all shown here") % {"count": f"{len(text):,}"},
            mark_safe(f"<span>{''.join(_blocks(_pieces(text, keep_lines=keep_lines)))}</span>"),
        )
    shown = _inline(text, keep_lines=keep_lines)
    return mark_safe(f'<bdi class="passage">{shown}</bdi>' if keep_lines else f"<bdi>{shown}</bdi>")


@register.filter
def line(text: object) -> SafeString:
    """Isolated, so that right-to-left text cannot reorder the words around it."""
    return _text(str(text), keep_lines=False)


@register.filter
def passage(text: object) -> SafeString:
    """Like `line`, for text whose line breaks are kept."""
    return _text(str(text), keep_lines=True)


@register.filter
def highlighted(parts: list[str]) -> SafeString:
    """A passage in pieces, of which every second one is highlighted."""
    if len(parts) == 1:
        return passage(parts[0])
    shown = (
        f'<mark class="highlight">{_inline(it)}</mark>' if index % 2 else _between(it) for index, it in enumerate(parts)
    )
    return format_html('<bdi class="passage">{}</bdi>', mark_safe("".join(shown)))


def _between(text: str) -> str:
    """A space beside a highlight is not at an end of the whole text, so it hides nothing."""
    before, inner, after = _EDGES.fullmatch(text).groups()  # type: ignore[union-attr]
    return before + _inline(inner) + after


@register.filter
def remark(text: str) -> SafeString:
    """A person's reason or note. A long one scrolls, so that it does not fill a phone's screen."""
    return _text(text, keep_lines=True, in_a_box=len(text) > _LONG_REMARK or text.count("\n") > _MANY_LINES)


@register.filter
def headline(parts: list[str]) -> SafeString:
    pieces = (
        format_html('<span class="value">{}</span>', line(part)) if index % 2 else escape(part)
        for index, part in enumerate(parts)
    )
    return mark_safe("".join(pieces))


@register.filter
def mark_amounts(text: str) -> SafeString:
    """Marks each amount for the page's script to write in the reader's locale. Never use it on an agent's text."""
    return mark_safe(_AMOUNT.sub(_marked, escape(text)))


def _marked(found: re.Match[str]) -> str:
    return (
        f'<data value="{found[2]}" data-currency="{found[1]}">{found[0]}</data>' if found[1] in EXPONENTS else found[0]
    )


@register.filter
def title_of(action: Action) -> SafeString:
    """The headline, with the action's own amount marked as by `mark_amounts`."""
    title = headline(action.headline)
    if not action.amount:
        return title
    amount = format_money(action.amount, action.currency)
    return mark_safe(title.replace(f"<bdi>{amount}</bdi>", mark_amounts(amount)))


@register.filter
def major_units(amount: int, currency: str) -> str:
    return f"{major(amount, currency):,}" if currency else "0"


@register.filter
def tree(value: Any) -> SafeString:
    """Any JSON value, whole. Text and the other types look different, so "true" cannot pass for true."""
    if markup := _small_tree(value, _MAX_ELEMENTS):
        return markup
    if not isinstance(value, dict) or len(value) > _FEW_MEMBERS:
        return _as_json(value)
    # Each member is rendered separately, so that a small one is not lost beside a large one.
    share = _MAX_ELEMENTS // len(value)
    members = ((line(name), _small_tree(item, share) or _as_json(item)) for name, item in value.items())
    return format_html('<dl class="tree">{}</dl>', format_html_join("", "<dt>{}</dt><dd>{}</dd>", members))


@register.filter
def without_base64(value: Any) -> Any:
    """For a receiver's answer: each image, sound or file of an MCP result is replaced by its size."""
    if isinstance(value, list):
        return [without_base64(item) for item in value]
    if not isinstance(value, dict):
        return value
    shown = {name: without_base64(item) for name, item in value.items()}
    for name in ("data", "blob"):
        if value.keys() & {"mimeType", "uri"} and isinstance(data := value.get(name), str) and _BASE64.fullmatch(data):
            size = filesizeformat(len(data.rstrip("=")) * 3 // 4).replace("\xa0", " ")
            shown[name] = _("(%(size)s of binary data, not shown)") % {"size": size}
    return shown


def _small_tree(value: Any, most_elements: int) -> SafeString | None:
    parts, elements = [], 0
    for part in _tree_parts(value):
        parts.append(part)
        # Text that is not in blocks is all laid out at once, so it counts too.
        elements += part.count("</") + min(len(part), _LONG_TEXT) // _CHARACTERS_AN_ELEMENT
        if elements > most_elements and isinstance(value, dict | list):
            return None
    return mark_safe("".join(parts))


def _as_json(value: Any) -> SafeString:
    text = readable_json.dumps(value)
    markup = passage(text)
    if _RIGHT_TO_LEFT.search(text):
        # Without a left-to-right mark after it, a string in Hebrew would reverse the values that follow.
        markup = mark_safe(_END_OF_STRING.sub("\\g<0>\u200e", markup))
    return format_html('<code class="json">{}</code>', markup)


def _tree_parts(value: Any) -> Iterator[str]:
    if isinstance(value, dict) and value:
        yield '<dl class="tree">'
        for name, item in value.items():
            yield f"<dt>{line(name)}</dt><dd>"
            yield from _tree_parts(item)
            yield "</dd>"
        yield "</dl>"
    elif isinstance(value, list) and value:
        yield '<ol class="tree">'
        for item in value:
            yield "<li>"
            yield from _tree_parts(item)
            yield "</li>"
        yield "</ol>"
    elif isinstance(value, str) and value:
        yield passage(value)
    else:
        yield f'<code class="literal">{escape(json.dumps(value))}</code>'


@register.filter
def money(amount: int, currency: str) -> str:
    return format_money(amount, currency)


register.filter("duration", format_duration)


@register.filter
def timestamp(when: datetime, style: str = "date") -> SafeString:
    """In UTC until the page's script rewrites it: as a local `date`, time `left`, a `countdown`, or time `ago`."""
    text = f"{'until ' if style in ('left', 'countdown') else ''}{when:%d %b %H:%M} UTC"
    return format_html('<time datetime="{}" data-style="{}">{}</time>', when.isoformat(), style, text)
