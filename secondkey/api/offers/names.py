"""Names that OpenAI, Anthropic and Gemini all take, and giving a call's arguments their true names back."""

import hashlib
import json
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from core.strict_json import Path, malformed, pointer
from policies.engine.schemas import Schema, resolve, walk
from secondkey.api.offers.merging import properties_of

OWN_TOOLS = ("secondkey_wait", "secondkey_cancel")
REASON = "secondkey_reason"
_MAX_LENGTH = 64
_SIGNS = {"<=": "_lte_", ">=": "_gte_", "<": "_lt_", ">": "_gt_"}


def unused_name(name: str, taken: Collection[str]) -> str:
    """If the policy uses one of Secondkey's own names, Secondkey's gets an underscore."""
    while name in taken:
        name += "_"
    return name


def tool_names(names: Collection[str]) -> dict[str, str]:
    return _assign(names, lambda name: re.sub(r"[^A-Za-z0-9_-]|^(?=[0-9-])", "_", name), OWN_TOOLS)


def _plain_argument(name: str) -> str:
    """Gemini takes no `-` or `.` here."""
    if not re.fullmatch(r"\w+", name, re.ASCII):
        spelt = re.sub("[<>]=?", lambda sign: _SIGNS[sign[0]], unicodedata.normalize("NFKD", name))
        name = "_".join(re.findall("[A-Za-z0-9]+", "".join(it for it in spelt if not unicodedata.combining(it))))
    return re.sub("^(?=[0-9]|$)", "_", name)


def _assign(names: Collection[str], plain: Callable[[str], str], own: Collection[str]) -> dict[str, str]:
    """A name that fits is kept. One that would clash, be too long or be empty ends in a hash of the true name."""
    wanted = {name: plain(name) for name in sorted(names)}
    counts, assigned = Counter(wanted.values()), {}
    for name, offered in wanted.items():
        is_free = counts[offered] == 1 and offered.rstrip("_") not in ("", *own)
        if len(offered) > _MAX_LENGTH or not (offered == name or is_free):
            stem, hashed = offered[: _MAX_LENGTH - 9], name
            while offered in counts:
                hashed = hashlib.sha256(json.dumps(hashed).encode()).hexdigest()
                offered = f"{stem}_{hashed[:8]}"
            counts[offered] = 1
        assigned[name] = offered
    return assigned


class ArgumentNames:
    """One tool's, at every depth. No offered name is the true name of another argument."""

    def __init__(self, root: Schema) -> None:
        self._root = root
        self.offered = _assign(_declared(part for _, part in walk(root)), _plain_argument, [REASON])
        self._true = {offered: name for name, offered in self.offered.items() if offered != name}
        self.reason = unused_name(REASON, self.offered)

    def to_true(self, arguments: Mapping[str, Any]) -> Any:
        """True names pass too, and so do the keys of an object that takes any."""
        return self._renamed(arguments, _Place(self._root, [self._root]), ()) if self._true else arguments

    def in_errors(self, errors: Sequence[tuple[str, str]], sent: Any) -> list[tuple[str, str]]:
        """Pointers with the offered names, except where the caller itself used a true one."""
        used = set(_keys(sent))
        steps = {pointer([name]): pointer([offered]) for offered, name in self._true.items() if name not in used}
        return [(re.sub("/[^/]*", lambda step: steps.get(step[0], step[0]), where), text) for where, text in errors]

    def _renamed(self, value: Any, place: "_Place", path: Path) -> Any:
        if isinstance(value, list):
            return [self._renamed(item, place.items, (*path, index)) for index, item in enumerate(value)]
        if not isinstance(value, dict):
            return value
        renamed = {}
        for key, item in value.items():
            name = self._true[key] if self._true.get(key) in place.declared else key
            if name in renamed:
                raise malformed(("arguments", *path, key), "This argument is given twice, under two names.")
            renamed[name] = self._renamed(item, place.properties.get(name, place.others), (*path, key))
        return renamed


class _Place:
    """What a schema says of one place in the arguments. All the items of a list share one."""

    def __init__(self, root: Schema, schemas: list[Schema]) -> None:
        self._root, self._schemas = root, schemas

    @cached_property
    def declared(self) -> set[str]:
        return _declared(self._parts)

    @cached_property
    def properties(self) -> dict[str, "_Place"]:
        found = properties_of(self._parts)
        return {name: _Place(self._root, schemas) for name, schemas in found.items()}

    @cached_property
    def others(self) -> "_Place":
        return _Place(self._root, [it for part in self._parts for it in _other_properties(part)])

    @cached_property
    def items(self) -> "_Place":
        inner = [it for part in self._parts for it in (*part.get("prefixItems", ()), part.get("items"))]
        return _Place(self._root, inner)

    @cached_property
    def _parts(self) -> list[dict[str, Any]]:
        found: dict[int, dict[str, Any]] = {}
        waiting = list(self._schemas)
        while waiting:
            if isinstance(part := waiting.pop(), dict) and id(part) not in found:
                found[id(part)] = part
                waiting += [it for keyword in ("allOf", "anyOf", "oneOf") for it in part.get(keyword, ())]
                waiting += [*map(part.get, ("if", "then", "else")), *part.get("dependentSchemas", {}).values()]
                waiting.append(resolve(part.get("$ref", ""), self._root))
        return list(found.values())


def _declared(parts: Iterable[dict[str, Any]]) -> set[str]:
    return {name for part in parts for name in (*part.get("properties", ()), *part.get("required", ()))}


def _other_properties(part: dict[str, Any]) -> list[Schema]:
    patterned = part.get("patternProperties", {}).values()
    return [part.get("additionalProperties"), part.get("unevaluatedProperties"), *patterned]


def _keys(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        yield from value
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _keys(inner)
