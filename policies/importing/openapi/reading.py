"""Loads an OpenAPI document from a file or from bytes, and checks its version."""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from core.errors import Refusal
from core.text import visible
from policies.file import reader

MAX_BYTES = 100_000_000


class InvalidDocument(Refusal):
    pass


def read_document(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        is_url = str(path).startswith(("http:", "https:"))
        hint = " Download the document first: nothing is fetched." if is_url else ""
        raise InvalidDocument(f"Cannot read {path}: {error.strerror}.{hint}") from None
    return parse_document(raw, str(path))


def parse_document(raw: bytes, name: str) -> dict[str, Any]:
    """`name` is the file's, for messages."""
    if len(raw) > MAX_BYTES:
        raise InvalidDocument(f"{name}: It is larger than {MAX_BYTES // 1_000_000} MB.")
    try:
        document = _parse(raw)
    except reader.InvalidYaml as error:
        raise InvalidDocument(f"{name}:{error.line}: {visible(error.message)}") from None
    if isinstance(document, dict) and "swagger" in document:
        raise InvalidDocument(f"{name}: This is Swagger 2. Convert it to OpenAPI 3 first, as swagger2openapi does.")
    if not isinstance(document, dict) or "openapi" not in document:
        raise InvalidDocument(f"{name}: This is not an OpenAPI document: it has no 'openapi' key at its top.")
    if not re.match(r"3\.[01](\.|$)", version := str(document["openapi"])):
        raise InvalidDocument(f"{name}: This is OpenAPI {version[:20]}. Only 3.0 and 3.1 can be imported.")
    return document


def _parse(raw: bytes) -> Any:
    # The YAML parser reads JSON too, but is hundreds of times slower.
    with suppress(ValueError, RecursionError):
        return json.loads(raw)
    return reader.read(raw, strict=False).data
