"""Finding the characters that a reader cannot see. The properties are Unicode's own, from the `regex` library."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache

import regex

# Letters, marks and symbols that draw nothing, although their category says that they are printable.
_BLANK_GLYPHS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\ufffc\U0001d159\U000e0100-\U000e01ef]"
)

# The two narrowest spaces cannot be told from no space. Arabic's number signs are format characters that are drawn.
_UNSEEN = (
    r"[[\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2006\u200a\u2800\ufffc"
    r"\U00013441\U00013442\U00016fe4\U0001d159]--\p{Prepended_Concatenation_Mark}]"
)
_BLANK = r"(?:\r\n|[\t\n\p{Zs}])"
_ACCENT = r"[\p{Mn}\p{Me}]"
_EMOJI = r"\p{Extended_Pictographic}"

# Where one such character belongs to the spelling. Each needs a visible neighbour, so none can start a run.
# The emoji forms are those of UTS #51, and the joiners follow UAX #31.
_SPELLING = rf"""
    (?<={_EMOJI}) [\ufe0e\ufe0f]
  | (?<=[0-9\#*]) \ufe0f\u20e3
  | (?<={_EMOJI}[\ufe0f\p{{Emoji_Modifier}}]?) \u200d{_EMOJI}
  | (?<=[\p{{L}}\p{{Nd}}]\p{{Mn}}{{0,3}}) \u200c[\p{{L}}&&\p{{Arabic}}]             # Persian, Urdu
  # Between two letters that join by themselves, a joiner changes nothing that is drawn.
  | (?<=\p{{Joining_Type=D}}\p{{Mn}}{{0,3}}) (?:\u200c | \u200d(?![\p{{L}}\p{{M}}]))
  | (?<=\p{{Lo}}\p{{M}}{{0,2}}\p{{ccc=Virama}}) [\u200c\u200d]                       # Indic scripts
  | (?<=\p{{Lo}}\p{{M}}{{0,2}}) [\u200c\u200d]\p{{ccc=Virama}}
  | (?<=\p{{Line_Break=SA}}) \u200b[\p{{L}}&&\p{{Line_Break=SA}}]                    # Between Thai or Khmer words
  | (?<=[\p{{L}}&&\p{{Mongolian}}]) [\u180b-\u180f]
  # A variant of an ideograph, as in Japanese names. One on each of a long row could spell a message.
  | (?<=\p{{Han}}) (?<!(?:\p{{Han}}\p{{VS=Yes}}){{2}}\p{{Han}}) [\ufe00-\ufe02\U000e0100-\U000e011f]
"""
# The only flags that are escape_run with tag characters. Any other tags could spell a message.
_FLAGS = "|".join(
    "\U0001f3f4" + "".join(chr(0xE0000 + ord(letter)) for letter in region) + "\U000e007f"
    for region in ("gbeng", "gbsct", "gbwls")
)
_LONGEST_EMOJI = 10
_NAMES = {"\n": "line break", " ": "space", "\t": "tab"}
_ONLY_WORDS = re.compile(r"[!-~]++(?: [!-~]++)*+")


@cache
def _hidden(keep_lines: bool) -> regex.Pattern[str]:
    layout = r"| [\t\n] | \r\n" if keep_lines else ""
    pattern = rf"""(?V1x) (?=[{_UNSEEN}\p{{Zs}}{_ACCENT}\U0001f3f4]) (?:
        (?P<blank>
            {_BLANK}{{9,}}+ | {_BLANK}++\Z
          | \A (?!\u3000{{1,2}}[\p{{Han}}\p{{Hiragana}}\p{{Katakana}}\u300c\u300e]) {_BLANK}++  # Not a CJK indent
          | \r?\n (?:[\t\p{{Zs}}]*+\r?\n){{2,}}+
        )
      | (?=(?P<unseen>{_UNSEEN})) (?!{_SPELLING}{layout}) (?:\r\n | (?P=unseen)++)
      # A tall stack of accents would be drawn over the lines around it. Tibetan and Burmese stack more of their own.
      | (?<={_ACCENT}{{3}}) (?=\p{{Inherited}} | (?<={_ACCENT}{{5}})) (?P<accent>{_ACCENT}) (?P=accent)*+
      | (?:{_FLAGS}) (*SKIP)(*FAIL)
    )"""
    return regex.compile(pattern)


def is_invisible(character: str) -> bool:
    """Whatever is around it. For ids, which allow less than prose does."""
    return not character.isprintable() or bool(_BLANK_GLYPHS.match(character))


def reveal(text: str, *, keep_lines: bool = False) -> Iterator[tuple[str, bool]]:
    """Split text into pieces to show as they are (False) and descriptions of what would hide or mislead (True)."""
    start = 0
    for match in () if _ONLY_WORDS.fullmatch(text) else _hidden(keep_lines).finditer(text):
        yield text[start : match.start()], False
        yield _describe(match[0], is_blank=bool(match["blank"])), True
        start = match.end()
        if keep_lines and "\n" in match[0] and start < len(text):
            yield "\n", False
    yield text[start:], False


def _describe(run: str, *, is_blank: bool) -> str:
    counts = Counter(run.replace("\r\n", "\n"))
    if len(counts) == 1 == counts.total() and (not is_blank or run == "\t"):
        return _NAMES.get(run[-1], f"U+{ord(run[-1]):04X}")
    named = [plural(counts.pop(it), name) for it, name in _NAMES.items() if it in counts]
    others = [f"U+{ord(it):04X}" + (f" x {count:,}" if count > 1 else "") for it, count in counts.items()]
    return ", ".join(named + others)


def visible(text: str) -> str:
    """One line that is safe for a terminal or a plain label."""
    return "".join(f"⟨{piece}⟩" if hidden else piece for piece, hidden in reveal(text))


def escaped(text: str, *, keep_lines: bool = False) -> str:
    r"""With short escapes such as `\u200b` for what `reveal` describes. If there are any, backslashes are doubled."""

    @lru_cache(maxsize=4096)
    def escape_run(run: str) -> str:
        if len(run) > 2 and run.isspace():
            line_break = "\n" if keep_lines and "\n" in run else ""
            return f"⟨{_describe(run, is_blank=True)}⟩{line_break}"
        # NUL stands for the escape's backslash. The text's own NULs are among what is replaced.
        return run.encode("unicode_escape").decode().replace(" ", r"\x20").replace("\\", "\0")

    shown = _hidden(keep_lines).sub(lambda match: escape_run(match[0]), text)
    return shown.replace("\\", "\\\\").replace("\0", "\\") if "\0" in shown else shown


def cut(text: str, length: int) -> str:
    """To at most this length, with an ellipsis. Half of an emoji or a word would leave a joiner to be marked."""
    if len(text) <= length:
        return text
    last = regex.findall(r"\X", text[:length])[-1]
    return text[: length - (len(last) if len(last) <= _LONGEST_EMOJI else 1)] + "…"


def plural(count: int, noun: str, nouns: str = "") -> str:
    return f"{count:,} {noun if count == 1 else nouns or noun + 's'}"
