"""Removes a credential from a receiver's reply, before that is stored, shown or logged."""

import base64
import re
from collections.abc import Iterable
from functools import cache
from html.entities import codepoint2name
from typing import Any

from core.strict_json import UNSTORABLE

REDACTED = "[redacted]"
_SHORTEST_FRAGMENT = 6
_LONGEST_ESCAPE = 12
_TAIL = 24
_PEM_KEY = r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(?s:.*?)(?:-----END [A-Z ]{0,20}PRIVATE KEY-----|\Z)"


class Scrubber:
    """Knows each secret plain, in base64 and in hex, with any of its characters percent-, JSON- or HTML-escaped."""

    def __init__(self) -> None:
        self._forms: set[str] = set()
        self._pattern: re.Pattern[str] | None = None
        self._tails: re.Pattern[str] | None = None
        self._private_key: re.Pattern[str] | None = None

    def learn(self, secret: str) -> None:
        if not secret:
            return
        raw = secret.encode()
        derived = {raw.hex(), raw.hex().upper(), secret.encode("utf-7").decode(), *_base64_forms(raw)}
        self._forms |= {secret} | {form for form in derived if len(form) >= _SHORTEST_FRAGMENT}
        self._pattern = self._tails = None

    def learn_private_key(self, pem: str) -> None:
        """It is never sent, but its issuer may have kept it, in another format. So every key in PEM is removed too."""
        lines = re.findall(r"[A-Za-z0-9+/]{16,}", pem)
        self._private_key = re.compile("|".join([_PEM_KEY, *map(re.escape, lines)]))

    def text(self, text: str) -> str:
        """Also replaces what a database cannot store."""
        if self._private_key:
            text = self._private_key.sub(REDACTED, text)
        if self._forms:
            # The pattern of a long token takes seconds to compile, so compile it only if the text has the token's end.
            self._tails = self._tails or _pattern_of({form[-_TAIL:] for form in self._forms})
            if self._tails.search(text):
                self._pattern = self._pattern or _pattern_of(self._forms)
                text = self._pattern.sub(REDACTED, text)
        return UNSTORABLE.sub("\ufffd", text)

    def is_garbled(self, raw: bytes, decoded: str) -> bool:
        """Whether decoding `raw` with a wrong charset turned a secret into characters that `text` cannot match.

        Anyone could convert those back, so the caller must drop all of `decoded`.
        """
        as_utf8 = raw.decode("utf-8", "replace")
        return as_utf8 != decoded and self.text(as_utf8).count(REDACTED) > self.text(decoded).count(REDACTED)

    def cut_text(self, text: str) -> str:
        """For text that was cut short, whose last characters could be the start of a secret."""
        margin = max(map(len, self._forms), default=0) * _LONGEST_ESCAPE
        text = self.text(text)
        return text[: max(0, len(text) - margin)]

    def value(self, value: Any) -> Any:
        if isinstance(value, str):
            return self.text(value)
        if isinstance(value, dict):
            return {self.text(key): self.value(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return [self.value(item) for item in value]
        return REDACTED if str(value) in self._forms else value


def _pattern_of(forms: Iterable[str]) -> re.Pattern[str]:
    # A receiver that answers in UTF-16 without saying so puts NULs between the characters.
    longest_first = sorted(forms, key=len, reverse=True)
    return re.compile("|".join("\x00{0,3}".join(map(_character_pattern, form)) for form in longest_first))


def _base64_forms(raw: bytes) -> set[str]:
    """The secret encoded alone, and the characters that it alone decides at each alignment inside longer text."""
    whole = base64.b64encode(raw).decode()
    forms = {whole, whole.rstrip("=")}
    for shift, skipped in ((0, 0), (1, 2), (2, 3)):
        forms.add(base64.b64encode(bytes(shift) + raw).decode()[skipped : (shift + len(raw)) * 4 // 3])
    return forms | {form.replace("+", "-").replace("/", "_") for form in forms}


@cache
def _character_pattern(character: str) -> str:
    point = ord(character)
    percent = "".join(f"%(?:25)?{byte:02x}" for byte in character.encode())
    options = [re.escape(character), f"(?i:{percent})"]
    if not (character.isascii() and character.isalnum()):
        options += [rf"(?i:\\{{1,2}}u{point:04x}|&#x0*{point:x};)", f"&#0*{point};", rf"\\{re.escape(character)}"]
        options += [f"&{codepoint2name[point]};"] if point in codepoint2name else []
        options += [r"\+"] if character == " " else []
    if not character.isascii():
        # What is left of it when a single-byte charset or UTF-16 is decoded as UTF-8.
        misread = {character.encode(it).decode("utf-8", "replace").strip("\0") for it in ("utf-16-le", "utf-16-be")}
        options += map(re.escape, sorted(misread | {"\ufffd"}))
    return f"(?:{'|'.join(options)})"
