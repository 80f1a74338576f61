"""The user's request, with the targets that it holds highlighted."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby

from django.utils.translation import gettext as _

from approvals.privacy.value_masker import MASK
from core.text import cut
from policies.engine.origins.addresses import spellings
from policies.engine.origins.targets import position_in_request
from secondkey.console.origins.passages import Parts, Span, in_parts, passage_around

_LONG, _MANY_LINES = 400, 8
_LATEST_SHOWN, _MOST_HIGHLIGHTED = 2, 20


@dataclass(frozen=True)
class Quote:
    """One message, or a run of them that is folded."""

    whole: Parts
    preview: Parts
    """What shows while it is folded."""
    is_folded: bool
    count: int = 1


class Request:
    def __init__(self, messages: Sequence[tuple[datetime, str]], judged_at: datetime) -> None:
        self.texts = [text for at, text in messages if text and at <= judged_at]
        self._later = [text for at, text in messages if text and at > judged_at]
        gaps = {
            _("Some of the request was erased."): not all(text for at, text in messages),
            _("Some of the request is masked."): any(MASK in text for text in self.texts),
        }
        self.gaps = [text for text, applies in gaps.items() if applies]
        """Why not all of it can be searched."""

    def _position_of(self, value: str) -> tuple[int, Span] | None:
        """The first message that holds it whole, and where."""
        for index, text in enumerate(self.texts):
            for spelling in spellings(value):
                if (start := position_in_request(spelling, text)) is not None:
                    return index, (start, start + len(spelling))
        return None

    def quotes(self, values: Sequence[str]) -> Iterator[Quote]:
        """The first message, the latest, and those that hold a value are in view."""
        spans: dict[int, list[Span]] = {}
        for index, span in filter(None, map(self._position_of, values[:_MOST_HIGHLIGHTED])):
            spans.setdefault(index, []).append(span)
        in_view = {0, *spans, *range(len(self.texts))[-_LATEST_SHOWN:]}
        for is_in_view, run in groupby(range(len(self.texts)), in_view.__contains__):
            if is_in_view:
                yield from (_quote(self.texts[index], spans.get(index, [])) for index in run)
            else:
                yield _folded([self.texts[index] for index in run])

    @property
    def later(self) -> Quote | None:
        return _folded(self._later) if self._later else None


def _quote(text: str, spans: list[Span]) -> Quote:
    whole = in_parts(text, spans)
    if len(text) <= _LONG and text.count("\n") < _MANY_LINES:
        return Quote(whole, [], is_folded=False)
    preview = passage_around(text, min(spans)) if spans else [cut(" ".join(text.split()), _LONG // 2)]
    return Quote(whole, preview, is_folded=True)


def _folded(texts: list[str]) -> Quote:
    return Quote(["\n\n".join(texts)], [], is_folded=True, count=len(texts))
