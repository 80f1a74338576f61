"""Near twins: a value that a hurried reader would take for a known one."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property

from core.text import is_invisible
from policies.engine.origins.addresses import spellings
from policies.engine.origins.lists import is_pattern
from policies.engine.origins.sent import words_of
from secondkey.console.origins.passages import Parts, in_parts

MAX_TWIN_LENGTH = 300

_SHORTEST, _SHORTEST_WITH_AN_EDIT, _SHORTEST_WITH_TWO = 4, 8, 16
"""In letters and digits. Short ids differ by one character as a matter of course."""
_ALIKE = str.maketrans("01i", "oll")
_DOMAIN = re.compile(r"(?:\w+://)?(?:[^@/\s]*@|\*\.)?([^@/:?#\s]+\.[^@/:?#\s\d.][^@/:?#\s.]+)(?:[/:?#]\S*)?")


class Spelling:
    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def letters(self) -> str:
        return "".join(words_of(self.text))

    @cached_property
    def shape(self) -> str:
        """The same for letters and digits that are drawn alike."""
        return self.letters.replace("rn", "m").replace("vv", "w").translate(_ALIKE)

    @cached_property
    def alphabet(self) -> set[str]:
        return set(self.letters)

    @cached_property
    def domain(self) -> "Spelling | None":
        """Of an e-mail address, a URL or a pattern."""
        is_address = "@" in self.text or is_pattern(self.text) or len(spellings(self.text)) > 1
        found = _DOMAIN.fullmatch(self.text) if is_address else None
        return Spelling(found[1].lower().removeprefix("www.")) if found else None


@dataclass(frozen=True)
class Twin:
    known: Spelling
    own: str
    other: str
    """What is compared: the two values, or their domains."""

    @property
    def own_parts(self) -> Parts:
        return _differences(self.own, self.other)

    @property
    def other_parts(self) -> Parts:
        return _differences(self.other, self.own)

    @property
    def odd_characters(self) -> list[str]:
        """The names of the differing characters that may be drawn like others."""
        differing = dict.fromkeys("".join(self.own_parts[1::2]))
        odd = [it for it in differing if not (it.isascii() or is_invisible(it))]
        return [f"U+{ord(it):04X} {unicodedata.name(it, '')}" for it in odd[:3]]


def twins_of(value: str, known: Iterable[Spelling]) -> Iterator[Twin]:
    """The nearest first, and those of the whole value before those of its domain."""
    own, same = Spelling(value), spellings(value)
    if len(value) > MAX_TWIN_LENGTH:
        return
    others = [it for it in known if len(it.text) <= MAX_TWIN_LENGTH]
    whole = [it for it in others if it.text not in same and not is_pattern(it.text)]
    near = [(distance, it) for it in whole if (distance := _distance(own, it)) is not None]
    yield from (Twin(it, value, it.text) for _, it in sorted(near, key=lambda it: it[0]))
    domains = [(it, it.domain) for it in others if it.domain and it.text not in same] if own.domain else []
    if own.domain and not any(f".{own.domain.text}".endswith(f".{domain.text}") for _, domain in domains):
        yield from (Twin(it, own.domain.text, domain.text) for it, domain in domains if _mimics(own.domain, domain))


def _mimics(host: Spelling, domain: Spelling) -> bool:
    """Also under another top-level domain, or as the start of a longer name."""
    if host.text.startswith((f"{domain.text}.", f"{domain.text}-")):
        return True
    ending = Spelling(".".join(host.text.split(".")[-domain.text.count(".") - 1 :]))
    same_name = ending.text.rpartition(".")[0] == domain.text.rpartition(".")[0]
    return same_name or _distance(host, domain) is not None or _distance(ending, domain) is not None


def _distance(one: Spelling, other: Spelling) -> int | None:
    """In edits, or None if they are not near."""
    shortest = min(len(one.letters), len(other.letters))
    if shortest < _SHORTEST:
        return None
    if one.shape == other.shape or _differ_only_in_script(one.letters, other.letters):
        return 0
    most = (shortest >= _SHORTEST_WITH_AN_EDIT) + (shortest >= _SHORTEST_WITH_TWO)
    if abs(len(one.letters) - len(other.letters)) > most or len(one.alphabet ^ other.alphabet) > 2 * most:
        return None
    return next((edits for edits in range(1, most + 1) if _is_within(one.letters, other.letters, edits)), None)


def _differ_only_in_script(one: str, other: str) -> bool:
    """Up to half of the letters, such as a Cyrillic one for a Latin one."""
    if len(one) != len(other) or (one.isascii() and other.isascii()):
        return False
    differing = [(a, b) for a, b in zip(one, other, strict=True) if a != b]
    return len(differing) <= len(one) // 2 and all(a.isascii() != b.isascii() for a, b in differing)


def _is_within(one: str, other: str, edits: int) -> bool:
    """An edit changes, adds or drops a character, or swaps two neighbours."""
    if one == other or not edits:
        return one == other
    same = next((at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), min(len(one), len(other)))
    one, other = one[same:], other[same:]
    rests = [(one[1:], other[1:]), (one[1:], other), (one, other[1:])]
    rests += [(one[2:], other[2:])] if one[:2] == other[1::-1] else []
    return any(_is_within(*rest, edits - 1) for rest in rests)


def _differences(text: str, other: str) -> Parts:
    by_place = [(at, at + 1) for at, (a, b) in enumerate(zip(text, other, strict=False)) if a != b]
    if len(text) == len(other) and len(by_place) <= _SHORTEST:
        return in_parts(text, by_place)
    changes = SequenceMatcher(None, text, other, autojunk=False).get_opcodes()
    return in_parts(text, [(start, end) for kind, start, end, *_ in changes if kind in ("replace", "delete")])
