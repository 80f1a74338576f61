"""Names that OpenAI, Anthropic and Gemini all take, and translating arguments between those and the true ones."""

import hashlib
import json
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any

from core.strict_json import Path, malformed, pointer
from policies.engine.schemas import Schema, resolve, walk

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
        return self._renamed(arguments, [self._root], self._true, ()) if self._true else arguments

    def to_offered(self, value: Any, schema: Schema) -> Any:
        """For a value inside the schema, such as a default."""
        return self._renamed(value, [schema], self.offered, ()) if self._true else value

    def in_errors(self, errors: Sequence[tuple[str, str]], sent: Any) -> list[tuple[str, str]]:
        """Pointers and messages with the offered names, except where the caller itself used a true one."""
        used = set(_keys(sent))
        changed = {name: offered for offered, name in self._true.items() if name not in used}
        steps = {pointer([name]): pointer([offered]) for name, offered in changed.items()}
        quoted = {f"{mark}{name}{mark}": f"{mark}{it}{mark}" for name, it in changed.items() for mark in "\"'"}
        return [
            (
                re.sub("/[^/]*", lambda step: steps.get(step[0], step[0]), where),
                re.sub("\"[^\"]*\"|'[^']*'", lambda name: quoted.get(name[0], name[0]), message),
            )
            for where, message in errors
        ]

    def _renamed(self, value: Any, schemas: list[Schema], names: Mapping[str, str], path: Path) -> Any:
        if not (isinstance(value, dict | list) and schemas):
            return value
        parts = self._applying(schemas)
        if isinstance(value, list):
            inner = [it for part in parts for it in (*part.get("prefixItems", ()), part.get("items"))]
            return [self._renamed(item, inner, names, (*path, index)) for index, item in enumerate(value)]
        declared, renamed = _declared(parts), {}
        others = [it for part in parts for it in _other_properties(part)]
        for key, item in value.items():
            name = self._true.get(key, key)
            new_key = names.get(key, key) if name in declared else key
            if new_key in renamed:
                raise malformed(("arguments", *path, key), "This argument is given twice, under two names.")
            inner = [part["properties"][name] for part in parts if name in part.get("properties", ())]
            renamed[new_key] = self._renamed(item, inner or others, names, (*path, key))
        return renamed

    def _applying(self, schemas: list[Schema]) -> list[dict[str, Any]]:
        """Every schema that may say something of the same value."""
        found: dict[int, dict[str, Any]] = {}
        waiting = list(schemas)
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
    found = (part.get("additionalProperties"), part.get("unevaluatedProperties"))
    return [it for it in (*found, *part.get("patternProperties", {}).values()) if isinstance(it, dict)]


def _keys(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        yield from value
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _keys(inner)
