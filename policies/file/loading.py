"""A policy file, read and checked as far as it can be without the policy in force."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path as FilePath
from typing import Any

from pydantic import ValidationError

from core.errors import Refusal
from core.spec import Problem, problems_of
from core.strict_json import Path
from policies.engine.document import SECTIONS, Document, naming_key
from policies.engine.origins.lists import why_not_an_entry
from policies.file import reader
from policies.file.spelling import spelling_problems
from policies.items import InvalidPolicy, ItemKey, Items, describe, dotted, items_of, label


class InvalidFile(Refusal):
    pass


@dataclass(frozen=True)
class PolicyFile:
    name: str
    items: Items
    positions: dict[ItemKey, int]
    lines: dict[Path, int]

    @property
    def base_name(self) -> str:
        """What it is known by from one `apply` to the next, wherever it is checked out."""
        return FilePath(self.name).name.encode(errors="replace").decode()

    def locate(self, error: InvalidPolicy) -> InvalidFile:
        """The same problems, each with its line if its item is in this file."""
        messages = []
        for problem in error.problems:
            section, name, *rest = problem.path
            position = self.positions.get((str(section), str(name)))
            if position is None:
                location = f"{self.name}: {describe(problem.path)} (in force, and not in this file)"
            else:
                location = f"{self.name}:{_line_of((section, position, *rest), self.lines)}: {describe(problem.path)}"
            messages.append(f"{location}: {problem.message}")
        return InvalidFile("\n".join(messages))


def _line_of(path: Path, lines: dict[Path, int]) -> int:
    return next((lines[path[:length]] for length in range(len(path), -1, -1) if path[:length] in lines), 1)


def load_file(path: FilePath) -> PolicyFile:
    try:
        with path.open("rb") as file:
            raw = file.read(reader.MAX_BYTES + 1)
    except OSError as error:
        raise InvalidFile(f"Cannot read {path}: {error.strerror}.") from None
    return parse_file(raw, str(path))


def parse_file(raw: bytes, name: str) -> PolicyFile:
    if len(raw) > reader.MAX_BYTES:
        raise InvalidFile(f"{name}:1: The file is larger than {reader.MAX_BYTES // 1_000_000} MB.")
    try:
        parsed = reader.read(raw)
    except reader.InvalidYaml as error:
        raise InvalidFile(f"{name}:{error.line}: {error.message}") from None
    lines = parsed.lines
    try:
        plain = Document.model_validate({} if parsed.data is None else parsed.data).plain()
    except ValidationError as error:
        raise _invalid(name, problems_of(error), lines) from None
    positions: dict[ItemKey, int] = {}
    problems = [*spelling_problems(parsed), *_entry_problems(parsed.data)] if plain else []
    for section in SECTIONS:
        for position, item in enumerate(plain.get(section, ())):
            key = (section, item[naming_key(section)])
            first = positions.setdefault(key, position)
            if first != position:
                message = f"There is already a {label(key)}, on line {_line_of((section, first), lines)}."
                problems.append(Problem((section, position, naming_key(section)), message))
    if problems:
        raise _invalid(name, problems, lines)
    return PolicyFile(name, items_of(plain), positions, lines)


def _entry_problems(data: Any) -> Iterator[Problem]:
    """A list is stored sorted, so only here is the line of each entry known."""
    for position, item in enumerate(data.get("lists") or ()):
        for index, entry in enumerate(item.get("entries", ())):
            if isinstance(entry, str) and (fault := why_not_an_entry(entry)):
                yield Problem(("lists", position, "entries", index), fault)


def _invalid(name: str, problems: list[Problem], lines: dict[Path, int]) -> InvalidFile:
    located = sorted((_line_of(problem.path, lines), dotted(problem.path), problem.message) for problem in problems)
    return InvalidFile(
        "\n".join(f"{name}:{line}: {location or 'the file'}: {message}" for line, location, message in located)
    )
