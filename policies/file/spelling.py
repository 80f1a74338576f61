"""Finds unquoted values that YAML would silently turn into something else."""

import json
import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from core.spec import Problem
from core.strict_json import Path
from policies.engine import schemas
from policies.file.reader import ParsedYaml, UnquotedScalar

_AMOUNTS = ("up_to", "daily_cap", "max_amount")
_PROSE = ("description", "summary", "message")
# Even `null` is refused for these, as it is for `Spec.widest_when_absent`: a template with a gap writes it.
_SAFEGUARDS = ("subject", "money", "confirm", "failed", "check", "daily_cap")

_GROUPED = r"[-+]?[0-9]{1,3}(?:,[0-9]{3})+(?:\.[0-9]+)?"
_WITH_COMMA = re.compile(rf"(?:{_GROUPED}|[-+]?[0-9.]+,[0-9]+)(?=\s*[\]}}]|,\s|,[^\W\d]|\s+#|\n)")
_GENERATED_NUMBER = re.compile(r"-?[0-9]+\.0|.*[eE].*")
_NUMBER_SIGN = re.compile(r" +#[0-9]\S*")


def spelling_problems(parsed: ParsedYaml) -> Iterator[Problem]:
    """For a file whose shape is valid. Amounts are read from their text, and a schema's bounds are only numbers."""
    values = set(_value_paths(parsed.data))
    cut = range(0)
    for path, scalar in parsed.unquoted.items():
        if len(path) < 3 or scalar.start in cut:
            continue
        is_value = any(path[:length] in values for length in range(4, len(path) + 1))
        if not is_value and (path[2] == "parameters" or path[2:4] == ("request", "pinned")):
            continue
        may_be_text = is_value or path[2] in ("request", "entries")
        if may_be_text and (whole := _cut_at_comma(path, scalar, parsed)):
            cut = range(scalar.start + 1, scalar.start + len(whole) + 2)
            yield Problem(path, _comma_fault(whole, is_in_list=isinstance(path[-1], int)))
        elif path[2] == "entries":  # A number there is kept as its text.
            if fault := _comment_fault(scalar, parsed):
                yield Problem(path, fault)
        elif fault := (_value_fault if is_value else _setting_fault)(path, scalar, parsed):
            yield Problem(path, fault)


def _value_paths(data: dict[str, Any]) -> Iterator[Path]:
    """The paths that take any JSON value, so that no type can catch a misreading."""
    for index, tool in enumerate(data.get("tools") or ()):
        yield "tools", index, "request", "fixed"
        for path, schema in schemas.walk(tool.get("parameters"), ("tools", index, "parameters")):
            yield from ((*path, "enum"), (*path, "const"))
            if schema.get("type") not in ("number", "boolean"):
                yield *path, "default"


def _value_fault(path: Path, scalar: UnquotedScalar, parsed: ParsedYaml) -> str:
    if not scalar.text:
        return "This has no value. Give it one, or write null. Text with a comma, braces or '#' goes in quotes."
    if fault := _comment_fault(scalar, parsed):
        return fault
    if isinstance(scalar.value, str):
        if scalar.is_number_elsewhere:
            return f'{scalar.text} is a number to some YAML readers. Write "{scalar.text}" for text, or plain digits.'
    elif not _is_as_typed(scalar, parsed):
        return f'{_misread(scalar)}, or "{scalar.text}" for text.'
    return ""


def _comment_fault(scalar: UnquotedScalar, parsed: ParsedYaml) -> str:
    rest = _NUMBER_SIGN.match(parsed.source, scalar.end)
    return f"YAML takes '#' for the start of a comment. Write \"{scalar.text}{rest[0]}\", in quotes." if rest else ""


def _setting_fault(path: Path, scalar: UnquotedScalar, parsed: ParsedYaml) -> str:
    if scalar.value is None and isinstance(path[-1], str):
        if path[-1] in _SAFEGUARDS or not (scalar.text or path[-1] in _PROSE):
            return f"'{path[-1]}' has no value. Give it one, or leave the key out."
    elif _is_number(scalar) and path[-1] not in _AMOUNTS and not _is_as_typed(scalar, parsed):
        return _misread(scalar) + (f', or "{scalar.text}" for text.' if path[2] == "request" else ".")
    return ""


def _is_number(scalar: UnquotedScalar) -> bool:
    return isinstance(scalar.value, int | float) and not isinstance(scalar.value, bool)


def _is_as_typed(scalar: UnquotedScalar, parsed: ParsedYaml) -> bool:
    if scalar.text in (json.dumps(scalar.value), _plainly(scalar)):
        return True
    # JSON quotes all text, so there 1.0 and 1e-7 are only how a program spells its numbers.
    return parsed.is_json and bool(_GENERATED_NUMBER.fullmatch(scalar.text))


def _plainly(scalar: UnquotedScalar) -> str:
    text = json.dumps(scalar.value)
    return f"{Decimal(text):f}" if _is_number(scalar) else text


def _misread(scalar: UnquotedScalar) -> str:
    spellings = _plainly(scalar)
    if re.fullmatch(r"-?[1-9][0-9]{0,2}\.[0-9]{3}", scalar.text):
        spellings += f" or {scalar.text.replace('.', '')}"
    return f"{scalar.text} would be read as {_plainly(scalar)}. Write {spellings}"


def _cut_at_comma(path: Path, scalar: UnquotedScalar, parsed: ParsedYaml) -> str:
    """The whole of a number such as 1,500, if this is its first part. A tight list such as [1,2,3] is just a list."""
    match = _WITH_COMMA.match(parsed.source, scalar.start)
    if parsed.is_json or not match or match.end() <= scalar.end:
        return ""
    if isinstance(path[-1], int):
        before = parsed.source[scalar.start - 1]
        has_spaces = (path[-1] and before.isspace()) or parsed.source.startswith(", ", match.end())
        if before == "," or not (has_spaces or re.fullmatch(r"[0-9]{1,2},[0-9]{3}", match[0])):
            return ""
    return match[0]


def _comma_fault(whole: str, *, is_in_list: bool) -> str:
    number = whole.replace(",", "") if re.fullmatch(_GROUPED, whole) else whole.replace(".", "").replace(",", ".")
    apart = " For separate values, put a space after the comma." if is_in_list else ""
    return f'The comma would cut {whole} in two. Write {Decimal(number).normalize():f}, or "{whole}" for text.{apart}'
