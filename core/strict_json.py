"""JSON that means the same to every reader: the rules engine, the database, a page and a receiver."""

import hashlib
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal, InvalidOperation
from itertools import count
from typing import Any

import rfc8785

from core.errors import Refusal

MAX_DEPTH = 32
MAX_VALUES = 20_000
NUMBER_BOUND = 2**53
DECIMAL_TEXT = re.compile(r"-?(?:0|[1-9][0-9]{0,99})(?:\.[0-9]{1,100})?")
"""How a number of any length is written as text."""

# CEL cuts a string at NUL, and neither can be stored.
UNSTORABLE = re.compile("[\x00\ud800-\udfff]")

Path = tuple[str | int, ...]
_write_plain = json.JSONEncoder(ensure_ascii=False, sort_keys=True, separators=(",", ":")).encode


class Malformed(Refusal):
    code = "malformed"


@dataclass(frozen=True)
class _DuplicateKey:
    key: str


class _InexactNumber:
    """One that a double would change."""


def pointer(path: Iterable[str | int]) -> str:
    """The RFC 6901 pointer to a value in a document."""
    steps = (UNSTORABLE.sub("\ufffd", str(step)) for step in path)
    return "".join("/" + step.replace("~", "~0").replace("/", "~1") for step in steps)


def malformed(path: Path, detail: str) -> Malformed:
    location = pointer(path)
    return Malformed(f"{location}: {detail}" if location else detail, errors=[(location, detail)])


def loads(raw: bytes) -> Any:
    return checked(decode(raw))


def decode(raw: bytes) -> Any:
    """Parse the syntax alone, so that each part of a batch can be judged apart. Pass every part to `checked`."""
    try:
        return json.loads(raw.decode(), object_pairs_hook=_object, parse_float=_float)
    except UnicodeDecodeError:
        raise Malformed("The body is not UTF-8.") from None
    except json.JSONDecodeError as error:
        raise Malformed(f"The body is not JSON: {error.msg} at line {error.lineno}, column {error.colno}.") from None
    except RecursionError:
        raise Malformed(f"The body is nested more than {MAX_DEPTH} levels deep.") from None
    except ValueError:
        raise Malformed("The body holds a number with too many digits.") from None


def _float(text: str) -> float | _InexactNumber:
    """Many programs write a double with 16 or 17 digits, as in 0.10000000000000001, where fewer would do."""
    number = float(text)
    if text == repr(number) or not abs(number) < NUMBER_BOUND:
        return number
    with suppress(InvalidOperation):
        if Decimal(text) in map(Decimal, (repr(number), f"{number:.16g}", f"{number:.17g}")):
            return number
    return _InexactNumber()


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any] | _DuplicateKey:
    members: dict[str, Any] = {}
    for key, value in pairs:
        if key in members:
            return _DuplicateKey(key)
        members[key] = value
    return members


def checked(value: Any) -> Any:
    """Refuse what readers disagree on, and write `1.0` as `1`, as the digest will."""
    return _checked(value, (), count())


def _checked(value: Any, path: Path, seen: Iterator[int]) -> Any:
    if next(seen) >= MAX_VALUES:
        raise Malformed(f"This holds more than {MAX_VALUES:,} keys and values, which nobody could review.")
    if isinstance(value, str):
        if UNSTORABLE.search(value):
            raise malformed(path, "Text may not hold NUL or a lone surrogate.")
        return value
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, int | float):
        if not abs(value) < NUMBER_BOUND:
            raise malformed(path, "A number must be finite and below 2^53. Send larger ones as strings.")
        return int(value) if value == int(value) else float(value)
    if isinstance(value, _InexactNumber):
        raise malformed(path, "This number has more digits than a double holds. Round it, or send it as a string.")
    if isinstance(value, _DuplicateKey):
        raise malformed((*path, value.key), "This key appears twice.")
    if len(path) >= MAX_DEPTH:
        raise malformed(path, f"This is nested more than {MAX_DEPTH} levels deep.")
    if isinstance(value, list):
        return [_checked(item, (*path, index), seen) for index, item in enumerate(value)]
    return {_checked(key, path, seen): _checked(item, (*path, key), seen) for key, item in value.items()}


def canonical(value: Any) -> bytes:
    """RFC 8785. The standard library is several times quicker, and differs only in fractions and the order of keys."""
    if _is_plain(value):
        with suppress(UnicodeEncodeError):
            return _write_plain(value).encode()
    return rfc8785.dumps(value)


def _is_plain(value: Any) -> bool:
    kind = type(value)
    if kind is dict:
        return all(type(key) is str and key.isascii() for key in value) and all(map(_is_plain, value.values()))
    if kind is list:
        return all(map(_is_plain, value))
    return kind is str or kind is bool or value is None or (kind is int and -NUMBER_BOUND < value < NUMBER_BOUND)


def digest(value: Any) -> str:
    """SHA-256 of the RFC 8785 form, in hex."""
    return hashlib.sha256(canonical(value)).hexdigest()


def changed_names(before: Mapping[str, Any], after: Mapping[str, Any]) -> list[str]:
    def shown(arguments: Mapping[str, Any], name: str) -> bytes | None:
        return canonical(arguments[name]) if name in arguments else None

    return [name for name in {**before, **after} if shown(before, name) != shown(after, name)]
