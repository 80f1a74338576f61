"""Unquoted values that YAML would silently turn into something else."""

import json
import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from core.spec import Problem
from core.strict_json import Path
from policies.engine import schemas
from policies.file.reader import Reading, Unquoted

_AMOUNTS = ("up_to", "daily_cap", "max_amount")
_PROSE = ("description", "summary", "message")
# Even `null` is refused for these, as it is for `Spec.widest_when_absent`: a template with a gap writes it.
_SAFEGUARDS = ("subject", "money", "confirm", "failed", "check", "daily_cap")

_GROUPED = r"[-+]?[0-9]{1,3}(?:,[0-9]{3})+(?:\.[0-9]+)?"
_WITH_COMMA = re.compile(rf"(?:{_GROUPED}|[-+]?[0-9.]+,[0-9]+)(?=\s*[\]}}]|,\s|,[^\W\d]|\s+#|\n)")
_FROM_A_PROGRAM = re.compile(r"-?[0-9]+\.0|.*[eE].*")
_NUMBER_SIGN = re.compile(r" +#[0-9]\S*")


def spelling_problems(reading: Reading) -> Iterator[Problem]:
    """For a file whose shape is valid. Amounts are read from their text, and a schema's bounds are only numbers."""
    values = set(_value_paths(reading.data))
    cut = range(0)
    for path, word in reading.unquoted.items():
        if len(path) < 3 or word.start in cut:
            continue
        is_value = any(path[:length] in values for length in range(4, len(path) + 1))
        if not is_value and (path[2] == "parameters" or path[2:4] == ("request", "pinned")):
            continue
        may_be_text = is_value or path[2] == "request"
        if may_be_text and (whole := _cut_at_comma(path, word, reading)):
            cut = range(word.start + 1, word.start + len(whole) + 2)
            yield Problem(path, _comma_fault(whole, is_in_list=isinstance(path[-1], int)))
        elif fault := (_value_fault if is_value else _setting_fault)(path, word, reading):
            yield Problem(path, fault)


def _value_paths(data: dict[str, Any]) -> Iterator[Path]:
    """The places that take any JSON value, so that no type can catch a misreading."""
    for index, tool in enumerate(data.get("tools") or ()):
        yield "tools", index, "request", "fixed"
        for path, schema in schemas.walk(tool.get("parameters"), ("tools", index, "parameters")):
            yield from ((*path, "enum"), (*path, "const"))
            if schema.get("type") not in ("number", "boolean"):
                yield *path, "default"


def _value_fault(path: Path, word: Unquoted, reading: Reading) -> str:
    if not word.text:
        return "This has no value. Give it one, or write null. Text with a comma, braces or '#' goes in quotes."
    if rest := _NUMBER_SIGN.match(reading.source, word.end):
        return f"YAML takes '#' for the start of a comment. Write \"{word.text}{rest[0]}\", in quotes."
    if isinstance(word.value, str):
        if word.is_special:
            return f'{word.text} is a number to some YAML readers. Write "{word.text}" for text, or plain digits.'
    elif not _is_as_typed(word, reading):
        return f'{_misread(word)}, or "{word.text}" for text.'
    return ""


def _setting_fault(path: Path, word: Unquoted, reading: Reading) -> str:
    if word.value is None and isinstance(path[-1], str):
        if path[-1] in _SAFEGUARDS or not (word.text or path[-1] in _PROSE):
            return f"'{path[-1]}' has no value. Give it one, or leave the key out."
    elif _is_number(word) and path[-1] not in _AMOUNTS and not _is_as_typed(word, reading):
        return _misread(word) + (f', or "{word.text}" for text.' if path[2] == "request" else ".")
    return ""


def _is_number(word: Unquoted) -> bool:
    return isinstance(word.value, int | float) and not isinstance(word.value, bool)


def _is_as_typed(word: Unquoted, reading: Reading) -> bool:
    if word.text in (json.dumps(word.value), _plainly(word)):
        return True
    # JSON quotes all text, so there 1.0 and 1e-7 are only how a program spells its numbers.
    return reading.is_json and bool(_FROM_A_PROGRAM.fullmatch(word.text))


def _plainly(word: Unquoted) -> str:
    text = json.dumps(word.value)
    return f"{Decimal(text):f}" if _is_number(word) else text


def _misread(word: Unquoted) -> str:
    spellings = _plainly(word)
    if re.fullmatch(r"-?[1-9][0-9]{0,2}\.[0-9]{3}", word.text):
        spellings += f" or {word.text.replace('.', '')}"
    return f"{word.text} would be read as {_plainly(word)}. Write {spellings}"


def _cut_at_comma(path: Path, word: Unquoted, reading: Reading) -> str:
    """The whole of a number such as 1,500, if this is its first part. A tight list such as [1,2,3] is just a list."""
    match = _WITH_COMMA.match(reading.source, word.start)
    if reading.is_json or not match or match.end() <= word.end:
        return ""
    if isinstance(path[-1], int):
        before = reading.source[word.start - 1]
        has_spaces = (path[-1] and before.isspace()) or reading.source.startswith(", ", match.end())
        if before == "," or not (has_spaces or re.fullmatch(r"[0-9]{1,2},[0-9]{3}", match[0])):
            return ""
    return match[0]


def _comma_fault(whole: str, *, is_in_list: bool) -> str:
    number = whole.replace(",", "") if re.fullmatch(_GROUPED, whole) else whole.replace(".", "").replace(",", ".")
    apart = " For separate values, put a space after the comma." if is_in_list else ""
    return f'The comma would cut {whole} in two. Write {Decimal(number).normalize():f}, or "{whole}" for text.{apart}'
