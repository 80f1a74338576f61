"""A user's message as the server takes it: text only, and in pieces of a limited length."""

import re
from collections.abc import Mapping

UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_PIECE = re.compile(r"(?<!\S)\S.{0,19999}(?!\S)", re.DOTALL)
_MAX_PIECES = 5


def pieces_of(message: str) -> list[str]:
    """Cut only at white space, or the start of a long account number would count as an account that the user typed.

    A word that is longer than a piece is left out, and so is the middle of a message that would fill a conversation.
    """
    pieces: list[str] = _PIECE.findall(UNSTORABLE.sub("\ufffd", message))
    del pieces[_MAX_PIECES - 1 : -1]
    return pieces


def text_of(content: object) -> str:
    """The text parts of a framework's message, without its files and images."""
    parts = content if isinstance(content, list) else [content]
    texts = (
        part.get("text") if isinstance(part, Mapping) and part.get("type") in ("text", "input_text") else part
        for part in parts
    )
    return "\n".join(text for text in texts if isinstance(text, str))
