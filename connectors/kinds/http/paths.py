"""A request's path, and the rules that keep a value in it from changing which route is called."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Any
from urllib.parse import unquote

from connectors.kinds.base import Withheld
from connectors.kinds.http import styles
from connectors.kinds.http.styles import SIMPLE, Style
from connectors.kinds.http.values import Unsendable
from connectors.kinds.parts import PLACEHOLDER

_LITERAL = re.compile(r"(?:[A-Za-z0-9._~!$&'()*+,;=:@-]|%[0-9A-Fa-f]{2})*")
# Encoding these is not enough: WSGI servers and many proxies decode a path before it is routed.
_ROUTING_CHARACTER = re.compile(r"[/\\;%]")
_IN_PATH = "This goes in a URL's path, so"


@dataclass(frozen=True)
class Segment:
    """One that has placeholders."""

    text: str
    names: list[str]
    literals: list[str]
    """The decoded text around them, with their styles' prefixes."""


def check_path(path: str) -> str:
    if not path.startswith("/"):
        raise ValueError("A path starts with '/'.")
    for segment in path.split("/"):
        literals = PLACEHOLDER.split(segment)[::2]
        if re.search("[{}]", "".join(literals)):
            raise ValueError(f"In '{segment}', a placeholder is a name in one pair of braces, as in /orders/{{id}}.")
        if unquote(segment) in (".", "..") or not all(map(_LITERAL.fullmatch, literals)):
            raise ValueError(f"'{segment}' cannot be part of a path. A query comes from the arguments.")
    return path


def segments(path: str, style_of: Mapping[str, Style]) -> Iterator[Segment]:
    for text in filter(PLACEHOLDER.search, path.split("/")):
        pieces = PLACEHOLDER.split(text)
        names, literals = pieces[1::2], [unquote(it) for it in pieces[::2]]
        for index, name in enumerate(names):
            literals[index] += style_of.get(name, SIMPLE).prefix
        yield Segment(text, names, literals)


def written(name: str, value: Any, style: Style | None) -> tuple[str, list[str]]:
    """As `styles.in_path`. With no style, only an id can go in a path."""
    if style is None and (isinstance(value, bool) or not isinstance(value, str | int | Decimal)):
        raise Unsendable(f"{_IN_PATH} it must be text or a whole number.")
    if value in (None, [], {}):
        raise Unsendable(f"{_IN_PATH} it may not be null or empty.")
    return styles.in_path(name, value, style or SIMPLE)


def filled(path: str, texts: Mapping[str, str], style_of: Mapping[str, Style]) -> str:
    """`texts` are encoded. A placeholder that has none stays."""
    return PLACEHOLDER.sub(lambda it: style_of.get(it[1], SIMPLE).prefix + texts.get(it[1], it[0]), path)


def faults(segment: Segment, texts: Mapping[str, list[str]], slashes: Collection[str]) -> Iterator[tuple[str, str]]:
    """Each placeholder with a plain text that could lead to another route, and why."""
    for index, name in enumerate(segment.names):
        for text in texts.get(name, ()):
            if not isinstance(text, Withheld) and (fault := _fault(text, segment.literals, index, name in slashes)):
                yield name, f"{_IN_PATH} {fault}."
                break


def _fault(text: str, literals: list[str], index: int, allows_slashes: bool) -> str:
    before, after = literals[index : index + 2]
    own = _parts(text)
    if not any(own) or not {".", ".."}.isdisjoint(own + _parts(before + text + after) if before or after else own):
        return "no part of it may be empty, '.' or '..'"
    if not allows_slashes and _ROUTING_CHARACTER.search(text):
        return "it may not hold '/', '\\', ';' or '%'"
    if not any(literals):
        return ""
    # A receiver splits the segment at its punctuation, and takes what follows a colon for a method.
    marks = {":", *re.findall(r"[^\w-]", "".join(literals))}
    if allows_slashes or "." not in "".join(literals[:-1]):  # An extension stays the last, whatever precedes it.
        marks.discard(".")
    if mark := next((it for it in text if it in marks), ""):
        return f"it may not hold '{mark}'"
    if index > 0 and (before + text).lower().rfind(before.lower()) > 0:
        return f"it may not repeat the '{before}' that comes before it"
    if index < len(literals) - 2 and after.lower() in (text + after[:-1]).lower():
        return f"it may not repeat the '{after}' that comes after it"
    return ""


def _parts(text: str) -> list[str]:
    """Some servers decode a path, even twice, and normalise it before they route, so encoding alone is not enough."""
    return [part.partition(";")[0].strip() for part in unquote(unquote(text)).replace("\\", "/").split("/")]
