"""Reads rows as JSON, without losing precision and within a size limit."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from core.strict_json import MAX_DEPTH

_NUMERIC_TYPES = (1700, 1231)  # numeric, and an array of it.


class _Number(str):
    """A number's digits, as PostgreSQL wrote them."""


def as_json(statement: str, max_rows: int, max_bytes: int) -> str:
    """The server sends NULL for a row that is too long, since libpq would hold any row whole."""
    return (
        f"WITH secondkey_row AS MATERIALIZED (\n{statement}\n) "
        f"SELECT CASE WHEN pg_catalog.octet_length(line) <= {max_bytes} THEN line END FROM ("
        f"SELECT pg_catalog.row_to_json(secondkey_row.*)::text AS line FROM secondkey_row LIMIT {max_rows}) AS lines"
    )


@dataclass
class RowCollector:
    """Keeps the first rows that fit, each whole."""

    columns: Sequence[tuple[str, int]]
    max_rows: int
    bytes_left: int
    kept: list[dict[str, Any]] = field(default_factory=list)
    is_cut: bool = False

    def add(self, line: bytes | None) -> None:
        if self.is_cut or line is None or len(line) > self.bytes_left or len(self.kept) == self.max_rows:
            self.is_cut = True
            return
        self.bytes_left -= len(line)
        try:
            row = json.loads(line.decode(errors="replace"), parse_int=_Number, parse_float=_Number)
            self.kept.append({name: _exact(row[name], kind in _NUMERIC_TYPES) for name, kind in self.columns})
        except (RecursionError, ArithmeticError):
            self.is_cut = True


def _exact(value: Any, numbers_as_text: bool, depth: int = 0) -> Any:
    if depth > MAX_DEPTH:
        raise RecursionError
    if isinstance(value, dict):
        return {key: _exact(item, numbers_as_text, depth + 1) for key, item in value.items()}
    if isinstance(value, list):
        return [_exact(item, numbers_as_text, depth + 1) for item in value]
    if not isinstance(value, _Number):
        return value
    if numbers_as_text or abs(number := float(value)) >= 2**53 or Decimal(repr(number)) != Decimal(value):
        return str(value)
    return int(number) if value.lstrip("-").isdigit() else number
