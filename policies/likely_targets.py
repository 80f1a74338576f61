"""Guessing from a tool's schema which arguments say where its action lands. A guess is only ever shown to an admin."""

import re
from collections import deque
from dataclasses import dataclass

from policies.engine import schemas
from policies.engine.document import ToolSpec

MOST_ARGUMENTS = 200
_DEEPEST = 5

_ACCOUNTS = "account|beneficiary|card|destination|iban|payee|payment_method|phone|pix|recipient|to|wallet"
_LINKS = "endpoint|host|href|link|uri|url|webhook|website"
_PLACES = "attachment|attendee|bcc|cc|channel|email|file|filename|folder|participant|path|user|username"
_TEXTS = "bio|caption|comment|content|description|html|memo|message|note|reason|snippet|subject|summary|text|title"
_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|-")
_DESCRIBES_LINK = re.compile(r"(?i)\burls?\b")
_DESCRIBES_TARGET = re.compile(r"(?i)\b(iban|e-?mail address(es)?|phone numbers?|account numbers?)\b")
_LINK_FORMATS = {"uri", "uri-reference", "iri", "iri-reference", "hostname", "idn-hostname", "ipv4", "ipv6"}


def _is_named(name: str, words: str) -> bool:
    pattern = rf"(?:^|_)(?:{words})s?(?:_(?:address|id|key|no|number)s?)?$"
    return bool(re.search(pattern, _WORD_BREAK.sub("_", name[-64:]).lower()))


def names_an_account(name: str) -> bool:
    return _is_named(name, _ACCOUNTS)


def names_a_target(name: str) -> bool:
    return _is_named(name, f"{_ACCOUNTS}|{_LINKS}|{_PLACES}")


def names_free_text(name: str) -> bool:
    return _is_named(name, f"body|{_TEXTS}") and not name.lower().endswith(("id", "ids"))


@dataclass(frozen=True)
class Argument:
    """One that holds a plain value, or a list of them."""

    path: str
    description: str
    may_be_text: bool
    is_free_text: bool
    is_target: bool


def arguments_of(tool: ToolSpec) -> list[Argument]:
    """Shallowest first. A schema can refer to itself, so only `MOST_ARGUMENTS` are visited."""
    found: dict[str, Argument] = {}
    waiting = deque[list[str | None]]([[]])
    for _ in range(MOST_ARGUMENTS):
        if not waiting:
            break
        steps = waiting.popleft()
        path, parts = ".".join(filter(None, steps)), schemas.parts_at(tool.parameters, steps)
        items = schemas.parts_at(tool.parameters, [*steps, None])
        inner = [*([*steps, it] for it in _names_in(parts)), *([*steps, None, it] for it in _names_in(items))]
        if path.count(".") < _DEEPEST:
            waiting += inner
        parts += items
        types = schemas.types_of(parts) - {"array", "null"}
        if path and (types & {"string", "integer", "number"} or not (types or inner)):
            found[path] = _argument(tool, path, parts, may_be_text=not types or "string" in types)
    return list(found.values())


def _names_in(parts: list[schemas.Schema]) -> list[str]:
    """No path can hold a name with a dot."""
    return list(
        dict.fromkeys(name for part in parts for name in part.get("properties", ()) if name and "." not in name)
    )


def _argument(tool: ToolSpec, path: str, parts: list[schemas.Schema], *, may_be_text: bool) -> Argument:
    name, formats = path.rpartition(".")[2], {part.get("format") for part in parts}
    description = next((part["description"] for part in parts if "description" in part), "")
    is_open = not any("enum" in part or "const" in part for part in parts) and not formats & {"date", "date-time"}
    is_text = is_open and may_be_text and names_free_text(name)
    is_value, is_write = is_open and not is_text, tool.effect == "write"
    is_link = is_value and bool(
        _is_named(name, _LINKS) or formats & _LINK_FORMATS or _DESCRIBES_LINK.search(description)
    )
    is_place = bool(names_a_target(name) or formats & {"email", "idn-email"} or _DESCRIBES_TARGET.search(description))
    # A read lands nowhere, but a URL can carry data out.
    is_target = is_link or (is_write and is_value and is_place)
    return Argument(path, description, may_be_text, is_write and is_text, is_target)
