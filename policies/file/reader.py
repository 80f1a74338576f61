"""Reads YAML 1.2 or JSON into plain data, and records the line of every value.

Policy files are read strictly. OpenAPI documents are not, because the admin did not write them.
"""

import json
import re
import warnings
from dataclasses import dataclass, field
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode
from ruamel.yaml.reader import Reader, ReaderError
from ruamel.yaml.tokens import TagToken

from core.strict_json import NUMBER_BOUND, UNSTORABLE, Path

MAX_BYTES = 5_000_000
"""The largest policy file."""
_MAX_DEPTH = 64
_STANDARD_TAG = "tag:yaml.org,2002:"
_JSON_SCALARS = ("int", "float", "bool", "null")
_TEXT_SCALARS = ("str", "timestamp", "value", "merge")
_NO_TAGS = "YAML tags are not supported. Put text that starts with '!' in quotes."


class InvalidYaml(Exception):
    def __init__(self, line: int, message: str) -> None:
        self.line, self.message = line, message


class _Integer(int):
    text: str


class _Float(float):
    text: str


@dataclass(frozen=True)
class UnquotedScalar:
    text: str
    value: Any
    start: int
    end: int
    is_number_elsewhere: bool
    """Whether other YAML readers take it for a number, as they do 0x10, 1_000 and .inf."""


@dataclass
class ParsedYaml:
    source: str
    is_json: bool
    data: Any = field(default_factory=dict)
    lines: dict[Path, int] = field(default_factory=dict)
    unquoted: dict[Path, UnquotedScalar] = field(default_factory=dict)
    """Filled only in strict mode."""


def read(raw: bytes, *, strict: bool = True) -> ParsedYaml:
    """Raises `InvalidYaml`. Keys and dates are always read as text.

    Strict mode refuses all tags and any value that a policy cannot store exactly, and each number keeps its `text`.
    """
    text = _decode(raw)
    is_json = _is_json(text)
    # JSON may be indented with tabs, and has none inside its strings.
    parsed = ParsedYaml(text.replace("\t", " ") if is_json else text, is_json)
    yaml = YAML(typ="safe", pure=True)
    max_size = MAX_BYTES if strict else MAX_BYTES + 10 * len(raw)
    try:
        with warnings.catch_warnings(action="ignore"):
            if strict:
                _refuse_tags(parsed.source)
            if (root := yaml.compose(parsed.source)) is None:
                return parsed
            if _expanded_size(root, {}) > max_size:
                raise InvalidYaml(1, f"With its aliases expanded, the file is larger than {max_size // 10**6} MB.")
            parsed.data = _Builder(yaml, parsed, strict).build(root, ())
    except MarkedYAMLError as error:
        raise _syntax_error(error, text) from None
    except (YAMLError, ValueError, KeyError, AssertionError) as error:
        raise InvalidYaml(1, f"This is not valid YAML: {str(error)[:300]}.") from None
    except RecursionError:
        raise InvalidYaml(1, "The file is nested too deeply.") from None
    return parsed


def _decode(raw: bytes) -> str:
    """The YAML library accepts UTF-8, and UTF-16 with a byte order mark."""
    reader = Reader(None)
    try:
        reader.stream = raw
    except ReaderError as error:
        encoding = str(reader.encoding)
        is_decoded = error.encoding == "unicode"  # The position then counts characters, not bytes.
        before = raw.decode(encoding)[: error.position] if is_decoded else raw[: error.position].decode(encoding)
        if is_decoded and error.character != 0:
            message = f"The control character U+{error.character:04X} is not allowed."
        else:
            message = "This is not UTF-8, or UTF-16 with a byte order mark. Save the file as UTF-8."
        raise InvalidYaml(before.count("\n") + 1, message) from None
    return re.sub(r"\r\n?", "\n", raw.decode(str(reader.encoding)).removeprefix("\ufeff"))


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


def _syntax_error(error: MarkedYAMLError, text: str) -> InvalidYaml:
    mark = error.problem_mark or error.context_mark
    cause = ", ".join(filter(None, (error.context, error.problem)))[:300]
    if "scanning a tag" in cause:
        return InvalidYaml(mark.line + 1, _NO_TAGS)
    if pattern := _unquoted_pattern(cause, text[mark.index :]):
        return InvalidYaml(mark.line + 1, f'YAML takes * for the start of an alias. Write "{pattern}", in quotes.')
    if "'\\t'" in cause:
        cause = "there is a tab where YAML takes only spaces"
    elif "'`'" in cause:
        cause = "a backtick cannot start a value. Take out any Markdown fence, or put the value in quotes"
    elif "\u00a0" in "".join(text.split("\n")[max(0, mark.line - 2) : mark.line + 1]):
        cause += ". There is a no-break space on or just above this line, where YAML may need a plain one"
    elif error.context_mark and error.context_mark.line != mark.line:
        cause += f" (see also line {error.context_mark.line + 1})"
    return InvalidYaml(mark.line + 1, f"This is not valid YAML: {cause}.")


def _unquoted_pattern(cause: str, rest: str) -> str:
    """To YAML, a list's `*@corp.example` or `*.corp.example` is an alias."""
    pattern = re.match(r"\*[@.][^\s,\]}]{1,253}", rest)
    return pattern[0] if pattern and "alias" in cause else ""


def _refuse_tags(text: str) -> None:
    """To YAML the `!` of `when: ! args.safe` is a tag, and dropping it would invert the condition."""
    if re.search(r"(?<![^\s\[{,])!(?!=)", text):
        for token in YAML(typ="safe", pure=True).scan(text):
            if isinstance(token, TagToken):
                raise InvalidYaml(token.start_mark.line + 1, _NO_TAGS)


def _line(node: Node) -> int:
    return int(node.start_mark.line) + 1


def _expanded_size(node: Node, sizes: dict[int, int]) -> int:
    """In characters. A node that is still being measured has the size 0 in `sizes`."""
    if isinstance(node, ScalarNode):
        return len(node.value) + 1
    if id(node) not in sizes:
        sizes[id(node)] = 0
        children = node.value if isinstance(node, SequenceNode) else [part for pair in node.value for part in pair]
        sizes[id(node)] = 1 + sum(_expanded_size(child, sizes) for child in children)
    if not sizes[id(node)]:
        raise InvalidYaml(_line(node), "An alias refers to itself.")
    return sizes[id(node)]


@dataclass
class _Builder:
    """Turns YAML nodes into plain data, and records their positions in `parsed`."""

    yaml: YAML
    parsed: ParsedYaml
    strict: bool

    def build(self, node: Node, path: Path) -> Any:
        self.parsed.lines.setdefault(path, _line(node))
        tag = str(node.tag).removeprefix(_STANDARD_TAG)
        if tag not in ("map", "seq", *_JSON_SCALARS, *_TEXT_SCALARS):
            raise InvalidYaml(_line(node), _NO_TAGS)
        if self.strict and len(path) > _MAX_DEPTH:
            raise InvalidYaml(_line(node), "This is nested too deeply.")
        if isinstance(node, SequenceNode):
            return [self.build(item, (*path, index)) for index, item in enumerate(node.value)]
        if isinstance(node, MappingNode):
            members = {}
            for key, (key_node, value_node) in self._members(node).items():
                self.parsed.lines[(*path, key)] = _line(key_node)
                members[key] = self.build(value_node, (*path, key))
            return members
        text = self._text(node)
        if not self.strict:
            return self.yaml.constructor.construct_object(node) if tag in _JSON_SCALARS and "_" not in text else text
        value = text if tag == "str" else _strict_scalar(text, _line(node))
        if isinstance(node, ScalarNode) and not node.style:
            start, end = node.start_mark.index, node.end_mark.index
            self.parsed.unquoted[path] = UnquotedScalar(text, value, start, end, tag in ("int", "float"))
        return value

    def _members(self, node: Node) -> dict[str, tuple[Node, Node]]:
        """With `<<` merged in. A key written here wins, then the earlier of the merged mappings."""
        own: dict[str, tuple[Node, Node]] = {}
        merged: dict[str, tuple[Node, Node]] = {}
        for key_node, value_node in node.value:
            line = _line(key_node)
            if not isinstance(key_node, ScalarNode):
                raise InvalidYaml(line, "A key must be plain text. Put a value that starts with '{' in quotes.")
            key = self._text(key_node)
            if key in own:
                raise InvalidYaml(line, f"The key '{key}' appears twice; see line {_line(own[key][0])}.")
            if str(key_node.tag) != _STANDARD_TAG + "merge":
                own[key] = key_node, value_node
                continue
            for source in value_node.value if isinstance(value_node, SequenceNode) else [value_node]:
                if not isinstance(source, MappingNode):
                    raise InvalidYaml(line, "'<<' takes a mapping, or a list of them.")
                merged = self._members(source) | merged
        return merged | own

    def _text(self, node: Node) -> str:
        # JSON writes a character past U+FFFF as two escapes, which this joins.
        text: str = node.value.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
        if self.strict and UNSTORABLE.search(text):
            raise InvalidYaml(_line(node), "Text may not hold NUL or a lone surrogate.")
        return text


def _strict_scalar(text: str, line: int) -> Any:
    """By YAML 1.2's core schema, whatever version the file declares: `no` and `2030-01-01` are text."""
    if text in ("", "~", "null", "Null", "NULL"):
        return None
    if text in ("true", "True", "TRUE", "false", "False", "FALSE"):
        return text.lower() == "true"
    if not re.fullmatch(r"[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)(?:[eE][-+]?[0-9]+)?", text):
        return text
    number = float(text)
    if not abs(number) < NUMBER_BOUND:
        raise InvalidYaml(line, f"The number {text[:40]} is too large to be held exactly. Put it in quotes.")
    value: _Integer | _Float = _Integer(number) if number.is_integer() else _Float(number)
    value.text = text
    return value
