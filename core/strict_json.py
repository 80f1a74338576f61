"""JSON that means the same to every reader: the rules engine, the database, a page and a receiver."""

import hashlib
import json
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

import rfc8785

from core.errors import Refusal

MAX_DEPTH = 32
MAX_VALUES = 20_000
NUMBER_BOUND = 2**53
_NUMBERS = (int, float)
_LEAST_WITHOUT_EXPONENT = 1e-4

# CEL cuts a string at NUL, and neither can be stored.
UNSTORABLE = re.compile("[\x00\ud800-\udfff]")

Path = tuple[str | int, ...]
_write_plain = json.JSONEncoder(ensure_ascii=False, sort_keys=True, check_circular=False, separators=(",", ":")).encode


class Malformed(Refusal):
    code = "malformed"


@dataclass(frozen=True)
class _DuplicateKey:
    key: str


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
        return json.loads(raw.decode(), object_pairs_hook=_object)
    except UnicodeDecodeError:
        raise Malformed("The body is not UTF-8.") from None
    except json.JSONDecodeError as error:
        raise Malformed(f"The body is not JSON: {error.msg} at line {error.lineno}, column {error.colno}.") from None
    except RecursionError:
        raise Malformed(f"The body is nested more than {MAX_DEPTH} levels deep.") from None
    except ValueError:
        raise Malformed("The body holds a number with too many digits.") from None


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any] | _DuplicateKey:
    members = dict(pairs)
    if len(members) == len(pairs):
        return members
    return _DuplicateKey(next(key for (key, _), kept in zip_longest(pairs, members) if key != kept))


def checked(value: Any) -> Any:
    """A copy, with `1.0` written as `1`, as the digest will. It refuses what readers disagree on."""
    room = MAX_VALUES
    path: list[str | int] = []

    def check(value: Any) -> Any:
        nonlocal room
        if isinstance(value, str):
            if "\0" in value or not (value.isascii() or _is_unicode(value)):
                raise malformed(tuple(path), "Text may not hold NUL or a lone surrogate.")
            return value
        if value is None or value is True or value is False:
            return value
        if isinstance(value, _NUMBERS):
            if not abs(value) < NUMBER_BOUND:
                raise malformed(tuple(path), "A number must be finite and below 2^53. Send larger ones as strings.")
            return float(value) if value % 1 else int(value)
        if isinstance(value, _DuplicateKey):
            raise malformed((*path, value.key), "This key appears twice.")
        if len(path) >= MAX_DEPTH:
            raise malformed(tuple(path), f"This is nested more than {MAX_DEPTH} levels deep.")
        is_list = isinstance(value, list)
        room -= len(value) if is_list else 2 * len(value)
        if room <= 0:
            raise Malformed(f"This holds more than {MAX_VALUES:,} keys and values, which nobody could review.")
        if not is_list:
            check("".join(value))
        copy = value.copy()
        path.append(0)
        for step, item in enumerate(value) if is_list else value.items():
            path[-1] = step
            copy[step] = check(item)
        path.pop()
        return copy

    return check(value)


def _is_unicode(text: str) -> bool:
    """Encoding finds a lone surrogate several times sooner than a search does."""
    try:
        text.encode()
    except UnicodeEncodeError:
        return False
    return True


def canonical(value: Any) -> bytes:
    """RFC 8785. The standard library is several times quicker, and is used wherever it gives the same bytes."""
    if _is_plain(value):
        with suppress(UnicodeEncodeError):
            return _write_plain(value).encode()
    return rfc8785.dumps(value)


def _is_plain(value: Any) -> bool:
    """Python writes `1.0` and `1e-05` in its own way, and sorts a key that UTF-16 needs a pair for in another place."""
    values, keys = [value], list[Any]()
    for item in values:  # It grows as it is read.
        kind = type(item)
        if kind is str:
            continue
        if kind is dict:
            keys += item
            values += item.values()
        elif kind is list:
            values += item
        elif kind is int:
            if not -NUMBER_BOUND < item < NUMBER_BOUND:
                return False
        elif kind is float:
            if not _LEAST_WITHOUT_EXPONENT <= abs(item) < NUMBER_BOUND or item.is_integer():
                return False
        elif kind is not bool and item is not None:
            return False
    try:
        text = "".join(keys)
    except TypeError:
        return False
    return text.isascii() or len(text.encode("utf-16-le", "surrogatepass")) == 2 * len(text)


def digest(value: Any) -> str:
    """SHA-256 of the RFC 8785 form, in hex."""
    return hashlib.sha256(canonical(value)).hexdigest()


def changed_names(before: Mapping[str, Any], after: Mapping[str, Any]) -> list[str]:
    def shown(arguments: Mapping[str, Any], name: str) -> bytes | None:
        return canonical(arguments[name]) if name in arguments else None

    return [name for name in {**before, **after} if shown(before, name) != shown(after, name)]
