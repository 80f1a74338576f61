"""What one pasted cell holds, and why it may not be meant as an entry."""

import re

from django.utils.translation import gettext as _

from policies.engine.origins.addresses import SHORTEST_IBAN
from policies.engine.origins.lists import is_pattern, stored_entry, why_not_an_entry

_MAIL = re.compile(r"\w[\w.+'-]*@[\w-]+(?:\.[\w-]+)+")
_URL = re.compile(r"https?://\S+")
_IBAN = re.compile(r"(?ai)[a-z]{2}[0-9]{2}(?:[ -]?[a-z0-9]{4}){2,7}[ -]?[a-z0-9]{1,4}")
_INVISIBLE = "\ufeff\u200b\u200e\u200f\u202a\u202c"
_BULLET = re.compile(r"^(?:[\u2022\u25e6\u25aa\u00b7\u2023\uf0b7]\s*|(?:[-*\u2013\u2014]|[0-9]{1,5}[.)])\s+)")
_QUOTED = re.compile(r"=?[\"'`\u2018\u201c\u201e\u00ab]([^\"]*)[\"'`\u2019\u201c\u201d\u00bb]")
_NAMED = re.compile(r"([^<]{0,200})[<(\[](?:mailto:)?([^<>()\[\]\s]+)[>)\]]")
_LABEL = re.compile(r"(?i)^(?:mailto:|iban:?\s+)")
_ROUNDED = re.compile(r"[0-9](?:[.,][0-9]+)?[Ee]\+[0-9]+")
_AMOUNT = re.compile(r"[-+]?[0-9][0-9.,' ]*[.,][0-9]{1,2}|[0-9]{1,3}(?:,[0-9]{3})+|.*[$€£¥₹].*|[A-Z]{3} [0-9.,]+")
_PUBLIC_MAIL = re.compile(
    r"\*@(?:(?:gmail|googlemail|outlook|hotmail|live|msn|yahoo|ymail|icloud|me|aol|proton|protonmail|gmx|web|mail|"
    r"yandex|qq|163|zoho|fastmail|uol|bol)\.(?:com?\.)?[a-z]{2,3})"
)
_TOP_LEVEL = re.compile(r"\*[.@](?:[\w-]+|(?:ac|co|com|edu|gov|net|org)\.[a-z]{2})")


def values_in(cell: str) -> list[str]:
    """Without the bullet, quotes or name around it. There are several only if each is an e-mail address or an IBAN."""
    if is_certain(value := _unwrapped(cell)):
        return [value]
    for separator in (r"[,;\n]", r"[,;\s]++(?![<(\[])"):  # What stands before a bracket is a name.
        parts = list(filter(None, map(_unwrapped, re.split(separator, cell))))
        if len(parts) > 1 and all(map(holds_no_separator, parts)):
            return parts
    return [value] if value else []


def is_empty(cell: str) -> bool:
    """A word processor puts a tab after each bullet, which so becomes a cell."""
    return not _BULLET.sub("", f"{cell.strip()} ").strip()


def _unwrapped(cell: str) -> str:
    text = _BULLET.sub("", re.sub("[\u00a0\u202f]", " ", cell).strip().strip(_INVISIBLE).strip())
    text = quoted[1].strip() if (quoted := _QUOTED.fullmatch(text)) else text
    named = _NAMED.fullmatch(text)
    if named and _MAIL.fullmatch(named[2]) and "@" not in named[1].replace(named[2], ""):
        return named[2]
    bare = _LABEL.sub("", text).removesuffix(".")
    return bare if _MAIL.fullmatch(bare) or _compact_iban(bare) else text


def _compact_iban(value: str) -> str:
    compact = re.sub("[ -]", "", value).upper() if _IBAN.fullmatch(value) else ""
    return compact if len(compact) >= SHORTEST_IBAN else ""


def _is_iban(value: str) -> bool:
    compact = _compact_iban(value)
    return bool(compact) and int("".join(str(int(it, 36)) for it in compact[4:] + compact[:4])) % 97 == 1


def holds_no_separator(value: str) -> bool:
    """Whether it is of a kind that never has a comma or a semicolon, so that it cannot be part of a longer value."""
    return bool(_MAIL.fullmatch(value)) or is_pattern(value) or _is_iban(value)


def is_certain(value: str) -> bool:
    """Whether it is of a kind that no name, header or amount has."""
    return holds_no_separator(value) or bool(_URL.fullmatch(value))


def entries_for(value: str) -> list[str]:
    """Targets are compared exactly, so an IBAN is also stored as programs write it."""
    return list(dict.fromkeys([stored_entry(value), *([_compact_iban(value)] if _is_iban(value) else [])]))


def why_refused(value: str) -> str:
    if _ROUNDED.fullmatch(value):
        return _("A spreadsheet has rounded this number. Format its column as text, and enter the digits again.")
    if re.fullmatch(r"@[\w-]+(\.[\w-]+)+", value):
        return _("For every address at this domain, write *%(domain)s") % {"domain": value}
    if "\ufffd" in value:
        return _("A character could not be read. Save the file as “CSV UTF-8”.")
    return why_not_an_entry(value)


def why_doubtful(value: str) -> str:
    if _PUBLIC_MAIL.fullmatch(stored_entry(value)):
        return _("Anyone can get an address at this domain.")
    if _TOP_LEVEL.fullmatch(stored_entry(value)):
        return _("This is a whole top-level domain, in which anyone can register a name.")
    if _compact_iban(value) and not _is_iban(value):
        return _("If this is an IBAN, its check digits are wrong.")
    return _("This looks like an amount.") if _AMOUNT.fullmatch(value) else ""
