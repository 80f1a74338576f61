"""Paths such as `args.order.id` and `facts.order.body.total`."""

from collections.abc import Iterable, Mapping
from typing import Any

ABSENT: Any = object()


def is_argument(path: str) -> bool:
    return path.startswith("args.")


def steps(path: str) -> tuple[str, ...]:
    """After the root."""
    return tuple(path.split(".")[1:])


def fact_of(path: str) -> str | None:
    return steps(path)[0] if path.startswith("facts.") else None


def follow(value: Any, names: Iterable[str]) -> Any:
    """`ABSENT` where the path leads nowhere. A number picks from a list."""
    for name in names:
        if isinstance(value, Mapping) and name in value:
            value = value[name]
        elif isinstance(value, list) and name.isdecimal() and int(name) < len(value):
            value = value[int(name)]
        else:
            return ABSENT
    return value
