"""Reads YAML 1.2 or JSON into plain data, and remembers the line of every value."""

import codecs
import json
import re
import warnings
from dataclasses import dataclass, field
from typing import Any, Self

from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode
from ruamel.yaml.reader import ReaderError
from ruamel.yaml.tokens import TagToken

from core.strict_json import NUMBER_BOUND, UNSTORABLE, Path

MAX_BYTES = 5_000_000
_MAX_DEPTH = 64
_STANDARD_TAG = "tag:yaml.org,2002:"
_NO_TAGS = "YAML tags are not supported. Put text that starts with '!' in quotes."
_TOO_LARGE = f"is larger than {MAX_BYTES // 1_000_000} MB"


class Unreadable(Exception):
    def __init__(self, line: int, message: str) -> None:
        self.line, self.message = line, message


class _Integer(int):
    text: str

    def written(self, text: str) -> Self:
        self.text = text
        return self


class _Float(float):
    text: str

    def written(self, text: str) -> Self:
        self.text = text
        return self


@dataclass(frozen=True)
class Unquoted:
    text: str
    value: Any
    start: int
    end: int
    is_special: bool
    """Whether other YAML readers take it for a number, as they do 0x10, 1_000 and .inf."""


@dataclass
class Reading:
    source: str
    is_json: bool
    data: Any = field(default_factory=dict)
    """Its numbers keep their `text`."""
    lines: dict[Path, int] = field(default_factory=dict)
    unquoted: dict[Path, Unquoted] = field(default_factory=dict)


def read(raw: bytes) -> Reading:
    if len(raw) > MAX_BYTES:
        raise Unreadable(1, f"The file {_TOO_LARGE}.")
    text = _decode(raw)
    is_json = _is_json(text)
    # JSON may be indented with tabs, and has none inside its strings.
    reading = Reading(text.replace("\t", " ") if is_json else text, is_json)
    root = _compose(reading.source)
    if root is None:
        return reading
    if _expanded_size(root, {}, 0) > MAX_BYTES:
        raise Unreadable(1, f"With its aliases expanded, the file {_TOO_LARGE}.")
    reading.data = _construct(root, (), reading)
    return reading


def _decode(raw: bytes) -> str:
    encoding = "utf-16" if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError as error:
        raise Unreadable(raw.count(b"\n", 0, error.start) + 1, "This is not UTF-8. Save the file as UTF-8.") from None
    return re.sub(r"\r\n?", "\n", text)


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


def _compose(text: str) -> Node | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            _refuse_tags(text)
            root: Node | None = YAML(typ="safe", pure=True).compose(text)
    except MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        cause = ", ".join(filter(None, (error.context, error.problem)))
        if "scanning a tag" in cause:
            raise Unreadable(mark.line + 1, _NO_TAGS) from None
        if "'\\t'" in cause:
            cause = "a tab stands where YAML takes only spaces"
        elif "'`'" in cause:
            cause = "a backtick cannot start a value. Take out any Markdown fence, or put the value in quotes"
        elif "\u00a0" in "".join(text.split("\n")[max(0, mark.line - 2) : mark.line + 1]):
            cause += ". There is a no-break space on or just above this line, where YAML may need a plain one"
        elif error.context_mark and error.context_mark.line != mark.line:
            cause += f" (see also line {error.context_mark.line + 1})"
        raise Unreadable(mark.line + 1, f"This is not valid YAML: {cause}.") from None
    except ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise Unreadable(line, f"The control character U+{error.character:04X} is not allowed.") from None
    except (YAMLError, AssertionError) as error:
        raise Unreadable(1, f"This is not valid YAML: {error}.") from None
    except RecursionError:
        raise Unreadable(1, "The file is nested too deeply.") from None
    return root


def _refuse_tags(text: str) -> None:
    """To YAML the `!` of `when: ! args.safe` is a tag, and dropping it would turn the condition around."""
    if re.search(r"(?<![^\s\[{,])!(?!=)", text):
        for token in YAML(typ="safe", pure=True).scan(text):
            if isinstance(token, TagToken):
                raise Unreadable(token.start_mark.line + 1, _NO_TAGS)


def _line(node: Node) -> int:
    return int(node.start_mark.line) + 1


def _expanded_size(node: Node, known: dict[int, int], depth: int) -> int:
    if isinstance(node, ScalarNode):
        return len(node.value) + 1
    if depth > _MAX_DEPTH:
        raise Unreadable(_line(node), "This is nested too deeply, or an alias refers to itself.")
    if id(node) not in known:
        children = node.value if isinstance(node, SequenceNode) else [part for pair in node.value for part in pair]
        known[id(node)] = 1 + sum(_expanded_size(child, known, depth + 1) for child in children)
    return known[id(node)]


def _construct(node: Node, path: Path, reading: Reading) -> Any:
    reading.lines.setdefault(path, _line(node))
    if len(path) > _MAX_DEPTH:
        raise Unreadable(_line(node), "This is nested too deeply.")
    if isinstance(node, SequenceNode):
        return [_construct(item, (*path, index), reading) for index, item in enumerate(node.value)]
    if isinstance(node, MappingNode):
        members = {}
        for key, (key_node, value_node) in _members(node).items():
            reading.lines[(*path, key)] = _line(key_node)
            members[key] = _construct(value_node, (*path, key), reading)
        return members
    tag = str(node.tag).removeprefix(_STANDARD_TAG)
    value = _text(node) if tag == "str" else _plain_scalar(node)
    if isinstance(node, ScalarNode) and not node.style:
        start, end = node.start_mark.index, node.end_mark.index
        reading.unquoted[path] = Unquoted(node.value, value, start, end, is_special=tag in ("int", "float"))
    return value


def _members(node: Node) -> dict[str, tuple[Node, Node]]:
    """With `<<` merged in. A key written here wins, then the earlier of the merged mappings."""
    own: dict[str, tuple[Node, Node]] = {}
    merged: dict[str, tuple[Node, Node]] = {}
    for key_node, value_node in node.value:
        if not isinstance(key_node, ScalarNode):
            raise Unreadable(_line(key_node), "A key must be plain text. Put a value that starts with '{' in quotes.")
        key = _text(key_node)
        if key in own:
            raise Unreadable(_line(key_node), f"The key '{key}' appears twice; see line {_line(own[key][0])}.")
        if str(key_node.tag) != _STANDARD_TAG + "merge":
            own[key] = key_node, value_node
            continue
        for source in value_node.value if isinstance(value_node, SequenceNode) else [value_node]:
            if not isinstance(source, MappingNode):
                raise Unreadable(_line(key_node), "'<<' takes a mapping, or a list of them.")
            merged = _members(source) | merged
    return merged | own


def _text(node: Node) -> str:
    # JSON writes a character past U+FFFF as two escapes.
    text: str = node.value.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
    if UNSTORABLE.search(text):
        raise Unreadable(_line(node), "Text may not hold NUL or a lone surrogate.")
    return text


def _plain_scalar(node: Node) -> Any:
    """By YAML 1.2's core schema, whatever version the file declares: `no` and `2030-01-01` are text."""
    text = _text(node)
    if text in ("", "~", "null", "Null", "NULL"):
        return None
    if text in ("true", "True", "TRUE", "false", "False", "FALSE"):
        return text.lower() == "true"
    if not re.fullmatch(r"[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)(?:[eE][-+]?[0-9]+)?", text):
        return text
    number = float(text)
    if not abs(number) < NUMBER_BOUND:
        raise Unreadable(_line(node), f"The number {text[:40]} is too large to be held exactly. Put it in quotes.")
    return _Integer(number).written(text) if number.is_integer() else _Float(number).written(text)
