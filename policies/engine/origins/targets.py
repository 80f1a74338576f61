"""Reading the values that need an origin from arguments, and those that give one from a result or a request."""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from core.strict_json import UNSTORABLE
from policies.engine.document import ToolSpec
from policies.engine.origins.addresses import addresses_in

MAX_VALUE_LENGTH = 4000
MAX_VALUES_PER_TARGET = 200
MAX_SEARCHED_LENGTH = 100_000

_QUOTES = "'\"`\u2018\u2019\u201a\u201c\u201d\u201e\u00ab\u00bb\u2039\u203a"
_OPENING = _QUOTES + "([{<\u300c\u300e\uff08"
_CLOSING = _QUOTES + ")]}>\u300d\u300f\uff09.,;:!?\u2026\u3001\u3002\uff01\uff0c\uff1f"
_LONGEST_ENCLOSURE = 8
_MOST_OCCURRENCES = 100


@dataclass(frozen=True)
class Target:
    """One entry of a tool's `targets` or `addresses_in`, with an action's values for it."""

    path: str
    is_text: bool
    """Whether it is from `addresses_in`."""
    accepts: Sequence[str]
    values: Sequence[str | None]
    """None stands for what can have no origin: an object, empty text, or whatever is past a limit."""


def targets_of(tool: ToolSpec, arguments: Mapping[str, Any]) -> list[Target]:
    found = []
    for is_text, declared in ((False, tool.targets), (True, tool.addresses_in)):
        for path, accepts in declared.items():
            reached = list(_at(arguments, path.split("."), or_nearest=True))
            values = list(dict.fromkeys(_addresses(reached) if is_text else map(as_text, reached)))
            if len(values) > MAX_VALUES_PER_TARGET:
                values[MAX_VALUES_PER_TARGET:] = [None]
            found.append(Target(path, is_text, accepts, values))
    return found


def _addresses(reached: list[Any]) -> list[str | None]:
    text = "\n".join(it for it in scalars(reached) if isinstance(it, str))
    return [None] if len(text) > MAX_SEARCHED_LENGTH else list(map(as_text, addresses_in(text)))


def trusted_values(tool: ToolSpec, result: Any) -> Iterator[tuple[str, str]]:
    """Each with the path at which it is."""
    for path in tool.trusted:
        yield from ((value, path) for value in map(as_text, _at(result, path.split("."))) if value)


def _at(value: Any, names: Sequence[str], *, or_nearest: bool = False) -> Iterator[Any]:
    """A path applies to each entry of a list. `or_nearest` also gives a plain value that stands where it goes on."""
    if isinstance(value, list):
        for item in value:
            yield from _at(item, names, or_nearest=or_nearest)
    elif names and isinstance(value, Mapping):
        yield from _at(value.get(names[0]), names[1:], or_nearest=or_nearest)
    elif value is not None and (or_nearest or not names):
        yield value


def scalars(value: Any, known_keys: Container[str] = ()) -> Iterator[Any]:
    """Every plain value inside it, and every key that is not known."""
    if isinstance(value, Mapping):
        yield from (key for key in value if key not in known_keys)
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from scalars(item, known_keys)
    else:
        yield value


def number_as_text(number: float) -> str:
    text = format(Decimal(repr(number)), "f")
    return text.rstrip("0").removesuffix(".") if "." in text else text


def as_text(value: Any) -> str | None:
    """The form in which values are compared. None for one that can have no origin."""
    if isinstance(value, int | float) and not isinstance(value, bool):
        value = number_as_text(value)
    is_usable = isinstance(value, str) and len(value) <= MAX_VALUE_LENGTH and value.strip()
    return value if is_usable and not UNSTORABLE.search(value) else None


def position_in_request(value: str, text: str) -> int | None:
    """Where it stands between white space or the text's ends, apart from quotes, brackets and closing punctuation."""
    start = text.find(value)
    if start < 0 or value != value.strip() or not any(map(str.isalnum, value)):
        return None
    padded = f" {text} "
    for _ in range(_MOST_OCCURRENCES):
        end = start + 1 + len(value)
        before = padded[max(0, start - _LONGEST_ENCLOSURE) : start + 1].rstrip(_OPENING)
        after = padded[end : end + _LONGEST_ENCLOSURE].lstrip(_CLOSING)
        if before[-1:].isspace() and after[:1].isspace():
            return start
        if (start := text.find(value, start + 1)) < 0:
            break
    return None
