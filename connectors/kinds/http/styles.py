"""OpenAPI's parameter styles: how a list or an object is written in a path, a query, a form or a header."""

import json
import re
from collections.abc import Iterator
from typing import Any, Literal
from urllib.parse import quote

from connectors.kinds.base import Withheld
from connectors.kinds.http.values import Unsendable, json_of, text_of
from core.spec import Spec

Place = Literal["path", "header", "query", "form", "json", "body"]
"""`json` is a member of a JSON body, and `body` is the whole body."""

_OF_PAIRS = ("form", "spaceDelimited", "pipeDelimited", "deepObject", "json")
STYLES_IN: dict[Place, tuple[str, ...]] = {
    "path": ("simple", "label", "matrix", "json"),
    "header": ("simple", "json"),
    "query": _OF_PAIRS,
    "form": _OF_PAIRS,
    "json": (),
    "body": (),
}
MAX_NAME_LENGTH = 255
"""A name is repeated for each item, so a long one could make a huge request of a small proposal."""
_DELIMITERS = {"spaceDelimited": " ", "pipeDelimited": "|"}
_PREFIXES = {"label": ".", "matrix": ";"}


class Style(Spec):
    style: Literal["simple", "label", "matrix", "form", "spaceDelimited", "pipeDelimited", "deepObject", "json"]
    explode: bool | None = None

    @property
    def explodes(self) -> bool:
        return self.style == "form" if self.explode is None else self.explode

    @property
    def prefix(self) -> str:
        """What comes before the value in a path."""
        return _PREFIXES.get(self.style, "")

    @property
    def spreads_keys(self) -> bool:
        """Whether each key of an object becomes a parameter by itself."""
        return self.explodes and self.style in ("form", "matrix", *_DELIMITERS)


SIMPLE, FORM = Style(style="simple"), Style(style="form")


def encoded(text: str) -> str:
    return text if isinstance(text, Withheld) else quote(text, safe="")


def without_nulls(value: Any, style: Style | None) -> Any:
    """Only JSON can say null, so an object in any other style leaves such members out."""
    if style is None or style.style == "json":
        return value
    inner = style if style.style == "deepObject" else None
    if isinstance(value, dict):
        return {key: without_nulls(item, inner) for key, item in value.items() if item is not None}
    return [without_nulls(item, inner) for item in value] if isinstance(value, list) else value


def pairs(name: str, value: Any, style: Style | None) -> list[tuple[str, str]]:
    """For a query or a form: each name as it is, with its encoded value."""
    if style and style.style == "json":
        return [(name, encoded(_json(value)))]
    if style is None or not isinstance(value, dict | list):
        return _repeated(name, value)
    if not value:
        return []
    if style.style == "deepObject":
        return list(_nested(name, value))
    if not style.explodes:
        delimiter = _DELIMITERS.get(style.style, ",")
        return [(name, quote(delimiter, safe=",").join(map(encoded, _items(value, delimiter))))]
    if isinstance(value, list):
        return _repeated(name, value)
    return [pair for key, item in value.items() for pair in _repeated(key, _not_empty(item))]


def in_header(value: Any, style: Style) -> str:
    if style.style == "json":
        return re.sub(r"[^ -~]", lambda match: json.dumps(match[0])[1:-1], _json(value))
    return ",".join(_items(value, ",", as_members=style.explodes))


def in_path(name: str, value: Any, style: Style) -> tuple[str, list[str]]:
    """The encoded text that follows the style's prefix, and each plain text that is in it."""
    if style.style == "json":
        return encoded(_json(value)), [_json(value)]
    delimiter = style.prefix if style.prefix and style.explodes else ","
    as_members = style.explodes and isinstance(value, dict)
    items = _items(value, delimiter, as_members=as_members)
    written = [quote(it, safe="=") if as_members else encoded(it) for it in items]
    if style.style == "matrix" and not as_members:
        written = [f"{encoded(name)}={it}" for it in (written if style.explodes else [",".join(written)])]
    return delimiter.join(written), items


def _json(value: Any) -> str:
    return value if isinstance(value, Withheld) else json_of(value, compact=True)


def _text(value: Any) -> str:
    if value is None:
        raise Unsendable("Outside JSON, a list cannot hold null.")
    return text_of(value)


def _not_empty(member: Any) -> Any:
    """It would vanish, and the schema may require it."""
    if member in ([], {}):
        raise Unsendable("An empty list or object cannot be sent inside this. Leave it out.")
    return member


def _check_length(name: str) -> None:
    if len(name) > MAX_NAME_LENGTH:
        raise Unsendable(f"A parameter's name, with its keys, may have {MAX_NAME_LENGTH} characters at most.")


def _repeated(name: str, value: Any) -> list[tuple[str, str]]:
    _check_length(name)
    return [(name, encoded(_text(item))) for item in (value if isinstance(value, list) else [value])]


def _nested(name: str, value: Any) -> Iterator[tuple[str, str]]:
    _check_length(name)
    if not isinstance(value, dict | list):
        yield name, encoded(_text(value))
        return
    for key, item in value.items() if isinstance(value, dict) else enumerate(value):
        if not re.fullmatch(r"[^\[\]]+", str(key)):
            raise Unsendable("A key here may not be empty, or hold '[' or ']'.")
        yield from _nested(f"{name}[{key}]", _not_empty(item))


def _items(value: Any, delimiter: str, *, as_members: bool = False) -> list[str]:
    """The texts to join. Encoding a delimiter inside one is not enough: most servers decode before they split."""
    if not isinstance(value, dict | list):
        return [_text(value)]
    texts = [_text(it) for it in (value if isinstance(value, list) else (it for pair in value.items() for it in pair))]
    if any(delimiter in it for it in texts):
        raise Unsendable(f"Its items are sent with '{delimiter}' between them, so none may hold one.")
    if not (as_members and isinstance(value, dict)):
        return texts
    if any("=" in it for it in texts):
        raise Unsendable("It is sent as key=value, so no key or value may hold '='.")
    return [f"{key}={_text(item)}" for key, item in value.items()]
