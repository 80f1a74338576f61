"""Finding the characters that a reader cannot see."""

import re
import unicodedata
from collections.abc import Iterator

# Letters, marks and symbols that draw nothing, although their category says that they are printable.
_BLANK_GLYPHS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\ufffc\U0001d159\U000e0100-\U000e01ef]"
)
_SUSPECT = re.compile(r"(?P<blank>[ \n]{9,}|\n(?: *\n){2,}|\A[ \n]+|[ \n]+\Z)|[^\x20-\x7e]")
_MAX_STACKED_MARKS = 3


def is_invisible(character: str) -> bool:
    return not character.isprintable() or bool(_BLANK_GLYPHS.match(character))


def reveal(text: str, *, keep_lines: bool = False) -> Iterator[tuple[str, bool]]:
    """Split text into pieces to show as they are (False) and descriptions of what would hide or mislead (True)."""
    start = marks = mark_end = 0
    for match in _SUSPECT.finditer(text):
        found = match[0]
        if match["blank"]:
            label = _describe_blank(found)
        elif unicodedata.category(found) in ("Mn", "Me") and not is_invisible(found):
            # A tall stack of combining marks would be drawn over the lines around it.
            marks = marks + 1 if match.start() == mark_end else 1
            mark_end = match.end()
            if marks <= _MAX_STACKED_MARKS:
                continue
            label = f"U+{ord(found):04X}"
        elif not is_invisible(found) or (keep_lines and found == "\n"):
            continue
        else:
            label = {"\n": "line break", "\t": "tab"}.get(found, f"U+{ord(found):04X}")
        yield text[start : match.start()], False
        yield label, True
        if keep_lines and "\n" in found and match.end() < len(text):
            yield "\n", False
        start = match.end()
    yield text[start:], False


def _describe_blank(run: str) -> str:
    counts = ((run.count("\n"), "line break"), (run.count(" "), "space"))
    return ", ".join(plural(count, noun) for count, noun in counts if count)


def visible(text: str) -> str:
    """One line that is safe for a terminal or a plain label."""
    return "".join(f"⟨{piece}⟩" if hidden else piece for piece, hidden in reveal(text))


def plural(count: int, noun: str, nouns: str = "") -> str:
    return f"{count:,} {noun if count == 1 else nouns or noun + 's'}"
