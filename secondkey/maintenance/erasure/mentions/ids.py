"""E-mail addresses, IBANs and other ids."""

import regex

from secondkey.maintenance.erasure.mentions.base import Mention, TextSpan, Uncertainty
from secondkey.maintenance.erasure.mentions.numbers import is_long
from secondkey.maintenance.erasure.mentions.spellings import plain

_LETTER_OR_DIGIT = regex.compile(r"[^\W_]")
_NO_DOMAIN = regex.compile(r"(?:-[\w-]++)?(?:\.(?:json|xml|csv|pdf|html?|txt|eml|vcf))?(?![.-]*\w)")
"""What may follow an address in a label or a file's name without making it another domain."""


def _bare(text: str) -> str:
    return "".join(_LETTER_OR_DIGIT.findall(text))


def _however_punctuated(text: str) -> str:
    return "[-_./ \n+]?".join(map(regex.escape, _bare(plain(text))))


class EmailMention(Mention):
    """Case does not matter. One more part before or after it makes a different address."""

    FORM = regex.compile(r"[^\s@]+@[^\s@]+\.[^\s@]+")

    def __init__(self, typed: str) -> None:
        mailbox, domain = map(regex.escape, plain(typed).split("@"))
        super().__init__(typed, rf"{mailbox}(?:\+[\w.-]{{1,64}})?@{domain}")

    def uncertainty(self, span: TextSpan) -> Uncertainty | None:
        if regex.search(r"\w[.']\Z", span.before):
            return None
        if regex.match(r"[.-]+[^\W_]", span.after):
            return Uncertainty.LONGER if _NO_DOMAIN.match(span.after) else None
        if span.found.lower() != self.typed.lower():
            return Uncertainty.SPELLING
        # In a URL a plus is a space, and labels are made as `chat-` and an address.
        return Uncertainty.LONGER if regex.search(r"(?:\w[-+]+|_)\Z", span.before) else Uncertainty.NONE


class IbanMention(Mention):
    """Its check digits make a match certain in any case and grouping."""

    def __init__(self, typed: str) -> None:
        super().__init__(typed, _however_punctuated(typed))

    @staticmethod
    def recognises(text: str) -> bool:
        bare = _bare(text).upper()
        if not regex.fullmatch(r"[A-Z]{2}[0-9]{2}[A-Z0-9]{11,30}", bare):
            return False
        return int("".join(str(int(it, 36)) for it in bare[4:] + bare[:4])) % 97 == 1

    def uncertainty(self, span: TextSpan) -> Uncertainty | None:
        return Uncertainty.LONGER if span.is_joined else Uncertainty.NONE


class IdMention(Mention):
    """A match is certain only if spelt exactly as typed, since `abcde` and `abcdE` can be two accounts."""

    def __init__(self, typed: str) -> None:
        super().__init__(typed, "|".join(filter(None, (regex.escape(plain(typed)), _however_punctuated(typed)))))
        # Such as `12.345.678-X`, which is as often written with no punctuation.
        self._is_document = is_long(_bare(typed)) and len(regex.findall(r"\p{L}", typed)) <= 2

    def uncertainty(self, span: TextSpan) -> Uncertainty | None:
        is_same_document = self._is_document and _bare(span.found) == _bare(self.typed)
        if span.found != self.typed and not (is_same_document and (span.found.isalnum() or self.typed.isalnum())):
            return Uncertainty.CASE if span.found.lower() == self.typed.lower() else Uncertainty.SPELLING
        if span.is_joined or regex.search(r"\w:\Z", span.before) or regex.match(r":\w", span.after):
            return Uncertainty.LONGER
        could_be_a_word = self.typed.isalpha() and (self.typed[1:].islower() or len(self.typed) < 8)
        return (
            Uncertainty.WORD
            if (could_be_a_word or len(self.typed) < 3) and not span.is_whole_value
            else Uncertainty.NONE
        )
