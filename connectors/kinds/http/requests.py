"""How a tool's `request` and an action's arguments become a path, a query and a body."""

import json
import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Annotated, Any, Literal, Self
from urllib.parse import quote, unquote, urlencode

from pydantic import AfterValidator, model_validator

from connectors.kinds.parts import PLACEHOLDER
from core import strict_json
from core.errors import did_you_mean
from core.spec import Problem, Spec, error_at

CONTENT_TYPES = {"json": "application/json", "form": "application/x-www-form-urlencoded"}
_LITERAL_SEGMENT = re.compile(r"(?:[A-Za-z0-9._~!$&'()*+,;=:@-]|%[0-9A-Fa-f]{2})*")
# Encoding these is not enough: WSGI servers and many proxies decode a path before it is routed.
_ROUTING_CHARACTER = re.compile(r"[/\\;%]")


def check_path(path: str) -> str:
    if not path.startswith("/"):
        raise ValueError("A path starts with '/'.")
    for segment in path.split("/"):
        if PLACEHOLDER.fullmatch(segment):
            continue
        if "{" in segment or "}" in segment:
            raise ValueError(f"In '{segment}', an argument must be a whole segment, as in /orders/{{id}}.")
        if unquote(segment) in (".", "..") or not _LITERAL_SEGMENT.fullmatch(segment):
            raise ValueError(f"'{segment}' cannot be part of a path. A query comes from the arguments.")
    return path


class HttpRequest(Spec):
    method: Literal["GET", "POST", "PUT", "PATCH", "DELETE"]
    path: Annotated[str, AfterValidator(check_path)]
    body: Literal["json", "form"] = "json"
    query: list[str] = []
    """Arguments and fixed values that go in the query, though the method has a body."""
    fixed: dict[str, Any] = {}
    """Sent as arguments are, with values that no agent can change."""
    slashes: list[str] = []
    """The arguments in the path that may hold `/`, `\\`, `;` or `%`."""

    @model_validator(mode="after")
    def _fits_the_method(self) -> Self:
        if not self.has_body and self.body != "json":
            raise error_at("body", f"A {self.method} has no body: its arguments are the query.")
        for name in self.in_path:
            if name in self.fixed or name in self.query:
                raise error_at("fixed" if name in self.fixed else "query", f"'{name}' is already in the path.")
        for name in self.slashes:
            if name not in self.in_path:
                raise error_at("slashes", f"The path has no argument '{name}'.{did_you_mean(name, self.in_path)}")
        return self

    @property
    def has_body(self) -> bool:
        return self.method not in ("GET", "DELETE")

    @cached_property
    def in_path(self) -> list[str]:
        return PLACEHOLDER.findall(self.path)

    def overrides_fixed(self, name: str) -> bool:
        """Many servers read `Mode`, `mode[]` and `mode.x` as `mode`, and take the first or the last of them."""
        return bool(self.fixed) and _normalised_name(name) in map(_normalised_name, self.fixed)

    def problems_in(self, arguments: Mapping[str, Any]) -> Iterator[Problem]:
        for name in self.in_path:
            value = arguments.get(name)
            if isinstance(value, bool) or not isinstance(value, str | int):
                yield Problem((name,), "This goes in a URL's path, so it must be text or a whole number.")
            elif _could_change_path(str(value)):
                yield Problem((name,), "This goes in a URL's path, so no part of it may be empty, '.' or '..'.")
            elif name not in self.slashes and _ROUTING_CHARACTER.search(str(value)):
                yield Problem((name,), "This goes in a URL's path, so it may not hold '/', '\\', ';' or '%'.")
        for name in arguments:
            if name not in self.in_path and self.overrides_fixed(name):
                yield Problem((name,), "This tool has no such argument.")

    def unsent(self, arguments: Mapping[str, Any]) -> list[str]:
        """An empty list has no name=value pair, and most servers ignore a filter whose text is empty."""
        query = self._values(arguments, in_query=True)
        form = self._values(arguments, in_query=False) if self.body == "form" else {}
        blank = {name for name, value in query.items() if all(item == "" for item in _as_list(value))}
        return [name for name in arguments if name in blank or form.get(name) == []]

    def target(self, arguments: Mapping[str, Any]) -> str:
        path = PLACEHOLDER.sub(lambda match: quote(str(arguments[match[1]]), safe=""), self.path)
        query = _encoded(self._values(arguments, in_query=True))
        return f"{path}?{query}" if query else path

    def content(self, arguments: Mapping[str, Any]) -> str:
        if not self.has_body:
            return ""
        values = self._values(arguments, in_query=False)
        return _encoded(values) if self.body == "form" else json.dumps(values, ensure_ascii=False)

    def _values(self, arguments: Mapping[str, Any], *, in_query: bool) -> dict[str, Any]:
        return {
            name: value
            for name, value in {**arguments, **self.fixed}.items()
            if name not in self.in_path and in_query == (name in self.query or not self.has_body)
        }


def _normalised_name(name: str) -> str:
    return re.sub(r"[\W_]", "", re.split(r"(?<=\w)[\[.]", name)[0].upper().casefold())


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _encoded(values: Mapping[str, Any]) -> str:
    pairs = [
        (name, item if isinstance(item, str) else strict_json.canonical(item).decode())
        for name, value in values.items()
        for item in _as_list(value)
    ]
    return urlencode(pairs, quote_via=quote)


def _could_change_path(value: str) -> bool:
    """Some servers decode a path, even twice, and normalise it before they route, so encoding alone is not enough."""
    pieces = [piece.partition(";")[0].strip() for piece in re.split(r"[/\\]", unquote(unquote(value)))]
    return not any(pieces) or "." in pieces or ".." in pieces
