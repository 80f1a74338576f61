"""E-mail addresses, IBANs and other ids."""

import regex

from secondkey.maintenance.erasure.mentions.base import Doubt, Mention, Spot
from secondkey.maintenance.erasure.mentions.numbers import is_long
from secondkey.maintenance.erasure.mentions.spellings import plain

_LETTER_OR_DIGIT = regex.compile(r"[^\W_]")
_NO_DOMAIN = regex.compile(r"(?:-[\w-]++)?(?:\.(?:json|xml|csv|pdf|html?|txt|eml|vcf))?(?![.-]*\w)")
"""What follows an address in a label or a file's name."""


def _bare(text: str) -> str:
    return "".join(_LETTER_OR_DIGIT.findall(text))


def _however_punctuated(text: str) -> str:
    return "[-_./ \n+]?".join(map(regex.escape, _bare(plain(text))))


class Address(Mention):
    """Its case does not matter. One more part before or after it makes another address."""

    FORM = regex.compile(r"[^\s@]+@[^\s@]+\.[^\s@]+")

    def __init__(self, typed: str) -> None:
        mailbox, domain = map(regex.escape, plain(typed).split("@"))
        super().__init__(typed, rf"{mailbox}(?:\+[\w.-]{{1,64}})?@{domain}")

    def doubt(self, spot: Spot) -> Doubt | None:
        if regex.search(r"\w[.']\Z", spot.before):
            return None
        if regex.match(r"[.-]+[^\W_]", spot.after):
            return Doubt.LONGER if _NO_DOMAIN.match(spot.after) else None
        if spot.found.lower() != self.typed.lower():
            return Doubt.SPELLING
        # In a URL a plus is a space, and labels are made as `chat-` and an address.
        return Doubt.LONGER if regex.search(r"(?:\w[-+]+|_)\Z", spot.before) else Doubt.NONE


class Iban(Mention):
    """Its check digits make it certain in any case and grouping."""

    def __init__(self, typed: str) -> None:
        super().__init__(typed, _however_punctuated(typed))

    @staticmethod
    def is_one(text: str) -> bool:
        bare = _bare(text).upper()
        if not regex.fullmatch(r"[A-Z]{2}[0-9]{2}[A-Z0-9]{11,30}", bare):
            return False
        return int("".join(str(int(it, 36)) for it in bare[4:] + bare[:4])) % 97 == 1

    def doubt(self, spot: Spot) -> Doubt | None:
        return Doubt.LONGER if spot.is_joined else Doubt.NONE


class Id(Mention):
    """Certain only as it was typed, since `abcde` and `abcdE` can be two accounts."""

    def __init__(self, typed: str) -> None:
        super().__init__(typed, "|".join(filter(None, (regex.escape(plain(typed)), _however_punctuated(typed)))))
        # Such as `12.345.678-X`, which is as often written with no punctuation.
        self._is_document = is_long(_bare(typed)) and len(regex.findall(r"\p{L}", typed)) <= 2

    def doubt(self, spot: Spot) -> Doubt | None:
        is_same_document = self._is_document and _bare(spot.found) == _bare(self.typed)
        if spot.found != self.typed and not (is_same_document and (spot.found.isalnum() or self.typed.isalnum())):
            return Doubt.CASE if spot.found.lower() == self.typed.lower() else Doubt.SPELLING
        if spot.is_joined or regex.search(r"\w:\Z", spot.before) or regex.match(r":\w", spot.after):
            return Doubt.LONGER
        could_be_a_word = self.typed.isalpha() and (self.typed[1:].islower() or len(self.typed) < 8)
        return Doubt.WORD if (could_be_a_word or len(self.typed) < 3) and not spot.is_whole_value else Doubt.NONE
