"""Which parts of a result an agent may see."""

from collections.abc import Sequence
from typing import Any

from policies.engine.paths import ABSENT

_ALWAYS_KEPT = ("truncated", "omitted")


def for_agent(result: Any, returns: Sequence[str] | None) -> Any:
    """Only what the paths lead to. A path applies to each entry of a list that it passes through."""
    if returns is None or result is None:
        return result
    kept = _picked(result, [path.split(".") for path in (*returns, *_ALWAYS_KEPT)])
    return {} if kept is ABSENT else kept


def _picked(value: Any, paths: list[list[str]]) -> Any:
    if [] in paths:
        return value
    if isinstance(value, list):
        return [kept for item in value if (kept := _picked(item, paths)) is not ABSENT]
    if not isinstance(value, dict):
        return ABSENT  # Such as a page of text, where JSON was expected.
    inner = ((name, [path[1:] for path in paths if path[0] == name]) for name in value)
    return {name: kept for name, rest in inner if rest and (kept := _picked(value[name], rest)) is not ABSENT}
