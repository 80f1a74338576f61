"""Finding a document's operations, naming them, and choosing among them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from core.errors import Refusal, did_you_mean
from core.spec import NAME_LENGTH
from core.strict_json import UNSTORABLE
from policies.importing.schemas import Unconvertible, target_of

_METHODS = ("get", "post", "put", "patch", "delete", "head", "options", "trace")
_LONGEST_CHAIN = 20


@dataclass
class Operation:
    method: str
    path: str
    own: dict[str, Any]
    shared: dict[str, Any]
    """What its path says for every method."""
    fault: str = ""
    name: str = ""

    @property
    def route(self) -> str:
        return f"{self.method} {self.path}"

    @property
    def id(self) -> str:
        return text(self.own.get("operationId"))

    @property
    def label(self) -> str:
        return f"{self.id} ({self.route})" if self.id else self.route

    @property
    def tags(self) -> list[str]:
        return [text(tag) for tag in listed(self.own.get("tags"))]


def text(value: Any) -> str:
    return UNSTORABLE.sub("\ufffd", str(value)).strip() if isinstance(value, str | int | float) else ""


def listed(value: Any) -> list[Any]:
    """For parts that can be ignored when they are malformed."""
    return value if isinstance(value, list) else []


def mapped(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def followed(value: Any, document: dict[str, Any], what: str) -> dict[str, Any]:
    """The mapping that is here, or that a reference here leads to."""
    for _ in range(_LONGEST_CHAIN):
        if not isinstance(value, dict):
            raise Unconvertible(f"{what} is not a mapping.")
        if "$ref" not in value:
            return value
        target = target_of(value["$ref"], document)
        beside = {key: item for key, item in value.items() if key != "$ref"}
        value = beside | target if isinstance(target, dict) else target
    raise Unconvertible(f"{what} refers to itself.")


def operations_of(document: dict[str, Any]) -> list[Operation]:
    """Names are assigned over the whole document, so that they do not depend on what is chosen."""
    operations = list(_found(document))
    counts = Counter(slug(operation.id).lower() for operation in operations)
    taken = {name for name, count in counts.items() if count == 1}
    for operation in operations:
        operation.name = slug(operation.id)
        if not operation.name or counts[operation.name.lower()] > 1:
            stem = operation.name = slug(operation.route.lower())
            number = 1
            while operation.name in taken:
                number += 1
                operation.name = f"{stem[: NAME_LENGTH - 8]}_{number}"
            taken.add(operation.name)
    return operations


def slug(words: str) -> str:
    unaccented = "".join(it for it in unicodedata.normalize("NFKD", words) if not unicodedata.combining(it))
    return re.sub(r"[^A-Za-z0-9_-]+", "_", unaccented).strip("_-")[:NAME_LENGTH]


def _found(document: dict[str, Any]) -> Iterator[Operation]:
    for path, item in mapped(document.get("paths")).items():
        if path.startswith("x-"):
            continue
        try:
            shared = followed(item, document, "The path")
        except Unconvertible as error:
            yield Operation("*", path, {}, {}, str(error))
            continue
        for method in (key for key in shared if key.lower() in _METHODS):
            try:
                yield Operation(method.upper(), path, followed(shared[method], document, "The operation"), shared)
            except Unconvertible as error:
                yield Operation(method.upper(), path, {}, shared, str(error))


def chosen(operations: list[Operation], wanted: Sequence[str], tags: Sequence[str]) -> list[Operation]:
    """Those that are named and those that have one of the tags, or all if nothing is asked for."""
    routes = set()
    for word in wanted:
        method, _, path = word.strip().partition(" ")
        route = f"{method.upper()} {path.strip()}"
        found = [it for it in operations if word and (word == it.id or route == it.route)]
        found = found or [it for it in operations if word == it.name]
        if not found:
            hint = did_you_mean(word, [name for it in operations for name in (it.id, it.route)])
            raise Refusal(f"The document has no operation '{word}'.{hint or ' See them all with --list.'}")
        if len(found) > 1:
            choices = ", ".join(f'"{it.route}"' for it in found)
            raise Refusal(f"Several operations have the id '{word}'. Choose by method and path: {choices}.")
        routes.add(found[0].route)
    known = {tag for operation in operations for tag in operation.tags}
    for tag in tags:
        if tag not in known:
            hint = did_you_mean(tag, known)
            raise Refusal(f"No operation has the tag '{tag}'.{hint or ' See them all with --list.'}")
    return [it for it in operations if not (wanted or tags) or it.route in routes or set(tags) & set(it.tags)]
