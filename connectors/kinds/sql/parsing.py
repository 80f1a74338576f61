"""Reads an admin's statement as PostgreSQL would, far enough to find its parameters and what it does."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from string import ascii_lowercase, ascii_uppercase

from connectors.kinds.sql.assignments import Assignment, assignments
from core.strict_json import UNSTORABLE

_READS = ("select", "values", "table")
_WRITES = ("insert", "update", "delete", "merge")
_LETTER = r"A-Za-z_\x80-\U0010ffff"
_ESCAPED = r"'(?:[^'\\]|\\.|'')*+'"
# After a line break, a second pair of quotes continues the first, escapes and all.
_CONTINUED = r"(?:[ \t\f\v]|--[^\n\r]*+)*+[\n\r](?:[ \t\n\r\f\v]|--[^\n\r]*+)*+"
_TOKEN = re.compile(
    rf"""(?P<blank>[ \t\n\r\f\v]+|--[^\n\r]*)
    |(?P<comment>/\*)
    |(?P<quoted>[Ee]{_ESCAPED}(?:{_CONTINUED}{_ESCAPED})*|'[^']*'|(?:"[^"]*")+
        |(?P<tag>\$(?:[{_LETTER}][{_LETTER}0-9]*)?\$).*?(?P=tag))
    |(?P<unclosed>[Ee]?'|")
    |(?P<word>[{_LETTER}][{_LETTER}0-9$]*)
    |(?P<parameter>\{{\w[\w.-]*\}})
    |(?P<sign>.)""",
    re.VERBOSE | re.DOTALL,
)
_LOWER_CASE = str.maketrans(ascii_uppercase, ascii_lowercase)  # PostgreSQL folds no other letters.
_COMMENT_EDGE = re.compile(r"/\*|\*/")
_JOINS = re.compile(rf"[{_LETTER}0-9$]")


@dataclass(frozen=True)
class Statement:
    text: str
    """With $1, $2 and so on for the parameters, and no closing semicolon."""
    names: tuple[str, ...]
    """The argument behind each of those."""
    writes: bool
    assignments: tuple[Assignment, ...]


@lru_cache(maxsize=1024)
def parse(source: str) -> Statement:
    """Raises `ValueError` for all but one read, or one write whose rows PostgreSQL counts."""
    if UNSTORABLE.search(source):
        raise ValueError("A statement cannot hold a NUL or a lone surrogate.")
    text, has_ended = "", False
    names: list[str] = []
    words: list[str] = []
    for kind, token, end in _tokens(source):
        if kind in ("blank", "comment"):
            text += token
            continue
        if has_ended:
            raise ValueError("A tool runs one statement. Make a tool for each.")
        if token == ";":
            has_ended = True
            continue
        if kind == "unclosed":
            raise ValueError("A quote is never closed.")
        if token in ("$", "{", "}"):
            raise ValueError(f"'{token}' is out of place. Write a parameter as {{name}}, and close each dollar quote.")
        if kind == "parameter":
            if (name := token[1:-1]) not in names:
                names.append(name)
            before = " " if _JOINS.match(text[-1:]) else ""
            after = " " if _JOINS.match(source, end) else ""
            token = f"{before}${names.index(name) + 1}{after}"
        text += token
        words.append(token if kind == "quoted" else token.strip(" ").translate(_LOWER_CASE))
    start = _index_of_verb(words)
    writes = start is not None and words[start] in _WRITES
    assigned = tuple(assignments(words[start:])) if writes else ()
    return Statement(text.strip(" \t\n\r"), tuple(names), writes, assigned)


def _tokens(source: str) -> Iterator[tuple[str | None, str, int]]:
    start = 0
    while match := _TOKEN.match(source, start):
        end = _end_of_comment(source, start) if match.lastgroup == "comment" else match.end()
        yield match.lastgroup, source[start:end], end
        start = end


def _end_of_comment(source: str, start: int) -> int:
    depth = 0
    for edge in _COMMENT_EDGE.finditer(source, start):
        depth += 1 if edge[0] == "/*" else -1
        if not depth:
            return edge.end()
    raise ValueError("A comment is never closed.")


def _index_of_verb(words: list[str]) -> int | None:
    first = next((word for word in words if word != "("), "")
    if first not in ("with", *_READS, *_WRITES):
        raise ValueError(
            "Expected SELECT, INSERT, UPDATE, DELETE or MERGE. Secondkey begins and ends the transaction itself, "
            "and cannot count the rows that other statements change."
        )
    verb, depth = None if first == "with" else words.index(first), 0
    for index, word in enumerate(words):
        depth += (word == "(") - (word == ")")
        if depth < 0:
            break
        before = ["", "", *words[max(0, index - 2) : index]][-2:]
        is_lock = word == "update" and (before[1] == "for" or before == ["no", "key"])
        if depth and word in _WRITES and not is_lock and before[1] != ".":
            raise ValueError(
                f"PostgreSQL does not count the rows of a nested {word.upper()}, so `max_rows_affected` could not "
                "hold. Make it a tool of its own. If the word is a column's name, put it in double quotes."
            )
        is_name = before[1] in ("with", "recursive", ",")
        if verb is None and not depth and not is_name and word in (*_READS, *_WRITES):
            verb = index
    if depth:
        raise ValueError("The parentheses do not match.")
    return verb
