"""Finding a person's name, address or id inside any stored value, as a certain match or a near match."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from core.errors import Refusal
from core.text import visible
from secondkey.maintenance.erasure.mentions.base import UNSPACED, JsonScalar, Mention, TextSpan, Uncertainty
from secondkey.maintenance.erasure.mentions.ids import EmailMention, IbanMention, IdMention
from secondkey.maintenance.erasure.mentions.names import NameMention
from secondkey.maintenance.erasure.mentions.numbers import NumberMention
from secondkey.maintenance.erasure.mentions.spellings import plain, tidy, unescaped

_SHORTEST = 3
_LONGEST = 500
_SHOWN_AROUND = 24


@dataclass(frozen=True)
class MentionMatch:
    uncertainty: Uncertainty
    excerpt: str = ""


CERTAIN = MentionMatch(Uncertainty.NONE)


def closest(matches: Iterable[MentionMatch | None]) -> MentionMatch | None:
    """The first certain match, or else the first near match."""
    first = None
    for match in filter(None, matches):
        if not match.uncertainty:
            return match
        first = first or match
    return first


def mention_of(typed: str, *, is_id: bool = False) -> Mention:
    """Choose the kind of mention from the form of the text. The kind decides which spellings count as the same."""
    text = " ".join(tidy(unescaped(typed)).split())
    if not is_id and len(text) < (2 if UNSPACED.match(text) else _SHORTEST):
        message = _("A mention has at least %(count)d characters, since a shorter one finds other people.")
        raise Refusal(message % {"count": _SHORTEST})
    if len(text) > _LONGEST:
        raise Refusal(_("A mention has %(count)d characters at most.") % {"count": _LONGEST})
    if not is_id and not any(map(str.isalnum, text)):
        raise Refusal(_("A mention needs a letter or a digit."))
    if EmailMention.FORM.fullmatch(text):
        return EmailMention(text if is_id else text.strip("<>()\"',;.").removeprefix("mailto:"))
    if not is_id and EmailMention.FORM.search(text):
        raise Refusal(_("Give an e-mail address as a mention of its own, with no other words."))
    if NumberMention.FORM.fullmatch(text):
        return NumberMention(text)
    if IbanMention.recognises(text):
        return IbanMention(text)
    could_be_a_name = not is_id or (" " in text and not any(map(str.isdecimal, text)))
    return NameMention(text) if could_be_a_name and NameMention.recognises(text) else IdMention(text or typed)


def find(mentions: Sequence[Mention], value: Any, *, ignoring: str = "") -> MentionMatch | None:
    """The closest match anywhere in a JSON value."""
    if not mentions or not value:
        return None
    return closest(match for scalar in scalars(value) for match in _matches(mentions, scalar, ignoring))


def scalars(value: Any) -> Iterator[JsonScalar]:
    unseen = [("", value)]
    while unseen:
        key, value = unseen.pop()
        if isinstance(value, dict):
            unseen += reversed(value.items())
            yield from (JsonScalar(name, is_key=True) for name in value)
        elif isinstance(value, list | tuple):
            unseen += ((key, it) for it in reversed(value))
        elif isinstance(value, str):
            yield JsonScalar(value, key)
        elif isinstance(value, int | float) and not isinstance(value, bool):
            yield JsonScalar(str(value).removesuffix(".0"), key, is_number=True)


def _matches(mentions: Sequence[Mention], scalar: JsonScalar, ignoring: str) -> Iterator[MentionMatch]:
    read = unescaped(scalar.text)
    yield from _matches_in(read, mentions, scalar, ignoring)
    if read != scalar.text:  # What looked like an escape may not be one, as in `LIKE '%ada%'`.
        for match in _matches_in(scalar.text, mentions, scalar, ignoring):
            yield MentionMatch(match.uncertainty or Uncertainty.LONGER, match.excerpt)


def _matches_in(text: str, mentions: Sequence[Mention], scalar: JsonScalar, ignoring: str) -> Iterator[MentionMatch]:
    text = tidy(text)
    plain_text = plain(text)
    for mention in mentions:
        for span in mention.spans(scalar, text, plain_text):
            if span.found != ignoring and (uncertainty := mention.uncertainty(span)) is not None:
                yield MentionMatch(uncertainty, _excerpt(span))


def _excerpt(span: TextSpan) -> str:
    before = span.before if len(span.before) <= _SHOWN_AROUND else f"…{span.before[-_SHOWN_AROUND:]}"
    after = span.after if len(span.after) <= _SHOWN_AROUND else f"{span.after[:_SHOWN_AROUND]}…"
    key = f"{span.scalar.key[:_SHOWN_AROUND]}: " if span.scalar.key else ""
    return visible(f"{key}{before}{span.found}{after}".replace("\n", " "))
