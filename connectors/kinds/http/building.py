"""How a tool's `request`, an action's arguments and the server's values become one HTTP request.

The checks, the preview and the call all use this, so what is checked and shown is what is sent.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from connectors.kinds.base import Withheld
from connectors.kinds.http import paths, styles, values
from connectors.kinds.http.requests import HttpRequest
from connectors.kinds.http.values import Unsendable
from connectors.kinds.parts import HEADER_VALUE
from core.spec import Problem

MAX_HEADER_LENGTH = 4000


@dataclass
class BuiltRequest:
    path: str = ""
    query: list[tuple[str, str]] = field(default_factory=list)
    """Names as they are, with encoded values. So is `form`."""
    form: list[tuple[str, str]] = field(default_factory=list)
    members: dict[str, Any] = field(default_factory=dict)
    """Of a JSON body."""
    body: str = ""
    headers: dict[str, str] = field(default_factory=dict)
    fixed: list[tuple[str, Any]] = field(default_factory=list)
    """Other than headers, as they are named and filled in."""
    keys: dict[str, list[str]] = field(default_factory=dict)
    """For each list or object, the names of the parameters that it became, other than its own."""
    problems: list[Problem] = field(default_factory=list)
    """If there are any, it must not be sent."""

    @property
    def target(self) -> str:
        return f"{self.path}?{_joined(self.query)}" if self.query else self.path

    def refuse(self, name: str, why: str | Unsendable) -> None:
        self.problems.append(Problem((name,), str(why)))


def build(request: HttpRequest, arguments: Mapping[str, Any], supplied: Mapping[str, Any]) -> BuiltRequest:
    """A problem's path is the name of an argument, a fixed value or a placeholder."""
    built = BuiltRequest()
    _add_path(built, request, {**arguments, **supplied})
    for name, value in outside_path(request, arguments, supplied).items():
        try:
            _add(built, request, name, value)
        except Unsendable as error:
            built.refuse(name, error)
    for name, template in request.fixed.items():
        try:
            _add_fixed(built, request, name, template, supplied)
        except Unsendable as error:
            built.refuse(name, error)
    if built.form:
        built.body = _joined(built.form)
    elif request.has_body and request.body == "json" and not request.body_from:
        built.body = values.json_of(built.members) if built.members or not request.optional_body else ""
    media_types = {"Content-Type": built.body and request.content_type, "Accept": request.accept}
    built.headers |= {name: it for name, it in media_types.items() if it}
    return built


def outside_path(request: HttpRequest, arguments: Mapping[str, Any], supplied: Mapping[str, Any]) -> dict[str, Any]:
    """The arguments for the query, the headers and the body. One that is named like a server's value is among them."""
    apart = {*request.in_path} - {*supplied} | {*request.omit}
    return {name: value for name, value in arguments.items() if name not in apart}


def unsent(request: HttpRequest, arguments: Mapping[str, Any]) -> Iterator[str]:
    """The arguments of which the receiver gets nothing, or only empty text in the query, which most ignore."""
    for name, value in outside_path(request, arguments, {}).items():
        if request.place_of(name) != "json":
            with suppress(Unsendable):
                if not _add(BuiltRequest(), request, name, value):
                    yield name


def without_nulls(request: HttpRequest, arguments: Mapping[str, Any]) -> dict[str, Any]:
    def is_sent(name: str, value: Any) -> bool:
        if value is not None or name in request.in_path or name in request.omit:
            return True
        return not request.optional_body if name == request.body_from else request.place_of(name) == "json"

    return {
        name: styles.without_nulls(value, request.style_of(name))
        for name, value in arguments.items()
        if is_sent(name, value)
    }


def _add_path(built: BuiltRequest, request: HttpRequest, given: Mapping[str, Any]) -> None:
    encoded, plain = {}, {}
    for name in dict.fromkeys(request.in_path):
        style = request.styles.get(name, styles.SIMPLE if name in request.numbers else None)
        try:
            value = values.with_numbers(styles.without_nulls(given.get(name), style), name, request.numbers)
            encoded[name], plain[name] = paths.written(request.sent_name(name), value, style)
            if style and style.spreads_keys and isinstance(value, dict):
                built.keys[name] = list(value)
        except Unsendable as error:
            built.refuse(name, error)
    built.path = paths.filled(request.path, encoded, request.styles)
    for segment in request.segments:
        for name, why in paths.faults(segment, plain, request.slashes):
            built.refuse(name, why)


def _add_fixed(
    built: BuiltRequest, request: HttpRequest, name: str, template: Any, supplied: Mapping[str, Any]
) -> None:
    value = values.filled(template, supplied)
    if request.place_of(name) != "header":
        built.fixed.append((request.sent_name(name), value))
    if template is None and request.place_of(name) != "json":
        value = "null"  # Leaving out what an admin wrote could widen a filter.
    if not _add(built, request, name, value) and any(values.placeholders_in(template)):
        raise Unsendable("It is null or empty, so the receiver would not get it.")


def _add(built: BuiltRequest, request: HttpRequest, name: str, value: Any) -> bool:
    """False if the receiver gets nothing of it."""
    place, sent_name, style = request.place_of(name), request.sent_name(name), request.style_of(name)
    value = values.with_numbers(styles.without_nulls(value, style), name, request.numbers)
    if place == "json":
        built.members[sent_name] = value
    elif place == "body" and request.body == "json":
        built.body = values.json_of(value)
    elif value is None:
        return False
    elif place == "body":
        if not isinstance(value, dict):
            raise Unsendable("This is sent as a form, so it must be an object.")
        built.form += styles.pairs(sent_name, value, style)
    elif place == "header":
        return _add_header(built, sent_name, value, style or styles.SIMPLE)
    else:
        pairs = styles.pairs(sent_name, value, style)
        (built.query if place == "query" else built.form).extend(pairs)
        if keys := [key for key, _ in pairs if key != sent_name]:
            built.keys[name] = keys
        return any(text or place == "form" for _, text in pairs)
    return True


def _add_header(built: BuiltRequest, name: str, value: Any, style: styles.Style) -> bool:
    text = value if isinstance(value, Withheld) else styles.in_header(value, style)
    if not text:
        return False
    if not isinstance(text, Withheld) and (len(text) > MAX_HEADER_LENGTH or not HEADER_VALUE.fullmatch(text)):
        raise Unsendable(
            f"This goes in a header, so it must be one line of up to {MAX_HEADER_LENGTH} printable ASCII characters, "
            "with no space at either end."
        )
    built.headers[name] = text
    return True


def _joined(pairs: list[tuple[str, str]]) -> str:
    return "&".join(f"{styles.encoded(name)}={text}" for name, text in pairs)
