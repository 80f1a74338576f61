"""Schema patterns that a linear-time engine cannot match, such as those with look-around or back-references.

They are ECMA-262. The `regex` library matches them, since it alone takes a time limit, so they are put into its syntax.
"""

import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

import regex

SECONDS = 0.1
"""The processor time that all such patterns may take in one validation."""
MAX_SIZE = 50_000
"""In characters, with each repeat written out as often as it must match. The library does that to compile it."""
_TOO_SLOW = "Matching the text against its pattern took too long. Send less text."
_TOO_LARGE = "it is too large"

_ESCAPE = r"\\(?:u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w|u\w{4}|x\w\w|[upP]\{[\w=]+\}|c[A-Za-z]|k<\w+>|[0-9]+|.)"
_OPENING = r"\((?:\?(?:[:=!]|<[=!]|P?<\w+>)|(?![?*]))"
_REPEAT = r"(?:[*+?]|\{(?P<least>[0-9]+)(?:,[0-9]*)?\})\??"
_CLASS = r"\[(?:\\.|[^\]\\])*\]|(?P<unclosed>\[.*)"
_TOKEN = re.compile(rf"{_ESCAPE}|{_CLASS}|(?P<opening>{_OPENING})|(?P<repeat>{_REPEAT})|.", re.DOTALL)
_RANGE = re.compile(rf"({_ESCAPE}|.)(?:-({_ESCAPE}|.))?", re.DOTALL)
_SETS = {"d": "0-9", "w": "A-Za-z0-9_", "s": r"\t-\r\u2028\u2029\ufeff\p{Zs}"}
_CONTROLS = {"0": "\0", "b": "\b", "t": "\t", "n": "\n", "v": "\v", "f": "\f", "r": "\r"}
_SYMBOLS = {"^": r"\A", "$": r"\Z", "|": "|", ".": r"[^\n\r\u2028\u2029]", r"\b": r"(?a:\b)", r"\B": r"(?a:\B)"}
_SYMBOLS |= {"[]": "(?!)", "[^]": "(?s:.)"}


@dataclass
class Allowance:
    seconds: float


_allowance: ContextVar[Allowance] = ContextVar("allowance")


@contextmanager
def timed() -> Iterator[Allowance]:
    """If no time is left afterwards, some match was given up."""
    token = _allowance.set(Allowance(SECONDS))
    try:
        yield _allowance.get()
    finally:
        _allowance.reset(token)


class Keyword:
    """`pattern`, as a custom keyword of the validator. Validate inside `timed`."""

    def __init__(self, parent_schema: dict[str, Any], value: Any, schema_path: list[str | int]) -> None:
        self._source, self._pattern = value, compiled(value)

    def validate(self, instance: Any) -> None:
        if not isinstance(instance, str):
            return
        allowance, began = _allowance.get(), time.thread_time()
        try:
            found = allowance.seconds > 0 and self._pattern.search(instance, timeout=SECONDS, concurrent=False)
            allowance.seconds -= time.thread_time() - began
        except (TimeoutError, MemoryError):
            allowance.seconds = 0
        if allowance.seconds <= 0:
            raise ValueError(_TOO_SLOW)
        if not found:
            raise ValueError(f'"{instance}" does not match "{self._source}"')


def compiled(pattern: str) -> regex.Pattern[str]:
    """Raises `ValueError`, with a clause that says why."""
    try:
        return regex.compile(_translated(pattern), regex.VERSION1, cache_pattern=False)
    except regex.error as error:
        raise ValueError(str(error).partition(" at position")[0]) from None
    except (RecursionError, OverflowError):
        raise ValueError(_TOO_LARGE) from None


@dataclass
class _Group:
    opening: str = ""
    is_backward: bool = False
    terms: list[tuple[str, int]] = field(default_factory=list)
    """Each with its size."""

    @property
    def text(self) -> str:
        return "".join(text for text, _ in self.terms)

    @property
    def size(self) -> int:
        return 2 + sum(size for _, size in self.terms)


def _translated(pattern: str) -> str:
    if len(pattern) > MAX_SIZE:
        raise ValueError(_TOO_LARGE)
    tokens = list(_TOKEN.finditer(pattern))
    captures = [it for it in tokens if re.fullmatch(r"\((\?P?<\w+>)?", it["opening"] or "")]
    numbers = {it: number for number, it in enumerate(captures, 1)}
    references = {rf"\{number}": number for number in numbers.values()}
    references |= {rf"\k{it[0].lstrip('(?P')}": number for it, number in numbers.items()}
    used = {references[it[0]] for it in tokens if it[0] in references}
    groups = [_Group()]
    for token in tokens:
        text, group = token[0], groups[-1]
        if token in numbers:
            groups.append(_Group(f"(?P<g{numbers[token]}>" if numbers[token] in used else "(?:", group.is_backward))
        elif token["opening"]:
            groups.append(_Group(text, group.is_backward if text == "(?:" else "<" in text))
        elif text == ")" and len(groups) > 1:
            groups.pop()
            groups[-1].terms.append((f"{group.opening}{group.text})", group.size))
        elif token["repeat"] and group.terms:
            term, size = group.terms.pop()
            if cleared := _cleared(term):
                term = f"(?:{term}{cleared})" if group.is_backward else f"(?:{cleared}{term})"
            size = (size + len(cleared)) * (int(token["least"] or text[0] == "+") + 1)
            if size > MAX_SIZE:
                raise ValueError(_TOO_LARGE)
            group.terms.append((term + text, size))
        elif token["repeat"] or token["unclosed"] or text in ("(", ")"):
            raise ValueError(f"the '{text[0]}' at character {token.start() + 1} is not valid there")
        else:
            group.terms.append((f"(?P=g{references[text]})" if text in references else _atom(text), len(text)))
    if len(groups) > 1:
        raise ValueError("a group is not closed")
    if groups[0].size > MAX_SIZE:
        raise ValueError(_TOO_LARGE)
    return f"{_cleared(groups[0].text)}(?:{groups[0].text})"


def _cleared(text: str) -> str:
    """In ECMA-262, a reference to a group matches empty text until the group has matched in this round of a repeat."""
    return "".join(f"{opening})" for opening in dict.fromkeys(re.findall(r"\(\?P<g[0-9]+>", text)))


def _atom(text: str) -> str:
    if text in _SYMBOLS:
        return _SYMBOLS[text]
    if not text.startswith("["):
        return _member(text)
    opening, members = "[^" if text.startswith("[^") else "[", []
    for first, last in _RANGE.findall(text[len(opening) : -1]):
        ends = [_member(it) for it in (first, last) if it]
        members.append((r"\-" if any(it.startswith("[") for it in ends) else "-").join(ends))
    return f"{opening}{''.join(members)}]"


def _member(text: str) -> str:
    """One character, or a set of them."""
    letter, rest = text[1:2], text[2:]
    if letter.lower() in _SETS:
        return f"[{'^' * letter.isupper()}{_SETS[letter.lower()]}]"
    if letter in ("p", "P") and rest:
        return f"[{text}]"
    if letter == "u" and "\\" in rest:
        point = ord(bytes.fromhex(text.replace(r"\u", "")).decode("utf-16-be"))
    elif letter in ("u", "x") and rest:
        point = int(rest.strip("{}"), 16)
    elif letter == "c" and rest:
        point = ord(rest) % 32
    elif text[1:] in _CONTROLS:
        point = ord(_CONTROLS[letter])
    elif letter.isalnum() or text == "\\":
        raise ValueError(f"'{text}' is not a known escape")
    else:
        point = ord(text[-1])
    return rf"\U{point:08x}"
