"""URLs, e-mail addresses and IBANs: finding them in text, and the spellings of one URL.

What is found must have an origin, so finding too much can only add a review. When in doubt, more is found.
"""

import re
from collections.abc import Iterator

import regex

_LABEL = r"[^\s\p{P}<>=|`$+^~]|[-_%]"
_DOT = r"\.|(?<=[a-z0-9])[\u3002\uff0e\uff61](?=[a-z])"  # Browsers read these three as a full stop.
_HOST = rf"(?:{_LABEL})++(?:(?:{_DOT})(?:{_LABEL})++)++"
_MAILBOX = rf"{_LABEL}|[.+=/'!#$&?~^]"
_GAP = r"[\s\p{Cf}._-]{1,3}"
_START = regex.compile(
    rf"""(?ix)
      (?P<scheme> \b[a-z][a-z0-9+-]{{0,30}}:[/\\]{{2}} | https?:(?=\S) )
    | (?P<mail> (?<!{_MAILBOX})(?:{_MAILBOX})*+ @ {_HOST} )
    | (?P<host> (?<!{_LABEL}){_HOST} )
    """
)
_MAY_BE_LINK = re.compile(r"[.:\u3002\uff0e\uff61].")
_REST_OF_URL = regex.compile(r"(?:(?!\]\()[^\s<>])*+")  # `](` starts the address of a Markdown link.
_IBAN = regex.compile(
    rf"""(?x) (?<![A-Za-z0-9]) (?:
      [A-Za-z]{{2}}[0-9]{{2}}[A-Za-z0-9]{{11,30}}(?![A-Za-z0-9])
    | (?:[A-Za-z]{{2}}|[A-Z]{{2}}{_GAP})[0-9]{{2}}
      (?: (?:(?:{_GAP})?[A-Za-z]{{4}}(?![A-Za-z0-9]))? (?:{_GAP})?[A-Za-z]{{0,4}}[0-9][A-Za-z0-9]{{0,30}}+ ){{1,30}}+
      (?:{_GAP}[A-Z]{{4}}(?![A-Za-z0-9]))*+
    )"""
)
SHORTEST_IBAN = 15
_AFTER = ".,;:!?\u2026\u3002\uff0c'\"`\u2019\u201d\u00bb)]}*"
_IPV4 = re.compile(r"[0-9]{1,3}(\.[0-9]{1,3}){3}")
_FILE_TYPES = re.compile(  # None of these is a top-level domain, as `md`, `py` and `zip` are.
    r"csv|css|docx?|eml|exe|gif|gz|html?|ics|jpe?g|js|json|log|mp3|mp4|odt|pdf|png|pptx?|rtf|svg|tar|tsv|txt|wav|webp"
    r"|xlsx?|xml|ya?ml"
)
_WEB_URL = re.compile(r"(https?://)?(([\w-]+(?:\.[\w-]+)+)(?::[0-9]{1,5})?(?:[/?#][^\s\\]*)?)")


def addresses_in(text: str) -> list[str]:
    """Each once."""
    words = (it for it in dict.fromkeys(text.split()) if _MAY_BE_LINK.search(it))
    links = [link for word in words for link in _links(word)]
    ibans = (it for it in _IBAN.findall(text) if sum(map(str.isalnum, it)) >= SHORTEST_IBAN)
    in_links = "\n".join(links)
    return list(dict.fromkeys([*links, *(it for it in ibans if it not in in_links)]))


def _links(text: str) -> Iterator[str]:
    position = 0
    while match := _START.search(text, position):
        position = match.end()
        if match["host"] and not _is_host(match["host"]):
            continue
        if match["scheme"] or (match["host"] and text.startswith(tuple("/\\?#:"), position)):
            position = _REST_OF_URL.match(text, position).end()  # type: ignore[union-attr]
        link = text[match.start() : position].lstrip("'").rstrip(_AFTER)
        yield link.strip("_") if link[0] == link[-1] == "_" else link  # Markdown's emphasis.


def _is_host(name: str) -> bool:
    """Unlike `3.14`, `e.g` and `report.pdf`. There is no list of domains to go out of date."""
    _, *later = re.split(_DOT, name.lower())
    is_named = any(len(it) > 1 and not it[0].isdigit() and not _FILE_TYPES.fullmatch(it) for it in later)
    return is_named or bool(_IPV4.fullmatch(name))


def spellings(value: str) -> list[str]:
    """The value, and what else it equals: a URL equals itself with a scheme added where it had none."""
    url = _WEB_URL.fullmatch(value)
    if not url or not _is_host(url[3]):
        return [value]
    return [value, url[2]] if url[1] else [value, f"http://{value}", f"https://{value}"]
