"""The forms in which two spellings of one id, or of one action, are equal. Stored actions depend on these forms.

A `subject` here is an id as `normalise_subject` gives it.
"""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from typing import Any

from core.strict_json import digest
from policies.engine import paths
from policies.engine.document import ToolSpec, is_path

# Unicode does not split these into a letter and an accent.
PLAIN_LETTERS = str.maketrans("\u00f8\u0142\u0111\u0127\u0167\u0131", "oldhti")
# Modifier letters are left out, since they serve as apostrophes and dashes.
_LETTERS_AND_DIGITS = ("Ll", "Lu", "Lt", "Lo", "Nd", "Nl", "No")
_LEADING_ZEROS = re.compile(r"^0+(?=.)|(?<![0-9])0+(?=[0-9])")
_DECIMAL = re.compile(r"[0-9]{1,30}(\.[0-9]{1,30})?")


def loose_id(subject: str) -> str:
    """Only its letters and digits, with no accent or leading zero. An id that has none loses only its spaces."""
    kept = "".join(
        str(unicodedata.digit(character, character))
        for character in unicodedata.normalize("NFD", subject).translate(PLAIN_LETTERS)
        if unicodedata.category(character) in _LETTERS_AND_DIGITS
    )
    return _LEADING_ZEROS.sub("", unicodedata.normalize("NFC", kept)) or subject.replace(" ", "")


def subject_key(kind: str, subject: str) -> str:
    """The same for every spelling of a subject, whatever its tool's `match`. Empty for no subject."""
    return f"{kind.lower()}:{loose_id(subject)}" if subject else ""


def loose_fingerprint(tool: ToolSpec, arguments: Mapping[str, Any], subject: str) -> str | None:
    """The same for actions that differ only in how their money or loose subject is spelt.

    None if the arguments hold neither. It never equals a plain fingerprint.
    """
    forms: dict[str, Callable[[Any], str]] = {}
    if tool.subject and tool.subject.match == "loose":
        forms[tool.subject.id] = lambda _: loose_id(subject)
    if tool.money:
        forms[tool.money.amount] = _by_value
        if is_path(tool.money.currency):
            forms[tool.money.currency] = lambda value: str(value).upper()
    respelt = arguments
    for path, form in forms.items():
        if paths.is_argument(path) and (value := paths.follow(arguments, paths.steps(path))) is not paths.ABSENT:
            respelt = _replaced(respelt, paths.steps(path), form(value))
    return None if respelt is arguments else digest([tool.name, respelt, "loose"])


def _by_value(amount: Any) -> str:
    text = format(Decimal(repr(amount)), "f") if isinstance(amount, float) else str(amount)
    if not _DECIMAL.fullmatch(text):
        return text
    whole, _, fraction = text.partition(".")
    return f"{whole.lstrip('0')}.{fraction.rstrip('0')}"


def _replaced(value: Any, steps: Sequence[str], new: str) -> Any:
    """A copy, with `new` at a path that exists."""
    if not steps:
        return new
    if isinstance(value, list):
        index = int(steps[0])
        return [*value[:index], _replaced(value[index], steps[1:], new), *value[index + 1 :]]
    return {**value, steps[0]: _replaced(value[steps[0]], steps[1:], new)}
