"""The backup format: JSON Lines in sections, each closed by a checksum. docs/backups.md describes it.

People keep these files for years, so every version that was ever written must stay readable.
"""

import hashlib
import json
from collections.abc import Iterator
from typing import IO, Any, TypeVar

from pydantic import ValidationError

from secondkey.maintenance.backups.contents import BackupProblem, Contents, Header, Rows, Table

FORMAT, VERSION = "secondkey-backup", 1
LONGEST_LINE = 64 * 1024 * 1024
_END = {"end": FORMAT}
_Section = TypeVar("_Section", Header, Table)
_encode = json.JSONEncoder(ensure_ascii=False, allow_nan=False, separators=(",", ":")).encode


class DamagedBackup(BackupProblem):
    def __init__(self, fault: str) -> None:
        super().__init__(f"It is damaged: {fault}. Use another copy.")


def written(contents: Contents) -> Iterator[bytes]:
    checksum = hashlib.sha256()

    def line(value: object) -> bytes:
        raw = _encode(value).encode() + b"\n"
        if len(raw) > LONGEST_LINE:
            raise BackupProblem(f"A row takes more than {LONGEST_LINE:,} bytes, so it could not be restored.")
        checksum.update(raw)
        return raw

    yield line({"format": FORMAT, "version": VERSION})
    yield line(contents.header.model_dump(mode="json"))
    yield line({"sha256": checksum.hexdigest()})
    for table, rows in contents.tables:
        yield line(table.model_dump())
        yield from map(line, rows)
        yield line({"sha256": checksum.hexdigest()})
    yield line(_END)
    yield line({"sha256": checksum.hexdigest()})


def read(stream: IO[bytes]) -> Contents:
    """The header is checked at once. The rest is verified only when `tables` has been read to its end."""
    return _Reader(stream).contents()


class _Reader:
    def __init__(self, stream: IO[bytes]) -> None:
        self._stream, self._checksum, self._number = stream, hashlib.sha256(), 0
        self._raw = b""

    def contents(self) -> Contents:
        self._opening()
        self._next()
        raw = self._raw
        self._check(self._next(), "its header")
        return Contents(self._parsed(Header, raw), self._tables())

    def _opening(self) -> None:
        try:
            opening = self._next()
        except DamagedBackup:
            opening = None
        if not isinstance(opening, dict) or opening.get("format") != FORMAT:
            raise BackupProblem("It is not a backup that `secondkey backup` wrote.")
        if opening.get("version") != VERSION:
            raise BackupProblem("It is in the format of a later release of Secondkey. Install that release.")

    def _tables(self) -> Iterator[tuple[Table, Rows]]:
        while self._next() != _END:
            table = self._parsed(Table, self._raw)
            rows = self._rows(table)
            yield table, rows
            for _ in rows:  # Read the rows that the caller skipped, so that the checksum is still checked.
                pass
        self._check(self._next(), "its end")
        if self._stream.read(1):
            raise DamagedBackup("more follows its end")

    def _rows(self, table: Table) -> Rows:
        while isinstance(row := self._next(), list):
            if len(row) != len(table.columns):
                raise DamagedBackup(f"line {self._number} is not a row of {table.table}")
            yield row
        self._check(row, f"table {table.table}")

    def _next(self) -> Any:
        self._number += 1
        self._checksum.update(self._raw)
        self._raw = self._stream.readline(LONGEST_LINE)
        if not self._raw.endswith(b"\n"):
            is_long = len(self._raw) == LONGEST_LINE
            raise DamagedBackup(f"line {self._number} is too long" if is_long else "it is cut short")
        try:
            return json.loads(self._raw.decode())
        except (ValueError, RecursionError):
            raise DamagedBackup(f"line {self._number} is not JSON") from None

    def _check(self, found: object, part: str) -> None:
        if found != {"sha256": self._checksum.hexdigest()}:
            raise DamagedBackup(f"the checksum of {part} is wrong, at line {self._number}")

    def _parsed(self, section: type[_Section], raw: bytes) -> _Section:
        try:
            return section.model_validate_json(raw)
        except ValidationError as error:
            field = ".".join(map(str, error.errors()[0]["loc"][:2]))[:100]
            what = "its header" if section is Header else f"line {self._number}"
            raise DamagedBackup(f"{what} is not as Secondkey writes it" + (f" ({field})" if field else "")) from None
