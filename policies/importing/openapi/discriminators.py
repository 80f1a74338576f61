"""`discriminator` as plain JSON Schema: each alternative requires the value that selects it."""

from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote

from policies.engine.schemas import resolve
from policies.importing.openapi.operations import listed, mapped, text

_COMPONENT = "#/components/schemas/"
_ALTERNATIVES = ("oneOf", "anyOf")
# Two readings of a schema that inherits a discriminator: as any of its subtypes, and as itself alone.
_ANY, _ALONE = "x-with-subtypes", "x-alone"


class Discriminators:
    def __init__(self, document: dict[str, Any]) -> None:
        self._schemas = mapped(mapped(document.get("components")).get("schemas"))
        self.root: dict[str, Any] = document | {_ANY: {}, _ALONE: {}}
        """What the references of a rewritten schema point into."""

    def rewritten(self, schema: dict[str, Any]) -> dict[str, Any]:
        """Only its own keywords change."""
        if base := self._base_of(name := self._name(schema)):
            if name not in self.root[_ANY]:
                self.root[_ANY][name] = self._with_subtypes(name, base)
            return schema | {"$ref": f"#/{_ANY}/{name}"}
        if not _property_of(schema):
            return schema
        return schema | {
            keyword: [self._selected(branch, schema) for branch in schema[keyword]]
            for keyword in _ALTERNATIVES
            if isinstance(schema.get(keyword), list)
        }

    def _name(self, schema: Any) -> str:
        """That of the component which it refers to, if any."""
        reference = unquote(text(mapped(schema).get("$ref")))
        name = reference.removeprefix(_COMPONENT)
        return name if name != reference and isinstance(self._schemas.get(name), dict) else ""

    def _lineage(self, name: str) -> list[str]:
        """It and all that it extends with `allOf`, nearest first."""
        found = [name] if name else []
        for known in found:
            parents = map(self._name, listed(self._schemas[known].get("allOf")))
            found += [it for it in parents if it and it not in found]
        return found

    def _base_of(self, name: str) -> str:
        return next(filter(self._is_base, self._lineage(name)), "")

    def _is_base(self, name: str) -> bool:
        """Whether others inherit its discriminator. Some such schemas also list their subtypes as alternatives."""
        schema = self._schemas[name]
        if not _property_of(schema):
            return False
        branches = _branches(schema)
        return not branches or any(name in self._lineage(self._name(it)) for it in branches)

    def _alone(self, schema: Any) -> Any:
        if not self._base_of(name := self._name(schema)):
            return schema
        if name not in self.root[_ALONE]:
            dropped = ("discriminator", *_ALTERNATIVES) if self._is_base(name) else ()
            own = self.root[_ALONE][name] = {key: it for key, it in self._schemas[name].items() if key not in dropped}
            if isinstance(own.get("allOf"), list):
                own["allOf"] = list(map(self._alone, own["allOf"]))
        return schema | {"$ref": f"#/{_ALONE}/{name}"}

    def _with_subtypes(self, name: str, base: str) -> Any:
        owner = self._schemas[base]
        mapping = _mapping(owner)
        members = _branches(self._schemas[name]) if name == base else []
        if not members:
            names = [it for it, one in self._schemas.items() if isinstance(one, dict) and name in self._lineage(it)]
            references = [_COMPONENT + it for it in names] + (list(mapping.values()) if name == base else [])
            members = [{"$ref": it} for it in dict.fromkeys(references)]
        itself = {"$ref": _COMPONENT + name}
        # Nothing says that a mapping which leaves out a schema, or a base with no subtypes, goes by its name.
        if members == [itself] and itself["$ref"] not in mapping.values() and (mapping or name == base):
            return self._alone(itself)
        branches = []
        for member in members:
            if member == itself and members[1:] and not self._values(member, owner):
                continue  # No value selects it, so it is abstract.
            branch = self._selected(member, owner)
            inherits = name in self._lineage(self._name(member))
            branches.append(branch if inherits else {"allOf": [self._alone(itself), branch]})
        return {"anyOf": branches} if branches[1:] else branches[0]

    def _selected(self, branch: Any, owner: dict[str, Any]) -> dict[str, Any]:
        name, values = _property_of(owner), self._values(branch, owner)
        selector = {"required": [name]} | ({"properties": {name: {"enum": values}}} if values else {})
        return {"allOf": [self._alone(branch), selector]}

    def _values(self, branch: Any, owner: dict[str, Any]) -> list[Any]:
        """Those of the mapping, or else the schema's name. None where the schema's own values rule that name out."""
        reference = unquote(text(mapped(branch).get("$ref")))
        values = [value for value, target in _mapping(owner).items() if target == reference]
        own = min(self._enums(branch, _property_of(owner), set()), key=len, default=None)
        if own is None:
            return values or list(filter(None, [self._name(branch)]))
        # A mapping's keys are text, whatever the property's type.
        wanted = [it.lower() for it in values or [self._name(branch)]]
        return [it for it in own if str(it).lower() in wanted]

    def _enums(self, schema: Any, name: str, seen: set[int]) -> Iterator[list[Any]]:
        for part in self._parts(schema, seen):
            for inner in self._parts(mapped(part.get("properties")).get(name), seen):
                if values := [inner["const"]] if "const" in inner else listed(inner.get("enum")):
                    yield values

    def _parts(self, schema: Any, seen: set[int]) -> Iterator[dict[str, Any]]:
        if isinstance(schema, dict) and id(schema) not in seen:
            seen.add(id(schema))
            yield schema
            for other in (resolve(text(schema.get("$ref")), self.root), *listed(schema.get("allOf"))):
                yield from self._parts(other, seen)


def _property_of(schema: dict[str, Any]) -> str:
    return text(mapped(schema.get("discriminator")).get("propertyName"))


def _branches(schema: dict[str, Any]) -> list[Any]:
    return [branch for keyword in _ALTERNATIVES for branch in listed(schema.get(keyword))]


def _mapping(schema: dict[str, Any]) -> dict[str, str]:
    """Each value's reference. A document may give a schema's name in its place."""
    targets = {value: unquote(text(it)) for value, it in mapped(schema["discriminator"].get("mapping")).items()}
    return {value: it if "/" in it or "#" in it else _COMPONENT + it for value, it in targets.items()}
