"""Normalising stored text for comparison: removing escapes, and using one form of each letter."""

import html
import re
import unicodedata
from contextlib import suppress
from functools import lru_cache
from urllib.parse import unquote_to_bytes

_MOST_LAYERS = 4
_PERCENT = re.compile(r"(?:%[0-9A-Fa-f]{2})+")
# The semicolon is required, or `&region=` in a URL would be read as an entity.
_ENTITY = re.compile(r"&(?:#[0-9]{1,7}|#[xX][0-9A-Fa-f]{1,6}|[A-Za-z][A-Za-z0-9]{1,30});")
_CODE_POINTS = re.compile(r"(?:\\u[0-9A-Fa-f]{4})+")
# Only inside quotes is `\t` a tab. Elsewhere it may begin a name, as in `CORP\tanaka`.
_JSON_STRING = re.compile(r'"((?:[^"\\]++|\\.)*+)("?)', re.DOTALL)
_SHORT_ESCAPE = re.compile(r'\\(["\\/bfnrt])')
_SHORT_ESCAPES = {"b": " ", "f": " ", "n": "\n", "r": "\n", "t": "\n"}
_INVISIBLE = re.compile("[\xad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0f\ufeff]")
_BLANKS = re.compile(r"\s{2,}|[^\S \n]")
_TYPOGRAPHIC = str.maketrans("\u2018\u2019\u02bc\u2010\u2011\u2012\u2013\u2212", "'''-----")
# Unicode does not split these into a letter and an accent.
_BARRED = dict(zip("øłđħŧ\u0131\u03c2", "oldhti\u03c3", strict=True))
_ACCENTS = re.compile("[\u0300-\u036f]")


def unescaped(text: str, layers: int = _MOST_LAYERS) -> str:
    """Remove JSON, HTML and URL escapes, including nested ones."""
    if not layers:
        return text
    read = text
    if "\\" in read:
        read = _JSON_STRING.sub(lambda it: f'"{_in_quotes(it[1], layers - 1)}{it[2]}', read)
        read = _CODE_POINTS.sub(_code_points, read).replace("\\/", "/")
    read = _PERCENT.sub(_percent, _ENTITY.sub(lambda it: html.unescape(it[0]), read))
    return text if read == text else unescaped(read, layers - 1)


def _in_quotes(text: str, layers: int) -> str:
    """A backslash that remains is literal. It becomes a space, so that no later pass reads it as an escape."""
    read = _SHORT_ESCAPE.sub(lambda it: _SHORT_ESCAPES.get(it[1], it[1]), text)
    return unescaped(read, layers).replace("\\", " ")


def _code_points(escapes: re.Match[str]) -> str:
    return bytes.fromhex(escapes[0].replace("\\u", "")).decode("utf-16-be", errors="replace")


def _percent(escapes: re.Match[str]) -> str:
    octets = unquote_to_bytes(escapes[0])
    with suppress(UnicodeDecodeError):
        return octets.decode()
    return octets.decode("cp1252", errors="replace")


def tidy(text: str) -> str:
    """Composed, with plain dashes and apostrophes, and one space or line break between words. Case and accents stay."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text)).translate(_TYPOGRAPHIC)
    return _BLANKS.sub(lambda it: " " if set(it[0]) == {" "} else "\n", text).strip()


def plain(text: str) -> str:
    """The output of `tidy` in lower case, without accents and with ASCII digits. Positions do not change."""
    return text.lower() if text.isascii() else "".join(map(_plain_character, text))


@lru_cache(maxsize=8192)
def _plain_character(character: str) -> str:
    if character.isdecimal():
        return str(unicodedata.decimal(character))
    bare = unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFD", character.lower())))
    return _BARRED.get(bare, bare) if len(bare) == 1 else character
