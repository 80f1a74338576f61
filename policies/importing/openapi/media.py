"""Which of an operation's media types to send, and which to ask for."""

from typing import Any

from connectors.kinds.http.requests import CONTENT_TYPES, JSON_MEDIA_TYPE
from policies.importing.openapi.operations import Operation, followed, mapped
from policies.importing.schemas import Unconvertible

JSON, FORM = CONTENT_TYPES["json"], CONTENT_TYPES["form"]
_RANGES = ("application/*+json", "application/*", "*/*")


def essence(media_type: str) -> str:
    return media_type.partition(";")[0].strip().lower()


def is_range(media_type: str) -> bool:
    return essence(media_type) in _RANGES


def is_json(media_type: str) -> bool:
    return not is_range(media_type) and bool(JSON_MEDIA_TYPE.fullmatch(essence(media_type)))


def best_of(content: dict[str, Any]) -> str:
    """The one that can be sent, plain JSON first. Empty if there is none."""
    tests = (JSON.__eq__, lambda it: essence(it) == JSON, is_json, is_range, lambda it: essence(it) == FORM)
    return next((name for test in tests for name in content if test(name)), "")


def accept_of(operation: Operation, document: dict[str, Any]) -> str:
    """Empty where plain JSON will do."""
    content: dict[str, Any] = {}
    for status, response in mapped(operation.own.get("responses")).items():
        try:
            if status.startswith("2"):
                content |= mapped(followed(response, document, "A response").get("content"))
        except Unconvertible:
            continue  # A reply is passed on whatever it is.
    name = best_of(content) or min(content, key=lambda it: not it.startswith("text/"), default=JSON)
    return "" if name == JSON or is_range(name) else name.strip()
