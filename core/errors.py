"""The base of every error that is meant to be read by whoever caused it."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches


class Refusal(Exception):
    """A request that will not be carried out. The message names the cause and, where there is one, the fix."""

    code = "refused"

    def __init__(self, message: str, *, errors: Sequence[tuple[str, str]] = (), retry_after: int | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.errors = list(errors)
        """A JSON pointer and a detail for each field at fault."""
        self.retry_after = retry_after


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence to append to an error, or nothing if no known word is close."""
    matches = get_close_matches(word, list(known), n=1)
    return f" Did you mean '{matches[0]}'?" if matches else ""
