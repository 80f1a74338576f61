"""Finding a person's name, address or id inside any stored value."""

import re
from collections.abc import Sequence
from typing import Any
from urllib.parse import unquote, unquote_plus

from core.errors import Refusal
from policies.engine.proposals import fold

_SHORTEST = 3


class Mentions:
    """Compared as subjects are, and as whole words, so that `c-1` does not find `c-12`."""

    def __init__(self, texts: Sequence[str]) -> None:
        folded = [fold(text).strip() for text in texts]
        if any(len(text) < _SHORTEST for text in folded):
            raise Refusal(f"A mention has at least {_SHORTEST} characters, since a shorter one finds other people.")
        self._pattern = re.compile("|".join(map(_as_word, folded))) if folded else None

    def __bool__(self) -> bool:
        return self._pattern is not None

    def are_in(self, *values: Any) -> bool:
        unseen = list(values)
        while unseen and self._pattern:
            value = unseen.pop()
            if isinstance(value, dict):
                unseen += [*value, *value.values()]
            elif isinstance(value, list | tuple):
                unseen += value
            elif isinstance(value, str | int | float) and not isinstance(value, bool):
                spellings = {str(value), unquote(str(value)), unquote_plus(str(value))}
                if any(self._pattern.search(fold(text)) for text in spellings):
                    return True
        return False


def _as_word(text: str) -> str:
    """Only ASCII has edges here, since many scripts put no space between words."""
    start, end = (bool(re.match("[a-z0-9]", edge)) for edge in (text[0], text[-1]))
    return "(?<![a-z0-9])" * start + r"\s+".join(map(re.escape, text.split())) + "(?![a-z0-9])" * end
