"""JSON laid out for people, at a size that stays close to that of the value."""

import json
from typing import Any

_SMALL = 2000
_LINE = 100
_DEEPEST_BREAK = 4

_on_one_line = json.JSONEncoder(ensure_ascii=False).encode


def dumps(value: Any) -> str:
    """Indenting every value would multiply a large and deeply nested one, so only its outer levels get lines."""
    if len(_on_one_line(value)) <= _SMALL:
        return json.dumps(value, indent=2, ensure_ascii=False)
    return _outer_levels(value, "\n")


def _outer_levels(value: Any, margin: str) -> str:
    flat, inner = _on_one_line(value), margin + " "
    if len(flat) <= _LINE or len(margin) > _DEEPEST_BREAK:
        return flat
    if isinstance(value, dict):
        lines = [f"{_on_one_line(name)}: {_outer_levels(item, inner)}" for name, item in value.items()]
    elif isinstance(value, list) and len(flat) > 8 * len(value):
        lines = [_outer_levels(item, inner) for item in value]
    else:
        return flat
    return flat[0] + inner + f",{inner}".join(lines) + margin + flat[-1]
