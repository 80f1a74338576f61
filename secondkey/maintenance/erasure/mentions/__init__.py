"""Finding a person's name, address or id inside any stored value: for certain, or as a near match."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from core.errors import Refusal
from core.text import visible
from secondkey.maintenance.erasure.mentions.base import UNSPACED, Doubt, Leaf, Mention, Spot
from secondkey.maintenance.erasure.mentions.ids import Address, Iban, Id
from secondkey.maintenance.erasure.mentions.names import Name
from secondkey.maintenance.erasure.mentions.numbers import Number
from secondkey.maintenance.erasure.mentions.spellings import plain, tidy, unescaped

_SHORTEST = 3
_LONGEST = 500
_SHOWN_AROUND = 24


@dataclass(frozen=True)
class Hit:
    doubt: Doubt
    excerpt: str = ""


def closest(hits: Iterable[Hit | None]) -> Hit | None:
    """The first that is certain, or else the first."""
    first = None
    for hit in filter(None, hits):
        if not hit.doubt:
            return hit
        first = first or hit
    return first


def mention_of(typed: str, *, is_id: bool = False) -> Mention:
    """Its form says which spellings are the same."""
    text = " ".join(tidy(unescaped(typed)).split())
    if not is_id and len(text) < (2 if UNSPACED.match(text) else _SHORTEST):
        message = _("A mention has at least %(count)d characters, since a shorter one finds other people.")
        raise Refusal(message % {"count": _SHORTEST})
    if len(text) > _LONGEST:
        raise Refusal(_("A mention has %(count)d characters at most.") % {"count": _LONGEST})
    if not is_id and not any(map(str.isalnum, text)):
        raise Refusal(_("A mention needs a letter or a digit."))
    if Address.FORM.fullmatch(text):
        return Address(text if is_id else text.strip("<>()\"',;.").removeprefix("mailto:"))
    if not is_id and Address.FORM.search(text):
        raise Refusal(_("Give an e-mail address as a mention of its own, with no other words."))
    if Number.FORM.fullmatch(text):
        return Number(text)
    if Iban.is_one(text):
        return Iban(text)
    could_be_a_name = not is_id or (" " in text and not any(map(str.isdecimal, text)))
    return Name(text) if could_be_a_name and Name.is_one(text) else Id(text or typed)


def find(mentions: Sequence[Mention], value: Any, *, ignoring: str = "") -> Hit | None:
    """The closest hit anywhere in a JSON value."""
    if not mentions or not value:
        return None
    return closest(hit for leaf in leaves(value) for hit in _hits(mentions, leaf, ignoring))


def leaves(value: Any) -> Iterator[Leaf]:
    unseen = [("", value)]
    while unseen:
        key, value = unseen.pop()
        if isinstance(value, dict):
            unseen += reversed(value.items())
            yield from (Leaf(name, is_key=True) for name in value)
        elif isinstance(value, list | tuple):
            unseen += ((key, it) for it in reversed(value))
        elif isinstance(value, str):
            yield Leaf(value, key)
        elif isinstance(value, int | float) and not isinstance(value, bool):
            yield Leaf(str(value).removesuffix(".0"), key, is_number=True)


def _hits(mentions: Sequence[Mention], leaf: Leaf, ignoring: str) -> Iterator[Hit]:
    read = unescaped(leaf.text)
    yield from _hits_in(read, mentions, leaf, ignoring)
    if read != leaf.text:  # What looked like an escape may be none, as in `LIKE '%ada%'`.
        for hit in _hits_in(leaf.text, mentions, leaf, ignoring):
            yield Hit(hit.doubt or Doubt.LONGER, hit.excerpt)


def _hits_in(text: str, mentions: Sequence[Mention], leaf: Leaf, ignoring: str) -> Iterator[Hit]:
    text = tidy(text)
    plain_text = plain(text)
    for mention in mentions:
        for spot in mention.spots(leaf, text, plain_text):
            if spot.found != ignoring and (doubt := mention.doubt(spot)) is not None:
                yield Hit(doubt, _excerpt(spot))


def _excerpt(spot: Spot) -> str:
    before = spot.before if len(spot.before) <= _SHOWN_AROUND else f"…{spot.before[-_SHOWN_AROUND:]}"
    after = spot.after if len(spot.after) <= _SHOWN_AROUND else f"{spot.after[:_SHOWN_AROUND]}…"
    key = f"{spot.leaf.key[:_SHOWN_AROUND]}: " if spot.leaf.key else ""
    return visible(f"{key}{before}{spot.found}{after}".replace("\n", " "))
