"""Finds the column that each parameter is assigned to. PostgreSQL reports a parameter's type, but not its scale."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

_ENDS_A_SET = ("from", "where", "returning", "when")
_ENDS_A_SELECT = ("from", "where", "returning", "on", "union", "order", "group", "limit")
_Word = str | list["_Word"]


@dataclass(frozen=True)
class Assignment:
    parameter: int
    """Its index, from 0."""
    table: str
    column: str | int
    """Its name as SQL writes it or, in an INSERT that names no columns, its index."""


def assignments(tokens: Sequence[str]) -> Iterator[Assignment]:
    """Each parameter that is stored as it is, or added to or taken from something. `tokens` start at the verb."""
    words = _grouped(iter(tokens))
    table = _table(words[1:])
    columns: Sequence[str | int] = range(len(tokens))
    is_insert = False
    for index, word in enumerate(words):
        rest = words[index + 1 :]
        pairs: list[tuple[str | int, list[_Word]]] = []
        if word == "set":
            for item in _items(rest, until=_ENDS_A_SET):
                if len(item) == 3 and isinstance(item[0], list) and isinstance(item[2], list):  # SET (a, b) = (…)
                    pairs += zip(_names(item[0]), _items(item[2]), strict=False)
                elif item[1:2] == ["="]:
                    pairs.append((str(item[0]), item[2:]))
        elif word == "insert":
            is_insert = True
            listed = [it for it in takewhile(lambda it: it not in ("values", "select"), rest) if isinstance(it, list)]
            columns = _names(listed[0]) if listed else range(len(tokens))
        elif is_insert and word == "values":
            rows = takewhile(lambda it: isinstance(it, list) or it == ",", rest)
            for row in (it for it in rows if isinstance(it, list)):
                pairs += zip(columns, _items(row), strict=False)
        elif is_insert and word == "select":
            pairs += zip(columns, _items(rest, until=_ENDS_A_SELECT), strict=False)
        yield from (Assignment(it, table, column) for column, value in pairs for it in _parameters(value))


def _grouped(tokens: Iterator[str]) -> list[_Word]:
    """What is in parentheses or brackets becomes a list."""
    words: list[_Word] = []
    for token in tokens:
        if token in (")", "]"):
            break
        words.append(_grouped(tokens) if token in ("(", "[") else token)
    return words


def _table(words: list[_Word]) -> str:
    name = ""
    for word in words:
        if not name and word in ("into", "only", "from"):
            continue
        if isinstance(word, list) or not (word == "." or not name or name.endswith(".")):
            break
        name += word
    return name


def _items(words: list[_Word], until: Sequence[str] = ()) -> list[list[_Word]]:
    items: list[list[_Word]] = [[]]
    for word in takewhile(lambda it: it not in until, words):
        if word == ",":
            items.append([])
        else:
            items[-1].append(word)
    return items


def _names(words: list[_Word]) -> list[str]:
    return [str(item[0]) for item in _items(words) if item]


def _parameters(value: list[_Word]) -> Iterator[int]:
    """Not a factor, a condition's operand or what a function other than COALESCE takes: those are not stored."""
    if any(word in ("*", "/", "%", "^", "case", "select") for word in value):
        return
    for before, word in zip(["", *value], value, strict=False):
        if isinstance(word, str) and re.fullmatch(r"\$[0-9]+", word):
            yield int(word[1:]) - 1
        elif isinstance(word, list) and before in ("", "+", "-", "coalesce"):
            for item in _items(word):
                yield from _parameters(item)
