"""A tool's `request`: its keys, and where it puts each value. `building.py` makes the request from it."""

import json
import re
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, model_validator

from connectors.kinds.http import paths
from connectors.kinds.http.styles import FORM, STYLES_IN, Place, Style
from connectors.kinds.parts import HEADER_VALUE, PLACEHOLDER
from core.errors import did_you_mean
from core.spec import Spec, error_at

CONTENT_TYPES = {"json": "application/json", "form": "application/x-www-form-urlencoded"}
JSON_MEDIA_TYPE = re.compile(
    r'\w+/(?:[\w.+-]+[+-])?json(?: *; *(?!charset=(?!"?utf-?8\b))[\w.-]+=(?:[\w.+-]+|"[ !#-~]*"))*', re.ASCII | re.I
)


def _check_content_type(media_type: str) -> str:
    if not JSON_MEDIA_TYPE.fullmatch(media_type):
        raise ValueError("Expected a JSON media type in UTF-8, such as application/merge-patch+json.")
    return media_type


def _check_accept(value: str) -> str:
    if not HEADER_VALUE.fullmatch(value) or "/" not in value:
        raise ValueError("Expected a media type, such as application/vnd.api+json.")
    return value


class HttpRequest(Spec):
    """The names in its lists and mappings are those of arguments, or of fixed values."""

    method: Literal["GET", "POST", "PUT", "PATCH", "DELETE"]
    path: Annotated[str, AfterValidator(paths.check_path)]
    body: Literal["json", "form"] = "json"
    content_type: Annotated[str, AfterValidator(_check_content_type)] | None = None
    accept: Annotated[str, AfterValidator(_check_accept)] | None = None
    body_from: str | None = None
    """The argument that is the whole body."""
    optional_body: bool = False
    query: list[str] = []
    """What goes in the query, though the request has a body."""
    headers: list[str] = []
    omit: list[str] = []
    """The arguments that are for policy only."""
    fixed: dict[str, Any] = {}
    """Sent as arguments are, with values that no agent can change."""
    names: dict[str, str] = {}
    """The name under which each is sent, where that is not its own."""
    styles: dict[str, Style] = {}
    numbers: list[str] = []
    """The paths of decimal text that is sent as a JSON number."""
    slashes: list[str] = []
    """The values in the path that may hold `/`, `\\`, `;` or `%`."""

    @model_validator(mode="after")
    def _body_fits(self) -> Self:
        if self.method == "GET" and (key := next(self._body_keys(), None)):
            raise error_at(key, "A GET has no body: its arguments are the query.")
        if self.content_type and self.body == "form":
            raise error_at("content_type", "This is for a JSON body. A form has one media type.")
        return self

    @model_validator(mode="after")
    def _each_has_one_place(self) -> Self:
        taken = dict.fromkeys(self.in_path, "the path")
        if name := next((it for it in self.fixed if it in taken), None):
            raise error_at("fixed", f"'{name}' is already in the path.")
        whole_body = [self.body_from] if self.body_from else []
        listed = {"query": self.query, "headers": self.headers, "body_from": whole_body, "omit": self.omit}
        for key, names in listed.items():
            # An omitted argument may share its name with a fixed value, which is then sent in its place.
            if name := next((it for it in names if it in taken and not (key == "omit" and it in self.fixed)), None):
                raise error_at(key, f"'{name}' is already in {taken[name]}.")
            taken |= dict.fromkeys(names, f"`{key}`")
        for name in self.fixed if self.body_from else ():
            if name == self.body_from or name not in (*self.query, *self.headers):
                message = f"The body is the argument '{self.body_from}', so list '{name}' in `query` or `headers`."
                raise error_at("fixed", message)
        return self

    @model_validator(mode="after")
    def _path_and_styles_fit(self) -> Self:
        for name in self.slashes:
            if name not in self.in_path:
                raise error_at("slashes", f"The path has no argument '{name}'.{did_you_mean(name, self.in_path)}")
        for name, style in self.styles.items():
            allowed = STYLES_IN["path" if name in self.in_path else self.place_of(name)]
            if not allowed:
                raise error_at("styles", f"'{name}' goes in the body as it is, so it takes no style.")
            if style.style not in allowed:
                raise error_at("styles", f"Where '{name}' goes, the styles are {', '.join(allowed)}.")
        for segment in self.segments:
            if "" in segment.literals[1:-1]:
                raise error_at("path", f"In '{segment.text}', put some text between the placeholders.")
        return self

    def _body_keys(self) -> Iterator[str]:
        if self.body == "form":
            yield "body"
        yield from (key for key in ("content_type", "body_from", "optional_body") if getattr(self, key))

    @cached_property
    def has_body(self) -> bool:
        return self.method not in ("GET", "DELETE") or any(self._body_keys())

    @cached_property
    def in_path(self) -> list[str]:
        return PLACEHOLDER.findall(self.path)

    @cached_property
    def segments(self) -> list[paths.Segment]:
        return list(paths.segments(self.path, self.styles))

    def place_of(self, name: str) -> Place:
        """For a value that is neither in the path nor omitted."""
        if name == self.body_from:
            return "body"
        if name in self.headers:
            return "header"
        return "query" if name in self.query or self.body_from or not self.has_body else self.body

    def style_of(self, name: str) -> Style | None:
        return FORM if name == self.body_from and self.body == "form" else self.styles.get(name)

    def sent_name(self, name: str) -> str:
        return self.names.get(name, name)


def parsed(request: Mapping[str, Any]) -> HttpRequest:
    """Of a stored tool. Each proposal reads it several times, and parsing costs more than all the checks."""
    return _from_json(json.dumps(request))


@lru_cache(maxsize=1024)
def _from_json(text: str) -> HttpRequest:
    return HttpRequest.model_validate(json.loads(text))
