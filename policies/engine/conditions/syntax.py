"""A condition's syntax tree, read from and written to the protobuf in which the CEL library serialises it.

The field numbers are those of `syntax.proto` and `checked.proto` in https://github.com/google/cel-spec.
The library ships no Python classes for these messages.
"""

import json
import struct
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import count
from typing import Any, Literal

Form = Literal["literal", "variable", "field", "has", "call", "method", "list", "map", "message", "loop"]

EQUALITIES = ("_==_", "_!=_")
ORDERINGS = ("_<_", "_<=_", "_>_", "_>=_")
ARITHMETIC = ("_+_", "_-_", "_*_", "_/_", "_%_")
IN, INDEX, CHOICE, NEGATION = "@in", "_[_]", "_?_:_", "-_"

_PRIMITIVES = {1: "bool", 2: "int", 3: "uint", 4: "double", 5: "string", 6: "bytes"}
_WELL_KNOWN = {2: "timestamp", 3: "duration"}
_OTHER_TYPES = {2: "null", 6: "list", 7: "map", 11: "type"}
_LOOP_PARTS = (2, 4, 5, 6, 7)


@dataclass(frozen=True, eq=False)
class Node:
    form: Form
    name: str = ""
    """Of the variable, field, function or loop variable. An operator has CEL's name for it, such as `_+_`."""
    children: tuple["Node", ...] = ()
    """A method's target comes first, and a map's keys and values alternate. Macros such as `exists` are loops, with
    their range, first value, condition, step and result."""
    value: Any = None
    """A literal's value, a loop's accumulator, or a message's field names."""
    type: str = "dyn"
    """What the compiler inferred."""

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def is_call(self, *names: str) -> bool:
        return self.form in ("call", "method") and self.name in names

    @property
    def text(self) -> str | None:
        """Its value, if it is a string literal."""
        return self.value if self.form == "literal" and self.type == "string" else None

    @property
    def key(self) -> str | None:
        """The `x` of `a.x`, `has(a.x)` or `a["x"]`."""
        if self.is_call(INDEX):
            return self.children[1].text
        return self.name if self.form in ("field", "has") else None

    def __str__(self) -> str:
        """Near enough to the source for a message."""
        parts = [f"({it})" if it.is_call(*ARITHMETIC) and self.is_call(*ARITHMETIC) else it for it in self.children]
        match self.form:
            case "literal" if self.type != "bytes":
                return json.dumps(self.value, ensure_ascii=False)
            case "variable":
                return self.name
            case "field":
                return f"{parts[0]}.{self.name}"
            case "method":
                return f"{parts[0]}.{self.name}({', '.join(map(str, parts[1:]))})"
            case "call" if self.name == INDEX:
                return f"{parts[0]}[{parts[1]}]"
            case "call" if self.name in (*ARITHMETIC, *ORDERINGS, *EQUALITIES):
                return f"{parts[0]} {self.name.strip('_')} {parts[1]}"
            case "call" if self.name == CHOICE:
                return f"({parts[0]} ? {parts[1]} : {parts[2]})"
            case "call" if self.name == NEGATION:
                return f"-({parts[0]})"
            case "call" if self.name.isalpha():
                return f"{self.name}({', '.join(map(str, parts))})"
        return "..."


def literal(value: str | bool) -> Node:
    return Node("literal", value=value, type="bool" if isinstance(value, bool) else "string")


def paths_read(node: Node, root: str) -> Iterator[tuple[str, ...]]:
    """The path of each `root.x.y` or `root["x"]`. It is empty where the variable is used in any other way."""
    start, names = node, list[str]()
    while (key := start.key) is not None:
        start, names = start.children[0], [key, *names]
    if start.form == "variable" and start.name.lstrip(".") == root:
        yield tuple(names)
    for child in start.children:
        yield from paths_read(child, root)


def read_tree(serialised: bytes) -> Node:
    """From a `CheckedExpr` inside an `Any`."""
    checked = _fields(_fields(serialised)[2][0])
    types = {entry[1][0]: _type_name(entry[2][0]) for entry in map(_fields, checked[3])}
    return _read(checked[4][0], types)


def write_tree(tree: Node) -> bytes:
    """As a `ParsedExpr` inside an `Any`."""
    return _field(1, "type.googleapis.com/cel.expr.ParsedExpr") + _field(2, _field(2, _write(tree, count(1))))


def _type_name(data: bytes) -> str:
    fields = _fields(data)
    number = next(iter(fields), 0)
    if number in (3, 5):
        return (_PRIMITIVES if number == 3 else _WELL_KNOWN).get(fields[number][0], "dyn")
    return _OTHER_TYPES.get(number, "dyn")


def _read(data: bytes, types: Mapping[int, str]) -> Node:
    expression = _fields(data)
    inferred = types.get(expression.pop(2)[0], "dyn")
    ((number, (body,)),) = expression.items()
    fields = _fields(body)

    def node(form: Form, name: bytes, children: list[bytes], value: Any = None) -> Node:
        read = Node(form, name.decode(), tuple(_read(child, types) for child in children), value, inferred)
        # The compiler takes every value of {"a": 1, "b": args.b} for an int.
        is_member = form == "field" or read.is_call(INDEX)
        inherits = read.is_call(*ARITHMETIC, NEGATION, CHOICE) and any(it.type == "dyn" for it in read.children)
        return replace(read, type="dyn") if inferred == "int" and (is_member or inherits) else read

    match number:
        case 3:
            return _read_literal(fields)
        case 4:
            return node("variable", fields[1][0], [])
        case 5:
            return node("has" if fields[3] else "field", fields[2][0], fields[1])
        case 6:
            return node("method" if fields[1] else "call", fields[2][0], fields[1] + fields[3])
        case 7:
            return node("list", b"", fields[1])
        case 8:
            entries = [_fields(entry) for entry in fields[2]]
            children = [child for entry in entries for child in entry[3] + entry[4]]
            if fields[1]:
                return node("message", fields[1][0], children, [entry[2][0] for entry in entries])
            return node("map", b"", children)
    return node("loop", fields[1][0], [fields[part][0] for part in _LOOP_PARTS], fields[3][0])


def _read_literal(fields: Mapping[int, list[Any]]) -> Node:
    ((number, (value,)),) = fields.items()
    match kind := _PRIMITIVES.get(number - 1, "null"):
        case "null":
            value = None
        case "bool":
            value = bool(value)
        case "int":
            value = value - 2**64 if value >= 2**63 else value
        case "string":
            value = value.decode()
    return Node("literal", value=value, type=kind)


def _write(node: Node, ids: Iterator[int]) -> bytes:
    children = [_write(child, ids) for child in node.children]
    fields: list[tuple[int, Any]]
    match node.form:
        case "literal":
            numbers = {kind: number + 1 for number, kind in _PRIMITIVES.items()}
            number, fields = 3, [(1, 0) if node.value is None else (numbers[node.type], node.value)]
        case "variable":
            number, fields = 4, [(1, node.name)]
        case "field" | "has":
            number, fields = 5, [(1, children[0]), (2, node.name), (3, node.form == "has")]
        case "call":
            number, fields = 6, [(2, node.name), *((3, child) for child in children)]
        case "method":
            number, fields = 6, [(1, children[0]), (2, node.name), *((3, child) for child in children[1:])]
        case "list":
            number, fields = 7, [(1, child) for child in children]
        case "map" | "message":
            is_map = node.form == "map"
            keys = [_field(3, key) for key in children[::2]] if is_map else [_field(2, key) for key in node.value]
            pairs = zip(keys, children[1::2] if is_map else children, strict=True)
            entries = [(2, _field(1, next(ids)) + key + _field(4, value)) for key, value in pairs]
            number, fields = 8, [(1, node.name), *entries]
        case "loop":
            number, fields = 9, [(1, node.name), (3, node.value), *zip(_LOOP_PARTS, children, strict=True)]
    return _field(2, next(ids)) + _field(number, b"".join(_field(*field) for field in fields))


def _fields(data: bytes) -> defaultdict[int, list[Any]]:
    """The values of a protobuf message, by field number."""
    fields, at = defaultdict[int, list[Any]](list), 0
    value: Any
    while at < len(data):
        tag, at = _read_varint(data, at)
        if tag & 7 == 1:
            value, at = struct.unpack_from("<d", data, at)[0], at + 8
        else:
            value, at = _read_varint(data, at)
            if tag & 7 == 2:
                value, at = data[at : at + value], at + value
        fields[tag >> 3].append(value)
    return fields


def _field(number: int, value: float | str | bytes) -> bytes:
    if isinstance(value, int):
        return _varint(number << 3) + _varint(value % 2**64)
    if isinstance(value, float):
        return _varint(number << 3 | 1) + struct.pack("<d", value)
    data = value.encode() if isinstance(value, str) else value
    return _varint(number << 3 | 2) + _varint(len(data)) + data


def _read_varint(data: bytes, at: int) -> tuple[int, int]:
    value = shift = 0
    while data[at] & 128:
        value, shift, at = value | (data[at] & 127) << shift, shift + 7, at + 1
    return value | data[at] << shift, at + 1


def _varint(value: int) -> bytes:
    return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + _varint(value >> 7)
