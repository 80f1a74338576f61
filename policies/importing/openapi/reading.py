"""Reads a document. It is laxer than the reader of policy files, since others wrote it and it can be far larger."""

import json
import re
import warnings
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode

from core.errors import Refusal

MAX_BYTES = 100_000_000
_TAG = "tag:yaml.org,2002:"
_JSON_TAGS = {_TAG + name for name in ("str", "int", "float", "bool", "null", "map", "seq", "merge")}


class InvalidDocument(Refusal):
    pass


def read_document(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        hint = " Download the document first: nothing is fetched." * str(path).startswith(("http:", "https:"))
        raise InvalidDocument(f"Cannot read {path}: {error.strerror}.{hint}") from None
    try:
        if len(raw) > MAX_BYTES:
            raise InvalidDocument(f"It is larger than {MAX_BYTES // 1_000_000} MB.")
        return _checked(_parsed(raw))
    except RecursionError:
        raise InvalidDocument(f"{path}: It is nested too deeply, or an alias refers to itself.") from None
    except InvalidDocument as error:
        raise InvalidDocument(f"{path}: {error}") from None


def _parsed(raw: bytes) -> Any:
    try:
        return json.loads(raw)
    except ValueError:
        pass
    yaml = YAML(typ="safe", pure=True)
    try:
        with warnings.catch_warnings(action="ignore"):
            root = yaml.compose(raw)
            if root is None:
                return None
            if _as_json(root, {}) > 100_000 + 10 * len(raw):
                raise InvalidDocument("With its aliases expanded, it is too large.")
            return yaml.constructor.construct_document(root)
    except MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        cause = ", ".join(filter(None, (error.context, error.problem)))[:300]
        raise InvalidDocument(f"Line {mark.line + 1} is neither JSON nor YAML: {cause}.") from None
    except (YAMLError, ValueError, KeyError, AssertionError) as error:
        cause = str(error).partition("\n")[0][:300]
        raise InvalidDocument(f"It is neither JSON nor YAML in UTF-8: {cause}.") from None


def _as_json(node: Node, sizes: dict[int, int]) -> int:
    """Has keys and dates read as the text that was written. Returns how many values there are, aliases expanded."""
    if id(node) in sizes:
        return sizes[id(node)]
    if isinstance(node, ScalarNode):
        if str(node.tag) in (_TAG + "timestamp", _TAG + "value") or "_" in node.value:
            node.tag = _TAG + "str"
        children = []
    elif isinstance(node, MappingNode):
        node.value = [(_text_key(key), value) for key, value in node.value]
        children = [value for _, value in node.value]
    else:
        children = node.value
    if str(node.tag) not in _JSON_TAGS:
        raise InvalidDocument(f"Line {node.start_mark.line + 1} has the tag {node.tag}, which OpenAPI does not allow.")
    sizes[id(node)] = 1 + sum(_as_json(child, sizes) for child in children)
    return sizes[id(node)]


def _text_key(key: Node) -> Node:
    if not isinstance(key, ScalarNode):
        raise InvalidDocument(f"Line {key.start_mark.line + 1} has a key that is not text. Put it in quotes.")
    return key if str(key.tag) == _TAG + "merge" else ScalarNode(_TAG + "str", key.value, key.start_mark, key.end_mark)


def _checked(document: Any) -> dict[str, Any]:
    if isinstance(document, dict) and "swagger" in document:
        raise InvalidDocument("This is Swagger 2. Convert it to OpenAPI 3.0 or 3.1 first, as swagger2openapi does.")
    if not isinstance(document, dict) or "openapi" not in document:
        raise InvalidDocument("This is not an OpenAPI document: it has no 'openapi' key at its top.")
    if not re.match(r"3\.[01](\.|$)", version := str(document["openapi"])):
        raise InvalidDocument(f"This is OpenAPI {version[:20]}. Only 3.0 and 3.1 can be imported.")
    return document
