"""Which entries of a list match a value."""

import re
import string

from policies.engine.origins.addresses import addresses_in, spellings

MAX_ENTRY_LENGTH = 500

_DOMAIN = r"[\w-]+(?:\.[\w-]+)*"
# Without what a receiver could read as a second address, as a route to another, or as the end of this one.
_ONE_ADDRESS = re.compile(rf"[\w.+'-]+@({_DOMAIN})")
_ONE_URL = re.compile(rf"(?i:(https?://))?({_DOMAIN})(?::[0-9]{{1,5}})?([/?#][^\s\\]*)?")
_MAY_END_URL = re.compile(r"[^\w.~:/?#@!$&*+=%-]")
_PATTERN = re.compile(rf"\*[@.]{_DOMAIN}")
_LOWER = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)  # `lower` would turn the Kelvin sign into k.
_LONGEST_DOMAIN = 253


def is_pattern(entry: str) -> bool:
    return bool(_PATTERN.fullmatch(entry))


def stored_entry(entry: str) -> str:
    """The form in which it is looked up."""
    return entry.translate(_LOWER) if is_pattern(entry) else entry


def why_not_an_entry(entry: str) -> str:
    if not entry or entry != entry.strip() or not entry.isprintable():
        return "An entry may not be empty, start or end with a space, or hold an invisible character."
    if len(entry) > MAX_ENTRY_LENGTH:
        return f"An entry has {MAX_ENTRY_LENGTH} characters at most."
    if re.match(r"(\w+://)?\*|@[\w-]+\.|.*/\*$", entry) and not is_pattern(entry):
        return "The only patterns are *@domain, for addresses at it, and *.domain, for URLs on its subdomains."
    return ""


def entries_matching(value: str) -> list[str]:
    """Every entry that would match it, so that a list is never searched."""
    if is_pattern(value):
        return []
    patterns = []
    if address := _ONE_ADDRESS.fullmatch(value):
        patterns.append(f"*@{address[1]}")
    else:
        labels = _host_of_one_url(value).split(".")
        patterns += [".".join(["*", *labels[start:]]) for start in range(1, len(labels))]
    return [*spellings(value), *(pattern.translate(_LOWER) for pattern in patterns)]


def _host_of_one_url(value: str) -> str:
    """Empty if it is none, or could be read as an e-mail address, or as a URL with another address after it."""
    url = _ONE_URL.fullmatch(value)
    if not url or not value.isprintable() or len(url[2]) > _LONGEST_DOMAIN or ("@" in value and not url[1]):
        return ""
    _, *rest = _MAY_END_URL.split(value, maxsplit=1)
    return "" if rest and addresses_in(rest[0]) else url[2]
