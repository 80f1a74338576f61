"""Names and postal addresses."""

import regex

from secondkey.maintenance.erasure.mentions.base import Mention, TextSpan, Uncertainty
from secondkey.maintenance.erasure.mentions.spellings import plain

_WORD = regex.compile(r"[\p{L}\p{N}\p{M}]+")
_LIGATURES = str.maketrans({"ß": "ss", "æ": "ae", "œ": "oe"})
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe"})
_VARIANTS = {"ss": "(?:ss|ß)", "a": "(?:ae?|æ)", "o": "(?:oe?|œ)", "u": "ue?"}
_PARTICLES = r"(?:(?:d[aeiou]|d[ao]s|del|de[nr]|la|le|v[ao]n|al|el|bin|ibn|e|y)[ +])*"
_WORD_BEFORE = regex.compile(rf"(?r)([\p{{L}}\p{{M}}]+)[ +]{_PARTICLES}\Z")
_WORD_AFTER = regex.compile(rf"[ +]{_PARTICLES}([\p{{L}}\p{{M}}]+)")
_GENERATION = regex.compile(r"(?i),? (?:[js]n?r|junior|senior|ii|iii|iv)\b")
_NOT_NAMES = regex.compile(
    """(?x) dear | hi | hello | thanks | mrs? | ms | miss | dra? | sra? | prof | ola | oi | hola | prezad[oa] | herr
    | frau | senhora? | customer | cliente? | name | nome | payee | cpf | iban | refund | pay | paid | call | send
    | ask | contact | email | pix | to | for | from | by | with | of | and | is | was | has | i | para | de | com
    """
)
"""Capitalised words that often appear next to a name. Any other such word may be part of the name."""


def _words(text: str) -> list[str]:
    return _WORD.findall(plain(text).translate(_LIGATURES).replace("'", ""))


def _pattern(text: str) -> str:
    words = _WORD.findall(plain(text).translate(_LIGATURES))
    letters = (regex.findall("ss|[aou]e?|.", word) for word in words)
    spelt = ("'?".join(_VARIANTS.get(it.removesuffix("e"), regex.escape(it)) for it in word) for word in letters)
    return r"[\W_]{0,4}".join(spelt)


class NameMention(Mention):
    """Case and accents do not matter. Another name next to it may mean that it is somebody else's."""

    def __init__(self, typed: str) -> None:
        self._is_address = any(map(str.isdecimal, typed))
        *given, family = typed.split()
        self._family_first = " ".join([family, *given]) if given and not self._is_address else typed
        super().__init__(typed, "|".join(map(_pattern, dict.fromkeys([typed, self._family_first]))))

    @staticmethod
    def recognises(text: str) -> bool:
        """Whether the text looks like a name. `sample-ana`, `aBcDe` and `acct 001A7` are ids."""
        words = _WORD.findall(text)
        if " " in text:
            return len(words) > 2 or (bool(words) and not any(regex.search(r"\p{L}\d|\d\p{L}{3}", it) for it in words))
        if regex.fullmatch(r"[\p{L}\p{M}]+", text):
            return not regex.search(r"\p{Ll}\p{Lu}", regex.sub("^Ma?c", "", text))
        return bool(regex.fullmatch(r"\p{Lu}\p{Ll}*(?:[-']\p{Lu}\p{Ll}+)+", text))

    def uncertainty(self, span: TextSpan) -> Uncertainty | None:
        is_filed = span.is_whole_value and "," in span.found and _are_alike(span.found, self._family_first)
        if not (is_filed or _are_alike(span.found, self.typed)):
            letters = sorted("".join(_words(span.found)))
            return Uncertainty.SPELLING if letters == sorted("".join(_words(self.typed))) else None
        if span.is_joined:
            return Uncertainty.LONGER
        if not is_filed and self._is_spelt_differently(span.found):
            return Uncertainty.SPELLING
        if " " not in self.typed:
            if regex.search(r"\p{Ll}\p{Lu}", span.found) and span.found != self.typed:
                return Uncertainty.CASE
            if span.found.islower() and not span.is_whole_value:
                return Uncertainty.WORD
        is_longer = _GENERATION.match(span.after) or _has_another_name_beside(span)
        return Uncertainty.LONGER_NAME if is_longer and not self._is_address else Uncertainty.NONE

    def _is_spelt_differently(self, found: str) -> bool:
        """An accent may be missing, but not different. `ana.silva` is a user name, and `Ana, Silva` a list."""
        marks = r"_|\.(?=\S)|[^\w\s.+'-]" if not self._is_address else '[_"]'
        if set(regex.findall(marks, found)) - set(self.typed):
            return True
        pairs = zip(found.lower(), self.typed.lower(), strict=False)
        return any(a != b and plain(a) == plain(b) and plain(a) not in (a, b) for a, b in pairs)


def _are_alike(one: str, other: str) -> bool:
    """`Müller` matches both `Muller` and `Mueller`, though those two do not match each other."""
    with_e = [_words(it.lower().translate(_UMLAUTS)) for it in (one, other)]
    return _words(one) == _words(other) or with_e[0] == with_e[1]


def _has_another_name_beside(span: TextSpan) -> bool:
    """If the name is in lower case, any neighbouring word could be a name too."""
    neighbours = (it[1] for it in (_WORD_BEFORE.search(span.before), _WORD_AFTER.match(span.after)) if it)
    has_capital = span.found[0].isupper()
    return any((it[0].isupper() or not has_capital) and not _NOT_NAMES.fullmatch(plain(it)) for it in neighbours)
