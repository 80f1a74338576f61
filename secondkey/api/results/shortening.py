"""Bounding a JSON value."""

from typing import Any

from core.strict_json import NUMBER_BOUND
from secondkey.api.results.blocks import LEFT_OUT, base64_key, dumps, without_payloads

MAX_TEXT = 20_000
CUT = "… (cut here)"


class Shortener:
    """Keeps the start of a JSON value, in its shape. Large integers become text, which JavaScript does not round."""

    def __init__(self, payloads: list[str] | None = None) -> None:
        """With `payloads`, the value is an MCP server's, and its base64 is left out."""
        self.has_cut, self._left, self._payloads = False, MAX_TEXT, payloads

    def shorten(self, value: Any) -> Any:
        if isinstance(value, list):
            self._left -= 2
            items = []
            for item in value:
                if not self._has_room(2):
                    break
                items.append(self.shorten(item))
            return items
        if isinstance(value, dict):
            self._left -= 2
            members, hidden = {}, None if self._payloads is None else base64_key(value)
            for key, item in value.items():
                if not self._has_room(len(key) + 6):
                    break
                members[key] = self.shorten(LEFT_OUT if key == hidden else item)
            return members
        if isinstance(value, str):
            text, room = without_payloads(self._payloads or [], value), max(self._left, 0)
            self._left -= len(dumps(text[:room]))
            self.has_cut |= len(text) > room
            return text[:room] + CUT * (len(text) > room)
        self._left -= len(str(value))
        return str(value) if isinstance(value, int) and abs(value) >= NUMBER_BOUND else value

    def _has_room(self, size: int) -> bool:
        self._left -= size
        self.has_cut |= self._left < 0
        return self._left >= 0
