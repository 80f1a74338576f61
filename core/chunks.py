"""Splits a long list into chunks."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

_Item = TypeVar("_Item")


def chunks(items: Sequence[_Item], size: int = 900) -> Iterator[Sequence[_Item]]:
    """By default, few enough to be the parameters of one statement in any database."""
    return (items[start : start + size] for start in range(0, len(items), size))
